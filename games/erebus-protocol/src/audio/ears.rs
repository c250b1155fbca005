//! Turns what happens into sounds, each heard from where it reaches the player.

use super::talk::Talk;
use super::{ambience, captions};
use crate::sim::{Deed, Erebus, Event, Item, Kind, Mind, Power, State, Wound};
use crate::story::Omen;
use nihilo::build::materials::{Footing, GLASS, surface};
use nihilo::play3d::Hearing;
use nihilo::sound::{Bus, Play};
use nihilo::world::MaterialId;
use nihilo::{Audio, Rng, TICK, Vec3, math};

/// One tick's link from the game to the mixer.
pub struct Soundstage<'a> {
    pub game: &'a Erebus,
    pub audio: &'a mut Audio,
    /// What has been played in this tick, so that ten pellets make one sound.
    played: Vec<String>,
}

impl Soundstage<'_> {
    pub fn hearing(&self) -> Hearing<'_> {
        Hearing::new(&self.game.map.level, &self.game.fittings.doors, &self.game.player)
    }

    /// How a sound in the room is played. SYNC slows and dulls it.
    pub fn in_room(&self) -> Play {
        Play::default().pitch(1.0 - 0.3 * self.game.mood.sync).muffle(0.3 * self.game.mood.sync)
    }

    /// `how`, as it arrives from `at`, through doorways and doors.
    pub fn from(&self, at: Vec3, how: Play) -> Option<Play> {
        self.hearing().from(at, how)
    }

    /// Puts the sound into words, if it matters, with the way that it comes from.
    fn caption(&mut self, name: &str, at: Vec3) {
        let Some(words) = captions::of(name) else { return };
        self.audio.caption(words, self.hearing().direction(at));
    }

    pub fn play(&mut self, name: &str, how: Play) {
        if !self.played.iter().any(|played| played == name) {
            self.played.push(name.into());
            self.audio.play(name, how);
        }
    }

    /// A sound of the player's own.
    fn here(&mut self, name: &str) {
        self.play(name, self.in_room());
    }

    /// A sound that is not in the room at all.
    pub fn inward(&mut self, name: &str) {
        self.play(name, Play::default().reverb(0.0));
    }

    fn there(&mut self, name: &str, at: Vec3) {
        if let Some(how) = self.from(at, self.in_room()) {
            self.play(name, how);
            self.caption(name, at);
        }
    }

    fn voice(&mut self, kind: Kind, call: &str, at: Vec3) {
        self.there(&[kind.stats().name, "-", call].concat(), at);
    }

    fn step(&mut self, material: MaterialId, gain: f32) {
        let floor = ["step-metal", "step-grating", "step-tile", "step-soft", "step-ice"][footing(material) as usize];
        self.play(floor, self.in_room().gain(gain));
    }

    fn react(&mut self, event: &Event) {
        self.audio.rumble(match event {
            Event::Fired(_) => 0.025,
            Event::Hurt { .. } => 0.12,
            Event::Died => 0.5,
            _ => 0.0,
        });
        match *event {
            Event::Step { material, loudness } => self.step(material, 0.25 + loudness),
            Event::Jumped => self.here("jump"),
            Event::Landed { material, .. } => {
                self.here("land");
                self.step(material, 1.2);
            }
            Event::Torch(_) => self.here("torch"),
            Event::Sync(on) => self.inward(if on { "sync-on" } else { "sync-off" }),
            Event::SyncRefused => self.inward("sync-empty"),
            Event::Hurt { .. } => self.here("hurt"),
            Event::Died => self.inward("death"),
            Event::Fired(weapon) => self.here(weapon.stats().name),
            Event::DryFired(_) => self.here("dry-fire"),
            Event::Drew(_) => self.here("draw"),
            Event::Impact { at, normal, material, .. } => {
                let name = match footing(material) {
                    _ if material == GLASS => "hit-glass",
                    Footing::Ice | Footing::Tile => "hit-ice",
                    Footing::Soft => "hit-flesh",
                    _ => "hit-metal",
                };
                self.there(name, at + normal * 0.1);
            }
            Event::Wounded { kind, at, wound, .. } => {
                let name = match wound {
                    Wound::Weak => "hit-weak-point",
                    Wound::Plating => "hit-armour",
                    Wound::Body if matches!(kind, Kind::Sentry | Kind::Bulwark) => "hit-metal",
                    Wound::Body => "hit-flesh",
                };
                self.there(name, at);
            }
            Event::RelayBroke { at } => ["hit-glass", "sparks"].into_iter().for_each(|name| self.there(name, at)),
            Event::Enemy { kind, at, deed, .. } => match deed {
                Deed::Emerged => self.there("ice-crack", at),
                Deed::Heard | Deed::GaveUp => self.voice(kind, "idle", at),
                Deed::Alerted => self.voice(kind, "alert", at),
                // The larger creatures' steps are timed by their drawn feet.
                Deed::Stepped if kind != Kind::Skitter => {}
                Deed::Stepped => self.voice(kind, "step", at),
                Deed::WoundUp => self.voice(kind, "wind-up", at),
                Deed::Attacked => self.voice(kind, "attack", at),
                Deed::Crashed => {
                    ["hit-armour", "sparks", "bulwark-hurt"].into_iter().for_each(|name| self.there(name, at))
                }
                Deed::Died => self.voice(kind, "die", at),
                _ => self.voice(kind, "hurt", at),
            },
            Event::BoltBurst { at, normal, .. } => self.there("sparks", at + normal * 0.1),
            Event::Door { door, bulkhead, .. } => {
                let at = self.hearing().near_side(&self.game.map.level.doors()[door.index()]);
                self.there(if bulkhead { "bulkhead" } else { "door" }, at);
            }
            Event::Lock { at, .. } => self.there("lock", at),
            Event::Refused { .. } | Event::TooSlow => self.here("console-deny"),
            Event::Took { item: Item::Weapon(_), .. } => self.here("pickup-weapon"),
            Event::Took { item: Item::Health, .. } => self.here("pickup-health"),
            Event::Took { .. } => self.here("pickup-ammo"),
            Event::LogFound(_) | Event::Witnessed { .. } => self.inward("log-found"),
            Event::Worked { .. } => self.here("console-use"),
            Event::Power { power, .. } => self.here(if power == Power::Out { "power-down" } else { "power-up" }),
            Event::Omen { omen, at } => {
                let name = match omen {
                    Omen::Clang => "lock",
                    Omen::Scrabble => "skitter-idle",
                    Omen::Groan => "ice-groan",
                    Omen::Wail => "stalker-alert",
                    Omen::Machine => "power-up",
                    _ => "vent-exhale",
                };
                // The story wants it heard, so what has no way through the air comes through the hull.
                let how = self.from(at, self.in_room().gain(2.0)).unwrap_or(self.in_room().gain(0.4).muffle(0.8));
                self.play(name, how);
                self.caption(name, at);
            }
            Event::Said(_) => self.play("radio-on", Play::default().bus(Bus::Voice).gain(0.7)),
            Event::Checkpoint => self.inward("checkpoint"),
            Event::Ended(ending) => self.inward(&["ending-", ending.name()].concat()),
            _ => {}
        }
    }
}

fn footing(material: MaterialId) -> Footing {
    surface(material).footing
}

/// Seconds until something is next heard.
#[derive(Default)]
struct Timer(f32);

impl Timer {
    fn is_due(&mut self, gap: f32) -> bool {
        self.0 -= TICK;
        let due = self.0 < 0.0;
        if due {
            self.0 = gap;
        }
        due
    }
}

/// What the audio remembers between ticks.
pub struct Ears {
    rng: Rng,
    breath: Timer,
    heart: Timer,
    station: Timer,
    was_speaking: bool,
    /// Enemies from this number on are new.
    newcomers: u32,
    talk: Talk,
}

impl Ears {
    pub fn new() -> Self {
        let (breath, heart, station) = (Timer(0.0), Timer(0.0), Timer(6.0));
        Self { rng: Rng::new(3), breath, heart, station, was_speaking: false, newcomers: 0, talk: Talk::default() }
    }

    /// `noises` are those that the picture times, each with its place unless it is the player's own. `hush`, up to 1,
    /// silences the station and the score.
    pub fn follow(
        &mut self,
        game: &Erebus,
        events: &[Event],
        noises: &[(&str, Option<Vec3>)],
        hush: f32,
        audio: &mut Audio,
    ) {
        let mut stage = Soundstage { game, audio, played: Vec::new() };
        events.iter().for_each(|event| stage.react(event));
        for &(name, at) in noises {
            match at {
                Some(at) => stage.there(name, at),
                None => stage.here(name),
            }
        }
        ambience::keep(&mut stage, hush);
        self.talk.follow(game, stage.audio);
        let speaking = game.radio.subtitle.is_some();
        if std::mem::replace(&mut self.was_speaking, speaking) && !speaking {
            stage.play("radio-off", Play::default().bus(Bus::Voice).gain(0.5));
        }
        if game.finale.is_none() && !game.player.is_dead() {
            self.stir(&mut stage, hush);
        }
    }

    /// What sounds now and then of its own accord.
    fn stir(&mut self, stage: &mut Soundstage, hush: f32) {
        let game = stage.game;
        let strain = math::ramp(0.55, 0.0, game.player.breath).max(game.player.winded.into());
        if self.breath.is_due(1.25) && strain > 0.0 {
            stage.play("breath", Play::default().gain(0.5 + strain).reverb(0.3));
        }
        let fear = math::ramp(0.55, 0.9, game.mood.hurt).max(math::ramp(0.5, 1.0, game.mood.dread));
        if self.heart.is_due(1.0 - 0.45 * fear) && fear > 0.0 {
            stage.play("heartbeat", Play::default().gain(0.4 + 0.7 * fear).reverb(0.0));
        }
        if hush == 0.0 && self.station.is_due(self.rng.range(9.0, 22.0)) {
            let how = Play::default().pan(self.rng.spread(0.8)).pitch(self.rng.range(0.75, 1.15)).muffle(0.3).gain(0.7);
            stage.play(self.rng.pick(&["vent-exhale", "vent-exhale", "ice-groan", "ice-crack"]), how);
        }
        for enemy in game.living().filter(|enemy| enemy.mind != Mind::Dormant) {
            // One that arrives already hunting is never alerted, and would come unheard.
            if enemy.id >= self.newcomers && enemy.mind == Mind::Hunting {
                stage.voice(enemy.kind, "alert", enemy.center());
            }
            if enemy.state == State::Moving && self.rng.chance(TICK / 5.0) {
                stage.voice(enemy.kind, "idle", enemy.center());
            }
            if enemy.kind == Kind::Sentry && (game.ticks + enemy.id * 7).is_multiple_of(20) {
                stage.voice(enemy.kind, "step", enemy.center());
            }
        }
        self.newcomers = game.enemies.iter().fold(self.newcomers, |next, enemy| next.max(enemy.id + 1));
    }
}
