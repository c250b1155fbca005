//! Landscapes among a game's recipes, and in its scenes.

use crate::recipes::Variants;
use crate::render::{Camera, Scene, Sky};
use crate::world::{Doors, Landscape, Level};
use crate::{Frame, RecipeKind, Recipes};

impl Recipes {
    /// Lists every land that `landscape` can build, for [`Frame::outdoors`]. Each is baked when a scene shows or expects
    /// it, and dropped once none has for a while.
    ///
    /// # Panics
    /// If the name is taken.
    pub fn add_landscape(&mut self, landscape: Landscape) {
        let name = landscape.name();
        self.push(name, RecipeKind::Mesh, Box::new(Variants(move |args| landscape.drawn(args)))).on_demand = true;
    }
}

impl Frame<'_> {
    /// As [`scene`](Self::scene), under `sky`, with the level's land if it has any.
    pub fn outdoors(&self, camera: Camera, level: &Level, doors: &Doors, sky: Sky) -> Scene {
        let mut scene = self.scene(camera, level, doors);
        scene.outdoors(sky, level.land_recipe().as_deref());
        scene
    }
}
