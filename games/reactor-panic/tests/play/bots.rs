//! `--nocapture` prints the survival times.

use crate::*;
use nihilo::{Difficulty, Run, TICKS_PER_SECOND};

/// The median, in seconds, over twenty seeds.
fn survival(bot: &str, setup: fn(u64) -> Setup) -> u32 {
    let play = |seed| {
        let mut run = Run::<Reactor>::new(&setup(seed));
        assert_eq!(
            run.play(&mut *Reactor::bot(bot, seed), 30 * 60 * TICKS_PER_SECOND),
            Some("meltdown"),
            "{bot} {seed}"
        );
        run.ticks() / TICKS_PER_SECOND
    };
    let mut times: Vec<_> = (1..=20).map(play).collect();
    times.sort();
    let median = (times[9] + times[10]) / 2;
    println!("{bot} {:?}: median {median} s, from {} to {}", setup(0), times[0], times[19]);
    median
}

#[test]
fn the_bots_last_about_one_three_and_six_minutes() {
    for (bot, designed) in [("novice", 60), ("average", 180), ("expert", 360)] {
        assert!(survival(bot, Setup::new).abs_diff(designed) < designed / 5, "{bot}");
    }
}

#[test]
fn every_kind_of_run_ends_and_harder_ones_sooner() {
    for bot in ["novice", "average", "expert"] {
        let easy = survival(bot, |seed| Setup::new(seed).at_difficulty(Difficulty::Easy));
        let hard = survival(bot, |seed| Setup::new(seed).at_difficulty(Difficulty::Hard));
        assert!(hard < easy && hard < survival(bot, |seed| Setup::new(seed).with_option("mode", "calm")));
    }
}
