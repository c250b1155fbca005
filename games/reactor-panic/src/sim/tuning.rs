//! The numbers of the rules. Lengths are field units, times are seconds, and heat is a share of a meltdown.

use nihilo::{Rect, Vec2, vec2};

/// The floor, with the dome at its origin.
pub const FIELD: Rect = Rect::new(-200.0, -140.0, 400.0, 280.0);
/// The radius of the dome.
pub const DOME: f32 = 56.0;
/// The radius of a core.
pub const CORE: f32 = 12.0;
/// The side of a bay.
pub const BAY: f32 = 72.0;
/// The bays' centres, in the order that they come into use.
pub const BAYS: [Vec2; 4] = [vec2(-164.0, 104.0), vec2(164.0, -104.0), vec2(164.0, 104.0), vec2(-164.0, -104.0)];
/// How near a finger must land to take a core.
pub const FINGER_REACH: f32 = 28.0;
/// How near the claw must be to take a core.
pub const CLAW_REACH: f32 = 64.0;
/// The claw's top speed.
pub const CLAW_SPEED: f32 = 360.0;
/// How fast a heavy core follows a hand.
pub const HEAVY_SPEED: f32 = 190.0;
/// How fast cores wander.
pub const WANDER_SPEED: f32 = 26.0;
/// A hand that lets go at this speed throws.
pub const FLICK_SPEED: f32 = 220.0;

/// How long a core lasts at normal difficulty.
pub const FUSE: f32 = 9.0;
/// A sort with less fuse than this is a last-moment save.
pub const CLUTCH: f32 = 1.2;
/// How long a chain waits for its next sort.
pub const CHAIN_WINDOW: f32 = 2.2;
/// Sorts for each step of the multiplier.
pub const CHAIN_STEP: u32 = 4;
/// The highest multiplier.
pub const MAX_MULTIPLIER: u32 = 9;
/// Cores that fill a bay.
pub const BAY_CAPACITY: u32 = 8;
/// How long a bay is shut while it vents.
pub const VENT: f32 = 1.4;
/// How far a blast reaches.
pub const BLAST_REACH: f32 = 70.0;
/// The fuse that a blast takes from each core in reach.
pub const BLAST_HURRY: f32 = 1.0;
/// How long a shifting core keeps a kind.
pub const MORPH: f32 = 2.4;
/// The time between trades of bays.
pub const SWAP: f32 = 9.0;
/// The length of the meltdown.
pub const MELTDOWN: f32 = 4.6;
/// When in the meltdown the dome bursts.
pub const BURST: f32 = 2.6;
/// The floor holds no more; the dome keeps the rest until there is room, and heats.
pub const MAX_CORES: usize = 32;

/// What moves instability.
pub struct Heat {
    /// A core in the wrong bay.
    pub wrong: f32,
    /// A spent fuse.
    pub blast: f32,
    /// A core in its bay.
    pub sort: f32,
    /// A full bay.
    pub vent: f32,
    /// A coolant core in any bay.
    pub coolant: f32,
    /// The end of a shift.
    pub shift: f32,
    /// Each second for which the floor is too full for the dome to vent.
    pub backlog: f32,
    /// Each second of work, for each shift of overtime so far. It is why every run ends.
    pub overtime: f32,
    /// Each second, in Calm, for each core on the floor past `crowd_size`.
    pub crowd: f32,
    /// How many cores are no crowd.
    pub crowd_size: usize,
}

/// The heat of each cause.
pub const HEAT: Heat = Heat {
    wrong: 0.13,
    blast: 0.13,
    sort: -0.007,
    vent: -0.04,
    coolant: -0.15,
    shift: -0.1,
    backlog: 0.08,
    overtime: 0.015,
    crowd: 0.006,
    crowd_size: 6,
};

/// What a difficulty multiplies.
pub struct Pace {
    /// Cores a second.
    pub rate: f32,
    /// Their fuses.
    pub fuse: f32,
}

/// Easy, normal and hard.
pub const PACES: [Pace; 3] =
    [Pace { rate: 0.72, fuse: 1.3 }, Pace { rate: 1.0, fuse: 1.0 }, Pace { rate: 1.25, fuse: 0.85 }];

/// Cores a second in a shift, counted from 1, at normal difficulty.
pub fn rate(shift: u32) -> f32 {
    0.56 + 0.18 * shift as f32 + 0.005 * (shift * shift) as f32
}
