//! Relief with cut corners and machined faces: bezels, cushions, door frames and hatches.

use super::{Kit, Xyz};
use crate::looks::Look;
use crate::materials::{DOOR, FABRIC};
use nihilo_base::{Vec2, Vec3, vec2};
use nihilo_shape::{Geometry, Part, Vertex};
use std::f32::consts::FRAC_PI_2;

/// How fast a cut corner shortens as its outline moves in.
const CORNER_SHRINK: f32 = 0.586;
/// Every face leans at least this far to the front, so that all are lit as one flat patch.
const LEAN: f32 = 0.7;
/// A narrower face is a chamfer, and is rubbed bright.
const CHAMFER: f32 = 0.045;
/// In a room of a tier above 0, a smaller cut corner is rounded.
const LARGEST_ROUND_CORNER: f32 = 0.15;

/// The face of a [`hatch`](Kit::hatch).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hatch {
    /// A cover with a grip.
    Bolted,
    /// Louvres above and below.
    Vented,
    /// A shutter.
    Ribbed,
    /// Open, on conduit and fuses.
    Wired,
}

impl Kit<'_> {
    /// Relief that faces the front, centred here: a rectangle with `corner` cut off each corner. Each point of its `profile`
    /// is how far in from that outline and how far forward, from the outside in. It is a frame, unless the last point's
    /// first number is negative, which closes it where the one before left off. In cloth it is rounded.
    #[inline(never)]
    pub fn moulding(&self, look: Look, [width, height, corner]: Xyz, profile: &[[f32; 2]]) {
        if !self.drawn {
            return;
        }
        let is_round = corner < LARGEST_ROUND_CORNER && self.trim().detail(0, 1) > 0;
        let in_a_corner = if is_round { 4 } else { 2 };
        let count = in_a_corner * 4;
        let point = |inset: f32, index: usize| {
            let (cut, quarter) = ((corner - inset * CORNER_SHRINK).max(0.004), index / in_a_corner % 4);
            let quadrant = vec2([1.0, -1.0, -1.0, 1.0][quarter], [1.0, 1.0, -1.0, -1.0][quarter]);
            let turns = quarter as f32 + (index % in_a_corner) as f32 / (in_a_corner - 1) as f32;
            (vec2(width, height) / 2.0 - inset - cut) * quadrant + Vec2::from_angle(turns * FRAC_PI_2) * cut
        };
        let (mut out, mut unrolled) = (Geometry::default(), profile[0][0]);
        for pair in profile.windows(2) {
            let (from, to) = (Vec2::from(pair[0]), Vec2::from(pair[1]));
            let (first, step) = (out.vertices.len() as u32, to - from);
            if to.x < 0.0 {
                let corner = |index| Vertex::new(point(from.x, index).extend(from.y), Vec3::Z, point(unrolled, index));
                out.vertices.extend((0..count).map(corner));
                out.indices.extend((2..count as u32).flat_map(|last| [first, first + last - 1, first + last]));
                break;
            }
            // A steep face takes some of the material too, or it would be smeared.
            let next = unrolled + step.x.max(0.3 * step.y.abs());
            for side in 0..count {
                let outward = -(point(0.0, side + 1) - point(0.0, side)).perp().normalize();
                let facet = (outward * step.y).extend(step.x.max(step.y.abs() * LEAN));
                for (ring, unrolled, index) in
                    [(from, unrolled, side), (from, unrolled, side + 1), (to, next, side + 1), (to, next, side)]
                {
                    let at = point(ring.x, index);
                    let rounded = ((point(0.0, index) - point(0.01, index))
                        * 100.0
                        * (1.0 - ring.y / profile[profile.len() - 1][1]))
                        .extend(1.0);
                    let outward = (point(0.0, index) - point(0.01, index)).normalize();
                    let facet = if is_round { (outward * step.y).extend(facet.z) } else { facet };
                    let normal = if look.material == FABRIC { rounded } else { facet };
                    let mut vertex = Vertex::new(at.extend(ring.y), normal.normalize(), point(unrolled, index));
                    vertex.wear = match step.length() < CHAMFER && step.x > 0.0 && look.material != FABRIC {
                        true => 0.6,
                        false if ring.y < from.y.max(to.y) => -0.8,
                        false => 0.0,
                    };
                    out.vertices.push(vertex);
                }
                out.quad([0, 1, 2, 3].map(|corner| first + side as u32 * 4 + corner));
            }
            unrolled = next;
        }
        self.trim().draw(look, Part::custom(out), false);
    }

    /// A closed [`moulding`](Self::moulding) with its back centred on `at`: a cushion, a lid or a boss.
    #[inline(always)]
    pub fn pad(&self, look: Look, at: Xyz, size: Xyz) {
        self.apart((look, at, size), move |k, look, at, [width, height, depth]| {
            let (corner, edge) = (width.min(height) * 0.16, (depth * 0.35).min(0.03));
            k.at(at).moulding(
                look,
                [width, height, corner.min(0.14)],
                &[[0.0, 0.0], [0.0, depth - edge], [edge, depth], [-1.0, depth]],
            );
        })
    }

    /// A [`plate`](Self::plate) in the tint of `look`, with this face fitted to it.
    #[inline(always)]
    pub fn hatch(&self, hatch: Hatch, look: Look, at: Xyz, size: Xyz) {
        self.apart((look, at, size), move |k, look, at, size| {
            if k.drawn {
                let (mut out, quarter) = (Part::plate(size.into()).build(), hatch as u8);
                let middle = vec2(f32::from(quarter & 1), f32::from(quarter >> 1)) * 0.5 + 0.25;
                out.vertices
                    .iter_mut()
                    .for_each(|vertex| vertex.uv = middle + vertex.uv / vec2(size[0], size[1]) * 0.496);
                k.at(at).trim().draw(Look { material: DOOR, ..look }, Part::custom(out), true);
            }
        })
    }
}
