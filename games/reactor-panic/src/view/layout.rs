//! Where things stand in each orientation. Places are in art pixels from the dome's centre.

use nihilo::glam::Affine2;
use nihilo::{Rect, Vec2, vec2};

/// The size of each of the four screens.
pub const SCREEN: Vec2 = vec2(84.0, 54.0);
/// The radius of the instability gauge, and of the small ones.
pub const GAUGES: [f32; 3] = [38.0, 18.0, 18.0];

pub struct Layout {
    /// The name of the room's sprite.
    pub room: &'static str,
    pub room_size: Vec2,
    /// The least canvas that shows everything that matters.
    least: Vec2,
    upright: bool,
    /// The two consoles that the instruments are set in.
    pub consoles: [Rect; 2],
    pub score: Vec2,
    pub chain: Vec2,
    pub shift: Vec2,
    pub upgrades: Vec2,
    pub gauges: [Vec2; 3],
    pub beacons: [Vec2; 2],
}

pub static WIDE: Layout = Layout {
    room: "room-wide",
    room_size: vec2(860.0, 480.0),
    least: vec2(628.0, 324.0),
    upright: false,
    consoles: [Rect::new(-310.0, -122.0, 96.0, 244.0), Rect::new(214.0, -122.0, 96.0, 244.0)],
    score: vec2(-262.0, -84.0),
    chain: vec2(-262.0, -20.0),
    shift: vec2(-262.0, 44.0),
    upgrades: vec2(262.0, 84.0),
    gauges: [vec2(262.0, -72.0), vec2(240.0, -2.0), vec2(284.0, -2.0)],
    beacons: [vec2(-262.0, 98.0), vec2(262.0, 36.0)],
};

pub static TALL: Layout = Layout {
    room: "room-tall",
    room_size: vec2(520.0, 760.0),
    least: vec2(304.0, 640.0),
    upright: true,
    consoles: [Rect::new(-144.0, -284.0, 288.0, 70.0), Rect::new(-144.0, 214.0, 288.0, 70.0)],
    score: vec2(-94.0, -249.0),
    chain: vec2(94.0, -249.0),
    shift: vec2(-94.0, 249.0),
    upgrades: vec2(94.0, 249.0),
    gauges: [vec2(0.0, -254.0), vec2(-23.0, 240.0), vec2(23.0, 240.0)],
    beacons: [vec2(-80.0, -298.0), vec2(0.0, 273.0)],
};

impl Layout {
    fn scale(&self, screen: Vec2) -> f32 {
        (screen / self.least).min_element()
    }

    /// Whichever shows the floor larger.
    pub fn of(screen: Vec2) -> &'static Self {
        if WIDE.scale(screen) >= TALL.scale(screen) { &WIDE } else { &TALL }
    }

    /// The size of the art, whose pixels are a whole number of the screen's where that costs little.
    pub fn canvas(&self, screen: Vec2) -> Vec2 {
        let scale = self.scale(screen);
        let scale = if scale.floor() > scale * 0.93 { scale.floor() } else { scale };
        ((screen / scale / 2.0).round() * 2.0).min(Vec2::splat(1600.0))
    }

    /// Turns a place on the field into one from the dome's centre on the canvas. Only the floor turns.
    pub fn turn(&self, field: Vec2) -> Vec2 {
        if self.upright { -field.perp() } else { field }
    }

    pub fn field_to_canvas(&self, canvas: Vec2) -> Affine2 {
        Affine2::from_cols(self.turn(Vec2::X), self.turn(Vec2::Y), canvas / 2.0)
    }
}
