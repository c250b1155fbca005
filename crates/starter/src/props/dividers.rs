//! What stands out on a floor and breaks it into aisles.

use super::Freight;
use nihilo_build::looks::*;
use nihilo_build::*;

const PARTITION_HEIGHT: f32 = 2.7;
const SILL: f32 = 1.0;

/// Columns, screens and racks, which are finished on every side. Those that have a `length` run from left to right.
pub trait Dividers {
    /// A clad column with its conduits, and a lamp of `color` that grazes its front.
    fn pillar(&self, look: Look, height: f32, color: u32);

    /// A bare column of four angles, laced together.
    fn lattice(&self, look: Look, height: f32);

    /// An office's half wall, whose glass has gone and whose blinds have slipped. Shots pass over its sill.
    fn partition(&self, look: Look, length: f32);

    /// A fence of steel bars. It stops only bodies.
    fn fence(&self, length: f32);

    /// A warehouse's rack of cases and drums, with this many shelves.
    fn racking(&self, look: Look, length: f32, shelves: u8);

    /// A row of pipes that rise by `height` from a main, each with a valve.
    fn manifold(&self, look: Look, length: f32, height: f32);
}

/// Slats that hang from here. One cord has broken, so they fan out.
fn blind(k: &Kit, width: f32) {
    let (slats, slip) = (k.range(8.0, 24.0) as u8, k.spread(0.9));
    k.block(GREY, [0.0, -0.05, 0.0], [width, 0.05, 0.06]);
    for slat in (1..slats).step_by(k.detail(2, 1).into()).map(f32::from) {
        let kink = if k.chance(0.12) { k.spread(7.0) } else { 0.0 };
        k.at([0.0, -0.055 * slat, 0.0]).roll(slip * slat + kink).tilt(40.0).block(GREY, HERE, [width, 0.003, 0.055]);
    }
}

/// The bays of a frame of posts, and the width of each.
fn framed_bays<'a>(k: &Kit<'a>, look: Look, length: f32, post: Xyz) -> (Vec<Kit<'a>>, f32) {
    let count = (length / 1.2).round().max(1.0);
    let width = (length - post[0]) / count;
    k.row(count as u8 + 1, width).iter().for_each(|foot| foot.block(look, HERE, post));
    (k.row(count as u8, width), width - post[0])
}

impl Dividers for Kit<'_> {
    fn pillar(&self, look: Look, height: f32, color: u32) {
        self.block(STEEL, HERE, [0.56, height, 0.56]);
        self.trim().block(STRIPES, HERE, [0.66, 0.3, 0.66]);
        self.trim().block(IRON, [0.0, 2.75, 0.0], [0.68, 0.14, 0.68]);
        let number = self.pick(&["14", "11", "B4", "27", "D2"]);
        for (face, is_marked) in self.ring(4, 0.0, -0.28).iter().zip([false, true, false, true]) {
            face.hatch(Hatch::Ribbed, look, [0.0, 0.68, 0.0], [0.48, 0.7, 0.04]);
            face.hatch(face.pick(&[Hatch::Wired, Hatch::Vented]), GREY, [0.0, 1.42, 0.0], [0.44, 0.66, 0.07]);
            if is_marked {
                face.pad(look, [0.0, 2.24, 0.0], [0.48, 0.86, 0.04]);
                face.text(CHALK, [0.0, 2.14, 0.04], 0.16, number);
            } else {
                face.hatch(Hatch::Bolted, look, [0.0, 2.24, 0.0], [0.48, 0.86, 0.04]);
            }
            face.trim().pipe(CHROME, &[[0.3, 0.3, 0.02], [0.3, height, 0.02]], 0.028);
        }
        self.dress(&|k| {
            k.at([0.0, 2.66, 0.4]).tilt(80.0).caged_lamp(color, 0.4);
            k.at([0.0, 2.55, 0.62]).tilt(92.0).dimmed(0.6).shine(color, 4.4, 130.0);
            k.at([0.2, 0.0, 0.3]).lead(BLACK, [k.spread(1.5), 0.0, 2.2]);
        });
    }

    fn lattice(&self, look: Look, height: f32) {
        self.keep_out([0.6, height, 0.6]);
        self.block(STRIPES, HERE, [0.68, 0.4, 0.68]);
        let rungs = (height / 0.6) as u8;
        let lacing: Vec<_> =
            (0..rungs).map(|rung| [SIDES[usize::from(rung % 2)] * 0.24, 0.4 + f32::from(rung) * 0.6, 0.0]).collect();
        for face in self.ring(4, 0.0, -0.26) {
            face.block(look, [0.25, 0.0, -0.01], [0.11, height, 0.11]);
            lacing.windows(2).for_each(|bar| face.trim().beam(look, bar[0], bar[1], [0.02, 0.06]));
        }
    }

    fn partition(&self, look: Look, length: f32) {
        self.keep_out([length, PARTITION_HEIGHT, 0.2]);
        self.block(STEEL, HERE, [length, SILL, 0.16]);
        self.trim().block(CHROME, [0.0, SILL, 0.0], [length, 0.04, 0.24]);
        self.block(look, [0.0, PARTITION_HEIGHT - 0.26, 0.0], [length, 0.26, 0.18]);
        let (bays, width) = framed_bays(&self.trim(), GREY, length, [0.07, PARTITION_HEIGHT - 0.1, 0.12]);
        for bay in bays {
            for face in [SOUTH, NORTH].map(|side| bay.turn(side)) {
                face.hatch(Hatch::Bolted, look, [0.0, 0.56, 0.08], [width, 0.78, 0.03]);
            }
            bay.at([0.0, PARTITION_HEIGHT - 0.26, 0.0]).dress(&|k| blind(k, width));
        }
    }

    fn fence(&self, length: f32) {
        self.keep_out([length, PARTITION_HEIGHT, 0.16]);
        let k = self.trim();
        for y in [0.06, 1.2, PARTITION_HEIGHT - 0.06] {
            k.block(STEEL, [0.0, y, 0.0], [length, 0.05, 0.05]);
        }
        let (bays, width) = framed_bays(&k, YELLOW, length, [0.07, PARTITION_HEIGHT, 0.07]);
        for bar in k.row((length / 0.14) as u8, 0.14) {
            bar.block(CHROME, HERE, [0.018, PARTITION_HEIGHT - 0.02, 0.018]);
        }
        for face in [SOUTH, NORTH].map(|side| bays[0].turn(side).at([0.0, 1.6, 0.012]).roll(k.spread(8.0))) {
            face.plate(YELLOW, HERE, [width * 0.5, 0.3, 0.01]);
            face.text(SOOT, [0.0, 0.0, 0.01], 0.09, "DANGER");
        }
    }

    fn racking(&self, look: Look, length: f32, shelves: u8) {
        let height = f32::from(shelves) * 1.15;
        self.keep_out([length, height, 0.9]);
        for face in [SOUTH, NORTH].map(|side| self.turn(side).trim()) {
            face.pair(look, [length / 2.0 - 0.04, 0.0, 0.41], [0.08, height, 0.08]);
        }
        for shelf in (0..shelves).map(|shelf| self.at([0.0, 0.14 + f32::from(shelf) * 1.15, 0.0])) {
            shelf.block(ORANGE, [0.0, -0.1, 0.0], [length - 0.1, 0.1, 0.88]);
            for end in shelf.trim().row(2, length - 0.08) {
                end.tube(look, &[[0.0, 0.0, 0.4], [0.0, 0.5, -0.4], [0.0, 1.0, 0.4]], 0.018);
            }
            for place in shelf.row((length / 0.9) as u8, 0.88) {
                let (place, look) = (place.turn(place.spread(9.0)), place.pick(&[OLIVE, GREY, CREAM, NAVY]));
                match place.below(5) {
                    0 => {}
                    1 => place.barrel(look),
                    _ => place.case(look, [0.76, place.range(0.4, 0.85), 0.66]),
                }
            }
        }
    }

    fn manifold(&self, look: Look, length: f32, height: f32) {
        self.keep_out([length, 2.0, 0.6]);
        self.block(STEEL, HERE, [length, 0.25, 0.6]);
        for y in [0.5, 2.5] {
            self.pipe(look, &[[-length / 2.0, y, 0.0], [length / 2.0, y, 0.0]], 0.22);
        }
        for riser in self.row((length / 0.55) as u8, 0.55) {
            let (radius, y) = (riser.range(0.06, 0.13), riser.range(1.1, 1.7));
            riser.pipe(riser.pick(&[look, COPPER, CHROME]), &[[0.0, 0.5, 0.0], [0.0, height, 0.0]], radius);
            riser.hoop(IRON, y - 0.16, radius + 0.03, 0.32);
            let valve = riser.trim().turn(riser.pick(&[SOUTH, NORTH])).at([0.0, y, radius + 0.14]);
            valve.wheel(SCARLET, 0.17);
            valve.at([0.0, 0.45, -0.15]).gauge(0.07);
        }
    }
}
