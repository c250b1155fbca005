//! A low ring round a frozen drum, so that what follows is always just out of sight.

use super::*;
use nihilo::world::outline::arc;
use nihilo::{Vec3, vec2};

pub fn furnish(f: &Kit) {
    let shell =
        Shell { outline: regular(13.0, 16), height: 4.8, vault: 1.0, finish: lined(FLOOR_PLATE, RUST, RIMED_STEEL) };
    let k = f.room("coolant-ring", [-76.0, -17.0, -44.0], &shell);
    for (z, name, facing) in [(-1.0, "valve-north", SOUTH), (1.0, "valve-south", NORTH)] {
        k.annex([0.0, 0.0, z * 15.0], rectangle(4.6, 5.0), 3.2, lined(FLOOR_PLATE, RIMED_STEEL, LOUVRE));
        k.opening([0.0, 0.0, z * 13.0], 2.6);
        let bay = k.on([0.0, 0.0, z * 17.5], facing);
        bay.at([0.0, 3.2, 2.2]).dimmed(0.16).strip_light(RED, 6.0, 1.0);
        bay.dress(&valve_gear);
        bay.at([0.0, 2.4, 0.2]).wheel(SCARLET, 0.5);
        bay.row(2, 3.2).iter().for_each(|side| side.riser(YELLOW, 0.16, 2.9));
        bay.at([0.0, 0.0, 0.5]).console(name);
        bay.at([0.0, 0.0, 2.5])
            .ring(2, 0.0, 2.3)
            .iter()
            .for_each(|wall| wall.row(2, 2.0).iter().for_each(|k| k.panelling(OLIVE, 2.0, 3.2)));
        bay.at([0.0, 2.95, 4.5]).dress(&|k| k.sign(RED, 0.17, "VALVE"));
        bay.at([0.0, 0.0, 4.3]).inlay(STRIPES, 4.3, 0.4);
    }
    k.frame(&shell, GREY, OLIVE, 9.0, 0.45);
    k.pipework(&shell, 2.6);
    k.lathe(RIMED, &[[6.0, 0.0], [6.0, 4.8]]);
    k.lathe(GREY, &[[6.5, 0.0], [6.5, 0.3], [6.05, 0.7], [5.9, 0.7]]);
    k.hoop(STRIPES, 0.04, 6.47, 0.32);
    let circle = |radius: f32, y| {
        arc(Vec3::new(radius, y, 0.0), vec2(0.0, 0.0), 360.0, 0.0).into_iter().map(Xyz::from).collect::<Vec<_>>()
    };
    for (look, radius, y, girth) in [
        (NAVY, 6.5, 3.15, 0.28),
        (CHROME, 6.35, 4.3, 0.2),
        (RUSTY, 11.5, 4.3, 0.28),
        (COPPER, 12.4, 3.3, 0.1),
        (YELLOW, 10.4, 4.45, 0.09),
        (TEAL, 6.3, 0.86, 0.1),
    ] {
        k.pipe(look, &circle(radius, y), girth);
    }
    for (index, drum) in k.ring(16, 0.0, 6.0).iter().enumerate() {
        let face = drum.turn(180.0);
        if index % 2 == 0 {
            face.block(STEEL, [0.0, 0.7, 0.0], [0.9, 2.1, 0.3]);
            let pane = face.dimmed(if index % 4 == 2 { 0.9 } else { 0.25 });
            pane.plate(FROZEN.tint(GLACIAL).glow(10), [0.0, 1.75, 0.15], [0.5, 1.7, 0.01]);
            face.at([0.0, 1.75, 0.15]).bezel(GREY, 0.5, 1.7);
            for y in [1.2, 1.75, 2.3] {
                face.plate(IRON, [0.0, y, 0.15], [0.7, 0.05, 0.05]);
            }
            // It has got into the coolant, and presses on the glass.
            face.dress(&|k| {
                k.stain(Stain::Veins, 0x101418, [0.0, k.range(1.3, 2.0), 0.17], [0.9, 2.2]);
                k.at([0.0, 2.65, 0.22]).icicles(0.7, 0.8);
            });
            face.text(CHALK, [0.72, 2.4, 0.0], 0.16, &["C", &"12345678"[index / 2..=index / 2]].concat());
            face.at([-0.72, 2.2, 0.0]).gauge(0.13);
            pane.at([0.0, 1.7, 0.55]).shine(GLACIAL, 6.6, 220.0);
        } else {
            face.at([0.0, 0.5, -0.05]).riser(NAVY, 0.13, 2.5);
            face.pipe(GREY, &[[0.0, 3.75, 0.0], [0.0, 3.75, 7.0]], 0.34);
            face.on([0.0, 3.45, 3.2], 90.0).icicles(4.0, 0.95);
            face.at([0.75, 0.0, 0.4]).ice_heap(0.5, face.range(0.9, 2.2));
        }
        if index % 4 == 2 {
            k.walls(&shell)[index].0.at([1.3, 2.6, 0.0]).dead().sconce(GLACIAL, 5.0);
        }
        plant(&k.walls(&shell)[index].0, index);
        face.at([0.0, 2.92, 0.55]).icicles(1.8, 0.7);
        face.at([0.0, 0.0, 2.9]).inlay(SLOTS, 3.2, 0.8);
        face.spill(Stain::Drift, FROST, [face.spread(1.0), 0.0, 1.2], 3.0);
        face.at([0.0, 0.0, 4.5]).litter(3, 1.8, 1.6);
    }
    for exchanger in k.ring(4, 0.5, 11.8) {
        exchanger.block(ORANGE, HERE, [1.6, 2.2, 2.6]);
        exchanger.plate(SLOTS, [0.0, 0.5, 1.3], [1.3, 0.6, 0.03]);
        exchanger.at([0.0, 1.45, 1.3]).dimmed(0.5).fan(0.5, RED);
        for side in [EAST, WEST] {
            exchanger
                .turn(side)
                .at([0.0, 1.15, 0.8])
                .row(12, 0.19)
                .iter()
                .for_each(|fin| fin.plate(CHROME, HERE, [0.06, 1.7, 0.08]));
        }
        exchanger.pipe(GREY, &[[0.0, 2.2, 0.4], [0.0, 4.2, 0.4]], 0.25);
        exchanger.at([0.0, 2.2, 1.3]).icicles(1.3, 0.35);
        exchanger.dress(&|k| {
            for side in [EAST, WEST].map(|side| k.turn(side).at([0.0, 0.0, 0.92])) {
                side.row(2, 1.6).iter().for_each(|foot| foot.riser(NAVY, 0.08, 4.3));
                side.pipe(STEEL, &[[-1.2, 0.0, 0.1], [-1.2, 1.9, 0.1], [1.2, 1.9, 0.1], [1.2, 0.0, 0.1]], 0.06);
                side.at([0.0, 1.85, 0.1]).icicles(2.2, 0.7);
            }
            k.at([0.0, 2.2, 0.0]).ropes([0.0, 2.4, 0.6], 6, 0.6);
        });
        exchanger.at([2.2, 3.3, 2.0]).dimmed(0.15).pendant(COLD, 7.5, 1.5);
    }
    k.on([8.0, 0.0, -2.4], 70.0).body_bag(BODY_BAG.tint(0x384450));
    k.at([8.4, 0.0, -1.6]).blood_trail([-1.6, 0.0, -4.6]);
    k.at([-1.6, 0.0, 8.0]).lead(ORANGE, [6.0, 0.0, 2.6]);
    k.lane(&circle(8.6, 0.0));
    // Dacre ran the course alone.
    k.on([9.4, 0.0, 1.0], 18.0).flat(HERE).footprints(6.0);
    for floor in k.ring(3, 0.4, 9.0) {
        floor.flat(HERE).infestation(2.4, 0.32);
    }
    k.dress(&dressing);
    k.arcade(&shell, OLIVE, SODIUM, 9.0);
    k.places(&Places {
        stand: [10.0, 0.0, 0.0],
        views: [[[10.2, 1.65, 2.6], [4.5, 1.9, -7.0]], [[-5.6, 1.65, 8.2], [4.0, 1.8, 10.6]]],
        entries: [[-10.0, 0.0, 0.0], [0.0, 0.0, -10.0], [0.0, 0.0, 10.0]],
        caches: [[1.5, 0.0, -15.0], [-1.5, 0.0, 15.0], [-10.6, 0.0, 5.0]],
    });
}

/// The main that the great wheel shuts, under a work lamp that someone hung beside it.
fn valve_gear(bay: &Kit) {
    bay.pipe(RUSTY, &[[-2.3, 2.4, 0.02], [2.3, 2.4, 0.02]], 0.16);
    bay.at([0.0, 2.4, 0.0]).tilt(90.0).drum(IRON, HERE, 0.26, 0.17);
    for side in SIDES {
        for (y, radius) in [(2.95, 0.13), (2.65, 0.07)] {
            bay.pipe(RIMED, &[[side * 2.05, y, 0.0], [side * 2.05, y, 4.4]], radius);
        }
        bay.on([side * 2.05, 2.6, 2.2], EAST).icicles(3.6, 0.5);
    }
    bay.aimed([1.5, 2.7, 2.0], [-0.6, 0.6, 0.4]).key().dimmed(0.5).spotlight(COLD, 5.5, 75.0);
    bay.at([-1.9, 3.2, 1.0]).nest(1.8, 1.4);
    bay.at([0.0, 0.0, 2.4]).wreckage(3, 1.4, 0.8);
}

/// What stands against an outer wall, and hangs from it to the drum.
fn plant(wall: &Kit, index: usize) {
    wall.limp().airy().cable(BLACK, [-1.0, 3.9, 0.6], [0.6, 3.5, 6.3], wall.range(0.4, 1.0), 0.03);
    // The other walls have the doors and the exchangers.
    if index.is_multiple_of(2) {
        match index % 6 {
            2 => wall.switchgear(TEAL, 2, 3.2),
            4 => wall.at([0.0, 0.0, 0.35]).gas_bottles(5),
            _ => wall.row(3, 0.55).iter().for_each(|foot| foot.riser(foot.pick(&[NAVY, CHROME, TEAL]), 0.12, 2.9)),
        }
    }
}

/// It likes the cold no better than the crew did, and keeps to the warm pipes.
fn dressing(k: &Kit) {
    k.dimmed(0.6).backlight([5.4, 2.6, -8.0], [9.8, 0.0, 0.0], COLD, 2.0);
    k.dimmed(0.6).backlight([5.2, 2.6, 8.4], [-3.0, 0.0, 9.2], COLD, 2.0);
    k.ring(8, 0.0, 9.2).iter().for_each(|floor| floor.wreckage(2, 3.0, 1.2));
    k.on([8.8, 0.0, -3.2], -150.0).key().dimmed(0.6).dropped_lamp(SODIUM);
    k.on([0.4, 0.0, 8.6], 60.0).key().dimmed(0.6).dropped_lamp(SODIUM);
    for floor in k.ring(8, 0.0, 8.6) {
        floor.at([-3.55, 0.0, 0.0]).trunking([7.1, 0.0, 0.0], 6);
    }
    k.ring(8, 0.5, 10.4).iter().for_each(|bay| bay.at([0.0, 3.2, 0.0]).service_run(7.4, 1.6, NAVY, COLD));
    for bay in k.ring(5, 0.3, 9.4) {
        bay.on([0.0, 3.2, -1.6], EAST).sheeting(PLASTIC, 2.5, 2.8, 1.2);
        bay.at([2.0, 4.4, -2.4]).looms([-1.0, 0.0, 5.0], 7, 1.7);
    }
    for (bay, drop) in k.ring(7, 0.5, 9.2).iter().zip([0.4, 0.7].into_iter().cycle()) {
        bay.at([0.0, 4.75, 0.0]).cocoon(TISSUE, drop);
        bay.at([1.2, 4.7, 0.6]).chain(2.2);
    }
    k.ring(4, 0.25, 9.0).iter().for_each(|bay| bay.at([0.0, 4.7, 0.0]).nest(2.8, 2.4));
}
