//! A dialogue box.

use super::Ui;
use crate::Item;
use nihilo_words::Text;
use std::panic::Location;

/// Its greatest width, as a multiple of a menu's.
const WIDTH: f32 = 2.0;
/// Words type themselves out at this pace, or faster if they would take longer than a second.
const LETTERS_PER_SECOND: f32 = 120.0;

impl<C> Ui<'_, '_, C> {
    /// A box at the bottom of what is left, in which `speaker` says `words`. It gives the number of the answer that the
    /// player picks. For a line with nothing to choose, give one answer, such as "Next".
    #[track_caller]
    pub fn dialogue(&mut self, speaker: &str, words: impl Into<Text>, answers: &[impl AsRef<str>]) -> Option<usize> {
        let (site, theme, board) = (Location::caller(), self.pass.theme, &mut *self.pass.board);
        let words = words.into();
        let is_new = board.dialogue.0 != *words;
        if is_new {
            board.dialogue = (words.to_string(), 0.0);
            // What was pressed was an answer to the line before, and its scroll was that line's.
            self.pass.answer = None;
            board.sheet.lists.retain(|list| list.0.site != site);
        }
        let pace = LETTERS_PER_SECOND.max(words.len() as f32);
        let letters = if board.is_live { (board.dialogue.1 * pace) as usize } else { usize::MAX };
        let mut picked = None;
        let room = self.centred(self.area, theme.width * WIDTH);
        let plate = self.plate(site, room, 1.0, &mut |ui| {
            ui.align(0.0);
            if !speaker.is_empty() {
                ui.styled(speaker, theme.label.color(theme.accent));
            }
            ui.paragraph(Location::caller(), &words, theme.small, letters);
            let first = ui.pass.sheet.controls.len();
            for (number, answer) in answers.iter().enumerate() {
                if ui.menu_row(Location::caller(), Item::button(answer.as_ref(), 0)).clicked() {
                    picked = Some(number);
                }
            }
            if is_new {
                ui.pass.board.wanted_focus = ui.pass.sheet.controls.get(first).map(|control| control.id);
            }
        });
        self.area.max.y = (plate.min.y - theme.gap).max(self.area.min.y);
        picked
    }
}
