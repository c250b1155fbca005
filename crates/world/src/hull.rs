//! Convex volumes, and cutting one with another.

use crate::polygon::{Bounds, FLAT, Plane, area_vector, middle};
use nihilo_base::{Vec3, vec3};

/// A face: counter-clockwise from outside, where its plane points.
#[derive(Clone, Debug)]
pub(crate) struct Side {
    pub plane: Plane,
    pub points: Vec<Vec3>,
}

#[derive(Clone, Debug)]
pub(crate) struct Hull {
    pub sides: Vec<Side>,
    pub bounds: Bounds,
}

impl Hull {
    fn new(sides: Vec<Side>) -> Self {
        let bounds = sides.iter().fold(Bounds::EMPTY, |bounds, side| bounds.union(Bounds::of(&side.points)));
        Self { sides, bounds }
    }

    /// Joins two rings of as many points each, which may run either way round.
    pub fn loft(first: &[Vec3], second: &[Vec3]) -> Self {
        let inside = (middle(first) + middle(second)) / 2.0;
        let walls = (0..first.len()).map(|index| {
            let next = (index + 1) % first.len();
            vec![first[index], first[next], second[next], second[index]]
        });
        let sides = walls.chain([first.to_vec(), second.to_vec()]).filter_map(|mut points| {
            points.dedup();
            let area = area_vector(&points);
            if area.length_squared() < 1e-12 {
                return None;
            }
            let mut plane = Plane::through(points[0], area);
            if plane.distance(inside) > 0.0 {
                points.reverse();
                plane = plane.flipped();
            }
            Some(Side { plane, points })
        });
        Self::new(sides.collect())
    }

    pub fn cuboid(Bounds { min, max }: Bounds) -> Self {
        let ring = |y| [vec3(min.x, y, min.z), vec3(max.x, y, min.z), vec3(max.x, y, max.z), vec3(min.x, y, max.z)];
        Self::loft(&ring(min.y), &ring(max.y))
    }

    /// What lies behind all of `planes` and within `bounds`.
    pub fn behind(bounds: Bounds, planes: &[Plane]) -> Option<Self> {
        planes.iter().try_fold(Self::cuboid(bounds), |hull, &plane| hull.clip(plane))
    }

    pub fn shift(&mut self, offset: Vec3) {
        for side in &mut self.sides {
            side.points.iter_mut().for_each(|point| *point += offset);
            side.plane.offset += side.plane.normal.dot(offset);
        }
        self.bounds = Bounds { min: self.bounds.min + offset, max: self.bounds.max + offset };
    }

    /// Turns every point and normal with `turn`, then moves it by `offset`.
    pub fn place(&mut self, turn: &dyn Fn(Vec3) -> Vec3, offset: Vec3) {
        for side in &mut self.sides {
            side.points.iter_mut().for_each(|point| *point = turn(*point) + offset);
            side.plane = Plane::through(side.points[0], turn(side.plane.normal));
        }
        *self = Self::new(std::mem::take(&mut self.sides));
    }

    /// Whether it is finite, convex and has a volume.
    pub fn is_sound(&self) -> bool {
        let bounds_all = |side: &Side| matches!(self.span(side.plane), (low, high) if low < -FLAT && high < 0.01);
        self.sides.len() >= 4 && self.sides.iter().all(bounds_all)
    }

    pub fn span(&self, plane: Plane) -> (f32, f32) {
        let spans = self.sides.iter().map(|side| plane.span(&side.points));
        spans.fold((f32::MAX, f32::MIN), |all, span| (all.0.min(span.0), all.1.max(span.1)))
    }

    pub fn contains(&self, point: Vec3, margin: f32) -> bool {
        self.sides.iter().all(|side| side.plane.distance(point) <= margin)
    }

    /// The part behind `plane`.
    pub fn clip(mut self, plane: Plane) -> Option<Self> {
        let (low, high) = self.span(plane);
        if high <= FLAT {
            return Some(self);
        } else if low >= -FLAT {
            return None;
        }
        let center = self.bounds.center() - plane.normal * plane.distance(self.bounds.center());
        let across = plane.normal.any_orthonormal_vector() * self.bounds.size().length();
        let up = plane.normal.cross(across);
        let mut cap = vec![center + across, center + up, center - across, center - up];
        self.sides.retain_mut(|side| {
            cap = side.plane.clip(std::mem::take(&mut cap));
            side.points = plane.clip(std::mem::take(&mut side.points));
            !side.points.is_empty()
        });
        if !cap.is_empty() {
            self.sides.push(Side { plane, points: cap });
        }
        Some(Self::new(self.sides))
    }

    /// Adds to `pieces` what is left of this hull outside `cutter`.
    fn subtract(self, cutter: &Self, pieces: &mut Vec<Self>) {
        if !self.bounds.grow(-FLAT).touches(cutter.bounds) {
            return pieces.push(self);
        }
        let mut crossing = Vec::new();
        for side in &cutter.sides {
            match self.span(side.plane) {
                (low, _) if low >= -FLAT => return pieces.push(self),
                (_, high) if high > FLAT => crossing.push(side.plane),
                _ => {}
            }
        }
        if self.sides.iter().any(|side| cutter.span(side.plane).0 >= -FLAT) {
            return pieces.push(self);
        }
        let mut rest = self;
        for plane in crossing {
            pieces.extend(rest.clone().clip(plane.flipped()));
            let Some(inner) = rest.clip(plane) else { return };
            rest = inner;
        }
    }

    /// What is left outside all of `cutters`, as convex pieces.
    pub fn without(self, cutters: &mut dyn Iterator<Item = &Self>) -> Vec<Self> {
        let mut pieces = vec![self];
        for cutter in cutters {
            for piece in std::mem::take(&mut pieces) {
                piece.subtract(cutter, &mut pieces);
            }
        }
        pieces
    }

    /// The part of a polygon that is inside or on the surface.
    pub fn keep(&self, points: &[Vec3]) -> Vec<Vec3> {
        if self.sides.iter().any(|side| side.plane.span(points).0 > FLAT) {
            return Vec::new();
        }
        self.sides.iter().fold(points.to_vec(), |points, side| side.plane.clip(points))
    }

    /// Whether one of the sides holds the polygon and looks the way of `normal`.
    pub fn has_side(&self, points: &[Vec3], normal: Vec3) -> bool {
        self.sides.iter().any(|side| side.plane.normal.dot(normal) > 0.99 && side.plane.holds(points))
    }

    /// Removes from `polygons` whatever is inside or on the surface.
    pub fn erase(&self, polygons: &mut Vec<Vec<Vec3>>) {
        for mut rest in std::mem::take(polygons) {
            let shared = self.keep(&rest);
            if shared.is_empty() {
                polygons.push(rest);
                continue;
            }
            for Side { plane, .. } in &self.sides {
                if plane.span(&shared).1 >= -FLAT && plane.span(&rest).1 > FLAT {
                    polygons.push(plane.flipped().clip(rest.clone()));
                    rest = plane.clip(rest);
                }
            }
        }
    }
}
