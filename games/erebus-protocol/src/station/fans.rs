//! The great fans. Each is a duct with a lamp in it, and the view turns its blades.

use super::hues::*;
use nihilo::build::looks::*;
use nihilo::build::*;

/// How far from the wall the blades turn.
pub const BLADES_OUT: f32 = 0.75;

#[derive(Clone, Copy)]
pub struct Fan {
    room: &'static str,
    /// On the wall.
    pub at: Xyz,
    pub facing: f32,
    pub radius: f32,
    color: u32,
}

pub const FANS: [Fan; 3] = [
    Fan { room: "lift-dock", at: [2.0, 5.9, -10.0], facing: SOUTH, radius: 0.9, color: SODIUM },
    Fan { room: "mess", at: [52.0, 2.5, -1.4], facing: WEST, radius: 0.7, color: COLD },
    Fan { room: "pump-hall", at: [-7.0, -8.8, -47.8], facing: WEST, radius: 1.5, color: COLD },
];

pub fn ducts(site: &Kit) {
    for Fan { room, at, facing, radius, color } in FANS {
        site.inside(room).on(at, facing).dress(&|k| {
            let (duct, rim) = (k.tilt(90.0), radius + 0.1);
            duct.lathe(GREY, &[[rim, 0.0], [rim, 0.9], [rim + 0.1, 1.0], [radius, 1.0], [radius, 0.05]]);
            duct.lathe(SLOTS.tint(color).glow(20), &[[radius, 0.08], [0.0, 0.08]]);
            k.at([0.0, 0.0, 1.0]).row(4, radius * 0.45).iter().for_each(|bar| {
                bar.block(IRON, [0.0, -radius * 0.85, 0.0], [0.025, radius * 1.7, 0.025]);
            });
            k.at([0.0, radius * 0.45, 0.12]).tilt(20.0).key().dimmed(0.3).shine(color, 8.0 + 3.0 * radius, 80.0);
        });
    }
}
