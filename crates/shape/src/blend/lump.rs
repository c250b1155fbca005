//! What a blend is made of.

use crate::Paint;
use nihilo_base::{Inspect, Params, Vec3};

/// A tapered capsule in a [`Blend`].
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Lump {
    ends: [Vec3; 2],
    radii: [f32; 2],
    squash: Vec3,
    pub(super) soft: f32,
    pub(super) paint: Paint,
    pub(super) bone: u8,
    pub(super) effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Effect {
    Adds,
    Carves,
    Dyes,
}

impl Lump {
    /// From a ball at one end to a ball at the other.
    pub fn new(from: Vec3, from_radius: f32, to: Vec3, to_radius: f32) -> Self {
        let (ends, radii, soft) = ([from, to], [from_radius, to_radius], from_radius.min(to_radius) / 2.0);
        Self { ends, radii, squash: Vec3::ONE, soft, paint: Paint::default(), bone: 0, effect: Effect::Adds }
    }

    /// Melting into the lumps before it wherever they are within `metres`. It starts at half the smaller radius.
    pub fn soft(self, metres: f32) -> Self {
        Self { soft: metres, ..self }
    }

    /// With its radii multiplied along each axis.
    pub fn squashed(self, factors: Vec3) -> Self {
        Self { squash: factors, ..self }
    }

    /// Painted. Tints run into their neighbours, and materials meet at an edge.
    pub fn paint(self, paint: Paint) -> Self {
        Self { paint, ..self }
    }

    /// Moved by `bone`. The surface bends smoothly where two bones' lumps meet.
    pub fn bone(self, bone: u8) -> Self {
        Self { bone, ..self }
    }

    /// Cut out of the lumps before it, and painting the hollow.
    pub fn carving(self) -> Self {
        self.having(Effect::Carves)
    }

    /// With no shape of its own. Its tint dyes the skin that is inside it, and fades out over its [`soft`](Self::soft).
    pub fn dyeing(self) -> Self {
        self.having(Effect::Dyes)
    }

    pub(crate) fn having(self, effect: Effect) -> Self {
        Self { effect, ..self }
    }

    pub(super) fn distance(&self, point: Vec3) -> f32 {
        let unsquashed = |way: Vec3| if self.squash == Vec3::ONE { way } else { way / self.squash };
        let (along, offset) = (unsquashed(self.ends[1] - self.ends[0]), unsquashed(point - self.ends[0]));
        let share = (offset.dot(along) / (along.length_squared() + 1e-12)).max(0.0).min(1.0);
        let out = offset - along * share + 1e-9;
        let (length, radius) = (out.length(), self.radii[0] + (self.radii[1] - self.radii[0]) * share);
        // Squashing has stretched the distance too, by how much depends on the way out.
        let stretch = if self.squash == Vec3::ONE { 1.0 } else { length / (out / self.squash).length() };
        (length - radius) * stretch
    }

    /// The distance to the surface once this lump has joined one that was `before` away.
    pub(super) fn join(&self, before: f32, point: Vec3) -> f32 {
        let sign = match self.effect {
            Effect::Adds => 1.0,
            Effect::Carves => -1.0,
            Effect::Dyes => return before,
        };
        let (before, own) = (before * sign, self.distance(point));
        let overlap = (self.soft - (before - own).abs()).max(0.0);
        sign * (before.min(own) - overlap * overlap / (4.0 * self.soft + 1e-9))
    }

    pub(super) fn bounds(&self, margin: f32) -> [Vec3; 2] {
        let reach = self.squash * self.radii[0].max(self.radii[1]) + self.soft + margin;
        [self.ends[0].min(self.ends[1]) - reach, self.ends[0].max(self.ends[1]) + reach]
    }
}

impl Inspect for Lump {
    fn inspect(&mut self, params: &mut Params) {
        params.check("ends", self.ends.iter().flat_map(Vec3::to_array));
        params.check_lengths("radii", self.radii);
        params.check("squash", self.squash.to_array());
        params.check("soft", [self.soft]);
        params.check("paint", self.paint.numbers());
    }
}
