//! The loop, driven as a shell drives it, with a toy game.

mod campaigns;
mod devices;
mod languages;
mod levels;
mod links;
mod menus;
mod presses;
mod rig;
mod script;
mod settings;
mod storage;
mod table;
mod toys;
mod updates;
mod widgets;

use super::*;
use crate::replay::Replay;
use crate::saves::{Keeper, StoredSettings};
use crate::sound::{Command, Play};
use crate::{Action, Audio, Frame, Recipes, Settings, Setup, Vec2};
use nihilo_shell::{Phase, Storage};
use rig::Rig;
use serde_json::Value;
use std::rc::Rc;
use toys::*;

fn folder() -> tempfile::TempDir {
    tempfile::tempdir().unwrap()
}

/// What a keeper has to tell the player.
fn told<G: Game>(keeper: &crate::saves::Keeper<G>) -> String {
    keeper.copies.notices.iter().map(|notice| crate::Words::default().say(notice).to_string()).collect()
}

#[test]
fn any_refresh_rate_gives_the_same_state() {
    let states = [30, 60, 144, 360].map(|hertz| {
        let mut rig = Rig::new(&folder(), &[("scene", "start")]);
        rig.engine.event(Event::Button("KeyD".into(), true));
        rig.wait(hertz, hertz.into());
        (rig.report("tick"), rig.report("hash"))
    });
    assert!(states.iter().all(|state| *state == states[0] && state.0 == 60), "{states:?}");
}

#[test]
fn a_long_gap_is_not_caught_up_and_an_interruption_pauses() {
    let mut rig = Rig::new(&folder(), &[("scene", "start")]);
    rig.wait(1, 1.0 / 60.0);
    assert_eq!(rig.report("tick"), 15);
    rig.engine.event(Event::Interrupted);
    rig.wait(10, 60.0);
    assert_eq!([rig.report("state"), rig.report("tick")], [Value::from("paused"), 15.into()]);
}

#[test]
fn no_sound_is_baked_before_what_the_first_frame_lacks() {
    let mut rig = Rig::<Plain>::unloaded(&folder(), &[]);
    rig.engine.event(Event::Listening(true));
    assert!(!rig.engine.requests().iter().any(|request| matches!(request, Request::Bake(_))));
    rig.engine.frame(Screen::plain([320, 320]), 0.0);
    assert_eq!(rig.engine.requests()[0], Request::Bake("dot".into()));
    assert_eq!(rig.report("state"), "loading");
}

#[test]
fn play_waits_after_a_frame_that_lacked_something() {
    let mut rig = Rig::new(&folder(), &[("scene", "start")]);
    rig.engine.saves.settings.captions = true;
    rig.wait(5, 60.0);
    rig.engine.attach_graphics(Some(nihilo_shell::offscreen().unwrap()), true);
    for _ in 0..10 {
        rig.now += 1.0 / 60.0;
        rig.engine.frame(Screen::plain([320, 320]), rig.now);
    }
    assert_eq!(rig.report("tick"), 6);
    rig.wait(10, 60.0);
    assert_eq!(rig.report("tick"), 14);
}

#[test]
fn a_mixer_that_starts_late_is_given_the_clips_volumes_and_loops() {
    let mut rig = Rig::new(&folder(), &[("scene", "start")]);
    rig.wait(5, 60.0);
    assert_eq!(rig.sounds, []);
    rig.engine.event(Event::Listening(true));
    rig.wait(5, 60.0);
    use Command::{Load, Play, Volume};
    assert!(
        matches!(rig.sounds[..], [Volume(..), Volume(..), Volume(..), Load { .. }, Play { .. }]),
        "{:?}",
        rig.sounds
    );
}

#[test]
fn a_game_that_loses_its_speaker_plays_on_in_silence_and_says_so_once() {
    let mut rig = Rig::new(&folder(), &[("scene", "start")]);
    rig.engine.event(Event::Listening(true));
    rig.wait(5, 60.0);
    rig.sounds.clear();
    for _ in 0..2 {
        rig.engine.event(Event::Listening(false));
        rig.engine.event(Event::Notice("No sound".into()));
    }
    rig.engine.sound.audio.play("ping", Play::default());
    rig.tap("Space");
    assert_eq!((rig.engine.saves.keeper.progress, rig.sounds.len(), rig.engine.notices.all.len()), (1, 0, 1));
}

#[test]
fn a_pad_alone_changes_a_setting_and_wins_and_both_are_kept() {
    let folder = folder();
    let mut rig = Rig::new(&folder, &[]);
    rig.tap("PadDown PadDown PadDown PadSouth PadSouth PadLeft PadEast PadEast PadUp PadUp PadUp PadSouth");
    assert_eq!(rig.report("state"), "playing");
    rig.tap("PadSouth PadSouth PadSouth");
    assert_eq!(rig.report("outcome"), "won");
    let rig = Rig::new(&folder, &[]);
    assert_eq!((rig.engine.saves.keeper.progress, rig.engine.saves.settings.music), (3, 0.9));
}

#[test]
fn a_tap_lands_on_the_item_that_the_report_places_there() {
    let mut rig = Rig::new(&folder(), &[]);
    rig.wait(2, 4.0);
    let play = &rig.report("menu")["items"][0];
    let at = Vec2::from(["x", "y"].map(|axis| play[axis].as_f64().unwrap() as f32));
    for phase in [Phase::Down, Phase::Up] {
        rig.engine.event(Event::Pointer { id: 4, phase, at, touch: true });
    }
    assert_eq!(rig.report("state"), "playing");
}

#[test]
fn a_bot_leaves_no_save() {
    let folder = folder();
    let mut rig = Rig::new(&folder, &[("autoplay", "eager")]);
    rig.wait(5, 60.0);
    assert_eq!(rig.report("outcome"), "won");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn two_copies_of_a_game_keep_each_others_progress() {
    let folder = folder();
    let mut slower = Rig::new(&folder, &[("scene", "start")]);
    slower.engine.gpu = None;
    Rig::new(&folder, &[("scene", "start")]).tap("Space Space");
    slower.tap("Space");
    assert_eq!(Rig::new(&folder, &[]).engine.saves.keeper.progress, 2);
    slower.tap("Space Space");
    assert!(slower.engine.saves.keeper.earlier().eq([&2]), "a game that describes no campaign may still have had one");
}
