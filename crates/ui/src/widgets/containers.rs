//! Widgets that place others.

use super::{ENDLESS, Piece, Surroundings, Ui};
use crate::Item;
use crate::board::sheet::{Control, Site};
use nihilo_base::{Color, Rect, Vec2, vec2};
use std::panic::Location;

/// Content that is only this much taller than its window fits.
const ROUNDING: f32 = 0.01;
const VEIL: Color = Color::BLACK.alpha(0.72);

/// How many columns give `count` cells the largest size in `room`, and that size as a share of `cell`.
fn best_columns(count: usize, cell: Vec2, gap: f32, room: Vec2) -> (usize, f32) {
    let scale = |columns: usize| {
        let cells = vec2(columns as f32, count.div_ceil(columns) as f32);
        (room / (cells * (cell + gap) - gap)).min_element().min(1.0)
    };
    // Of equals, the last has the fewest rows.
    let columns = (1..=count).max_by(|&a, &b| scale(a).total_cmp(&scale(b))).unwrap_or(1);
    // Rows of five and three would leave a hole, where four and four do not.
    let even = count.div_ceil(count.div_ceil(columns).max(1)).max(1);
    (even, scale(even))
}

impl<'frame, C> Ui<'_, 'frame, C> {
    /// Puts widgets in any part of the canvas, such as a place on a map. A card there fills it.
    pub fn within(&mut self, area: Rect, mut contents: impl FnMut(&mut Ui<'_, 'frame, C>)) {
        let piece = self.piece(area, Surroundings { is_cell: true, ..self.around }, &mut contents);
        self.put(&piece, Vec2::ZERO, 1.0);
    }

    /// Puts widgets in the strip at the top of the screen, beside the pause button. They shrink if they must.
    pub fn header(&mut self, mut contents: impl FnMut(&mut Ui<'_, 'frame, C>)) {
        let strip = self.pass.header;
        let piece = self.strip(strip.size().x, self.around, &mut contents);
        let scale = (strip.size().y / piece.height).min(1.0);
        let slack = strip.size() - vec2(strip.size().x, piece.height) * scale;
        self.put(&piece, strip.min + slack * vec2(self.around.align, 0.5), scale);
    }

    /// Puts widgets along the bottom of what is left, which then ends above them.
    pub fn bottom(&mut self, mut contents: impl FnMut(&mut Ui<'_, 'frame, C>)) {
        let piece = self.strip(self.area.size().x, self.around, &mut contents);
        self.put(&piece, vec2(self.area.min.x, self.area.max.y - piece.height), 1.0);
        self.area.max.y = (self.area.max.y - piece.height - self.pass.theme.gap).max(self.area.min.y);
    }

    /// Gives widgets the upper part of what is left: half of it for a `share` of 0.5. A grid there stands on its foot.
    pub fn upper(&mut self, share: f32, contents: impl FnMut(&mut Ui<'_, 'frame, C>)) {
        let area = self.space(self.area.size().y * share - self.pass.theme.gap);
        self.part(area, 1.0, contents);
    }

    /// Gives widgets the left part of what is left: half of it for a `share` of 0.5.
    pub fn left(&mut self, share: f32, contents: impl FnMut(&mut Ui<'_, 'frame, C>)) {
        let edge = self.area.min.x + self.area.size().x * share;
        self.part(
            Rect { min: self.area.min, max: vec2(edge - self.pass.theme.gap, self.area.max.y) },
            self.around.align_y,
            contents,
        );
        self.area.min.x = edge;
    }

    fn part(&mut self, area: Rect, align_y: f32, mut contents: impl FnMut(&mut Ui<'_, 'frame, C>)) {
        let piece = self.piece(area, Surroundings { is_cell: false, align_y, ..self.around }, &mut contents);
        self.put(&piece, Vec2::ZERO, 1.0);
    }

    /// Keeps what follows to a column of at most this width, in the middle.
    pub fn narrow(&mut self, width: f32) {
        let spare = (self.area.size().x - width).max(0.0) / 2.0;
        self.area.min.x += spare;
        self.area.max.x -= spare;
    }

    /// Paints a plate behind all that is left, and keeps what follows within its margins.
    pub fn fill(&mut self) {
        (self.pass.theme.paint_panel)(self.canvas, self.area);
        self.pass.sheet.plates.push(self.area);
        self.area = self.area.grow(-2.0 * self.pass.theme.gap);
    }

    /// Columns of one width, side by side. `contents` is called with the number of each.
    pub fn row(&mut self, count: usize, mut contents: impl FnMut(&mut Ui<'_, 'frame, C>, usize)) {
        let gap = self.pass.theme.gap;
        let pitch = (self.area.size().x + gap) / count as f32;
        let mut height = 0.0_f32;
        for column in 0..count {
            let piece = self.strip(pitch - gap, self.around, &mut |ui| contents(ui, column));
            self.put(&piece, self.area.min + Vec2::X * pitch * column as f32, 1.0);
            height = height.max(piece.height);
        }
        self.space(height);
    }

    /// Cells of one size, in the middle of what is left, in as many rows as keeps them largest. They shrink if they
    /// must. In a list or a panel, they take the height that they need. `contents` is called with the number of each.
    pub fn grid(&mut self, count: usize, cell: Vec2, mut contents: impl FnMut(&mut Ui<'_, 'frame, C>, usize)) {
        let gap = self.pass.theme.gap;
        let (columns, scale) = best_columns(count, cell, gap, self.area.size());
        let pitch = (cell + gap) * scale;
        let height = (pitch.y * count.div_ceil(columns) as f32 - gap * scale).max(0.0);
        let room = self.space(if self.is_endless() { height } else { self.area.size().y });
        let around = Surroundings { is_cell: true, ..self.around };
        for index in 0..count {
            let (row, column) = (index / columns, index % columns);
            let width = pitch.x * (count - row * columns).min(columns) as f32 - gap * scale;
            let slack = (room.size() - vec2(width, height)) * vec2(0.5, self.around.align_y);
            let corner = room.min + slack + pitch * vec2(column as f32, row as f32);
            let piece = self.piece(Rect { min: Vec2::ZERO, max: cell }, around, &mut |ui| contents(ui, index));
            self.put(&piece, corner, scale);
        }
    }

    /// Fills what is left with widgets that scroll, by wheel, finger, scrollbar and keys.
    #[track_caller]
    pub fn list(&mut self, mut contents: impl FnMut(&mut Ui<'_, 'frame, C>)) {
        let width = self.area.size().x - self.pass.theme.gap - self.pass.theme.scrollbar_width();
        let piece = self.strip(width, self.around, &mut contents);
        let room = self.space(if self.is_endless() { piece.height } else { self.area.size().y });
        self.scroll(Location::caller(), piece, Rect { min: room.min, max: vec2(room.min.x + width, room.max.y) });
    }

    /// Shows `piece` through `window`.
    fn scroll(&mut self, site: Site, piece: Piece, window: Rect) {
        let (id, theme) = (self.pass.sheet.next_id(site), self.pass.theme);
        let mut scroll = self.pass.board.sheet.scroll_mut(id).copied().unwrap_or_default();
        scroll.fit(window, piece.height);
        scroll.settle();
        let offset = window.min - Vec2::Y * scroll.offset;
        if scroll.overflow < ROUNDING {
            return self.put(&piece, offset, 1.0);
        }
        let mut picture = self.canvas.blank();
        picture.append(&piece.picture, offset, 1.0, 1.0);
        // A glow or an outline may reach a little past a widget's sides.
        picture.clip(Rect { min: window.min - Vec2::X * theme.gap, max: window.max + Vec2::X * theme.gap });
        scroll.paint_bar(&mut picture, window.max.x, theme, self.pass.finger);
        self.canvas.append(&picture, Vec2::ZERO, 1.0, 1.0);

        let sheet = &mut self.pass.sheet;
        sheet.place(piece.from, offset, 1.0);
        // Keys need something to hold, to scroll by.
        if sheet.controls.len() == piece.from.controls {
            let first_line = sheet.menu.body.get(piece.from.lines).map(|line| line.0.clone()).unwrap_or_default();
            sheet.add(Control::new(id, window), Item::button(&first_line, 0));
        }
        sheet.enclose(piece.from, id, scroll);
    }

    /// Widgets on a plate, as wide as what is left and as tall as they need. They scroll if they do not fit.
    #[track_caller]
    pub fn panel(&mut self, mut contents: impl FnMut(&mut Ui<'_, 'frame, C>)) {
        let plate = self.plate(Location::caller(), self.area, 0.0, &mut contents);
        self.space(plate.size().y);
    }

    /// A panel of a menu's width, in the middle of what is left.
    #[track_caller]
    pub fn window(&mut self, mut contents: impl FnMut(&mut Ui<'_, 'frame, C>)) {
        let room = self.centred(self.area, self.pass.theme.width);
        self.plate(Location::caller(), room, 0.5, &mut contents);
    }

    /// Dims the screen, and puts widgets over it. Nothing that was added before can be used while they are there.
    ///
    /// Call it last, and on the `Ui` of the whole screen.
    pub fn modal(&mut self, contents: impl FnMut(&mut Ui<'_, 'frame, C>)) {
        let everywhere = self.canvas.area();
        self.canvas.rect(everywhere, VEIL);
        self.pass.sheet.cover();
        self.pass.sheet.plates.push(everywhere);
        let area = Rect { min: vec2(self.pass.whole.min.x, self.pass.header.max.y), max: self.pass.whole.max };
        self.part(area, 0.5, contents);
    }

    /// The middle of `area`, with room for content of this width and a plate's margins.
    pub(super) fn centred(&self, area: Rect, width: f32) -> Rect {
        let width = (width + 2.0 * self.pass.theme.label.size()).min(area.size().x);
        Rect::around(area.center(), vec2(width, area.size().y))
    }

    /// Paints a plate across `room`, at its top for an `anchor` of 0 and at its bottom for 1, and gives where that is.
    pub(super) fn plate(
        &mut self,
        site: Site,
        room: Rect,
        anchor: f32,
        contents: &mut dyn FnMut(&mut Ui<'_, 'frame, C>),
    ) -> Rect {
        let margin = self.pass.theme.label.size();
        let inside = room.grow(-margin);
        let piece = self.strip(inside.size().x, Surroundings { is_on_plate: true, ..self.around }, contents);
        let slack = (inside.size().y - piece.height).max(0.0);
        let top = inside.min.y + if room.max.y > ENDLESS / 2.0 { 0.0 } else { slack * anchor };
        let window = Rect::new(inside.min.x, top, inside.size().x, piece.height.min(inside.size().y));
        let plate = window.grow(margin);
        (self.pass.theme.paint_panel)(self.canvas, plate);
        self.scroll(site, piece, window);
        self.pass.sheet.plates.push(plate);
        plate
    }
}
