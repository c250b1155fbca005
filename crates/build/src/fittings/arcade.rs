//! What gives a large room depth: an arcade round its walls, and services slung under its roof. Both are dressing.

use crate::kit::*;
use crate::looks::*;
use crate::materials::PLATING;

/// The underside of an arcade's canopy, and how far that stands out.
const SOFFIT: f32 = 2.76;
const OVERHANG: f32 = 1.0;
const CLADDING: Look = Look::of(PLATING).tint(0xa09c94);

/// A sloped and vented foot for a stretch of wall.
pub(crate) fn plinth(k: &Kit, width: f32) {
    k.slab(CLADDING, &[[0.0, 0.0], [0.3, 0.0], [0.3, 0.1], [0.08, 0.42], [0.0, 0.42]], width - 0.1);
    k.at([0.0, 0.26, 0.19]).tilt(-35.0).plate(SLOTS, HERE, [width - 0.4, 0.24, 0.012]);
}

/// A pier with a lamp in its face, and the bracket that carries the canopy.
fn pier(k: &Kit, lamp: u32) {
    k.slab(CLADDING, &[[0.0, 0.0], [0.52, 0.0], [0.52, 0.3], [0.38, 0.8], [0.0, 0.8]], 0.66);
    k.block(SLATE, [0.0, 0.8, 0.18], [0.5, 1.3, 0.36]);
    let head = [[0.0, 2.0], [0.4, 2.0], [OVERHANG + 0.14, SOFFIT - 0.06], [OVERHANG + 0.14, 3.4], [0.0, 4.2]];
    k.slab(IRON, &head.map(|[out, up]| [(out - 0.05).max(0.0), up + 0.03]), 0.4);
    k.row(2, 0.48).iter().for_each(|cheek| cheek.slab(CLADDING, &head, 0.1));
    k.hatch(Hatch::Bolted, GREY, [0.0, 1.42, 0.36], [0.42, 1.1, 0.03]);
    k.at([0.0, 1.5, 0.39]).roll(90.0).dimmed(k.pick(&[0.0, 0.0, 0.12])).caged_lamp(lamp, 0.6);
}

/// One bay of the canopy, with a lamp that washes the wall under it and one that shows the roof over it.
fn canopy(k: &Kit, width: f32, livery: Look, lamp: u32) {
    let section = [[0.0, SOFFIT], [OVERHANG - 0.2, SOFFIT], [OVERHANG, SOFFIT + 0.2], [OVERHANG, 3.3], [0.0, 3.5]];
    k.slab(CLADDING, &section, width);
    for panel in k.at([0.0, 3.13, OVERHANG]).row(k.detail(0, 4), width / 4.0 - 0.12) {
        let hatch = k.pick(&[Hatch::Vented, Hatch::Bolted, Hatch::Ribbed, Hatch::Wired]);
        panel.hatch(hatch, k.pick(&[livery, livery, GREY]), HERE, [width / 4.0 - 0.16, 0.3, 0.03]);
    }
    for &(look, up, out) in &[(CHROME, 3.45, 0.8), (livery, 3.6, 0.55)][..k.detail(0, 2).into()] {
        k.pipe(look, &SIDES.map(|side| [side * width / 2.0, up, out]), 0.09);
    }
    k.cable(BLACK, [-width / 2.0, SOFFIT, 0.7], [k.spread(width / 2.0), SOFFIT, 0.7], k.range(0.1, 0.6), 0.018);
    let k = k.dimmed(k.pick(&[0.0, 0.0, 0.1, 0.22]));
    k.at([0.0, SOFFIT + 0.1, OVERHANG - 0.1]).tilt(45.0).caged_lamp(lamp, width * 0.45);
    k.at([0.0, SOFFIT - 0.1, OVERHANG - 0.1]).tilt(105.0).shine(lamp, 4.6, 140.0);
    k.at([0.0, 3.6, OVERHANG + 0.3]).leak(lamp, 6.5);
}

impl Kit<'_> {
    /// Piers and a lit canopy along the walls of a room that was [framed](Self::frame) with this `spacing`. It leaves a gap
    /// at each [opening](Self::opening).
    pub fn arcade(&self, shell: &Shell, livery: Look, lamp: u32, spacing: f32) {
        for (wall, length) in self.walls(shell) {
            let count = (length / spacing).round().max(1.0);
            let step = length / count;
            wall.dress(&|wall| {
                for rib in wall.row(count as u8, step).iter().filter(|rib| rib.is_clear(0.2)) {
                    pier(rib, lamp);
                }
                // A bay is from one rib to the next, so each end of the wall has half of one.
                for (bay, number) in wall.row(count as u8 + 1, step).iter().zip(0..) {
                    let inward = f32::from(number == 0) - f32::from(number == count as u8);
                    let (bay, width) = (bay.at([inward * step / 4.0, 0.0, 0.0]), step / (1.0 + inward.abs()));
                    if bay.is_clear(width / 2.0 - 0.3) {
                        plinth(&bay, width);
                        canopy(&bay, width, livery, lamp);
                    }
                }
            });
        }
    }

    /// A raft of pipes, ducts and lamps from left to right, whose underside is here. It hangs on rods of this length.
    pub fn service_run(&self, length: f32, rods: f32, livery: Look, lamp: u32) {
        const BAY: f32 = 1.8;
        self.dress(&|k| {
            let along = |up, out| SIDES.map(|side| [side * length / 2.0, up, out]);
            for (look, out, radius) in [(livery, -0.62, 0.2), (CHROME, 0.5, 0.11), (COPPER, 0.72, 0.05)] {
                k.pipe(look, &along(0.14 + radius, out), radius);
            }
            k.at([0.0, 0.62, 0.0]).duct(length, 0.6, 0.5);
            for (bay, number) in k.row((length / BAY) as u8, BAY).iter().zip(0..) {
                let hanger = bay.at([BAY / 2.0, 0.0, 0.0]);
                hanger.slab(CLADDING, &[[-0.7, 0.0], [0.7, 0.0], [1.0, 0.3], [-1.0, 0.3]], 0.12);
                for side in SIDES {
                    hanger.tube(IRON, &[0.3, rods].map(|up| [0.0, up, side * 0.95]), 0.016);
                    let [from, to] = [-BAY / 2.0, BAY / 2.0].map(|x| [x, 0.1, side * k.range(0.4, 0.9)]);
                    let (sag, radius) = (k.range(0.0, 1.0) * k.range(0.1, 0.8), k.range(0.01, 0.025));
                    if k.detail(0, 1) > 0 {
                        bay.cable(BLACK, from, to, sag, radius);
                    }
                }
                let underside = bay.at([0.0, 0.16, 0.0]).tilt(90.0);
                if number % 3 == 1 {
                    underside.pad(SLATE, HERE, [BAY - 0.2, 0.5, 0.12]);
                    bay.at([0.0, 0.04, 0.0]).dimmed(k.pick(&[0.0, 0.08, 0.16])).strip_light(lamp, 6.0, 1.2);
                    bay.at([0.0, -1.2, 0.0]).dimmed(0.3).leak(lamp, 4.0);
                } else if k.chance(0.7) && k.detail(0, 1) > 0 {
                    underside.hatch(k.pick(&[Hatch::Vented, Hatch::Ribbed]), GREY, HERE, [BAY - 0.2, 0.7, 0.06]);
                }
            }
        });
    }
}
