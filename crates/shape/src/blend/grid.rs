//! Where a blend's surface is.

use super::{Blend, Effect};
use nihilo_base::Vec3;

/// The most cells along a side. A form that would need more gets larger cells.
const MOST_CELLS: f32 = 224.0;

/// A blend's distances, at the corners of cells. Its outer layer is all outside.
pub struct Grid {
    origin: Vec3,
    pub cell: f32,
    pub steps: [usize; 3],
    pub values: Vec<f32>,
}

impl Grid {
    pub fn new(blend: &Blend) -> Option<Self> {
        let bounds = |margin| {
            let solid = blend.lumps.iter().filter(|lump| lump.effect == Effect::Adds).map(|lump| lump.bounds(margin));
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

    pub fn place(&self, index: usize) -> Vec3 {
        let [_, row, layer] = self.steps;
        self.origin + Vec3::from([index % row, index % layer / row, index / layer].map(|at| at as f32)) * self.cell
    }

    /// The middle of the places where the surface cuts a cell's edges.
    pub fn crossing(&self, cell: usize) -> Vec3 {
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
