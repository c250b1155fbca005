//! One number for each texel of a tile. Everything here wraps round at the edges, which is why materials tile.
//!
//! Loops take four texels at a time, and use only sums that round alike on every target.

use nihilo_base::noise;
use wide::{f32x4, u32x4};

pub const SIDE: usize = 512;

pub type Field = Vec<f32>;

pub fn index(x: usize, y: usize) -> usize {
    y % SIDE * SIDE + x % SIDE
}

/// Row `y`, wrapping round.
pub fn row(field: &[f32], y: usize) -> &[f32] {
    &field[y % SIDE * SIDE..][..SIDE]
}

#[inline(always)]
pub fn load(values: &[f32], at: usize) -> f32x4 {
    f32x4::from_array(*values[at..].first_chunk().unwrap_or(&[0.0; 4]))
}

/// `value` in every lane. In a build for size, `splat` and every operator that takes a lone number go through a loop
/// in memory, which makes painting four times as slow.
#[inline(always)]
pub fn all(value: f32) -> f32x4 {
    f32x4::from_array([value, value, value, value])
}

#[inline(always)]
pub fn unit(values: f32x4) -> f32x4 {
    values.fast_max(f32x4::ZERO).fast_min(f32x4::ONE)
}

/// Replaces each four of `values` with what `change` makes of them and of the place of the first.
#[inline(always)]
pub fn update(values: &mut [f32], mut change: impl FnMut(f32x4, usize) -> f32x4) {
    let (fours, mut four) = (values.as_chunks_mut().0, 0);
    while four < fours.len() {
        fours[four] = change(f32x4::from_array(fours[four]), four * 4).to_array();
        four += 1;
    }
}

/// Tiling clouds round 0.5, with `blobs` across and up. Doubling a small grid and adding finer noise at each step
/// costs a few sums a texel, however many octaves there are.
pub fn clouds(field: &mut [f32], blobs: [u16; 2], roughness: f32, seed: u32) {
    let [mut width, mut height] = blobs.map(|count| usize::from(count).next_power_of_two().min(SIDE));
    let mut bits =
        u32x4::from_array([0, 1, 2, 3].map(|lane| (noise::white(lane, 7, seed) * 16_777_216.0) as u32 * 255 + 1));
    let octaves = (SIDE / width.min(height)).ilog2() + 1;
    let power = (0..octaves).fold(0.0, |power: f32, _| power * roughness * roughness + 1.0);
    let mut weight = 1.0 / power.sqrt() / 4_294_967_296.0;
    field[..width * height].fill(0.5);
    loop {
        update(&mut field[..(width * height).max(4)], |old, _| {
            bits ^= bits << 13;
            bits ^= bits >> 17;
            bits ^= bits << 5;
            old + f32x4::from_i32x4(bits.cast_signed()) * all(weight)
        });
        if width == SIDE && height == SIDE {
            return;
        }
        weight *= roughness;
        if width < SIDE {
            widen(field, width, height);
            width *= 2;
        }
        if height < SIDE {
            heighten(field, width, height);
            height *= 2;
        }
    }
}

/// Makes each row twice as long, in place.
fn widen(field: &mut [f32], width: usize, height: usize) {
    let (mut old, mut new) = ([0.0; SIDE / 2 + 8], [0.0; SIDE]);
    for y in (0..height).rev() {
        old[1..=width].copy_from_slice(&field[y * width..][..width]);
        (old[0], old[width + 1]) = (old[width], old[1]);
        update(&mut new[..(width * 2).max(4)], |_, at| {
            let (before, own, after) = (load(&old, at / 2), load(&old, at / 2 + 1), load(&old, at / 2 + 2));
            own.interleave_low(own) * all(0.75) + before.interleave_low(after) * all(0.25)
        });
        field[y * width * 2..][..width * 2].copy_from_slice(&new[..width * 2]);
    }
}

/// Makes twice as many rows, in place.
fn heighten(field: &mut [f32], width: usize, height: usize) {
    let (mut last, mut new) = ([0.0; SIDE], [0.0; SIDE]);
    let (mut own, mut above) = ([0.0; SIDE], [0.0; SIDE]);
    last[..width].copy_from_slice(&field[(height - 1) * width..][..width]);
    above[..width].copy_from_slice(&field[..width]);
    for y in (0..height).rev() {
        own[..width].copy_from_slice(&field[y * width..][..width]);
        for half in [1, 0] {
            let other = if half == 1 {
                &above
            } else if y == 0 {
                &last
            } else {
                &field[(y - 1) * width..]
            };
            update(&mut new[..width.max(4)], |_, at| load(&own, at) * all(0.75) + load(other, at) * all(0.25));
            field[(y * 2 + half) * width..][..width].copy_from_slice(&new[..width]);
        }
        above = own;
    }
}

/// The mean of the square of `field` that reaches `reach` texels each way.
pub fn blur(out: &mut [f32], field: &[f32], reach: usize) {
    let (reach, mut sums, mut wrapped) = (reach.min(SIDE / 4), [0.0; SIDE], [0.0; SIDE * 2]);
    let scale = 1.0 / ((2 * reach + 1) * (2 * reach + 1)) as f32;
    for y in SIDE - reach..=SIDE + reach {
        update(&mut sums, |sum, at| sum + load(row(field, y), at));
    }
    for (y, out) in out.chunks_exact_mut(SIDE).enumerate() {
        wrapped[..reach].copy_from_slice(&sums[SIDE - reach..]);
        wrapped[reach..][..SIDE].copy_from_slice(&sums);
        wrapped[SIDE + reach..][..=reach].copy_from_slice(&sums[..=reach]);
        let mut sum: f32 = wrapped[..=2 * reach].iter().sum();
        for (out, (enters, leaves)) in out.iter_mut().zip(wrapped[2 * reach + 1..].iter().zip(&wrapped)) {
            *out = sum * scale;
            sum += enters - leaves;
        }
        let (enters, leaves) = (row(field, y + reach + 1), row(field, y + SIDE - reach));
        update(&mut sums, |sum, at| sum + load(enters, at) - load(leaves, at));
    }
}
