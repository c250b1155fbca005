//! The dressing of desks and racks of computers, for the finer tier.

use super::Furniture;
use nihilo_build::looks::*;
use nihilo_build::*;

pub const PUTTY: Look = enamel(0xa8a08c);

/// Rows of keys that stand proud, of which a few are lost.
pub fn keyboard(k: &Kit) {
    if k.detail(0, 1) == 0 {
        return;
    }
    k.plate(BLACK, HERE, [0.88, 0.2, 0.004]);
    for y in [-0.072, -0.024, 0.024, 0.072] {
        for (key, column) in k.at([0.0, y, 0.004]).row(17, 0.05).iter().zip(0..) {
            if column != 13 && k.chance(0.96) {
                key.plate(if (1..12).contains(&column) { PUTTY } else { SLATE }, HERE, [0.044, 0.042, 0.014]);
            }
        }
    }
}

/// Units of many makes down one bay of a rack. Some have been drawn half out, and leads hang between them.
pub fn rack_units(k: &Kit, height: f32) {
    let mut y = 0.3;
    while y < height - 0.5 && k.detail(0, 1) > 0 {
        let (tall, out) = (k.range(0.12, 0.32), if k.chance(0.12) { 0.2 } else { k.range(0.04, 0.07) });
        let (unit, look) = (k.at([0.0, y + tall / 2.0, 0.0]), k.pick(&[enamel(0x383c40), SLATE, enamel(0x282828)]));
        unit.hatch(k.pick(&[Hatch::Wired, Hatch::Vented, Hatch::Ribbed]), look, HERE, [0.52, tall, out]);
        if k.chance(0.3) {
            unit.picture(k.pick(&[Picture::Bars, Picture::Traces]), AMBER, [0.12, 0.0, out], [0.16, tall * 0.6]);
        } else if k.chance(0.5) {
            let to = [k.spread(0.25), -y * k.range(0.2, 0.7), 0.08];
            unit.cable(k.pick(&[YELLOW, NAVY, BLACK]), [k.spread(0.22), 0.0, out + 0.02], to, 0.18, 0.007);
        }
        y += tall + k.pick(&[0.01, 0.2, 0.35]);
    }
}

/// What makes one desk unlike the next: more instruments on top, and what its last user left there.
pub fn belongings(k: &Kit) {
    if k.detail(0, 1) == 0 {
        return;
    }
    for _ in 0..4 {
        let note = k.at([k.pick(&[-0.74, -0.04, 0.05, 0.73]), k.range(1.12, 1.6), -0.07]).roll(k.spread(14.0));
        note.picture(Picture::Memo, k.pick(&[0xe8d060, 0xe0dcd0]), HERE, [0.07, 0.08]);
    }
    k.at([k.pick(&[0.3, 0.72]), 0.9, 0.33]).lathe(CREAM, &[[0.04, 0.0], [0.042, 0.1], [0.036, 0.1], [0.0, 0.03]]);
    for side in SIDES {
        k.cable(BLACK, [side * 0.7, 1.2, -0.3], [side * k.range(0.9, 1.3), 0.02, k.spread(0.3)], 0.25, 0.012);
        let shelf = k.at([side * 0.39, 1.78, -0.3]);
        match k.below(4) {
            0 => {
                shelf.at([0.0, -0.14, -0.1]).block(SLATE, HERE, [0.6, 0.26, 0.34]);
                shelf.at([0.0, 0.0, 0.07]).row(3, 0.18).iter().for_each(|dial| dial.gauge(0.065));
            }
            1 => {
                shelf.at([0.0, -0.14, -0.1]).block(IRON, HERE, [0.56, 0.2, 0.34]);
                shelf.plate(Look::of(materials::RACK), [0.0, -0.04, 0.07], [0.52, 0.16, 0.01]);
            }
            2 => shelf.at([0.0, -0.14, -0.1]).stores(0.75, 0.24),
            _ => {}
        }
    }
}
