//! Bots that play the campaign and Descent through [`Input`], with a person's reactions, turning speed and aim.
//!
//! A bot knows the station's plan and where the logs are, as a player does on a second run. It knows of an enemy or a
//! pickup only once it has seen or heard it.

mod errand;
mod fight;
mod footwork;
mod senses;
mod tally;

use crate::Erebus;
use crate::controls::{RELOAD, TORCH};
use crate::sim::{Kind, pitch_of, yaw_of};
use crate::story::Ending;
use nihilo::world::Follower;
use nihilo::{Bot, Input, Rng, TICK, Vec2, Vec3, math, vec2};
use senses::Senses;
pub use tally::Tally;

/// The fastest that a bot turns, in radians a second.
pub const TURN_SPEED: f32 = 5.0;
/// The share of the angle left that it turns through in a tick.
const TURN_EASE: f32 = 0.2;
/// How far its aim wanders, in radians.
const WOBBLE: f32 = 0.055;
/// Seconds that it looks at the death screen.
const MOURNING: f32 = 2.0;

/// A bot that plays toward one ending. On the way to `seal` it also finds every log.
pub struct Pilot {
    ending: Ending,
    armed: bool,
    rng: Rng,
    senses: Senses,
    follower: Follower,
    /// The error in its aim, and the error that it is drifting toward.
    wobble: [Vec2; 2],
    target: Option<u32>,
    /// The way it is stepping in a fight, as (x, z).
    step: Vec2,
    /// Seconds of fighting since it last fired.
    stand_off: f32,
    since_click: f32,
    since_draw: f32,
    /// Seconds for which it has tried to walk and not moved.
    stuck: f32,
}

impl Pilot {
    /// A bot for `ending`.
    pub fn new(ending: Ending, seed: u64) -> Self {
        Self {
            ending,
            armed: true,
            rng: Rng::new(seed ^ 0xb07),
            senses: Senses::default(),
            follower: Follower::new(),
            wobble: [Vec2::ZERO; 2],
            target: None,
            step: Vec2::ZERO,
            stand_off: 0.0,
            since_click: 0.0,
            since_draw: 0.0,
            stuck: 0.0,
        }
    }

    /// The same bot, but it never fires or shoves, and runs past what it meets.
    #[must_use]
    pub fn unarmed(self) -> Self {
        Self { armed: false, ..self }
    }

    /// Turns toward `point`, as nearly as a hand can, and gives the angle that it believes is left.
    fn look_at(&self, game: &Erebus, point: Vec3, input: &mut Input) -> f32 {
        let (player, way) = (&game.player, point - game.player.eye());
        let off = vec2(math::wrap_angle(yaw_of(way) - player.yaw), player.pitch - pitch_of(way)) + self.wobble[0];
        // It pulls down against half of the recoil.
        let off = off + vec2(0.0, player.kick.y / 2.0);
        input.look = (off * TURN_EASE).clamp_length_max(TURN_SPEED * TICK);
        off.length()
    }
}

/// The stick that moves the player along `way`, as (x, z).
fn stick(game: &Erebus, way: Vec2) -> Vec2 {
    let ahead = vec2(math::sin(game.player.yaw), -math::cos(game.player.yaw));
    vec2(way.dot(ahead.perp()), -way.dot(ahead))
}

impl Bot<Erebus> for Pilot {
    fn play(&mut self, game: &Erebus) -> Input {
        let mut input = Input::default();
        if let Some(seconds) = game.player.dead_for {
            (self.senses, self.follower) = (Senses::default(), Follower::new());
            input.choice = (seconds > MOURNING).then_some(0);
            return input;
        } else if game.finale.is_some() {
            return input;
        } else if let Some(descent) = game.descent.as_ref().filter(|it| it.ride.is_some() || !it.saved.offer.is_empty())
        {
            self.senses = Senses::default();
            self.follower = Follower::new();
            // It has no favourite, so that its depths compare the implants.
            let count = descent.saved.offer.len();
            input.choice = (count > 0).then(|| self.rng.below(count) as u8);
            return input;
        }
        self.senses.update(game);
        (self.since_click, self.since_draw) = (self.since_click + TICK, self.since_draw + TICK);
        if self.rng.chance(TICK * 4.0) {
            self.wobble[1] = vec2(self.rng.spread(WOBBLE), self.rng.spread(WOBBLE));
        }
        self.wobble[0] = self.wobble[0].lerp(self.wobble[1], 0.12);
        let stalked = self.senses.contacts().any(|contact| contact.kind == Kind::Stalker);
        if game.player.torch != (stalked || game.is_dark()) {
            input.press(TORCH);
        }
        if !(self.armed && self.fight(game, &mut input)) {
            self.run_errand(game, &mut input);
            if game.arms.held.is_some_and(|weapon| game.arms.rounds().loaded * 3 < weapon.stats().gun.magazine * 2) {
                input.hold(RELOAD);
            }
        }
        input
    }
}
