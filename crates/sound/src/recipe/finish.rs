//! Sums a sound's layers and applies its finish: saturation, echo, reverb and level.

use super::Settings;
use super::synth::{self, BLOCK, add_at};
use crate::RATE;
use crate::clip::MAX_SAMPLES;
use crate::dsp::{FLOOR, Saturator};
use crate::measure::peak;
use nihilo_base::{Rng, math};

/// One take of `sound`, whose numbers are within their bounds, with its peak at `level`.
pub(super) fn render(sound: &Settings, variant: u32, level: f32) -> Vec<f32> {
    let period = sound.loop_time.map(|seconds| samples(seconds).next_multiple_of(BLOCK));
    let mut mix = vec![0.0; period.unwrap_or(BLOCK)];
    let mut rng = Rng::new(variant.into());
    for layer in &sound.layers {
        synth::add_layer(&layer.0, period, &mut rng.fork(), &mut mix);
    }
    wrap_round(&mut mix, period);
    if sound.drive > 0.01 {
        normalise(&mut mix, 1.0);
        let mut saturator = Saturator::new(sound.drive);
        saturator.run(mix[mix.len() - 1]);
        mix.iter_mut().for_each(|sample| *sample = saturator.run(*sample));
    }
    if sound.echo_gain > 0.0 {
        let repeats = -10.0 / math::log2(sound.echo_gain);
        lengthen(&mut mix, sound.echo_gap * (1.0 + repeats));
        feed_back(&mut mix, samples(sound.echo_gap), sound.echo_gain);
    }
    if sound.reverb_gain > 0.0 {
        lengthen(&mut mix, sound.reverb_time);
        add_reverb(&mut mix, sound.reverb_time, sound.reverb_gain);
    }
    lengthen(&mut mix, 0.1);
    remove_offset(&mut mix);
    wrap_round(&mut mix, period);
    if period.is_none() {
        trim(&mut mix);
    }
    normalise(&mut mix, level);
    mix
}

fn samples(seconds: f32) -> usize {
    (seconds * RATE) as usize
}

fn lengthen(mix: &mut Vec<f32>, seconds: f32) {
    mix.resize((mix.len() + samples(seconds)).min(MAX_SAMPLES), 0.0);
}

fn normalise(mix: &mut [f32], level: f32) {
    let loudest = peak(mix);
    let scale = if loudest > 1e-9 { level / loudest } else { 0.0 };
    mix.iter_mut().for_each(|sample| *sample *= scale);
}

/// Lays whatever runs past the end of a loop over its start.
fn wrap_round(mix: &mut Vec<f32>, period: Option<usize>) {
    if let Some(period) = period {
        let (first, rest) = mix.split_at_mut(period);
        rest.chunks(period).for_each(|lap| add_at(first, lap));
        mix.truncate(period);
    }
}

/// A comb filter that loses treble on each trip.
fn feed_back(mix: &mut [f32], gap: usize, gain: f32) {
    let mut dulled = 0.0;
    for at in gap..mix.len() {
        dulled += 0.55 * (mix[at - gap] - dulled) + FLOOR;
        mix[at] += gain * dulled;
    }
}

/// Schroeder's reverberator: combs side by side for the tail, then all-pass filters to smear their echoes.
fn add_reverb(mix: &mut [f32], seconds: f32, gain: f32) {
    let mut wet = vec![0.0; mix.len()];
    for gap in [1123, 1361, 1567, 1801, 2053, 2311] {
        let mut comb = mix.to_vec();
        feed_back(&mut comb, gap, math::exp2(-10.0 * gap as f32 / (seconds * RATE)));
        add_at(wet.get_mut(gap / 2..).unwrap_or_default(), &comb);
    }
    for gap in [523, 337, 127] {
        let mut line = vec![0.0; gap];
        for lap in wet.chunks_mut(gap) {
            for (sample, held) in lap.iter_mut().zip(&mut line) {
                let fed = *sample + 0.6 * *held + FLOOR;
                (*sample, *held) = (*held - 0.6 * fed, fed);
            }
        }
    }
    for (sample, wet) in mix.iter_mut().zip(wet) {
        *sample += 0.25 * gain * wet;
    }
}

/// A high pass at 20 Hz: what is lower only wastes headroom.
fn remove_offset(mix: &mut [f32]) {
    let mut offset = 0.0;
    for sample in mix {
        *sample -= offset;
        offset += *sample * (math::TAU * 20.0 / RATE) + FLOOR;
    }
}

/// Drops the tail once it is 60 dB down, and closes what is left with a short fade.
fn trim(mix: &mut Vec<f32>) {
    let floor = peak(mix) * 0.001;
    mix.truncate(mix.iter().rposition(|sample| sample.abs() > floor).unwrap_or(0) + BLOCK);
    let fade = samples(0.005).min(mix.len() / 4);
    for (from_end, sample) in mix.iter_mut().rev().take(fade).enumerate() {
        *sample *= from_end as f32 / fade as f32;
    }
}
