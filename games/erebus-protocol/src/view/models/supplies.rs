//! Small things. Those that are picked up rest on the origin.

use super::Group;
use super::finish::Finish::*;
use nihilo::shape::model::Axis::*;
use nihilo::shape::model::*;

pub const CASING: &[Group] =
    &[hard(&[round(Steel, Ahead, [0; 3], &[[-11, 0], [-11, 5], [-9, 4], [-8, 5], [11, 5], [4, 0]]).sides(8)])];

/// The glare under the lift's gate, a metre square.
pub const DAYLIGHT: &[Group] = &[hard(&[block(WhiteLight, [0, 500, 0], [1000, 1000, 4]).bevel(0)])];

pub const SUPPLIES: &[Group] = &[TIN, BULLETS.on(1), CARTRIDGES.on(2), SHELLS.on(3), FIRST_AID.on(4), LOG.on(5)];

/// An open tin, with its lid up.
#[rustfmt::skip]
const TIN: Group = hard(&[
    block(Olive, [0, 50, 0], [260, 100, 150]).bevel(8),
    block(Black, [0, 99, 0], [238, 4, 128]),
    block(Olive, [0, 168, 104], [264, 18, 154]).tilt(68).bevel(6),
    block(Steel, [131, 66, 0], [8, 44, 50]).bevel(3).pair(),
    block(AmberLight, [0, 34, 0], [262, 5, 152]).bevel(0),
    block(Yellow, [-40, 66, -75], [120, 26, 3]),
]);

#[rustfmt::skip]
const BULLETS: Group = hard(&[
    round(Brass, Up, [14, 90, -34], &[[0, 11], [34, 11], [36, 9], [50, 6], [56, 0]]).sides(8).row(4, [28, 0, 0]).pair(),
    round(Brass, Up, [14, 90, 4], &[[0, 11], [34, 11], [36, 9], [50, 6], [56, 0]]).sides(8).row(4, [28, 0, 0]).pair(),
]);

#[rustfmt::skip]
const CARTRIDGES: Group = hard(&[
    side(Polymer, 30, &[[-50, 90], [-40, 210], [24, 200], [20, 90]]).bevel(4).at([-80, 0, 0]).row(4, [52, 0, 0]),
    block(Red, [-80, 208, -8], [34, 12, 70]).tilt(-9).bevel(2).row(4, [52, 0, 0]),
]);

#[rustfmt::skip]
const SHELLS: Group = hard(&[
    round(Red, Up, [20, 90, -26], &[[0, 17], [56, 17]]).sides(10).row(3, [38, 0, 0]).pair(),
    round(Brass, Up, [20, 146, -26], &[[0, 17], [20, 17], [20, 19], [24, 19], [24, 0]]).sides(10).row(3, [38, 0, 0]).pair(),
]);

#[rustfmt::skip]
const FIRST_AID: Group = hard(&[
    block(White, [0, 120, 0], [330, 240, 120]).bevel(22),
    block(Polymer, [0, 120, 0], [336, 246, 14]).bevel(5),
    block(Polymer, [126, 120, 0], [18, 236, 130]).bevel(5).pair(),
    block(Olive, [0, 120, 0], [120, 36, 124]).bevel(0),
    block(Olive, [0, 120, 0], [36, 120, 125]).bevel(0),
    block(GreenLight, [0, 30, 0], [190, 6, 123]).bevel(0),
    block(Steel, [104, 238, 0], [34, 14, 60]).bevel(4).pair(),
    rod(Polymer, &[[-60, 236, 0, 9], [-48, 282, 0, 10], [48, 282, 0, 10], [60, 236, 0, 9]]),
]);

/// A field recorder, propped up.
#[rustfmt::skip]
const LOG: Group = hard(&[
    block(Yellow, [0, 84, 0], [190, 28, 230]).tilt(40).bevel(10),
    block(Screen, [0, 108, 6], [150, 4, 140]).tilt(40),
    block(Polymer, [88, 84, 0], [26, 36, 238]).tilt(40).bevel(10).pair(),
    block(Steel, [-48, 46, -74], [22, 8, 20]).tilt(40).bevel(2).row(4, [32, 0, 0]),
    rod(Black, &[[64, 150, 80, 7], [64, 250, 196, 5]]),
    rod(AmberLight, &[[64, 248, 194, 8], [64, 256, 203, 8]]),
    rod(Steel, &[[0, 120, 56, 8], [0, 0, 110, 8]]),
]);

/// Round the origin. Bone 1 is the core, which breaks.
#[rustfmt::skip]
pub const RELAY: &[Group] = &[hard(&[
    round(AmberLight, Up, [0; 3], &[[-190, 60], [-110, 130], [0, 155], [110, 130], [190, 60]]).on(1),
    round(Blued, Up, [0, 170, 0], &[[0, 0], [0, 150], [40, 170], [90, 150], [130, 60], [320, 50], [320, 0]]),
    round(Blued, Up, [0, -170, 0], &[[-320, 0], [-320, 50], [-130, 60], [-90, 150], [-40, 170], [0, 150], [0, 0]]),
    round(Steel, Up, [0, -86, 0], &[[0, 170], [0, 200], [12, 200], [12, 170], [0, 170]]).row(3, [0, 80, 0]),
    rod(Steel, &[[100, -190, 100, 12], [145, 0, 145, 12], [100, 190, 100, 12]]).pair(),
    rod(Steel, &[[100, -190, -100, 12], [145, 0, -145, 12], [100, 190, -100, 12]]).pair(),
])];

/// The implant's monitor, on the left sleeve.
#[rustfmt::skip]
pub const MONITOR: &[Group] = &[hard(&[
    round(Pad, Ahead, [0, 0, -104], &[[0, 50], [2, 60], [30, 56], [32, 42]]),
    block(Blued, [0, 58, -88], [40, 14, 56]).bevel(5),
    block(Black, [0, 65, -88], [29, 2, 42]),
    block(Nerve, [-6, 66, -103], [10, 1, 2]).bevel(0).row(5, [0, 0, 4]),
    round(Nerve, Up, [0, 66, -76], &[[0, 7], [1, 7], [1, 6], [0, 6]]),
    block(AmberLight, [8, 66, -102], [3, 1, 3]).bevel(0).row(2, [0, 0, 7]),
]).on(1)];
