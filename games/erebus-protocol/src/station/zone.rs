use super::materials::*;
use nihilo::Color;
use nihilo::world::{Finish, Material};

pub(super) const WHITE: Color = Color::hex(0xdcecff);
pub(super) const BLUE: Color = Color::hex(0x4f9cff);
pub(super) const WARM: Color = Color::hex(0xffc98a);
pub(super) const GREEN: Color = Color::hex(0x86ffb0);
pub(super) const VIOLET: Color = Color::hex(0xb070ff);
pub(super) const CYAN: Color = Color::hex(0x50e8ff);
pub(super) const AMBER: Color = Color::hex(0xffae4a);
pub(super) const RED: Color = Color::hex(0xff3a28);

/// A third of the station, with surfaces and light of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    /// Rimed steel, in cold white and blue.
    Habitat,
    /// Tile, glass and growth, in green and violet.
    Research,
    /// Rust, grating and ice, in amber and red.
    Reactor,
}

impl Zone {
    /// The colour of most of its lamps, and of the rest.
    pub fn colors(self) -> [Color; 2] {
        match self {
            Self::Habitat => [WHITE, BLUE],
            Self::Research => [GREEN, VIOLET],
            Self::Reactor => [AMBER, RED],
        }
    }

    pub(super) fn finish(self) -> Finish {
        match self {
            Self::Habitat => lined(FLOOR_PLATE, RIMED_STEEL, CEILING_PANEL),
            Self::Research => lined(TILE, WALL_PANEL, CEILING_PANEL),
            Self::Reactor => lined(FLOOR_PLATE, RUST, DARK_STEEL),
        }
    }
}

pub(super) fn lined(floor: Material, wall: Material, ceiling: Material) -> Finish {
    Finish { floor, wall, ceiling }
}
