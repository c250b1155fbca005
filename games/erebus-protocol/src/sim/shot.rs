//! Where bullets and shoves land.

use super::map::{flat, level};
use super::tuning::PLAYER;
use super::{Enemy, Erebus, Event, Kind, Relay, Weapon, Wound};
use nihilo::glam::Vec3Swizzles;
use nihilo::world::Stops;
use nihilo::{Vec3, math, vec2};

const REACH: f32 = 90.0;
const SHOVE_STAGGER: f32 = 75.0;
const SHOVE_SPEED: f32 = 7.0;

/// How far along a ray it enters a ball.
fn ball(from: Vec3, way: Vec3, center: Vec3, radius: f32) -> Option<f32> {
    let along = (center - from).dot(way);
    let depth = radius * radius - (from + way * along).distance_squared(center);
    (depth >= 0.0 && along > 0.0).then(|| (along - depth.sqrt()).max(0.0))
}

/// How far along a ray it enters an upright cylinder between two heights over `foot`.
fn cylinder(from: Vec3, way: Vec3, foot: Vec3, radius: f32, span: [f32; 2]) -> Option<f32> {
    let (offset, level) = ((from - foot).xz(), way.xz());
    let run = level.length_squared().max(1e-9);
    let middle = -offset.dot(level) / run;
    let depth = (radius * radius - (offset + level * middle).length_squared()) / run;
    let rise = if way.y.abs() < 1e-6 { 1e-6 } else { way.y };
    let [low, high] = span.map(|height| (foot.y + height - from.y) / rise);
    let enter = (middle - depth.max(0.0).sqrt()).max(low.min(high)).max(0.0);
    (depth >= 0.0 && enter <= (middle + depth.sqrt()).min(low.max(high))).then_some(enter)
}

impl Enemy {
    /// How far along a ray it is met, and whether on the weak point.
    fn met(&self, from: Vec3, way: Vec3) -> Option<(f32, bool)> {
        let stats = self.kind.stats();
        let body = cylinder(from, way, self.body.position, stats.girth, stats.span);
        match (ball(from, way, self.weak_point(), stats.weak.radius), body) {
            (Some(weak), body) if body.is_none_or(|body| weak < body + stats.weak.radius) => Some((weak, true)),
            _ => body.map(|body| (body, false)),
        }
    }
}

impl Erebus {
    pub(super) fn fire(&mut self, weapon: Weapon) {
        let (stats, aim) = (weapon.stats(), self.line_of_fire());
        let right = flat(aim).cross(Vec3::Y);
        self.emit(Event::Fired(weapon));
        let turn = self.rng.unit() * math::TAU;
        for pellet in 0..stats.pellets {
            // Pellets fall on a jittered sunflower, so that no blast leaves a hole in its middle.
            let share = (f32::from(pellet) + self.rng.unit()) / f32::from(stats.pellets);
            let off = nihilo::Vec2::from_angle(turn + f32::from(pellet) * 2.4) * share.sqrt() * self.arms.spread;
            self.shoot(weapon, (aim + right * off.x + right.cross(aim) * off.y).normalize());
        }
        self.player.kick += vec2(self.rng.spread(0.5), 1.0) * stats.kick;
        self.make_noise(stats.noise);
    }

    fn shoot(&mut self, weapon: Weapon, way: Vec3) {
        let from = self.player.eye();
        let wall = level().ray(from, way, REACH, Stops::BULLETS, &self.doors);
        let (mut distance, mut victim) = (wall.map_or(REACH, |hit| hit.distance), None);
        for (index, enemy) in self.enemies.iter().enumerate().filter(|(_, enemy)| enemy.is_alive()) {
            if let Some((along, weak)) = enemy.met(from, way).filter(|met| met.0 < distance) {
                (distance, victim) = (along, Some((index, weak)));
            }
        }
        let at = from + way * distance;
        self.emit(Event::Tracer { weapon, from, to: at });
        let struck = |relay: &Relay| ball(from, way, relay.at, Relay::RADIUS).is_some_and(|along| along < distance);
        if let Some(relay) = self.relays.iter_mut().find(|relay| relay.live && struck(relay)) {
            (relay.live, relay.broken) = (false, true);
            self.events.push(Event::RelayBroke { at: relay.at });
        } else if let Some((index, on_weak_point)) = victim {
            let (stats, enemy) = (weapon.stats(), &self.enemies[index]);
            let through = (enemy.kind.stats().plating * stats.pierce).min(1.0);
            let (wound, share) = match on_weak_point {
                true if self.is_exposed(enemy) => (Wound::Weak, stats.weak_bonus),
                false if through < 0.9 => (Wound::Plating, through),
                _ => (Wound::Body, 1.0),
            };
            let fallen = 0.75 * math::ramp(stats.falloff[0], stats.falloff[1], distance);
            let damage = stats.damage * share * (1.0 - fallen);
            let stagger = damage * stats.stagger * if wound == Wound::Weak { 1.5 } else { 1.0 };
            self.wound(index, (at, way), wound, damage, stagger);
        } else if let Some(hit) = wall {
            self.emit(Event::Impact { at, normal: hit.normal, material: hit.material, door: hit.door });
        }
    }

    pub(super) fn shove(&mut self) {
        let (eye, mut hit) = (self.player.eye(), false);
        for index in 0..self.enemies.len() {
            let enemy = &mut self.enemies[index];
            let (at, stats) = (enemy.center(), enemy.kind.stats());
            let near = (at - eye).xz().length() < PLAYER.shove_reach + stats.girth && (at.y - eye.y).abs() < 1.8;
            let ahead = self.player.bearing(at).abs() < 0.8;
            if enemy.is_alive() && near && ahead && !level().blocked(eye, at, Stops::BULLETS, &self.doors) {
                let way = flat(at - eye);
                let (wound, share) = match enemy.kind {
                    Kind::Bulwark if way.dot(enemy.facing()) < 0.3 => (Wound::Plating, stats.plating),
                    Kind::Bulwark => (Wound::Body, 1.0),
                    _ => {
                        enemy.body.velocity += way * SHOVE_SPEED;
                        (Wound::Body, 1.0)
                    }
                };
                let damage = PLAYER.shove_damage * share;
                self.wound(index, (at - way * stats.girth, way), wound, damage, SHOVE_STAGGER * share);
                hit = true;
            }
        }
        self.emit(Event::Shoved { hit });
    }
}
