//! What a run can change in a level.

use super::{Erebus, Map, Pickup, Power, Relay};
use crate::station::{BULKHEADS, SHORTCUTS};
use crate::story::RELAYS;
use nihilo::world::{DoorId, Doors};
use serde::Serialize;

/// A level's supplies, relays, doors and lamps.
#[derive(Clone, Debug, Serialize)]
pub struct Fittings {
    /// What lies about to be taken, logs included.
    pub pickups: Vec<Pickup>,
    /// The relays of the archive, or of a floor's task.
    pub relays: Vec<Relay>,
    /// How far each door is open.
    pub doors: Doors,
    /// Whether each door is locked, by [`DoorId::index`].
    pub locked: Vec<bool>,
    /// The power in each zone, by `Zone as usize`.
    pub power: [Power; 3],
}

impl Fittings {
    /// As they are before the story's first step, with nothing laid out yet.
    pub(super) fn new(map: &Map) -> Self {
        let level = &map.level;
        let (doors, relays): (&[_], &[_]) =
            if map.survey.is_none() { (&[BULKHEADS, SHORTCUTS], &RELAYS) } else { (&[], &[]) };
        let mut locked = vec![false; level.doors().len()];
        for door in doors.as_flattened() {
            locked[map.door(door).index()] = true;
        }
        Self {
            pickups: Vec::new(),
            relays: relays.iter().map(|spot| Relay { at: spot.position(level), live: false, broken: false }).collect(),
            doors: Doors::shut(level),
            locked,
            power: [Power::On; 3],
        }
    }

    /// Says which doors a path may go through.
    pub(crate) fn passable(&self) -> impl Fn(DoorId) -> bool {
        |door| !self.locked[door.index()]
    }
}

impl Erebus {
    /// Whether the power is out where the player is.
    pub(crate) fn is_dark(&self) -> bool {
        self.fittings.power[self.map.zone_of(self.player.room) as usize] == Power::Out
    }
}
