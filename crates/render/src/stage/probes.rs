//! The baked light in a room's air, for things that move through it.

use super::lights::Levels;
use nihilo_base::{Vec3, math, vec3};
use nihilo_shape::baked::{BRIGHTEST, Header, Probe};

/// The light at a point: some from all round, and some from one side.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lighting {
    pub ambient: Vec3,
    pub direct: Vec3,
    pub toward: Vec3,
    /// How much of the sky it has beside.
    pub openness: f32,
}

impl Lighting {
    pub const OPEN: Self = Self { ambient: Vec3::ZERO, direct: Vec3::ZERO, toward: Vec3::Y, openness: 1.0 };
    pub const STUDIO: Self = Self {
        ambient: vec3(0.25, 0.28, 0.33),
        direct: vec3(1.3, 1.2, 1.1),
        toward: vec3(0.41, 0.73, 0.55),
        openness: 0.0,
    };

    /// With most of its ambient light, and `more`, coming from `toward`. That takes on some of its hue.
    pub fn gathered(self, toward: Vec3, more: Vec3) -> Self {
        let own = self.ambient + self.direct + 1e-4;
        let added = self.ambient * 1.5 + more * (0.5 + 0.5 * own / own.max_element());
        let toward = (self.toward * self.direct.element_sum() + toward * added.element_sum()).normalize_or(toward);
        Self { ambient: self.ambient * 0.4, direct: self.direct + added, toward, ..self }
    }
}

pub struct Probes {
    size: [u32; 3],
    origin: Vec3,
    step: Vec3,
    grid: Vec<Probe>,
}

impl Probes {
    pub fn new(header: &Header, bytes: &[u8]) -> Self {
        let (origin, step) = (header.grid_origin.into(), header.grid_step.into());
        Self { size: header.grid_size, origin, step, grid: bytemuck::pod_collect_to_vec(bytes) }
    }

    /// The lowest and the highest corner of the room.
    pub fn bounds(&self) -> [Vec3; 2] {
        let low = self.origin - self.step / 2.0;
        [low, low + self.step * Vec3::from(self.size.map(|count| count as f32))]
    }

    /// The light at `point`, with how surely the point is in this room. If it `is_keyless`, that leaves out the key lights.
    pub fn sample(&self, point: Vec3, levels: &Levels, is_keyless: bool) -> Option<(Lighting, f32)> {
        let (at, last) = ((point - self.origin) / self.step, Vec3::from(self.size.map(|count| count as f32 - 1.0)));
        let inside = at.min(last).max(Vec3::ZERO);
        let beyond = at.distance(inside);
        if self.grid.is_empty() || beyond > 1.5 {
            return None;
        }
        let (mut lighting, mut surety, first) = (Lighting::default(), 0.0, inside.floor());
        let grid = &self.grid[if is_keyless { self.grid.len() / 2 } else { 0 }..];
        for corner in 0..8 {
            let side = Vec3::from([1, 2, 4].map(|bit| f32::from(corner & bit != 0)));
            let weight = (1.0 - (inside - first - side).abs()).element_product();
            let [x, y, z] = (first + side).min(last).to_array().map(|index| index as u32);
            let probe = grid.get(((z * self.size[1] + y) * self.size[0] + x) as usize)?;
            let light = |bytes: [u8; 4]| Vec3::from([0, 1, 2].map(|channel| decode(bytes[channel])));
            let level = math::lerp(levels.shared[0], levels.shared[1], f32::from(probe.ambient[3]) / 255.0) * weight;
            let third = levels.third * decode(probe.direct[3]) * weight;
            lighting.ambient += light(probe.ambient) * level + third * 0.5;
            lighting.direct += light(probe.direct) * level + third * 0.5;
            lighting.toward += Vec3::from([0, 1, 2].map(|axis| f32::from(probe.toward[axis]))) * weight;
            surety += f32::from(probe.toward[3]) / 127.0 * weight;
        }
        Some((Lighting { toward: lighting.toward.normalize_or(Vec3::Y), ..lighting }, surety - beyond))
    }
}

fn decode(byte: u8) -> f32 {
    let root = f32::from(byte) / 255.0;
    root * root * root * BRIGHTEST
}
