//! The effects and the score, measured on what they render. `--nocapture` prints the figures.

use erebus_protocol::audio::effects::EFFECTS;
use erebus_protocol::audio::music::{FIGHT, PURSUIT, UNEASE, score};
use erebus_protocol::station;
use nihilo::sound::measure::{self, Spectrum, audible_length, decibels, mono, peak, rms};
use nihilo::sound::{Bus, Clip, Command, Listener, Mixer, Play, Reverb, SAMPLE_RATE, Sound};
use nihilo::world::{Doors, Level};
use nihilo::{Recipe, Vec3};
use std::sync::LazyLock;

static LEVEL: LazyLock<Level> = LazyLock::new(station::build);

const CREATURES: [&str; 5] = ["husk", "skitter", "sentry", "bulwark", "stalker"];
const CALLS: [&str; 7] = ["idle", "alert", "wind-up", "attack", "hurt", "die", "step"];

fn effect(name: &str) -> Sound {
    EFFECTS.iter().find(|effect| effect.0 == name).unwrap_or_else(|| panic!("no effect {name}")).1()
}

fn load(id: u16, recipe: &dyn Recipe) -> Command {
    Command::Load { id, clip: Clip::from_baked(&recipe.bake()).unwrap() }
}

fn mixer(commands: impl IntoIterator<Item = Command>) -> Mixer {
    let mut mixer = Mixer::new(SAMPLE_RATE);
    commands.into_iter().for_each(|command| mixer.apply(command));
    mixer
}

fn render(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    let mut out = vec![0.0; 2 * (seconds * SAMPLE_RATE as f32) as usize];
    mixer.render(&mut out);
    out
}

fn spectrum(samples: &[f32]) -> Spectrum {
    Spectrum::of(samples, SAMPLE_RATE)
}

/// The share of a sound's energy in each octave from 40 Hz.
fn timbre(name: &str) -> [f32; 9] {
    let spectrum = spectrum(&effect(name).samples(0));
    core::array::from_fn(|octave| spectrum.band_share((40 << octave) as f32, (80 << octave) as f32))
}

/// Fails if any two of `names` have more than `most` of their energy in the same octaves.
fn assert_unlike(names: &[String], most: f32) {
    let timbres: Vec<_> = names.iter().map(|name| timbre(name)).collect();
    for (index, ours) in timbres.iter().enumerate() {
        for (other, theirs) in names.iter().zip(&timbres[..index]) {
            let shared: f32 = ours.iter().zip(theirs).map(|(a, b)| a.min(*b)).sum();
            assert!(shared < most, "{} and {other} share {shared}", names[index]);
        }
    }
}

#[test]
fn the_pistol_is_brightest_and_the_shotgun_darkest_and_longest() {
    for take in 0..3 {
        let [pistol, rifle, shotgun] = ["pistol", "rifle", "shotgun"].map(|name| {
            let shot = effect(name).samples(take);
            (spectrum(&shot).centroid(), audible_length(&shot, SAMPLE_RATE))
        });
        println!("centroid and length: pistol {pistol:.2?}, rifle {rifle:.2?}, shotgun {shotgun:.2?}");
        assert!(pistol.0 > 1.3 * rifle.0 && rifle.0 > 1.3 * shotgun.0);
        assert!(rifle.1 > 1.2 * pistol.1 && shotgun.1 > 1.5 * rifle.1);
    }
}

#[test]
fn no_creature_sounds_like_another_doing_the_same() {
    for call in CALLS {
        assert_unlike(&CREATURES.map(|creature| format!("{creature}-{call}")), 0.75);
    }
}

#[test]
fn every_wind_up_grows() {
    for creature in CREATURES {
        let samples = effect(&format!("{creature}-wind-up")).samples(0);
        let quarters: Vec<_> = samples.chunks(samples.len() / 4).map(rms).collect();
        assert!(quarters[2] > 1.5 * quarters[0], "{creature}: {quarters:?}");
    }
}

#[test]
fn floors_and_targets_can_be_told_apart() {
    assert_unlike(&["metal", "grating", "tile", "soft", "ice"].map(|floor| format!("step-{floor}")), 0.75);
    assert_unlike(&["metal", "flesh", "glass", "ice", "armour"].map(|target| format!("hit-{target}")), 0.75);
}

#[test]
fn each_speaker_has_a_pitch_and_only_the_machine_keeps_to_it() {
    // The lag at which a stretch best matches itself, for each loud stretch.
    let pitches = |name: &str| {
        let speech = effect(name).samples(0);
        let loud = speech.chunks_exact(2400).filter(|stretch| rms(stretch) > rms(&speech));
        let mut pitches: Vec<_> = loud
            .map(|stretch| {
                let likeness = |lag: usize| stretch.iter().zip(&stretch[lag..]).map(|(a, b)| a * b).sum::<f32>();
                let lags = (160..800).map(|lag| (lag, likeness(lag)));
                SAMPLE_RATE as f32 / lags.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0 as f32
            })
            .collect();
        pitches.sort_by(f32::total_cmp);
        [1, 2, 3].map(|quartile| pitches[quartile * pitches.len() / 4])
    };
    let [wren, crew, ai] = ["murmur-wren", "murmur-crew", "murmur-ai"].map(pitches);
    assert!(wren[1] > 1.4 * crew[1] && crew[1] > 1.4 * ai[1], "{wren:?} {crew:?} {ai:?}");
    assert!(wren[2] > 1.1 * wren[0] && ai[2] < 1.02 * ai[0], "{wren:?} {ai:?}");
}

#[test]
fn nothing_clicks_or_clips_and_the_bake_is_small() {
    let mut bytes = 0;
    for (index, (name, make)) in EFFECTS.iter().enumerate() {
        assert!(EFFECTS[..index].iter().all(|other| other.0 != *name), "two are called {name}");
        let samples = make().samples(0);
        assert!((0.04..0.84).contains(&peak(&samples)), "{name} peaks at {}", peak(&samples));
        // The step from the end to the start is a loop's seam, and any other sound's way in and out of silence.
        let steps: Vec<_> = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
        let seam = samples[0] - samples[samples.len() - 1];
        assert!(seam.abs() < 3.0 * rms(&steps), "{name} has a step of {seam} at its ends");
        bytes += make().bake().len();
    }
    let music = score().bake().len();
    println!("baked: {bytes} bytes in {} effects, {music} of music", EFFECTS.len());
    assert!(bytes + music < 16_000_000);
}

#[test]
fn a_shut_door_muffles_a_shot_in_the_next_room() {
    let [source, ears] = ["mess", "lift-dock"].map(|room| LEVEL.mark(room).unwrap().position + 1.6 * Vec3::Y);
    let [open, shut] = [Doors::open(&LEVEL), Doors::shut(&LEVEL)].map(|mut doors| {
        doors.snap(LEVEL.door_named("mess/lift-dock").unwrap(), true);
        let path = LEVEL.sound_path(source, ears, &doors).unwrap();
        let how = Listener::new(ears, 0.0).hear(Play::default(), path.arrives_from, path.distance, path.barriers);
        spectrum(&mono(&render(&mut mixer([load(0, &effect("pistol")), Command::Play { id: 0, how }]), 0.6)))
    });
    let lost = |low, high| 0.5 * decibels(open.band_energy(low, high) / shut.band_energy(low, high));
    let (bass, treble) = (lost(40.0, 250.0), lost(2000.0, 8000.0));
    println!("a shut door takes {bass:.1} dB of bass and {treble:.1} dB of treble");
    assert!((4.0..9.0).contains(&bass) && treble > 20.0);
}

#[test]
fn a_hall_rings_longer_than_any_corridor() {
    let ring = |volume: f32| {
        let mut mixer = mixer([load(0, &effect("pistol")), Command::Reverb(Reverb::of_room(volume))]);
        render(&mut mixer, 0.5);
        mixer.apply(Command::Play { id: 0, how: Play::default() });
        audible_length(&render(&mut mixer, 4.0), 2 * SAMPLE_RATE)
    };
    let corridors = LEVEL.rooms().iter().filter(|room| room.is_corridor);
    let corridor = ring(corridors.map(|room| room.volume).fold(0.0, f32::max));
    let hall = ring(LEVEL.rooms()[LEVEL.room_named("reactor-hall").unwrap().index()].volume);
    println!("a shot is heard for {hall:.2} s in the reactor hall, and {corridor:.2} s in the largest corridor");
    assert!(hall > 1.5 * corridor);
}

#[test]
fn the_score_follows_the_threat() {
    let music = load(0, &score());
    let loudness = [0.0, UNEASE, PURSUIT, FIGHT].map(|intensity| {
        let mut mixer = mixer([music.clone(), Command::Intensity(intensity), Command::Music(Some(0))]);
        measure::loudness(&render(&mut mixer, 32.0), SAMPLE_RATE)
    });
    println!("the score at each threat: {loudness:.1?} LUFS");
    assert!(loudness[0] < -34.0 && (-23.0..-20.0).contains(&loudness[3]));
    assert!(loudness.windows(2).all(|pair| pair[1] > pair[0] + 2.5));
}

/// Twenty seconds of `events` in turn, in a middling room, over `loops` and the score.
fn scene(intensity: f32, loops: &[&str], events: &[&str], gap: f32) -> Vec<f32> {
    let room = Command::Reverb(Reverb::of_room(1500.0));
    let mut mixer = mixer([load(99, &score()), Command::Intensity(intensity), Command::Music(Some(99)), room]);
    events.iter().chain(loops).zip(0..).for_each(|(name, id)| mixer.apply(load(id, &effect(name))));
    for (name, channel) in loops.iter().zip(events.len() as u8..) {
        let bus = if name.starts_with("murmur") { Bus::Voice } else { Bus::Effects };
        mixer.apply(Command::Play { id: channel.into(), how: Play::default().channel(channel).bus(bus) });
    }
    let mut out = Vec::new();
    for (name, id) in events.iter().zip(0..).cycle().take((20.0 / gap) as usize) {
        let distance = if name.starts_with("step") || ["pistol", "shotgun"].contains(name) { 0.0 } else { 4.0 };
        let how = Listener::new(Vec3::ZERO, 0.0).hear(Play::default(), -distance * Vec3::Z, distance, 0.0);
        mixer.apply(Command::Play { id, how });
        out.extend(render(&mut mixer, gap));
    }
    out
}

#[test]
fn talk_and_fights_are_neither_quiet_nor_loud() {
    let talk = scene(0.0, &["drone", "machines-habitat", "murmur-wren"], &["step-metal"], 0.5);
    let blows = [
        "husk-alert",
        "pistol",
        "hit-flesh",
        "step-metal",
        "husk-wind-up",
        "pistol",
        "skitter-attack",
        "shotgun",
        "husk-die",
        "pump",
    ];
    let fight = scene(1.0, &["drone", "machines-reactor"], &blows, 0.4);
    for (name, out) in [("talk", talk), ("a fight", fight)] {
        let loudness = measure::loudness(&out, SAMPLE_RATE);
        println!("{name}: {loudness:.1} LUFS");
        assert!((-24.0..-16.0).contains(&loudness) && decibels(peak(&out)) < -1.0, "{name}: {loudness} LUFS");
    }
}
