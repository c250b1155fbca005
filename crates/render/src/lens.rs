use nihilo_base::Vec2;
use nihilo_base::glam::Affine2;

/// How the screen shows the canvas, and the canvas the game's world. A touch goes back through it, so it lands on what
/// is seen there. Places on the screen run from 0 to 1, with y down.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Lens {
    canvas: Vec2,
    bend: f32,
    world: Affine2,
}

impl Lens {
    /// A flat screen filled by a canvas of this size, whose units are also the world's.
    pub fn new(canvas: Vec2) -> Self {
        Self { canvas, bend: 0.0, world: Affine2::IDENTITY }
    }

    /// The barrel distortion that the last pass applies with the shader function `bend(uv, amount)`, up to 0.25.
    pub fn bend(self, amount: f32) -> Self {
        Self { bend: amount, ..self }
    }

    /// Where the world lies on the canvas.
    pub fn world(self, world_to_canvas: Affine2) -> Self {
        Self { world: world_to_canvas, ..self }
    }

    /// The size of the canvas.
    pub fn canvas(&self) -> Vec2 {
        self.canvas
    }

    /// Whether it has any [`bend`](Self::bend).
    pub fn is_bent(&self) -> bool {
        self.bend > 0.0
    }

    /// How much of the world a unit of the canvas spans, the way that it spans least.
    #[doc(hidden)]
    pub fn world_units(&self) -> f32 {
        1.0 / self.world.x_axis.length().max(self.world.y_axis.length())
    }

    fn stretch(&self, centered: Vec2) -> f32 {
        (1.0 + self.bend * centered.length_squared()) / (1.0 + self.bend)
    }

    /// The point of the canvas that is seen at a place on the screen.
    pub fn screen_to_canvas(&self, screen: Vec2) -> Vec2 {
        let centered = screen * 2.0 - 1.0;
        (centered * self.stretch(centered) + 1.0) / 2.0 * self.canvas
    }

    /// Where a point of the canvas is seen.
    pub fn canvas_to_screen(&self, canvas: Vec2) -> Vec2 {
        let wanted = canvas / self.canvas * 2.0 - 1.0;
        ((0..12).fold(wanted, |guess, _| wanted / self.stretch(guess)) + 1.0) / 2.0
    }

    /// The point of the world that is seen at a place on the screen.
    pub fn screen_to_world(&self, screen: Vec2) -> Vec2 {
        self.world.inverse().transform_point2(self.screen_to_canvas(screen))
    }

    /// Where a point of the world is seen.
    pub fn world_to_screen(&self, world: Vec2) -> Vec2 {
        self.canvas_to_screen(self.world.transform_point2(world))
    }

    /// The direction in the world that looks like `direction` on the screen, at the same length.
    pub fn direction_to_world(&self, direction: Vec2) -> Vec2 {
        self.world.inverse().transform_vector2(direction).normalize_or_zero() * direction.length()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use nihilo_base::{Rng, vec2};

    #[test]
    fn a_touch_returns_to_the_point_that_is_shown_there() {
        let mut rng = Rng::new(1);
        for _ in 0..500 {
            let world = Affine2::from_angle_translation(rng.spread(3.0), vec2(320.0, 180.0));
            let lens = Lens::new(vec2(640.0, 360.0)).bend(rng.range(0.0, 0.25)).world(world);
            let point = lens.screen_to_world(vec2(rng.unit(), rng.unit()));
            assert!(lens.screen_to_world(lens.world_to_screen(point)).distance(point) < 0.2);
        }
    }
}
