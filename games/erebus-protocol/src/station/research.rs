//! Where the crew grew things, kept things, and listened to each other think.

use super::fitter::*;
use super::materials::*;
use super::zone::*;
use nihilo::world::outline::{chamfered, rectangle, regular};
use nihilo::world::{Solid, Stops};
use nihilo::{Rng, Vec3, vec2, vec3};

pub fn furnish(f: &mut Fitter) {
    hydroponics(f);
    archive(f);
    sync_lab(f);
    control(f);
}

/// A steep glasshouse. Its one tree has reached the roof, between beds under violet lamps and tanks of algae.
fn hydroponics(f: &mut Fitter) {
    let finish = lined(TILE, WALL_PANEL, RIMED_STEEL);
    f.room(
        "hydroponics",
        [36.0, -6.0, -94.0],
        Shell { outline: rectangle(20.0, 30.0), height: 10.0, vault: 6.0, finish },
    );
    f.ribs(DARK_STEEL, 3.75, 0.3);
    let mut rng = Rng::new(5);
    f.add("planter", DARK_STEEL, drum([0.0; 3], 2.4, 0.95, 1.05));
    f.add("moss", GROWTH, drum([0.0, 0.95, 0.0], 2.3, 0.5, 0.4));
    f.add("trunk", RUST, drum([0.0, 1.2, 0.0], 0.7, 5.4, 0.4));
    for way in around(7, 0.2) {
        let tip = (way * rng.range(2.0, 3.6)).with_y(rng.range(5.2, 7.4));
        let spread = rng.range(1.2, 1.9);
        f.add("branch", RUST, pipe([0.0, tip.y - 2.6, 0.0], tip.into(), 0.15));
        f.add("foliage", GROWTH, drum(tip.into(), spread, 1.2, 0.35));
        f.add("foliage", GROWTH, drum(tip.into(), spread, -0.5, 0.5));
        f.add("vine", GROWTH, drum((tip + way * 0.7).into(), 0.14, 2.7 - tip.y, 0.2));
    }
    for way in around(2, 0.4) {
        f.lamp(GREEN, 13.0, drum((way * 1.9).with_y(1.1).into(), 0.2, 0.35, 1.3));
    }
    for (x, z) in [(-4.2, -8.5), (4.2, -8.5), (-4.2, 8.5), (4.2, 8.5)] {
        f.add("planter", RIMED_STEEL, block([x, 0.0, z], [2.4, 0.95, 7.0]));
        f.add("soil", GROWTH, block([x, 0.95, z], [2.1, 0.1, 6.7]));
        for step in [-2.6, -1.3, 0.0, 1.3, 2.6] {
            let base = [x + rng.spread(0.6), 1.05, z + step];
            f.add("plant", GROWTH, drum(base, 0.14, rng.range(0.4, 1.2), rng.range(2.5, 4.0)));
        }
        for end in [-3.3, 3.3] {
            f.add("gantry", DARK_STEEL, block([x, 0.95, z + end], [0.12, 2.2, 0.12]));
        }
        f.add("gantry", DARK_STEEL, block([x, 3.15, z], [0.9, 0.12, 7.0]));
        f.lamp(VIOLET, 8.5, block([x, 3.0, z], [0.4, 0.15, 5.6]));
    }
    for (side, z) in [-1.0, 1.0].into_iter().flat_map(|side| [-7.5, -3.75, 0.0, 3.75].map(|z| (side, z))) {
        let x = side * 9.1;
        f.add("tank-foot", DARK_STEEL, drum([x, 0.0, z], 0.8, 0.6, 0.95));
        f.add("tank", GLASS, drum([x, 0.6, z], 0.7, 2.2, 1.0).stopping(Stops::GLASS));
        f.add("tank-cap", DARK_STEEL, drum([x, 2.8, z], 0.78, 1.2, 0.3));
        let algae = drum([x, 0.6, z], 0.42, rng.range(1.0, 2.0), 0.7);
        if z == 0.0 || z < -7.0 { f.lamp(GREEN.scale(0.7), 5.5, algae) } else { f.add("algae", GROWTH, algae) }
    }
    for x in [-6.9, 0.0, 6.9] {
        f.plan.lane(&[vec3(x, 0.0, -13.5), vec3(x, 0.0, 13.5)]);
    }
    f.console("irrigation", [9.2, 0.0, 9.5], WEST);
    f.console("seed-vault", [-6.0, 0.0, -14.2], SOUTH);
    f.places(Places {
        stand: [0.0, 0.0, 11.5],
        views: [[[0.8, 1.65, 13.5], [0.0, 3.6, 0.0]], [[-7.0, 1.65, -3.5], [4.0, 2.8, 4.0]]],
        entries: [[0.0, 0.0, -12.0], [6.5, 0.0, -2.0], [-6.5, 0.0, 2.0]],
        caches: [[8.5, 0.0, -13.5], [8.5, 0.0, 13.5], [-8.8, 0.0, -11.0]],
    });
}

/// Aisles of black racks that lead the eye to the AI's core, hanging point down over a sunken floor.
fn archive(f: &mut Fitter) {
    let finish = lined(DARK_STEEL, WALL_PANEL, DARK_STEEL);
    f.room(
        "archive",
        [-4.0, -7.0, -122.0],
        Shell { outline: chamfered(24.0, 24.0, 2.0), height: 5.0, vault: 0.0, finish },
    );
    f.annex([0.0, 5.0, 0.0], rectangle(9.0, 9.0), 7.0, lined(RACK, RACK, DARK_STEEL));
    f.annex([0.0, -0.3, 0.0], rectangle(9.0, 9.0), 0.3, lined(TILE, HAZARD, TILE));
    f.ribs(DARK_STEEL, 4.0, 0.35);
    let diamond = |y, radius, height, scale| {
        Solid::taper(Vec3::Y * y, &regular(radius, 4), height, scale).turned(Vec3::ZERO, 0.785)
    };
    f.add("core", RACK, diamond(4.2, 1.4, 7.8, 0.5));
    f.lamp(VIOLET, 15.0, diamond(4.2, 1.3, -2.3, 0.0));
    f.add("plinth", DARK_STEEL, diamond(-0.3, 1.2, 1.3, 0.5));
    for y in [5.2, 6.8, 8.4] {
        f.glow(VIOLET, diamond(y, 1.9 - y * 0.1, 0.12, 1.0));
    }
    for way in around(4, 0.5) {
        f.add("pillar", WALL_PANEL, block((way * 6.9).into(), [0.7, 5.0, 0.7]));
        f.add("cable", DARK_STEEL, pipe((way * 0.8).with_y(7.5).into(), (way * 6.6).with_y(4.4).into(), 0.14));
    }
    let mut rng = Rng::new(6);
    for (x, z) in [-1.0, 1.0].into_iter().flat_map(|side| [-8.0, -4.0, 0.0, 4.0, 8.0].map(|x: f32| (x, side * 7.6))) {
        // The outer rows are longer, and reach toward the main aisle.
        let (z, length) = if x.abs() > 6.0 { (z * 0.8, 6.6) } else { (z, 3.6) };
        f.add("rack", RACK, block([x, 0.0, z], [1.2, 3.2, length]));
        f.add("tray", RIMED_STEEL, block([x, 3.2, z], [0.5, 1.8, 0.5]));
        for y in [0.8, 1.5, 2.2, 2.8] {
            let color = if rng.chance(0.15) { RED } else { GREEN.scale(0.7) };
            f.glow(color, block([x, y, z + rng.spread(0.6)], [1.24, 0.04, rng.range(0.5, length - 1.4)]));
        }
        f.screen(GREEN.scale(0.5), block([x, 1.5, z], [0.6, 0.9, length + 0.04]));
    }
    for (x, z) in [(-6.0, -10.0), (6.0, 10.0), (10.0, -6.0), (-10.0, 6.0), (2.0, -10.0), (-2.0, 10.0)] {
        f.lamp(GREEN, 8.0, block([x, 4.88, z], [0.8, 0.12, 0.8]));
    }
    f.plan.lane(
        &[[-10.3, -10.3], [10.3, -10.3], [10.3, 10.3], [-10.3, 10.3], [-10.3, -10.3]]
            .map(|[x, z]| vec3(x, 0.0, z * 1.02)),
    );
    f.console("core", [2.1, -0.3, 0.0], EAST);
    f.console("index", [0.0, 0.0, -11.5], SOUTH);
    f.places(Places {
        stand: [8.5, 0.0, 0.0],
        views: [[[10.5, 1.65, 1.0], [0.0, 2.8, 0.0]], [[-5.8, 1.65, 2.2], [2.0, 2.8, -2.5]]],
        entries: [[-9.0, 0.0, 0.0], [2.0, 0.0, 8.0], [-2.0, 0.0, -8.0]],
        caches: [[10.4, 0.0, -8.0], [-10.4, 0.0, 8.0], [6.0, 0.0, 10.6]],
    });
}

/// A white dome. One chair stands under rings of light, watched by the empty tanks round the wall.
fn sync_lab(f: &mut Fitter) {
    let finish = lined(TILE, WALL_PANEL, WALL_PANEL);
    f.room("sync-lab", [-46.0, -8.0, -104.0], Shell { outline: regular(10.0, 16), height: 8.5, vault: 4.5, finish });
    f.ribs(DARK_STEEL, 9.0, 0.3);
    for (radius, y) in [(4.2, 0.0), (3.4, 0.18)] {
        f.add("dais", if y > 0.0 { RIMED_STEEL } else { DARK_STEEL }, drum([0.0, y, 0.0], radius, 0.18, 1.0));
    }
    f.add("chair", DARK_STEEL, drum([0.0, 0.36, 0.0], 0.5, 0.45, 0.7));
    f.add("chair", FABRIC, Solid::beam(vec3(0.9, 0.75, 0.0), vec3(-0.3, 0.92, 0.0), 0.75, 0.2));
    f.add("chair", FABRIC, Solid::beam(vec3(-0.25, 0.9, 0.0), vec3(-0.8, 1.95, 0.0), 0.7, 0.2));
    f.add("probe", DARK_STEEL, drum([0.0, 8.5, 0.0], 1.3, -5.0, 0.15));
    f.lamp(CYAN, 13.0, drum([0.0, 3.5, 0.0], 0.25, -0.7, 0.0));
    for (radius, y) in [(3.0, 3.3), (2.3, 4.5), (1.7, 5.6)] {
        for (from, to) in around(10, 0.0).zip(around(10, 1.0)) {
            let [from, to] = [from, to].map(|way| (way * radius).with_y(y));
            f.add("halo", DARK_STEEL, Solid::beam(from, to, 0.3, 0.22));
            f.glow(VIOLET, Solid::beam(from.lerp(to, 0.1), from.lerp(to, 0.9), 0.36, 0.08));
        }
    }
    for way in around(4, 0.5) {
        f.add("strut", RIMED_STEEL, beam((way * 3.0).with_y(3.3).into(), (way * 0.9).with_y(6.9).into(), 0.14));
        f.add("coil", DARK_STEEL, drum((way * 5.6).into(), 0.65, 2.2, 0.6));
        f.lamp(VIOLET, 7.0, drum((way * 5.6).with_y(2.2).into(), 0.25, 0.4, 0.6));
        f.add("conduit", DARK_STEEL, Solid::beam(way * 4.0, way * 9.9, 0.5, 0.12));
    }
    for way in around(16, 0.5).skip(6).take(8) {
        let at = |y| (way * 9.0).with_y(y).into();
        f.add("tank-foot", RIMED_STEEL, drum(at(0.0), 0.7, 0.4, 1.0));
        f.add("tank", GLASS, drum(at(0.4), 0.6, 2.2, 1.0).stopping(Stops::GLASS));
        f.add("tank-cap", RIMED_STEEL, drum(at(2.6), 0.7, 0.6, 0.5));
        f.add("harness", DARK_STEEL, drum(at(2.6), 0.22, -1.5, 0.2));
        f.lamp(GREEN.scale(0.6), 3.5, drum(at(0.4), 0.4, 0.1, 1.0));
    }
    f.console("calibration", [6.2, 0.0, 6.2], vec3(-1.0, 0.0, -1.0).normalize());
    f.console("recordings", [-3.6, 0.0, 8.3], NORTH);
    f.mark("chair", [1.8, 0.36, 0.0], [0.0; 3]);
    f.places(Places {
        stand: [7.0, 0.0, 0.0],
        views: [[[8.5, 1.65, 1.0], [0.0, 2.9, 0.0]], [[-6.5, 1.65, -2.0], [3.0, 2.4, 2.5]]],
        entries: [[-6.6, 0.0, 0.0], [0.0, 0.0, -6.6], [0.0, 0.0, 7.0]],
        caches: [[8.2, 0.0, -3.2], [-5.6, 0.0, 6.4], [3.4, 0.0, 8.3]],
    });
}

/// A fan of desks in two tiers, facing a wall of screens and a long window over the pump hall.
fn control(f: &mut Fitter) {
    let outline =
        [[-6.0, -8.0], [6.0, -8.0], [12.0, 2.0], [12.0, 8.0], [-12.0, 8.0], [-12.0, 2.0]].map(|[x, z]| vec2(x, z));
    let finish = lined(FLOOR_PLATE, WALL_PANEL, CEILING_PANEL);
    f.room("control", [-20.0, -9.2, -71.0], Shell { outline: outline.into(), height: 6.0, vault: 0.8, finish });
    f.opening([0.0, 0.0, 8.0], 9.0);
    f.ribs(DARK_STEEL, 3.0, 0.35);
    f.add("tier", DARK_STEEL, block([0.0, 0.0, -5.5], [20.0, 1.2, 5.0]));
    f.add("tier", FABRIC, block([0.0, 0.0, -1.0], [24.0, 0.6, 4.0]));
    for (y, z) in [(0.0, 1.0), (0.6, -3.0)] {
        f.plan.stairs(vec3(0.0, y, z + 1.3), vec3(0.0, y + 0.6, z), 3.0, RIMED_STEEL);
        for side in [-1.0, 1.0] {
            f.glow(VIOLET, block([side * 5.0, y + 0.4, z], [6.0, 0.06, 0.06]));
            for x in [2.9, 4.7, 6.5].into_iter().take(if y > 0.0 { 2 } else { 3 }) {
                f.desk([side * x, y + 0.6, z - 0.5], NORTH);
            }
        }
    }
    for x in [-5.6, 0.0, 5.6] {
        f.plan.window([vec3(x, 1.0, 8.0), vec3(x, 1.0, 10.0)], 5.0, 2.1, GLASS, DARK_STEEL);
        f.screen(
            if x == 0.0 { RED } else { GREEN }.scale(0.6),
            Solid::beam(vec3(x, 3.4, 7.9), vec3(x, 5.0, 7.2), 5.0, 0.15),
        );
        f.add("beam", DARK_STEEL, block([x / 2.0, 5.55, 0.0], [0.4, 0.45, 16.0]));
    }
    f.add("map-table", DARK_STEEL, drum([-5.0, 0.0, 4.6], 0.9, 0.95, 1.4));
    f.lamp(GREEN, 9.0, drum([-5.0, 0.95, 4.6], 1.0, 0.9, 0.05));
    f.cargo([5.5, 0.0, 3.6], 0.4, false);
    f.pendant(VIOLET, 9.0, [4.5, 4.2, -2.0]);
    f.pendant(WHITE, 8.0, [-1.4, 4.4, -4.0]);
    f.console("command", [0.0, 0.0, 7.2], NORTH);
    f.console("radio", [-3.9, 1.2, -7.4], SOUTH);
    f.console("bulkhead-release", [-9.6, 0.0, 7.3], NORTH);
    f.places(Places {
        stand: [0.0, 1.2, -5.5],
        views: [[[0.5, 2.85, -6.5], [-0.5, 2.0, 8.0]], [[9.5, 1.65, 6.5], [-3.0, 2.0, -1.0]]],
        entries: [[9.5, 0.0, 5.5], [-9.0, 0.0, 4.5], [0.0, 0.6, -0.6]],
        caches: [[4.5, 1.2, -6.8], [-8.2, 0.6, -1.4], [10.4, 0.0, 2.4]],
    });
}
