//! The live reverb: all-pass diffusers, then a feedback delay network of eight lines.

use super::{BLOCK, Block};
use crate::dsp::FLOOR;
use crate::{Reverb, limit};
use nihilo_base::math::{self, TAU};

/// Lengths with no common rhythm. They never change, so going from room to room bends no pitch.
const LINE_SECONDS: [f32; 8] = [0.0191, 0.0237, 0.0293, 0.0347, 0.0419, 0.0487, 0.0571, 0.0673];
const DIFFUSER_SECONDS: [f32; 3] = [0.0023, 0.0041, 0.0079];
const MEAN_SECONDS: f32 = 0.04;
/// About the time it takes to pass through a doorway.
const GLIDE_SECONDS: f32 = 0.4;
/// Bass stays dry, or every thump would turn to mud.
const LOWEST_HZ: f32 = 110.0;
const DAMPING_HZ: f32 = 6000.0;
/// Makes the matrix of sums and differences lossless: 1/√8.
const MATRIX_SCALE: f32 = 0.353_553_38;

struct Line {
    held: Vec<f32>,
    at: usize,
}

impl Line {
    fn new(seconds: f32, rate: f32) -> Self {
        Self { held: vec![0.0; (seconds * rate) as usize | 1], at: 0 }
    }

    fn oldest(&self) -> f32 {
        self.held[self.at]
    }

    fn push(&mut self, sample: f32) {
        self.held[self.at] = sample;
        self.at = if self.at + 1 == self.held.len() { 0 } else { self.at + 1 };
    }
}

pub(super) struct Room {
    pub wanted: Reverb,
    now: Reverb,
    diffusers: [Line; 3],
    lines: [Line; 8],
    damped: [f32; 8],
    bass: f32,
}

impl Room {
    pub fn new(rate: f32) -> Self {
        Self {
            wanted: Reverb::DRY,
            now: Reverb::DRY,
            diffusers: DIFFUSER_SECONDS.map(|seconds| Line::new(seconds, rate)),
            lines: LINE_SECONDS.map(|seconds| Line::new(seconds, rate)),
            damped: [0.0; 8],
            bass: 0.0,
        }
    }

    pub fn is_dry(&self) -> bool {
        self.now.wetness == 0.0 && self.wanted.wetness == 0.0
    }

    /// Adds the room's answer to `sent` to `bus`.
    pub fn add_to(&mut self, bus: &mut Block, sent: &[f32; BLOCK], rate: f32) {
        let mut wetness = self.now.wetness;
        self.glide(BLOCK as f32 / rate / GLIDE_SECONDS);
        let slope = (self.now.wetness - wetness) / BLOCK as f32;
        let kept = |seconds: f32| math::exp2(-10.0 * seconds / self.now.seconds);
        let gains = LINE_SECONDS.map(|seconds| MATRIX_SCALE * kept(seconds));
        // A longer tail is fed less, so that its length does not change its level.
        let feed = 0.5 * (1.0 - kept(2.0 * MEAN_SECONDS)).sqrt();
        let [bass_share, damping] = [LOWEST_HZ, DAMPING_HZ].map(|hz| 1.0 - math::exp(-TAU * hz / rate));
        for (index, sample) in sent.iter().enumerate() {
            self.bass += bass_share * (sample - self.bass) + FLOOR;
            let mut input = feed * (sample - self.bass);
            for diffuser in &mut self.diffusers {
                let fed = input + 0.6 * diffuser.oldest() + FLOOR;
                input = diffuser.oldest() - 0.6 * fed;
                diffuser.push(fed);
            }
            for (damped, line) in self.damped.iter_mut().zip(&self.lines) {
                *damped += damping * (line.oldest() - *damped);
            }
            // Each ear has its own four lines, which is what makes the tail wide.
            let heard = self.damped;
            bus[0][index] += wetness * (heard[0] - heard[3] + heard[5] - heard[6]);
            bus[1][index] += wetness * (heard[1] - heard[2] + heard[4] - heard[7]);
            wetness += slope;
            let mixed = butterfly(butterfly(butterfly(core::array::from_fn(|line| heard[line] * gains[line]))));
            for (line, back) in self.lines.iter_mut().zip(mixed) {
                line.push(input + back + FLOOR);
            }
        }
        if self.is_dry() {
            self.lines.iter_mut().chain(&mut self.diffusers).for_each(|line| line.held.fill(0.0));
            (self.damped, self.bass) = ([0.0; 8], 0.0);
        }
    }

    fn glide(&mut self, share: f32) {
        let (now, wanted) = (&mut self.now, self.wanted);
        // By ratio: a short time would otherwise double within a block, and the feedback would step.
        let part_way = if now.wetness == 0.0 { 1.0 } else { 3.0 * share };
        now.seconds *= math::exp2(part_way * math::log2(wanted.seconds / now.seconds));
        now.wetness = limit(wanted.wetness, now.wetness - share, now.wetness + share);
    }
}

/// One of the three rounds of a Hadamard transform, which gives every line a share of every other.
fn butterfly([a, b, c, d, e, f, g, h]: [f32; 8]) -> [f32; 8] {
    [a + b, c + d, e + f, g + h, a - b, c - d, e - f, g - h]
}
