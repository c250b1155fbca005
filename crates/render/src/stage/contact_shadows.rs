//! The soft shadows that tie a creature to its floor on every tier: one for each limb, darkest where it touches.

use super::clusters::corner;
use super::shot::{Placed, Shot};
use crate::scene::{Layer, Particle, Speck};
use nihilo_base::{Color, Vec3};
use nihilo_shape::baked::Corner;

/// How dark one is where its limb touches the floor, at each tier. High quality has true shadows beside it.
const TOUCHING: [f32; 3] = [0.62, 0.62, 0.55];
/// The same for a limb that is well clear of it.
const ALOFT: [f32; 3] = [0.17, 0.17, 0.15];
/// The height at which it is halfway between the two.
const CONTACT: f32 = 0.13;
/// How much wider it is for each metre of height.
const BLUR: f32 = 0.16;
/// The light is taken to come from no lower than this sine, so that a shadow stays near its feet.
const LOWEST_LIGHT: f32 = 0.8;
/// A bone that is scaled below this is hidden.
const SMALLEST: f32 = 0.01;

/// What one bone moves, as a rod with round ends.
#[derive(Clone, Copy)]
pub struct Limb {
    bone: usize,
    ends: [Vec3; 2],
    radius: f32,
}

pub fn limbs(corners: &[u8]) -> Vec<Limb> {
    let mut boxes = Vec::new();
    for index in 0..corners.len() / size_of::<Corner>() {
        let Corner { position, ids, .. } = corner(corners, index as u32);
        boxes.resize(boxes.len().max(usize::from(ids[1]) + 1), [Vec3::MAX, Vec3::MIN]);
        let [low, high] = &mut boxes[usize::from(ids[1])];
        (*low, *high) = (low.min(position.into()), high.max(position.into()));
    }
    let limb = |(bone, [low, high]): (usize, [Vec3; 2])| {
        let half = (high - low) / 2.0;
        let radius = (half.element_sum() - half.max_element()) / 2.0;
        let along = Vec3::AXES[half.max_position()] * (half.max_element() - radius);
        (low.x <= high.x).then(|| Limb { bone, ends: [low + half - along, low + half + along], radius })
    };
    boxes.into_iter().enumerate().filter_map(limb).collect()
}

fn add(shadows: &mut Vec<Particle>, tier: usize, Placed { model, mesh, lighting, .. }: &Placed, floor: f32) {
    let lean = lighting.toward.with_y(0.0) / lighting.toward.y.max(LOWEST_LIGHT) * 0.7;
    for limb in &mesh.limbs {
        let pose = model.place * model.bones[limb.bone.min(model.bones.len() - 1)];
        let radius = limb.radius * pose.y_axis.length();
        let ends = limb.ends.map(|end| pose.transform_point3(end));
        let height = (ends[0].y.min(ends[1].y) - radius - floor).max(0.0);
        let [from, to] = ends.map(|end| (end - lean * (end.y - floor)).with_y(floor));
        let nearness = 1.0 / (1.0 + height * height / (CONTACT * CONTACT));
        let dark = ALOFT[tier] / (1.0 + height * 0.3) + (TOUCHING[tier] - ALOFT[tier]) * nearness;
        if radius > SMALLEST {
            let blot = Particle::new(Speck::Soft, from, radius * 2.0 + 0.08 + height * BLUR, Color::BLACK.alpha(dark));
            shadows.push_mut(blot).to(to).on(Vec3::Y);
        }
    }
}

pub fn particles(shot: &Shot) -> Vec<Particle> {
    let mut shadows = Vec::new();
    for placed in shot.placed.iter().filter(|placed| placed.share > 0.0 && placed.lighting.openness == 0.0) {
        let model = placed.model;
        let floor = model.floor.or((model.bones.len() > 1).then_some(model.place.w_axis.y));
        if let Some(floor) =
            floor.filter(|_| model.layer == Layer::Solid && model.casts_shadow && !shot.rooms.is_empty())
        {
            add(&mut shadows, shot.quality as usize, placed, floor);
        }
    }
    shadows
}
