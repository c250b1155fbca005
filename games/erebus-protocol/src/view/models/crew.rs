//! The crew, as they were and as they are. The bones are those of its rig.

use super::Group;
use super::finish::Finish::*;
use nihilo::shape::model::Axis::*;
use nihilo::shape::model::*;

/// Padded trousers, rucked over the boots.
#[rustfmt::skip]
const LEGS: Group = soft(20, &[
    flesh(Coverall, 0, &[[0, 1040, 0, 112], [0, 930, -10, 124]]).squash([12, 10, 9]),
    flesh(Coverall, 20, &[[88, 890, 0, 96], [108, 700, 24, 88], [115, 520, 35, 72]]).limbs(10),
    flesh(Coverall, 20, &[[115, 500, 35, 70], [120, 390, -4, 72], [124, 230, -8, 62]]).limbs(11),
    flesh(Coverall, 8, &[[82, 260, 24, 30], [124, 212, 40, 30], [164, 200, -6, 30], [120, 240, -50, 30]]).row(2, [-2, 90, 4]).limbs(11),
    flesh(Pad, 12, &[[125, 210, -12, 54], [125, 62, -24, 56], [130, 54, 60, 52], [134, 44, 136, 46]]).limbs(12),
    flesh(Polymer, 2, &[[125, 16, -28, 60], [132, 16, 130, 56]]).squash([10, 4, 10]).limbs(12),
]).wrinkled(7, [110, 100, 110]);

/// A face that is still someone's, but for the jaw, which hangs on bone 3.
#[rustfmt::skip]
pub const SKULL: Group = soft(6, &[
    flesh(Skin, 0, &[[0, 1690, 20, 78], [0, 1696, 62, 68]]).squash([9, 10, 10]).on(2),
    flesh(Skin, 24, &[[0, 1660, 84, 48], [0, 1616, 106, 29]]).on(2),
    flesh(Skin, 14, &[[10, 1678, 122, 11], [44, 1688, 108, 10], [58, 1672, 84, 7]]).pair().on(2),
    flesh(Skin, 10, &[[46, 1636, 104, 15], [64, 1646, 54, 9]]).pair().on(2),
    flesh(Skin, 8, &[[0, 1672, 128, 7], [0, 1642, 142, 10]]).on(2),
    flesh(Skin, 14, &[[42, 1630, 84, 20], [42, 1574, 74, 12]]).pair().on(2),
    hollow(Gullet, 8, &[[30, 1661, 126, 17]]).squash([12, 10, 10]).pair().on(2),
    flesh(Bruise, 16, &[[0, 1620, 10, 40], [0, 1490, 0, 36]]).on(2),
    flesh(Skin, 8, &[[48, 1630, 20, 12], [14, 1480, 48, 10]]).pair().on(2),
    flesh(Skin, 8, &[[52, 1618, 50, 10], [44, 1562, 66, 12], [14, 1540, 112, 15]]).pair().on(3),
    flesh(Gore, 8, &[[0, 1560, 50, 26], [0, 1546, 96, 14]]).on(3),
    hollow(Gullet, 6, &[[0, 1578, 122, 24], [0, 1584, 60, 22]]).squash([11, 10, 10]).on(2),
    block(Tooth, [5, 1596, 126], [8, 15, 6]).bevel(2).row(3, [9, 1, -5]).pair().on(2),
    block(Tooth, [4, 1558, 117], [6, 12, 5]).bevel(2).row(3, [8, 1, -5]).pair().on(3),
    round(Eye, Ahead, [29, 1661, 109], &[[0, 4], [3, 3], [4, 0]]).sides(6).pair().on(2),
    // What the implant has become is closing over one eye.
    flesh(Gore, 8, &[[40, 1740, 50, 34], [50, 1700, 92, 26], [36, 1664, 116, 15], [46, 1616, 108, 6]]).on(2),
    rod(Nerve, &[[66, 1720, 70, 4], [56, 1700, 116, 3], [40, 1668, 131, 1]]).sides(5).on(2),
]).wrinkled(1, [22, 30, 22]);

/// The ruff of a hood.
#[rustfmt::skip]
const RUFF: Group = soft(12, &[
    flesh(Fur, 10, &[[0, 1744, 150, 22], [62, 1724, 136, 24], [94, 1640, 106, 24], [74, 1540, 66, 20]]).pair().on(2),
]).wrinkled(6, [14, 14, 70]);

/// One of them in what is left of a parka. The growth has burst it at the chest and down the right arm.
#[rustfmt::skip]
pub const HUSK: &[Group] = &[LEGS, SKULL, RUFF, soft(16, &[
    flesh(Parka, 0, &[[0, 900, -16, 146], [0, 1040, -4, 126]]).squash([13, 6, 10]),
    flesh(Parka, 20, &[[0, 1120, 0, 120], [0, 1350, -16, 142]]).squash([13, 10, 10]).on(1),
    flesh(Parka, 40, &[[-30, 1470, -36, 62], [-160, 1426, -6, 64]]).on(1),
    flesh(Tape, 2, &[[0, 1150, -2, 132]]).squash([13, 3, 10]).on(1),
    flesh(Parka, 30, &[[0, 1530, -40, 80], [0, 1676, 16, 112], [0, 1716, 84, 74]]).on(2),
    hollow(Gullet, 14, &[[0, 1676, 96, 76], [0, 1570, 96, 72]]).on(2),
    // It hangs open, on ribs and a hollow belly.
    hollow(Soaked, 14, &[[70, 1450, 110, 130], [24, 1290, 140, 112], [4, 1080, 150, 84], [-10, 860, 150, 96]]).on(1),
    flesh(Bruise, 10, &[[0, 1020, 10, 76], [6, 1200, 0, 66]]).squash([12, 10, 10]).on(1),
    flesh(Skin, 10, &[[14, 1290, 0, 92], [24, 1390, -6, 100]]).squash([12, 10, 10]).on(1),
    flesh(Skin, 8, &[[12, 1410, 90, 12], [66, 1390, 82, 13], [122, 1410, 30, 12]]).row(5, [0, -42, 0]).pair().on(1),
    flesh(Skin, 14, &[[12, 1462, 60, 13], [170, 1474, 20, 16]]).pair().on(1),
    hollow(Gore, 10, &[[0, 1400, 110, 16], [4, 1290, 104, 32], [0, 1190, 90, 34]]).on(1),
    flesh(Parka, 6, &[[-66, 1500, 50, 22], [-96, 1380, 108, 20], [-84, 1220, 110, 18], [-84, 1040, 104, 16]]).on(1),
    // The left arm still has its sleeve.
    flesh(Parka, 24, &[[-196, 1426, 0, 64], [-300, 1170, -30, 56]]).on(7),
    flesh(Parka, 14, &[[-300, 1170, -30, 56], [-356, 1010, 8, 48]]).on(8),
    flesh(Tape, 2, &[[-240, 1320, -12, 68]]).squash([10, 4, 10]).on(7),
    flesh(Skin, 4, &[[-350, 1020, 8, 28], [-390, 910, 30, 20]]).on(8),
    flesh(Skin, 40, &[[30, 1510, -24, 40], [184, 1446, -4, 48]]).on(1),
    flesh(Skin, 20, &[[204, 1436, 0, 52], [240, 1340, -2, 42], [266, 1270, -8, 42], [298, 1176, -32, 30]]).on(4),
    flesh(Skin, 12, &[[300, 1170, -38, 32], [326, 1100, -8, 42], [390, 910, 30, 21]]).on(5),
    flesh(Bruise, 14, &[[392, 896, 32, 22], [410, 830, 44, 36]]).squash([6, 10, 12]).limbs(6),
    // The growth rides its shoulder.
    flesh(Bruise, 30, &[[50, 1330, -110, 80], [100, 1490, -100, 96], [160, 1560, -50, 56]]).on(1),
    flesh(Gore, 10, &[[110, 1620, -60, 30], [180, 1570, 0, 26], [214, 1480, 36, 18], [240, 1360, 34, 10]]).row(3, [8, -8, -52]).on(1),
    flesh(Sac, 6, &[[140, 1600, -10, 20]]).row(3, [34, -22, -24]).on(1),
]).wrinkled(7, [120, 60, 120]), hard(&[
    rod(Bruise, &[[414, 826, 36, 9], [434, 760, 40, 10], [420, 712, 44, 7], [384, 676, 44, 2]]).sides(6).row(2, [-6, 8, 26]).limbs(6),
    rod(Bruise, &[[412, 830, 18, 9], [420, 776, 0, 9], [398, 738, -14, 7], [366, 726, -16, 2]]).sides(6).row(2, [-6, 20, -14]).limbs(6),
    rod(Bruise, &[[396, 874, 54, 12], [384, 828, 96, 10], [364, 780, 108, 3]]).sides(6).limbs(6),
    rod(Gore, &[[10, 1240, 60, 13], [40, 1140, 110, 15], [6, 1040, 150, 11], [-40, 1110, 124, 14], [-16, 1220, 66, 12]]).on(1),
    rod(Gore, &[[6, 1540, 116, 5], [8, 1470, 122, 2], [6, 1410, 120, 3]]).sides(4).on(3),
])];

#[rustfmt::skip]
pub const LIVING: &[Group] = &[LEGS, RUFF, soft(17, &[
    flesh(Parka, 0, &[[0, 830, -8, 160], [0, 1060, 0, 142]]).squash([13, 4, 10]),
    flesh(Parka, 20, &[[0, 1130, 0, 134], [0, 1350, -6, 146]]).squash([13, 10, 10]).on(1),
    flesh(Parka, 40, &[[30, 1490, -20, 70], [156, 1410, -6, 64]]).pair().on(1),
    flesh(Tape, 2, &[[0, 1300, -4, 150]]).squash([13, 3, 10]).on(1),
    flesh(Parka, 24, &[[190, 1400, 0, 66], [300, 1170, -30, 62]]).limbs(4),
    flesh(Parka, 14, &[[300, 1170, -30, 62], [372, 960, 18, 50]]).limbs(5),
    flesh(Parka, 6, &[[310, 1080, 34, 26], [374, 1060, 4, 28], [346, 1020, -40, 26]]).limbs(5),
    flesh(Pad, 6, &[[392, 896, 32, 32], [410, 830, 46, 40], [396, 780, 46, 32]]).squash([7, 10, 12]).limbs(6),
    flesh(Pad, 6, &[[388, 880, 60, 18], [378, 830, 96, 16]]).limbs(6),
    flesh(Parka, 30, &[[0, 1530, -40, 84], [0, 1672, 10, 116], [0, 1716, 84, 74]]).on(2),
    hollow(Gullet, 14, &[[0, 1676, 100, 76], [0, 1600, 100, 66]]).on(2),
    flesh(Coverall, 6, &[[0, 1670, 56, 60], [0, 1600, 76, 48]]).on(2),
]).wrinkled(6, [110, 110, 110]), hard(&[
    // Goggles, pockets and a zip.
    block(Blued, [0, 1672, 106], [124, 48, 44]).bevel(16).on(2),
    block(Parka, [96, 930, 118], [120, 150, 50]).bevel(18).pair(),
    block(Parka, [92, 1390, 112], [100, 100, 50]).bevel(18).tilt(12).pair().on(1),
    rod(Polymer, &[[0, 1500, 70, 9], [0, 1380, 146, 9], [0, 1100, 140, 9]]).sides(5).on(1),
    // A dark core, since a far mesh has chinks at its joints that the snow would shine through.
    rod(Black, &[[115, 520, 35, 50], [122, 240, -8, 40]]).sides(5).limbs(11),
    rod(Black, &[[96, 900, 0, 70], [115, 500, 35, 54]]).sides(5).limbs(10),
    rod(Black, &[[0, 880, 0, 104], [0, 1200, 0, 104]]).sides(6).squash([14, 10, 10]),
])];
