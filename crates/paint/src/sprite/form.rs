//! Outlines as signed distances: negative inside, in pixels.

use crate::font::{self, distance_to_piece};
use nihilo_base::math::TAU;
use nihilo_base::{Rect, Vec2, vec2};

/// An outline around the origin.
#[derive(Clone, Debug)]
pub enum Form {
    Slab { half: Vec2 },
    Polygon { corners: Vec<Vec2> },
    Strokes { pieces: Vec<[Vec2; 2]> },
}

impl Form {
    /// Corners alternate between the two radii; the first points up.
    pub fn star(points: u32, outer: f32, inner: f32) -> Self {
        let points = points.max(2);
        let corner = |index: u32| {
            let radius = if index.is_multiple_of(2) { outer } else { inner };
            Vec2::from_angle(TAU * (index as f32 / (2 * points) as f32 - 0.25)) * radius
        };
        Self::Polygon { corners: (0..2 * points).map(corner).collect() }
    }

    /// A line of text, centred, at `unit` pixels to the font's unit.
    pub fn text(text: &str, unit: f32) -> Self {
        let middle = (vec2(font::width(text, 0.0), font::CAP_HEIGHT) * unit / 2.0).floor() + 0.5 * (unit % 2.0);
        let mut pieces = Vec::new();
        for (glyph, left) in font::layout(text, 0.0) {
            pieces.extend(glyph.strokes().iter().map(|piece| piece.map(|end| (end + Vec2::X * left) * unit - middle)));
        }
        Self::Strokes { pieces }
    }

    /// A distance of more than `reach` may be given as that.
    pub fn distance(&self, at: Vec2, reach: f32) -> f32 {
        match self {
            Self::Slab { half } => {
                let beyond = at.abs() - *half;
                beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0)
            }
            Self::Polygon { corners } => {
                let (mut nearest, mut inside) = (f32::MAX, false);
                for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                    nearest = nearest.min(distance_to_piece(at, [from, to]));
                    inside ^=
                        (from.y > at.y) != (to.y > at.y) && ((to - from).perp_dot(at - from) > 0.0) == (to.y > from.y);
                }
                if inside { -nearest } else { nearest }
            }
            Self::Strokes { pieces } => {
                // A word has hundreds of pieces, and few are near any one pixel.
                let is_clear = |a: f32, b: f32| a > reach && b > reach || a < -reach && b < -reach;
                let is_near =
                    |[a, b]: &&[Vec2; 2]| !is_clear(a.x - at.x, b.x - at.x) && !is_clear(a.y - at.y, b.y - at.y);
                pieces.iter().filter(is_near).map(|&piece| distance_to_piece(at, piece)).fold(reach, f32::min)
            }
        }
    }

    pub fn bounds(&self) -> Rect {
        let points = match self {
            Self::Slab { half } => &[-*half, *half][..],
            Self::Polygon { corners } => corners,
            Self::Strokes { pieces } => pieces.as_flattened(),
        };
        bounds(points)
    }
}

pub fn bounds(points: &[Vec2]) -> Rect {
    let first = points.first().copied().unwrap_or_default();
    points
        .iter()
        .fold(Rect { min: first, max: first }, |rect, &at| Rect { min: rect.min.min(at), max: rect.max.max(at) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use nihilo_base::Rng;

    #[test]
    fn a_four_cornered_polygon_agrees_with_a_slab() {
        let half = vec2(5.0, 3.0);
        let corners = vec![-half, vec2(5.0, -3.0), half, vec2(-5.0, 3.0)];
        let mut rng = Rng::new(5);
        for polygon in [corners.clone(), corners.into_iter().rev().collect()].map(|corners| Form::Polygon { corners }) {
            for _ in 0..500 {
                let at = rng.direction() * rng.range(0.0, 9.0);
                assert!((polygon.distance(at, 9.0) - Form::Slab { half }.distance(at, 9.0)).abs() < 1e-4, "at {at}");
            }
        }
    }
}
