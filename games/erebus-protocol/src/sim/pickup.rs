use super::tuning::PLAYER;
use super::{Erebus, Event, Item, Weapon};
use crate::story::{LOGS, Remark, SUPPLIES, Spot};
use nihilo::Vec3;
use nihilo::world::{Mark, RoomId, Stops};
use serde::Serialize;

const REACH: f32 = 1.3;
/// The gap between things that share a mark.
const SPACING: f32 = 0.5;
const HEALTH: f32 = 35.0;
/// Rounds in a box, by weapon.
const ROUNDS: [f32; 3] = [14.0, 18.0, 8.0];

/// Something that lies in the station.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Pickup {
    /// What.
    pub item: Item,
    /// The floor or desk top that it rests on.
    pub at: Vec3,
    /// The room it is in.
    pub room: RoomId,
    /// Its bit in the record of what is gone, or 0 if saves do not count it.
    bit: u64,
}

impl Pickup {
    /// One that saves do not count.
    pub(super) fn loose(item: Item, at: Vec3, room: RoomId) -> Self {
        Self { item, at, room, bit: 0 }
    }
}

impl Erebus {
    pub(super) fn lay_out_pickups(&mut self) {
        let mut bit = 1_u64;
        for (mark, items) in SUPPLIES.iter().map(|(mark, items)| (self.map.mark(mark), items)) {
            for (&item, place) in items.iter().zip(0_u8..) {
                let owned = matches!(item, Item::Weapon(weapon) if self.arms.ammo[weapon as usize].owned);
                // The story needs each weapon, so only having it takes it away.
                if !owned && (self.taken & bit == 0 || matches!(item, Item::Weapon(_))) {
                    let at = mark.position + mark.facing.cross(Vec3::Y) * SPACING * f32::from(place);
                    self.fittings.pickups.push(Pickup { item, at, room: mark.room, bit });
                }
                bit <<= 1;
            }
        }
        for ((log, index), _) in LOGS.iter().zip(0..).zip(self.journal.logs).filter(|&(_, is_found)| !is_found) {
            self.leave(Item::Log(index), log.spot);
        }
    }

    pub(super) fn leave(&mut self, item: Item, spot: Spot) {
        self.fittings.pickups.push(Pickup::loose(item, spot.position(&self.map.level), spot.room(&self.map.level)));
    }

    /// The boxes in the player's room that hold rounds for a weapon of theirs.
    pub fn rounds_at_hand(&self) -> impl Iterator<Item = &Pickup> {
        let fits = |item: Item| matches!(item, Item::Rounds(gun) if self.arms.ammo[gun as usize].owned);
        self.fittings.pickups.iter().filter(move |pickup| pickup.room == self.player.room && fits(pickup.item))
    }

    /// Whether walking over `item` would take it.
    fn has_room_for(&self, item: Item) -> bool {
        match item {
            Item::Weapon(_) => true,
            Item::Rounds(weapon) => self.arms.ammo[weapon as usize].spare < weapon.stats().carry,
            Item::Health => self.player.health < PLAYER.health - 10.0,
            Item::Log(_) => false,
        }
    }

    pub(super) fn collect(&mut self) {
        let (feet, eye) = (self.player.body.position, self.player.eye());
        let in_reach = |pickup: &Pickup| {
            pickup.at.distance(feet) < REACH
                && self.has_room_for(pickup.item)
                && !self.map.level.blocked(eye, pickup.at + Vec3::Y * 0.3, Stops::BODIES, &self.fittings.doors)
        };
        if let Some(index) = self.fittings.pickups.iter().position(in_reach).filter(|_| !self.player.is_dead()) {
            let Pickup { item, at, bit, .. } = self.fittings.pickups.remove(index);
            let plenty = self.challenge().supplies;
            match item {
                Item::Weapon(weapon) => self.arms.give(weapon, weapon.stats().gun.magazine),
                Item::Rounds(weapon) => {
                    let spare = &mut self.arms.ammo[weapon as usize].spare;
                    *spare = (*spare + (ROUNDS[weapon as usize] * plenty) as u16).min(weapon.stats().carry);
                }
                _ => self.player.health = (self.player.health + (HEALTH * plenty).round()).min(PLAYER.health),
            }
            self.taken |= bit;
            self.emit(Event::Took { item, at });
        }
        self.open_locker();
    }

    /// A player with nothing to fire, in a room with nothing to load, finds a box of bullets at its furthest cache.
    fn open_locker(&mut self) {
        let room = self.player.room;
        if self.arms.held.is_none() || !self.arms.is_dry() || self.rounds_at_hand().next().is_some() {
            return;
        }
        let caches = self.map.level.marks().iter().filter(|mark| mark.room == room && mark.name.contains("/cache-"));
        let distance = |mark: &Mark| mark.position.distance(self.player.body.position);
        if let Some(cache) = caches.max_by(|a, b| distance(a).total_cmp(&distance(b))) {
            let at = cache.position + cache.facing * SPACING;
            self.fittings.pickups.push(Pickup::loose(Item::Rounds(Weapon::Pistol), at, room));
            self.emit(Event::Omen { omen: crate::story::Omen::Clang, at });
            self.remark(Remark::RanDry);
        }
    }
}
