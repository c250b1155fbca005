//! The texels of each kind of [`Pattern`](super::Pattern).

use super::field::{self, SIDE, all, index, load, unit, update};
use super::grid::Grid;
use super::pattern::{Kind, RELIEF_GAIN, TEXEL};
use super::shapes;
use crate::font;
use nihilo_base::{Rng, Vec2, noise, vec2};
use wide::f32x4;

#[inline(always)]
fn fraction(values: f32x4) -> f32x4 {
    values - f32x4::from_i32x4(values.fast_trunc_int())
}

/// Fills `out` with a pattern, over a surface of these `heights`.
pub fn trace(out: &mut [f32], kind: Kind, grid: Grid, heights: &[f32], seed: u32) {
    let ((columns, xs), (rows, ys)) = (grid.cells(0), grid.cells(1));
    let counts = vec2(grid.counts[0].into(), grid.counts[1].into());
    let mut each_row =
        |fill: &mut dyn FnMut(&mut [f32], usize)| out.chunks_exact_mut(SIDE).zip(0..).for_each(|(row, y)| fill(row, y));
    match kind {
        Kind::Clouds(blobs, roughness) => field::clouds(out, blobs, roughness, seed),
        // They shift their own rows, since one can reach from its row into the next.
        Kind::Boxes(boxes) => return boxes.trace(out, grid),
        Kind::Ring { at, radius, width } => shapes::ring(out, at, radius, width),
        Kind::Drawn(value) => each_row(&mut |row, y| {
            row.iter_mut().zip(xs).for_each(|(texel, x)| *texel = value(vec2(x, ys[y])));
        }),
        Kind::Cells => {
            let mut values = [0.0; SIDE];
            each_row(&mut |row, y| {
                if y == 0 || rows[y] != rows[y - 1] {
                    values.iter_mut().zip(columns).for_each(|(value, x)| *value = noise::white(x, rows[y], seed));
                }
                row.copy_from_slice(&values);
            });
        }
        Kind::Stripes { slant } => each_row(&mut |row, y| {
            let (across, start) = (all(slant[0].into()), all(ys[y] * f32::from(slant[1]) + 1024.0));
            update(row, |_, at| (fraction(load(&xs, at) * across + start) * all(2.0) - f32x4::ONE).abs());
        }),
        Kind::Tread => each_row(&mut |row, y| {
            update(row, |_, at| {
                let lean =
                    f32x4::from_array([0, 1, 2, 3].map(|lane| ((columns[at + lane] + rows[y]) % 2 * 2 - 1) as f32));
                let (x, y) = ((load(&xs, at) - all(0.5)) * lean, all(ys[y] - 0.5));
                (all(0.24) - (x - y) * (x - y) * all(0.3) - (x + y).abs()) * all(7.0)
            });
        }),
        Kind::Cracks => {
            each_row(&mut |row, y| cracks(row, grid.counts[0].into(), (y as f32 + 0.5) * TEXEL * counts.x, seed))
        }
        Kind::Wave(height) => {
            out.fill(0.0);
            for (line, step) in (0..i32::from(grid.counts[1])).flat_map(|line| (0..128).map(move |step| (line, step))) {
                let point = |step: i32| {
                    let swing = noise::white(step % 128, line, seed) * 2.0 - 1.0;
                    let swing = swing * swing * swing * swing * swing;
                    vec2(step as f32 / 128.0, (line as f32 + 0.5) / counts.y + swing * height / 2.0)
                };
                stroke(out, [point(step), point(step + 1)], TEXEL * 0.6);
            }
        }
        Kind::Scratches(count) => {
            let mut rng = Rng::new(seed.into());
            out.fill(0.0);
            for _ in 0..count {
                let from = vec2(rng.unit(), rng.unit());
                let (step, width) = (rng.direction() * (0.01 + rng.spread(0.1).abs()) / 4.0, rng.range(-0.3, 0.3));
                for piece in [0.0, 1.0, 2.0, 3.0] {
                    stroke(out, [from + step * piece, from + step * (piece + 1.0)], width * TEXEL);
                }
            }
        }
        Kind::Text(text, at, height) => {
            let unit = height / font::CAP_HEIGHT;
            out.fill(0.0);
            for (row, line) in text.lines().enumerate() {
                for (glyph, left) in font::layout(line, 0.0) {
                    let place = |end: Vec2| at + vec2(end.x + left, -end.y - 10.0 * row as f32) * unit;
                    glyph.strokes().into_iter().for_each(|piece| stroke(out, piece.map(place), unit * 0.5));
                }
            }
        }
        Kind::Relief { reach, gain } => relief(out, heights, reach.into(), gain),
        Kind::Near(reach) => {
            let mut near = vec![0.0; SIDE * SIDE];
            relief(out, heights, 2, -RELIEF_GAIN);
            update(out, |value, _| unit(value) * all(reach.into()) * all(0.35));
            field::blur(&mut near, out, usize::from(reach) / 2);
            field::blur(out, &near, usize::from(reach) / 2);
        }
        Kind::Runs(length) => {
            let (mut kept, mut wet) = ([0.0; SIDE], [0.0; SIDE]);
            field::clouds(out, [64, 1], 0.8, seed);
            update(&mut kept, |_, at| {
                f32x4::ONE - all(TEXEL) / (unit((load(out, at) - all(0.4)) * all(2.0)) * all(length) + all(0.004))
            });
            relief(out, heights, 2, -RELIEF_GAIN);
            // Twice round, so that what runs off the bottom comes back at the top.
            for y in (0..2 * SIDE).rev() {
                let row = &mut out[y % SIDE * SIDE..][..SIDE];
                update(&mut wet, |wet, at| unit(load(row, at)).fast_max(wet * load(&kept, at)));
                row.copy_from_slice(&wet);
            }
        }
    }
    if grid.staggered {
        grid.stagger(out);
    }
}

/// One row, `y` cells up, of the gap between the two nearest of a jittered grid of points.
fn cracks(out: &mut [f32], count: i32, y: f32, seed: u32) {
    let (mut second, scale) = ([9.0; SIDE], TEXEL * count as f32);
    out.fill(9.0);
    for (row, column) in (y as i32 - 1..y as i32 + 2).flat_map(|row| (-1..=count).map(move |column| (row, column))) {
        let cell = row.rem_euclid(count) * count + column.rem_euclid(count);
        let (across, up) = (column as f32 + noise::white(cell, 0, seed), row as f32 + noise::white(cell, 1, seed) - y);
        let [from, to] = [column - 1, column + 2].map(|edge| (edge.max(0) as f32 / scale) as usize);
        let (from, to) = (from.min(SIDE) & !3, (to + 3).min(SIDE) & !3);
        let seconds = second.as_chunks_mut().0;
        update(&mut out[from..to], |first, at| {
            let across = (f32x4::from_array([0.5, 1.5, 2.5, 3.5]) + all((from + at) as f32)) * all(scale) - all(across);
            let (squared, second) = (across * across + all(up * up), &mut seconds[(from + at) / 4]);
            *second = f32x4::from_array(*second).fast_min(first.fast_max(squared)).to_array();
            first.fast_min(squared)
        });
    }
    update(out, |first, at| load(&second, at).sqrt() - first.sqrt());
}

fn relief(out: &mut [f32], heights: &[f32], reach: usize, gain: f32) {
    field::blur(out, heights, reach);
    update(out, |mean, at| (load(heights, at) - mean) * all(gain));
}

fn stroke(field: &mut [f32], piece: [Vec2; 2], half_width: f32) {
    let shift = 4.0 - piece[0].floor();
    let (piece, reach) = (piece.map(|end| (end + shift) / TEXEL), half_width / TEXEL + 0.7);
    let (low, high) = (piece[0].min(piece[1]) - reach, piece[0].max(piece[1]) + reach + 1.0);
    for y in low.y as usize..high.y as usize {
        for x in low.x as usize..high.x as usize {
            let cover = reach - font::distance_to_piece(vec2(x as f32, y as f32), piece);
            field[index(x, y)] = field[index(x, y)].max(cover);
        }
    }
}

/// Folds the values into `count` bands.
pub fn band(out: &mut [f32], count: u8) {
    update(out, |value, _| (fraction(value * all(count.into()) + all(256.0)) * all(2.0) - f32x4::ONE).abs());
}
