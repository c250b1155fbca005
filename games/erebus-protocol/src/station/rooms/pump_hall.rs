//! Three great pumps in a row, entered high up by a walkway that crosses between them.

use super::*;

pub fn furnish(f: &Kit) {
    let shell = Shell { outline: rectangle(34.0, 22.0), height: 12.0, vault: 2.0, finish: Zone::Reactor.finish() };
    let k = f.room("pump-hall", [-24.0, -15.0, -50.0], &shell);
    for x in [-1.6, 4.0, 9.6] {
        k.opening([x, 0.0, -11.0], 2.8);
    }
    k.frame(&shell, SLATE, OLIVE, 4.25, 0.5);
    k.services(&shell, GREY, 8.9, 0.26);
    k.pipework(&shell, 3.1);
    k.catwalk(&[[-17.0, 4.0, -9.0], [17.0, 4.0, -9.0]], 4.0);
    k.catwalk(&[[4.5, 4.0, -7.0], [4.5, 4.0, 8.0]], 3.0);
    k.catwalk(&[[3.0, 4.0, 9.5], [6.0, 4.0, 9.5]], 3.0);
    k.rail(&[[-17.0, 4.0, -7.05], [3.05, 4.0, -7.05], [3.05, 4.0, 8.0]]);
    k.rail(&[[13.5, 4.0, -7.05], [5.95, 4.0, -7.05], [5.95, 4.0, 11.0]]);
    k.flight([15.0, 0.0, 1.0], [15.0, 4.0, -7.0]);
    k.flight([-4.6, 0.0, 9.4], [3.0, 4.0, 9.4]);
    k.lane(&[[3.0, 4.0, 9.4], [4.5, 4.0, 9.4], [4.5, 4.0, 7.0]]);
    for (name, x) in [("pump-1", -9.0), ("pump-2", 0.0), ("pump-3", 9.0)] {
        let k = k.at([x, 0.0, 0.0]);
        pump(&k, &name[5..]);
        k.at([0.0, 0.0, 3.2]).console(name);
        k.girder(YELLOW, [1.5, 0.0, -7.2], [1.5, 3.7, -7.2], [0.3, 0.3]);
        k.at([-2.6, 6.6, 4.6]).key().dimmed(if x == 0.0 { 0.0 } else { 0.2 }).pendant(SODIUM, 11.0, 5.4);
        k.at([x * 0.1 + 1.0, 7.6, -8.0]).dimmed(if x == 0.0 { 0.0 } else { 0.2 }).hazy(0.3).pendant(SODIUM, 8.0, 4.4);
        k.on([x * -0.1 - 0.9, 7.6, 11.0], NORTH).dimmed(if x == 0.0 { 0.6 } else { 0.0 }).sconce(COLD, 8.5);
        k.at([-2.2, 3.0, -11.0]).dimmed(0.6).sconce(SODIUM, 6.0);
        k.aimed([-3.0, 9.0, -1.2], [0.0, 4.5, -0.5]).dead().spotlight(COLD, 11.0, 60.0);
        k.tube(IRON, &[[-3.0, 9.15, -1.2], [-3.0, 9.8, -0.4]], 0.03);
        k.girder(STEEL, [4.3, 11.0, -10.2], [4.3, 11.0, 10.2], [0.4, 0.8]);
        k.cable(BLACK, [4.3, 10.6, 6.0], [0.0, 6.9, 0.8], 1.2, 0.04);
        k.spill(Stain::Pool, OIL, [-2.8, 0.0, 4.2], 4.0);
    }
    k.pipe(GREY, &[[-17.0, 10.0, 0.0], [17.0, 10.0, 0.0]], 0.75);
    k.on([-13.5, 0.0, 0.5], 75.0).cargo(true);
    k.on([10.0, 0.0, 7.5], 11.0).cargo(true);
    k.at([-15.6, 0.0, 9.6]).barrels(4, SCARLET);
    k.at([15.4, 0.0, 9.6]).barrels(3, YELLOW);
    k.on([-12.6, 0.0, 11.0], NORTH).switchgear(OLIVE, 3, 8.0);
    k.on([-17.0, 0.0, -2.2], EAST).riser(TEAL, 0.24, 8.0);
    k.on([17.0, 0.0, 4.4], WEST).riser(TEAL, 0.24, 8.0);
    k.on([17.0, 3.4, 6.6], WEST).dimmed(0.5).sconce(COLD, 8.0);
    k.on([8.5, 7.2, 11.0], NORTH).placard("R1");
    k.on([8.5, 8.0, 11.0], NORTH).dead().sconce(SODIUM, 7.0);
    k.at([11.0, 4.0, -10.4]).console("overseer");
    for x in [-12.8, -8.5, -4.6] {
        k.at([x, 4.0, -11.0]).panelling(OLIVE, 3.6, 4.6);
    }
    k.at([-8.5, 6.6, -11.0]).dead().sconce(COLD, 5.5);
    k.at([-12.6, 7.3, -11.0]).placard("P1");
    k.at([0.0, 7.0, 9.2]).dimmed(0.3).pendant(SODIUM, 9.0, 4.6);
    k.floor_line(OCHRE, &[[-12.0, -3.6], [-12.0, 5.2], [12.0, 5.2], [12.0, -3.6]], 0.16);
    k.at([0.0, 0.0, 6.2]).inlay(SLOTS, 24.0, 0.7);
    k.at([-12.5, 0.0, 10.2]).lead(BLACK, [3.0, 0.0, -7.0]);
    k.litter(50, 15.0, 9.0);
    // It has got into the pumps.
    for x in [-4.5, 4.5, -11.6] {
        k.flat([x, 0.0, 3.6]).infestation(3.0, 0.32);
    }
    k.dress(&dressing);
    // Each flight of stairs runs up a wall.
    k.opening([0.0, 0.0, 11.0], 4.0);
    k.opening([17.0, 0.0, -4.0], 4.0);
    k.arcade(&shell, OLIVE, SODIUM, 4.25);
    k.places(&Places {
        stand: [-13.0, 0.0, 6.0],
        views: [[[-14.5, 5.65, -7.7], [0.0, 3.7, 4.0]], [[-14.0, 1.65, 7.6], [2.0, 3.9, -1.0]]],
        entries: [[14.5, 0.0, 5.0], [-4.5, 0.0, -5.0], [4.5, 4.0, 3.0]],
        caches: [[5.0, 4.0, 10.2], [12.0, 0.0, -9.5], [-15.5, 0.0, -9.0]],
    });
}

fn pump(k: &Kit, number: &str) {
    let paint = enamel(0x5c8c84);
    k.block(GREY, HERE, [4.6, 0.9, 5.6]);
    for (turn, width, out) in [(0.0, 4.5, 2.8), (90.0, 5.5, 2.3), (180.0, 4.5, 2.8), (270.0, 5.5, 2.3)] {
        k.turn(turn).plate(STRIPES, [0.0, 0.7, out], [width, 0.26, 0.015]);
    }
    k.lathe(
        paint,
        &[
            [1.7, 0.9],
            [1.7, 1.2],
            [2.05, 1.6],
            [2.1, 2.6],
            [1.9, 3.3],
            [2.2, 3.32],
            [2.2, 3.55],
            [1.6, 3.7],
            [1.05, 4.5],
        ],
    );
    k.hoop(IRON, 0.9, 1.68, 0.16);
    k.hoop(IRON, 2.05, 2.07, 0.14);
    k.disguised(materials::DARK_STEEL)
        .lathe(ORANGE.tint(0xb8b0a8), &[[1.0, 4.5], [1.2, 4.55], [1.2, 6.5], [1.05, 6.8], [0.55, 6.95]]);
    k.hoop(IRON, 4.55, 1.22, 0.16);
    k.hoop(SLOTS, 6.1, 1.18, 0.36);
    k.hoop(diode(SODIUM).glow(if number == "2" { 0 } else { 2 }), 6.0, 1.18, 0.04);
    for fin in k.ring(20, 0.0, 1.22) {
        fin.trim().row(2, 0.19).iter().for_each(|fin| fin.block(STEEL, [0.0, 4.75, 0.0], [0.04, 1.15, 0.09]));
        fin.trim().block(CHROME, [0.0, 3.25, -0.85], [0.08, 0.38, 0.08]);
    }
    k.pipe(GREY, &[[0.0, 6.9, 0.0], [0.0, 10.0, 0.0]], 0.5);
    k.pipe(RUSTY, &[[0.0, 3.1, -1.5], [0.0, 3.1, -11.0]], 0.42);
    let flywheel = k.at([0.0, 2.4, 1.9]).tilt(90.0);
    flywheel.lathe(STEEL, &[[0.0, 0.0], [1.3, 0.0], [1.3, 0.62], [1.15, 0.66], [1.1, 0.6], [0.0, 0.6]]);
    flywheel.ring(10, 0.0, 1.22).iter().for_each(|bolt| bolt.trim().drum(CHROME, [0.0, 0.63, 0.0], 0.045, 0.06));
    flywheel.hoop(STRIPES, 0.2, 1.28, 0.22);
    k.hatch(Hatch::Ribbed, SLATE, [0.0, 2.0, 2.5], [1.0, 0.6, 0.05]);
    k.text(CHALK, [0.0, 2.85, 2.5], 0.6, number);
    for side in SIDES {
        let flank = k.turn(side * 90.0);
        flank.pipe(COPPER, &[[1.2, 0.9, 2.05], [1.2, 4.1, 2.05], [0.5, 4.1, 1.1]], 0.1);
        flank.at([0.0, 2.5, 2.25]).wheel(SCARLET, 0.4);
        flank.at([-0.55, 2.6, 2.02]).turn(-15.0).gauge(0.17);
    }
}

/// The ribs, studs and oil lines of a pump.
fn casing(k: &Kit) {
    for rib in k.ring(k.detail(8, 16), 0.5, 0.0) {
        rib.slab(TEAL, &[[1.6, 0.9], [2.1, 0.9], [2.24, 1.7], [2.26, 2.7], [2.2, 3.3], [1.6, 3.3]], 0.07);
        rib.slab(TEAL, &[[1.0, 3.55], [2.1, 3.55], [1.25, 4.5], [1.0, 4.5]], 0.06);
        for stud in rib.at([0.0, 3.24, 2.1]).row(k.detail(0, 3), 0.24) {
            stud.prism(CHROME, 6, &[[0.05, 0.0], [0.05, 0.4], [0.0, 0.4]]);
        }
    }
    for (look, y) in [(COPPER, 1.5), (CHROME, 1.38), (BLACK, 2.85)] {
        k.lathe(look, &[[2.26, y], [2.3, y + 0.035], [2.26, y + 0.07]]);
    }
    // The oil comes up through the plinth.
    for side in [EAST, WEST] {
        for feed in k.turn(side).at([0.0, 0.0, 2.3]).row(3, 2.0) {
            feed.pipe(CHROME, &[[0.0, 0.0, 0.1], [0.0, 1.25, 0.1], [0.0, 1.25, -0.4], [0.0, 0.8, -0.4]], 0.06);
            feed.at([0.0, 0.95, 0.17]).wheel(SCARLET, 0.14);
            feed.hatch(Hatch::Vented, SLATE, [0.6, 0.3, 0.0], [0.7, 0.42, 0.03]);
        }
    }
    // The flywheel's cover is dogged down all round, and is hung with its cooling lines.
    let cover = k.at([0.0, 2.4, 2.5]).tilt(90.0);
    cover.lathe(TEAL, &[[1.1, 0.0], [1.08, 0.09], [0.86, 0.12], [0.82, 0.0]]);
    for dog in cover.ring(k.detail(6, 18), 0.5, 0.0) {
        dog.block(IRON, [0.0, 0.0, 1.14], [0.12, 0.17, 0.42]);
        dog.at([0.0, 0.17, 1.02]).prism(CHROME, 6, &[[0.04, 0.0], [0.04, 0.05], [0.0, 0.05]]);
    }
    for side in SIDES {
        for (look, out) in [(COPPER, 0.0), (CHROME, 0.12)] {
            let x = side * (1.5 + out);
            k.pipe(look, &[[x, 0.9, 2.5], [x, 3.3 + out, 2.5], [x * 0.5, 3.9 + out, 2.2], [x * 0.3, 4.0, 1.2]], 0.04);
        }
        k.at([side * 1.55, 2.2, 2.56]).gauge(0.12);
        k.hatch(Hatch::Wired, GREY, [side * 1.6, 0.3, 2.8], [0.9, 0.44, 0.04]);
        k.at([side * 1.0, 0.0, 2.9]).trunking([side * 2.0, 0.0, 8.0], 5);
    }
}

/// It is strung from pump to pump.
fn dressing(k: &Kit) {
    k.at([-7.0, 4.5, 6.0]).service_run(19.6, 7.5, RUSTY, SODIUM);
    k.at([0.0, 7.4, -6.0]).service_run(33.6, 4.6, GREY, COLD);
    k.at([0.0, 0.0, 6.4]).wreckage(18, 14.0, 2.0);
    k.dimmed(0.5).backlight([-5.4, 6.6, 4.4], [-12.0, 4.0, -4.0], SODIUM, 5.4);
    k.dimmed(0.4).backlight([-1.0, 6.4, -9.4], [-12.0, 4.0, -8.4], COLD, 5.0);
    // One cold lamp rakes down between the pumps.
    k.aimed([-6.2, 9.2, 1.4], [-8.4, 0.0, 6.0]).key().dimmed(1.1).hazy(2.5).spotlight(COLD, 14.0, 50.0);
    k.aimed([-3.0, 9.0, -3.0], [-7.5, 0.0, -3.5]).key().dimmed(0.5).hazy(3.0).spotlight(COLD, 13.0, 50.0);
    for (x, z, drop) in [(-4.7, 6.4, 7.0), (-4.7, 5.2, 8.2), (-4.7, -4.2, 5.4), (4.3, 7.0, 4.4)] {
        k.at([x, 10.6, z]).chain(drop);
    }
    for x in [-9.0, 0.0, 9.0] {
        let pump = k.at([x, 0.0, 0.0]);
        casing(&pump);
        for lamp in [-45.0, -135.0].map(|side| pump.turn(side).at([0.0, 3.9, 2.7])) {
            lamp.block(IRON, [0.0, -0.4, -0.4], [0.06, 0.4, 0.9]);
            lamp.tilt(-30.0).caged_lamp(COLD, 0.5);
            lamp.dimmed(0.5).glow(COLD, [0.0, 0.8, 0.8], 6.5);
        }
        // It has had longest on the middle one.
        let foot = if x == 0.0 { 3.6 } else { 4.5 };
        pump.at([0.0, foot, 0.0]).coils(TISSUE, [1.5, 1.2], 7.0 - foot, 0.12);
        pump.at([0.0, 6.5, 0.0]).coils(TISSUE, [1.0, 0.55], 3.7, 0.16);
        for flank in pump.ring(3, x, 0.0) {
            flank.at([0.0, 6.5, 0.9]).tilt(-30.0).infestation(1.2, 0.4);
            flank.at([0.0, 5.6, 0.9]).sinews(TISSUE, [0.0, -4.7, 1.2], 4, 0.22);
        }
        k.at([x + 4.3, 10.6, -8.0]).looms([0.0, 0.0, 17.0], 7, 4.4);
        pump.at([0.0, 6.0, 0.6]).ropes([4.3, 4.6, 6.0], 6, 0.9);
        pump.at([4.3, 10.6, 4.0]).cocoon(TISSUE, if x == 0.0 { 1.8 } else { 5.6 });
    }
}
