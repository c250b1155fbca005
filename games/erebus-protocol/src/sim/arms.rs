//! Carrying, drawing, reloading and firing.

use super::tuning::{PLAYER, WEAPONS, WeaponStats};
use super::{Erebus, Event};
use crate::controls::{DRAW, FIRE, NEXT, PREVIOUS, RELOAD, SHOVE};
use nihilo::{Input, TICK, math};
use serde::{Deserialize, Serialize};

const LOWER_SECONDS: f32 = 0.18;
const RAISE_SECONDS: f32 = 0.3;
/// A pull of the trigger this long before the weapon is ready still counts.
const TRIGGER_MEMORY: f32 = 0.15;
/// How far through a shove it lands.
const SHOVE_LANDS: f32 = 0.2;
const MOVING_SPREAD: f32 = 0.008;

/// A weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Weapon {
    /// Quiet and exact, and the best on a weak point.
    Pistol,
    /// Reaches across a hall, and through plating.
    Rifle,
    /// Stops whatever is close, several at a time.
    Shotgun,
}

impl Weapon {
    /// All three, in the order they are found. `weapon as usize` is a place in this list.
    pub const ALL: [Self; 3] = [Self::Pistol, Self::Rifle, Self::Shotgun];

    /// Its numbers.
    pub fn stats(self) -> &'static WeaponStats {
        &WEAPONS[self as usize]
    }
}

/// One weapon's rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ammo {
    /// Whether the weapon has been found.
    pub owned: bool,
    /// Rounds in it.
    pub loaded: u16,
    /// Rounds in pockets.
    pub spare: u16,
}

impl Ammo {
    /// Every round that can be fired.
    pub fn total(self) -> u16 {
        if self.owned { self.loaded + self.spare } else { 0 }
    }
}

/// What the hands are doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Phase {
    /// Nothing.
    Ready,
    /// Recovering from a shot: the slide, bolt or pump is moving.
    Firing,
    /// Changing a magazine, or pushing in one shell.
    Reloading,
    /// Putting the weapon away.
    Lowering,
    /// Bringing it up.
    Raising,
    /// Striking, which lands a fifth of the way through.
    Shoving,
}

/// The player's weapons.
#[derive(Clone, Debug, Serialize)]
pub struct Arms {
    /// What is in hand. There is nothing until the pistol is found.
    pub held: Option<Weapon>,
    /// Rounds, by `Weapon as usize`.
    pub ammo: [Ammo; 3],
    /// What the hands are doing.
    pub phase: Phase,
    /// How far through the phase they are, from 0 to 1.
    pub progress: f32,
    /// Half the angle of the cone that the next shot falls in, for the crosshair.
    pub spread: f32,
    seconds: f32,
    bloom: f32,
    wanted: Option<Weapon>,
    trigger: f32,
}

impl Arms {
    pub(super) fn new(held: Option<Weapon>, ammo: [Ammo; 3]) -> Self {
        let phase = Phase::Ready;
        Self { held, ammo, phase, progress: 0.0, spread: 0.0, seconds: 1.0, bloom: 0.0, wanted: held, trigger: 0.0 }
    }

    /// The rounds of the weapon in hand.
    pub fn rounds(&self) -> Ammo {
        self.held.map_or(Ammo::default(), |weapon| self.ammo[weapon as usize])
    }

    /// Whether nothing that is carried has a round left.
    pub fn is_dry(&self) -> bool {
        self.ammo.iter().all(|ammo| ammo.total() == 0)
    }

    /// Adds a loaded weapon, and draws it.
    pub fn give(&mut self, weapon: Weapon) {
        let ammo = &mut self.ammo[weapon as usize];
        (ammo.owned, ammo.loaded, self.wanted) = (true, weapon.stats().magazine, Some(weapon));
    }

    fn begin(&mut self, phase: Phase, seconds: f32) {
        (self.phase, self.progress, self.seconds) = (phase, 0.0, seconds);
    }

    /// The first weapon that `fits`, going round from the wanted one in steps of `step`.
    fn after(&self, step: usize, fits: fn(Ammo) -> bool) -> Option<Weapon> {
        let from = self.wanted? as usize;
        (1..3).map(|count| Weapon::ALL[(from + count * step) % 3]).find(|&weapon| fits(self.ammo[weapon as usize]))
    }

    fn choose(&mut self, input: &Input) {
        let named =
            Weapon::ALL.into_iter().find(|&it| input.pressed(DRAW[it as usize]) && self.ammo[it as usize].owned);
        let step = if input.pressed(NEXT) { Some(1) } else { input.pressed(PREVIOUS).then_some(2) };
        self.wanted = named.or_else(|| self.after(step?, |ammo| ammo.owned)).or(self.wanted);
    }
}

impl Erebus {
    pub(super) fn handle_arms(&mut self, input: &Input) {
        self.arms.choose(input);
        let arms = &mut self.arms;
        arms.trigger = if input.pressed(FIRE) { TRIGGER_MEMORY } else { (arms.trigger - TICK).max(0.0) };
        arms.bloom *= 0.95;
        let steadiness = if self.player.body.is_crouched() { 0.6 } else { 1.0 };
        let unsteady = arms.bloom + MOVING_SPREAD * self.player.speed() / PLAYER.walk;
        arms.spread = arms.held.map_or(0.0, |weapon| weapon.stats().spread) + unsteady * steadiness;
        self.advance_phase();

        let arms = &mut self.arms;
        let free = matches!(arms.phase, Phase::Ready | Phase::Reloading);
        if free && arms.wanted != arms.held {
            arms.begin(Phase::Lowering, LOWER_SECONDS);
        } else if free && input.pressed(SHOVE) {
            arms.begin(Phase::Shoving, PLAYER.shove_seconds);
        } else if let Some(weapon) = arms.held.filter(|_| free) {
            self.handle(weapon, input);
        }
    }

    fn handle(&mut self, weapon: Weapon, input: &Input) {
        let (stats, rounds, arms) = (weapon.stats(), self.arms.rounds(), &mut self.arms);
        // A thumb that aims cannot also tap, so with aim assist every weapon repeats.
        let pulled = arms.trigger > 0.0 || (stats.automatic || self.assisted) && input.held(FIRE);
        // Shells go in one at a time, so a shot can cut that reload short.
        let can_fire = rounds.loaded > 0 && (arms.phase == Phase::Ready || stats.reload_rounds == 1);
        if pulled && can_fire {
            arms.ammo[weapon as usize].loaded -= 1;
            arms.begin(Phase::Firing, stats.interval);
            (arms.trigger, arms.bloom) = (0.0, arms.bloom + stats.bloom);
            self.fire(weapon);
        } else if arms.phase == Phase::Ready && input.pressed(FIRE) && rounds.total() == 0 {
            match arms.after(2, |ammo| ammo.total() > 0) {
                Some(other) => arms.wanted = Some(other),
                None => arms.begin(Phase::Shoving, PLAYER.shove_seconds),
            }
            arms.trigger = 0.0;
            self.emit(Event::DryFired(weapon));
        } else if arms.phase == Phase::Ready && (input.held(RELOAD) || input.pressed(RELOAD) || rounds.loaded == 0) {
            self.reload(weapon);
        }
    }

    fn reload(&mut self, weapon: Weapon) {
        let rounds = self.arms.rounds();
        if rounds.spare > 0 && rounds.loaded < weapon.stats().magazine {
            self.arms.begin(Phase::Reloading, weapon.stats().reload);
            self.emit(Event::ReloadBegan(weapon));
        }
    }

    fn advance_phase(&mut self) {
        let (phase, before) = (self.arms.phase, self.arms.progress);
        if phase == Phase::Ready {
            return;
        }
        self.arms.progress = math::approach(before, 1.0, TICK / self.arms.seconds);
        if phase == Phase::Shoving && before < SHOVE_LANDS && self.arms.progress >= SHOVE_LANDS {
            self.shove();
        }
        if self.arms.progress < 1.0 {
            return;
        }
        self.arms.begin(Phase::Ready, 1.0);
        match (phase, self.arms.held, self.arms.wanted) {
            (Phase::Lowering, _, Some(wanted)) => {
                self.arms.held = Some(wanted);
                self.arms.begin(Phase::Raising, RAISE_SECONDS);
                self.emit(Event::Drew(wanted));
            }
            (Phase::Reloading, Some(weapon), _) => {
                let (stats, ammo) = (weapon.stats(), &mut self.arms.ammo[weapon as usize]);
                let count = stats.reload_rounds.min(stats.magazine - ammo.loaded).min(ammo.spare);
                (ammo.loaded, ammo.spare) = (ammo.loaded + count, ammo.spare - count);
                self.emit(Event::Reloaded(weapon));
                self.reload(weapon);
            }
            _ => {}
        }
    }
}
