//! Runs the script: sets each objective, plays its cues and sees when it is met.

use super::traces::WATCH_SECONDS;
use super::{Erebus, Event, Item};
use crate::story::{self, Cue, Ending, Goal, Remark, Step};
use nihilo::Vec3;
use serde::Serialize;

/// One of Steward's relays: a ball to shoot.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Relay {
    /// Its middle.
    pub at: Vec3,
    /// Whether it is lit, and can be broken.
    pub live: bool,
    /// Whether it has been.
    pub broken: bool,
}

impl Relay {
    /// Its size.
    pub const RADIUS: f32 = 0.3;
}

/// What the player is to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Objective {
    /// In words. It is empty when there is nothing to do.
    pub text: &'static str,
    /// Where. There are two places only for the last choice.
    pub markers: [Option<Vec3>; 2],
    /// Seconds to hold out for, or to get there in.
    pub countdown: Option<f32>,
    /// How much of the trace has been watched, from 0 to 1.
    pub watched: f32,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct Director {
    /// Whether the story runs. It does not in the scenes that only show something.
    pub live: bool,
    pub step: u8,
    /// The furthest step whose cues have begun, so that a step tried again does not repeat them.
    furthest: Option<u8>,
    elapsed: f32,
    /// Lists of cues under way: the step, the next cue, and the seconds until it.
    running: Vec<(u8, u8, f32)>,
    /// Which of the step's tasks has been done.
    pub done: Option<u8>,
    pub watching: f32,
    /// A bit for each trace watched.
    pub watched: u16,
}

impl Erebus {
    fn find_step(&self, index: u8) -> Option<&'static Step> {
        match self.survey() {
            Some(survey) => story::descent::steps(survey.job, self.has_second_lock()).nth(index.into()),
            None => story::steps().nth(index.into()),
        }
    }

    fn step_at(&self, index: u8) -> &'static Step {
        self.find_step(index).expect("every path through the script ends in a finale or a lift")
    }

    /// The step that is running, and those after it in the script.
    pub fn steps_ahead(&self) -> impl Iterator<Item = &'static Step> {
        (self.director.step..).map_while(|index| self.find_step(index))
    }

    /// The step of the script that is running.
    pub fn step(&self) -> &'static Step {
        self.step_at(self.director.step)
    }

    /// From 1 to 10.
    pub fn stage(&self) -> u8 {
        self.step().stage
    }

    /// What ends the step, unless this is a scene in which the story does not run.
    pub fn goal(&self) -> Option<&'static Goal> {
        self.director.live.then(|| &self.step().goal)
    }

    /// What the player is to do.
    pub fn objective(&self) -> Objective {
        let mut objective = Objective { text: "", markers: [None; 2], countdown: None, watched: 0.0 };
        let Some(&goal) = self.goal() else { return objective };
        objective.text = self.step().objective;
        objective.countdown = self.time_limit().map(|limit| (limit - self.director.elapsed).max(0.0));
        objective.markers[0] = match goal {
            Goal::Enter(mark) | Goal::Reach(mark) => Some(self.map.mark(mark).position + Vec3::Y),
            Goal::Take(weapon) => {
                self.fittings.pickups.iter().find(|it| it.item == Item::Weapon(weapon)).map(|it| it.at)
            }
            Goal::Use(task) => Some(task.spot.position(&self.map.level)),
            Goal::Witness(name) => {
                objective.watched = self.director.watching / WATCH_SECONDS;
                self.traces()
                    .iter()
                    .find(|trace| trace.name == name)
                    .map(|trace| trace.spot.position(&self.map.level) + Vec3::Y)
            }
            Goal::Break(relay) => Some(self.fittings.relays[relay].at),
            // A marker on the quarry would spoil the fight, but a straggler should not have to be hunted for.
            Goal::Defeat(kind) if self.mood.threat < 0.05 => {
                self.living().find(|it| it.kind == kind).map(|it| it.center())
            }
            Goal::Choose(tasks) => {
                objective.markers[1] = Some(tasks[1].spot.position(&self.map.level));
                Some(tasks[0].spot.position(&self.map.level))
            }
            _ => None,
        };
        objective
    }

    fn time_limit(&self) -> Option<f32> {
        match self.step().goal {
            Goal::Endure(seconds) => Some(seconds),
            _ => self.step().limit.map(|seconds| seconds * self.challenge().warning.max(1.0)),
        }
    }

    pub(super) fn wanted_trace(&self) -> Option<&'static str> {
        if let Some(Goal::Witness(name)) = self.goal() { Some(name) } else { None }
    }

    /// Puts the station as the steps before `index` left it.
    pub(super) fn replay_until(&mut self, index: u8) {
        let path = self.step_at(index).path;
        for step in story::steps().take(index.into()).filter(|step| step.path.is_none() || step.path == path) {
            for cue in step.cues.iter().filter(|cue| matches!(cue, Cue::Lock(_) | Cue::Unlock(_) | Cue::Lights(..))) {
                self.play(cue, 0);
            }
            match step.goal {
                Goal::Break(relay) => self.fittings.relays[relay].broken = true,
                Goal::Take(weapon) => self.arms.ammo[weapon as usize].owned = true,
                _ => {}
            }
        }
        self.settle_doors();
        self.director.step = index;
        self.events.clear();
    }

    pub(super) fn begin_step(&mut self, index: u8) {
        let step = self.step_at(index);
        let new_stage = self.director.furthest.is_none_or(|furthest| self.step_at(furthest).stage < step.stage);
        let director = &mut self.director;
        let first_time = director.furthest < Some(index);
        (director.live, director.step, director.elapsed, director.done) = (true, index, 0.0, None);
        self.emit(Event::Objective);
        if new_stage {
            self.emit(Event::Stage(step.stage));
        }
        match step.goal {
            Goal::Break(relay) => self.fittings.relays[relay].live = true,
            Goal::Finale(ending) => self.begin_finale(ending),
            Goal::Descend => self.board_lift(),
            _ => {}
        }
        if first_time {
            self.director.furthest = Some(index);
            self.director.running.push((index, 0, 0.0));
            if step.checkpoint.is_some() {
                self.reach_checkpoint(step);
            }
            self.run_cues(0.0);
        }
    }

    pub(super) fn direct(&mut self, seconds: f32) {
        if !self.director.live {
            return;
        }
        self.director.elapsed += seconds;
        self.run_cues(seconds);
        self.watch_traces();
        self.run_finale();
        let (step, index) = (self.step(), self.director.step);
        if self.is_met(step.goal) {
            let chosen = self.director.done.filter(|_| matches!(step.goal, Goal::Choose(_)));
            let path = chosen.map(|task| Ending::ALL[usize::from(task)]);
            let skipped = story::steps().skip(usize::from(index) + 1).position(|it| path.is_none() || it.path == path);
            self.begin_step(index + 1 + skipped.unwrap_or(0) as u8);
        } else if step.limit.is_some() && self.time_limit().is_some_and(|limit| self.director.elapsed > limit) {
            self.begin_step(index - 1);
            self.emit(Event::TooSlow);
            self.remark(Remark::TooSlow);
        }
    }

    fn is_met(&self, goal: Goal) -> bool {
        let watched = |name| {
            self.traces().iter().zip(0..).any(|(it, bit)| it.name == name && self.director.watched >> bit & 1 == 1)
        };
        match goal {
            Goal::Enter(room) => self.player.room == self.map.mark(room).room,
            Goal::Reach(mark) => self.player.body.position.distance(self.map.mark(mark).position) < 1.5,
            Goal::Take(weapon) => self.arms.ammo[weapon as usize].owned,
            Goal::Use(_) | Goal::Choose(_) => self.director.done.is_some(),
            Goal::Witness(name) => watched(name),
            Goal::Break(relay) => self.fittings.relays[relay].broken,
            Goal::Defeat(kind) => self.director.running.is_empty() && self.living().all(|enemy| enemy.kind != kind),
            Goal::Endure(seconds) => self.director.elapsed >= seconds,
            Goal::Listen => self.radio.is_quiet(),
            Goal::Finale(_) | Goal::Descend => false,
        }
    }

    fn run_cues(&mut self, seconds: f32) {
        for (step, mut next, mut wait) in std::mem::take(&mut self.director.running) {
            wait -= seconds;
            let cues = self.step_at(step).cues;
            while let Some(cue) = cues.get(usize::from(next)).filter(|_| wait <= 0.0) {
                next += 1;
                match cue {
                    Cue::Wait(seconds) => wait = *seconds,
                    cue => self.play(cue, step),
                }
            }
            if usize::from(next) < cues.len() {
                self.director.running.push((step, next, wait));
            }
        }
    }

    fn play(&mut self, cue: &Cue, step: u8) {
        match *cue {
            Cue::Wait(_) => {}
            Cue::Tell(lines) => self.radio.queue(lines, u8::MAX, false),
            Cue::Say(lines) => self.radio.queue(lines, step + 1, false),
            Cue::Hint(lines) => self.radio.queue(lines, step, true),
            Cue::Spawn(kind, count, place, stance) => self.spawn_group(kind, count, place, stance),
            Cue::Leave(..) if self.is_first_edition => {}
            Cue::Leave(item, spot) => self.leave(item, spot),
            Cue::Key(key) => self.give_key(key),
            Cue::Wave => self.send_wave(),
            Cue::Wake => self.wake_all(),
            Cue::Dismiss => self.dismiss_stalkers(),
            Cue::Lock(door) => self.set_lock(self.map.door(door), true),
            Cue::Unlock(door) => self.set_lock(self.map.door(door), false),
            Cue::Lights(zone, power) => {
                if std::mem::replace(&mut self.fittings.power[zone as usize], power) != power {
                    self.emit(Event::Power { zone, power });
                }
            }
            Cue::Noise(omen, mark) => self.emit(Event::Omen { omen, at: self.map.mark(mark).position + Vec3::Y * 1.5 }),
        }
    }
}
