//! What is only seen: rags, cobwebs and growths, which the level knows nothing of.

use super::Kit;
use crate::looks::Look;
use crate::workshop::stir;
use nihilo_base::glam::Vec4;
use nihilo_base::{Rng, Vec2, Vec3};
use nihilo_shape::{Geometry, Part, Vertex};

impl Kit<'_> {
    /// Builds what `describe` does as dressing. That is drawn and lit, and may hang far from any solid, but it stops nothing
    /// and casts no baked shadow. It leaves the kit's chances as they were, so it never changes a level.
    pub fn dress(&self, describe: &dyn Fn(&Kit)) {
        if self.drawn && self.site.borrow().is_dressed {
            let seed = stir(self.args()) ^ u64::from(self.point([3.0, 5.0, 7.0]).element_sum().to_bits());
            let before = std::mem::replace(&mut self.site.borrow_mut().rng, Rng::new(seed));
            describe(&self.trim());
            self.site.borrow_mut().rng = before;
        }
    }

    /// How many of something to build as dressing: `plain` of them, or `fine` in a room of a tier above 0.
    pub fn detail(&self, plain: u8, fine: u8) -> u8 {
        if self.site.borrow().tier > 0 && self.stops.is_none() { fine } else { plain }
    }

    /// Relief of any shape, in so many quads across and up. For each place from (0, 0) to (1, 1), `corner` gives a point
    /// and then its [wear](Vertex::wear). Seen from the front, it must not overlap itself.
    pub fn skin(&self, look: Look, quads: [u32; 2], corner: &dyn Fn(Vec2) -> Vec4) {
        if self.drawn {
            let sheet = Geometry::sheet(quads, &|place| {
                let corner = corner(place);
                let mut vertex = Vertex::new(corner.truncate(), Vec3::Z, corner.truncate().truncate());
                vertex.wear = corner.w;
                vertex
            });
            self.trim().draw(look, Part::custom(sheet), false);
        }
    }

    /// Relief that is a smooth skin through this many balls. From 0 to 1 along it, `ball` gives a centre and then a radius.
    pub fn tendril(&self, look: Look, balls: u8, ball: &dyn Fn(f32) -> Vec4) {
        if self.drawn {
            let balls = (0..balls).map(|index| ball(f32::from(index) / f32::from(balls - 1)));
            let sections: Vec<_> = balls.map(|ball| (ball.truncate(), Vec2::splat(ball.w))).collect();
            self.melt_in(&sections);
            let is_thick = sections.iter().any(|section| section.1.x > 0.07);
            // From six sides on, a loft also has rings between its sections.
            let sides = [[3, 5], [5, 8]][usize::from(self.site.borrow().tier > 0)][usize::from(is_thick)];
            self.trim().draw(look, Part::loft(sections, sides), false);
        }
    }
}
