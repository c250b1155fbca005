//! The height field that parts are stamped into, and its lighting.

use super::form::bounds;
use super::part::{Effect, Part};
use crate::Ramp;
use nihilo_base::glam::Affine2;
use nihilo_base::{Color, Vec2, Vec3, math, noise, vec2, vec3};

/// Toward the light: above, and up and to the left on screen.
const LIGHT: Vec3 = vec3(-0.42, -0.58, 0.698);
/// Halfway between the light and the viewer.
const HALFWAY: Vec3 = vec3(-0.228, -0.315, 0.921);
const AMBIENT: f32 = 0.1;
/// With this much direct light, a flat surface lands on the middle of its ramp.
const DIRECT: f32 = (0.5 - AMBIENT) / LIGHT.z;
const SHADOW_STEPS: i32 = 12;
const MARGIN: i32 = SHADOW_STEPS;
/// Where a spot looks for walls that shade it.
const CREASE_TAPS: [(i32, i32); 8] = [(2, 0), (-2, 0), (0, 2), (0, -2), (3, 3), (-3, 3), (3, -3), (-3, -3)];
const GREY: Ramp = Ramp::new(&[0x101018, 0x404050, 0x808090, 0xc0c0c8, 0xffffff]);

#[derive(Clone, Copy, Default)]
struct Spot {
    /// `None` where the sprite is empty.
    ramp: Option<Ramp>,
    height: f32,
    /// The surface normal's x and y, for a z of 1.
    tilt: Vec2,
    tone: f32,
    gloss: f32,
    glow: f32,
}

pub struct Heights {
    stride: i32,
    values: Vec<f32>,
}

pub struct Relief {
    width: i32,
    height: i32,
    spots: Vec<Spot>,
}

impl Relief {
    pub fn new(width: u32, height: u32) -> Self {
        Self { width: width as i32, height: height as i32, spots: vec![Spot::default(); (width * height) as usize] }
    }

    fn spot(&self, x: i32, y: i32) -> &Spot {
        &self.spots[(y.max(0).min(self.height - 1) * self.width + x.max(0).min(self.width - 1)) as usize]
    }

    pub fn stamp(&mut self, part: &Part) {
        for (copy, &placement) in part.copies.iter().enumerate() {
            self.stamp_copy(part, placement * Affine2::from_angle_translation(part.angle, part.center), copy as u32);
        }
    }

    // A browser optimises a function only between calls, so hot ones must not be folded into one long call.
    #[inline(never)]
    fn stamp_copy(&mut self, part: &Part, place: Affine2, seed: u32) {
        let own = part.form.bounds().grow(part.swell + 1.0);
        let area =
            bounds(&[Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| place.transform_point2(own.at(corner))));
        let under = *self.spot(place.translation.x as i32, place.translation.y as i32);
        let to_own = place.inverse();
        for y in (area.min.y as i32).max(0)..(area.max.y as i32).min(self.height) {
            let mut next = (area.min.x as i32).max(0);
            while next < (area.max.x as i32).min(self.width) {
                let x = next;
                let pixel = vec2(x as f32, y as f32) + 0.5;
                let depth_at = |offset: Vec2| part.depth(to_own.transform_point2(pixel + offset));
                let depth = depth_at(Vec2::ZERO);
                // Nothing of the part is nearer than its outline.
                next = x.saturating_add((-depth as i32).max(1));
                if depth < 0.0 || (part.wear > 0.0 && noise::fractal(pixel / 7.0, 3, 11) < 0.15 + part.wear * 0.6) {
                    continue;
                }
                let (rise, steepness) = profile(part, depth);
                let mut tilt = Vec2::ZERO;
                if steepness > 0.0 {
                    let inward = |axis: Vec2| depth_at(axis * 0.25) - depth_at(axis * -0.25);
                    tilt = vec2(inward(Vec2::X), inward(Vec2::Y)) * -2.0 * steepness;
                }
                let mut tone = part.tone;
                if part.mottle > 0.0 {
                    tone +=
                        part.mottle * (2.0 * noise::fractal(pixel / 14.0, 2, seed) + 0.6 * noise::white(x, y, 3) - 1.3);
                }
                let striped = part.stripes.filter(|(_, width)| ((pixel.x + pixel.y) / width) as i32 % 2 == 1);
                let ramp = striped.map(|(ramp, _)| ramp).or(part.ramp);
                let spot = &mut self.spots[(y * self.width + x) as usize];
                match part.effect {
                    Effect::Hole => *spot = Spot { height: spot.height - 6.0, ..Spot::default() },
                    Effect::Build => {
                        let height = part.floor.unwrap_or(under.height) + part.height * rise;
                        let ramp = ramp.or(under.ramp).or(Some(GREY));
                        *spot = Spot { ramp, height, tilt, tone, gloss: part.gloss, glow: part.glow };
                    }
                    Effect::Coat | Effect::Carve if spot.ramp.is_none() => {}
                    Effect::Coat | Effect::Carve => {
                        if part.effect == Effect::Carve {
                            (spot.height, spot.tilt) = (spot.height - part.height * rise, spot.tilt - tilt);
                        }
                        // A new ramp starts a new surface; without one, the part stains the old.
                        let (kept_tone, kept_glow) = if ramp.is_some() { (0.0, 0.0) } else { (spot.tone, spot.glow) };
                        (spot.ramp, spot.tone, spot.glow) =
                            (ramp.or(spot.ramp), kept_tone + tone, kept_glow.max(part.glow));
                        spot.gloss = spot.gloss.max(part.gloss);
                    }
                }
            }
        }
    }

    /// Every height, with a margin that repeats the edge, so that lighting can look round a spot without a check.
    pub fn heights(&self) -> Heights {
        let mut values = Vec::new();
        for y in -MARGIN..self.height + MARGIN {
            values.extend((-MARGIN..self.width + MARGIN).map(|x| self.spot(x, y).height));
        }
        Heights { stride: self.width + 2 * MARGIN, values }
    }

    pub fn is_filled(&self, x: i32, y: i32) -> bool {
        (0..self.width).contains(&x) && (0..self.height).contains(&y) && self.spot(x, y).ramp.is_some()
    }

    #[inline(never)]
    pub fn color(&self, heights: &Heights, x: i32, y: i32) -> Option<Color> {
        let spot = self.spot(x, y);
        let ramp = spot.ramp?;
        let normal = spot.tilt.extend(1.0).normalize();
        let here = (y + MARGIN) * heights.stride + x + MARGIN;
        let height_at = |dx: i32, dy: i32| heights.values[(here + dy * heights.stride + dx) as usize];
        let blocked = |step: i32| height_at(-((step * 3 + 2) / 4), -step) > spot.height + step as f32 * 1.1;
        let sun = if (1..SHADOW_STEPS + 1).any(blocked) { 0.42 } else { 1.0 };
        let wall = |&(dx, dy): &(i32, i32)| math::ramp(0.0, 2.0, height_at(dx, dy) - spot.height - 1.5);
        let crease = CREASE_TAPS.iter().map(wall).sum::<f32>() * 0.032;
        let highlight = (0..5).fold(normal.dot(HALFWAY).max(0.0), |value, _| value * value);
        let lit =
            AMBIENT + (DIRECT * normal.dot(LIGHT).max(0.0) + spot.gloss * (highlight - 0.07).max(0.0)) * sun - crease;
        let glowing = 0.25 + 0.55 * normal.z * normal.z + spot.gloss * highlight;
        Some(ramp.dithered(lit + (glowing - lit) * spot.glow + spot.tone, x, y))
    }
}

/// The share of its height that a part has reached at `depth` inside its outline, and how steep it is there.
fn profile(part: &Part, depth: f32) -> (f32, f32) {
    if depth >= part.slope {
        return (1.0, 0.0);
    }
    let t = depth / part.slope;
    if !part.rounded {
        return (t, 1.0);
    }
    let rise = (t * (2.0 - t)).sqrt();
    (rise, (1.0 - t) / rise.max(0.15))
}
