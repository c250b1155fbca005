//! The calls of a land's solids, and of what is scattered on it: for each kind, one near and one far.

use super::sun;
use crate::scene::Layer;
use crate::stage::finder::Finder;
use crate::stage::shot::{Call, Shot};
use crate::stage::store::{Culling, Stored};
use crate::stage::view::Frustum;
use nihilo_base::glam::Vec4;
use nihilo_base::{Args, Vec3};
use nihilo_shape::baked::land::{BakedLand, Kind, Plant};

/// At each tier, the share of its range within which a kind is seen at all, and how many of its radii away it is finest.
const RANGE: [f32; 3] = [0.3, 0.6, 1.0];
const NEAR_RADII: [f32; 3] = [3.0, 6.0, 11.0];
/// It shrinks away over this last share of its range, and so does not pop.
const SHRINKING: f32 = 0.12;

const UPRIGHT: Plant = Plant { position: [0.0; 3], turn: [1.0, 0.0], height_scale: 1.0, tint: [1.0; 3] };

/// One copy of a mesh, with the ball round it.
type Instance = (Plant, Vec4);

fn instance(mesh: &Stored, plant: Plant) -> Instance {
    let Culling::Model(lods) = &mesh.culling else { return (plant, Vec4::ZERO) };
    let [cosine, sine] = plant.turn;
    let Vec3 { x, y, z } = lods.center;
    let center = Vec3::new(cosine * x + sine * z, y * plant.height_scale, cosine * z - sine * x);
    (plant, (center + Vec3::from(plant.position)).extend(lods.radius * plant.height_scale * 1.15))
}

/// Adds a call of those that are `seen`, followed by those that only cast shadows.
fn call<'a>(shot: &mut Shot<'a>, mesh: &'a Stored, sway: f32, [seen, hidden]: [Vec<Instance>; 2]) {
    let span = [shot.table.len() as f32, 1.0];
    for (Plant { position: [x, y, z], turn: [cosine, sine], height_scale, tint: [r, g, b] }, _) in
        seen.iter().chain(&hidden)
    {
        // As `vertex.glsl` reads a model: no baked light and all the sky, its sway, no flash, its tint, and one bone.
        shot.table.extend([[0.0, 0.0, 0.0, 1.0], [0.0; 4], [0.0, 1.0, 0.0, sway], [0.0; 4], [*r, *g, *b, 1.0]]);
        shot.table.extend([[*cosine, 0.0, *sine, *x], [0.0, *height_scale, 0.0, *y], [-sine, 0.0, *cosine, *z]]);
    }
    shot.calls.push(Call {
        mesh,
        layer: Layer::Solid,
        room: None,
        seen: mesh.whole,
        span,
        count: seen.len() as i32,
        balls: seen.iter().chain(&hidden).map(|instance| instance.1).collect(),
        casts_shadow: true,
        poses: mesh.serial,
    });
}

pub fn call_solids<'a>(shot: &mut Shot<'a>, solids: &'a Stored) {
    if solids.header.opaque > 0 {
        call(shot, solids, 0.0, [vec![instance(solids, UPRIGHT)], Vec::new()]);
    }
}

fn call_kind<'a>(shot: &mut Shot<'a>, meshes: [&'a Stored; 2], kind: &Kind, plants: &[Plant], frusta: &[Frustum]) {
    let (eye, tier) = (frusta[0].eye, shot.quality as usize);
    let range = kind.range * RANGE[tier];
    let mut lists: [[Vec<Instance>; 2]; 2] = Default::default();
    for plant in plants {
        let far = eye.distance(plant.position.into());
        let scale = ((1.0 - far / range) / SHRINKING).min(1.0);
        if scale <= 0.0 {
            continue;
        }
        let shrunk =
            Plant { turn: plant.turn.map(|part| part * scale), height_scale: plant.height_scale * scale, ..*plant };
        let (plant, ball) = instance(meshes[0], shrunk);
        let is_seen = frusta.iter().any(|frustum| frustum.touches_ball(ball));
        // What is out of view shades it only from nearby.
        if is_seen || far < sun::reach(shot.quality).min(ball.w * 10.0) {
            lists[usize::from(far > (ball.w + 1.0) * NEAR_RADII[tier])][usize::from(!is_seen)].push((plant, ball));
        }
    }
    for (mesh, lists) in meshes.into_iter().zip(lists) {
        call(shot, mesh, kind.sway, lists);
    }
}

pub fn call_scattered<'a>(shot: &mut Shot<'a>, finder: &mut Finder<'a>, land: &BakedLand, frusta: &[Frustum]) {
    let mut plants = &land.plants[..];
    for (kind, name) in land.kinds.iter().zip(land.meshes.lines()) {
        let own = plants.split_off(..kind.count as usize).unwrap_or_default();
        if let [Some(near), Some(far)] = [1, 0].map(|tier| finder.near(&Args::default().tier(tier).name(name))) {
            call_kind(shot, [near, far], kind, own, frusta);
        }
    }
}
