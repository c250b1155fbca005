//! Baked meshes and rooms, on the GPU.

use super::clusters::Clusters;
use super::contact_shadows::{self, Limb};
use super::image::{BYTES, Owner};
use super::lods::Lods;
use super::materials::Materials;
use super::probes::Probes;
use super::view::Frustum;
use glow::{ELEMENT_ARRAY_BUFFER, HasContext};
use nihilo_shape::Light;
use nihilo_shape::baked::{Baked, Header, StoredLight};
use std::cell::Cell;

/// The fields of a baked corner.
const CORNER: [(i32, u32); 8] = [
    (3, glow::FLOAT),
    (2, glow::FLOAT),
    (4, glow::BYTE),
    (4, glow::BYTE),
    (4, glow::UNSIGNED_BYTE),
    (4, glow::UNSIGNED_BYTE),
    (2, glow::UNSIGNED_SHORT),
    (4, glow::UNSIGNED_BYTE),
];

/// The kinds of triangle in a mesh, in the order of its indices.
#[derive(Clone, Copy, PartialEq)]
pub enum Opacity {
    Opaque,
    SeeThrough,
    CutOut,
}

/// Some of a mesh's triangles: a buffer of indices, and where those of each [`Opacity`] start and end.
#[derive(Clone, Copy)]
pub struct Indices {
    pub buffer: glow::Buffer,
    pub ranges: [[u32; 2]; 3],
}

impl Indices {
    /// The first `count` in `buffer`, which end as the mesh's own `whole` do.
    fn new(buffer: glow::Buffer, header: &Header, whole: u32, count: u32) -> Self {
        let opaque = count - (whole - header.opaque);
        let cut_out = count - header.cut_out;
        Self { buffer, ranges: [[0, opaque], [opaque, cut_out], [cut_out, count]] }
    }
}

/// How a mesh gets by with fewer triangles.
pub enum Culling {
    /// With the buffer that those in view are put in.
    Room(Clusters, glow::Buffer),
    Model(Lods),
}

/// A model's mesh, or a room.
pub struct Stored {
    pub name: String,
    /// No other that has been loaded has the same.
    pub serial: u32,
    pub header: Header,
    /// A bit for each layer of the materials that it uses.
    pub layers: u64,
    pub whole: Indices,
    pub culling: Culling,
    pub layout: glow::VertexArray,
    corners: glow::Buffer,
    owner: Owner,
    /// Its light and its directions; then the same without its key lights.
    pub maps: [Option<glow::Texture>; 4],
    pub probes: Probes,
    pub lights: Vec<Light>,
    pub limbs: Vec<Limb>,
    /// The baked land round it, if it is the solids of one.
    pub land: Vec<u8>,
    /// Its cube of reflections, and how far its main lights were on when that was drawn.
    pub surroundings: Cell<Option<(glow::Texture, f32)>>,
}

impl Stored {
    pub fn new(gl: &glow::Context, name: &str, serial: u32, mut baked: Vec<u8>, materials: &Materials) -> Option<Self> {
        let layers = Baked::renumber(&mut baked, materials.listed.iter().map(|listed| listed.0));
        let layers = layers.unwrap_or_else(|cause| panic!("{name}: {cause}"));
        let [header, corners, indices, mut map, probes, lights, land] = Baked::sections(&baked)?;
        let header: Header = bytemuck::try_pod_read_unaligned(header).ok()?;
        let is_room = !map.is_empty();
        let mut owner = Owner::default();
        let [width, height] = header.map_size;
        let maps = [(); 4].map(|()| {
            let texels = map.split_off(..(width * height * 4) as usize).filter(|_| is_room)?;
            owner.texture(gl, BYTES, [width as i32, height as i32], Some(texels))
        });

        let mut indices: Vec<u32> = bytemuck::pod_collect_to_vec(indices);
        let (count, opaque) = (indices.len() as u32, header.opaque as usize);
        let (layout, [corner_buffer, index_buffer]) = crate::layout::create(gl, &CORNER)?;
        let culling = if is_room {
            // SAFETY: the context is current.
            Culling::Room(Clusters::new(corners, indices.clone(), opaque), unsafe { gl.create_buffer().ok()? })
        } else {
            Culling::Model(Lods::new(corners, &mut indices, opaque))
        };
        // SAFETY: the context is current, and both buffers are bound.
        unsafe {
            gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, corners, glow::STATIC_DRAW);
            gl.buffer_data_u8_slice(ELEMENT_ARRAY_BUFFER, bytemuck::cast_slice(&indices), glow::STATIC_DRAW);
        }
        let light = |bytes| Light::from(&bytemuck::pod_read_unaligned::<StoredLight>(bytes));
        Some(Self {
            name: name.into(),
            serial,
            header,
            layers,
            whole: Indices::new(index_buffer, &header, count, count),
            culling,
            layout,
            corners: corner_buffer,
            owner,
            maps,
            probes: Probes::new(&header, probes),
            lights: lights.chunks_exact(size_of::<StoredLight>()).map(light).collect(),
            limbs: if is_room { Vec::new() } else { contact_shadows::limbs(corners) },
            land: land.into(),
            surroundings: Cell::new(None),
        })
    }

    /// Readies what may be seen of it.
    pub fn seen(&self, gl: &glow::Context, frustum: &Frustum, finest: f32) -> Indices {
        let Culling::Room(clusters, buffer) = &self.culling else { return self.whole };
        let seen = clusters.seen(frustum, finest);
        // SAFETY: the context is current, and the indices are some of the mesh's own.
        unsafe {
            gl.bind_vertex_array(Some(self.layout));
            gl.bind_buffer(ELEMENT_ARRAY_BUFFER, Some(*buffer));
            gl.buffer_data_u8_slice(ELEMENT_ARRAY_BUFFER, bytemuck::cast_slice(&seen), glow::STREAM_DRAW);
        }
        Indices::new(*buffer, &self.header, self.whole.ranges[Opacity::CutOut as usize][1], seen.len() as u32)
    }

    pub fn delete(self, gl: &glow::Context) {
        self.owner.delete(gl);
        // SAFETY: all belong to this context, and `self` is their only owner.
        unsafe {
            gl.delete_vertex_array(self.layout);
            gl.delete_buffer(self.corners);
            gl.delete_buffer(self.whole.buffer);
            if let Culling::Room(_, buffer) = self.culling {
                gl.delete_buffer(buffer);
            }
            if let Some((cube, _)) = self.surroundings.get() {
                gl.delete_texture(cube);
            }
        }
    }
}
