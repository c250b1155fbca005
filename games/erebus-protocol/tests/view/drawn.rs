//! That each scene and creature is drawn where it should be, and in time.

use super::*;

#[test]
fn every_creature_is_drawn_where_it_can_be_hit_and_all_fit_the_draw_budget() {
    let (mut screen, mut stage) = (Screen::new(), Stage::new("enemy-bulwark"));
    let (mut stand, mut all) = (stage.run.game.enemies.remove(0), Vec::new());
    // In the lift dock, from its middle.
    let (level, player) = (&stage.run.game.map.level, &mut stage.run.game.player);
    let dock = level.mark("lift-dock").unwrap();
    let pitch = player.pitch;
    *player = erebus_protocol::sim::Player::new(level, dock.position, dock.facing);
    player.pitch = pitch;
    stand.body.position = dock.position + dock.facing.with_y(0.0).normalize() * 4.4;
    stand.heading = player.yaw + std::f32::consts::PI;
    stage.run.game.player.torch = true;
    let empty = screen.shoot(&stage);
    for (kind, id) in Kind::ALL.into_iter().zip(100..) {
        let mut enemy = Stage::new(&format!("enemy-{}", kind.stats().name)).run.game.enemies.remove(0);
        (enemy.id, enemy.body.position, enemy.previous) = (id, stand.body.position, stand.body.position);
        (enemy.heading, enemy.previous_heading) = (stand.heading, stand.heading);
        stage.run.game.enemies = vec![enemy.clone()];
        stage.visor = Visor::new(&stage.run.game, &Progress::default());
        let (scene, frame) = (stage.scene(1.0, Vec2::ZERO), screen.shoot(&stage));
        let at = scene.camera.project(enemy.weak_point(), SIZE.x / SIZE.y).unwrap() * SIZE;
        let pixel = at.y as usize * WIDTH + at.x as usize;
        let change = difference(&frame[pixel - 1..pixel + 2], &empty[pixel - 1..pixel + 2]);
        println!("{kind:?} changes its weak point by {change}");
        assert!(change > 0.05, "{kind:?}");
        all.push(enemy);
    }
    stage.run.game.enemies = all;
    let mut input = Input::default();
    input.hold(SYNC);
    (0..15).for_each(|_| stage.tick(&input));
    screen.shoot(&stage);
    // The HUD is one more.
    println!("all five kinds, in SYNC and by torchlight: {} draw calls", screen.0.draws() + 1);
    assert!(screen.0.draws() < 30);
}

#[test]
fn each_passage_scene_starts_in_the_passage_from_its_room() {
    for scene in scenes().iter().filter(|scene| scene.starts_with("passage-")) {
        let mut stage = Stage::new(scene);
        (0..30).for_each(|_| stage.tick(&Input::default()));
        let room = stage.run.game.facts().room.to_owned();
        assert!(room.starts_with(&format!("{}~", &scene["passage-".len()..])), "{scene}: {room}");
    }
}

#[test]
fn the_gallery_shows_every_room_enemy_weapon_and_ending() {
    let gallery = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/gallery.txt")).unwrap();
    let shown: Vec<_> = gallery.split("--scene ").skip(1).filter_map(|rest| rest.split_whitespace().next()).collect();
    for scene in scenes().iter().filter(|scene| !scene.starts_with("stage-")) {
        assert!(shown.contains(&scene.as_str()), "{scene}");
    }
}

#[test]
fn descent_is_drawn_on_arrival_and_a_floor_later() {
    let picture = format!("{}/descent.png", env!("CARGO_TARGET_TMPDIR"));
    for (ticks, floor) in [("60", 1), ("7000", 2)] {
        let mut game = std::process::Command::new(env!("CARGO_BIN_EXE_erebus-protocol"));
        game.args(["--headless", "--autoplay=descend", "--difficulty=easy", "--seed=1", "--ticks", ticks]);
        let output = game.args(["--quality=low", "--size=160x90", "--screenshot", &picture]).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(report["facts"]["floor"], floor);
        assert!(report["draws"].as_u64().is_some_and(|draws| (1..30).contains(&draws)), "{report}");
    }
}

#[test]
fn every_room_that_shows_on_arriving_in_descent_was_expected_in_the_lift() {
    let (mut screen, floors) = (Screen::new(), if std::env::var_os("NIHILO_VERIFY").is_some() { 15 } else { 2 });
    // `--autoplay descend` gets past floor 15 on this seed.
    let setup = Setup::new(8).at_difficulty(nihilo::Difficulty::Easy).with_option("mode", Mode::Free.name());
    let (mut stage, mut bot) = (Stage::of(&setup), Erebus::bot("descend", 8));
    let mut expected = Vec::new();
    while let Some(descent) = stage.run.game.descent.as_ref().filter(|descent| descent.floor <= floors) {
        assert_eq!(stage.run.game.outcome(), None);
        let (floor, is_riding) = (descent.floor, descent.ride.is_some());
        if is_riding && descent.darkness() > 0.9 {
            screen.ask(&stage.scene(1.0, Vec2::ZERO));
            expected = screen.0.expected().to_vec();
        } else if floor > 1 && (1..=30).contains(&descent.ticks_here) {
            for turn in 0..8 {
                screen.ask(&stage.scene(1.0, vec2(turn as f32 * 0.8, 0.0)));
                let late: Vec<_> = screen.0.shown().iter().filter(|room| !expected.contains(room)).collect();
                assert!(late.is_empty(), "floor {floor} shows {late:?}, but expected only {expected:?}");
            }
        }
        stage.run.play(&mut *bot, 1);
        stage.visor.observe(&stage.run.game, stage.run.events(), &mut stage.audio);
    }
    assert!(!expected.is_empty());
}
