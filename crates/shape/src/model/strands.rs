//! Many thin rods on a bed of balls, of which no two are alike.

use super::{Ball, ball};
use crate::{Geometry, Paint, Vertex};
use nihilo_base::math::{self, PI};
use nihilo_base::{Vec2, Vec3, noise, vec2};

/// A turn after which no two strands line up.
const GOLDEN_ANGLE: f32 = 2.399_963;
const CORD_BALLS: u8 = 12;
const HAIRS_IN_A_LOCK: i32 = 8;
const HAIR_RADIUS: f32 = 0.0016;
/// To each side of its pleat.
const RAG_WIDTH: f32 = 0.024;

/// Gives the balls of one strand. A game links only the kinds that its tables name.
pub type Grow = fn(&Strands, u8) -> Vec<(Vec3, f32)>;

#[derive(Clone, Copy)]
pub struct Strands {
    pub count: u8,
    pub bed: &'static [Ball],
    /// A tuft's.
    shape: &'static [Ball],
    /// A cord's, or the length of fur or of rags.
    girth: u8,
}

impl Strands {
    pub const fn new(count: u8, bed: &'static [Ball], shape: &'static [Ball], girth: u8) -> Self {
        assert!(!bed.is_empty(), "strands need a bed of at least one ball");
        Self { count, bed, shape, girth }
    }
}

/// From 0 to 1.
fn luck(bed: &[Ball], strand: u8, draw: i32) -> f32 {
    noise::white(strand.into(), draw, bed[0][1] as u32)
}

/// The point of the skin that is this `share` along `bed` and this `angle` round it, and the way out there.
fn on_skin(bed: &[Ball], share: f32, angle: f32) -> (Vec3, Vec3) {
    let last = bed.len() - 1;
    let along = share * last as f32;
    let link = (along as usize).min(last.saturating_sub(1));
    let [from, to] = [link, (link + 1).min(last)].map(|end| ball(&bed[end]));
    // One frame serves the whole bed, so that a cord does not jump at a bend.
    let (right, ahead) = (ball(&bed[last]).0 - ball(&bed[0]).0).normalize_or(Vec3::Y).any_orthonormal_pair();
    let (round, share) = (Vec2::from_angle(angle), along - link as f32);
    let out = right * round.x + ahead * round.y;
    (from.0.lerp(to.0, share) + out * math::lerp(from.1, to.1, share), out)
}

pub fn tuft(&Strands { count, bed, shape, .. }: &Strands, strand: u8) -> Vec<(Vec3, f32)> {
    let luck = |draw| luck(bed, strand, draw);
    let (root, out) = on_skin(bed, (f32::from(strand) + luck(0)) / f32::from(count), f32::from(strand) * GOLDEN_ANGLE);
    let (length, girth) = (0.45 + 0.75 * luck(1), 0.6 + 0.6 * luck(2));
    let grown = shape.iter().map(ball).zip(1..).map(|((at, radius), nth)| {
        let stray = Vec3::from([0, 1, 2].map(|axis| luck(nth * 3 + axis) - 0.5)) * at.length() * 0.24;
        (root + (out * at.x + at.with_x(0.0) + stray) * length, radius * girth)
    });
    grown.collect()
}

/// Hairs of one triangle each way. They are lit as the bed under them is, so that they look soft.
pub fn fur(&Strands { count, bed, girth: length, .. }: &Strands, paint: Paint) -> Geometry {
    let (mut out, hairs) = (Geometry::default(), i32::from(count) * HAIRS_IN_A_LOCK);
    for hair in 0..hairs {
        let luck = |draw| noise::white(hair, draw, count.into());
        let stray = |of: i32, draw: i32| Vec3::from([0, 1, 2].map(|axis| noise::white(of, draw + axis, 0) - 0.5));
        let lock = hair / HAIRS_IN_A_LOCK;
        let share = (lock as f32 + luck(0)) / f32::from(count);
        let (root, normal) = on_skin(bed, share, lock as f32 * GOLDEN_ANGLE + luck(1));
        let way = (normal * 0.7 + stray(lock, 0) * 1.3 + stray(hair, 3) * 0.7) * f32::from(length) / 1000.0;
        let half = way.cross(stray(hair, 6)).normalize_or_zero() * HAIR_RADIUS;
        let first = out.vertices.len() as u32;
        for (at, wear) in [(root - half, -1.0), (root + half, -1.0), (root + way, luck(2) * 2.0 - 1.0)] {
            out.vertices.push(Vertex { wear, paint, ..Vertex::new(at, normal, root.truncate() + at.z) });
        }
        out.indices.extend([0, 1, 2, 2, 1, 0].map(|corner| first + corner));
    }
    out
}

/// Strips that hang from the bed, each pleated down its middle and torn to a point.
pub fn rags(&Strands { count, bed, girth: centimetres, .. }: &Strands, paint: Paint) -> Geometry {
    let mut out = Geometry::default();
    for (strand, face) in (0..count).flat_map(|strand| [(strand, -1.0), (strand, 1.0)]) {
        let luck = |draw| luck(bed, strand, draw);
        let share = (f32::from(strand) + luck(0)) / f32::from(count);
        let (root, outward) = on_skin(bed, share, f32::from(strand) * GOLDEN_ANGLE);
        let outward = (outward.with_y(0.0) + Vec3::Z * 0.1).normalize();
        let length = f32::from(centimetres) / 100.0 * (0.25 + 0.75 * luck(1) * luck(2).sqrt());
        out.append(&Geometry::sheet([2, 10], &|place| {
            let (across, down) = ((place.x * 2.0 - 1.0) * face, place.y);
            let wander =
                |rate: f32, lane| noise::smooth(vec2(down * rate, f32::from(strand) * 3.0 + across), lane) - 0.5;
            let sway = |lane| (noise::smooth(vec2(down * 2.5, strand.into()), lane) - 0.5) * down * length * 0.3;
            let width = RAG_WIDTH * (0.3 + luck(3)) * (1.0 - down * down) * (1.0 + 1.4 * wander(9.0, 0));
            let pleat = (across.abs() - 1.0 + 3.0 * wander(3.0, 1)) * width * 0.5;
            let at = root + outward.cross(Vec3::Y) * (across * width + sway(2)) + outward * (sway(3) - pleat);
            let at = at - Vec3::Y * down * length;
            Vertex {
                paint,
                wear: 0.4 - down - luck(4) * 0.4,
                ..Vertex::new(at, outward, at.truncate() + vec2(at.z, 0.0))
            }
        }));
    }
    out
}

pub fn cord(&Strands { bed, girth, .. }: &Strands, strand: u8) -> Vec<(Vec3, f32)> {
    let luck = |draw| luck(bed, strand, draw);
    let (start, end, twist) = (0.3 * luck(0), 1.0 - 0.3 * luck(1), 3.0 * (luck(2) - 0.5));
    let girth = f32::from(girth) / 1000.0 * (0.35 + 0.75 * luck(3) * luck(3));
    let wound = (0..CORD_BALLS).map(|nth| {
        let along = f32::from(nth) / f32::from(CORD_BALLS - 1);
        let wander = |lane| noise::smooth(vec2(along * 5.0, strand.into()), lane);
        let angle = f32::from(strand) * GOLDEN_ANGLE + twist * along + 0.5 * wander(0);
        let (at, out) = on_skin(bed, math::lerp(start, end, along), angle);
        // Each end thins, and sinks into the bed.
        let swell = math::sin(along * PI).max(0.0).sqrt();
        (at + out * girth * (swell * (0.8 + wander(1)) - 1.0), girth * (0.2 + swell * (0.3 + wander(2))))
    });
    wound.collect()
}
