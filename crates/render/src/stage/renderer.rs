//! Takes a scene through one tier's passes, and changes tier without a stall.

use super::finder::{Finder, Needs};
use super::image::Image;
use super::materials::Materials;
use super::outside::{Outdoors, Outside};
use super::painter::{Painter, Variant};
use super::passes::{Buffers, Passes};
use super::shot::Shot;
use super::specks::Specks;
use super::store::Stored;
use super::table::Table;
use super::{shaders, targets, warm_up};
use crate::Quality;
use crate::scene::Scene;
use nihilo_base::Vec2;
use std::rc::Rc;

const WARM_UP_SIDE: i32 = 8;

/// Where a picture goes.
pub struct Screen {
    pub image: Image,
    /// Of a target, in pixels.
    pub longest_side: f32,
    /// Whether it is played on, so that no frame may stall. A screenshot would rather be exact.
    pub is_watched: bool,
}

pub struct Renderer {
    painter: Painter,
    buffers: Buffers,
    passes: Option<Passes>,
    /// The time of the scene that is in the targets, if one is.
    pictured_at: Option<f32>,
    warmed_up: Vec<Variant>,
}

impl Renderer {
    pub fn new(gl: Rc<glow::Context>, no_vertices: Option<glow::VertexArray>) -> Option<Self> {
        let buffers = Buffers { specks: Specks::new(&gl)?, table: Table::new(&gl)?, outdoors: None };
        let painter = Painter::new(gl, no_vertices);
        Some(Self { painter, buffers, passes: None, pictured_at: None, warmed_up: Vec::new() })
    }

    /// Draws the scene's light if nothing in it is missing.
    pub fn draw(
        &mut self,
        scene: &Scene,
        quality: Quality,
        screen: &Screen,
        meshes: &[Stored],
        materials: &mut Materials,
    ) -> Needs {
        let wanted = Variant { quality, library: scene.outside.as_ref().map_or("", |outside| outside.library) };
        let is_new = screen.is_watched && !self.warmed_up.contains(&wanted);
        let is_linked = !is_new || self.link(scene, wanted);
        // The old tier serves until the new one's programs are linked.
        let is_kept = !is_linked && self.pictured_at.is_some() && self.painter.variant.library == wanted.library;
        let variant = if is_kept { self.painter.variant } else { wanted };
        let size = self.resize(variant.quality, screen);
        self.painter.variant = variant;
        materials.bind(&mut self.painter);

        let mut finder = Finder { meshes, materials, is_exact: !screen.is_watched, needs: Needs::default() };
        let mut shot = self.shot(scene, size, &mut finder);
        let is_whole = finder.needs.missing.is_empty();
        if is_new && !is_kept && (is_linked || is_whole) {
            self.warm_up(scene, screen, finder.materials);
            shot = self.shot(scene, size, &mut finder);
        }
        if is_whole {
            self.draw_shot(&mut shot);
        } else if scene.rooms.first().is_some_and(|room| finder.needs.missing.contains(&room.name)) {
            // Which materials a room needs is known only once it is baked, and other bakers are free meanwhile.
            finder.has_layers(u64::MAX);
        }
        finder.needs
    }

    fn outdoors(&mut self, outside: &Outside) -> &mut dyn Outdoors {
        &mut **self.buffers.outdoors.get_or_insert_with(outside.open)
    }

    /// Starts linking all that such a scene could need, and tells whether that is done.
    fn link(&mut self, scene: &Scene, variant: Variant) -> bool {
        let mut sources = shaders::of(variant.quality);
        if let Some(outside) = &scene.outside {
            sources.append(&mut self.outdoors(outside).shaders());
        }
        self.painter.link(&sources, variant)
    }

    fn shot<'a>(&mut self, scene: &'a Scene, size: [i32; 2], finder: &mut Finder<'a>) -> Shot<'a> {
        let gl = self.painter.gl.clone();
        let mut shot = Shot::new(&gl, scene, self.painter.variant.quality, size, finder);
        if let Some(outside) = &scene.outside {
            self.outdoors(outside).gather(&gl, outside, &mut shot, finder);
        }
        shot
    }

    /// Makes the targets those of a tier on this screen, and gives their size.
    fn resize(&mut self, quality: Quality, screen: &Screen) -> [i32; 2] {
        let gl = &self.painter.gl;
        let size =
            targets::size_for(quality, Vec2::from(screen.image.size.map(|side| side as f32)), screen.longest_side);
        if let Some(old) = self.passes.take_if(|old| old.targets.quality != quality || old.targets.main.size != size) {
            old.targets.owner.delete(gl);
            self.pictured_at = None;
        }
        self.passes = self.passes.take().or_else(|| Passes::new(gl, quality, size));
        size
    }

    fn draw_shot(&mut self, shot: &mut Shot) {
        let Some(passes) = &mut self.passes else { return };
        let Scene { time, grade, .. } = shot.scene;
        passes.draw(&mut self.painter, &mut self.buffers, shot);
        passes.targets.develop(&mut self.painter, grade, time - self.pictured_at.unwrap_or(*time));
        self.pictured_at = Some(*time);
    }

    fn warm_up(&mut self, real: &Scene, screen: &Screen, materials: &Materials) {
        let (gl, quality) = (self.painter.gl.clone(), self.painter.variant.quality);
        self.warmed_up.push(self.painter.variant);
        let Some(meshes) = warm_up::meshes(&gl, materials) else { return };
        let corner = Screen { image: Image { size: [WARM_UP_SIDE; 2], ..screen.image }, ..*screen };
        let size = self.resize(quality, &corner);
        for mut scene in [0, 1, 2].map(warm_up::scene) {
            scene.outside = real.outside.clone().map(|it| Outside { land: Some(warm_up::LAND.into()), ..it });
            let mut finder = Finder { meshes: &meshes, materials, is_exact: true, needs: Needs::default() };
            let mut shot = self.shot(&scene, size, &mut finder);
            self.draw_shot(&mut shot);
            self.show(&scene, &corner);
        }
        meshes.into_iter().for_each(|mesh| mesh.delete(&gl));
        self.resize(quality, screen);
        self.pictured_at = None;
        self.take_draws();
    }

    /// Grades the last whole scene onto the screen, if there is one.
    pub fn show(&mut self, scene: &Scene, screen: &Screen) -> Option<()> {
        let passes = self.passes.as_ref().filter(|_| self.pictured_at.is_some())?;
        passes.targets.grade(&mut self.painter, &scene.grade, scene.time, &screen.image);
        Some(())
    }

    /// The draw calls since this was last asked.
    pub fn take_draws(&mut self) -> u32 {
        std::mem::take(&mut self.painter.draws)
    }
}
