use super::Line;
use super::line::{steward, wren};

/// Something that the player did, which gets one line the first time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// A hit left little health.
    BadlyHurt,
    /// A shot met a bulwark's plating.
    HitPlating,
    /// The torch drove the stalker off.
    StalkerDazzled,
    /// The last round was gone, and a locker gave more.
    RanDry,
    /// A time limit ran out.
    TooSlow,
}

// translate
static LINES: [Line; 5] = [
    steward("You are bleeding. Look for the white cases."),
    steward("The front is plate. The cell is behind. Use SYNC."),
    steward("It will come back. It comes from the side."),
    steward("Emergency locker open. I do not want you dead."),
    wren("It’s shut again. Get your breath, and go from the north."),
];

impl Remark {
    /// All of them.
    pub const ALL: [Self; 5] = [Self::BadlyHurt, Self::HitPlating, Self::StalkerDazzled, Self::RanDry, Self::TooSlow];

    /// What is said.
    pub fn line(self) -> &'static Line {
        &LINES[self as usize]
    }
}
