//! The sample-by-sample parts: waves, a filter and a saturator.

use nihilo_base::math::{self, TAU};

/// Keeps decaying feedback out of the denormal numbers, which are very slow on some processors.
pub(crate) const FLOOR: f32 = 1e-20;

pub(crate) fn semitones(count: f32) -> f32 {
    math::exp2(count / 12.0)
}

/// Adds `samples` to `sums` at a gain that moves evenly between two values.
pub(crate) fn add_ramped(sums: &mut [f32], samples: &[f32], from: f32, to: f32) {
    let slope = (to - from) / sums.len() as f32;
    for (index, (sum, sample)) in sums.iter_mut().zip(samples).enumerate() {
        *sum += sample * (from + slope * index as i32 as f32);
    }
}

/// The sine of an angle in turns, within 1e-5. Several times faster than the library's.
pub(crate) fn sine(turns: f32) -> f32 {
    // Adding 1.5 × 2²³ pushes the fraction out of an f32, which rounds without a call or a branch.
    const ROUNDER: f32 = 12_582_912.0;
    let x = turns - (turns + ROUNDER - ROUNDER);
    let x = TAU * (0.25 - (x.abs() - 0.25).abs()).copysign(x);
    let xx = x * x;
    x * (1.0 + xx * (-1.0 / 6.0 + xx * (1.0 / 120.0 + xx * (-1.0 / 5040.0 + xx * (1.0 / 362_880.0)))))
}

/// How far `phase` is inside two samples, and inside one, of wrapping. Mostly it is neither.
fn nearness(phase: f32, step: f32) -> Option<[f32; 2]> {
    let distance = 0.5 - (phase - 0.5).abs();
    (distance < 2.0 * step).then(|| [2.0 - distance / step, (1.0 - distance / step).max(0.0)])
}

fn wrap(phase: f32) -> f32 {
    if phase >= 1.0 { phase - 1.0 } else { phase }
}

/// A sawtooth whose jump is smoothed by a cubic B-spline (four-point polyBLEP), so that it barely aliases.
pub(crate) fn saw(phase: f32, step: f32) -> f32 {
    let side = if phase < 0.5 { 1.0 } else { -1.0 };
    let fourth = |x: f32| x * x * x * x;
    let smoothing = nearness(phase, step).map_or(0.0, |[outer, inner]| (fourth(outer) - 4.0 * fourth(inner)) / 12.0);
    2.0 * phase - 1.0 + side * smoothing
}

pub(crate) fn pulse(phase: f32, step: f32, width: f32) -> f32 {
    saw(phase, step) - saw(wrap(phase + width), step)
}

/// A triangle with its corners rounded by the integral of the same spline.
pub(crate) fn triangle(phase: f32, step: f32) -> f32 {
    let corner = |phase| {
        let fifth = |x: f32| x * x * x * x * x;
        nearness(phase, step).map_or(0.0, |[outer, inner]| (fifth(outer) - 4.0 * fifth(inner)) / 120.0)
    };
    1.0 - 4.0 * (phase - 0.5).abs() + 8.0 * step * (corner(phase) - corner(wrap(phase + 0.5)))
}

/// A two-pole state-variable filter in its trapezoidal form, which stays stable while it is swept.
#[derive(Clone, Copy, Default)]
pub(crate) struct Filter {
    tuning: f32,
    damping: f32,
    scale: f32,
    state: [f32; 2],
}

impl Filter {
    /// `cutoff` is a share of the sample rate.
    pub fn tune(&mut self, cutoff: f32, resonance: f32) {
        let half_turns = cutoff.min(0.45) / 2.0;
        self.tuning = sine(half_turns) / sine(half_turns + 0.25);
        self.damping = 1.0 / resonance;
        self.scale = 1.0 / (1.0 + self.tuning * (self.tuning + self.damping));
    }

    /// As if the input had long been `level`.
    pub fn settle(&mut self, level: f32) {
        self.state = [0.0, level];
    }

    /// The low, band and high outputs for the next sample.
    #[inline]
    pub fn run(&mut self, input: f32) -> [f32; 3] {
        let band = self.scale * (self.state[0] + self.tuning * (input - self.state[1]));
        let low = self.state[1] + self.tuning * band;
        self.state = [2.0 * band - self.state[0], 2.0 * low - self.state[1]];
        [low, self.damping * band, input - self.damping * band - low]
    }
}

/// Soft clipping, x / √(1 + x²), with antiderivative anti-aliasing: it is averaged over the path between samples.
pub(crate) struct Saturator {
    drive: f32,
    makeup: f32,
    last: f32,
    last_root: f32,
}

impl Saturator {
    pub fn new(drive: f32) -> Self {
        Self { drive, makeup: (1.0 + drive * drive).sqrt() / drive.max(1e-6), last: 0.0, last_root: 1.0 }
    }

    pub fn run(&mut self, input: f32) -> f32 {
        let driven = input * self.drive;
        let root = (1.0 + driven * driven).sqrt();
        let output = (driven + self.last) / (root + self.last_root);
        (self.last, self.last_root) = (driven, root);
        output * self.makeup
    }
}
