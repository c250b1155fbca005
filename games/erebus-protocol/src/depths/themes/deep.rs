//! Rooms that the water, the ice and the thing have taken.

use super::works::accents;
use crate::depths::Sight;
use crate::depths::room::{Room, WATER};
use crate::station::hues::*;
use crate::station::incidents::*;
use crate::station::props::*;
use nihilo::build::looks::*;
use nihilo::build::*;
use nihilo::glam::vec4;
use nihilo::math::{self, TAU};
use nihilo::starter::props::*;
use nihilo::{Vec2, noise, vec2};

/// A sump has overflowed, and something still stirs the water.
pub fn cistern(room: &Room) {
    let (k, top) = (&room.k, room.shell.height);
    room.frame(STEEL);
    room.aisles(&|pier, length| pier.manifold(TEAL, length, room.eaves()));
    room.flood();
    k.lathe(RUSTY, &[[2.0, 0.0], [2.0, 0.95], [1.8, 0.95], [1.8, 0.8], [0.0, 0.8]]);
    k.airy().unseen().lathe(diode(0x102024), &[[1.8, 0.86], [0.0, 0.86]]);
    k.hoop(STEEL, 0.86, 2.0, 0.1);
    k.dress(&|k| {
        k.hoop(IRON, 0.1, 2.0, 0.14);
        for (stay, number) in k.ring(12, 0.0, -2.0).iter().zip(0..) {
            stay.slab(STEEL, &[[-0.05, 0.0], [0.24, 0.0], [0.06, 0.9], [-0.05, 0.9]], 0.07);
            let bay = stay.at([0.5, 0.55, -0.05]).turn(15.0);
            match number % 3 {
                0 => bay.pipe(TEAL, &[HERE, [0.0, 0.0, 0.3], [0.0, -0.6, 0.3]], 0.11),
                1 => bay.hatch(Hatch::Wired, SLATE, HERE, [0.6, 0.45, 0.1]),
                _ => bay.infestation(0.7, 0.24),
            }
        }
    });
    k.flat([0.0, 0.88, 0.0]).skin(WATER, [k.trim().detail(8, 40).into(), 28], &|place| {
        let at = Vec2::from_angle(place.y * TAU) * (0.01 + 1.85 * place.x);
        vec4(at.x, at.y, 0.008 * math::sin(at.distance(Vec2::X * 0.4) * 22.0), 0.0)
    });
    k.dress(&|k| {
        k.ring(2, 0.2, 1.2).iter().for_each(|afloat| afloat.at([0.0, 0.7, 0.0]).shroud(cloth(0x585448).wet(80)))
    });
    k.dress(&|k| room.hang(&k.at([1.6, 0.0, 1.2]).key().dimmed(0.7), 3.8, GLACIAL, 9.0));
    k.ring(2, 0.5, 3.2).iter().for_each(|k| k.dimmed(0.6).glow(GLACIAL, [0.0, 2.4, 0.0], 4.5));
    k.dress(&|k| k.ring(3, 0.1, 0.9).iter().for_each(|k| k.at([0.0, 3.4, 0.0]).ropes([0.0, 1.2, -5.5], 4, 0.4)));
    k.dress(&|k| k.ring(4, 0.2, 6.4).iter().for_each(|k| k.dimmed(0.3).glow(SODIUM, [0.0, 1.2, 0.0], 4.5)));
    for main in k.ring(3, k.range(0.0, 1.0), 0.9) {
        main.pipe(TEAL, &[[0.0, 0.8, 0.0], [0.0, 3.8, 0.0], [0.0, 4.4, -2.4], [0.0, top, -2.4]], 0.22);
        main.dress(&|k| k.at([0.0, 0.8, 0.0]).coils(TISSUE, [0.45, 0.22], k.range(1.2, 3.4), 0.07));
        main.at([0.0, 1.7, -0.24]).turn(180.0).wheel(SCARLET, 0.26);
    }
    for bay in room.bays(2.2) {
        bay.stain(Stain::Runs, MOSS, [0.0, 2.2, 0.04], [1.6, 3.0]);
        match bay.chance(0.6) {
            true => bay.at([0.0, 0.0, 0.45]).riser(RUSTY, 0.2, room.eaves()),
            false => bay.at([0.0, 0.0, 0.75]).barrels(2, TEAL),
        }
    }
    room.cover(3).iter().for_each(|place| place.generator(YELLOW));
    accents(room, 4);
}

/// The surveyors strung a line of flags round the cave, and left their gear.
fn surveyed(k: &Kit) {
    let poles = k.ring(7, k.range(0.0, 1.0), 4.6);
    for pole in poles.iter().filter(|pole| pole.is_clear(1.0)) {
        let pole = pole.roll(k.spread(9.0));
        pole.tube(STRIPES, &[HERE, [0.0, 1.7, 0.0]], 0.014);
        pole.at([0.15, 1.68, 0.0]).stretch([0.25; 3]).tatters(cloth(0xe06020), 1.2, 1.6);
        pole.lead(ORANGE, [3.4, 0.0, 1.8]);
    }
    poles[0].turn(55.0).key().dropped_lamp(WARM);
}

/// Snow that has blown in, in ridges no higher than an ankle.
fn drift(k: &Kit) {
    let seed = k.below(250).into();
    k.flat(HERE).skin(Look::of(materials::SNOW), [k.detail(4, 14).into(), k.detail(10, 40).into()], &|place| {
        let at = Vec2::from_angle(place.y * TAU) * (0.01 + 2.2 * place.x);
        let ridge = 1.0 - (2.0 * noise::smooth(at * vec2(0.8, 2.2) + 9.0, seed) - 1.0).abs();
        vec4(at.x, at.y, 0.16 * ridge * (2.0 - ridge) * math::smoothstep(1.0, 0.3, place.x) - 0.02, ridge - 0.5)
    });
}

/// Ragged walls and a roof of icicles.
fn ice_walls(room: &Room) {
    for (pier, length) in room.piers().iter().step_by(2) {
        for foot in pier.row((length / 1.1) as u8, 1.0) {
            let height = room.shell.height * foot.range(0.3, 0.6);
            foot.crag(FROZEN, 0.75, height, 0.06);
            // It has gone on up to the roof.
            foot.dress(&|k| k.crag(FROZEN, 0.6, room.shell.height, 0.9));
        }
        pier.at([length / 2.0 - 0.6, room.shell.height, 0.0]).crag(FROZEN, 0.9, -room.shell.height * 0.7, 0.04);
        pier.dress(&|k| k.dimmed(0.5).glow(GLACIAL, [0.0, 0.7, 1.3], 5.0));
    }
    for (wall, length) in room.k.walls(room.shell) {
        ice_faces(&wall, length, room.shell.height);
        for foot in wall.row((length / 1.8) as u8, 1.8) {
            if foot.is_clear(1.2) {
                foot.at([0.0, 0.0, 0.6]).stretch([1.0, 2.6, 1.0]).dress(&drift);
                foot.crag(FROZEN, foot.range(0.8, 1.2), foot.range(4.0, room.eaves()), foot.range(0.05, 0.3));
                foot.dress(&|k| k.ice_ledges([1.0, 0.7], f32::from(k.detail(0, 3))));
            }
            let out = foot.range(0.3, room.shell.vault);
            foot.at([0.0, room.eaves() + out + 0.2, out]).crag(
                FROZEN,
                foot.range(0.5, 0.9),
                -foot.range(1.5, 3.0),
                0.0,
            );
        }
    }
    room.k.ring(5, 0.0, 3.0).iter().for_each(|k| k.at([0.0, room.shell.height, 0.0]).icicles(3.0, 2.2));
    room.k.dress(&|k| (0..k.detail(4, 9)).for_each(|_| drift(&k.scattered(6.0, 6.0))));
    room.k.dress(&surveyed);
    room.k.at([0.0, 3.6, 3.0]).service_run(15.0, room.shell.height - 3.6, RUSTY, SODIUM);
    room.k.dress(&|k| shoring(k, room.shell, 4.2));
    room.cover(4).iter().for_each(|place| place.ice_heap(0.9, place.range(2.0, 3.5)));
}

/// Melt has run down a column of this `height`, and frozen in ropes and in icicles.
fn ice_fall(k: &Kit, height: f32) {
    for _ in 0..k.detail(50, 250) {
        let (top, seed, girth) = (k.range(0.25, 1.1) * height, k.below(250).into(), k.range(0.02, 0.075));
        let length = (height * k.range(0.15, 0.5)).min(top);
        let (side, proud) = (k.turn(k.spread(180.0)), k.range(0.05, 0.3));
        side.tendril(FROZEN, k.detail(5, 12), &|along| {
            let (up, ripple) = (top - along * length, noise::smooth(vec2(along * length * 4.0, 0.0), seed));
            let out = 1.2 - 0.8 * up / height + proud * math::ramp(0.0, 0.2, along);
            vec4(0.04 * ripple, up, out, girth * (1.0 - along * along) * (0.7 + 0.6 * ripple) + 0.003)
        });
    }
}

/// A raw cave round a column of ice, with the surveyors' lamp still burning behind it.
pub fn crevasse(room: &Room) {
    let k = room.k.turn(room.k.spread(180.0));
    ice_walls(room);
    k.crag(FROZEN, 1.4, room.shell.height * 0.6, 0.35);
    k.at([0.0, room.shell.height, 0.0]).crag(FROZEN, 1.8, -room.shell.height * 0.55, 0.25);
    k.ring(3, 0.0, 1.3).iter().for_each(|foot| foot.ice_heap(0.5, foot.range(0.8, 1.8)));
    k.key().dimmed(0.3).glow(WHITE, [2.6, 0.9, 1.0], 6.5);
    k.dress(&|k| {
        ice_fall(k, room.shell.height * 0.6);
        // They had begun to sound it.
        for side in k.ring(3, 0.3, 1.75) {
            side.on([-0.7, 0.0, 0.0], 30.0).case(ORANGE, [0.7, 0.4, 0.45]);
            side.trunking([0.0, 0.0, -5.0], 4);
            side.at([0.5, 0.25, -0.5]).tilt(-66.0).dimmed(0.16).hazy(0.4).spotlight(COLD, 6.0, 90.0);
        }
        // The thing is strung from it to the walls.
        k.ring(3, 0.6, 0.0).iter().for_each(|k| k.at([0.0, 3.9, 0.0]).ropes([0.0, 1.6, -7.0], 4, 0.3));
        for grave in k.ring(2, 0.15, 3.2) {
            grave.blood_trail([1.0, 0.0, -3.0]);
        }
    });
    Sight::Kneeling.mark(&k.ring(2, 0.95, 2.0));
    Sight::Fallen.mark(&k.ring(2, 0.15, 3.2));
    if let Some(camp) = room.bays(2.0).first().map(|bay| bay.at([0.0, 0.0, 1.3])) {
        camp.floodlight(SODIUM, 9.0, 9.0);
        camp.lead(ORANGE, [2.0, 0.0, 3.0]);
        camp.litter(10, 1.5, 1.5);
    }
}

/// The missing crew stand frozen in a ring, facing a light in the ice.
pub fn vigil(room: &Room) {
    let k = &room.k;
    ice_walls(room);
    k.dimmed(0.3).crystals(GLACIAL, 2.6);
    k.key().dimmed(0.5).glow(WHITE, [0.0, 2.9, 0.0], 9.0);
    k.ring(3, 0.2, 1.2).iter().for_each(|k| k.key().dimmed(0.7).hazy(6.0).glow(SODIUM, [0.0, 0.6, 0.0], 7.0));
    k.dress(&|k| k.coils(TISSUE, [0.9, 0.2], room.shell.height, 0.16));
    let mourners = k.ring(7, k.range(0.0, 1.0), 1.9);
    for mourner in &mourners {
        mourner.dress(&drift);
        // It has each of them by the head.
        mourner.dress(&|k| k.at([0.0, 1.6, 0.1]).ropes([0.0, 2.6, 1.6], 3, 0.1));
    }
    k.dress(&|k| k.ring(5, 0.2, 0.3).iter().for_each(|k| k.at([0.0, 4.0, 0.0]).ropes([0.0, 1.6, -6.0], 5, 0.6)));
    k.dress(&|k| k.flat([0.0, 0.05, 0.0]).infestation(4.4, 0.35));
    k.dress(&|k| k.ring(6, 0.0, 4.6).iter().for_each(|k| k.flat([0.0, 0.08, 0.0]).infestation(2.0, 0.14)));
    Sight::Standing.mark(&mourners);
    Sight::Kneeling.mark(&k.ring(5, 0.3, 4.4).into_iter().filter(|place| place.is_clear(0.6)).collect::<Vec<_>>());
    if let Some(flare) = room.bays(2.0).last() {
        flare.trim().block(diode(RED).glow(20), [0.0, 0.0, 1.9], [0.25, 0.04, 0.04]);
        flare.glow(RED, [0.0, 0.3, 1.9], 5.0);
    }
}

/// The thing's own growth: a trunk of flesh, whose roots have the walls and the people.
pub fn root(room: &Room) {
    let (k, top) = (&room.k, room.shell.height);
    room.k.frame(room.shell, STEEL, room.style.livery, 3.8, 0.36);
    room.aisles(&|pier, length| pier.fence(length));
    k.lathe(TISSUE, &[[1.7, 0.0], [1.1, 0.6], [0.75, 1.6], [1.05, 2.6], [0.7, 3.8], [0.6, top - 1.2], [1.9, top]]);
    for (limb, number) in k.ring(9, 0.0, 0.7).iter().zip(0..) {
        let (swerve, reach) = (k.spread(0.9), k.range(4.0, 5.4));
        limb.trim().tube(
            TISSUE,
            &[[0.0, 0.5, 0.0], [0.0, 0.0, -1.2], [swerve, 0.0, -2.6], [-swerve, -0.06, -reach]],
            0.09,
        );
        limb.limp().tube(TISSUE, &[[0.0, 3.2, 0.2], [swerve, top - 1.4, -1.2], [-swerve, top - 0.3, -3.4]], 0.16);
        let sac = limb.at([0.0, k.range(1.2, 4.0), -0.25]);
        let look = if number % 2 == 0 { TISSUE.tint(0xff8050).glow(1) } else { TISSUE };
        let radius = k.range(0.2, 0.42);
        sac.airy().ball(look, radius, 0.15);
        sac.dress(&|k| k.at([0.0, -0.9, 0.0]).coils(TISSUE, [radius, radius * 0.6], 1.9, 0.05));
    }
    k.at([0.0, 2.6, 0.0]).ring(2, 0.3, 1.9).iter().for_each(|lamp| lamp.key().dimmed(0.6).glow(0xffb090, HERE, 8.5));
    for bay in room.bays(2.2) {
        let climb = bay.range(2.5, room.eaves());
        bay.at([0.0, 0.2, 0.3]).ball(TISSUE, bay.range(0.5, 0.9), 0.3);
        bay.limp().tube(
            TISSUE,
            &[[0.0, 0.4, 0.3], [bay.spread(0.7), climb / 2.0, 0.4], [bay.spread(0.9), climb, 0.2]],
            0.14,
        );
        bay.dress(&|k| {
            k.at([0.0, k.range(2.6, room.eaves()), 0.3]).ropes([k.spread(3.0), 1.2, 5.0], 2, 0.4);
            if k.detail(0, 1) > 0 {
                k.at([0.0, 0.0, 0.3]).coils(TISSUE, [0.9, 0.15], climb, 0.12);
            }
        });
        if bay.chance(0.35) {
            bay.at([0.5, 0.7, 0.45]).body(TISSUE, 1.0);
        }
    }
    for place in room.cover(3) {
        place.crag(TISSUE, 0.9, place.range(1.4, 2.6), 0.3);
        place.dress(&|k| k.coils(TISSUE, [1.0, 0.1], top - 1.0, 0.3));
        place.flat(HERE).infestation(3.4, 0.3);
    }
    room.spills(9, Stain::Pool, BLOOD);
    k.dress(&|k| {
        k.coils(TISSUE, [1.3, 0.6], top * 0.7, 0.36);
        k.at([0.0, top, 0.0]).coils(TISSUE, [1.6, 0.7], -top * 0.7, 0.36);
        k.flat(HERE).infestation(4.6, 0.3);
        k.ring(k.detail(0, 5), 0.0, 5.0).iter().for_each(|floor| floor.flat(HERE).infestation(2.6, 0.2));
        k.ring(2, 0.2, 3.4).iter().for_each(|floor| floor.turn(20.0).key().dimmed(0.4).dropped_lamp(COLD));
    });
    accents(room, 5);
}
