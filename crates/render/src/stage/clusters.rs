//! Leaves out the triangles that the camera cannot see, and puts the nearest first, so that fewer pixels are shaded twice.

use super::view::Frustum;
use nihilo_base::Vec3;
use nihilo_base::glam::Vec4;
use nihilo_shape::baked::Corner;
use std::ops::Range;

/// A cluster may grow to this diagonal, or a little past its first triangle's.
const SPAN: f32 = 2.0;
/// Clusters are ordered in this many steps of distance.
const STEPS: usize = 96;
/// What a plane's normal and its offset are multiplied by to fill an `i16`, in a level at most a kilometre out.
const PLANE_SCALE: Vec4 = Vec4::new(32000.0, 32000.0, 32000.0, 18.0);
/// The most metres that rounding moves a plane by.
const PLANE_SLACK: f32 = 0.15;

/// One of the corners in bytes that need not be aligned.
pub fn corner(corners: &[u8], index: u32) -> Corner {
    bytemuck::pod_read_unaligned(&corners[index as usize * size_of::<Corner>()..][..size_of::<Corner>()])
}

/// A run of triangles that lie close together.
struct Cluster {
    indices: Range<usize>,
    low: Vec3,
    high: Vec3,
    /// It is on a bone, and so may be anywhere.
    slides: bool,
}

/// The triangles of a room.
pub struct Clusters {
    indices: Vec<u32>,
    list: Vec<Cluster>,
    /// Of each opaque triangle. The GPU drops those that face away too, but only after working out their corners.
    planes: Vec<[i16; 4]>,
    /// Of each opaque triangle, where it is narrowest, in millimetres. A lamp counts as wide, since it is seen from afar.
    widths: Vec<u8>,
}

impl Clusters {
    /// Only the first `opaque` of the indices are clustered.
    pub fn new(corners: &[u8], indices: Vec<u32>, opaque: usize) -> Self {
        let (mut list, mut widest, mut planes) = (Vec::<Cluster>::new(), 0.0, Vec::with_capacity(opaque / 3));
        let mut widths = Vec::with_capacity(opaque / 3);
        for first in (0..opaque).step_by(3) {
            let [a, b, c] = [0, 1, 2].map(|at| corner(corners, indices[first + at]));
            let (slides, glows) = (a.ids[1] != 0, a.tint[3] > 0);
            let [a, b, c] = [a, b, c].map(|corner| Vec3::from(corner.position));
            let (low, high) = (a.min(b).min(c), a.max(b).max(c));
            let normal = if slides { Vec3::ZERO } else { (b - a).cross(c - a).normalize_or_zero() };
            let plane = normal.extend(-normal.dot(a)) * PLANE_SCALE;
            planes.push([plane.x as i16, plane.y as i16, plane.z as i16, plane.w as i16]);
            let longest = a.distance(b).max(b.distance(c)).max(c.distance(a));
            widths.push(if glows { u8::MAX } else { ((b - a).cross(c - a).length() / longest * 1000.0) as u8 });
            match list.last_mut() {
                Some(last) if last.slides == slides && last.low.min(low).distance(last.high.max(high)) <= widest => {
                    (last.low, last.high, last.indices.end) = (last.low.min(low), last.high.max(high), first + 3);
                }
                _ => {
                    widest = (low.distance(high) * 1.05).max(SPAN);
                    list.push(Cluster { indices: first..first + 3, low, high, slides });
                }
            }
        }
        Self { indices, list, planes, widths }
    }

    /// The opaque triangles that may be seen, then all the others. Those narrower than `finest` radians are left out.
    pub fn seen(&self, frustum: &Frustum, finest: f32) -> Vec<u32> {
        let mut steps: Vec<Vec<(Range<usize>, u8)>> = vec![Vec::new(); STEPS];
        for Cluster { indices, low, high, slides } in &self.list {
            let (center, half) = (low.midpoint(*high), (high - low) / 2.0);
            if *slides || frustum.touches(center, half) {
                // By the farthest corner, so that a wall comes after whatever hangs on it.
                let far = ((center - frustum.eye).abs() + half).length();
                let near = ((center - frustum.eye).abs() - half).max(Vec3::ZERO).length();
                let narrowest = (near * finest * 1000.0) as u8;
                steps[((far.sqrt() * 14.0) as usize).min(STEPS - 1)].push((indices.clone(), narrowest));
            }
        }
        let (eye, behind) = (frustum.eye.extend(1.0) / PLANE_SCALE, -frustum.margin - PLANE_SLACK);
        let (mut seen, mut count) = (vec![0; self.indices.len()], 0);
        for (run, narrowest) in steps.into_iter().flatten() {
            let mut at = run.start;
            while at < run.end {
                let [x, y, z, w] = self.planes[at / 3];
                (seen[count], seen[count + 1], seen[count + 2]) =
                    (self.indices[at], self.indices[at + 1], self.indices[at + 2]);
                let ahead = f32::from(x) * eye.x + f32::from(y) * eye.y + f32::from(z) * eye.z + f32::from(w) * eye.w;
                (count, at) = (count + 3 * usize::from((ahead > behind) & (self.widths[at / 3] >= narrowest)), at + 3);
            }
        }
        seen.truncate(count);
        seen.extend_from_slice(&self.indices[self.planes.len() * 3..]);
        seen
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::{Camera, WHOLE_SCREEN};
    use crate::stage::view::View;
    use bytemuck::{Zeroable, cast_slice};
    use nihilo_base::{Rng, vec3};

    #[test]
    fn every_triangle_that_faces_the_camera_is_kept_once_and_most_others_are_not() {
        let mut rng = Rng::new(5);
        let mut point = |reach: f32| Vec3::from([(); 3].map(|()| rng.spread(reach)));
        let (mut corners, mut middle) = (Vec::new(), Vec3::ZERO);
        for triangle in 0..3000 {
            middle = if triangle % 10 == 0 { point(15.0) } else { middle };
            let reach = if triangle % 97 == 0 { 6.0 } else { 0.4 };
            corners.extend([(); 3].map(|()| Corner { position: (middle + point(reach)).into(), ..Corner::zeroed() }));
        }
        let indices: Vec<u32> = (0..9000).collect();
        let clusters = Clusters::new(cast_slice(&corners), indices.clone(), 8970);
        for _ in 0..20 {
            let camera = Camera::new(point(8.0), point(1.0) * vec3(1.0, 0.5, 1.0));
            let seen = clusters.seen(&View::of(&camera, 1.8)[0].frustum(WHOLE_SCREEN, 0.0), 0.0);
            let mut times = [0; 9000];
            seen.iter().for_each(|&index| times[index as usize] += 1);
            for (index, (corner, times)) in corners.iter().zip(times).enumerate() {
                let [a, b, c] = [0, 1, 2].map(|at| Vec3::from(corners[index / 3 * 3 + at].position));
                let faces = (b - a).cross(c - a).dot(camera.position() - a) > 0.0;
                let on_screen =
                    camera.project(corner.position.into(), 1.8).is_some_and(|at| (at - 0.5).abs().max_element() < 0.5);
                assert!(times == 1 || times == 0 && !(on_screen && faces));
            }
            assert!(seen.len() < 3000 && seen.ends_with(&indices[8970..]), "{}", seen.len());
        }
    }

    #[test]
    fn a_sliver_is_left_out_only_from_afar_and_never_if_it_glows() {
        let sliver = |glow| {
            let corner = |[x, y]: [f32; 2]| Corner { position: [x, y, 0.0], tint: [0, 0, 0, glow], ..Corner::zeroed() };
            Clusters::new(cast_slice(&[[0.0, 0.0], [1.0, 0.0], [0.5, 0.02]].map(corner)), vec![0, 1, 2], 3)
        };
        let is_seen = |glow, far: f32, finest| {
            let view = View::of(&Camera::new(Vec3::Z * far, Vec3::NEG_Z), 1.8)[0];
            !sliver(glow).seen(&view.frustum(WHOLE_SCREEN, 0.0), finest).is_empty()
        };
        assert!(is_seen(0, 9.0, 0.002) && !is_seen(0, 11.0, 0.002));
        assert!(is_seen(0, 90.0, 0.0) && is_seen(50, 90.0, 0.002));
    }
}
