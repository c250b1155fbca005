//! A cave melted out of the ice. The derrick stands over a grating, and the shaft under it is lit from below.

use super::*;
use nihilo::world::{Solid, Stops};
use nihilo::{Vec2, Vec3};

const CAVE: [[f32; 2]; 10] = [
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

pub fn furnish(f: &Kit) {
    let shell = Shell { outline: CAVE.map(Vec2::from).into(), height: 15.0, vault: 8.0, finish: lined(SNOW, ICE, ICE) };
    let k = f.room("borehole", [-24.0, -27.0, 52.0], &shell);
    k.annex([0.0, -24.0, 0.0], regular(3.6, 12), 24.0, lined(DARK_STEEL, ICE, ICE));
    k.plan().add(Solid::prism(Vec3::Y * -0.12, &regular(3.9, 12), 0.2).material(GRATING).stopping(Stops::GRATING));
    for rim in k.ring(12, 0.0, 3.95) {
        rim.block(STRIPES, HERE, [2.1, rim.range(0.1, 0.12), 0.34]);
        rim.airy().block(STEEL, [1.0, -0.2, 1.8], [0.1, rim.range(0.29, 0.3), 3.4]);
        rim.plate(bulb(GLACIAL), [0.0, -1.2, 0.35], [0.9, 0.1, 0.05]);
    }
    for lamp in k.at([0.0, -0.5, 0.0]).ring(3, 0.0, 3.3) {
        lamp.tilt(-72.0).key().dimmed(0.8).spotlight(GLACIAL, 8.0, 50.0);
    }
    k.glow(GLACIAL, [-1.0, -1.5, 0.0], 11.0);
    derrick(&k);
    for (wall, length) in k.walls(&shell) {
        ice_faces(&wall, length, 9.0);
        for foot in wall.row((length / 1.9) as u8, 2.0) {
            // The doors are in the two walls that run north and south.
            if foot.is_clear(1.6) {
                foot.crag(FROZEN, foot.range(1.1, 1.6), foot.range(5.0, 9.5), foot.range(0.3, 0.8));
                foot.at([foot.spread(0.8), 0.0, 0.8]).crag(FROZEN, 0.7, foot.range(0.8, 2.8), 0.15);
            }
            let out = foot.range(1.5, 6.0);
            foot.at([0.0, 8.2 + out, out]).crag(FROZEN, foot.range(0.6, 1.2), -foot.range(3.0, 6.5), 0.0);
            foot.at([0.0, 7.4, 0.3]).icicles(0.5, 2.6);
        }
    }
    for (x, z) in [(-7.5, -7.0), (2.0, 10.0), (8.5, -6.0)] {
        k.at([x, 0.0, z]).ice_heap(1.2, 3.0);
    }
    for (x, y) in [(-0.45, 0.4), (0.45, 0.4), (0.0, 1.15)] {
        let casing = k.aimed([x - 8.0, y, 4.0], [x - 6.0, y, 9.0]).tilt(90.0);
        casing.lathe(RUSTY, &[[0.0, 0.05], [0.34, 0.05], [0.35, 0.0], [0.42, 0.0], [0.42, 5.4], [0.0, 5.4]]);
        casing.hoop(YELLOW, 0.5, 0.41, 0.2);
    }
    k.on([7.5, 0.0, 6.0], 52.0).cargo(true);
    k.on([-10.5, 0.0, -3.5], 65.0).dead().floodlight(SODIUM, 13.0, 4.0);
    k.on([5.0, 0.0, 10.5], -150.0).key().dimmed(0.7).floodlight(SODIUM, 13.0, 6.0);
    k.on([3.0, 0.0, -11.0], -20.0).dead().floodlight(SODIUM, 11.0, 10.0);
    k.on([10.8, 0.0, -3.6], 140.0).dimmed(0.7).floodlight(GLACIAL, 10.0, 35.0);
    k.on([-4.4, 0.0, 11.6], -20.0).dimmed(0.3).floodlight(GLACIAL, 10.0, 45.0);
    k.on([-6.6, 0.0, -10.0], -125.0).dimmed(0.3).floodlight(GLACIAL, 10.0, 50.0);
    k.on([-5.0, 0.0, -11.4], 20.0).barrels(4, SCARLET);
    k.on([11.0, 0.0, 4.4], 70.0).spool();
    k.on([0.0, 0.0, -5.2], NORTH).console("seal");
    k.on([-2.0, 0.0, 12.0], NORTH).console("winch");
    k.mark("shaft", [-1.8, 0.08, 0.0], HERE);
    for side in SIDES {
        k.at([side * 8.6, 0.0, 0.0])
            .row(4, 2.2)
            .iter()
            .for_each(|plate| plate.turn(plate.spread(5.0)).inlay(TREAD, 1.85, 1.5));
        k.at([side * 10.5, 0.0, -3.5]).lead(ORANGE, [side * -6.0, 0.0, -1.0]);
        k.at([side * 8.0, 0.0, 0.0]).litter(12, 3.0, 5.0);
    }
    k.at([-4.4, 0.0, 1.5]).blood_trail([-5.0, 0.0, 1.6]);
    // This is where it came up.
    for floor in k.ring(4, 0.4, 6.4) {
        floor.flat(HERE).infestation(3.0, 0.32);
    }
    k.dress(&dressing);
    k.dress(&|k| shoring(k, &shell, 5.0));
    k.places(&Places {
        stand: [-10.0, 0.0, 0.0],
        views: [[[-10.5, 1.65, 1.2], [0.0, 3.9, -0.8]], [[9.4, 1.65, -1.6], [-2.0, 2.6, 1.6]]],
        entries: [[10.5, 0.0, 0.0], [-3.5, 0.0, -10.0], [-2.0, 0.0, 8.0]],
        caches: [[9.6, 0.0, 7.6], [-9.6, 0.0, 7.0], [6.5, 0.0, -10.5]],
    });
}

fn derrick(k: &Kit) {
    k.pipe(CHROME, &[[0.0, -24.0, 0.0], [0.0, 12.0, 0.0]], 0.28);
    k.lathe(ORANGE, &[[0.3, 4.6], [0.62, 5.1], [0.62, 5.7], [1.0, 6.1], [1.0, 7.2], [0.3, 7.5]]);
    k.hoop(STRIPES, 6.3, 0.98, 0.35);
    k.hoop(diode(SODIUM).glow(8), 5.3, 0.6, 0.06);
    k.lathe(STEEL, &[[0.7, 0.08], [0.7, 0.35], [0.42, 0.5], [0.42, 1.1], [0.28, 1.15]]);
    k.block(YELLOW, [0.0, 11.6, 0.0], [2.8, 0.9, 2.8]);
    let corner = |side: f32, y: f32| [side * (4.38 - y * 0.283), y, -(4.38 - y * 0.283)];
    for face in k.ring(4, 0.0, 0.0) {
        let footing = face.at(corner(1.0, 0.0));
        footing.block(STEEL, HERE, [1.4, 0.3, 1.4]);
        footing.lathe(GREY, &[[0.62, 0.3], [0.62, 0.9], [0.45, 1.2], [0.0, 1.2]]);
        footing.hoop(STRIPES, 0.5, 0.61, 0.3);
        // A ram, since the leg leans in from the edge of its footing.
        face.dress(&|k| {
            k.pipe(CHROME, &[[4.5, 0.9, -4.5], corner(1.0, 3.2)], 0.09);
            k.at(corner(-1.0, 3.6)).looms([6.7, 0.0, 0.0], 4, 1.1);
            k.at([1.6, 3.5, -3.36]).chain(1.6);
        });
        footing.at([0.5, 0.0, 0.4]).ice_heap(0.45, 1.0);
        face.girder(SCARLET, corner(1.0, 0.8), corner(1.0, 11.8), [0.42, 0.42]);
        face.aimed(corner(1.0, 0.8), corner(1.0, 11.8)).tilt(90.0).dress(&leg);
        for (y, top) in [(3.6, 6.4), (6.4, 9.2), (9.2, 11.6)] {
            face.girder(YELLOW, corner(-1.0, y), corner(1.0, y), [0.2, 0.24]);
            for side in SIDES {
                face.tube(GREY, &[corner(side, y), corner(-side, top)], 0.05);
            }
        }
        face.at([0.0, 3.5, -3.36]).icicles(5.5, 0.9);
        face.cable(BLACK, corner(1.0, 9.2), [0.5, 7.3, -0.5], 1.4, 0.05);
        face.aimed([0.0, 6.1, -2.6], [0.0, 0.0, -5.0]).dimmed(0.2).spotlight(SODIUM, 7.0, 55.0);
    }
}

/// One of the derrick's legs, from its foot.
fn leg(k: &Kit) {
    let k = k.stretch([1.4, 1.0, 1.4]);
    k.lattice(YELLOW, 11.8);
    for y in [0.9, 3.0, 6.0] {
        k.at([0.0, y, 0.0])
            .ring(4, 0.0, -0.3)
            .iter()
            .for_each(|k| k.hatch(Hatch::Bolted, SCARLET, HERE, [0.62, 0.5, 0.03]));
    }
    k.coils(TISSUE, [0.45, 0.3], 3.4, 0.06);
}

/// This is the thing itself, as much of it as has come up.
fn dressing(k: &Kit) {
    k.backlight([5.0, 3.0, -6.6], [-1.0, 0.0, -2.0], COLD, 9.0);
    k.backlight([-5.0, 3.0, -6.6], [2.0, 0.0, -2.6], COLD, 9.0);
    k.ring(2, 0.4, 3.6).iter().for_each(|floor| {
        floor.at([0.0, 0.4, 0.0]).tilt(-58.0).dimmed(0.5).spotlight(SODIUM, 9.0, 50.0);
    });
    k.ring(6, 0.1, 3.2).iter().for_each(|edge| edge.flat([0.0, 0.1, 0.0]).infestation(1.7, 0.16));
    k.ring(10, 0.2, 9.0).iter().for_each(Kit::rubble);
    k.ring(5, 0.05, 4.2).iter().for_each(|outlet| outlet.trunking([0.0, 0.0, -8.0], 6));
    k.lathe(TISSUE, &[[0.9, 0.1], [0.5, 0.7], [0.4, 2.6], [1.1, 4.6]]);
    k.coils(TISSUE, [0.5, 0.8], 9.0, 0.3);
    k.coils(TISSUE, [1.1, 0.75], 4.4, 0.09);
    k.at([0.0, 4.2, 0.0]).ropes([0.0, -4.2, 0.0], 9, 1.5);
    k.at([0.0, 5.0, 0.0]).ball(TISSUE, 1.4, 0.3);
    for face in k.at([0.0, 4.6, 0.0]).ring(3, 0.5, 0.0) {
        face.at([0.0, 0.0, 0.7]).tilt(20.0).infestation(2.2, 1.0);
    }
    k.at([0.0, 11.6, 0.0]).coils(TISSUE, [2.4, 0.3], -8.6, 0.6);
    k.ring(2, 0.1, 1.7).iter().for_each(|side| side.dimmed(0.2).glow(RED, [0.0, 2.9, 0.0], 5.5));
    k.ring(3, 0.6, 2.5).iter().for_each(|side| side.dimmed(0.45).glow(SODIUM, [0.0, 4.4, 0.0], 4.5));
    k.ring(5, 0.2, 10.5).iter().for_each(|wall| wall.dimmed(0.4).glow(GLACIAL, [0.0, 2.6, 0.0], 6.5));
    k.flat([0.0, 0.08, 0.0]).infestation(3.6, 0.25);
    for side in k.ring(6, 0.3, 0.6) {
        side.at([0.0, k.range(4.0, 7.5), 0.0]).ropes([0.0, 4.0, -14.5], 5, 0.8);
        side.at([0.0, 6.4, -2.6]).cocoon(TISSUE, k.range(0.8, 2.2));
    }
}
