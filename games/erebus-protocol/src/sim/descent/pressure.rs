//! Waves. One comes after a quiet spell, and later to a player who is hurt or short of rounds.

use crate::depths::{Condition, Job};
use crate::sim::{Erebus, Event, Mind, Stance, Weapon};
use crate::story::Omen;
use nihilo::world::{Mark, Stops};
use nihilo::{TICK, Vec3, math};

/// The quiet that a whole and well-armed player gets.
const QUIET_SECONDS: f32 = 55.0;
/// Nothing comes from nearer than this, or from farther.
const RANGE: [f32; 2] = [11.0, 55.0];
/// A wave comes through doors and round corners, which a bulwark does badly.
const HEAVIEST: f32 = 2.0;

impl Erebus {
    pub(super) fn build_pressure(&mut self) {
        let rounds =
            |weapon: Weapon| self.arms.ammo[weapon as usize].total() as f32 / f32::from(weapon.stats().gun.magazine);
        let armed = math::ramp(1.0, 6.0, Weapon::ALL.into_iter().map(rounds).sum());
        let fitness = math::ramp(25.0, 80.0, self.player.health).min(armed);
        let haste = if self.is_under(Condition::Alarm) { 2.0 } else { 1.0 };
        let is_hunted = self.living().any(|enemy| enemy.mind == Mind::Hunting);
        let is_stalked = self.survey().is_some_and(|survey| survey.job == Job::Stalker);
        let Some(descent) = self.descent.as_mut().filter(|it| it.ride.is_none() && it.saved.offer.is_empty()) else {
            return;
        };
        // The landing is safe until the player has left it.
        if is_hunted || is_stalked || descent.seen == 1 {
            descent.pressure = 0.0;
        } else {
            descent.pressure += TICK * haste * math::lerp(0.3, 1.0, fitness) / QUIET_SECONDS;
        }
        if descent.pressure >= 1.0 {
            descent.pressure = 0.0;
            self.send_wave();
        }
    }

    /// Sends a wave from the nearest post that the player cannot see.
    pub(in crate::sim) fn send_wave(&mut self) {
        let (map, eye) = (self.map.clone(), self.player.eye());
        let open = map.open_rooms(self.player.room, &self.fittings.locked);
        let distance = |mark: &&Mark| mark.position.distance(eye);
        let is_hidden = |mark: &&Mark| {
            let is_unseen =
                map.level.blocked(eye, mark.position + Vec3::Y, Stops::SIGHT, &nihilo::world::Doors::open(&map.level));
            mark.room != self.player.room
                && open[mark.room.index()]
                && (RANGE[0]..RANGE[1]).contains(&distance(mark))
                && is_unseen
        };
        let Some(post) = map.entries().filter(is_hidden).min_by(|a, b| distance(a).total_cmp(&distance(b))) else {
            return;
        };
        self.emit(Event::Omen { omen: Omen::Scrabble, at: post.position + Vec3::Y });
        for (kind, count) in self.pick_guards(0.9, HEAVIEST) {
            for _ in 0..count {
                let is_unseen =
                    |&feet: &Vec3| map.level.blocked(eye, feet + Vec3::Y, Stops::SIGHT, &self.fittings.doors);
                if let Some(feet) = self.free_place(kind, post.position).filter(is_unseen) {
                    self.spawn(kind, feet, Stance::Hunting);
                }
            }
        }
    }
}
