//! How often and how hard the light changes, for players whom flashes harm.

use super::*;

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
    let swings: Vec<_> = (1..=last).map(|seed| swings_in_the_worst_fight(&mut screen, seed, Quality::Medium)).collect();
    assert!(swings.iter().all(|swings| (1..8).contains(swings)), "{swings:?}");
}

/// Only high quality has the lights that follow creatures. No other seed has more swings below it.
#[test]
fn the_worst_fight_keeps_to_three_flashes_a_second_at_high_quality() {
    // It draws for minutes.
    if std::env::var_os("NIHILO_VERIFY").is_none() {
        return;
    }
    let swings = swings_in_the_worst_fight(&mut Screen::new(), 6, Quality::High);
    assert!((1..8).contains(&swings), "{swings}");
}

/// In the four most violent seconds of the ninth stage, as the bot of this `seed` plays it.
fn swings_in_the_worst_fight(screen: &mut Screen, seed: u64, quality: Quality) -> usize {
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
    let mut stage = Stage { quality, ..Stage::new("stage-9") };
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
fn a_light_follows_a_creature_only_for_a_player_who_allows_flashes() {
    let mut screen = Screen::new();
    let mut stage = Stage { quality: Quality::High, ..Stage::new("enemy-husk") };
    (0..30).for_each(|_| stage.tick(&Input::default()));
    let [none, half, all] = [0.0, 0.5, 1.0].map(|allowed| {
        stage.settings.flashes = allowed;
        mean(&screen.shoot(&stage), WIDTH / 3..WIDTH * 2 / 3).y
    });
    assert!(all > half && half > none + 0.002, "{none} {half} {all}");
}

#[test]
fn the_lamps_sink_near_a_creature_and_come_back_slowly_unless_flashes_are_off() {
    let mut screen = Screen::new();
    let mut stage = Stage { quality: Quality::High, ..Stage::new("enemy-husk") };
    let mut share_after = |stage: &mut Stage, ticks| {
        (0..ticks).for_each(|_| stage.tick(&Input::default()));
        let [steady, sunk] = [0.0, 1.0].map(|allowed| {
            stage.settings.flashes = allowed;
            mean(&screen.shoot(stage), 0..WIDTH / 5).y
        });
        sunk / steady
    };
    let near = share_after(&mut stage, 30);
    stage.run.game.enemies.clear();
    let [soon, late] = [60, 1200].map(|ticks| share_after(&mut stage, ticks));
    assert!(near < soon && soon < 0.9 && late > 0.99, "{near} {soon} {late}");
}

#[test]
fn a_blackout_between_fights_is_one_slow_swing_and_none_without_flashes() {
    let (mut stage, mut bot, mut screen) = (Stage::new("stage-3"), Erebus::bot("seal", 1), Screen::new());
    while stage.visor.haunts()[0] == 0 {
        stage.tick(&bot.play(&stage.run.game));
    }
    (0..220).for_each(|_| stage.tick(&Input::default()));
    let mut light = [Vec::new(), Vec::new()];
    for step in 0..16 {
        (0..10).for_each(|_| stage.tick(&Input::default()));
        if step == 5 {
            // At high quality a creature dims the same lamps, which must not put them back on.
            stage.quality = Quality::High;
            let [steady, sunk] = [0.0, 1.0].map(|allowed| {
                stage.settings.flashes = allowed;
                mean(&screen.shoot(&stage), 0..WIDTH).y
            });
            assert!(sunk < 0.7 * steady, "{sunk} {steady}");
            stage.quality = Quality::Medium;
        }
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
