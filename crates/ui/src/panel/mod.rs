//! Items on screen, a menu's or a game's own: their focus and scrolling, and what gestures do to them.

mod layout;
#[cfg(test)]
mod tests;

use crate::Menu;
use crate::menu::{ItemKind, Spoken};
use crate::scroll::Scroll;
use nihilo_base::{Rect, Vec2, math};

/// The share of a finger's width that a press may wander and still be a tap.
pub(crate) const WANDER: f32 = 1.0 / 3.0;
/// How far left of a choice's value a tap still counts, as a share of the value's width.
const REACH: f32 = 0.15;
/// The share of the value's width that its left arrow takes.
const LEFT_ARROW: f32 = 0.25;

/// How many times over an item could light up in a second.
pub(crate) const GLOW_RATE: f32 = 12.0;

/// What a player does to a menu, on any device. Places are on the canvas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// Moves the focus by this many items.
    Step(i32),
    /// Moves a choice by this many values.
    Adjust(i32),
    /// Uses the item in focus.
    Accept,
    /// Moves the focus to this item.
    Focus(usize),
    /// Uses this item.
    Activate(usize),
    /// Gives this item its value of this number.
    Set(usize, usize),
    /// A pointer goes down.
    Press(Vec2),
    /// A pointer moves, down or not.
    Point(Vec2),
    /// A pointer lifts.
    Release(Vec2),
}

/// What a pointer that is down is doing.
#[derive(Clone, Copy)]
pub(crate) enum Drag {
    /// It has not left the place where it went down, on this item if any.
    Tap(Vec2, Option<usize>),
    /// It carries the menu, and is this far below the menu's top.
    Scroll(f32),
    /// It carries the scrollbar's thumb, and is this far below the thumb's top.
    Thumb(f32),
    Gauge,
}

/// What the engine remembers of the menu that is up.
#[derive(Default)]
pub struct Panel {
    /// The item that keys and pad act on.
    pub focus: usize,
    /// Whether scrolling should bring the focus into view.
    pub following: bool,
    /// Seconds since it opened.
    pub age: f32,
    /// It takes no input yet, and shows so.
    pub is_waiting: bool,
    is_drawn: bool,
    /// Each item and its value's part, as last drawn.
    pub(crate) rows: Vec<(Rect, Rect)>,
    /// The least that a finger can hit.
    pub(crate) finger: f32,
    glow: Vec<f32>,
    pub(crate) scroll: Scroll,
    pub(crate) drag: Option<Drag>,
}

/// What is on a menu or on a game's own screen, as screen readers and the report are given it.
#[derive(Default)]
pub struct Listing<'a> {
    /// Its title, then its paragraphs.
    pub text: Vec<String>,
    /// Its items.
    pub items: Vec<Spoken<'a>>,
    /// Where each was last drawn.
    pub places: Vec<Rect>,
    /// The item that keys act on, if they act on any.
    pub focus: Option<usize>,
}

impl Panel {
    /// Moves its animations on.
    pub fn advance(&mut self, seconds: f32) {
        self.age += seconds;
        for (index, glow) in self.glow.iter_mut().enumerate() {
            *glow = math::approach(*glow, f32::from(u8::from(index == self.focus)), seconds * GLOW_RATE);
        }
    }

    /// Where each item was last drawn.
    pub fn rows(&self) -> impl Iterator<Item = Rect> {
        self.rows.iter().map(|row| row.0)
    }

    /// What `menu` says, and where its items are.
    pub fn listing<'a, A>(&self, menu: &'a Menu<A>) -> Listing<'a> {
        let (text, items) = (menu.spoken_text(), menu.spoken_items().collect());
        Listing { text, items, places: self.rows().collect(), focus: Some(self.focus) }
    }

    /// Keeps the focus on its item when the menu gains or loses others.
    pub fn follow<A>(&mut self, old: &Menu<A>, new: &Menu<A>) {
        if old.items.len() != new.items.len() {
            let same = new.items.iter().position(|item| item.label == old.label(self.focus));
            self.focus = same.unwrap_or(0);
            self.drag = None;
            self.rows.clear();
        }
    }

    /// The item that was last drawn at this place.
    pub fn item_at(&self, at: Vec2) -> Option<usize> {
        self.rows.iter().rposition(|row| row.0.contains(at))
    }

    /// Whether a held key should make this gesture again. It stops at the list's ends, and never spins a choice.
    pub fn repeats<A>(&self, menu: &Menu<A>, gesture: Gesture) -> bool {
        match gesture {
            Gesture::Step(way) => {
                self.scrolls_text(way) || (0..menu.items.len() as i32).contains(&(self.focus as i32 + way))
            }
            Gesture::Adjust(_) => menu.items.get(self.focus).is_some_and(|item| item.is_gauge()),
            _ => false,
        }
    }

    /// Gives the answer that `gesture` makes, if any.
    pub fn apply<A: Clone>(&mut self, menu: &Menu<A>, gesture: Gesture) -> Option<A> {
        match gesture {
            Gesture::Step(way) => self.step(menu.items.len(), way),
            Gesture::Adjust(way) => return self.answer(menu, Use::Adjust(way)),
            Gesture::Accept => return self.answer(menu, Use::Accept),
            Gesture::Focus(item) | Gesture::Activate(item) | Gesture::Set(item, _) if item >= menu.items.len() => {}
            Gesture::Focus(item) => self.move_focus(item),
            Gesture::Activate(item) => {
                self.move_focus(item);
                return self.answer(menu, Use::Accept);
            }
            Gesture::Set(item, value) => {
                self.move_focus(item);
                return self.answer(menu, Use::Set(value));
            }
            Gesture::Press(at) => self.press(at),
            Gesture::Point(at) => return self.point(menu, at),
            Gesture::Release(at) => {
                let Drag::Tap(_, Some(item)) = self.drag.take()? else { return None };
                self.focus = self.item_at(at).filter(|&under| under == item)?;
                return self.answer(menu, Use::Tap(self.share_of_value(at)));
            }
        }
        None
    }

    fn move_focus(&mut self, item: usize) {
        self.following |= item != self.focus;
        self.focus = item;
    }

    /// Text that does not fit scrolls by before the focus leaves the first item.
    fn scrolls_text(&self, way: i32) -> bool {
        let is_more_below =
            self.rows.first().is_none_or(|row| row.0.max.y > self.scroll.window.max.y || self.rows.len() == 1);
        self.focus == 0 && self.scroll.can_move(way) && (way < 0 || is_more_below)
    }

    fn step(&mut self, count: usize, way: i32) {
        if self.scrolls_text(way) {
            self.scroll.offset += way as f32 * self.scroll.key_step();
            self.following = false;
        } else if count > 1 {
            self.move_focus((self.focus as i32 + way).rem_euclid(count as i32) as usize);
        }
    }

    fn press(&mut self, at: Vec2) {
        self.following = false;
        let item = self.item_at(at);
        self.focus = item.unwrap_or(self.focus);
        self.drag = Some(Drag::Tap(at, item));
        if item.is_none() && self.scroll.bar.is_some_and(|bar| bar.contains(at)) {
            let grip = self.scroll.grip(at);
            self.drag = Some(Drag::Thumb(grip));
            self.scroll.drag_thumb(at, grip);
        }
    }

    fn point<A: Clone>(&mut self, menu: &Menu<A>, at: Vec2) -> Option<A> {
        if let Some(Drag::Tap(from, item)) = self.drag {
            let wander = (at - from).abs() / (self.finger * WANDER);
            let is_gauge = item.and_then(|item| menu.items.get(item)).is_some_and(|item| item.is_gauge());
            if is_gauge && self.share_of_value(from) >= -REACH && wander.x > wander.y.max(0.3) {
                self.drag = Some(Drag::Gauge);
            } else if wander.y > 1.0 && self.scroll.overflow > 0.0 {
                self.drag = Some(Drag::Scroll(from.y + self.scroll.offset));
            }
        }
        match self.drag {
            Some(Drag::Tap(..)) => {}
            Some(Drag::Scroll(depth)) => self.scroll.offset = depth - at.y,
            Some(Drag::Thumb(grip)) => self.scroll.drag_thumb(at, grip),
            Some(Drag::Gauge) => return self.answer(menu, Use::Slide(self.share_of_value(at))),
            None => {
                self.focus = self.item_at(at).unwrap_or(self.focus);
                self.following = false;
            }
        }
        None
    }

    /// How far across the value of the item in focus a place is.
    fn share_of_value(&self, at: Vec2) -> f32 {
        self.rows.get(self.focus).map_or(0.0, |(_, value)| (at.x - value.min.x) / value.size().x)
    }

    fn answer<A: Clone>(&self, menu: &Menu<A>, how: Use) -> Option<A> {
        let (values, current, is_gauge) = match &menu.items.get(self.focus)?.kind {
            ItemKind::Button(answer) => return matches!(how, Use::Accept | Use::Tap(_)).then(|| answer.clone()),
            ItemKind::Values { values, current, gauge } => (values, *current as i32, *gauge),
        };
        let count = values.len() as i32;
        let within = |value: i32| value.max(0).min(count - 1);
        let next = match how {
            Use::Adjust(_) if count == 1 => return None,
            Use::Adjust(way) if is_gauge => within(current + way),
            Use::Adjust(way) => current + way,
            Use::Set(value) => within(value as i32),
            Use::Tap(share) if is_gauge && share < -REACH => return None,
            Use::Tap(share) if is_gauge => within((share * count as f32) as i32),
            Use::Slide(share) => Some(within((share * count as f32) as i32)).filter(|&next| next != current)?,
            Use::Tap(share) if (-REACH..LEFT_ARROW).contains(&share) => current - 1,
            Use::Tap(_) | Use::Accept => current + 1,
        };
        Some(values[next.rem_euclid(count) as usize].1.clone())
    }
}

/// What is done to the item in focus. A pointer's place is a share of the way across the item's value.
#[derive(Clone, Copy)]
enum Use {
    Accept,
    Adjust(i32),
    Set(usize),
    Tap(f32),
    Slide(f32),
}
