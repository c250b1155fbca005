//! The picture, measured on rendered frames. `--nocapture` prints the figures.

use erebus_protocol::controls::{FIRE, SYNC};
use erebus_protocol::sim::{Event, Kind, Mode, direction, scenes};
use erebus_protocol::view::{Viewing, Visor};
use erebus_protocol::{Erebus, Progress};
use nihilo::render::{Canvas, Gpu, Scene};
use nihilo::{Audio, Device, Game, Input, Quality, Recipes, Run, Settings, Setup, Vec2, Vec3, View, vec2};

const WIDTH: usize = 256;
const HEIGHT: usize = 144;
const SIZE: Vec2 = vec2(WIDTH as f32, HEIGHT as f32);

/// A run and its view.
struct Stage {
    run: Run<Erebus>,
    visor: Visor,
    audio: Audio,
    settings: Settings,
}

impl Stage {
    fn new(scene: &str) -> Self {
        Self::of(&Setup::new(1).at_scene(scene))
    }

    fn of(setup: &Setup) -> Self {
        let (run, mut settings) = (Run::<Erebus>::new(setup), Settings::default());
        settings.grain = 0.0;
        let visor = Visor::new(&run.game, &Progress::default());
        Self { run, visor, audio: Audio::new(&Recipes::of::<Visor>()), settings }
    }

    fn tick(&mut self, input: &Input) {
        self.run.tick(input);
        self.visor.observe(&self.run.game, self.run.events(), &mut self.audio);
    }

    fn scene(&self, blend: f32, look: Vec2) -> Scene {
        let viewing =
            Viewing { aspect: SIZE.x / SIZE.y, blend, look, settings: &self.settings, quality: Quality::Medium };
        self.visor.scene(&self.run.game, viewing)
    }
}

struct Screen(Gpu, Recipes);

impl Screen {
    fn new() -> Self {
        let recipes = Recipes::of::<Visor>();
        Self(Gpu::new(nihilo_shell::offscreen().unwrap(), true).with_materials(recipes.materials()), recipes)
    }

    /// Draws it if it is baked, and notes what it needs.
    fn ask(&mut self, scene: &Scene) {
        self.0.begin_frame(SIZE);
        self.0.screen().scene(scene);
    }

    fn draw(&mut self, scene: &Scene) -> Vec<Vec3> {
        loop {
            self.ask(scene);
            let Some(name) = self.0.missing().first().cloned() else { break };
            let kind =
                self.1.list().find(|recipe| recipe.0 == name).map_or(nihilo::RecipeKind::Mesh, |recipe| recipe.1);
            self.0.load(&name, kind, self.1.get(&name).unwrap().bake());
        }
        self.0
            .read_screen()
            .chunks(3)
            .map(|rgb| Vec3::from([0, 1, 2].map(|part| f32::from(rgb[part]) / 255.0)))
            .collect()
    }

    fn shoot(&mut self, stage: &Stage) -> Vec<Vec3> {
        self.draw(&stage.scene(1.0, Vec2::ZERO))
    }
}

/// The mean colour of a band of columns.
fn mean(frame: &[Vec3], columns: std::ops::Range<usize>) -> Vec3 {
    frame.chunks(WIDTH).flat_map(|row| &row[columns.clone()]).sum::<Vec3>() / (columns.len() * HEIGHT) as f32
}

fn difference(ours: &[Vec3], theirs: &[Vec3]) -> f32 {
    ours.iter().zip(theirs).map(|(a, b)| a.distance(*b)).sum::<f32>() / ours.len() as f32
}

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

/// The frames at which over a quarter of the screen has become clearly brighter than it was two frames before.
fn flashes(frames: &[Vec<Vec3>]) -> Vec<usize> {
    let lit = |frame: usize| {
        let brighter = frames[frame].iter().zip(&frames[frame - 2]).filter(|(now, then)| now.x > then.x + 0.04);
        brighter.count() > WIDTH * HEIGHT / 4
    };
    (3..frames.len()).filter(|&frame| lit(frame) && !lit(frame - 1)).collect()
}

#[test]
fn no_way_of_firing_flashes_more_than_three_times_a_second() {
    let mut screen = Screen::new();
    // The gun, the ticks between pulls of its trigger, and the setting.
    let ways = [(1, 1, 1.0), (0, 1, 0.0), (0, 1, 1.0), (1, 13, 1.0), (2, 1, 1.0)];
    for &(gun, gap, allowed) in &ways[..if std::env::var_os("NIHILO_VERIFY").is_some() { 5 } else { 2 }] {
        let mut stage = Stage::new("start");
        let mut arms = Stage::new(&format!("weapon-{}", ["pistol", "rifle", "shotgun"][gun])).run.game.arms;
        std::mem::swap(&mut stage.run.game.arms, &mut arms);
        stage.settings.flashes = allowed;
        let frames: Vec<_> = (0..100)
            .map(|tick| {
                let mut input = Input::default();
                if tick > 5 && tick % gap == 0 {
                    input.press(FIRE);
                }
                stage.tick(&input);
                screen.shoot(&stage)
            })
            .collect();
        let flashes = flashes(&frames);
        println!("gun {gun}, pulled every {gap} ticks, setting {allowed}: flashes at {flashes:?}");
        assert_eq!(flashes.is_empty(), allowed == 0.0);
        assert!(flashes.windows(2).all(|pair| pair[1] - pair[0] >= 20));
        assert!(most_swings(&frames) < 8, "{} swings", most_swings(&frames));
    }
}

/// The most opposed swings of light in any second, in any ninth of the screen. WCAG 2.3.1 allows three pairs, and counts
/// a swing of a tenth over a quarter of such a block, which moves its mean by a fortieth.
fn most_swings(frames: &[Vec<Vec3>]) -> usize {
    let in_block = |block: usize| {
        let (left, top) = (block % 5 * WIDTH / 6, block / 5 * HEIGHT / 6);
        let light = |frame: &Vec<Vec3>| {
            let pixels = frame.chunks(WIDTH).skip(top).take(HEIGHT / 3).flat_map(|row| &row[left..left + WIDTH / 3]);
            pixels.map(|&color| (color * color).dot(Vec3::new(0.2126, 0.7152, 0.0722))).sum::<f32>() * 9.0
                / (WIDTH * HEIGHT) as f32
        };
        let (mut extreme, mut rising, mut swings) = (light(&frames[0]), None, Vec::new());
        for (frame, now) in frames.iter().map(light).enumerate() {
            if rising == Some(now > extreme) {
                extreme = now;
            } else if (now - extreme).abs() >= 0.025 {
                (rising, extreme) = (Some(now > extreme), now);
                swings.push(frame);
            }
        }
        swings
            .iter()
            .map(|&from| swings.iter().filter(|&&frame| (from..from + 60).contains(&frame)).count())
            .max()
            .unwrap_or(0)
    };
    (0..25).map(in_block).max().unwrap()
}

#[test]
fn the_worst_fight_keeps_to_three_flashes_a_second() {
    let (mut screen, last) = (Screen::new(), if std::env::var_os("NIHILO_VERIFY").is_some() { 6 } else { 1 });
    let swings: Vec<_> = (1..=last).map(|seed| swings_in_the_worst_fight(&mut screen, seed)).collect();
    assert!(swings.iter().all(|swings| (1..8).contains(swings)), "{swings:?}");
}

/// In the four most violent seconds of the ninth stage, as the bot of this `seed` plays it.
fn swings_in_the_worst_fight(screen: &mut Screen, seed: u64) -> usize {
    const WINDOW: usize = 240;
    let (mut run, mut bot) = (Stage::new("stage-9").run, Erebus::bot("surface", seed));
    let (mut inputs, mut violence) = (Vec::new(), Vec::new());
    while run.game.stage() == 9 {
        let input = *inputs.push_mut(bot.play(&run.game));
        let weight = |event: &Event| {
            6 * u32::from(matches!(event, Event::Hurt { .. })) + u32::from(matches!(event, Event::Fired(_)))
        };
        violence.push(run.tick(&input).iter().map(weight).sum::<u32>());
    }
    let start = violence.windows(WINDOW).enumerate().max_by_key(|(_, ticks)| ticks.iter().sum::<u32>()).unwrap().0;
    let mut stage = Stage::new("stage-9");
    inputs[..start].iter().for_each(|input| stage.tick(input));
    let shoot = |input| {
        stage.tick(input);
        screen.shoot(&stage)
    };
    let swings = most_swings(&inputs[start..start + WINDOW].iter().map(shoot).collect::<Vec<_>>());
    println!("from tick {start}, at most {swings} swings in a second");
    swings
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
fn a_blackout_between_fights_is_one_slow_swing_and_none_without_flashes() {
    let (mut stage, mut bot, mut screen) = (Stage::new("stage-3"), Erebus::bot("seal", 1), Screen::new());
    while stage.visor.haunts()[0] == 0 {
        stage.tick(&bot.play(&stage.run.game));
    }
    (0..220).for_each(|_| stage.tick(&Input::default()));
    let mut light = [Vec::new(), Vec::new()];
    for _ in 0..16 {
        (0..10).for_each(|_| stage.tick(&Input::default()));
        for (light, allowed) in light.iter_mut().zip([0.0, 1.0]) {
            stage.settings.flashes = allowed;
            light.push(mean(&screen.shoot(&stage), 0..WIDTH).y);
        }
    }
    let [steady, sinking] = light;
    let shares: Vec<_> = sinking.iter().zip(&steady).map(|(sinking, steady)| sinking / steady).collect();
    let (fall, rise) = shares.split_at(5);
    assert!(rise[0] < 0.6 && steady.iter().all(|&light| light > 0.8 * steady[0]), "{shares:?} {steady:?}");
    assert!(fall.is_sorted_by(|a, b| a + 0.01 > *b) && rise.is_sorted_by(|a, b| *a < b + 0.01), "{shares:?}");
}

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
fn the_surface_dazzles_only_a_player_who_allows_flashes() {
    let (mut stage, mut whitest) = (Stage::new("ending-surface"), [0.0_f32; 2]);
    while !stage.run.game.finale.is_some_and(|finale| finale.is_over()) {
        (0..10).for_each(|_| stage.tick(&Input::default()));
        for (whitest, allowed) in whitest.iter_mut().zip([0.0, 1.0]) {
            stage.settings.flashes = allowed;
            let fade = stage.scene(1.0, Vec2::ZERO).grade.fade;
            *whitest = whitest.max(fade.r * fade.a);
        }
    }
    assert!(whitest[0] == 0.0 && whitest[1] > 0.9, "{whitest:?}");
    let last = stage.scene(1.0, Vec2::ZERO);
    assert!(last.ambient.is_some() && last.grade.fade.a == 0.0, "the last picture is of the open air");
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
