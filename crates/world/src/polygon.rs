//! Planes, boxes and flat convex polygons.

use nihilo_base::Vec3;

/// Points nearer a plane than this lie on it.
pub(crate) const FLAT: f32 = 5e-4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Plane {
    pub normal: Vec3,
    pub offset: f32,
}

impl Plane {
    pub fn through(point: Vec3, normal: Vec3) -> Self {
        let normal = normal.normalize();
        Self { normal, offset: normal.dot(point) }
    }

    #[inline]
    pub fn distance(self, point: Vec3) -> f32 {
        self.normal.dot(point) - self.offset
    }

    pub fn flipped(self) -> Self {
        Self { normal: -self.normal, offset: -self.offset }
    }

    /// The least and greatest distance of `points`.
    pub fn span(self, points: &[Vec3]) -> (f32, f32) {
        points.iter().map(|&point| self.distance(point)).fold((f32::MAX, f32::MIN), |(low, high), distance| {
            (if distance < low { distance } else { low }, if distance > high { distance } else { high })
        })
    }

    pub fn holds(self, points: &[Vec3]) -> bool {
        points.iter().all(|&point| self.distance(point).abs() <= FLAT)
    }

    /// The part of a polygon behind the plane; empty if there is none.
    pub fn clip(self, points: Vec<Vec3>) -> Vec<Vec3> {
        let (low, high) = self.span(&points);
        if high <= FLAT {
            return points;
        } else if low >= -FLAT {
            return Vec::new();
        }
        let mut kept = Vec::with_capacity(points.len() + 1);
        for (from, to) in edges(&points) {
            let (near, far) = (self.distance(from), self.distance(to));
            if near <= FLAT {
                kept.push(from);
            }
            if near.min(far) < -FLAT && near.max(far) > FLAT {
                kept.push(from + (to - from) * (near / (near - far)));
            }
        }
        kept
    }
}

/// Each point with the next, round to the first.
pub(crate) fn edges<T: Copy>(points: &[T]) -> impl Iterator<Item = (T, T)> {
    (0..points.len()).map(|index| (points[index], points[if index + 1 == points.len() { 0 } else { index + 1 }]))
}

pub(crate) fn middle(points: &[Vec3]) -> Vec3 {
    points.iter().sum::<Vec3>() / points.len() as f32
}

/// Square to a counter-clockwise polygon, and twice its area long.
pub(crate) fn area_vector(points: &[Vec3]) -> Vec3 {
    edges(points).map(|(from, to)| (from - points[0]).cross(to - points[0])).sum()
}

/// The horizontal unit vector to the right of `direction`.
pub(crate) fn rightward(direction: Vec3) -> Vec3 {
    direction.cross(Vec3::Y).normalize_or(Vec3::X)
}

/// A box along the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The corner with the least coordinates.
    pub min: Vec3,
    /// The corner with the greatest coordinates.
    pub max: Vec3,
}

impl Bounds {
    pub(crate) const EMPTY: Self = Self { min: Vec3::MAX, max: Vec3::MIN };

    pub(crate) fn of(points: &[Vec3]) -> Self {
        points.iter().fold(Self::EMPTY, |bounds, &point| bounds.union(Self::at(point)))
    }

    pub(crate) fn at(point: Vec3) -> Self {
        Self { min: point, max: point }
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// Larger by `margin` on every side.
    pub fn grow(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The middle.
    pub fn center(self) -> Vec3 {
        (self.min + self.max) / 2.0
    }

    /// The length along each axis.
    pub fn size(self) -> Vec3 {
        self.max - self.min
    }

    /// Whether the two share a point.
    #[inline]
    pub fn touches(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }
}
