use crate::thorough;
use erebus_protocol::bot::{Pilot, TURN_SPEED, Tally};
use erebus_protocol::story::Ending;
use erebus_protocol::{Erebus, Event};
use nihilo::{Difficulty, Game, Run, Setup, TICK};

fn finishes(name: &str, setup: &Setup) -> (Tally, Erebus) {
    let (mut run, mut bot) = (Run::<Erebus>::new(setup), Erebus::bot(name, setup.seed));
    let mut human = |game: &Erebus| {
        let input = bot.play(game);
        assert!(input.look.length() <= TURN_SPEED * TICK * 1.001 && input.stick.length() <= 1.001);
        input
    };
    let mut stages = Vec::new();
    let tally = Tally::of(&mut run, &mut human, 90, &mut |_, event| {
        if let Event::Stage(stage) = event {
            stages.push(*stage);
        }
    });
    assert_eq!(tally.outcome, Some(name), "{setup:?} stuck at {}: {:?}", run.game.step().id, run.game.facts());
    stages.dedup();
    assert_eq!(stages, (1..=10).collect::<Vec<_>>());
    (tally, run.game)
}

fn finishes_at_normal(name: &str) {
    let mut deaths = Vec::new();
    for seed in 1..=if thorough() { 20 } else { 1 } {
        let (tally, game) = finishes(name, &Setup::new(seed));
        assert!(tally.played >= 600.0, "seed {seed}: {tally:?}");
        assert!(tally.damage.iter().sum::<f32>() >= 100.0, "seed {seed}: {tally:?}");
        assert!(tally.shots.iter().all(|&shots| shots > 20), "seed {seed}: {tally:?}");
        assert_eq!(game.facts().logs, if name == "seal" { 8 } else { 0 });
        deaths.push(game.deaths);
    }
    deaths.sort();
    assert!(!thorough() || deaths[deaths.len() / 2] <= 3, "{deaths:?}");
}

#[test]
fn the_surface_bot_finishes() {
    finishes_at_normal("surface");
}

#[test]
fn the_seal_bot_finishes_with_every_log() {
    finishes_at_normal("seal");
}

#[test]
fn each_difficulty_can_be_finished_and_hurts_more_than_the_last() {
    let damage = Difficulty::ALL.map(|difficulty| {
        let seeds = 1..=if thorough() { 10 } else { 2 };
        let runs = seeds
            .map(|seed| finishes(["surface", "seal"][seed as usize % 2], &Setup::new(seed).at_difficulty(difficulty)));
        runs.map(|(tally, _)| tally.damage.iter().sum::<f32>()).sum::<f32>()
    });
    assert!(damage.is_sorted(), "{damage:?}");
}

#[test]
fn a_bot_that_never_shoots_dies_and_does_not_finish() {
    for seed in 1..=if thorough() { 10 } else { 1 } {
        let mut bot = Pilot::new(Ending::ALL[seed as usize % 2], seed).unarmed();
        let mut run = Run::<Erebus>::new(&Setup::new(seed));
        let tally = Tally::of(&mut run, &mut bot, 30, &mut |_, _| {});
        assert_eq!((tally.outcome, tally.shots), (None, [0; 3]));
        assert!(run.game.deaths > 3, "{tally:?}");
    }
}

#[test]
fn a_run_depends_only_on_its_seed_and_inputs() {
    let hash = |seed| {
        let mut run = Run::<Erebus>::new(&Setup::new(seed).at_scene("stage-5"));
        run.play(&mut *Erebus::bot("seal", 1), 60 * 90);
        assert!(run.game.kills > 5);
        run.hash()
    };
    assert_eq!(hash(3), hash(3));
    assert_ne!(hash(3), hash(4));
}
