//! The props that only this station has.

use super::hues::{GLACIAL, SODIUM};
use super::incidents::TISSUE;
use nihilo::Vec3;
use nihilo::build::looks::*;
use nihilo::build::*;
use nihilo::starter::props::*;

pub const BRAND: &str = "EREBUS";
pub const BLOOD: u32 = 0x101c0403;
pub const CANVAS: Look = cloth(0x585848);
pub const BODY_BAG: Look = Look::of(materials::LEATHER).tint(0x687888);

/// Scalloped ice over a `wall` of a cave, but for its doors.
pub fn ice_faces(wall: &Kit, length: f32, height: f32) {
    wall.dress(&|wall| {
        let count = (length / 2.6) as u8 + 1;
        for part in wall.row(count, length / f32::from(count)).iter().filter(|part| part.is_clear(2.0)) {
            part.ice_face(4.0, height);
        }
    });
}

/// Dressing: steel that holds the walls of a cave apart, with its beams at this `height`.
pub fn shoring(k: &Kit, shell: &Shell, height: f32) {
    for (wall, length) in k.walls(shell) {
        wall.girder(STEEL, [-length / 2.0, height, 1.5], [length / 2.0, height, 1.5], [0.3, 0.4]);
        wall.at([0.0, height - 0.2, 1.6]).icicles(length, 1.2);
        for post in wall.at([0.0, 0.0, 1.2]).row((length / 3.6) as u8, 3.6).iter().filter(|post| post.is_clear(1.0)) {
            post.lattice(RUSTY, height);
            post.girder(STEEL, [0.0, height - 0.8, 0.0], [0.0, height + 3.0, 3.4], [0.24, 0.4]);
            post.at([0.0, height - 0.3, 0.4]).looms([3.6, 0.0, 0.0], 3, 1.0);
            post.at([0.0, 2.6, 0.3]).dimmed(k.pick(&[0.0, 0.15, 0.3])).hazy(2.0).sconce(SODIUM, 5.0);
        }
    }
}

/// The places in a room that the rules know by name.
pub struct Places {
    pub stand: Xyz,
    /// Each an eye, and what it looks at.
    pub views: [[Xyz; 2]; 2],
    /// Each has room for the largest body.
    pub entries: [Xyz; 3],
    pub caches: [Xyz; 3],
}

/// Each stands on the kit's origin and faces its front.
pub trait StationProps {
    /// A desk that the story can use, lit, with a mark to stand at.
    fn console(&self, name: &str);

    /// Freight to take cover behind: a small container, with one or two cases askew on it and beside it.
    fn cargo(&self, tall: bool);

    /// Something was dragged from here to `to`.
    fn blood_trail(&self, to: Xyz);

    /// One of the crew, in a bag, lying from left to right.
    fn body_bag(&self, look: Look);

    /// What floats in a tank.
    fn specimen(&self);

    /// One of the crew, upright, and from stiff to curled by `slump`.
    fn body(&self, skin: Look, slump: f32);

    /// Fallen ice, none above the shin.
    fn rubble(&self);

    /// A board that stands out from a wall, with the two letters of a sector.
    fn placard(&self, sector: &str);

    /// Dressing: a work lamp on a `rod` from the roof, which throws the shadows of what is before it through the mist.
    fn backlight(&self, lamp: Xyz, toward: Xyz, color: u32, rod: f32);

    /// The marks that every room has.
    fn places(&self, places: &Places);
}

impl StationProps for Kit<'_> {
    fn backlight(&self, lamp: Xyz, toward: Xyz, color: u32, rod: f32) {
        self.dress(&|k| {
            k.at(lamp).tube(IRON, &[HERE, [0.0, rod, 0.0]], 0.025);
            k.aimed(lamp, toward).key().dimmed(0.55).hazy(4.5).spotlight(color, 11.0, 72.0);
        });
    }

    fn console(&self, name: &str) {
        self.control_desk(0x58b8b8, 1.0);
        self.airy().block(IRON, [0.0, 1.66, -0.2], [1.5, 0.06, 0.22]);
        self.at([0.0, 1.68, -0.1]).tilt(50.0).dimmed(0.3).caged_lamp(GLACIAL, 0.9);
        self.at([0.0, 1.65, 0.3]).tilt(25.0).dimmed(0.6).shine(GLACIAL, 3.6, 190.0);
        self.mark(name, [0.0, 0.0, 1.2], HERE);
    }

    fn cargo(&self, tall: bool) {
        self.container(
            self.pick(&[0xd07038, 0x5880a0, 0xb04838]),
            [2.0, 1.25, 1.2],
            if tall { "POLAR" } else { "RX 40" },
        );
        self.on([1.5, 0.0, 0.1], 11.0).case(self.pick(&[OLIVE, GREY]), [0.9, 0.95, 0.9]);
        if tall {
            self.on([-0.3, 1.22, 0.0], -14.0).case(self.pick(&[YELLOW, SLATE]), [1.1, 0.85, 0.95]);
        }
        self.dress(&|k| k.at([0.0, 1.25, 0.0]).tarpaulin(CANVAS, 1.2));
        self.litter(5, 1.8, 1.4);
    }

    fn blood_trail(&self, to: Xyz) {
        let length = Vec3::from(to).length();
        self.spill(Stain::Pool, BLOOD, HERE, 1.5);
        self.spill(Stain::Spatter, BLOOD, HERE, 2.4);
        for smear in self.aimed(HERE, to).on([0.0, 0.0, length / 2.0], 90.0).row(length as u8, 1.0) {
            smear.flat([0.0, 0.0, self.spread(0.1)]).roll(90.0).stain(Stain::Runs, BLOOD, HERE, [0.8, 2.2]);
        }
    }

    fn body_bag(&self, look: Look) {
        let k = self.limp().at([0.9, 0.1, 0.0]).stretch([1.0, 0.62, 1.0]).roll(90.0);
        let outline = [
            [0.0, 0.0],
            [0.15, 0.06],
            [0.17, 0.3],
            [0.21, 0.65],
            [0.25, 0.95],
            [0.28, 1.35],
            [0.23, 1.5],
            [0.14, 1.57],
            [0.16, 1.7],
            [0.1, 1.8],
            [0.0, 1.82],
        ];
        k.unseen().lathe(look, &outline);
        k.trim().stretch([0.5, 1.0, 0.7]).lathe(look, &outline);
        self.turn(180.0).dress(&|k| k.shroud(look));
    }

    fn specimen(&self) {
        self.on([0.0, 0.8, 0.0], self.spread(40.0)).unseen().body(enamel(0x585450), 1.0);
        self.at([0.0, 2.75, 0.0]).dress(&|k| k.stretch([1.3, 1.0, 1.3]).cocoon(TISSUE, 0.15));
    }

    fn body(&self, skin: Look, slump: f32) {
        let k = self.limp().airy();
        k.stretch([1.0, 1.0, 0.65])
            .lathe(skin, &[[0.0, 0.72], [0.17, 0.82], [0.13, 1.0], [0.2, 1.27], [0.16, 1.36], [0.05, 1.42]]);
        k.at([0.0, 1.38, 0.0])
            .tilt(32.0 * slump)
            .lathe(skin, &[[0.04, 0.0], [0.09, 0.1], [0.1, 0.19], [0.06, 0.26], [0.0, 0.27]]);
        for side in SIDES {
            k.tube(
                skin,
                &[
                    [side * 0.09, 0.85, 0.0],
                    [side * 0.11, 0.45, 0.13 * slump],
                    [side * 0.05, 0.05, -0.08 * slump],
                    [side * 0.05, -0.08, 0.0],
                ],
                0.055,
            );
            k.tube(
                skin,
                &[[side * 0.17, 1.32, 0.0], [side * 0.3, 1.05, 0.02], [side * 0.32, k.range(0.75, 0.9), 0.2 * slump]],
                0.038,
            );
        }
    }

    fn rubble(&self) {
        for _ in 0..self.detail(3, 16) {
            let (k, size) = (self.scattered(0.7, 0.7), 0.02 + 0.16 * self.range(0.0, 1.0) * self.range(0.0, 1.0));
            k.tilt(k.range(20.0, 80.0)).prism(FROZEN, 5, &[[size * 0.7, -size], [size * 0.5, size], [0.0, size * 1.5]]);
        }
    }

    fn placard(&self, sector: &str) {
        self.dress(&|k| {
            k.pad(NAVY, HERE, [1.3, 1.2, 0.44]);
            k.text(CHALK, [0.0, 0.14, 0.44], 0.56, sector);
            k.plate(STRIPES, [0.0, -0.47, 0.44], [1.0, 0.1, 0.004]);
            k.text(CHALK, [0.0, -0.3, 0.44], 0.1, "SECTOR");
        });
    }

    fn places(&self, Places { stand, views, entries, caches }: &Places) {
        let room = self.room_name();
        self.plan().mark(&room, Vec3::from(*stand), Vec3::ZERO);
        for (name, &[eye, toward]) in ["/view-a", "/view-b"].into_iter().zip(views) {
            self.plan().view(&[&room, name].concat(), eye.into(), toward.into());
        }
        for (kind, places) in [("entry-", entries), ("cache-", caches)] {
            for (number, &at) in ["1", "2", "3"].into_iter().zip(places) {
                self.mark(&[kind, number].concat(), at, HERE);
            }
        }
    }
}
