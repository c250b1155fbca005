//! What goes with pipes.

use crate::kit::*;
use crate::looks::*;
use nihilo_base::Vec2;
use nihilo_base::glam::Vec3Swizzles;
use nihilo_base::math::TAU;

impl Kit<'_> {
    /// A dial, centred here.
    pub fn gauge(&self, radius: f32) {
        let k = self.trim().tilt(90.0);
        k.lathe(COPPER, &[[radius, 0.0], [radius, 0.05], [radius * 0.85, 0.05]]);
        k.lathe(CREAM, &[[radius * 0.85, 0.045], [0.0, 0.045]]);
        self.roll(self.spread(100.0)).plate(SCARLET, [0.0, radius * 0.3, 0.045], [radius * 0.1, radius * 0.9, 0.005]);
    }

    /// A handwheel, centred here.
    pub fn wheel(&self, look: Look, radius: f32) {
        let k = self.tilt(90.0);
        k.limp().airy().bulk(look, [0.0, -0.01, 0.0], [radius * 1.65, 0.02, radius * 1.65]);
        let girth = 0.006 + radius * 0.06;
        k.tendril(look, k.trim().detail(17, 33), &|along| {
            (Vec2::from_angle(along * TAU) * (radius - girth)).extend(0.0).xzy().extend(girth)
        });
        for spoke in k.trim().ring(5 + (radius * 4.0) as u8, 0.2, 0.0) {
            spoke.tube(look, &[[0.0, -0.03, 0.0], [0.0, 0.0, radius - girth]], girth * 0.6);
        }
        k.unseen().drum(IRON, [0.0, -0.2, 0.0], 0.05, 0.24);
        k.trim().drum(IRON, [0.0, -0.2, 0.0], girth * 1.8, 0.2);
    }

    /// A pipe up a wall, with a valve and a dial.
    pub fn riser(&self, look: Look, radius: f32, height: f32) {
        let z = radius + 0.04;
        self.pipe(look, &[[0.0, 0.0, z], [0.0, height, z], [0.0, height, -radius]], radius);
        self.at([0.0, 0.0, z]).hoop(IRON, 1.15, radius + 0.012, 0.3);
        self.at([0.0, 1.3, z + radius + 0.12]).wheel(SCARLET, 0.2);
        self.at([0.0, 1.85, z + radius - 0.02]).gauge(0.08);
    }
}
