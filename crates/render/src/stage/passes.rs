//! The order in which a scene's light is drawn: shadow maps, what is solid, what is see-through, then holograms.

use super::haze;
use super::image::Image;
use super::meshes::Drawing;
use super::outside::{Outdoors, Step};
use super::painter::{Blend, OVER, Painter};
use super::shaders::{AMBIENCE, BLUR};
use super::shadows::Shadows;
use super::shot::Shot;
use super::specks::Specks;
use super::store::Opacity;
use super::surroundings::Surroundings;
use super::table::Table;
use super::targets::{Fine, Targets, encode_light};
use crate::Quality;
use crate::scene::Layer;
use glow::{COLOR_ATTACHMENT0, COLOR_ATTACHMENT1, HasContext};
use nihilo_shape::linear;

/// A cut-out's alpha is its coverage, which must not be kept.
const KEEPING_ALPHA: Blend = [glow::ONE, glow::ZERO, glow::ZERO, glow::ONE];
/// A hologram is marked by an alpha of 0.
const CLEARING_ALPHA: Blend = [glow::ONE, glow::ONE_MINUS_SRC_ALPHA, glow::ZERO, glow::ZERO];
/// As `gloss.glsl` has it: a rough floor.
const NO_GLOSS: [f32; 4] = [0.5, 0.5, 1.0, 0.0];

/// All that a tier draws with, at one size.
pub struct Passes {
    pub targets: Targets,
    shadows: Option<Shadows>,
    surroundings: Option<Surroundings>,
}

/// What every tier draws with.
pub struct Buffers {
    pub specks: Specks,
    pub table: Table,
    /// Made by the first scene that has a sky.
    pub outdoors: Option<Box<dyn Outdoors>>,
}

impl Buffers {
    fn draw_outdoors(&mut self, painter: &mut Painter, shot: &Shot, step: Step) {
        if let Some(outdoors) = self.outdoors.as_mut().filter(|_| shot.scene.outside.is_some()) {
            outdoors.draw(painter, shot, step);
        }
    }
}

/// Averages the samples of one attachment of `from` into `to`.
fn resolve(gl: &glow::Context, from: &Image, attachment: u32, to: &Image) {
    let [width, height] = from.size;
    let is_depth = attachment == glow::DEPTH_ATTACHMENT;
    let buffers = if is_depth { glow::DEPTH_BUFFER_BIT } else { glow::COLOR_BUFFER_BIT };
    // SAFETY: the context is current, and both framebuffers are its own and of one size.
    unsafe {
        gl.bind_framebuffer(glow::READ_FRAMEBUFFER, from.framebuffer);
        gl.bind_framebuffer(glow::DRAW_FRAMEBUFFER, to.framebuffer);
        gl.read_buffer(if is_depth { COLOR_ATTACHMENT0 } else { attachment });
        gl.blit_framebuffer(0, 0, width, height, 0, 0, width, height, buffers, glow::NEAREST);
    }
}

fn tell_of_scene(painter: &mut Painter, shot: &Shot) {
    let scene = shot.scene;
    painter.set_rows("axes", &shot.axes());
    painter.set("fog", &linear(scene.fog).extend(scene.fog_distance * scene.fog_distance).to_array());
    painter.set("shoulder", &[scene.grade.shoulder.max(0.0)]);
    painter.set("mist", &[scene.mist, scene.mist_top]);
    painter.set("scenePixel", &shot.size.map(|side| 1.0 / side as f32));
    painter.set("hasAmbience", &[0.0]);
    let fog = encode_light(linear(scene.fog));
    // SAFETY: the context is current.
    unsafe {
        painter.gl.clear_color(fog.x, fog.y, fog.z, 1.0);
        painter.gl.depth_func(glow::LEQUAL);
    }
}

impl Passes {
    pub fn new(gl: &glow::Context, quality: Quality, size: [i32; 2]) -> Option<Self> {
        let mut targets = Targets::new(gl, quality, size)?;
        let shadows = Shadows::new(gl, &mut targets.owner, quality);
        let surroundings = targets.fine.and_then(|_| Surroundings::new(gl, &mut targets.owner));
        Some(Self { targets, shadows, surroundings })
    }

    /// Draws the scene's light into the targets' `scene`.
    pub fn draw(&mut self, painter: &mut Painter, buffers: &mut Buffers, shot: &mut Shot) {
        buffers.table.fill(painter, std::mem::take(&mut shot.table));
        tell_of_scene(painter, shot);
        if let Some(fine) = &self.targets.fine {
            painter.read("depths", fine.depths.texture).read("ambience", fine.ambience.texture);
        }
        painter.switch(glow::DEPTH_TEST, true);
        if let Some(shadows) = &mut self.shadows {
            shadows.draw(painter, shot);
        }
        buffers.draw_outdoors(painter, shot, Step::Prepare);
        if let Some(surroundings) = &self.surroundings {
            surroundings.draw(painter, shot);
        }

        painter.target(&self.targets.main);
        self.write_gloss(painter, false);
        painter.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        if let Some(fine) = &self.targets.fine {
            self.draw_ambience(painter, buffers, shot, fine);
        }
        self.draw_solids(painter, shot, Drawing::Light);
        buffers.draw_outdoors(painter, shot, Step::Solid);
        self.draw_layers(painter, buffers, shot);
        for capability in [glow::DEPTH_TEST, glow::CULL_FACE, glow::BLEND] {
            painter.switch(capability, false);
        }
        self.resolve(&painter.gl);
        painter.look(&shot.views[0], shot.scene.time);
        if self.targets.fine.is_none() {
            haze::tell(painter, shot);
        }
    }

    /// Says whether what is drawn next writes the gloss too. WebGL refuses a program that leaves an attachment unwritten.
    fn write_gloss(&self, painter: &Painter, is_written: bool) {
        if self.targets.fine.is_some() {
            let gloss = if is_written { COLOR_ATTACHMENT1 } else { glow::NONE };
            // SAFETY: the context is current, and the main framebuffer is bound.
            unsafe { painter.gl.draw_buffers(&[COLOR_ATTACHMENT0, gloss]) }
        }
    }

    fn draw_solids(&self, painter: &mut Painter, shot: &Shot, drawing: Drawing) {
        for (opacity, blend) in [(Opacity::Opaque, None), (Opacity::CutOut, Some(KEEPING_ALPHA))] {
            painter.blend(blend);
            shot.draw_seen(painter, drawing, Layer::Held, opacity);
            shot.draw_seen(painter, drawing, Layer::Solid, opacity);
        }
        painter.blend(None);
    }

    /// Draws the depth of what is solid, so that each pixel is shaded once, and from that the air and the occlusion.
    fn draw_ambience(&self, painter: &mut Painter, buffers: &mut Buffers, shot: &Shot, fine: &Fine) {
        let gl = painter.gl.clone();
        // SAFETY: the context is current.
        let write_color = |is_on| unsafe { gl.color_mask(is_on, is_on, is_on, is_on) };
        write_color(false);
        self.draw_solids(painter, shot, Drawing::Depth);
        buffers.draw_outdoors(painter, shot, Step::Depth);
        write_color(true);
        resolve(&gl, &self.targets.main, glow::DEPTH_ATTACHMENT, &fine.depths);

        painter.fill(&fine.scratch, &AMBIENCE);
        haze::add_shafts(painter, shot, &fine.scratch);
        painter.read("source", fine.scratch.texture).fill(&fine.ambience, &BLUR);
        painter.set("hasAmbience", &[1.0]);

        painter.target(&self.targets.main);
        self.write_gloss(painter, true);
        // SAFETY: the context is current, and the second draw buffer has four channels.
        unsafe { gl.clear_buffer_f32_slice(glow::COLOR, 1, &NO_GLOSS) };
    }

    /// Draws what is blended.
    fn draw_layers(&self, painter: &mut Painter, buffers: &mut Buffers, shot: &Shot) {
        let gl = painter.gl.clone();
        // SAFETY: the context is current.
        let write_depth = |is_on| unsafe { gl.depth_mask(is_on) };
        write_depth(false);
        painter.blend(Some(OVER));
        buffers.draw_outdoors(painter, shot, Step::Water);
        shot.draw_seen(painter, Drawing::Light, Layer::Solid, Opacity::SeeThrough);
        shot.draw_seen(painter, Drawing::Light, Layer::Held, Opacity::SeeThrough);
        self.write_gloss(painter, false);
        buffers.specks.draw(painter, shot);
        painter.blend(Some(CLEARING_ALPHA));
        shot.draw_seen(painter, Drawing::Hologram, Layer::Ghost, Opacity::Opaque);
        painter.switch(glow::DEPTH_TEST, false);
        shot.draw_seen(painter, Drawing::Hologram, Layer::ThroughWalls, Opacity::Opaque);
        write_depth(true);
    }

    fn resolve(&self, gl: &glow::Context) {
        let Targets { quality, main, scene, fine, .. } = &self.targets;
        if let Some(fine) = fine {
            resolve(gl, main, COLOR_ATTACHMENT1, &fine.glosses);
        }
        let mut spent = &[glow::DEPTH_ATTACHMENT, COLOR_ATTACHMENT0][..];
        if *quality == Quality::Low {
            spent = &spent[..1];
        } else {
            resolve(gl, main, COLOR_ATTACHMENT0, scene);
        }
        // A tiled GPU then never writes the samples or the depths to memory. OpenGL 3.3 has no such call.
        if gl.version().is_embedded {
            // SAFETY: the context is current, and the main framebuffer is bound for reading.
            unsafe { gl.invalidate_framebuffer(glow::READ_FRAMEBUFFER, spent) };
        }
    }
}
