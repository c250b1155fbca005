//! What the player takes in the lift. The campaign has none, so there every factor here is 1.

use super::Saved;
use crate::depths::Condition;
use crate::sim::tuning::{PLAYER, SYNC};
use crate::sim::{Deed, Enemy, Erebus, Event, Mind, Wound};
use nihilo::{Rng, TICK, Vec3};
use serde::{Deserialize, Serialize};

/// The torch burns on one tick in this many.
const BURN_TICKS: u32 = 20;
const BURN: f32 = 7.0;
/// How far a burst reaches.
const BURST: f32 = 4.0;
/// Each floor down multiplies every hit by this, so that every run ends.
const HARM_A_FLOOR: f32 = 1.2;
/// By this floor any hit kills.
const DEADLIEST: u32 = 40;

/// An implant. [`Implant::words`] says what each does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Implant {
    Leech,
    DeepWell,
    Reflex,
    Lens,
    Ram,
    Hush,
    ColdBlood,
    Plating,
    Knit,
    Graft,
    Scavenger,
    Burst,
    Desperation,
    SecondWind,
}

// translate
const WORDS: [[&str; 2]; 14] = [
    ["Leech", "A kill in SYNC refills it, and heals 6"],
    ["Deep well", "SYNC lasts twice as long"],
    ["Reflex", "A hit starts SYNC, with at least half left"],
    ["Lens", "The torch burns what it lights"],
    ["Ram", "A shove does four times the harm"],
    ["Hush", "Steps are silent. Sprinting costs health"],
    ["Cold blood", "Triple harm to what has not found you"],
    ["Plating", "A quarter less harm. Steps are loud"],
    ["Knit", "Out of a fight, health returns to 45"],
    ["Graft", "Each kill heals 2"],
    ["Scavenger", "One kill in three leaves rounds"],
    ["Burst", "The dead burst, and harm their own"],
    ["Desperation", "Double harm below 50 health"],
    ["Second wind", "Live through one death on each floor"],
];

impl Implant {
    /// All of them.
    pub const ALL: [Self; 14] = {
        use Implant::*;
        [
            Leech,
            DeepWell,
            Reflex,
            Lens,
            Ram,
            Hush,
            ColdBlood,
            Plating,
            Knit,
            Graft,
            Scavenger,
            Burst,
            Desperation,
            SecondWind,
        ]
    };

    /// The keys of its name, and of what it does.
    pub fn words(self) -> [&'static str; 2] {
        WORDS[self as usize]
    }

    /// Three that a run lacks. They come in one order for a seed and a floor, whatever else has been taken.
    pub(super) fn offer(run: &Saved) -> Vec<Self> {
        let order = Rng::new(run.seed.rotate_left(32) ^ u64::from(run.floor)).sample(&Self::ALL, Self::ALL.len());
        order.into_iter().filter(|implant| !run.implants.contains(implant)).take(3).collect()
    }
}

impl Erebus {
    /// Whether the player has this implant.
    pub fn has(&self, implant: Implant) -> bool {
        self.descent.as_ref().is_some_and(|descent| descent.saved.implants.contains(&implant))
    }

    fn factor(&self, implant: Implant, holds: bool, factor: f32) -> f32 {
        if holds && self.has(implant) { factor } else { 1.0 }
    }

    /// Multiplies the harm done to `enemy`.
    pub(in crate::sim) fn damage_dealt_factor(&self, enemy: &Enemy) -> f32 {
        self.factor(Implant::ColdBlood, enemy.mind < Mind::Hunting, 3.0)
            * self.factor(Implant::Desperation, self.player.health < 50.0, 2.0)
    }

    /// Multiplies the harm and the stagger of a shove.
    pub(in crate::sim) fn shove_factor(&self) -> f32 {
        self.factor(Implant::Ram, true, 4.0)
    }

    /// Multiplies the harm done to the player.
    pub(in crate::sim) fn damage_taken_factor(&self) -> f32 {
        let floors_above = self.descent.as_ref().map_or(0, |descent| descent.floor.min(DEADLIEST) - 1);
        (0..floors_above).fold(1.0, |harm, _| harm * HARM_A_FLOOR) * self.factor(Implant::Plating, true, 0.75)
    }

    /// Multiplies how far a step is heard.
    pub(in crate::sim) fn step_noise_factor(&self) -> f32 {
        let water = if self.is_under(Condition::Flood) { 2.5 } else { 1.0 };
        water * self.factor(Implant::Plating, true, 2.0) * self.factor(Implant::Hush, true, 0.0)
    }

    /// Brings back a player who has no health left, if they have that to spend.
    pub(in crate::sim) fn catch_second_wind(&mut self) {
        let is_due = self.player.health == 0.0 && self.has(Implant::SecondWind);
        if is_due && self.descent.as_mut().is_some_and(|descent| std::mem::take(&mut descent.has_second_wind)) {
            self.player.health = 25.0;
        }
    }

    fn heal(&mut self, health: f32, up_to: f32) {
        self.player.health = (self.player.health + health).min(up_to.max(self.player.health));
    }

    /// Harms each living enemy for which `is_struck` holds.
    fn harm_each(&mut self, from: Vec3, damage: f32, is_struck: &dyn Fn(&Self, &Enemy) -> bool) {
        for index in 0..self.enemies.len() {
            let enemy = &self.enemies[index];
            if enemy.is_alive() && is_struck(self, enemy) {
                let (at, damage) = (enemy.center(), damage * self.damage_dealt_factor(enemy));
                self.wound(index, (at, (at - from).normalize_or(Vec3::X)), Wound::Body, damage, 0.0);
            }
        }
    }

    /// Whatever has followed the player into the lift dies as it starts.
    pub(super) fn slay_all(&mut self) {
        self.harm_each(self.player.eye(), 1e4, &|_, _| true);
    }

    fn feed_on_kill(&mut self, at: Vec3, id: u32) {
        if self.has(Implant::Leech) && self.sync.active {
            self.sync.meter = 1.0;
            self.heal(6.0, PLAYER.health);
        }
        if self.has(Implant::Graft) {
            self.heal(2.0, PLAYER.health);
        }
        if self.has(Implant::Scavenger) && self.rng.chance(1.0 / 3.0) {
            let (item, feet) =
                (self.any_rounds(), self.enemies.iter().find(|it| it.id == id).map(|it| it.body.position));
            feet.into_iter().for_each(|feet| self.drop_item(item, feet));
        }
        if self.has(Implant::Burst) {
            self.emit(Event::BoltBurst { at, normal: Vec3::Y, material: Some(nihilo::build::materials::FLESH) });
            self.harm_each(at, 45.0, &|_, enemy| enemy.center().distance(at) < BURST);
        }
    }

    pub(super) fn run_implants(&mut self) {
        if self.has(Implant::Lens) && self.ticks.is_multiple_of(BURN_TICKS) {
            self.harm_each(self.player.eye(), BURN, &|game, enemy| game.is_lit(enemy));
        }
        // A burst may kill, which adds to the events.
        let mut next = 0;
        while let Some(&event) = self.events.get(next) {
            next += 1;
            match event {
                Event::Enemy { deed: Deed::Died, at, id, .. } => self.feed_on_kill(at, id),
                Event::Hurt { .. } if self.has(Implant::Reflex) && !self.sync.active => {
                    self.sync.meter = self.sync.meter.max(0.5);
                    self.sync.latched = true;
                }
                _ => {}
            }
        }
        if self.has(Implant::DeepWell) && self.sync.active && self.sync.meter > 0.0 {
            self.sync.meter += TICK / SYNC.seconds / 2.0 * f32::from(self.sync.meter > TICK / SYNC.seconds);
        }
        if self.has(Implant::Hush) && self.player.sprinting && self.player.health > 10.0 {
            self.player.health -= TICK * 0.6;
        }
        if self.has(Implant::Knit) && self.player.since_hit > 6.0 && !self.in_fight() {
            self.heal(TICK * 1.5, 45.0);
        }
    }
}
