//! Organic forms: lumps melted together, and meshed as a surface net.

use crate::part::LONGEST;
use crate::{Geometry, MaterialId, Paint, Vertex};
use nihilo_base::glam::Vec3Swizzles;
use nihilo_base::{Color, Inspect, Params, Vec3, math, noise};

/// The most cells along a side. A form that would need more gets larger cells.
const MOST_CELLS: f32 = 224.0;
/// The distance in cells over which two bones share a vertex.
const JOINT_CELLS: f32 = 2.5;

/// A tapered capsule in a [`Blend`].
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Lump {
    ends: [Vec3; 2],
    radii: [f32; 2],
    squash: Vec3,
    soft: f32,
    paint: Paint,
    bone: u8,
    carves: bool,
}

impl Lump {
    /// From a ball at one end to a ball at the other.
    pub fn new(from: Vec3, from_radius: f32, to: Vec3, to_radius: f32) -> Self {
        let (ends, radii, soft) = ([from, to], [from_radius, to_radius], from_radius.min(to_radius) / 2.0);
        Self { ends, radii, squash: Vec3::ONE, soft, paint: Paint::default(), bone: 0, carves: false }
    }

    /// Melting into the lumps before it wherever they are within `metres`. It starts at half the smaller radius.
    pub fn soft(self, metres: f32) -> Self {
        Self { soft: metres, ..self }
    }

    /// With its radii multiplied along each axis.
    pub fn squashed(self, factors: Vec3) -> Self {
        Self { squash: factors, ..self }
    }

    /// Painted. Tints run into their neighbours, and materials meet at an edge.
    pub fn paint(self, paint: Paint) -> Self {
        Self { paint, ..self }
    }

    /// Moved by `bone`. The surface bends smoothly where two bones' lumps meet.
    pub fn bone(self, bone: u8) -> Self {
        Self { bone, ..self }
    }

    /// Cut out of the lumps before it, and painting the hollow.
    pub fn carving(self) -> Self {
        Self { carves: true, ..self }
    }

    fn distance(&self, point: Vec3) -> f32 {
        let (along, offset) = ((self.ends[1] - self.ends[0]) / self.squash, (point - self.ends[0]) / self.squash);
        let share = (offset.dot(along) / (along.length_squared() + 1e-12)).max(0.0).min(1.0);
        (offset.distance(along * share) - math::lerp(self.radii[0], self.radii[1], share)) * self.squash.min_element()
    }

    /// The distance to the surface once this lump has joined one that was `before` away.
    fn join(&self, before: f32, point: Vec3) -> f32 {
        let sign = if self.carves { -1.0 } else { 1.0 };
        let (before, own) = (before * sign, self.distance(point));
        let overlap = (self.soft - (before - own).abs()).max(0.0);
        sign * (before.min(own) - overlap * overlap / (4.0 * self.soft + 1e-9))
    }

    fn bounds(&self, margin: f32) -> [Vec3; 2] {
        let reach = self.squash * (self.radii[0].max(self.radii[1]) + (self.soft + margin) / self.squash.min_element());
        [self.ends[0].min(self.ends[1]) - reach, self.ends[0].max(self.ends[1]) + reach]
    }
}

/// One skin over many [`Lump`]s, for [`Part::blend`](crate::Part::blend). Its creases are darkened in its tint.
#[derive(Clone, Debug)]
#[must_use]
pub struct Blend {
    cell: f32,
    wrinkle_depth: f32,
    wrinkle_size: Vec3,
    lumps: Vec<Lump>,
}

impl Inspect for Lump {
    fn inspect(&mut self, params: &mut Params) {
        params.check("ends", self.ends.iter().flat_map(Vec3::to_array));
        params.check_lengths("radii", self.radii);
        params.check("squash", self.squash.to_array());
        params.check("soft", [self.soft]);
        params.check("paint", self.paint.numbers());
    }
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
        Self { cell, wrinkle_depth: 0.0, wrinkle_size: Vec3::ONE, lumps: Vec::new() }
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

    fn wrinkle(&self, point: Vec3) -> f32 {
        let at = point / self.wrinkle_size;
        let wave = noise::smooth(at.xy() + at.z * 0.6, 1) + noise::smooth(at.zy() - at.x * 0.6, 2) - 1.0;
        (wave.abs() * 2.0 - 0.5) * self.wrinkle_depth
    }

    /// Gives it about twice as many triangles.
    pub(crate) fn refine(&mut self) {
        self.cell *= 0.7;
    }

    fn vertex(&self, near: Vec3, cell: f32) -> Vertex {
        // Few lumps are close enough to shape or shade any one place.
        let lumps: Vec<_> = self.lumps.iter().filter(|lump| lump.distance(near) < lump.soft + cell * 8.0).collect();
        let distance =
            |point| lumps.iter().fold(f32::MAX, |before, lump| lump.join(before, point)) + self.wrinkle(point);
        let here = distance(near);
        let slope = |axis: Vec3| distance(near + axis * cell * 0.6) - distance(near - axis * cell * 0.6);
        let normal = Vec3::from(Vec3::AXES.map(slope)).normalize_or(Vec3::Y);
        let position = near - normal * math::approach(0.0, here, cell / 4.0);
        let openness = |cells: f32| (distance(position + normal * cell * cells) / (cell * cells)).max(0.0).min(1.0);
        let light = 0.15 + 0.85 * math::ramp(0.3, 2.5, openness(1.0) + openness(2.5) + openness(6.0));

        let (mut vertex, mut pulls) = (Vertex::new(position, normal, position.xy()), [0.0_f32; 256]);
        let (mut tint, mut glow, mut total, mut strongest) = (Color::BLACK, 0.0, 0.0, 0.0);
        for lump in &lumps {
            let gap = lump.distance(position).abs() / cell;
            let falling = |width: f32| 1.0 / (1.0 + (gap / width) * (gap / width) * (gap / width) * (gap / width));
            let (share, pull) = (falling(0.35), &mut pulls[usize::from(lump.bone)]);
            *pull = pull.max(falling(JOINT_CELLS / 2.0));
            total += share;
            (tint, glow) = (tint.mix(lump.paint.tint, share / total), math::lerp(glow, lump.paint.glow, share / total));
            if share > strongest {
                (strongest, vertex.paint, vertex.bones) = (share, lump.paint, [lump.bone; 2]);
            }
        }
        let own = std::mem::take(&mut pulls[usize::from(vertex.bones[0])]);
        for lump in &lumps {
            let weight = pulls[usize::from(lump.bone)] / (pulls[usize::from(lump.bone)] + own);
            if weight > vertex.weight {
                (vertex.weight, vertex.bones[1]) = (weight, lump.bone);
            }
        }
        Vertex { paint: vertex.paint.tint(tint.scale(light)).glow(glow), ..vertex }
    }

    pub(crate) fn build(&self, out: &mut Geometry) {
        let Some(grid) = Grid::new(self) else { return };
        let (mut corners, mut vertices) = (vec![u32::MAX; grid.values.len()], Vec::new());
        // A vertex is repeated for each material and each direction that the material is laid on from.
        let mut copies: Vec<Vec<(usize, MaterialId, u32)>> = Vec::new();
        out.patch();
        for (index, axis) in (0..grid.values.len()).flat_map(|index| [0, 1, 2].map(|axis| (index, axis))) {
            let inside = grid.values[index] < 0.0;
            if grid.values.get(index + grid.steps[axis]).is_none_or(|&next| (next < 0.0) == inside) {
                continue;
            }
            let [u, v] = if inside { [1, 2] } else { [2, 1] }.map(|turn| grid.steps[(axis + turn) % 3]);
            let quad = [index - u - v, index - v, index, index - u].map(|cell| {
                if corners[cell] == u32::MAX {
                    corners[cell] = vertices.len() as u32;
                    vertices.push(self.vertex(grid.crossing(cell), grid.cell));
                    copies.push(Vec::new());
                }
                corners[cell] as usize
            });
            let facing = (vertices[quad[0]].normal + vertices[quad[2]].normal).abs().max_position();
            let material = vertices[quad[0]].paint.material;
            let quad = quad.map(|corner| {
                let known = copies[corner].iter().find(|copy| (copy.0, copy.1) == (facing, material));
                known.map(|copy| copy.2).unwrap_or_else(|| {
                    let (mut vertex, number) = (vertices[corner], out.vertices.len() as u32);
                    vertex.uv = [vertex.position.zy(), vertex.position.xz(), vertex.position.xy()][facing];
                    vertex.paint.material = material;
                    out.vertices.push(vertex);
                    copies[corner].push((facing, material, number));
                    number
                })
            });
            out.quad(quad);
        }
    }
}

/// A blend's distances, at the corners of cells. Its outer layer is all outside.
struct Grid {
    origin: Vec3,
    cell: f32,
    steps: [usize; 3],
    values: Vec<f32>,
}

impl Grid {
    fn new(blend: &Blend) -> Option<Self> {
        let bounds = |margin| {
            let solid = blend.lumps.iter().filter(|lump| !lump.carves).map(|lump| lump.bounds(margin));
            solid.reduce(|[low, high], [from, to]| [low.min(from), high.max(to)])
        };
        let [low, high] = bounds(blend.wrinkle_depth).filter(|[low, high]| (high - low).is_finite())?;
        let cell = blend.cell.max((high - low).max_element() / MOST_CELLS).max(1e-6);
        let (origin, size) = (low - 2.0 * cell, ((high - low) / cell).floor() + 6.0);
        let steps = [1.0, size.x, size.x * size.y].map(|step| step as usize);
        let mut grid = Self { origin, cell, steps, values: vec![f32::MAX; steps[2] * size.z as usize] };
        for lump in &blend.lumps {
            let bounds = lump.bounds(2.0 * (cell + blend.wrinkle_depth));
            let cells = bounds.map(|bound| ((bound - origin) / cell).min(size - 2.0).max(Vec3::ONE));
            let [across, up, deep] = [0, 1, 2].map(|axis| cells[0][axis] as usize..=cells[1][axis] as usize);
            for (y, z) in deep.flat_map(|z| up.clone().map(move |y| (y, z))) {
                for x in across.clone() {
                    let value = &mut grid.values[x + steps[1] * y + steps[2] * z];
                    *value = lump.join(*value, origin + Vec3::new(x as f32, y as f32, z as f32) * cell);
                }
            }
        }
        for index in 0..grid.values.len() {
            if grid.values[index].abs() < 2.0 * (cell + blend.wrinkle_depth) {
                grid.values[index] += blend.wrinkle(grid.place(index));
            }
        }
        Some(grid)
    }

    fn place(&self, index: usize) -> Vec3 {
        let [_, row, layer] = self.steps;
        self.origin + Vec3::from([index % row, index % layer / row, index / layer].map(|at| at as f32)) * self.cell
    }

    /// The middle of the places where the surface cuts a cell's edges.
    fn crossing(&self, cell: usize) -> Vec3 {
        let (mut sum, mut count) = (Vec3::ZERO, 0.0);
        for (axis, edge) in (0..12).map(|edge| (edge / 4, edge % 4)) {
            let from = cell + self.steps[(axis + 1) % 3] * (edge % 2) + self.steps[(axis + 2) % 3] * (edge / 2);
            let (here, there) = (self.values[from], self.values[from + self.steps[axis]]);
            if (here < 0.0) != (there < 0.0) {
                sum += self.place(from) + Vec3::AXES[axis] * self.cell * (here / (here - there));
                count += 1.0;
            }
        }
        sum / count
    }
}
