//! Baked materials, on the GPU.

use super::image::{BYTE, BYTES, Format, Owner, configure};
use super::painter::Painter;
use super::support;
use crate::Quality;
use glow::{HasContext, PixelUnpackData, TEXTURE_2D_ARRAY};
use nihilo_paint::{Maps, Pattern};
use nihilo_shape::MaterialId;
use nihilo_shape::baked::UNLISTED;

const SIDE: i32 = Maps::SIDE as i32;
const LEVELS: i32 = SIDE.ilog2() as i32 + 1;
/// As in `maps.glsl`.
const BLOTS_ACROSS: u16 = 32;
/// Each tier's filter, and its anisotropy.
const FILTERS: [(u32, u32); 3] =
    [(glow::LINEAR_MIPMAP_NEAREST, 1), (glow::LINEAR_MIPMAP_NEAREST, 1), (glow::LINEAR_MIPMAP_LINEAR, 8)];

/// Every listed material, as layers of texture arrays.
pub struct Materials {
    /// Each layer's material, and the name of its recipe.
    pub listed: Vec<(MaterialId, String)>,
    arrays: [glow::Texture; 2],
    /// Their heights, which have no smaller sizes.
    heights: glow::Texture,
    blots: glow::Texture,
    /// Each one's row of `materials` in `vertex.glsl`; zero until it is loaded.
    pub rows: Vec<[f32; 4]>,
    filtered_for: Option<Quality>,
}

impl Materials {
    pub fn new(gl: &glow::Context, listed: Vec<(MaterialId, String)>) -> Option<Self> {
        let count = listed.len().max(1);
        // SAFETY: the context is current, and no pixels are passed.
        let array = |Format(format, channels, kind), side: i32, levels| unsafe {
            let texture = gl.create_texture().ok()?;
            gl.bind_texture(TEXTURE_2D_ARRAY, Some(texture));
            for level in 0..levels {
                let (side, layers, data) = (side >> level, count as i32, PixelUnpackData::Slice(None));
                gl.tex_image_3d(TEXTURE_2D_ARRAY, level, format as i32, side, side, layers, 0, channels, kind, data);
            }
            configure(gl, TEXTURE_2D_ARRAY, &[(glow::TEXTURE_MIN_FILTER, glow::LINEAR)]);
            Some(texture)
        };
        let clouds = Pattern::clouds(BLOTS_ACROSS, BLOTS_ACROSS).values(0);
        let texels: Vec<_> = clouds.iter().map(|value| (value * 255.0) as u8).collect();
        let blots = Owner::default().texture(gl, BYTE, [SIDE; 2], Some(&texels))?;
        configure(gl, glow::TEXTURE_2D, &[(glow::TEXTURE_WRAP_S, glow::REPEAT), (glow::TEXTURE_WRAP_T, glow::REPEAT)]);
        let (arrays, heights) = ([array(BYTES, SIDE, LEVELS)?, array(BYTES, SIDE, LEVELS)?], array(BYTE, SIDE / 2, 1)?);
        Some(Self { listed, arrays, heights, blots, rows: vec![[0.0; 4]; count], filtered_for: None })
    }

    pub fn add(&mut self, gl: &glow::Context, name: &str, baked: &[u8]) -> Option<()> {
        let layer = self.listed.iter().position(|known| known.1 == name)?;
        let (row, mut rest) = baked.split_at_checked(size_of::<[f32; 4]>())?;
        let levels =
            self.arrays.into_iter().flat_map(|array| (0..LEVELS).map(move |level| (array, level, SIDE >> level)));
        for (array, level, side) in [(self.heights, 0, SIDE / 2)].into_iter().chain(levels) {
            let (channels, bytes) = if array == self.heights { (glow::RED, 1) } else { (glow::RGBA, 4) };
            let texels = rest.split_off(..(side * side * bytes) as usize)?;
            let (data, kind) = (PixelUnpackData::Slice(Some(texels)), glow::UNSIGNED_BYTE);
            // SAFETY: the context is current, and `texels` fills the level.
            unsafe {
                gl.bind_texture(TEXTURE_2D_ARRAY, Some(array));
                gl.tex_sub_image_3d(TEXTURE_2D_ARRAY, level, 0, 0, layer as i32, side, side, 1, channels, kind, data);
            }
        }
        bytemuck::bytes_of_mut(&mut self.rows[layer]).copy_from_slice(row);
        Some(())
    }

    /// The layer of the material of this number, which `user` is made of.
    pub fn layer_of(&self, number: u8, user: &str) -> usize {
        let layer = self.listed.iter().position(|listed| listed.0.number() == number);
        // What is given no material takes any, if the game has none of its own.
        let layer = layer.or((number == MaterialId::default().number() && !self.listed.is_empty()).then_some(0));
        layer.unwrap_or_else(|| panic!("{user}: {UNLISTED}"))
    }

    /// The names of those that are not loaded, among the layers whose bits are set.
    pub fn lacking(&self, layers: u64) -> impl Iterator<Item = &str> {
        let is_lacking = move |&layer: &usize| layers >> layer & 1 != 0 && self.rows[layer][0] == 0.0;
        (0..self.listed.len()).filter(is_lacking).map(|layer| &self.listed[layer].1[..])
    }

    /// Gives them to the painter, with the filter of its tier.
    pub fn bind(&mut self, painter: &mut Painter) {
        let quality = painter.variant.quality;
        let is_changed = self.filtered_for.replace(quality) != Some(quality);
        let (filter, anisotropy) = FILTERS[quality as usize];
        // Bumps that are seen at a slant would only sparkle, so their map can do without.
        for (array, (name, anisotropy)) in
            self.arrays.into_iter().zip([("colors", anisotropy), ("reliefs", anisotropy.min(2))])
        {
            if is_changed {
                let gl = &painter.gl;
                // SAFETY: the context is current, and the array is its own.
                unsafe { gl.bind_texture(TEXTURE_2D_ARRAY, Some(array)) };
                configure(gl, TEXTURE_2D_ARRAY, &[(glow::TEXTURE_MIN_FILTER, filter)]);
                if support::has_anisotropy(gl) {
                    configure(gl, TEXTURE_2D_ARRAY, &[(glow::TEXTURE_MAX_ANISOTROPY, anisotropy)]);
                }
            }
            painter.bind(name, TEXTURE_2D_ARRAY, Some(array));
        }
        painter.bind("rises", TEXTURE_2D_ARRAY, Some(self.heights));
        painter.read("blots", Some(self.blots));
        painter.set("materials", self.rows.as_flattened());
    }
}
