//! The order in which a scene is drawn: the torch's shadow, the solid, the see-through, then holograms.

use super::buffers::{Frame, Shadow, Table};
use super::calls::{Call, Calls};
use super::painter::{self, Painter};
use super::shaders::{CLEAR, DEPTH, GHOST, MODEL, NOTE, SHADE, SHADOWED, TORCH};
use super::specks::{self, Specks};
use crate::scene::{Detail, Layer, NEAR, Scene, linear};
use glow::HasContext;
use nihilo_base::Vec2;

/// Must match the surface shader.
const TORCH_NEAR: f32 = 0.3;

fn torch_variant(scene: &Scene) -> u16 {
    scene.torch.map_or(0, |_| if scene.detail > Detail::Low { TORCH | SHADOWED } else { TORCH })
}

/// Starts compiling what `scene` is likely to need once it is baked.
pub fn prepare(scene: &Scene, painter: &mut Painter) {
    let (torch, is_noted) = (torch_variant(scene), scene.detail < Detail::High);
    let variants = [NOTE, SHADE | torch, torch, CLEAR | torch, MODEL | torch, MODEL];
    for &variant in &variants[if is_noted { 0 } else { 2 }..] {
        painter.prepare(variant);
    }
}

pub struct Passes {
    specks: Specks,
    table: Table,
    shadow: Shadow,
}

impl Passes {
    pub fn new(gl: &glow::Context) -> Option<Self> {
        Some(Self { specks: Specks::new(gl)?, table: Table::new(gl)?, shadow: Shadow::new(gl)? })
    }

    /// Answers with its draw calls. `without_depth` draws to the same texture as `frame`.
    pub fn draw(
        &mut self,
        gl: &glow::Context,
        scene: &Scene,
        mut calls: Calls,
        mut painter: Painter,
        (frame, without_depth): (&Frame, glow::Framebuffer),
    ) -> u32 {
        let ([width, height], camera) = (frame.key.0, &scene.camera);
        let lens = |spread: f32, depth, near| [height as f32 / width as f32 / spread, 1.0 / spread, depth, near];
        // What is held takes the nearest quarter of the depth range, which the world hardly reaches.
        let lenses = [lens(camera.spread[0], 1.0, 2.0 * NEAR), lens(camera.spread[1], -0.5, 0.005)];
        let corners = specks::corners(scene, lenses, &|point| calls.light(point));
        let shadowing = scene.torch.filter(|_| scene.detail > Detail::Low);
        let torch = torch_variant(scene);
        self.specks.program.finish(gl);
        // SAFETY: the context is current, and every object is its own.
        unsafe {
            gl.active_texture(glow::TEXTURE0 + painter::TABLE_UNIT);
            self.table.fill(gl, std::mem::take(&mut calls.table));
            gl.enable(glow::DEPTH_TEST);
            gl.enable(glow::CULL_FACE);
            if let Some(torch) = shadowing {
                gl.bind_framebuffer(glow::FRAMEBUFFER, Some(self.shadow.framebuffer));
                gl.viewport(0, 0, Shadow::SIDE, Shadow::SIDE);
                gl.clear(glow::DEPTH_BUFFER_BIT);
                let lens = [1.0 / torch.view.spread[0], 1.0 / torch.view.spread[0], 1.0, 2.0 * TORCH_NEAR];
                let casters = calls.list.iter().filter(|call| call.casts_shadow);
                casters.for_each(|call| painter.draw(call, DEPTH, &torch.view, lens));
            }
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(frame.framebuffer));
            gl.active_texture(glow::TEXTURE0 + painter::SHADOW_UNIT);
            gl.bind_texture(glow::TEXTURE_2D, Some(self.shadow.texture));
            gl.viewport(0, 0, width, height);
            let fog = (linear(scene.fog) / (linear(scene.fog) + 1.0)).map(f32::sqrt);
            gl.clear_color(fog.x, fog.y, fog.z, 1.0);
            gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
            let mut draw = |call: &Call, variant| {
                let size = Vec2::new(width as f32, height as f32);
                let [low, high] = [call.window.min, call.window.max].map(|corner| (corner + 1.0) / 2.0 * size);
                let [low, span] = [low - 1.0, high - low + 3.0];
                gl.enable(glow::SCISSOR_TEST);
                gl.scissor(low.x as i32, low.y as i32, span.x as i32, span.y as i32);
                painter.draw(call, variant, camera, lenses[usize::from(call.layer == Layer::Held)]);
                gl.disable(glow::SCISSOR_TEST);
            };
            calls.list.iter().filter(|call| call.layer == Layer::Held).for_each(|call| draw(call, 0));
            if let Some(((noted, textures), room)) = frame.notes.zip(calls.largest_room()) {
                gl.bind_framebuffer(glow::FRAMEBUFFER, Some(noted));
                draw(&calls.list[room], NOTE);
                // The depths cannot be read while they are attached.
                gl.bind_framebuffer(glow::FRAMEBUFFER, Some(without_depth));
                for (texture, unit) in textures.into_iter().zip(glow::TEXTURE0 + painter::NOTES_UNIT..) {
                    gl.active_texture(unit);
                    gl.bind_texture(glow::TEXTURE_2D, Some(texture));
                }
                draw(&calls.list[room], SHADE | torch);
                gl.bind_framebuffer(glow::FRAMEBUFFER, Some(frame.framebuffer));
                calls.list[room].ranges[0] = [0; 2];
            }
            let mut layer = |layer, variant, backward: bool| {
                for index in 0..calls.list.len() {
                    let call = &calls.list[if backward { calls.list.len() - 1 - index } else { index }];
                    if call.layer == layer {
                        draw(call, variant);
                    }
                }
            };
            layer(Layer::Solid, torch, false);
            gl.enable(glow::BLEND);
            gl.depth_mask(false);
            gl.blend_func_separate(glow::ONE, glow::ONE_MINUS_SRC_ALPHA, glow::ZERO, glow::ONE);
            layer(Layer::Solid, CLEAR | torch, true);
            layer(Layer::Held, CLEAR, false);
            if !corners.is_empty() {
                gl.disable(glow::CULL_FACE);
                self.specks.draw(gl, &corners);
                gl.enable(glow::CULL_FACE);
            }
            gl.blend_func_separate(glow::ONE, glow::ONE_MINUS_SRC_ALPHA, glow::ZERO, glow::ZERO);
            layer(Layer::Ghost, GHOST, false);
            gl.disable(glow::DEPTH_TEST);
            layer(Layer::ThroughWalls, GHOST, false);
            gl.depth_mask(true);
            gl.disable(glow::BLEND);
            gl.disable(glow::CULL_FACE);
            gl.active_texture(glow::TEXTURE0);
        }
        painter.draws + u32::from(!corners.is_empty())
    }
}
