//! A material while it is being painted, and its maps once it is.

use super::coat::CHANNELS;
use super::field::{self, Field, SIDE, load, row, unit};
use wide::{f32x4, i32x4};

/// A material's two maps, [`Maps::SIDE`] texels square, bottom row first.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Maps {
    /// The colour, then the opacity of a clear material or else how much of a mesh's tint shows.
    pub colors: Vec<[u8; 4]>,
    /// The slope across and up (128 is level), the roughness, then metalness above 128 or glow below.
    pub reliefs: Vec<[u8; 4]>,
}

impl Maps {
    /// The width and height of every material.
    pub const SIDE: usize = SIDE;
}

pub struct Sheet {
    /// A coat's channels, in two halves.
    pub texels: Vec<[f32x4; 2]>,
    pub heights: Field,
    pub scratch: [Field; 2],
}

/// Four texels from their four channels.
#[inline(always)]
fn bytes([r, g, b, a]: [f32x4; 4]) -> [[u8; 4]; 4] {
    let byte = |channel| -> i32x4 { (unit(channel) * 255.0 + 0.5).fast_trunc_int() };
    let words: i32x4 = byte(r) | byte(g) << 8 | byte(b) << 16 | byte(a) << 24;
    bytemuck::cast(words)
}

impl Sheet {
    pub fn new(base: [f32; CHANNELS]) -> Self {
        let flat = || vec![0.0; SIDE * SIDE];
        Self { texels: vec![[load(&base, 0), load(&base, 4)]; SIDE * SIDE], heights: flat(), scratch: [flat(), flat()] }
    }

    /// The maps of a tile `size` metres square. Slopes and the dark of cavities come from the heights.
    pub fn finish(self, size: f32, is_clear: bool) -> Maps {
        let Self { texels, heights, scratch: [mut surroundings, _] } = self;
        field::blur(&mut surroundings, &heights, 3);
        let mut maps = Maps { colors: Vec::with_capacity(SIDE * SIDE), reliefs: Vec::with_capacity(SIDE * SIDE) };
        let (steepness, mut wrapped) = (SIDE as f32 / size / 4.0, [0.0; SIDE + 2]);
        for (y, texels) in texels.chunks_exact(SIDE).enumerate() {
            let (below, above, surroundings) =
                (row(&heights, y + SIDE - 1), row(&heights, y + 1), row(&surroundings, y));
            wrapped[1..=SIDE].copy_from_slice(row(&heights, y));
            (wrapped[0], wrapped[SIDE + 1]) = (wrapped[SIDE], wrapped[1]);
            for ([a, b, c, d], x) in texels.as_chunks().0.iter().zip((0..).step_by(4)) {
                let [red, green, blue, rough] = f32x4::transpose([a[0], b[0], c[0], d[0]]);
                let [metal, glow, opacity, tinted] = f32x4::transpose([a[1], b[1], c[1], d[1]]);
                let cavity = 0.5 + unit((0.5 + (load(&wrapped, x + 1) - load(surroundings, x)) * 90.0) / 0.65) * 0.65;
                let last = if is_clear { opacity } else { tinted };
                maps.colors.extend_from_slice(&bytes([red * cavity, green * cavity, blue * cavity, last]));
                maps.reliefs.extend_from_slice(&bytes([
                    0.5 + (load(&wrapped, x) - load(&wrapped, x + 2)) * steepness,
                    0.5 + (load(below, x) - load(above, x)) * steepness,
                    rough,
                    0.5 + 0.5 * (metal * (1.0 - glow) - glow),
                ]));
            }
        }
        maps
    }
}
