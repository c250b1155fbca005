//! A grid of pixels that is drawn on as a pixel artist does: flat shapes, a lit rim, a shadow, and an outline.

use super::shape::{Shape, block};
use nihilo_base::glam::{Affine2, IVec2, ivec2};
use nihilo_base::{Color, Vec2, vec2};
use nihilo_paint::{Ramp, Sprite};

const SIDES: [IVec2; 4] = [IVec2::Y, IVec2::NEG_X, IVec2::X, IVec2::NEG_Y];

/// A ramp's shade, or a blend of two if `tone` is not whole.
pub fn tone(ramp: Ramp, tone: f32) -> Color {
    let tone = tone.max(0.0);
    ramp.shade(tone as usize).mix(ramp.shade(tone as usize + 1), tone.fract())
}

#[derive(Clone)]
pub struct Sheet {
    size: IVec2,
    pixels: Vec<Color>,
    /// From the shapes' coordinates to the pixels'.
    pub place: Affine2,
    /// Whether what leaves by one side comes in at the other.
    pub wraps: bool,
}

impl Sheet {
    /// Shapes are measured from its top left.
    pub fn new(width: i32, height: i32) -> Self {
        let pixels = vec![Color::CLEAR; (width * height) as usize];
        Self { size: ivec2(width, height), pixels, place: Affine2::IDENTITY, wraps: false }
    }

    /// A square, whose shapes are measured from its middle.
    pub fn centered(side: i32) -> Self {
        Self { place: Affine2::from_translation(Vec2::splat(side as f32 / 2.0)), ..Self::new(side, side) }
    }

    /// Shapes are measured from the middle of its lower edge, so heights are negative.
    pub fn standing(width: i32, height: i32) -> Self {
        Self { place: Affine2::from_translation(vec2(width as f32 / 2.0, height as f32)), ..Self::new(width, height) }
    }

    /// Moves the origin while `draw` runs.
    pub fn shifted(&mut self, by: Vec2, draw: impl FnOnce(&mut Self)) {
        let before = self.place;
        self.place *= Affine2::from_translation(by);
        draw(self);
        self.place = before;
    }

    fn index(&self, mut pixel: IVec2) -> Option<usize> {
        if self.wraps {
            pixel.x = pixel.x.rem_euclid(self.size.x);
        }
        (pixel.cmpge(IVec2::ZERO).all() && pixel.cmplt(self.size).all())
            .then_some((pixel.y * self.size.x + pixel.x) as usize)
    }

    pub fn get(&self, pixel: IVec2) -> Color {
        self.index(pixel).map_or(Color::CLEAR, |index| self.pixels[index])
    }

    /// Gives each pixel of `shape` a colour, from its point and its old colour.
    pub fn paint(&mut self, shape: &Shape, color: &dyn Fn(Vec2, Color) -> Color) {
        let corners =
            [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|at| self.place.transform_point2(shape.bounds.at(at)));
        let least = corners.into_iter().fold(Vec2::MAX, Vec2::min).floor().as_ivec2();
        let most = corners.into_iter().fold(Vec2::MIN, Vec2::max).ceil().as_ivec2();
        let back = self.place.inverse();
        for y in least.y.max(0)..most.y.min(self.size.y) {
            for x in least.x..most.x {
                let point = back.transform_point2(ivec2(x, y).as_vec2() + 0.5);
                if let Some(index) = self.index(ivec2(x, y)).filter(|_| shape.holds(point)) {
                    self.pixels[index] = color(point, self.pixels[index]);
                }
            }
        }
    }

    /// Gives every pixel a colour, from its column and row and its old colour.
    pub fn each(&mut self, color: &dyn Fn(IVec2, Color) -> Color) {
        for (index, pixel) in (0..).zip(&mut self.pixels) {
            *pixel = color(ivec2(index % self.size.x, index / self.size.x), *pixel);
        }
    }

    pub fn flat(&mut self, shape: Shape, color: Color) {
        self.paint(&shape, &|_, _| color);
    }

    pub fn dot(&mut self, x: f32, y: f32, color: Color) {
        self.flat(block(x, y, 1.0, 1.0), color);
    }

    /// Colours only what is already there.
    pub fn stain(&mut self, shape: Shape, color: Color) {
        self.paint(&shape, &|_, old| if old.a > 0.0 { color } else { old });
    }

    /// Fills it with the middle of a ramp, lit from the top left.
    pub fn solid(&mut self, shape: Shape, ramp: Ramp) {
        self.toned(shape, ramp, 2.0);
    }

    /// The same, about any tone.
    pub fn toned(&mut self, shape: Shape, ramp: Ramp, middle: f32) {
        self.lit(shape, [-1.0, 0.0, 1.0].map(|step| tone(ramp, middle + step)));
    }

    /// The same, in any shadow, body and light.
    pub fn lit(&mut self, shape: Shape, [shadow, body, light]: [Color; 3]) {
        let depth = (shape.bounds.size().min_element() * 0.16).max(1.0);
        self.paint(&shape, &|point, _| {
            if !shape.holds(point + vec2(-0.45, -0.8) * depth) && shape.holds(point + Vec2::Y) {
                light
            } else if shape.holds(point + vec2(0.7, 1.0) * depth) {
                body
            } else {
                shadow
            }
        });
    }

    /// Draws a line round everything, in `ink` with a trace of the colour that it borders.
    pub fn outline(&mut self, ink: Color) {
        let before = self.clone();
        self.each(&|pixel, old| {
            let beside = SIDES.iter().map(|&side| before.get(pixel + side)).find(|color| color.a > 0.0);
            beside.filter(|_| old.a == 0.0).map_or(old, |color| ink.mix(color, 0.12))
        });
    }

    pub fn sprite(&self) -> Sprite {
        Sprite::plotted(self.size.x as u32, self.size.y as u32, |x, y| self.get(ivec2(x as i32, y as i32)))
    }
}
