//! How each kind gets about.

use super::{Enemy, Kind, Mind};
use crate::sim::Erebus;
use crate::sim::map::flat;
use nihilo::glam::Vec3Swizzles;
use nihilo::world::Body;
use nihilo::{Vec2, Vec3, math, vec3};

/// A sentry backs off inside the first distance, and closes in beyond the second.
const STAND_OFF: [f32; 2] = [7.0, 13.0];
/// The stalker flanks between these distances, for at most `FLANK_SECONDS`.
const FLANK: [f32; 2] = [3.0, 13.0];
const FLANK_SECONDS: f32 = 3.0;
/// The share of its speed at which an enemy pokes about.
const SEARCH_PACE: f32 = 0.55;
/// Stands for the player's own radius, and a little air.
const ARMS_LENGTH: f32 = 0.85;
/// The share of their combined radii to which two bodies may close.
const SQUEEZE: f32 = 0.75;

impl Erebus {
    /// Picks a place near by for a hunter that should not simply come straight on.
    pub(super) fn plot_detour(&mut self, enemy: &mut Enemy, seconds: f32) {
        enemy.detour = None;
        if enemy.mind != Mind::Hunting || !enemy.in_view {
            return;
        }
        let feet = enemy.body.position;
        let (toward, distance) = (flat(enemy.goal - feet), feet.distance(enemy.goal));
        let watched = self.player.bearing(feet).abs() < 1.3;
        // Metres toward the player, and to one side.
        let (onward, aside) = match enemy.kind {
            Kind::Sentry if distance < STAND_OFF[0] => (-1.6, 0.8),
            Kind::Sentry if distance < STAND_OFF[1] => (0.0, 1.4),
            Kind::Skitter if distance < 3.0 && enemy.cooldown > 0.0 => (-1.2, 1.0),
            Kind::Skitter if distance < 4.0 => (0.0, 1.3),
            Kind::Stalker if watched && (FLANK[0]..FLANK[1]).contains(&distance) && enemy.spent < FLANK_SECONDS => {
                enemy.spent += seconds;
                (0.9, 1.8)
            }
            _ => return,
        };
        if enemy.kind != Kind::Stalker && self.rng.chance(seconds * 0.4) {
            enemy.side = -enemy.side;
        }
        let passable = self.fittings.passable();
        for side in [enemy.side, -enemy.side, 0.0] {
            let next = feet + toward * onward + toward.cross(Vec3::Y) * aside * side;
            if next != feet && self.map.navigator(Some(enemy.kind)).can_walk(feet, next, &passable) {
                enemy.detour = Some(next);
                enemy.side = if side == 0.0 { enemy.side } else { side };
                return;
            }
        }
        // A sentry with nowhere to go holds its place.
        enemy.detour = (enemy.kind == Kind::Sentry).then_some(feet);
    }

    /// The velocity that `enemy` wants, with the bodies `near` it.
    pub(super) fn travel(&mut self, enemy: &mut Enemy, near: &[&Body], seconds: f32) -> Vec2 {
        if enemy.mind <= Mind::Idle {
            return Vec2::ZERO;
        }
        let (stats, feet) = (enemy.kind.stats(), enemy.body.position);
        let to_player = self.player.body.position - feet;
        let engaged = enemy.mind == Mind::Hunting && enemy.in_view;
        let mut way = match enemy.detour {
            Some(detour) => (detour - feet).xz().clamp_length_max(1.0) + elbow_room(near, &enemy.body),
            None if engaged && to_player.length() < stats.size.radius + ARMS_LENGTH => elbow_room(near, &enemy.body),
            None => {
                let crowd = near.iter().copied();
                let passable = self.fittings.passable();
                enemy.follower.steer(
                    self.map.navigator(Some(enemy.kind)),
                    &enemy.body,
                    enemy.goal,
                    &passable,
                    crowd,
                    seconds,
                )
            }
        };
        // Paths never drop, so from a ledge or a nook that a leap or a charge has left it in, it feels its way.
        let is_stranded = enemy.follower.waypoint().is_none() && feet.y - enemy.goal.y > Body::STEP_HEIGHT;
        if (enemy.follower.is_lost() || is_stranded) && enemy.detour.is_none() && self.is_open_to(enemy) {
            let swing = 2.2 * math::sin(self.world_time * 1.3 + enemy.id as f32);
            way = flat(enemy.goal - feet).xz().rotate(Vec2::from_angle(swing));
        }
        if enemy.kind == Kind::Skitter && engaged && enemy.detour.is_none() {
            way += way.perp() * 0.55 * math::sin(self.world_time * 6.0 + enemy.id as f32 * 2.0);
        }
        let stares = engaged && (enemy.kind == Kind::Sentry || to_player.length() < stats.range.min(8.0));
        if stares {
            enemy.turn_toward(to_player, seconds);
        } else if way.length() > 0.1 {
            enemy.turn_toward(vec3(way.x, 0.0, way.y), seconds);
        }
        let poking = enemy.mind == Mind::Searching && enemy.spent > 0.0;
        keep_out_of(near, &enemy.body, way).clamp_length_max(1.0) * stats.speed * if poking { SEARCH_PACE } else { 1.0 }
    }

    /// Whether the doors allow `enemy` any way to its goal.
    fn is_open_to(&self, enemy: &Enemy) -> bool {
        let rooms = self.map.level.room_at(enemy.center()).zip(self.map.level.room_at(enemy.goal + Vec3::Y * 0.5));
        rooms.is_some_and(|(from, to)| self.map.open_rooms(from, &self.fittings.locked)[to.index()])
    }
}

/// Steering lets a crowd squeeze, so that doorways drain. This is the limit of the squeeze.
fn keep_out_of(others: &[&Body], body: &Body, mut way: Vec2) -> Vec2 {
    for other in others {
        let offset = body.position - other.position;
        if offset.length() < SQUEEZE * (body.size.radius + other.size.radius) {
            let away = flat(offset).xz();
            way += away * (0.2 - way.dot(away)).max(0.0);
        }
    }
    way
}

/// A push away from the others, for a body that is not following a path.
fn elbow_room(others: &[&Body], body: &Body) -> Vec2 {
    let push = |other: &&Body| {
        let (offset, touching) = (body.position - other.position, body.size.radius + other.size.radius);
        flat(offset).xz() * math::ramp(touching + 0.3, touching * 0.8, offset.length())
    };
    others.iter().map(push).sum()
}
