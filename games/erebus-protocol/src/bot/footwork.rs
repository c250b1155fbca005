//! Where to step in a fight.

use super::Pilot;
use super::senses::Contact;
use crate::Erebus;
use crate::controls::SPRINT;
use crate::sim::{Kind, State};
use nihilo::glam::Vec3Swizzles;
use nihilo::{Input, Vec2, Vec3, math, vec3};

/// It thinks again on one tick in this many.
const THINK_TICKS: u32 = 9;
const STRIDE: f32 = 1.6;
const WAYS: u8 = 10;

/// How bad it is to stand at `place`, with `contact` about.
fn danger(contact: &Contact, place: Vec3, is_target: bool) -> f32 {
    let offset = (place - contact.feet).xz();
    let (distance, facing) = (offset.length(), contact.facing.xz());
    let (ahead, aside) = (offset.dot(facing), offset.perp_dot(facing).abs());
    let attacking = matches!(contact.state, State::WindUp | State::Attack);
    let in_its_path = if attacking && ahead > -0.5 { math::ramp(2.6, 0.0, aside) } else { 0.0 };
    match contact.kind {
        _ if contact.asleep || contact.fleeing => math::ramp(3.0, 1.0, distance),
        Kind::Bulwark if attacking => 12.0 * in_its_path,
        // It turns slowly, so the place to be is close behind it.
        Kind::Bulwark if is_target => 2.5 * ahead / distance.max(0.1) + 0.35 * (distance - 3.0).abs(),
        Kind::Sentry if is_target => 2.0 * in_its_path + 0.3 * (distance - 11.0).max(0.0),
        Kind::Sentry => in_its_path,
        _ => 4.0 * math::ramp(4.5, 0.0, distance) + in_its_path * f32::from(distance < 5.0),
    }
}

impl Pilot {
    /// The way to step, as (x, z).
    pub(super) fn footwork(&mut self, game: &Erebus, target: &Contact, input: &mut Input) -> Vec2 {
        if target.kind == Kind::Bulwark {
            input.hold(SPRINT);
        }
        if !game.ticks.is_multiple_of(THINK_TICKS) {
            return self.step;
        }
        let feet = game.player.body.position;
        let dry = game.arms.is_dry();
        let place = |way: Vec2| feet + vec3(way.x, 0.0, way.y) * STRIDE;
        let cost = |way: Vec2| {
            let threats = self.senses.contacts().map(|it| danger(it, place(way), it.id == target.id)).sum::<f32>();
            let closing = if dry { 1.5 * (place(way).distance(target.feet) - 1.5).abs() } else { 0.0 };
            let weaving = if target.kind == Kind::Sentry { 0.5 } else { 0.1 };
            threats + closing + 0.15 * way.length() - weaving * way.dot(self.step)
        };
        let mut best = (cost(Vec2::ZERO), Vec2::ZERO);
        for way in (0..WAYS).map(|turn| Vec2::from_angle(f32::from(turn) * math::TAU / f32::from(WAYS))) {
            let cost = cost(way);
            if cost < best.0 && game.map.navigator(None).can_walk(feet, place(way), &game.fittings.passable()) {
                best = (cost, way);
            }
        }
        self.step = best.1;
        self.step
    }
}
