use crate::menu::{Item, ItemKind};
use nihilo_base::{Color, Rect, Vec2, vec2};
use nihilo_render::{Canvas, Inline, Type};

/// How menus and widgets look. Start from [`Theme::new`], and change what you like.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Theme {
    /// A menu's title.
    pub title: Type,
    /// Buttons and figures.
    pub label: Type,
    /// Paragraphs, details and settings.
    pub small: Type,
    /// The colour of the item in focus, and of gauges.
    pub accent: Color,
    /// The colour of a gauge's empty part.
    pub faint: Color,
    /// The width of a column of items.
    pub width: f32,
    /// The height of an item. It grows where a finger needs more.
    pub row: f32,
    /// The space between items.
    pub gap: f32,
    /// Where the menu sits in its area, from (0, 0) at the top left to (1, 1). Its x also aligns the text.
    pub anchor: Vec2,
    /// Paints behind the whole menu, and behind a notice.
    pub paint_panel: fn(&mut Canvas, Rect),
    /// Paints behind an item, given how far it is in focus, from 0 to 1.
    pub paint_row: fn(&mut Canvas, Rect, f32),
}

impl Theme {
    /// A plain, dark theme whose small print is `6 × unit` tall.
    pub fn new(unit: f32) -> Self {
        Self {
            title: Type::new(18.0 * unit),
            label: Type::new(12.0 * unit).color(Color::hex(0xd0d4dc)),
            small: Type::new(6.0 * unit).color(Color::hex(0xd0d4dc)),
            accent: Color::hex(0xffd060),
            faint: Color::WHITE.alpha(0.2),
            width: 220.0 * unit,
            row: 28.0 * unit,
            gap: 4.0 * unit,
            anchor: Vec2::splat(0.5),
            paint_panel: |canvas, area| _ = canvas.rect(area, Color::hex(0x080a10).alpha(0.85)),
            paint_row: |canvas, area, focus| _ = canvas.rect(area, Color::WHITE.alpha(0.06 + 0.12 * focus)),
        }
    }

    /// With menus and text in the middle.
    #[must_use]
    pub fn centered(self) -> Self {
        Self { anchor: Vec2::splat(0.5), ..self }
    }

    /// With these colours and icons for the markup in a widget's text.
    #[must_use]
    pub fn inline(self, inline: &'static [Inline]) -> Self {
        let [title, label, small] = [self.title, self.label, self.small].map(|style| style.inline(inline));
        Self { title, label, small, ..self }
    }

    pub(crate) fn scrollbar_width(&self) -> f32 {
        self.label.size() / 3.0
    }

    /// The height of an item, where a `finger` is the least that can be hit.
    pub(crate) fn row_height(&self, is_detailed: bool, finger: f32) -> f32 {
        let height = self.row + if is_detailed { self.small.line_height() } else { 0.0 };
        height.round().max((finger - self.gap).ceil())
    }

    /// The part of a row that shows a choice's value, or a gauge's bars.
    pub(crate) fn value_area<A>(&self, item: &Item<A>, row: Rect) -> Rect {
        let figure = if item.is_gauge() { self.small.width("000%") + self.gap } else { 0.0 };
        Rect { min: row.at(vec2(0.5, 0.0)), max: row.max - vec2(self.label.size() + figure, 0.0) }
    }

    /// `style`, or a smaller one if `text` would pass `width`.
    pub(crate) fn fitted(&self, style: Type, text: &str, width: f32) -> Type {
        let sizes = [style.size(), self.label.size().min(style.size())];
        style.sized(sizes.into_iter().find(|&size| style.sized(size).width(text) <= width).unwrap_or(self.small.size()))
    }

    pub(crate) fn paint_item<A>(&self, canvas: &mut Canvas, item: &Item<A>, row: Rect, focus: f32) {
        (self.paint_row)(canvas, row, focus);
        let lit = |style: Type| if focus > 0.5 { style.color(self.accent) } else { style };
        let (margin, middle) = (self.label.size(), row.center().y);
        let (mut left, right) = (row.min.x + margin, row.max.x - margin);
        let ItemKind::Values { values, current, gauge } = &item.kind else {
            let mut align = self.anchor.x;
            if let Some((sprite, frame)) = item.icon {
                canvas.sprite(sprite, vec2(left + margin, middle)).frame(frame);
                (left, align) = (left + margin * 2.8, 0.0);
            }
            let x = left + (right - left) * align;
            let lift = if item.detail.is_empty() { 0.0 } else { self.small.size() };
            let style = self.fitted(self.label, &item.label, right - left);
            canvas.text_within(&item.label, vec2(x, middle - lift), lit(style).align(align), right - left);
            let under = vec2(x, middle + margin / 2.0 + lift * 0.5);
            return canvas.text_within(&item.detail, under, self.small.align(align), right - left);
        };
        let area = self.value_area(item, row);
        let label_end = match &values[..] {
            // A lone value takes the room that it needs, up to two thirds.
            [(name, _)] => right - self.small.width(name).min((right - left) * 0.66),
            _ => area.min.x,
        };
        let label_width = label_end - left - self.small.size() / 2.0;
        canvas.text_within(&item.label, vec2(left, middle), lit(self.small), label_width);
        if *gauge {
            canvas.text(&values[*current].0, vec2(right, middle), lit(self.small).align(1.0));
            let step = area.size().x / values.len() as f32;
            for index in 0..values.len() {
                let height = (margin * (0.3 + 0.7 * index as f32 / values.len() as f32)).round();
                let bar =
                    Rect::new(area.min.x + step * index as f32, middle + margin / 2.0 - height, step * 0.7, height);
                canvas.rect(bar, if index <= *current { self.accent } else { self.faint });
            }
        } else if let [(name, _)] = &values[..] {
            canvas.text_within(name, vec2(right, middle), lit(self.small).align(1.0), (right - left) * 0.66);
        } else {
            let name = &values[*current].0;
            let longest = values.iter().map(|value| &value.0).max_by_key(|name| self.label.width(name) as u32);
            let width = area.size().x - 2.5 * self.small.size();
            let style = self.fitted(self.label, longest.unwrap_or(name), width);
            canvas.text_within(name, area.center(), lit(style).centered(), width);
            canvas.text("<", vec2(area.min.x, middle), lit(self.small));
            canvas.text(">", vec2(area.max.x, middle), lit(self.small).align(1.0));
        }
    }

    /// Draws a short message on a panel that hangs from the top of `area`, and gives where that is.
    #[doc(hidden)]
    pub fn paint_notice(&self, canvas: &mut Canvas, area: Rect, text: &str) -> Rect {
        let height = self.small.line_height();
        let lines = self.small.wrap(text, (area.size().x - 3.0 * height).min(self.width * 1.8));
        let width = lines.iter().map(|line| self.small.width(line)).fold(0.0, f32::max) + 2.0 * height;
        let panel =
            Rect::new(area.center().x - width / 2.0, area.min.y + height, width, height * (lines.len() + 1) as f32);
        (self.paint_panel)(canvas, panel);
        for (row, line) in lines.into_iter().enumerate() {
            canvas.text(line, vec2(panel.center().x, panel.min.y + height * (row + 1) as f32), self.small.centered());
        }
        panel
    }
}
