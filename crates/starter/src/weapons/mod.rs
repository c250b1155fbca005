//! Guns, fine enough to hold before the eye. Each takes the colour of its stock, and a seed for its metal.
//!
//! The origin is the top of the grip, and −z is ahead. Bone 1 is the slide, bolt, pump or hammer, and bone 2 the magazine,
//! shell or cylinder.

pub mod gloves;
pub mod handling;

use crate::finish::Finish::*;
use crate::finish::{Group, assemble};
use nihilo_base::Color;
use nihilo_shape::Mesh;
use nihilo_shape::model::Axis::*;
use nihilo_shape::model::{block, front, hard, rod, round, side};

/// A weapon's name, its call, and a colour that suits it.
pub type Entry = (&'static str, fn(Color, u64) -> Mesh, Color);

/// Every weapon. A game that reads this links them all.
pub const ALL: &[Entry] = &[
    ("pistol", pistol, Color::hex(0x80704c)),
    ("revolver", revolver, Color::hex(0x9c5830)),
    ("rifle", rifle, Color::hex(0x607048)),
    ("shotgun", shotgun, Color::hex(0xa06838)),
];

/// A pistol with a lamp and night sights.
pub fn pistol(color: Color, seed: u64) -> Mesh {
    assemble(PISTOL, color, seed)
}

/// A long-barrelled revolver.
pub fn revolver(color: Color, seed: u64) -> Mesh {
    assemble(REVOLVER, color, seed)
}

/// An automatic rifle with a sight.
pub fn rifle(color: Color, seed: u64) -> Mesh {
    assemble(RIFLE, color, seed)
}

/// A pump-action shotgun, with spare shells on its side.
pub fn shotgun(color: Color, seed: u64) -> Mesh {
    assemble(SHOTGUN, color, seed)
}

#[rustfmt::skip]
const GRIP: Group = hard(&[
    side(Polymer, 30, &[[-26, 8], [-12, -6], [-18, -30], [-38, -102], [16, -110], [34, -30], [40, 8]]).bevel(8),
    side(Blued, 12, &[[34, -30], [78, -30], [88, -20], [88, 8], [83, 8], [83, -18], [76, -26], [34, -26]]).bevel(1),
    rod(Steel, &[[0, 6, 50, 3], [0, -8, 50, 3], [0, -20, 57, 2]]),
]);

const SLIDE: &[[i16; 2]] = &[[-15, 22], [15, 22], [15, 42], [13, 48], [8, 52], [-8, 52], [-13, 48], [-15, 42]];

#[rustfmt::skip]
const PISTOL: &[Group] = &[GRIP, hard(&[
    // The frame, with its lamp and levers.
    side(Blued, 29, &[[-36, 14], [-32, 20], [168, 20], [168, 6], [160, 2], [40, 2], [-18, 4]]).bevel(3),
    block(Black, [0, 9, 108], [30, 3, 5]).row(5, [0, 0, 11]),
    side(Blued, 26, &[[92, 2], [170, 2], [174, -6], [174, -24], [104, -24], [92, -14]]).bevel(5),
    round(Steel, Ahead, [0, -11, 172], &[[0, 13], [8, 13], [9, 11], [5, 10], [5, 0]]),
    side(Satin, 4, &[[8, 13], [12, 21], [52, 20], [56, 15], [22, 15], [18, 11]]).at([-16, 0, 0]).bevel(1),
    round(Steel, Right, [-17, 11, 72], &[[0, 0], [0, 3], [1, 4], [4, 4]]).row(2, [0, 0, -86]),
    side(Gunmetal, 7, &[[-24, 22], [-26, 38], [-36, 43], [-40, 39], [-34, 33], [-33, 20]]).bevel(1),
    round(Blued, Ahead, [0, 38, 20], &[[0, 8], [158, 8], [158, 9], [170, 9], [172, 8], [172, 5], [160, 5], [160, 0]]),
    // The slide: bright flats, with dark cuts between them.
    front(Blued, 196, &[[-13, 21], [13, 21], [13, 42], [7, 50], [-7, 50], [-13, 42]]).at([0, 0, 75]).on(1),
    front(Satin, 116, SLIDE).at([0, 0, 116]).on(1),
    front(Satin, 44, SLIDE).at([0, 0, -1]).on(1),
    block(Black, [0, 33, -18], [31, 17, 2]).bevel(0).tilt(-12).row(8, [0, 0, 5]).on(1),
    block(Black, [0, 35, 138], [31, 12, 2]).bevel(0).tilt(-12).row(5, [0, 0, 5]).on(1),
    front(Satin, 38, &[[-15, 22], [15, 22], [15, 33], [-5, 36], [-5, 52], [-8, 52], [-15, 42]]).at([0, 0, 40]).on(1),
    block(Gunmetal, [3, 43, 41], [16, 16, 30]).bevel(2).on(1),
    block(Blued, [0, 52, 114], [8, 2, 112]).on(1),
    block(Black, [-15, 33, 44], [1, 4, 3]).bevel(0).row(7, [0, 0, 6]).on(1),
    block(Black, [0, 27, 76], [31, 1, 104]).bevel(0).on(1),
    block(Blued, [0, 35, -24], [15, 24, 2]).on(1),
    // Night sights.
    front(Blued, 11, &[[-11, 52], [11, 52], [9, 61], [3, 61], [3, 56], [-3, 56], [-3, 61], [-9, 61]]).at([0, 0, -14]).on(1),
    round(GreenLight, Ahead, [6, 58, -20], &[[0, 0], [0, 1], [1, 1]]).squash([14, 14, 10]).sides(8).pair().on(1),
    side(Blued, 4, &[[158, 52], [159, 61], [165, 61], [171, 52]]).bevel(1).on(1),
    round(AmberLight, Ahead, [0, 58, 157], &[[0, 0], [0, 2], [2, 2]]).sides(8).on(1),
    // The magazine.
    side(Steel, 21, &[[-6, 0], [-31, -104], [11, -110], [32, 4]]).on(2),
    side(Stock, 32, &[[-39, -103], [18, -111], [20, -121], [-39, -114]]).bevel(3).on(2),
    round(Brass, Ahead, [0, 5, 0], &[[0, 0], [0, 5], [20, 5], [29, 0]]).sides(8).on(2),
])];

#[rustfmt::skip]
const RIFLE: &[Group] = &[GRIP, hard(&[
    // The receiver and stock.
    side(Blued, 34, &[[-44, 10], [-44, 34], [178, 34], [178, 6], [170, -34], [94, -42], [90, 4]]).bevel(3),
    front(Gunmetal, 230, &[[-19, 32], [19, 32], [19, 56], [11, 70], [-11, 70], [-19, 56]]).at([0, 0, 70]).bevel(4),
    round(Blued, Ahead, [0, 46, -240], &[[0, 15], [178, 15], [178, 19], [186, 19], [186, 17], [196, 17]]),
    side(Polymer, 40, &[[-110, 66], [-100, 40], [-130, 20], [-250, -50], [-270, -50], [-270, 66]]).bevel(10),
    block(Black, [-22, 48, 96], [3, 5, 130]),
    block(Black, [-15, 63, 40], [5, 5, 16]).row(6, [0, 0, 24]),
    side(Blued, 4, &[[-34, 38], [-30, 54], [14, 54], [22, 38]]).at([-23, 0, 0]).bevel(1),
    block(AmberLight, [-25, 46, -22], [1, 3, 1]).bevel(0).row(6, [0, 0, 6]),
    round(Steel, Right, [-19, 22, -30], &[[0, 0], [0, 3], [1, 4], [4, 4]]).row(3, [0, 0, 96]),
    side(Steel, 4, &[[2, 14], [6, 22], [32, 20], [32, 16]]).at([-19, 0, 0]).bevel(1),
    rod(Blued, &[[-16, 14, 60, 4], [-17, 12, 94, 4], [-16, -34, 98, 3], [-16, -28, 168, 3], [-16, 14, 174, 3]]),
    round(Gunmetal, Ahead, [-11, 48, -40], &[[0, 0], [0, 12], [216, 12], [216, 15], [232, 15], [232, 0]]),
    block(Stitch, [-17, -4, 114], [1, 3, 4]).bevel(0).row(8, [0, 0, 6]),
    // The rail, and the hand guard.
    block(Blued, [0, 72, 190], [15, 5, 450]),
    front(Blued, 6, &[[-8, 73], [8, 73], [11, 77], [8, 80], [-8, 80], [-11, 77]]).at([0, 0, -30]).row(38, [0, 0, 12]),
    front(Stock, 235, &[[-12, 14], [12, 14], [24, 28], [24, 54], [12, 70], [-12, 70], [-24, 54], [-24, 28]]).at([0, 0, 302]).bevel(4),
    block(Black, [24, 41, 212], [2, 9, 30]).row(5, [0, 0, 44]).pair(),
    block(Black, [18, 62, 206], [5, 6, 17]).row(8, [0, 0, 27]).pair(),
    round(Blued, Ahead, [0, 44, 410], &[[0, 14], [24, 14], [26, 9], [96, 9], [98, 14], [146, 14], [150, 11], [150, 6], [130, 0]]),
    block(Black, [0, 46, 518], [29, 12, 6]).row(3, [0, 0, 12]),
    side(Blued, 7, &[[388, 78], [396, 108], [403, 108], [412, 78]]).bevel(1),
    round(Blued, Ahead, [36, 56, 340], &[[0, 0], [0, 7], [4, 10], [56, 10], [62, 14], [84, 14], [84, 0]]),
    // The sight.
    side(Blued, 26, &[[44, 78], [52, 98], [100, 98], [108, 78]]).bevel(3),
    round(Blued, Ahead, [0, 112, 30], &[[60, 15], [2, 17], [0, 19], [2, 21], [22, 21], [30, 17], [76, 17], [88, 22], [112, 22], [112, 19], [60, 15]]),
    round(Gunmetal, Ahead, [0, 112, 36], &[[0, 21], [1, 22], [2, 21]]).row(4, [0, 0, 4]),
    round(Gunmetal, Up, [0, 126, 82], &[[0, 10], [6, 10], [7, 12], [14, 12], [15, 0]]),
    round(Gunmetal, Right, [-30, 112, 82], &[[0, 0], [1, 11], [8, 11], [9, 9], [16, 9]]),
    round(Steel, Right, [-17, 86, 60], &[[0, 0], [0, 4], [1, 5], [8, 5]]).sides(6).row(2, [0, 0, 32]),
    round(Lens, Ahead, [0, 112, 33], &[[0, 0], [1, 10], [3, 17]]),
    block(RedLight, [0, 112, 32], [1, 1, 1]).bevel(0),
    // Tape is wound round the hand guard.
    round(Suede, Ahead, [0, 46, 366], &[[0, 26], [1, 31], [10, 31], [11, 26]]).squash([9, 12, 10]).row(3, [0, 0, 9]),
    // The bolt's handle.
    rod(Steel, &[[-16, 48, 150, 4], [-28, 50, 150, 4], [-31, 50, 149, 6], [-38, 51, 147, 5]]).on(1),
    // The magazine.
    side(Polymer, 25, &[[100, 10], [100, -70], [110, -120], [128, -168], [188, -146], [172, -100], [164, -50], [164, 10]]).bevel(4).on(2),
    block(Blued, [0, -56, 133], [28, 4, 58]).tilt(10).row(4, [0, -24, 5]).on(2),
    block(Red, [0, -156, 158], [29, 10, 68]).tilt(20).bevel(2).on(2),
    round(Brass, Ahead, [0, 13, 104], &[[0, 0], [0, 5], [36, 5], [40, 3], [56, 0]]).sides(8).on(2),
])];

#[rustfmt::skip]
const SHOTGUN: &[Group] = &[GRIP, hard(&[
    // The receiver and stock.
    side(Gunmetal, 40, &[[-40, 8], [-44, 40], [-20, 62], [10, 70], [200, 70], [200, 0], [90, 2]]).bevel(4),
    block(Black, [-20, 44, 20], [2, 5, 4]).bevel(0).row(7, [0, 0, 7]),
    side(Blued, 42, &[[-36, 10], [-38, 30], [190, 30], [190, 4]]).bevel(1),
    side(Polymer, 36, &[[-40, 10], [-42, 44], [-110, 34], [-280, 40], [-280, -70], [-120, -8]]).bevel(11),
    block(Blued, [0, 72, 30], [16, 3, 4]).row(14, [0, 0, 12]),
    round(Steel, Right, [-23, 22, -16], &[[0, 0], [0, 3], [1, 4], [4, 4]]).row(2, [0, 0, 44]),
    block(Black, [0, 1, 140], [24, 3, 84]),
    side(Satin, 43, &[[-24, 36], [-12, 54], [8, 61], [52, 61], [52, 58], [10, 58], [-9, 51], [-20, 35]]).bevel(1),
    side(Black, 44, &[[-30, 13], [-30, 15], [56, 15], [56, 11]]).bevel(0),
    side(Steel, 5, &[[34, 16], [38, 27], [56, 27], [58, 22], [44, 16]]).at([-22, 0, 0]).bevel(1),
    // Spare shells on its side.
    block(Blued, [-22, 34, 118], [6, 44, 118]).bevel(2),
    round(Red, Up, [-33, 8, 74], &[[0, 0], [0, 8], [2, 10], [48, 10]]).row(4, [0, 0, 22]),
    round(Brass, Up, [-33, 56, 74], &[[0, 10], [6, 10], [6, 11], [8, 11], [8, 4], [7, 3], [8, 2], [8, 0]]).row(4, [0, 0, 22]),
    block(Polymer, [-34, 26, 118], [22, 14, 114]).bevel(3),
    // The barrel in its heat shield, over the tube.
    round(Blued, Ahead, [0, 52, 200], &[[0, 17], [14, 17], [16, 13], [400, 13], [402, 17], [446, 17], [446, 10], [420, 0]]),
    round(Gunmetal, Ahead, [0, 54, 224], &[[0, 13], [0, 18], [300, 18], [300, 13]]),
    round(Black, Right, [-19, 57, 240], &[[0, 0], [0, 4], [38, 4], [38, 0]]).sides(8).squash([10, 10, 18]).row(13, [0, 0, 22]),
    block(Black, [8, 69, 251], [6, 3, 13]).row(12, [0, 0, 22]).pair(),
    round(Blued, Ahead, [0, 18, 200], &[[0, 13], [360, 13], [360, 15], [384, 15], [390, 9], [390, 0]]),
    block(Gunmetal, [0, 36, 545], [32, 66, 16]).bevel(6),
    // A ring and a post to aim by.
    round(Blued, Ahead, [0, 88, 14], &[[0, 5], [0, 8], [5, 8], [5, 5], [0, 5]]),
    block(Blued, [0, 76, 18], [24, 9, 20]),
    side(Blued, 5, &[[604, 66], [608, 90], [614, 90], [636, 66]]).bevel(1),
    round(AmberLight, Ahead, [0, 87, 604], &[[0, 0], [0, 3], [4, 3]]).sides(8),
    // The pump.
    round(Stock, Ahead, [0, 16, 290], &[[0, 13], [0, 23], [8, 27], [20, 24], [160, 24], [172, 27], [180, 23], [180, 13]]).on(1),
    round(Stock, Ahead, [0, 16, 316], &[[0, 24], [2, 27], [7, 27], [9, 24]]).row(9, [0, 0, 15]).on(1),
    block(Steel, [15, 24, 240], [3, 7, 110]).pair().on(1),
    // Tape holds a lamp to the tube.
    round(Blued, Ahead, [-26, 22, 490], &[[0, 0], [0, 9], [60, 9], [70, 14], [100, 14], [100, 0]]),
    round(Suede, Ahead, [-8, 20, 500], &[[0, 20], [1, 24], [12, 24], [13, 20]]).squash([13, 8, 10]).row(3, [0, 0, 11]),
    // The shell being loaded.
    round(Red, Ahead, [0, 18, 122], &[[0, 10], [46, 10], [48, 8], [48, 0]]).on(2),
    round(Brass, Ahead, [0, 18, 108], &[[0, 0], [0, 11], [2, 11], [2, 10], [14, 10]]).on(2),
])];

#[rustfmt::skip]
const REVOLVER: &[Group] = &[hard(&[
    // The grip, the guard and the trigger.
    side(Stock, 32, &[[-22, 12], [-20, -14], [-36, -56], [-44, -104], [12, -110], [16, -60], [30, -24], [34, 6]]).bevel(10),
    round(Brass, Right, [-17, -44, -4], &[[0, 0], [0, 4], [34, 4], [34, 0]]),
    side(Gunmetal, 12, &[[30, -30], [74, -30], [86, -18], [86, 4], [81, 4], [81, -16], [72, -26], [30, -26]]).bevel(1),
    rod(Steel, &[[0, 4, 50, 3], [0, -8, 50, 3], [0, -20, 57, 2]]),
    // The frame, round the cylinder's window.
    side(Gunmetal, 22, &[[-24, 6], [-14, 26], [6, 40], [22, 62], [38, 62], [38, 0]]).bevel(4),
    block(Gunmetal, [0, 3, 70], [20, 10, 68]).bevel(3),
    block(Gunmetal, [0, 60, 70], [16, 7, 68]).bevel(2),
    side(Gunmetal, 22, &[[96, -2], [112, 2], [118, 22], [118, 63], [96, 63]]).bevel(4),
    block(Steel, [-12, 28, 22], [4, 9, 16]).bevel(2),
    // The barrel, under its rib and over its rod.
    round(Gunmetal, Ahead, [0, 46, 116], &[[0, 11], [132, 10], [134, 8], [134, 6], [110, 6], [110, 0]]),
    block(Blued, [0, 59, 182], [8, 7, 130]).bevel(1),
    block(Black, [0, 57, 146], [9, 3, 20]).row(3, [0, 0, 32]),
    side(Gunmetal, 14, &[[116, 22], [200, 24], [216, 40], [116, 40]]).bevel(3),
    side(Blued, 4, &[[222, 61], [236, 73], [246, 73], [247, 61]]).bevel(1),
    block(AmberLight, [0, 69, 230], [4, 3, 4]),
    front(Blued, 8, &[[-8, 62], [8, 62], [7, 71], [3, 71], [3, 66], [-3, 66], [-3, 71], [-7, 71]]).at([0, 0, 30]),
    // The hammer.
    side(Steel, 8, &[[-4, 30], [-6, 48], [-24, 58], [-22, 63], [4, 58], [14, 46]]).bevel(1).on(1),
    // The cylinder, with its flutes and its rounds.
    round(Steel, Ahead, [0, 32, 40], &[[0, 0], [0, 22], [3, 24], [50, 24], [54, 21], [54, 0]]).sides(18).on(2),
    rod(Blued, &[[20, 32, 62, 5], [20, 32, 90, 6]]).pair().on(2),
    rod(Blued, &[[10, 49, 62, 5], [10, 49, 90, 6]]).row(2, [0, -34, 0]).pair().on(2),
    round(Brass, Ahead, [13, 40, 38], &[[0, 0], [0, 6], [3, 6]]).sides(10).row(2, [0, -15, 0]).pair().on(2),
])];
