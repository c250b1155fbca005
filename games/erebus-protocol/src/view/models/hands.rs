//! The player's gloves, each closed round what it holds, and the sleeve that both wear.

use super::finish::Finish::*;
use super::kit::Axis::*;
use super::kit::*;

/// The bones are the three gloves, then the right forearm and the left.
pub const HANDS: &[Group] =
    &[GRIPPING, CUPPED.on(1), UNDER.on(2), SLEEVE.on(3), CUFF.on(3), SLEEVE.on(4), CUFF.on(4), MONITOR.on(4)];
/// Where each glove meets its sleeve.
pub const WRISTS: [Place; 3] = [[24, -68, -96], [-56, -86, -74], [-52, -70, -78]];

/// The right hand, on any gun's grip.
#[rustfmt::skip]
const GRIPPING: Group = soft(3, &[
    flesh(Glove, 0, &[[24, -56, -64, 25], [29, -48, -2, 24]]).squash([7, 16, 10]),
    flesh(Glove, 14, &[[26, -72, -110, 27], [18, -58, -66, 26]]),
    flesh(Glove, 12, &[[8, -48, -58, 23], [-10, -14, -36, 16]]),
    flesh(Glove, 10, &[[26, -14, 10, 13], [12, -8, -30, 14]]),
    flesh(Glove, 3, &[[-10, -14, -36, 15], [-25, -4, -2, 12], [-25, 2, 30, 10]]),
    flesh(Pad, 1, &[[-27, -2, -14, 9], [-30, 0, 2, 8]]),
    flesh(Glove, 2, &[[30, -10, 20, 12], [25, -8, 58, 10], [2, -12, 63, 9]]),
    flesh(Glove, 2, &[[32, -39, 20, 12], [19, -41, 45, 11], [-12, -42, 42, 10], [-22, -42, 22, 9]]).row(3, [0, -22, -6]),
    flesh(Pad, 2, &[[41, -16, 14, 9]]).row(4, [0, -22, -4]),
]).wrinkled(1, [26, 26, 14]);

/// The left hand, round the right.
#[rustfmt::skip]
const CUPPED: Group = soft(3, &[
    flesh(Glove, 0, &[[-38, -72, -38, 24], [-37, -68, 22, 23]]).squash([7, 15, 10]),
    flesh(Glove, 14, &[[-62, -92, -88, 27], [-42, -74, -44, 25]]),
    flesh(Glove, 10, &[[-36, -52, -26, 20], [-33, -28, 12, 15]]),
    flesh(Glove, 3, &[[-33, -28, 12, 14], [-29, -14, 48, 12], [-24, -8, 80, 9]]),
    flesh(Pad, 1, &[[-37, -17, 26, 8], [-34, -11, 46, 8]]),
    flesh(Glove, 2, &[[-40, -46, 42, 12], [-24, -48, 68, 11], [10, -50, 68, 10]]).row(4, [0, -20, -7]),
    flesh(Pad, 2, &[[-48, -46, 38, 9]]).row(4, [0, -20, -7]),
    flesh(Pad, 1, &[[-52, -54, -16, 6], [-51, -48, 18, 6]]).row(3, [0, -16, -4]),
]).wrinkled(1, [26, 26, 14]);

/// The left hand, under a hand guard whose middle is the origin.
#[rustfmt::skip]
const UNDER: Group = soft(3, &[
    flesh(Glove, 0, &[[-30, -46, -40, 24], [-4, -42, 6, 23]]).squash([12, 8, 15]),
    flesh(Glove, 14, &[[-58, -78, -90, 27], [-36, -52, -50, 25]]),
    flesh(Glove, 10, &[[-36, -40, -36, 21], [-39, -12, -8, 15]]),
    flesh(Glove, 3, &[[-39, -12, -8, 14], [-37, 10, 20, 12], [-29, 21, 50, 10]]),
    flesh(Pad, 1, &[[-45, -2, 0, 8], [-42, 12, 18, 8]]),
    flesh(Glove, 2, &[[16, -40, -20, 12], [37, -16, -10, 11], [35, 12, -4, 10], [23, 29, 0, 9]]).row(4, [0, 0, 22]),
    flesh(Glove, 8, &[[-26, -32, 26, 14], [8, -40, 46, 12]]),
]).wrinkled(1, [26, 26, 14]);

/// A forearm that runs back from the wrist at the origin.
#[rustfmt::skip]
const SLEEVE: Group = soft(6, &[
    flesh(Sleeve, 10, &[[0, 0, -58, 33], [0, 0, -150, 43], [0, 0, -420, 54]]),
    flesh(Sleeve, 6, &[[0, 2, -62, 38]]).squash([10, 10, 4]).row(3, [0, -2, -34]),
]).wrinkled(4, [70, 70, 26]);

#[rustfmt::skip]
const CUFF: Group = hard(&[
    round(Pad, Ahead, [0, 0, -40], &[[0, 35], [4, 34], [26, 32], [32, 29], [32, 20]]),
    round(Black, Ahead, [0, 0, -30], &[[0, 33], [1, 35], [11, 35], [12, 32]]),
    round(Tape, Ahead, [0, 0, -190], &[[0, 46], [2, 49], [20, 48], [22, 44]]),
]);

/// The implant's monitor.
#[rustfmt::skip]
const MONITOR: Group = hard(&[
    round(Pad, Ahead, [0, 0, -104], &[[0, 40], [2, 45], [30, 43], [32, 36]]),
    block(Blued, [0, 45, -88], [40, 14, 56]).bevel(5),
    block(Black, [0, 52, -88], [29, 2, 42]),
    block(CyanLight, [-3, 53, -103], [16, 1, 2]).bevel(0).row(6, [0, 0, 6]),
]);
