//! Where keys and a pad move the focus, and where it goes when its widget does.

use super::Board;
use super::sheet::{Control, Id};
use crate::{Device, Gesture};
use nihilo_base::Vec2;

/// Straying to the side is this many times as bad as going farther.
const SIDEWAYS: f32 = 3.0;

fn list_of(control: &Control) -> Option<Id> {
    control.list.map(|list| list.0)
}

impl Board {
    /// While something is held, only it and what takes it are offered.
    fn is_offered(&self, control: &Control) -> bool {
        self.held.is_none() || self.is_held(control.id) || control.is_target()
    }

    /// The number of the offered control with the least `cost`.
    fn cheapest(&self, cost: impl Fn(&Control) -> Option<f32>) -> Option<usize> {
        let offered = self.sheet.controls.iter().enumerate().filter(|(_, control)| self.is_offered(control));
        let costs = offered.filter_map(|(index, control)| Some((index, cost(control)?)));
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|best| best.0)
    }

    /// The nearest control that lies this way from the focus. Across, it must be in the same row.
    fn neighbour(&self, way: Vec2) -> Option<usize> {
        let from = self.focused()?;
        let across = way.perp().abs();
        let cost = |control: &Control| {
            let apart = control.area.center() - from.area.center();
            let reach = (control.area.size() + from.area.size()) / 2.0;
            let astray = (apart.abs() - reach).dot(across);
            let is_ahead = apart.dot(way) > reach.dot(way.abs()) / 2.0;
            let cost = apart.dot(way) + SIDEWAYS * astray.max(0.0) + apart.abs().dot(across) / 10.0;
            (is_ahead && (way.x == 0.0 || astray < 0.0)).then_some(cost)
        };
        // What has scrolled out of a list is nearer than what is drawn there.
        self.cheapest(|control| cost(control).filter(|_| from.list.is_some() && list_of(control) == list_of(from)))
            .or_else(|| self.cheapest(|control| control.visible().and(cost(control))))
    }

    /// The list that a step should scroll, so that no text between two controls goes by unread.
    fn list_to_scroll(&self, way: Vec2) -> Option<Id> {
        let list = list_of(self.focused()?).filter(|_| way.y != 0.0)?;
        let (_, scroll) = self.sheet.lists.iter().find(|known| known.0 == list)?;
        let next = self.neighbour(way).map(|next| &self.sheet.controls[next]);
        let reach = scroll.window.grow(scroll.key_step());
        let is_near = next.is_some_and(|next| list_of(next) == Some(list) && reach.contains(next.area.center()));
        (!is_near && scroll.can_move(way.y as i32)).then_some(list)
    }

    pub(super) fn step(&mut self, way: Vec2) {
        if let Some(scroll) = self.list_to_scroll(way).and_then(|list| self.sheet.scroll_mut(list)) {
            scroll.offset += way.y * scroll.key_step();
            scroll.settle();
        } else if let Some(next) = self.neighbour(way) {
            self.move_focus(next);
        } else {
            self.tab(way.element_sum() as i32);
        }
    }

    /// Moves the focus on, or back, in the order that the widgets were added.
    pub fn tab(&mut self, way: i32) {
        let count = self.sheet.controls.len() as i32;
        let first = i32::from(self.takes_keys());
        let mut order = (first..=count).map(|steps| (self.panel.focus as i32 + steps * way).rem_euclid(count.max(1)));
        let is_offered = |&index: &i32| self.sheet.controls.get(index as usize).is_some_and(|it| self.is_offered(it));
        if let Some(next) = order.find(is_offered) {
            self.has_borrowed_keys = true;
            self.move_focus(next as usize);
            self.follow_focus();
        }
    }

    fn move_focus(&mut self, control: usize) {
        self.panel.focus = control;
        self.panel.following = true;
    }

    /// Whether a held key should make this gesture again. It stops at the screen's edges, and never spins a choice.
    pub fn repeats(&self, gesture: Gesture) -> bool {
        let item = self.sheet.menu.items.get(self.panel.focus);
        let way = match gesture {
            Gesture::Adjust(_) if item.is_some_and(|item| item.is_adjustable()) => {
                return self.panel.repeats(&self.sheet.menu, gesture);
            }
            Gesture::Adjust(way) => Vec2::X * way as f32,
            Gesture::Step(way) => Vec2::Y * way as f32,
            _ => return false,
        };
        self.neighbour(way).is_some() || self.list_to_scroll(way).is_some()
    }

    /// Keeps the focus on the control that had it, or finds the one most like it.
    pub(super) fn refocus(&mut self, old: Option<&Control>) {
        let is_by_keys = matches!(self.device, Device::Keyboard | Device::Pad);
        let seeks_target = std::mem::take(&mut self.seeks_target) && is_by_keys;
        let target = self.sheet.controls.iter().position(Control::is_target).filter(|_| seeks_target);
        let wanted = self.wanted_focus.take().or(old.map(|old| old.id));
        let sibling = |id: Id| {
            let apart = |control: &Control| control.id.occurrence.abs_diff(id.occurrence) as f32;
            self.cheapest(|control| (control.id.site == id.site).then(|| apart(control)))
        };
        let first = || self.sheet.controls.iter().position(Control::is_usable).unwrap_or(0);
        self.panel.focus = target.or_else(|| sibling(wanted?)).unwrap_or_else(first);
        self.panel.following |= target.is_some();
    }

    /// Scrolls to the focus after a key has moved it.
    pub(super) fn reveal_focus(&mut self) {
        let is_following = std::mem::take(&mut self.panel.following);
        let Some(control) = self.focused().filter(|_| is_following) else { return };
        let (area, list) = (control.area, list_of(control));
        if let Some(scroll) = list.and_then(|list| self.sheet.scroll_mut(list)).filter(|it| it.window != area) {
            // Some of the next row shows too, so that it is plain that there is one.
            let glimpse = area.size().y.min(scroll.window.size().y - area.size().y).max(0.0) / 2.0;
            let top = area.min.y - scroll.window.min.y + scroll.offset;
            scroll.reveal(top - glimpse, top + area.size().y + glimpse);
            scroll.settle();
        }
    }
}
