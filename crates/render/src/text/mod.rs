//! Text on a canvas: how it is set, measured and broken into lines.

mod breaks;
mod paragraph;
mod pieces;
mod script;
mod system;
#[cfg(test)]
mod tests;

use crate::canvas::{Begins, Canvas, Form};
use nihilo_base::{Color, Vec2, vec2};
use nihilo_paint::font::{CAP_HEIGHT, Field};
pub use paragraph::{Inline, Paragraph};
use pieces::Piece;
pub use system::SystemFonts;

/// An em of the system's fonts, in font units.
const EM: f32 = 9.0;
/// Their letters have more strokes than ours, so small ones get up to this many of the canvas's units.
const SMALL_EM: f32 = 11.0;
/// Their strokes are about as heavy as this weight, and are made heavier by this share of any more.
const SYSTEM_WEIGHT: f32 = 0.94;
const EMBOLDENING: f32 = 0.3;

/// How text is set.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Type {
    size: f32,
    color: Color,
    weight: f32,
    tracking: f32,
    narrow: f32,
    align: f32,
    outline: Color,
    inline: &'static [Inline],
}

impl Type {
    /// White, left-aligned text whose capitals are `size` tall. On a crisp canvas, use multiples of 6.
    pub const fn new(size: f32) -> Self {
        let (color, outline) = (Color::WHITE, Color::CLEAR);
        Self { size, color, weight: 0.94, tracking: 0.0, narrow: 1.0, align: 0.0, outline, inline: &[] }
    }

    /// The same at another size.
    pub const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// Its colour.
    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// The width of a stroke, in sixths of the size: 0.5 is light and 1.5 is heavy.
    pub const fn weight(self, weight: f32) -> Self {
        Self { weight, ..self }
    }

    /// Extra space between letters, in sixths of the size.
    pub const fn tracking(self, tracking: f32) -> Self {
        Self { tracking, ..self }
    }

    /// Condensed, to this share of its width. The letters of the system's fonts keep theirs.
    pub const fn narrow(self, share: f32) -> Self {
        Self { narrow: share, ..self }
    }

    /// Which part of a line is put at its place: 0 is the left end and 1 the right.
    pub const fn align(self, align: f32) -> Self {
        Self { align, ..self }
    }

    /// Puts the middle of a line at its place.
    pub const fn centered(self) -> Self {
        self.align(0.5)
    }

    /// Surrounds the strokes, so that they read on any background.
    pub const fn outline(self, outline: Color) -> Self {
        Self { outline, ..self }
    }

    /// The colours and icons that the markup of its [paragraphs](Self::paragraph) can name.
    pub const fn inline(self, inline: &'static [Inline]) -> Self {
        Self { inline, ..self }
    }

    /// The height of its capitals.
    pub const fn size(self) -> f32 {
        self.size
    }

    /// The distance between lines of a paragraph.
    pub const fn line_height(self) -> f32 {
        self.size * 2.0
    }

    /// The width of a line, or of the longest of several. It may depend on the player's fonts, so rules never ask.
    pub fn width(self, text: &str) -> f32 {
        let widths = text.split('\n').map(|line| self.pieces(line, &mut |_, _| {}));
        widths.fold(0.0, f32::max) * self.size / CAP_HEIGHT
    }

    /// Breaks `text` at its newlines, and by its script's rules wherever a line would pass `width`. A word that is
    /// wider than that is broken too.
    pub fn wrap(self, text: &str, width: f32) -> Vec<&str> {
        let lines = breaks::lines(text, &|line| self.width(&text[line]) <= width);
        lines.into_iter().map(|line| &text[line]).collect()
    }

    /// The same, or smaller if `text` would pass `width`.
    pub fn fitted(mut self, text: &str, width: f32) -> Self {
        // The system's small letters do not shrink in proportion, so once is not always enough.
        for _ in 0..8 {
            let taken = self.width(text);
            if taken <= width.max(0.0) {
                break;
            }
            self.size *= width.max(0.0) / taken;
        }
        self
    }

    /// In font units.
    fn em(self) -> f32 {
        (SMALL_EM * CAP_HEIGHT / self.size).max(EM).min(SMALL_EM)
    }

    /// The colours of the outline and of the strokes, each with how far it spreads, in font units.
    fn layers(self, crisp: bool) -> impl Iterator<Item = (Color, f32)> {
        let rim = if crisp { CAP_HEIGHT / self.size } else { 0.45 };
        [(self.outline, rim), (self.color, 0.0)].into_iter().filter(|layer| layer.0.a > 0.0)
    }
}

impl Canvas {
    /// Plain text, with the middle of its capitals at the height of `at`. Any further lines go below.
    pub fn text(&mut self, text: &str, mut at: Vec2, style: Type) {
        for line in text.split('\n') {
            let origin = at - vec2(style.width(line) * style.align, style.size / 2.0);
            for layer in style.layers(self.crisp) {
                self.write(line, origin, style, layer, &mut Begins::Line);
            }
            at.y += style.line_height();
        }
    }

    /// A line of text that keeps within `width`, as a translated label must. If it is too long it is drawn smaller or, on
    /// a crisp canvas, whose letters cannot be, in more lines about the same middle.
    pub fn text_within(&mut self, text: &str, at: Vec2, style: Type, width: f32) {
        if !self.crisp {
            return self.text(text, at, style.fitted(text, width));
        }
        let lines = style.wrap(text, width);
        self.text(&lines.join("\n"), at - vec2(0.0, (lines.len() - 1) as f32 * style.line_height() / 2.0), style);
    }

    /// Adds one of the [layers](Type::layers) of a line, from the top left of its capitals.
    fn write(&mut self, line: &str, mut origin: Vec2, style: Type, (color, spread): (Color, f32), begins: &mut Begins) {
        let unit = style.size / CAP_HEIGHT;
        if self.crisp {
            origin = (origin - unit / 2.0).round() + unit / 2.0;
        }
        style.pieces(line, &mut |piece, mut left| {
            let narrow = if let Piece::Drawn(_) = piece { style.narrow } else { 1.0 };
            let form = match piece {
                Piece::Drawn(glyph) if glyph.is_blank() => {
                    if *begins == Begins::Nothing {
                        *begins = Begins::Word;
                    }
                    return;
                }
                Piece::Drawn(glyph) => {
                    if self.crisp && !line.is_ascii() {
                        // A run before it may be any width.
                        left = (left * unit).round() / unit;
                    }
                    let half_weight = (style.weight / 2.0 + spread).min(Field::REACH - 0.2);
                    Form::Glyph { glyph, half_weight, begins: *begins }
                }
                Piece::Run(text, width) => {
                    let start = self.runs.len() as u32;
                    self.runs += text;
                    let spread = spread + (style.weight - SYSTEM_WEIGHT).max(0.0) * EMBOLDENING;
                    Form::Run { start, length: text.len() as u32, width, em: style.em(), spread, begins: *begins }
                }
            };
            self.push(form, origin + vec2(left * unit, 0.0), color).scale(vec2(unit * narrow, unit));
            *begins = Begins::Nothing;
        });
    }
}
