//! A white dome. One chair stands under rings of light, watched by the tanks round the wall.

use super::*;
use nihilo::Vec3;

pub fn furnish(f: &Kit) {
    let shell =
        Shell { outline: regular(10.0, 16), height: 8.5, vault: 4.5, finish: lined(TILE, WALL_PANEL, WALL_PANEL) };
    let k = f.room("sync-lab", [-46.0, -8.0, -104.0], &shell);
    k.reline(TILE, DECK);
    k.reline(WALL_PANEL, Look::of(WALL_PANEL).tint(0xb0b4b8));
    k.frame(&shell, CREAM, SLATE, 9.0, 0.3);
    k.drum(TREAD, HERE, 4.2, 0.18);
    k.disguised(PLATING).drum(Look::of(TILE).tint(0x989c9c), [0.0, 0.18, 0.0], 3.4, 0.18);
    k.hoop(diode(GLACIAL).glow(1), 0.24, 3.37, 0.03);
    k.hoop(STRIPES, 0.02, 4.17, 0.13);
    chair(&k.on([0.0, 0.36, 0.0], EAST));
    let probe = k.airy();
    probe.lathe(CREAM, &[[0.12, 3.3], [0.36, 3.8], [0.36, 4.5], [0.62, 4.8], [0.62, 6.2], [1.3, 7.2], [1.3, 8.5]]);
    probe.lathe(bulb(GLACIAL), &[[0.0, 2.75], [0.13, 3.3]]);
    probe.hoop(IRON, 4.0, 0.35, 0.3);
    probe.hoop(SLOTS, 5.1, 0.61, 0.8);
    k.at([0.0, 2.75, 0.0]).tilt(90.0).key().dimmed(0.4).shine(GLACIAL, 6.2, 80.0);
    k.dimmed(0.08).glow(GLACIAL, [0.0, 4.0, 0.0], 7.5);
    for (radius, y) in [(3.0, 3.3), (2.3, 4.5), (1.7, 5.6)] {
        for link in k.at([0.0, y, 0.0]).ring(14, 0.0, radius) {
            let length = radius * 0.45;
            link.block(CREAM, HERE, [length, 0.26, 0.28]);
            link.trim().block(IRON, [length / 2.0, -0.04, 0.0], [0.08, 0.34, 0.38]);
            link.turn(180.0).hatch(Hatch::Wired, CREAM, [0.0, 0.13, 0.14], [length * 0.6, 0.22, 0.015]);
            if y < 4.0 {
                link.tilt(90.0).dimmed(0.4).caged_lamp(GLACIAL, length * 0.7);
            }
        }
    }
    for coil in k.ring(4, 0.5, 5.6) {
        coil.tube(CHROME, &[[0.0, 3.5, 2.6], [0.0, 4.7, 3.3], [0.0, 5.8, 3.9], [0.0, 7.2, 4.6]], 0.06);
        coil.lathe(SLATE, &[[0.66, 0.0], [0.66, 0.5], [0.42, 0.75], [0.38, 2.0], [0.5, 2.1], [0.2, 2.25]]);
        for y in [0.9, 1.15, 1.4, 1.65] {
            coil.hoop(COPPER, y, 0.42, 0.15);
        }
        coil.airy().dead().lathe(bulb(GLACIAL), &[[0.16, 2.2], [0.2, 2.4], [0.0, 2.65]]);
        coil.cable(BLACK, [0.0, 2.15, 0.3], [0.0, 3.35, 2.6], 0.35, 0.035);
        coil.at([0.0, 0.0, -2.3]).inlay(SLOTS, 0.6, 3.2);
        coil.lead(BLACK, [2.5, 0.0, -3.0]);
    }
    for (index, tank) in k.ring(16, 0.5, 9.0).iter().enumerate() {
        if (6..14).contains(&index) {
            let (color, share) = if index == 9 { (RED, 1.6) } else { (GLACIAL, [0.5, 0.3, 0.0][index % 3]) };
            tank.dimmed(share).tank(CREAM, color, 0.6, 0.7);
            tank.limp().tube(BLACK, &[[0.0, 2.7, 0.0], [0.05, 2.2, 0.0]], 0.03);
            if index % 3 != 2 {
                tank.specimen();
            }
        } else if index % 4 == 2 {
            k.walls(&shell)[index].0.at([0.8, 3.1, 0.0]).dimmed(0.25).sconce(GLACIAL, 6.0);
        }
    }
    k.on([6.2, 0.0, 6.2], -135.0).console("calibration");
    k.on([-3.6, 0.0, 8.3], NORTH).console("recordings");
    k.on([8.3, 0.0, 4.2], -113.0).server_rack(1.9, 2.3, 0.7);
    k.on([7.6, 0.0, -5.4], -55.0).control_desk(GLACIAL, 0.8);
    k.on([4.6, 0.0, 6.7], 80.0).chair(cloth(0x606878));
    k.on([-0.9, 0.36, 1.9], 120.0).tool_chest();
    k.mark("chair", [1.8, 0.36, 0.0], HERE);
    k.ring(4, 0.2, 6.8).iter().for_each(|floor| floor.litter(8, 2.5, 1.5));
    // It came out of the chair.
    k.flat([0.0, 0.36, 0.0]).infestation(2.9, 0.32);
    k.flat([-2.6, 0.0, -6.6]).infestation(2.0, 0.2);
    k.dress(&dressing);
    k.dimmed(0.3).arcade(&shell, SLATE, GLACIAL, 9.0);
    k.places(&Places {
        stand: [7.0, 0.0, 0.0],
        views: [[[5.4, 1.65, 1.5], [0.0, 2.0, -0.3]], [[2.6, 1.65, -6.6], [-3.5, 2.0, 3.0]]],
        entries: [[-6.6, 0.0, 0.0], [0.0, 0.0, -6.6], [0.0, 0.0, 7.0]],
        caches: [[8.2, 0.0, -3.2], [-5.6, 0.0, 6.4], [3.4, 0.0, 8.3]],
    });
}

fn chair(k: &Kit) {
    let pad = cloth(0x585c68);
    k.lathe(CREAM, &[[0.6, 0.0], [0.55, 0.1], [0.25, 0.2], [0.28, 0.5]]);
    for (from, to) in [
        ([0.0, 0.25, 0.95], [0.0, 0.6, 0.45]),
        ([0.0, 0.6, 0.47], [0.0, 0.52, -0.25]),
        ([0.0, 0.5, -0.22], [0.0, 1.5, -0.75]),
    ] {
        k.beam(CREAM, from, to, [0.72 + from[2] * 0.05, 0.14]);
        k.dress(&|k| {
            let length = Vec3::from(from).distance(to.into());
            for cushion in k.aimed(from, to).on([0.0, 0.07, length / 2.0], 90.0).row((length / 0.16) as u8, 0.16) {
                cushion.flat(HERE).pad(pad, HERE, [0.16, 0.58, 0.09]);
            }
            for side in SIDES {
                let rail = [from, to].map(|[_, y, z]| [side * 0.41, y + 0.05, z]);
                k.pipe(CHROME, &rail, 0.025);
                k.cable(BLACK, rail[0], [side * 0.8, 0.0, from[2] - 0.4], 0.15, 0.02);
            }
        });
    }
    k.pair(pad, [0.44, 0.78, 0.05], [0.14, 0.09, 0.65]);
    k.pair(CHROME, [0.44, 0.5, 0.0], [0.04, 0.28, 0.06]);
    k.trim().pair(ORANGE, [0.44, 0.76, 0.2], [0.17, 0.14, 0.08]);
    let crown = k.at([0.0, 1.62, -0.58]).tilt(-25.0);
    crown.lathe(CHROME, &[[0.0, 0.02], [0.22, 0.0], [0.2, 0.14], [0.08, 0.24], [0.0, 0.25]]);
    crown.hoop(diode(GLACIAL), 0.0, 0.2, 0.025);
    for x in [-0.3, 0.1, 0.35] {
        k.cable(BLACK, [0.0, 1.8, -0.66], [x, 3.6, -0.2], 0.25, 0.016);
    }
    k.spill(Stain::Spatter, BLOOD, [0.0, 0.0, 0.6], 2.0);
}

/// The chair still has its cord.
fn dressing(k: &Kit) {
    k.dimmed(0.8).backlight([-4.6, 4.0, 2.4], [2.0, 0.0, -1.4], GLACIAL, 4.0);
    k.dimmed(0.35).backlight([-4.6, 3.3, -5.2], [1.0, 0.0, -6.0], GLACIAL, 2.6);
    k.ring(6, 0.0, 7.2).iter().for_each(|floor| floor.wreckage(2, 1.0, 0.8));
    for side in [35.0, 245.0, 305.0] {
        k.turn(side).at([0.0, 3.3, 4.6]).sheeting(PLASTIC, 3.7, 3.0, 4.4);
    }
    k.ring(4, 0.5, 4.4).iter().for_each(|coil| coil.dimmed(0.25).glow(GLACIAL, [0.0, 2.2, 0.0], 3.6));
    k.ring(5, 0.1, 0.6).iter().for_each(|outlet| outlet.at([0.0, 0.36, 0.0]).trunking([0.0, 0.0, -2.7], 4));
    k.ring(7, 0.1, 4.2).iter().for_each(|outlet| outlet.trunking([0.0, 0.0, -4.6], 5));
    for coil in k.ring(4, 0.5, 5.6) {
        for rod in coil.ring(coil.detail(3, 8), 0.0, 0.0) {
            rod.pipe(CHROME, &[[0.0, 0.5, 0.6], [0.0, 0.8, 0.52], [0.0, 2.0, 0.52], [0.0, 2.2, 0.2]], 0.018);
            rod.hatch(Hatch::Wired, GREY, [0.0, 0.26, 0.63], [0.36, 0.34, 0.05]);
        }
    }
    k.at([0.0, 8.0, 0.0]).coils(TISSUE, [1.5, 0.2], -4.8, 0.28);
    k.at([-0.3, 1.0, 0.0]).ropes([0.3, 2.6, 0.0], 6, 0.3);
    k.on([-0.5, 1.3, 0.0], EAST).tilt(-30.0).infestation(0.8, 0.25);
    for link in k.ring(6, 0.4, 3.0) {
        link.at([0.0, 3.4, 0.0]).ropes([0.0, 1.4, -5.6], 3, 0.3);
    }
}
