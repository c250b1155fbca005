//! The machines that keep the ice back, and the hole they were built to drill.

use super::fitter::*;
use super::materials::*;
use super::zone::*;
use nihilo::world::outline::{arc, rectangle, regular};
use nihilo::world::{Solid, Stops, Walkway};
use nihilo::{Rng, Vec3, vec2, vec3};

pub fn furnish(f: &mut Fitter) {
    pump_hall(f);
    coolant_ring(f);
    reactor_hall(f);
    borehole(f);
}

/// Steps between two rails.
fn flight(f: &mut Fitter, foot: Vec3, head: Vec3) {
    f.plan.stairs(foot, head, 3.0, DARK_STEEL);
    let side = (head - foot).cross(Vec3::Y).normalize() * 1.45;
    for side in [side, -side] {
        f.plan.rail(&[foot + side + Vec3::Y * 0.1, head + side + Vec3::Y * 0.1], HAZARD);
    }
}

/// Three great pumps in a row, entered high up by a walkway that crosses between them.
fn pump_hall(f: &mut Fitter) {
    let finish = Zone::Reactor.finish();
    f.room(
        "pump-hall",
        [-24.0, -15.0, -50.0],
        Shell { outline: rectangle(34.0, 22.0), height: 12.0, vault: 2.0, finish },
    );
    for x in [-1.6, 4.0, 9.6] {
        f.opening([x, 0.0, -11.0], 2.8);
    }
    f.ribs(DARK_STEEL, 4.25, 0.5);
    let deck = |line: &[Xyz], width| {
        Walkway::new(line.iter().map(|&at| at.into()).collect::<Vec<_>>(), width, GRATING).grating()
    };
    f.plan.walkway(deck(&[[-17.0, 4.0, -9.0], [17.0, 4.0, -9.0]], 4.0));
    f.plan.walkway(deck(&[[4.5, 4.0, -7.0], [4.5, 4.0, 8.0]], 3.0).rails(Some(HAZARD), Some(HAZARD)));
    f.plan.walkway(deck(&[[3.0, 4.0, 9.5], [6.0, 4.0, 9.5]], 3.0));
    f.plan.rail(&[vec3(-17.0, 4.0, -7.05), vec3(3.05, 4.0, -7.05)], HAZARD);
    f.plan.rail(&[vec3(5.95, 4.0, -7.05), vec3(13.5, 4.0, -7.05)], HAZARD);
    f.plan.rail(&[vec3(5.95, 4.0, 8.0), vec3(5.95, 4.0, 11.0)], HAZARD);
    flight(f, vec3(15.0, 0.0, 1.0), vec3(15.0, 4.0, -7.0));
    flight(f, vec3(-4.6, 0.0, 9.4), vec3(3.0, 4.0, 9.4));
    f.plan.lane(&[vec3(3.0, 4.0, 9.4), vec3(4.5, 4.0, 9.4), vec3(4.5, 4.0, 7.0)]);
    for x in [-9.0, 0.0, 9.0] {
        f.add("pump-bed", HAZARD, block([x, 0.0, 0.0], [4.6, 0.9, 5.6]));
        f.add("pump", RUST, drum([x, 0.9, 0.0], 2.1, 2.4, 1.0));
        f.add("pump", DARK_STEEL, drum([x, 3.3, 0.0], 2.25, 1.2, 0.55));
        f.add("motor", CARGO, drum([x, 4.5, 0.0], 1.2, 2.4, 1.0));
        f.add("pipe", RIMED_STEEL, pipe([x, 6.9, 0.0], [x, 10.0, 0.0], 0.55));
        f.add("flywheel", DARK_STEEL, pipe([x, 2.4, 2.1], [x, 2.4, 2.6], 1.4));
        f.add("pipe", RUST, pipe([x, 3.1, -1.5], [x, 3.1, -11.0], 0.45));
        f.add("post", DARK_STEEL, block([x + 1.5, 0.0, -7.2], [0.3, 3.86, 0.3]));
        f.glow(if x == 0.0 { RED } else { AMBER }, drum([x, 5.6, 0.0], 1.24, 0.15, 1.0));
        f.pendant(AMBER, 14.0, [x - 2.0, 7.0, 4.5]);
        f.lamp(RED, 7.0, block([x - 2.0, 3.3, -10.4], [0.8, 0.15, 0.2]));
        f.pendant(AMBER, 9.0, [x * 1.3, 7.6, -6.5]);
    }
    f.add("pipe", RIMED_STEEL, pipe([-17.0, 10.0, 0.0], [17.0, 10.0, 0.0], 0.8));
    f.cargo([-13.5, 0.0, 0.5], 1.3, true);
    f.cargo([10.0, 0.0, 7.5], 0.2, true);
    for (name, x) in [("pump-1", -9.0), ("pump-2", 0.0), ("pump-3", 9.0)] {
        f.console(name, [x, 0.0, 3.2], SOUTH);
    }
    f.console("overseer", [11.0, 4.0, -10.4], SOUTH);
    f.places(Places {
        stand: [-13.0, 0.0, 6.0],
        views: [[[-15.0, 5.65, -7.8], [3.0, 3.5, 2.0]], [[-14.0, 1.65, 8.0], [4.0, 4.0, -1.0]]],
        entries: [[14.5, 0.0, 5.0], [-4.5, 0.0, -5.0], [4.5, 4.0, 3.0]],
        caches: [[5.0, 4.0, 10.2], [12.0, 0.0, -9.5], [-15.5, 0.0, -9.0]],
    });
}

/// A low ring round a frozen drum, so that what follows is always just out of sight.
fn coolant_ring(f: &mut Fitter) {
    let finish = lined(FLOOR_PLATE, RUST, RIMED_STEEL);
    f.room(
        "coolant-ring",
        [-76.0, -17.0, -44.0],
        Shell { outline: regular(13.0, 16), height: 4.8, vault: 1.0, finish },
    );
    for z in [-1.0, 1.0] {
        f.annex([0.0, 0.0, z * 15.0], rectangle(4.6, 5.0), 3.2, lined(HAZARD, DARK_STEEL, DARK_STEEL));
        f.opening([0.0, 0.0, z * 13.0], 2.6);
        f.lamp(RED, 7.0, block([0.0, 3.05, z * 15.0], [0.4, 0.15, 0.4]));
        f.add("valve", CARGO, pipe([0.0, 2.3, z * 17.5], [0.0, 2.3, z * 17.3], 0.55));
        f.console(if z < 0.0 { "valve-north" } else { "valve-south" }, [0.0, 0.0, z * 17.0], NORTH * z);
    }
    f.ribs(DARK_STEEL, 9.0, 0.45);
    f.add("drum", RIMED_STEEL, Solid::prism(Vec3::ZERO, &regular(6.0, 16), 4.8));
    f.add("kerb", HAZARD, Solid::taper(Vec3::ZERO, &regular(6.5, 16), 0.7, 0.93));
    let mut rng = Rng::new(10);
    for (from, to) in around(16, 0.5).zip(around(16, 1.5)) {
        for (radius, y, girth) in [(6.5, 3.2, 0.3), (6.4, 3.95, 0.22), (11.6, 4.2, 0.3)] {
            f.add("pipe", RUST, Solid::pipe((from * radius).with_y(y), (to * radius).with_y(y), girth));
        }
        f.add("icicle", ICE, drum((from * rng.range(7.0, 11.0)).with_y(4.8).into(), 0.25, -rng.range(0.8, 2.0), 0.0));
    }
    for way in around(8, 0.0) {
        f.lamp(CYAN, 6.5, placed(block([0.0, 0.9, 0.1], [0.5, 1.8, 0.2]), way * 6.0, way));
        f.add("sight-glass", DARK_STEEL, placed(block([0.0, 0.7, 0.0], [0.9, 2.2, 0.12]), way * 6.0, way));
    }
    for way in around(8, 0.5) {
        f.add("spoke", RIMED_STEEL, Solid::pipe((way * 6.0).with_y(3.7), (way * 13.0).with_y(3.7), 0.4));
    }
    for way in around(4, 0.5) {
        f.add("exchanger", DARK_STEEL, placed(block([0.0; 3], [1.6, 2.2, 2.6]), way * 11.8, way));
        f.add("ice", ICE, drum((way * 11.4).with_y(2.2).into(), 0.7, 1.2, 0.2));
        f.lamp(AMBER, 9.0, placed(block([0.0, 1.8, -1.4], [1.0, 0.2, 0.2]), way * 11.8, way));
    }
    f.plan.lane(&arc(EAST * 8.6, vec2(0.0, 0.0), 360.0, 0.0));
    f.places(Places {
        stand: [10.0, 0.0, 0.0],
        views: [[[11.0, 1.65, 2.0], [3.5, 2.0, -7.0]], [[-0.8, 1.65, 15.6], [1.5, 2.0, 6.0]]],
        entries: [[-10.0, 0.0, 0.0], [0.0, 0.0, -10.0], [0.0, 0.0, 10.0]],
        caches: [[1.5, 0.0, -15.0], [-1.5, 0.0, 15.0], [-10.6, 0.0, 5.0]],
    });
}

/// The tallest room: the reactor glows between its buttresses, with a gallery round three walls.
fn reactor_hall(f: &mut Fitter) {
    let finish = Zone::Reactor.finish();
    f.room("reactor-hall", [-62.0, -24.0, 12.0], Shell { outline: regular(16.0, 8), height: 18.0, vault: 4.0, finish });
    f.ribs(DARK_STEEL, 4.4, 0.55);
    let gallery = [[-14.2, 2.0], [-14.2, -5.88], [-5.88, -14.2], [5.88, -14.2], [14.2, -5.88], [14.2, 2.0]];
    let gallery = gallery.map(|[x, z]| vec3(x, 5.0, z));
    f.plan.walkway(Walkway::new(gallery, 3.6, GRATING).grating().rails(None, Some(HAZARD)));
    for side in [-1.0, 1.0] {
        // Each flight turns in from the end of the gallery.
        let landing = [vec3(side * 14.2, 5.0, 2.0), vec3(side * 14.2, 5.0, 5.2)];
        f.plan.walkway(Walkway::new(landing, 3.6, GRATING).grating());
        f.plan.rail(&[vec3(side * 12.45, 5.0, 5.15), vec3(side * 16.0, 5.0, 5.15)], HAZARD);
        f.plan.lane(&[vec3(side * 14.0, 5.0, 0.0), vec3(side * 14.0, 5.0, 3.6), vec3(side * 12.4, 5.0, 3.6)]);
        flight(f, vec3(side * 12.4 - side * 7.0, 1.0, 3.6), vec3(side * 12.4, 5.0, 3.6));
        f.cargo([side * 9.0, 0.0, 10.0], side * 0.8, true);
        f.floodlight(AMBER, 10.0, [side * 5.6, 0.0, 12.8]);
    }
    // The reactor stands north of the middle, on a stage where both flights land.
    f.add("stage", FLOOR_PLATE, block([0.0, 0.0, 3.6], [24.8, 1.0, 3.4]));
    f.add("stage", HAZARD, drum([0.0, 0.0, -3.0], 5.0, 1.01, 1.0));
    f.plan.stairs(vec3(0.0, 0.0, 7.4), vec3(0.0, 1.0, 5.3), 5.0, DARK_STEEL);
    f.add("reactor", DARK_STEEL, drum([0.0, 1.0, -3.0], 3.6, 2.6, 0.7));
    f.lamp(AMBER, 26.0, drum([0.0, 3.6, -3.0], 1.5, 5.0, 1.0));
    f.add("reactor", DARK_STEEL, drum([0.0, 8.6, -3.0], 2.2, 2.4, 1.6));
    f.add("reactor", RUST, drum([0.0, 11.0, -3.0], 3.5, 7.0, 0.6));
    for way in around(6, 0.0) {
        let at = |radius: f32, y| (way * radius + vec3(0.0, y, -3.0)).into();
        f.add("control-rod", DARK_STEEL, pipe(at(2.1, 3.4), at(2.1, 8.8), 0.2));
        f.add("buttress", RIMED_STEEL, beam(at(4.4, 0.9), at(3.1, 10.4), 0.5));
        f.add("pipe", RIMED_STEEL, pipe(at(2.5, 12.0), at(17.0, 15.0), 0.5));
    }
    for y in [5.0, 7.0] {
        f.add("collar", DARK_STEEL, drum([0.0, y, -3.0], 1.62, 0.25, 1.0).stopping(Stops::ALL.except(Stops::LIGHT)));
    }
    for way in around(8, 0.5).skip(4) {
        f.add("post", DARK_STEEL, block((way * 13.6).into(), [0.35, 4.86, 0.35]));
        f.lamp(RED, 9.0, block((way * 16.6).with_y(3.4).into(), [0.5, 0.4, 0.5]));
    }
    for x in [-3.6, 3.6] {
        f.floodlight(AMBER, 9.0, [x, 0.0, 6.2]);
    }
    f.console("reactor", [0.0, 1.0, 1.4], SOUTH);
    f.console("scram", [12.5, 5.0, -9.4], vec3(-1.0, 0.0, 1.0).normalize());
    f.console("bulkhead-release", [-3.0, 0.0, 15.3], NORTH);
    f.places(Places {
        stand: [0.0, 0.0, 11.0],
        views: [[[3.0, 1.65, 13.5], [0.0, 6.0, -3.0]], [[-13.0, 6.65, -1.0], [2.0, 5.5, -3.5]]],
        entries: [[-9.5, 0.0, -4.0], [9.5, 0.0, -4.0], [0.0, 5.0, -14.0]],
        caches: [[0.0, 0.0, -14.0], [-14.6, 5.0, 4.2], [13.8, 0.0, 0.0]],
    });
}

/// A cave melted out of the ice. The derrick stands over a grating, and the shaft under it is lit from below.
fn borehole(f: &mut Fitter) {
    let outline = [
        [14.0, -4.0],
        [14.0, 5.0],
        [8.0, 13.0],
        [-2.0, 15.5],
        [-11.0, 11.0],
        [-14.0, 4.0],
        [-14.0, -4.0],
        [-8.0, -14.0],
        [3.0, -16.0],
        [10.0, -12.0],
    ];
    let outline = outline.map(|[x, z]| vec2(x, z));
    f.room(
        "borehole",
        [-24.0, -27.0, 52.0],
        Shell { outline: outline.into(), height: 15.0, vault: 8.0, finish: lined(ICE, ICE, ICE) },
    );
    f.annex([0.0, -24.0, 0.0], regular(3.6, 12), 24.0, lined(DARK_STEEL, ICE, ICE));
    f.add("cover", GRATING, drum([0.0, -0.12, 0.0], 3.9, 0.2, 1.0).stopping(Stops::GRATING));
    f.add("drill", DARK_STEEL, pipe([0.0, -24.0, 0.0], [0.0, 12.0, 0.0], 0.3));
    f.add("drill-head", CARGO, drum([0.0, 5.0, 0.0], 0.6, 2.2, 1.7));
    f.add("crown", HAZARD, block([0.0, 11.6, 0.0], [2.8, 0.9, 2.8]));
    for way in around(3, 0.25) {
        f.lamp(CYAN, 16.0, drum((way * 3.3).with_y(-2.6).into(), 0.5, 1.8, 0.2));
    }
    f.lamp(RED, 12.0, drum([-0.5, 4.6, 0.0], 0.18, 0.4, 1.0));
    let leg = |way: Vec3, y: f32| (way * (6.2 - y * 0.4)).with_y(y);
    for (way, next) in around(4, 0.5).zip(around(4, 1.5)) {
        f.add("footing", DARK_STEEL, block(leg(way, 0.0).into(), [1.4, 1.2, 1.4]));
        f.add("derrick", RUST, Solid::beam(leg(way, 0.8), leg(way, 11.8), 0.45, 0.45));
        for (y, top) in [(3.6, 6.4), (6.4, 9.2), (9.2, 11.6)] {
            f.add("derrick", HAZARD, Solid::beam(leg(way, y), leg(next, y), 0.22, 0.22));
            f.add("derrick", RUST, Solid::beam(leg(way, y), leg(next, top), 0.14, 0.14));
        }
    }
    let mut rng = Rng::new(12);
    for (index, &corner) in outline.iter().enumerate() {
        let foot = |along| {
            let point = corner.lerp(outline[(index + 1) % outline.len()], along);
            vec3(point.x, 0.0, point.y)
        };
        // The doors are in the two walls that run north and south.
        for at in [foot(0.0), foot(0.35), foot(0.7)].into_iter().filter(|at| at.z.abs() > 3.9) {
            let crag = drum([0.0; 3], rng.range(1.0, 1.5), rng.range(4.0, 9.0), rng.range(0.1, 0.5));
            f.add("ice", ICE, crag.turned(Vec3::ZERO, rng.unit()).moved(at));
            f.add("icicle", ICE, drum((at * rng.range(0.55, 0.8)).with_y(14.5).into(), 1.0, -rng.range(5.0, 9.0), 0.0));
        }
    }
    for (x, z) in [(-7.5, -7.0), (2.0, 10.0), (8.5, -6.0)] {
        f.add("ice", ICE, drum([x, 0.0, z], 1.1, 2.8, 0.3));
    }
    for (x, y) in [(-0.45, 0.4), (0.45, 0.4), (0.0, 1.15)] {
        f.add("casing", RIMED_STEEL, pipe([x - 8.0, y, 4.0], [x - 6.0, y, 9.0], 0.42));
    }
    f.cargo([7.5, 0.0, 6.0], 0.9, true);
    f.floodlight(AMBER, 12.0, [-10.5, 0.0, -3.5]);
    f.floodlight(AMBER, 11.0, [5.0, 0.0, 10.5]);
    f.floodlight(RED, 10.0, [3.0, 0.0, -11.0]);
    f.console("seal", [0.0, 0.0, -5.2], NORTH);
    f.console("winch", [-2.0, 0.0, 12.0], NORTH);
    f.mark("shaft", [-1.8, 0.08, 0.0], [0.0; 3]);
    f.places(Places {
        stand: [-10.0, 0.0, 0.0],
        views: [[[-12.0, 1.65, 1.5], [0.0, 4.5, -0.5]], [[4.5, 1.65, -2.0], [-6.0, 1.2, 2.0]]],
        entries: [[10.5, 0.0, 0.0], [-3.5, 0.0, -10.5], [-2.0, 0.0, 8.0]],
        caches: [[9.6, 0.0, 7.6], [-9.6, 0.0, 7.0], [6.5, 0.0, -10.5]],
    });
}
