//! Each setting, changed through the menu. Those that only a view reads are tested with the games.

use super::*;
use crate::vec2;

impl Rig<Plain> {
    fn touch(&mut self, id: u64, phase: Phase, pixel: Vec2) {
        self.engine.event(Event::Pointer { id, phase, at: pixel / 320.0, touch: true });
        self.wait(2, 60.0);
    }

    fn toy(&self) -> &Toy {
        &self.engine.session.run.game
    }

    /// Begins a run in a second copy of the game, after the first has chosen `items` in its settings.
    fn after(items: &[&str]) -> Self {
        let folder = folder();
        let mut rig = Self::new(&folder, &[("scene", "settings")]);
        for item in items {
            if item.starts_with("Key") { rig.tap(item) } else { rig.choose(item) }
        }
        Self::new(&folder, &[("scene", "start")])
    }
}

/// What `trial` finds by default, and with a setting moved one step.
fn compare<T>(topic: &str, setting: &str, trial: fn(&mut Rig) -> T) -> (T, T) {
    let before = trial(&mut Rig::after(&[]));
    (before, trial(&mut Rig::after(&[topic, setting])))
}

#[test]
fn every_setting_is_kept() {
    let (folder, mut count) = (folder(), 0);
    let mut rig = Rig::new(&folder, &[("scene", "settings")]);
    for topic in ["Sound", "Picture", "Comfort", "Controls"] {
        rig.choose(topic);
        for label in rig.labels().into_iter().filter(|label| label.contains(':')) {
            let before = rig.engine.saves.settings.clone();
            rig.choose(&label);
            assert_ne!(rig.engine.saves.settings, before, "{label}");
            let mut stored = StoredSettings::new("toy", Some(Storage::new("toy", folder.path().to_str())), false);
            assert_eq!(stored.current(), rig.engine.saves.settings, "{label}");
            count += 1;
        }
        rig.choose("Back");
    }
    assert_eq!(count, 21);
}

#[test]
fn each_volume_moves_its_own_bus() {
    use crate::sound::Bus;
    for (setting, bus) in [("Music", Bus::Music), ("Effects", Bus::Effects), ("Voices", Bus::Voice)] {
        let mut rig = Rig::after(&["Sound", setting]);
        rig.engine.event(Event::Listening(true));
        rig.wait(1, 60.0);
        rig.sounds.retain(|command| matches!(command, Command::Volume(_, gain) if *gain < 1.0));
        assert_eq!(rig.sounds, [Command::Volume(bus, 0.0)]);
    }
}

#[test]
fn look_speed_inversion_dead_zone_and_game_speed_change_what_the_rules_get() {
    let turn = |rig: &mut Rig| {
        rig.engine.event(Event::Look(vec2(100.0, 100.0)));
        rig.wait(2, 60.0);
        rig.toy().turned
    };
    let (usual, quicker) = compare("Controls", "Look speed", turn);
    let on_grid = |radians: f32| Vec2::splat((radians * 2048.0).round() / 2048.0);
    assert_eq!((usual, quicker), (on_grid(0.22), on_grid(0.22 * 1.2)));
    assert_eq!(compare("Controls", "Invert look", turn).1, usual * vec2(1.0, -1.0));
    let drifts = compare("Controls", "Stick dead zone", |rig| {
        rig.engine.event(Event::Sticks(vec2(0.23, 0.0), Vec2::ZERO));
        rig.wait(2, 60.0);
        rig.toy().place.x > 0.0
    });
    assert_eq!(drifts, (true, false));
    let ticks = compare("Comfort", "Game speed", |rig| {
        rig.wait(60, 60.0);
        rig.engine.session.run.ticks()
    });
    assert_eq!(ticks, (60, 30));
}

#[test]
fn aim_assist_is_for_touch_unless_chosen_and_vibration_can_be_switched_off() {
    let assisted = compare("Controls", "Aim assist", |rig| {
        rig.tap("KeyW");
        let by_keys = rig.toy().last.held(ASSIST);
        rig.touch(1, Phase::Down, vec2(50.0, 200.0));
        [by_keys, rig.toy().last.held(ASSIST)]
    });
    assert_eq!(assisted, ([false, true], [true, true]));
    let rumbles = compare("Controls", "Vibration", |rig| {
        rig.tap("PadSouth");
        rig.rumbles
    });
    assert_eq!(rumbles, (1, 0));
}

#[test]
fn a_toggle_lasts_until_the_next_press_or_until_the_game_drops_it() {
    let ducking = compare("Controls", "Long presses", |rig| {
        ["KeyC", "KeyC", "KeyC", "Space Space"].map(|keys| {
            rig.tap(keys);
            rig.toy().last.held(DUCK)
        })
    });
    assert_eq!(ducking, ([false; 4], [true, false, true, false]));
}

#[test]
fn captions_their_size_and_backing_and_the_quality_change_the_picture() {
    let choices = [
        &[][..],
        &["Sound", "Captions"],
        &["Sound", "Captions", "Subtitle size"],
        &["Sound", "Captions", "Subtitle backing"],
        &["Sound", "Captions", "Back", "Picture", "Quality"],
    ];
    let pictures = choices.map(|items| {
        let mut rig = Rig::after(items);
        (0..4).for_each(|_| rig.wait(1, 60.0));
        rig.picture()
    });
    assert!((1..pictures.len()).all(|place| !pictures[..place].contains(&pictures[place])));
}

#[test]
fn a_rebound_key_works_and_the_key_that_it_displaced_trades_with_it() {
    let mut rig = Rig::after(&["Controls", "Buttons", "Score", "KeyC", "Forward", "KeyP"]);
    rig.tap("Space KeyW");
    assert_eq!((rig.toy().score, rig.toy().place), (0, Vec2::ZERO));
    for key in ["KeyC", "KeyP", "Space"] {
        rig.engine.event(Event::Button(key.into(), true));
    }
    rig.wait(1, 60.0);
    assert_eq!((rig.toy().score, rig.toy().place, rig.toy().last.held(DUCK)), (1, Vec2::NEG_Y, true));
    drop(rig);
    assert_eq!(
        Rig::after(&["Controls", "Buttons", "Score", "KeyC", "Reset"]).engine.saves.settings,
        Settings::default()
    );
}

#[test]
fn two_thumbs_walk_run_look_and_press_at_once() {
    let mut rig = Rig::after(&[]);
    rig.touch(1, Phase::Down, vec2(60.0, 200.0));
    rig.touch(1, Phase::Move, vec2(60.0, 150.0));
    rig.touch(2, Phase::Down, vec2(258.0, 212.0));
    rig.touch(2, Phase::Move, vec2(298.0, 212.0));
    let Toy { last, turned, score, .. } = rig.toy();
    assert!(last.stick == Vec2::NEG_Y && last.held(SCORE) && !last.held(RUN) && turned.x > 0.2 && *score == 1);
    rig.touch(1, Phase::Move, vec2(60.0, 100.0));
    assert!(rig.toy().last.held(RUN));
    [1, 2].into_iter().for_each(|id| rig.touch(id, Phase::Cancel, Vec2::ZERO));
    assert!(rig.toy().last.stick == Vec2::ZERO && !rig.toy().last.held(SCORE) && !rig.toy().last.held(RUN));
}

#[test]
fn auto_quality_is_reported_and_remembered_and_what_was_too_slow_is_not_tried_for_a_week() {
    let folder = folder();
    let visit = |given: &[_], spells: &[(u32, f64)]| {
        let mut rig = Rig::new(&folder, given);
        let after = |&(frames, hertz): &(u32, f64)| {
            rig.wait(frames, hertz);
            rig.report("quality").as_str().unwrap().to_owned()
        };
        spells.iter().map(after).collect::<Vec<_>>()
    };
    assert_eq!(visit(&[("quality", "low")], &[(200, 60.0)]), ["low"]);
    assert_eq!(visit(&[], &[(4, 4.0), (150, 30.0), (380, 60.0)]), ["medium", "medium", "high"]);
    assert_eq!(visit(&[], &[(1, 60.0), (16, 5.0), (200, 60.0)]), ["high", "medium", "medium"]);
    assert_eq!(visit(&[], &[(1, 60.0), (200, 60.0)]), ["medium", "medium"]);
    Rig::new(&folder, &[]).engine.change_settings(&mut |settings| settings.slow_day -= 7);
    assert_eq!(visit(&[], &[(1, 60.0), (200, 60.0)]), ["medium", "high"]);
}

#[test]
#[should_panic(expected = "Ctrl cannot be a control")]
fn no_action_can_default_to_ctrl() {
    Action::new(0, "Crouch", &["KeyC", "ControlLeft"]);
}

#[test]
fn two_windows_keep_each_others_settings_and_leave_a_newer_file_alone() {
    let folder = folder();
    let [mut one, mut other] = [0; 2].map(|_| Rig::new(&folder, &[("scene", "settings")]));
    one.choose_all(&["Comfort", "Flashes"]);
    other.choose_all(&["Comfort", "Screen shake"]);
    one.wait(5, 4.0);
    assert_eq!(
        [&one, &other].map(|rig| (rig.engine.saves.settings.flashes, rig.engine.saves.settings.shake)),
        [(0.0, 0.0); 2]
    );

    let newer = "nihilo settings toy 2\n{}";
    std::fs::write(folder.path().join("toy.settings"), newer).unwrap();
    one.choose("Screen warp");
    assert_eq!(std::fs::read_to_string(folder.path().join("toy.settings")).unwrap(), newer);
    assert_eq!(one.engine.saves.settings.warp, 0.0);
}

#[test]
fn less_motion_holds_whatever_else_is_stored_until_the_player_turns_a_switch_on() {
    let folder = folder();
    Rig::new(&folder, &[("scene", "settings")]).choose_all(&["Sound", "Music"]);
    let switches = |wants_less_motion, items: &[&str]| {
        let mut rig = Rig::new(&folder, &[("scene", "settings")]);
        rig.engine.event(Event::ReducedMotion(wants_less_motion));
        rig.choose_all(items);
        [rig.engine.saves.settings.shake, rig.engine.saves.settings.flashes, rig.engine.saves.settings.grain]
    };
    assert_eq!(switches(true, &[]), [0.0; 3]);
    assert_eq!(switches(true, &["Comfort", "Flashes"]), [0.0, 1.0, 0.0]);
    assert_eq!(switches(true, &[]), [0.0, 1.0, 0.0]);
    assert_eq!(switches(false, &[]), [1.0; 3]);
}

#[test]
fn the_title_remembers_its_choices_and_an_option_overrides_them_for_once() {
    let folder = folder();
    Rig::<Scroll>::of(&folder, &[]).choose_all(&["Difficulty", "Fast"]);
    let offered = |given: &[_]| {
        let next = Rig::<Scroll>::of(&folder, given).engine.menus.next;
        (next.difficulty.name(), next.option("pace").map(String::from))
    };
    assert_eq!(offered(&[("difficulty", "easy"), ("pace", "slow")]), ("easy", Some("slow".into())));
    assert_eq!(offered(&[]), ("hard", Some("fast".into())));
}
