//! A frame's lights: those that move, and how far each room's baked ones are on.

use super::painter::Painter;
use crate::Quality;
use crate::scene::{Backdrop, Scene};
use nihilo_base::glam::{Vec4, vec4};
use nihilo_base::{Color, Vec3};
use nihilo_shape::baked::Header;
use nihilo_shape::{Light, LightGroup, LightKind};

/// How many moving lights reach a surface at each tier, and how many of them can cast shadows.
pub const MOVING: [usize; 3] = [4, 4, 6];
const CASTERS: [usize; 3] = [0, 1, 6];
/// The numbers of lights that each tier has programs for. A frame uses the least that will do.
pub const SLOTS: [&[usize]; 3] = [&[0, 1, 4], &[0, 1, 4], &[16]];
/// A light that reaches less far than this lights only models, so that one on the hands does not tax the whole room.
pub const ROOM_REACH: f32 = 1.0;
/// The cosines of half the widest cone that a shadow map covers, and of half the widest that makes do with one.
const WIDEST_SHADOW: f32 = 0.3;
const WIDEST_SPOT: f32 = 0.17;
/// A spot this near the eye is in the player's hand. Its beam starts beyond what is held, but this share comes back.
const IN_HAND: f32 = 1.0;
const BACKSCATTER: f32 = 0.004;

/// A light as it is in this frame.
#[derive(Clone, Copy)]
pub struct Lamp {
    pub light: Light,
    /// Its shadow map's corner and side, as shares of their texture. Zero for none.
    pub tile: Vec3,
    /// A key light is shone only within its cone, which spares most pixels most keys.
    pub spills: bool,
}

impl Lamp {
    pub fn new(light: &Light, levels: &[f32; LightGroup::COUNT]) -> Self {
        let mut light = *light;
        light.strength *= levels[light.group.index()];
        Self { light, tile: Vec3::ZERO, spills: true }
    }

    /// Right, up and ahead as it looks along its aim, with the zoom that takes in its cone. Nothing, if it needs a cube.
    pub fn outlook(&self) -> Option<([Vec3; 3], f32)> {
        let LightKind::Spot { aim, edge } = self.light.kind else { return None };
        let right = aim.cross(Vec3::Y).normalize_or(Vec3::X);
        let cosine = edge.max(WIDEST_SHADOW);
        (edge > WIDEST_SPOT).then(|| ([right, right.cross(aim), aim], cosine / (1.0 - cosine * cosine).sqrt()))
    }

    /// As `lights.glsl` has them.
    pub fn rows(&self) -> [Vec4; 6] {
        let (light, beam) = (&self.light, self.light.beam());
        let ([right, ..], zoom) = self.outlook().unwrap_or_default();
        [
            light.position.extend(1.0 / (light.reach * light.reach)),
            light.intensity().extend(light.softening()),
            beam.aim.extend(beam.hot_share),
            vec4(beam.cone[0], beam.cone[1], beam.hot_spot[0], beam.hot_spot[1]),
            right.extend(if self.spills { beam.spill } else { 0.0 }),
            self.tile.extend(zoom),
        ]
    }

    /// What it brings to `point`, with no shadow.
    pub fn at(&self, point: Vec3) -> Vec3 {
        self.light.intensity() * self.light.arriving(point).1
    }

    pub fn is_in_hand(&self, eye: Vec3) -> bool {
        self.light.kind != LightKind::Point && self.light.position.distance(eye) < IN_HAND
    }

    /// What comes back from it onto the player's hands.
    pub fn backscatter(&self, eye: Vec3) -> Vec3 {
        self.light.intensity() * BACKSCATTER * f32::from(self.is_in_hand(eye))
    }
}

/// Has the painter shine these.
pub fn shine(painter: &mut Painter, lamps: &[Lamp]) {
    let mut rows: Vec<_> = lamps.iter().filter(|lamp| lamp.light.strength > 0.0).map(Lamp::rows).collect();
    let slots = SLOTS[painter.variant.quality as usize];
    painter.light_slots = slots.iter().copied().find(|&slots| slots >= rows.len()).unwrap_or(slots[0]);
    rows.resize(painter.light_slots, Lamp::new(&Light::new(Vec3::ZERO, Color::BLACK, 0.0, 1e-6), &[0.0; _]).rows());
    painter.set_rows("lights", rows.as_flattened());
}

/// Keeps the `count` that are worth most, in that order, and none that is worth nothing.
pub fn keep_best(lamps: &mut Vec<Lamp>, count: usize, worth: &dyn Fn(&Light) -> f32) {
    lamps.retain(|lamp| worth(&lamp.light) > 0.0);
    for place in 0..count.min(lamps.len()) {
        let better = |best: usize, other: usize| {
            if worth(&lamps[other].light) > worth(&lamps[best].light) { other } else { best }
        };
        let best = (place..lamps.len()).fold(place, better);
        lamps.swap(place, best);
    }
    lamps.truncate(count);
}

/// The scene's moving lights, in the order that they matter. The first few cast shadows, and it counts those.
pub fn moving(scene: &Scene, quality: Quality) -> (Vec<Lamp>, usize) {
    let eye = scene.camera.position();
    let mut casters = Vec::new();
    let mut others = Vec::new();
    for lamp in scene.lights.iter().rev().map(|light| Lamp::new(light, &scene.levels)) {
        let can_cast = lamp.light.casts_shadows && (quality == Quality::High || lamp.outlook().is_some());
        // With no shadows to give, the last that asks still comes first.
        if can_cast && casters.len() < CASTERS[quality as usize].max(1) { &mut casters } else { &mut others }
            .push(lamp);
    }
    keep_best(&mut others, usize::MAX, &|light| {
        let is_ahead = (light.position - eye).dot(scene.camera.forward()) + light.reach > 0.0;
        light.intensity().element_sum() / (light.position.distance_squared(eye) + 4.0) * f32::from(is_ahead)
    });
    let count = casters.len().min(CASTERS[quality as usize]);
    casters.append(&mut others);
    (casters, count)
}

/// How far the lights of one room are on.
#[derive(Clone, Copy)]
pub struct Levels {
    pub groups: [f32; LightGroup::COUNT],
    /// Of the baked light's first two channels.
    pub shared: [f32; 2],
    /// The third channel's colour, times its level.
    pub third: Vec3,
}

impl Levels {
    pub fn new(scene: &Scene, room: &Backdrop, header: &Header) -> Self {
        let groups: [_; LightGroup::COUNT] = std::array::from_fn(|group| scene.levels[group] * room.levels[group]);
        let [first, second, third] = header.groups.map(|group| groups[group as usize % LightGroup::COUNT]);
        Self { groups, shared: [first, second], third: Vec3::from(header.third_color) * third }
    }
}
