//! Organic forms: lumps melted together, and meshed as a surface net.

mod grid;
mod lump;

use crate::part::LONGEST;
use crate::{Geometry, MaterialId, Paint, Vertex};
use grid::Grid;
pub(crate) use lump::Effect;
pub use lump::Lump;
use nihilo_base::glam::Vec3Swizzles;
use nihilo_base::{Color, Inspect, Params, Vec2, Vec3, math, noise, vec2};

/// The distance in cells over which two bones share a vertex.
const JOINT_CELLS: f32 = 2.5;
/// The distances in cells from which a lump darkens a crease, and from which it moves the skin.
const SHADING_CELLS: f32 = 8.0;
const SHAPING_CELLS: f32 = 3.0;
const FOLD_SLANTS: u32 = 3;

/// One skin over many [`Lump`]s, for [`Part::blend`](crate::Part::blend). Its creases are darkened in its tint.
#[derive(Clone, Debug)]
#[must_use]
pub struct Blend {
    cell: f32,
    wrinkle_depth: f32,
    wrinkle_size: Vec3,
    is_cloth: bool,
    lumps: Vec<Lump>,
}

impl Inspect for Blend {
    fn inspect(&mut self, params: &mut Params) {
        params.limited("cell", &mut self.cell, 0.002..=0.1, 0.0..=LONGEST);
        params.number("wrinkles", &mut self.wrinkle_depth, 0.0..=0.05);
        params.check("wrinkle_size", self.wrinkle_size.to_array());
        params.list("lump", &mut self.lumps);
    }
}

impl Blend {
    /// With no lumps. Its triangles are about `cell` across, and nothing thinner than that survives.
    pub fn new(cell: f32) -> Self {
        Self { cell, wrinkle_depth: 0.0, wrinkle_size: Vec3::ONE, is_cloth: false, lumps: Vec::new() }
    }

    /// With one more lump.
    pub fn with(mut self, lump: Lump) -> Self {
        self.add(lump);
        self
    }

    /// Adds a lump.
    pub fn add(&mut self, lump: Lump) {
        self.lumps.push(lump);
    }

    /// With folds `depth` deep, and about `size` apart along each axis.
    pub fn wrinkled(self, depth: f32, size: Vec3) -> Self {
        Self { wrinkle_depth: depth, wrinkle_size: size, ..self }
    }

    /// With its wrinkles made those of cloth: long ridges that cross at a slant, and gather in places. They run round an
    /// upright limb, or round one that lies along z if their size is least that way.
    pub fn folded(self) -> Self {
        Self { is_cloth: true, ..self }
    }

    fn wrinkle(&self, point: Vec3) -> f32 {
        let at = point / self.wrinkle_size;
        if self.is_cloth {
            let at = if self.wrinkle_size.z.abs() < self.wrinkle_size.y { at.xzy() } else { at };
            return (0.3 - folds(at)) * self.wrinkle_depth;
        }
        let wave = noise::smooth(at.xy() + at.z * 0.6, 1) + noise::smooth(at.zy() - at.x * 0.6, 2) - 1.0;
        (wave.abs() * 2.0 - 0.5) * self.wrinkle_depth
    }

    /// Gives it about four times as many triangles.
    pub(crate) fn refine(&mut self) {
        self.cell *= 0.5;
    }

    fn vertex(&self, around: &[&Lump], near: Vec3, cell: f32) -> Vertex {
        // Few lumps are close enough to shade any one place, and fewer to shape it.
        let (mut shading, mut lumps) = (Vec::new(), Vec::new());
        for &lump in around.iter().filter(|lump| lump.effect != Effect::Dyes) {
            let gap = (lump.distance(near) - lump.soft) / cell;
            shading.extend((gap < SHADING_CELLS).then_some(lump));
            lumps.extend((gap < SHAPING_CELLS + self.wrinkle_depth * 2.0 / cell).then_some(lump));
        }
        let among = |lumps: &[&Lump], point| {
            let mut distance = f32::MAX;
            for lump in lumps {
                distance = lump.join(distance, point);
            }
            distance + self.wrinkle(point)
        };
        let distance = |point| among(&lumps, point);
        let here = distance(near);
        let slope = |axis: Vec3| distance(near + axis * cell * 0.6) - distance(near - axis * cell * 0.6);
        let normal = Vec3::from(Vec3::AXES.map(slope)).normalize_or(Vec3::Y);
        let position = near - normal * math::approach(0.0, here, cell / 4.0);
        let openness =
            |cells: f32| (among(&shading, position + normal * cell * cells) / (cell * cells)).max(0.0).min(1.0);
        let light = 0.15 + 0.85 * math::ramp(0.3, 2.5, openness(1.0) + openness(2.5) + openness(6.0));

        let (mut vertex, mut pulls) = (Vertex::new(position, normal, position.xy()), [0.0_f32; 256]);
        let wrinkle = self.wrinkle(position);
        let (mut tint, mut finish, mut total, mut strongest) = (Color::BLACK, Vec3::ZERO, 0.0, 0.0);
        for lump in &shading {
            let gap = (lump.distance(position) + wrinkle).abs() / cell;
            let falling = |width: f32| 1.0 / (1.0 + (gap / width) * (gap / width) * (gap / width) * (gap / width));
            let (share, pull) = (falling(0.35), &mut pulls[usize::from(lump.bone)]);
            *pull = pull.max(falling(JOINT_CELLS / 2.0));
            total += share;
            tint = tint.mix(lump.paint.tint, share / total);
            finish =
                finish.lerp(Vec3::new(lump.paint.glow, lump.paint.wet.into(), lump.paint.gloss.into()), share / total);
            if share > strongest {
                (strongest, vertex.paint, vertex.bones) = (share, lump.paint, [lump.bone; 2]);
            }
        }
        let own = std::mem::take(&mut pulls[usize::from(vertex.bones[0])]);
        for lump in &shading {
            let weight = pulls[usize::from(lump.bone)] / (pulls[usize::from(lump.bone)] + own);
            if weight > vertex.weight {
                (vertex.weight, vertex.bones[1]) = (weight, lump.bone);
            }
        }
        for dye in around.iter().filter(|lump| lump.effect == Effect::Dyes) {
            let ragged = dye.soft * noise::smooth((position.xy() + position.z) * 40.0, 5);
            tint = tint.mix(dye.paint.tint, math::ramp(dye.soft + cell / 2.0, 0.0, dye.distance(position) + ragged));
        }
        let [wet, gloss] = [finish.y, finish.z].map(|byte| byte.round() as u8);
        Vertex { paint: Paint { tint: tint.scale(light), glow: finish.x, wet, gloss, ..vertex.paint }, ..vertex }
    }

    /// The corners of its skin, and the quads between them.
    fn net(&self, grid: &Grid) -> (Vec<Vertex>, Vec<[usize; 4]>) {
        let (mut corners, mut vertices, mut quads) = (vec![u32::MAX; grid.values.len()], Vec::new(), Vec::new());
        let bounds: Vec<_> = self.lumps.iter().map(|lump| (lump, lump.bounds(grid.cell * SHADING_CELLS))).collect();
        let (mut row, mut in_row) = (usize::MAX, Vec::new());
        for (index, axis) in (0..grid.values.len()).flat_map(|index| [0, 1, 2].map(|axis| (index, axis))) {
            let inside = grid.values[index] < 0.0;
            if grid.values.get(index + grid.steps[axis]).is_none_or(|&next| (next < 0.0) == inside) {
                continue;
            }
            if std::mem::replace(&mut row, index / grid.steps[1]) != row {
                let at = grid.place(index).yz();
                let crossed =
                    bounds.iter().filter(|(_, [low, high])| (at - low.yz()).min(high.yz() - at).min_element() > 0.0);
                in_row = crossed.collect();
            }
            let [u, v] = if inside { [1, 2] } else { [2, 1] }.map(|turn| grid.steps[(axis + turn) % 3]);
            quads.push([index - u - v, index - v, index, index - u].map(|cell| {
                if corners[cell] == u32::MAX {
                    corners[cell] = vertices.len() as u32;
                    let near = grid.crossing(cell);
                    let around = in_row.iter().filter(|(_, [low, high])| (low.x..high.x).contains(&near.x));
                    let around: Vec<_> = around.map(|around| around.0).collect();
                    vertices.push(self.vertex(&around, near, grid.cell));
                }
                corners[cell] as usize
            }));
        }
        (vertices, quads)
    }

    pub(crate) fn build(&self, out: &mut Geometry) {
        let Some(grid) = Grid::new(self) else { return };
        let (vertices, quads) = self.net(&grid);
        // Each of the six sides that the material is laid on from is a patch, with its own copies of the vertices.
        for side in 0..6 {
            let mut copies: Vec<Option<(MaterialId, u32)>> = vec![None; vertices.len()];
            out.patch();
            for quad in &quads {
                let normal = vertices[quad[0]].normal + vertices[quad[2]].normal;
                let (axis, material) = (normal.abs().max_position(), vertices[quad[0]].paint.material);
                if axis * 2 + usize::from(normal[axis] < 0.0) != side {
                    continue;
                }
                let quad = quad.map(|corner| {
                    let copy = copies[corner].filter(|copy| copy.0 == material).unwrap_or_else(|| {
                        let mut vertex = vertices[corner];
                        vertex.uv = [vertex.position.zy(), vertex.position.xz(), vertex.position.xy()][axis];
                        vertex.paint.material = material;
                        out.vertices.push(vertex);
                        (material, out.vertices.len() as u32 - 1)
                    });
                    copies[corner].insert(copy).1
                });
                out.quad(quad);
            }
        }
    }
}

/// The height of folds that are about a unit apart.
fn folds(at: Vec3) -> f32 {
    let sway = noise::smooth(at.xy() * 0.6 + at.z * 0.4, 3);
    let ridges = (0..FOLD_SLANTS).map(|slant| {
        let (way, flat) = (Vec2::from_angle(slant as f32 * 2.4), at.xz());
        let along = vec2(way.perp_dot(flat) * 0.8, (at.y + way.dot(flat) * 0.8 + sway * 0.5) * 1.8);
        (noise::smooth(along, slant) - 0.5) * 3.0
    });
    ridges.fold(0.0, f32::max) * (0.4 + noise::smooth(at.zy() * 0.3 + at.x * 0.2, 4))
}
