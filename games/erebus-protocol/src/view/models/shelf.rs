//! The ice shelf at dawn: its sky, its snow, and the camp at the head of the lift.

use super::finish::Finish;
use super::stalker::STALKER;
use crate::sim::Kind;
use crate::view::cast;
use nihilo::build::looks::*;
use nihilo::build::materials::{LAMP, SNOW};
use nihilo::build::*;
use nihilo::math::{self, PI};
use nihilo::shape::{Geometry, Mesh, Paint, Part, Posture, Vertex, model};
use nihilo::starter::props::*;
use nihilo::{Color, Vec2, Vec3, noise, vec2, vec3};

/// The unit vector toward the sun.
pub const SUNWARD: Vec3 = vec3(0.12, 0.05, -0.9915);
/// The light of a white corner of the sky.
const BRIGHTEST: f32 = 3.0;
const ZENITH: Color = Color::hex(0x0c1626);
const HORIZON: Color = Color::hex(0x3c4458);
const FIRE: Color = Color::hex(0xe87830);
const CLOUD: Color = Color::hex(0x141a26);
const SNOW_BLUE: Color = Color::hex(0xb4ccf0);
const DRIFTED: Look = Look::of(SNOW).tint(0x989ca8);
pub const YARD_LAMP: Vec3 = vec3(10.9, 2.3, -21.4);
/// Where each drift is, and how far it reaches.
const BANKS: [[f32; 3]; 5] =
    [[-3.9, -7.4, 1.6], [-3.9, -11.6, 2.0], [-2.2, -13.2, 2.0], [9.6, -22.6, 4.0], [13.4, -19.0, 4.0]];
const MOUNT_EREBUS: Vec2 = vec2(-130.0, -480.0);

/// The way round the horizon, from 0 to 1. Most of the corners go to what is ahead.
fn bearing(share: f32) -> Vec2 {
    let side = share * 2.0 - 1.0;
    Vec2::from_angle(PI * side * (0.3 + 0.7 * side * side * side * side) - PI / 2.0)
}

/// 1 toward the sun, and half that at `radians` from it.
fn nearness(way: Vec3, radians: f32) -> f32 {
    1.0 / (1.0 + way.distance_squared(SUNWARD) / (radians * radians))
}

/// The clear air along a unit vector.
fn air(way: Vec3) -> Color {
    let low = 1.0 / (1.0 + way.y.abs() * 7.0);
    ZENITH.mix(HORIZON, low).mix(FIRE, low * nearness(way, 0.34)).mix(Color::hex(0xffe0a8), nearness(way, 0.05))
}

/// A deck of cloud that is lit from below, and the ring that ice in the air puts round the sun.
fn heaven(way: Vec3) -> Color {
    let overhead = vec2(way.x * 0.8, way.z * 1.3) / (way.y.abs() + 0.13);
    let depth = |at: Vec2| noise::fractal(at, 3, 3) * 0.7 + noise::fractal(at * 4.0 + at.perp() * 3.0, 3, 9) * 0.3;
    let cover = math::smoothstep(0.45, 0.53, depth(overhead) + (way.y - 0.15).min(0.1));
    let underlit = math::ramp(-0.03, 0.13, depth(overhead) - depth(overhead - Vec2::Y * 0.1));
    let cloud = CLOUD.mix(Color::hex(0xe87040), (0.1 + underlit) * nearness(way, 0.22));
    let halo = math::smoothstep(0.03, 0.0, (way.distance(SUNWARD) - 0.36).abs());
    let sun_dog = 1.0 + 5.0 * math::smoothstep(0.06, 0.0, (way.y - SUNWARD.y).abs());
    air(way).mix(cloud, cover * 0.92).mix(Color::hex(0xffc090), 0.04 * halo * sun_dog)
}

pub fn sky() -> Mesh {
    Mesh::new().with(Part::custom(Geometry::sheet([360, 110], &|place| {
        let up = Vec2::from_angle(place.y * (0.3 + 1.3 * place.y * place.y) - 0.03);
        let round = bearing(place.x) * up.x;
        let way = vec3(round.x, up.y, round.y);
        // The whole dome shows one spot of its material.
        let mut corner = Vertex::new(way * 900.0, -way, place * 1e-3);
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
    let volcano = math::ramp(260.0, 0.0, at.distance(MOUNT_EREBUS)).min(0.93);
    let range = math::smoothstep(380.0, 560.0, at.length()) * noise::smooth(at / 170.0, 2);
    drifts + (volcano * volcano * 115.0 + range * 36.0) * (0.62 + 0.3 * ridged(at / 90.0) + 0.12 * ridged(at / 26.0))
}

/// The snow between two shares of the way to the horizon, with its material at this `scale`.
fn ring(from: f32, to: f32, scale: f32) -> Geometry {
    Geometry::sheet([320, ((to - from) * 360.0) as u32], &|place| {
        let share = math::lerp(from, to, place.y);
        let near = share * share * share * share;
        let far = near * near * near * near;
        let at = bearing(place.x) * (14.0 * share + 40.0 * near + 640.0 * far) + Vec2::Y * 4.0;
        Vertex::new(vec3(at.x, height(at), at.y), Vec3::Y, at * scale)
    })
}

pub fn snow() -> Mesh {
    // Far off, a pixel would span many repeats of the material, so it shows one spot of it.
    let mut snow = ring(0.0, 0.8, 1.0);
    snow.append(&ring(0.795, 1.0, 1e-5));
    for corner in &mut snow.vertices {
        // With distance it takes the colour of the air. A glow dims where it is seen aslant, which is made up for.
        let (way, far) = corner.position.normalize_and_length();
        let haze = math::smoothstep(10.0, 70.0, far);
        let aslant = 1.0 - corner.normal.dot(-way).max(0.0);
        let rock = HORIZON.scale(0.1 + 0.55 * corner.normal.y).mix(FIRE, 0.4 * math::ramp(0.2, 0.9, corner.normal.x));
        let color = air(way.with_y(0.0)).mix(rock, math::ramp(-6.0, 40.0, corner.position.y));
        let glow = haze * haze * BRIGHTEST / (1.0 - 0.8 * aslant * aslant);
        corner.paint = Paint::new(SNOW).tint(SNOW_BLUE.mix(color, haze.sqrt())).glow(glow);
    }
    Mesh::new().with(Part::custom(snow))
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

/// A ball of flat panels, on stilts.
fn radome(k: &Kit) {
    let outline = [[1.9, 3.6], [2.8, 4.8], [3.0, 6.2], [2.6, 7.6], [1.5, 8.7], [0.0, 9.1]];
    k.prism(CREAM, 12, &outline);
    k.drum(IRON, [0.0, 3.3, 0.0], 3.0, 0.2);
    for side in k.ring(12, 0.0, 0.0) {
        side.tube(IRON, &outline.map(|[out, up]| [out, up, 0.0]), 0.04);
        side.tube(IRON, &[[2.4, 0.0, 1.3], [2.9, 3.3, 0.0], [2.9, 4.4, 0.0], [2.5, 4.4, 1.45]], 0.05);
    }
}

/// Huts, stores, a radome, a mast, and the flags that mark the way to the airstrip.
pub fn camp(k: &Kit) {
    for (at, heading) in [([12.5, -0.1, -22.0], -48.0), ([22.0, -0.2, -27.0], -10.0)] {
        let hut = k.on(at, heading);
        hut.container(0xb04838, [6.0, 2.6, 2.6], "EREBUS");
        for pane in hut.at([0.0, 1.5, 1.32]).row(2, 4.4) {
            pane.plate(diode(0xff9848).glow(4), HERE, [0.7, 0.5, 0.02]);
            pane.moulding(IRON, [0.9, 0.7, 0.1], &[[0.0, 0.0], [0.0, 0.08], [0.12, 0.08]]);
        }
        hut.on([-3.02, 0.0, 0.0], WEST).hatch(Hatch::Vented, GREY, [0.0, 1.2, 0.0], [1.0, 2.0, 0.08]);
        hut.at([-1.6, 2.6, 0.0]).riser(IRON, 0.09, 1.3);
        hut.at([0.6, 2.6, 0.0]).generator(GREY);
        hut.at([-1.0, 0.2, 1.5]).gas_bottles(4);
        hut.at([0.0, 2.55, 1.35]).icicles(5.6, 0.5);
        hut.bundle(DRIFTED, 0.16, &[[-2.0, 2.6, 0.0, 1.4], [2.0, 2.6, 0.0, 1.4]]);
    }
    for (at, heading) in [([6.4, -0.25, -12.5], 20.0), ([-3.6, -0.2, -7.4], -30.0)] {
        let dump = k.on(at, heading);
        dump.case(ORANGE, [1.1, 0.6, 0.7]);
        dump.on([-1.0, 0.0, -0.3], 25.0).case(OLIVE, [0.8, 0.8, 0.6]);
        dump.bundle(DRIFTED, 0.2, &[[-0.3, 0.6, 0.0, 0.3], [0.2, 0.6, 0.0, 0.33]]);
    }
    radome(&k.at([19.0, 0.0, -44.0]));
    for face in k.at([8.0, 0.0, -27.0]).ring(3, 0.0, 0.2) {
        face.tube(IRON, &[[0.35, 0.0, 0.0], [0.35, 13.0, 0.0]], 0.04);
        let lattice: Vec<_> =
            (0..20_u8).map(|step| [SIDES[usize::from(step % 2)] * 0.35, f32::from(step) * 0.68, 0.0]).collect();
        face.tube(IRON, &lattice, 0.025);
        face.cable(BLACK, [0.0, 12.0, 0.0], [0.0, 0.0, -8.0], 0.5, 0.015);
    }
    for step in 2..14_u8 {
        let out = f32::from(step);
        let pole = k.at([2.8 + out * 0.7, -0.3, -4.5 - out * (4.0 + out * 0.3)]).roll(k.spread(6.0) - 3.0);
        pole.tube(IRON, &[HERE, [0.0, 2.2, 0.0]], 0.014);
        pole.at([0.0, 2.0, 0.0]).roll(78.0).tatters(cloth(0x902018), 0.14, 0.36);
    }
}

/// The shed that the lift comes up in, as it is seen from the cage and from just outside.
pub fn head_house(k: &Kit) {
    k.block(TREAD, [0.0, -0.1, 2.0], [5.0, 0.2, 4.6]);
    k.block(RIMED, [0.0, 3.2, 2.0], [5.2, 0.4, 4.4]);
    k.block(RIMED, [0.0, 0.0, 4.0], [5.0, 3.2, 0.2]);
    k.pair(RIMED, [2.1, 0.0, 2.0], [0.6, 3.2, 4.0]);
    k.door_frame(SLATE, BLUE, [3.0, 2.7], "SURFACE");
    for z in [-0.14, -0.1, -0.06] {
        k.disguised(SNOW).at([0.0, 2.7, z]).icicles(2.6, 0.5);
    }
    // Snow has blown in over the sill, and rime has grown up each jamb.
    for side in SIDES {
        k.bundle(DRIFTED, 0.5, &[[side * 1.8, 0.0, 0.5, 0.8], [side * 0.9, -0.2, 0.0, 0.7], [0.0, -0.3, -0.2, 0.7]]);
        for _ in 0..3 {
            let jamb = [[1.5, 0.1, 0.16], [1.52, 1.0, 0.06], [1.5, 2.2, 0.07], [1.1, 2.68, 0.09], [0.0, 2.74, 0.06]];
            k.bundle(DRIFTED, 1.0, &jamb.map(|[x, y, girth]| [side * x, y, k.spread(0.16), girth * k.range(0.6, 1.2)]));
        }
    }
    k.at([0.6, 3.2, 0.9]).looms([-2.2, 0.0, -0.3], 5, 0.8);
}
