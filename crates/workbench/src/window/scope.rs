//! A sound's waveform and spectrogram.

use egui::{Align2, Color32, ColorImage, FontId, Rect, Stroke, TextureHandle, Ui, pos2};
use nihilo_base::math::{self, TAU};
use nihilo_base::{Color, Vec2};
use nihilo_sound::{SAMPLE_RATE, measure};

const COLUMNS: usize = 512;
const ROWS: usize = 256;
const WINDOW: usize = 1024;
/// The spectrogram's rows span this many octaves, down from `HIGHEST` hertz.
const OCTAVES: f32 = 9.0;
const HIGHEST: f32 = 20_000.0;
/// What is this many decibels under the loudest is black.
const DEPTH: f32 = 72.0;
const HEAT: [u32; 5] = [0x06040c, 0x40106c, 0xb83460, 0xf88c24, 0xfff8c0];

pub struct Scope {
    /// The lowest and highest sample in each column.
    extremes: Vec<[f32; 2]>,
    seconds: f32,
}

/// The Fourier transform of a power of two of complex numbers.
fn transform(mut values: Vec<Vec2>, turns: &[Vec2]) -> Vec<Vec2> {
    let count = values.len();
    values = (0..count).map(|index| values[index.reverse_bits() >> (usize::BITS - count.ilog2())]).collect();
    for half in (0..count.ilog2()).map(|level| 1 << level) {
        for block in values.chunks_mut(2 * half) {
            for index in 0..half {
                let (even, odd) = (block[index], block[index + half].rotate(turns[index * count / (2 * half)]));
                (block[index], block[index + half]) = (even + odd, even - odd);
            }
        }
    }
    values
}

/// Each column's amplitudes, from the top row down.
fn amplitudes(samples: &[f32]) -> Vec<Vec<f32>> {
    let turns: Vec<_> = (0..WINDOW).map(|index| Vec2::from_angle(-TAU * index as f32 / WINDOW as f32)).collect();
    let bin =
        |row: usize| HIGHEST * math::exp2(-OCTAVES * row as f32 / ROWS as f32) * WINDOW as f32 / SAMPLE_RATE as f32;
    let column = |column: usize| {
        let sample = |index: usize| {
            (column * samples.len() / COLUMNS + index).checked_sub(WINDOW / 2).and_then(|at| samples.get(at))
        };
        let windowed = |index: usize| Vec2::X * *sample(index).unwrap_or(&0.0) * (0.5 - 0.5 * turns[index].x);
        let bins: Vec<_> =
            transform((0..WINDOW).map(windowed).collect(), &turns).iter().map(|bin| bin.length()).collect();
        let row = |row| {
            let (low, high) = (bin(row + 1), bin(row));
            let between = math::lerp(bins[low as usize], bins[low as usize + 1], low.fract());
            bins[low as usize + 1..=high as usize].iter().copied().fold(between, f32::max)
        };
        (0..ROWS).map(row).collect()
    };
    (0..COLUMNS).map(column).collect()
}

impl Scope {
    pub fn of(samples: &[f32]) -> (Self, ColorImage) {
        let extreme =
            |span: &[f32]| span.iter().fold([0.0_f32; 2], |[low, high], &sample| [low.min(sample), high.max(sample)]);
        let extremes = samples.chunks(samples.len().div_ceil(COLUMNS).max(1)).map(extreme).collect();
        let columns = amplitudes(samples);
        let loudest = columns.iter().map(|column| measure::peak(column)).fold(1e-6, f32::max);
        let pixel = |index: usize| {
            let heat = (1.0 + measure::decibels(columns[index % COLUMNS][index / COLUMNS] / loudest) / DEPTH)
                .clamp(0.0, 0.999)
                * 4.0;
            let [r, g, b, _] =
                Color::hex(HEAT[heat as usize]).mix(Color::hex(HEAT[heat as usize + 1]), heat.fract()).to_bytes();
            [r, g, b]
        };
        let image = ColorImage::from_rgb([COLUMNS, ROWS], &(0..COLUMNS * ROWS).flat_map(pixel).collect::<Vec<_>>());
        (Self { extremes, seconds: samples.len() as f32 / SAMPLE_RATE as f32 }, image)
    }

    pub fn show(&self, ui: &Ui, area: Rect, spectrogram: &TextureHandle, played: Option<f32>) {
        let (painter, (wave, mut spectrum)) = (ui.painter(), area.split_top_bottom_at_fraction(0.35));
        spectrum.min.y += 6.0;
        painter.rect_filled(wave, 0.0, Color32::from_gray(12));
        let width = wave.width() / self.extremes.len() as f32;
        let mut bars = egui::Mesh::default();
        for (column, &[low, high]) in self.extremes.iter().enumerate() {
            let (x, y) =
                (wave.left() + column as f32 * width, |sample: f32| wave.center().y - sample * wave.height() / 2.0);
            bars.add_colored_rect(
                Rect::from_min_max(pos2(x, y(high) - 0.5), pos2(x + width, y(low) + 0.5)),
                Color32::from_rgb(96, 200, 240),
            );
        }
        painter.add(bars);
        painter.image(spectrogram.id(), spectrum, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
        let label = |at, align, text: String| painter.text(at, align, text, FontId::proportional(12.0), Color32::WHITE);
        for hz in [100.0, 300.0, 1000.0, 3000.0, 10_000.0] {
            let y = spectrum.top() + math::log2(HIGHEST / hz) / OCTAVES * spectrum.height();
            label(pos2(spectrum.right() - 4.0, y), Align2::RIGHT_CENTER, format!("{hz} Hz"));
        }
        label(wave.right_bottom() - egui::vec2(4.0, 2.0), Align2::RIGHT_BOTTOM, format!("{:.2} s", self.seconds));
        if let Some(played) = played.filter(|&played| played < self.seconds) {
            painter.vline(
                area.left() + played / self.seconds * area.width(),
                area.y_range(),
                Stroke::new(1.0, Color32::WHITE),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_is_brightest_at_its_own_height() {
        let tone: Vec<_> = (0..9600).map(|index| math::sin(TAU * 2500.0 * index as f32 / SAMPLE_RATE as f32)).collect();
        let column = &amplitudes(&tone)[COLUMNS / 2];
        let brightest = (0..ROWS).max_by(|&a, &b| column[a].total_cmp(&column[b])).unwrap();
        assert!(brightest.abs_diff(ROWS * 3 / 9) <= 1, "2,500 Hz is three octaves down, not at row {brightest}");
    }
}
