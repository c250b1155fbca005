//! Menus under held keys, the prompt for a new key, and what a pause or a turn of the screen does to the hands.

use super::*;
use crate::{Pointer, Setting, vec2};

#[test]
fn a_held_arrow_or_stick_repeats_up_to_the_end_of_a_list_or_gauge_and_spins_no_choice() {
    let holds: [fn(&mut Rig, &str, Vec2, bool); 2] = [
        |rig, key, _, down| rig.engine.event(Event::Button(key.into(), down)),
        |rig, _, way, down| rig.engine.event(Event::Sticks(if down { way } else { Vec2::ZERO }, Vec2::ZERO)),
    ];
    for set in holds {
        let mut rig = Rig::new(&folder(), &[("scene", "settings")]);
        let hold = |rig: &mut Rig, key, way, frames| {
            set(rig, key, way, true);
            rig.wait(frames, 60.0);
            set(rig, key, way, false);
            rig.wait(30, 60.0);
        };
        rig.choose("Sound");
        hold(&mut rig, "ArrowLeft", Vec2::NEG_X, 20);
        assert_eq!(rig.labels()[0], "Music: 90%");
        hold(&mut rig, "ArrowLeft", Vec2::NEG_X, 120);
        assert_eq!(rig.labels()[0], "Music: 0%");
        hold(&mut rig, "ArrowDown", Vec2::Y, 120);
        assert_eq!(rig.engine.menus.panel.focus, rig.labels().len() - 1);
        rig.engine.event(Event::Focus(3));
        for (frames, wanted) in [(28, "Captions: On"), (35, "Captions: Off")] {
            hold(&mut rig, "ArrowRight", Vec2::X, frames);
            assert_eq!(rig.labels()[3], wanted);
        }
    }
}

fn at_the_prompt() -> Rig {
    let mut rig = Rig::new(&folder(), &[("scene", "settings")]);
    rig.choose_all(&["Controls", "Buttons", "Score"]);
    rig.wait(4, 4.0);
    rig
}

#[test]
fn at_the_prompt_a_stray_click_or_scroll_binds_nothing_and_the_mouse_is_chosen() {
    let mut rig = at_the_prompt();
    rig.click(Vec2::ZERO, false);
    rig.tap("MouseLeft WheelDown");
    assert_eq!((rig.title(), &rig.engine.saves.settings), ("Score", &Settings::default()));
    let at = rig.place("Mouse Left");
    rig.click(at, false);
    assert!(rig.title() == "Buttons" && rig.engine.saves.settings.binds(SCORE, "MouseLeft"));
}

#[test]
fn the_prompt_says_why_it_refuses_a_key_and_whose_key_it_took() {
    let mut rig = at_the_prompt();
    rig.tap("ControlLeft");
    assert!(rig.text().starts_with("Score\nCtrl cannot be used: with W"), "{}", rig.text());
    rig.tap("KeyC");
    assert_eq!(rig.text(), "Buttons\nScore has taken C from Duck, which is now on Space.");
}

#[test]
fn a_gauge_is_named_in_its_own_units_and_a_game_offers_only_the_switches_that_it_honours() {
    let mut rig = Rig::new(&folder(), &[("scene", "settings")]);
    rig.engine.about = Toy::about().honours(&[Setting::Grain]);
    rig.choose("Picture");
    assert_eq!(rig.labels(), ["Brightness: 100%", "Field of view: 60°", "Full screen", "Back"]);
    rig.choose_all(&["Back", "Comfort"]);
    assert_eq!(rig.labels(), ["Game speed: 100%", "Film grain: On", "Back"]);
}

#[test]
fn a_toggle_outlasts_a_pause_and_ends_with_the_run() {
    let mut rig = Rig::new(&folder(), &[("scene", "start")]);
    rig.click(Vec2::ZERO, true);
    let duck = &rig.report("buttons")[1];
    rig.click(Vec2::from(["x", "y"].map(|axis| duck[axis].as_f64().unwrap() as f32)), true);
    for (item, is_ducking) in [("Resume", true), ("Restart", false)] {
        rig.engine.event(Event::Interrupted);
        rig.wait(4, 4.0);
        rig.choose(item);
        rig.wait(2, 60.0);
        assert_eq!(rig.engine.session.run.game.last.held(DUCK), is_ducking);
    }
}

#[test]
fn turning_the_screen_cancels_a_pointer_and_a_small_change_does_not() {
    let mut rig = Rig::new(&folder(), &[("scene", "start")]);
    rig.engine.event(Event::Pointer { id: 0, phase: Phase::Down, at: vec2(0.5, 0.5), touch: false });
    let seen = [[320, 300], [600, 300]].map(|size| {
        rig.now += 1.0 / 60.0;
        rig.engine.frame(Screen::plain(size), rig.now);
        rig.engine.session.run.game.last.pointers[0]
    });
    assert!(matches!(seen, [Pointer::Down(_), Pointer::Cancelled]), "{seen:?}");
}
