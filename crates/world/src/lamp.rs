use crate::{RoomId, Solid, Stops};
use nihilo_base::{Color, Vec3};

/// A light with a source that can be seen.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lamp {
    /// Where the light comes from: the middle of the fixture.
    pub position: Vec3,
    /// The size of the fixture, for soft shadows.
    pub size: Vec3,
    /// The colour of the light and of the fixture's glow.
    pub color: Color,
    /// The distance at which the light has faded to nothing.
    pub reach: f32,
    /// The room it hangs in.
    pub room: RoomId,
}

impl Lamp {
    /// A lamp in `fixture`, and that fixture made to glow and to let the light out.
    pub(crate) fn fit(fixture: Solid, color: Color, reach: f32) -> (Self, Solid) {
        let (bounds, stops) = (fixture.bounds(), fixture.stops.except(Stops::LIGHT));
        let lamp = Self { position: bounds.center(), size: bounds.size(), color, reach, room: RoomId(0) };
        (lamp, fixture.glowing(color).stopping(stops))
    }
}
