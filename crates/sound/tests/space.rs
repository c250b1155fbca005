//! Rooms ring as long as they are asked to, and sounds come from where they are.

mod common;

use common::*;
use nihilo_base::math::PI;
use nihilo_base::{Vec3, vec3};
use nihilo_sound::measure::{Spectrum, decibels, mono, peak, rms};
use nihilo_sound::{Bus, Command, Layer, Listener, Mixer, Play, Reverb, SAMPLE_RATE, Sound};

fn knock() -> Sound {
    Sound::new().layer(Layer::white_noise().band_pass(600.0).resonance(2.0).decay(0.05)).variants(1).vary(0.0, 0.0)
}

/// Three seconds of `sound`, played after the room has settled.
fn heard_in(reverb: Reverb, sound: &Sound, how: Play) -> Vec<f32> {
    let mut mixer = mixer([load(0, sound), Command::Reverb(reverb)]);
    listen(&mut mixer, 0.5);
    mixer.apply(Command::Play { id: 0, how });
    stereo(&mut mixer, 3.0)
}

fn side(stereo: &[f32], side: usize) -> Vec<f32> {
    stereo.iter().skip(side).step_by(2).copied().collect()
}

#[test]
fn the_tail_lasts_as_long_as_asked_at_every_rate() {
    for rate in [8000, 44_100, 96_000] {
        for seconds in [0.4, 1.0, 3.0] {
            let mut mixer = Mixer::new(rate);
            mixer.apply(load(0, &knock()));
            mixer.apply(Command::Reverb(Reverb::new(seconds, 0.5)));
            mixer.apply(Command::Play { id: 0, how: Play::default() });
            let out = stereo(&mut mixer, 3.0 * rate as f32 / SAMPLE_RATE as f32);
            let frames = |seconds: f32| 2 * (seconds * rate as f32) as usize;
            let level = |from: f32| decibels(rms(&out[frames(from)..][..frames(0.25 * seconds)]));
            let half_way = level(0.3) - level(0.3 + 0.5 * seconds);
            assert!((26.0..36.0).contains(&half_way), "{half_way} dB in half of {seconds} s at {rate}");
        }
    }
}

#[test]
fn the_tail_is_wide_even_and_as_wet_as_asked() {
    let dry = heard_in(Reverb::DRY, &knock(), Play::default());
    for seconds in [0.3, 1.0, 4.0] {
        let wet = heard_in(Reverb::new(seconds, 0.5), &knock(), Play::default());
        let tail: Vec<_> = wet.iter().zip(&dry).map(|(wet, dry)| wet - dry).collect();
        let [left, right] = [0, 1].map(|ear| rms(&side(&tail, ear)));
        assert!((0.35..0.65).contains(&(rms(&tail) / rms(&dry))), "{}", rms(&tail) / rms(&dry));
        assert!(decibels(left / right).abs() < 2.5, "{left} {right}");
        assert!((0.55..0.85).contains(&(rms(&mono(&tail)) / rms(&tail))), "the ears hear the same tail");
    }
}

#[test]
fn only_effects_that_ask_for_it_ring() {
    for how in [Play::default().bus(Bus::Music), Play::default().bus(Bus::Voice), Play::default().reverb(0.0)] {
        let [dry, wet] = [Reverb::DRY, Reverb::new(2.0, 1.0)].map(|reverb| heard_in(reverb, &knock(), how));
        assert!(dry.iter().zip(wet).all(|(dry, wet)| (dry - wet).abs() < 1e-9));
    }
}

#[test]
fn changing_rooms_does_not_click() {
    let mut mixer = mixer([load(0, &drone(200.0)), Command::Play { id: 0, how: Play::default().channel(0) }]);
    let mut out = Vec::new();
    for reverb in [Reverb::new(3.0, 1.0), Reverb::new(0.1, 0.2), Reverb::new(10.0, 1.0), Reverb::DRY] {
        mixer.apply(Command::Reverb(reverb));
        out.extend(listen(&mut mixer, 0.7));
    }
    let slopes: Vec<_> = out.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(jump(&slopes) < 0.002, "{}", jump(&slopes));
}

#[test]
fn a_dry_room_is_exactly_silent_and_forgets_its_tail() {
    let hall = Command::Reverb(Reverb::new(10.0, 1.0));
    let mut mixer = mixer([load(0, &knock()), hall.clone(), Command::Play { id: 0, how: Play::default() }]);
    assert!(peak(&listen(&mut mixer, 1.0)[40_000..]) > 0.001);
    mixer.apply(Command::Reverb(Reverb::DRY));
    assert_eq!(peak(&listen(&mut mixer, 1.0)[24_000..]), 0.0);
    mixer.apply(hall);
    assert!(spectrum(&mut mixer, 1.0).band_energy(0.0, 24_000.0) < 1e-20);
}

/// The level in each ear, and the brightness, of a hiss.
fn ears(how: Play) -> [f32; 3] {
    let out = heard_in(Reverb::DRY, &Sound::new().layer(Layer::white_noise()).variants(1).vary(0.0, 0.0), how);
    [rms(&side(&out, 0)), rms(&side(&out, 1)), Spectrum::of(&mono(&out[..24_000]), SAMPLE_RATE).centroid()]
}

#[test]
fn a_sound_turns_with_the_head() {
    let head = vec3(10.0, 2.0, -4.0);
    let from_the_east = |yaw| ears(Listener::new(head, yaw).hear(Play::default(), head + 4.0 * Vec3::X, 4.0, 0.0));
    let [on_the_right, ahead, on_the_left, behind] = [0.0, 0.5 * PI, PI, -0.5 * PI].map(from_the_east);
    assert!(on_the_right[1] > 4.0 * on_the_right[0] && on_the_left[0] > 4.0 * on_the_left[1]);
    assert!((ahead[0] / ahead[1] - 1.0).abs() < 0.01 && behind[2] < 0.8 * ahead[2]);
}

#[test]
fn distance_corners_and_doors_each_take_their_toll() {
    let listener = Listener::new(Vec3::ZERO, 0.0);
    let hear = |straight: f32, distance, doors| listener.hear(Play::default(), -straight * Vec3::Z, distance, doors);
    let steps =
        [hear(2.0, 2.0, 0.0), hear(12.0, 12.0, 0.0), hear(2.0, 12.0, 0.0), hear(2.0, 12.0, 1.0), hear(2.0, 12.0, 2.0)];
    for pair in steps.map(ears).windows(2) {
        assert!(pair[1][0] < 0.9 * pair[0][0] && pair[1][2] < pair[0][2], "{pair:?}");
    }
    let wetness = |how| {
        let out = heard_in(Reverb::of_room(1000.0), &knock(), how);
        rms(&out[9600..]) / rms(&out[..1600])
    };
    assert!(wetness(hear(20.0, 20.0, 0.0)) > 1.5 * wetness(hear(2.0, 2.0, 0.0)));
}

#[test]
fn a_sound_at_the_ears_is_unchanged_and_bad_numbers_do_no_harm() {
    let how = Play::default().gain(2.0).pitch(0.5).muffle(0.25).channel(3);
    assert_eq!(Listener::new(Vec3::ONE, 1.0).hear(how, Vec3::ONE, 0.0, 0.0), how);
    for bad in [f32::NAN, f32::INFINITY, -1.0, 1e38] {
        let how = Listener::new(Vec3::ZERO, bad).hear(Play::default(), Vec3::splat(bad), bad, bad);
        for reverb in [Reverb::new(bad, bad), Reverb::of_room(bad)] {
            assert!(heard_in(reverb, &knock(), how).iter().all(|sample| sample.abs() < 0.85));
        }
    }
}
