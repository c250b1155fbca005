//! Carrying, drawing, reloading and firing.

use crate::{Controller, Physique, TICK};
use nihilo_base::math;
use serde::{Deserialize, Serialize, Serializer};

const LOWER_SECONDS: f32 = 0.18;
const RAISE_SECONDS: f32 = 0.3;
/// A pull of the trigger this long before the weapon is ready still counts.
const TRIGGER_MEMORY: f32 = 0.15;
/// How far through a shove it lands.
const SHOVE_LANDS: f32 = 0.2;
const MOVING_SPREAD: f32 = 0.008;

/// What is left of the cone that shots have opened, after a tick.
const BLOOM_KEPT: f32 = 0.95;

/// How a gun works, in seconds and radians. What its bullets do is the game's affair.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gun {
    /// Pellets in a shot.
    pub pellets: u8,
    /// Seconds between shots.
    pub interval: f32,
    /// Whether it fires while the trigger is held.
    pub automatic: bool,
    /// Rounds that it holds.
    pub magazine: u16,
    /// Seconds for one reload.
    pub reload: f32,
    /// The most rounds that one reload puts in.
    pub reload_rounds: u16,
    /// Half the angle of its cone, at rest.
    pub spread: f32,
    /// What each shot adds to the cone.
    pub bloom: f32,
    /// How far each shot lifts the aim.
    pub kick: f32,
}

impl Gun {
    /// An automatic rifle. Write only what differs from it.
    pub const USUAL: Self = Self {
        pellets: 1,
        interval: 0.12,
        automatic: true,
        magazine: 30,
        reload: 2.0,
        reload_rounds: u16::MAX,
        spread: 0.006,
        bloom: 0.006,
        kick: 0.012,
    };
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
        if self.owned { self.loaded.saturating_add(self.spare) } else { 0 }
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

/// What a player wants of their hands in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trigger {
    /// Whether the trigger has just been pulled.
    pub pressed: bool,
    /// Whether it is down.
    pub held: bool,
    /// Whether every gun fires while it is down. A thumb that aims cannot also tap.
    pub repeats: bool,
    /// To reload.
    pub reload: bool,
    /// To strike with the butt.
    pub shove: bool,
    /// To draw the gun at this place in the list, if it is owned.
    pub draw: Option<usize>,
    /// To draw the next that is owned, if positive, or the one before.
    pub cycle: i8,
}

impl Trigger {
    /// Only to fire, or to reload.
    pub fn new(pressed: bool, held: bool, reload: bool) -> Self {
        Self { pressed, held, reload, ..Self::default() }
    }
}

/// What their hands did, and with which weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ArmsEvent<W = usize> {
    /// A round has gone off. The game now finds what it hits.
    Fired(W),
    /// The trigger was pulled with nothing left.
    DryFired(W),
    /// A reload has begun.
    ReloadBegan(W),
    /// Rounds have gone in.
    Reloaded(W),
    /// It has been brought up.
    Drew(W),
    /// A shove lands. The game now finds what it hits.
    Shoved,
}

/// A player's `N` weapons. `W` names one: its place in the list, or an enum of the game's that converts to and from that.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Arms<const N: usize = 1, W = usize> {
    /// What is in hand.
    pub held: Option<W>,
    /// Each weapon's rounds.
    #[serde(serialize_with = "as_list")]
    pub ammo: [Ammo; N],
    /// What the hands are doing.
    pub phase: Phase,
    /// How far through the phase they are, from 0 to 1.
    pub progress: f32,
    /// Half the angle of the cone that the next shot falls in, for the crosshair.
    pub spread: f32,
    seconds: f32,
    bloom: f32,
    wanted: Option<W>,
    trigger: f32,
}

/// Serde has arrays only of given lengths.
fn as_list<S: Serializer>(ammo: &[Ammo], serializer: S) -> Result<S::Ok, S::Error> {
    ammo.serialize(serializer)
}

impl<const N: usize, W: Copy + PartialEq + From<usize> + Into<usize>> Arms<N, W> {
    /// With `held` in hand.
    pub fn new(held: Option<W>, ammo: [Ammo; N]) -> Self {
        let phase = Phase::Ready;
        Self { held, ammo, phase, progress: 0.0, spread: 0.0, seconds: 1.0, bloom: 0.0, wanted: held, trigger: 0.0 }
    }

    /// The rounds of the weapon in hand.
    pub fn rounds(&self) -> Ammo {
        self.held.map_or(Ammo::default(), |weapon| self.ammo[weapon.into()])
    }

    /// Whether nothing that is carried has a round left.
    pub fn is_dry(&self) -> bool {
        self.ammo.iter().all(|ammo| ammo.total() == 0)
    }

    /// Adds a weapon with this many rounds in it, and draws it.
    pub fn give(&mut self, weapon: W, loaded: u16) {
        let ammo = &mut self.ammo[weapon.into()];
        (ammo.owned, ammo.loaded) = (true, loaded);
        self.wanted = Some(weapon);
    }

    /// Moves on by a tick, and gives what happened, in order. With nothing left to fire, the trigger shoves.
    pub fn step(
        &mut self,
        guns: &[Gun; N],
        player: &Controller,
        physique: &Physique,
        wish: Trigger,
    ) -> Vec<ArmsEvent<W>> {
        let named = wish.draw.filter(|&place| self.ammo.get(place).is_some_and(|ammo| ammo.owned)).map(W::from);
        let cycled = || self.after(wish.cycle > 0, |ammo| ammo.owned).filter(|_| wish.cycle != 0);
        self.wanted = named.or_else(cycled).or(self.wanted);
        self.trigger = if wish.pressed { TRIGGER_MEMORY } else { (self.trigger - TICK).max(0.0) };
        self.bloom *= BLOOM_KEPT;
        let steadiness = if player.body.is_crouched() { 0.6 } else { 1.0 };
        let unsteady = self.bloom + MOVING_SPREAD * player.speed() / physique.walk;
        self.spread = self.held.map_or(0.0, |weapon| guns[weapon.into()].spread) + unsteady * steadiness;

        let mut events = Vec::new();
        self.advance_phase(guns, &mut events);
        let is_free = matches!(self.phase, Phase::Ready | Phase::Reloading);
        if is_free && self.wanted != self.held {
            self.begin(Phase::Lowering, LOWER_SECONDS);
        } else if is_free && wish.shove {
            self.begin(Phase::Shoving, physique.shove_seconds);
        } else if let Some(weapon) = self.held.filter(|_| is_free) {
            events.extend(self.handle(weapon, &guns[weapon.into()], physique, wish));
        }
        events
    }

    fn begin(&mut self, phase: Phase, seconds: f32) {
        (self.phase, self.progress, self.seconds) = (phase, 0.0, seconds);
    }

    /// The first weapon that `fits`, going round from the wanted one.
    fn after(&self, forward: bool, fits: fn(Ammo) -> bool) -> Option<W> {
        let from = self.wanted?.into();
        let mut places = (1..N).map(|count| (from + if forward { count } else { N - count }) % N);
        places.find(|&place| fits(self.ammo[place])).map(W::from)
    }

    fn handle(&mut self, weapon: W, gun: &Gun, physique: &Physique, wish: Trigger) -> Option<ArmsEvent<W>> {
        let rounds = self.rounds();
        let is_ready = self.phase == Phase::Ready;
        let is_pulled = self.trigger > 0.0 || (gun.automatic || wish.repeats) && wish.held;
        // Shells go in one at a time, so a shot can cut that reload short.
        if is_pulled && rounds.loaded > 0 && (is_ready || gun.reload_rounds == 1) {
            self.ammo[weapon.into()].loaded -= 1;
            self.begin(Phase::Firing, gun.interval);
            self.trigger = 0.0;
            self.bloom += gun.bloom;
            Some(ArmsEvent::Fired(weapon))
        } else if is_ready && wish.pressed && rounds.total() == 0 {
            match self.after(false, |ammo| ammo.total() > 0) {
                Some(other) => self.wanted = Some(other),
                None => self.begin(Phase::Shoving, physique.shove_seconds),
            }
            self.trigger = 0.0;
            Some(ArmsEvent::DryFired(weapon))
        } else if is_ready && (wish.reload || rounds.loaded == 0) {
            self.reload(weapon, gun)
        } else {
            None
        }
    }

    fn reload(&mut self, weapon: W, gun: &Gun) -> Option<ArmsEvent<W>> {
        let rounds = self.rounds();
        (rounds.spare > 0 && rounds.loaded < gun.magazine).then(|| {
            self.begin(Phase::Reloading, gun.reload);
            ArmsEvent::ReloadBegan(weapon)
        })
    }

    fn advance_phase(&mut self, guns: &[Gun; N], events: &mut Vec<ArmsEvent<W>>) {
        let (phase, before) = (self.phase, self.progress);
        if phase == Phase::Ready {
            return;
        }
        self.progress = math::approach(before, 1.0, TICK / self.seconds);
        if phase == Phase::Shoving && before < SHOVE_LANDS && self.progress >= SHOVE_LANDS {
            events.push(ArmsEvent::Shoved);
        }
        if self.progress < 1.0 {
            return;
        }
        self.begin(Phase::Ready, 1.0);
        match (phase, self.held, self.wanted) {
            (Phase::Lowering, _, Some(wanted)) => {
                self.held = Some(wanted);
                self.begin(Phase::Raising, RAISE_SECONDS);
                events.push(ArmsEvent::Drew(wanted));
            }
            (Phase::Reloading, Some(weapon), _) => {
                let (gun, ammo) = (&guns[weapon.into()], &mut self.ammo[weapon.into()]);
                let count = gun.reload_rounds.min(gun.magazine.saturating_sub(ammo.loaded)).min(ammo.spare);
                ammo.loaded += count;
                ammo.spare -= count;
                events.push(ArmsEvent::Reloaded(weapon));
                events.extend(self.reload(weapon, gun));
            }
            _ => {}
        }
    }
}
