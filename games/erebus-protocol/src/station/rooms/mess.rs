//! A vaulted canteen with long tables under warm lamps, one thrown over, and a galley behind its counter.

use super::*;

pub fn furnish(f: &Kit) {
    let finish = lined(FLOOR_PLATE, WALL_PANEL, CEILING_PANEL);
    let shell = Shell { outline: rectangle(24.0, 14.0), height: 5.6, vault: 2.0, finish };
    let k = f.room("mess", [40.0, 0.0, 0.0], &shell);
    k.annex([0.0, 0.0, 9.5], rectangle(14.0, 5.0), 3.1, lined(TILE, TILE, CEILING_PANEL));
    k.reline(WALL_PANEL, QUILT);
    k.reline(FLOOR_PLATE, DECK);
    k.opening([0.0, 0.0, 7.0], 7.2);
    // Two bays look out on the ice.
    for x in [-6.0, 6.0] {
        k.annex([x, 0.9, -7.8], rectangle(5.0, 1.6), 2.3, lined(ICE, ICE, ICE));
        k.opening([x, 0.0, -7.0], 2.6);
        let bay = k.at([x, 0.9, -7.0]);
        bay.block(PANE, [0.0, 0.0, -0.15], [5.0, 2.3, 0.04]);
        bay.row(5, 1.25).iter().for_each(|mullion| mullion.block(STEEL, [0.0, 0.0, -0.06], [0.12, 2.3, 0.22]));
        for (across, up) in [(-0.7, 1.3), (-0.3, 1.0), (0.6, 1.5), (1.7, 0.9)] {
            bay.at([across, up, -0.125]).roll(across * 20.0).handprint(0.7);
        }
        bay.block(SLATE, [0.0, -0.1, 0.0], [5.3, 0.12, 0.4]);
        bay.plate(SLOTS, [0.0, -0.5, 0.0], [4.8, 0.55, 0.08]);
        bay.row(4, 1.3).iter().for_each(|ice| ice.at([0.0, 0.0, -1.3]).crag(FROZEN, 0.6, ice.range(1.0, 2.4), 0.3));
        bay.at([0.0, 2.3, -0.6]).icicles(4.6, 1.2);
        bay.at([0.0, 2.1, -0.8]).tilt(35.0).key().dimmed(0.9).shine(COLD, 10.0, 120.0);
        bay.dimmed(0.5).glow(COLD, [0.0, 1.0, -0.4], 6.0);
    }
    k.frame(&shell, GREY, enamel(0xb07848), 3.0, 0.3);
    k.at([0.0, 5.0, 3.2]).duct(21.0, 0.9, 0.6);
    k.pipe(SCARLET, &[[-11.5, 4.65, -4.6], [11.5, 4.65, -4.6]], 0.08);
    for x in [-7.5, -2.8, 2.8, 7.5] {
        k.girder(STEEL, [x, 4.4, -6.5], [x, 4.4, 6.5], [0.2, 0.3]);
        k.cable(BLACK, [x, 4.25, -2.0], [x, 4.25, 5.5], 0.6, 0.018);
        let table = k.on([x, 0.0, -2.0], EAST);
        if x > 5.0 {
            table.at([0.0, 2.9, 0.0]).group(FAILING).dimmed(0.6).pendant(COLD, 6.0, 1.4);
            table.turn(-22.0).at([0.0, 0.55, 0.75]).tilt(-90.0).table(CREAM, 4.4, 1.1);
            table.at([0.0, 0.0, -1.5]).litter(22, 2.2, 1.2);
            table.at([1.0, 0.0, -1.2]).blood_trail([-6.0, 0.0, -1.0]);
            continue;
        }
        table.table(enamel(0x808480), 4.6, 1.1);
        table.at([0.0, 2.9, 0.0]).dimmed(if x < 0.0 { 0.42 } else { 0.16 }).pendant(SODIUM, 6.2, 1.4);
        for side in SIDES {
            table.at([0.0, 0.0, side * 0.95]).bench(cloth(0x603828), 4.2);
            for seat in table.at([0.0, 0.82, side * 0.28]).row(4, 1.05).iter().filter(|seat| seat.chance(0.6)) {
                seat.turn(seat.spread(25.0)).meal();
            }
        }
    }
    k.lane(&[[-5.3, 0.0, 5.0], [-5.3, 0.0, 9.2], [5.3, 0.0, 9.2], [5.3, 0.0, 5.0]]);
    galley(&k.on([0.0, 0.0, 7.0], NORTH));
    k.on([-11.5, 0.0, -4.6], EAST).dead().vending_machine(SCARLET, WARM, "HOT");
    k.on([-11.5, 0.0, -3.3], EAST).group(FAILING).vending_machine(NAVY, COLD, "COLD");
    k.on([-11.75, 0.0, -1.2], EAST).shelves(1.8, 4);
    k.on([-9.3, 0.0, 6.7], NORTH).cupboard(TEAL, 4, [2.2, 2.0, 0.5]);
    k.on([9.6, 0.0, 6.4], 170.0).pallet(2);
    k.on([11.2, 0.0, -3.5], WEST).console("noticeboard");
    k.on([12.0, 2.5, -3.0], WEST).text(ink(0x902018), HERE, 0.32, "DAY 212");
    k.on([12.0, 2.9, -0.2], WEST).dimmed(0.5).sconce(SODIUM, 5.0);
    k.on([6.5, 0.0, 10.6], WEST).console("breakers");
    k.at([-5.0, 0.25, -5.6]).turn(40.0).roll(85.0).chair(cloth(0xc06038));
    k.on([7.6, 0.0, 6.2], 200.0).chair(cloth(0xc06038));
    for x in [-7.5, 7.5] {
        k.on([x, 4.25, 3.6], EAST).dimmed(if x > 0.0 { 0.4 } else { 0.0 }).strip_light(COLD, 7.0, 1.2);
    }
    k.floor_line(OCHRE, &[[-11.0, 4.6], [11.0, 4.6]], 0.1);
    k.litter(44, 10.0, 5.5);
    // They tried the windows.
    k.flat([-4.6, 0.0, 1.6]).roll(-90.0).scrawl(0.3, "SIT WITH US");
    k.flat([0.0, 0.0, -4.6]).infestation(2.2, 0.32);
    k.dress(&dressing);
    k.dimmed(0.6).arcade(&shell, enamel(0xb07848), SODIUM, 3.0);
    k.places(&Places {
        stand: [-8.0, 0.0, 3.0],
        views: [[[-9.8, 1.65, 0.8], [3.0, 1.3, -4.4]], [[5.2, 1.65, -5.4], [-2.5, 1.5, 5.0]]],
        entries: [[9.5, 0.0, 3.0], [0.0, 0.0, 9.2], [0.0, 0.0, -5.2]],
        caches: [[-6.0, 0.0, 10.8], [9.3, 0.0, -1.8], [-10.0, 0.0, -5.6]],
    });
}

fn galley(k: &Kit) {
    k.cupboard(TEAL, 9, [8.3, 1.0, 0.8]);
    k.block(CHROME, [0.0, 1.0, 0.0], [8.4, 0.06, 0.95]);
    k.block(SLATE, [0.0, 2.45, 0.0], [8.4, 0.7, 1.1]);
    k.at([0.0, 2.8, 0.55]).dimmed(0.4).sign(SODIUM, 0.26, "GALLEY");
    for side in SIDES {
        k.at([side * 2.6, 2.8, 0.55]).monitor(Picture::Log, AMBER, [1.5, 0.45]);
        k.at([side * 2.1, 2.45, 0.2]).dimmed(0.2 + 0.2 * side).strip_light(SODIUM, 4.4, 2.2);
        k.tube(CHROME, &[[side * 4.0, 1.0, 0.0], [side * 4.0, 2.5, 0.0]], 0.04);
        k.at([side * 3.0, 3.1, -2.8]).dimmed(0.2 - 0.2 * side).strip_light(COLD, 5.5, 1.4);
    }
    for urn in k.at([2.4, 1.06, -0.1]).row(3, 0.6) {
        urn.lathe(CHROME, &[[0.2, 0.0], [0.2, 0.5], [0.12, 0.58], [0.03, 0.6], [0.03, 0.66], [0.0, 0.66]]);
        urn.plate(BLACK, [0.0, 0.14, 0.2], [0.05, 0.1, 0.07]);
    }
    k.at([-2.4, 1.06, -0.1]).stores(2.2, 0.35);
    k.at([0.0, 1.06, 0.2]).row(3, 0.8).iter().for_each(Kit::meal);
    for stove in k.at([2.2, 0.0, -4.5]).row(3, 2.1) {
        stove.cupboard(CHROME, 2, [2.0, 0.95, 1.0]);
        stove.plate(KEYS, [0.0, 1.15, -0.5], [1.8, 0.25, 0.06]);
        stove.disguised(DARK_STEEL).drum(COPPER, [stove.spread(0.6), 0.95, 0.0], 0.26, stove.range(0.2, 0.45));
        stove.at([0.0, 2.1, 0.0]).disguised(PLATING).slab(
            CHROME,
            &[[-0.5, 0.0], [0.5, 0.0], [0.5, 0.15], [0.0, 1.0], [-0.5, 1.0]],
            2.0,
        );
    }
    k.at([-3.0, 0.0, -4.5]).cupboard(CREAM, 3, [2.4, 2.3, 1.0]);
    k.on([6.75, 0.0, -2.4], WEST).shelves(1.8, 5);
}

/// Those who stayed slept under what was growing on the roof.
fn dressing(k: &Kit) {
    k.at([0.0, 3.3, 0.6]).dimmed(0.6).service_run(23.6, 2.4, GREY, COLD);
    k.dimmed(0.5).backlight([-2.4, 3.3, 3.0], [2.6, 0.0, -2.6], COLD, 2.3);
    k.at([0.0, 0.0, 2.6]).wreckage(16, 10.0, 2.6);
    k.spill(Stain::Spatter, BLOOD, [-7.5, 0.825, -0.6], 1.0);
    k.on([-2.8, 3.0, 5.4], EAST).sheeting(PLASTIC, 2.5, 2.7, 1.3);
    k.on([0.6, 0.0, 3.4], -104.0).key().dropped_lamp(COLD);
    k.at([-7.5, 4.3, 3.0]).looms([4.7, 0.0, -2.4], 9, 1.9);
    k.at([2.8, 4.3, -3.0]).looms([4.7, 0.0, 2.0], 7, 1.8);
    k.at([-0.4, 5.5, -2.0]).nest(4.0, 3.0);
    k.at([0.0, 0.0, -4.6]).ropes([0.0, 5.4, 0.8], 7, 0.8);
    k.at([-2.8, 4.3, -0.6]).cocoon(TISSUE, 0.5);
    k.at([-11.6, 0.0, 1.4]).trunking([22.0, 0.0, 0.6], 6);
    k.at([-5.0, 5.6, 1.0]).fallen_panel(3.2);
    for table in [-7.5, -2.8, 2.8].map(|x| k.on([x, 0.82, -2.0], EAST)) {
        table.spill(Stain::Spatter, BLOOD, [k.spread(1.6), 0.006, 0.0], 0.8);
        table.litter(10, 2.0, 0.3);
        table.at([k.spread(1.0), 0.0, 0.0]).stores(1.1, 0.2);
        table.at([k.spread(1.5), 0.0, 0.0]).flat(HERE).infestation(0.7, 0.1);
    }
    breakers(&k.on([7.0, 0.0, 10.6], WEST));
    // Pans hang along the back of the galley.
    let back = k.on([5.6, 0.0, 12.0], NORTH);
    back.tube(CHROME, &[[-1.3, 2.0, 0.08], [1.3, 2.0, 0.08]], 0.012);
    back.block(CHROME, [0.0, 2.25, 0.14], [2.4, 0.03, 0.28]);
    back.at([0.0, 2.28, 0.14]).stores(2.3, 0.3);
    for hook in back.at([0.0, 2.0, 0.03]).row(7, 0.36) {
        let radius = k.range(0.07, 0.16);
        hook.block(IRON, [0.0, -0.22, 0.05], [0.025, 0.24, 0.012]);
        let pan = [[radius, 0.0], [radius, 0.05], [radius * 0.85, 0.08], [0.0, 0.08]];
        hook.at([0.0, -0.2 - radius, 0.0]).tilt(90.0).lathe(k.pick(&[COPPER, IRON, CHROME]), &pan);
    }
    k.on([3.6, 0.0, 10.2], 40.0).wreckage(4, 1.6, 0.8);
}

/// The boards on the wall behind their desk, each with a row of levers.
fn breakers(wall: &Kit) {
    for board in wall.at([0.0, 1.55, 0.0]).row(2, 2.3) {
        board.pad(OLIVE, HERE, [0.56, 1.2, 0.18]);
        board.picture(Picture::Warning, 0xffffff, [0.0, 0.42, 0.18], [0.2, 0.2]);
        for y in [-0.35, 0.02] {
            for lever in board.at([0.0, y, 0.18]).row(3, 0.15) {
                lever.plate(BLACK, HERE, [0.08, 0.26, 0.02]);
                lever.tilt(lever.pick(&[-50.0, 50.0, 50.0])).block(SCARLET, [0.0, -0.012, 0.07], [0.06, 0.025, 0.14]);
            }
        }
        for conduit in board.row(3, 0.14) {
            conduit.tube(CHROME, &[[0.0, 0.6, 0.08], [0.0, 1.55, 0.08]], 0.025);
        }
    }
    wall.at([0.0, 2.45, 0.0]).sign(AMBER, 0.13, "MAIN BREAKERS");
    wall.at([-2.4, 1.6, 0.02]).infestation(1.8, 0.25);
}
