//! What the widgets of one frame were, and where.

use crate::scroll::Scroll;
use crate::{Item, Menu};
use nihilo_base::{Rect, Vec2};
use nihilo_render::{Canvas, Type};
use nihilo_words::Text;
use std::panic::Location;

/// The call in a game's code that made a widget.
pub type Site = &'static Location<'static>;

/// Tells a widget from frame to frame, though its words and its neighbours change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Id {
    pub site: Site,
    /// How many widgets that call has made earlier in the frame.
    pub occurrence: usize,
}

/// A text field's line, as it was drawn.
#[derive(Clone)]
pub struct Line {
    pub text: String,
    pub most_letters: usize,
    pub style: Type,
    /// How far it has slid to the left, to show its caret.
    pub slide: f32,
    /// The width that it had, before any grid shrank it.
    pub width: f32,
}

/// A widget that can take the focus.
#[derive(Clone)]
pub struct Control {
    pub id: Id,
    pub area: Rect,
    /// The part that shows its value.
    pub value_area: Rect,
    /// The innermost list that it scrolls with, and the window that it is seen through.
    pub list: Option<(Id, Rect)>,
    pub is_enabled: bool,
    /// The game asked whether it was clicked.
    pub acts: bool,
    pub cancels: bool,
    pub takes_drops: bool,
    pub payload: Option<usize>,
    pub line: Option<Line>,
    pub tooltip: Text,
}

impl Control {
    pub fn new(id: Id, area: Rect) -> Self {
        Self {
            id,
            area,
            value_area: area,
            list: None,
            is_enabled: true,
            acts: false,
            cancels: false,
            takes_drops: false,
            payload: None,
            line: None,
            tooltip: Text::default(),
        }
    }

    /// The part that can be seen.
    pub fn visible(&self) -> Option<Rect> {
        self.list.map_or(Some(self.area), |(_, window)| overlap(self.area, window))
    }

    pub fn is_usable(&self) -> bool {
        self.is_enabled && (self.acts || self.payload.is_some() || self.line.is_some())
    }

    pub fn is_target(&self) -> bool {
        self.is_enabled && self.takes_drops
    }
}

fn overlap(a: Rect, b: Rect) -> Option<Rect> {
    let (min, max) = (a.min.max(b.min), a.max.min(b.max));
    min.cmplt(max).all().then_some(Rect { min, max })
}

/// How much of each kind a sheet held at some moment, so that what came after can be moved together.
#[derive(Clone, Copy)]
pub struct Bookmark {
    pub controls: usize,
    pub lines: usize,
    lists: usize,
    plates: usize,
}

pub struct Sheet {
    /// The words, and an item for each control. It is a menu, so that whatever works a menu works it.
    pub menu: Menu<usize>,
    pub controls: Vec<Control>,
    pub lists: Vec<(Id, Scroll)>,
    /// What keeps a pointer from the game's world.
    pub plates: Vec<Rect>,
    /// The picture of what is being dragged, and its area in that picture.
    pub dragged: Option<(Canvas, Rect)>,
    pub leaves_keys: bool,
    /// The last widget that each call made.
    made: Vec<Id>,
}

impl Default for Sheet {
    fn default() -> Self {
        Self::new("")
    }
}

impl Sheet {
    pub fn new(title: &str) -> Self {
        Self {
            menu: Menu::new(title),
            controls: Vec::new(),
            lists: Vec::new(),
            plates: Vec::new(),
            dragged: None,
            leaves_keys: false,
            made: Vec::new(),
        }
    }

    pub fn next_id(&mut self, site: Site) -> Id {
        match self.made.iter_mut().find(|id| id.site == site) {
            Some(id) => {
                id.occurrence += 1;
                *id
            }
            None => *self.made.push_mut(Id { site, occurrence: 0 }),
        }
    }

    pub fn add(&mut self, control: Control, item: Item<usize>) -> usize {
        self.menu.items.push(item);
        self.controls.push(control);
        self.controls.len() - 1
    }

    pub fn find(&self, id: Id) -> Option<usize> {
        self.controls.iter().position(|control| control.id == id)
    }

    pub fn scroll_mut(&mut self, list: Id) -> Option<&mut Scroll> {
        self.lists.iter_mut().find(|known| known.0 == list).map(|known| &mut known.1)
    }

    /// The innermost list that can scroll at this place.
    pub fn list_at(&self, at: Vec2) -> Option<Id> {
        let holds = |scroll: &Scroll| scroll.bar.is_some_and(|bar| bar.contains(at) || scroll.window.contains(at));
        self.lists.iter().find(|list| holds(&list.1)).map(|list| list.0)
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark {
            controls: self.controls.len(),
            lines: self.menu.body.len(),
            lists: self.lists.len(),
            plates: self.plates.len(),
        }
    }

    /// Scales all that came after `from` about the origin, and moves it by `offset`.
    pub fn place(&mut self, from: Bookmark, offset: Vec2, scale: f32) {
        let place = |area: &mut Rect| *area = Rect { min: area.min * scale + offset, max: area.max * scale + offset };
        for control in &mut self.controls[from.controls..] {
            place(&mut control.area);
            place(&mut control.value_area);
            control.list.iter_mut().for_each(|(_, window)| place(window));
        }
        for (_, scroll) in &mut self.lists[from.lists..] {
            place(&mut scroll.window);
            scroll.bar.iter_mut().for_each(place);
        }
        self.plates[from.plates..].iter_mut().for_each(place);
    }

    /// Makes all that came after `from` the content of a list.
    pub fn enclose(&mut self, from: Bookmark, list: Id, scroll: Scroll) {
        for control in &mut self.controls[from.controls..] {
            control.list.get_or_insert((list, scroll.window));
        }
        self.plates.truncate(from.plates);
        self.plates.push(scroll.window);
        self.lists.push((list, scroll));
    }

    /// Forgets every widget so far, which something now covers.
    pub fn cover(&mut self) {
        self.menu.items.clear();
        self.menu.body.clear();
        self.controls.clear();
        self.lists.clear();
        self.leaves_keys = false;
    }
}
