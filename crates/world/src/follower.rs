use crate::{Body, DoorId, Level, Navigator};
use nihilo_base::glam::Vec3Swizzles;
use nihilo_base::{Vec2, Vec3, math};
use serde::Serialize;

/// Seconds between looks for a corner to cut.
const LOOK_INTERVAL: f32 = 0.15;
/// The farthest waypoint that is walked to directly.
const LOOK_AHEAD: f32 = 7.0;
/// The least seconds between two plans, and after one that found nothing.
const PLAN_INTERVAL: f32 = 0.4;
const RETRY_INTERVAL: f32 = 1.5;
/// The path is stale once its goal has moved this far, plus a share of the distance to it.
const GOAL_DRIFT: f32 = 0.4;
const GOAL_DRIFT_SHARE: f32 = 0.15;
/// A waypoint this near has been passed.
const PASSED: f32 = 0.15;
/// Bodies like this gap between their sides.
pub(crate) const ELBOW_ROOM: f32 = 0.35;
/// The shares of its speed that a body gives up for one ahead, and spends on avoiding one alongside.
const HARDEST_BRAKE: f32 = 0.85;
const SIDESTEP: f32 = 0.7;
/// The distance over which a body slows for the end of its path.
const BRAKING: f32 = 0.6;

/// Steers one body along a path, cutting corners, planning again and keeping clear of other bodies.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Follower {
    /// The waypoints left, last first.
    ahead: Vec<Vec3>,
    /// The goal of the path, unless a new one is needed.
    planned: Option<Vec3>,
    lost: bool,
    until_plan: f32,
    until_look: f32,
}

impl Follower {
    /// A follower with no path yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether the last plan found no way.
    pub fn is_lost(&self) -> bool {
        self.lost
    }

    /// The place it is heading for now; `None` once it has arrived.
    pub fn waypoint(&self) -> Option<Vec3> {
        self.ahead.last().copied()
    }

    /// The way `body` should go in the next `seconds` to reach `goal`, as (x, z) and at most 1 long: multiply it by
    /// a speed for an [`Intent`](crate::Intent). `crowd` holds the bodies to keep clear of, and may hold `body` too;
    /// [`Crowd`](crate::Crowd) picks them from many.
    /// The game opens the `passable` doors; the body waits at one until it does.
    pub fn steer<'a, L: std::ops::Deref<Target = Level>>(
        &mut self,
        navigator: &Navigator<L>,
        body: &Body,
        goal: Vec3,
        passable: &dyn Fn(DoorId) -> bool,
        crowd: impl IntoIterator<Item = &'a Body>,
        seconds: f32,
    ) -> Vec2 {
        let feet = body.position;
        self.until_plan = (self.until_plan - seconds).max(0.0);
        self.until_look -= seconds;
        let drift = GOAL_DRIFT + GOAL_DRIFT_SHARE * feet.distance(goal);
        if self.until_plan == 0.0 && self.planned.is_none_or(|planned| planned.distance(goal) > drift) {
            let path = navigator.path(feet, goal, passable);
            self.lost = path.is_none();
            self.planned = path.as_ref().map(|_| goal);
            self.ahead = path.map_or(Vec::new(), |path| path.points.into_iter().rev().collect());
            (self.until_plan, self.until_look) = (if self.lost { RETRY_INTERVAL } else { PLAN_INTERVAL }, 0.0);
        }
        let passed = PASSED.max(body.velocity.xz().length() * seconds);
        if self.waypoint().is_some_and(|point| (point - feet).xz().length() < passed && (point.y - feet.y).abs() < 1.0)
        {
            self.ahead.pop();
        }
        if self.until_look <= 0.0 && body.ground.is_some() {
            self.until_look = LOOK_INTERVAL;
            self.look(navigator, feet, goal, passable);
        }
        let offset = self.waypoint().map_or(Vec2::ZERO, |point| (point - feet).xz());
        let forward = offset.normalize_or_zero();
        let pace = if self.ahead.len() == 1 { (offset.length() / BRAKING).max(0.3).min(1.0) } else { 1.0 };
        let (mut push, mut brake) = (Vec2::ZERO, 0.0_f32);
        for away in crowd.into_iter().map(|other| repulsion(body, other, forward)) {
            push += away;
            // Of two abreast in a narrow place, the one a little behind gives way.
            brake = brake.max((-4.0 * away.dot(forward)).min(away.length()));
        }
        // A crowd may slow a body but never turn it back, so a doorway always drains.
        let aside = (push - forward * push.dot(forward)).clamp_length_max(1.0);
        (forward * pace * (1.0 - brake.min(HARDEST_BRAKE)) + aside * SIDESTEP).clamp_length_max(1.0)
    }

    fn look<L: std::ops::Deref<Target = Level>>(
        &mut self,
        navigator: &Navigator<L>,
        feet: Vec3,
        goal: Vec3,
        passable: &dyn Fn(DoorId) -> bool,
    ) {
        let count = self.ahead.len();
        while let [.., next, _] = self.ahead[..]
            && feet.distance(next) < LOOK_AHEAD
            && navigator.can_stroll(feet, next, passable)
        {
            self.ahead.pop();
        }
        let astray = match self.waypoint() {
            Some(point) => {
                self.ahead.len() == count
                    && !navigator.can_walk(feet, point, passable)
                    && !navigator.drops_to(feet, point)
            }
            None => feet.distance(goal) > 1.5 && self.until_plan == 0.0,
        };
        if astray {
            self.planned = None;
        }
    }
}

/// How hard `other` pushes `body` away, from 0 at elbow room to 1 where they overlap.
fn repulsion(body: &Body, other: &Body, forward: Vec2) -> Vec2 {
    let offset = body.position - other.position;
    let touching = body.size.radius + other.size.radius;
    let apart = offset.xz().length_squared() > (touching + ELBOW_ROOM) * (touching + ELBOW_ROOM);
    if apart || offset.y > other.size.height || -offset.y > body.size.height || std::ptr::eq(body, other) {
        return Vec2::ZERO;
    }
    let away = offset.xz().normalize_or_zero();
    // Bodies that meet head on both bear the same way, and so pass.
    let oncoming = other.velocity.xz().dot(forward) <= 0.0 && away.dot(forward) < -0.9;
    let sidestep = if oncoming { forward.perp() } else { Vec2::ZERO };
    (away + sidestep) * math::ramp(touching + ELBOW_ROOM, touching * 0.9, offset.xz().length())
}
