//! The recipes of walls, floors and ceilings: sheets that are pressed into deep relief, and then aged.

use super::surfaces::{DIRT, RUST_BROWN, base, boxes, film, some};
use nihilo_base::{Color, vec2};
use nihilo_paint::{Coat, Maps, Material, Pattern};

/// A box in each cell of a grid:
///
/// - the grid's columns and rows
/// - the box's left, foot, width and height, in hundredths of a cell
/// - its corners' radius and its bevel, in texels
/// - how far it rises, in millimetres
/// - its tone, in hundredths of the paint's
/// - the slats that it is cut into, counted over the tile: level if positive, and upright if negative
pub type Pressing = [i8; 11];

const TEXEL: f32 = 1.0 / Maps::SIDE as f32;

/// A dark sheet, with each of `pressings` in turn in a tone of `paint`.
pub fn pressed(paint: u32, metres: f32, rough: f32, pressings: &[Pressing]) -> Material {
    let mut sheet = base(paint >> 2 & 0x3f3f3f).size(metres).rough(0.8);
    for &pressing in pressings {
        let [columns, rows, left, foot, width, height, corner, bevel, rise, tone, _] = pressing.map(f32::from);
        let area = [left, foot, width, height].map(|hundredths| hundredths / 100.0);
        let mut coat = Coat::on(boxes([columns as u16, rows as u16], area, corner * TEXEL).bevelled(bevel * TEXEL));
        let slats = i16::from(pressing[10]);
        if slats != 0 {
            coat = coat.only(Pattern::stripes(slats.min(0), slats.max(0)).between(0.3, 0.7));
        }
        let rough = if tone < 30.0 { 0.9 } else { rough };
        sheet = sheet.with(coat.raise(rise / 1000.0).color(Color::hex(paint).scale(tone / 100.0)).rough(rough));
    }
    sheet
}

/// A bolt in each corner of each cell, `inset` of the cell from its edges.
fn bolts(grid: [u16; 2], inset: f32) -> Coat {
    let bolt = |x, y| Pattern::dots(grid, vec2(x, y), 0.0055);
    let far = 1.0 - inset;
    let heads = Coat::on(bolt(inset, inset)).and(bolt(far, inset)).and(bolt(inset, far)).and(bolt(far, far));
    heads.raise(0.005).stain(Color::hex(0x585858)).metal(0.8).rough(0.3)
}

/// Dark in its hollows, chipped on its ridges, and streaked from its seams by `runs`.
pub fn aged(sheet: Material, runs: f32) -> Material {
    let chips = Coat::on(Pattern::hollows(2, -0.003)).only(Pattern::clouds(16, 16).between(0.42, 0.7)).cut(0.15, 0.45);
    let sheet = if runs > 0.0 { sheet.streaks(Color::hex(0x40301e), runs) } else { sheet };
    sheet
        .with(Coat::on(Pattern::hollows(5, 0.009)).amount(0.6).stain(DIRT).rough(0.9))
        .with(film(0.76, 0.22))
        .with(chips.amount(0.8).stain(Color::hex(0xa8a8a4)).metal(0.7).rough(0.3))
        .with(Coat::on(Pattern::clouds(256, 256)).shade(-0.12).raise(0.0001))
        .with(Coat::on(Pattern::swells(8, 8)).raise(0.006))
        .with(Coat::on(Pattern::scratches(70)).shade(-0.3).rough(0.6))
}

/// Tread plate and slotted drains, in a frame.
pub fn floor_plate() -> Material {
    let pressings = &[
        [2, 2, 1, 1, 98, 98, 3, 2, 10, 80, 0],
        [2, 2, 7, 7, 86, 86, 8, 3, -5, 100, 0],
        [1, 1, 55, 5, 40, 40, 4, 2, -10, 14, 0],
        [1, 1, 55, 5, 40, 40, 4, 2, 10, 95, 48],
        [8, 1, 44, 5, 12, 40, 0, 2, 2, 90, 0],
    ];
    let drain = boxes([1, 1], [0.5, 0.0, 0.5, 0.5], 0.0).between(1.0, 0.0);
    let treads = Coat::on(Pattern::tread(44)).only(boxes([2, 2], [0.09, 0.09, 0.82, 0.82], 0.01)).only(drain);
    let sheet = pressed(0x787874, 2.0, 0.3, pressings).metal(0.5).with(bolts([2, 2], 0.045));
    aged(sheet.with(treads.raise(0.002).shade(0.25)), 0.0)
}

/// Moulded squares with ribbed rubber set into them.
pub fn decking() -> Material {
    let pressings = &[
        [2, 2, 1, 1, 98, 98, 14, 3, 8, 100, 0],
        [2, 2, 12, 12, 76, 76, 22, 3, -4, 60, 0],
        [2, 2, 15, 15, 70, 70, 16, 2, 2, 86, 52],
        [2, 2, 38, 4, 24, 4, 4, 2, -5, 15, 0],
    ];
    let sheet = pressed(0x7c7a74, 1.4, 0.24, pressings).with(Coat::on(Pattern::cells([2, 2])).shade(-0.35));
    aged(sheet.with(bolts([2, 2], 0.08)), 0.0)
}

/// Coffers and grilles, between runs of conduit.
pub fn ceiling_panel() -> Material {
    let pressings = &[
        [2, 1, 2, 1, 96, 76, 6, 4, 20, 100, 0],
        [2, 1, 12, 6, 76, 30, 14, 9, -16, 82, 0],
        [2, 1, 12, 42, 76, 30, 10, 3, -10, 14, 0],
        [2, 1, 12, 42, 76, 30, 10, 3, 9, 90, -48],
        [1, 1, -10, 80, 120, 8, 0, 14, 30, 85, 0],
        [1, 1, -10, 90, 120, 8, 0, 2, 9, 55, 50],
        [2, 1, 46, 78, 8, 21, 2, 2, 10, 70, 0],
    ];
    aged(pressed(0x747674, 2.4, 0.35, pressings), 0.0)
}

/// Corrugated insulation in bolted frames.
pub fn rimed_steel() -> Material {
    let pressings = &[
        [2, 1, 2, 1, 96, 82, 5, 3, 20, 85, 0],
        [2, 1, 11, 6, 78, 72, 18, 7, -16, 66, 0],
        [2, 1, 14, 9, 72, 66, 12, 6, 14, 100, -20],
        [1, 1, -10, 85, 120, 14, 0, 4, 24, 62, 0],
        [6, 1, 18, 89, 64, 6, 15, 3, -20, 14, 0],
    ];
    aged(pressed(0x9ca4a8, 2.4, 0.3, pressings).metal(0.25).with(bolts([2, 3], 0.065)), 0.5)
        .with(Coat::on(Pattern::clouds(2, 2).between(0.55, 0.95)).amount(0.5).stain(Color::hex(0xd4e4f0)).rough(0.8))
}

/// Moulded shells, with a band of vents and conduit between them.
pub fn wall_panel() -> Material {
    let pressings = &[
        [2, 1, 1, 0, 98, 55, 14, 4, 16, 100, 0],
        [2, 1, 14, 7, 72, 41, 26, 8, -12, 90, 0],
        [1, 1, 11, 11, 28, 10, 4, 2, -8, 22, 44],
        [1, 1, 64, 30, 22, 13, 6, 2, 6, 104, 0],
        [1, 1, 71, 33, 8, 2, 4, 2, -8, 18, 0],
        [1, 1, -10, 56, 120, 9, 0, 2, 10, 52, 33],
        [4, 1, 44, 55, 12, 11, 2, 2, 10, 62, 0],
        [2, 1, 1, 66, 98, 33, 12, 4, 16, 94, 0],
        [1, 1, 6, 72, 38, 22, 10, 3, 6, 84, -36],
        [8, 1, 30, 94, 40, 1, 2, 1, -6, 16, 0],
    ];
    let sheet = pressed(0xbcbcb0, 2.0, 0.22, pressings).with(Coat::on(Pattern::cells([2, 1])).shade(-0.12));
    aged(sheet.with(bolts([2, 2], 0.07)), 0.4)
}

/// Quilted vinyl, between steel battens.
pub fn padding() -> Material {
    let pressings = &[
        [2, 1, -4, -10, 8, 120, 0, 3, 14, 48, 0],
        [2, 12, -1, 30, 2, 40, 3, 2, -10, 12, 0],
        [2, 4, 6, 3, 88, 94, 18, 7, 14, 92, 0],
        [2, 4, 10, 11, 80, 78, 30, 22, 20, 100, 0],
        [4, 4, 47, 45, 6, 10, 9, 24, -22, 80, 0],
    ];
    let sheet = pressed(0xb8b0a0, 1.7, 0.26, pressings)
        .with(Coat::on(Pattern::cells([2, 4])).shade(-0.2))
        .with(Coat::on(some([2, 4], 0.12)).shade(-0.2))
        .with(Coat::on(Pattern::swells(32, 16).banded(1)).raise(0.002));
    aged(sheet, 0.12)
}

/// Boiler plate under riveted straps.
pub fn rust() -> Material {
    let pressings = &[
        [2, 2, 1, 1, 98, 98, 3, 2, 8, 100, 0],
        [1, 1, 9, 12, 32, 26, 20, 5, 14, 84, 0],
        [1, 1, 13, 16, 24, 18, 8, 2, -10, 16, 32],
        [1, 1, 58, 62, 34, 28, 4, 6, 14, 92, -16],
        [2, 1, -6, -10, 12, 120, 0, 4, 18, 66, 0],
        [1, 2, -10, -5, 120, 10, 0, 4, 14, 74, 0],
    ];
    let rivet = |grid, at| Pattern::dots(grid, at, 0.007);
    let rivets = Coat::on(rivet([20, 2], vec2(0.5, 0.0))).and(rivet([2, 20], vec2(0.0, 0.5))).raise(0.008);
    let scab = Coat::on(Pattern::clouds(4, 2)).and(Pattern::hollows(12, 0.014)).and(Pattern::clouds(32, 32));
    aged(pressed(0x848884, 2.2, 0.3, pressings).with(rivets), 0.5)
        .with(scab.cut(1.1, 1.5).amount(0.85).stain(RUST_BROWN.scale(0.7)).rough(0.9).raise(-0.0003))
}

/// Corrugated steel.
pub fn cargo() -> Material {
    let scabs = Coat::on(Pattern::clouds(8, 1)).and(Pattern::clouds(64, 4)).cut(1.1, 1.5);
    let sheet = pressed(
        0xb0b0ac,
        2.0,
        0.35,
        &[[1, 1, -10, -10, 120, 120, 0, 1, 0, 80, 0], [12, 1, 25, -10, 50, 120, 0, 8, 24, 100, 0]],
    );
    aged(sheet, 0.0).with(scabs.amount(0.7).stain(RUST_BROWN.scale(0.6)).rough(0.9))
}

/// The skin of a large machine.
pub fn plating() -> Material {
    let pressings = &[
        [2, 2, 1, 1, 99, 99, 4, 2, 5, 100, 0],
        [1, 1, 9, 10, 30, 18, 8, 3, -4, 90, 0],
        [1, 1, 62, 76, 24, 12, 2, 2, -5, 20, 40],
        [1, 1, 20, 70, 10, 14, 4, 2, 4, 78, 0],
    ];
    aged(pressed(0xc4c4c0, 1.7, 0.22, pressings).with(bolts([2, 4], 0.07)), 0.45)
}

/// One [`Hatch`](crate::Hatch) in each quarter.
pub fn door() -> Material {
    let pressings = &[
        [2, 2, 0, 0, 100, 100, 2, 2, 8, 92, 0],
        [2, 2, 9, 9, 82, 82, 16, 3, -8, 26, 0],
        [1, 1, 6, 6, 38, 38, 11, 5, 8, 100, 0],
        [1, 1, 12, 12, 26, 18, 10, 6, -4, 90, 0],
        [1, 1, 19, 35, 12, 4, 8, 3, -6, 20, 0],
        [1, 1, 55, 5, 40, 40, 12, 3, 7, 100, 0],
        [1, 1, 61, 31, 28, 10, 2, 2, -6, 14, 50],
        [1, 1, 61, 9, 28, 6, 2, 2, -6, 14, 50],
        [1, 1, 6, 56, 38, 38, 10, 3, 9, 96, 24],
        [1, 1, 56, 56, 12, 38, 0, 2, 6, 60, -50],
        [1, 1, 71, 76, 22, 18, 4, 3, 10, 84, 0],
        [1, 1, 74, 86, 16, 5, 2, 2, -3, 16, 0],
        [1, 1, 71, 57, 22, 16, 2, 2, 6, 70, -24],
        [1, 1, 55, 70, 40, 3, 0, 3, 8, 104, 0],
    ];
    aged(pressed(0xc8c8c4, 1.0, 0.24, pressings).with(bolts([2, 2], 0.055)), 0.3)
}
