//! Floors from a seed, the bot's way down them, and what is kept.

use crate::thorough;
use erebus_protocol::depths::{Condition, DEPTHS, Job, Survey, THEMES};
use erebus_protocol::sim::{self, Depth, Implant, Kind, Mode, Stance};
use erebus_protocol::{Erebus, Event, Progress};
use nihilo::build::Barrier;
use nihilo::world::Door;
use nihilo::{Args, Difficulty, Game, Input, Run, Setup, TICKS_PER_SECOND, Vec3};
use std::collections::HashSet;

/// A bot that has been on one floor for this long is stuck.
const PATIENCE: u32 = 10 * 60 * TICKS_PER_SECOND;
/// The next floor is made in the first half of the shortest ride, which leaves the rest for baking its landing.
const DIGGING_TICKS: u32 = 2 * TICKS_PER_SECOND;

fn setup(mode: Mode, seed: u64) -> Setup {
    Setup::new(seed).at_difficulty(Difficulty::Easy).with_option("mode", mode.name())
}

fn floor(game: &Erebus) -> u32 {
    game.descent.as_ref().unwrap().floor
}

/// Lets the bot play until `done` or its death, and keeps what a player's run would.
fn descend(run: &mut Run<Erebus>, progress: &mut Progress, done: impl Fn(&Erebus) -> bool) {
    let (mut bot, mut digging) = (Erebus::bot("descend", run.game.descent.as_ref().unwrap().saved.seed), 0);
    while !done(&run.game) && run.game.outcome().is_none() {
        run.play(&mut *bot, 1);
        run.events().iter().for_each(|event| run.game.keep(event, progress));
        let descent = run.game.descent.as_ref().unwrap();
        assert!(descent.ticks_here < PATIENCE, "seed {} is stuck: {:?}", descent.saved.seed, run.game.facts());
        digging = if descent.ride.as_ref().is_some_and(|ride| ride.next().is_none()) { digging + 1 } else { 0 };
        assert!(digging < DIGGING_TICKS, "seed {}: floor {} comes late", descent.saved.seed, descent.saved.floor);
    }
}

fn die(run: &mut Run<Erebus>, progress: &mut Progress) {
    run.game.player.health = 1.0;
    let feet = run.game.player.body.position;
    run.game.spawn(Kind::Husk, feet + Vec3::X, Stance::Hunting);
    while run.game.outcome().is_none() {
        run.tick(&Input::default());
        run.events().iter().for_each(|event| run.game.keep(event, progress));
        assert!(run.game.descent.as_ref().unwrap().ticks_here < PATIENCE);
    }
}

#[test]
fn floors_are_proved_and_few_are_thrown_away() {
    let (count, mut first_tries) = (if thorough() { 2000 } else { 24 }, 0);
    for seed in 0..count {
        let args = Args::seeded(seed).depth(1 + seed as u32 % 12);
        let (floor, level) = DEPTHS.build_floor(args, |args| Survey::of(args).floor, sim::flaws);
        assert!(sim::flaws(&floor, &level).is_empty(), "seed {seed}");
        first_tries += u64::from(level.args() == args);
    }
    println!("{first_tries} of {count} at the first try");
    assert!(first_tries * 2 > count, "{first_tries} of {count}");
}

#[test]
fn floors_have_every_theme_task_and_condition_and_no_theme_twice() {
    let surveys: Vec<_> = (0..120).map(|seed| Survey::of(Args::seeded(seed).depth(1 + seed as u32 % 12))).collect();
    let names = |survey: &Survey| survey.themes.iter().map(|theme| theme.name).collect::<HashSet<_>>();
    assert!(surveys.iter().all(|survey| names(survey).len() == survey.floor.rooms.len()));
    assert!(THEMES.iter().all(|theme| surveys.iter().any(|survey| names(survey).contains(theme.name))));
    assert!(Job::ALL.iter().all(|&job| surveys.iter().any(|survey| survey.job == job)));
    assert!(Condition::ALL.iter().all(|&it| surveys.iter().any(|survey| survey.condition == Some(it))));
}

#[test]
fn the_bot_goes_down_and_is_never_stuck() {
    let reach = |seed| {
        let mut run = Run::new(&setup(Mode::Free, seed));
        descend(&mut run, &mut Progress::default(), |game| !thorough() && floor(game) == 4);
        floor(&run.game)
    };
    let floors: Vec<_> = (1..=if thorough() { 50 } else { 4 }).map(reach).collect();
    let share = |least| floors.iter().filter(|&&floor| floor >= least).count() as f32 / floors.len() as f32;
    assert!(share(2) >= 0.9 && share(3) >= 0.5, "{floors:?}");
}

#[test]
fn the_bot_steps_off_the_sill_of_a_door_that_locks_behind_it() {
    let mut sills = 0;
    for (seed, aside) in (1..=12).zip([-0.6, 0.0, 0.6].into_iter().cycle()) {
        let mut run = Run::<Erebus>::new(&Setup::new(seed).with_option("floor", "6"));
        let map = run.game.map.clone();
        let is_one_way = |door: &&Door| map.survey.as_ref().unwrap().floor.barrier(door) == Barrier::OneWay;
        let Some(door) = map.level.doors().iter().find(is_one_way) else { continue };
        run.game.enemies.clear();
        for (ahead, ticks) in [(1.2, TICKS_PER_SECOND), (-0.1, 1)] {
            run.game.player.body.position = door.position + door.normal * ahead + door.normal.cross(Vec3::Y) * aside;
            (0..ticks).for_each(|_| _ = run.tick(&Input::default()));
        }
        assert!(run.game.fittings.locked[door.id.index()], "seed {seed}");
        let mut bot = Erebus::bot("descend", seed);
        for _ in 0..2 * TICKS_PER_SECOND {
            run.play(&mut *bot, 1);
            assert_eq!(run.game.player.room, door.rooms[0], "seed {seed}");
        }
        assert!(run.game.player.body.position.distance(door.position) > 2.0, "seed {seed}");
        sills += 1;
    }
    assert!(sills >= 3, "{sills}");
}

#[test]
fn a_run_that_is_taken_up_again_finds_its_floor_as_it_was_and_leaves_the_campaign_alone() {
    let mut progress = Progress::default();
    let mut campaign = Run::<Erebus>::new(&Setup::new(1));
    campaign.tick(&Input::default());
    campaign.game.keep(&Event::Checkpoint, &mut progress);
    let checkpoint = progress.checkpoint.clone();
    assert!(checkpoint.is_some());

    let mut first = Run::with_progress(&setup(Mode::Free, 5), &progress);
    descend(&mut first, &mut progress, |game| floor(game) == 2);
    let mut progress: Progress = serde_json::from_str(&serde_json::to_string(&progress).unwrap()).unwrap();
    let mut again = setup(Mode::Free, 99);
    again.resume = true;
    let mut second = Run::<Erebus>::with_progress(&again, &progress);
    let found = |game: &Erebus| {
        let saved = game.descent.as_ref().unwrap().saved.clone();
        (saved, game.map.level.args(), game.living().map(|enemy| enemy.body.position).collect::<Vec<_>>())
    };
    assert_eq!(found(&second.game), found(&first.game));
    assert_eq!(found(&second.game).0.implants.len(), 1);

    die(&mut second, &mut progress);
    assert_eq!(second.game.outcome(), Some("died"));
    assert_eq!(progress.descent.run(Mode::Free, 0), None);
    assert!(matches!(progress.descent.best_of(Mode::Free, Difficulty::Easy, 0), Some(Depth { floor: 2, .. })));
    assert_eq!((progress.checkpoint, progress.deaths), (checkpoint, 0));
}

#[test]
fn another_tabs_run_neither_replaces_a_deeper_one_nor_ends_it() {
    let mut progress = Progress::default();
    let mut stale = Run::new(&setup(Mode::Free, 8));
    descend(&mut Run::new(&setup(Mode::Free, 5)), &mut progress, |game| floor(game) == 2);
    let kept = progress.descent.runs.clone();
    die(&mut stale, &mut progress);
    assert_eq!(progress.descent.runs, kept);
}

fn on_day(day: u32, mut setup: Setup) -> Run<Erebus> {
    setup.day = day;
    Run::new(&setup)
}

#[test]
fn a_daily_left_open_overnight_replaces_nothing_of_the_next_days() {
    let mut progress = Progress::default();
    descend(&mut on_day(20_001, setup(Mode::Daily, 1)), &mut progress, |game| game.ticks > 0);
    let kept = progress.clone();
    assert!(kept.descent.run(Mode::Daily, 20_001).is_some());
    descend(&mut on_day(20_000, setup(Mode::Daily, 1)), &mut progress, |game| game.ticks > 0);
    assert_eq!(progress, kept);
}

#[test]
fn a_daily_depends_on_the_day_alone_and_a_free_run_not_at_all() {
    assert_eq!(on_day(20_000, setup(Mode::Free, 1)).hash(), on_day(20_001, setup(Mode::Free, 1)).hash());
    let begin = |day, seed, difficulty| on_day(day, setup(Mode::Daily, seed).at_difficulty(difficulty)).hash();
    assert_eq!(begin(20_000, 1, Difficulty::Easy), begin(20_000, 2, Difficulty::Hard));
    assert_ne!(begin(20_000, 1, Difficulty::Easy), begin(20_001, 1, Difficulty::Easy));
}

#[test]
fn a_run_from_a_named_floor_saves_nothing() {
    let (mut run, mut progress) = (Run::<Erebus>::new(&Setup::new(1).with_option("floor", "7")), Progress::default());
    assert_eq!((floor(&run.game), Implant::ALL.iter().filter(|&&it| run.game.has(it)).count()), (7, 6));
    descend(&mut run, &mut progress, |game| game.ticks > 60);
    assert_eq!(progress, Progress::default());
}
