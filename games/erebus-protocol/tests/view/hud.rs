//! What the player is told: the gauges, the gun in hand and the report.

use super::*;

#[test]
fn the_hud_is_laid_out_only_when_a_value_changes() {
    let (mut stage, mut bot) = (Stage::new("stage-2"), Erebus::bot("seal", 1));
    let keys = "health sync ammo breath objective countdown banner gain prompt work log subtitle".split(' ');
    let (mut before, mut still) = ((vec![None; keys.clone().count()], 0), 0);
    for tick in 0..2400 {
        stage.tick(&bot.play(&stage.run.game));
        let mut canvas = Canvas::new(vec2(888.0, 500.0));
        let area = canvas.area();
        stage.visor.draw_hud(&stage.run.game, &mut canvas, area, (Device::Mouse, &stage.settings), tick as f32 / 60.0);
        let hud = stage.visor.hud().unwrap();
        let now = (keys.clone().map(|key| hud.get(key).cloned()).collect::<Vec<_>>(), hud.layouts());
        let changed = now.0.iter().zip(&before.0).filter(|(now, then)| now != then).count();
        assert_eq!(now.1 - before.1, changed as u32, "at tick {tick}");
        (before, still) = (now, still + u32::from(changed == 0));
    }
    println!("{still} of 2400 frames had no layout");
    assert!(still > 1600 && before.1 > 30);
}

#[test]
fn the_gauges_fade_while_nothing_changes_and_a_shot_brings_one_back() {
    let mut stage = Stage::new("room-lift-dock");
    let corners = |stage: &mut Stage| {
        let mut canvas = Canvas::new(vec2(888.0, 500.0));
        let area = canvas.area();
        stage.visor.draw_hud(&stage.run.game, &mut canvas, area, (Device::Mouse, &stage.settings), 9.0);
        canvas
    };
    let pace = |stage: &mut Stage| {
        for tick in 0..400 {
            let mut input = Input::default();
            input.stick = if tick / 40 % 2 == 0 { Vec2::NEG_Y } else { Vec2::Y };
            stage.tick(&input);
        }
    };
    let (mut fire, mut untouched) = (Input::default(), Stage::new("room-lift-dock"));
    fire.press(FIRE);
    stage.tick(&fire);
    untouched.run.game.arms = stage.run.game.arms.clone();
    let (woken, hidden) = (corners(&mut stage), corners(&mut untouched));
    assert_ne!(woken, hidden);
    pace(&mut stage);
    assert!(corners(&mut stage) == hidden);
}

#[test]
fn the_gun_is_let_down_when_nothing_happens_and_comes_up_with_a_shot() {
    let (mut screen, mut stage, mut firing) = (Screen::new(), Stage::new("weapon-pistol"), Input::default());
    firing.press(erebus_protocol::controls::FIRE);
    // What is under the foot of the screen takes no draw call.
    let mut draws_after = |input: &Input, ticks| {
        stage.tick(input);
        (0..ticks).for_each(|_| stage.tick(&Input::default()));
        screen.shoot(&stage);
        screen.0.draws()
    };
    let [held, at_ease] = [60, 260].map(|ticks| draws_after(&Input::default(), ticks));
    assert!(at_ease < held, "{at_ease} {held}");
    assert!(draws_after(&firing, 6) >= held);
}

#[test]
fn the_report_follows_a_shot_and_a_reload() {
    let facts = |ticks| {
        let mut game = std::process::Command::new(env!("CARGO_BIN_EXE_erebus-protocol"));
        let output =
            game.args(["--headless", "--scene", "weapon-pistol", "--autoplay", "drill", "--ticks", ticks]).output();
        serde_json::from_slice::<serde_json::Value>(&output.unwrap().stdout).unwrap()["facts"].take()
    };
    let [ready, reloading] = ["10", "150"].map(facts);
    assert!(reloading["ammo"].as_u64() < ready["ammo"].as_u64());
    assert!(ready["reloading"] == false && reloading["reloading"] == true && ready["sync"] == false);
    for fact in ["health", "stage", "room", "position", "yaw", "logs", "kills", "deaths", "open_doors"] {
        assert!(!ready[fact].is_null(), "{fact}");
    }
}
