//! What the eye is on. A creature at arm's length takes it, and the room behind goes soft.

use crate::sim::Erebus;
use nihilo::math;
use nihilo::render::Grade;

/// Slight, so that a second creature can still be made out.
const MOST_BLUR: f32 = 0.45;
/// Metres behind a creature's middle that are still sharp.
const DEPTH: f32 = 0.8;
/// The share of the way that the eye goes in a tick.
const EAGERNESS: f32 = 0.14;

#[derive(Default)]
pub struct Focus {
    metres: f32,
    /// How wholly the eye is taken, from 0 to 1.
    hold: f32,
}

impl Focus {
    pub fn follow(&mut self, game: &Erebus) {
        let (mut metres, mut hold) = (self.metres, 0.0);
        for enemy in game.living().filter(|enemy| enemy.in_view) {
            let (way, far) = (enemy.center() - game.player.eye()).normalize_and_length();
            let claim = math::ramp(6.0, 4.0, far) * math::ramp(0.7, 0.85, way.dot(game.player.aim()));
            if claim > hold {
                (metres, hold) = (far, claim);
            }
        }
        self.metres = math::lerp(self.metres, metres, 1.0 - self.hold * (1.0 - EAGERNESS));
        self.hold = math::lerp(self.hold, hold, EAGERNESS);
    }

    pub fn blur(&self, grade: &mut Grade) {
        grade.far_focus = self.metres + DEPTH;
        grade.far_blur = MOST_BLUR * self.hold;
    }
}
