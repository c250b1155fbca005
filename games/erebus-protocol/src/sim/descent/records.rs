//! What Descent keeps between sittings. None of it touches the campaign.

use super::{Implant, Mode};
use crate::sim::{Ammo, Erebus, Event, Weapon};
use nihilo::{Difficulty, Rng, Setup, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

/// A run as it was in its last lift.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Saved {
    /// What its floors and offers come from.
    pub seed: u64,
    /// A Daily's UTC day.
    pub day: u32,
    /// How hard it is.
    pub difficulty: Difficulty,
    /// The floor that the lift is going to.
    pub floor: u32,
    /// The time spent on the floors above that.
    pub seconds: u32,
    /// The player's health.
    pub health: u8,
    /// The weapon in hand.
    pub held: Option<Weapon>,
    /// The weapons, and their rounds.
    pub ammo: [Ammo; 3],
    /// Enemies killed.
    pub kills: u32,
    /// Those taken.
    pub implants: Vec<Implant>,
    /// Those of which one is still to be taken.
    pub offer: Vec<Implant>,
}

/// A score: the deeper the better, and then the sooner it was reached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Depth {
    /// The floor reached, or 0 for none.
    pub floor: u32,
    /// The time that it took to get there.
    pub seconds: u32,
}

/// Descent's part of the progress.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// The run under way in each [`Mode`].
    pub runs: [Option<Saved>; 2],
    /// The best at each difficulty.
    pub best: [Depth; 3],
    /// The day of the latest Daily, and the best of it.
    pub daily: (u32, Depth),
}

impl Saved {
    /// A run that begins at this floor, with about what a player would have there.
    pub(super) fn new(mode: Mode, setup: &Setup, floor: u32) -> Self {
        let (seed, day, difficulty) = match mode {
            Mode::Free => (setup.seed, 0, setup.difficulty),
            Mode::Daily => (Rng::new(setup.day.into()).bits() >> 32, setup.day, Difficulty::Normal),
        };
        let ammo = Weapon::ALL.map(|weapon| {
            let (owned, magazine) = ((weapon as u32) < floor, weapon.stats().gun.magazine);
            if owned { Ammo { owned, loaded: magazine, spare: 3 * magazine } } else { Ammo::default() }
        });
        let mut saved = Self { seed, day, difficulty, floor: 1, health: 100, ammo, ..Self::default() };
        while saved.floor < floor {
            saved.floor += 1;
            saved.implants.extend(Implant::offer(&saved).first());
        }
        saved
    }

    fn is_same_run(&self, other: &Self) -> bool {
        (self.seed, self.difficulty) == (other.seed, other.difficulty)
    }
}

impl Depth {
    fn raise(&mut self, other: Self) {
        if other.floor > self.floor || (other.floor == self.floor && other.seconds < self.seconds) {
            *self = other;
        }
    }
}

impl Records {
    /// The run that can be taken up. A Daily lasts for its own day.
    pub fn run(&self, mode: Mode, day: u32) -> Option<&Saved> {
        self.runs[mode as usize].as_ref().filter(|run| mode == Mode::Free || run.day == day)
    }

    /// The best that a run like this has to beat.
    pub fn best_of(&self, mode: Mode, difficulty: Difficulty, day: u32) -> Option<Depth> {
        let best = if mode == Mode::Free { self.best[difficulty as usize] } else { self.daily.1 };
        Some(best).filter(|best| best.floor > 0 && (mode == Mode::Free || self.daily.0 == day))
    }

    pub(in crate::sim) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Takes the better of each record.
    pub(in crate::sim) fn merge(&mut self, other: &Self) {
        self.best.iter_mut().zip(other.best).for_each(|(best, other)| best.raise(other));
        if other.daily.0 > self.daily.0 {
            self.daily = other.daily;
        } else if other.daily.0 == self.daily.0 {
            self.daily.1.raise(other.daily.1);
        }
        for (run, other) in self.runs.iter_mut().zip(&other.runs) {
            *run = run.take().or_else(|| other.clone());
        }
    }
}

impl Erebus {
    /// The time spent on all of Descent's floors so far.
    pub fn seconds_below(&self) -> u32 {
        let here =
            |descent: &super::Descent| if descent.ride.is_some() { 0 } else { descent.ticks_here / TICKS_PER_SECOND };
        self.descent.as_ref().map_or(0, |descent| descent.saved.seconds + here(descent))
    }

    pub(in crate::sim) fn keep_descent(&self, event: &Event, records: &mut Records) {
        let Some(descent) = self.descent.as_ref().filter(|descent| !descent.is_practice) else { return };
        let (ours, mode) = (&descent.saved, descent.mode);
        match event {
            // Another tab has begun a later day's.
            _ if mode == Mode::Daily && ours.day < records.daily.0 => {}
            Event::Checkpoint => {
                // Another tab may have taken this run further, or have one of its own.
                let reach = |run: &Saved| (run.floor, run.implants.len());
                let may_replace = |theirs: &Saved| match theirs.is_same_run(ours) {
                    _ if descent.replaces && ours.floor == 1 => true,
                    true => reach(ours) >= reach(theirs),
                    false => ours.floor > theirs.floor,
                };
                if records.run(mode, ours.day).is_none_or(may_replace) {
                    records.runs[mode as usize] = Some(ours.clone());
                }
                if mode == Mode::Daily && records.daily.0 != ours.day {
                    records.daily = (ours.day, Depth::default());
                }
                let best =
                    if mode == Mode::Free { &mut records.best[ours.difficulty as usize] } else { &mut records.daily.1 };
                best.raise(Depth { floor: ours.floor, seconds: ours.seconds });
            }
            Event::Died => {
                records.runs[mode as usize].take_if(|theirs| theirs.is_same_run(ours) && theirs.floor <= ours.floor);
            }
            _ => {}
        }
    }
}
