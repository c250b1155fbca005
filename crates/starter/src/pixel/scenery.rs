//! Large things that stand behind the action, for `Scene::scenery`. Each sprite has several, one to a frame.

use super::plants::{fir, foliage};
use super::shape::{block, line, oval, polygon, spike, taper};
use super::sheet::{Sheet, tone};
use super::{Scheme, part_rng};
use nihilo_base::{Rng, vec2};
use nihilo_paint::{Ramp, Sprite};

/// Every kind. A game that reads this links them all.
pub const ALL: &[super::tiles::Entry] = &[("woodland", woodland), ("highland", highland), ("badland", badland)];

type Draw = fn(&mut Sheet, &Scheme, &mut Rng);

fn assorted(scheme: &Scheme, seed: u32, things: &[Draw]) -> Sprite {
    Sprite::frames(things.len() as u32, |number| {
        let mut sheet = Sheet::standing(56, 80);
        things[number as usize](&mut sheet, scheme, &mut part_rng(seed, number));
        // A softer line than a figure's, and a little haze, keep it in the background.
        sheet.outline(scheme.ink.mix(scheme.leaf.shade(0), 0.8));
        sheet.each(&|_, old| if old.a > 0.0 { old.mix(scheme.sky.shade(1), 0.14) } else { old });
        sheet.sprite()
    })
}

/// Trees, bushes, a boulder and a fence.
pub fn woodland(scheme: &Scheme, seed: u32) -> Sprite {
    assorted(scheme, seed, &[oak, bush, fence, pine, bush, oak, boulder])
}

/// Firs and boulders.
pub fn highland(scheme: &Scheme, seed: u32) -> Sprite {
    assorted(scheme, seed, &[pine, boulder, pine, fence, pine])
}

/// Cacti and boulders.
pub fn badland(scheme: &Scheme, seed: u32) -> Sprite {
    assorted(scheme, seed, &[cactus, |sheet, scheme, rng| rocks(sheet, scheme.sand, rng), cactus, fence])
}

fn oak(sheet: &mut Sheet, scheme: &Scheme, rng: &mut Rng) {
    let crown = vec2(rng.spread(2.0), -rng.range(42.0, 54.0));
    let fork = vec2(crown.x, crown.y * 0.5);
    let limbs = taper(fork, crown + vec2(-11.0, 6.0), 4.0, 2.0).and(taper(fork, crown + vec2(10.0, 4.0), 4.0, 2.0));
    let trunk = taper(vec2(0.0, 0.0), fork, 8.0, 5.5).and(spike(0.0, 0.0, 15.0, 9.0)).and(limbs);
    sheet.paint(&trunk, &|point, _| {
        let is_furrow = nihilo_base::noise::smooth(point / vec2(1.2, 6.0), 2) > 0.66;
        let side = if trunk.holds(point + vec2(3.0, 0.0)) && point.y > crown.y + 22.0 { 1.9 } else { 1.0 };
        tone(scheme.wood, side - if is_furrow { 0.6 } else { 0.0 })
    });
    for (x, y, radius, shade) in [
        (0.0, 2.0, 17.0, 0.3),
        (12.0, 6.0, 11.0, 0.6),
        (-13.0, 5.0, 11.0, 0.9),
        (6.0, -7.0, 13.0, 0.9),
        (-5.0, -10.0, 12.0, 1.1),
    ] {
        let shades = [0.0, 0.7, 1.4, 2.2].map(|step| tone(scheme.leaf, shade + step));
        foliage(sheet, crown + vec2(x, y), vec2(radius, radius * 0.8), &shades, rng);
    }
}

fn pine(sheet: &mut Sheet, scheme: &Scheme, rng: &mut Rng) {
    sheet.toned(block(-2.0, -12.0, 5.0, 12.0), scheme.wood, 1.2);
    fir(sheet, vec2(0.5, -9.0), rng.range(44.0, 66.0), [0.5, 1.2, 2.1].map(|shade| tone(scheme.leaf, shade)));
}

fn bush(sheet: &mut Sheet, scheme: &Scheme, rng: &mut Rng) {
    let shades = [0.8, 1.4, 2.1, 2.8].map(|shade| tone(scheme.leaf, shade));
    for (x, radius) in [(8.0, 7.0), (0.0, 10.0), (-9.0, 6.5)] {
        foliage(sheet, vec2(x + rng.spread(2.0), -radius * 0.45), vec2(radius, radius * 0.9), &shades, rng);
    }
}

fn fence(sheet: &mut Sheet, scheme: &Scheme, rng: &mut Rng) {
    for y in [-9.0, -4.0] {
        sheet.toned(line(vec2(-15.0, y), vec2(15.0, y + rng.spread(1.2)), 2.0), scheme.wood, 1.8);
    }
    for x in [-13.0, -2.0, 10.0] {
        let height = rng.range(11.5, 14.5);
        sheet.toned(block(x, -height, 3.0, height + 1.0), scheme.wood, 2.3);
    }
}

fn boulder(sheet: &mut Sheet, scheme: &Scheme, rng: &mut Rng) {
    rocks(sheet, scheme.stone, rng);
}

fn rocks(sheet: &mut Sheet, ramp: Ramp, rng: &mut Rng) {
    for (x, size) in [(-2.0, rng.range(10.0, 13.0)), (9.0, rng.range(5.0, 7.0))] {
        let corner = |across: f32, up: f32| (x + across * size, -up * size);
        let outline = [corner(-1.0, 0.0), corner(-0.8, 0.7), corner(-0.2, 1.1), corner(0.6, 0.9), corner(1.0, 0.0)];
        sheet.flat(polygon(&outline), tone(ramp, 1.6));
        sheet.flat(polygon(&[outline[0], outline[1], outline[2], corner(0.3, 0.6), corner(0.1, 0.0)]), tone(ramp, 2.4));
        sheet.flat(polygon(&[outline[1], outline[2], outline[3], corner(0.1, 0.6)]), tone(ramp, 3.2));
    }
}

fn cactus(sheet: &mut Sheet, scheme: &Scheme, rng: &mut Rng) {
    let height = rng.range(24.0, 38.0);
    let mut body = line(vec2(0.0, 0.0), vec2(0.0, -height), 8.0);
    for side in [-9.0, 9.0] {
        let elbow = vec2(side, -height * rng.range(0.35, 0.6));
        body = body.and(line(elbow.with_x(0.0), elbow, 4.6)).and(line(elbow, elbow - vec2(0.0, 9.0), 5.0));
    }
    sheet.paint(&body, &|point, _| {
        let side = if body.holds(point + vec2(2.0, 1.0)) { 2.4 } else { 1.2 };
        tone(scheme.leaf, side - if point.x.floor() % 3.0 == 0.0 { 0.6 } else { 0.0 })
    });
    sheet.toned(oval(1.0, -height - 4.0, 2.4, 1.8), scheme.red, 3.0);
}
