//! One number for each texel of a tile. Everything here wraps round at the edges, which is why materials tile.

use nihilo_base::noise;

pub const SIDE: usize = 512;

pub type Field = Vec<f32>;

pub fn index(x: usize, y: usize) -> usize {
    y % SIDE * SIDE + x % SIDE
}

/// Tiling clouds from 0 to 1, with `blobs` across and up. Doubling a small grid and adding finer noise at each step
/// costs a few sums a texel, however many octaves there are.
pub fn clouds(blobs: [u16; 2], roughness: f32, seed: u32) -> Field {
    let [mut width, mut height] = blobs.map(|count| usize::from(count).next_power_of_two().min(SIDE));
    let (mut field, mut weight, mut power) = (vec![0.0; width * height], 1.0, 0.0);
    loop {
        for (y, row) in field.chunks_exact_mut(width).enumerate() {
            for (x, value) in row.iter_mut().enumerate() {
                *value += (noise::white(x as i32, y as i32, seed + (width + height) as u32 * 977) - 0.5) * weight;
            }
        }
        (power, weight) = (power + weight * weight, weight * roughness);
        if width == SIDE && height == SIDE {
            let scale = 1.0 / f32::sqrt(power);
            field.iter_mut().for_each(|value| *value = *value * scale + 0.5);
            return field;
        }
        if width < SIDE {
            (field, width) = (doubled(&field, width, 1), width * 2);
        }
        if height < SIDE {
            (field, height) = (doubled(&field, width * height, width), height * 2);
        }
    }
}

/// Twice as many steps along the axis whose steps are `stride` apart and which wraps after `period`.
fn doubled(field: &[f32], period: usize, stride: usize) -> Field {
    let mut out = Vec::with_capacity(field.len() * 2);
    for run in field.chunks_exact(period) {
        for start in (0..period).step_by(stride) {
            for neighbour in [start + period - stride, start + stride] {
                for offset in 0..stride {
                    out.push(run[start + offset] * 0.75 + run[(neighbour + offset) & (period - 1)] * 0.25);
                }
            }
        }
    }
    out
}

/// The mean of the square that reaches `reach` texels each way.
pub fn blurred(field: &[f32], reach: usize) -> Field {
    let reach = reach.min(SIDE / 4);
    let turned = |field: &[f32]| {
        let (mut out, scale) = (vec![0.0; SIDE * SIDE], 1.0 / (2 * reach + 1) as f32);
        for (y, row) in field.chunks_exact(SIDE).enumerate() {
            let mut sum: f32 = (0..=2 * reach).map(|x| row[x]).sum();
            for x in reach..SIDE + reach {
                out[index(y, x)] = sum * scale;
                sum += row[(x + reach + 1) % SIDE] - row[(x - reach) % SIDE];
            }
        }
        out
    };
    turned(&turned(field))
}
