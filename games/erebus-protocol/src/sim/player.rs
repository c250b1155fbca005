use super::map::{direction, flat, level, yaw_of};
use super::tuning::PLAYER;
use super::{Erebus, Event, Kind};
use crate::controls::{CROUCH, FIRE, JUMP, SPRINT, TORCH};
use crate::story::Remark;
use nihilo::glam::Vec3Swizzles;
use nihilo::world::{Body, Gait, Intent, RoomId, Size};
use nihilo::{Input, TICK, Vec2, Vec3, math};
use serde::Serialize;

/// The breath needed to sprint again after running out.
const SECOND_WIND: f32 = 0.35;
/// Seconds after a hit in which another does half as much, so that a crowd cannot kill in an instant.
const GRACE: f32 = 0.4;
const DEAD_EYE: f32 = 0.3;

/// The player's body and health.
#[derive(Clone, Debug, Serialize)]
pub struct Player {
    /// Their feet, velocity and footing.
    pub body: Body,
    /// Where they look: 0 is north (−z), and it grows to the right.
    pub yaw: f32,
    /// Where they look: it grows upward, as far as [`Player::STEEPEST`].
    pub pitch: f32,
    /// Recoil, as yaw and pitch. The camera and the bullets both add it.
    pub kick: Vec2,
    /// [`Player::eye`] at the tick before.
    pub previous_eye: Vec3,
    /// `kick` at the tick before.
    pub previous_kick: Vec2,
    /// From 0 to 100.
    pub health: f32,
    /// From 0 to 1.
    pub breath: f32,
    /// Whether they are out of breath and cannot sprint.
    pub winded: bool,
    /// Whether they are sprinting.
    pub sprinting: bool,
    /// Whether the torch is on.
    pub torch: bool,
    /// Steps taken. A foot lands at each whole number, so it is the phase of the head's bob.
    pub stride: f32,
    /// The room or corridor that they are in.
    pub room: RoomId,
    /// Seconds since they died.
    pub dead_for: Option<f32>,
    /// Seconds since they were hit.
    pub since_hit: f32,
    /// Where the last hit came from.
    pub hit_from: Vec3,
    /// The eye's height over the feet, eased over steps, crouches and the fall of death.
    eye_height: f32,
}

impl Player {
    /// The limit of pitch, up or down.
    pub const STEEPEST: f32 = 1.5;

    /// A player in full health, standing at `feet` and looking along `facing`.
    ///
    /// # Panics
    /// If that is outside the station.
    pub fn new(feet: Vec3, facing: Vec3) -> Self {
        let body = Body::new(feet, Size::HUMAN);
        Self {
            yaw: yaw_of(facing),
            pitch: 0.0,
            kick: Vec2::ZERO,
            previous_eye: body.position + Vec3::Y * PLAYER.eye,
            previous_kick: Vec2::ZERO,
            health: PLAYER.health,
            breath: 1.0,
            winded: false,
            sprinting: false,
            torch: false,
            stride: 0.0,
            room: level().room_at(body.center()).expect("the player starts inside the station"),
            dead_for: None,
            since_hit: 60.0,
            hit_from: feet,
            eye_height: PLAYER.eye,
            body,
        }
    }

    /// Where the camera is.
    pub fn eye(&self) -> Vec3 {
        self.body.position + Vec3::Y * self.eye_height
    }

    /// The unit vector along which they look and shoot, recoil included.
    pub fn aim(&self) -> Vec3 {
        direction(self.yaw + self.kick.x, (self.pitch + self.kick.y).min(Self::STEEPEST))
    }

    /// Their speed over the ground.
    pub fn speed(&self) -> f32 {
        self.body.velocity.xz().length()
    }

    /// Whether they are dead, and the run waits for a choice.
    pub fn is_dead(&self) -> bool {
        self.dead_for.is_some()
    }

    /// The angle to the right from where they look to `point`, from −π to π.
    pub fn bearing(&self, point: Vec3) -> f32 {
        math::wrap_angle(yaw_of(point - self.body.position) - self.yaw)
    }

    pub(super) fn remember(&mut self) {
        (self.previous_eye, self.previous_kick) = (self.eye(), self.kick);
    }

    pub(super) fn turn(&mut self, look: Vec2) {
        if look.is_finite() {
            self.yaw = math::wrap_angle(self.yaw + look.x % math::TAU);
            self.pitch = (self.pitch - look.y).max(-Self::STEEPEST).min(Self::STEEPEST);
        }
    }
}

impl Erebus {
    pub(super) fn move_player(&mut self, input: &Input) {
        if input.pressed(TORCH) {
            self.player.torch ^= true;
            self.emit(Event::Torch(self.player.torch));
        }
        let stick = if input.stick.is_finite() { input.stick.clamp_length_max(1.0) } else { Vec2::ZERO };
        self.breathe(input.held(SPRINT) && stick.y < -0.3 && !input.held(FIRE));
        let player = &self.player;
        let speed = match (player.body.is_crouched(), player.sprinting) {
            (true, _) => PLAYER.creep,
            (_, true) => PLAYER.sprint,
            // Backing away is slower, so that it cannot be the answer to everything.
            _ => PLAYER.walk * (1.0 - 0.25 * stick.y.max(0.0)),
        };
        let ahead = direction(player.yaw, 0.0).xz();
        let velocity = self.round_bodies((ahead.perp() * stick.x - ahead * stick.y) * speed);
        let intent = Intent::walk(velocity).jump(input.pressed(JUMP)).crouch(input.held(CROUCH));
        let player = &mut self.player;
        let stride = player.body.step(level(), &self.doors, &Gait::WALK, intent, TICK);
        player.room = level().room_at(player.body.center()).unwrap_or(player.room);
        player.since_hit += TICK;
        player.dead_for = player.dead_for.map(|seconds| seconds + TICK);
        player.kick *= 0.91;
        let standing = if player.body.is_crouched() { PLAYER.crouched_eye } else { PLAYER.eye };
        let eye = if player.is_dead() { DEAD_EYE } else { standing };
        player.eye_height = math::lerp(player.eye_height - stride.climbed, eye, 0.18).max(0.2).min(PLAYER.eye + 0.12);
        if stride.jumped {
            self.emit(Event::Jumped);
        }
        self.tread(stride.landed);
    }

    fn breathe(&mut self, wants_to_sprint: bool) {
        let player = &mut self.player;
        player.sprinting = wants_to_sprint && !player.winded && !player.body.is_crouched();
        let change = if player.sprinting { -TICK / PLAYER.breath } else { TICK / PLAYER.breath_recovery };
        player.breath = (player.breath + change).max(0.0).min(1.0);
        player.winded &= player.breath < SECOND_WIND;
        if player.breath == 0.0 {
            player.winded = true;
            self.emit(Event::Winded);
        }
    }

    /// Turns `velocity` along the side of any enemy in the way. Skitters are stepped over.
    fn round_bodies(&self, mut velocity: Vec2) -> Vec2 {
        for enemy in self.living().filter(|enemy| enemy.kind != Kind::Skitter) {
            let offset = self.player.body.position - enemy.body.position;
            let overlap = Size::HUMAN.radius + enemy.body.size.radius - offset.xz().length();
            if overlap > 0.0 && offset.y.abs() < 1.5 {
                let away = flat(offset).xz();
                velocity += away * (overlap * 6.0 - velocity.dot(away)).max(0.0);
            }
        }
        velocity
    }

    /// Footsteps and landings, and who hears them.
    fn tread(&mut self, landed: Option<f32>) {
        let Some(material) = self.player.body.ground else { return };
        let player = &mut self.player;
        let (length, loudness, noise) = match (player.body.is_crouched(), player.sprinting) {
            (true, _) => (1.2, 0.2, 0.0),
            (_, true) => (2.1, 1.0, PLAYER.sprint_noise),
            _ => (1.8, 0.6, PLAYER.walk_noise),
        };
        let before = player.stride.floor();
        player.stride += player.speed() * TICK / length;
        if let Some(speed) = landed.filter(|&speed| speed > 2.5) {
            self.emit(Event::Landed { material, speed });
            self.make_noise(PLAYER.sprint_noise);
        } else if player.stride.floor() > before {
            self.emit(Event::Step { material, loudness });
            self.make_noise(noise);
        }
    }

    /// Hits the player for the damage of an enemy of kind `by`, and knocks them back at `knock` metres a second.
    pub(super) fn hurt_player(&mut self, by: Kind, from: Vec3, knock: f32) {
        if self.player.is_dead() || self.finale.is_some() {
            return;
        }
        let grace = if self.player.since_hit < GRACE { 0.5 } else { 1.0 };
        let damage = (by.stats().damage * self.challenge().damage * grace).round();
        let player = &mut self.player;
        player.health = (player.health - damage).max(0.0);
        (player.since_hit, player.hit_from) = (0.0, from);
        player.body.velocity += flat(player.body.position - from) * knock;
        player.kick.y += damage * 0.002;
        self.emit(Event::Hurt { damage, from, by });
        if self.player.health == 0.0 {
            self.player.dead_for = Some(0.0);
            self.deaths = self.deaths.saturating_add(1);
            self.emit(Event::Died);
        } else if self.player.health < 35.0 {
            self.remark(Remark::BadlyHurt);
        }
    }
}
