//! The player's legs and neck.

use crate::{TICK, direction, flat, pitch_of, yaw_of};
use nihilo_base::glam::Vec3Swizzles;
use nihilo_base::{Rng, Vec2, Vec3, math, vec2};
use nihilo_world::{Body, Doors, Gait, Intent, Level, MaterialId, Size, Stops};
use serde::Serialize;

/// The breath needed to sprint again after running out.
const SECOND_WIND: f32 = 0.35;
/// The eye's height when they are down.
const FALLEN_EYE: f32 = 0.3;
/// What is left of the recoil after a tick, and how far the eye goes toward its height in one.
const KICK_KEPT: f32 = 0.91;
const EYE_EASE: f32 = 0.18;
/// A landing softer than this, in metres a second, is only a step.
const HARD_LANDING: f32 = 2.5;
/// How far off a thing can be used, and how far to one side of straight ahead.
const ARMS_REACH: f32 = 2.3;
const USE_CONE: f32 = 0.9;

/// A player's numbers, in metres and seconds. Write only what differs from [`Physique::USUAL`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Physique {
    /// Walking speed.
    pub walk: f32,
    /// Sprinting speed.
    pub sprint: f32,
    /// Crouching speed.
    pub creep: f32,
    /// The share of their speed that they lose by backing away, so that it cannot be the answer to everything. Make it 0 for
    /// a player who is seen from behind, and turns to go.
    pub backing: f32,
    /// Seconds of sprint in a full breath.
    pub breath: f32,
    /// Seconds to get it all back.
    pub breath_recovery: f32,
    /// The eye's height, standing.
    pub eye: f32,
    /// The same, crouched.
    pub crouched_eye: f32,
    /// How long a shove takes.
    pub shove_seconds: f32,
    /// How they speed up, jump and fall.
    pub gait: Gait,
}

impl Physique {
    /// A fit adult.
    pub const USUAL: Self = Self {
        walk: 4.0,
        sprint: 6.5,
        creep: 2.0,
        backing: 0.25,
        breath: 8.0,
        breath_recovery: 6.0,
        eye: 1.65,
        crouched_eye: 1.0,
        shove_seconds: 0.8,
        gait: Gait::WALK,
    };
}

/// What a player wants of their legs in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wish {
    /// To the right and back, as an input's stick is.
    pub stick: Vec2,
    /// To sprint, which they do only forward and while they have breath.
    pub sprint: bool,
    /// To jump.
    pub jump: bool,
    /// To be crouched.
    pub crouch: bool,
    /// Whether they have fallen, so that the eye sinks to the floor.
    pub is_down: bool,
}

/// What their legs did.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Footwork {
    /// Whether they have just run out of breath.
    pub winded: bool,
    /// Whether they jumped.
    pub jumped: bool,
    /// What they landed hard on, and at what speed.
    pub landed: Option<(MaterialId, f32)>,
    /// What a foot came down on.
    pub stepped: Option<MaterialId>,
}

/// A player on foot, seen from within.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Controller {
    /// Their feet, velocity and footing.
    pub body: Body,
    /// Where they look: 0 is north (−z), and it grows to the right.
    pub yaw: f32,
    /// Where they look: it grows upward, as far as [`STEEPEST`](Self::STEEPEST).
    pub pitch: f32,
    /// Recoil, as yaw and pitch. The camera and the bullets both add it.
    pub kick: Vec2,
    /// [`eye`](Self::eye) at the tick before.
    pub previous_eye: Vec3,
    /// `kick` at the tick before.
    pub previous_kick: Vec2,
    /// From 0 to 1.
    pub breath: f32,
    /// Whether they are out of breath and cannot sprint.
    pub winded: bool,
    /// Whether they are sprinting.
    pub sprinting: bool,
    /// Steps taken. A foot lands at each whole number, so it is the phase of the head's bob.
    pub stride: f32,
    /// The eye's height over the feet, eased over steps, crouches and a fall.
    pub eye_height: f32,
}

pub(crate) fn clamp_pitch(pitch: f32) -> f32 {
    pitch.max(-Controller::STEEPEST).min(Controller::STEEPEST)
}

impl Controller {
    /// The limit of pitch, up or down.
    pub const STEEPEST: f32 = 1.5;

    /// Standing at `feet`, and looking along `facing`.
    pub fn new(physique: &Physique, feet: Vec3, facing: Vec3) -> Self {
        let body = Body::new(feet, Size::HUMAN);
        Self {
            yaw: yaw_of(facing),
            pitch: 0.0,
            kick: Vec2::ZERO,
            previous_eye: body.position + Vec3::Y * physique.eye,
            previous_kick: Vec2::ZERO,
            breath: 1.0,
            winded: false,
            sprinting: false,
            stride: 0.0,
            eye_height: physique.eye,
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

    /// The angle to the right from where they look to `point`, from −π to π.
    pub fn bearing(&self, point: Vec3) -> f32 {
        math::wrap_angle(yaw_of(point - self.body.position) - self.yaw)
    }

    /// The [`turn`](Self::turn) that would have them aim along `way`.
    pub fn turn_to(&self, way: Vec3) -> Vec2 {
        vec2(math::wrap_angle(yaw_of(way) - self.yaw), self.pitch + self.kick.y - pitch_of(way))
    }

    /// The stick that would have them walk along `way`, which is east and south, whichever way they look.
    pub fn stick_for(&self, way: Vec2) -> Vec2 {
        Vec2::from_angle(-self.yaw).rotate(way)
    }

    /// Whether they are near enough to use what is at `point`, facing it, with nothing between.
    pub fn can_use(&self, level: &Level, doors: &Doors, point: Vec3) -> bool {
        let eye = self.eye();
        let distance = (point - eye).with_y(0.0).length();
        // The thing itself may be solid.
        let near_side = (point + Vec3::Y * 0.3).move_towards(eye, 0.5);
        distance < ARMS_REACH
            && (point.y - eye.y).abs() < 2.0
            && (distance < 0.7 || self.bearing(point).abs() < USE_CONE)
            && !level.blocked(eye, near_side, Stops::BULLETS, doors)
    }

    /// Turns by radians to the right and down, as an input's look is.
    pub fn turn(&mut self, look: Vec2) {
        if look.is_finite() {
            self.yaw = math::wrap_angle(self.yaw + look.x % math::TAU);
            self.pitch = clamp_pitch(self.pitch - look.y);
        }
    }

    /// Lifts the aim by `kick` radians, and throws it a little to one side. It settles by itself.
    pub fn recoil(&mut self, kick: f32, rng: &mut Rng) {
        self.kick += vec2(rng.spread(0.5), 1.0) * kick;
    }

    /// Moves on by a tick, going round the sides of `others`.
    pub fn step<'a>(
        &mut self,
        level: &Level,
        doors: &Doors,
        physique: &Physique,
        wish: Wish,
        others: impl IntoIterator<Item = &'a Body>,
    ) -> Footwork {
        self.previous_eye = self.eye();
        self.previous_kick = self.kick;
        let stick = if wish.stick.is_finite() { wish.stick.clamp_length_max(1.0) } else { Vec2::ZERO };
        let winded = self.breathe(physique, wish.sprint && stick.y < -0.3);
        let speed = match (self.body.is_crouched(), self.sprinting) {
            (true, _) => physique.creep,
            (_, true) => physique.sprint,
            _ => physique.walk * (1.0 - physique.backing * stick.y.max(0.0)),
        };
        let ahead = direction(self.yaw, 0.0).xz();
        let wanted = (ahead.perp() * stick.x - ahead * stick.y) * speed;
        let velocity = others.into_iter().fold(wanted, |velocity, other| self.round(other, velocity));
        let intent = Intent::walk(velocity).jump(wish.jump).crouch(wish.crouch);
        let stride = self.body.step(level, doors, &physique.gait, intent, TICK);

        self.kick *= KICK_KEPT;
        let standing = if self.body.is_crouched() { physique.crouched_eye } else { physique.eye };
        let eye = if wish.is_down { FALLEN_EYE } else { standing };
        self.eye_height = math::lerp(self.eye_height - stride.climbed, eye, EYE_EASE).max(0.2).min(physique.eye + 0.12);

        let landed = self.body.ground.zip(stride.landed.filter(|&speed| speed > HARD_LANDING));
        let stepped = self.tread().filter(|_| landed.is_none());
        Footwork { winded, jumped: stride.jumped, landed, stepped }
    }

    /// Says whether that was the last of their breath.
    fn breathe(&mut self, physique: &Physique, wants_to_sprint: bool) -> bool {
        self.sprinting = wants_to_sprint && !self.winded && !self.body.is_crouched();
        let change = if self.sprinting { -TICK / physique.breath } else { TICK / physique.breath_recovery };
        self.breath = (self.breath + change).max(0.0).min(1.0);
        self.winded = self.winded && self.breath < SECOND_WIND || self.breath == 0.0;
        self.breath == 0.0
    }

    /// Turns `velocity` along the side of a body that is in the way.
    fn round(&self, other: &Body, velocity: Vec2) -> Vec2 {
        let offset = self.body.position - other.position;
        let overlap = self.body.size.radius + other.size.radius - offset.xz().length();
        if overlap > 0.0 && offset.y.abs() < 1.5 {
            let away = flat(offset).xz();
            return velocity + away * (overlap * 6.0 - velocity.dot(away)).max(0.0);
        }
        velocity
    }

    /// What a foot has come down on, if one has.
    fn tread(&mut self) -> Option<MaterialId> {
        let ground = self.body.ground?;
        let length = match (self.body.is_crouched(), self.sprinting) {
            (true, _) => 1.2,
            (_, true) => 2.1,
            _ => 1.8,
        };
        let before = self.stride.floor();
        self.stride += self.speed() * TICK / length;
        (self.stride.floor() > before).then_some(ground)
    }
}
