//! Splits a line between the drawn face and the system's fonts.

use super::script::{begins_right_to_left, is_attached, is_ideographic, is_left_to_right, is_right_to_left};
use super::{SystemFonts, Type};
use nihilo_paint::font::{self, GAP, Glyph};

/// The system's letters have this much space at each side, in font units.
const BEARING: f32 = 0.5;

pub enum Piece<'a> {
    Drawn(Glyph),
    /// What the system shapes as one, and its width in font units.
    Run(&'a str, f32),
}

fn is_systems(letter: char) -> bool {
    letter == '\u{200f}' || (!letter.is_ascii() && !font::has(letter) && (SystemFonts::get().has)(letter))
}

/// The length of the run that `text` begins with.
fn run_length(text: &str) -> usize {
    let first = text.chars().next().unwrap_or_default();
    let mut length = 0;
    for (place, letter) in text.char_indices() {
        let belongs = if is_right_to_left(first) {
            // It takes in the spaces, signs and numbers that its words turn round.
            if is_left_to_right(letter) {
                break;
            }
            is_right_to_left(letter) || letter.is_ascii_digit()
        } else {
            let is_alike = !is_ideographic(first) && !is_ideographic(letter) && !is_right_to_left(letter);
            if place > 0 && !is_attached(letter) && !(is_alike && is_systems(letter)) {
                break;
            }
            true
        };
        if belongs {
            length = place + letter.len_utf8();
        }
    }
    length
}

impl Type {
    /// Gives each piece of a line with the x of its left edge, and then the line's width, in font units.
    pub(super) fn pieces(self, line: &str, visit: &mut dyn FnMut(Piece, f32)) -> f32 {
        // The system puts all of such a line in order, with any Latin words in it.
        let is_one_run = begins_right_to_left(line) && line.chars().any(is_systems);
        let (mut pen, mut right, mut rest) = (0.0, 0.0, line);
        while !rest.is_empty() {
            let (drawn, run);
            (drawn, rest) = rest.split_at(if is_one_run { 0 } else { rest.find(is_systems).unwrap_or(rest.len()) });
            let start = pen;
            for (glyph, left) in font::layout(drawn, self.tracking) {
                visit(Piece::Drawn(glyph), start + left * self.narrow);
                right = start + (left + glyph.width()) * self.narrow;
                pen = right + (GAP + self.tracking) * self.narrow;
            }
            (run, rest) = rest.split_at(if is_one_run { rest.len() } else { run_length(rest) });
            if !run.is_empty() {
                let width = (SystemFonts::get().width)(run) * self.em();
                visit(Piece::Run(run, width), pen - BEARING);
                right = pen + width - 2.0 * BEARING;
                pen += width + self.tracking;
            }
        }
        right
    }
}
