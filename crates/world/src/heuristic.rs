//! The navigator's A* heuristic: how far a goal is through the rooms.

use crate::{Bounds, DoorId, Level, Portal, RoomId};
use nihilo_base::Vec3;

/// The way left counts as this much longer than it is, so a search presses on instead of trying every near tie.
const WEIGHT: f32 = 1.2;
/// Rooms still to cross count this many times over, so a detour in one does not reopen the search of those behind.
/// The goal's room is left out, because the way to its far side may well lead out of it.
const COMMITMENT: f32 = 4.0;

/// The way to one goal from each portal, in straight lines from portal to portal.
pub(crate) struct Heuristic<'a> {
    level: &'a Level,
    pub goal: Vec3,
    pub room: RoomId,
    portals: Vec<Onward>,
    /// The most metres that count toward `COMMITMENT`.
    committed: f32,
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

impl<'a> Heuristic<'a> {
    /// `None` if the doors allow no way, which spares a search of the whole graph.
    pub fn new(
        level: &'a Level,
        start: (Vec3, RoomId),
        (goal, room): (Vec3, RoomId),
        passable: &dyn Fn(DoorId) -> bool,
    ) -> Option<Self> {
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
        let heuristic = Self { level, goal, room, portals, committed: 0.0 };
        Some(Self { committed: heuristic.onward(start.0, start.1)?.remote, ..heuristic })
    }

    /// Drops the commitment to the rooms that looked best, and says whether there was any.
    pub fn reconsider(&mut self) -> bool {
        std::mem::take(&mut self.committed) > 0.0
    }

    /// What a search should take the way from `point` in `room` to cost. `None` if the doors allow no way.
    pub fn estimate(&self, point: Vec3, room: RoomId) -> Option<f32> {
        self.onward(point, room).map(|way| WEIGHT * way.distance + COMMITMENT * way.remote.min(self.committed))
    }

    fn onward(&self, from: Vec3, room: RoomId) -> Option<Onward> {
        if room == self.room {
            return Some(Onward { from, distance: from.distance(self.goal), remote: 0.0 });
        }
        let mut best = Onward { from, distance: f32::INFINITY, remote: 0.0 };
        for exit in self.level.rooms()[room.index()].portals.iter().map(|&portal| self.portals[portal]) {
            let distance = from.distance(exit.from) + exit.distance;
            if distance < best.distance {
                (best.distance, best.remote) = (distance, exit.remote);
            }
        }
        best.distance.is_finite().then_some(best)
    }
}
