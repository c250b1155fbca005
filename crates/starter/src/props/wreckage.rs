//! What is kicked about the floor of a place that has been left.

use super::decay::{lobes, wander};
use nihilo_base::glam::vec4;
use nihilo_base::math::{self, TAU};
use nihilo_base::{Vec2, noise, vec2};
use nihilo_build::looks::*;
use nihilo_build::*;

const CARDBOARD: Look = cloth(0x907050);
const BIN_BAG: Look = Look::of(materials::LEATHER).tint(0x485058).wet(70);

/// A broken piece of a tile or a casing.
fn shard(k: &Kit) {
    let size = 0.03 + 0.14 * k.range(0.0, 1.0) * k.range(0.0, 1.0);
    let k = k.at([0.0, size * 0.15, 0.0]).tilt(k.spread(18.0)).stretch([1.0, 1.0, k.range(0.4, 1.0)]);
    k.prism(k.pick(&[GREY, SLATE, IRON]), 3 + k.below(3), &[[size, 0.0], [size * 0.9, 0.02], [0.0, 0.02]]);
}

/// Cloth, dropped in a heap.
fn rag(k: &Kit, look: Look) {
    let seed = k.below(250);
    k.flat(HERE).skin(look, [k.detail(3, 12).into(), k.detail(8, 32).into()], &|place| {
        let way = Vec2::from_angle(place.y * TAU);
        let at = way * (place.x + 0.01) * (0.25 + 0.3 * noise::smooth(way * 1.3 + 5.0, seed.into()));
        let fold = lobes(at * vec2(4.0, 9.0) + 9.0, seed);
        vec4(at.x * 1.3, at.y, 0.02 + 0.11 * fold * (1.0 - place.x * place.x), fold * 1.4 - 1.0)
    });
}

/// A full sack on its side, tied at the neck.
fn sack(k: &Kit) {
    let (seed, girth) = (k.below(250), k.range(0.17, 0.26));
    k.flat(HERE).skin(BIN_BAG, [k.detail(5, 14).into(), k.detail(10, 36).into()], &|place| {
        let (way, down) = (Vec2::from_angle(place.y * TAU), Vec2::from_angle((place.x + 0.01) * 2.0));
        let fold = lobes(way * down.y * vec2(1.5, 4.0) + down.x + 9.0, seed);
        let radius = girth * (0.75 + 0.4 * fold);
        vec4(way.x * down.y * radius * 1.4, way.y * down.y * radius, (down.x + 0.4) * radius, fold * 1.4 - 1.0)
    });
    k.tendril(BIN_BAG, 4, &|along| vec4(girth * (1.2 + 0.7 * along), 0.12, 0.0, 0.02 + 0.1 * (along - 0.4).abs()));
}

/// An open box, on its side or upright.
fn carton(k: &Kit) {
    let (side, height) = (k.range(0.3, 0.45), k.range(0.2, 0.32));
    let k = if k.chance(0.5) { k.at([0.0, side / 2.0, 0.0]).tilt(88.0) } else { k.clone() };
    k.block(CARDBOARD, HERE, [side, 0.02, side]);
    for wall in k.ring(4, 0.0, side / 2.0) {
        wall.block(CARDBOARD, HERE, [side, height, 0.01]);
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
    let seed = k.below(250);
    k.tendril(GREY, 45, &|along| {
        let ribs = 0.012 * math::cos(along * 22.0 * TAU);
        vec4(along * 1.2, 0.13, 0.6 * along * along * wander(along, seed, 0), 0.13 + ribs)
    });
    let flange = [[0.13, -0.1], [0.15, 0.0], [0.15, 0.14], [0.19, 0.14], [0.19, 0.16], [0.14, 0.16], [0.12, 0.02]];
    k.at([0.0, 0.17, 0.0]).roll(90.0).lathe(GREY, &flange);
}

/// A cylinder of gas on its side.
fn bottle(k: &Kit) {
    let k = k.at([0.0, 0.11, -0.5]).tilt(90.0);
    k.lathe(k.pick(&[OLIVE, NAVY, RUSTY]), &[[0.0, 0.0], [0.11, 0.02], [0.11, 0.9], [0.08, 0.98], [0.03, 1.02]]);
    k.drum(BRASS, [0.0, 1.0, 0.0], 0.03, 0.1);
}

pub fn heap(k: &Kit) {
    // A stain costs every pixel that it covers.
    k.spill(Stain::Drift, 0x30080808, HERE, k.range(0.7, 1.3) * f32::from(k.detail(1, 3)));
    k.litter(k.detail(3, 7), 0.45, 0.45);
    for _ in 0..k.detail(0, 14) {
        shard(&k.scattered(0.7, 0.7).scattered(0.5, 0.5));
    }
    match k.below(5) {
        0 => k.lead(BLACK, [0.0, 0.0, 2.5]),
        1 => k.flat([0.0, 0.07, 0.0]).tilt(9.0).hatch(Hatch::Vented, GREY, HERE, [0.6, 0.7, 0.03]),
        2 => k.pipe(RUSTY, &[[-0.7, 0.05, 0.0], [0.5, 0.05, 0.0], [0.8, 0.05, 0.3]], 0.05),
        3 => rag(k, k.pick(&[cloth(0x485058), cloth(0x989080)])),
        _ => k.at([0.0, 0.03, 0.0]).roll(5.0).block(SLOTS, HERE, [0.9, 0.03, 0.5]),
    }
    // The last two are shapeless without their fine detail.
    let junk = [sack, carton, bottle, carton, sack, hose, duct];
    for _ in 0..k.below(k.detail(2, 3)) {
        k.pick(&junk[..k.detail(5, 7).into()])(&k.scattered(0.6, 0.6));
    }
}
