//! The pictures that text is drawn from. Each is painted when it is first drawn, so a script costs nothing until then.

use crate::SystemFonts;
use crate::atlas::Sheet;
use nihilo_base::{Rect, Vec2, vec2};
use nihilo_paint::Image;
use nihilo_paint::font::{self, CAP_HEIGHT, Field, Glyph};

const SHEET_HEIGHT: u32 = 1024;
/// The pixels in an em of the system's fonts. Larger text is stretched.
const FINEST: u32 = 128;
const COARSEST: u32 = 16;
/// How far their letters reach above and below the baseline, in ems.
const ASCENT: f32 = 1.05;
const DESCENT: f32 = 0.4;
/// The middle of their capitals and ideographs is this far above it.
const MIDDLE: f32 = 0.37;

/// The sheet has no room left.
pub struct Full;

#[derive(Clone, Copy)]
pub struct Picture {
    /// What it covers of a glyph's font space. For a run, that is in ems from the start of its middle line.
    pub area: Rect,
    texels: Rect,
}

impl Picture {
    /// A run's picture in font space, where an em is so many units.
    pub fn at_em(self, em: f32) -> Self {
        let area = Rect { min: self.area.min * em, max: self.area.max * em };
        Self { area: area.shift(vec2(0.0, CAP_HEIGHT / 2.0)), ..self }
    }

    /// Texels in a unit of its area.
    pub fn density(self) -> f32 {
        self.texels.size().y / self.area.size().y
    }

    /// Its area and its texels, less so many of them at each side, so that no neighbour on the sheet shows.
    pub fn inset(self, texels: f32) -> (Rect, Rect) {
        (self.area.grow(-texels / self.density()), self.texels.grow(-texels))
    }
}

pub struct Letters {
    pub sheet: Sheet,
    /// In the order of their keys.
    pictures: Vec<(u64, Picture)>,
    finest: u32,
    pub missing: String,
}

impl Default for Letters {
    fn default() -> Self {
        Self { sheet: Sheet::new(SHEET_HEIGHT), pictures: Vec::new(), finest: FINEST, missing: String::new() }
    }
}

impl Letters {
    /// The empty pixels round a run, which its outline spreads into.
    pub fn margin(pixels: f32) -> f32 {
        (pixels / 6.0).floor() + 2.0
    }

    /// Empties the sheet. If an earlier `attempt` at one canvas has done that already, runs get coarser too. Tells whether
    /// another is worth making.
    pub fn make_room(&mut self, attempt: u32) -> bool {
        if attempt > 0 {
            if self.finest <= COARSEST {
                return false;
            }
            self.finest /= 2;
        }
        self.sheet.clear();
        self.pictures.clear();
        true
    }

    /// Empties the sheet, and lets runs be fine again.
    pub fn forget(&mut self) {
        self.finest = FINEST;
        self.make_room(0);
    }

    fn note_missing(&mut self, letter: char) {
        if !self.missing.contains(letter) {
            self.missing.push(letter);
        }
    }

    fn find(
        &mut self,
        gl: &glow::Context,
        key: u64,
        paint: &dyn Fn() -> Option<(Image, Rect)>,
    ) -> Result<Picture, Full> {
        let place = self.pictures.partition_point(|picture| picture.0 < key);
        if self.pictures.get(place).is_none_or(|picture| picture.0 != key) {
            let (image, area) = paint().ok_or(Full)?;
            let [x, y] = self.sheet.reserve(image.width(), image.height()).ok_or(Full)?;
            self.sheet.write(gl, [x, y], &image);
            let texels = Rect::new(x as f32, y as f32, image.width() as f32, image.height() as f32);
            self.pictures.insert(place, (key, Picture { area, texels }));
        }
        Ok(self.pictures[place].1)
    }

    pub fn glyph(&mut self, gl: &glow::Context, glyph: Glyph) -> Result<Picture, Full> {
        if glyph.is_missing() {
            self.note_missing(glyph.character());
        }
        self.find(gl, glyph.shape(), &|| Some(Field::paint(glyph)))
    }

    /// `text` is so many `ems` wide, and wants so many `pixels` in each.
    pub fn run(&mut self, gl: &glow::Context, text: &str, ems: f32, pixels: u32) -> Result<Picture, Full> {
        let fonts = SystemFonts::get();
        let pixels = pixels.min(self.finest).min(((Sheet::WIDTH - 8) as f32 / (ems + 0.5)) as u32).max(1);
        // FNV-1a.
        let key =
            text.bytes().fold(u64::from(pixels) << 8, |key, byte| (key ^ u64::from(byte)).wrapping_mul(0x100000001b3));
        let known = self.pictures.len();
        let picture = self.find(gl, key, &|| {
            let (em, margin) = (pixels as f32, Self::margin(pixels as f32));
            let origin = vec2(0.0, ASCENT * em).ceil() + margin;
            let size = (origin + vec2(ems, DESCENT) * em + margin).ceil().min(Vec2::splat(Sheet::WIDTH as f32));
            let [width, height] = [size.x as u32, size.y as u32];
            let image = Image::new(
                width,
                height,
                (fonts.paint)(text, pixels, [width, height], [origin.x as u32, origin.y as u32]),
            )?;
            Some((image, Rect { min: -origin / em, max: (size - origin) / em }.shift(vec2(0.0, MIDDLE))))
        });
        if self.pictures.len() > known {
            text.chars()
                .filter(|&letter| !font::has(letter) && !(fonts.has)(letter))
                .for_each(|letter| self.note_missing(letter));
        }
        picture
    }
}
