//! Where bullets and shoves land.

use super::map::flat;
use super::tuning::PLAYER;
use super::{Enemy, Erebus, Event, Kind, Relay, Weapon, Wound};
use nihilo::glam::Vec3Swizzles;
use nihilo::play3d::{Blast, Shot};
use nihilo::world::Stops;
use nihilo::{Vec3, math};

const SHOVE_STAGGER: f32 = 75.0;
const SHOVE_SPEED: f32 = 7.0;

impl Enemy {
    /// How far along a shot's line it is met, and whether on the weak point.
    fn met(&self, shot: &Shot) -> Option<(f32, bool)> {
        let stats = self.kind.stats();
        let body = shot.cylinder(self.body.position, stats.girth, stats.span);
        match (shot.ball(self.weak_point(), stats.weak.radius), body) {
            (Some(weak), body) if body.is_none_or(|body| weak < body + stats.weak.radius) => Some((weak, true)),
            _ => body.map(|body| (body, false)),
        }
    }
}

impl Erebus {
    pub(super) fn fire(&mut self, weapon: Weapon) {
        let (stats, aim) = (weapon.stats(), self.line_of_fire());
        self.emit(Event::Fired(weapon));
        let blast = Blast::new(aim, self.arms.spread, stats.gun.pellets, &mut self.rng);
        for pellet in 0..stats.gun.pellets {
            let way = blast.pellet(pellet, &mut self.rng);
            self.shoot(weapon, way);
        }
        self.player.recoil(stats.gun.kick, &mut self.rng);
        self.make_noise(stats.noise);
    }

    fn shoot(&mut self, weapon: Weapon, way: Vec3) {
        let from = self.player.eye();
        let mut shot = Shot::new(&self.map.level, &self.fittings.doors, from, way);
        let mut victim = None;
        for (index, enemy) in self.enemies.iter().enumerate().filter(|(_, enemy)| enemy.is_alive()) {
            if let Some((_, weak)) = enemy.met(&shot).filter(|&(along, _)| shot.stop_at(along)) {
                victim = Some((index, weak));
            }
        }
        let (at, distance) = (shot.end(), shot.distance);
        self.emit(Event::Tracer { weapon, from, to: at });
        let struck = |relay: &Relay| shot.ball(relay.at, Relay::RADIUS).is_some_and(|along| along < distance);
        if let Some(relay) = self.fittings.relays.iter_mut().find(|relay| relay.live && struck(relay)) {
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
            let damage = stats.damage * share * (1.0 - fallen) * self.damage_dealt_factor(enemy);
            let stagger = damage * stats.stagger * if wound == Wound::Weak { 1.5 } else { 1.0 };
            self.wound(index, (at, way), wound, damage, stagger);
        } else if let Some(hit) = shot.wall {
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
            if enemy.is_alive()
                && near
                && ahead
                && !self.map.level.blocked(eye, at, Stops::BULLETS, &self.fittings.doors)
            {
                let way = flat(at - eye);
                let (wound, share) = match enemy.kind {
                    Kind::Bulwark if way.dot(enemy.facing()) < 0.3 => (Wound::Plating, stats.plating),
                    Kind::Bulwark => (Wound::Body, 1.0),
                    _ => {
                        enemy.body.velocity += way * SHOVE_SPEED;
                        (Wound::Body, 1.0)
                    }
                };
                let share = share * self.shove_factor();
                let damage = PLAYER.shove_damage * share * self.damage_dealt_factor(&self.enemies[index]);
                self.wound(index, (at - way * stats.girth, way), wound, damage, SHOVE_STAGGER * share);
                hit = true;
            }
        }
        self.emit(Event::Shoved { hit });
    }
}
