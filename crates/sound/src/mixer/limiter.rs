//! Keeps the mix under its ceiling by turning down before a peak arrives.

use super::{BLOCK, Block};
use crate::dsp::add_ramped;
use crate::measure::peak;

/// −1.5 dBFS, which leaves room under −1 for peaks between samples.
const CEILING: f32 = 0.84;
/// Longer than a cycle of the lowest bass, so that the gain does not ripple with it.
const HOLD_SECONDS: f32 = 0.03;
const RECOVER_SECONDS: f32 = 0.15;

pub(super) struct Limiter {
    delayed: Block,
    /// The most gain that `delayed` can take.
    allowed: f32,
    gain: f32,
    hold: f32,
}

impl Limiter {
    pub fn new() -> Self {
        Self { delayed: [[0.0; BLOCK]; 2], allowed: 1.0, gain: 1.0, hold: 0.0 }
    }

    /// Takes a block that lasts `seconds` and gives the one before. The gain at both ends of a block is within what
    /// that block allows, so it is everywhere between.
    pub fn run(&mut self, next: Block, seconds: f32) -> Block {
        let allowed = CEILING / peak(next.as_flattened()).max(CEILING);
        self.hold = if allowed < 1.0 && allowed < self.gain * 1.02 { HOLD_SECONDS } else { self.hold - seconds };
        let recovery = if self.hold > 0.0 { 0.0 } else { (1.0 - self.gain) * seconds / RECOVER_SECONDS };
        let gain = (self.gain + recovery).min(self.allowed).min(allowed);
        let mut out = [[0.0; BLOCK]; 2];
        for (side, delayed) in out.iter_mut().zip(&self.delayed) {
            add_ramped(side, delayed, self.gain, gain);
        }
        (self.delayed, self.allowed, self.gain) = (next, allowed, gain);
        out
    }
}
