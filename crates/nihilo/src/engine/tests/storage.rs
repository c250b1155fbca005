//! Saves and replays under abuse.

use super::*;
use crate::Rng;
use crate::document::Label;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

fn count(usual: u32, in_full: u32) -> u32 {
    if std::env::var_os("NIHILO_VERIFY").is_some() { in_full } else { usual }
}

fn saves(folder: &str) -> Saves {
    Saves::new("toy", Some(Storage::new("toy", Some(folder))), true)
}

/// Runs itself again as the victim, which does nothing but save.
#[test]
fn a_kill_in_the_middle_of_saving_never_loses_the_last_good_save() {
    if let Ok(folder) = std::env::var("NIHILO_VICTIM") {
        let mut saves = saves(&folder);
        for number in saves.load::<u32>("progress", 1).unwrap_or(0) + 1..u32::MAX {
            assert!(saves.store("progress", 1, &number));
            eprintln!("{number}");
        }
    }
    let (folder, mut rng) = (folder(), Rng::new(1));
    for _ in 0..200 {
        let mut victim = Command::new(std::env::current_exe().unwrap());
        victim.args(["a_kill_in_the_middle", "--nocapture"]).env("NIHILO_VICTIM", folder.path());
        let mut victim = victim.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut saved = BufReader::new(victim.stderr.take().unwrap()).lines().map(|line| line.unwrap().parse::<u32>());
        let first = saved.next().unwrap().unwrap();
        std::thread::sleep(Duration::from_micros(rng.below(8000) as u64));
        victim.kill().and_then(|()| victim.wait()).unwrap();
        let last = saved.flatten().fold(first, u32::max);
        let mut survivor = saves(folder.path().to_str().unwrap());
        assert!(survivor.load("progress", 1) >= Some(last) && survivor.notices.is_empty(), "{:?}", survivor.notices);
    }
}

fn mutated(text: &str, rng: &mut Rng) -> String {
    const PIECES: [&str; 14] =
        ["", "\"", "[", "}", ",", "\n", "-", "1e38", "99999999999", "null", "é", "= ", "\\u", " 0"];
    let mut letters: Vec<_> = text.chars().map(String::from).collect();
    for _ in 0..=rng.below(3) {
        let place = rng.below(letters.len());
        letters[place] = rng.pick(&PIECES).into();
    }
    letters.concat()
}

/// The checksum is made right, so that the damage reaches the readers behind it.
#[test]
fn no_damage_to_a_replay_the_progress_or_the_settings_causes_a_panic() {
    let (first, mut rng) = (folder(), Rng::new(2));
    let recording = first.path().join("run");
    let mut rig = Rig::new(&first, &[("scene", "start"), ("record", recording.to_str().unwrap())]);
    rig.tap("KeyW Space KeyD");
    rig.engine.finish_recording().unwrap();
    let label = |kind| Label { kind, game: "toy", format: 1, limit: 1 << 20 };
    let sound = [
        ("replay", label("replay").open(&std::fs::read_to_string(recording).unwrap()).unwrap().join("\n")),
        ("settings", label("settings").open(include_str!("format-1.settings")).unwrap().concat()),
        ("progress", "1234".into()),
    ];
    let mut accepted = [0; 3];
    for round in 0..count(600, 30_000) as usize {
        let ((kind, text), folder) = (&sound[round % 3], folder());
        let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
        std::fs::write(path(&format!("toy.{kind}")), label(kind).seal(&mutated(text, &mut rng))).unwrap();
        let start = if *kind == "replay" { ("replay", path("toy.replay")) } else { ("scene", "start".into()) };
        let options = Options::parse(&Toy::about(), &[start, ("data-dir", path(""))]).unwrap();
        let Ok(mut engine) = Engine::<Plain>::new(options) else { continue };
        engine.event(Event::Button("KeyW".into(), true));
        (0..120).for_each(|_| engine.tick());
        accepted[round % 3] += u32::from(engine.saves.notices.is_empty());
    }
    assert!(accepted.iter().all(|&count| count > 2), "{accepted:?}");
}

#[test]
fn settings_of_format_1_open() {
    let folder = folder();
    std::fs::write(folder.path().join("toy.settings"), include_str!("format-1.settings")).unwrap();
    let settings = Rig::new(&folder, &[]).engine.settings;
    assert!(
        settings.binds(SCORE, "KeyZ") && (settings.music, settings.field_of_view, settings.shake) == (0.3, 90.0, 0.0)
    );
}

#[test]
fn a_huge_file_is_refused_by_its_limit() {
    let folder = folder();
    let huge = |name| std::fs::File::create(folder.path().join(name)).unwrap().set_len(1 << 36).unwrap();
    ["toy.progress", "run"].into_iter().for_each(huge);
    assert!(Rig::new(&folder, &[]).engine.notices[0].contains("limit of 1 MB"));
    let refusal = Replay::read::<Toy>(folder.path().join("run").to_str().unwrap()).err();
    assert!(refusal.unwrap().contains("limit of 256 MB"));
}
