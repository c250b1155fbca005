//! Descent: one life, and one floor after another, each made from the seed.

mod implants;
mod lift;
mod pressure;
mod records;
mod stocking;

use super::{Erebus, Map, Power};
use crate::depths::{self, Condition, DEPTHS, Survey};
pub use implants::Implant;
pub use lift::Ride;
use nihilo::build::{Access, Barrier, Flaw, Floor, Role};
use nihilo::world::{Door, Level, Size};
use nihilo::{Args, Input, Setup, Vec3};
pub use records::{Depth, Records, Saved};
use serde::Serialize;
use std::cell::Cell;
use std::sync::Arc;

/// Seconds from a death to the end of the run.
const MOURNING: f32 = 2.0;

/// The two kinds of Descent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Mode {
    /// From any seed.
    Free,
    /// From the UTC day, at normal difficulty.
    Daily,
}

impl Mode {
    /// The values of the option `mode`. The first is the campaign.
    pub const NAMES: [&str; 3] = ["campaign", "descent", "descent-daily"];

    /// That of a run, unless it is the campaign. Naming a floor means Descent.
    pub fn of(setup: &Setup) -> Option<Self> {
        let named = Self::NAMES.iter().position(|&name| Some(name) == setup.option("mode"));
        [None, Some(Self::Free), Some(Self::Daily)][named.unwrap_or(setup.number("floor").is_some().into())]
    }

    /// Its value of that option.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize + 1]
    }
}

/// A run of Descent, beside what any run has.
#[derive(Clone, Debug, Serialize)]
pub struct Descent {
    /// Which kind.
    pub mode: Mode,
    /// All that carries over from the last lift.
    pub saved: Saved,
    /// The floor that the player is on, from 1.
    pub floor: u32,
    /// Their keys, and the room that they are in.
    pub access: Access,
    /// A bit for each room that they have been in.
    pub seen: u16,
    /// Ticks since they arrived.
    pub ticks_here: u32,
    /// While the lift is going down.
    pub ride: Option<Ride>,
    /// A wave comes when it reaches 1.
    pressure: f32,
    has_second_wind: bool,
    /// Nothing is saved: it began at a floor that an option named, or is a race beside a run that is saved.
    #[serde(skip)]
    is_practice: bool,
    /// The player has agreed that it replaces the run that is saved.
    #[serde(skip)]
    replaces: bool,
}

fn marks(level: &Level, kind: &'static str) -> impl Iterator<Item = Vec3> {
    level.marks().iter().filter(move |mark| mark.name.contains(kind)).map(|mark| mark.position)
}

/// The engine's proof; that the player can reach each console and cache; and that the largest enemy can reach each post.
const PROOFS: [fn(&Floor, &Level) -> Vec<Flaw>; 3] = [
    |floor, level| floor.flaws(level, Size::HUMAN),
    |floor, level| {
        let consoles = [depths::TASK, depths::SPARE_KEY, depths::LIFT].into_iter().filter_map(|name| level.mark(name));
        floor.cut_off(level, Size::HUMAN, consoles.map(|mark| mark.position).chain(marks(level, "/cache-")))
    },
    |floor, level| floor.cut_off(level, super::Kind::Bulwark.stats().size, marks(level, "/entry-")),
];

/// Why a floor cannot be trusted.
pub fn flaws(floor: &Floor, level: &Level) -> Vec<Flaw> {
    PROOFS.iter().flat_map(|proof| proof(floor, level)).collect()
}

/// Builds and proves a floor, a step at a time.
async fn dig(args: Args) -> Arc<Map> {
    let latest = Cell::new(None);
    let plan = |args| {
        let survey = Survey::of(args);
        latest.set(Some(survey.clone()));
        survey.floor
    };
    let (_, level) = DEPTHS.build_floor_in_steps(args, plan, &PROOFS).await;
    Arc::new(Map::of_floor(level, latest.take().expect("a floor is planned before it is built")))
}

impl Erebus {
    /// The plan of the floor, in Descent.
    pub fn survey(&self) -> Option<&Survey> {
        self.map.survey.as_ref()
    }

    /// Whether the lift is going down.
    pub fn is_riding(&self) -> bool {
        self.descent.as_ref().is_some_and(|descent| descent.ride.is_some())
    }

    /// Whether this floor has that condition.
    pub fn is_under(&self, condition: Condition) -> bool {
        self.survey().is_some_and(|survey| survey.condition == Some(condition))
    }

    /// Whether a locked door opens for whoever comes along its passage.
    pub(super) fn opens_from_behind(&self, door: &Door) -> bool {
        self.survey().is_some_and(|survey| matches!(survey.floor.barrier(door), Barrier::Shortcut | Barrier::OneWay))
    }

    /// Where to walk to get to `goal`. Doors that open from one side alone can make that another room first.
    pub fn via(&self, goal: Vec3) -> Vec3 {
        let next = || {
            let (floor, access) = (&self.survey()?.floor, self.descent.as_ref()?.access);
            let name = &self.map.level.rooms()[self.map.level.room_at(goal + Vec3::Y * 0.3)?.index()].name;
            let room = floor.rooms.iter().position(|room| room.name == *name)?;
            Some(access.way_to(floor, room)?)
                .filter(|&next| next != room)
                .map(|next| floor.middle(&self.map.level, next))
        };
        next().unwrap_or(goal)
    }

    pub(super) fn give_key(&mut self, key: u8) {
        let map = self.map.clone();
        let (Some(descent), Some(survey)) = (&mut self.descent, &map.survey) else { return };
        descent.access.take(key);
        for door in map.level.doors().iter().filter(|door| survey.floor.barrier(door) == Barrier::Lock(key)) {
            self.set_lock(door.id, false);
        }
    }

    /// Follows the player from room to room, and locks what they cannot open from there.
    fn follow_access(&mut self) {
        let (Some(descent), Some(survey)) = (&mut self.descent, &self.map.survey) else { return };
        let before = (descent.access, descent.seen);
        descent.access.follow(&survey.floor, &self.map.level, self.player.eye());
        descent.seen |= 1 << descent.access.room();
        if before != (descent.access, descent.seen) && descent.ride.is_none() {
            let doors = self.map.level.doors().iter();
            self.fittings.locked = doors.map(|door| !descent.access.opens(&survey.floor, door)).collect();
        }
    }

    pub(super) fn descend(&mut self, input: &Input) {
        let Some(descent) = self.descent.as_mut().filter(|_| !self.player.is_dead()) else { return };
        descent.ticks_here += 1;
        self.follow_access();
        // The second key's step is the first.
        if self.director.step > 0 && self.has_second_lock() && self.descent.as_ref().is_some_and(|it| !it.access.has(1))
        {
            self.give_key(1);
        }
        self.take_offer(input);
        self.run_implants();
        self.build_pressure();
        self.ride_on();
    }

    pub(super) fn has_second_lock(&self) -> bool {
        self.survey().is_some_and(|survey| survey.floor.mission.find(Role::Key(1)).is_some())
    }

    /// Whether the run has ended in Descent's one way.
    pub(super) fn has_died_below(&self) -> bool {
        self.descent.is_some() && self.player.dead_for.is_some_and(|seconds| seconds > MOURNING)
    }

    fn light_floor(&mut self) {
        self.fittings.power = [match self.survey().and_then(|survey| survey.condition) {
            Some(Condition::Blackout) => Power::Out,
            Some(Condition::Alarm) => Power::Alarm,
            _ => Power::On,
        }; 3];
    }
}
