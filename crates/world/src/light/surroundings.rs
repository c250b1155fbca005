//! What the solids round a point do to its light.

use crate::{Bounds, Doors, Level, Solid, Stops};
use nihilo_base::Vec3;

/// How deep in a solid a prop's surface may lie and still be seen.
const DEEPEST_RELIEF: f32 = 0.13;
const CLEARANCE: f32 = 0.012;
/// Distances from a surface at which nearness to other solids is measured, each with how much it can darken.
const STEPS: [(f32, f32); 3] = [(0.1, 0.4), (0.3, 0.45), (0.75, 0.4)];

pub struct Surroundings<'a> {
    pub level: &'a Level,
    pub doors: Doors,
    near: Vec<&'a Solid>,
}

impl<'a> Surroundings<'a> {
    pub fn new(level: &'a Level) -> Self {
        Self { level, doors: Doors::shut(level), near: Vec::new() }
    }

    #[inline]
    pub fn shadowed(&self, from: Vec3, to: Vec3) -> bool {
        self.level.blocked(from, to, Stops::LIGHT, &self.doors)
    }

    /// Finds the solids that [`free`](Self::free) and [`openness`](Self::openness) look at.
    pub fn visit(&mut self, point: Vec3, normal: Vec3) {
        let (level, near) = (self.level, &mut self.near);
        near.clear();
        level.index.tree.each(Bounds::at(point + normal * 0.45).grow(0.6), &mut |solid| {
            near.extend(Some(&level.solids[solid]).filter(|solid| solid.stops.any(Stops::LIGHT)));
        });
    }

    /// The nearest place in the air to a point of a surface. `None` if it is buried.
    pub fn free(&self, point: Vec3, normal: Vec3) -> Option<Vec3> {
        let mut point = point + normal * CLEARANCE;
        for _ in 0..4 {
            let holds =
                |solid: &&&Solid| solid.bounds().touches(Bounds::at(point)) && solid.hull.contains(point, 0.002);
            let Some(solid) = self.near.iter().find(holds) else { return Some(point) };
            let mut exit = (f32::MAX, Vec3::ZERO, 0.0);
            for plane in solid.hull.sides.iter().map(|side| side.plane).filter(|plane| plane.normal.dot(normal) > -0.5)
            {
                let depth = -plane.distance(point);
                let cost = depth * (1.5 - plane.normal.dot(normal));
                if depth < DEEPEST_RELIEF && cost < exit.0 {
                    exit = (cost, plane.normal, depth);
                }
            }
            if exit.0 == f32::MAX {
                return None;
            }
            point += exit.1 * (exit.2 + CLEARANCE);
        }
        None
    }

    /// From 1 in the open toward 0 in a deep corner. Distances stand in for rays, so there is no noise.
    #[inline(never)]
    pub fn openness(&self, point: Vec3, normal: Vec3) -> f32 {
        let mut openness = 1.0;
        for (step, strength) in STEPS {
            let (at, mut nearest) = (point + normal * step, step);
            for solid in &self.near {
                let Bounds { min, max } = solid.bounds();
                let outside = (min - at).max(at - max).max(Vec3::ZERO).length();
                if outside < nearest {
                    let distances = solid.hull.sides.iter().map(|side| side.plane.distance(at));
                    let beyond =
                        distances.fold(outside, |most, distance| if distance > most { distance } else { most });
                    // A thin bar hides little of the sky.
                    let slack = (step - (max - min).element_sum() + (max - min).max_element()).max(0.0);
                    nearest = nearest.min(beyond + slack);
                }
            }
            openness *= 1.0 - strength * (1.0 - nearest / step);
        }
        openness
    }
}
