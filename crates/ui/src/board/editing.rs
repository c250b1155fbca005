//! The text field that is being typed in. The platform does the typing, and tells of the result.

use super::sheet::{Control, Id, Line};
use super::{Answer, Board};
use crate::Device;
use nihilo_base::{Rect, Typed};

/// The most bytes that a field's text takes as JSON, so that it fits in a choice.
const MOST_BYTES: usize = 200;

/// Which letters a pad is being offered.
#[derive(Clone, Copy, PartialEq)]
pub enum Letters {
    Capital,
    Small,
}

pub struct Editing {
    pub id: Id,
    pub typed: Typed,
    pub most_letters: usize,
    /// What the game was last given. If it has something else, the game has changed it.
    pub given: String,
    pub letters: Option<Letters>,
    is_new: bool,
}

/// The field that the platform should let the player type in.
pub struct Field<'a> {
    /// What it is called.
    pub label: &'a str,
    /// Where it is on the canvas.
    pub area: Rect,
    /// What it holds.
    pub typed: &'a Typed,
    /// Whether the platform has yet to be told of it.
    pub is_new: bool,
}

/// `typed` as one line that is not too long. What makes way is what was typed last, which lies before the caret.
fn tidied(typed: &Typed, most_letters: usize) -> Typed {
    let one_line = |text: &str| text.replace("\r\n", " ").replace(['\n', '\t'], " ").replace(char::is_control, "");
    let (before, after) = typed.text.split_at(typed.caret);
    let mut left = (most_letters, MOST_BYTES);
    let mut fitting = |text: String| -> String {
        let fits = |letter: &char| {
            let bytes = letter.len_utf8() + usize::from(matches!(letter, '"' | '\\'));
            left.0.checked_sub(1).zip(left.1.checked_sub(bytes)).map(|less| left = less).is_some()
        };
        text.chars().take_while(fits).collect()
    };
    let after = fitting(one_line(after));
    let mut tidy = Typed::new(&fitting(one_line(before)));
    tidy.text += &after;
    if tidy.text == typed.text { typed.clone() } else { tidy }
}

impl Line {
    /// The offset of the gap between letters that is nearest to `x`, which is measured from the field's left.
    fn gap_at(&self, x: f32) -> usize {
        let gaps = (0..=self.text.len()).filter(|&gap| self.text.is_char_boundary(gap));
        let distance = |&gap: &usize| (self.style.width(&self.text[..gap]) - self.slide - x).abs();
        // Of equals, the last is after any accents.
        gaps.rev().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }
}

impl Board {
    /// The field that is being typed in, if any.
    pub fn field(&self) -> Option<Field<'_>> {
        let editing = self.editing.as_ref().filter(|editing| editing.letters.is_none())?;
        let index = self.sheet.find(editing.id)?;
        let area = self.sheet.controls[index].value_area;
        Some(Field { label: self.label(index), area, typed: &editing.typed, is_new: editing.is_new })
    }

    /// Hears that the platform has been told of it.
    pub fn acknowledge_field(&mut self) {
        self.editing.iter_mut().for_each(|editing| editing.is_new = false);
    }

    /// Hears what that field holds now.
    pub fn type_in(&mut self, typed: Typed) {
        let Some(editing) = &mut self.editing else { return };
        let tidy = tidied(&typed, editing.most_letters);
        if tidy.text != editing.given {
            editing.given.clone_from(&tidy.text);
            self.edits.retain(|edit| edit.0 != editing.id);
            self.edits.push((editing.id, tidy.text.clone()));
        }
        // Changing the text under an input method would break its word.
        editing.typed = if typed.composing.is_empty() { tidy } else { typed };
    }

    fn begin_editing(&mut self, control: &Control) {
        let Some(line) = control.line.as_ref().filter(|_| control.is_enabled) else { return };
        if self.editing.as_ref().is_none_or(|editing| editing.id != control.id) {
            let unread = self.edits.iter().find(|edit| edit.0 == control.id);
            let given = unread.map_or(&line.text, |edit| &edit.1).clone();
            let typed = Typed::new(&given);
            self.editing = Some(Editing {
                id: control.id,
                typed,
                most_letters: line.most_letters,
                given,
                letters: None,
                is_new: true,
            });
        }
    }

    /// A field with the focus takes what is typed, though a phone's keyboard waits for a tap.
    pub(super) fn follow_focus(&mut self) {
        if self.editing.as_ref().is_some_and(|editing| editing.letters.is_some()) {
            return;
        }
        let field = self.focused().filter(|it| it.line.is_some() && it.is_enabled && self.is_live).cloned();
        self.editing.take_if(|editing| field.as_ref().is_none_or(|field| field.id != editing.id));
        if let Some(field) = field.filter(|_| self.device != Device::Touch && self.takes_keys()) {
            self.begin_editing(&field);
        }
    }

    pub(super) fn use_field(&mut self, control: &Control) {
        let was_typing = self.field().is_some();
        self.begin_editing(control);
        let (Some(editing), Some(line)) = (&mut self.editing, &control.line) else { return };
        match (self.device, self.pointer) {
            (Device::Pad, _) => {
                editing.letters = Some(if line.text.is_empty() { Letters::Capital } else { Letters::Small })
            }
            (Device::Mouse, Some(at)) if line.text == editing.typed.text => {
                let share = (at.x - control.value_area.min.x) / control.value_area.size().x;
                let gap = line.gap_at(share * line.width);
                editing.typed.replace(gap..gap, "");
            }
            (Device::Keyboard, _) if was_typing && control.acts => self.answer(control.id, Answer::Used(0)),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use nihilo_base::Rng;

    #[test]
    fn what_is_pasted_becomes_one_line_and_never_pushes_out_what_was_there() {
        let mut typed = Typed::new("Ada!");
        typed.replace(3..3, " of\r\nthe\tLong\0 Name");
        let tidy = tidied(&typed, 14);
        assert_eq!((tidy.text.as_str(), tidy.caret), ("Ada of the Lo!", 13));
    }

    #[test]
    fn any_line_is_cut_to_its_letters_and_to_the_bytes_of_a_choice() {
        let mut rng = Rng::new(3);
        for _ in 0..300 {
            let mut any =
                || (0..rng.below(150)).map(|_| rng.pick(&['a', '"', 'Ł', '\n', '名', '🙂'])).collect::<String>();
            let mut typed = Typed::new(&any());
            typed.text += &any();
            let tidy = tidied(&typed, 120);
            assert!(tidy.text.chars().count() <= 120 && tidy.text.is_char_boundary(tidy.caret));
            assert!(tidy.text.len() + tidy.text.matches('"').count() <= MOST_BYTES);
            assert_eq!(tidied(&tidy, 120), tidy);
        }
    }
}
