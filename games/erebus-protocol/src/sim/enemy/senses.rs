//! Seeing, hearing, searching, giving up and taking fright.

use super::{Enemy, Kind, Mind, State};
use crate::depths::Condition;
use crate::sim::map::flat;
use crate::sim::tuning::{PLAYER, SYNC};
use crate::sim::{Deed, Erebus};
use crate::story::Remark;
use nihilo::world::Stops;
use nihilo::{Vec3, math, vec3};

/// Anything awake senses a player this near, whichever way it faces.
const TOUCH: f32 = 1.8;
/// The cosine of half the angle that an enemy sees when it is not hunting.
const FIELD_OF_VIEW: f32 = 0.25;
/// Seconds without contact after which a hunt becomes a search.
const TRAIL: f32 = 2.5;
/// A search ends after this long even if the enemy never got there.
const LONGEST_SEARCH: f32 = 75.0;
/// A shut door takes this many metres off how far a noise carries.
const MUFFLING: f32 = 12.0;
/// The share of a noise's reach within which it wakes the dormant.
const DORMANT_HEARING: f32 = 0.45;
const PACK_CALL: f32 = 9.0;
/// Seconds of torchlight that wake a sleeper or drive off the stalker.
const DAZZLE: f32 = 0.8;
/// The stalker bears this much more each time, until it has drawn blood.
const HARDENING: f32 = 0.4;
const MOST_DAZZLE: f32 = 2.0;
/// Seconds for which the stalker keeps away.
const FLIGHT_FROM_LIGHT: f32 = 5.0;
const FLIGHT_AFTER_BLOW: f32 = 4.0;
pub const FLIGHT_FROM_PAIN: f32 = 9.0;

impl Erebus {
    pub(super) fn sense(&mut self, enemy: &mut Enemy, seconds: f32) {
        let (player, stats) = (&self.player, enemy.kind.stats());
        let head = enemy.body.position + Vec3::Y * (stats.span[1] - 0.1);
        let (offset, distance) = (player.eye() - head, player.body.position.distance(enemy.body.position));
        enemy.in_view =
            distance < 45.0 && !self.map.level.blocked(head, player.eye(), Stops::SIGHT, &self.fittings.doors);
        enemy.since_contact += seconds;
        enemy.driven = (enemy.driven - seconds).max(0.0);
        if player.is_dead() || self.finale.is_some() {
            enemy.mind = enemy.mind.min(Mind::Idle);
            return;
        }
        let lit = self.is_lit(enemy);
        enemy.dazzled = (enemy.dazzled + if lit { seconds } else { -seconds }).max(0.0).min(MOST_DAZZLE + 0.1);
        let facing = enemy.mind == Mind::Hunting || flat(offset).dot(enemy.facing()) > FIELD_OF_VIEW;
        let sensed = match enemy.mind {
            Mind::Dormant => enemy.in_view && (distance < TOUCH * 0.7 || enemy.dazzled > DAZZLE && distance < 5.0),
            _ => enemy.in_view && (distance < TOUCH || facing && distance < stats.sight * self.visibility(enemy)),
        };
        let hears_sync = enemy.kind == Kind::Stalker && self.sync.active && distance < SYNC.heard;
        if enemy.mind == Mind::Fleeing {
            enemy.spent -= seconds;
            if enemy.spent <= 0.0 && !enemy.leaving {
                (enemy.mind, enemy.spent, enemy.goal) = (Mind::Searching, 0.0, player.body.position);
                enemy.since_contact = 0.0;
            }
        } else if enemy.kind == Kind::Stalker && enemy.dazzled > DAZZLE + enemy.hardened && enemy.state != State::Attack
        {
            enemy.hardened = (enemy.hardened + HARDENING).min(MOST_DAZZLE - DAZZLE);
            self.flee(enemy, FLIGHT_FROM_LIGHT);
            self.remark(Remark::StalkerDazzled);
        } else if sensed || hears_sync || enemy.driven > 0.0 {
            self.alert(enemy);
        } else if enemy.mind == Mind::Hunting && enemy.since_contact > TRAIL {
            (enemy.mind, enemy.spent) = (Mind::Searching, 0.0);
        } else if enemy.mind == Mind::Searching {
            self.search(enemy, seconds);
        }
    }

    /// Whether the torch is on `enemy`, near enough to trouble it.
    pub(in crate::sim) fn is_lit(&self, enemy: &Enemy) -> bool {
        let (player, distance) = (&self.player, self.player.body.position.distance(enemy.body.position));
        let beam = player.aim().dot((enemy.center() - player.eye()).normalize_or_zero());
        player.torch && enemy.in_view && distance < PLAYER.torch_reach && beam > math::cos(PLAYER.torch_cone)
    }

    /// The share of its sight at which `enemy` picks the player out.
    fn visibility(&self, enemy: &Enemy) -> f32 {
        if self.is_under(Condition::Fog) {
            return 0.45;
        } else if self.player.torch || enemy.mind == Mind::Hunting {
            return 1.2;
        }
        (if self.is_dark() { 0.45 } else { 1.0 }) * if self.player.body.is_crouched() { 0.6 } else { 1.0 }
    }

    /// Once at the last known place, it pokes about until its patience is gone.
    fn search(&mut self, enemy: &mut Enemy, seconds: f32) {
        let feet = enemy.body.position;
        let there = feet.distance(enemy.goal) < 1.5 || enemy.follower.waypoint().is_none();
        if there || enemy.spent > 0.0 {
            enemy.spent += seconds;
        }
        if enemy.spent > enemy.kind.stats().patience || enemy.since_contact > LONGEST_SEARCH {
            enemy.mind = Mind::Idle;
            self.emit(enemy.did(Deed::GaveUp));
        } else if there && self.rng.chance(seconds) {
            let way = self.rng.direction() * self.rng.range(2.0, 5.0);
            let next = feet + vec3(way.x, 0.0, way.y);
            if self.map.navigator(Some(enemy.kind)).can_walk(feet, next, &self.fittings.passable()) {
                enemy.goal = next;
            }
        }
    }

    /// Tells `enemy`, which is out of the list, where the player is.
    pub(super) fn alert(&mut self, enemy: &mut Enemy) {
        if enemy.mind == Mind::Fleeing {
            return;
        }
        (enemy.goal, enemy.since_contact) = (self.player.body.position, 0.0);
        if std::mem::replace(&mut enemy.mind, Mind::Hunting) == Mind::Hunting {
            return;
        }
        enemy.spent = 0.0;
        self.emit(enemy.did(Deed::Alerted));
        // One that was itself called does not call again.
        if enemy.kind == Kind::Skitter && enemy.driven == 0.0 {
            let near = |other: &Enemy| other.body.position.distance(enemy.body.position) < PACK_CALL;
            for other in self.enemies.iter_mut().filter(|other| other.kind == Kind::Skitter && near(other)) {
                other.driven = other.driven.max(1.0);
            }
        }
    }

    /// Makes a noise at the player's place that ordinary ears hear `reach` metres off.
    pub(in crate::sim) fn make_noise(&mut self, reach: f32) {
        let (source, feet) = (self.player.body.center(), self.player.body.position);
        for enemy in self.enemies.iter_mut().filter(|enemy| enemy.is_alive() && enemy.mind != Mind::Fleeing) {
            let alertness = if enemy.mind == Mind::Dormant { DORMANT_HEARING } else { 1.0 };
            let reach = reach * enemy.kind.stats().hearing * alertness;
            let carries = || {
                let path = self.map.level.sound_path(source, enemy.center(), &self.fittings.doors);
                path.is_some_and(|path| path.distance + path.barriers * MUFFLING < reach)
            };
            if source.distance(enemy.center()) < reach && carries() {
                (enemy.goal, enemy.since_contact) = (feet, 0.0);
                // Hearing is all the stalker has, so to it a sound is as good as a sight.
                let (mind, deed) = match enemy.kind {
                    Kind::Stalker => (Mind::Hunting, Deed::Alerted),
                    _ => (Mind::Searching, Deed::Heard),
                };
                if enemy.mind != Mind::Hunting {
                    enemy.spent = 0.0;
                }
                if enemy.mind < mind {
                    enemy.mind = mind;
                    self.events.push(enemy.did(deed));
                }
            }
        }
    }

    /// Sends `enemy` off for `seconds`, to a way in that is far from the player and on its own side of them.
    pub(super) fn flee(&mut self, enemy: &mut Enemy, seconds: f32) {
        let (feet, threat) = (enemy.body.position, self.player.body.position);
        let open = self
            .map
            .open_rooms(self.map.level.room_at(enemy.center()).unwrap_or(self.player.room), &self.fittings.locked);
        let safety = |at: Vec3| at.distance(threat).min(22.0) - 0.6 * at.distance(feet);
        let refuges = self.map.entries().filter(|mark| open[mark.room.index()]).map(|mark| mark.position);
        enemy.goal = refuges.max_by(|&a, &b| safety(a).total_cmp(&safety(b))).unwrap_or(feet);
        (enemy.spent, enemy.detour, enemy.dazzled, enemy.driven) = (seconds, None, 0.0, 0.0);
        if enemy.state == State::WindUp {
            enemy.state = State::Moving;
        }
        if std::mem::replace(&mut enemy.mind, Mind::Fleeing) != Mind::Fleeing {
            self.emit(enemy.did(Deed::Fled));
        }
    }

    /// The stalker strikes once and is gone.
    pub(super) fn slip_away(&mut self, enemy: &mut Enemy) {
        enemy.hardened = 0.0;
        self.flee(enemy, FLIGHT_AFTER_BLOW);
    }

    /// Sends every stalker away for good.
    pub(in crate::sim) fn dismiss_stalkers(&mut self) {
        for index in 0..self.enemies.len() {
            let mut enemy = self.take_out(index);
            if enemy.kind == Kind::Stalker && enemy.is_alive() {
                enemy.leaving = true;
                self.flee(&mut enemy, 0.0);
            }
            self.put_back(index, enemy);
        }
    }
}
