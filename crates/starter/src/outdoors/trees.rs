//! Trees, for scattering. At tier 0 each has a few large cards of foliage, and at tier 1 many small ones.

use super::{BARK, LEAVES, NEEDLES};
use nihilo_base::math::{self, TAU, lerp};
use nihilo_base::{Args, Color, Rng, Vec2, Vec3, vec2, vec3};
use nihilo_shape::{Geometry, Mesh, Paint, Part, Vertex};

const FIR_HEIGHT: f32 = 13.0;
/// The height of its lowest boughs, and their length.
const FIR_SKIRT: f32 = 2.0;
const FIR_SPREAD: f32 = 3.3;
/// The middle of an oak's crown, and its radii.
const CROWN: Vec3 = vec3(0.0, 6.0, 0.0);
const CROWN_RADII: Vec3 = vec3(3.9, 2.9, 3.9);
const GOLDEN_ANGLE: f32 = 2.399_96;

fn level(angle: f32) -> Vec3 {
    vec3(math::cos(angle), 0.0, math::sin(angle))
}

fn anywhere(rng: &mut Rng) -> Vec3 {
    let up = rng.spread(1.0);
    (level(rng.range(0.0, TAU)) * (1.0 - up * up).sqrt()).with_y(up)
}

/// A corner of foliage. Its normal is that of the whole mass, and it is darker the less it is `exposed`.
fn corner(position: Vec3, normal: Vec3, uv: Vec2, paint: Paint, exposed: f32) -> Vertex {
    let mut vertex = Vertex::new(position, normal.normalize_or(Vec3::Y), uv);
    vertex.paint = paint.cut_out().tint(Color::WHITE.scale(lerp(0.45, 1.0, math::ramp(0.0, 1.0, exposed))));
    vertex
}

fn limb(points: &[(Vec3, f32)], sides: u8) -> Part {
    let sections: Vec<_> = points.iter().map(|&(at, radius)| (at, Vec2::splat(radius))).collect();
    Part::loft(sections, sides).paint(Paint::new(BARK))
}

/// Adds a bough from `root` that sags, and is folded like a roof. It has `joints` lengths.
fn bough(out: &mut Geometry, root: Vec3, way: Vec3, length: f32, width: f32, joints: u32) {
    let side = way.cross(Vec3::Y).normalize();
    let first = out.patch();
    for joint in 0..=joints {
        let along = joint as f32 / joints as f32;
        let spine = root + (way * along + Vec3::Y * 0.22 * along * (along - 1.0)) * length;
        for across in [-1.0, 0.0, 1.0] {
            let position = spine + (side * across - Vec3::Y * 0.5 * f32::abs(across)) * width / 2.0;
            let normal = way.with_y(0.55) + side * across * 0.35;
            let uv = vec2(0.5 + across * 0.5, along);
            out.vertices.push(corner(position, normal, uv, Paint::new(NEEDLES), along * 1.1));
        }
    }
    for at in (0..joints).flat_map(|joint| [0, 1].map(|half| first + joint * 3 + half)) {
        out.quad([at, at + 1, at + 4, at + 3]);
    }
}

/// A fir 13 m tall.
pub fn fir(args: Args) -> Mesh {
    let (boughs, girth, joints, sides) = if args.tier > 0 { (130_u8, 0.72, 2, 7) } else { (30, 1.25, 1, 3) };
    let mut rng = Rng::new(args.seed);
    let mut needles = Geometry::default();
    for index in 0..boughs {
        let up = math::pow((f32::from(index) + 0.5) / f32::from(boughs), 0.95);
        let root = Vec3::Y * lerp(FIR_SKIRT, FIR_HEIGHT - 0.6, up);
        let way = level(f32::from(index) * GOLDEN_ANGLE + rng.spread(0.4))
            .with_y(lerp(-0.42, 0.1, up * up) + rng.spread(0.1));
        let length = (FIR_SPREAD * (1.0 - up) + 0.45) * rng.range(0.78, 1.1);
        bough(&mut needles, root, way, length, length * girth, joints);
    }
    for turn in [0.0, 2.0, 4.0] {
        bough(&mut needles, Vec3::Y * (FIR_HEIGHT - 1.2), level(turn) * 0.04 + Vec3::Y, 1.6, 0.7, 1);
    }
    let trunk = [(Vec3::NEG_Y * 0.6, 0.4), (Vec3::Y * 0.7, 0.24), (Vec3::Y * (FIR_HEIGHT - 0.8), 0.03)];
    Mesh::new().with(limb(&trunk, sides)).with(Part::custom(needles))
}

/// Adds `count` cards of leaves, `size` across, to a clump about `middle` in a crown of these radii about `heart`.
fn clump(out: &mut Geometry, rng: &mut Rng, middle: Vec3, [heart, radii]: [Vec3; 2], count: u8, size: f32) {
    for _ in 0..count {
        let outward = anywhere(rng);
        let center = middle + outward * radii.y * if count > 4 { 0.28 } else { 0.1 };
        let (right, up) = (outward + anywhere(rng) * 0.8).normalize().any_orthonormal_pair();
        let first = out.patch();
        for uv in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y] {
            let position = center + (right * (uv.x - 0.5) + up * (uv.y - 0.5)) * size;
            let in_crown = (position - heart) / radii;
            let normal = in_crown + (position - middle).normalize_or_zero() * 0.7 + Vec3::Y * 0.3;
            out.vertices.push(corner(
                position,
                normal,
                uv,
                Paint::new(LEAVES),
                in_crown.length() * 0.8 + in_crown.y * 0.3,
            ));
        }
        out.quad([first, first + 1, first + 2, first + 3]);
    }
}

/// A spreading tree 9 m tall.
pub fn oak(args: Args) -> Mesh {
    const CLUMPS: u8 = 26;
    let is_near = args.tier > 0;
    let (cards, size) = if is_near { (15, 1.5) } else { (4, 2.9) };
    // Its form must be the same near and far, so its leaves draw on numbers of their own.
    let (mut form, mut rng) = (Rng::new(args.seed), Rng::new(args.seed ^ 1));
    let fork = vec3(0.2, 2.7, -0.1);
    let trunk = [(Vec3::NEG_Y * 0.6, 0.72), (Vec3::Y * 0.5, 0.42), (fork, 0.34), (CROWN + Vec3::Y, 0.06)];
    let mut mesh = Mesh::new().with(limb(&trunk, if is_near { 9 } else { 4 }));
    let mut leaves = Geometry::default();
    for index in 0..CLUMPS {
        let up = lerp(-0.55, 0.98, f32::from(index) / f32::from(CLUMPS - 1));
        let way = (level(f32::from(index) * GOLDEN_ANGLE) * (1.0 - up * up).sqrt()).with_y(up);
        let middle = CROWN + way * CROWN_RADII * form.range(0.62, 1.0);
        let elbow = fork.lerp(middle, 0.55) + anywhere(&mut form) * 0.4;
        if is_near && index % 2 == 0 {
            mesh.add(limb(&[(fork - Vec3::Y * 0.4, 0.2), (elbow, 0.1), (middle, 0.03)], 5));
        }
        clump(&mut leaves, &mut rng, middle, [CROWN, CROWN_RADII], cards, size);
    }
    mesh.with(Part::custom(leaves))
}

/// A shrub 1.3 m tall.
pub fn bush(args: Args) -> Mesh {
    let (cards, size) = if args.tier > 0 { (9, 0.8) } else { (2, 1.3) };
    let mut rng = Rng::new(args.seed);
    let mut leaves = Geometry::default();
    for index in 0..7_u8 {
        let up = f32::from(index) / 6.0;
        let middle = (level(f32::from(index) * GOLDEN_ANGLE) * 0.7 * (1.0 - up * up)).with_y(lerp(0.4, 0.95, up * up));
        clump(&mut leaves, &mut rng, middle, [Vec3::Y * 0.2, Vec3::splat(1.0)], cards, size);
    }
    Mesh::new().with(Part::custom(leaves))
}
