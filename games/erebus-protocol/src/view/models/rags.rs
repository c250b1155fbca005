//! The torn cloth that creatures trail.

use nihilo::build::materials::CLOTH;
use nihilo::build::{Kit, Look, Xyz};
use nihilo::shape::Mesh;
use nihilo::starter::props::Decay;

/// A sheet is made this many times too large and then shrunk, so that its ribbons are fine.
const FINENESS: f32 = 4.0;

/// The bone that it hangs from, its top, the way that it faces, its width and drop, and its colour.
type Rag = (u8, Xyz, f32, [f32; 2], u32);

const BULWARK: &[Rag] =
    &[(1, [-0.36, 1.86, -0.42], 50.0, [0.24, 0.7], 0x484440), (0, [0.0, 1.1, -0.3], 0.0, [0.5, 0.8], 0x484440)];

/// By `Kind as usize`.
pub const RAGS: [&[Rag]; 5] = [&[], &[], &[], BULWARK, &[]];

pub fn mesh(rags: &[Rag]) -> Mesh {
    Kit::model(0, |k| {
        for &(bone, top, facing, [width, drop], color) in rags {
            let k = k.on_bone(bone).on(top, facing).stretch([1.0 / FINENESS; 3]);
            k.tatters(Look::of(CLOTH).tint(color), width * FINENESS, drop * FINENESS);
        }
    })
}
