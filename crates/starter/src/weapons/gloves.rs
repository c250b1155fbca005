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
pub(super) const UNDER_WRIST: Place = [-76, -60, -78];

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

/// The size of a glove's creases.
const CREASES: Place = [30, 30, 16];

#[rustfmt::skip]
const GRIPPING: Group = soft(5, &[
    flesh(Suede, 0, &[[20, -56, -56, 19], [27, -46, 2, 17]]).squash([8, 20, 10]),
    flesh(Suede, 12, &[[28, -68, -100, 26], [18, -58, -60, 23]]).squash([10, 11, 10]),
    flesh(Suede, 8, &[[14, -24, -36, 14], [20, -56, -74, 19]]),
    flesh(Glove, 8, &[[6, -64, -62, 23], [-12, -36, -36, 17]]),
    flesh(Glove, 6, &[[26, -12, 18, 13], [17, -16, -28, 14], [-2, -18, -34, 13]]),
    // The thumb, the trigger finger and the other three are straight between their joints.
    flesh(Glove, 2, &[[-12, -30, -36, 13], [-23, -16, -8, 12], [-24, -11, 6, 10], [-25, -7, 20, 11], [-23, -12, 46, 8]]),
    flesh(Glove, 1, &[[27, -11, 20, 11], [25, -9, 56, 10], [8, -11, 64, 9], [-8, -12, 60, 8]]),
    flesh(Glove, 1, &[[29, -39, 10, 11], [20, -40, 41, 10], [-14, -41, 40, 10], [-22, -45, 18, 9], [-21, -48, 0, 8]]).row(3, [1, -21, -6]),
    side(Guard, 5, &[[-14, -22], [-12, -8], [10, -2], [12, -14]]).at([-34, 0, 0]).bevel(2),
    side(Guard, 4, &[[16, -14], [15, -1], [34, -3], [38, -13]]).at([-34, 0, 0]).bevel(2),
    block(Guard, [-25, -42, 32], [5, 12, 18]).bevel(2).row(3, [1, -21, -6]),
    dye(Pad, 2, &[[-26, -18, 44, 13]]),
    dye(Pad, 2, &[[-20, -40, 42, 9], [-18, -84, 30, 9]]),
    // Its seams.
    rod(Stitch, &[[-19, -33, 44, 1], [-30, -38, 20, 1], [-27, -43, 2, 1], [-21, -49, -7, 1]]).sides(4).row(3, [1, -21, -6]),
    // Lames guard the back of the hand.
    rod(Guard, &[[-20, -40, -44, 3], [-8, -28, -50, 3], [8, -21, -49, 3], [26, -19, -42, 3], [38, -34, -38, 3]]).squash([18, 10, 10]).sides(4).row(4, [2, -6, -10]),
]).folded(1, CREASES);

#[rustfmt::skip]
const CUPPED: Group = soft(5, &[
    flesh(Suede, 0, &[[-36, -76, -26, 19], [-36, -70, 22, 19]]).squash([7, 16, 10]),
    flesh(Suede, 12, &[[-62, -88, -66, 26], [-42, -76, -30, 21]]),
    flesh(Glove, 10, &[[-22, -72, -44, 22], [-26, -92, -30, 22]]),
    flesh(Glove, 4, &[[-38, -60, -20, 17], [-40, -38, 14, 13], [-37, -26, 44, 11], [-26, -25, 66, 9]]),
    flesh(Glove, 1, &[[-39, -50, 28, 11], [-30, -49, 64, 10], [-4, -49, 71, 9], [14, -50, 63, 8]]).row(4, [0, -19, -7]),
    flesh(Pad, 1, &[[-45, -50, 28, 9]]).row(4, [0, -19, -7]),
    rod(Stitch, &[[-44, -24, 30, 1], [-50, -38, 2, 1], [-53, -56, -28, 1], [-68, -66, -58, 1]]).sides(4),
]).folded(1, CREASES);

/// Under a hand guard whose middle is the origin, with its thumb along the left and its fingers up the right.
#[rustfmt::skip]
const UNDER: Group = soft(5, &[
    flesh(Suede, 0, &[[-46, -46, -36, 21], [-14, -48, 4, 19]]).squash([13, 10, 16]),
    flesh(Suede, 10, &[[-78, -62, -80, 32], [-56, -48, -48, 30]]),
    flesh(Glove, 6, &[[-56, -36, -46, 24], [-48, -18, -18, 17]]),
    flesh(Glove, 2, &[[-48, -18, -16, 15], [-44, 2, 8, 13], [-38, 10, 24, 11], [-34, 16, 38, 12], [-28, 18, 66, 9]]),
    flesh(Glove, 1, &[[-40, -40, 52, 13], [-2, -46, 70, 12], [32, -24, 72, 11], [38, 4, 66, 10], [32, 18, 62, 9]]).row(4, [4, -2, -23]),
    flesh(Glove, 5, &[[-52, -34, -10, 17], [-42, -38, 48, 14]]),
    rod(Guard, &[[-78, -50, -52, 3], [-80, -30, -54, 3], [-66, -14, -54, 3], [-48, -12, -54, 3]]).squash([10, 18, 10]).sides(4).row(4, [3, 4, 11]),
    block(Guard, [-46, 13, 8], [15, 5, 22]).bevel(2).tilt(30).row(2, [10, 14, 32]),
]).folded(1, CREASES);

/// A forearm that runs back from the wrist at the origin: the glove's strap, and a padded sleeve that is gathered over it.
#[rustfmt::skip]
const SLEEVE: Group = soft(11, &[
    flesh(Sleeve, 10, &[[0, 0, -52, 40], [0, 0, -100, 54], [0, 0, -380, 66]]),
    dye(Suede, 0, &[[0, 0, -20, 46]]),
    dye(Stitch, 0, &[[0, 0, -190, 130]]).squash([10, 10, 1]),
    round(Pad, Ahead, [0, 0, -22], &[[0, 30], [2, 37], [22, 35], [24, 24]]),
    block(Glove, [-6, 35, -10], [30, 5, 15]).bevel(2),
]).folded(6, [64, 64, 40]);
