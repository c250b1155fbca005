//! The camera. Bob and shake move and roll it but never turn it, so the crosshair stays true.

use super::Viewing;
use crate::sim::tuning::PLAYER;
use crate::sim::{Deed, Erebus, Event, Kind, Player, direction};
use crate::story::{Act, Omen};
use nihilo::math::{self, PI};
use nihilo::render::Camera;
use nihilo::shape::Spring;
use nihilo::{TICK, Vec3, noise, vec2, vec3};

/// On a screen narrower than this, the field of view grows to keep its width.
const NARROW: f32 = 0.9;

#[derive(Default)]
pub struct Eye {
    /// To the right, up, and a roll.
    bob: Spring,
    jolt: Spring,
    /// Degrees added to the field of view, and the roll of a fall.
    lens: Spring,
    tremor: f32,
}

/// A step's sway to the right and its rise, for a player at a walk.
pub fn gait(player: &Player) -> Vec3 {
    let pace = if player.body.ground.is_some() { player.speed() / PLAYER.walk } else { 0.0 };
    vec3(math::cos(player.stride * PI), -math::cos(player.stride * 2.0 * PI), 0.0) * pace
}

/// The upright field of view that shows on a screen of this `aspect` what `degrees` is meant to.
fn widened(degrees: f32, aspect: f32) -> f32 {
    2.0 * math::atan2(math::tan(degrees.to_radians() / 2.0), (aspect / NARROW).min(1.0)).to_degrees()
}

impl Eye {
    pub fn follow(&mut self, game: &Erebus, events: &[Event]) {
        let player = &game.player;
        for event in events {
            let near = |at: Vec3| math::ramp(18.0, 2.0, at.distance(player.eye()));
            let tremor = match *event {
                Event::Landed { speed, .. } => {
                    self.bob.push(Vec3::NEG_Y * speed * 0.7);
                    0.0
                }
                Event::Hurt { damage, from, .. } => {
                    let side = math::sin(player.bearing(from));
                    self.jolt.push(vec3(-side, -1.0, side * 1.5 + 0.5) * (0.8 + damage * 0.06));
                    0.5
                }
                Event::Fired(weapon) => weapon.stats().kick * 7.0,
                Event::Shoved { hit: true } => 0.6,
                Event::Enemy { deed: Deed::Crashed, at, .. } => 1.6 * near(at),
                Event::Enemy { deed: Deed::Stepped, kind: Kind::Bulwark, at, .. } => 0.4 * near(at),
                Event::Door { bulkhead: true, at, .. } => 0.7 * near(at),
                Event::Omen { omen: Omen::Groan, .. } => 1.2,
                _ => 0.0,
            };
            self.tremor = self.tremor.max(tremor);
        }
        let rumble = if game.finale.is_some_and(|finale| finale.act == Act::Motion) { 0.35 } else { 0.0 };
        self.tremor = (self.tremor * 0.95).max(rumble);
        let shiver = [0, 1, 2].map(|axis| noise::smooth(vec2(game.ticks as f32 * 0.35, 0.0), axis) - 0.5);
        self.jolt.follow(Vec3::from(shiver) * self.tremor * 0.09, 5.0, 0.6, TICK);
        let (step, strafe) = (gait(player), player.body.velocity.dot(direction(player.yaw + PI / 2.0, 0.0)));
        self.bob.follow(vec3(step.x * 0.02, step.y * 0.028, step.x * 0.002 - strafe * 0.003), 5.0, 0.8, TICK);
        self.lens.follow(
            vec3(4.0 * f32::from(player.sprinting), 0.6 * f32::from(player.is_dead()), 0.0),
            1.5,
            1.0,
            TICK,
        );
    }

    /// Behind the title, it drifts by the clock given.
    pub fn camera(&self, game: &Erebus, viewing: Viewing, drift: Option<f32>) -> Camera {
        let (player, Viewing { blend, look, settings, aspect, .. }) = (&game.player, viewing);
        let kick = player.previous_kick.lerp(player.kick, blend);
        // The fallen look up at what felled them.
        let mut turn = kick
            + vec2(0.0, self.lens.at(blend).y * settings.shake)
            + if player.is_dead() { nihilo::Vec2::ZERO } else { look * vec2(1.0, -1.0) };
        if let Some(time) = drift {
            // The menu is on the left, so the derrick is kept to the right.
            turn += vec2(0.05 * math::sin(time * 0.11) * settings.bob - 0.2 * (aspect - 0.6).min(1.5), 0.08);
        }
        let (yaw, pitch) = (player.yaw + turn.x, (player.pitch + turn.y).max(-Player::STEEPEST).min(Player::STEEPEST));
        let (sway, lens) =
            (self.bob.at(blend) * settings.bob + self.jolt.at(blend) * settings.shake, self.lens.at(blend));
        let eye = player.previous_eye.lerp(player.eye(), blend) + direction(yaw + PI / 2.0, 0.0) * sway.x;
        Camera::new(eye + Vec3::Y * sway.y, direction(yaw, pitch))
            .roll(sway.z + lens.y * settings.shake)
            .fov(widened(settings.field_of_view + lens.x * settings.bob, aspect))
            .held_fov(widened(52.0, aspect))
    }
}
