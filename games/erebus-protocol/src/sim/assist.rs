//! Aim assist, for thumbs and sticks: the view leans toward a target near the crosshair, and a near miss hits.

use super::map::{level, pitch_of, yaw_of};
use super::tuning::ASSIST;
use super::{Erebus, Mind, Relay};
use crate::controls::{self, FIRE};
use nihilo::world::Stops;
use nihilo::{Input, TICK, Vec2, Vec3, math, vec2};

/// Something to shoot at.
struct Target {
    /// The unit vector to the point of its upright axis that is nearest the crosshair.
    way: Vec3,
    /// The angle by which the crosshair misses its side. It is negative when the crosshair is on it.
    miss: f32,
}

impl Erebus {
    /// The target that the crosshair misses by least, if that is within `cone`.
    fn target(&self, cone: f32) -> Option<Target> {
        let (eye, aim) = (self.player.eye(), self.player.aim());
        // Sleepers are left out: turning the torch on one would wake it.
        let enemies = self.living().filter(|enemy| enemy.in_view && enemy.mind != Mind::Dormant).map(|enemy| {
            let (stats, feet) = (enemy.kind.stats(), enemy.body.position);
            let aimed = (eye + aim * enemy.center().distance(eye)).y - feet.y;
            // Any height up to the weak point will do, so the assist never drags an aim off the head.
            let height = aimed.min(stats.weak.height.max(stats.span[1] - 0.2)).max(stats.span[0] + 0.2);
            (feet + Vec3::Y * height, if height > stats.span[1] { stats.weak.radius } else { stats.girth })
        });
        let relays = self.relays.iter().filter(|relay| relay.live).map(|relay| (relay.at, Relay::RADIUS));
        let mut best = None::<Target>;
        for (at, radius) in enemies.chain(relays) {
            let (way, distance) = (at - eye).normalize_and_length();
            let miss = way.distance(aim) - radius / distance;
            if miss < best.as_ref().map_or(cone, |best| best.miss)
                && distance < ASSIST.range
                && !level().blocked(eye, at - way * radius, Stops::BULLETS.and(Stops::SIGHT), &self.doors)
            {
                best = Some(Target { way, miss });
            }
        }
        best
    }

    /// Leans the view, but only while the player is moving, turning or firing, so that it never moves by itself.
    pub(super) fn assist_aim(&mut self, input: &Input) {
        self.assisted = input.held(controls::ASSIST) && self.arms.held.is_some();
        let active = input.look != Vec2::ZERO || input.stick != Vec2::ZERO || input.held(FIRE);
        if self.assisted
            && active
            && let Some(Target { way, .. }) = self.target(ASSIST.cone)
        {
            let player = &mut self.player;
            let off = vec2(math::wrap_angle(yaw_of(way) - player.yaw), player.pitch + player.kick.y - pitch_of(way));
            // A player who is turning away is let go.
            if input.look.dot(off) >= 0.0 {
                player.turn((off * 0.15).clamp_length_max(ASSIST.pull * TICK));
            }
        }
    }

    /// The unit vector along which a shot goes, before its spread.
    pub(super) fn line_of_fire(&self) -> Vec3 {
        let missed = self.assisted.then(|| self.target(ASSIST.forgiven)).flatten().filter(|target| target.miss > 0.0);
        missed.map_or(self.player.aim(), |target| target.way)
    }
}
