use crate::Lamp;
use nihilo_base::math::{cos, smoothstep};
use nihilo_base::{Color, Vec3, vec3};
use nihilo_shape::Circuit;
use nihilo_shape::baked::{Halo, switch};

/// The share of a shaded lamp's light that escapes outside its cone.
const SPILL: f32 = 0.05;

/// A light to bake.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Source {
    pub(super) position: Vec3,
    pub(super) size: Vec3,
    pub(super) reach: f32,
    color: Vec3,
    aim: Vec3,
    edge: f32,
    circuit: Circuit,
    haze: f32,
}

/// An amount of light, by circuit.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Light {
    /// From the main and failing circuits.
    pub color: Vec3,
    /// The part of `color`'s sum that is from the failing circuit.
    pub failing: f32,
    pub alarm: f32,
    /// The sum of each light's direction, times its share of `color`'s sum.
    pub toward: Vec3,
}

pub(super) fn linear(color: Color) -> Vec3 {
    vec3(color.r, color.g, color.b) * vec3(color.r, color.g, color.b)
}

impl Light {
    #[inline]
    pub fn add(&mut self, other: &Self, weight: f32) {
        self.color += other.color * weight;
        self.failing += other.failing * weight;
        self.alarm += other.alarm * weight;
        self.toward += other.toward * weight;
    }

    pub fn sum(&self) -> f32 {
        self.color.element_sum() + 1e-6
    }
}

impl Source {
    /// A light that shines all round. `strength` is 1 for a surface 1 m away to show its own colour, and the light has
    /// faded to nothing at `reach`.
    pub fn new(position: Vec3, color: Color, strength: f32, reach: f32) -> Self {
        let (size, color) = (Vec3::splat(0.2), linear(color) * strength);
        Self { position, size, reach, color, aim: Vec3::ZERO, edge: -1.0, circuit: Circuit::Main, haze: 1.0 }
    }

    /// The light of a level's lamp.
    pub fn of(lamp: &Lamp, strength: f32) -> Self {
        Self::new(lamp.position, lamp.color, strength, lamp.reach).size(lamp.size)
    }

    /// Shining from a box of this size, which softens its shadows.
    pub fn size(self, size: Vec3) -> Self {
        Self { size, ..self }
    }

    /// Shaded into a cone `degrees` wide, along `aim`.
    pub fn cone(self, aim: Vec3, degrees: f32) -> Self {
        Self { aim: aim.normalize_or_zero(), edge: cos(degrees.to_radians() / 2.0), ..self }
    }

    /// On this circuit.
    pub fn circuit(self, circuit: Circuit) -> Self {
        Self { circuit, ..self }
    }

    /// Showing in the air this much more than other lights.
    pub fn haze(self, haze: f32) -> Self {
        Self { haze, ..self }
    }

    /// Where it shines from.
    pub fn position(&self) -> Vec3 {
        self.position
    }

    /// The direction to the light from `point`, and the share of it that arrives if nothing is in the way.
    #[inline]
    pub(super) fn arriving(&self, point: Vec3) -> (Vec3, f32) {
        let offset = self.position - point;
        let offset = offset - offset.min(self.size * 0.35).max(self.size * -0.35);
        let squared = offset.length_squared() + 1e-6;
        let left = 1.0 - squared / (self.reach * self.reach);
        if left <= 0.0 {
            return (Vec3::Y, 0.0);
        }
        let way = offset / squared.sqrt();
        let cone = SPILL + (1.0 - SPILL) * smoothstep(self.edge, (self.edge + 0.3).min(1.0), -way.dot(self.aim));
        (way, cone * left / (squared + 0.6 + self.size.length_squared() * 0.25))
    }

    /// Its whole light, coming from `way`.
    #[inline]
    pub(super) fn light(&self, way: Vec3) -> Light {
        let sum = self.color.element_sum();
        match self.circuit {
            Circuit::Alarm => Light { alarm: self.color.max_element(), ..Light::default() },
            circuit => {
                let failing = if circuit == Circuit::Failing { sum } else { 0.0 };
                Light { color: self.color, failing, alarm: 0.0, toward: way * sum }
            }
        }
    }

    pub(super) fn brightest(&self) -> f32 {
        self.color.max_element()
    }

    pub(super) fn halo(&self) -> Option<Halo> {
        (self.haze > 0.0).then(|| Halo {
            position: self.position.into(),
            reach: self.reach * if self.aim == Vec3::ZERO { 0.5 } else { 0.8 },
            color: (self.color * self.haze).into(),
            circuit: switch(self.circuit).into(),
            aim: self.aim.into(),
            // A beam reads best a little narrower than the pool it makes.
            edge: if self.aim == Vec3::ZERO { -1.0 } else { self.edge * 0.6 + 0.33 },
        })
    }
}
