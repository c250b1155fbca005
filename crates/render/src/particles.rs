//! Bursts of particles that fly and fade, and the decals that surfaces keep.

use crate::{Scene, Speck};
use nihilo_base::{Color, Rng, Vec3, math, vec3};

/// The oldest go once there are more than these.
const MOST_PARTICLES: usize = 400;
const MOST_DECALS: usize = 160;
const GRAVITY: f32 = 9.8;
/// What is left of a velocity after a bounce.
const BOUNCE: Vec3 = vec3(0.45, -0.3, 0.45);
/// A soft particle is drawn as the streak that it makes in this time.
const STREAK_SECONDS: f32 = 0.025;

/// A kind of burst. The starter library has some to begin from.
#[derive(Clone, Copy, Debug)]
pub struct Spray {
    /// The shape of each particle.
    pub speck: Speck,
    /// Its colour, which fades with age.
    pub color: Color,
    /// As [`Particle::glow`](crate::Particle::glow). At 0 it takes the room's light.
    pub glow: f32,
    /// How many there are.
    pub count: u8,
    /// Metres a second along the burst's way.
    pub speed: f32,
    /// Up to this many more metres a second, along each axis.
    pub scatter: f32,
    /// The share of gravity that it feels. Less than 0 rises.
    pub weight: f32,
    /// The share of its speed that it loses in a second, at first.
    pub drag: f32,
    /// Its radius at birth, in metres.
    pub first_radius: f32,
    /// Its radius at death.
    pub last_radius: f32,
    /// The longest that it lives.
    pub seconds: f32,
}

/// Something small that has been thrown. It bounces on a floor, and meets nothing else.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Flight {
    /// Metres a second.
    pub velocity: Vec3,
    /// Seconds since it was thrown.
    pub age: f32,
    previous: Vec3,
    position: Vec3,
    floor: f32,
}

impl Flight {
    /// Thrown from `position`, over a floor at this height.
    pub fn new(position: Vec3, velocity: Vec3, floor: f32) -> Self {
        Self { velocity, age: 0.0, previous: position, position, floor }
    }

    /// Moves on by `seconds`, with a [`Spray`]'s `weight` and `drag`, and says whether it bounced.
    pub fn advance(&mut self, weight: f32, drag: f32, seconds: f32) -> bool {
        self.velocity = self.velocity / (1.0 + drag * seconds) - Vec3::Y * GRAVITY * weight * seconds;
        self.previous = self.position;
        self.position += self.velocity * seconds;
        self.age += seconds;
        let bounced = self.position.y < self.floor;
        if bounced {
            self.position.y = self.floor;
            self.velocity *= BOUNCE;
        }
        bounced
    }

    /// Where it is, `blend` of the way through the last step.
    pub fn position(&self, blend: f32) -> Vec3 {
        self.previous.lerp(self.position, blend)
    }
}

#[derive(Clone, Debug)]
struct Bit {
    flight: Flight,
    spray: Spray,
    life: f32,
}

#[derive(Clone, Debug)]
struct Decal {
    speck: Speck,
    position: Vec3,
    normal: Vec3,
    radius: f32,
    color: Color,
}

/// Every burst and decal of a view. Advance it once a tick, and draw it in each frame.
#[derive(Clone, Debug)]
pub struct Particles {
    /// Its random numbers, which are no part of the rules.
    pub rng: Rng,
    bits: Vec<Bit>,
    decals: Vec<Decal>,
}

impl Default for Particles {
    fn default() -> Self {
        Self { rng: Rng::new(1), bits: Vec::new(), decals: Vec::new() }
    }
}

fn keep_last<T>(items: &mut Vec<T>, most: usize) {
    items.drain(..items.len().saturating_sub(most));
}

impl Particles {
    /// A point within 1 of the origin along each axis.
    pub fn scatter(&mut self) -> Vec3 {
        vec3(self.rng.spread(1.0), self.rng.spread(1.0), self.rng.spread(1.0))
    }

    /// Throws a burst from `position` along `way`, over a floor at this height.
    pub fn spray(&mut self, spray: &Spray, position: Vec3, way: Vec3, floor: f32) {
        for _ in 0..spray.count {
            let flight = Flight::new(position, way * spray.speed + self.scatter() * spray.scatter, floor);
            self.bits.push(Bit { flight, spray: *spray, life: spray.seconds * self.rng.range(0.6, 1.0) });
        }
    }

    /// Leaves a mark on a surface with this unit `normal`. It does not follow one that moves, such as a door.
    pub fn decal(&mut self, speck: Speck, position: Vec3, normal: Vec3, radius: f32, color: Color) {
        self.decals.push(Decal { speck, position, normal, radius, color });
    }

    /// Leaves a scorched hole in a surface of this `color`.
    pub fn bullet_hole(&mut self, position: Vec3, normal: Vec3, color: Color) {
        self.decal(Speck::Smoke, position, normal, 0.12, Color::BLACK.alpha(0.6));
        self.decal(Speck::Hole, position, normal, 0.04, color.mix(Color::WHITE, 0.5));
    }

    /// Leaves a blot, with drops round it.
    pub fn splatter(&mut self, position: Vec3, normal: Vec3, radius: f32, color: Color) {
        self.decal(Speck::Smoke, position, normal, radius * 1.5, color.alpha(color.a * 0.6));
        for size in [1.0, 0.4, 0.25, 0.15] {
            let drop = position + self.scatter().reject_from_normalized(normal) * radius * 2.0 * (1.0 - size);
            self.decal(Speck::Splat, drop, normal, radius * size, color.alpha(0.85));
        }
    }

    /// Moves on by `seconds`.
    pub fn advance(&mut self, seconds: f32) {
        self.bits.retain_mut(|bit| {
            bit.flight.advance(bit.spray.weight, bit.spray.drag, seconds);
            bit.flight.age < bit.life
        });
        keep_last(&mut self.bits, MOST_PARTICLES);
        keep_last(&mut self.decals, MOST_DECALS);
    }

    /// Adds the decals. A scene draws particles in the order added, so call it before adding any others.
    pub fn draw_decals(&self, scene: &mut Scene) {
        for decal in &self.decals {
            let seed = (decal.position.element_sum() * 977.0) as i32 as u8;
            let mark = scene.particle(decal.speck, decal.position, decal.radius, decal.color);
            mark.on(decal.normal).seed(seed).turn(seed.into());
        }
    }

    /// Adds the bursts, `blend` of the way through the last step.
    pub fn draw_bursts(&self, scene: &mut Scene, blend: f32) {
        for Bit { flight, spray, life } in &self.bits {
            let share = flight.age / life;
            let position = flight.position(blend);
            let radius = math::lerp(spray.first_radius, spray.last_radius, math::ease_out(share));
            let bit =
                scene.particle(spray.speck, position, radius, spray.color.alpha(math::smoothstep(1.0, 0.2, share)));
            // Each has a life of its own, which serves as its seed.
            bit.glow(spray.glow).seed((life * 9000.0) as u32 as u8);
            if spray.speck == Speck::Soft {
                bit.to(position + flight.velocity * STREAK_SECONDS);
            } else {
                bit.turn(life * 400.0 + share);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Camera;

    const DROPS: Spray = Spray {
        speck: Speck::Splat,
        color: Color::WHITE,
        glow: 0.0,
        count: 10,
        speed: 2.0,
        scatter: 2.0,
        weight: 1.0,
        drag: 1.0,
        first_radius: 0.02,
        last_radius: 0.01,
        seconds: 2.0,
    };

    fn drawn(particles: &Particles) -> Vec<Vec3> {
        let mut scene = Scene::new(Camera::new(Vec3::ZERO, Vec3::X));
        particles.draw_decals(&mut scene);
        particles.draw_bursts(&mut scene, 1.0);
        scene.particles.iter().map(|particle| particle.position).collect()
    }

    #[test]
    fn a_burst_falls_to_its_floor_and_is_gone_in_its_time() {
        let mut particles = Particles::default();
        particles.spray(&DROPS, Vec3::Y * 3.0, Vec3::X, 2.0);
        for tick in 0..121 {
            let places = drawn(&particles);
            assert!(places.iter().all(|place| place.y >= 2.0));
            assert!(tick != 70 || places.len() == 10 && places.iter().all(|place| place.y < 2.2), "{places:?}");
            particles.advance(1.0 / 60.0);
        }
        assert_eq!(drawn(&particles), []);
    }

    #[test]
    fn only_the_latest_decals_are_kept() {
        let mut particles = Particles::default();
        for x in 0..1000_u16 {
            particles.decal(Speck::Hole, Vec3::X * f32::from(x), Vec3::Y, 0.1, Color::WHITE);
            particles.advance(1.0 / 60.0);
        }
        let places = drawn(&particles);
        assert_eq!((places.len(), places.last()), (MOST_DECALS, Some(&(Vec3::X * 999.0))));
    }
}
