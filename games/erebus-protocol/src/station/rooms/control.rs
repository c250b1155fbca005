//! A fan of desks in two tiers, facing a wall of screens and a long window over the pump hall.

use super::*;
use nihilo::{vec2, vec3};

pub fn furnish(f: &Kit) {
    let outline =
        [[-6.0, -8.0], [6.0, -8.0], [12.0, 2.0], [12.0, 8.0], [-12.0, 8.0], [-12.0, 2.0]].map(|[x, z]| vec2(x, z));
    let shell = Shell {
        outline: outline.into(),
        height: 6.0,
        vault: 0.8,
        finish: lined(FLOOR_PLATE, WALL_PANEL, CEILING_PANEL),
    };
    let k = f.room("control", [-20.0, -9.2, -71.0], &shell);
    k.opening([0.0, 0.0, 8.0], 9.0);
    k.reline(FLOOR_PLATE, DECK);
    k.frame(&shell, STEEL, TEAL, 3.0, 0.35);
    k.plan().add(nihilo::world::Solid::block(vec3(0.0, 0.0, -5.5), vec3(20.0, 1.2, 5.0)).material(FLOOR_PLATE));
    k.plan().add(nihilo::world::Solid::block(vec3(0.0, 0.0, -1.0), vec3(24.0, 0.6, 4.0)).material(FLOOR_PLATE));
    for (y, z, desks) in [(0.0, 1.0, 3), (0.6, -3.0, 2)] {
        k.stairs([0.0, y, z + 1.3], [0.0, y + 0.6, z], 3.0);
        for side in SIDES {
            k.plate(SLOTS, [side * 5.0, y + 0.22, z], [6.6, 0.34, 0.02]);
            k.dimmed(0.15).plate(diode(SICKLY).glow(5), [side * 5.0, y + 0.48, z], [6.6, 0.03, 0.03]);
            let bank = k.on([side * (2.0 + 0.9 * f32::from(desks)), y + 0.6, z - 0.5], NORTH);
            bank.at([0.0, 1.6, 0.35]).dimmed(0.3).shine(SICKLY, 3.8, 190.0);
            for desk in bank.row(desks, 1.8) {
                desk.control_desk(desk.pick(&[PHOSPHOR, 0x487078, AMBER]), 0.8);
                desk.on([desk.spread(0.4), 0.0, 0.95], 180.0 + desk.spread(60.0)).chair(cloth(0x8c5038));
                desk.at([0.0, 0.0, 1.3]).litter(4, 0.9, 0.6);
            }
        }
    }
    for (x, picture, color) in
        [(-5.6, Picture::Radar, PHOSPHOR), (0.0, Picture::Deck, SODIUM), (5.6, Picture::Traces, PHOSPHOR)]
    {
        k.plan().window([vec3(x, 1.0, 8.0), vec3(x, 1.0, 10.0)], 5.0, 2.1, GLASS, DARK_STEEL);
        let wall = k.on([x, 0.0, 8.0], NORTH);
        wall.row(4, 1.68).iter().for_each(|mullion| mullion.block(STEEL, HERE, [0.14, 3.3, 0.24]));
        wall.plate(TEAL, [0.0, 0.5, 0.0], [5.5, 0.96, 0.05]);
        let bank = wall.at([0.0, 4.25, 0.55]).tilt(20.0);
        bank.at([-0.9, 0.0, 0.0]).monitor(picture, color, [2.9, 1.8]);
        bank.at([1.5, 0.47, 0.0]).monitor(Picture::Log, color, [1.6, 0.84]);
        bank.at([1.5, -0.48, 0.0]).monitor(Picture::Bars, color, [1.6, 0.84]);
        bank.at([0.0, 0.0, 0.5]).tilt(20.0).dimmed(0.7).shine(color, 6.5, 170.0);
        k.girder(STEEL, [x * 0.7, 5.7, -8.0], [x * 0.7, 5.7, 8.0], [0.3, 0.5]);
    }
    k.at([0.0, 5.1, -1.5]).duct(19.0, 1.0, 0.55);
    k.cable(BLACK, [-3.9, 5.4, 1.0], [0.0, 5.4, 6.0], 0.9, 0.03);
    k.cable(BLACK, [3.9, 5.4, 0.0], [0.0, 5.4, 4.0], 1.2, 0.03);
    map_table(&k.at([-5.0, 0.0, 4.6]));
    k.on([5.5, 0.0, 3.6], 23.0).cargo(false);
    k.at([4.5, 4.0, -1.0]).dimmed(0.25).pendant(SICKLY, 6.5, 0.9);
    k.at([-4.5, 4.0, -1.0]).group(FAILING).dimmed(0.5).pendant(SICKLY, 6.5, 0.9);
    k.at([0.0, 4.5, -4.8]).dimmed(0.3).pendant(SICKLY, 6.0, 1.5);
    k.at([7.0, 4.2, 4.5]).dead().pendant(SICKLY, 6.5, 1.8);
    k.on([0.0, 0.0, 7.2], NORTH).console("command");
    k.at([-3.9, 1.2, -7.4]).console("radio");
    k.at([3.9, 1.2, -7.75]).server_rack(3.2, 2.6, 0.5);
    k.at([3.9, 4.4, -8.0]).sign(SICKLY, 0.22, "OPERATIONS");
    k.on([-9.6, 0.0, 7.3], NORTH).console("bulkhead-release");
    k.on([10.2, 0.0, 8.0], NORTH).switchgear(GREY, 3, 5.0);
    k.at([0.0, 0.0, 4.8]).litter(30, 9.0, 2.4);
    k.at([-1.0, 0.0, 5.2]).blood_trail([-9.0, 0.0, 1.2]);
    // The last watch left its orders on the floor.
    k.flat([0.0, 0.0, 4.2]).roll(180.0).scrawl(0.34, "DONT ANSWER");
    k.flat([8.6, 0.0, 4.6]).infestation(2.2, 0.32);
    k.dress(&dressing);
    k.opening([0.0, 0.0, -8.0], 11.0);
    k.arcade(&shell, TEAL, SICKLY, 3.0);
    k.places(&Places {
        stand: [0.0, 1.2, -5.5],
        views: [[[0.9, 2.85, -4.6], [-0.8, 2.1, 8.0]], [[-8.0, 2.25, -2.2], [1.0, 2.0, 6.5]]],
        entries: [[9.5, 0.0, 5.5], [-9.0, 0.0, 4.5], [0.0, 0.6, -0.6]],
        caches: [[4.5, 1.2, -6.8], [-8.2, 0.6, -1.4], [10.4, 0.0, 2.4]],
    });
}

/// A lit plan of the station, with the borehole standing on it in light.
fn map_table(k: &Kit) {
    k.lathe(SLATE, &[[0.9, 0.0], [0.8, 0.15], [0.8, 0.6], [1.26, 0.82], [1.26, 0.95], [0.0, 0.95]]);
    k.hoop(diode(SICKLY).glow(4), 0.86, 1.23, 0.025);
    k.flat([0.0, 0.95, 0.0]).picture(Picture::Deck, SICKLY, HERE, [1.7, 1.7]);
    k.lathe(PANE.tint(SICKLY).glow(4), &[[0.6, 0.96], [0.2, 1.3], [0.08, 2.0], [0.0, 2.05]]);
    k.glow(SICKLY, [0.0, 2.0, 0.0], 4.2);
}

/// It has come through the roof, and down to the map.
fn dressing(k: &Kit) {
    k.dimmed(0.36).hazy(1.2).backlight([-2.6, 3.6, 5.6], [0.6, 0.6, -3.0], COLD, 2.8);
    k.at([0.0, 0.0, 4.6]).wreckage(k.detail(4, 10), 9.0, 1.6);
    k.on([-1.6, 0.0, 6.0], 80.0).key().dimmed(0.5).dropped_lamp(WHITE);
    k.at([-2.4, 5.9, 3.6]).nest(4.0, 3.0);
    k.at([-5.0, 0.95, 4.6]).ropes([1.2, 4.8, -0.6], 7, 0.7);
    for (x, z) in [(3.9, 6.0), (-3.9, 0.6)] {
        k.at([x, 5.5, z]).cocoon(TISSUE, 1.2);
    }
    k.at([-7.0, 0.6, -1.6]).trunking([14.0, 0.0, 0.3], 6);
    for x in [-5.4, 5.4] {
        k.on([x, 4.0, -1.8], EAST).service_run(12.0, 2.0, TEAL, SICKLY);
    }
    k.at([2.0, 6.0, 0.6]).fallen_panel(3.2);
    // They covered some of the screens, and it has got into others.
    k.at([5.1, 2.26, 0.72]).tarpaulin(CANVAS, 0.75);
    k.at([-4.7, 2.26, 0.72]).tarpaulin(cloth(0x583830), 0.8);
    for x in [-2.7, 2.5] {
        k.on([x, 1.95, 0.6], NORTH).tilt(-30.0).infestation(0.8, 0.26);
        k.at([x, 2.2, 0.8]).ropes([-x * 0.5, 3.6, 1.5], 4, 0.25);
    }
    k.at([-3.9, 5.4, -1.0]).looms([7.8, 0.0, 1.0], 8, 1.5);
}
