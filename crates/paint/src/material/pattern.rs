use super::field::{self, Field, SIDE, index};
use crate::font;
use nihilo_base::math::{ramp, smoothstep};
use nihilo_base::{Rect, Rng, Vec2, noise, vec2};

const TEXEL: f32 = 1.0 / SIDE as f32;

#[derive(Clone, Copy, Debug)]
enum Kind {
    Clouds { blobs: [u16; 2], roughness: f32 },
    Boxes { area: Rect, radius: f32, soft: f32 },
    Ring { at: Vec2, radius: f32, width: f32 },
    Wave(f32),
    Cells,
    Stripes { slant: [i16; 2] },
    Tread,
    Cracks,
    Scratches(u16),
    Text(&'static str, Vec2, f32),
    Relief { reach: u8, gain: f32 },
    Runs(f32),
}

/// Where a [`Coat`](crate::Coat) goes: a value from 0 to 1 at each place on the tile. Places run from 0 to 1, right
/// and up.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Pattern {
    kind: Kind,
    grid: [u16; 2],
    levels: [f32; 2],
}

impl Pattern {
    const fn new(kind: Kind, grid: [u16; 2]) -> Self {
        Self { kind, grid, levels: [0.0, 1.0] }
    }

    /// Fractal noise with about this many blobs across and up. Unequal counts make brushing and streaks.
    pub const fn clouds(across: u16, up: u16) -> Self {
        Self::new(Kind::Clouds { blobs: [across, up], roughness: 0.68 }, [1, 1])
    }

    /// A rectangle in each cell of a grid. `area` is in parts of a cell, and the corners' `radius` of the tile.
    pub const fn boxes(grid: [u16; 2], area: Rect, radius: f32) -> Self {
        Self::new(Kind::Boxes { area, radius, soft: TEXEL * 1.5 }, grid)
    }

    /// The joints of a grid, `width` of the tile wide.
    pub const fn seams(grid: [u16; 2], width: f32) -> Self {
        let [x, y] = [width * grid[0] as f32, width * grid[1] as f32];
        Self::boxes(grid, Rect::new(x / 2.0, y / 2.0, 1.0 - x, 1.0 - y), width).between(1.0, 0.0)
    }

    /// A dome at the place `at` in each cell of a grid.
    pub const fn dots(grid: [u16; 2], at: Vec2, radius: f32) -> Self {
        let [x, y] = [radius * grid[0] as f32, radius * grid[1] as f32];
        let area = Rect::new(at.x - x, at.y - y, 2.0 * x, 2.0 * y);
        Self::new(Kind::Boxes { area, radius, soft: radius * 0.4 + TEXEL }, grid)
    }

    /// One blot that fades from its middle to its rim.
    pub const fn spot(at: Vec2, radius: f32) -> Self {
        let area = Rect::new(at.x - radius / 2.0, at.y - radius / 2.0, radius, radius);
        Self::new(Kind::Boxes { area, radius: radius / 2.0, soft: radius }, [1, 1])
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

    /// The crossed lozenges of tread plate. `count` is even.
    pub const fn tread(count: u16) -> Self {
        Self::new(Kind::Tread, [count; 2])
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

    /// What stands above its surroundings within `reach` texels, from the coats so far.
    pub const fn edges(reach: u8) -> Self {
        Self::new(Kind::Relief { reach, gain: 1500.0 }, [1, 1])
    }

    /// What lies below its surroundings within `reach` texels, from the coats so far.
    pub const fn creases(reach: u8) -> Self {
        Self::new(Kind::Relief { reach, gain: -1500.0 }, [1, 1])
    }

    /// What drips from the seams and rivets so far, for about `length` of the tile.
    pub const fn runs(length: f32) -> Self {
        Self::new(Kind::Runs(length), [1, 1])
    }

    /// Stretched so that `low` becomes 0 and `high` 1. Close values make a hard edge, and reversed ones invert.
    pub const fn between(self, low: f32, high: f32) -> Self {
        Self { levels: [low, high], ..self }
    }

    pub(super) fn field(self, heights: &[f32], seed: u32) -> Field {
        let grid = vec2(self.grid[0].into(), self.grid[1].into());
        let each = |value: &dyn Fn([i32; 2], Vec2) -> f32| {
            let mut field = Vec::with_capacity(SIDE * SIDE);
            for texel in 0..SIDE * SIDE {
                let at = (vec2((texel % SIDE) as f32, (texel / SIDE) as f32) + 0.5) * TEXEL * grid;
                let cell = [at.x as i32, at.y as i32];
                field.push(value(cell, at - vec2(cell[0] as f32, cell[1] as f32)));
            }
            field
        };
        let mut field = match self.kind {
            Kind::Clouds { blobs, roughness } => field::clouds(blobs, roughness, seed),
            Kind::Boxes { area, radius, soft } => {
                let (center, half, scale) = (area.center(), area.size() / grid / 2.0 - radius, grid.recip());
                each(&|_, at| {
                    let beyond = ((at - center) * scale).abs() - half;
                    (radius - beyond.max(Vec2::ZERO).length() - beyond.max_element().min(0.0)) / soft + 0.5
                })
            }
            Kind::Ring { at: center, radius, width } => {
                each(&|_, at| (width / 2.0 - (at.distance(center) - radius).abs()) / TEXEL + 0.7)
            }
            Kind::Wave(height) => {
                let mut field = vec![0.0; SIDE * SIDE];
                for (line, step) in (0..i32::from(self.grid[1])).flat_map(|line| (0..128).map(move |step| (line, step)))
                {
                    let point = |step: i32| {
                        let swing = noise::white(step % 128, line, seed) * 2.0 - 1.0;
                        let swing = swing * swing * swing * swing * swing;
                        vec2(step as f32 / 128.0, (line as f32 + 0.5) / grid.y + swing * height / 2.0)
                    };
                    stroke(&mut field, [point(step), point(step + 1)], TEXEL * 0.6);
                }
                field
            }
            Kind::Cells => each(&|[x, y], _| noise::white(x, y, seed)),
            Kind::Stripes { slant } => each(&|_, at| {
                let phase = at.x * f32::from(slant[0]) + at.y * f32::from(slant[1]) + 1024.0;
                (2.0 * (phase - phase as i32 as f32) - 1.0).abs()
            }),
            Kind::Tread => each(&|[x, y], at| {
                let (along, across) = (at.x + at.y - 1.0, at.x - at.y);
                let (along, across) = if (x + y) % 2 == 0 { (along, across) } else { (across, along) };
                smoothstep(0.0, 0.14, 0.24 - along * along * 0.3 - across.abs())
            }),
            Kind::Cracks => {
                let count = i32::from(self.grid[0].max(1));
                let site = |cell| vec2(noise::white(cell, 0, seed), noise::white(cell, 1, seed));
                let sites: Vec<_> = (0..count * count).map(site).collect();
                each(&|[x, y], at| {
                    let mut nearest = [9.0_f32; 2];
                    for step in 0..9 {
                        let [right, up] = [step % 3 - 1, step / 3 - 1];
                        let site = sites[((y + up + count) % count * count + (x + right + count) % count) as usize];
                        let distance = (site + vec2(right as f32, up as f32)).distance_squared(at);
                        nearest = [nearest[0].min(distance), nearest[1].min(nearest[0].max(distance))];
                    }
                    nearest[1].sqrt() - nearest[0].sqrt()
                })
            }
            Kind::Scratches(count) => {
                let (mut field, mut rng) = (vec![0.0; SIDE * SIDE], Rng::new(seed.into()));
                for _ in 0..count {
                    let from = vec2(rng.unit(), rng.unit());
                    let to = from + rng.direction() * (0.01 + rng.spread(0.1).abs());
                    stroke(&mut field, [from, to], rng.range(-0.3, 0.3) * TEXEL);
                }
                field
            }
            Kind::Text(text, at, height) => {
                let (mut field, unit) = (vec![0.0; SIDE * SIDE], height / font::CAP_HEIGHT);
                for (row, line) in text.lines().enumerate() {
                    for (glyph, left) in font::layout(line, 0.0) {
                        let place = |end: Vec2| at + vec2(end.x + left, -end.y - 10.0 * row as f32) * unit;
                        glyph.strokes().into_iter().for_each(|piece| stroke(&mut field, piece.map(place), unit * 0.5));
                    }
                }
                field
            }
            Kind::Relief { reach, gain } => relief(heights, reach.into(), gain),
            Kind::Runs(length) => {
                let mut field = relief(heights, 2, -1500.0);
                let flow = field::clouds([64, 1], 0.8, seed);
                // Twice round, so that what runs off the bottom comes back at the top.
                for y in (0..2 * SIDE).rev() {
                    for x in 0..SIDE {
                        let kept = 1.0 - TEXEL / (length * ramp(0.4, 0.9, flow[index(x, y)]) + 0.004);
                        field[index(x, y)] = field[index(x, y)].min(1.0).max(field[index(x, y + 1)].min(1.0) * kept);
                    }
                }
                field
            }
        };
        let (low, scale) = (self.levels[0], 1.0 / (self.levels[1] - self.levels[0]));
        field.iter_mut().for_each(|value| *value = ((value.clamp(0.0, 1.0) - low) * scale).clamp(0.0, 1.0));
        field
    }
}

fn relief(heights: &[f32], reach: usize, gain: f32) -> Field {
    let mut field = field::blurred(heights, reach);
    field.iter_mut().zip(heights).for_each(|(mean, height)| *mean = (height - *mean) * gain);
    field
}

fn stroke(field: &mut Field, piece: [Vec2; 2], half_width: f32) {
    let (piece, reach) = (piece.map(|end| (end + 4.0) / TEXEL), half_width / TEXEL + 0.7);
    let (low, high) = (piece[0].min(piece[1]) - reach, piece[0].max(piece[1]) + reach + 1.0);
    for y in low.y as usize..high.y as usize {
        for x in low.x as usize..high.x as usize {
            let cover = reach - font::distance_to_piece(vec2(x as f32, y as f32), piece);
            field[index(x, y)] = field[index(x, y)].max(cover);
        }
    }
}
