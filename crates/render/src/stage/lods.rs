//! Levels of detail: coarser copies of a model's triangles, for when it is far away.

use super::clusters::corner;
use nihilo_base::Vec3;

/// A coarse copy merges the corners in each cell, and has this many cells across the model.
const CELLS: [f32; 4] = [80.0, 56.0, 40.0, 24.0];
/// A copy is used while its cells are at most this many pixels wide.
const CELL_PIXELS: f32 = 3.0;

/// A model of fewer triangles has no coarse copy. It would save little, and merging smears its flat faces' paints.
const FEWEST_TRIANGLES: usize = 3000;

/// A model's bounding ball, and where each coarse copy's indices start and end.
pub struct Lods {
    pub center: Vec3,
    pub radius: f32,
    ranges: [[u32; 2]; CELLS.len()],
}

impl Lods {
    /// Adds the copies of the first `opaque` of `indices` to their end.
    pub fn new(corners: &[u8], indices: &mut Vec<u32>, opaque: usize) -> Self {
        let (mut low, mut high) = (Vec3::MAX, Vec3::MIN);
        for position in indices.iter().map(|&index| Vec3::from(corner(corners, index).position)) {
            (low, high) = (low.min(position), high.max(position));
        }
        // Each copy is made from the last, which has far fewer corners to merge than the model has.
        let mut last = [0, opaque as u32];
        let ranges = CELLS.map(|cells| {
            if opaque < FEWEST_TRIANGLES * 3 {
                return last;
            }
            let (start, scale) = (indices.len() as u32, cells / low.distance(high));
            // A hash table from a cell, a bone and a material to the first corner found there.
            let mut firsts = vec![[u32::MAX; 2]; (last[1] - last[0]) as usize + 1];
            let mut merged = |index| {
                let corner = corner(corners, index);
                let [x, y, z] = ((Vec3::from(corner.position) - low) * scale).to_array().map(|at| at as u32);
                let key = x | y << 7 | z << 14 | (u32::from(corner.ids[1]) * 8 + u32::from(corner.ids[0] % 8)) << 21;
                let mut slot = key.wrapping_mul(0x9e37_79b9) as usize % firsts.len();
                while firsts[slot][0] != key {
                    if firsts[slot][0] == u32::MAX {
                        firsts[slot] = [key, index];
                    } else {
                        slot = (slot + 1) % firsts.len();
                    }
                }
                firsts[slot][1]
            };
            for first in (last[0] as usize..last[1] as usize).step_by(3) {
                let [a, b, c] = [0, 1, 2].map(|at| merged(indices[first + at]));
                if a != b && b != c && c != a {
                    indices.extend_from_slice(&[a, b, c]);
                }
            }
            last = [start, indices.len() as u32];
            last
        });
        Self { center: low.midpoint(high), radius: low.distance(high) / 2.0, ranges }
    }

    /// The indices of the coarsest copy that will do where the ball is `pixels` wide.
    pub fn at(&self, pixels: f32) -> Option<[u32; 2]> {
        CELLS.iter().rposition(|cells| pixels <= cells * CELL_PIXELS).map(|copy| self.ranges[copy])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use nihilo_shape::baked::Baked;
    use nihilo_shape::{Blend, Lump, Mesh, Part};

    #[test]
    fn a_far_model_has_far_fewer_triangles_and_about_the_same_volume() {
        let limb = Lump::new(Vec3::ZERO, 0.3, Vec3::Y, 0.2);
        let mut baked = Baked::new(&Mesh::new().with(Part::blend(Blend::new(0.012).with(limb))).build());
        let whole = baked.indices.len();
        let lods = Lods::new(bytemuck::cast_slice(&baked.corners), &mut baked.indices, whole);
        let volume = |[from, to]: [u32; 2]| {
            let triangles = baked.indices[from as usize..to as usize].chunks(3);
            let place = |index: u32| Vec3::from(baked.corners[index as usize].position);
            triangles.map(|corners| place(corners[0]).dot(place(corners[1]).cross(place(corners[2])))).sum::<f32>()
        };
        assert_eq!(lods.at(400.0), None);
        for (pixels, share) in [(200.0, 0.4), (50.0, 0.1)] {
            let range = lods.at(pixels).unwrap();
            assert!(((range[1] - range[0]) as f32) < whole as f32 * share, "{range:?} of {whole}");
            assert!((volume(range) / volume([0, whole as u32]) - 1.0).abs() < 0.05);
        }
    }
}
