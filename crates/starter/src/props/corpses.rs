//! The dead, as dressing: under a sheet, or hung up.

use super::decay::{Decay, SINEW, wander};
use nihilo_base::glam::vec4;
use nihilo_base::math::{self, PI};
use nihilo_base::{Vec2, Vec3, vec2};
use nihilo_build::looks::*;
use nihilo_build::*;

const PALLOR: Look = Look::of(materials::FLESH).tint(0xb0a8a0);

/// The tops of a body's limbs, each from one point to another, with its radius. The head is at the right.
const UNDER_SHEET: [(Xyz, Xyz, f32); 9] = [
    ([-0.86, 0.13, 0.28], [-0.82, 0.11, 0.22], 0.04),
    ([-0.84, -0.16, 0.22], [-0.8, -0.11, 0.2], 0.04),
    ([-0.74, 0.1, 0.12], [-0.05, 0.09, 0.2], 0.08),
    ([-0.38, -0.11, 0.16], [-0.05, -0.08, 0.2], 0.08),
    ([-0.74, -0.11, 0.12], [-0.38, -0.11, 0.16], 0.07),
    ([0.05, 0.0, 0.2], [0.38, 0.0, 0.29], 0.18),
    ([0.1, -0.03, 0.24], [0.3, 0.25, 0.2], 0.05),
    ([0.0, -0.27, 0.14], [0.5, -0.2, 0.22], 0.06),
    ([0.78, 0.0, 0.31], [0.84, 0.01, 0.3], 0.09),
];

/// The height at a place of a sheet that lies over one of those.
fn drape(at: Vec2, from: Vec3, to: Vec3, radius: f32) -> f32 {
    let along = (to - from).truncate();
    let top = from.lerp(to, math::ramp(0.0, along.length_squared(), (at - from.truncate()).dot(along)));
    let out = at.distance(top.truncate());
    // It is round over the limb, and falls straight from there.
    top.z - 1.15 * ((out * out + radius * radius).sqrt() - radius)
}

/// It hangs from a shoulder that is here.
fn dangling_arm(k: &Kit) {
    const GIRTHS: [f32; 9] = [0.085, 0.074, 0.066, 0.05, 0.062, 0.05, 0.034, 0.046, 0.04];
    k.tendril(PALLOR, 9, &|along| {
        vec4(0.0, -along * 0.72, 0.09 * math::sin(along * PI), GIRTHS[(along * 8.0 + 0.5) as usize])
    });
    for finger in k.at([0.0, -0.71, 0.0]).row(k.detail(3, 4), 0.022) {
        let length = k.range(0.09, 0.13);
        finger.tendril(PALLOR, 3, &|along| vec4(0.0, -along * length, -0.04 * along * along, 0.01));
    }
}

pub fn shroud(kit: &Kit, look: Look) {
    let (seed, k) = (kit.below(250), kit.trim());
    let rise = |at: Vec2| {
        let over = UNDER_SHEET.iter().map(|&(from, to, radius)| drape(at, from.into(), to.into(), radius));
        // It is stretched from one limb to the next, so their heights run together.
        let fourth_powers = over.map(|height| height.max(0.0) * height * height * height);
        fourth_powers.sum::<f32>().sqrt().sqrt() * 0.84 * math::smoothstep(1.05, 0.9, at.x.abs())
    };
    kit.flat(HERE).skin(look, [k.detail(22, 64).into(), k.detail(10, 30).into()], &|place| {
        let at = (place - 0.5) * vec2(2.1, 0.9);
        let height = rise(at);
        // Folds run down from what holds it up, and are deepest at the hem.
        let fold = 1.0 - 2.0 * wander(at.x * 6.0 + at.y * at.y * 20.0, seed, (at.y > 0.0).into()).abs();
        let slack = math::smoothstep(0.08, 0.34, at.y.abs());
        let hem = at.y * (1.0 + 0.08 * wander(at.x * 5.0, seed, 2));
        vec4(at.x, hem, height + 0.02 + 0.012 * (1.0 + fold) * slack, height * 4.0 + fold * slack * 0.4 - 0.8)
    });
    dangling_arm(&k.aimed([0.45, 0.1, 0.2], [-0.2, 0.04, 0.46]).tilt(-90.0).turn(90.0));
    for x in [-0.66, -0.12, 0.58] {
        k.tendril(BLACK, 11, &|along| {
            let at = vec2(x + 0.05 * wander(along * 3.0, seed, 3), along * 0.84 - 0.42);
            vec4(at.x, rise(at) + 0.036, -at.y, 0.011)
        });
    }
}

pub fn cocoon(kit: &Kit, look: Look, cord: f32) {
    kit.sinews(look, [0.0, -cord, 0.0], 3, 0.1);
    kit.melted(look, 0.022, &|| bound_body(kit, look, cord));
}

fn bound_body(kit: &Kit, look: Look, cord: f32) {
    // From the ankles to the shoulders.
    const GIRTHS: [f32; 11] = [0.08, 0.11, 0.14, 0.13, 0.17, 0.2, 0.19, 0.16, 0.18, 0.21, 0.19];
    const LEG: [f32; 8] = [0.045, 0.04, 0.065, 0.052, 0.06, 0.085, 0.1, 0.09];
    let (k, seed) = (kit.on([0.0, 0.1 - cord, 0.0], kit.spread(180.0)).stretch([1.0, 1.0, 0.75]), kit.below(250));
    for side in SIDES {
        k.tendril(PALLOR, 8, &|along| {
            let knee = 0.12 * math::sin(along * PI) * (1.0 + 0.5 * side);
            vec4(side * (0.04 + 0.06 * along), -along * 0.9, knee, LEG[(along * 7.0 + 0.5) as usize])
        });
    }
    k.tendril(PALLOR, 6, &|along| vec4(0.0, -0.8 - along * 0.62, 0.0, GIRTHS[5 + (along * 5.0 + 0.5) as usize]));
    let head = [[0.0, -0.36], [0.07, -0.33], [0.095, -0.24], [0.08, -0.15], [0.05, -0.1], [0.055, 0.0]];
    k.trim().at([0.0, -1.52, 0.0]).tilt(k.spread(25.0)).stretch([1.0, 1.0, 1.5]).lathe(PALLOR, &head);
    for side in SIDES {
        dangling_arm(&k.at([side * 0.2, -1.44, 0.0]).turn(k.spread(40.0)).roll(side * k.range(-4.0, 7.0)));
    }
    // It has run down past the hands, and set.
    for thread in 0..kit.detail(0, 16) {
        let (k, length) = (k.on([0.0, -1.2, 0.0], k.spread(180.0)), k.range(0.5, 1.5));
        k.tendril(kit.pick(&[look, SINEW]), 7, &|along| {
            let out = 0.2 - 0.13 * along + 0.04 * wander(along * 4.0, seed, thread);
            vec4(0.0, -along * length, out, 0.003 + 0.035 * (1.0 - along) * (1.0 - along))
        });
    }
    for strand in 0..kit.detail(6, 12) {
        let (twist, girth) = (k.spread(7.0), k.range(0.012, 0.035));
        k.tendril(kit.pick(&[look, SINEW, SINEW]), k.detail(12, 23), &|along| {
            let angle = f32::from(strand) * 2.4 + twist * along + wander(along * 5.0, seed, strand);
            let round = Vec2::from_angle(angle) * GIRTHS[(along * 10.0 + 0.5) as usize];
            vec4(round.x, -along * 1.5, round.y + 0.06 * math::sin(along * PI), girth * (1.3 - along))
        });
    }
}
