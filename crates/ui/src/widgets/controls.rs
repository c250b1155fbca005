//! Widgets that are pressed.

use super::{Response, Surroundings, Ui};
use crate::Item;
use crate::board::sheet::{Control, Site};
use nihilo_base::Vec2;
use std::panic::Location;

impl<'frame, C> Ui<'_, 'frame, C> {
    /// A button, at least as tall as a finger.
    #[track_caller]
    pub fn button(&mut self, label: &str) -> Response<'_, 'frame, C> {
        self.menu_row(Location::caller(), Item::button(label, 0))
    }

    /// Any item of a menu, such as a choice, a gauge or a button with an icon. It gives the answer that the player picks.
    #[track_caller]
    pub fn item<A>(&mut self, item: Item<A>) -> Option<A> {
        let (item, answers) = item.numbered();
        let value = self.menu_row(Location::caller(), item).used()?;
        answers.into_iter().nth(value)
    }

    pub(super) fn menu_row(&mut self, site: Site, item: Item<usize>) -> Response<'_, 'frame, C> {
        let (id, mut theme) = (self.pass.sheet.next_id(site), *self.pass.theme);
        let area = self.space(theme.row_height(!item.detail.is_empty(), self.pass.finger));
        let mut picture = self.canvas.blank();
        if !self.around.is_on_plate {
            (theme.paint_panel)(&mut picture, area);
        }
        theme.anchor.x = self.around.align;
        theme.paint_item(&mut picture, &item, area, self.pass.board.glow(id));
        let control = Control { value_area: theme.value_area(&item, area), ..Control::new(id, area) };
        let index = self.pass.sheet.add(control, item);
        Response::new(self.pass, self.canvas, picture, id, area, Some(index)).plated(!self.around.is_on_plate)
    }

    /// Text, bars and sprites on a plate, which is pressed, dragged and spoken as one thing.
    ///
    /// In a grid's cell it fills the cell, and its content shrinks if it must. Elsewhere it is as tall as its content.
    #[track_caller]
    pub fn card(&mut self, mut contents: impl FnMut(&mut Ui<'_, 'frame, C>)) -> Response<'_, 'frame, C> {
        self.card_or_group(Location::caller(), true, &mut contents)
    }

    /// A card with no plate, such as a figure with its health.
    #[track_caller]
    pub fn group(&mut self, mut contents: impl FnMut(&mut Ui<'_, 'frame, C>)) -> Response<'_, 'frame, C> {
        self.card_or_group(Location::caller(), false, &mut contents)
    }

    fn card_or_group(
        &mut self,
        site: Site,
        has_plate: bool,
        contents: &mut dyn FnMut(&mut Ui<'_, 'frame, C>),
    ) -> Response<'_, 'frame, C> {
        let (id, theme) = (self.pass.sheet.next_id(site), self.pass.theme);
        let index = self.pass.sheet.add(Control::new(id, self.area), Item::button("", 0));
        let margin = 2.0 * theme.gap;
        let around = Surroundings { align: 0.5, is_cell: false, is_on_plate: true, card: Some(index), ..self.around };
        let width = self.area.size().x - 2.0 * margin;
        let piece = self.strip(width, around, contents);
        let needed = (piece.height + 2.0 * margin).max(theme.row_height(false, self.pass.finger));
        let area = self.space(if self.around.is_cell { self.area.size().y } else { needed });
        self.pass.sheet.controls[index].area = area;

        let (mut picture, glow) = (self.canvas.blank(), self.pass.board.glow(id));
        if has_plate && !self.around.is_on_plate {
            (theme.paint_panel)(&mut picture, area);
        }
        if has_plate {
            (theme.paint_row)(&mut picture, area, glow);
        }
        let scale = (area.grow(-margin).size().y / piece.height).min(1.0);
        let slack = area.size() - Vec2::new(width, piece.height) * scale;
        let corner = area.min + slack * Vec2::new(0.5, if has_plate { 0.5 } else { self.around.align_y });
        self.pass.sheet.place(piece.from, corner, scale);
        picture.append(&piece.picture, corner, scale, 1.0);
        Response::new(self.pass, self.canvas, picture, id, area, Some(index))
            .outlined()
            .plated(has_plate && !self.around.is_on_plate)
    }
}
