//! Measures everything in the library. `--nocapture` prints the music's figures.

use nihilo_base::{Color, Recipe};
use nihilo_paint::Maps;
use nihilo_sound::measure::{self, Spectrum};
use nihilo_sound::{Clip, Command, Mixer, Music, SAMPLE_RATE, Sound};
use nihilo_starter::{Mood, instruments, materials, music, sounds};

const SIDE: usize = Maps::SIDE;

/// How much each line of texels differs from the next. The last wraps round to the first.
fn steps(map: &[[u8; 4]], [along, across]: [usize; 2]) -> Vec<u32> {
    let gap = |line: usize, at: usize| -> u32 {
        let [here, next] = [line, (line + 1) % SIDE].map(|line| map[line * across + at * along]);
        (0..4).map(|channel| u32::from(here[channel].abs_diff(next[channel]))).sum()
    };
    (0..SIDE).map(|line| (0..SIDE).map(|at| gap(line, at)).sum()).collect()
}

#[test]
fn materials_tile() {
    assert!(materials::ALL.len() >= 24);
    let mut seams = Vec::new();
    for (name, make, color) in materials::ALL {
        let maps = make(*color).paint();
        for (map, strides) in
            [&maps.colors, &maps.reliefs].into_iter().flat_map(|map| [(map, [1, SIDE]), (map, [SIDE, 1])])
        {
            let steps = steps(map, strides);
            let (seam, inside) = (steps[SIDE - 1], *steps[..SIDE - 1].iter().max().unwrap());
            assert!(inside > 0, "{name} is flat");
            seams.extend((seam > inside + inside / 4).then_some((name, seam, inside)));
        }
    }
    assert!(seams.is_empty(), "these step more at their edge than anywhere inside: {seams:?}");
}

#[test]
fn materials_take_any_colour() {
    for (name, make, _) in materials::ALL {
        assert_eq!([Color::BLACK, Color::WHITE].map(|color| make(color).check()), [Ok(()), Ok(())], "{name}");
    }
}

fn centroid(samples: &[f32]) -> f32 {
    Spectrum::of(samples, SAMPLE_RATE).centroid()
}

fn length(samples: &[f32]) -> f32 {
    measure::audible_length(samples, SAMPLE_RATE)
}

fn assert_clean(name: &str, samples: &[f32]) {
    let peak = measure::peak(samples);
    assert!((0.05..0.89).contains(&peak), "{name} peaks at {peak}");
    let ends = [samples[0], samples[samples.len() - 1]];
    assert!(measure::peak(&ends) < 0.02 * peak, "{name} clicks: its ends are {ends:?}");
    let offset = samples.iter().sum::<f32>() / samples.len() as f32;
    assert!(offset.abs() < 0.02 * peak, "{name} is off centre by {offset}");
}

/// Each pair must differ by a quarter in length, or by a quarter of its energy among half-octave bands.
fn assert_distinct(sounds: impl Iterator<Item = (&'static str, Sound)>) {
    let print = |(name, sound): (_, Sound)| {
        let samples = sound.samples(0);
        let spectrum = Spectrum::of(&samples, SAMPLE_RATE);
        let lows = std::iter::successors(Some(30.0_f32), |low| Some(low * std::f32::consts::SQRT_2)).take(19);
        let bands: Vec<_> = lows.map(|low| spectrum.band_share(low, low * std::f32::consts::SQRT_2)).collect();
        (name, length(&samples), bands)
    };
    let prints: Vec<_> = sounds.map(print).collect();
    let mut twins = Vec::new();
    for (place, (name, seconds, bands)) in prints.iter().enumerate() {
        for (other, other_seconds, other_bands) in &prints[..place] {
            let moved = bands.iter().zip(other_bands).map(|(a, b)| (a - b).abs()).sum::<f32>() / 2.0;
            twins.extend((moved <= 0.25 && (0.8..1.25).contains(&(seconds / other_seconds))).then_some((name, other)));
        }
    }
    assert!(twins.is_empty(), "these are alike: {twins:?}");
}

#[test]
fn sounds_neither_click_nor_clip() {
    assert!(sounds::ALL.len() >= 24);
    for (name, make) in sounds::ALL {
        for (pitch, length) in [(1.0, 1.0), (0.5, 2.0), (2.0, 0.5)] {
            assert_clean(name, &make(pitch, length).samples(0));
        }
    }
}

#[test]
fn sounds_and_instruments_take_any_factors_within_two_octaves() {
    for (first, second) in [0.25, 4.0].into_iter().flat_map(|first| [(first, 0.25), (first, 4.0)]) {
        for (name, make) in sounds::ALL {
            assert_eq!(Recipe::check(&mut make(first, second)), Ok(()), "{name}");
        }
        for (name, make) in instruments::ALL {
            assert_eq!(Recipe::check(&mut make(first)), Ok(()), "{name}");
        }
    }
}

#[test]
fn sounds_and_instruments_differ() {
    assert_distinct(sounds::ALL.iter().map(|(name, make)| (*name, make(1.0, 1.0))));
    assert_distinct(instruments::ALL.iter().map(|(name, make)| (*name, make(1.0))));
}

#[test]
fn sounds_follow_their_parameters() {
    for (name, make) in sounds::ALL {
        let [plain, high, long] = [make(1.0, 1.0), make(2.0, 1.0), make(1.0, 2.0)].map(|sound| sound.samples(0));
        assert!(centroid(&high) > 1.05 * centroid(&plain), "{name} ignores its pitch");
        assert!(length(&long) > 1.3 * length(&plain), "{name} ignores its length");
    }
}

#[test]
fn instruments_are_clean_and_follow_their_brightness() {
    for (name, make) in instruments::ALL {
        let [dull, bright] = [0.5, 2.0].map(|brightness| make(brightness).samples(0));
        assert_clean(name, &dull);
        assert_clean(name, &bright);
        assert!(centroid(&bright) > 1.1 * centroid(&dull), "{name} ignores its brightness");
    }
}

/// The first twelve seconds, in stereo.
fn mixed(music: &Music, intensity: f32) -> Vec<f32> {
    let mut mixer = Mixer::new(SAMPLE_RATE);
    mixer.apply(Command::Load { id: 0, clip: Clip::from_baked(&music.bake()).unwrap() });
    mixer.apply(Command::Intensity(intensity));
    mixer.apply(Command::Music(Some(0)));
    let mut stereo = vec![0.0; 24 * SAMPLE_RATE as usize];
    mixer.render(&mut stereo);
    stereo
}

#[test]
fn moods_differ_in_pace_and_brightness_but_not_in_loudness() {
    let figures = |&(name, mood): &(&'static str, Mood)| {
        let piece = music(mood, 1);
        let [quiet, full] = [0.0, 1.0].map(|intensity| mixed(&piece, intensity));
        let [low, high] = [&quiet, &full].map(|stereo| measure::loudness(stereo, SAMPLE_RATE));
        let brightness = centroid(&measure::mono(&full));
        println!("{name}: {:.0} s, {low:.1} to {high:.1} LUFS, centroid {brightness:.0} Hz", piece.seconds());
        assert!(-27.0 < low && low < high && high < -20.0, "{name} runs from {low} to {high} LUFS");
        assert!(measure::peak(&full) < 0.8, "{name} reaches the limiter");
        (name, piece.seconds(), brightness)
    };
    let moods: Vec<_> = Mood::ALL.iter().map(figures).collect();
    for (place, (name, seconds, _)) in moods.iter().enumerate() {
        for (other, other_seconds, _) in &moods[..place] {
            assert!(!(0.9..1.1).contains(&(seconds / other_seconds)), "{name} has the pace of {other}");
        }
    }
    let brightness = |name| moods.iter().find(|mood| mood.0 == name).unwrap().2;
    assert!(brightness("cheerful").min(brightness("tense")) > 1.5 * brightness("calm").max(brightness("sad")));
}

#[test]
fn a_seed_always_gives_the_same_piece_and_another_seed_another() {
    let bakes = [1, 1, 2, u64::MAX].map(|seed| music(Mood::CHEERFUL, seed).bake());
    assert!(bakes[0] == bakes[1] && bakes[1] != bakes[2] && bakes[2] != bakes[3]);
}
