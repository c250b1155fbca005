//! What grew in the station after the lake came in.

use super::Group;
use super::crew::SKULL;
use super::finish::Finish::*;
use nihilo::shape::model::*;

pub const BOIL: &[Ball] = &[[-4, 0, 0, 14]];

/// One leg, like a long finger. The bones are those of its rig.
#[rustfmt::skip]
macro_rules! leg {
    ($bone:literal, $hip:literal, $knee:literal, $foot:literal) => {
        hard(&[
            rod(Bone, &[[60, 250, $hip, 20], [180, 370, ($hip + $knee) / 2, 13], [298, 474, $knee, 24], [330, 560, $knee, 0]]).limbs($bone),
            muscle(Muscle, &[[40, 270, $hip, 30], [140, 360, ($hip * 2 + $knee) / 3, 38], [290, 486, $knee, 10]]).limbs($bone),
            muscle(Muscle, &[[50, 220, $hip, 20], [170, 320, ($hip + $knee) / 2, 24], [320, 430, $knee, 8]]).limbs($bone),
            rags(Gore, 6, 16, &[[150, 310, ($hip + $knee) / 2, 10], [280, 430, $knee, 10]]).limbs($bone),
            muscle(Muscle, &[[296, 490, $knee, 14], [350, 390, ($knee * 3 + $foot) / 4, 24], [412, 230, ($knee + $foot) / 2, 8]]).limbs($bone + 1),
            rod(Bone, &[[298, 474, $knee, 18], [370, 340, ($knee * 2 + $foot) / 3, 11], [416, 230, ($knee + $foot) / 2, 19], [446, 110, ($knee + $foot * 5) / 6, 11], [440, 0, $foot, 0]]).limbs($bone + 1),
        ])
    };
}

#[rustfmt::skip]
pub const SKITTER: &[Group] = &[hard(&[
    muscle(Muscle, &[[20, 290, 220, 40], [36, 290, 20, 80], [10, 270, -260, 30]]).pair(),
    // What it carries has outgrown its ribs.
    rod(Sac, &[[0, 360, -50, 40], [0, 440, -150, 90], [0, 390, -260, 50]]).sides(9),
    cords(Gore, 22, 8, &[[0, 340, -20, 50], [0, 440, -150, 92], [0, 370, -290, 44]]),
    rod(Bone, &[[60, 260, -70, 11], [112, 370, -80, 12], [94, 490, -90, 9], [36, 560, -100, 0]]).row(5, [-3, -6, -44]).pair(),
    rod(Bone, &[[0, 340, 150, 20], [0, 390, 130, 10], [0, 430, 80, 0]]).row(4, [0, 10, -42]),
    rod(Bone, &[[0, 356, 130, 10], [70, 340, 130, 9], [112, 280, 140, 7], [120, 210, 170, 0]]).row(4, [2, 4, -42]).pair(),
    tufts(Gore, 9, &[[0, 270, -250, 30]], &[[0, 0, 0, 16], [20, -80, -140, 10], [50, -220, -260, 7], [30, -250, -460, 1]]).sides(5),
    muscle(Muscle, &[[10, 340, 100, 24], [20, 380, 210, 32], [16, 322, 306, 10]]).row(3, [22, -18, -12]).pair(),
]), SKULL.at([0, -1370, 170]), leg!(2, 110, 240, 400), leg!(8, 10, 30, 40), leg!(14, -80, -200, -360)];

/// What has rooted one of the dead to the floor, and climbed to about a metre.
#[rustfmt::skip]
pub const ROOTS: &[Group] = &[soft(26, &[
    cords(Tissue, 20, 40, &[[0, -40, -40, 560], [0, 60, -40, 330], [0, 420, -60, 200], [0, 800, -60, 190], [20, 1040, -80, 70]]).melted(30),
    cords(Gore, 26, 10, &[[0, -10, 0, 900], [0, 20, 0, 400], [0, 300, -20, 250], [0, 760, -20, 220], [0, 1100, -20, 120]]),
])];

/// A twisted cord that rises a metre from a knot.
#[rustfmt::skip]
pub const SINEW: &[Group] = &[hard(&[
    rod(Gore, &[[0, -60, 0, 60], [0, -10, 0, 110], [10, 70, 0, 34], [-20, 400, 10, 16], [16, 750, -10, 24], [0, 1000, 0, 70]]),
    cords(Bruise, 10, 14, &[[0, -300, 0, 130], [0, 0, 0, 100], [0, 200, 0, 24], [0, 700, 0, 24], [0, 1300, 0, 120]]),
])];

/// What has closed round one who hangs by the ankles from the origin.
#[rustfmt::skip]
pub const BINDING: &[Group] = &[hard(&[
    cords(Muscle, 26, 26, &[[0, 400, 0, 20], [0, -100, 0, 110], [0, -600, 30, 150], [0, -1100, 0, 180], [0, -1600, 0, 200]]),
    rags(Hide, 60, 110, &[[0, -100, 0, 130], [0, -600, 30, 180], [0, -1200, 0, 220]]),
])];
