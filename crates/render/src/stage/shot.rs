//! Works out a scene's draw calls.

use super::finder::Finder;
use super::lights::{self, Lamp, Levels};
use super::probes::Lighting;
use super::store::{Culling, Indices, Stored};
use super::view::{Frustum, View};
use crate::Quality;
use crate::scene::{Backdrop, Layer, Model, Scene, WHOLE_SCREEN};
use nihilo_base::Vec3;
use nihilo_base::glam::{Mat4, Vec4};
use nihilo_shape::linear;

/// With no smooth edges, a triangle narrower than this share of a pixel would only sparkle.
const FINEST_AT_LOW: f32 = 0.6;
/// At high quality a model keeps each level of detail until it is this many times smaller.
const FINE_LODS: f32 = 3.0;
/// How soon the baked light on what is held levels off.
const HELD_GLARE: f32 = 3.0;
/// Light is taken this far above a model's origin, which is usually on the floor.
const WAIST: f32 = 0.7;
/// The nearest rooms cast moving lights' shadows. At high quality they also have key lights and reflections.
pub const NEAR_ROOMS: usize = 3;
/// A posed model may reach this much further than its mesh does.
const POSE_SLACK: f32 = 1.3;

pub struct Room<'a> {
    pub backdrop: &'a Backdrop,
    pub mesh: &'a Stored,
    pub levels: Levels,
    /// Its own lights.
    pub lamps: Vec<Lamp>,
    /// How many of those are shone live, and so are left out of its baked light.
    pub keys: usize,
    /// As `overlay.glsl` has it.
    pub overlay: [f32; 3],
}

/// One draw of a room, or of models that share a mesh.
pub struct Call<'a> {
    pub mesh: &'a Stored,
    pub layer: Layer,
    /// The room that it is, or whose key lights and reflections it has.
    pub room: Option<usize>,
    pub seen: Indices,
    /// The first model's row of the table, and the bones of each.
    pub span: [f32; 2],
    /// How many are in view. Any others follow them in the table.
    pub count: i32,
    /// The centre and the radius of each model, in view or not.
    pub balls: Vec<Vec4>,
    pub casts_shadow: bool,
    /// It changes whenever one of its models moves.
    pub poses: u32,
}

impl Call<'_> {
    pub fn is_room(&self) -> bool {
        matches!(self.mesh.culling, Culling::Room(..))
    }
}

/// A model that is in the scene's rooms.
pub struct Placed<'a> {
    pub model: &'a Model,
    pub mesh: &'a Stored,
    pub lighting: Lighting,
    room: Option<usize>,
    ball: Vec4,
    /// Its radius over its distance, on whichever bone makes that largest; or 0 if it is out of sight.
    pub share: f32,
}

impl Placed<'_> {
    /// Those with the same can be one call.
    fn kind(&self) -> (u32, Layer, usize, Option<usize>) {
        (self.mesh.serial, self.model.layer, self.model.bones.len(), self.room)
    }
}

pub fn hashed(hash: u32, number: u32) -> u32 {
    (hash.rotate_left(5) ^ number).wrapping_mul(0x9e37_79b9)
}

pub struct Shot<'a> {
    pub scene: &'a Scene,
    pub quality: Quality,
    pub size: [i32; 2],
    /// Of the world, and of what is held.
    pub views: [View; 2],
    pub moving: Vec<Lamp>,
    /// How many of those, from the first, cast shadows.
    pub casters: usize,
    pub rooms: Vec<Room<'a>>,
    pub placed: Vec<Placed<'a>>,
    /// Models come first, since they hide part of a room, which then need not be shaded.
    pub calls: Vec<Call<'a>>,
    pub table: Vec<[f32; 4]>,
    /// The light on a particle that is under the sky.
    pub daylight: Vec3,
}

impl<'a> Shot<'a> {
    pub fn new(
        gl: &glow::Context,
        scene: &'a Scene,
        quality: Quality,
        size: [i32; 2],
        finder: &mut Finder<'a>,
    ) -> Self {
        let (moving, casters) = lights::moving(scene, quality);
        let views = View::of(&scene.camera, size[0] as f32 / size[1] as f32);
        let mut shot = Self {
            scene,
            quality,
            size,
            views,
            moving,
            casters,
            rooms: Vec::new(),
            placed: Vec::new(),
            calls: Vec::new(),
            table: Vec::new(),
            daylight: Vec3::ZERO,
        };
        for backdrop in &scene.rooms {
            if let Some(mesh) = finder.near(&backdrop.name) {
                let overlay = backdrop.overlay.filter(|_| quality > Quality::Low);
                let overlay = overlay.and_then(|(material, amount)| finder.overlay(material, amount, &backdrop.name));
                shot.add_room(backdrop, mesh, overlay.unwrap_or_default());
            }
        }
        let frustum = views[0].frustum(WHOLE_SCREEN, shot.margin());
        for model in &scene.models {
            let placed =
                finder.model(model.name, model.args, scene.tier).and_then(|mesh| shot.place(model, mesh, &frustum));
            shot.placed.extend(placed);
        }
        for first in 0..shot.placed.len() {
            if shot.placed[..first].iter().all(|earlier| earlier.kind() != shot.placed[first].kind()) {
                shot.call_models(first);
            }
        }
        for index in 0..shot.rooms.len() {
            shot.call_room(gl, index);
        }
        shot
    }

    /// As `view.glsl` has them.
    pub fn axes(&self) -> [Vec4; 3] {
        let [right, up, ahead] = self.scene.camera.rows();
        let spread = self.scene.camera.spread[0];
        [right * (spread * self.size[0] as f32 / self.size[1] as f32), up * spread, ahead]
    }

    /// How far outside the view something can be and still cast a shadow into it, where only what is seen casts any.
    fn margin(&self) -> f32 {
        let caster = self.moving.first().filter(|_| self.casters > 0 && self.quality < Quality::High);
        caster.map_or(0.0, |lamp| lamp.light.position.distance(self.views[0].eye))
    }

    fn add_room(&mut self, backdrop: &'a Backdrop, mesh: &'a Stored, overlay: [f32; 3]) {
        let mut levels = Levels::new(self.scene, backdrop, &mesh.header);
        let mut lamps: Vec<_> =
            mesh.lights.iter().map(|light| Lamp { spills: false, ..Lamp::new(light, &levels.groups) }).collect();
        let is_live = self.quality == Quality::High && self.rooms.len() < NEAR_ROOMS;
        let keys = if is_live { mesh.header.keys as usize } else { 0 };
        if keys > 0 {
            let gain = self.scene.key_ratio.max(0.01).sqrt();
            lamps.iter_mut().take(keys).for_each(|lamp| lamp.light.strength *= gain);
            (levels.shared, levels.third) = (levels.shared.map(|level| level / gain), levels.third / gain);
        }
        self.rooms.push(Room { backdrop, mesh, levels, lamps, keys, overlay });
    }

    fn call_room(&mut self, gl: &glow::Context, index: usize) {
        let Room { backdrop, mesh, .. } = self.rooms[index];
        let pixel = 2.0 * self.scene.camera.spread[0] / self.size[1] as f32;
        let finest = if self.quality == Quality::Low { pixel * FINEST_AT_LOW } else { 0.0 };
        self.calls.push(Call {
            mesh,
            layer: Layer::Solid,
            room: Some(index),
            seen: mesh.seen(gl, &self.views[0].frustum(backdrop.window, self.margin()), finest),
            span: [0.0; 2],
            count: 1,
            balls: Vec::new(),
            casts_shadow: index < NEAR_ROOMS,
            poses: 0,
        });
    }

    /// The baked light at `point`, and the room that it is in. Nothing, if it is neither in one nor under the sky.
    pub fn light(&self, point: Vec3) -> Option<(Lighting, Option<usize>)> {
        let roomless = |color| Lighting { ambient: linear(color), ..Lighting::default() };
        let studio = self.scene.ambient.map_or(Lighting::STUDIO, roomless);
        let mut best = match self.scene.outside {
            Some(_) => (Some((Lighting::OPEN, None)), 0.0),
            None => (self.scene.rooms.is_empty().then_some((studio, None)), f32::MIN),
        };
        for (index, room) in self.rooms.iter().enumerate() {
            let found = room.mesh.probes.sample(point, &room.levels, room.keys > 0);
            if let Some((lighting, surety)) = found.filter(|found| found.1 > best.1) {
                best = (Some((lighting, Some(index))), surety);
            }
        }
        best.0
    }

    fn place(&self, model: &'a Model, mesh: &'a Stored, frustum: &Frustum) -> Option<Placed<'a>> {
        let Culling::Model(lods) = &mesh.culling else { return None };
        let (lighting, room) = match model.layer {
            Layer::Held => {
                let (lighting, room) = self.light(frustum.eye).unwrap_or_default();
                let backscatter: Vec3 = self.moving.iter().map(|lamp| lamp.backscatter(frustum.eye)).sum();
                // A lamp just overhead would bleach it, and it would not seem to be in the room.
                let glare = 1.0 + HELD_GLARE * (lighting.ambient + lighting.direct).max_element();
                let ambient = lighting.ambient / glare + backscatter + 0.02;
                (Lighting { ambient, direct: lighting.direct / glare, ..lighting }, room)
            }
            Layer::Solid => self.light(model.place.w_axis.truncate() + Vec3::Y * WAIST)?,
            Layer::Ghost | Layer::ThroughWalls => Default::default(),
        };
        let lighting = model.side_light.map_or(lighting, |[toward, light]| lighting.gathered(toward, light));
        let mut share = 0.0_f32;
        let mut ball = Vec4::ZERO;
        for pose in model.poses() {
            let scale = pose.x_axis.length().max(pose.y_axis.length()).max(pose.z_axis.length());
            let posed = pose.transform_point3(lods.center).extend(lods.radius * scale);
            if model.layer == Layer::Held {
                // What is put away goes under the foot of the screen.
                let slope = self.scene.camera.spread[1];
                if slope * posed.z - posed.y < posed.w * (1.0 + slope) {
                    share = f32::MAX;
                }
            } else if frustum.touches_ball(posed) {
                share = share.max(posed.w / posed.truncate().distance(frustum.eye));
            }
            if posed.w * POSE_SLACK > ball.w * 1.01 {
                ball = posed.with_w(posed.w * POSE_SLACK);
            }
        }
        let room = room.filter(|&room| self.quality == Quality::High && room < NEAR_ROOMS);
        Some(Placed { model, mesh, lighting, room, ball, share })
    }

    /// Adds the call of every model that is of a kind with `first`.
    fn call_models(&mut self, first: usize) {
        let Placed { model, mesh, room, .. } = self.placed[first];
        let mut call = Call {
            mesh,
            layer: model.layer,
            room,
            seen: mesh.whole,
            span: [self.table.len() as f32, model.bones.len() as f32],
            count: 0,
            balls: Vec::new(),
            casts_shadow: false,
            poses: mesh.serial,
        };
        let mut largest = 0.0;
        for is_seen in [true, false] {
            for placed in self.placed.iter().filter(|placed| placed.kind() == self.placed[first].kind()) {
                if (placed.share > 0.0) == is_seen {
                    // At high quality, what is out of sight still shows by its shadow.
                    let is_shadow = !is_seen && self.quality == Quality::High;
                    let shadow = placed.ball.w / placed.ball.truncate().distance(self.views[0].eye);
                    largest = if is_shadow { shadow } else { placed.share }.max(largest);
                    call.count += i32::from(is_seen);
                    call.casts_shadow |= placed.model.casts_shadow && model.layer == Layer::Solid;
                    call.balls.push(placed.ball);
                    call.poses = add_rows(&mut self.table, self.scene, placed, call.poses);
                }
            }
        }
        let fineness = if self.quality == Quality::High { FINE_LODS } else { 1.0 };
        if let Culling::Model(lods) = &mesh.culling
            && let Some(range) = lods.at(largest * fineness * self.size[1] as f32 / self.scene.camera.spread[0])
        {
            call.seen.ranges[0] = range;
        }
        self.calls.push(call);
    }
}

/// Adds a model to the table as `vertex.glsl` reads it, and mixes its pose into `hash`.
fn add_rows(table: &mut Vec<[f32; 4]>, scene: &Scene, Placed { model, lighting, .. }: &Placed, mut hash: u32) -> u32 {
    let space = if model.layer == Layer::Held { scene.camera.to_world() } else { Mat4::IDENTITY };
    table.extend([
        lighting.ambient.extend(lighting.openness).to_array(),
        lighting.direct.extend(model.rim_light).to_array(),
        lighting.toward.extend(0.0).to_array(),
        (linear(model.flash) * model.flash.a).extend(model.tint.a).to_array(),
        [model.tint.r, model.tint.g, model.tint.b, model.glow],
    ]);
    for pose in model.poses() {
        let rows = (space * pose).transpose().to_cols_array_2d();
        hash = rows.as_flattened().iter().fold(hash, |hash, number| hashed(hash, number.to_bits()));
        table.extend(&rows[..3]);
    }
    hash
}
