//! A long gabled street of eight cabins, with lockers down its middle. Only Wren's lamp is still on.

use super::*;

const CREW: [&str; 8] = ["7 OKAFOR", "5 LIND", "3 HALDANE", "1 QUIROGA", "8 WREN", "6 ISHIKAWA", "4 SORA", "2 VOSS"];

pub fn furnish(f: &Kit) {
    let shell = Shell { outline: rectangle(8.0, 28.0), height: 6.4, vault: 2.8, finish: Zone::Habitat.finish() };
    let k = f.room("quarters", [74.0, 0.0, -28.0], &shell);
    for (index, name) in CREW.into_iter().enumerate() {
        let (side, z) = (SIDES[index / 4], [-10.5, -3.5, 3.5, 10.5][index % 4]);
        k.annex([side * 6.5, 0.0, z], rectangle(4.2, 5.0), 2.8, lined(RUBBER, WALL_PANEL, CEILING_PANEL));
        k.annex([side * 4.2, 0.0, z], rectangle(0.6, 2.2), 2.5, lined(DARK_STEEL, DARK_STEEL, DARK_STEEL));
        k.lane(&[[side * 2.6, 0.0, z], [side * 6.0, 0.0, z]]);
        k.opening([side * 4.0, 0.0, z], 1.3);
        cabin(&k.on([side * 6.5, 0.0, z], side * WEST), side, name);
    }
    k.reline(WALL_PANEL, QUILT);
    k.reline(RIMED_STEEL, QUILT);
    k.reline(FLOOR_PLATE, DECK);
    k.reline(RUBBER, DECK);
    k.frame(&shell, STEEL, NAVY, 3.5, 0.3);
    k.pipe(CHROME, &[[0.0, 5.6, -14.0], [0.0, 5.6, 14.0]], 0.5);
    for side in SIDES {
        k.pipe(ORANGE, &[[side * 3.3, 3.6, -14.0], [side * 3.3, 3.6, 14.0]], 0.1);
        k.lane(&[[side * 2.2, 0.0, -12.0], [side * 2.2, 0.0, 12.0]]);
        k.floor_line(CHALK, &[[side * 3.0, -13.0], [side * 3.0, 13.0]], 0.07);
        let z = side * 7.0;
        for way in [EAST, WEST] {
            k.on([0.0, 0.0, z], way).at([0.0, 0.0, 0.27]).cupboard(
                if side > 0.0 { ORANGE } else { TEAL },
                5,
                [2.65, 2.0, 0.54],
            );
            k.on([0.0, 1.4, z], way + 90.0).picture(Picture::Poster, 0xffffff, [0.1, 0.0, 1.327], [0.6, 0.85]);
        }
        k.on([0.0, 2.0, z], EAST).stores(2.4, 0.4);
        k.cable(CREAM, [-4.0, 3.65, z * 0.6], [4.0, 3.65, z * 0.6], 0.12, 0.012);
        for (x, drop) in [(-2.3, 1.0), (-1.3, 0.6), (1.0, 0.8), (2.0, 1.05)] {
            let look = cloth(k.pick(&[0xe8e0d0, 0xd07848, 0x7898c0, 0xa0a870]));
            k.limp().airy().at([x * side, 3.56, z * 0.6]).drape(look, 0.8, drop);
        }
        k.at([1.2 * side, 3.9, z * 1.45]).dimmed(0.7).pendant(COLD, 7.0, 2.4);
        k.at([-0.9 * side, 4.3, z * 0.8]).group(FAILING).dimmed(0.2 - 0.2 * side).pendant(COLD, 7.0, 2.1);
        k.on([side * 3.7, 0.0, 0.0], side * WEST).bench(cloth(0x889060), 2.2);
        k.on([side * 4.0, 0.0, z], side * WEST).riser(GREY, 0.09, 3.3);
    }
    // A string of bulbs, left from some birthday.
    for z in [-1.8, 1.8] {
        k.cable(BLACK, [-4.0, 3.5, z], [4.0, 3.5, -z * 0.4], 0.5, 0.01);
        for step in 1..12_u8 {
            let t = f32::from(step) / 12.0;
            let at = [8.0 * t - 4.0, 3.42 - 2.0 * t * (1.0 - t), z * (1.0 - 1.4 * t)];
            let socket = k.trim().at(at).dimmed(k.pick(&[0.0, 0.0, 0.1, 0.5]));
            socket.lathe(bulb(SODIUM), &[[0.0, -0.02], [0.02, -0.01], [0.027, 0.01], [0.012, 0.045]]);
            socket.drum(BLACK, [0.0, 0.04, 0.0], 0.016, 0.04);
        }
    }
    heater(&k);
    k.on([-0.5, 0.0, 1.1], 160.0).chair(cloth(0xc06038));
    k.on([0.4, 0.0, -1.1], -20.0).chair(cloth(0x6888b0));
    k.at([6.2, 0.0, -12.6]).console("wren");
    k.on([-6.2, 0.0, 5.6], NORTH).console("crew-terminal");
    k.at([-1.5, 0.0, -4.5]).blood_trail([-4.0, 0.0, 1.0]);
    k.litter(50, 3.4, 13.0);
    // It went from cabin to cabin.
    k.flat([1.9, 0.0, 1.5]).footprints(10.0);
    k.flat([-2.4, 0.0, -3.0]).infestation(1.6, 0.32);
    k.flat([0.0, 0.0, 10.2]).scrawl(0.3, "DONT SLEEP");
    k.dress(&dressing);
    k.arcade(&shell, NAVY, SODIUM, 3.5);
    k.places(&Places {
        stand: [0.0, 0.0, 11.5],
        views: [[[1.9, 1.65, 4.2], [-1.2, 1.9, -4.0]], [[4.6, 1.65, -9.9], [8.0, 1.1, -11.6]]],
        entries: [[-6.0, 0.0, -3.5], [6.0, 0.0, 3.5], [0.0, 0.0, -11.5]],
        caches: [[6.5, 0.0, 12.2], [-6.5, 0.0, -12.2], [6.5, 0.0, -5.2]],
    });
}

fn heater(k: &Kit) {
    k.lathe(IRON, &[[0.6, 0.0], [0.6, 0.1], [0.48, 0.16], [0.48, 0.6], [0.0, 0.6]]);
    k.airy().disguised(LOUVRE).drum(bulb(0xff4810).glow(5), [0.0, 0.6, 0.0], 0.39, 0.7);
    k.ring(12, 0.0, 0.42).iter().for_each(|bar| bar.trim().block(IRON, [0.0, 0.6, 0.0], [0.06, 0.7, 0.04]));
    k.hoop(IRON, 0.92, 0.39, 0.05);
    k.unseen().lathe(COPPER, &[[0.0, 1.3], [0.58, 1.3], [0.58, 1.38], [0.14, 1.85]]);
    k.trim()
        .lathe(RUSTY, &[[0.0, 1.3], [0.56, 1.3], [0.56, 1.38], [0.5, 1.52], [0.36, 1.66], [0.18, 1.76], [0.15, 2.0]]);
    k.dress(&|k| {
        k.hoop(IRON, 1.29, 0.56, 0.06);
        for side in k.ring(4, 0.1, 0.48) {
            side.turn(180.0).hatch(Hatch::Vented, IRON, [0.0, 0.38, -0.03], [0.36, 0.34, 0.05]);
            side.pipe(STEEL, &[[0.3, 0.1, 0.0], [0.3, 1.25, 0.0], [0.2, 1.45, 0.1]], 0.02);
        }
        k.at([0.0, 1.35, 0.0]).coils(TISSUE, [0.62, 0.1], 1.0, 0.08);
    });
    k.pipe(STEEL, &[[0.0, 1.8, 0.0], [0.0, 5.2, 0.0]], 0.13);
    k.key().dimmed(0.45).glow(SODIUM, [0.0, 1.0, 0.0], 8.0);
}

/// From the middle of its floor, facing its door. North is to its left on the east `side`.
fn cabin(k: &Kit, side: f32, name: &str) {
    let is_lit = name.ends_with("WREN");
    k.at([-0.6 * side, 0.0, -1.58]).bunk();
    k.at([1.9 * side, 0.0, -1.75]).cupboard(if is_lit { YELLOW } else { NAVY }, 2, [1.1, 1.9, 0.7]);
    k.at([1.9 * side, 1.9, -1.75]).stores(1.1, 0.35);
    for wall in k.ring(2, 0.0, 2.5) {
        wall.row(2, 2.1).iter().for_each(|bay| bay.panelling(enamel(0xb07848), 2.1, 2.8));
    }
    for photo in k.at([-0.6 * side, 0.95, -2.1]).row(5, 0.32) {
        let picture = photo.pick(&[Picture::Poster, Picture::Memo]);
        photo.at([0.0, photo.spread(0.1), 0.004]).roll(photo.spread(9.0)).picture(
            picture,
            0xffffff,
            HERE,
            [0.18, 0.24],
        );
    }
    k.flat(HERE).roll(k.spread(12.0)).plate(cloth(k.pick(&[0xa85040, 0x507090])), HERE, [2.0, 1.3, 0.012]);
    k.litter(5, 1.6, 1.2);
    if is_lit {
        k.at([0.0, 2.3, -0.2]).dimmed(0.1).hazy(2.5).pendant(SODIUM, 5.2, 0.5);
        k.at([-0.9, 2.45, -2.1]).dead().sconce(SODIUM, 3.6);
        k.on([-2.0, 0.0, -0.95], 30.0).unseen().drum(ORANGE, HERE, 0.17, 0.34);
        let pot = [[0.11, 0.0], [0.16, 0.28], [0.18, 0.28], [0.18, 0.34], [0.15, 0.34], [0.0, 0.3]];
        k.at([-2.0, 0.0, -0.95]).trim().lathe(RUSTY, &pot);
        k.at([-2.0, 0.34, -0.95]).fern(0.45, 7);
    } else {
        k.at([0.0, 2.8, 0.0]).dimmed(0.2).strip_light(COLD, 4.0, 0.5);
    }
    let door = k.at([0.0, 0.0, 2.5]);
    door.trim().pair(if is_lit { YELLOW } else { GREY }, [1.2, 0.0, 0.03], [0.18, 2.6, 0.1]);
    door.at([0.0, 2.74, 0.0]).dimmed(if is_lit { 1.0 } else { 0.2 }).sign(
        if is_lit { SODIUM } else { COLD },
        0.14,
        name,
    );
}

/// It has come along the main, and down the stove's flue.
fn dressing(k: &Kit) {
    k.dimmed(0.6).backlight([1.6, 3.4, -6.0], [0.0, 0.0, 2.0], COLD, 2.6);
    for z in [-7.0, 8.6] {
        k.at([0.0, 0.0, z]).wreckage(6, 2.8, 4.0);
    }
    k.flat([1.9, 0.0, 1.6]).infestation(1.7, 0.1);
    // The string of bulbs shows the stove and what has hold of it.
    k.dimmed(0.3).glow(SODIUM, [0.4, 3.0, 1.5], 4.5);
    k.at([0.0, 5.4, 0.0]).coils(TISSUE, [0.7, 0.15], -3.6, 0.18);
    k.at([0.0, 5.4, -1.0]).nest(2.6, 2.6);
    for side in SIDES {
        k.at([0.0, 5.0, 0.0]).ropes([side * 3.8, -1.6, -3.5], 5, 0.6);
        k.at([side * 0.9 - 1.2, 5.0, -4.6 + side]).cocoon(TISSUE, 1.3);
    }
    k.on([-3.97, 2.2, -0.6], EAST).infestation(2.8, 0.5);
    k.at([7.8, 2.8, -11.7]).nest(1.0, 0.8);
    k.on([8.08, 0.42, -11.1], 90.0).shroud(Look::of(CLOTH).tint(0x585048));
    k.at([8.2, 0.5, -11.2]).ropes([-0.2, 2.3, -0.2], 5, 0.15);
    k.flat([-0.9, 0.0, 1.0]).infestation(1.6, 0.14);
    k.at([0.3, 0.0, 0.5]).trunking([0.2, 0.0, 5.0], 4);
    k.at([-1.8, 0.0, 2.2]).wreckage(2, 0.6, 0.8);
    k.at([2.6, 0.0, 3.0]).blood_trail([-0.8, 0.0, -2.4]);
    // Wren pinned up what Posy sent.
    let wall = k.on([8.55, 1.6, -9.9], WEST);
    for _ in 0..9 {
        let paper = wall.at([k.spread(0.45), k.spread(0.4), k.range(0.0, 0.02)]).roll(k.spread(14.0));
        paper.picture(k.pick(&[Picture::Poster, Picture::Memo]), 0xffffff, HERE, [0.2, 0.27]);
    }
    // Her shelf, her reading lamp and her trunk.
    let shelf = k.at([6.7, 2.0, -12.82]);
    shelf.block(STEEL, HERE, [2.2, 0.04, 0.36]);
    shelf.at([0.0, 0.04, 0.0]).stores(2.2, 0.34);
    let lamp = k.on([8.55, 1.16, -11.6], WEST).dimmed(0.5);
    lamp.caged_lamp(SODIUM, 0.25);
    lamp.key().dimmed(0.9).hazy(4.0).glow(SODIUM, [0.0, -0.1, 0.15], 3.0);
    k.on([7.3, 0.0, -11.7], 25.0).case(OLIVE, [0.6, 0.3, 0.4]);
    k.at([7.2, 0.0, -10.6]).litter(14, 0.8, 1.0);
    k.flat([7.6, 0.02, -11.0]).infestation(1.1, 0.1);
    k.at([7.4, 0.02, -10.0]).blood_trail([-3.6, 0.0, 0.2]);
}
