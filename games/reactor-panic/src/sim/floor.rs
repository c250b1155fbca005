//! How cores wander, fly and jostle.

use super::strips::Strips;
use super::tuning::{BAY, BAYS, CORE, DOME, FIELD, WANDER_SPEED};
use super::{Core, Event, Motion, Reactor, Special, Upgrade};
use nihilo::{Rect, TICK, Vec2};

const FLOOR_GRIP: f32 = 3.0;
const AIR_DRAG: f32 = 1.3;
const LANDING_SPEED: f32 = 150.0;
const MAGNET_PULL: f32 = 12.0;
/// How fast a core that is somewhere it cannot be slides out.
const SLIDE: f32 = 5.0;
const LOUD_BOUNCE: f32 = 120.0;

/// Pushes a core out along `normal`, and gives the speed of the impact.
fn repel(core: &mut Core, normal: Vec2, depth: f32) -> f32 {
    if depth <= 0.0 {
        return 0.0;
    }
    let impact = -core.velocity.dot(normal).min(0.0);
    core.at += normal * depth.min(SLIDE + impact * TICK);
    core.velocity += normal * impact * 1.6;
    core.heading -= normal * 2.0 * core.heading.dot(normal).min(0.0);
    impact
}

fn meet_room(core: &mut Core) -> f32 {
    let inside = FIELD.grow(-CORE).nearest(core.at) - core.at;
    let mut impact = repel(core, inside.normalize_or_zero(), inside.length());
    if core.motion == Motion::Loose {
        impact += repel(core, core.at.normalize_or(Vec2::X), DOME + CORE - core.at.length());
        for bay in BAYS {
            let away = core.at - Rect::around(bay, Vec2::splat(BAY)).nearest(core.at);
            impact += repel(core, away.normalize_or(-bay.normalize()), CORE - away.length());
        }
    }
    impact
}

impl Reactor {
    pub(super) fn move_cores(&mut self, events: &mut Vec<Event>) {
        let magnets = self.level(Upgrade::Magnets) > 0.0;
        for core in self.cores.iter_mut().filter(|core| !core.is_held()) {
            if core.motion == Motion::Thrown {
                if let Some(home) = self.bays.iter().find(|bay| magnets && bay.kind == core.kind) {
                    let (speed, way) = (core.velocity.length(), (home.at - core.at).normalize_or_zero());
                    core.velocity = (core.velocity + way * speed * MAGNET_PULL * TICK).normalize_or_zero() * speed;
                }
                core.velocity *= 1.0 - AIR_DRAG * TICK;
                if core.velocity.length() < LANDING_SPEED {
                    core.motion = Motion::Loose;
                }
            } else {
                let nerves = match core.special {
                    Some(Special::Volatile) => 2.2,
                    Some(Special::Heavy) => 0.4,
                    _ => 1.0,
                };
                let speed = WANDER_SPEED * nerves * (1.6 - 0.6 * core.fuse / core.full_fuse);
                core.heading = (core.heading + core.heading.perp() * self.rng.spread(0.12)).normalize_or(Vec2::X);
                core.velocity = core.velocity.lerp(core.heading * speed, FLOOR_GRIP * TICK);
            }
            core.at += core.velocity * TICK;
            if meet_room(core) > LOUD_BOUNCE {
                // One that has hit a wall is no longer the player's throw, and falls into no bay.
                core.motion = Motion::Loose;
                events.push(Event::Bounced { at: core.at });
            }
        }
        self.jostle();
        for index in (0..self.cores.len()).rev() {
            let core = &self.cores[index];
            if let Some(bay) = self.bay_at(core.at, 0.0).filter(|_| core.motion == Motion::Thrown) {
                self.deliver(index, bay, events);
            }
        }
    }

    /// Pushes touching cores apart, pair by pair in the order of the list.
    fn jostle(&mut self) {
        for start in (0..self.cores.len()).step_by(Strips::CORES) {
            let (end, mut strips) = (self.cores.len().min(start + Strips::CORES), Strips::EMPTY);
            for (bit, core) in self.cores[start..end].iter().enumerate() {
                strips.mark(bit, core.at);
            }
            for index in 0..end - 1 {
                let mut untried = u64::MAX << (index + 1).saturating_sub(start);
                while let Some(bit) = strips.first_touching(self.cores[index].at, &self.cores[start..end], untried) {
                    untried &= !1 << bit;
                    if let Ok([first, other]) = self.cores.get_disjoint_mut([index, start + bit])
                        && [first.motion, other.motion] == [Motion::Loose; 2]
                    {
                        let apart = first.at - other.at;
                        let (normal, depth) = (apart.normalize_or(Vec2::X), CORE - apart.length() / 2.0);
                        repel(first, normal, depth);
                        repel(other, -normal, depth);
                        strips.mark(bit, other.at);
                    }
                }
            }
        }
    }
}
