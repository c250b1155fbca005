//! What lies about on a floor.

use crate::kit::*;
use crate::looks::*;
use nihilo_base::{Vec3, math};

impl Kit<'_> {
    /// `count` papers, tins and scraps within `x` and `z` of here.
    pub fn litter(&self, count: u8, x: f32, z: f32) {
        for _ in 0..count {
            let (k, look) = (self.scattered(x, z).trim(), self.pick(&[CHROME, SLATE, CREAM, STEEL, OLIVE]));
            match self.below(7) {
                0 => k.at([0.0, 0.035, 0.0]).tilt(90.0).drum(look, HERE, 0.036, 0.13),
                1 => {
                    let [width, height, depth] = [k.range(0.1, 0.3), k.range(0.03, 0.06), k.range(0.08, 0.2)];
                    k.flat(HERE).hatch(Hatch::Wired, look, HERE, [width, depth, height]);
                }
                2 => k.flat(HERE).plate(CHROME, HERE, [k.range(0.2, 0.5) * 0.5, 0.025, 0.02]),
                _ => k.flat([0.0, k.range(0.021, 0.03), 0.0]).tilt(k.spread(4.0)).picture(
                    Picture::Memo,
                    0xe0dcd0,
                    HERE,
                    [0.21, 0.29],
                ),
            }
        }
    }

    /// A lead that wanders across the floor from here to `to`.
    pub fn lead(&self, look: Look, to: Xyz) {
        let (length, phase, k) = (Vec3::from(to).length(), self.spread(3.0), self.aimed(HERE, to).trim());
        let (steps, radius) = ((length * 2.5) as u8 + 2, self.range(0.016, 0.034));
        let point = |step| {
            let t = f32::from(step) / f32::from(steps);
            let wander = math::sin(t * length * 1.3 + phase) + 0.4 * math::sin(t * length * 2.9);
            [wander * t * (1.0 - t) * length.min(5.0) * 0.35, radius, t * length]
        };
        k.tube(look, &(0..=steps).map(point).collect::<Vec<_>>(), radius);
    }
}
