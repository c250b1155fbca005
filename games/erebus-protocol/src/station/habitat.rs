//! Where the crew arrived, ate, slept and were treated.

use super::fitter::*;
use super::materials::*;
use super::zone::*;
use nihilo::vec3;
use nihilo::world::Stops;
use nihilo::world::outline::{chamfered, rectangle, regular};

pub fn furnish(f: &mut Fitter) {
    lift_dock(f);
    mess(f);
    quarters(f);
    medical(f);
}

/// A freight hall under the lift's headframe, with a container left hanging from its crane.
fn lift_dock(f: &mut Fitter) {
    let outline = chamfered(20.0, 20.0, 4.0);
    f.room("lift-dock", [0.0; 3], Shell { outline, height: 9.0, vault: 1.8, finish: Zone::Habitat.finish() });
    f.ribs(DARK_STEEL, 4.0, 0.4);
    for z in [-3.0, 3.0] {
        f.add("headframe", HAZARD, block([-9.2, 0.0, z], [1.0, 9.0, 0.8]));
        f.add("headframe", DARK_STEEL, beam([-9.2, 4.0, z], [-9.2, 8.0, -z], 0.3 + z / 100.0));
        f.add("sheave", RUST, pipe([-8.2, 6.6, z / 2.0 - 0.15], [-8.2, 6.6, z / 2.0 + 0.15], 1.1));
        f.add("cable", DARK_STEEL, beam([-7.2, 6.6, z / 2.0], [-7.2, 9.0, z / 2.0], 0.08));
        f.add("crane", HAZARD, beam([-9.0, 7.4, z], [9.5, 7.4, z], 0.45));
        f.add("marking", HAZARD, block([-4.0, 0.0, z * 0.7], [9.0, 0.02, 0.3]));
        f.lamp(BLUE, 9.0, block([-8.6, 1.2, z], [0.2, 2.2, 0.2]));
    }
    f.add("headframe", HAZARD, block([-9.2, 3.6, 0.0], [0.9, 0.5, 5.2]));
    f.add("axle", DARK_STEEL, pipe([-8.2, 6.6, -3.0], [-8.2, 6.6, 3.0], 0.2));
    f.add("crane", DARK_STEEL, block([1.5, 6.7, 0.0], [1.2, 0.5, 6.6]));
    f.add("cable", DARK_STEEL, beam([1.5, 5.3, -1.5], [1.5, 6.7, -1.5], 0.1));
    f.add("container", CARGO, placed(block([0.0; 3], [3.6, 1.8, 1.8]), vec3(1.5, 3.6, -1.5), vec3(0.5, 0.0, 1.0)));
    // The loading stage, with the dockmaster's desk.
    f.add("stage", FLOOR_PLATE, block([0.0, 0.0, -8.0], [14.0, 1.1, 4.0]));
    f.plan.stairs(vec3(-3.5, 0.0, -3.8), vec3(-3.5, 1.1, -6.0), 2.6, DARK_STEEL);
    f.plan.rail(&[vec3(-2.1, 1.1, -6.1), vec3(6.9, 1.1, -6.1), vec3(6.9, 1.1, -8.9)], HAZARD);
    f.console("dockmaster", [1.0, 1.1, -9.2], SOUTH);
    f.console("lift-control", [-9.6, 0.0, 5.1], EAST);
    f.cargo([3.5, 0.0, 4.5], 0.3, true);
    f.cargo([-4.5, 0.0, 7.5], -0.4, false);
    f.cargo([5.0, 0.0, -4.8], 0.0, true);
    for (x, z, height) in [(8.0, 7.2, 3.4), (7.0, 8.4, 2.2), (8.8, 5.8, 1.5)] {
        f.add("ice", ICE, drum([x, 0.0, z], 0.8, height, 0.15));
        f.add("ice", ICE, drum([x - 0.4, 8.4, z - 0.4], 0.5, -height - 1.0, 0.0));
    }
    f.pendant(WHITE, 13.0, [-4.0, 5.5, 0.0]);
    f.pendant(WHITE, 11.0, [4.5, 5.0, 2.0]);
    f.floodlight(WARM, 7.0, [5.0, 1.1, -8.6]);
    f.places(Places {
        stand: [-5.0, 0.0, 0.0],
        views: [[[8.0, 1.65, 1.5], [-9.0, 3.6, -0.5]], [[-6.5, 1.65, 4.0], [4.0, 3.0, -4.0]]],
        entries: [[7.5, 0.0, 0.0], [0.0, 0.0, 7.5], [-1.5, 1.1, -8.0]],
        caches: [[3.6, 1.1, -8.4], [5.0, 0.0, 6.6], [-7.5, 0.0, -4.8]],
    });
}

/// A vaulted canteen with long tables under warm lamps, one thrown over, and a galley behind its counter.
fn mess(f: &mut Fitter) {
    let finish = lined(FLOOR_PLATE, WALL_PANEL, CEILING_PANEL);
    f.room("mess", [40.0, 0.0, 0.0], Shell { outline: rectangle(24.0, 14.0), height: 5.6, vault: 2.0, finish });
    f.annex([0.0, 0.0, 9.5], rectangle(14.0, 5.0), 3.1, lined(TILE, TILE, DARK_STEEL));
    f.opening([0.0, 0.0, 7.0], 7.2);
    // Two bays look out on the ice.
    for x in [-6.0, 6.0] {
        f.annex([x, 0.9, -7.8], rectangle(5.0, 1.6), 2.3, lined(ICE, ICE, ICE));
        f.opening([x, 0.0, -7.0], 2.8);
        f.add("pane", GLASS, block([x, 0.9, -7.15], [5.0, 2.3, 0.06]).stopping(Stops::GLASS));
        f.add("mullion", DARK_STEEL, block([x, 0.9, -7.1], [0.15, 2.3, 0.2]));
        f.add("ice", ICE, drum([x - 1.2, 0.9, -8.2], 0.7, 2.0, 0.2));
        f.lamp(BLUE, 9.0, block([x + 0.8, 1.0, -7.7], [1.4, 0.15, 0.15]));
    }
    f.ribs(DARK_STEEL, 3.0, 0.3);
    for x in [-7.5, -2.8, 2.8, 7.5] {
        f.add("tie", DARK_STEEL, beam([x, 4.4, -6.5], [x, 4.4, 6.5], 0.22));
        f.pendant(if x > 5.0 { WHITE } else { WARM }, 6.5, [x + 0.3, 2.9, -2.0]);
        if x > 5.0 {
            f.add(
                "table",
                WALL_PANEL,
                placed(block([0.0; 3], [4.4, 1.2, 0.12]), vec3(x, 0.0, -2.0), vec3(1.0, 0.0, 0.4)),
            );
            f.add(
                "table-leg",
                DARK_STEEL,
                placed(block([0.0, 0.0, 0.4], [3.0, 0.75, 0.7]), vec3(x, 0.0, -2.0), vec3(1.0, 0.0, 0.4)),
            );
            continue;
        }
        f.add("table", WALL_PANEL, block([x, 0.72, -2.0], [1.1, 0.1, 4.6]));
        f.add("table-leg", DARK_STEEL, block([x, 0.0, -2.0], [0.3, 0.72, 3.8]));
        for side in [-0.95, 0.95] {
            f.add("bench", FABRIC, block([x + side, 0.0, -2.0], [0.36, 0.48, 4.2]));
        }
    }
    f.add("counter", RIMED_STEEL, block([0.0, 0.0, 7.0], [8.4, 1.05, 0.9]));
    f.add("hood", DARK_STEEL, block([0.0, 2.45, 7.0], [8.4, 0.65, 1.1]));
    f.screen(WARM.scale(0.5), block([0.0, 2.55, 6.42], [4.0, 0.45, 0.06]));
    f.lamp(WHITE, 8.0, block([0.0, 3.0, 9.5], [3.0, 0.1, 0.2]));
    for x in [-4.4, -2.2, 0.0] {
        f.add("stove", DARK_STEEL, block([x, 0.0, 11.5], [2.0, 1.0, 1.0]));
        f.add("pot", RIMED_STEEL, drum([x, 1.0, 11.5], 0.3, 0.45, 1.0));
        f.add("urn", CARGO, drum([x / 2.0 - 1.0, 1.05, 7.0], 0.2, 0.55, 0.9));
    }
    f.add("locker", RIMED_STEEL, block([3.0, 0.0, 11.5], [2.4, 2.3, 1.0]));
    for z in [-4.6, -3.2] {
        f.add("dispenser", CARGO, block([-11.4, 0.0, z], [1.0, 2.1, 1.2]));
        f.screen(BLUE, block([-10.88, 0.9, z], [0.05, 1.0, 0.8]));
    }
    f.console("noticeboard", [11.2, 0.0, -3.5], WEST);
    f.console("breakers", [6.5, 0.0, 10.6], WEST);
    f.places(Places {
        stand: [-8.0, 0.0, 3.0],
        views: [[[-10.5, 1.65, 4.5], [3.0, 1.6, -3.0]], [[10.0, 1.65, -5.2], [-2.0, 1.6, 5.0]]],
        entries: [[9.5, 0.0, 3.0], [0.0, 0.0, 9.2], [0.0, 0.0, -5.2]],
        caches: [[-6.0, 0.0, 10.8], [9.3, 0.0, -1.8], [-10.0, 0.0, -5.6]],
    });
}

/// A long gabled street of eight cabins, with lockers down its middle. Only Wren's lamp is still on.
fn quarters(f: &mut Fitter) {
    let finish = Zone::Habitat.finish();
    f.room("quarters", [74.0, 0.0, -28.0], Shell { outline: rectangle(8.0, 28.0), height: 6.4, vault: 2.8, finish });
    for (side, z) in [-1.0, 1.0].into_iter().flat_map(|side| [-10.5, -3.5, 3.5, 10.5].map(|z| (side, z))) {
        let cabin = lined(FABRIC, WALL_PANEL, CEILING_PANEL);
        f.annex([side * 6.5, 0.0, z], rectangle(4.2, 5.0), 2.8, cabin);
        f.annex([side * 4.2, 0.0, z], rectangle(0.6, 2.2), 2.5, lined(DARK_STEEL, DARK_STEEL, DARK_STEEL));
        f.plan.lane(&[vec3(side * 2.6, 0.0, z), vec3(side * 6.0, 0.0, z)]);
        f.opening([side * 4.0, 0.0, z], 1.4);
        for y in [0.3, 1.45] {
            f.add("bunk", FABRIC, block([side * 8.1, y, z - 0.6], [1.0, 0.25, 2.2]));
        }
        for end in [-1.75, 0.55] {
            f.add("bunk-end", DARK_STEEL, block([side * 8.05, 0.0, z + end], [1.1, 2.1, 0.1]));
        }
        f.add("locker", CARGO, block([side * 8.2, 0.0, z + 1.9], [0.8, 1.9, 1.1]));
        f.glow(BLUE, block([side * 3.97, 2.65, z], [0.06, 0.16, 0.5]));
        let (color, reach) = if side > 0.0 && z < -10.0 { (WARM, 9.0) } else { (BLUE.scale(0.7), 4.5) };
        f.lamp(color, reach, block([side * 6.5, 2.7, z], [0.4, 0.1, 0.4]));
    }
    f.ribs(DARK_STEEL, 3.5, 0.3);
    f.add("duct", RIMED_STEEL, pipe([0.0, 5.6, -14.0], [0.0, 5.6, 14.0], 0.55));
    for z in [-7.0, 7.0] {
        for step in [-1.0, 0.0, 1.0] {
            f.add(
                "locker",
                if step == 0.0 { CARGO } else { WALL_PANEL },
                block([0.0, 0.0, z + step * 0.9], [1.1, 2.0, 0.85]),
            );
        }
        f.add("line", DARK_STEEL, beam([-4.0, 3.7, z * 0.6], [4.0, 3.7, z * 0.6], 0.04));
        for (x, drop) in [(-2.2, 1.1), (-0.9, 0.7), (1.7, 1.0)] {
            f.add("laundry", FABRIC, block([x * z.signum(), 3.7 - drop, z * 0.6], [0.9, drop, 0.03]));
        }
        f.pendant(WHITE, 8.0, [1.2, 3.9, z * 1.45]);
    }
    f.add("heater", DARK_STEEL, drum([0.0; 3], 0.6, 0.6, 0.8));
    f.add("heater", DARK_STEEL, drum([0.0, 1.3, 0.0], 0.55, 0.6, 0.25));
    f.add("flue", DARK_STEEL, pipe([0.0, 1.9, 0.0], [0.0, 5.2, 0.0], 0.13));
    f.lamp(AMBER, 7.0, drum([0.0, 0.6, 0.0], 0.35, 0.7, 1.0));
    for x in [-2.2, 2.2] {
        f.plan.lane(&[vec3(x, 0.0, -12.0), vec3(x, 0.0, 12.0)]);
    }
    f.console("wren", [6.2, 0.0, -12.6], SOUTH);
    f.console("crew-terminal", [-6.2, 0.0, 5.6], NORTH);
    f.places(Places {
        stand: [0.0, 0.0, 11.5],
        views: [[[2.0, 1.65, 6.0], [-0.8, 2.2, -4.0]], [[3.6, 1.65, -10.0], [8.0, 1.2, -11.6]]],
        entries: [[-6.0, 0.0, -3.5], [6.0, 0.0, 3.5], [0.0, 0.0, -11.5]],
        caches: [[6.5, 0.0, 12.2], [-6.5, 0.0, -12.2], [6.5, 0.0, -5.2]],
    });
}

/// A tiled theatre round one operating table, with beds along the walls and an isolation ward behind glass.
fn medical(f: &mut Fitter) {
    let finish = lined(TILE, TILE, CEILING_PANEL);
    f.room("medical", [36.0, -1.0, -49.0], Shell { outline: regular(9.0, 8), height: 4.2, vault: 0.5, finish });
    f.annex([0.0, 4.2, 0.0], regular(3.6, 8), 1.8, lined(TILE, DARK_STEEL, DARK_STEEL));
    f.annex([-12.0, 0.0, 0.0], rectangle(6.0, 7.2), 3.2, lined(TILE, RIMED_STEEL, ICE));
    f.opening([-9.0, 0.0, 0.0], 3.8);
    f.ribs(RIMED_STEEL, 3.7, 0.3);
    f.add("pane", GLASS, block([-9.2, 0.8, -1.2], [0.06, 2.4, 4.8]).stopping(Stops::GLASS));
    f.add("sill", HAZARD, block([-9.2, 0.0, -1.2], [0.25, 0.8, 4.8]));
    f.add("mullion", DARK_STEEL, block([-9.2, 0.0, 1.25], [0.3, 3.2, 0.15]));
    f.plan.lane(&[vec3(-7.0, 0.0, 2.45), vec3(-11.5, 0.0, 2.45)]);
    f.lamp(RED, 8.0, block([-12.0, 3.05, -1.0], [0.4, 0.15, 0.4]));
    for z in [-2.6, -1.0, 0.6] {
        f.add("pod", RIMED_STEEL, drum([-14.2, 0.0, z], 0.62, 2.5, 0.85));
        f.screen(BLUE, block([-13.62, 1.3, z], [0.08, 0.7, 0.35]));
    }
    f.add("dais", DARK_STEEL, drum([0.0; 3], 2.8, 0.15, 0.97));
    f.add("table-leg", RIMED_STEEL, drum([0.0, 0.15, 0.0], 0.4, 0.7, 0.7));
    f.add("operating-table", FABRIC, block([0.0, 0.85, 0.0], [2.2, 0.18, 0.85]));
    f.add("boom", RIMED_STEEL, pipe([0.0, 3.6, 0.0], [0.0, 6.0, 0.0], 0.2));
    for way in around(3, 0.25) {
        let head = way * 1.2;
        f.add("boom", RIMED_STEEL, beam([0.0, 3.9, 0.0], head.with_y(3.1).into(), 0.12));
        f.add("shade", WALL_PANEL, drum(head.with_y(2.85).into(), 0.6, 0.3, 0.4));
        f.lamp(WHITE.scale(0.75), 8.0, drum(head.with_y(2.75).into(), 0.42, 0.1, 1.1));
    }
    for way in around(4, 0.5) {
        let mut fit = |name, material, solid| f.add(name, material, placed(solid, way * 9.0, -way));
        for x in [-0.6, 0.6] {
            fit("bed", WALL_PANEL, block([x, 0.0, 1.4], [0.9, 0.55, 2.0]));
            fit("mattress", FABRIC, block([x, 0.55, 1.4], [1.0, 0.18, 2.1]));
            fit("screen", SCREEN, block([x, 1.4, 0.05], [0.7, 0.5, 0.2]).glowing(GREEN.scale(0.5)));
        }
        fit("curtain", FABRIC, block([0.0, 0.0, 1.3], [0.06, 2.4, 2.6]));
        f.lamp(BLUE, 5.5, placed(block([0.0, 2.8, 0.2], [0.8, 0.1, 0.2]), way * 9.0, -way));
    }
    f.add("trolley", RIMED_STEEL, placed(block([0.0; 3], [1.0, 1.0, 0.6]), vec3(1.4, 0.15, 1.5), vec3(1.0, 0.0, 2.0)));
    f.console("records", [-8.2, 0.0, -2.0], EAST);
    f.console("bulkhead-release", [2.9, 0.0, -8.1], SOUTH);
    f.mark("isolation", [-12.0, 0.0, -1.0], [-14.0, 0.0, -1.0]);
    f.places(Places {
        stand: [5.5, 0.0, 0.0],
        views: [[[7.0, 1.65, 1.5], [-6.0, 1.7, -0.8]], [[-1.5, 1.65, 6.5], [1.5, 1.8, -6.0]]],
        entries: [[-11.6, 0.0, 1.5], [0.0, 0.0, 6.5], [0.0, 0.0, -6.0]],
        caches: [[-10.5, 0.0, -2.8], [-2.8, 0.0, 7.6], [7.8, 0.0, -2.7]],
    });
}
