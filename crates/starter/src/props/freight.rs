//! What is shipped and stored.

use nihilo_build::looks::*;
use nihilo_build::*;

/// Cases, drums and the like.
pub trait Freight {
    /// A flight case, with a lid, ribs, latches and a number.
    fn case(&self, look: Look, size: Xyz);

    /// A corrugated freight container, with doors at its right end and its owner's `brand` on its sides.
    fn container(&self, tint: u32, size: Xyz, brand: &str);

    /// An oil drum.
    fn barrel(&self, look: Look);

    /// Up to four drums that stand together.
    fn barrels(&self, count: u8, look: Look);

    /// Gas bottles strapped to a wall.
    fn gas_bottles(&self, count: u8);

    /// A pallet under strapped cases.
    fn pallet(&self, layers: u8);

    /// A drum of cable, on its rims.
    fn spool(&self);

    /// A striped barrier, waist high.
    fn barrier(&self);

    /// A braced wooden crate, `side` each way.
    fn wooden_crate(&self, look: Look, side: f32);

    /// A treasure chest with a rounded lid, iron bands and a lock.
    fn chest(&self, look: Look);

    /// A traffic cone.
    fn cone(&self);

    /// A case of first aid, with a lit cross on each side.
    fn first_aid(&self);

    /// An open tin of cartridges.
    fn ammunition(&self);

    /// An upright card that glows in this colour, as the key to a floor's lock.
    fn keycard(&self, color: u32);
}

impl Freight for Kit<'_> {
    fn case(&self, look: Look, [width, height, depth]: Xyz) {
        self.block(look, [0.0, 0.04, 0.0], [width - 0.05, height - 0.04, depth - 0.05]);
        let k = self.trim();
        k.block(IRON, [0.0, height * 0.72, 0.0], [width - 0.01, 0.04, depth - 0.01]);
        k.pair(STEEL, [width / 2.0 - 0.13, 0.0, 0.0], [0.08, height + 0.02, depth + 0.02]);
        k.flat([0.0, height, 0.0]).hatch(Hatch::Ribbed, look, HERE, [width - 0.36, depth - 0.14, 0.015]);
        let number = k.pick(&["E-04", "RX 12", "K-77", "DRY", "B-219"]);
        for side in [SOUTH, NORTH] {
            let face = k.turn(side).at([0.0, 0.0, depth / 2.0 - 0.025]);
            face.hatch(Hatch::Bolted, look, [0.0, height * 0.38, 0.0], [width - 0.36, height * 0.6, 0.015]);
            face.text(CHALK, [0.0, height * 0.33, 0.015], (width * 0.07).min(height * 0.14), number);
            face.row(2, width * 0.4)
                .iter()
                .for_each(|latch| latch.plate(CHROME, [0.0, height * 0.73, 0.0], [0.06, 0.12, 0.04]));
            let end = k.turn(side + 90.0).at([0.0, height * 0.45, width / 2.0 - 0.025]);
            end.hatch(Hatch::Ribbed, look, [0.0, -0.07 * height, 0.0], [depth * 0.8, height * 0.6, 0.02]);
        }
    }

    fn container(&self, tint: u32, [width, height, depth]: Xyz, brand: &str) {
        let (k, frame) = (self.trim(), enamel(tint >> 1 & 0x7f7f7f | 0x101010));
        self.block(RIBBED.tint(tint), [0.0, 0.03, 0.0], [width - 0.08, height - 0.06, depth - 0.08]);
        for side in [SOUTH, NORTH] {
            let face = k.turn(side).at([0.0, 0.0, depth / 2.0 - 0.05]);
            face.pair(frame, [width / 2.0 - 0.05, 0.0, 0.0], [0.12, height, 0.12]);
            face.stretch([1.7, 1.0, 1.0]).text(CHALK, [0.0, height * 0.68, 0.012], height * 0.085, brand);
            face.text(CHALK, [width * -0.3, height * 0.24, 0.012], 0.05, "MAX 2200 KG");
            face.picture(Picture::Warning, 0xffffff, [width * 0.34, height * 0.3, 0.012], [0.28, 0.28]);
            face.dress(&|k| {
                for along in k.row(k.detail(0, 3), width * 0.3) {
                    along.stain(
                        Stain::Runs,
                        0x20140c,
                        [0.0, height * k.range(0.4, 0.6), 0.02],
                        [width * 0.4, height * 0.8],
                    );
                }
                k.hatch(Hatch::Bolted, SLATE, [width * k.spread(0.2), height * 0.34, 0.0], [0.5, 0.4, 0.03]);
                for y in [0.08, height - 0.08] {
                    k.at([0.0, y, 0.04])
                        .row(2, width - 0.16)
                        .iter()
                        .for_each(|casting| casting.hatch(Hatch::Vented, IRON, HERE, [0.2, 0.18, 0.04]));
                }
            });
            for y in [0.01, height - 0.11] {
                face.block(frame, [0.0, y, 0.0], [width - 0.2, 0.1, 0.08]);
                k.turn(side).block(frame, [width / 2.0 - 0.05, y, 0.0], [0.08, 0.1, depth - 0.2]);
            }
        }
        for bar in k.on([width / 2.0 - 0.01, 0.0, 0.0], 90.0).row(4, depth * 0.19) {
            bar.tube(CHROME, &[[0.0, 0.05, 0.0], [0.0, height - 0.05, 0.0]], 0.018);
            bar.plate(CHROME, [0.05, height * 0.4, 0.0], [0.16, 0.04, 0.03]);
        }
    }

    fn barrel(&self, look: Look) {
        self.lathe(look, &[[0.0, 0.0], [0.3, 0.0], [0.3, 0.9], [0.28, 0.9], [0.275, 0.87], [0.0, 0.87]]);
        for y in [0.28, 0.6] {
            self.trim().lathe(look, &[[0.3, y - 0.025], [0.32, y], [0.3, y + 0.025]]);
        }
        self.picture(Picture::Warning, 0xffffff, [0.0, 0.44, 0.3], [0.17, 0.17]);
    }

    fn barrels(&self, count: u8, look: Look) {
        for k in self.ring(count, 0.3, 0.26 + 0.06 * f32::from(count)) {
            k.turn(180.0 + k.spread(50.0)).barrel(if k.chance(0.3) { SLATE } else { look });
        }
        self.spill(Stain::Pool, OIL, [0.2, 0.0, 0.3], 2.4);
    }

    fn gas_bottles(&self, count: u8) {
        for k in self.at([0.0, 0.0, 0.16]).row(count, 0.28) {
            let look = k.pick(&[TEAL, SCARLET, CREAM]);
            k.unseen().lathe(look, &[[0.12, 0.0], [0.12, 1.25], [0.09, 1.36], [0.035, 1.41], [0.035, 1.5], [0.0, 1.5]]);
            let k = k.trim();
            k.lathe(look, &[[0.12, 0.0], [0.12, 1.26], [0.113, 1.31], [0.092, 1.355], [0.06, 1.385], [0.03, 1.4]]);
            k.lathe(BRASS, &[[0.03, 1.39], [0.03, 1.43], [0.016, 1.44], [0.016, 1.5], [0.04, 1.5], [0.0, 1.52]]);
            k.tube(BRASS, &[[0.0, 1.46, 0.0], [0.0, 1.46, 0.06]], 0.012);
            k.hoop(BLACK, 0.95, 0.11, 0.05);
        }
    }

    fn pallet(&self, layers: u8) {
        let (height, card) = (f32::from(layers) * 0.42, cloth(0xc8a878));
        self.bulk(card, HERE, [1.16, height + 0.14, 0.96]);
        let k = self.trim();
        k.row(3, 0.54).iter().for_each(|runner| runner.block(NAVY, HERE, [0.08, 0.1, 1.0]));
        k.block(NAVY, [0.0, 0.1, 0.0], [1.2, 0.04, 1.02]);
        for layer in 0..layers {
            for carton in k.at([0.0, 0.14 + f32::from(layer) * 0.42, 0.0]).row(2, 0.57) {
                let carton = carton.turn(k.spread(3.0));
                let look = enamel(k.pick(&[0x988c70, 0x788068, 0xb0a898]));
                carton.block(look, HERE, [0.55, 0.42, 0.92]);
                for side in [SOUTH, NORTH].map(|turn| carton.turn(turn)) {
                    side.hatch(Hatch::Bolted, look, [0.0, 0.21, 0.46], [0.5, 0.37, 0.012]);
                    side.turn(EAST).hatch(Hatch::Ribbed, look, [0.0, 0.21, 0.275], [0.86, 0.37, 0.012]);
                }
            }
        }
        k.pair(BLACK, [0.36, 0.13, 0.0], [0.03, height + 0.02, 0.96]);
    }

    fn spool(&self) {
        let k = self.at([0.0, 0.6, -0.35]).tilt(90.0);
        k.drum(BLACK.tint(0xffd0b0), HERE, 0.5, 0.7);
        for y in [-0.06, 0.7] {
            k.drum(ORANGE, [0.0, y, 0.0], 0.6, 0.06);
            k.trim().drum(IRON, [0.0, y - 0.03, 0.0], 0.14, 0.12);
        }
    }

    fn barrier(&self) {
        self.slab(GREY, &[[-0.26, 0.0], [0.26, 0.0], [0.1, 0.9], [-0.1, 0.9]], 1.7);
        for side in [SOUTH, NORTH] {
            self.turn(side + 90.0).plate(STRIPES, [0.0, 0.4, 0.85], [0.22, 0.66, 0.012]);
            self.turn(side).at([0.0, 0.66, 0.143]).tilt(-10.0).plate(STRIPES, HERE, [1.55, 0.28, 0.012]);
        }
    }

    fn wooden_crate(&self, look: Look, side: f32) {
        let batten = side * 0.11;
        let inner = side - 2.0 * batten;
        let dark = look.tint(look.tint - (look.tint >> 2 & 0x3f3f3f));
        self.block(BLACK, [0.0, 0.02, 0.0], [side - 0.1, side - 0.07, side - 0.1]);
        let k = self.trim();
        let lid = k.flat([0.0, side - 0.05, 0.0]);
        let sides = [SOUTH, EAST, NORTH, WEST].map(|turn| k.turn(turn).at([0.0, side / 2.0, side / 2.0 - 0.05]));
        for face in sides.iter().chain([&lid]) {
            for plank in face.roll(90.0).row(4, inner / 4.0) {
                plank.roll(-90.0).plate(look, HERE, [inner, inner / 4.0 - 0.008, 0.02]);
            }
            for edge in SIDES.map(|sign| sign * (side - batten) / 2.0) {
                face.plate(dark, [0.0, edge, 0.0], [side, batten, 0.05]);
                face.roll(90.0).plate(dark, [0.0, edge, 0.0], [inner, batten, 0.05]);
            }
            face.roll(face.pick(&[45.0, -45.0])).plate(dark, HERE, [inner * 1.42, batten, 0.04]);
        }
    }

    fn chest(&self, look: Look) {
        let lid = |radius: f32| -> Vec<[f32; 2]> {
            let arc =
                (0..=6_u8).map(|step| nihilo_base::Vec2::from_angle(f32::from(step) * std::f32::consts::FRAC_PI_6));
            arc.map(|way| [way.x * radius, 0.41 + way.y * radius * 0.75]).collect()
        };
        self.block(look, HERE, [0.9, 0.4, 0.56]);
        self.slab(look, &lid(0.28), 0.9);
        let k = self.trim();
        for band in k.row(3, 0.4) {
            band.block(IRON, HERE, [0.07, 0.41, 0.59]);
            band.slab(IRON, &lid(0.3), 0.07);
        }
        k.block(BRASS, [0.0, 0.385, 0.0], [0.92, 0.035, 0.58]);
        k.plate(BRASS, [0.0, 0.35, 0.295], [0.14, 0.18, 0.025]);
        k.plate(BLACK, [0.0, 0.33, 0.32], [0.025, 0.06, 0.005]);
    }

    fn cone(&self) {
        let k = self.limp();
        k.block(BLACK, HERE, [0.4, 0.035, 0.4]);
        k.lathe(ORANGE, &[[0.15, 0.03], [0.03, 0.7], [0.0, 0.7]]);
        k.trim().lathe(CREAM, &[[0.102, 0.32], [0.073, 0.48]]);
    }

    fn first_aid(&self) {
        let k = self.limp();
        k.block(CREAM, HERE, [0.42, 0.3, 0.16]);
        k.trim().tube(BLACK, &[[-0.08, 0.29, 0.0], [-0.07, 0.35, 0.0], [0.07, 0.35, 0.0], [0.08, 0.29, 0.0]], 0.013);
        k.trim().pair(CHROME, [0.14, 0.27, 0.0], [0.04, 0.04, 0.17]);
        for face in [SOUTH, NORTH].map(|turn| k.turn(turn)) {
            face.plate(diode(0x30e060).glow(4), [0.0, 0.15, 0.08], [0.19, 0.06, 0.006]);
            face.plate(diode(0x30e060).glow(4), [0.0, 0.15, 0.08], [0.06, 0.19, 0.008]);
        }
    }

    fn ammunition(&self) {
        let k = self.limp();
        k.block(OLIVE, HERE, [0.4, 0.18, 0.2]);
        k.at([0.0, 0.18, -0.1]).tilt(-15.0).trim().block(OLIVE, HERE, [0.4, 0.2, 0.02]);
        k.text(OCHRE, [0.0, 0.09, 0.1], 0.07, "AMMO");
        for round in [-0.04, 0.04].into_iter().flat_map(|z| k.at([0.0, 0.18, z]).trim().row(6, 0.058)) {
            round.lathe(BRASS, &[[0.021, 0.0], [0.021, 0.06], [0.015, 0.07]]);
            round.lathe(COPPER, &[[0.015, 0.07], [0.012, 0.1], [0.0, 0.125]]);
        }
    }

    fn keycard(&self, color: u32) {
        let k = self.limp().at([0.0, 0.3, 0.0]);
        k.block(diode(color), HERE, [0.26, 0.4, 0.02]);
        for face in [SOUTH, NORTH].map(|side| k.turn(side).at([0.0, 0.0, 0.01])) {
            face.plate(BLACK, [0.0, 0.33, 0.0], [0.26, 0.05, 0.003]);
            face.plate(BRASS, [-0.05, 0.22, 0.0], [0.08, 0.07, 0.004]);
            face.text(SOOT, [0.0, 0.09, 0.0], 0.07, "KEY");
        }
    }
}
