//! What the outdoors keeps on the GPU.

use super::shaders::NOISE;
use super::{grass, patches, sun};
use crate::Quality;
use crate::stage::image::{BYTES, Format, Image, Owner, configure};
use crate::stage::painter::Painter;
use crate::stage::store::Stored;
use glow::HasContext;
use nihilo_shape::baked::land::{BakedLand, CELLS, COVER_SIDE};

const HEIGHTS: Format = Format(glow::R32F, glow::RED, glow::FLOAT);
const NOISE_SIDE: i32 = 512;
/// How many times smaller than the scene its reflection is, at each tier that has one.
const MIRROR_DIVISORS: [Option<i32>; 3] = [None, Some(3), Some(2)];

/// Indices with no vertices: their shader works out each corner from its number.
pub struct IndexList {
    pub layout: glow::VertexArray,
    pub count: usize,
}

impl IndexList {
    fn new(gl: &glow::Context, indices: &[u32]) -> Option<Self> {
        let (layout, _) = crate::layout::create(gl, &[])?;
        // SAFETY: the context is current, and the buffer is bound.
        unsafe {
            gl.buffer_data_u8_slice(glow::ELEMENT_ARRAY_BUFFER, bytemuck::cast_slice(indices), glow::STATIC_DRAW)
        };
        Some(Self { layout, count: indices.len() })
    }
}

/// What is made once.
pub struct Lasting {
    pub patch: IndexList,
    pub blades: IndexList,
    pub noise: Image,
    /// The land's own shadows.
    pub sunlit: Image,
}

impl Lasting {
    pub fn new(painter: &mut Painter) -> Option<Self> {
        let (gl, mut owner) = (painter.gl.clone(), Owner::default());
        let noise = owner.image(&gl, BYTES, [NOISE_SIDE; 2])?;
        painter.fill(&noise, &NOISE);
        let parameters = [
            (glow::TEXTURE_MIN_FILTER, glow::LINEAR_MIPMAP_LINEAR),
            (glow::TEXTURE_WRAP_S, glow::REPEAT),
            (glow::TEXTURE_WRAP_T, glow::REPEAT),
        ];
        // It is still bound, from being made.
        configure(&gl, glow::TEXTURE_2D, &parameters);
        // SAFETY: the context is current.
        unsafe { gl.generate_mipmap(glow::TEXTURE_2D) };
        Some(Self {
            patch: IndexList::new(&gl, &patches::indices())?,
            blades: IndexList::new(&gl, &grass::indices())?,
            noise,
            sunlit: owner.image(&gl, BYTES, [CELLS as i32, 2 * CELLS as i32])?,
        })
    }
}

/// What is made for a tier and a size.
pub struct Targets {
    pub key: (Quality, [i32; 2]),
    pub owner: Owner,
    pub cascades: Image,
    pub mirror: Option<Image>,
}

impl Targets {
    pub fn new(gl: &glow::Context, key @ (quality, size): (Quality, [i32; 2])) -> Option<Self> {
        let mut owner = Owner::default();
        let cascades = sun::image(gl, &mut owner, quality)?;
        let mirror = MIRROR_DIVISORS[quality as usize].and_then(|divisor| {
            let mirror = owner.image(gl, BYTES, size.map(|side| side / divisor))?;
            owner.attach(gl, mirror.size, 0, &[]).map(|()| mirror)
        });
        Some(Self { key, owner, cascades, mirror })
    }
}

/// What is made for a land.
pub struct Ground {
    /// That of the mesh which it came with.
    pub serial: u32,
    pub land: BakedLand,
    pub owner: Owner,
    pub heights: glow::Texture,
    pub cover: glow::Texture,
}

impl Ground {
    pub fn new(gl: &glow::Context, stored: &Stored) -> Option<Self> {
        let Some(mut land) = BakedLand::from_bytes(&stored.land) else { panic!("'{}' is not a land", stored.name) };
        let mut owner = Owner::default();
        let [points, side] = [CELLS as i32 + 1, COVER_SIDE as i32];
        let heights = owner.texture(gl, HEIGHTS, [points, 2 * points], Some(bytemuck::cast_slice(&land.heights)))?;
        let cover = owner.texture(gl, BYTES, [side, 2 * side], Some(&std::mem::take(&mut land.cover)))?;
        Some(Self { serial: stored.serial, land, owner, heights, cover })
    }
}
