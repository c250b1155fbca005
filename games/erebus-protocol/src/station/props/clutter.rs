//! What the crew dropped, and what has grown since.

use crate::station::kit::*;
use crate::station::looks::*;
use nihilo::{Vec3, math};

impl Kit<'_> {
    /// `count` papers, tins and scraps within `x` and `z` of here.
    pub fn litter(&self, count: u8, x: f32, z: f32) {
        for _ in 0..count {
            let (k, look) = (self.scattered(x, z).trim(), self.pick(&[CHROME, SCARLET, CREAM, STEEL, ORANGE]));
            match self.below(7) {
                0 => k.at([0.0, 0.035, 0.0]).tilt(90.0).drum(look, HERE, 0.036, 0.13),
                1 => k.block(look, HERE, [k.range(0.1, 0.3), k.range(0.03, 0.06), k.range(0.08, 0.2)]),
                2 => k.block(IRON, HERE, [k.range(0.2, 0.5), 0.025, 0.03]),
                _ => k.flat([0.0, k.range(0.021, 0.03), 0.0]).tilt(k.spread(4.0)).picture(
                    Picture::Memo,
                    0xe0dcd0,
                    HERE,
                    [0.21, 0.29],
                ),
            }
        }
    }

    /// A lead that wanders across the floor from here to `to`.
    pub fn lead(&self, look: Look, to: Xyz) {
        let (length, phase, k) = (Vec3::from(to).length(), self.spread(3.0), self.aimed(HERE, to).trim());
        let (steps, radius) = ((length * 2.5) as u8 + 2, self.range(0.016, 0.034));
        let point = |step| {
            let t = f32::from(step) / f32::from(steps);
            let wander = math::sin(t * length * 1.3 + phase) + 0.4 * math::sin(t * length * 2.9);
            [wander * t * (1.0 - t) * length.min(5.0) * 0.35, radius, t * length]
        };
        k.tube(look, &(0..=steps).map(point).collect::<Vec<_>>(), radius);
    }

    /// Something was dragged from here to `to`.
    pub fn blood_trail(&self, to: Xyz) {
        let length = Vec3::from(to).length();
        self.spill(Stain::Pool, BLOOD, HERE, 1.5);
        self.spill(Stain::Spatter, BLOOD, HERE, 2.4);
        for smear in self.aimed(HERE, to).on([0.0, 0.0, length / 2.0], 90.0).row(length as u8, 1.0) {
            smear.flat([0.0, 0.0, self.spread(0.1)]).roll(90.0).stain(Stain::Runs, BLOOD, HERE, [0.8, 2.2]);
        }
    }

    /// A tray with what is left of a meal.
    pub fn meal(&self) {
        let k = self.trim();
        k.block(k.pick(&[ORANGE, CHROME, TEAL]), HERE, [0.42, 0.015, 0.3]);
        k.lathe(GREY, &[[0.06, 0.015], [0.1, 0.07], [0.088, 0.07], [0.08, 0.055]]);
        k.lathe(RUSTY, &[[0.082, 0.058], [0.0, 0.064]]);
        k.drum(k.pick(&[CREAM, SCARLET, NAVY]), [0.28, 0.0, k.spread(0.15)], 0.042, 0.09);
    }

    /// A row of boxes, jars and files, `width` long and up to `height` tall.
    pub fn stores(&self, width: f32, height: f32) {
        for k in self.limp().row((width / 0.36) as u8, 0.36) {
            let (look, tall) = (
                k.pick(&[CREAM, enamel(0xa88c64), enamel(0xa88c64), OLIVE, SCARLET, NAVY]),
                k.range(0.5, 1.0) * height,
            );
            match k.below(5) {
                0 => {}
                1 => k.lathe(look, &[[0.09, 0.0], [0.09, tall * 0.7], [0.04, tall * 0.85], [0.04, tall], [0.0, tall]]),
                _ => {
                    let k = k.turn(k.spread(12.0));
                    k.block(look, HERE, [k.range(0.2, 0.32), tall, 0.28]);
                    k.picture(Picture::Label, 0xffffff, [0.0, tall / 2.0, 0.14], [0.13, 0.1]);
                }
            }
        }
    }

    /// One of the crew, zipped into a bag that lies from left to right.
    pub fn body_bag(&self, look: Look) {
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
        k.lathe(look, &outline);
        k.hoop(BLACK, 0.5, 0.19, 0.05);
        k.hoop(BLACK, 1.15, 0.255, 0.05);
    }

    /// What floats in a tank.
    pub fn specimen(&self) {
        self.on([0.0, 0.8, 0.0], self.spread(40.0)).body(enamel(0x585450), 1.0);
    }

    /// One of the crew, upright, and from stiff to curled by `slump`.
    pub fn body(&self, skin: Look, slump: f32) {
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

    /// Icicles along `width` of an edge, up to `longest`.
    pub fn icicles(&self, width: f32, longest: f32) {
        for k in self.limp().airy().row((width / 0.3) as u8 + 1, 0.3) {
            let length = longest * (0.1 + 1.1 * k.range(0.0, 1.0) * k.range(0.0, 1.0));
            k.at([k.spread(0.12), 0.0, 0.0]).lathe(
                Look::of(crate::station::materials::SNOW),
                &[[0.0, -length], [0.008 + length * 0.025, -length * 0.3], [0.025 + length * 0.05, 0.03]],
            );
        }
    }

    /// A growth of ice, with frost round its foot.
    pub fn ice_heap(&self, radius: f32, height: f32) {
        self.crag(FROZEN, radius * 0.65, height, 0.1);
        self.crag(Look::of(crate::station::materials::SNOW), radius, radius * 0.35, 0.4);
        for k in self.ring(4, self.range(0.0, 1.0), radius * 0.5) {
            k.tilt(-8.0).crag(FROZEN, radius * 0.36, height * k.range(0.25, 0.75), 0.1);
        }
        self.spill(Stain::Drift, FROST, HERE, radius * 3.5);
    }

    /// A rosette of `fronds`, about `size` across.
    pub fn fern(&self, size: f32, fronds: u8) {
        let look = LEAF.tint(self.pick(&[0xffffff, 0xd8ffc0, 0xffe8a0, 0xb0e0c8]));
        for k in self.ring(fronds, self.range(0.0, 1.0), 0.0) {
            k.tilt(-k.range(15.0, 70.0)).roll(k.spread(25.0)).frond(look, size * k.range(0.7, 1.1), 0.42);
        }
    }

    /// A creeper that hangs from here.
    pub fn vine(&self, length: f32) {
        self.turn(self.spread(180.0)).tilt(90.0).frond(LEAF.tint(0xc0e0b0), length, 0.24);
    }
}
