//! What `use` does.

use super::tuning::PLAYER;
use super::{Erebus, Event, Item};
use crate::controls::{FIRE, SYNC, USE};
use crate::story::{Goal, LOGS, Task};
use nihilo::{Input, TICK, Vec3};
use serde::Serialize;

/// A log is shown until the player is this far from where it lay.
const READING_RANGE: f32 = 4.0;

/// A thing that `use` works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Usable {
    /// This one of the objective's tasks.
    Task(u8),
    /// This one of the logs.
    Log(u8),
    /// A door that will not open.
    LockedDoor,
}

/// What `use` would do now.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Prompt {
    /// On what.
    pub usable: Usable,
    /// In words.
    pub text: &'static str,
    /// Where.
    pub at: Vec3,
    /// Seconds that `use` must be held, or 0 for a press.
    pub seconds: f32,
    /// How much of that is done, from 0 to 1. Letting go, or a hit, undoes it.
    pub progress: f32,
}

impl Erebus {
    /// The consoles that the objective wants worked.
    pub fn tasks(&self) -> &'static [Task] {
        match self.goal() {
            Some(Goal::Use(task)) => std::slice::from_ref(task),
            Some(Goal::Choose(tasks)) => tasks,
            _ => &[],
        }
    }

    // translate
    fn nearest_usable(&self) -> Option<Prompt> {
        let prompt = |usable, text, at, seconds| Prompt { usable, text, at, seconds, progress: 0.0 };
        let tasks = self.tasks().iter().zip(0..);
        let tasks = tasks.map(|(task, index)| {
            prompt(Usable::Task(index), task.verb, task.spot.position(&self.map.level), task.seconds)
        });
        let logs = self.fittings.pickups.iter().filter_map(|pickup| match pickup.item {
            Item::Log(index) => Some(prompt(Usable::Log(index), "Read the log", pickup.at, 0.0)),
            _ => None,
        });
        let doors = self.map.level.doors().iter().filter(|door| self.fittings.locked[door.id.index()]);
        let doors = doors.map(|door| prompt(Usable::LockedDoor, "Locked", door.position + Vec3::Y * 1.3, 0.0));
        tasks
            .chain(logs)
            .chain(doors)
            .find(|prompt| self.player.can_use(&self.map.level, &self.fittings.doors, prompt.at))
    }

    pub(super) fn interact(&mut self, input: &Input) {
        let feet = self.player.body.position;
        let is_closed = [USE, SYNC, FIRE].into_iter().any(|action| input.pressed(action)) && !self.is_first_edition;
        let is_near = |&log: &usize| LOGS[log].spot.position(&self.map.level).distance(feet) < READING_RANGE;
        self.journal.reading = self.journal.reading.filter(|log| is_near(log) && !is_closed);
        let before = self.prompt.take();
        let able = !self.player.is_dead() && self.finale.is_none();
        let Some(mut prompt) = self.nearest_usable().filter(|_| able) else { return };
        let at = prompt.at;
        match prompt.usable {
            Usable::Task(index) if input.held(USE) || input.pressed(USE) => {
                let unbroken = before.filter(|before| before.at == at && self.player.since_hit > 1.5 * TICK);
                let done = unbroken.map_or(0.0, |before| before.progress);
                prompt.progress = done + TICK / prompt.seconds.max(TICK);
                if prompt.progress >= 1.0 {
                    self.director.done = Some(index);
                    self.emit(Event::Worked { at });
                    self.make_noise(PLAYER.sprint_noise);
                    return;
                }
            }
            Usable::Log(index) if input.pressed(USE) => {
                self.fittings.pickups.retain(|pickup| pickup.item != Item::Log(index));
                self.journal.add(index.into());
                self.emit(Event::LogFound(index.into()));
                return;
            }
            Usable::LockedDoor if input.pressed(USE) => self.emit(Event::Refused { at }),
            _ => {}
        }
        self.prompt = Some(prompt);
    }
}
