//! What is drawn over all the widgets.

use crate::board::Board;
use crate::{Device, Space, Theme};
use nihilo_base::{Color, Rect, Vec2, vec2};
use nihilo_render::Canvas;

/// A dragged widget is this much of its size, so that what it is dropped on can be seen.
const DRAGGED_SCALE: f32 = 0.8;
/// A tooltip's greatest width, as a share of a menu's.
const TOOLTIP_WIDTH: f32 = 0.9;

impl Board {
    pub(super) fn paint_dragged(&self, canvas: &mut Canvas, dragged: Option<(Canvas, Rect)>) -> Option<()> {
        let ((picture, own), held) = dragged.zip(self.held)?;
        let area = self.sheet.controls[self.sheet.find(held.id)?].area;
        let grip = own.at((held.dragged_from? - area.min) / area.size());
        let scale = DRAGGED_SCALE * area.size().x / own.size().x;
        canvas.append(&picture, self.pointer? - grip * scale, scale, 1.0);
        Some(())
    }

    /// Paints it as near to above its widget as there is room.
    pub(super) fn paint_tooltip(&self, canvas: &mut Canvas, room: Rect, theme: &Theme) -> Option<()> {
        let control = self.explained()?;
        let margin = theme.small.size() * vec2(1.6, 1.0);
        let widest = (theme.width * TOOLTIP_WIDTH).min(room.size().x - 3.0 * margin.x);
        let words = theme.small.align(0.0).paragraph(&control.tooltip, widest);
        let size = words.size() + 2.0 * margin;
        let subject = control.visible()?.grow(theme.gap * if self.is_held(control.id) { 4.0 } else { 1.5 });
        let above = Rect::around(vec2(subject.center().x, subject.min.y - size.y / 2.0), size);

        let (mut space, screen) = (Space::new(room), Space::new(room));
        space.take(subject);
        // A finger hides what is below it.
        if self.device == Device::Touch {
            space.take(Rect { min: subject.min, max: vec2(subject.max.x, room.max.y) });
        }
        let plate = above.shift(space.way_out(above).or_else(|| screen.way_out(above)).unwrap_or(Vec2::ZERO));
        canvas.rect(plate, Color::BLACK).corners(theme.gap);
        (theme.paint_panel)(canvas, plate);
        canvas.paragraph(&words, plate.min + margin);
        Some(())
    }
}
