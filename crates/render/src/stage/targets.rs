//! What each tier draws a frame into.

use super::image::{BYTES, DEPTH, Format, HALVES, Image, Owner, TEN_BITS};
use crate::Quality;
use nihilo_base::{Vec2, Vec3};

pub const SAMPLES: i32 = 4;
/// How much finer than a small screen high quality shades. Samples smooth edges, but not glints or gratings.
const SUPERSAMPLING: f32 = 1.5;

/// How many of the screen's rows of pixels a tier shades.
struct Rows {
    share: f32,
    fewest: f32,
    most: f32,
}

const ROWS: [Rows; 3] = [
    Rows { share: 0.45, fewest: 320.0, most: 400.0 },
    Rows { share: 1.0, fewest: 0.0, most: 1080.0 },
    Rows { share: 1.0, fewest: 1080.0, most: 2160.0 },
];

/// The size of the scene on this screen, with no side beyond `longest`.
pub fn size_for(quality: Quality, screen: Vec2, longest: f32) -> [i32; 2] {
    let Rows { share, fewest, most } = ROWS[quality as usize];
    let rows = screen.min_element();
    let finest = if quality == Quality::High { SUPERSAMPLING } else { 1.0 };
    let scale = ((rows * share).max(fewest).min(most) / rows).min(longest / screen.max_element()).min(finest);
    (screen * scale).round().max(Vec2::ONE).to_array().map(|side| side as i32)
}

/// An amount of light as a scene's target holds it. This is `encodeLight` of `encoding.glsl`.
pub fn encode_light(light: Vec3) -> Vec3 {
    (light / (light + 1.0)).map(f32::sqrt)
}

/// What only high quality has.
#[derive(Clone, Copy)]
pub struct Fine {
    pub depths: Image,
    pub glosses: Image,
    /// At half size. The first holds the ambience before its blur, and later the traced reflections.
    pub scratch: Image,
    pub ambience: Image,
    /// The scene with its reflections. Only the grade reads it, so it can be narrow.
    pub composed: Image,
    /// The lamps of the scene at a quarter of its size, drawn out a little to each side.
    pub streaks: Image,
    /// One pixel, which holds the exposure.
    pub meter: Image,
}

pub struct Targets {
    pub quality: Quality,
    pub owner: Owner,
    /// What triangles are drawn into. It is `scene` itself if it has no samples.
    pub main: Image,
    pub scene: Image,
    /// Smaller and smaller pictures of the scene.
    pub glows: Vec<Image>,
    /// The graded picture, where stretching it costs less than grading every pixel of the screen.
    pub graded: Option<Image>,
    pub fine: Option<Fine>,
}

impl Targets {
    pub fn new(gl: &glow::Context, quality: Quality, size: [i32; 2]) -> Option<Self> {
        let (colors, divisors): (&[Format], &[i32]) = match quality {
            Quality::High => (&[HALVES, BYTES], &[2, 4, 8, 16, 32, 64]),
            _ => (&[BYTES], &[4, 16, 4]),
        };
        let mut owner = Owner::default();
        let mut image = |format, divisor: i32| owner.image(gl, format, size.map(|side| (side + divisor - 1) / divisor));
        let mut glows = Vec::new();
        for &divisor in divisors {
            glows.push(image(colors[0], divisor)?);
        }
        let graded = if quality == Quality::Low { Some(image(BYTES, 1)?) } else { None };
        let mut fine = None;
        if quality == Quality::High {
            fine = Some(Fine {
                depths: image(DEPTH, 1)?,
                glosses: image(BYTES, 1)?,
                scratch: image(HALVES, 2)?,
                ambience: image(HALVES, 2)?,
                composed: image(TEN_BITS, 1)?,
                streaks: image(HALVES, 4)?,
                meter: image(HALVES, size[0].max(size[1]))?,
            });
        }
        let scene = image(colors[0], 1)?;
        let (main, samples, colors) =
            if quality == Quality::Low { (scene, 0, &[][..]) } else { (owner.empty(gl, size)?, SAMPLES, colors) };
        owner.attach(gl, size, samples, colors)?;
        Some(Self { quality, owner, main, scene, glows, graded, fine })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_high_quality_shades_a_small_screen_more_finely_and_never_past_1080_rows() {
        let rows = |quality, rows: f32| size_for(quality, Vec2::new(rows * 2.0, rows), 8192.0)[1];
        assert_eq!([360.0, 720.0, 900.0, 1440.0].map(|screen| rows(Quality::High, screen)), [540, 1080, 1080, 1440]);
        assert_eq!([rows(Quality::Medium, 720.0), rows(Quality::Low, 200.0)], [720, 200]);
    }
}
