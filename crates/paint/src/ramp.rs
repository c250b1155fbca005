use nihilo_base::{Color, math, noise};

/// The shades of one material, from darkest to lightest. A flat, lit surface takes the middle one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ramp(&'static [u32]);

impl Ramp {
    /// From colours written as `0xRRGGBB`.
    ///
    /// # Panics
    /// If there are none.
    pub const fn new(shades: &'static [u32]) -> Self {
        assert!(!shades.is_empty(), "a ramp needs at least one colour");
        Self(shades)
    }

    /// The shade at `index`, or the lightest if there are fewer.
    pub const fn shade(self, index: usize) -> Color {
        Color::hex(self.0[if index < self.0.len() { index } else { self.0.len() - 1 }])
    }

    /// The shade for `light` from 0 to 1 at a pixel. Only the middle of the way between two shades is dithered, so
    /// that bands stay clean.
    pub fn dithered(self, light: f32, x: i32, y: i32) -> Color {
        let place = math::ramp(0.0, 1.0, light) * (self.0.len() - 1) as f32;
        let lighter = math::ramp(0.25, 0.75, place.fract()) > noise::dither(x, y);
        self.shade(place as usize + usize::from(lighter))
    }
}
