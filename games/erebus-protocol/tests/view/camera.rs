//! The camera and its grade, and the settings that change them.

use super::*;

#[test]
fn the_mood_and_the_settings_set_the_grade() {
    let (mut screen, mut stage) = (Screen::new(), Stage::new("room-lift-dock"));
    let (calm, redness) = (screen.shoot(&stage), |color: Vec3| color.x - color.z);
    let edges = |frame: &[Vec3]| [0..20, WIDTH - 20..WIDTH].map(|columns| redness(mean(frame, columns)));
    for (bearing, near) in [(-1.5, 0), (1.5, 1)] {
        (stage.run.game.mood.hit, stage.run.game.mood.hit_direction) = (1.0, bearing);
        let (hit, before) = (edges(&screen.shoot(&stage)), edges(&calm));
        assert!(hit[near] - before[near] > (hit[1 - near] - before[1 - near]).max(0.0) + 0.1, "{hit:?}");
    }

    stage.run.game.mood = Default::default();
    let fringes = [0.0, 0.5, 0.9].map(|hurt| {
        (stage.run.game.mood.hurt, stage.settings.warp) = (hurt, 1.0);
        let mut scene = stage.scene(1.0, Vec2::ZERO);
        let fringed = screen.draw(&scene);
        scene.grade.aberration = 0.0;
        difference(&fringed, &screen.draw(&scene))
    });
    assert!(fringes[0] < fringes[1] && fringes[1] * 1.5 < fringes[2], "{fringes:?}");

    (stage.run.game.mood.hurt, stage.run.game.mood.sync) = (0.0, 1.0);
    assert!(redness(mean(&screen.shoot(&stage), 0..WIDTH)) < redness(mean(&calm, 0..WIDTH)) - 0.04);

    (stage.run.game.mood.sync, stage.settings.grain) = (0.0, 1.0);
    assert!(difference(&screen.shoot(&stage), &calm) > 0.003);
    stage.settings.brightness = 2.0;
    assert!(mean(&screen.shoot(&stage), 0..WIDTH).y > mean(&calm, 0..WIDTH).y * 1.15);
}

#[test]
fn field_of_view_bob_warp_and_the_subtitle_settings_each_change_the_frame() {
    let (mut stage, mut walking) = (Stage::new("start"), Input::default());
    walking.stick = Vec2::NEG_Y;
    (0..200).for_each(|tick| stage.tick(&if tick < 170 { Input::default() } else { walking }));
    let changes: [fn(&mut Settings); 6] = [
        |_| {},
        |settings| settings.field_of_view = 90.0,
        |settings| settings.bob = 0.0,
        |settings| settings.warp = 0.0,
        |settings| settings.subtitle_size = 1.4,
        |settings| settings.subtitle_backing = 1.0,
    ];
    let frames = changes.map(|change| {
        change(&mut stage.settings);
        let (scene, mut canvas) = (stage.scene(1.0, Vec2::ZERO), Canvas::new(vec2(800.0, 450.0)));
        let area = canvas.area();
        stage.visor.draw_hud(&stage.run.game, &mut canvas, area, (Device::Mouse, &stage.settings), 9.0);
        (scene.camera.view_projection(1.0), scene.grade.warp, canvas)
    });
    assert!(frames.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn the_camera_blends_between_ticks_and_turns_between_them() {
    let (mut stage, mut input) = (Stage::new("room-lift-dock"), Input::default());
    input.stick = Vec2::NEG_Y;
    (0..25).for_each(|_| stage.tick(&input));
    let player = stage.run.game.player.clone();
    assert!(stage.scene(1.0, Vec2::ZERO).camera.position().distance(player.eye()) > 0.005);
    (stage.settings.bob, stage.settings.shake) = (0.0, 0.0);
    let camera = stage.scene(0.25, vec2(0.3, 0.1)).camera;
    assert_ne!(player.previous_eye, player.eye());
    assert!(camera.position().distance(player.previous_eye.lerp(player.eye(), 0.25)) < 1e-5);
    assert!(camera.forward().distance(direction(player.yaw + 0.3, player.pitch - 0.1)) < 1e-5);
}

#[test]
fn a_blow_shakes_the_camera_only_if_that_is_allowed_and_never_off_the_aim() {
    let mut stage = Stage::new("enemy-husk");
    while stage.run.game.player.health == 100.0 {
        stage.tick(&Input::default());
    }
    (0..3).for_each(|_| stage.tick(&Input::default()));
    stage.settings.bob = 0.0;
    let shaken = stage.scene(1.0, Vec2::ZERO).camera;
    assert!(shaken.position().distance(stage.run.game.player.eye()) > 0.01);
    assert!(shaken.forward().distance(stage.run.game.player.aim()) < 1e-5);
    stage.settings.shake = 0.0;
    assert!(stage.scene(1.0, Vec2::ZERO).camera.position().distance(stage.run.game.player.eye()) < 1e-5);
}

#[test]
fn the_room_blurs_behind_a_near_creature_unless_warp_is_off() {
    let grade = |scene, warp| {
        let mut stage = Stage::new(scene);
        stage.settings.warp = warp;
        (0..30).for_each(|_| stage.tick(&Input::default()));
        stage.scene(1.0, Vec2::ZERO).grade
    };
    let met = grade("enemy-husk", 1.0);
    assert!(met.far_blur > 0.4 && (1.0..4.0).contains(&met.far_focus), "{met:?}");
    assert_eq!([grade("enemy-husk", 0.0).far_blur, grade("room-mess", 1.0).far_blur], [0.0; 2]);
}

#[test]
fn the_dead_look_up_at_what_killed_them_unless_shake_is_off() {
    let rise = |shake| {
        let mut stage = Stage::new("enemy-husk");
        stage.settings.shake = shake;
        (0..1500).for_each(|_| stage.tick(&Input::default()));
        assert!(stage.run.game.player.is_dead());
        stage.scene(1.0, Vec2::ZERO).camera.forward().y - stage.run.game.player.aim().y
    };
    assert!(rise(1.0) > 0.7, "{}", rise(1.0));
    assert!(rise(0.0).abs() < 0.01, "{}", rise(0.0));
}
