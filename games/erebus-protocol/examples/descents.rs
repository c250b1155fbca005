//! Prints how deep the bot gets in Descent, by difficulty or by implant, as the tables in the docs.

use erebus_protocol::Erebus;
use erebus_protocol::sim::{Implant, Mode};
use nihilo::{Difficulty, Game, Run, Setup, TICKS_PER_SECOND};

const USAGE: &str = "the arguments are a count of seeds, and perhaps `implants`";
/// A bot that has been on one floor for this long is stuck.
const PATIENCE: u32 = 10 * 60 * TICKS_PER_SECOND;

/// The floor on which a run ends. With `only`, it has those implants from the start and takes no others.
fn depth(difficulty: Difficulty, seed: u64, only: Option<&[Implant]>) -> u32 {
    let setup = Setup::new(seed).at_difficulty(difficulty).with_option("mode", Mode::Free.name());
    let (mut run, mut bot) = (Run::<Erebus>::new(&setup), Erebus::bot("descend", seed));
    loop {
        let is_over = run.game.outcome().is_some();
        let descent = run.game.descent.as_mut().expect("the mode is Descent");
        if let Some(implants) = only {
            implants.clone_into(&mut descent.saved.implants);
            descent.saved.offer.clear();
        }
        let floor = descent.floor;
        if is_over {
            return floor;
        } else if descent.ticks_here > PATIENCE {
            let (step, facts) = (run.game.step().id, run.game.facts());
            println!("{} seed {seed} is stuck on floor {floor} at {step}: {facts:?}", difficulty.name());
            return floor;
        }
        run.play(&mut *bot, 1);
    }
}

fn by_difficulty(seeds: u64) {
    println!("| Difficulty | Least | Median | Most |\n| --- | --- | --- | --- |");
    for difficulty in Difficulty::ALL {
        let mut floors: Vec<_> = (1..=seeds).map(|seed| depth(difficulty, seed, None)).collect();
        floors.sort();
        let [least, median, most] = [0, floors.len() / 2, floors.len() - 1].map(|place| floors[place]);
        println!("| {} | {least} | {median} | {most} |", difficulty.name());
    }
}

fn by_implant(seeds: u64) {
    let depths = |only: &[Implant]| (1..=seeds).map(|seed| depth(Difficulty::Hard, seed, Some(only))).collect();
    let mean = |floors: &[u32]| floors.iter().sum::<u32>() as f32 / seeds as f32;
    let bare: Vec<_> = depths(&[]);
    let all: [Vec<_>; _] = Implant::ALL.map(|implant| depths(&[implant]));
    println!("| Only implant | Mean floor | Deeper than with none | Shallower | Deepest of all, or equal |");
    println!("| --- | --- | --- | --- | --- |\n| none | {:.1} | | | |", mean(&bare));
    for (implant, floors) in Implant::ALL.into_iter().zip(&all) {
        let count = |holds: &dyn Fn(usize) -> bool| (0..floors.len()).filter(|&seed| holds(seed)).count();
        let deeper = count(&|seed| floors[seed] > bare[seed]);
        let shallower = count(&|seed| floors[seed] < bare[seed]);
        let deepest = count(&|seed| all.iter().all(|other| floors[seed] >= other[seed]));
        println!("| {} | {:.1} | {deeper} | {shallower} | {deepest} |", implant.words()[0], mean(floors));
    }
}

fn main() {
    let mut arguments = std::env::args().skip(1);
    let seeds = arguments.next().map_or(50, |count| count.parse().ok().filter(|&count| count > 0).expect(USAGE));
    match arguments.next().as_deref() {
        None => by_difficulty(seeds),
        Some("implants") => by_implant(seeds),
        Some(_) => panic!("{USAGE}"),
    }
}
