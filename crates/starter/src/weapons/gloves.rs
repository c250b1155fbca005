//! A player's hands in gloves, each closed round what it holds, in a sleeve of the colour given.
//! Bone 1 is the forearm.

use crate::finish::Finish::*;
use crate::finish::{Group, assemble};
use nihilo_base::Color;
use nihilo_shape::Mesh;
use nihilo_shape::model::Axis::*;
use nihilo_shape::model::*;

// Where each glove meets its sleeve.
pub(super) const RIGHT_WRIST: Place = [28, -68, -94];
pub(super) const CUPPED_WRIST: Place = [-60, -88, -62];
pub(super) const UNDER_WRIST: Place = [-52, -70, -78];

/// The right hand, on any gun's grip.
pub fn right(sleeve: Color) -> Mesh {
    assemble(&[GRIPPING, SLEEVE.on(1)], sleeve, 0)
}

/// The left hand, round the right.
pub fn cupped(sleeve: Color) -> Mesh {
    assemble(&[CUPPED, SLEEVE.on(1)], sleeve, 0)
}

/// The left hand, under a long gun.
pub fn under(sleeve: Color) -> Mesh {
    assemble(&[UNDER, SLEEVE.on(1)], sleeve, 0)
}

#[rustfmt::skip]
const GRIPPING: Group = soft(5, &[
    flesh(Suede, 0, &[[20, -56, -56, 18], [27, -46, 2, 17]]).squash([8, 20, 10]),
    flesh(Suede, 12, &[[28, -68, -100, 22], [18, -58, -60, 21]]).squash([9, 11, 10]),
    flesh(Suede, 8, &[[14, -24, -36, 14], [20, -56, -74, 19]]),
    flesh(Glove, 8, &[[8, -64, -62, 22], [-11, -34, -38, 16]]),
    flesh(Glove, 8, &[[26, -12, 18, 13], [17, -16, -28, 14], [-2, -18, -34, 13]]),
    flesh(Glove, 4, &[[-13, -28, -36, 13], [-24, -14, -12, 11], [-26, -11, -2, 10]]),
    flesh(Glove, 2, &[[29, -39, 14, 12], [25, -40, 34, 11]]).row(3, [0, -22, -6]),
    // The thumb, the trigger finger and the other three swell at each joint.
    rod(Glove, &[[-25, -12, -6, 10], [-27, -7, 8, 8], [-28, -5, 18, 10], [-26, -12, 31, 9], [-23, -21, 41, 7]]).sides(9),
    round(Pad, Ahead, [-28, -6, 11], &[[0, 8], [1, 10], [2, 8]]).sides(10).row(3, [0, 0, 4]),
    rod(Glove, &[[27, -11, 20, 10], [24, -9, 54, 9], [10, -11, 63, 8], [-8, -12, 60, 7]]),
    rod(Glove, &[[24, -40, 32, 9], [8, -39, 43, 10], [-14, -41, 38, 10], [-22, -45, 22, 9], [-21, -49, 4, 8]]).sides(9).row(3, [1, -21, -6]),
    // Its hem and seams.
    rod(Stitch, &[[-19, -36, 40, 1], [-29, -39, 23, 1], [-27, -44, 3, 1], [-21, -49, -4, 1]]).sides(6).row(3, [1, -21, -6]),
    round(Stitch, Ahead, [-26, -11, 0], &[[0, 10], [1, 11], [2, 9]]).sides(12),
    rod(Stitch, &[[-24, -1, -4, 1], [-19, -5, -20, 1], [-10, -15, -44, 1], [4, -34, -66, 1], [16, -43, -90, 1]]).sides(6),
    rod(Stitch, &[[-36, -13, -4, 1], [-33, -21, -22, 1], [-25, -42, -48, 1], [-11, -62, -72, 1], [6, -68, -92, 1]]).sides(6),
]).wrinkled(1, [40, 26, 14]);

#[rustfmt::skip]
const CUPPED: Group = soft(5, &[
    flesh(Suede, 0, &[[-36, -76, -26, 19], [-36, -70, 22, 19]]).squash([7, 16, 10]),
    flesh(Suede, 12, &[[-62, -88, -66, 22], [-42, -76, -30, 20]]),
    flesh(Glove, 10, &[[-22, -72, -44, 22], [-26, -92, -30, 22]]),
    flesh(Glove, 6, &[[-38, -60, -20, 17], [-40, -38, 12, 12], [-39, -31, 28, 10]]),
    block(Polymer, [-52, -76, -8], [8, 34, 10]).bevel(3).row(3, [0, 2, 13]),
    flesh(Glove, 2, &[[-39, -50, 34, 11], [-34, -50, 52, 10]]).row(4, [0, -19, -7]),
    rod(Glove, &[[-39, -32, 26, 10], [-37, -28, 40, 8], [-36, -25, 50, 10], [-28, -25, 63, 8], [-20, -26, 72, 6]]).sides(9),
    round(Pad, Ahead, [-36, -26, 42], &[[0, 8], [1, 10], [2, 8]]).sides(10).row(3, [0, 0, 4]),
    block(Pad, [-49, -48, 34], [10, 14, 18]).bevel(4).row(4, [0, -19, -7]),
    rod(Glove, &[[-35, -50, 48, 9], [-24, -49, 66, 9], [-4, -49, 70, 8], [14, -50, 63, 7]]).row(4, [0, -19, -7]),
    rod(Stitch, &[[-44, -24, 30, 1], [-49, -38, 2, 1], [-52, -56, -28, 1], [-66, -68, -58, 1]]).sides(6),
    rod(Polymer, &[[-46, -50, 30, 6], [-49, -74, 24, 7], [-46, -102, 14, 6]]).squash([8, 18, 10]),
]).wrinkled(1, [40, 26, 14]);

/// Under a hand guard whose middle is the origin.
#[rustfmt::skip]
const UNDER: Group = soft(5, &[
    flesh(Suede, 0, &[[-28, -46, -40, 22], [-2, -42, 8, 22]]).squash([12, 8, 15]),
    flesh(Suede, 8, &[[-54, -72, -82, 23], [-36, -52, -50, 21]]),
    flesh(Glove, 10, &[[-36, -42, -38, 18], [-39, -18, -8, 14], [-38, -8, 8, 12]]),
    rod(Glove, &[[-38, -10, 4, 10], [-37, -1, 18, 9], [-36, 6, 28, 11], [-33, 10, 43, 9], [-30, 12, 56, 7]]).sides(9),
    rod(Glove, &[[12, -40, -16, 11], [35, -20, -8, 10], [35, 12, 0, 9], [25, 33, 4, 8], [14, 41, 6, 7]]).row(4, [0, -1, 21]),
    round(Pad, Ahead, [-37, 3, 20], &[[0, 9], [1, 11], [2, 9]]).sides(10).tilt(30).row(3, [0, 2, 4]),
    rod(Stitch, &[[-44, 1, 4, 1], [-47, -11, -16, 1], [-46, -30, -46, 1], [-56, -50, -78, 1]]).sides(6),
    block(Polymer, [-38, -26, -44], [20, 7, 8]).bevel(3).tilt(38).row(3, [-1, 8, 11]),
]).wrinkled(1, [40, 26, 14]);

/// A forearm that runs back from the wrist at the origin: the glove's strap, a knitted cuff, and a rucked sleeve.
#[rustfmt::skip]
const SLEEVE: Group = soft(14, &[
    flesh(Sleeve, 10, &[[0, 0, -90, 31], [0, 0, -170, 43], [0, 0, -380, 52]]),
    flesh(Sleeve, 6, &[[0, 2, -76, 37]]).squash([10, 10, 4]).row(3, [2, -2, -36]),
    round(Glove, Ahead, [0, 0, -14], &[[0, 22], [1, 27], [18, 27], [20, 21]]),
    block(Pad, [-4, 26, -4], [26, 3, 13]),
    round(Pad, Ahead, [0, 0, -44], &[[0, 25], [34, 23]]),
    round(Pad, Ahead, [0, 0, -70], &[[0, 30], [3, 32], [6, 30], [7, 25]]).sides(12).row(5, [0, 0, 6]),
    round(Tape, Ahead, [0, 0, -210], &[[0, 46], [2, 49], [20, 48], [22, 44]]),
]).wrinkled(4, [70, 70, 26]);
