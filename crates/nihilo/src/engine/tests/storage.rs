//! Saves and replays under abuse.

use super::*;
use crate::Rng;
use crate::document::Label;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

fn count(usual: u32, in_full: u32) -> u32 {
    if std::env::var_os("NIHILO_VERIFY").is_some() { in_full } else { usual }
}

fn keeper(folder: &std::path::Path) -> Keeper<Toy> {
    Keeper::new(&Toy::about(), Some(Storage::new("toy", folder.to_str())), true)
}

fn store(keeper: &mut Keeper<Toy>, best: u32) -> bool {
    let text = keeper.sealed(&best);
    keeper.copies.write(text)
}

/// Runs itself again as the victim, which does nothing but save.
#[test]
fn a_kill_in_the_middle_of_saving_never_loses_the_last_good_save() {
    if let Ok(folder) = std::env::var("NIHILO_VICTIM") {
        let mut keeper = keeper(folder.as_ref());
        for number in keeper.progress + 1..u32::MAX {
            assert!(store(&mut keeper, number));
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
        let survivor = keeper(folder.path());
        assert!(survivor.progress >= last && survivor.copies.notices.is_empty(), "{:?}", survivor.copies.notices);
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
    rig.engine.close().unwrap();
    let label = |kind| Label { kind, game: "toy", format: 1, limit: 1 << 20 };
    let sound = [
        ("replay", label("replay").open(&fs::read_to_string(recording).unwrap()).unwrap().lines.join("\n")),
        ("settings", label("settings").open(include_str!("format-1.settings")).unwrap().lines.concat()),
        ("progress", "1234".into()),
    ];
    let mut accepted = [0; 3];
    for round in 0..count(600, 30_000) as usize {
        let ((kind, text), folder) = (&sound[round % 3], folder());
        let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
        fs::write(path(&format!("toy.{kind}")), label(kind).seal(&mutated(text, &mut rng))).unwrap();
        let start = if *kind == "replay" { ("replay", path("toy.replay")) } else { ("scene", "start".into()) };
        let options = Options::parse(&Toy::about(), &[start, ("data-dir", path(""))]).unwrap();
        let Ok(mut engine) = Engine::<Plain>::new(options) else { continue };
        engine.event(Event::Button("KeyW".into(), true));
        (0..120).for_each(|_| engine.tick());
        accepted[round % 3] += u32::from(
            engine.saves.keeper.copies.notices.is_empty() && engine.saves.stored_settings.copies.notices.is_empty(),
        );
    }
    assert!(accepted.iter().all(|&count| count > 2), "{accepted:?}");
}

#[test]
fn settings_of_format_1_open() {
    let folder = folder();
    fs::write(folder.path().join("toy.settings"), include_str!("format-1.settings")).unwrap();
    let settings = Rig::new(&folder, &[]).engine.saves.settings;
    assert!(
        settings.binds(SCORE, "KeyZ") && (settings.music, settings.field_of_view, settings.shake) == (0.3, 90.0, 0.0)
    );
}

#[test]
fn a_huge_file_is_refused_by_its_limit() {
    let folder = folder();
    let huge = |name| fs::File::create(folder.path().join(name)).unwrap().set_len(1 << 36).unwrap();
    ["toy.progress", "run"].into_iter().for_each(huge);
    assert!(Rig::new(&folder, &[]).engine.notices.all[0].contains("limit of 16 MB"));
    let refusal = Replay::read::<Toy>(PLATFORM.files.unwrap(), folder.path().join("run").to_str().unwrap()).err();
    assert!(refusal.unwrap().contains("limit of 256 MB"));
}

#[test]
fn a_damaged_copy_is_set_aside_whole_and_the_other_opens() {
    let folder = folder();
    store(&mut keeper(folder.path()), 120);
    let sound = fs::read_to_string(folder.path().join("toy.progress")).unwrap();
    let digit = sound.replace("toy 1", "toy 9");
    let damages = [&b""[..], b"nihilo progress toy 1\n12", b"\xff\xfe\x00junk", digit.as_bytes()];
    for (round, damage) in damages.into_iter().enumerate() {
        for copy in ["toy.progress", "toy.progress.spare"] {
            fs::write(folder.path().join(copy), damage).unwrap();
            let keeper = keeper(folder.path());
            assert_eq!(keeper.progress, 120);
            assert!(told(&keeper).contains("set aside"), "{:?}", keeper.copies.notices);
            assert_eq!(fs::read(folder.path().join(format!("{copy}.damaged-{}", round + 1))).unwrap(), damage);
            assert_eq!(fs::read_to_string(folder.path().join(copy)).unwrap(), sound);
        }
    }
}

#[test]
fn the_spare_opens_and_saving_goes_on_when_the_main_file_cannot_be_read() {
    let folder = folder();
    store(&mut keeper(folder.path()), 120);
    fs::remove_file(folder.path().join("toy.progress")).unwrap();
    fs::create_dir(folder.path().join("toy.progress")).unwrap();
    let mut opened = keeper(folder.path());
    assert!(opened.progress == 120 && store(&mut opened, 130));
    assert_eq!(keeper(folder.path()).progress, 130);
}

#[test]
fn a_newer_save_is_never_written_over_even_if_it_came_while_the_game_was_open() {
    let folder = folder();
    let mut rig = Rig::new(&folder, &[("scene", "start")]);
    let newer = Label { kind: "progress", game: "toy", format: 2, limit: 99 }.seal("120");
    fs::write(folder.path().join("toy.progress"), &newer).unwrap();
    rig.tap("Space");
    assert!(rig.engine.notices.all[0].contains("newer version"));
    assert_eq!(fs::read_to_string(folder.path().join("toy.progress")).unwrap(), newer);
}

#[test]
fn storage_that_cannot_be_written_is_reported() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut keeper = keeper(file.path());
    assert!(!store(&mut keeper, 5) && told(&keeper).starts_with("Your progress cannot be kept"));
}

#[cfg(unix)]
#[test]
fn a_linked_save_stays_linked_and_private_even_after_damage() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let [folder, cloud] = [folder(), folder()];
    let [soft, hard] = ["soft", "hard"].map(|name| cloud.path().join(name));
    symlink(&soft, folder.path().join("toy.progress")).unwrap();
    store(&mut keeper(folder.path()), 1);
    fs::hard_link(folder.path().join("toy.progress.spare"), &hard).unwrap();
    fs::set_permissions(&soft, PermissionsExt::from_mode(0o600)).unwrap();
    store(&mut keeper(folder.path()), 2);
    assert_eq!(fs::metadata(&soft).unwrap().permissions().mode() & 0o777, 0o600);
    fs::write(&soft, "junk").unwrap();
    store(&mut keeper(folder.path()), 3);
    assert!([soft, hard].iter().all(|path| fs::read_to_string(path).unwrap().contains("\n3\n")));
    assert_eq!(fs::read_to_string(folder.path().join("toy.progress.damaged-1")).unwrap(), "junk");
}

#[test]
fn each_run_of_a_sitting_is_recorded_and_none_over_another_file() {
    let folder = folder();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    fs::write(path("run-2.replay"), "mine").unwrap();
    let mut rig = Rig::new(&folder, &[("record", &path("run.replay"))]);
    assert!(rig.engine.close().unwrap_err().contains("no run was recorded"));
    let mut hashes = Vec::new();
    for (item, keys) in [("Play", "Space KeyP"), ("Restart", "KeyW KeyP"), ("Restart", "Space Space KeyP")] {
        rig.choose(item);
        rig.tap(keys);
        hashes.push(rig.report("hash"));
    }
    rig.engine.event(Event::Close);
    let replayed = ["run.replay", "run-3.replay", "run-4.replay"].map(|name| {
        let mut rig = Rig::new(&folder, &[("replay", &path(name))]);
        rig.wait(20, 4.0);
        rig.report("hash")
    });
    assert_eq!((&replayed[..], fs::read_to_string(path("run-2.replay")).unwrap().as_str()), (&hashes[..], "mine"));
}

#[test]
fn a_window_with_a_limit_of_ticks_closes_if_the_game_ends_first() {
    let mut rig = Rig::new(&folder(), &[("autoplay", "eager"), ("ticks", "9000")]);
    rig.wait(10, 60.0);
    assert!(matches!(&rig.others[..], [.., Request::Quit(Ok(report))] if report.contains("won")));
}
