use super::tuning::PLAYER;
use super::{Erebus, Kind, Mind};
use nihilo::{TICK, math};
use serde::Serialize;

/// Seconds for the flare of a hit to fade.
const FLARE: f32 = 0.7;

/// How the run feels, for the grade, the gauges and the music. Each share is from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Mood {
    /// How much is after the player. It rises within a second, and lets go over several.
    pub threat: f32,
    /// How near the stalker is.
    pub dread: f32,
    /// How much health is gone.
    pub hurt: f32,
    /// The flare of the last hit.
    pub hit: f32,
    /// Where that came from: the angle to the right of straight ahead, from −π to π.
    pub hit_direction: f32,
    /// The strength of SYNC.
    pub sync: f32,
}

impl Erebus {
    pub(super) fn update_mood(&mut self) {
        let (player, mut threat, mut dread) = (&self.player, 0.0, 0.0_f32);
        for enemy in self.living() {
            let near = math::ramp(32.0, 4.0, enemy.body.position.distance(player.body.position));
            let weight = match enemy.mind {
                Mind::Hunting => 1.0,
                Mind::Searching => 0.3,
                _ => 0.0,
            };
            threat += near * weight * (0.15 + enemy.kind.stats().damage / 60.0);
            dread = dread.max(if enemy.kind == Kind::Stalker { near } else { 0.0 });
        }
        let ease = |now: f32, to: f32| math::approach(now, to.min(1.0), TICK * if to > now { 1.2 } else { 0.18 });
        self.mood = Mood {
            threat: ease(self.mood.threat, threat),
            dread: ease(self.mood.dread, dread),
            hurt: 1.0 - player.health / PLAYER.health,
            hit: math::ramp(FLARE, 0.0, player.since_hit),
            hit_direction: player.bearing(player.hit_from),
            sync: self.sync.strength,
        };
    }
}
