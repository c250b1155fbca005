//! Issues the draw calls of meshes.

use super::calls::Call;
use super::shaders::{self, CLEAR, DEFINES, DEPTH, GHOST, LAMPS, MODEL, MORE_LAMPS, NOTE, SHADE};
use crate::program::Program;
use crate::scene::{Camera, Light, Scene, linear};
use bytemuck::cast_slice;
use glow::HasContext;

pub const TABLE_UNIT: u32 = 4;
pub const SHADOW_UNIT: u32 = 5;
/// The depths are on the next.
pub const NOTES_UNIT: u32 = 6;
const SAMPLERS: [&str; 8] = ["colors", "reliefs", "light", "directions", "table", "shadow", "notes", "depths"];

/// A light that reaches less far than this lights only models, so that one on the hands does not tax the whole room.
const ROOM_REACH: f32 = 1.0;

/// The three lights that matter most of those that reach `least` far, or nothing if there is none.
fn lamps(scene: &Scene, least: f32) -> Vec<f32> {
    let (eye, mut lights, mut numbers) = (scene.camera.position(), scene.lights.clone(), Vec::new());
    let worth = |light: &Light| light.color.element_sum() / (light.position.distance_squared(eye) + 4.0);
    let ahead = |light: &Light| (light.position - eye).dot(scene.camera.forward()) + light.reach;
    lights.retain(|light| light.reach >= least && light.color != nihilo_base::Vec3::ZERO && ahead(light) > 0.0);
    while numbers.len() < 24 && !lights.is_empty() {
        let better =
            |best: usize, other: usize| if worth(&lights[other]) > worth(&lights[best]) { other } else { best };
        let light = lights.swap_remove((0..lights.len()).fold(0, better));
        numbers.extend((light.position - eye).extend(1.0 / (light.reach * light.reach)).to_array());
        numbers.extend(light.color.extend(0.0).to_array());
    }
    if numbers.len() > 8 {
        numbers.resize(24, 0.0);
    }
    numbers
}

pub struct Painter<'a> {
    gl: &'a glow::Context,
    programs: &'a mut Vec<(u16, Program)>,
    /// What every variant is told once in a frame.
    shared: Vec<(&'static str, Vec<f32>)>,
    told: Vec<u16>,
    /// For rooms, then for models.
    lamps: [Vec<f32>; 2],
    alarm: nihilo_base::Vec3,
    pub draws: u32,
}

impl<'a> Painter<'a> {
    pub fn new(
        gl: &'a glow::Context,
        programs: &'a mut Vec<(u16, Program)>,
        scene: &Scene,
        motions: &[[f32; 4]],
    ) -> Self {
        let eye = scene.camera.position();
        let mut shared = vec![
            ("eye", eye.extend(scene.time).to_array().into()),
            ("fog", linear(scene.fog).extend(scene.fog_distance * scene.fog_distance).to_array().into()),
            ("motions", motions.as_flattened().into()),
        ];
        if let Some(torch) = scene.torch {
            let ([right, up, ahead], spread) = (torch.view.rows(), torch.view.spread[0]);
            let source = [(torch.view.position() - eye).extend(1.0 / torch.reach), torch.color.extend(0.0)];
            shared.push(("beam", [right / spread, up / spread, ahead].map(<[f32; 4]>::from).as_flattened().into()));
            shared.push(("torch", source.map(<[f32; 4]>::from).as_flattened().into()));
        }
        Self {
            gl,
            programs,
            shared,
            told: Vec::new(),
            lamps: [ROOM_REACH, 0.0].map(|least| lamps(scene, least)),
            alarm: linear(scene.alarm),
            draws: 0,
        }
    }

    /// Gives the place of `variant`, with this frame's lamps. The first call starts compiling it, and the next waits.
    pub fn prepare(&mut self, mut variant: u16) -> Option<usize> {
        let lamps = self.lamps[usize::from(variant & MODEL != 0)].len();
        if lamps > 0 && variant & (DEPTH | GHOST | NOTE) == 0 {
            variant |= if lamps > 8 { LAMPS | MORE_LAMPS } else { LAMPS };
        }
        let known = self.programs.iter().position(|entry| entry.0 == variant);
        known.inspect(|&place| self.programs[place].1.finish(self.gl)).or_else(|| {
            let defines: String =
                (0..DEFINES.len()).filter(|bit| variant >> bit & 1 != 0).map(|bit| DEFINES[bit]).collect();
            let vertex = if variant & SHADE == 0 { shaders::VERTEX } else { shaders::SHADE_VERTEX };
            let fragment = if variant & NOTE == 0 { shaders::FRAGMENT } else { shaders::NOTE_FRAGMENT };
            self.programs.push((variant, Program::new(self.gl, &[&defines, vertex], &[&defines, fragment])?));
            Some(self.programs.len() - 1)
        })
    }

    /// Draws the opaque triangles of `call`, or the others if the variant is [`CLEAR`].
    pub fn draw(&mut self, call: &Call, variant: u16, camera: &Camera, lens: [f32; 4]) {
        let (gl, [first, end]) = (self.gl, call.ranges[usize::from(variant & CLEAR != 0)]);
        let count = end - first;
        let variant = variant | (MODEL * u16::from(call.room.is_none()));
        let Some(place) = (count > 0).then(|| self.prepare(variant)).flatten() else { return };
        let (variant, ref mut program) = self.programs[place];
        program.bind(gl);
        if !self.told.contains(&variant) {
            self.told.push(variant);
            self.shared.iter().for_each(|(name, values)| program.set(gl, name, values));
            if variant & LAMPS != 0 {
                program.set(gl, "lamps", &self.lamps[usize::from(call.room.is_none())]);
            }
            SAMPLERS.into_iter().zip(0..).for_each(|(name, unit)| program.point(gl, name, unit));
        }
        program.set(gl, "view", camera.rows().map(<[f32; 4]>::from).as_flattened());
        program.set(gl, "lens", &lens);
        if let Some(room) = call.room {
            program.set(gl, "switches", &room.switches);
            program.set(gl, "alarm", &(self.alarm * room.switches[2] * nihilo_shape::baked::BRIGHTEST).to_array());
            program.set(gl, "shifts", cast_slice(&room.shifts));
            program.sample(gl, SAMPLERS[2], 2, call.mesh.maps[0]);
            program.sample(gl, SAMPLERS[3], 3, call.mesh.maps[1]);
        } else {
            program.set(gl, "span", &call.span);
        }
        // SAFETY: the context is current, and the range lies within the mesh's indices.
        unsafe {
            gl.bind_vertex_array(Some(call.mesh.layout));
            if variant & SHADE == 0 {
                gl.draw_elements_instanced(
                    glow::TRIANGLES,
                    count as i32,
                    glow::UNSIGNED_INT,
                    first as i32 * 4,
                    call.count,
                );
            } else {
                gl.draw_arrays(glow::TRIANGLES, 0, 3);
            }
        }
        self.draws += 1;
    }
}
