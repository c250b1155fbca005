//! A freight hall under the lift's headframe, with a container left hanging from its crane.

use super::*;
use crate::station::circuits::ALARM;

pub fn furnish(f: &Kit) {
    let shell = Shell { outline: chamfered(20.0, 20.0, 4.0), height: 9.0, vault: 1.8, finish: Zone::Habitat.finish() };
    let k = f.room("lift-dock", HERE, &shell);
    k.frame(&shell, GREY, NAVY, 4.0, 0.4);
    k.services(&shell, CREAM, 4.6, 0.16);
    k.pipework(&shell, 5.2);
    headframe(&k.on([-9.2, 0.0, 0.0], EAST));
    crane(&k);
    // The loading stage, with the dockmaster's desk.
    k.block(TREAD, [0.0, 0.0, -8.0], [14.0, 1.1, 4.0]);
    k.plate(STRIPES, [2.4, 0.97, -6.0], [9.0, 0.2, 0.02]);
    for bumper in k.at([2.4, 0.45, -6.0]).row(6, 1.5) {
        bumper.plate(BLACK, HERE, [0.25, 0.7, 0.09]);
        bumper.plate(SLOTS, [-0.75, 0.0, 0.0], [0.8, 0.45, 0.02]);
    }
    k.stairs([-3.5, 0.0, -3.8], [-3.5, 1.1, -6.0], 2.6);
    k.rail(&[[-2.1, 1.1, -6.1], [6.9, 1.1, -6.1], [6.9, 1.1, -8.9]]);
    k.at([1.0, 1.1, -9.2]).console("dockmaster");
    k.at([-2.0, 1.1, -10.0]).switchgear(GREY, 3, 4.5);
    k.at([2.8, 1.1, -9.6]).shelves(1.6, 4);
    k.at([-5.0, 1.1, -9.0]).barrels(3, ORANGE);
    k.text(OCHRE, [2.0, 3.75, -10.0], 0.6, "DOCK");
    k.at([-2.0, 4.0, -9.9]).dimmed(0.4).sconce(COLD, 6.5);
    k.on([5.4, 1.1, -8.2], -50.0).key().dimmed(0.36).floodlight(SODIUM, 11.0, -14.0);
    k.on([-9.6, 0.0, 5.1], EAST).console("lift-control");
    k.on([3.5, 0.0, 4.5], 17.0).cargo(true);
    k.on([-4.5, 0.0, 7.5], -23.0).cargo(false);
    k.at([5.0, 0.0, -4.8]).cargo(true);
    k.on([3.9, 0.0, 8.9], 8.0).pallet(3);
    k.on([2.6, 0.0, 9.1], -5.0).pallet(2);
    k.on([9.1, 0.0, -3.6], 20.0).barrels(3, NAVY);
    k.on([10.0, 0.0, 3.4], WEST).gas_bottles(5);
    k.on([9.2, 0.0, -5.4], 30.0).spool();
    k.on([-6.9, 0.0, 7.4], 135.0).pallet(2);
    k.on([10.0, 0.0, 4.9], WEST).ladder(7.0);
    k.on([10.0, 3.7, 2.0], WEST).dimmed(0.2).sconce(COLD, 6.0);
    k.on([-2.6, 3.4, 10.0], NORTH).dead().sconce(COLD, 6.0);
    k.on([10.0, 5.9, 2.0], WEST).text(CHALK, HERE, 1.3, "A1");
    // The ice has come in at the south-east corner.
    for (x, z, height) in [(8.0, 7.2, 3.6), (7.0, 8.4, 2.4), (8.8, 5.8, 1.5)] {
        k.at([x, 0.0, z]).ice_heap(0.9, height);
        k.at([x, height - 0.6, z]).dress(&|k| {
            k.crag(FROZEN, 0.15, 9.6 - height, 4.6);
            k.ice_ledges([0.15, 0.6], 8.2 - height);
        });
    }
    k.on([7.6, 4.5, 7.6], 45.0).icicles(4.4, 1.7);
    k.dimmed(0.2).glow(COLD, [6.9, 3.0, 6.9], 6.0);
    k.at([-3.6, 5.6, 0.6]).key().dimmed(0.17).hazy(3.5).pendant(COLD, 11.0, 3.4);
    k.aimed([5.0, 6.95, 3.0], [1.0, 3.6, -1.8]).dimmed(0.1).spotlight(COLD, 10.0, 50.0);
    k.aimed([-3.0, 6.95, -3.0], [-9.0, 5.4, 0.0]).dead().spotlight(COLD, 8.5, 75.0);
    k.on([-7.2, 3.8, -8.8], 45.0).dead().sconce(COLD, 6.0);
    k.on([-7.2, 3.8, 8.8], 135.0).dead().sconce(COLD, 6.0);
    k.at([4.6, 5.6, 2.2]).group(FAILING).dimmed(0.22).pendant(COLD, 9.0, 3.4);
    for z in [-2.2, 2.2] {
        k.floor_line(OCHRE, &[[-8.5, z], [2.0, z], [3.0, z * 0.6], [8.6, z * 0.6]], 0.14);
    }
    k.turn(EAST).flat([0.0, 0.0, -5.4]).text(OCHRE, HERE, 0.5, "STAND CLEAR");
    k.at([-0.6, 0.0, 0.0]).inlay(STRIPES, 2.6, 2.6);
    k.at([-0.6, 0.01, 0.0]).inlay(SLOTS, 2.0, 2.0);
    k.at([-7.0, 0.0, 1.2]).blood_trail([5.0, 0.0, 3.0]);
    k.at([-8.6, 0.0, 4.4]).lead(BLACK, [9.0, 0.0, 3.5]);
    k.at([8.4, 0.0, -4.8]).lead(ORANGE, [-4.0, 0.0, 6.0]);
    k.spill(Stain::Pool, OIL, [4.0, 0.0, -0.6], 3.5);
    k.on([-2.6, 0.0, 5.2], 20.0).barrier();
    k.at([-6.4, 0.3, -5.5]).turn(50.0).tilt(90.0).barrel(ORANGE);
    k.spill(Stain::Drift, FROST, [-8.0, 0.0, 0.0], 5.0);
    k.litter(28, 7.0, 5.0);
    // Those who reached the lift found it gone.
    k.flat([-4.4, 0.0, -0.9]).roll(-80.0).scrawl(0.34, "GO BACK UP");
    k.flat([6.0, 0.0, 6.0]).infestation(2.6, 0.32);
    k.on([1.6, 0.0, 1.2], -95.0).flat(HERE).footprints(6.0);
    k.dress(&dressing);
    // The stage and the headframe have walls of their own.
    k.opening([0.0, 0.0, -10.0], 8.5);
    k.opening([-10.0, 0.0, 0.0], 3.6);
    k.arcade(&shell, NAVY, COLD, 4.0);
    k.places(&Places {
        stand: [-5.0, 0.0, 0.0],
        views: [[[6.5, 1.65, 2.2], [-9.0, 3.3, -1.5]], [[-5.5, 1.65, 1.6], [4.0, 2.6, -3.6]]],
        entries: [[7.5, 0.0, 0.0], [0.0, 0.0, 7.5], [-1.5, 1.1, -8.0]],
        caches: [[3.6, 1.1, -8.4], [5.0, 0.0, 6.6], [-7.5, 0.0, -4.8]],
    });
}

fn headframe(k: &Kit) {
    for side in SIDES {
        let x = side * 3.0;
        k.girder(YELLOW, [x, 0.0, 0.0], [x, 9.0, 0.0], [0.9, 0.8]);
        k.plate(STRIPES, [x, 0.6, 0.4], [0.8, 1.2, 0.02]);
        k.dead().plate(bulb(COLD), [x, 2.4, 0.4], [0.1, 1.8, 0.05]);
        k.beam(STEEL, [x, 4.2, 0.0], [-x, 8.0, 0.0], [0.2 + side * 0.02, 0.24]);
        let sheave = k.at([x / 2.0 + 0.15, 6.4, 1.2]).roll(90.0);
        sheave.lathe(SCARLET, &[[0.0, 0.0], [1.1, 0.0], [0.98, 0.15], [1.1, 0.3], [0.0, 0.3]]);
        sheave
            .ring(6, 0.0, 0.58)
            .iter()
            .for_each(|spoke| spoke.trim().block(IRON, [0.0, -0.04, 0.0], [0.08, 0.38, 0.9]));
        k.tube(CHROME, &[[x / 2.0, 6.4, 2.22], [x / 2.0, 9.0, 2.22]], 0.03);
        k.at([x * 0.7, 3.3, 0.7])
            .aimed(HERE, [-x * 0.2, -3.0, 3.0])
            .dimmed(0.2 + 0.2 * side)
            .spotlight(SODIUM, 6.5, 80.0);
    }
    k.block(SLATE, [0.0, 3.55, 0.0], [5.2, 0.8, 0.9]);
    k.at([0.0, 3.95, 0.45]).sign(AMBER, 0.3, "↑ LIFT 3940 M");
    k.tube(CHROME, &[[-3.0, 6.4, 0.3], [-2.6, 6.4, 1.2], [2.6, 6.4, 1.2], [3.0, 6.4, 0.3]], 0.16);
    k.at([0.0, 3.56, 0.4]).icicles(4.4, 0.5);
}

fn crane(k: &Kit) {
    for z in [-3.0, 3.0] {
        k.girder(YELLOW, [-9.0, 7.4, z], [9.7, 7.4, z], [0.35, 0.55]);
    }
    k.girder(YELLOW, [1.5, 6.9, -3.4], [1.5, 6.9, 3.4], [0.8, 0.45]);
    k.block(STEEL, [1.5, 6.15, -1.8], [0.9, 0.55, 1.1]);
    let load = k.on([1.5, 3.3, -1.8], -62.0).roll(5.0);
    load.container(0xe07838, [3.6, 1.8, 1.8], BRAND);
    for (x, z) in [(-1.7, -0.8), (1.7, -0.8), (-1.7, 0.8), (1.7, 0.8)] {
        load.limp().tube(CHROME, &[[x, 1.8, z], [0.25, 2.9, 0.0]], 0.02);
        load.trim().tube(YELLOW, &[[x, 1.8, z], [0.25, 2.9, 0.0]], 0.03);
    }
    load.dress(&|k| {
        // It is being dragged down.
        for side in [SOUTH, NORTH].map(|side| k.turn(side).at([0.0, 0.0, 0.9])) {
            side.at([-1.0, 0.15, -0.02]).infestation(0.9, 0.28);
            side.at([1.3, 0.0, 0.0]).chain(1.2);
            side.at([-1.0, 0.1, -0.1]).ropes([1.0, -3.3, -0.8], 3, 0.4);
        }
    });
    load.at([0.0, 0.02, 0.85]).icicles(3.0, 0.5);
    k.cable(BLACK, [1.5, 6.6, 3.0], [9.6, 7.1, 3.0], 1.3, 0.03);
    k.cable(BLACK, [1.5, 6.6, 2.6], [-8.8, 7.1, 3.0], 1.8, 0.03);
}

/// It has got into the headframe.
fn dressing(k: &Kit) {
    k.at([0.0, 3.9, 4.6]).service_run(19.6, 5.0, NAVY, COLD);
    k.dimmed(0.55).backlight([6.6, 3.0, -3.4], [-3.0, 0.0, 0.0], SODIUM, 5.0);
    // The emergency lamps come on when the others go out.
    k.group(ALARM).dimmed(1.5).backlight([7.6, 3.4, -3.2], [-4.0, 0.0, -0.6], 0xff5030, 4.6);
    k.group(ALARM).dimmed(0.7).backlight([5.4, 3.2, 2.6], [0.0, 1.0, -0.8], COLD, 5.0);
    k.wreckage(20, 7.5, 4.0);
    for (x, z, drop) in [(3.4, 3.0, 4.5), (2.9, 3.0, 3.6), (-1.6, 3.0, 4.7), (-2.4, -3.0, 4.4), (-1.9, -3.0, 3.2)] {
        k.at([x, 7.1, z]).chain(drop);
    }
    k.at([-2.0, 0.0, 4.9]).coils(TISSUE, [0.45, 0.1], 1.0, 0.06);
    k.flat([-2.2, 0.0, 4.9]).infestation(1.6, 0.25);
    k.at([-8.6, 0.0, 3.0]).trunking([15.0, 0.0, 0.4], 7);
    k.at([-8.6, 0.0, -3.0]).trunking([9.0, 0.0, -2.6], 5);
    k.aimed([-6.0, 5.0, -0.6], [-9.6, 1.2, 0.0]).dimmed(0.5).spotlight(COLD, 7.0, 50.0);
    // The headframe is lit from its foot.
    k.aimed([-7.4, 0.3, -1.9], [-9.2, 6.0, 0.4]).key().dimmed(0.4).spotlight(SODIUM, 10.0, 70.0);
    k.flat([1.5, 0.0, -1.8]).infestation(3.2, 0.3);
    k.at([1.5, 3.3, -1.8]).ropes([0.0, -3.3, 0.0], 8, 0.8);
    k.at([1.5, 0.0, -1.8]).coils(TISSUE, [0.7, 0.2], 2.6, 0.16);
    k.at([1.5, 3.4, -1.8]).coils(TISSUE, [1.1, 0.2], -2.4, 0.24);
    k.at([-2.6, 0.0, 1.6]).blood_trail([-5.6, 0.0, -1.2]);
    // They put up a screen round the lift, to wash down whoever came back.
    k.on([-6.2, 3.4, 4.2], 60.0).sheeting(PLASTIC, 3.7, 3.1, 5.6);
    k.on([-5.6, 3.4, -3.2], 120.0).sheeting(PLASTIC, 3.7, 3.1, 5.6);
    k.on([-1.4, 0.0, 2.9], -66.0).key().dropped_lamp(COLD);
    k.at([3.0, 7.2, 9.6]).looms([-3.0, 0.0, -19.0], 9, 4.2);
    for z in [-3.0, 3.0] {
        k.on([-8.8, 3.6, z], EAST).beacon(11.0);
    }
    k.on([-9.9, 5.2, -3.6], EAST).infestation(4.2, 0.9);
    k.at([-9.2, 0.0, -3.0]).coils(TISSUE, [0.6, 0.5], 7.0, 0.2);
    k.at([-9.0, 6.0, -3.0]).ropes([7.0, 1.2, 6.0], 6, 0.7);
    k.aimed([-2.6, 6.9, -2.6], [1.5, 4.0, -1.6]).dimmed(0.14).spotlight(SODIUM, 9.0, 60.0);
    k.at([1.5, 3.3, -1.8]).nest(1.1, 1.5);
    k.on([9.97, 6.2, 4.6], WEST).infestation(3.4, 0.8);
    k.at([9.4, 5.6, 2.6]).ropes([-7.6, -0.6, -4.2], 5, 0.6);
    for (x, z, cord) in [(-6.8, 3.0, 2.6), (-5.6, -3.0, 2.2)] {
        k.at([x, 7.1, z]).cocoon(TISSUE, cord);
    }
}
