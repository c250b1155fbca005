use super::check::{BadMaterial, distinct, within};
use super::field::{SIDE, all, unit, update};
use super::grid::Grid;
use super::shapes::Boxes;
use super::trace;
use nihilo_base::{Inspect, Params, Rect, Vec2};

pub(super) const TEXEL: f32 = 1.0 / SIDE as f32;
/// Two thirds of a millimetre above or below its surroundings, a texel is wholly an edge or a crease.
pub(super) const RELIEF_GAIN: f32 = 1500.0;

#[derive(Clone, Copy, Debug)]
pub(super) enum Kind {
    /// Then the strength of each octave against the last.
    Clouds([u16; 2], f32),
    Boxes(Boxes),
    Ring {
        at: Vec2,
        radius: f32,
        width: f32,
    },
    Wave(f32),
    Cells,
    Stripes {
        slant: [i16; 2],
    },
    Tread,
    Cracks,
    Scratches(u16),
    Text(&'static str, Vec2, f32),
    Relief {
        reach: u8,
        gain: f32,
    },
    Near(u8),
    Runs(f32),
    Drawn(fn(Vec2) -> f32),
}

/// Where a [`Coat`](crate::Coat) goes: a value from 0 to 1 at each place on the tile. Places run from 0 to 1, right
/// and up.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Pattern {
    kind: Kind,
    grid: [u16; 2],
    levels: [f32; 2],
    staggered: bool,
    bands: u8,
}

impl Pattern {
    const fn new(kind: Kind, grid: [u16; 2]) -> Self {
        Self { kind, grid, levels: [0.0, 1.0], staggered: false, bands: 0 }
    }

    /// Fractal noise with about this many blobs across and up. Unequal counts make brushing and streaks.
    pub const fn clouds(across: u16, up: u16) -> Self {
        Self::new(Kind::Clouds([across, up], 0.68), [1, 1])
    }

    /// Clouds without their fine grain, for relief that stays smooth: dented sheet, folds, muscle or melted ice.
    pub const fn swells(across: u16, up: u16) -> Self {
        Self::new(Kind::Clouds([across, up], 0.25), [1, 1])
    }

    /// A rectangle in each cell of a grid. `area` is in parts of a cell, and the corners' `radius` of the tile.
    ///
    /// It can reach into the next cells. Along a side that is longer than a cell, it is cut off at its own cell's edges.
    pub const fn boxes(grid: [u16; 2], area: Rect, radius: f32) -> Self {
        let is_cut = [(area.max.x - area.min.x).abs() > 1.0, (area.max.y - area.min.y).abs() > 1.0];
        Self::new(Kind::Boxes(Boxes { area, radius, soft: TEXEL * 1.5, is_cut }), grid)
    }

    /// The joints of a grid, `width` of the tile wide.
    pub const fn seams(grid: [u16; 2], width: f32) -> Self {
        let [x, y] = [width * grid[0] as f32, width * grid[1] as f32];
        let between = Rect::new(x / 2.0, y / 2.0, (1.0 - x).max(0.0), (1.0 - y).max(0.0));
        Self::boxes(grid, between, width).between(1.0, 0.0)
    }

    /// A dome at the place `at` in each cell of a grid.
    pub const fn dots(grid: [u16; 2], at: Vec2, radius: f32) -> Self {
        let [x, y] = [radius * grid[0] as f32, radius * grid[1] as f32];
        let area = Rect::new(at.x - x, at.y - y, 2.0 * x, 2.0 * y);
        Self::new(Kind::Boxes(Boxes { area, radius, soft: radius * 0.4 + TEXEL, is_cut: [false; 2] }), grid)
    }

    /// One blot that fades from its middle to its rim.
    pub const fn spot(at: Vec2, radius: f32) -> Self {
        let area = Rect::new(at.x - radius / 2.0, at.y - radius / 2.0, radius, radius);
        Self::new(Kind::Boxes(Boxes { area, radius: radius / 2.0, soft: radius, is_cut: [false; 2] }), [1, 1])
    }

    /// One circle, drawn with a line `width` wide.
    pub const fn ring(at: Vec2, radius: f32, width: f32) -> Self {
        Self::new(Kind::Ring { at, radius, width }, [1, 1])
    }

    /// `count` thin lines that wander across the tile, each within a band `height` tall: a chart's traces, or veins.
    pub const fn wave(height: f32, count: u16) -> Self {
        Self::new(Kind::Wave(height), [1, count])
    }

    /// One random value for each cell of a grid.
    pub const fn cells(grid: [u16; 2]) -> Self {
        Self::new(Kind::Cells, grid)
    }

    /// A wave that repeats so many times across and up.
    pub const fn stripes(across: i16, up: i16) -> Self {
        Self::new(Kind::Stripes { slant: [across, up] }, [1, 1])
    }

    /// The crossed lozenges of tread plate. They alternate, so an odd `count` is rounded up.
    pub const fn tread(count: u16) -> Self {
        Self::new(Kind::Tread, [count.saturating_add(count % 2); 2])
    }

    /// Irregular cells, `count` across: 0 on their borders and rising inward.
    pub const fn cracks(count: u16) -> Self {
        Self::new(Kind::Cracks, [count; 2])
    }

    /// Thin random scores.
    pub const fn scratches(count: u16) -> Self {
        Self::new(Kind::Scratches(count), [1, 1])
    }

    /// Lines of lettering whose first capital, `height` tall, has its top left corner `at`.
    pub const fn text(text: &'static str, at: Vec2, height: f32) -> Self {
        Self::new(Kind::Text(text, at, height), [1, 1])
    }

    /// Whatever `value` gives for each place, such as the outline of a leaf. Making it tile is up to the function.
    pub const fn drawn(value: fn(Vec2) -> f32) -> Self {
        Self::new(Kind::Drawn(value), [1, 1])
    }

    /// What stands above its surroundings within `reach` texels, from the coats so far.
    pub const fn edges(reach: u8) -> Self {
        Self::new(Kind::Relief { reach, gain: RELIEF_GAIN }, [1, 1])
    }

    /// What lies below its surroundings within `reach` texels, from the coats so far.
    pub const fn creases(reach: u8) -> Self {
        Self::new(Kind::Relief { reach, gain: -RELIEF_GAIN }, [1, 1])
    }

    /// How far the coats so far lie below their surroundings within `reach` texels, up to `metres`. It shades deep relief,
    /// where [`creases`](Self::creases) would be all or nothing. A negative depth finds ridges.
    pub const fn hollows(reach: u8, metres: f32) -> Self {
        Self::new(Kind::Relief { reach, gain: -1.0 / metres }, [1, 1])
    }

    /// What lies within `reach` texels of a seam or a rivet so far, fading with distance.
    pub const fn near(reach: u8) -> Self {
        Self::new(Kind::Near(reach), [1, 1])
    }

    /// What drips from the seams and rivets so far, for about `length` of the tile.
    pub const fn runs(length: f32) -> Self {
        Self::new(Kind::Runs(length), [1, 1])
    }

    /// Stretched so that `low` becomes 0 and `high` 1. Close values make a hard edge, and reversed ones invert.
    pub const fn between(self, low: f32, high: f32) -> Self {
        let [from, to] = self.levels;
        Self { levels: [from + (to - from) * low, from + (to - from) * high], ..self }
    }

    /// With the edges of its boxes, seams or dots sloping over this `width` of the tile.
    pub const fn bevelled(mut self, width: f32) -> Self {
        if let Kind::Boxes(boxes) = &mut self.kind {
            boxes.soft = width.max(TEXEL);
        }
        self
    }

    /// With every other row of its grid shifted by half a cell, as bricks are laid. With an odd count of rows, each is
    /// shifted from the last by a little under half, so that they still tile.
    pub const fn staggered(self) -> Self {
        Self { staggered: true, ..self }
    }

    /// Folded into `count` bands, like contours on a map: wood grain, or the veins of marble.
    pub const fn banded(self, count: u8) -> Self {
        Self { bands: count, ..self }
    }

    /// Its value at each texel of a flat tile, [`Maps::SIDE`](crate::Maps::SIDE) square and bottom row first.
    ///
    /// # Panics
    /// If one of its numbers is absurd, naming it.
    pub fn values(&self, seed: u32) -> Vec<f32> {
        self.check("pattern").unwrap_or_else(|fault| panic!("{fault}"));
        let mut values = vec![0.0; SIDE * SIDE];
        if !matches!(self.kind, Kind::Relief { .. } | Kind::Near(_) | Kind::Runs(_)) {
            self.trace(&mut values, &[], seed);
        }
        values
    }

    pub(super) fn trace(&self, out: &mut [f32], heights: &[f32], seed: u32) {
        trace::trace(out, self.kind, Grid { counts: self.grid, staggered: self.staggered }, heights, seed);
        if self.bands > 0 {
            trace::band(out, self.bands);
        }
        let (low, scale) = (self.levels[0], 1.0 / (self.levels[1] - self.levels[0]));
        update(out, |value, _| unit((unit(value) - all(low)) * all(scale)));
    }

    /// Finds the first absurd number. `path` is where the pattern is in its material.
    pub(super) fn check(&self, path: &str) -> Result<(), BadMaterial> {
        let within = |name, values: &[f32], low, high| within(path, name, values, low, high);
        within("grid", &self.grid.map(f32::from), 1, 512)?;
        within("between", &self.levels, -100, 100)?;
        distinct(path, "between", self.levels)?;
        match self.kind {
            Kind::Clouds(blobs, _) => within("clouds", &blobs.map(f32::from), 1, 512),
            Kind::Boxes(Boxes { area, radius, .. }) => {
                within("radius", &[radius], 0, 4)?;
                within("area", &[area.min.x, area.min.y, area.max.x, area.max.y], -100, 100)
            }
            Kind::Ring { at, radius, width } => within("ring", &[at.x, at.y, radius, width], -4, 4),
            Kind::Stripes { slant } => within("stripes", &slant.map(f32::from), -512, 512),
            Kind::Scratches(count) => within("scratches", &[count.into()], 0, 5000),
            Kind::Text(text, at, height) => {
                within("at", &at.to_array(), -4, 4)?;
                within("height", &[height], 0, 1)?;
                within(
                    "text, in tiles that its letters cover,",
                    &[text.len() as f32 * (height + 0.01) * (height + 0.01)],
                    0,
                    8,
                )
            }
            Kind::Wave(length) | Kind::Runs(length) => within("length", &[length], 0, 1),
            Kind::Cells | Kind::Tread | Kind::Cracks | Kind::Relief { .. } | Kind::Near(_) | Kind::Drawn(_) => Ok(()),
        }
    }
}

impl Inspect for Pattern {
    fn inspect(&mut self, params: &mut Params) {
        params.check("between", self.levels);
        match self.kind {
            Kind::Boxes(Boxes { area, radius, soft, .. }) => {
                params.check_lengths("radius", [radius]);
                params.check("area", [area.min.x, area.min.y, area.max.x, area.max.y]);
                params.check("soft", [soft]);
            }
            Kind::Ring { at, radius, width } => {
                params.check_lengths("radius", [radius]);
                params.check("ring", [at.x, at.y, width]);
            }
            Kind::Text(_, at, height) => params.check("text", [at.x, at.y, height]),
            Kind::Wave(length) | Kind::Runs(length) => params.check("length", [length]),
            Kind::Relief { gain, .. } => params.check("gain", [gain]),
            Kind::Clouds(..) | Kind::Cells | Kind::Stripes { .. } | Kind::Tread => {}
            Kind::Cracks | Kind::Scratches(_) | Kind::Near(_) | Kind::Drawn(_) => {}
        }
    }
}
