//! Reads what recipes bake.

use nihilo_base::Vec3;
use nihilo_paint::Maps;
use nihilo_shape::baked::{Baked, Corner, Header};
use nihilo_sound::{Clip, Command, Mixer, SAMPLE_RATE};

pub const SIDE: usize = Maps::SIDE;

/// A material's largest maps, top row first.
pub struct Surface {
    /// How many times it repeats in a metre.
    #[cfg_attr(not(feature = "window"), expect(dead_code, reason = "only the preview needs it"))]
    pub repeats: f32,
    pub colors: Vec<[u8; 4]>,
    pub reliefs: Vec<[u8; 4]>,
}

impl Surface {
    pub fn read(baked: &[u8]) -> Option<Self> {
        let (repeats, maps) = (f32::from_le_bytes(*baked.first_chunk()?), baked.get(8..)?);
        let largest =
            |chain: &[u8]| Some(chain.as_chunks().0.get(..SIDE * SIDE)?.rchunks(SIDE).flatten().copied().collect());
        let (colors, reliefs) = maps.split_at(maps.len() / 2);
        Some(Self { repeats, colors: largest(colors)?, reliefs: largest(reliefs)? })
    }
}

pub struct Triangles {
    pub header: Header,
    pub corners: Vec<Corner>,
    pub indices: Vec<u32>,
}

impl Triangles {
    pub fn read(baked: &[u8]) -> Option<Self> {
        let [header, corners, indices, ..] = Baked::sections(baked)?;
        let (corners, indices) = (bytemuck::pod_collect_to_vec(corners), bytemuck::pod_collect_to_vec(indices));
        Some(Self { header: bytemuck::try_pod_read_unaligned(header).ok()?, corners, indices })
    }
}

pub fn bounds<'a>(corners: impl IntoIterator<Item = &'a Corner>) -> [Vec3; 2] {
    let points = corners.into_iter().map(|corner| Vec3::from(corner.position));
    points.map(|point| [point; 2]).reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or_default()
}

/// The first `seconds` of a piece of music, as interleaved stereo.
pub fn performed(music: &Clip, intensity: f32, seconds: f32) -> Vec<f32> {
    let mut mixer = Mixer::new(SAMPLE_RATE);
    for command in
        [Command::Intensity(intensity), Command::Load { id: 0, clip: music.clone() }, Command::Music(Some(0))]
    {
        mixer.apply(command);
    }
    let mut samples = vec![0.0; 2 * (seconds * SAMPLE_RATE as f32).round() as usize];
    samples.chunks_mut(1024).for_each(|block| mixer.render(block));
    samples
}
