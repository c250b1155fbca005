use nihilo_base::Vec3;
use nihilo_base::math::TAU;

/// Three numbers that chase a target with weight: a recoil, a sway or a limb. It is stable at any step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spring {
    previous: Vec3,
    value: Vec3,
    velocity: Vec3,
}

impl Spring {
    /// At rest at `value`.
    pub const fn new(value: Vec3) -> Self {
        Self { previous: value, value, velocity: Vec3::ZERO }
    }

    /// Adds to its velocity: a blow.
    pub fn push(&mut self, velocity: Vec3) {
        self.velocity += velocity;
    }

    /// Moves on by `seconds`. It swings `hertz` times a second; with a `damping` of 1 it never overshoots.
    pub fn follow(&mut self, target: Vec3, hertz: f32, damping: f32, seconds: f32) {
        let step = hertz * TAU * seconds;
        let pulled = self.velocity + (target - self.value) * step * hertz * TAU;
        self.velocity = pulled / (1.0 + 2.0 * damping * step + step * step);
        self.previous = self.value;
        self.value += self.velocity * seconds;
    }

    /// Its value, `blend` of the way through the last step.
    pub fn at(&self, blend: f32) -> Vec3 {
        self.previous.lerp(self.value, blend)
    }
}
