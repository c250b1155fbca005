//! Draws a [`Scene`]. Nothing here is reached from the rest of the crate, so a 2D game carries none of it.

mod clusters;
mod contact_shadows;
mod finder;
mod finish;
mod haze;
mod image;
mod lights;
mod lods;
mod materials;
mod meshes;
pub mod outdoors;
mod outside;
mod painter;
mod passes;
mod probes;
mod renderer;
mod shaders;
mod shadows;
mod shot;
mod specks;
mod store;
mod support;
mod surroundings;
mod table;
mod targets;
mod view;
mod warm_up;

use crate::Gpu;
use crate::gpu::{Loader, want};
use crate::scene::Scene;
use image::Image;
use materials::Materials;
use nihilo_base::{Color, RecipeKind};
pub use outside::Outside;
use renderer::{Renderer, Screen};
use std::any::Any;
use store::Stored;

struct Stage {
    materials: Materials,
    meshes: Vec<Stored>,
    /// How many meshes have ever been loaded.
    loaded: u32,
    renderer: Renderer,
}

impl Loader for Stage {
    fn load(&mut self, gl: &glow::Context, name: &str, kind: RecipeKind, baked: Vec<u8>) {
        if kind == RecipeKind::Material {
            self.materials.add(gl, name, &baked);
            return;
        }
        self.unload(gl, name);
        self.loaded += 1;
        self.meshes.extend(Stored::new(gl, name, self.loaded, baked, &self.materials));
    }

    fn unload(&mut self, gl: &glow::Context, name: &str) {
        if let Some(old) = self.meshes.iter().position(|mesh| mesh.name == name) {
            self.meshes.swap_remove(old).delete(gl);
        }
    }
}

impl Gpu {
    /// Replaces every pixel of the target with `scene`. While anything in it is not baked yet, the last whole scene
    /// stays, or else black.
    pub fn scene(&mut self, scene: &Scene) -> &mut Self {
        let (framebuffer, size) = (self.framebuffer, self.size);
        self.has_scene = self.draw_scene(scene).is_some();
        self.bind(framebuffer, size);
        if self.has_scene { self } else { self.clear(Color::BLACK) }
    }

    /// Whether the last call of [`scene`](Self::scene) left a player looking at black. Nobody looks at a headless run.
    pub fn is_blank(&self) -> bool {
        !self.has_scene && !self.offscreen
    }

    fn open_stage(&mut self) -> Option<()> {
        let mut stage = Stage {
            materials: Materials::new(&self.gl, self.materials.clone())?,
            meshes: Vec::new(),
            loaded: 0,
            renderer: Renderer::new(self.gl.clone(), self.no_vertices)?,
        };
        self.waiting.drain(..).for_each(|(name, kind, baked)| stage.load(&self.gl, &name, kind, baked));
        self.best_quality = support::best_quality(&self.gl);
        self.is_software = support::is_software(&self.gl);
        self.stage = Some(Box::new(stage));
        Some(())
    }

    fn draw_scene(&mut self, scene: &Scene) -> Option<()> {
        if self.stage.is_none() {
            self.open_stage()?;
        }
        let Stage { materials, meshes, renderer, .. } = (self.stage.as_deref_mut()? as &mut dyn Any).downcast_mut()?;
        let size = self.size.to_array().map(|side| side as i32);
        let screen = Screen {
            image: Image { texture: None, framebuffer: self.framebuffer, size },
            longest_side: self.longest_side,
            is_watched: !self.offscreen,
        };
        let needs = renderer.draw(scene, scene.quality.min(self.best_quality), &screen, meshes, materials);
        needs.missing.iter().for_each(|name| want(&mut self.missing, name));
        needs.shown.iter().for_each(|name| want(&mut self.shown, name));
        self.expected = [&scene.expected[..], &needs.expected].concat();
        let shown = renderer.show(scene, &screen);
        self.draws += renderer.take_draws();
        shown
    }
}
