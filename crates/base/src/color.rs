use crate::math::lerp;

/// An sRGB colour with straight alpha. Each channel runs from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Color {
    /// Red.
    pub r: f32,
    /// Green.
    pub g: f32,
    /// Blue.
    pub b: f32,
    /// Opacity.
    pub a: f32,
}

impl Color {
    /// Opaque black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// Opaque white.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// Nothing at all.
    pub const CLEAR: Self = Self::BLACK.alpha(0.0);

    /// An opaque colour from its channels.
    pub const fn rgb(r: f32, g: f32, b: f32) -> Self {
        Self { r, g, b, a: 1.0 }
    }

    /// An opaque colour written as `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::rgb(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0)
    }

    /// The same colour with its opacity multiplied by `factor`.
    pub const fn alpha(self, factor: f32) -> Self {
        Self { a: self.a * factor, ..self }
    }

    /// The same colour with its brightness multiplied by `factor`.
    pub const fn scale(self, factor: f32) -> Self {
        Self { r: self.r * factor, g: self.g * factor, b: self.b * factor, a: self.a }
    }

    /// This colour at `t` = 0 and `other` at `t` = 1.
    pub fn mix(self, other: Self, t: f32) -> Self {
        Self {
            r: lerp(self.r, other.r, t),
            g: lerp(self.g, other.g, t),
            b: lerp(self.b, other.b, t),
            a: lerp(self.a, other.a, t),
        }
    }

    /// Red, green, blue and alpha as bytes, clamped.
    pub fn to_bytes(self) -> [u8; 4] {
        [self.r, self.g, self.b, self.a].map(|channel| (channel * 255.0 + 0.5) as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_survives_the_round_trip() {
        for byte in 0..=255 {
            assert_eq!(Color::hex(u32::from(byte) << 8).to_bytes(), [0, byte, 0, 255]);
        }
    }

    #[test]
    fn channels_out_of_range_are_clamped() {
        assert_eq!(Color::rgb(-1.0, 4.0, 0.5).to_bytes(), [0, 255, 128, 255]);
    }
}
