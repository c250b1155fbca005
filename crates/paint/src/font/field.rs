use super::{Glyph, distance_to_piece, glyphs};
use crate::Image;
use nihilo_base::{Inspect, Params, Recipe, RecipeKind, Rect, Vec2, vec2};

const TEXELS_PER_UNIT: u32 = 4;
/// The part of font space that a cell holds: the widest glyph, accents and descenders, with a margin.
const CELL: Rect = Rect::new(-2.0, -5.0, 12.0, 15.0);
const COLUMNS: u32 = 16;
/// Each colour channel holds a page of cells.
const CELLS_PER_PAGE: u32 = 64;

/// The recipe of the picture that text is drawn from: each texel holds its distance to the nearest stroke, so one
/// picture serves every size, weight and outline.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Field;

impl Field {
    /// The name that the engine lists this recipe under.
    pub const NAME: &str = "font";
    /// The distance, in font units, at which a texel reaches 0. It is 1 on a stroke.
    pub const REACH: f32 = 1.875;

    /// The texel that holds the point `at` of `glyph`, and its colour channel.
    pub fn locate(glyph: Glyph, at: Vec2) -> (Vec2, u32) {
        let slot = match glyph.character as u32 {
            code @ ..0x100 => code,
            // The few characters past Latin-1 borrow the slots of control codes.
            _ => glyphs::EXTRA.iter().position(|row| row.0 == glyph.character).unwrap_or(0) as u32,
        };
        let cell = slot % CELLS_PER_PAGE;
        let origin = vec2((cell % COLUMNS) as f32, (cell / COLUMNS) as f32) * CELL.size();
        ((origin + at - CELL.min) * TEXELS_PER_UNIT as f32, slot / CELLS_PER_PAGE)
    }

    fn paint() -> Image {
        let size = CELL.size() * TEXELS_PER_UNIT as f32;
        let mut image = Image::clear(size.x as u32 * COLUMNS, size.y as u32 * CELLS_PER_PAGE / COLUMNS, 1);
        let beyond_latin = glyphs::EXTRA.iter().map(|row| row.0).filter(|&character| character > 'ÿ');
        for glyph in ('!'..='\u{7f}').chain('¡'..='ÿ').chain(beyond_latin).map(Glyph::new) {
            let (origin, channel) = Self::locate(glyph, Vec2::ZERO);
            for piece in glyph.strokes() {
                let piece = piece.map(|end| origin + end * TEXELS_PER_UNIT as f32);
                let reach = Self::REACH * TEXELS_PER_UNIT as f32;
                let (low, high) = (piece[0].min(piece[1]) - reach, piece[0].max(piece[1]) + reach);
                for y in low.y as u32..high.y as u32 {
                    for x in low.x as u32..high.x as u32 {
                        let nearness = 1.0 - distance_to_piece(vec2(x as f32, y as f32) + 0.5, piece) / reach;
                        let mut texel = image.pixel(x, y);
                        texel[channel as usize] = texel[channel as usize].max((nearness * 255.0 + 0.5) as u8);
                        image.set(x, y, texel);
                    }
                }
            }
        }
        image
    }
}

impl Inspect for Field {
    fn inspect(&mut self, _: &mut Params) {}
}

impl Recipe for Field {
    fn kind() -> RecipeKind {
        RecipeKind::Font
    }

    fn blueprint(&self) -> String {
        Self::NAME.into()
    }

    fn bake(&self) -> Vec<u8> {
        Self::paint().into_baked()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_field_is_brightest_on_each_glyphs_own_strokes() {
        let image = Field::paint();
        for glyph in "A?gÅÿ…↓語".chars().map(Glyph::new) {
            let read = |at| {
                let (texel, channel) = Field::locate(glyph, at);
                image.pixel(texel.x as u32, texel.y as u32)[channel as usize]
            };
            assert!(glyph.strokes().iter().all(|piece| read(piece[0]) > 225), "{glyph:?}");
            assert_eq!(read(vec2(9.0, 9.0)), 0);
        }
    }
}
