//! What lies flat on a surface: lettering, pictures and stains.

use super::{Kit, SIDES, Xyz};
use crate::looks::Look;
use crate::materials::{PRINT, READOUTS, SCREEN, STAINS, VEINS};
use nihilo_base::{Vec2, Vec3, noise, vec2};
use nihilo_paint::font;
use nihilo_shape::{Geometry, Part, Vertex};

/// Enough to keep a mark in front of its surface from across the largest room.
const LIFT: f32 = 0.005;

/// Half the width of a letter's strokes, on the font's grid.
const STROKE: f32 = 0.54;
/// Lettering is bold and condensed, as on a ship or a road: this share of the font's width, with this much more between.
const NARROW: f32 = 0.78;
const TRACKING: f32 = 1.0;
/// Taller lettering has whole curves and, if it is painted, was sprayed through a stencil.
const LARGE: f32 = 0.23;
/// Half the width of a stencil's bridge, with the square ends of the strokes beside it.
const BRIDGE: f32 = 0.52;

/// The width of a [line](Kit::text) of this `height`.
pub(crate) fn text_width(text: &str, height: f32) -> f32 {
    font::width(text, TRACKING) * NARROW * height / font::CAP_HEIGHT
}

/// The shape of a stain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stain {
    /// Streaks that run down.
    Runs,
    /// A soft heap.
    Drift,
    /// Scattered drops.
    Spatter,
    /// A wet blot.
    Pool,
    /// Threads that creep outward.
    Veins,
}

/// What a screen or a sheet shows: a quarter of [`READOUTS`] or of [`PRINT`], or the whole of [`SCREEN`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    /// Waves on a screen.
    Traces,
    /// A bar chart.
    Bars,
    /// Rings and an echo.
    Radar,
    /// A floor plan.
    Deck,
    /// A typed notice.
    Memo,
    /// A danger sign.
    Warning,
    /// A sunset.
    Poster,
    /// A bar code.
    Label,
    /// Text that scrolls.
    Log,
}

fn quad(out: &mut Geometry, corners: [(Vec2, Vec2); 4]) {
    let first = out.vertices.len() as u32;
    out.vertices.extend(corners.map(|(at, uv)| Vertex::new(at.extend(LIFT), Vec3::Z, uv)));
    out.quad([first, first + 1, first + 2, first + 3]);
}

/// A letter's strokes, condensed. A stencil leaves a bridge down the middle of each letter that has a bowl.
fn strokes(glyph: font::Glyph, is_stencilled: bool) -> Vec<[Vec2; 2]> {
    let whole = glyph.strokes().into_iter().map(|ends| ends.map(|end| end * vec2(NARROW, 1.0)));
    if !is_stencilled || !"BCDGOPQRSU0235689".contains(glyph.character()) {
        return whole.collect();
    }
    let middle = glyph.width() * NARROW / 2.0;
    let half = |side: f32| {
        whole.clone().filter_map(move |[from, to]| {
            let [start, end] = [from, to].map(|at| (at.x - middle) * side - BRIDGE);
            let cut = from.lerp(to, start / (start - end));
            (start > 0.0 || end > 0.0)
                .then_some([if start > 0.0 { from } else { cut }, if end > 0.0 { to } else { cut }])
        })
    };
    SIDES.into_iter().flat_map(half).collect()
}

impl Kit<'_> {
    /// A rectangle that shows the part of its material from `low` to `low + span`.
    #[inline(never)]
    fn decal(&self, look: Look, at: Xyz, size: [f32; 2], [low, span]: [Vec2; 2]) {
        if !self.drawn {
            return;
        }
        let (k, is_screen) = (self.at(at).trim(), matches!(look.material, SCREEN | READOUTS));
        let quads = k.detail(1, if is_screen { 6 } else { 1 + 2 * u8::from(look.material == PRINT) });
        let seed = k.point(super::HERE).element_sum().to_bits();
        let sheet = Geometry::sheet([quads.into(); 2], &|place| {
            let flat = (place - 0.5) * Vec2::from(size);
            let inside = (place * (1.0 - place) * 4.0).element_product();
            // A tube bulges, and dims toward its rim. Paper cockles, and is soiled.
            let (rise, wear) = match is_screen {
                _ if quads == 1 => (0.0, 0.0),
                true => (inside * 0.02, inside.sqrt() * 1.3 - 1.0),
                false => [1, 2].map(|draw| noise::smooth(place * 3.0, seed ^ draw)).map(|luck| luck * luck).into(),
            };
            let (rise, wear) =
                if is_screen { (rise, wear) } else { (rise * (1.0 - inside) * size[0].min(0.3) * 0.14, -wear) };
            let mut vertex = Vertex::new(flat.extend(LIFT + rise), Vec3::Z, low + place * span);
            vertex.wear = wear;
            vertex
        });
        k.draw(look, Part::custom(sheet), true);
    }

    fn quarter(&self, look: Look, quarter: u8, at: Xyz, size: [f32; 2]) {
        let low = vec2(f32::from(quarter & 1), f32::from(quarter >> 1 & 1)) * 0.5;
        self.decal(look, at, size, [low + 0.004, Vec2::splat(0.492)]);
    }

    /// A stain that faces the front, centred on `at`. The top byte of `tint` thins it.
    #[inline(always)]
    pub fn stain(&self, stain: Stain, tint: u32, at: Xyz, [width, height]: [f32; 2]) {
        self.apart((tint, at, (width, height)), move |k, tint, at, (width, height)| match stain {
            Stain::Veins => k.sheet(Look::of(VEINS).tint(tint).clear(), at, [width, height]),
            _ => k.quarter(Look::of(STAINS).tint(tint).clear(), stain as u8, at, [width, height]),
        })
    }

    /// One whole tile of a material, stretched over a rectangle that faces the front and is centred on `at`.
    pub fn sheet(&self, look: Look, at: Xyz, size: [f32; 2]) {
        self.decal(look, at, size, [Vec2::splat(0.004), Vec2::splat(0.992)]);
    }

    /// A stain on the floor.
    #[inline(always)]
    pub fn spill(&self, stain: Stain, tint: u32, at: Xyz, size: f32) {
        self.apart((tint, at, size), move |k, tint, at, size| {
            k.flat(at).roll(k.spread(180.0)).stain(stain, tint, super::HERE, [size, size * 0.8]);
        })
    }

    /// A picture that faces the front, centred on `at`.
    #[inline(always)]
    pub fn picture(&self, picture: Picture, tint: u32, at: Xyz, [width, height]: [f32; 2]) {
        self.apart((tint, at, (width, height)), move |k, tint, at, (width, height)| {
            if picture == Picture::Log {
                let low = vec2(0.0, k.range(0.0, 1.0));
                k.decal(
                    Look::of(SCREEN).tint(tint),
                    at,
                    [width, height],
                    [low, vec2(1.0, height / width) * if width > 0.6 { 2.0 } else { 1.0 }],
                );
            } else {
                let material = if (picture as u8) < Picture::Memo as u8 { READOUTS } else { PRINT };
                k.quarter(Look::of(material).tint(tint), picture as u8, at, [width, height]);
            }
        })
    }

    /// One line of capitals `height` tall, centred on `at`.
    #[inline(always)]
    pub fn text(&self, look: Look, at: Xyz, height: f32, text: &str) {
        self.apart((look, at, height), move |k, look, at, height| {
            if !k.drawn {
                return;
            }
            let (mut out, unit) = (Geometry::default(), height / font::CAP_HEIGHT);
            let middle = vec2(font::width(text, TRACKING) * NARROW, font::CAP_HEIGHT) / 2.0;
            for (glyph, left) in font::layout(text, TRACKING) {
                // A curve has fewer cuts where triangles are short.
                let longest = if height > LARGE { 0.0 } else { f32::from(k.trim().detail(22, 6)) / 10.0 };
                let mut pieces = Vec::<[Vec2; 2]>::new();
                for [from, to] in strokes(glyph, height > LARGE && look.glow == 0) {
                    match pieces.last_mut() {
                        Some(last) if last[1] == from && last[0].distance(to) < longest => last[1] = to,
                        Some(last) if last[1] == to => {}
                        _ => pieces.push([from, to]),
                    }
                }
                let heading = |[from, to]: [Vec2; 2]| (to - from).normalize_or(Vec2::X);
                for (index, &piece) in pieces.iter().enumerate() {
                    let along = heading(piece);
                    // An end is mitred to the piece that goes on from it, or else cut square.
                    let [start, end] = [(0, index.wrapping_sub(1)), (1, index + 1)].map(|(end, other)| {
                        let joined =
                            pieces.get(other).filter(|other| other[1 - end] == piece[end]).map(|&it| heading(it));
                        let (at, across) = match joined.filter(|other| other.dot(along) > -0.1) {
                            Some(other) => (piece[end], (along + other).perp() / (1.0 + along.dot(other))),
                            None => (piece[end] + along * SIDES[end] * STROKE * 0.7, along.perp()),
                        };
                        let at = at + Vec2::X * left * NARROW - middle;
                        SIDES.map(|side| (at + across * side * STROKE) * vec2(unit, -unit))
                    });
                    // What shines takes one spot of its material, so that it is even.
                    let scale = if look.glow > 0 { 0.01 } else { 1.0 };
                    quad(&mut out, [start[1], end[1], end[0], start[0]].map(|at| (at, at * scale)));
                }
            }
            k.at(at).trim().draw(look.clear(), Part::custom(out), look.glow > 0);
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stencil_leaves_a_bridge_through_each_bowl_and_keeps_the_rest_of_the_letter() {
        let length = |strokes: &[[Vec2; 2]]| strokes.iter().map(|[from, to]| from.distance(*to)).sum::<f32>();
        for glyph in "BDOPQR0689".chars().map(font::Glyph::new) {
            let (cut, middle) = (strokes(glyph, true), glyph.width() * NARROW / 2.0);
            let is_to_one_side = |[from, to]: &[Vec2; 2]| (from.x - middle) * (to.x - middle) > BRIDGE * BRIDGE * 0.99;
            assert!(cut.iter().all(is_to_one_side), "{}", glyph.character());
            assert!(length(&cut) > 0.7 * length(&strokes(glyph, false)), "{}", glyph.character());
        }
    }
}
