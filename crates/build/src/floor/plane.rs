//! Distances on the floor plan.

use nihilo_base::Vec2;

pub type Segment = [Vec2; 2];

/// More than a distance on a floor plan can be out by.
const ROUNDING: f32 = 0.01;

/// The sides of an outline.
pub fn sides(outline: &[Vec2]) -> impl Iterator<Item = Segment> + Clone {
    (0..outline.len()).map(|corner| [outline[corner], outline[(corner + 1) % outline.len()]])
}

/// The unit vector out of an outline that turns as `outline::rectangle` does.
pub fn outward([from, to]: Segment) -> Vec2 {
    -(to - from).normalize().perp()
}

fn to_point([from, to]: Segment, point: Vec2) -> f32 {
    let share = ((point - from).dot(to - from) / from.distance_squared(to)).max(0.0).min(1.0);
    point.distance(from.lerp(to, share))
}

fn between(a: Segment, b: Segment) -> f32 {
    let parts = |[from, to]: Segment, ends: Segment| {
        ends.map(|end| (to - from).perp_dot(end - from)).iter().product::<f32>() < 0.0
    };
    if parts(a, b) && parts(b, a) {
        return 0.0;
    }
    to_point(a, b[0]).min(to_point(a, b[1])).min(to_point(b, a[0])).min(to_point(b, a[1]))
}

/// Whether all of `points` lie to one side of a segment's box, by more than `gap`. That settles most pairs quickly.
fn is_far([from, to]: Segment, points: &[Vec2], gap: f32) -> bool {
    let (least, most) = (from.min(to) - gap - ROUNDING, from.max(to) + gap + ROUNDING);
    let beyond = |point: &Vec2| point.cmplt(least).bitmask() | point.cmpgt(most).bitmask() << 2;
    points.iter().fold(!0, |shared, point| shared & beyond(point)) != 0
}

/// Whether two segments are more than `gap` apart.
pub fn clears_segment(a: Segment, b: Segment, gap: f32) -> bool {
    is_far(a, &b, gap) || between(a, b) > gap
}

/// Whether a segment is outside a convex outline, and more than `gap` from it.
pub fn clears_outline(segment: Segment, outline: &[Vec2], gap: f32) -> bool {
    let starts_inside = || sides(outline).all(|side| (segment[0] - side[0]).dot(outward(side)) < 0.0);
    is_far(segment, outline, gap) || !starts_inside() && sides(outline).all(|side| clears_segment(segment, side, gap))
}
