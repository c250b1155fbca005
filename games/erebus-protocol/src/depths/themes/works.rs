//! Rooms that people built and worked in.

use crate::depths::Sight;
use crate::depths::room::Room;
use crate::station::circuits::FAILING;
use crate::station::hues::*;
use crate::station::incidents::*;
use crate::station::props::*;
use nihilo::build::looks::*;
use nihilo::build::*;
use nihilo::starter::props::*;

/// A dim lamp on every `nth` bay, in the room's accent.
pub fn accents(room: &Room, nth: usize) {
    for bay in room.bays(3.0).iter().step_by(nth) {
        bay.at([0.0, 2.9, 0.3]).sconce(room.style.accent, 4.6);
    }
}

/// A container has been left swinging over another.
pub fn stores(room: &Room) {
    let (k, top) = (room.k.turn(room.k.spread(180.0)), room.shell.height);
    room.frame(GREY);
    room.aisles(&|pier, length| pier.racking(NAVY, length, 3));
    k.container(0x5880a0, [3.2, 1.9, 1.8], BRAND);
    let slung = k.on([0.2, 3.1, 0.1], 35.0);
    slung.roll(9.0).container(0xb04838, [2.8, 1.4, 1.4], BRAND);
    for side in SIDES {
        slung.limp().tube(
            YELLOW,
            &[[side * 1.2, 1.4 + side * 0.19, 0.0], [0.0, 2.6, 0.0], [0.0, top - 3.1, 0.0]],
            0.05,
        );
    }
    k.dress(&|k| {
        k.at([0.0, 3.1, 0.0]).ropes([0.0, -1.2, 0.0], 7, 0.9);
        k.flat([0.0, 1.9, 0.0]).infestation(1.0, 0.3);
        for end in k.ring(2, 0.0, -1.62) {
            end.at([-0.25, 0.3, 0.0]).infestation(0.7, 0.12);
            end.at([0.0, 1.9, 0.05]).stretch([1.0, 1.0, 0.15]).coils(TISSUE, [0.8, 0.6], -1.9, 0.035);
        }
        k.flat(HERE).infestation(3.4, 0.2);
    });
    k.key().dimmed(0.3).hazy(4.0).aimed([3.2, room.eaves(), 3.0], [0.0, 1.5, 0.0]).spotlight(WARM, 12.0, 80.0);
    room.hang(&k.at([-3.0, 0.0, -2.4]).group(FAILING), 4.2, WARM, 7.5);
    room.cover(3).iter().for_each(|place| place.container(place.pick(&[0xd07038, 0x5880a0]), [2.0, 1.25, 1.2], BRAND));
    for bay in room.bays(2.4) {
        match bay.below(4) {
            0 => bay.on([0.0, 0.0, 0.75], bay.spread(10.0)).pallet(1 + bay.below(4)),
            1 => bay.at([0.0, 0.0, 0.75]).barrels(3, bay.pick(&[NAVY, ORANGE])),
            _ => bay.at([0.0, 0.0, 0.4]).shelves(2.1, 5),
        }
    }
    room.struggle();
    accents(room, 4);
}

/// The crew piled their furniture round the one heater.
pub fn bunks(room: &Room) {
    let k = &room.k;
    k.reline(materials::RIMED_STEEL, QUILT);
    k.reline(materials::FLOOR_PLATE, DECK);
    room.frame(STEEL);
    room.aisles(&|pier, length| {
        for side in [SOUTH, NORTH].map(|side| pier.turn(side).at([0.0, 0.0, 0.2])) {
            side.cupboard(TEAL, (length / 0.42) as u8, [length, 2.05, 0.4]);
        }
        pier.at([0.0, 2.05, 0.0]).stores(length, 0.4);
    });
    k.generator(ORANGE);
    k.dimmed(0.4).glow(SODIUM, [0.0, 1.5, 0.0], 4.5);
    let sides = k.ring(5, k.range(0.0, 1.0), 1.55);
    Sight::Slumped.mark(&[0, 3].map(|sofa| sides[sofa].at([0.3, 0.36, 0.1])));
    for (side, number) in sides.iter().zip(0..) {
        match number % 3 {
            0 => {
                side.sofa(cloth(0x383c40), 2);
                let quilt = [
                    [-0.72, 0.2, 0.2, 0.2],
                    [-0.72, 0.5, 0.1, 0.22],
                    [-0.5, 0.72, -0.3, 0.22],
                    [0.7, 0.6, -0.25, 0.14],
                ];
                side.dress(&|k| k.bundle(cloth(0x584838), 1.0, &quilt));
            }
            1 => side.turn(side.spread(30.0)).case(SLATE, [0.9, 0.45, 0.55]),
            _ => side.bedding(cloth(0x7c4038)),
        }
    }
    // It came down to them as they slept.
    k.dress(&|k| {
        k.at([0.0, room.shell.height, 0.0]).nest(3.2, 2.2);
        k.at([0.0, 0.7, 0.0]).ropes([0.0, room.shell.height - 0.7, 0.0], 6, 0.35);
        k.ring(3, 0.2, 0.0).iter().for_each(|k| k.at([0.0, 3.2, 0.0]).ropes([0.0, 1.2, -5.0], 4, 0.3));
        k.flat(HERE).infestation(3.0, 0.16);
    });
    room.hang(&k.at([1.4, 0.0, 0.6]).key().dimmed(0.2).hazy(5.0), 3.1, WARM, 8.5);
    for bay in room.bays(2.5) {
        bay.at([0.0, 0.0, 0.6]).bunk();
        if bay.chance(0.5) {
            bay.at([bay.spread(0.5), 2.0, 1.12]).drape(cloth(0x58646c), 1.1, 1.5);
        }
    }
    room.cover(2).iter().for_each(|place| place.table(CREAM, 1.8, 0.9));
    room.struggle();
    accents(room, 5);
}

/// One bed is still under its lamp, and the rest are behind curtains.
pub fn ward(room: &Room) {
    let k = room.k.turn(room.k.spread(180.0));
    room.frame(CREAM);
    room.aisles(&|pier, length| pier.partition(TEAL, length));
    k.hospital_bed();
    k.at([0.0, 0.72, 0.0]).body_bag(cloth(0x686c64));
    k.at([-1.3, 0.0, 0.7]).drip();
    k.on([1.0, 0.0, -1.3], 20.0).tool_chest();
    k.spill(Stain::Pool, BLOOD, [0.3, 0.0, 0.9], 2.2);
    k.dress(&|k| {
        for screen in k.ring(2, 0.2, 3.0) {
            screen.at([0.0, 2.6, 0.0]).sheeting(PLASTIC, 2.5, 2.4, room.shell.height - 2.6);
        }
    });
    k.dress(&|k| {
        k.at([0.2, 0.85, 0.0]).ropes([0.8, room.shell.height - 0.85, 0.8], 7, 0.35);
        k.flat(HERE).infestation(2.8, 0.2);
    });
    // The night staff are still watching.
    Sight::Standing.mark(&k.ring(3, 0.45, 1.6));
    room.hang(&k.key().dimmed(0.24), 2.7, WHITE, 8.0);
    for (bay, number) in room.bays(2.7).iter().zip(0..) {
        bay.at([0.0, 0.0, 0.65]).hospital_bed();
        bay.limp().tube(CHROME, &[[-1.3, 2.3, 0.0], [-1.3, 2.3, 1.3], [1.3, 2.3, 1.3], [1.3, 2.3, 0.0]], 0.015);
        bay.at([bay.spread(0.5), 2.28, 1.3]).drape(cloth(0x84a49c), bay.range(0.9, 1.6), 1.8);
        if number % 3 == 0 {
            bay.at([0.0, 1.7, 0.08]).monitor(Picture::Traces, SICKLY, [0.5, 0.36]);
            bay.group(FAILING).glow(SICKLY, [0.0, 1.7, 0.6], 4.2);
        }
    }
    room.cover(2).iter().for_each(|place| place.hospital_bed());
}

/// A ring of racks, whose cables climb to the roof like a trunk.
pub fn records(room: &Room) {
    let (k, top) = (&room.k, room.shell.height);
    room.frame(STEEL);
    room.aisles(&|pier, length| pier.server_rack(length, 2.4, 0.7));
    for rack in k.ring(5, k.range(0.0, 1.0), 1.45) {
        rack.server_rack(1.3, 2.6, 0.6);
        for look in [BLACK, NAVY, BLACK] {
            let x = rack.spread(0.5);
            rack.limp().tube(
                look,
                &[[x, 2.6, 0.0], [x * 0.5, 3.2, 0.9], [x * 0.4, top - 0.6, 1.1], [x * 4.0, top, -1.5]],
                0.05,
            );
        }
        rack.at([0.0, 0.0, -0.4]).lead(BLACK, [rack.spread(2.0), 0.0, -3.5]);
    }
    k.dress(&|k| {
        k.at([0.0, 2.2, 0.0]).coils(TISSUE, [0.9, 0.35], top - 2.2, 0.16);
        k.ring(4, 0.3, 1.2).iter().for_each(|k| k.at([0.0, 2.7, 0.0]).ropes([0.0, 1.6, -4.5], 4, 0.4));
        k.ring(2, 0.15, 2.3).iter().for_each(|k| k.key().dimmed(0.3).glow(SODIUM, [0.0, 0.5, 0.0], 5.0));
    });
    k.disguised(materials::LOUVRE).lathe(diode(GLACIAL).glow(16), &[[0.35, 0.0], [0.35, top]]);
    for lamp in k.at([0.0, 3.3, 0.0]).ring(2, k.range(0.0, 1.0), 1.3) {
        lamp.key().dimmed(0.1).glow(COLD, HERE, 8.5);
    }
    for bay in room.bays(2.3) {
        match bay.chance(0.75) {
            true => bay.at([0.0, 0.0, 0.55]).server_rack(2.0, 2.4, 0.7),
            false => bay.at([0.0, 0.0, 0.7]).control_desk(SODIUM, 0.6),
        }
    }
    room.cover(3).iter().for_each(|place| place.server_rack(2.0, 2.4, 0.7));
    room.struggle();
    accents(room, 5);
}

/// A turbine on its bed, with steam mains that arch to the roof.
pub fn turbine(room: &Room) {
    let (k, top) = (room.k.turn(room.k.spread(180.0)), room.shell.height);
    room.frame(STEEL);
    room.aisles(&|pier, length| pier.manifold(OLIVE, length, room.eaves()));
    k.block(STEEL, HERE, [3.4, 0.5, 1.9]);
    let axle = k.at([1.9, 1.55, 0.0]).roll(90.0);
    axle.disguised(materials::RUST).lathe(
        OLIVE,
        &[[0.0, 0.0], [0.45, 0.0], [0.5, 0.5], [1.05, 1.1], [1.05, 2.4], [0.75, 3.0], [0.7, 3.7], [0.0, 3.8]],
    );
    for y in [1.1, 1.7, 2.3] {
        axle.hoop(IRON, y, 1.06, 0.12);
    }
    axle.dress(&|axle| {
        // Its bolted casing, and a can for each burner.
        for stay in axle.ring(axle.detail(6, 14), 0.0, 0.0) {
            stay.pipe(
                CHROME,
                &[[0.0, 0.1, 0.45], [0.0, 0.5, 0.66], [0.0, 1.1, 1.16], [0.0, 2.5, 1.16], [0.0, 2.9, 0.9]],
                0.03,
            );
            stay.turn(13.0).drum(STEEL, [0.0, 2.75, 0.86], 0.13, 0.9);
            stay.turn(13.0).drum(COPPER, [0.0, 3.65, 0.86], 0.05, 0.16);
            stay.drum(IRON, [0.0, -0.04, 0.5], 0.035, 0.3);
        }
    });
    k.dress(&|k| {
        k.block(STRIPES, [0.0, 0.32, 0.0], [3.5, 0.16, 2.0]);
        for end in k.ring(2, 0.0, -1.7) {
            end.row(2, 0.9).iter().for_each(|k| k.hatch(Hatch::Vented, OLIVE, [0.0, 0.25, 0.0], [0.8, 0.4, 0.03]));
            for x in [-0.7, -0.5, 0.6] {
                end.pipe(IRON, &[[x * 0.5, 1.3, -0.7], [x, 0.9, 0.2], [x, 0.0, 0.2]], 0.06);
                end.at([x, 0.0, 0.1]).trunking([x * 2.0, 0.0, 3.6], 2);
            }
            end.at([-0.1, 0.8, -0.3]).gauge(0.13);
            end.at([0.4, 0.55, -0.35]).tilt(-30.0).infestation(0.9, 0.3);
            end.at([3.4, 0.0, -1.0]).turn(-70.0).key().dimmed(0.2).dropped_lamp(COLD);
        }
    });
    for cradle in k.row(2, 2.2) {
        cradle.dress(&|k| k.slab(STEEL, &[[-0.95, 0.5], [0.95, 0.5], [0.75, 1.3], [-0.75, 1.3]], 0.22));
    }
    for side in SIDES {
        k.pipe(
            RUSTY,
            &[
                [side * 0.6, 2.4, 0.0],
                [side * 0.6, 4.0, 0.0],
                [side * 0.6, 4.9, side * 2.4],
                [side * 0.6, top, side * 2.4],
            ],
            0.3,
        );
        k.turn(90.0 + side * 90.0).at([0.4, 1.5, 1.07]).wheel(SCARLET, 0.3);
    }
    k.key().aimed([-3.0, room.eaves(), 2.6], [0.0, 1.5, 0.0]).spotlight(SODIUM, 10.5, 70.0);
    k.ring(2, 0.1, 3.0).iter().for_each(|end| room.hang(&end.dimmed(0.4), 3.6, WARM, 7.0));
    for (bay, number) in room.bays(2.6).iter().zip(0..) {
        match number % 4 {
            0 => bay.switchgear(OLIVE, 3, 3.0),
            1 => bay.at([0.0, 3.4, 0.0]).fan(0.8, RED),
            _ => bay.row(2, 0.9).iter().for_each(|k| k.at([0.0, 0.0, 0.4]).riser(RUSTY, 0.13, room.eaves())),
        }
    }
    for end in k.ring(2, 0.0, -1.88) {
        end.at([0.0, 1.55, 0.0]).fan(0.36, RED);
    }
    // It has come for the warmth.
    k.dress(&|k| {
        for end in k.ring(2, 0.1, 1.2) {
            end.at([0.0, 2.2, 0.0]).ropes([0.0, top - 2.2, -2.0], 5, 0.5);
        }
        k.flat(HERE).infestation(3.6, 0.25);
    });
    room.cover(3).iter().for_each(|place| place.spool());
    room.spills(5, Stain::Pool, OIL);
    room.struggle();
}

/// Three tiers of cold drawers.
fn drawers(k: &Kit, width: f32, depth: f32) {
    for tier in 0..3_u8 {
        k.at([0.0, f32::from(tier) * 0.7, 0.0]).cupboard(CHROME, (width / 0.7) as u8, [width, 0.7, depth]);
    }
}

/// More dead than there were drawers for. One bag is empty.
pub fn morgue(room: &Room) {
    let k = room.k.turn(room.k.spread(180.0));
    room.frame(GREY);
    room.aisles(&|pier, length| {
        for side in [SOUTH, NORTH].map(|side| pier.turn(side).at([0.0, 0.0, 0.2])) {
            drawers(&side, length, 0.4);
        }
    });
    for side in SIDES {
        k.at([0.0, 0.0, side * 0.85]).table(CHROME, 2.2, 0.85);
    }
    k.at([0.0, 0.8, 0.85]).body_bag(cloth(0x585048).wet(60));
    k.dress(&|k| {
        k.at([0.3, 0.8, -0.85]).ropes([0.4, room.shell.height - 0.8, -0.6], 6, 0.4);
        k.flat(HERE).infestation(2.2, 0.18);
        k.spill(Stain::Spatter, BLOOD, [0.0, 0.0, 1.2], 3.0);
        // They hung the rest.
        k.ring(5, 0.1, 3.1)
            .iter()
            .for_each(|hook| hook.at([0.0, room.shell.height, 0.0]).cocoon(TISSUE, room.shell.height - 3.9));
    });
    k.at([0.0, 0.79, -0.85]).spill(Stain::Pool, BLOOD, HERE, 0.9);
    k.at([0.6, 0.0, -1.4]).blood_trail([1.5, 0.0, -3.0]);
    room.hang(&k.key().group(FAILING).dimmed(0.26).hazy(3.0), 2.8, GLACIAL, 8.5);
    for bay in room.bays(2.4) {
        if bay.chance(0.6) {
            drawers(&bay.at([0.0, 0.0, 0.4]), 2.2, 0.75);
        } else {
            (0..3_u8).for_each(|pile| {
                bay.on(
                    [0.0, f32::from(pile / 2) * 0.28, 0.45 + 0.25 * f32::from(pile % 2 * 2 + pile / 2)],
                    bay.spread(8.0),
                )
                .body_bag(BODY_BAG)
            });
        }
    }
    room.cover(3).iter().for_each(|place| place.hospital_bed());
    room.spills(4, Stain::Drift, FROST);
    accents(room, 4);
}

/// Things that were grown in tanks. The largest is nearly ready.
pub fn nursery(room: &Room) {
    let k = &room.k;
    room.frame(GREY);
    room.aisles(&|pier, length| pier.partition(CREAM, length));
    k.dimmed(0.5).tank(GREY, SICKLY, 1.15, room.shell.height - 3.2);
    Sight::Specimen.mark(&[k.on([0.0, 0.7, 0.0], k.spread(180.0))]);
    k.key().dimmed(0.8).hazy(3.0).glow(SICKLY, [0.0, 3.6, 1.6], 7.0);
    // It has outgrown the tank.
    k.dress(&|k| {
        k.dimmed(0.3).hazy(14.0).glow(SICKLY, [0.0, 0.9, 0.0], 3.4);
        k.at([0.0, 2.5, 0.0]).coils(TISSUE, [1.2, 0.4], room.shell.height - 2.5, 0.2);
        k.at([0.0, 2.9, 0.0]).coils(TISSUE, [1.15, 1.3], -1.0, 0.04);
        k.ring(5, 0.3, 0.6).iter().for_each(|k| k.at([0.0, 3.2, 0.0]).ropes([0.0, 1.4, -5.0], 4, 0.4));
        k.flat(HERE).infestation(3.8, 0.3);
    });
    for side in k.ring(5, 0.0, 1.5) {
        side.lead(OLIVE, [side.spread(1.5), 0.0, -3.6]);
    }
    for (bay, number) in room.bays(2.3).iter().zip(0..) {
        let stand = bay.at([0.0, 0.0, 0.8]);
        if number % 3 == 0 {
            stand.dimmed(0.4).tank(GREY, SICKLY, 0.55, 0.6);
            stand.specimen();
        } else {
            stand.lathe(GREY, &[[0.62, 0.0], [0.62, 0.5], [0.0, 0.5]]);
            stand.at([0.0, 0.5, 0.0]).fern(bay.range(0.7, 1.1), 7);
            bay.at([bay.spread(0.8), room.eaves() - 1.0, 0.55]).vine(bay.range(1.0, 2.4));
        }
    }
    room.cover(2).iter().for_each(|place| place.table(CREAM, 1.8, 0.9));
    room.spills(7, Stain::Pool, MOSS);
    room.struggle();
    accents(room, 6);
}

/// Someone has been burning the dead, and the fire is still in.
pub fn furnace(room: &Room) {
    let (k, top) = (&room.k, room.shell.height);
    room.frame(STEEL);
    room.aisles(&|pier, length| {
        pier.fence(length);
        pier.dress(&|k| {
            k.flat(HERE).infestation(1.4, 0.25);
            k.ropes([k.spread(length * 0.4), 2.3, 0.0], 5, 0.5);
        });
    });
    k.dress(&|k| {
        for side in k.ring(10, 0.0, -1.79) {
            side.hatch(Hatch::Bolted, IRON, [0.0, 2.45, 0.0], [0.9, 0.28, 0.05]);
            side.beam(IRON, [0.0, 2.62, 0.0], [0.0, 4.02, -1.09], [0.07, 0.1]);
        }
        k.ring(3, 0.1, 2.2).iter().for_each(|side| side.at([0.0, top, 0.0]).chain(top - 1.7));
    });
    k.lathe(RUSTY, &[[1.8, 0.0], [1.8, 0.8], [1.5, 0.95], [0.0, 0.95]]);
    k.lathe(RUSTY, &[[0.0, 2.3], [1.8, 2.3], [1.8, 2.6], [0.7, 4.0], [0.6, top]]);
    k.hoop(STRIPES, 0.25, 1.79, 0.35);
    k.at([0.0, 0.95, 0.0]).airy().crag(TISSUE.tint(0xc08820).glow(3), 1.1, 0.55, 0.3);
    k.dress(&|k| {
        k.ring(3, 0.0, 0.7).iter().for_each(|pyre| pyre.at([0.0, 1.1, 0.0]).roll(12.0).shroud(cloth(0x282420)))
    });
    Sight::Fire.mark(&k.at([0.0, 1.1, 0.0]).ring(4, 0.0, 1.05));
    k.key().dimmed(1.4).glow(0xff9850, [0.0, 1.8, 0.0], 11.0);
    k.ring(2, 0.2, 2.6).iter().for_each(|k| k.dimmed(0.15).glow(0xff9850, [0.0, 3.4, 0.0], 7.0));
    k.ring(14, 0.0, 1.65).iter().for_each(|bar| bar.block(STEEL, [0.0, 0.8, 0.0], [0.14, 1.55, 0.14]));
    for bay in room.bays(2.4) {
        match bay.below(4) {
            0 => bay.gas_bottles(5),
            1 => bay.at([0.0, 0.0, 0.75]).barrels(3, SCARLET),
            2 => bay.on([0.0, 0.0, 0.7], bay.spread(15.0)).body_bag(BODY_BAG),
            _ => bay.at([0.0, 0.0, 0.4]).riser(RUSTY, 0.16, room.eaves()),
        }
    }
    room.cover(3).iter().for_each(|place| place.barrels(3, SCARLET));
    room.spills(8, Stain::Drift, 0x30101010);
    room.struggle();
    accents(room, 6);
}
