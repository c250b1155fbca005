//! How far a goal is through the rooms, to steer the search for a path.

use crate::{Bounds, DoorId, Level, Portal, RoomId};
use nihilo_base::Vec3;

/// The way left counts as this much longer than it is, so a search presses on instead of trying every near tie.
const HASTE: f32 = 1.2;
/// Rooms still to cross count this many times over, so a detour in one does not reopen the search of those behind.
/// The goal's room is left out, because the way to its far side may well lead out of it.
const COMMITMENT: f32 = 4.0;

/// The way to one goal from each portal, in straight lines from portal to portal.
pub(crate) struct Bearings<'a> {
    level: &'a Level,
    pub goal: Vec3,
    pub room: RoomId,
    portals: Vec<Onward>,
}

#[derive(Clone, Copy)]
struct Onward {
    from: Vec3,
    /// Infinite if the doors allow no way.
    distance: f32,
    /// The part of `distance` that is outside the goal's room.
    remote: f32,
}

fn sill(portal: &Portal) -> Onward {
    let bounds = Bounds::of(&portal.points);
    Onward { from: bounds.center().with_y(bounds.min.y), distance: f32::INFINITY, remote: 0.0 }
}

impl<'a> Bearings<'a> {
    pub fn new(level: &'a Level, goal: Vec3, room: RoomId, passable: &dyn Fn(DoorId) -> bool) -> Self {
        let mut portals: Vec<_> = level.portals().iter().map(sill).collect();
        let (mut queue, mut done) = (vec![(room, Onward { from: goal, distance: 0.0, remote: 0.0 })], 0);
        while let Some(&(crossed, last)) = queue.get(done) {
            done += 1;
            for (index, portal, beyond) in level.exits(crossed) {
                let onward = &mut portals[index];
                let leg = last.from.distance(onward.from);
                if last.distance + leg < onward.distance && !portal.glazed && portal.door.is_none_or(passable) {
                    onward.distance = last.distance + leg;
                    onward.remote = last.remote + if crossed == room { 0.0 } else { leg };
                    queue.push((beyond, *onward));
                }
            }
        }
        Self { level, goal, room, portals }
    }

    /// What a search should take the way from `point` in `room` to cost. `None` if the doors allow no way.
    pub fn estimate(&self, point: Vec3, room: RoomId) -> Option<f32> {
        if room == self.room {
            return Some(HASTE * point.distance(self.goal));
        }
        let (mut least, mut estimate) = (f32::INFINITY, None);
        for onward in self.level.rooms()[room.index()].portals.iter().map(|&portal| self.portals[portal]) {
            let distance = point.distance(onward.from) + onward.distance;
            if distance < least {
                (least, estimate) = (distance, Some(HASTE * distance + COMMITMENT * onward.remote));
            }
        }
        estimate
    }
}
