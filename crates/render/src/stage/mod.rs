//! Draws a [`Scene`]. Nothing here is reached from the rest of the crate, so a 2D game carries none of it.

mod buffers;
mod calls;
mod clusters;
mod coarse;
mod finish;
mod painter;
mod probes;
mod shaders;
mod specks;
mod store;

use crate::gpu::{Loader, want};
use crate::program::Program;
use crate::scene::{Detail, Layer, NEAR, Scene, linear};
use crate::{Gpu, Target};
use buffers::{Frame, Shadow, Table};
use calls::{Call, Calls};
use glow::HasContext;
use nihilo_base::{Color, RecipeKind, Vec2, Vec3};
use painter::Painter;
use shaders::{CLEAR, DEPTH, GHOST, NOTE, SHADE, SHADOWED, TORCH};
use specks::Specks;
use std::any::Any;
use store::{Materials, Stored};

/// The share of the screen's rows of pixels that are shaded at each [`Detail`], with the fewest and the most.
const RESOLUTION: [[f32; 3]; 3] = [[0.45, 320.0, 400.0], [1.0, 0.0, 2160.0], [1.0, 0.0, 2160.0]];
/// Must match the surface shader.
const TORCH_NEAR: f32 = 0.3;

struct Stage {
    materials: Materials,
    meshes: Vec<Stored>,
    programs: Vec<(u16, Program)>,
    specks: Specks,
    table: Table,
    shadow: Shadow,
    frame: Option<Frame>,
    /// Those of the picture that is in the frame, if there is one.
    halos: Option<Vec<f32>>,
}

impl Loader for Stage {
    fn load(&mut self, gl: &glow::Context, name: &str, kind: RecipeKind, baked: &[u8]) {
        if kind == RecipeKind::Material {
            self.materials.add(gl, name, baked);
            return;
        }
        if let Some(old) = self.meshes.iter().position(|mesh| mesh.name == name) {
            self.meshes.swap_remove(old).delete(gl);
        }
        self.meshes.extend(Stored::new(gl, name, baked));
    }
}

/// What the scene's moving lights and its torch bring to `point`, with no shadow.
fn moving_light(scene: &Scene, point: Vec3) -> Vec3 {
    let mut sum = Vec3::ZERO;
    for light in &scene.lights {
        let squared = light.position.distance_squared(point);
        sum += light.color * (1.0 - squared / (light.reach * light.reach)).max(0.0) / (squared + 0.6);
    }
    if let Some(torch) = scene.torch {
        let (way, run) = (point - torch.view.position()).normalize_and_length();
        let cone = nihilo_base::math::ramp(0.85, 0.97, way.dot(torch.view.forward()));
        sum += torch.color * cone / (run * (run * 0.3 + 1.0) + 3.0);
    }
    sum
}

impl Stage {
    fn new(gl: &glow::Context, scene: &Scene) -> Option<Self> {
        Some(Self {
            materials: Materials::new(gl, scene.palette)?,
            meshes: Vec::new(),
            programs: Vec::new(),
            specks: Specks::new(gl)?,
            table: Table::new(gl)?,
            shadow: Shadow::new(gl)?,
            frame: None,
            halos: None,
        })
    }

    /// Draws the scene's light into the frame if nothing is missing, and answers with its draw calls.
    fn draw(
        &mut self,
        gl: &glow::Context,
        scene: &Scene,
        without_depth: glow::Framebuffer,
        missing: &mut Vec<String>,
    ) -> Option<u32> {
        let (frame, materials, lacked) = (self.frame.as_ref()?, &self.materials, missing.len());
        let mut calls = Calls::new(gl, scene, frame.key.0, &mut |name| {
            let Some(mesh) = self.meshes.iter().find(|mesh| mesh.name == name) else {
                want(missing, name);
                return None;
            };
            let used = (0..materials.palette.len()).filter(|at| mesh.header.materials[at / 32] >> (at % 32) & 1 != 0);
            let lacking = used.filter(|&at| materials.motions[at][0] == 0.0);
            (lacking.map(|at| want(missing, materials.palette[at])).count() == 0).then_some(mesh)
        });
        if missing.len() > lacked {
            // Which materials a room needs is known only once it is baked, and other bakers are free meanwhile.
            if scene.rooms.first().is_some_and(|room| missing.contains(&room.name)) {
                let lacking = materials.palette.iter().zip(&materials.motions).filter(|(_, motion)| motion[0] == 0.0);
                lacking.for_each(|(name, _)| want(missing, name));
            }
            return None;
        }

        let ([width, height], camera) = (frame.key.0, &scene.camera);
        let lens = |spread: f32, depth, near| [height as f32 / width as f32 / spread, 1.0 / spread, depth, near];
        // What is held takes the nearest quarter of the depth range, which the world hardly reaches.
        let lenses = [lens(camera.spread[0], 1.0, 2.0 * NEAR), lens(camera.spread[1], -0.5, 0.005)];
        let corners = specks::corners(scene, lenses, &|point| calls.light(point));
        let shadowing = scene.torch.filter(|_| scene.detail > Detail::Low);
        let torch = if shadowing.is_some() { TORCH | SHADOWED } else { TORCH * u16::from(scene.torch.is_some()) };
        self.materials.bind(gl, scene.detail == Detail::High);
        let mut painter = Painter::new(gl, &mut self.programs, scene, &self.materials.motions);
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
        self.halos = Some(finish::chosen(scene, calls.halos()));
        Some(painter.draws + u32::from(!corners.is_empty()))
    }
}

impl Gpu {
    /// Replaces every pixel of the target with `scene`. While anything in it is not baked yet, the last whole scene
    /// stays, or else black.
    pub fn scene(&mut self, scene: &Scene) -> &mut Self {
        #[cfg(debug_assertions)]
        (self.rooms_drawn = scene.rooms.iter().map(|room| room.name.clone()).collect());
        let (gl, framebuffer, screen) = (self.gl.clone(), self.framebuffer, self.size);
        let ([share, fewest, most], rows) = (RESOLUTION[scene.detail as usize], screen.min_element());
        let size = (screen * ((rows * share).max(fewest).min(most) / rows).min(1.0)).round().max(Vec2::ONE);
        let size = self.target(finish::LIGHT, size).size;
        self.expected.clone_from(&scene.expected);
        if let Some(halos) = self.light(&gl, scene, finish::LIGHT) {
            let mut grade = self.finish(scene, size, halos);
            if size != screen {
                grade = self.enlarged(grade, size);
            }
            self.bind(framebuffer, screen).pass(grade);
        } else {
            self.bind(framebuffer, screen).clear(Color::BLACK);
        }
        self.bind(framebuffer, screen)
    }

    fn light(&mut self, gl: &glow::Context, scene: &Scene, target: Target) -> Option<Vec<f32>> {
        let surface = self.surface(target)?;
        let samples = if scene.detail == Detail::High { 4 } else { 0 };
        let (key, resolved) = ((surface.size.map(|side| side as i32), samples, surface.texture), surface.framebuffer);
        if self.stage.is_none() {
            let mut stage = Stage::new(gl, scene)?;
            self.waiting.drain(..).for_each(|(name, kind, baked)| stage.load(gl, &name, kind, &baked));
            self.stage = Some(Box::new(stage));
        }
        let stage: &mut Stage = (self.stage.as_deref_mut()? as &mut dyn Any).downcast_mut()?;
        if let Some(old) = stage.frame.take_if(|frame| frame.key != key) {
            old.delete(gl);
            stage.halos = None;
        }
        stage.frame = stage.frame.take().or_else(|| Frame::new(gl, key));
        self.draws += stage.draw(gl, scene, resolved, &mut self.missing).unwrap_or(0);
        stage.frame.as_ref()?.resolve(gl, resolved);
        stage.halos.clone()
    }
}
