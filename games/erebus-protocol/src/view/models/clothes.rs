//! What the crew wore. The bones are those of their rig.

use super::Group;
use super::finish::Finish::{self, *};
use nihilo::shape::model::Axis::*;
use nihilo::shape::model::*;

/// Padded trousers, which bag at the knee and over the boot.
#[rustfmt::skip]
pub const TROUSERS: Group = soft(18, &[
    flesh(Coverall, 0, &[[0, 1020, 0, 108], [0, 930, -10, 124]]).squash([12, 10, 9]),
    flesh(Coverall, 20, &[[88, 890, 0, 98], [108, 700, 22, 92], [115, 520, 35, 76]]).limbs(10),
    flesh(Coverall, 20, &[[115, 500, 35, 74], [120, 400, 0, 74], [124, 290, -8, 74]]).limbs(11),
    dye(Tape, 0, &[[120, 380, -2, 200]]).squash([10, 1, 10]).pair(),
    dye(Soaked, 60, &[[70, 860, 110, 60], [130, 640, 110, 40]]),
    flesh(Coverall, 6, &[[180, 740, 20, 56], [180, 660, 26, 56]]).squash([6, 6, 10]).limbs(10),
    flesh(Pad, 4, &[[115, 510, 90, 52]]).squash([10, 14, 6]).limbs(11),
]).folded(10, [100, 80, 100]);

#[rustfmt::skip]
pub const BOOTS: Group = soft(14, &[
    flesh(Polymer, 0, &[[125, 250, -10, 56], [125, 140, -16, 50]]).limbs(11),
    flesh(Polymer, 10, &[[125, 110, -20, 48], [125, 66, -26, 52]]).limbs(12),
    flesh(Polymer, 24, &[[128, 96, 20, 44], [132, 56, 90, 48], [134, 54, 146, 46]]).squash([11, 8, 10]).limbs(12),
    side(Pad, 104, &[[-84, 0], [-86, 40], [170, 30], [190, 12], [150, 0], [40, 0], [30, 14], [-10, 14], [-10, 0]]).at([130, 0, 0]).bevel(22).limbs(12),
    round(Pad, Up, [125, 140, -14], &[[0, 50], [2, 58], [22, 59], [24, 52]]).row(2, [0, 50, 2]).limbs(11),
]);

/// A storm hood, deep enough to keep a face in the dark, with a ruff of fur.
#[rustfmt::skip]
pub const HOOD: Group = soft(12, &[
    flesh(Parka, 0, &[[0, 1540, -30, 92], [0, 1660, 6, 98], [0, 1680, 56, 96]]).on(2),
    flesh(Parka, 30, &[[0, 1700, -70, 50], [0, 1560, -110, 44]]).on(2),
    hollow(Pad, 10, &[[0, 1668, 100, 82], [0, 1640, 210, 92], [0, 1550, 110, 76]]).on(2),
    flesh(Pad, 6, RUFF).pair().on(2),
    fur(Ruff, 250, 28, RUFF).pair().on(2),
]).folded(6, [70, 90, 70]);

const RUFF: &[Ball] =
    &[[0, 1766, 100, 13], [60, 1740, 92, 14], [92, 1656, 74, 15], [84, 1560, 56, 14], [50, 1500, 46, 12]];

/// A belt, with what hangs from it, and a radio on its strap.
#[rustfmt::skip]
pub const GEAR: Group = hard(&[
    round(Polymer, Up, [0, 990, -6], &[[0, 140], [0, 150], [48, 148], [48, 138]]).squash([13, 10, 10]),
    // A climbing harness grips each thigh.
    round(Polymer, Up, [98, 770, 12], &[[0, 94], [0, 104], [40, 106], [40, 96]]).limbs(10),
    block(Steel, [120, 790, 116], [40, 46, 8]).bevel(3).limbs(10),
    block(Tape, [128, 130, 42], [60, 8, 12]).row(6, [0, 20, -2]).limbs(11),
    block(Iron, [-20, 1014, 144], [60, 54, 12]).bevel(4),
    block(Pad, [-158, 960, 90], [84, 120, 64]).bevel(16).row(2, [-40, 0, -96]),
    rod(Steel, &[[160, 1000, 90, 4], [182, 940, 104, 4], [160, 896, 110, 4], [144, 940, 110, 4], [160, 1000, 92, 4]]).sides(5),
    rod(Polymer, &[[-110, 1030, 122, 6], [-116, 1250, 134, 6], [-120, 1430, 104, 6], [-124, 1520, -20, 6], [-90, 1380, -160, 6]]).squash([36, 8, 10]).sides(4).on(1),
    block(Iron, [-116, 1220, 140], [52, 34, 10]).bevel(3).on(1),
    block(Polymer, [-120, 1360, 134], [56, 100, 40]).bevel(8).on(1),
    block(AmberLight, [-120, 1386, 154], [12, 6, 4]).on(1),
    rod(Black, &[[-136, 1404, 134, 5], [-146, 1540, 126, 3]]).sides(5).on(1),
]);

/// The parka's dark shoulders, and its reflective tape.
pub const YOKE: Piece<Finish> = dye(Pad, 0, &[[-200, 1490, 0, 200], [200, 1490, 0, 200]]).squash([10, 4, 10]);
pub const BAND: Piece<Finish> = dye(Tape, 0, &[[-200, 1290, 0, 200], [200, 1290, 0, 200]]).squash([20, 1, 20]);

/// The parka, done up.
#[rustfmt::skip]
pub const PARKA: Group = soft(16, &[
    flesh(Parka, 0, &[[0, 800, -8, 164], [0, 1010, -4, 142]]).squash([13, 4, 10]),
    flesh(Parka, 30, &[[0, 1130, 0, 142], [0, 1340, -6, 150]]).squash([13, 10, 10]).on(1),
    flesh(Parka, 40, &[[30, 1480, -20, 70], [160, 1416, -6, 68]]).pair().on(1),
    YOKE,
    BAND,
    // Rime has settled on the shoulders.
    dye(Tape, 30, &[[-230, 1500, -30, 44], [230, 1500, -30, 44]]),
    flesh(Parka, 4, &[[0, 1480, 90, 20], [0, 1360, 140, 18], [0, 1060, 134, 18]]).on(1),
    flesh(Parka, 4, &[[110, 910, 112, 60], [114, 850, 118, 62]]).squash([10, 6, 6]).pair(),
    flesh(Parka, 16, &[[196, 1400, 0, 72], [300, 1170, -30, 66]]).limbs(4),
    flesh(Parka, 14, &[[300, 1170, -30, 66], [366, 980, 14, 56]]).limbs(5),
    flesh(Pad, 4, &[[372, 960, 18, 48], [394, 890, 32, 36], [408, 830, 44, 44], [400, 780, 46, 38]]).squash([8, 10, 11]).limbs(6),
    flesh(Pad, 6, &[[388, 880, 60, 20], [378, 830, 98, 17]]).limbs(6),
]).folded(10, [100, 70, 100]);

/// Goggles, and a mask whose hose runs to the bottles on the back.
#[rustfmt::skip]
pub const BREATHER: Group = hard(&[
    rod(Polymer, &[[0, 1720, 50, 66], [0, 1650, 66, 68], [0, 1560, 70, 46]]).sides(9).on(2),
    rod(Visor, &[[-66, 1672, 92, 20], [-36, 1674, 124, 26], [36, 1674, 124, 26], [66, 1672, 92, 20]]).sides(9).on(2),
    round(Iron, Ahead, [0, 1596, 110], &[[0, 44], [40, 32], [42, 36], [58, 36], [60, 0]]).on(2),
    rod(Polymer, &[[0, 1570, 150, 13], [40, 1460, 176, 13], [130, 1400, 150, 13], [200, 1480, 10, 13], [110, 1500, -230, 13]]).on(1),
    block(Pad, [0, 1270, -190], [280, 400, 120]).bevel(36).on(1),
    round(Yellow, Up, [68, 1080, -278], &[[0, 0], [10, 50], [30, 60], [320, 60], [370, 24], [410, 20], [410, 0]]).sides(10).pair().on(1),
    block(Polymer, [0, 1160, -276], [264, 34, 130]).bevel(12).row(2, [0, 127, 0]).on(1),
]);
