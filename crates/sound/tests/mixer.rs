//! The mixer does what its commands say, whatever it is sent.

mod common;

use common::*;
use nihilo_base::Rng;
use nihilo_sound::measure::{self, Spectrum, decibels, peak, rms};
use nihilo_sound::{Bus, Command, Key, Layer, Mixer, Music, Part, Phrase, Play, Reverb, Sound};

fn play(id: u16, how: Play) -> Command {
    Command::Play { id, how }
}

fn on(channel: u8) -> Play {
    Play::default().channel(channel)
}

#[test]
fn pitch_and_level_are_the_same_at_every_rate() {
    for rate in [22_050, 44_100, 48_000, 96_000] {
        for pitch in [0.3, 1.0, 1.5, 4.0] {
            let mut mixer = Mixer::new(rate);
            mixer.apply(load(0, &drone(440.0)));
            mixer.apply(play(0, on(0).pitch(pitch)));
            let heard = listen(&mut mixer, 1.0);
            assert!((Spectrum::of(&heard, rate).dominant_pitch() - 440.0 * pitch).abs() < 0.5, "{rate} {pitch}");
            assert!((peak(&heard) - 0.25).abs() < 0.005, "{rate} {pitch}");
        }
    }
}

#[test]
fn transposing_does_not_alias() {
    // Pure sines up to 19.6 kHz, so that whatever lies between them is the mixer's doing.
    let harmonics = Layer::ring(700.0, &[1.0, 2.0, 5.0, 9.0, 13.0, 17.0, 22.0, 28.0]);
    let bright = Sound::new().layer(harmonics.attack(0.2).decay(2.0)).tuned(700.0);
    for pitch in [0.6, 1.26, 2.0, 3.56, 4.0] {
        let heard = spectrum(&mut mixer([load(0, &bright), play(0, Play::default().pitch(pitch))]), 4.0);
        let hz = 700.0 * pitch;
        let gaps = (0..(12_000.0 / hz) as u32).map(|harmonic| harmonic as f32 * hz);
        let stray: f32 = gaps.map(|low| heard.band_share(low + 100.0, low + hz - 100.0)).sum();
        assert!(decibels(stray.sqrt()) < -60.0, "{pitch}: {} dB", decibels(stray.sqrt()));
    }
}

#[test]
fn plays_vary_unless_tuned() {
    let spread = |sound: Sound| {
        let mut mixer = mixer([load(0, &sound)]);
        let pitches = [(); 8].map(|()| {
            mixer.apply(play(0, Play::default()));
            spectrum(&mut mixer, 0.4).dominant_pitch()
        });
        peak(&pitches.map(|hz| hz - 1000.0))
    };
    let beep = Sound::new().layer(Layer::sine(1000.0));
    assert!((10.0..42.0).contains(&spread(beep.clone())));
    assert!(spread(beep.tuned(1000.0)) < 0.5);
}

#[test]
fn pan_and_muffle_place_a_sound() {
    let left = stereo(&mut mixer([load(0, &drone(440.0)), play(0, on(0).pan(-1.0))]), 0.5);
    assert!(left.chunks(2).all(|frame| frame[1] == 0.0) && peak(&left) > 0.35);
    let level = |hz, muffle| rms(&listen(&mut mixer([load(0, &drone(hz)), play(0, on(0).muffle(muffle))]), 0.5));
    assert!(level(4000.0, 1.0) < 0.01 * level(4000.0, 0.0));
    assert!(level(100.0, 1.0) > 0.9 * level(100.0, 0.0));
}

#[test]
fn a_loop_waits_for_its_clip_but_an_effect_does_not() {
    let mut mixer = mixer([play(0, on(1)), play(1, on(2)), play(1, Play::default()), play(2, on(3))]);
    mixer.apply(Command::Adjust { channel: 1, how: Play::default().pitch(2.0) });
    mixer.apply(Command::Stop { channel: 3 });
    mixer.apply(load(1, &Sound::new().layer(Layer::sine(500.0))));
    mixer.apply(load(2, &drone(700.0)));
    assert_eq!(peak(&listen(&mut mixer, 0.2)), 0.0);
    mixer.apply(load(0, &drone(300.0)));
    assert!(spectrum(&mut mixer, 2.0).band_share(590.0, 610.0) > 0.95);
}

#[test]
fn a_channel_holds_one_sound_and_a_stray_loop_ends() {
    let mut mixer = mixer([load(0, &drone(300.0)), load(1, &drone(500.0)), play(0, on(7)), play(0, Play::default())]);
    mixer.apply(play(1, on(7)));
    listen(&mut mixer, 0.6);
    assert!(spectrum(&mut mixer, 0.5).band_share(290.0, 310.0) < 1e-4);
    mixer.apply(Command::Stop { channel: 7 });
    listen(&mut mixer, 0.1);
    assert_eq!(peak(&listen(&mut mixer, 0.1)), 0.0);
}

#[test]
fn no_change_clicks() {
    let changes = [
        Command::Master(0.0),
        Command::Volume(Bus::Effects, 0.0),
        Command::Stop { channel: 0 },
        Command::Adjust { channel: 0, how: Play::default().gain(0.0) },
        Command::Adjust { channel: 0, how: Play::default().pan(1.0).muffle(1.0).pitch(1.2) },
        play(0, on(0)),
        load(0, &drone(90.0)),
    ];
    for change in changes {
        let mut mixer = mixer([load(0, &drone(100.0)), play(0, on(0))]);
        let mut heard = listen(&mut mixer, 0.2025);
        let steady = jump(&heard);
        mixer.apply(change.clone());
        heard.extend(listen(&mut mixer, 0.3));
        assert!(jump(&heard) < 1.5 * steady, "{change:?}");
    }
}

#[test]
fn a_voice_ducks_the_rest_and_lets_it_back() {
    let speech = Sound::new().layer(Layer::sine(2000.0).hold(1.0).decay(0.01));
    let mut mixer = mixer([load(0, &drone(300.0)), load(1, &speech), play(0, on(0))]);
    let bed = |mixer: &mut Mixer, wait| {
        listen(mixer, wait);
        decibels(spectrum(mixer, 0.5).band_energy(250.0, 350.0).sqrt())
    };
    let alone = bed(&mut mixer, 0.2);
    mixer.apply(play(1, Play::default().bus(Bus::Voice)));
    assert!((bed(&mut mixer, 0.2) - alone + 9.1).abs() < 0.5);
    assert!((bed(&mut mixer, 1.5) - alone).abs() < 0.3);
}

#[test]
fn a_crowd_of_effects_sounds_together_and_never_steals_a_channel() {
    let beep = Sound::new().layer(Layer::sine(1000.0).hold(2.0)).tuned(1000.0).level(0.01);
    let mut mixer = mixer([load(0, &drone(100.0)), load(1, &beep), play(0, on(0).gain(0.02))]);
    let pitch = |index: u8| 1.0 + 0.05 * f32::from(index);
    (0..47).for_each(|index| mixer.apply(play(1, Play::default().pitch(pitch(index)))));
    let heard = spectrum(&mut mixer, 0.5);
    for hz in (0..47).map(|index| 1000.0 * pitch(index)) {
        assert!(heard.band_energy(hz - 20.0, hz + 20.0) > 4e-5, "{hz}");
    }
    (0..500).for_each(|_| mixer.apply(play(1, Play::default())));
    assert!(spectrum(&mut mixer, 0.5).band_energy(80.0, 120.0) > 1e-5);
}

fn one_of_each() -> Vec<Command> {
    let noise = Sound::new().layer(Layer::white_noise().decay(0.004)).level(1.0);
    let part = Part::new(noise.clone()).play(0.0, &Phrase::steps("XxXo", 0.25));
    vec![
        load(0, &noise),
        load(1, &Music::new(300.0, Key::major(220.0)).part(part)),
        play(0, on(3).gain(16.0).pitch(0.1).pan(0.2).muffle(0.3).reverb(2.0).bus(Bus::Voice)),
        play(0, Play::default()),
        Command::Adjust { channel: 3, how: Play::default().gain(9.0) },
        Command::Stop { channel: 3 },
        Command::Music(None),
        Command::Music(Some(1)),
        Command::Intensity(0.5),
        Command::Volume(Bus::Music, 4.0),
        Command::Master(4.0),
        Command::Reverb(Reverb::new(10.0, 1.0)),
    ]
}

#[test]
fn commands_survive_the_trip_as_bytes_and_cut_ones_are_refused() {
    for command in one_of_each() {
        let bytes = command.to_bytes();
        assert_eq!(Command::from_bytes(&bytes), Some(command));
        assert!((0..bytes.len()).all(|length| Command::from_bytes(&bytes[..length]).is_none()));
    }
}

#[test]
fn damaged_messages_never_pass_the_ceiling_or_poison_the_mix() {
    let messages: Vec<_> = one_of_each().iter().map(Command::to_bytes).collect();
    let (mut mixer, mut rng, mut loudest) = (mixer([]), Rng::new(9), 0.0_f32);
    for _ in 0..6000 {
        let mut bytes = messages[rng.below(messages.len())].clone();
        let at = if rng.chance(0.5) { rng.below(bytes.len().min(56) - 3) & !3 } else { rng.below(bytes.len() - 3) };
        let words = [f32::NAN.to_bits(), f32::INFINITY.to_bits(), 1e30_f32.to_bits(), 0, 1, rng.bits() as u32];
        if rng.chance(0.6) {
            bytes[at..at + 4].copy_from_slice(&rng.pick(&words).to_le_bytes());
        }
        Command::from_bytes(&bytes).into_iter().for_each(|command| mixer.apply(command));
        let heard = stereo(&mut mixer, 0.001);
        assert!(heard.iter().all(|sample| sample.is_finite()));
        loudest = loudest.max(peak(&heard));
    }
    assert!((-2.0..-1.0).contains(&decibels(loudest)), "{loudest}");
}

#[test]
fn the_limiter_turns_down_without_distorting_and_recovers() {
    let mut mixer = mixer([load(0, &drone(60.0)), play(0, on(0).gain(16.0))]);
    assert!(decibels(peak(&listen(&mut mixer, 0.5))) < -1.0);
    assert!(spectrum(&mut mixer, 2.0).band_share(150.0, 24_000.0) < 1e-3);
    mixer.apply(Command::Adjust { channel: 0, how: Play::default() });
    listen(&mut mixer, 1.0);
    assert!((peak(&listen(&mut mixer, 0.1)) - 0.25).abs() < 0.005);
}

#[test]
fn buffer_size_does_not_change_the_stream() {
    let whole = stereo(&mut mixer(one_of_each()), 0.5);
    let (mut mixer, mut pieces) = (mixer(one_of_each()), vec![0.0; whole.len()]);
    pieces.chunks_mut(2 * 37).for_each(|piece| mixer.render(piece));
    assert!(whole == pieces && measure::peak(&whole) > 0.1);
    std::thread::spawn(move || mixer.render(&mut [0.0; 3])).join().unwrap();
}
