//! What is kicked about the floor of a place that has been left.

use super::decay::wander;
use nihilo_base::Vec2;
use nihilo_base::glam::vec4;
use nihilo_base::math::{self, TAU};
use nihilo_build::looks::*;
use nihilo_build::*;

const CARDBOARD: Look = Look::of(materials::CLOTH).tint(0x887050);

/// A broken piece of a tile or a casing.
fn shard(k: &Kit) {
    let size = 0.02 + 0.09 * k.range(0.0, 1.0) * k.range(0.0, 1.0);
    let k = k.at([0.0, size * 0.15, 0.0]).tilt(k.spread(18.0)).stretch([1.0, 1.0, k.range(0.4, 1.0)]);
    k.prism(k.pick(&[SLATE, IRON, RUSTY]), 3 + k.below(3), &[[size, 0.0], [size * 0.8, size * 0.5], [0.0, size * 0.6]]);
}

/// An open box, on its side or upright.
fn carton(k: &Kit) {
    let (side, height) = (k.range(0.26, 0.38), k.range(0.16, 0.26));
    let k = if k.chance(0.5) { k.at([0.0, side / 2.0, 0.0]).tilt(88.0) } else { k.clone() };
    k.block(CARDBOARD, HERE, [side, 0.02, side]);
    for wall in k.ring(4, 0.0, side / 2.0) {
        wall.block(CARDBOARD, HERE, [side, height, 0.01]);
        wall.turn(180.0).picture(
            k.pick(&[Picture::Label, Picture::Warning]),
            0xffffff,
            [0.04, 0.1, 0.005],
            [0.14, 0.11],
        );
        wall.at([0.0, height, 0.0]).tilt(k.range(-110.0, -30.0)).block(CARDBOARD, HERE, [side, side * 0.4, 0.008]);
    }
}

/// A hose that has slid off its reel.
fn hose(k: &Kit) {
    let seed = k.below(250);
    k.tendril(k.pick(&[BLACK, ORANGE, OLIVE]), 60, &|along| {
        let round = Vec2::from_angle(along * 22.0) * (0.3 + 0.1 * wander(along * 9.0, seed, 0));
        vec4(round.x + along * along * 1.1, 0.06 + 0.03 * math::sin(along * 31.0), round.y, 0.024)
    });
}

/// A length of duct that came down with the roof.
fn duct(k: &Kit) {
    let bend = k.spread(0.4);
    k.tendril(CHROME, 45, &|along| {
        let ribs = 0.012 * math::cos(along * 22.0 * TAU);
        vec4(along * 1.2, 0.15, bend * math::smoothstep(0.0, 1.0, along), 0.13 + ribs)
    });
    let flange = [[0.13, -0.1], [0.15, 0.0], [0.15, 0.22], [0.19, 0.22], [0.19, 0.24], [0.14, 0.24], [0.12, 0.02]];
    k.at([0.0, 0.17, 0.0]).roll(90.0).lathe(GREY, &flange);
    k.at([1.2, 0.17, bend]).roll(-90.0).lathe(GREY, &flange);
}

/// A cylinder of gas on its side.
fn bottle(k: &Kit) {
    let k = k.at([0.0, 0.11, -0.5]).tilt(90.0);
    k.lathe(k.pick(&[OLIVE, NAVY, RUSTY]), &[[0.0, 0.0], [0.11, 0.02], [0.11, 0.9], [0.08, 0.98], [0.03, 1.02]]);
    k.drum(BRASS, [0.0, 1.0, 0.0], 0.03, 0.1);
    k.hoop(CREAM, 0.7, 0.1, 0.14);
    k.hoop(IRON, 0.0, 0.105, 0.08);
    k.tube(CHROME, &[[-0.07, 0.98, 0.0], [-0.08, 1.16, 0.0], [0.08, 1.16, 0.0], [0.07, 0.98, 0.0]], 0.01);
}

/// A hard hat, on its crown or on its brim.
fn helmet(k: &Kit) {
    let (k, look) = (k.at([0.0, 0.04, 0.0]).tilt(k.spread(25.0)).stretch([1.0, 1.0, 1.2]), k.pick(&[YELLOW, CREAM]));
    k.lathe(look, &[[0.15, 0.0], [0.115, 0.02], [0.11, 0.08], [0.08, 0.135], [0.04, 0.155], [0.0, 0.16]]);
    k.block(BLACK, [0.0, 0.05, 0.11], [0.06, 0.05, 0.04]);
}

/// A can of fuel on its side, and what ran out of it.
fn jerrycan(k: &Kit) {
    let look = k.pick(&[enamel(0x602820), OLIVE]);
    k.block(look, HERE, [0.34, 0.15, 0.46]);
    k.flat([0.0, 0.15, 0.0]).hatch(Hatch::Bolted, look, HERE, [0.29, 0.4, 0.012]);
    k.tube(look, &[[0.13, 0.08, 0.22], [0.12, 0.08, 0.29], [-0.03, 0.08, 0.29], [-0.04, 0.08, 0.22]], 0.014);
    k.at([-0.1, 0.075, 0.22]).tilt(90.0).drum(BLACK, HERE, 0.035, 0.06);
    k.spill(Stain::Pool, OIL, [0.0, 0.0, 0.6], 0.9);
}

/// A drawer of files, tipped out.
fn files(k: &Kit) {
    for nth in 0..4_u8 {
        let file = k.at([f32::from(nth) * 0.13, 0.02, 0.0]).turn(k.spread(30.0)).roll(-14.0);
        file.block(k.pick(&[SLATE, enamel(0x483828), BLACK]), HERE, [0.27, 0.05, 0.32]);
        file.block(CREAM, [0.01, 0.006, 0.0], [0.26, 0.038, 0.33]);
    }
    for _ in 0..k.detail(3, 9) {
        let sheet = k.scattered(0.6, 0.6).flat([0.0, k.range(0.022, 0.04), 0.0]).tilt(k.spread(7.0));
        sheet.picture(Picture::Memo, 0xffffff, HERE, [0.21, 0.29]);
    }
}

pub fn heap(k: &Kit) {
    // A stain costs every pixel that it covers.
    k.spill(Stain::Drift, 0x30080808, HERE, k.range(0.7, 1.3) * f32::from(k.detail(1, 3)));
    k.litter(k.detail(3, 7), 0.45, 0.45);
    for _ in 0..k.detail(0, 9) {
        shard(&k.scattered(0.7, 0.7).scattered(0.5, 0.5));
    }
    match k.below(5) {
        0 => k.lead(BLACK, [0.0, 0.0, 2.5]),
        1 => k.flat([0.0, 0.07, 0.0]).tilt(9.0).hatch(Hatch::Vented, GREY, HERE, [0.6, 0.7, 0.03]),
        2 => k.tube(STEEL, &[[-0.7, 0.05, 0.0], [0.5, 0.05, 0.0], [0.8, 0.05, 0.3]], 0.05),
        3 => files(k),
        _ => k.at([0.0, 0.03, 0.0]).roll(5.0).block(SLOTS, HERE, [0.9, 0.03, 0.5]),
    }
    // These are rare, and shapeless without their fine detail.
    if k.chance(0.08) && k.detail(0, 1) > 0 {
        return k.pick(&[hose, hose, duct, helmet])(k);
    }
    for place in k.ring(k.below(k.detail(2, 3)), 0.0, 0.7) {
        k.pick(&[files, files, carton, bottle, jerrycan])(&place.turn(k.spread(180.0)));
    }
}
