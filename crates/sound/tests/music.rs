//! Written notes are the notes heard, on time.

mod common;

use common::*;
use nihilo_base::{Inspect, Recipe};
use nihilo_sound::measure::peak;
use nihilo_sound::{Chords, Clip, Command, Key, Layer, Mixer, Music, Part, Phrase, Sound};

const KEY: Key = Key::minor(220.0);

/// At 120 beats a minute, a beat is half a second.
fn playing(part: Part) -> Mixer {
    mixer([Command::Music(Some(4)), load(4, &Music::new(120.0, KEY).part(part))])
}

fn organ() -> Part {
    Part::new(drone(440.0).tuned(440.0))
}

/// The pitch of each beat of `phrase`, in semitones above the root.
fn heard(phrase: &Phrase) -> Vec<i32> {
    let mut mixer = playing(organ().play(0.0, phrase));
    let mut next = || (12.0 * f64::from(spectrum(&mut mixer, 0.5).dominant_pitch() / 220.0).log2()).round() as i32;
    (0..phrase.beats() as u32).map(|_| next()).collect()
}

#[test]
fn degrees_are_played_in_key() {
    assert_eq!(heard(&Phrase::notes("0 2 - | -1 6# 8b 14", 1.0)), [0, 3, 3, -2, 11, 13, 24]);
}

#[test]
fn riffs_and_arpeggios_follow_the_chords() {
    let chords = Chords::new(&[0, -2], 3.0);
    assert_eq!(heard(&chords.follow(&Phrase::notes("0 4 7", 1.0))), [0, 7, 12, -4, 3, 8]);
    assert_eq!(heard(&chords.arpeggio(&Phrase::notes("0 2 3", 1.0))), [0, 7, 12, 0, 8, 12]);
    let triad = spectrum(&mut playing(organ().play(0.0, &chords.strum(&Phrase::steps("X", 3.0)))), 1.0);
    assert!([0, 2, 4].iter().all(|&degree| triad.band_share(KEY.hz(degree) - 15.0, KEY.hz(degree) + 15.0) > 0.3));
}

#[test]
fn a_melody_repeats_its_motif_and_comes_home() {
    let melody = |seed| Chords::new(&[0; 4], 4.0).melody(&Phrase::steps("xxxx", 1.0), seed);
    for seed in 0..3 {
        let tune = heard(&melody(seed));
        assert_eq!(tune[..4], tune[4..8]);
        assert!(tune.iter().all(|note| [0, 3, 7].contains(&note.rem_euclid(12))) && tune[15] % 12 == 0, "{tune:?}");
        assert_ne!(melody(seed), melody(seed + 1));
    }
}

#[test]
fn notes_keep_time_to_the_sample_round_the_loop() {
    let click = Sound::new().layer(Layer::sine(2000.0).decay(0.01)).vary(0.0, 0.0);
    let part = Part::new(click).play(0.0, &Phrase::steps("X.X", 1.0 / 3.0));
    let out = listen(&mut mixer([load(0, &Music::new(125.0, KEY).part(part)), Command::Music(Some(0))]), 48.0);
    let first = &out[..23_040];
    assert!(peak(&first[..1000]) > 0.3 && peak(&first[1000..15_360]) < 0.01 && peak(&first[15_360..16_000]) > 0.3);
    let onset = |beat: &[f32]| beat.iter().position(|sample| sample.abs() > 0.1);
    assert!(out.chunks(23_040).all(|beat| onset(beat) == onset(first)));
}

#[test]
fn notes_are_released_without_a_click() {
    let out = listen(&mut playing(organ().release(0.01).play(0.0, &Phrase::notes("-7 .", 0.503))), 0.45);
    assert!(jump(&out) < 0.005 && peak(&out[..12_000]) > 0.2 && peak(&out[13_000..]) == 0.0);
}

#[test]
fn a_part_enters_and_leaves_on_the_beat_and_does_not_stutter() {
    let mut mixer = playing(organ().intensity(0.5, 1.0).play(0.0, &Phrase::steps("xxxx", 0.25)));
    listen(&mut mixer, 0.1);
    mixer.apply(Command::Intensity(0.5));
    assert_eq!(peak(&listen(&mut mixer, 0.4)), 0.0);
    assert!(peak(&listen(&mut mixer, 0.02)) > 0.05);
    mixer.apply(Command::Intensity(0.48));
    listen(&mut mixer, 1.0);
    mixer.apply(Command::Intensity(0.4));
    assert!(peak(&listen(&mut mixer, 0.48)[22_000..]) > 0.1);
    assert_eq!(peak(&listen(&mut mixer, 0.5)[4000..]), 0.0);
}

#[test]
fn asking_again_changes_nothing_and_none_fades_out() {
    let start = || playing(organ().play(0.0, &Phrase::notes("0 4", 1.0)));
    let mut asked = start();
    let mut out = listen(&mut asked, 0.3);
    asked.apply(Command::Music(Some(4)));
    out.extend(listen(&mut asked, 0.3));
    assert!(out == listen(&mut start(), 0.6));
    asked.apply(Command::Music(None));
    let fading = listen(&mut asked, 1.0);
    assert!(jump(&fading) < 0.012 && peak(&fading[24_000..]) == 0.0);
}

#[test]
fn any_parameter_bakes_to_a_clip() {
    let part = Part::new(Sound::new().layer(Layer::sine(99.0).decay(0.01))).echo(3.0, 0.5);
    let mut music = Music::new(90.0, KEY).part(part.play(0.0, &Phrase::notes("99 -99", 0.5)));
    for param in music.params().iter().filter(|param| !param.name.contains("instrument")) {
        for value in [f32::NAN, f32::INFINITY, -1.0] {
            let mut odd = music.clone();
            odd.set_param(&param.name, value).unwrap();
            assert!(Clip::from_baked(&odd.bake()).is_some(), "{} = {value}", param.name);
        }
    }
}

#[test]
#[should_panic(expected = "the tune '0 two' may hold only degrees")]
fn a_mistyped_tune_is_named() {
    let _ = Phrase::notes("0 two", 1.0);
}
