//! Convex floor plans round the origin, as (x, z), and curved lines.

use nihilo_base::math::TAU;
use nihilo_base::{Vec2, Vec3, vec2, vec3};

/// `width` along x and `depth` along z.
pub fn rectangle(width: f32, depth: f32) -> Vec<Vec2> {
    let (x, z) = (width / 2.0, depth / 2.0);
    vec![vec2(-x, -z), vec2(x, -z), vec2(x, z), vec2(-x, z)]
}

/// A [`rectangle`] with `corner` cut off each end of each side.
pub fn chamfered(width: f32, depth: f32, corner: f32) -> Vec<Vec2> {
    let (x, z) = (width / 2.0, depth / 2.0);
    let half = [vec2(-x, corner - z), vec2(corner - x, -z), vec2(x - corner, -z), vec2(x, corner - z)];
    [half, half.map(|point| -point)].concat()
}

/// A regular polygon whose sides are `radius` from the middle. One side faces +x.
pub fn regular(radius: f32, sides: u8) -> Vec<Vec2> {
    let turn = TAU / f32::from(sides);
    let reach = radius / Vec2::from_angle(turn / 2.0).x;
    (0..sides).map(|side| Vec2::from_angle(turn * (f32::from(side) + 0.5)) * reach).collect()
}

/// The same outline moved by (`x`, `z`).
pub fn moved(mut outline: Vec<Vec2>, x: f32, z: f32) -> Vec<Vec2> {
    outline.iter_mut().for_each(|point| *point += vec2(x, z));
    outline
}

/// The points of a curve that leaves `start` and swings `degrees` round `center`, from +x toward +z, in steps of at
/// most 15 degrees. It rises evenly by `rise`.
pub fn arc(start: Vec3, center: Vec2, degrees: f32, rise: f32) -> Vec<Vec3> {
    let steps = (degrees.abs() / 15.0).ceil().max(1.0).min(255.0) as u8;
    let point = |step| {
        let along = f32::from(step) / f32::from(steps);
        let flat = center + Vec2::from_angle(degrees.to_radians() * along).rotate(vec2(start.x, start.z) - center);
        vec3(flat.x, start.y + rise * along, flat.y)
    };
    (0..=steps).map(point).collect()
}

pub(crate) fn at_height(outline: &[Vec2], y: f32) -> Vec<Vec3> {
    outline.iter().map(|point| vec3(point.x, y, point.y)).collect()
}
