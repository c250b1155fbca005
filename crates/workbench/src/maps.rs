//! A material as the maps of glTF's model, so that it is lit there as the engine's shader lights it.

use crate::content::{SIDE, Surface};
use crate::looks::{Tint, UNTINTED};
use nihilo_base::{Vec3, math, vec2};

/// How many times its own colour a texel gives out at a coat's full glow.
pub const FULL_GLOW: f32 = 3.0;
/// What the shader takes from a texel's glow, so that rounding lights nothing.
const GLOW_THRESHOLD: f32 = 0.02;

/// A square picture, `SIDE` texels wide.
pub struct Map {
    pub pixels: Vec<u8>,
    pub color: png::ColorType,
}

impl Map {
    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        crate::export::png(SIDE, &self.pixels, self.color)
    }
}

/// The light that an sRGB channel stands for.
pub fn linear(channel: f32) -> f32 {
    if channel <= 0.04045 { channel / 12.92 } else { math::pow((channel + 0.055) / 1.055, 2.4) }
}

fn srgb(light: f32) -> f32 {
    if light <= 0.003_130_8 { light * 12.92 } else { 1.055 * math::pow(light, 1.0 / 2.4) - 0.055 }
}

fn signed(value: u8) -> f32 {
    (f32::from(value) - 128.0) / 127.0
}

fn shares(bytes: [u8; 3]) -> Vec3 {
    Vec3::from(bytes.map(f32::from)) / 255.0
}

fn glow_of([.., metal_or_glow]: [u8; 4]) -> f32 {
    (-signed(metal_or_glow) - GLOW_THRESHOLD).max(0.0) * FULL_GLOW
}

/// A texel under a mesh's tint, which spares its stains.
fn tinted([r, g, b, mask]: [u8; 4], tint: Tint) -> Vec3 {
    shares([r, g, b]) * Vec3::ONE.lerp(shares(tint), f32::from(mask) / 255.0)
}

impl Surface {
    fn map(&self, texel: &dyn Fn([u8; 4], [u8; 4]) -> Vec3) -> Map {
        let bytes = |(&color, &relief)| texel(color, relief).to_array().map(|share| (share * 255.0 + 0.5) as u8);
        Map { pixels: self.colors.iter().zip(&self.reliefs).flat_map(bytes).collect(), color: png::ColorType::Rgb }
    }

    pub fn is_stained(&self) -> bool {
        self.colors.iter().any(|&[.., mask]| mask < u8::MAX)
    }

    pub fn glows(&self) -> bool {
        self.reliefs.iter().any(|&relief| glow_of(relief) > 0.0)
    }

    pub fn color_map(&self, tint: Tint) -> Map {
        self.map(&|color, _| tinted(color, tint))
    }

    /// What it gives out under paint of this tint and glow, as a share of `FULL_GLOW + glow`.
    pub fn glow_map(&self, tint: Tint, glow: f32) -> Map {
        let share = |relief| (glow_of(relief) + glow) / (FULL_GLOW + glow);
        self.map(&|color, relief| match share(relief) {
            0.0 => Vec3::ZERO,
            share => tinted(color, tint).map(|channel| srgb(linear(channel) * share)),
        })
    }

    /// Every map of the bare material, by name.
    pub fn maps(&self) -> [(&'static str, Map); 5] {
        let normal = |across, up| vec2(signed(across), signed(up)).extend(1.0).normalize() * 0.5 + 0.5;
        [
            ("color", self.color_map(UNTINTED)),
            ("normal", self.map(&|_, [across, up, ..]| normal(across, up))),
            ("orm", self.map(&|_, [.., rough, metal]| Vec3::new(1.0, f32::from(rough) / 255.0, signed(metal)))),
            ("glow", self.glow_map(UNTINTED, 0.0)),
            ("clear", Map { pixels: self.colors.as_flattened().to_vec(), color: png::ColorType::Rgba }),
        ]
    }
}
