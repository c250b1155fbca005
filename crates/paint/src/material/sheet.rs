//! A material while it is being painted, and its maps once it is.

use super::coat::CHANNELS;
use super::field::{self, Field, SIDE, all, load, row, unit, update};
use wide::{f32x4, i32x4};

/// A material's maps, [`Maps::SIDE`] texels square, bottom row first.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Maps {
    /// The colour, then the opacity of a clear material or else how much of a mesh's tint shows.
    pub colors: Vec<[u8; 4]>,
    /// The slope across and up (128 is level), the roughness, then metalness above 128 or glow below.
    pub reliefs: Vec<[u8; 4]>,
    /// The height, at half the size. Its mean is 128, and each step is a third of a millimetre.
    pub heights: Vec<u8>,
}

impl Maps {
    /// The width and height of every material.
    pub const SIDE: usize = SIDE;
    /// The bytes that come before the two larger maps in a baked material: four numbers, then the heights.
    #[doc(hidden)]
    pub const HEADER: usize = 16 + SIDE * SIDE / 4;
}

/// Where a coat is whole, it changes each channel by the first number plus the second times the old value.
pub type Change = [[f32; 2]; CHANNELS];

/// Only heights are kept up to date, since patterns read nothing else. The channels are worked out at the end, a row
/// at a time, which keeps them in the cache.
pub struct Sheet {
    base: [f32; CHANNELS],
    /// Each coat's change, and which rows it touches.
    coats: Vec<(Change, [bool; SIDE])>,
    /// How much each coat covers each texel, as one byte of a word that four coats share.
    covers: Vec<Vec<i32x4>>,
    pub heights: Field,
    pub scratch: [Field; 2],
}

/// Four texels from their four channels.
#[inline(always)]
fn bytes([r, g, b, a]: [f32x4; 4]) -> [[u8; 4]; 4] {
    let byte = |channel| -> i32x4 { (unit(channel) * all(255.0) + all(0.5)).fast_trunc_int() };
    let words: i32x4 = byte(r) | byte(g) << 8 | byte(b) << 16 | byte(a) << 24;
    bytemuck::cast(words)
}

/// Every other height of every other row, as [`Maps::heights`] holds them.
fn coarse(heights: &[f32]) -> Vec<u8> {
    let at = |texel: usize| heights[texel / (SIDE / 2) * SIDE * 2 + texel % (SIDE / 2) * 2];
    let texels = 0..SIDE * SIDE / 4;
    let mean = texels.clone().map(at).sum::<f32>() / texels.len() as f32;
    texels.map(|texel| (128.5 + (at(texel) - mean) * 3000.0) as u8).collect()
}

impl Sheet {
    pub fn new(base: [f32; CHANNELS]) -> Self {
        let flat = || vec![0.0; SIDE * SIDE];
        Self { base, coats: Vec::new(), covers: Vec::new(), heights: flat(), scratch: [flat(), flat()] }
    }

    /// Adds a coat where the first scratch field rises through `cut`.
    #[inline(never)]
    pub fn lay(&mut self, cut: [f32; 2], raise: f32, change: Change) {
        let (word, shift) = (self.coats.len() / 4, self.coats.len() as u32 % 4 * 8);
        self.covers.resize_with(word + 1, || vec![i32x4::ZERO; SIDE * SIDE / 4]);
        let (scale, mut touched) = (1.0 / (cut[1] - cut[0]), [false; SIDE]);
        for (y, heights) in self.heights.chunks_exact_mut(SIDE).enumerate() {
            let (mask, words) = (row(&self.scratch[0], y), &mut self.covers[word][y * SIDE / 4..][..SIDE / 4]);
            let mut most = f32x4::ZERO;
            update(heights, |height, at| {
                let cover = unit((load(mask, at) - all(cut[0])) * all(scale));
                words[at / 4] |= (cover * all(255.0) + all(0.5)).fast_trunc_int() << shift;
                most = most.fast_max(cover);
                height + cover * all(raise)
            });
            touched[y] = most.simd_gt(f32x4::ZERO).any();
        }
        self.coats.push((change, touched));
    }

    // A browser optimises a function only between calls, so the work of each row is one of its own.
    #[inline(never)]
    fn channels(&self, y: usize, channels: &mut [[f32; SIDE]; CHANNELS]) {
        channels.iter_mut().zip(self.base).for_each(|(channel, base)| update(channel, |_, _| all(base)));
        let mut covers = [0.0; SIDE];
        for (coat, (change, _)) in self.coats.iter().enumerate().filter(|(_, coat)| coat.1[y]) {
            let (words, shift) = (&self.covers[coat / 4][y * SIDE / 4..][..SIDE / 4], coat as u32 % 4 * 8);
            update(&mut covers, |_, at| {
                f32x4::from_i32x4(words[at / 4] >> shift & const { i32x4::splat(255) }) * all(1.0 / 255.0)
            });
            for (channel, &[to, by]) in channels.iter_mut().zip(change).filter(|(_, change)| **change != [0.0; 2]) {
                update(channel, |old, at| old + (old * all(by) + all(to)) * load(&covers, at));
            }
        }
    }

    /// The maps of a tile `size` metres square. Slopes and the dark of cavities come from the heights.
    #[inline(never)]
    pub fn finish(mut self, size: f32, is_clear: bool) -> Maps {
        field::blur(&mut self.scratch[0], &self.heights, 3);
        let (heights, surroundings, mut channels) = (&self.heights, &self.scratch[0], [[0.0; SIDE]; CHANNELS]);
        let map = || Vec::with_capacity(SIDE * SIDE);
        let mut maps = Maps { colors: map(), reliefs: map(), heights: coarse(heights) };
        let (steepness, half, mut wrapped) = (all(SIDE as f32 / size / 4.0), all(0.5), [0.0; SIDE + 2]);
        for y in 0..SIDE {
            self.channels(y, &mut channels);
            let (below, above, surroundings) = (row(heights, y + SIDE - 1), row(heights, y + 1), row(surroundings, y));
            wrapped[1..=SIDE].copy_from_slice(row(heights, y));
            (wrapped[0], wrapped[SIDE + 1]) = (wrapped[SIDE], wrapped[1]);
            for x in (0..SIDE).step_by(4) {
                let [red, green, blue, rough, metal, glow, opacity, tinted] = &channels;
                let (red, green, blue, rough) = (load(red, x), load(green, x), load(blue, x), load(rough, x));
                let (metal, glow, last) =
                    (load(metal, x), load(glow, x), load(if is_clear { opacity } else { tinted }, x));
                let cavity = half
                    + unit((half + (load(&wrapped, x + 1) - load(surroundings, x)) * all(90.0)) / all(0.65))
                        * all(0.65);
                maps.colors.extend_from_slice(&bytes([red * cavity, green * cavity, blue * cavity, last]));
                maps.reliefs.extend_from_slice(&bytes([
                    half + (load(&wrapped, x) - load(&wrapped, x + 2)) * steepness,
                    half + (load(below, x) - load(above, x)) * steepness,
                    rough,
                    half + half * (metal * (f32x4::ONE - glow) - glow),
                ]));
            }
        }
        maps
    }
}
