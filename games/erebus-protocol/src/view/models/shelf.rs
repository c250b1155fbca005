//! The ice shelf at dawn: its sky and its snow.

use super::finish::Finish;
use super::stalker::STALKER;
use crate::sim::Kind;
use crate::view::cast;
use nihilo::build::materials::{LAMP, SNOW};
use nihilo::math::{self, PI};
use nihilo::shape::{Geometry, Mesh, Paint, Part, Posture, Vertex, model};
use nihilo::{Color, Vec2, Vec3, noise, vec2, vec3};

/// The unit vector toward the sun.
pub const SUNWARD: Vec3 = vec3(0.08, 0.1, -0.9918);
/// The light of a white corner of the sky.
const BRIGHTEST: f32 = 16.0;
/// It is near enough to show through the fog.
pub const SKY_RADIUS: f32 = 150.0;
const OVERCAST: Color = Color::hex(0x405060);
const FIRE: Color = Color::hex(0xf09048);
const SNOW_BLUE: Color = Color::hex(0xb8d4e0);
/// Where each drift is, and how far it reaches.
const BANKS: [[f32; 3]; 5] =
    [[-3.4, -7.4, 1.6], [-5.4, -12.0, 2.6], [4.4, -9.0, 1.8], [6.6, -14.0, 3.0], [10.4, -19.0, 4.0]];
const MOUNT_EREBUS: Vec2 = vec2(-36.0, -112.0);

/// The way round the horizon, from 0 to 1. Most of the corners go to what is ahead.
fn bearing(share: f32) -> Vec2 {
    let side = share * 2.0 - 1.0;
    Vec2::from_angle(PI * side * (0.3 + 0.7 * side * side * side * side) - PI / 2.0)
}

/// 1 toward the sun, and half that at `radians` from it.
fn nearness(way: Vec3, radians: f32) -> f32 {
    1.0 / (1.0 + way.distance_squared(SUNWARD) / (radians * radians))
}

/// What shows through the blowing snow along a unit vector: rags of cloud, lit from behind.
fn heaven(way: Vec3) -> Color {
    let overhead = vec2(way.x * 2.4 + way.y, way.z * 2.4) / (way.y.abs() + 0.22);
    let depth = |at: Vec2| noise::fractal(at + noise::fractal(at * 1.7, 3, 9) * 0.9, 5, 3);
    let cover = math::smoothstep(0.32, 0.58, depth(overhead));
    let lining = math::ramp(0.0, 0.1, depth(overhead) - depth(overhead - Vec2::Y * 0.12));
    let clear = OVERCAST.mix(FIRE, nearness(way, 0.22)).mix(Color::hex(0xffe8c0), nearness(way, 0.06));
    let cloud = Color::BLACK.mix(FIRE, (0.1 + 0.8 * lining) * nearness(way, 0.24));
    // The snow is thickest along the ground.
    clear.mix(cloud, cover * (1.0 - nearness(way, 0.05))).scale(math::smoothstep(-0.03, 0.09, way.y))
}

pub fn sky() -> Mesh {
    Mesh::new().with(Part::custom(Geometry::sheet([420, 150], &|place| {
        let up = Vec2::from_angle(place.y * (0.4 + 1.2 * place.y * place.y * place.y) - 0.03);
        let round = bearing(place.x) * up.x;
        let way = vec3(round.x, up.y, round.y);
        // The whole dome shows one spot of its material.
        let mut corner = Vertex::new(way * SKY_RADIUS, -way, place * 1e-3);
        corner.paint = Paint::new(LAMP).tint(heaven(way)).glow(BRIGHTEST);
        corner
    })))
}

/// Of the snow: ridges that the wind has cut, trodden flat before the gate, a tractor's ruts, and mountains far off.
pub fn height(at: Vec2) -> f32 {
    let ridged = |at: Vec2| 1.0 - (noise::fractal(at, 3, 5) * 2.0 - 1.0).abs();
    let ridge = ridged(vec2(at.x * 0.25 + at.y * 0.1, at.y * 0.7 - at.x * 0.25));
    let untrodden = math::smoothstep(1.5, 7.0, at.x.abs()).max(math::smoothstep(-9.0, -18.0, at.y));
    let ruts = math::smoothstep(0.42, 0.22, ((at.x + 3.9 - 0.012 * at.y * at.y).abs() - 1.15).abs());
    let drifts = (ridge * ridge - 0.6) * (0.1 + 0.4 * untrodden) - 0.12 * ruts * math::ramp(-17.0, -14.0, at.y);
    // The party has been up to the gate and back.
    let trail = math::smoothstep(1.3, 0.3, (at.x - 0.6 * math::sin(at.y * 0.4)).abs());
    let drifts = drifts - 0.06 * trail * math::smoothstep(0.55, 0.75, noise::smooth(at * vec2(5.0, 3.5), 7));
    // It has piled up against whatever stands in its way.
    let banked = BANKS.iter().map(|&[x, z, reach]| 0.2 * reach * math::smoothstep(reach, 0.0, at.distance(vec2(x, z))));
    let drifts = drifts + banked.sum::<f32>() * (0.4 + 0.6 * ridge);
    let volcano = math::ramp(60.0, 0.0, at.distance(MOUNT_EREBUS)).min(0.93);
    let range = math::smoothstep(60.0, 120.0, at.length()) * noise::smooth(at / 30.0, 2);
    drifts + (volcano * volcano * 30.0 + range * 6.0) * (0.62 + 0.3 * ridged(at / 22.0) + 0.12 * ridged(at / 6.0))
}

pub fn snow() -> Mesh {
    Mesh::new().with(Part::custom(Geometry::sheet([320, 360], &|place| {
        let near = place.y * place.y * place.y * place.y;
        let at = bearing(place.x) * (16.0 * place.y + 30.0 * near + 100.0 * near * near * near) + Vec2::Y * 4.0;
        let mut corner = Vertex::new(vec3(at.x, height(at), at.y), Vec3::Y, at);
        corner.paint = Paint::new(SNOW).tint(SNOW_BLUE);
        corner
    })))
}

/// The stalker's shadow. No shadow map would hold its claws, so this is the thing itself, pressed flat.
pub fn shade() -> Mesh {
    #[rustfmt::skip]
    const UNFURLED: Posture = Posture { chest_mrad: [60, 0, 80], head_mrad: [-300, 0, 300], right_mm: [800, 2000, 0], left_mm: [-760, 2100, 0], feet_mm: [110, 385, -124], limp_percent: 100, ..Posture::REST };
    const HANDS: [u8; 2] = [6, 9];
    let pose = cast::at_rest(Kind::Stalker, &UNFURLED.moves());
    let mut skin = model::assemble(STALKER, &Finish::paint).build();
    for corner in &mut skin.vertices {
        if HANDS.contains(&corner.bones[0]) {
            // Its claws lie one behind another, and are fanned out to show.
            corner.position.x += (corner.position.z + 0.14) * (0.8 - corner.position.y) * 5.0;
        }
        let posed =
            pose.bones()[usize::from(corner.bones[0])].transform_point3(corner.position + corner.normal * 0.004);
        let flat = (Vec3::X * posed.x - SUNWARD * (posed.y - 0.2 * posed.z) * 1.45).with_y(0.0);
        // It faces away from the sun, and so takes only the light of the sky.
        *corner = Vertex::new(flat, Vec3::Z, vec2(flat.x, flat.z));
        corner.paint = Paint::new(SNOW).tint(SNOW_BLUE.scale(0.8));
    }
    Mesh::new().with(Part::custom(skin))
}
