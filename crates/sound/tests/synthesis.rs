//! Recipes sound as they are described.

use nihilo_base::{Inspect, Recipe, Rng};
use nihilo_sound::measure::{self, Spectrum, decibels, peak, rms};
use nihilo_sound::{Clip, Layer, SAMPLE_RATE, Sound};

fn samples(layer: Layer) -> Vec<f32> {
    Sound::new().layer(layer).samples(0)
}

fn spectrum(samples: &[f32]) -> Spectrum {
    Spectrum::of(samples, SAMPLE_RATE)
}

fn between(samples: &[f32], from: f32, to: f32) -> &[f32] {
    &samples[(from * 48_000.0) as usize..(to * 48_000.0) as usize]
}

fn power_decibels(ratio: f32) -> f32 {
    decibels(ratio) / 2.0
}

#[test]
fn oscillators_are_in_tune_and_barely_alias() {
    let waves: [fn(f32) -> Layer; 5] =
        [Layer::sine, Layer::triangle, Layer::saw, Layer::square, |hz| Layer::pulse(hz, 0.3)];
    for (index, wave) in waves.into_iter().enumerate() {
        for hz in [443.0, 1771.0, 3517.0] {
            let heard = spectrum(&samples(wave(hz).attack(0.1).hold(0.3)));
            assert!((heard.dominant_pitch() - hz).abs() < 0.5, "wave {index} at {hz}");
            let gaps = (0..(12_000.0 / hz) as u32).map(|harmonic| harmonic as f32 * hz);
            let stray: f32 = gaps.map(|low| heard.band_share(low + 100.0, low + hz - 100.0)).sum();
            assert!(power_decibels(stray) < -60.0, "wave {index} at {hz}: {} dB", power_decibels(stray));
        }
    }
}

#[test]
fn noises_have_their_slopes() {
    for (noise, per_octave) in [(Layer::white_noise(), 3.0), (Layer::pink_noise(), 0.0), (Layer::brown_noise(), -3.0)] {
        let heard = spectrum(&samples(noise.hold(3.0)));
        let slope = power_decibels(heard.band_energy(3200.0, 6400.0) / heard.band_energy(200.0, 400.0)) / 4.0;
        assert!((slope - per_octave).abs() < 0.5, "{slope} for {per_octave}");
    }
}

#[test]
fn filters_pass_their_own_side() {
    let noise = || Layer::white_noise().hold(1.0);
    assert!(spectrum(&samples(noise().low_pass(1000.0))).band_share(0.0, 2000.0) > 0.95);
    assert!(spectrum(&samples(noise().high_pass(4000.0))).band_share(0.0, 2000.0) < 0.005);
    assert!(spectrum(&samples(noise().band_pass(3000.0).resonance(20.0))).band_share(2700.0, 3300.0) > 0.75);
}

#[test]
fn sweeps_move_evenly_in_pitch() {
    let tone = samples(Layer::sine(200.0).sweep_to(3200.0, 1.0).hold(1.5));
    assert!((spectrum(between(&tone, 0.49, 0.51)).dominant_pitch() - 800.0).abs() < 10.0);
    assert!((spectrum(between(&tone, 1.1, 1.4)).dominant_pitch() - 3200.0).abs() < 1.0);
    let air = samples(Layer::white_noise().band_pass(8000.0).resonance(30.0).cutoff_to(500.0, 0.5).hold(1.0));
    assert!((spectrum(between(&air, 0.6, 1.0)).dominant_pitch() - 500.0).abs() < 25.0);
}

#[test]
fn modulation_and_drive_add_the_expected_partials() {
    let tone = || Layer::sine(1000.0).attack(0.05).hold(0.5);
    assert!(spectrum(&samples(tone().fm(2.5, 1.0))).band_share(3450.0, 3550.0) > 0.1);
    assert!(spectrum(&samples(tone().drive(8.0))).band_share(2950.0, 3050.0) > 0.03);
    assert!(spectrum(&samples(tone().tremolo(100.0, 1.0))).band_share(1080.0, 1120.0) > 0.1);
    assert!(spectrum(&samples(tone().vibrato(5.0, 2.0))).band_share(1080.0, 1140.0) > 0.15);
    assert!(spectrum(&samples(tone().detune(1.0))).band_share(1045.0, 1075.0) > 0.1);
    let ring = samples(Layer::ring(500.0, &[1.0, 2.76]).decay(1.0));
    let upper = |from, to| spectrum(between(&ring, from, to)).band_share(1350.0, 1410.0);
    assert!(upper(0.0, 0.2) > 0.15 && upper(0.6, 0.8) < upper(0.0, 0.2) / 2.0);
}

#[test]
fn strikes_land_on_time_and_on_pitch() {
    let run = samples(Layer::sine(500.0).decay(0.1).delay(0.1).notes(&[0, 12], 0.2).falloff(0.5));
    assert!(peak(between(&run, 0.0, 0.099)) < 1e-6);
    assert!((spectrum(between(&run, 0.3, 0.38)).dominant_pitch() - 1000.0).abs() < 5.0);
    assert!((rms(between(&run, 0.3, 0.35)) / rms(between(&run, 0.1, 0.15)) - 0.5).abs() < 0.02);
}

#[test]
fn echo_and_reverb_ring_on() {
    let blip = || Sound::new().layer(Layer::sine(400.0).decay(0.05));
    let echoed = blip().echo(0.2, 0.5).samples(0);
    assert!((peak(between(&echoed, 0.2, 0.3)) - 0.25).abs() < 0.01 && peak(between(&echoed, 0.1, 0.19)) < 0.001);
    let tail = |seconds| measure::audible_length(&blip().reverb(seconds, 1.0).samples(0), SAMPLE_RATE);
    assert!(tail(0.5) > 0.2 && tail(2.0) > 2.5 * tail(0.5));
}

#[test]
fn a_loop_has_no_seam() {
    let drone = Sound::new()
        .layer(Layer::saw(55.3).detune(0.2).vibrato(0.7, 0.3).low_pass(200.0))
        .layer(Layer::brown_noise().low_pass(120.0).tremolo(1.3, 0.5))
        .layer(Layer::sine(90.0).delay(1.2).attack(0.2).decay(1.0))
        .drive(1.0)
        .reverb(2.0, 0.3)
        .looped(1.5)
        .samples(0);
    assert_eq!(drone.len(), 72_000);
    let twice = drone.repeat(2);
    let bend = |samples: &[f32]| samples.windows(3).map(|w| (w[0] - 2.0 * w[1] + w[2]).abs()).fold(0.0, f32::max);
    assert!(bend(&twice[71_990..72_010]) <= bend(&drone[10..]), "{}", bend(&twice[71_990..72_010]));
}

#[test]
fn takes_differ_but_are_repeatable() {
    let hiss = Sound::new().layer(Layer::pink_noise());
    assert_eq!(hiss.bake(), hiss.bake());
    assert_ne!(hiss.samples(0), hiss.samples(1));
    assert!(hiss.bake().len() > 2 * hiss.variants(1).bake().len());
}

#[test]
fn parameters_are_edited_by_name() {
    let mut beep = Sound::new().layer(Layer::sine(440.0));
    beep.set_param("layer[0].hz", 660.0).unwrap();
    assert!((spectrum(&beep.samples(0)).dominant_pitch() - 660.0).abs() < 1.0);
}

#[test]
fn any_parameters_bake_to_a_clean_clip() {
    let mut rng = Rng::new(5);
    for round in 0..150 {
        let source = [Layer::saw(200.0), Layer::metal(900.0), Layer::pink_noise()][round % 3].clone();
        let layer = source.low_pass(900.0).band_pass(500.0).high_pass(90.0).scatter(2, 0.05, 3.0).decay(0.05);
        let mut sound = Sound::new().layer(layer).variants(1);
        let params = sound.params();
        for _ in 0..4 {
            let param = &params[rng.below(params.len())];
            let within = rng.range(*param.range.start(), *param.range.end());
            sound.set_param(&param.name, rng.pick(&[f32::NAN, f32::INFINITY, -1.0, 0.0, within])).unwrap();
        }
        let heard = sound.samples(0);
        assert!(heard.iter().all(|sample| sample.abs() <= 1.0001), "{sound:?}");
        assert!(heard[0].abs() < 0.01 && heard[heard.len() - 1] == 0.0, "{sound:?}");
        assert!(Clip::from_baked(&sound.bake()).is_some(), "{sound:?}");
    }
    assert!(Clip::from_baked(&Sound::new().bake()).is_some());
}

#[test]
fn the_meters_agree_with_their_standards() {
    for rate in [44_100, 48_000, 96_000] {
        let turn = |frame: u32| std::f64::consts::TAU * 997.0 * f64::from(frame) / f64::from(rate);
        let mut left: Vec<f32> = (0..4 * rate).flat_map(|frame| [turn(frame).sin() as f32, 0.0]).collect();
        // BS.1770's own reference: a full-scale 997 Hz sine in one channel.
        assert!((measure::loudness(&left, rate) + 3.01).abs() < 0.02);
        let heard = Spectrum::of(&measure::mono(&left), rate);
        assert!((heard.band_energy(900.0, 1100.0) - 0.125).abs() < 0.001);
        left.resize(3 * left.len(), 0.0);
        assert!((measure::loudness(&left, rate) + 3.01).abs() < 0.25, "silence is gated out");
    }
    assert_eq!(measure::loudness(&[], SAMPLE_RATE), f32::NEG_INFINITY);
}
