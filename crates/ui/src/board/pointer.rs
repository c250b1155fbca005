//! What the mouse and a finger do, beyond what they do to a menu: hovering, long presses and dragging.

use super::{Board, Held};
use crate::panel::{Drag, WANDER};
use crate::{Device, Gesture};
use nihilo_base::Vec2;

impl Board {
    /// The number of the control that is drawn at this place.
    pub fn control_at(&self, at: Vec2) -> Option<usize> {
        self.panel.item_at(at)
    }

    /// Whether a widget is at this place, so that a press there is not for the game's world.
    pub fn covers(&self, at: Vec2) -> bool {
        let is_on_a_plate = self.sheet.plates.iter().any(|plate| plate.contains(at));
        is_on_a_plate || self.control_at(at).is_some() || self.sheet.list_at(at).is_some()
    }

    /// Scrolls the list under the mouse, or else the only one, and tells whether there was any.
    pub fn wheel(&mut self, distance: f32) -> bool {
        let mut scrollable = self.sheet.lists.iter().filter(|list| list.1.bar.is_some()).map(|list| list.0);
        let only = scrollable.next().filter(|_| scrollable.next().is_none() && self.takes_keys());
        let list = self.pointer.and_then(|at| self.sheet.list_at(at)).or(only);
        let scroll = list.and_then(|list| self.sheet.scroll_mut(list));
        scroll.map(|scroll| scroll.offset += distance).is_some()
    }

    pub(super) fn press(&mut self, at: Vec2) {
        self.pointer = Some(at);
        self.pressed_list = self.sheet.list_at(at);
        if self.device == Device::Touch {
            self.dwell = None;
        }
        if self.control_at(at).is_none() {
            self.held = None;
            // That is how a phone's keyboard is put away.
            self.editing.take_if(|_| self.device == Device::Touch);
        }
        self.relay(Gesture::Press(at), self.pressed_list);
    }

    pub(super) fn point(&mut self, at: Vec2) {
        self.pointer = Some(at);
        if let Some(Drag::Tap(from, Some(pressed))) = self.panel.drag {
            let control = &self.sheet.controls[pressed];
            let moved = (at - from).abs();
            // A finger that moves along a list is scrolling it.
            let scrolls = self.device == Device::Touch && self.pressed_list.is_some() && moved.y > moved.x;
            let is_dragged = moved.length() > self.panel.finger * WANDER && control.is_enabled && !scrolls;
            if let Some(payload) = control.payload.filter(|_| is_dragged) {
                self.held = Some(Held { id: control.id, payload, dragged_from: Some(from) });
                self.panel.drag = None;
            }
        }
        // The mouse may wander while its owner types, and leaves the focus only where a key would be of use.
        let is_button =
            |index: usize| self.sheet.controls[index].is_usable() && self.sheet.controls[index].line.is_none();
        if self.panel.drag.is_some() {
            self.relay(Gesture::Point(at), self.pressed_list);
        } else if self.editing.is_none() && self.control_at(at).is_some_and(is_button) {
            self.relay(Gesture::Point(at), None);
        }
    }

    pub(super) fn release(&mut self, at: Vec2) {
        let is_finger = self.device == Device::Touch;
        if self.held.is_some_and(|held| held.dragged_from.is_some()) {
            match self.control_at(at).filter(|&under| self.sheet.controls[under].is_target()) {
                Some(target) => self.use_control(target, 0),
                None => self.held = None,
            }
        } else if is_finger && self.explained().is_some() {
            // It was a long press, to read the tooltip.
            self.panel.drag = None;
        } else {
            let is_tap = matches!(self.panel.drag, Some(Drag::Tap(..)));
            self.relay(Gesture::Release(at), self.pressed_list);
            self.follow_focus();
            // What a tap has picked up, or could only ask about, goes on showing its tooltip.
            if is_tap && !self.has_answers() {
                return;
            }
        }
        self.pointer.take_if(|_| is_finger);
    }
}
