//! The triangles of each form, round the origin.

use crate::{Geometry, Paint, Vertex};
use nihilo_base::math::TAU;
use nihilo_base::{Vec2, Vec3, vec2, vec3};

/// Where a profile turns by more than this cosine, it keeps a sharp edge.
const SMOOTH_TURN: f32 = 0.75;
const ROUNDED_TURN: f32 = 0.55;
const CORNERS: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];

/// A rectangle `half.z` out along the third axis, with a skirt that falls `drop` as it widens from `inset`.
fn panel(out: &mut Geometry, [u, v, normal]: [Vec3; 3], half: Vec3, [inset, rim, drop]: [f32; 3], wear: f32) {
    let first = out.patch();
    for (inset, drop, lean) in [(inset, 0.0, 0.0), (rim, drop, 1.0)].into_iter().take(if inset > 0.0 { 2 } else { 1 }) {
        for corner in CORNERS {
            let uv = corner * (half.truncate() - inset);
            let facing = (normal + (u * corner.x + v * corner.y) * lean).normalize();
            let vertex = Vertex::new(u * uv.x + v * uv.y + normal * (half.z - drop), facing, uv);
            out.vertices.push(Vertex { wear: wear * lean, ..vertex });
        }
    }
    out.quad([first, first + 1, first + 2, first + 3]);
    for side in (0..4).filter(|_| inset > 0.0) {
        let next = (side + 1) % 4;
        out.quad([side + 4, next + 4, next, side].map(|corner| first + corner));
    }
}

pub fn block(out: &mut Geometry, size: Vec3, bevel: f32) {
    let bevel = bevel.min(size.min_element() * 0.45);
    for normal in [Vec3::X, Vec3::NEG_X, Vec3::Y, Vec3::NEG_Y, Vec3::Z, Vec3::NEG_Z] {
        let u = if normal.y == 0.0 { Vec3::Y.cross(normal) } else { Vec3::X };
        let axes = [u, normal.cross(u), normal];
        let half = Vec3::from(axes.map(|axis| axis.abs().dot(size) / 2.0));
        panel(out, axes, half, [bevel, bevel * 0.4, bevel * 0.4], 1.0);
    }
}

pub fn plate(out: &mut Geometry, size: Vec3, bevel: f32) {
    let bevel = bevel.min(size.truncate().min_element() * 0.4);
    panel(out, Vec3::AXES, (size / 2.0).with_z(size.z), [bevel, 0.0, size.z], -1.0);
}

/// Joins the last two rings of `sides + 1` vertices.
pub fn stitch(out: &mut Geometry, sides: u32) {
    let lower = out.vertices.len() as u32 - 2 * (sides + 1);
    for corner in lower..lower + sides {
        out.quad([corner, corner + 1, corner + sides + 2, corner + sides + 1]);
    }
}

pub fn spoke(side: u32, sides: u32) -> Vec2 {
    Vec2::from_angle(TAU * (side % sides) as f32 / sides as f32)
}

pub fn lathe(out: &mut Geometry, profile: &[Vec2], sides: u32) {
    let outward = |index: usize| -(profile[index + 1] - profile[index]).normalize_or_zero().perp();
    let girth = profile.iter().fold(0.0, |widest, point| point.x.max(widest)) * TAU;
    let mut along = 0.0;
    for index in 0..profile.len().saturating_sub(1) {
        let own = outward(index);
        let joins = |other: usize| other + 1 < profile.len() && outward(other).dot(own) > SMOOTH_TURN;
        let length = profile[index].distance(profile[index + 1]);
        // A lid takes its material from above, since wrapping would pinch it at the middle.
        let is_lid = own.y.abs() > 0.98;
        out.patch();
        for (point, neighbour, v) in [(index, index.max(1) - 1, along), (index + 1, index + 1, along + length)] {
            let (at, normal) = (profile[point], if joins(neighbour) { own + outward(neighbour) } else { own });
            for side in 0..=sides {
                let way = spoke(side, sides);
                let round = |flat: Vec2| vec3(way.y * flat.x, flat.y, way.x * flat.x);
                let uv = if is_lid { way * at.x } else { vec2(girth * side as f32 / sides as f32, v) };
                out.vertices.push(Vertex::new(round(at), round(normal).normalize_or(Vec3::Y), uv));
            }
        }
        stitch(out, sides);
        along += length;
    }
}

pub fn tube(out: &mut Geometry, path: &[Vec3], radius: f32, sides: u32) {
    let heading = |index: usize| (path[index + 1] - path[index]).normalize_or(Vec3::Y);
    let (mut across, mut along) = (Vec3::ZERO, 0.0);
    out.patch();
    for (index, &center) in path.iter().enumerate().filter(|_| path.len() > 1) {
        let (before, after) = (heading(index.max(1) - 1), heading(index.min(path.len() - 2)));
        let ahead = (before + after).normalize_or(after);
        across = across.reject_from_normalized(ahead).try_normalize().unwrap_or(ahead.any_orthonormal_vector());
        // A ring at a bend is stretched across it, so that the tube keeps its girth.
        let (bend, stretch) = ((after - before).normalize_or_zero(), 1.0 / ahead.dot(after).max(0.5) - 1.0);
        along += center.distance(path[index.max(1) - 1]);
        for side in 0..=sides {
            let way = spoke(side, sides);
            let normal = across * way.x + ahead.cross(across) * way.y;
            let uv = vec2(radius * TAU * side as f32 / sides as f32, along);
            out.vertices.push(Vertex::new(center + (normal + bend * bend.dot(normal) * stretch) * radius, normal, uv));
        }
        if index > 0 {
            stitch(out, sides);
        }
    }
}

/// Fills the polygon of the vertices from `first` on, which may be concave and looks along z by the sign of `side`.
fn cut_ears(out: &mut Geometry, first: u32, side: f32) {
    let mut left: Vec<u32> = (first..out.vertices.len() as u32).collect();
    let at = |corner: u32| out.vertices[corner as usize].position.truncate();
    let turn = |from, to, point| (at(to) - at(from)).perp_dot(at(point) - at(from)) * side;
    while left.len() > 2 {
        let ear = |tip: usize| [left.len() - 1, 0, 1].map(|step| left[(tip + step) % left.len()]);
        let is_clear = |[a, b, c]: [u32; 3]| {
            let covers = |point| turn(a, b, point) >= 0.0 && turn(b, c, point) >= 0.0 && turn(c, a, point) >= 0.0;
            turn(a, b, c) > 0.0 && left.iter().all(|&point| [a, b, c].contains(&point) || !covers(point))
        };
        let tip = (0..left.len()).find(|&tip| is_clear(ear(tip))).unwrap_or(0);
        out.indices.extend(ear(tip));
        left.remove(tip);
    }
}

pub fn slab(out: &mut Geometry, outline: &[Vec2], depth: f32, bevel: f32) {
    let count = outline.len();
    let area: f32 = (0..count).map(|index| outline[index].perp_dot(outline[(index + 1) % count])).sum();
    let point = |index: usize| outline[if area > 0.0 { index % count } else { count - 1 - index % count }];
    let outward = |index: usize| -(point(index + 1) - point(index)).normalize_or_zero().perp();
    let bevel = bevel.min(depth * 0.45);
    let inner = |index: usize| {
        let (before, after) = (outward(index + count - 1), outward(index));
        point(index) - (before + after) * bevel / (1.0 + before.dot(after)).max(0.3)
    };
    for side in [1.0, -1.0] {
        let first = out.patch();
        let corner = |index| if side > 0.0 { index } else { count - 1 - index };
        let lid: Vec<_> = (0..count).map(|index| inner(corner(index)).extend(side * depth / 2.0)).collect();
        let fan = out.indices.len();
        out.polygon(&lid, Vec3::Z * side, Paint::default());
        out.indices.truncate(fan);
        cut_ears(out, first, side);
        for index in (0..count).filter(|_| bevel > 0.0) {
            let (at, turn) = (point(corner(index)), point(corner(index)) - inner(corner(index)));
            let normal = turn.normalize_or_zero().extend(side * 0.2).normalize();
            let vertex = Vertex::new(at.extend(side * (depth / 2.0 - bevel)), normal, at * vec2(side, 1.0));
            out.vertices.push(Vertex { wear: 1.0, ..vertex });
            let next = (index + 1) % count;
            out.quad([index + count, next + count, next, index].map(|corner| first + corner as u32));
        }
    }
    for index in 0..count {
        let (from, to, half) = (point(index), point(index + 1), depth / 2.0 - bevel);
        let wall = [from.extend(-half), to.extend(-half), to.extend(half), from.extend(half)];
        let first = out.patch() as usize;
        out.polygon(&wall, outward(index).extend(0.0), Paint::default());
        // At a gentle turn the longer wall has its way, so that it stays flat and the shorter one looks round.
        let weighted = |index: usize| outward(index) * point(index).distance_squared(point(index + 1));
        for (vertex, other) in out.vertices[first..].iter_mut().zip([count - 1, 1, 1, count - 1]) {
            if outward(index + other).dot(outward(index)) > ROUNDED_TURN {
                vertex.normal = (weighted(index) + weighted(index + other)).normalize_or(Vec2::X).extend(0.0);
            }
        }
    }
}

/// `outline` with up to `cut` taken off each corner.
pub fn eased(outline: &[Vec2], cut: f32) -> Vec<Vec2> {
    let toward = |from: usize, step: usize| {
        outline[from] + ((outline[(from + step) % outline.len()] - outline[from]) * 0.3).clamp_length_max(cut)
    };
    (0..outline.len()).flat_map(|index| [toward(index, outline.len() - 1), toward(index, 1)]).collect()
}
