use crate::Widget;
use nihilo_base::{Rect, math};
use nihilo_render::Canvas;

const POP_SECONDS: f32 = 0.25;

/// A number or a text in the [`Hud`]'s store.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Value {
    number: f64,
    text: Option<String>,
}

impl Value {
    /// The number; 0 for a text.
    pub fn number(&self) -> f32 {
        self.number as f32
    }

    /// The text, or the number rounded to a whole one.
    pub fn text(&self) -> String {
        self.text.clone().unwrap_or_else(|| (self.number.round() as i64).to_string())
    }
}

macro_rules! from_number {
    ($($number:ty),*) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Self {
                Self { number: number.into(), text: None }
            }
        }
    )*};
}
from_number!(f32, i32, u32, u16, u8, bool);

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self { number: 0.0, text: Some(text) }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

struct Slot {
    widget: Widget,
    /// `None` until the game first sets it.
    value: Option<Value>,
    /// What was laid out, and in how wide an area.
    picture: Option<(Canvas, f32)>,
    changed: bool,
    changed_at: f32,
}

/// A store of values, and the widgets that show them. A widget is laid out again only when its value has changed.
#[derive(Default)]
pub struct Hud {
    slots: Vec<Slot>,
    layouts: u32,
}

impl Hud {
    /// Later widgets are drawn over earlier ones. Each stays hidden until its value is set.
    pub fn new(widgets: impl IntoIterator<Item = Widget>) -> Self {
        let slot = |widget| Slot { widget, value: None, picture: None, changed: false, changed_at: f32::MIN };
        Self { slots: widgets.into_iter().map(slot).collect(), layouts: 0 }
    }

    /// Stores a value. Setting the same one again costs no layout, so set everything on every frame.
    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.store(key, &value.into());
    }

    fn store(&mut self, key: &str, value: &Value) {
        for slot in self.slots.iter_mut().filter(|slot| slot.widget.key == key && slot.value.as_ref() != Some(value)) {
            slot.changed = slot.value.replace(value.clone()).is_some();
            slot.picture = None;
        }
    }

    /// The value stored under `key`.
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.slots.iter().find(|slot| slot.widget.key == key)?.value.as_ref()
    }

    /// Draws every widget, placed within `area`. `seconds` is any steady clock.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, seconds: f32) {
        let width = area.size().x;
        for Slot { widget, value, picture, changed, changed_at } in &mut self.slots {
            let Some(value) = value else { continue };
            if std::mem::take(changed) {
                *changed_at = seconds;
            }
            picture.take_if(|picture| picture.1 != width);
            let (picture, _) = picture.get_or_insert_with(|| {
                let mut picture = canvas.blank();
                (widget.paint)(&mut picture, value, width);
                self.layouts += 1;
                (picture, width)
            });
            let swell = widget.pop * (1.0 - math::ease_out((seconds - *changed_at) / POP_SECONDS));
            canvas.append(picture, (area.at(widget.anchor) + widget.offset).round(), 1.0 + swell, 1.0);
        }
    }

    /// How many times a widget has been laid out.
    pub fn layouts(&self) -> u32 {
        self.layouts
    }

    /// What a screen reader is given: the widgets that are announced as they change, or else those with a label.
    #[doc(hidden)]
    pub fn spoken(&self, announced: bool) -> String {
        let mut text = String::new();
        for Slot { widget, value, .. } in self.slots.iter().filter(|slot| slot.widget.announced == announced) {
            let value = value.as_ref().map(Value::text).unwrap_or_default();
            if !value.is_empty() && (announced || !widget.label.is_empty()) {
                text.extend([widget.label, if widget.label.is_empty() { "" } else { ": " }, &value, "\n"]);
            }
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use nihilo_base::vec2;
    use nihilo_render::Type;

    fn draw(hud: &mut Hud) -> Canvas {
        let mut canvas = Canvas::new(vec2(200.0, 100.0));
        hud.draw(&mut canvas, Rect::new(0.0, 0.0, 200.0, 100.0), 0.0);
        canvas
    }

    #[test]
    fn only_a_changed_value_is_laid_out_again() {
        let style = Type::new(6.0);
        let mut hud = Hud::new([Widget::text("score", style).label("Score"), Widget::text("line", style).announced()]);
        hud.set("score", 7);
        hud.set("line", "Hello");
        let first = draw(&mut hud);
        hud.set("score", 7);
        hud.set("line", "Hello");
        assert_eq!((draw(&mut hud), hud.layouts()), (first.clone(), 2));
        hud.set("score", 8);
        assert_ne!(draw(&mut hud), first);
        assert_eq!(hud.layouts(), 3);
        assert_eq!([hud.spoken(false), hud.spoken(true)], ["Score: 8\n", "Hello\n"]);
    }
}
