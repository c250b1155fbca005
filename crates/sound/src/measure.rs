//! Measurements for tests and tools. They take mono samples unless they say otherwise.
//!
//! ```
//! use nihilo_sound::{Layer, SAMPLE_RATE, Sound, measure::Spectrum};
//!
//! let beep = Sound::new().layer(Layer::sine(440.0)).samples(0);
//! assert!((Spectrum::of(&beep, SAMPLE_RATE).dominant_pitch() - 440.0).abs() < 1.0);
//! ```

use core::f64::consts::{PI, TAU};

/// The largest sample, of either sign.
pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| if sample.abs() > peak { sample.abs() } else { peak })
}

/// The root of the mean square.
pub fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|&sample| f64::from(sample * sample)).sum::<f64>() / samples.len().max(1) as f64).sqrt() as f32
}

/// A gain or level in decibels.
pub fn decibels(gain: f32) -> f32 {
    20.0 * nihilo_base::math::log10(gain)
}

/// The mean of left and right.
pub fn mono(interleaved_stereo: &[f32]) -> Vec<f32> {
    interleaved_stereo.as_chunks().0.iter().map(|[left, right]| 0.5 * (left + right)).collect()
}

/// Seconds from the first to the last sample within 40 dB of the peak.
pub fn audible_length(samples: &[f32], sample_rate: u32) -> f32 {
    let floor = 0.01 * peak(samples);
    let audible = |sample: &f32| sample.abs() > floor;
    match (samples.iter().position(audible), samples.iter().rposition(audible)) {
        (Some(first), Some(last)) => (last + 1 - first) as f32 / sample_rate as f32,
        _ => 0.0,
    }
}

/// Integrated loudness in LUFS, K-weighted and gated as ITU-R BS.1770 says. Silence is −∞. What is shorter than the
/// standard's 400 ms block is padded with silence.
pub fn loudness(interleaved_stereo: &[f32], sample_rate: u32) -> f32 {
    let hop = (sample_rate as usize / 10).max(1);
    let mut filters = [k_weighting(sample_rate.into()); 2];
    let mut hops = vec![0.0; (interleaved_stereo.len() / 2 / hop).max(4)];
    for (sum, frames) in hops.iter_mut().zip(interleaved_stereo.chunks(2 * hop)) {
        for (index, &sample) in frames.iter().enumerate() {
            let weighted = filters[index % 2].iter_mut().fold(sample.into(), |sample, stage| stage.run(sample));
            *sum += weighted * weighted;
        }
    }
    let blocks: Vec<f64> = hops.windows(4).map(|block| block.iter().sum::<f64>() / (4 * hop) as f64).collect();
    let mean_above = |gate: f64| {
        let kept = blocks.iter().filter(|&&power| power > gate);
        kept.clone().sum::<f64>() / kept.count().max(1) as f64
    };
    let absolute_gate = 10_f64.powf((-70.0 + 0.691) / 10.0);
    (-0.691 + 10.0 * mean_above(absolute_gate.max(0.1 * mean_above(absolute_gate))).log10()) as f32
}

#[derive(Clone, Copy)]
struct Biquad {
    forward: [f64; 3],
    back: [f64; 2],
    state: [f64; 2],
}

impl Biquad {
    fn run(&mut self, input: f64) -> f64 {
        let output = self.forward[0] * input + self.state[0];
        self.state = [
            self.forward[1] * input - self.back[0] * output + self.state[1],
            self.forward[2] * input - self.back[1] * output,
        ];
        output
    }
}

/// The standard's shelf and high pass, from their analogue prototypes so that any rate works.
fn k_weighting(rate: f64) -> [Biquad; 2] {
    let poles = |hz: f64, q: f64| {
        let k = (PI * hz / rate).tan();
        let scale = 1.0 + k / q + k * k;
        (k, k / q, scale, [2.0 * (k * k - 1.0) / scale, (1.0 - k / q + k * k) / scale])
    };
    let (k, width, scale, back) = poles(1681.9745, 0.707_175);
    let (high, middle) = (1.584_865, 1.258_721);
    let forward = [high + middle * width + k * k, 2.0 * (k * k - high), high - middle * width + k * k];
    let shelf = Biquad { forward: forward.map(|term| term / scale), back, state: [0.0; 2] };
    [shelf, Biquad { forward: [1.0, -2.0, 1.0], back: poles(38.135_47, 0.500_327).3, state: [0.0; 2] }]
}

/// How a sound's power is spread over frequency, averaged over its length.
#[derive(Clone, Debug)]
pub struct Spectrum {
    power: Vec<f64>,
    bin_hz: f64,
}

impl Spectrum {
    /// Analyses `samples` in overlapping Hann windows of 8,192, which weigh every sample alike.
    pub fn of(samples: &[f32], sample_rate: u32) -> Self {
        const SIZE: usize = 8192;
        const HOP: usize = SIZE / 4;
        let turns: Vec<_> = (0..SIZE).map(|index| (-TAU * index as f64 / SIZE as f64).sin_cos()).collect();
        let mut power = vec![0.0; SIZE / 2];
        // A Hann window's square has a mean of 3/8, and half of the power lies at negative frequencies.
        let scale = 2.0 * HOP as f64 / (0.375 * (SIZE * SIZE) as f64 * samples.len().max(1) as f64);
        for end in (HOP..samples.len() + SIZE).step_by(HOP) {
            let sample = |index: usize| (end + index).checked_sub(SIZE).and_then(|at| samples.get(at)).unwrap_or(&0.0);
            let windowed = |index: usize| (f64::from(*sample(index)) * (0.5 - 0.5 * turns[index].1), 0.0);
            let bins = transform((0..SIZE).map(windowed).collect(), &turns);
            for (sum, (real, imaginary)) in power.iter_mut().zip(bins) {
                *sum += scale * (real * real + imaginary * imaginary);
            }
        }
        Self { power, bin_hz: f64::from(sample_rate) / SIZE as f64 }
    }

    /// The frequency of the strongest partial, in hertz.
    pub fn dominant_pitch(&self) -> f32 {
        let inner = 1..self.power.len() - 1;
        let top = inner.max_by(|&a, &b| self.power[a].total_cmp(&self.power[b])).unwrap_or(1);
        let [below, at, above] = [top - 1, top, top + 1].map(|bin| self.power[bin].ln());
        let offset = 0.5 * (below - above) / (below - 2.0 * at + above);
        if offset.is_nan() { 0.0 } else { ((top as f64 + offset.max(-1.0).min(1.0)) * self.bin_hz) as f32 }
    }

    /// The mean frequency, weighted by amplitude, in hertz: how bright it is.
    pub fn centroid(&self) -> f32 {
        let amplitudes = self.power.iter().map(|power| power.sqrt());
        let moment: f64 = amplitudes.clone().enumerate().map(|(bin, amplitude)| bin as f64 * amplitude).sum();
        (self.bin_hz * moment / amplitudes.sum::<f64>().max(f64::MIN_POSITIVE)) as f32
    }

    /// The mean square of what lies from `low` up to `high` hertz.
    pub fn band_energy(&self, low: f32, high: f32) -> f32 {
        let within = |&(bin, _): &(usize, _)| (low..high).contains(&((bin as f64 * self.bin_hz) as f32));
        self.power.iter().enumerate().filter(within).map(|(_, power)| power).sum::<f64>() as f32
    }

    /// The same, as a share of all the energy.
    pub fn band_share(&self, low: f32, high: f32) -> f32 {
        self.band_energy(low, high) / self.band_energy(0.0, f32::INFINITY).max(f32::MIN_POSITIVE)
    }
}

/// A radix-2 Fourier transform. `turns` holds the sine and cosine of each step backwards round the circle.
fn transform(mut bins: Vec<(f64, f64)>, turns: &[(f64, f64)]) -> Vec<(f64, f64)> {
    let size = bins.len();
    for index in 0..size {
        let mirror = index.reverse_bits() >> (usize::BITS - size.ilog2());
        if index < mirror {
            bins.swap(index, mirror);
        }
    }
    for half in (0..size.ilog2()).map(|stage| 1 << stage) {
        for group in bins.chunks_mut(2 * half) {
            let (evens, odds) = group.split_at_mut(half);
            for ((even, odd), (sin, cos)) in evens.iter_mut().zip(odds).zip(turns.iter().step_by(size / 2 / half)) {
                let turned = (odd.0 * cos - odd.1 * sin, odd.0 * sin + odd.1 * cos);
                (*even, *odd) = ((even.0 + turned.0, even.1 + turned.1), (even.0 - turned.0, even.1 - turned.1));
            }
        }
    }
    bins
}
