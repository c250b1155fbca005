//! What people sit on, sleep in and keep things in.

use nihilo_build::looks::*;
use nihilo_build::*;

/// Tables, seats, beds and cupboards.
pub trait Furniture {
    /// A cupboard with `doors` side by side. Tall ones are lockers.
    fn cupboard(&self, look: Look, doors: u8, size: Xyz);

    /// A table that runs from left to right.
    fn table(&self, look: Look, length: f32, depth: f32);

    /// A padded bench that runs from left to right.
    fn bench(&self, look: Look, length: f32);

    /// A swivel chair.
    fn chair(&self, look: Look);

    /// A mattress from left to right, with its pillow and a rumpled blanket.
    fn bedding(&self, blanket: Look);

    /// Two berths from left to right.
    fn bunk(&self);

    /// A hospital bed from left to right.
    fn hospital_bed(&self);

    /// Open shelves of stores.
    fn shelves(&self, width: f32, levels: u8);

    /// A red chest of drawers, with things on top.
    fn tool_chest(&self);

    /// A drip on its stand.
    fn drip(&self);

    /// A vending machine.
    fn vending_machine(&self, look: Look, color: u32, name: &str);

    /// A tray with what is left of a meal.
    fn meal(&self);

    /// A row of boxes, jars and files, `width` long and up to `height` tall.
    fn stores(&self, width: f32, height: f32);

    /// A sofa with this many cushions.
    fn sofa(&self, look: Look, seats: u8);

    /// A bookcase, with its back to a wall.
    fn bookcase(&self, look: Look, width: f32, levels: u8);
}

impl Furniture for Kit<'_> {
    fn cupboard(&self, look: Look, doors: u8, [width, height, depth]: Xyz) {
        self.block(look.tint(0x70787c), HERE, [width, height, depth]);
        let step = (width - 0.06) / f32::from(doors);
        for door in self.at([0.0, 0.0, depth / 2.0]).row(doors, step) {
            let look = if door.chance(0.15) { GREY } else { look };
            let hatch = if height > 1.5 { Hatch::Vented } else { Hatch::Bolted };
            door.hatch(hatch, look, [0.0, height / 2.0 + 0.03, 0.0], [step - 0.025, height - 0.16, 0.025]);
            door.plate(CHROME, [step * 0.32, height * 0.58, 0.025], [0.03, 0.16, 0.03]);
            if height > 1.5 {
                let (picture, y) =
                    (door.pick(&[Picture::Label, Picture::Poster, Picture::Memo]), door.range(1.15, 1.4));
                door.at([-0.04, y - 0.3, 0.025]).roll(door.spread(6.0)).picture(picture, 0xffffff, HERE, [0.15, 0.19]);
            }
        }
    }

    fn table(&self, look: Look, length: f32, depth: f32) {
        self.keep_out([length, 0.81, depth]);
        self.unseen().block(look, [0.0, 0.73, 0.0], [length, 0.09, depth]);
        let (top, size) = (self.flat([0.0, 0.74, 0.0]), [length + 0.04, depth + 0.04, 0.11]);
        top.moulding(CHROME, size, &[[0.0, 0.0], [0.0, 0.06], [0.02, 0.08], [0.05, 0.08]]);
        top.moulding(look, size, &[[0.05, 0.08], [-1.0, 0.08]]);
        top.turn(180.0).pad(IRON, HERE, [length + 0.04, depth + 0.04, 0.02]);
        for leg in self.row(2, length - 0.9) {
            leg.unseen().block(STEEL, HERE, [0.1, 0.73, 0.3]);
            for z in [-0.1, 0.1] {
                leg.trim().tube(CHROME, &[[0.0, 0.03, z], [0.0, 0.68, z]], 0.035);
            }
            leg.dress(&|k| k.block(STEEL, HERE, [0.1, 0.045, depth * 0.8]));
            leg.trim().block(STEEL, [0.0, 0.67, 0.0], [0.08, 0.06, depth * 0.85]);
        }
        self.beam(IRON, [0.45 - length / 2.0, 0.3, 0.0], [length / 2.0 - 0.45, 0.3, 0.0], [0.05, 0.08]);
    }

    fn bench(&self, look: Look, length: f32) {
        self.keep_out([length, 0.48, 0.36]);
        self.block(STEEL, [0.0, 0.36, 0.0], [length, 0.05, 0.34]);
        self.unseen().pair(IRON, [length / 2.0 - 0.3, 0.0, 0.0], [0.06, 0.36, 0.3]);
        for leg in self.trim().row(2, length - 0.6) {
            leg.tube(CHROME, &[[0.0, 0.0, 0.13], [0.0, 0.34, 0.08], [0.0, 0.34, -0.08], [0.0, 0.0, -0.13]], 0.026);
        }
        let seats = (length / 0.7) as u8;
        for seat in self.trim().row(seats, length / f32::from(seats)) {
            seat.flat([0.0, 0.4, 0.0]).pad(look, HERE, [length / f32::from(seats) - 0.02, 0.38, 0.1]);
        }
    }

    fn chair(&self, look: Look) {
        self.keep_out([0.46, 0.5, 0.46]);
        let k = self.limp();
        k.tube(CHROME, &[[0.0, 0.05, 0.0], [0.0, 0.43, 0.0]], 0.03);
        let back = k.at([0.0, 0.58, -0.23]).tilt(-10.0);
        k.unseen().block(look, [0.0, 0.42, 0.0], [0.48, 0.09, 0.46]);
        back.unseen().block(look, HERE, [0.44, 0.48, 0.09]);
        k.flat(HERE).pad(look, [0.0, 0.0, 0.43], [0.48, 0.48, 0.09]);
        k.tilt(90.0).pad(IRON, [0.0, 0.0, -0.43], [0.48, 0.48, 0.04]);
        for (y, width, height) in [(0.13, 0.46, 0.28), (0.4, 0.36, 0.22)] {
            back.pad(look, [0.0, y, -0.02], [width, height, 0.08]);
            back.turn(180.0).pad(SLATE, [0.0, y, 0.02], [width, height, 0.035]);
        }
        for side in SIDES {
            let frame =
                [[0.24, 0.44, 0.1], [0.27, 0.6, 0.06], [0.25, 0.62, -0.24], [0.1, 0.68, -0.31], [0.08, 1.0, -0.37]];
            k.trim().tube(CHROME, &frame.map(|[x, y, z]| [x * side, y, z]), 0.014);
        }
        k.ring(5, 0.0, 0.15).iter().for_each(|foot| foot.airy().block(IRON, [0.0, 0.02, 0.0], [0.04, 0.04, 0.3]));
    }

    fn bedding(&self, blanket: Look) {
        self.unseen().block(cloth(0xe8e8e0), HERE, [2.0, 0.16, 0.88]);
        self.flat(HERE).pad(cloth(0x848078), HERE, [2.0, 0.9, 0.16]);
        let pillow = self.on([-0.72, 0.17, 0.0], self.spread(12.0));
        pillow.bundle(cloth(0xa09c90), 0.35, &[[0.0, 0.0, -0.14, 0.19], [0.0, 0.0, 0.14, 0.19]]);
        let (head, sway, skew) = (0.9 - self.range(0.9, 1.4), self.spread(0.08), self.spread(0.2));
        let quilt = [
            [0.2, -head, 0.27],
            [0.22, -0.76, 0.27],
            [-0.22, -0.76, 0.27],
            [-0.2, skew - head, 0.27],
            [0.0, sway - 0.3, 0.3],
        ];
        self.turn(-90.0).bundle(blanket, 0.28, &quilt.map(|[x, z, radius]| [x, 0.16, z, radius]));
    }

    fn bunk(&self) {
        self.keep_out([2.16, 1.55, 0.96]);
        for y in [0.3, 1.4] {
            self.block(NAVY, [0.0, y - 0.1, 0.0], [2.1, 0.1, 0.96]);
            self.at([0.0, y, 0.0]).bedding(cloth(self.pick(&[0xc06848, 0x6888b0, 0x889060])));
        }
        for end in self.row(2, 2.14) {
            end.tube(CHROME, &[[0.0, 0.0, 0.46], [0.0, 1.95, 0.46], [0.0, 1.95, -0.46], [0.0, 0.0, -0.46]], 0.028);
        }
        self.dress(&|k| {
            k.pipe(CHROME, &[[-0.4, 1.35, 0.5], [-0.4, 1.72, 0.5], [1.05, 1.72, 0.5]], 0.016);
            k.pipe(CHROME, &[[-0.68, 0.0, 0.5], [-0.68, 1.72, 0.5], [-1.05, 1.72, 0.5]], 0.016);
            for y in [0.62, 0.92, 1.22] {
                k.tube(CHROME, &[[-1.07, y, 0.5], [-0.68, y, 0.5]], 0.014);
            }
        });
        self.limp().at([0.72, 1.3, 0.52]).drape(cloth(0x6c5448), 0.6, 0.95);
    }

    fn hospital_bed(&self) {
        self.block(GREY, [0.0, 0.08, 0.0], [1.3, 0.4, 0.5]);
        self.block(CREAM, [0.0, 0.48, 0.0], [2.1, 0.09, 0.94]);
        self.at([0.0, 0.57, 0.0]).bedding(cloth(0x88c0b8));
        self.unseen().pair(CREAM, [1.06, 0.5, 0.0], [0.05, 0.48, 0.86]);
        for side in [SOUTH, NORTH].map(|turn| self.turn(turn).trim()) {
            let bow = [[1.06, 0.42, 0.43], [1.06, 0.98, 0.43], [1.06, 0.98, -0.43], [1.06, 0.42, -0.43]];
            side.pipe(CHROME, &bow, 0.022);
            side.block(CREAM, [1.06, 0.64, 0.0], [0.03, 0.26, 0.8]);
            side.tube(CHROME, &[[-0.6, 0.5, 0.49], [-0.5, 0.77, 0.49], [0.5, 0.77, 0.49], [0.6, 0.5, 0.49]], 0.014);
            side.hatch(Hatch::Wired, GREY, [0.0, 0.28, 0.25], [0.9, 0.34, 0.02]);
            side.turn(EAST).hatch(Hatch::Vented, SLATE, [0.0, 0.28, 0.65], [0.44, 0.34, 0.02]);
        }
        self.on([1.085, 0.78, 0.0], 90.0).picture(Picture::Memo, 0xffffff, HERE, [0.2, 0.28]);
    }

    fn shelves(&self, width: f32, levels: u8) {
        let height = f32::from(levels) * 0.5;
        self.keep_out([width, height, 0.44]);
        self.pair(SLATE, [width / 2.0, 0.0, 0.0], [0.04, height + 0.1, 0.46]);
        for level in 0..levels {
            let k = self.at([0.0, 0.1 + f32::from(level) * 0.5, 0.0]);
            k.block(GREY, HERE, [width - 0.04, 0.04, 0.44]);
            k.at([0.0, 0.04, 0.03]).stores(width, 0.36);
        }
    }

    fn tool_chest(&self) {
        const PAINT: Look = enamel(0x6c3028);
        self.cupboard(PAINT, 1, [0.8, 0.9, 0.5]);
        // The second drawer has been left open.
        for (y, height, out) in
            [(0.2, 0.2, 0.02), (0.39, 0.14, 0.02), (0.53, 0.1, 0.02), (0.65, 0.1, 0.045), (0.77, 0.1, 0.02)]
        {
            self.plate(PAINT, [0.0, y, 0.275], [0.7, height, out]);
            self.plate(CHROME, [0.0, y + height * 0.25, 0.275 + out], [0.5, 0.014, 0.02]);
        }
        self.trim().pair(IRON, [0.385, 0.0, 0.0], [0.05, 0.9, 0.56]);
        self.trim().block(CHROME, [0.0, 0.9, 0.0], [0.86, 0.03, 0.56]);
        self.dress(&|k| {
            k.tube(CHROME, &[[0.42, 0.8, 0.2], [0.52, 0.86, 0.2], [0.52, 0.86, -0.2], [0.42, 0.8, -0.2]], 0.016);
            for side in [EAST, NORTH, WEST] {
                let (width, out) = if side == NORTH { (0.7, 0.25) } else { (0.44, 0.41) };
                k.turn(side).hatch(Hatch::Vented, PAINT, [0.0, 0.45, out], [width, 0.74, 0.02]);
            }
            k.block(PAINT, [0.0, 0.48, 0.42], [0.68, 0.1, 0.3]);
            k.on([-0.44, 0.94, 0.0], 90.0).drape(cloth(0x787468), 0.4, 0.55);
        });
        self.at([0.0, 0.93, 0.0]).stores(0.75, 0.2);
    }

    fn drip(&self) {
        let k = self.limp();
        k.tube(CHROME, &[HERE, [0.0, 1.9, 0.0], [0.16, 1.95, 0.0]], 0.014);
        k.unseen().block(enamel(0xa02820), [0.15, 1.62, 0.0], [0.13, 0.26, 0.04]);
        let k = k.trim();
        for foot in k.ring(5, 0.0, 0.0) {
            foot.tube(CHROME, &[[0.0, 0.12, 0.0], [0.0, 0.07, 0.24], [0.0, 0.0, 0.26]], 0.014);
        }
        let bag = [[0.006, 0.0], [0.055, 0.04], [0.07, 0.12], [0.06, 0.22], [0.004, 0.3]];
        k.at([0.15, 1.65, 0.0]).stretch([1.0, 1.0, 0.45]).lathe(enamel(0x581410), &bag);
        k.cable(CREAM, [0.15, 1.66, 0.0], [0.02, 1.1, 0.0], 0.45, 0.004);
    }

    fn vending_machine(&self, look: Look, color: u32, name: &str) {
        self.block(look, HERE, [1.2, 2.1, 0.9]);
        let k = self.at([0.0, 0.0, 0.45]);
        k.plate(diode(color).glow(3), [-0.15, 1.15, 0.0], [0.72, 1.1, 0.01]);
        for y in [0.64, 0.92, 1.2, 1.48] {
            k.plate(IRON, [-0.15, y, 0.0], [0.74, 0.03, 0.06]);
            for can in k.at([-0.15, y + 0.1, 0.0]).row(5, 0.135) {
                can.plate(can.pick(&[SCARLET, YELLOW, NAVY, BLACK]), HERE, [0.09, can.range(0.1, 0.17), 0.05]);
            }
        }
        k.plate(KEYS, [0.41, 1.25, 0.0], [0.2, 0.5, 0.02]);
        k.plate(BLACK, [-0.15, 0.35, 0.0], [0.7, 0.2, 0.03]);
        k.text(diode(color), [0.0, 1.9, 0.0], 0.16, name);
        k.at([0.0, 1.3, 0.2]).shine(color, 4.5, 170.0);
    }
    fn meal(&self) {
        let k = self.trim();
        k.flat(HERE).moulding(
            k.pick(&[ORANGE, CHROME, TEAL]),
            [0.42, 0.3, 0.04],
            &[[0.0, 0.025], [0.025, 0.008], [-1.0, 0.008]],
        );
        k.lathe(GREY, &[[0.06, 0.015], [0.1, 0.07], [0.088, 0.07], [0.08, 0.055]]);
        k.lathe(RUSTY, &[[0.082, 0.058], [0.0, 0.064]]);
        let look = k.pick(&[CREAM, SCARLET, NAVY]);
        let mug = k.at([0.28, 0.0, k.spread(0.15)]);
        mug.lathe(look, &[[0.036, 0.0], [0.043, 0.09], [0.038, 0.09], [0.0, 0.03]]);
        mug.dress(&|k| {
            k.tube(look, &[[0.04, 0.075, 0.0], [0.07, 0.065, 0.0], [0.065, 0.03, 0.0], [0.035, 0.02, 0.0]], 0.006)
        });
        k.dress(&|k| {
            for side in SIDES {
                let spoon = k.on([side * 0.15, 0.022, 0.0], k.spread(30.0));
                spoon.block(CHROME, HERE, [0.012, 0.004, 0.17]);
                spoon.block(CHROME, [0.0, 0.0, 0.09], [0.03, 0.005, 0.05]);
            }
            let beside = k.on([-0.36, 0.0, k.spread(0.16)], k.spread(180.0));
            let bottle = [[0.04, 0.0], [0.042, 0.17], [0.03, 0.21], [0.016, 0.23], [0.018, 0.28], [0.0, 0.28]];
            match k.below(3) {
                0 => beside.lathe(k.pick(&[CHROME, SCARLET, OLIVE]), &bottle),
                1 => beside.at([0.0, 0.042, 0.0]).tilt(90.0).lathe(CREAM, &bottle),
                _ => beside.flat([0.0, 0.004, 0.0]).picture(Picture::Poster, 0xffffff, HERE, [0.21, 0.29]),
            }
        });
    }

    fn stores(&self, width: f32, height: f32) {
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

    fn sofa(&self, look: Look, seats: u8) {
        let width = f32::from(seats) * 0.62;
        self.block(look, [0.0, 0.08, 0.0], [width, 0.22, 0.82]);
        self.block(look, [0.0, 0.08, -0.36], [width + 0.02, 0.72, 0.16]);
        self.pair(look, [width / 2.0 + 0.1, 0.08, 0.0], [0.2, 0.52, 0.88]);
        for z in [-0.35, 0.35] {
            self.trim().pair(OAK, [width / 2.0 + 0.08, 0.0, z], [0.07, 0.08, 0.07]);
        }
        for seat in self.row(seats, 0.62) {
            seat.block(look, [0.0, 0.3, 0.1], [0.6, 0.15, 0.68]);
            seat.at([0.0, 0.44, -0.19]).tilt(-12.0).roll(seat.spread(2.5)).block(look, HERE, [0.58, 0.46, 0.17]);
        }
    }

    fn bookcase(&self, look: Look, width: f32, levels: u8) {
        let height = f32::from(levels) * 0.38 + 0.1;
        self.bulk(look, [0.0, 0.0, 0.14], [width, height, 0.28]);
        let k = self.trim().at([0.0, 0.0, 0.16]);
        k.block(look, [0.0, 0.0, -0.15], [width, height, 0.02]);
        k.pair(look, [width / 2.0, 0.0, 0.0], [0.04, height, 0.32]);
        k.block(look, [0.0, height, 0.0], [width + 0.1, 0.05, 0.36]);
        for level in 0..levels {
            let shelf = k.at([0.0, 0.1 + f32::from(level) * 0.38, 0.0]);
            shelf.block(look, [0.0, -0.04, 0.0], [width - 0.04, 0.04, 0.3]);
            for book in shelf.row(((width - 0.1) / 0.06) as u8, 0.06).iter().filter(|book| book.chance(0.85)) {
                let cover = book.pick(&[SCARLET, NAVY, OLIVE, TEAL, YELLOW, CREAM]);
                book.block(cover, [0.0, 0.0, book.range(0.0, 0.03)], [0.054, book.range(0.2, 0.3), 0.2]);
            }
        }
    }
}
