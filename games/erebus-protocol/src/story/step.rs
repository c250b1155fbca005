//! The words in which the script is written.

use super::{Act, Ending, Item, Kind, Line, Power, Spot, Stance, Weapon};
use crate::station::Zone;

/// Something to work with `use`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Task {
    /// Where it is.
    pub spot: Spot,
    /// What the prompt says.
    pub verb: &'static str,
    /// What its marker is called, where there is a choice of them.
    pub name: &'static str,
    /// Seconds that `use` must be held.
    pub seconds: f32,
}

/// What ends a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// Being in the room of this name.
    Enter(&'static str),
    /// Standing at this mark.
    Reach(&'static str),
    /// Having the weapon.
    Take(Weapon),
    /// Doing the task.
    Use(Task),
    /// Watching the trace of this name in SYNC.
    Witness(&'static str),
    /// Shooting this one of the [`RELAYS`](super::RELAYS).
    Break(usize),
    /// Leaving none of this kind alive.
    Defeat(Kind),
    /// Living for so many seconds.
    Endure(f32),
    /// Hearing the radio out.
    Listen,
    /// Doing one of two tasks, in the order of [`Ending::ALL`], and so setting out for that ending.
    Choose([Task; 2]),
    /// Nothing: the lift is going down.
    Descend,
    /// Nothing: it is the last scene.
    Finale(Ending),
}

/// A noise of the station's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Omen {
    /// Something heavy falls, or a bolt draws back.
    Clang,
    /// Claws in a duct.
    Scrabble,
    /// The ice shifts. The view may shake.
    Groan,
    /// The stalker calls.
    Wail,
    /// A machine runs up.
    Machine,
    /// Steam or water is let go.
    Vent,
}

/// Something that a step does. Its cues run in order, from when it begins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// Waits so many seconds before the next cue.
    Wait(f32),
    /// Lines that the plot needs. They are never dropped.
    Tell(&'static [Line]),
    /// Lines that are dropped if they are still waiting two steps later.
    Say(&'static [Line]),
    /// Lines that go first, and are dropped once the step is over.
    Hint(&'static [Line]),
    /// So many enemies at a mark, or at the best hidden way into a room.
    Spawn(Kind, u8, &'static str, Stance),
    /// Leaves something to be taken, which saves do not count.
    Leave(Item, Spot),
    /// Sets every sleeper near by on the player.
    Wake,
    /// Sends the stalker away.
    Dismiss,
    /// Locks a door.
    Lock(&'static str),
    /// Unlocks a door. A bulkhead opens.
    Unlock(&'static str),
    /// Gives one of a floor's keys, in Descent.
    Key(u8),
    /// Sends a wave from out of sight, in Descent.
    Wave,
    /// Changes a zone's power.
    Lights(Zone, Power),
    /// A noise at a mark.
    Noise(Omen, &'static str),
}

/// One objective, and what happens as it is set.
#[derive(Debug)]
pub struct Step {
    /// From 1 to 10.
    pub stage: u8,
    /// Its name in saves, which must never change.
    pub id: &'static str,
    /// The objective, as the HUD shows it.
    pub objective: &'static str,
    /// What ends it.
    pub goal: Goal,
    /// What it does.
    pub cues: &'static [Cue],
    /// The mark to restart at, if it is a checkpoint.
    pub checkpoint: Option<&'static str>,
    /// Seconds after which the story goes back to the step before.
    pub limit: Option<f32>,
    /// The ending that it belongs to, if it comes after the choice.
    pub path: Option<Ending>,
}

pub(super) const fn step(stage: u8, id: &'static str, objective: &'static str, goal: Goal) -> Step {
    Step { stage, id, objective, goal, cues: &[], checkpoint: None, limit: None, path: None }
}

pub(super) const fn task(console: &'static str, verb: &'static str, seconds: f32) -> Task {
    Task { spot: Spot::desk(console), verb, name: "", seconds }
}

pub(super) const fn work(console: &'static str, verb: &'static str, seconds: f32) -> Goal {
    Goal::Use(task(console, verb, seconds))
}

impl Task {
    pub(super) const fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }
}

impl Step {
    /// Shows `visit` each line that it may say.
    pub fn each_line(&self, visit: &mut dyn FnMut(&'static Line)) {
        for cue in self.cues {
            if let Cue::Tell(lines) | Cue::Say(lines) | Cue::Hint(lines) = *cue {
                lines.iter().for_each(&mut *visit);
            }
        }
        if let Goal::Finale(ending) = self.goal {
            Act::ALL.iter().flat_map(|&act| ending.lines(act)).for_each(visit);
        }
    }

    pub(super) const fn cues(self, cues: &'static [Cue]) -> Self {
        Self { cues, ..self }
    }

    pub(super) const fn checkpoint(self, mark: &'static str) -> Self {
        Self { checkpoint: Some(mark), ..self }
    }

    pub(super) const fn within(self, seconds: f32) -> Self {
        Self { limit: Some(seconds), ..self }
    }

    pub(super) const fn toward(self, ending: Ending) -> Self {
        Self { path: Some(ending), ..self }
    }
}
