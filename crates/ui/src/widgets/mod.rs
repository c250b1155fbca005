//! The widgets of a game's own screens.

mod containers;
mod controls;
mod dialogue;
mod field;
mod map;
mod overlays;
mod response;
#[cfg(test)]
mod tests;
mod text;

use crate::Theme;
use crate::board::sheet::{Bookmark, Id, Sheet};
use crate::board::{Answer, Board};
use nihilo_base::{Rect, Vec2, vec2};
use nihilo_render::Canvas;
pub use response::Response;

/// The height of an area that grows with what is put in it.
const ENDLESS: f32 = 1e6;

/// What all the widgets of one frame share.
struct Pass<'a, C> {
    board: &'a mut Board,
    sheet: Sheet,
    theme: &'a Theme,
    finger: f32,
    /// The strip beside the pause button.
    header: Rect,
    /// The header and the rest.
    whole: Rect,
    /// What the player did to one of the last frame's widgets.
    answer: Option<(Id, Answer)>,
    choice: Option<C>,
    /// Whether the field that is being typed in has been drawn.
    has_drawn_field: bool,
}

impl<C> Pass<'_, C> {
    fn held(&self) -> Option<usize> {
        match self.answer {
            Some((_, Answer::Dropped(payload))) => Some(payload),
            _ => self.board.held.map(|held| held.payload),
        }
    }
}

/// What a container passes down to its widgets.
#[derive(Clone, Copy)]
struct Surroundings {
    /// Where text stands, from 0 at the left to 1 at the right.
    align: f32,
    /// Where a grid stands, from 0 at the top to 1 at the bottom.
    align_y: f32,
    /// A card here fills the area.
    is_cell: bool,
    /// Something is painted behind, so that a button needs no plate of its own.
    is_on_plate: bool,
    /// The control that this is the content of.
    card: Option<usize>,
}

/// Adds widgets to a game's own screen, from the top of its area down. `Frame::ui` gives one on each frame.
///
/// `C` is the type of the choices that the screen sends to the rules. Each widget works by mouse, touch, keys, pad and
/// screen reader. It is known from frame to frame by the line of code that adds it, so its words may change.
pub struct Ui<'a, 'frame, C = ()> {
    pass: &'a mut Pass<'frame, C>,
    canvas: &'a mut Canvas,
    /// What is left.
    area: Rect,
    around: Surroundings,
}

/// Widgets that have been drawn apart, so that they can be measured before they are placed.
struct Piece {
    picture: Canvas,
    height: f32,
    from: Bookmark,
}

impl Board {
    /// Has `contents` add a frame's widgets, and gives the choice that they made.
    ///
    /// `header` is a strip above `area`. The player's next answer waits until the game `is_listening`.
    #[expect(clippy::too_many_arguments, reason = "only the engine calls it")]
    pub fn draw<C>(
        &mut self,
        title: &str,
        canvas: &mut Canvas,
        [header, area]: [Rect; 2],
        theme: &Theme,
        finger: f32,
        is_listening: bool,
        contents: &mut dyn FnMut(&mut Ui<C>),
    ) -> Option<C> {
        if title != self.title() {
            self.start_afresh();
        }
        let answer = is_listening.then(|| self.next_answer()).flatten();
        let whole = Rect { min: header.min.min(area.min), max: area.max };
        let sheet = Sheet::new(title);
        let mut pass =
            Pass { board: self, sheet, theme, finger, header, whole, answer, choice: None, has_drawn_field: false };
        let around =
            Surroundings { align: theme.anchor.x, align_y: 0.5, is_cell: false, is_on_plate: false, card: None };
        let mut ui = Ui { pass: &mut pass, canvas, area, around };
        contents(&mut ui);
        ui.offer_letters();

        let Pass { mut sheet, choice, has_drawn_field, .. } = pass;
        let dragged = sheet.dragged.take();
        self.editing.take_if(|_| !has_drawn_field);
        self.show(sheet, finger.max(theme.row));
        self.paint_dragged(canvas, dragged);
        self.paint_tooltip(canvas, whole, theme);
        choice
    }
}

impl<'frame, C> Ui<'_, 'frame, C> {
    /// Sends a choice to the rules, which get it from `Input::chosen` in their next tick.
    pub fn choose(&mut self, choice: C) {
        self.pass.choice = Some(choice);
    }

    /// The part of the canvas that is left for widgets.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// For drawing anything else. In a container, it moves, shrinks and scrolls with the widgets.
    pub fn canvas(&mut self) -> &mut Canvas {
        self.canvas
    }

    /// How the widgets look.
    pub fn theme(&self) -> &Theme {
        self.pass.theme
    }

    /// Puts the text that follows at the left for 0, in the middle for 0.5, and at the right for 1.
    pub fn align(&mut self, align: f32) {
        self.around.align = align;
    }

    /// The payload of what the player has picked up. See [`Response::drags`].
    pub fn held(&self) -> Option<usize> {
        self.pass.held()
    }

    /// Leaves the keys and the pad to the game, for widgets beside play. Tab or Select then moves them to the widgets.
    pub fn leave_keys(&mut self) {
        self.pass.sheet.leaves_keys = true;
    }

    /// Takes the next strip of this height, to leave empty or to draw in.
    pub fn space(&mut self, height: f32) -> Rect {
        let strip = Rect { min: self.area.min, max: vec2(self.area.max.x, self.area.min.y + height) };
        self.area.min.y = strip.max.y + self.pass.theme.gap;
        self.area.max.y = self.area.max.y.max(self.area.min.y);
        strip
    }

    fn is_endless(&self) -> bool {
        self.area.max.y > ENDLESS / 2.0
    }

    fn piece(&mut self, area: Rect, around: Surroundings, contents: &mut dyn FnMut(&mut Ui<'_, 'frame, C>)) -> Piece {
        let (mut picture, from) = (self.canvas.blank(), self.pass.sheet.bookmark());
        let mut ui = Ui { pass: self.pass, canvas: &mut picture, area, around };
        contents(&mut ui);
        let height = (ui.area.min.y - area.min.y - self.pass.theme.gap).max(0.0);
        Piece { picture, height, from }
    }

    /// A piece that starts at the origin, and is as tall as it needs to be.
    fn strip(&mut self, width: f32, around: Surroundings, contents: &mut dyn FnMut(&mut Ui<'_, 'frame, C>)) -> Piece {
        self.piece(Rect::new(0.0, 0.0, width, ENDLESS), Surroundings { is_cell: false, ..around }, contents)
    }

    fn put(&mut self, piece: &Piece, offset: Vec2, scale: f32) {
        self.pass.sheet.place(piece.from, offset, scale);
        self.canvas.append(&piece.picture, offset, scale, 1.0);
    }
}
