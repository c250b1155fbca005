//! The camera. Bob and shake move and roll it but never turn it, so the crosshair stays true.

use crate::angles::right_of;
use crate::controller::clamp_pitch;
use crate::{Controller, Physique, TICK, direction};
use nihilo_base::math::{self, PI};
use nihilo_base::{Vec2, Vec3, noise, vec2, vec3};
use nihilo_render::Camera;
use nihilo_shape::Spring;

/// On a screen narrower than this, the field of view grows to keep its width.
const NARROW: f32 = 0.9;
/// In degrees.
const HELD_FIELD: f32 = 52.0;
const SPRINT_WIDENING: f32 = 4.0;
/// Radians that the view rolls and lifts by in a fall.
const FALLEN_ROLL: f32 = 0.6;
/// What is left of a tremor after a tick.
const TREMOR_KEPT: f32 = 0.95;

/// What a frame and the player's settings say of how to draw it. `Frame::sight` gives it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sight {
    /// The screen's width over its height.
    pub aspect: f32,
    /// How far the frame is from the previous tick to the latest.
    pub blend: f32,
    /// How far the player has turned since the latest tick, to the right and down.
    pub look: Vec2,
    /// Upright, in degrees.
    pub field_of_view: f32,
    /// Scales the bob of walking.
    pub bob: f32,
    /// Scales jolts and tremors.
    pub shake: f32,
    /// Scales the flash of a shot.
    pub flashes: f32,
}

/// A player's head, for a view to own.
#[derive(Clone, Debug, Default)]
pub struct Head {
    /// Whether they have fallen, so that it rolls and looks up.
    pub is_down: bool,
    /// To the right, up, and a roll.
    bob: Spring,
    jolt: Spring,
    /// Degrees added to the field of view, and the roll of a fall.
    lens: Spring,
    tremor: f32,
    ticks: u32,
}

/// A step's sway to the right and its rise, for a player at a walk.
pub(crate) fn step_sway(player: &Controller, physique: &Physique) -> Vec3 {
    let pace = if player.body.ground.is_some() { player.speed() / physique.walk } else { 0.0 };
    vec3(math::cos(player.stride * PI), -math::cos(player.stride * 2.0 * PI), 0.0) * pace
}

/// How fast a player is going to their right.
pub(crate) fn strafe(player: &Controller) -> f32 {
    player.body.velocity.dot(right_of(player.yaw))
}

/// The upright field of view that shows on a screen of this `aspect` what `degrees` is meant to.
pub(crate) fn widened(degrees: f32, aspect: f32) -> f32 {
    2.0 * math::atan2(math::tan(degrees.to_radians() / 2.0), (aspect / NARROW).min(1.0)).to_degrees()
}

impl Head {
    /// Dips, for a landing at this speed.
    pub fn land(&mut self, speed: f32) {
        self.bob.push(Vec3::NEG_Y * speed * 0.7);
    }

    /// Reels from a blow that comes `from` a point. `damage` is out of 100.
    pub fn hurt(&mut self, player: &Controller, from: Vec3, damage: f32) {
        let side = math::sin(player.bearing(from));
        self.jolt.push(vec3(-side, -1.0, side * 1.5 + 0.5) * (0.8 + damage * 0.06));
        self.shake(0.5);
    }

    /// Starts a tremor that dies away. 1 is a heavy thing falling nearby.
    pub fn shake(&mut self, strength: f32) {
        self.tremor = self.tremor.max(strength);
    }

    /// Moves on by a tick.
    pub fn follow(&mut self, player: &Controller, physique: &Physique) {
        self.ticks += 1;
        self.tremor *= TREMOR_KEPT;
        let shiver = [0, 1, 2].map(|axis| noise::smooth(vec2(self.ticks as f32 * 0.35, 0.0), axis) - 0.5);
        self.jolt.follow(Vec3::from(shiver) * self.tremor * 0.09, 5.0, 0.6, TICK);
        let step = step_sway(player, physique);
        self.bob.follow(vec3(step.x * 0.02, step.y * 0.028, step.x * 0.002 - strafe(player) * 0.003), 5.0, 0.8, TICK);
        let lens = vec3(SPRINT_WIDENING * f32::from(player.sprinting), FALLEN_ROLL * f32::from(self.is_down), 0.0);
        self.lens.follow(lens, 1.5, 1.0, TICK);
    }

    /// What the player sees by.
    pub fn camera(&self, player: &Controller, sight: &Sight) -> Camera {
        let lens = self.lens.at(sight.blend);
        let kick = player.previous_kick.lerp(player.kick, sight.blend);
        let look = if self.is_down { Vec2::ZERO } else { sight.look * vec2(1.0, -1.0) };
        let turn = kick + vec2(0.0, lens.y * sight.shake) + look;
        let yaw = player.yaw + turn.x;
        let pitch = clamp_pitch(player.pitch + turn.y);
        let sway = self.bob.at(sight.blend) * sight.bob + self.jolt.at(sight.blend) * sight.shake;
        let eye = player.previous_eye.lerp(player.eye(), sight.blend) + right_of(yaw) * sway.x;
        Camera::new(eye + Vec3::Y * sway.y, direction(yaw, pitch))
            .roll(sway.z + lens.y * sight.shake)
            .fov(widened(sight.field_of_view + lens.x * sight.bob, sight.aspect))
            .held_fov(widened(HELD_FIELD, sight.aspect))
    }
}
