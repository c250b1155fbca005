//! Skies and distant land, laid out as a [`Backdrop`]. The farther a layer is, the more it fades into the sky.

use super::plants::{fir, foliage};
use super::shape::{Shape, block, disc, oval, spike};
use super::sheet::{Sheet, tone};
use super::{Scheme, part_rng};
use nihilo_base::math::{self, TAU};
use nihilo_base::{Color, Rect, Rng, Vec2, noise, vec2};
use nihilo_paint::{Ramp, Sprite};
use nihilo_play2d::Backdrop;

const WIDTH: f32 = Backdrop::SIZE.x;
const HEIGHT: f32 = Backdrop::SIZE.y;
const HORIZON: f32 = Backdrop::HORIZON;
/// How much of the sky's colour each layer takes.
const HAZES: [f32; Backdrop::LAYERS as usize] = [0.0, 0.0, 0.66, 0.56, 0.34];

/// Every backdrop. A game that reads this links them all.
pub const ALL: &[super::tiles::Entry] =
    &[("hills", hills), ("peaks", peaks), ("dunes", dunes), ("city", city), ("caves", caves)];

/// Mountains, rolling hills and a wood.
pub fn hills(scheme: &Scheme, seed: u32) -> Sprite {
    outdoors(scheme, seed, [Layer::mountains, Layer::downs, Layer::wood])
}

/// Mountains behind two ranks of firs.
pub fn peaks(scheme: &Scheme, seed: u32) -> Sprite {
    outdoors(
        scheme,
        seed,
        [Layer::mountains, |layer| layer.firs(HORIZON - 10.0, 20.0), |layer| layer.firs(HORIZON + 14.0, 44.0)],
    )
}

/// Mesas and dunes.
pub fn dunes(scheme: &Scheme, seed: u32) -> Sprite {
    outdoors(scheme, seed, [Layer::mesas, |layer| layer.dunes(HORIZON - 16.0), |layer| layer.dunes(HORIZON + 8.0)])
}

/// Three ranks of towers with lit windows.
pub fn city(scheme: &Scheme, seed: u32) -> Sprite {
    outdoors(scheme, seed, [|layer| layer.towers(84.0), |layer| layer.towers(58.0), |layer| layer.towers(30.0)])
}

/// Pillars of rock in a blue gloom, with drifting motes.
pub fn caves(scheme: &Scheme, seed: u32) -> Sprite {
    layered(scheme, seed, [Layer::gloom, Layer::motes, Layer::dripstones, Layer::dripstones, Layer::dripstones])
}

type Draw = fn(&mut Layer);

struct Layer {
    sheet: Sheet,
    scheme: Scheme,
    rng: Rng,
    /// How much of the sky's colour it takes.
    haze: f32,
}

fn outdoors(scheme: &Scheme, seed: u32, [far, middle, near]: [Draw; 3]) -> Sprite {
    layered(scheme, seed, [Layer::sky, Layer::clouds, far, middle, near])
}

fn layered(scheme: &Scheme, seed: u32, layers: [Draw; Backdrop::LAYERS as usize]) -> Sprite {
    Sprite::frames(Backdrop::LAYERS, |number| {
        let (draw, haze) = (layers[number as usize], HAZES[number as usize]);
        let mut sheet = Sheet::new(WIDTH as i32, HEIGHT as i32);
        sheet.wraps = true;
        let mut layer = Layer { sheet, scheme: *scheme, rng: part_rng(seed, number), haze };
        draw(&mut layer);
        layer.sheet.sprite()
    })
}

/// From −1 to 1, with about so many crests across the width, and no seam.
fn swell(x: f32, crests: f32, phase: f32) -> f32 {
    let angle = TAU * x / WIDTH;
    0.65 * math::sin(angle * crests + phase) + 0.35 * math::sin(angle * (crests * 2.0 + 1.0) + phase * 3.0)
}

/// Everything below a skyline.
fn land(skyline: impl Fn(f32) -> f32) -> Shape {
    let tops: Vec<_> = (0..WIDTH as u32).map(|column| skyline(column as f32)).collect();
    Shape::new(Rect::new(0.0, 0.0, WIDTH, HEIGHT), move |point| point.y > tops[point.x as usize % tops.len()])
}

impl Layer {
    fn faded(&self, ramp: Ramp, shade: f32) -> Color {
        tone(ramp, shade).mix(tone(self.scheme.sky, 1.2 + self.haze * 1.6), self.haze)
    }

    /// A place in each of `count` equal stretches of the width.
    fn spread(&mut self, count: u32) -> Vec<f32> {
        let mut places: Vec<_> =
            (0..count).map(|at| ((at as f32 + self.rng.unit() * 0.7) * WIDTH / count as f32).round()).collect();
        self.rng.shuffle(&mut places);
        places
    }

    /// Turns what is below a row to one colour, in three bands.
    fn sink(&mut self, from: f32, band: f32, color: Color) {
        self.sheet.each(&|pixel, old| {
            let below = pixel.y as f32 - from + noise::dither(pixel.x, pixel.y) * 2.0;
            if old.a > 0.0 { old.mix(color, ((below / band).ceil() / 3.0).max(0.0).min(1.0)) } else { old }
        });
    }

    fn sky(&mut self) {
        let Scheme { sky, cloud, .. } = self.scheme;
        self.sheet.each(&|pixel, _| {
            let height = math::ramp(10.0, HORIZON - 14.0, pixel.y as f32 + noise::dither(pixel.x, pixel.y) * 3.0);
            tone(sky, (height * height * 10.0).round() * 0.4)
        });
        let overhead = sky.shade(0);
        if overhead.r + overhead.g + overhead.b < 0.6 {
            for _ in 0..110 {
                let (x, y) = (self.rng.range(0.0, WIDTH), self.rng.range(10.0, 130.0));
                self.sheet.dot(x, y, tone(cloud, self.rng.range(2.5, 4.0)));
            }
        }
        let sun = vec2(self.rng.range(230.0, 262.0).round(), 86.0);
        for radius in [26.0, 18.0] {
            self.sheet.paint(&disc(sun, radius), &|_, old| old.mix(cloud.shade(4), 0.16));
        }
        self.sheet.flat(disc(sun, 11.5), cloud.shade(4));
    }

    fn clouds(&mut self) {
        for (rank, x) in self.spread(7).into_iter().enumerate() {
            let base = [132.0, 84.0, 108.0, 40.0, 122.0, 98.0, 62.0][rank];
            let half = self.rng.range(18.0, 40.0);
            let puff = |place: i32| {
                let across = place as f32 / 4.0;
                let radius = half * (0.32 - 0.18 * across.abs()) * self.rng.range(0.6, 1.2);
                (vec2(x + across * half, base - radius * self.rng.range(0.3, 1.2)), radius)
            };
            let puffs: Vec<_> = (-4..=4).map(puff).collect();
            for (shade, lift, shrink) in [(1.3, 0.0, 1.0), (2.2, 0.25, 0.82), (3.2, 0.55, 0.58)] {
                for &(center, radius) in &puffs {
                    let center = center - vec2(0.4, 0.8) * radius * lift;
                    let body = oval(center.x, center.y, radius * shrink * 1.15, radius * shrink);
                    self.sheet.flat(body.above(base - lift * 8.0), tone(self.scheme.cloud, shade));
                }
            }
        }
    }

    fn mountains(&mut self) {
        let Scheme { stone, white, sky, .. } = self.scheme;
        let rock = [1.3, 2.6].map(|shade| self.faded(stone, shade));
        let snow = [self.faded(white, 1.6), self.faded(white, 4.0).mix(self.scheme.cloud.shade(3), 0.7)];
        for (rank, x) in self.spread(7).into_iter().enumerate() {
            let top = HORIZON - 84.0 + rank as f32 * 6.0;
            let seed = self.rng.bits() as u32;
            let rough = move |along: f32, grain: f32| noise::smooth(vec2(along / grain, 0.0), seed) - 0.5;
            let body = Shape::new(Rect::new(x - 150.0, top - 8.0, 300.0, HEIGHT), move |point| {
                point.y > top + (point.x - x).abs() * 0.85 + rough(point.x, 9.0) * 7.0
            });
            self.sheet.paint(&body, &|point, _| {
                let down = point.y - top;
                let ridge = x + down * 0.16 + rough(point.y, 6.0) * down.min(16.0);
                let gully = noise::smooth(vec2((point.x - x) / (down + 6.0) * 5.0, down / 22.0), seed) > 0.72;
                let is_lit = (point.x < ridge) != (gully && down > 8.0);
                let is_snow = point.y < HORIZON - 58.0 + rough(point.x, 3.0) * 13.0;
                (if is_snow { snow } else { rock })[usize::from(is_lit)]
            });
        }
        self.sink(HORIZON - 36.0, 9.0, rock[1].mix(sky.shade(3), 0.6));
    }

    fn downs(&mut self) {
        for (base, shade) in [(HORIZON - 25.0, 2.7), (HORIZON - 12.0, 2.1)] {
            let phase = self.rng.range(0.0, TAU);
            let skyline = move |x| base + 10.0 * swell(x, 3.0, phase);
            let shades = [-0.9, -0.35, 0.0, 0.6].map(|step| self.faded(self.scheme.leaf, shade + step));
            self.sheet.flat(land(skyline), shades[3]);
            self.sheet.flat(land(|x| skyline(x) + 2.0), shades[2]);
            self.sheet.flat(land(|x| skyline(x - 12.0).max(skyline(x)) + 9.0), shades[1]);
            for x in self.spread(9) {
                for tree in 0..self.rng.below(4) {
                    let x = x + tree as f32 * 5.0;
                    let foot = vec2(x + 0.5, skyline(x).round() + 3.0);
                    fir(&mut self.sheet, foot, self.rng.range(9.0, 14.0), [shades[0]; 3]);
                }
            }
            self.haze -= 0.08;
        }
    }

    fn wood(&mut self) {
        for (base, shade) in [(HORIZON + 2.0, 1.0), (HORIZON + 20.0, 0.5), (HORIZON + 38.0, 0.0)] {
            let shades = [0.0, 0.45, 0.95].map(|step| self.faded(self.scheme.leaf, shade + step));
            self.sheet.flat(block(0.0, base + 6.0, WIDTH, HEIGHT), shades[0]);
            for x in self.spread(17) {
                let center = vec2(x, base + 7.0 * swell(x, 2.0, base) + self.rng.spread(4.0));
                let radii = vec2(18.0, 14.0) * self.rng.range(0.8, 1.15);
                foliage(&mut self.sheet, center, radii, &shades, &mut self.rng);
            }
            self.haze -= 0.07;
        }
    }

    fn firs(&mut self, base: f32, height: f32) {
        for rank in [0.0, 1.0] {
            let base = base + rank * height * 0.45;
            let shades = [0.5, 0.9, 1.5].map(|shade| self.faded(self.scheme.leaf, shade - rank * 0.4));
            for x in self.spread((WIDTH * 2.6 / height) as u32) {
                let foot = vec2(x + 0.5, (base + 5.0 * swell(x, 2.0, base)).round());
                fir(&mut self.sheet, foot, height * self.rng.range(0.7, 1.25), shades);
            }
            self.sheet.flat(land(|x| base + 5.0 * swell(x, 2.0, base)), shades[0]);
            self.haze -= 0.08;
        }
    }

    fn mesas(&mut self) {
        let shades = [0.0, 0.5, 1.6, 2.2]
            .map(|shade| self.faded(self.scheme.sand, shade).mix(tone(self.scheme.sand, shade), 0.3));
        for x in self.spread(5) {
            let (top, half) = (HORIZON - self.rng.range(42.0, 74.0), self.rng.range(7.0, 24.0));
            let reach = move |y: f32| half + ((y - top) / 7.0).floor() + (y - HORIZON + 38.0).max(0.0) * 1.4;
            let body =
                Shape::new(Rect::new(x - 190.0, top.round(), 380.0, HEIGHT), move |at| (at.x - x).abs() < reach(at.y));
            self.sheet.paint(&body, &|point, _| {
                let is_lit = point.x - x < reach(point.y) * 0.3 + noise::smooth(point / vec2(3.0, 14.0), 1) * 8.0 - 4.0;
                shades[usize::from(is_lit) * 2 + usize::from(noise::white(0, point.y as i32 / 2, 1) < 0.7)]
            });
        }
        self.sink(HORIZON - 34.0, 7.0, shades[3].mix(self.scheme.sky.shade(4), 0.5));
    }

    fn dunes(&mut self, base: f32) {
        for rank in [0.0, 1.0] {
            let phase = self.rng.range(0.0, TAU);
            let skyline = |x| base + rank * 13.0 + 8.0 * swell(x, 3.0, phase);
            let shades =
                [0.0, 0.9, 1.6].map(|step| self.faded(self.scheme.sand, step + self.haze * 4.5 - 0.9 - rank * 0.4));
            self.sheet.flat(land(skyline), shades[2]);
            self.sheet.flat(land(|x| skyline(x) + 1.0), shades[1]);
            self.sheet.flat(land(|x| skyline(x) + (10.0 - (skyline(x + 1.0) - skyline(x)) * 22.0).max(1.0)), shades[0]);
        }
    }

    fn towers(&mut self, height: f32) {
        let shades = [0.0, 0.4, 1.1].map(|shade| self.faded(self.scheme.stone, shade));
        let lamp = self.scheme.gold.shade(3).mix(shades[1], self.haze + 0.1);
        self.sheet.flat(block(0.0, HORIZON + 12.0, WIDTH, HEIGHT), shades[0]);
        for x in self.spread(17) {
            let columns = 3 + self.rng.below(4) as i32;
            let (width, top) = (columns as f32 * 4.0 + 5.0, (HORIZON - height * self.rng.range(0.2, 1.0)).round());
            self.sheet.flat(block(x, top, width, HEIGHT).and(block(x + 3.0, top - 3.0, width / 2.0, 3.0)), shades[1]);
            self.sheet.flat(block(x + width - 3.0, top, 3.0, HEIGHT), shades[0]);
            self.sheet.flat(block(x, top, width - 3.0, 1.0), shades[2]);
            self.sheet.flat(spike(x + 5.5, top, 2.0, self.rng.range(0.0, 22.0)), shades[1]);
            for window in 0..columns * 14 {
                let corner =
                    Vec2::new(x + 2.0, top + 4.0) + vec2((window % columns * 4) as f32, (window / columns * 6) as f32);
                self.sheet
                    .flat(block(corner.x, corner.y, 2.0, 3.0), if self.rng.chance(0.22) { lamp } else { shades[0] });
            }
        }
        self.sink(HORIZON + 14.0, 10.0, shades[0]);
    }

    /// The colour of a cave's air at a row. It is darkest at the top and the bottom.
    fn cave_air(&self) -> impl Fn(f32) -> Color + use<> {
        let Scheme { ink, blue, stone, .. } = self.scheme;
        move |row| {
            let glow = (math::ramp(120.0, 15.0, (row - 134.0).abs()) * 7.0).floor() / 7.0;
            ink.mix(stone.shade(0), 0.5).mix(blue.shade(2).mix(stone.shade(2), 0.45), glow * glow)
        }
    }

    fn gloom(&mut self) {
        let air = self.cave_air();
        self.sheet.each(&|pixel, _| air(pixel.y as f32 + noise::dither(pixel.x, pixel.y) * 3.0));
    }

    fn motes(&mut self) {
        for x in self.spread(40) {
            let center = vec2(x, self.rng.range(40.0, HORIZON).round()) + 0.5;
            self.sheet.flat(disc(center, self.rng.range(0.5, 1.2)), tone(self.scheme.blue, self.rng.range(2.5, 4.0)));
        }
    }

    fn dripstones(&mut self) {
        let (air, haze, dark) = (self.cave_air(), self.haze, self.scheme.stone.shade(0));
        let (gap, width) = (110.0 - haze * 105.0, 30.0 - haze * 22.0);
        let phase = self.rng.range(0.0, TAU);
        let floor = move |x| 128.0 + gap * 0.7 + 7.0 * swell(x, 4.0, phase);
        let roof = move |x| 128.0 - gap + 9.0 * swell(x, 3.0, phase);
        let mut rocks = vec![land(floor), block(0.0, 0.0, WIDTH, HEIGHT).without(land(roof))];
        for (rank, x) in self.spread((WIDTH / width) as u32).into_iter().enumerate() {
            let length = gap * if rank < 3 { 1.3 } else { self.rng.range(0.35, 0.85) };
            rocks.push(spike(x, roof(x) - 10.0, width * 1.1, -length - 10.0));
            rocks.push(spike(x + 1.0, floor(x) + 10.0, width * 1.3, length * 0.7 + 10.0));
        }
        for rock in rocks {
            self.sheet.paint(&rock, &|point, _| {
                let ledge = (noise::smooth(point / vec2(40.0, 4.0), 1) * 4.0).round();
                let is_lit = rock.bounds.size().x < WIDTH && point.x < rock.bounds.center().x - ledge;
                let clearness = math::ramp(10.0, 60.0, point.y).min(math::ramp(HEIGHT - 10.0, HORIZON, point.y));
                let shade = (1.25 - haze * 1.35) * if is_lit { 0.7 } else { 1.0 };
                air(point.y).mix(dark, shade * (clearness * 3.0).ceil() / 3.0)
            });
        }
    }
}
