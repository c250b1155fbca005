//! What a floor holds when the player arrives: guards, relays and supplies.

use crate::depths::{Condition, Job, RELAYS};
use crate::sim::{Erebus, Item, Kind, Pickup, Relay, Stance, Weapon};
use nihilo::Vec3;
use nihilo::build::Role;

/// The health that a ride gives back.
pub const REST: f32 = 20.0;

/// Each kind of guard, how many come together, what they count for, and the first floor that has them.
const GUARDS: [(Kind, u8, f32, u32); 4] =
    [(Kind::Husk, 1, 1.0, 1), (Kind::Skitter, 3, 1.4, 1), (Kind::Sentry, 1, 1.8, 2), (Kind::Bulwark, 1, 3.5, 4)];

impl Erebus {
    fn depth(&self) -> u32 {
        self.descent.as_ref().map_or(1, |descent| descent.floor)
    }

    /// Groups that count for about `share` of what a room has at this depth.
    pub(super) fn pick_guards(&mut self, share: f32, most_worth: f32) -> Vec<(Kind, u8)> {
        let depth = self.depth();
        let (mut left, mut groups) = (share * (1.3 + 0.55 * depth.min(12) as f32), Vec::new());
        while left > 0.6 {
            let (kind, count, worth, first) = self.rng.pick(&GUARDS);
            if first <= depth && worth <= most_worth.min(left + 0.5) {
                left -= worth;
                groups.push((kind, count));
            }
        }
        groups
    }

    /// Puts a group at a room's posts, facing any way.
    fn post(&mut self, room: &str, kind: Kind, count: u8, stance: Stance) {
        let post = self.map.mark(&[room, self.rng.pick(&["/entry-1", "/entry-2", "/entry-3"])].concat()).position;
        for _ in 0..count {
            if let Some(feet) = self.free_place(kind, post) {
                let (index, heading) = (self.spawn(kind, feet, stance), self.rng.spread(3.0));
                self.enemies[index].heading = heading;
                self.enemies[index].previous_heading = heading;
            }
        }
    }

    pub(super) fn drop_item(&mut self, item: Item, at: Vec3) {
        let room = self.map.level.room_at(at + Vec3::Y * 0.3);
        self.fittings.pickups.extend(room.map(|room| Pickup::loose(item, at, room)));
    }

    /// A box for one of the weapons that are carried or lie on this floor.
    pub(super) fn any_rounds(&mut self) -> Item {
        let kinds = (self.depth() as usize + 1).min(Weapon::ALL.len());
        Item::Rounds(self.rng.pick(&Weapon::ALL[..kinds]))
    }

    pub(super) fn stock_floor(&mut self) {
        let map = self.map.clone();
        let Some(survey) = &map.survey else { return };
        let relays = RELAYS.iter().filter_map(|name| map.level.mark(name));
        self.fittings.relays = relays.map(|mark| Relay { at: mark.position, live: false, broken: false }).collect();
        // The next weapon lies beside the task, where nobody can miss it.
        let weapon =
            Weapon::ALL.into_iter().take(self.depth() as usize + 1).find(|&it| !self.arms.ammo[it as usize].owned);
        for room in &survey.floor.rooms {
            let (groups, mut items) = match (room.role, survey.job) {
                (Role::Start | Role::Goal, _) => (Vec::new(), vec![self.any_rounds()]),
                (Role::Prize, _) => (
                    Vec::new(),
                    vec![Item::Health, self.any_rounds(), Item::Health, self.any_rounds(), self.any_rounds()],
                ),
                (Role::Key(0), Job::Sleepers) => {
                    (vec![(Kind::Husk, 2); (1 + self.depth() as usize).min(4)], vec![Item::Health])
                }
                (Role::Key(0), Job::Relays) => (vec![(Kind::Sentry, 2)], vec![Item::Health, self.any_rounds()]),
                (Role::Key(0), Job::Stalker) => (Vec::new(), vec![Item::Health]),
                // One room in four is empty, so that a door is always a question.
                _ if self.rng.chance(0.25) => (Vec::new(), vec![Item::Health]),
                _ => (self.pick_guards(1.0, f32::MAX), vec![self.any_rounds(), self.any_rounds()]),
            };
            let is_asleep = survey.job == Job::Sleepers && room.role == Role::Key(0);
            for (kind, count) in groups {
                let sleeps = is_asleep || (kind == Kind::Husk && self.rng.chance(0.4));
                self.post(&room.name, kind, count, if sleeps { Stance::Dormant } else { Stance::Idle });
            }
            if survey.condition == Some(Condition::Scarcity) {
                items.retain(|item| *item == Item::Health || self.rng.chance(0.5));
            }
            for (item, number) in items.into_iter().zip(0_u8..) {
                let cache = map.mark(&format!("{}/cache-{}", room.name, number % 3 + 1));
                self.drop_item(item, cache.position + cache.facing * 0.5 * f32::from(number / 3));
            }
        }
        let task = map.mark(crate::depths::TASK);
        weapon.into_iter().for_each(|weapon| self.drop_item(Item::Weapon(weapon), task.position - task.facing * 0.3));
    }
}
