//! The effects and the theme, measured on what they render. `--nocapture` prints the figures.

use nihilo::Recipe;
use nihilo::sound::measure::{self, Spectrum, peak, rms};
use nihilo::sound::{Clip, Command, Mixer, Play, SAMPLE_RATE, Sound};
use reactor_panic::audio::effects::EFFECTS;
use reactor_panic::audio::music::{PANIC, TENSION, scale_step, theme};

const RATE: f32 = SAMPLE_RATE as f32;
/// Semitones above A.
const A_MINOR: [i32; 7] = [0, 2, 3, 5, 7, 8, 10];

fn effect(name: &str) -> Sound {
    EFFECTS.iter().find(|effect| effect.0 == name).unwrap().1()
}

fn load(id: u16, recipe: &dyn Recipe) -> Command {
    Command::Load { id, clip: Clip::from_baked(&recipe.bake()).unwrap() }
}

fn render(mixer: &mut Mixer, rate: u32, seconds: f32) -> Vec<f32> {
    let mut out = vec![0.0; 2 * (seconds * rate as f32) as usize];
    mixer.render(&mut out);
    out
}

fn playing_theme(rate: u32, intensity: f32) -> Mixer {
    let mut mixer = Mixer::new(rate);
    for command in [load(99, &theme()), Command::Intensity(intensity), Command::Music(Some(99))] {
        mixer.apply(command);
    }
    mixer
}

fn octaves_apart(a: f32, b: f32) -> f32 {
    nihilo::math::log2(a / b).abs()
}

#[test]
fn every_pair_of_effects_differs() {
    let traits = |sound: Sound| {
        let samples = sound.samples(0);
        let spectrum = Spectrum::of(&samples, SAMPLE_RATE);
        [measure::audible_length(&samples, SAMPLE_RATE), spectrum.dominant_pitch(), spectrum.centroid()]
    };
    let measured: Vec<_> = EFFECTS.iter().map(|(name, make)| (name, traits(make()))).collect();
    for (index, (name, ours)) in measured.iter().enumerate() {
        for (other, theirs) in &measured[..index] {
            let differs = ours.iter().zip(theirs).any(|(a, b)| octaves_apart(*a, *b) > 0.4);
            assert!(differs && name != other, "{name} {ours:?} is like {other} {theirs:?}");
        }
    }
}

#[test]
fn no_effect_clicks_clips_or_hisses() {
    for (name, make) in EFFECTS {
        let samples = make().samples(0);
        let (top, ends) = (peak(&samples), [samples[0], samples[samples.len() - 1]]);
        assert!((0.04..=0.84).contains(&top), "{name} peaks at {top}");
        let step = if *name == "hum" { ends[0] - ends[1] } else { peak(&ends) };
        assert!(step.abs() < 0.02 * top, "{name} has a step of {step} at an end");
        let treble = Spectrum::of(&samples, SAMPLE_RATE).band_share(8000.0, 24_000.0);
        assert!(treble < 0.05, "{name} has {treble} of its energy over 8 kHz");
    }
}

#[test]
fn chain_notes_climb_the_scale_of_the_theme() {
    for name in ["spawn", "grab", "sort"] {
        let mut mixer = Mixer::new(SAMPLE_RATE);
        mixer.apply(load(0, &effect(name)));
        let mut note = |step| {
            mixer.apply(Command::Play { id: 0, how: Play::default().pitch(scale_step(step)) });
            let heard = measure::mono(&render(&mut mixer, SAMPLE_RATE, 1.0));
            12.0 * nihilo::math::log2(Spectrum::of(&heard, SAMPLE_RATE).dominant_pitch() / 220.0)
        };
        let root = 12.0 * (note(0) / 12.0).round();
        for step in 0..=10 {
            let wanted = root + (A_MINOR[step % 7] + 12 * (step as i32 / 7)) as f32;
            let heard = note(step as u32);
            assert!((heard - wanted).abs() < 0.25, "{name} at step {step} is {heard}, not {wanted}");
        }
    }
    assert_eq!(scale_step(u32::MAX), scale_step(10));

    let music = measure::mono(&render(&mut playing_theme(12_000, 0.0), 12_000, 75.0));
    let spectrum = Spectrum::of(&music, 12_000);
    let energy = |semitone: i32| {
        let hz = 220.0 * nihilo::math::exp2(semitone as f32 / 12.0);
        spectrum.band_energy(hz / 1.029, hz * 1.029)
    };
    let in_key: f32 = (0..24).filter(|note| A_MINOR.contains(&(note % 12))).map(energy).sum();
    assert!(in_key > 0.9 * (0..24).map(energy).sum::<f32>());
}

#[test]
fn the_meltdown_builds_to_its_blast() {
    let samples = effect("meltdown").samples(0);
    let level = |from: f32| rms(&samples[(from * RATE) as usize..][..(0.1 * RATE) as usize]);
    assert!((4.3..4.7).contains(&(samples.len() as f32 / RATE)));
    assert!(level(0.6) < level(1.4) && level(1.4) < level(2.3));
    assert!(level(2.6) > 2.0 * level(2.3) && level(2.6) > 5.0 * level(2.5));
}

#[test]
fn no_eight_bars_come_back_within_two_minutes() {
    const BAR: usize = 15_000;
    assert_eq!(theme().seconds(), 150.0);
    let music = measure::mono(&render(&mut playing_theme(8000, 0.0), 8000, 165.0));
    let bars: Vec<_> = music.chunks(BAR).collect();
    let product = |a: usize, b: usize| bars[a].iter().zip(bars[b]).map(|(a, b)| a * b).sum::<f32>();
    let likeness = |a: usize, b: usize| {
        let over = |a: usize, b: usize| (0..8).map(|bar| product(a + bar, b + bar)).sum::<f32>();
        over(a, b) / (over(a, a) * over(b, b)).sqrt()
    };
    assert!(likeness(0, 80) > 0.95, "the measure must see the real repeat");
    for start in (0..80).step_by(8) {
        for other in (0..80).step_by(4).filter(|&other| other != start) {
            assert!(likeness(start, other) < 0.8, "bars {start} and {other}: {}", likeness(start, other));
        }
    }
}

#[test]
fn each_layer_brightens_the_theme() {
    let treble = |intensity| {
        let out = render(&mut playing_theme(SAMPLE_RATE, intensity), SAMPLE_RATE, 7.5);
        Spectrum::of(&measure::mono(&out), SAMPLE_RATE).band_energy(1500.0, 12_000.0)
    };
    let [calm, nearly_tense, tense, nearly_panic, panic] =
        [0.0, TENSION - 0.01, TENSION, PANIC - 0.01, PANIC].map(treble);
    assert!(calm == nearly_tense && tense == nearly_panic);
    assert!(tense > 1.4 * calm && panic > 1.4 * tense, "{calm} {tense} {panic}");
}

#[test]
fn the_theme_leaves_room_for_the_effects() {
    for (intensity, wanted) in [(0.0, -24.0..-22.0), (0.5, -23.5..-21.0), (1.0, -22.5..-19.5)] {
        let out = render(&mut playing_theme(24_000, intensity), 24_000, 150.0);
        let loudness = measure::loudness(&out, 24_000);
        println!("theme at intensity {intensity}: {loudness:.1} LUFS, peak {:.2}", peak(&out));
        assert!(wanted.contains(&loudness) && peak(&out) < 0.8, "{loudness} LUFS at {intensity}");
    }
}

#[test]
fn busy_play_is_neither_quiet_nor_loud() {
    let mut mixer = playing_theme(SAMPLE_RATE, 0.5);
    let names = ["spawn", "grab", "flick", "sort", "fuse", "spawn", "grab", "sort", "bounce", "vent", "grab", "blast"];
    names.iter().zip(0..).for_each(|(name, id)| mixer.apply(load(id, &effect(name))));
    let mut out = Vec::new();
    for turn in 0..60 {
        mixer.apply(Command::Play { id: turn % 12, how: Play::default() });
        out.extend(render(&mut mixer, SAMPLE_RATE, 0.33));
    }
    let loudness = measure::loudness(&out, SAMPLE_RATE);
    println!("busy play: {loudness:.1} LUFS");
    assert!((-24.0..-16.0).contains(&loudness) && measure::decibels(peak(&out)) < -1.0, "{loudness} LUFS");
}

#[test]
fn the_bake_is_small() {
    let effects: usize = EFFECTS.iter().map(|(_, make)| make().bake().len()).sum();
    let music = theme().bake().len();
    println!("baked: {effects} bytes of effects, {music} of music");
    assert!(effects + music < 5_000_000);
}
