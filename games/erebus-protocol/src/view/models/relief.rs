//! Those who wait on the surface, and their tractor.

use super::Group;
use super::finish::Finish::*;
use nihilo::shape::model::Axis::*;
use nihilo::shape::model::*;

/// What each has beside their parka: the colour of that, and what they carry.
#[rustfmt::skip]
pub const RESCUERS: [(u32, Group); 3] = [
    (0x98281c, hard(&[
        rod(Red, &[[410, 860, 50, 16], [420, 640, 60, 16]]).on(6),
        block(Black, [0, 1676, 112], [150, 56, 50]).bevel(16).on(2),
    ])),
    (0xa87828, hard(&[
        block(Red, [-430, 640, 40], [130, 260, 380]).bevel(30).on(9),
        block(Polymer, [0, 1300, -230], [330, 460, 190]).bevel(60).on(1),
        round(WhiteLight, Ahead, [0, 1750, 130], &[[0, 20], [24, 20], [26, 0]]).on(2),
    ])),
    (0x3868b0, hard(&[
        block(Black, [400, 810, 70], [40, 150, 60]).on(6),
        block(Olive, [0, 1330, -220], [280, 360, 150]).bevel(20).on(1),
        rod(Black, &[[100, 1500, -230, 8], [130, 2000, -280, 6], [220, 2400, -380, 4]]).on(1),
    ])),
];

#[rustfmt::skip]
pub const TRACTOR: &[Group] = &[hard(&[
    // Tracks, with their cleats and wheels.
    side(Black, 700, &[[-2300, 400], [-2100, 760], [1900, 820], [2250, 520], [1800, 0], [-1900, 0]]).at([1150, 0, 0]).bevel(60).pair(),
    block(Iron, [1150, 800, -2000], [760, 70, 50]).row(32, [0, 2, 124]).pair(),
    block(Iron, [1150, 60, 1860], [760, 50, 70]).row(5, [0, 110, 96]).pair(),
    round(Steel, Right, [1500, 380, -1300], &[[0, 300], [30, 280], [30, 90], [70, 0]]).pair(),
    round(Steel, Right, [1500, 380, 0], &[[0, 300], [30, 280], [30, 90], [70, 0]]).pair(),
    round(Steel, Right, [1500, 380, 1300], &[[0, 300], [30, 280], [30, 90], [70, 0]]).pair(),
    // The hull and the cab.
    side(Red, 2100, &[[-2200, 900], [-2200, 1500], [1900, 1620], [2100, 1500], [2100, 1050], [1700, 700]]).bevel(70),
    side(Red, 2000, &[[-400, 1500], [-400, 2700], [1350, 2700], [1850, 1600]]).bevel(90),
    side(Window, 2016, &[[500, 1800], [500, 2520], [1260, 2520], [1580, 1800]]),
    side(Window, 2016, &[[-220, 1900], [-220, 2520], [380, 2520], [380, 1900]]),
    block(Window, [450, 2180, 1590], [780, 760, 20]).tilt(24).pair(),
    rod(Black, &[[200, 1840, 1770, 14], [560, 2300, 1570, 10]]).sides(4).pair(),
    block(White, [0, 1640, 1940], [1900, 60, 260]).bevel(26).tilt(-14),
    block(Stripes, [0, 760, 2570], [3200, 170, 20]).tilt(-26),
    block(Black, [0, 1140, 2100], [900, 40, 30]).row(5, [0, 76, 0]),
    round(WhiteLight, Ahead, [750, 1350, 2100], &[[0, 120], [30, 110], [50, 0]]).pair(),
    round(WhiteLight, Ahead, [200, 2800, 1280], &[[0, 70], [60, 70], [70, 0]]).pair(),
    round(AmberLight, Up, [760, 2700, 1000], &[[0, 70], [130, 60], [160, 0]]).pair(),
    block(Black, [1250, 2200, 1500], [140, 320, 40]).pair(),
    rod(Iron, &[[980, 2480, 1300, 14], [1250, 2400, 1480, 14], [1250, 2000, 1480, 14], [980, 1800, 1500, 14]]).pair(),
    // The rack, the load and the exhaust.
    rod(Iron, &[[950, 2680, 1200, 24], [950, 2920, 1100, 24], [950, 2920, -300, 24], [950, 2680, -380, 24]]).pair(),
    block(Olive, [-200, 2900, 300], [1000, 400, 900]).bevel(60),
    round(Yellow, Up, [480, 1500, -1500], &[[0, 300], [880, 300], [880, 0]]).pair(),
    rod(Iron, &[[1000, 1500, -500, 60], [1000, 3200, -500, 50]]),
    // The blade.
    side(Yellow, 3300, &[[2750, 0], [2500, 200], [2450, 520], [2620, 860], [2500, 860], [2330, 500], [2400, 0]]).bevel(14),
])];
