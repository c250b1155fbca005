//! Sorts a mesh's triangles by what glTF needs a material of its own for.
//!
//! glTF multiplies a whole texture by a corner's colour, where the engine spares the stains. So a stained material is
//! given a picture for each of its main tints, and the corners keep only what is left of theirs.

use crate::content::Triangles;
use crate::export::Swatch;
use nihilo_base::Vec3;
use nihilo_shape::baked::Corner;
use std::collections::BTreeMap;

pub type Tint = [u8; 3];

pub const UNTINTED: Tint = [u8::MAX; 3];
/// In one mesh, for one material. Past this, the tints that cover least share a lighter one's picture.
const MOST_PICTURES: usize = 24;
/// How many levels darker than a picture a tint may be and share it: one that is flat, and one that fades.
const LEEWAY: [u8; 2] = [3, 64];
/// The steps in which glow and its colour fade across a skin, which would otherwise make a material of each triangle.
const FADING_STEP: u32 = 32;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Look {
    /// Its place in the palette.
    pub material: u8,
    pub see_through: bool,
    /// It is see-through too, but wholly or not at all, and has two sides.
    pub cut_out: bool,
    /// The tint that is painted into its picture.
    pub pictured: Tint,
    /// The paint's glow, as a corner stores it.
    pub glow: u8,
    /// The tint of whatever glows, since glTF does not multiply that by a corner's colour.
    pub glow_tint: Tint,
}

#[derive(Clone, Copy)]
struct Triangle {
    corners: [Corner; 3],
    see_through: bool,
    cut_out: bool,
}

impl Triangle {
    fn material(&self) -> u8 {
        self.corners[0].ids[0]
    }

    fn area(&self) -> f32 {
        let [a, b, c] = self.corners.map(|corner| Vec3::from(corner.position));
        (b - a).cross(c - a).length() / 2.0
    }

    fn fades(&self) -> bool {
        self.corners.iter().any(|corner| corner.tint != self.corners[0].tint)
    }

    fn lightest(&self) -> Tint {
        let [a, b, c] = self.corners.map(|corner| corner.tint);
        [0, 1, 2].map(|channel| a[channel].max(b[channel]).max(c[channel]))
    }

    /// Its tint, then its glow.
    fn paint(&self) -> [u8; 4] {
        let step = if self.fades() { FADING_STEP } else { 1 };
        [0, 1, 2, 3].map(|channel| {
            let mean = self.corners.iter().map(|corner| u32::from(corner.tint[channel])).sum::<u32>() / 3;
            ((mean + step / 2) / step * step).min(255) as u8
        })
    }
}

/// The most that `tint` is darker than `picture` in any channel, unless a corner's colour cannot get there.
fn gap(picture: Tint, tint: Tint) -> Option<u8> {
    let gaps = [0, 1, 2].map(|channel| picture[channel].checked_sub(tint[channel]));
    gaps.into_iter().try_fold(0, |most, gap| Some(gap?.max(most)))
}

/// The tints that are worth a picture, among these triangles of one material.
fn pictures<'a>(triangles: impl Iterator<Item = &'a Triangle>) -> Vec<Tint> {
    // The area of each tint that is flat, and the area that fades.
    let mut areas = BTreeMap::<Tint, [f32; 2]>::new();
    for triangle in triangles {
        areas.entry(triangle.lightest()).or_default()[usize::from(triangle.fades())] += triangle.area();
    }
    let mut wanted: Vec<_> = areas.into_iter().collect();
    wanted.sort_by(|(_, a), (_, b)| (b[0] + b[1]).total_cmp(&(a[0] + a[1])));
    let mut pictures = vec![UNTINTED];
    for (tint, [flat, fading]) in wanted {
        let fades = fading > flat;
        let serves = |&picture: &Tint| gap(picture, tint).is_some_and(|gap| gap <= LEEWAY[usize::from(fades)]);
        if pictures.len() <= MOST_PICTURES && !pictures.iter().any(serves) {
            pictures.push(tint);
        }
    }
    pictures
}

/// The indices of each look's triangles.
pub fn sort(mesh: &Triangles, palette: &[Swatch]) -> BTreeMap<Look, Vec<u32>> {
    let indices = mesh.indices.as_chunks::<3>().0;
    let triangle = |(indices, first): (&[u32; 3], u32)| Triangle {
        corners: indices.map(|index| mesh.corners[index as usize]),
        see_through: first >= mesh.header.opaque,
        cut_out: first >= mesh.indices.len() as u32 - mesh.header.cut_out,
    };
    let triangles: Vec<_> = indices.iter().zip((0..).step_by(3)).map(triangle).collect();

    // For each material: its pictures, and whether it glows by itself.
    let mut materials = BTreeMap::<u8, (Vec<Tint>, bool)>::new();
    let mut looks = BTreeMap::<Look, Vec<u32>>::new();
    for (triangle, indices) in triangles.iter().zip(indices) {
        let (material, Triangle { see_through, cut_out, .. }) = (triangle.material(), *triangle);
        let (pictures, glows) = materials.entry(material).or_insert_with(|| {
            let surface = palette.get(usize::from(material)).and_then(Swatch::surface);
            let is_stained = surface.is_some_and(|surface| surface.is_stained());
            let masked = triangles.iter().filter(|it| is_stained && it.material() == material && !it.see_through);
            (pictures(masked), surface.is_some_and(|surface| surface.glows()))
        });
        let fitting = pictures.iter().filter_map(|&picture| Some((gap(picture, triangle.lightest())?, picture)));
        let pictured = fitting.min().filter(|_| !see_through).map_or(UNTINTED, |(_, picture)| picture);
        let [r, g, b, glow] = triangle.paint();
        let glow_tint = if glow > 0 || *glows { [r, g, b] } else { UNTINTED };
        looks.entry(Look { material, see_through, cut_out, pictured, glow, glow_tint }).or_default().extend(indices);
    }
    looks
}
