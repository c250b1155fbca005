//! Aisles of black racks that lead the eye to the AI's core, hanging point down over a sunken floor.

use super::*;

pub fn furnish(f: &Kit) {
    let finish = lined(FLOOR_PLATE, WALL_PANEL, CEILING_PANEL);
    let shell = Shell { outline: chamfered(24.0, 24.0, 2.0), height: 5.0, vault: 0.0, finish };
    let k = f.room("archive", [-4.0, -7.0, -122.0], &shell);
    k.annex([0.0, 5.0, 0.0], rectangle(9.0, 9.0), 7.0, lined(RACK, RACK, DARK_STEEL));
    k.annex([0.0, -0.3, 0.0], rectangle(9.0, 9.0), 0.3, lined(TILE, HAZARD, TILE));
    k.reline(TILE, DECK);
    k.frame(&shell, STEEL, SLATE, 4.0, 0.35);
    k.pipework(&shell, 2.9);
    core(&k);
    for corner in k.ring(4, 0.5, 6.9) {
        let pillar = corner.turn(45.0);
        pillar.block(GREY, HERE, [0.66, 5.0, 0.66]);
        for face in pillar.ring(4, 0.0, -0.33) {
            face.plate(IRON, [0.0, 2.5, 0.0], [0.3, 4.2, 0.02]);
            face.dimmed(0.15).plate(diode(SODIUM).glow(5), [0.0, 2.5, 0.02], [0.03, 3.6, 0.005]);
        }
        for x in [-0.3, 0.0, 0.3] {
            corner.cable(BLACK, [x, 4.9, 0.4], [x * 2.0, 4.8, 5.8], k.range(0.5, 1.3), 0.055);
        }
        corner.at([0.0, -0.3, 0.9]).lead(BLACK, [0.0, 0.0, 5.0]);
    }
    for edge in k.ring(4, 0.0, 4.6) {
        edge.girder(STEEL, [-4.6, 4.75, 0.0], [4.6, 4.75, 0.0], [0.3, edge.range(0.5, 0.54)]);
        edge.at([0.0, 0.0, -0.45]).inlay(SLOTS, 8.0, 0.5);
        edge.dead().plate(diode(SODIUM), [0.0, -0.06, 0.1], [8.6, 0.025, 0.01]);
    }
    for (x, side) in SIDES.into_iter().flat_map(|side| [-8.0, -4.0, 0.0, 4.0, 8.0].map(|x: f32| (x, side))) {
        // The outer rows are longer, and reach toward the main aisle.
        let (z, length) = if x.abs() > 6.0 { (side * 6.08, 6.6) } else { (side * 7.6, 3.6) };
        let row = k.on([x, 0.0, z], EAST);
        row.dimmed(0.5).server_rack(length, 3.2, 1.2);
        row.block(YELLOW, [0.0, 4.0, 0.0], [length + 1.0, 0.1, 0.45]);
        for drop in row.row((length / 1.2) as u8, 1.2) {
            drop.tube(
                drop.pick(&[BLACK, NAVY, ORANGE]),
                &[[0.0, 3.2, 0.3], [0.2, 3.7, 0.35], [0.3, 4.05, 0.1], [0.3, 5.0, 0.1]],
                0.05,
            );
        }
    }
    for (x, z) in
        [(-6.0, -7.5), (6.0, 7.5), (6.0, -7.5), (-6.0, 7.5), (2.0, -8.5), (-2.0, 8.5), (10.4, -6.0), (-10.4, 6.0)]
    {
        k.on([x, 5.0, z], EAST).dimmed(if x * z < 0.0 { 0.3 } else { 0.0 }).hazy(4.0).strip_light(SICKLY, 7.5, 1.6);
    }
    k.at([8.6, 3.9, 0.0]).dead().pendant(SICKLY, 6.5, 1.1);
    k.at([-8.6, 3.9, 0.0]).group(FAILING).pendant(SICKLY, 6.5, 1.1);
    k.lane(
        &[[-10.3, -10.3], [10.3, -10.3], [10.3, 10.3], [-10.3, 10.3], [-10.3, -10.3]].map(|[x, z]| [x, 0.0, z * 1.02]),
    );
    for x in [-2.0, 2.0] {
        k.lane(&[[x, 0.0, -10.4], [x, 0.0, -5.4], [x, -0.3, -3.6]]);
        k.lane(&[[x, 0.0, 10.4], [x, 0.0, 5.4], [x, -0.3, 3.6]]);
    }
    k.on([2.1, -0.3, 0.0], EAST).console("core");
    k.at([0.0, 0.0, -11.5]).console("index");
    k.on([1.7, -0.3, -1.4], 70.0).chair(cloth(0x606878));
    k.at([0.0, -0.3, 0.0]).litter(26, 4.0, 4.0);
    k.at([8.0, 0.0, 0.0]).litter(16, 2.6, 2.4);
    // Someone came to ask, and stayed.
    k.flat([3.1, -0.3, 1.2]).roll(90.0).scrawl(0.22, "WHO IS 32");
    k.flat([-7.4, 0.0, 0.0]).infestation(2.4, 0.32);
    k.dress(&dressing);
    k.arcade(&shell, SLATE, SODIUM, 4.0);
    k.places(&Places {
        stand: [8.5, 0.0, 0.0],
        views: [[[8.2, 1.65, 1.8], [0.0, 2.3, -1.2]], [[-6.3, 1.65, 2.6], [2.0, 2.6, -2.8]]],
        entries: [[-9.0, 0.0, 0.0], [2.0, 0.0, 8.0], [-2.0, 0.0, -8.0]],
        caches: [[10.4, 0.0, -8.0], [-10.4, 0.0, 8.0], [6.0, 0.0, 10.6]],
    });
}

/// Tiers of gilded plates on rods, each smaller than the one above, round a shining stem.
fn core(k: &Kit) {
    let (core, gold) = (k.airy(), CHROME.tint(0xa08050));
    core.lathe(bulb(0xff8038).glow(7), &[[0.0, 1.75], [0.16, 2.2], [0.42, 5.2]]);
    for (y, radius) in (0..28_u8).map(|ring| (1.98 + f32::from(ring) * 0.11, 0.12 + f32::from(ring) * 0.0098)) {
        core.hoop(IRON, y, radius, 0.07);
    }
    core.lathe(Look::of(RACK), &[[0.0, 5.2], [1.5, 5.2], [1.5, 12.0]]);
    for (radius, y) in [(0.5, 2.3), (0.85, 2.95), (1.2, 3.65), (1.55, 4.4), (1.85, 5.15)] {
        core.drum(gold, [0.0, y, 0.0], radius, 0.09);
        core.hoop(IRON, y + 0.02, radius - 0.02, 0.05);
        core.at([0.0, y, 0.0]).dress(&|k| loom(k, radius));
        for rod in core.at([0.0, y + 0.09, 0.0]).ring((radius * 11.0) as u8, y, radius - 0.1) {
            rod.tube(COPPER, &[HERE, [0.0, 0.3, 0.0], [0.08, 0.4, -0.08], [0.0, 0.68, -0.1]], 0.022);
            if rod.chance(0.5) {
                rod.block(IRON, [0.14, 0.0, 0.1], [0.13, rod.range(0.15, 0.4), 0.08]);
            }
        }
    }
    k.key().dimmed(1.2).hazy(5.0).glow(SODIUM, [0.0, 1.6, 0.0], 7.5);
    k.dimmed(0.3).glow(SODIUM, [2.4, 7.0, 2.4], 7.0);
    k.lathe(SLATE, &[[1.3, -0.3], [1.3, 0.0], [0.8, 0.25], [0.62, 0.85], [0.75, 1.0], [0.0, 1.0]]);
    k.hoop(SLOTS, -0.22, 1.27, 0.18);
    k.dress(&|k| {
        k.lathe(IRON, &[[0.78, 0.94], [0.78, 1.06], [0.6, 1.1], [0.56, 1.02], [0.0, 1.02]]);
        for rib in k.ring(k.detail(6, 12), 0.0, 0.0) {
            rib.slab(STEEL, &[[0.6, 0.0], [1.1, 0.0], [0.78, 0.96], [0.6, 0.96]], 0.05);
            rib.turn(15.0).pipe(
                COPPER,
                &[[0.0, 0.0, 1.15], [0.0, 0.4, 0.86], [0.0, 1.14, 0.78], [0.0, 1.14, 0.5]],
                0.025,
            );
            rib.drum(CHROME, [0.0, 1.02, 0.34], 0.04, k.range(0.1, 0.3));
        }
    });
    k.ring(4, 0.0, 4.3).iter().for_each(|lamp| {
        lamp.at([2.0, 4.3, 0.0]).aimed(HERE, [-2.0, -0.7, 4.3]).dimmed(0.15).spotlight(SODIUM, 6.6, 70.0)
    });
}

/// Fine lines that hang in loops under a plate of this `radius`, and close in on the stem below it.
fn loom(k: &Kit, radius: f32) {
    for line in k.ring(k.detail(8, 24 + (radius * 20.0) as u8), 0.0, 0.0) {
        let (out, inner) = (radius * k.range(0.7, 0.95), (radius - 0.42).max(0.04));
        let path = [
            [0.0, 0.0, out],
            [0.0, -0.24, out],
            [0.05, -0.4, (out + inner) / 2.0],
            [0.0, -0.44, inner],
            [0.0, -0.66, inner],
        ];
        line.tube(k.pick(&[COPPER, BRASS, CHROME]), &path, 0.007);
    }
    for can in k.ring(6, radius, radius * 0.55) {
        can.drum(IRON, [0.0, -0.2, 0.0], 0.05, 0.2);
    }
}

/// It is growing into the core.
fn dressing(k: &Kit) {
    k.at([0.0, -0.3, 0.0]).wreckage(7, 3.2, 3.2);
    k.ring(4, 0.5, 6.4).iter().for_each(|floor| floor.wreckage(2, 1.4, 0.8));
    k.ring(6, 0.1, 1.2).iter().for_each(|outlet| outlet.at([0.0, -0.3, 0.0]).trunking([0.0, 0.0, -3.3], 6));
    k.at([0.0, 5.4, 0.0]).coils(TISSUE, [2.0, 0.5], -3.2, 0.2);
    k.at([0.0, -0.3, 0.0]).coils(TISSUE, [1.5, 0.75], 0.9, 0.14);
    k.flat([0.0, 1.06, 0.0]).infestation(0.9, 0.3);
    for (y, hatch) in [(0.2, Hatch::Vented), (1.0, Hatch::Wired)] {
        k.on([1.62, y, 0.0], WEST).row(2, 0.74).iter().for_each(|k| k.hatch(hatch, SLATE, HERE, [0.7, 0.72, 0.04]));
    }
    for edge in k.ring(4, 0.0, 4.6) {
        edge.at([0.0, 4.7, 0.0]).ropes([0.0, -0.5, 3.4], 5, 0.3);
        edge.at([-1.6, 5.0, -1.6]).fallen_panel(3.0);
    }
}
