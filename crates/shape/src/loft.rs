//! A skin over a row of rings.

use crate::forms::{spoke, stitch};
use crate::{Geometry, Vertex};
use nihilo_base::math::TAU;
use nihilo_base::{Vec2, Vec3, vec2};

/// The point `share` of the way from the second of `points` to the third, on a curve through all four.
fn curve([a, b, c, d]: [Vec3; 4], share: f32) -> Vec3 {
    b + (c - a + (a * 2.0 - b * 5.0 + c * 4.0 - d + ((b - c) * 3.0 + d - a) * share) * share) * share / 2.0
}

pub fn loft(out: &mut Geometry, sections: &[(Vec3, Vec2)], sides: u32) {
    let Some(last) = sections.len().checked_sub(1).filter(|&last| last > 0) else { return };
    let between = if last == 1 { 1 } else { sides as usize / 3 };
    let mut rings: Vec<_> = (0..=last * between)
        .map(|step| {
            let near = [0, 1, 2, 3].map(|offset| sections[(step / between + offset).saturating_sub(1).min(last)]);
            let share = (step % between) as f32 / between as f32;
            let radii = curve(near.map(|section| section.1.extend(0.0)), share).truncate().max(Vec2::ZERO);
            (curve(near.map(|section| section.0), share), radii)
        })
        .collect();
    // Each end closes in a low dome.
    for _ in 0..2 {
        rings.reverse();
        let [(before, _), (end, radii)] = [rings[rings.len() - 2], rings[rings.len() - 1]];
        let rise = (end - before).normalize_or(Vec3::Y) * radii.min_element();
        rings.extend([(end + rise * 0.4, radii * 0.7), (end + rise * 0.6, Vec2::ZERO)]);
    }
    let girth = rings.iter().fold(0.0, |widest, ring| ring.1.max_element().max(widest)) * TAU;
    let (mut across, mut along) = (Vec3::X, 0.0);
    out.patch();
    for (index, &(center, radii)) in rings.iter().enumerate() {
        let (before, after) = (rings[index.max(1) - 1], rings[(index + 1).min(rings.len() - 1)]);
        let (ahead, run) = ((after.0 - before.0).normalize_or(Vec3::Y), after.0.distance(before.0));
        across = across.reject_from_normalized(ahead).try_normalize().unwrap_or(ahead.any_orthonormal_vector());
        along += center.distance(before.0);
        let round = |flat: Vec2| across * flat.x + ahead.cross(across) * flat.y;
        for side in 0..=sides {
            let way = spoke(side, sides);
            let outward = (way * vec2(radii.y, radii.x)).normalize_or_zero();
            let normal = round(outward) * run + ahead * ((before.1 - after.1) * way * way).element_sum();
            let uv = vec2(girth * side as f32 / sides as f32, along);
            out.vertices.push(Vertex::new(center + round(way * radii), normal.normalize_or(ahead), uv));
        }
        if index > 0 {
            stitch(out, sides);
        }
    }
}
