//! Doors open for whoever comes near. A bulkhead stands open for as long as it is unlocked.

use super::map::level;
use super::{Erebus, Event, Mind};
use nihilo::Vec3;
use nihilo::world::{Door, DoorId};

const OPENS_WITHIN: f32 = 3.2;
/// More than `OPENS_WITHIN`, so that a door does not flutter.
const SHUTS_BEYOND: f32 = 4.2;

fn is_bulkhead(door: &Door) -> bool {
    door.name.starts_with("bulkhead")
}

impl Erebus {
    pub(super) fn run_doors(&mut self, seconds: f32) {
        for door in level().doors() {
            let was_opening = self.doors.is_opening(door.id);
            let reach = if was_opening { SHUTS_BEYOND } else { OPENS_WITHIN };
            let near = |feet: Vec3| feet.distance_squared(door.position) < reach * reach;
            let wanted = || {
                near(self.player.body.position)
                    || self.living().any(|enemy| near(enemy.body.position) && enemy.mind > Mind::Idle)
            };
            // A player who darts back into the lift as its gate comes down must not be shut in.
            let would_trap = self.player.room == door.rooms[1] && self.doors.openness(door.id) > 0.0;
            let opening = match self.locked[door.id.index()] {
                true => would_trap && self.finale.is_none(),
                false => is_bulkhead(door) || wanted(),
            };
            if opening != was_opening {
                self.doors.set(door.id, opening);
                self.emit(Event::Door { door: door.id, at: door.position, opening, bulkhead: is_bulkhead(door) });
            }
        }
        let living = self.enemies.iter().filter(|enemy| enemy.is_alive()).map(|enemy| &enemy.body);
        self.doors.step(level(), living.chain([&self.player.body]), seconds);
    }

    pub(super) fn set_lock(&mut self, door: DoorId, locked: bool) {
        if std::mem::replace(&mut self.locked[door.index()], locked) != locked {
            self.emit(Event::Lock { door, at: level().doors()[door.index()].position, locked });
        }
    }

    /// Puts the bulkheads where their locks say, at once.
    pub(super) fn settle_doors(&mut self) {
        for door in level().doors().iter().filter(|door| is_bulkhead(door)) {
            self.doors.snap(door.id, !self.locked[door.id.index()]);
        }
    }
}
