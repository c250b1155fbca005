//! The tallest room: the reactor glows between its buttresses, with a gallery round three walls.

use super::*;

pub fn furnish(f: &Kit) {
    let shell = Shell { outline: regular(16.0, 8), height: 18.0, vault: 4.0, finish: Zone::Reactor.finish() };
    let k = f.room("reactor-hall", [-62.0, -24.0, 12.0], &shell);
    k.frame(&shell, GREY, OLIVE, 4.4, 0.55);
    k.services(&shell, GREY, 10.0, 0.3);
    k.pipework(&shell, 3.5);
    let gallery = |out: f32, end| {
        let corner = out * 0.414;
        [[-out, end], [-out, -corner], [-corner, -out], [corner, -out], [out, -corner], [out, end]]
            .map(|[x, z]| [x, 5.0, z])
    };
    k.catwalk(&gallery(14.2, 5.2), 3.6);
    k.rail(&gallery(12.45, 2.0));
    for side in SIDES {
        // Each flight turns in from the end of the gallery.
        k.rail(&[[side * 12.45, 5.0, 5.15], [side * 16.0, 5.0, 5.15]]);
        k.lane(&[[side * 14.0, 5.0, 0.0], [side * 14.0, 5.0, 3.6], [side * 12.4, 5.0, 3.6]]);
        k.lane(&[[side * 11.5, 0.0, 7.5], [side * 14.0, 0.0, 5.8], [side * 14.0, 0.0, 0.0]]);
        k.flight([side * 5.4, 1.0, 3.6], [side * 12.4, 5.0, 3.6]);
        k.on([side * 9.0, 0.0, 10.0], side * 46.0).cargo(true);
        k.on([side * 5.6, 0.0, 12.8], 180.0 + side * 10.0).dimmed(0.15 - 0.15 * side).floodlight(COLD, 9.0, -16.0);
        k.on([side * 3.8, 0.0, 6.2], 180.0 + side * 22.0).dimmed(0.18 + 0.18 * side).floodlight(COLD, 12.0, 38.0);
        k.plate(STRIPES, [side * 7.4, 0.85, 5.3], [9.6, 0.24, 0.015]);
        k.at([side * 7.6, 0.38, 5.3]).row(5, 1.8).iter().for_each(|vent| vent.plate(SLOTS, HERE, [1.3, 0.5, 0.03]));
        k.at([side * 9.9, 0.0, 11.7]).barrels(3, YELLOW);
        k.at([side * 5.6, 0.0, 12.4]).lead(BLACK, [side * -1.8, 0.0, -6.0]);
    }
    // The reactor stands north of the middle, on a stage where both flights land.
    k.block(TREAD, [0.0, 0.0, 3.6], [24.8, 1.0, 3.4]);
    k.stairs([0.0, 0.0, 7.4], [0.0, 1.0, 5.3], 5.0);
    reactor(&k.at([0.0, 0.0, -3.0]));
    for post in k.ring(8, 0.5, 13.6).iter().skip(4) {
        post.girder(YELLOW, HERE, [0.0, 4.7, 0.0], [0.35, 0.35]);
    }
    for (index, wall) in k.ring(8, 0.0, 16.0).iter().enumerate() {
        wall.at([2.2, 8.9, 0.0]).dimmed(if index % 2 == 0 { 0.8 } else { 0.0 }).sconce(COLD, 8.0);
        if index % 2 == 1 {
            wall.at([-2.2, 3.6, 0.0]).dimmed(0.6).sconce(SODIUM, 7.0);
            wall.at([-2.2, 0.0, 0.0]).switchgear(OLIVE, 3, 3.4);
            wall.at([2.2, 12.2, 0.0]).dimmed(0.3).fan(1.2, SODIUM);
            wall.at([2.2, 7.9, 0.0]).placard(&["R", &"12345678"[index..=index]].concat());
            wall.at([-2.2, 7.6, 0.0]).dimmed(0.3).beacon(16.0);
        } else {
            for (riser, look) in wall.at([-0.6, 0.0, 0.0]).row(3, 0.9).iter().zip([NAVY, CHROME, ORANGE]) {
                riser.pipe(look, &[[0.0, 8.6, -0.3], [0.0, 8.6, 0.95], [0.0, 14.4, 0.95]], 0.28);
            }
        }
    }
    for x in [-7.5, 7.5] {
        k.at([x, 9.5, 5.5]).dimmed(if x > 0.0 { 0.7 } else { 0.0 }).pendant(COLD, 13.0, 8.5);
    }
    k.at([0.0, 1.0, 1.4]).console("reactor");
    k.on([12.5, 5.0, -9.4], -45.0).console("scram");
    k.on([-3.0, 0.0, 15.3], NORTH).console("bulkhead-release");
    k.flat([0.0, 0.0, 8.6]).text(OCHRE, HERE, 0.6, "RADIATION");
    k.floor_line(OCHRE, &[[-3.0, 7.6], [-3.0, 14.0]], 0.16);
    k.floor_line(OCHRE, &[[3.0, 7.6], [3.0, 14.0]], 0.16);
    k.at([0.0, 0.0, 10.5]).litter(30, 8.0, 3.0);
    // It creeps toward the warmth.
    for x in [-5.4, 5.4] {
        k.flat([x, 0.0, 8.6]).infestation(3.0, 0.32);
    }
    k.dress(&dressing);
    k.dimmed(0.4).arcade(&shell, OLIVE, COLD, 4.4);
    k.at([0.0, 5.0, 0.0]).dimmed(0.6).arcade(&shell, OLIVE, COLD, 4.4);
    k.places(&Places {
        stand: [0.0, 0.0, 11.0],
        views: [[[2.2, 1.65, 12.5], [-0.4, 5.4, -3.0]], [[-12.9, 6.65, -5.0], [2.0, 5.0, 0.5]]],
        entries: [[-9.5, 0.0, -4.0], [9.5, 0.0, -4.0], [0.0, 5.0, -14.0]],
        caches: [[0.0, 0.0, -14.0], [-14.6, 5.0, 4.2], [13.8, 0.0, 0.0]],
    });
}

fn reactor(k: &Kit) {
    k.drum(TREAD, HERE, 5.0, 1.01);
    k.hoop(STRIPES, 0.65, 4.97, 0.3);
    k.lathe(SLATE, &[[3.6, 1.0], [3.6, 1.9], [3.1, 2.3], [2.9, 3.1], [2.5, 3.6], [0.0, 3.6]]);
    k.hoop(SLOTS, 1.2, 3.57, 0.5);
    k.hoop(diode(SODIUM).glow(1), 2.7, 2.98, 0.05);
    let heart = k.airy();
    heart.disguised(TISSUE.material).lathe(Look::of(LAMP).tint(0xd07838).glow(24), &[[1.3, 3.6], [1.3, 8.6]]);
    for y in [3.6, 4.8, 6.0, 7.2, 8.35] {
        heart.drum(IRON, [0.0, y, 0.0], 1.55, 0.25);
    }
    heart.ring(18, 0.0, 1.42).iter().for_each(|bar| bar.block(IRON, [0.0, 3.6, 0.0], [0.08, 5.0, 0.14]));
    k.key().dimmed(1.5).hazy(1.4).glow(0xffa868, [0.0, 6.0, 0.0], 17.0);
    k.lathe(SLATE, &[[0.0, 8.6], [2.4, 8.6], [2.5, 9.2], [3.5, 10.4], [3.5, 11.6], [2.6, 12.6], [2.2, 18.0]]);
    k.hoop(STRIPES, 10.5, 3.47, 0.4);
    k.hoop(SLOTS, 11.0, 3.47, 0.5);
    k.hoop(diode(SODIUM).glow(1), 8.9, 2.43, 0.05);
    for leg in k.ring(6, 0.0, 0.0) {
        leg.pipe(CHROME, &[[0.0, 3.4, 2.1], [0.0, 8.8, 2.1]], 0.17);
        leg.unseen().girder(YELLOW, [0.0, 0.9, 4.4], [0.0, 10.4, 3.2], [0.45, 0.6]);
        let strut = leg.aimed([0.0, 0.9, 4.4], [0.0, 10.4, 3.2]);
        strut.trim().block(IRON, [0.0, -0.245, 4.79], [0.32, 0.49, 9.56]);
        strut.dress(&|k| lattice(k, 9.6));
        leg.pipe(GREY, &[[0.0, 12.0, 2.5], [0.0, 13.0, 7.0], [0.0, 13.0, 20.0]], 0.48);
        let gap = leg.turn(30.0);
        gap.cable(BLACK, [0.0, 10.4, 3.4], [0.0, 13.0, 14.0], 2.2, 0.06);
        gap.pipe(COPPER, &[[0.6, 2.2, 3.2], [0.6, 4.3, 3.0], [0.3, 4.3, 1.4]], 0.11);
        gap.at([-0.4, 2.55, 3.02]).tilt(-14.0).gauge(0.2);
    }
}

/// A tower's leg, `length` to the front: four chords, with braces zigzagging between them.
fn lattice(k: &Kit, length: f32) {
    const PAINT: Look = YELLOW.tint(0x987028);
    for (turn, across, out) in [(0.0, 0.22, 0.3), (90.0, 0.3, 0.22), (180.0, 0.22, 0.3), (270.0, 0.3, 0.22)] {
        let face = k.roll(turn);
        face.beam(PAINT, [across, out, 0.0], [across, out, length], [0.09, 0.09]);
        let zigzag =
            (0..=16_u8).map(|step| [across * SIDES[usize::from(step % 2)], out, f32::from(step) * length / 16.0]);
        zigzag.clone().zip(zigzag.skip(1)).for_each(|(from, to)| face.tube(PAINT, &[from, to], 0.028));
    }
    for along in [0.3, length / 2.0, length - 0.3] {
        k.block(STEEL, [0.0, -0.37, along], [0.6, 0.74, 0.5]);
    }
}

/// It has closed round the core like a hand.
fn dressing(k: &Kit) {
    k.at([0.0, 0.0, 11.0]).wreckage(10, 6.0, 2.2);
    for side in SIDES {
        // The worst fight is under these, and below high quality they would bleach whatever leaps through them.
        k.dimmed(0.1 * f32::from(k.detail(1, 4))).backlight([side * 4.6, 6.5, 2.0], [side * 2.0, 0.0, 7.0], COLD, 11.5);
        k.at([side * 1.6, 1.0, 2.0]).trunking([side * 0.8, 0.0, 3.2], 6);
    }
    k.at([0.0, 7.2, 5.6]).service_run(32.0, 8.0, RUSTY, SODIUM);
    for (x, y, z) in [(4.4, 1.0, 4.6), (-3.6, 1.0, 4.4)] {
        k.flat([x, y, z]).infestation(2.2, 0.25);
    }
    let core = k.at([0.0, 0.0, -3.0]);
    core.at([0.0, 1.0, 0.0]).coils(TISSUE, [3.7, 1.6], 7.0, 0.5);
    core.at([0.0, 11.0, 0.0]).coils(TISSUE, [3.6, 1.6], -6.0, 0.45);
    core.ring(4, 0.4, 4.2).iter().for_each(|k| k.dimmed(0.4).hazy(0.0).glow(SODIUM, [0.0, 5.0, 0.0], 6.5));
    for face in core.ring(3, 0.75, 0.0) {
        face.at([0.0, 9.9, 2.9]).tilt(25.0).infestation(4.6, 1.3);
    }
    for side in core.ring(7, 0.2, 3.2) {
        side.at([0.0, 10.0, 0.0]).ropes([0.0, 2.0, -13.0], 5, 1.0);
        side.at([0.0, 18.0, -3.4]).cocoon(TISSUE, k.range(10.0, 12.4));
    }
}
