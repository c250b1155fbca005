//! What goes with pipes.

use crate::kit::*;
use crate::looks::*;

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
        let girth = 0.014 + radius * 0.07;
        let rim = [[-2.0, 0.0], [-1.0, -0.9], [0.0, 0.0], [-0.5, 0.9], [-1.5, 0.9], [-2.0, 0.0]];
        k.trim().lathe(look, &rim.map(|[out, up]| [radius + out * girth, up * girth]));
        k.ring(3, 0.2, 0.0)
            .iter()
            .for_each(|spoke| spoke.trim().block(look, [0.0, -0.01, 0.0], [0.035, 0.02, radius * 1.9]));
        k.drum(IRON, [0.0, -0.2, 0.0], 0.05, 0.24);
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
