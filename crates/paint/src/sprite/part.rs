use super::form::Form;
use crate::{Ramp, font};
use nihilo_base::glam::Affine2;
use nihilo_base::math::{self, TAU};
use nihilo_base::{Inspect, Params, Rect, Vec2};

/// How far outside its outline a part's depth is exact. Beyond that it may be understated.
const KNOWN_CLEARANCE: f32 = 6.0;

/// What a part does to the pixels that it covers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Effect {
    Build,
    Coat,
    Carve,
    Hole,
}

/// One piece of a [`Sprite`](crate::Sprite): an outline, a profile and a surface. Sizes are in pixels.
///
/// A part rests on whatever lies under its centre, and keeps that ramp unless it is given one.
#[derive(Clone, Debug)]
#[must_use]
pub struct Part {
    pub(super) form: Form,
    pub(super) effect: Effect,
    pub(super) center: Vec2,
    pub(super) angle: f32,
    pub(super) swell: f32,
    pub(super) band: f32,
    pub(super) floor: Option<f32>,
    pub(super) height: f32,
    pub(super) slope: f32,
    pub(super) rounded: bool,
    pub(super) ramp: Option<Ramp>,
    pub(super) stripes: Option<(Ramp, f32)>,
    pub(super) tone: f32,
    pub(super) gloss: f32,
    pub(super) glow: f32,
    pub(super) mottle: f32,
    pub(super) wear: f32,
    pub(super) copies: Vec<Affine2>,
}

impl Part {
    fn new(form: Form, center: Vec2, swell: f32) -> Self {
        Self {
            form,
            effect: Effect::Build,
            center,
            angle: 0.0,
            swell,
            band: 0.0,
            floor: None,
            height: 1.0,
            slope: 0.0,
            rounded: false,
            ramp: None,
            stripes: None,
            tone: 0.0,
            gloss: 0.0,
            glow: 0.0,
            mottle: 0.0,
            wear: 0.0,
            copies: vec![Affine2::IDENTITY],
        }
    }

    /// A rectangle.
    pub fn slab(rect: Rect) -> Self {
        Self::new(Form::Slab { half: rect.size().abs() / 2.0 }, rect.center(), 0.0)
    }

    /// A circle.
    pub fn disc(center: Vec2, radius: f32) -> Self {
        Self::new(Form::Slab { half: Vec2::ZERO }, center, radius)
    }

    /// A regular polygon with a corner at the top.
    pub fn polygon(center: Vec2, radius: f32, sides: u32) -> Self {
        Self::star(center, radius, radius * math::cos(TAU / (2 * sides.max(3)) as f32), sides.max(3))
    }

    /// A star with a point at the top.
    pub fn star(center: Vec2, outer: f32, inner: f32, points: u32) -> Self {
        Self::new(Form::star(points, outer, inner), center, 0.0)
    }

    /// Any outline, from its corners in order.
    pub fn shape(corners: &[Vec2]) -> Self {
        let center = super::form::bounds(corners).center();
        Self::new(Form::Polygon { corners: corners.iter().map(|&corner| corner - center).collect() }, center, 0.0)
    }

    /// A round pipe through `points`. Its centre is the first.
    pub fn pipe(points: &[Vec2], radius: f32) -> Self {
        let start = points.first().copied().unwrap_or_default();
        let ends = points.iter().skip(usize::from(points.len() > 1));
        let pieces = points.iter().zip(ends).map(|(&from, &to)| [from - start, to - start]).collect();
        Self::new(Form::Strokes { pieces }, start, radius).dome(radius)
    }

    /// A line of text whose capitals are `size` tall. Multiples of 6 are crispest.
    pub fn text(text: &str, center: Vec2, size: f32) -> Self {
        let unit = size / font::CAP_HEIGHT;
        Self::new(Form::text(text, unit), center.round(), unit * 0.47)
    }

    /// Rounds the corners of a slab without changing its size; any other outline grows by `radius`.
    pub fn corners(mut self, mut radius: f32) -> Self {
        if let Form::Slab { half } = &mut self.form
            && half.min_element() > 0.0
        {
            radius = radius.min(half.min_element());
            *half -= radius;
        }
        Self { swell: self.swell + radius, ..self }
    }

    /// Keeps only a band of this width inside the outline: a disc becomes a ring.
    pub fn band(self, width: f32) -> Self {
        Self { band: width, ..self }
    }

    /// Turns it clockwise about its centre, in radians.
    pub fn turn(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    /// Slopes the edge over this width.
    pub fn bevel(self, width: f32) -> Self {
        Self { slope: width, rounded: false, height: width, ..self }
    }

    /// Curves the edge over this width: with its own radius, a disc becomes a ball.
    pub fn dome(self, width: f32) -> Self {
        Self { slope: width, rounded: true, height: width, ..self }
    }

    /// How far it rises, which sets the length of its shadow. Call it after `bevel` or `dome`.
    pub fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    /// Starts from this height, whatever lies under it.
    pub fn floor(self, height: f32) -> Self {
        Self { floor: Some(height), ..self }
    }

    /// Cuts this deep into what is there.
    pub fn carve(self, depth: f32) -> Self {
        Self { effect: Effect::Carve, height: depth, ..self }
    }

    /// Changes only the surface of what is there, as paint does. `wear`, from 0 to 1, is how much has flaked off.
    pub fn coat(self, wear: f32) -> Self {
        Self { effect: Effect::Coat, wear, ..self }
    }

    /// Removes what is there.
    pub fn hole(self) -> Self {
        Self { effect: Effect::Hole, ..self }
    }

    /// Its colours.
    pub fn ramp(self, ramp: Ramp) -> Self {
        Self { ramp: Some(ramp), ..self }
    }

    /// Diagonal stripes of a second ramp.
    pub fn stripes(self, ramp: Ramp, width: f32) -> Self {
        Self { stripes: Some((ramp, width)), ..self }
    }

    /// Moves it along its ramp: −0.5 is darkest and 0.5 lightest.
    pub fn tone(self, tone: f32) -> Self {
        Self { tone, ..self }
    }

    /// The strength of its highlight, from 0 to 1.
    pub fn gloss(self, gloss: f32) -> Self {
        Self { gloss, ..self }
    }

    /// From 0 to 1, how much it shines by itself: brightest where it faces the viewer, and never in shadow.
    pub fn glow(self, glow: f32) -> Self {
        Self { glow, ..self }
    }

    /// Blotches and speckles its tone by about this much.
    pub fn mottle(self, mottle: f32) -> Self {
        Self { mottle, ..self }
    }

    /// Repeats it `count` times, `step` apart. Two rows make a grid.
    pub fn row(self, count: u32, step: Vec2) -> Self {
        self.repeat(count, &|index| Affine2::from_translation(step * index))
    }

    /// Repeats it `count` times, evenly around `pivot`.
    pub fn around(self, count: u32, pivot: Vec2) -> Self {
        self.repeat(count, &|index| {
            Affine2::from_angle_translation(TAU * index / count as f32, pivot) * Affine2::from_translation(-pivot)
        })
    }

    fn repeat(self, count: u32, place: &dyn Fn(f32) -> Affine2) -> Self {
        let mut copies = Vec::new();
        for index in 0..count {
            copies.extend(self.copies.iter().map(|&copy| place(index as f32) * copy));
        }
        Self { copies, ..self }
    }

    /// How far inside the outline a point in the part's own space is.
    pub(super) fn depth(&self, at: Vec2) -> f32 {
        let depth = self.swell - self.form.distance(at, self.swell + KNOWN_CLEARANCE);
        if self.band > 0.0 { depth.min(self.band - depth) } else { depth }
    }
}

impl Inspect for Part {
    fn inspect(&mut self, params: &mut Params) {
        params.number("x", &mut self.center.x, 0.0..=256.0);
        params.number("y", &mut self.center.y, 0.0..=256.0);
        match &mut self.form {
            Form::Slab { half } => {
                params.limited("half_width", &mut half.x, 0.0..=128.0, 0.0..=8192.0);
                params.limited("half_length", &mut half.y, 0.0..=128.0, 0.0..=8192.0);
            }
            Form::Polygon { corners } => params.check("corners", corners.iter().flat_map(Vec2::to_array)),
            Form::Strokes { pieces } => params.check("points", pieces.as_flattened().iter().flat_map(Vec2::to_array)),
        }
        params.limited("radius", &mut self.swell, 0.0..=64.0, 0.0..=8192.0);
        params.number("turn", &mut self.angle, 0.0..=TAU);
        params.limited("band", &mut self.band, 0.0..=16.0, 0.0..=8192.0);
        params.limited("bevel", &mut self.slope, 0.0..=32.0, 0.0..=8192.0);
        params.number("height", &mut self.height, 0.0..=32.0);
        params.number("tone", &mut self.tone, -0.5..=0.5);
        params.number("gloss", &mut self.gloss, 0.0..=1.0);
        params.number("glow", &mut self.glow, 0.0..=1.0);
        params.number("mottle", &mut self.mottle, 0.0..=0.5);
        params.number("wear", &mut self.wear, 0.0..=1.0);
        params.check("floor", self.floor);
        params.check("stripes", self.stripes.map(|stripes| stripes.1));
        params.check("copies", self.copies.iter().flat_map(Affine2::to_cols_array));
    }
}
