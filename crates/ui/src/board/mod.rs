//! What the engine remembers of a game's own screen between frames, and what using a control does.

mod editing;
mod keys;
mod pointer;
pub(crate) mod sheet;

use crate::panel::{Drag, GLOW_RATE};
use crate::{Device, Gesture, Listing, Panel};
pub use editing::Field;
pub(crate) use editing::{Editing, Letters};
use nihilo_base::{Rect, Vec2, math};
use nihilo_words::Words;
use sheet::{Control, Id, Sheet};
use std::collections::VecDeque;

/// How long the focus or a pointer rests on a widget before its tooltip shows.
const TOOLTIP_SECONDS: f32 = 0.45;
/// A slow frame counts for no more than this, or it would make a tap a long press.
const LONGEST_STEP: f32 = 0.1;

/// What was done to a control, for the next frame to tell the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Answer {
    /// With the number of the value that was chosen, if it has values.
    Used(usize),
    Dropped(usize),
}

/// What has been picked up.
#[derive(Clone, Copy)]
pub(crate) struct Held {
    pub id: Id,
    pub payload: usize,
    /// Where the pointer that drags it went down.
    pub dragged_from: Option<Vec2>,
}

/// The widgets as they were last drawn, which is what the player sees and acts on.
#[derive(Default)]
pub struct Board {
    /// Whether the player can use them now.
    pub is_live: bool,
    /// What the player used last. A screen reader counts as a keyboard.
    pub device: Device,
    /// For the few that widgets say by themselves.
    pub words: Words,
    pub(crate) sheet: Sheet,
    /// Taps, gauges and scrolling are a menu's.
    pub(crate) panel: Panel,
    /// The list that the pointer went down on.
    pressed_list: Option<Id>,
    /// Where the mouse is, or where a finger is or last asked for a tooltip.
    pub(crate) pointer: Option<Vec2>,
    pub(crate) held: Option<Held>,
    pub(crate) editing: Option<Editing>,
    /// The line that was last typed into each field, until the game has been given it.
    pub(crate) edits: Vec<(Id, String)>,
    answers: VecDeque<(Id, Answer)>,
    /// Where the focus goes once the frame is drawn.
    pub(crate) wanted_focus: Option<Id>,
    /// Something has just been picked up, and the next frame will tell where it can go.
    seeks_target: bool,
    /// Whether keys have been moved to widgets that would leave them to the game.
    has_borrowed_keys: bool,
    /// The control that is lit, and for how many seconds it has been.
    dwell: Option<(Id, f32)>,
    glows: Vec<(Id, f32)>,
    /// What the dialogue box last said, and for how many seconds it has.
    pub(crate) dialogue: (String, f32),
}

impl Board {
    /// The title of the screen.
    pub fn title(&self) -> &str {
        self.sheet.menu.title()
    }

    /// Whether the keys and the pad work the widgets, and not the game's stick.
    pub fn takes_keys(&self) -> bool {
        self.has_controls() && (!self.sheet.leaves_keys || self.has_borrowed_keys)
    }

    /// Whether the player has moved them to widgets that would leave them to the game.
    pub fn has_borrowed_keys(&self) -> bool {
        self.has_borrowed_keys && self.sheet.leaves_keys
    }

    /// Whether there is anything to focus.
    pub fn has_controls(&self) -> bool {
        !self.sheet.controls.is_empty()
    }

    /// Whether something has been done that the game has yet to hear of.
    pub fn has_answers(&self) -> bool {
        !self.answers.is_empty()
    }

    /// The number of the control that keys act on.
    pub fn focus(&self) -> usize {
        self.panel.focus
    }

    /// What the control of this number is called.
    pub fn label(&self, control: usize) -> &str {
        self.sheet.menu.label(control)
    }

    /// Whether using the control of this number only picks it up or puts it back, which does no harm.
    pub fn only_lifts(&self, control: usize) -> bool {
        self.sheet.controls.get(control).is_some_and(|control| control.payload.is_some() && !control.takes_drops)
    }

    /// What is on the screen, in words.
    pub fn listing(&self) -> Listing<'_> {
        let mut listing = self.panel.listing(&self.sheet.menu);
        for ((item, place), control) in listing.items.iter_mut().zip(&mut listing.places).zip(&self.sheet.controls) {
            item.is_disabled = !control.is_enabled;
            item.is_held = self.is_held(control.id);
            *place = control.visible().unwrap_or(control.area);
        }
        // The platform's own text box has the focus while it is typed in.
        listing.focus.take_if(|_| !self.takes_keys() || self.field().is_some());
        listing
    }

    pub(crate) fn focused(&self) -> Option<&Control> {
        self.sheet.controls.get(self.panel.focus)
    }

    pub(crate) fn is_held(&self, id: Id) -> bool {
        self.held.is_some_and(|held| held.id == id)
    }

    /// The control under the pointer, or else the one that keys would act on.
    pub(crate) fn lit(&self) -> Option<&Control> {
        match self.device {
            _ if !self.is_live || matches!(self.panel.drag, Some(Drag::Scroll(_) | Drag::Thumb(_))) => None,
            Device::Mouse | Device::Touch => self.sheet.controls.get(self.control_at(self.pointer?)?),
            Device::Keyboard | Device::Pad => self.focused().filter(|_| self.takes_keys()),
        }
    }

    /// How far a control is lit, from 0 to 1.
    pub(crate) fn glow(&self, id: Id) -> f32 {
        self.glows.iter().find(|glow| glow.0 == id).map_or(0.0, |glow| glow.1)
    }

    /// The control whose tooltip is due.
    pub(crate) fn explained(&self) -> Option<&Control> {
        let is_due = |control: &&Control| self.dwell.is_some_and(|it| it.0 == control.id && it.1 >= TOOLTIP_SECONDS);
        let is_dragging = self.held.is_some_and(|held| held.dragged_from.is_some());
        self.lit().filter(is_due).filter(|control| !control.tooltip.is_empty() && !is_dragging)
    }

    /// Moves its animations on.
    pub fn advance(&mut self, seconds: f32) {
        let (lit, step) = (self.lit().map(|control| control.id), seconds.min(LONGEST_STEP));
        let rested = self.dwell.filter(|dwell| Some(dwell.0) == lit).map_or(0.0, |dwell| dwell.1 + step);
        self.dwell = lit.map(|id| (id, rested));
        self.glows.extend(lit.filter(|&id| self.glow(id) == 0.0).map(|id| (id, f32::MIN_POSITIVE)));
        self.glows.retain_mut(|(id, glow)| {
            *glow = math::approach(*glow, f32::from(Some(*id) == lit), seconds * GLOW_RATE);
            *glow > 0.0
        });
        self.panel.age += seconds;
        self.dialogue.1 += seconds;
    }

    /// Does what `gesture` asks.
    pub fn apply(&mut self, gesture: Gesture) {
        let is_adjustable = self.sheet.menu.items.get(self.panel.focus).is_some_and(|item| item.is_adjustable());
        match gesture {
            Gesture::Press(at) => return self.press(at),
            Gesture::Point(at) => return self.point(at),
            Gesture::Release(at) => return self.release(at),
            Gesture::Step(way) => self.step(Vec2::Y * way as f32),
            Gesture::Adjust(way) if !is_adjustable => self.step(Vec2::X * way as f32),
            _ => {
                self.has_borrowed_keys = true;
                self.relay(gesture, None);
            }
        }
        self.follow_focus();
    }

    /// Has the panel take a gesture as it would a menu's, scrolling `list`.
    fn relay(&mut self, gesture: Gesture, list: Option<Id>) {
        self.panel.scroll = list.and_then(|list| self.sheet.scroll_mut(list).copied()).unwrap_or_default();
        let answer = self.panel.apply(&self.sheet.menu, gesture);
        if let Some(scroll) = list.and_then(|list| self.sheet.scroll_mut(list)) {
            *scroll = self.panel.scroll;
        }
        if let Some(value) = answer {
            self.use_control(self.panel.focus, value);
        }
    }

    fn use_control(&mut self, index: usize, value: usize) {
        let Some(control) = self.sheet.controls.get(index).cloned() else { return };
        match (self.held.take(), control.payload) {
            (Some(held), _) if held.id == control.id => {}
            (Some(held), _) if control.is_target() => {
                self.answer(control.id, Answer::Dropped(held.payload));
                self.wanted_focus = Some(held.id);
            }
            (_, _) if !control.is_usable() => self.dwell = Some((control.id, TOOLTIP_SECONDS)),
            (_, Some(payload)) => {
                self.held = Some(Held { id: control.id, payload, dragged_from: None });
                self.seeks_target = true;
            }
            (_, None) if control.line.is_some() => self.use_field(&control),
            (_, None) => self.answer(control.id, Answer::Used(value)),
        }
    }

    fn answer(&mut self, id: Id, answer: Answer) {
        // A gauge that is dragged needs only its last value.
        self.answers.pop_back_if(|last| last.0 == id && matches!(self.panel.drag, Some(Drag::Gauge)));
        self.answers.push_back((id, answer));
        self.has_borrowed_keys &= !self.sheet.leaves_keys;
    }

    /// Takes the next thing that the game should hear of.
    pub(crate) fn next_answer(&mut self) -> Option<(Id, Answer)> {
        self.answers.pop_front()
    }

    /// Does what Escape should, and tells whether there was anything to undo or close.
    pub fn cancel(&mut self) -> bool {
        if let Some(held) = self.held.take() {
            self.panel.drag = None;
            self.panel.focus = self.sheet.find(held.id).unwrap_or(self.panel.focus);
        } else if let Some(editing) = self.editing.as_mut().filter(|editing| editing.letters.is_some()) {
            editing.letters = None;
            self.wanted_focus = Some(editing.id);
        } else if let Some(control) = self.sheet.controls.iter().find(|it| it.cancels && it.is_enabled) {
            self.answer(control.id, Answer::Used(0));
        } else {
            return std::mem::take(&mut self.has_borrowed_keys) && self.sheet.leaves_keys;
        }
        true
    }

    /// Lets go of what the player's hands were doing, as when a menu opens.
    pub fn rest(&mut self) {
        self.held = None;
        self.editing = None;
        self.panel.drag = None;
    }

    /// Takes the widgets that have just been drawn in place of the last frame's.
    pub(crate) fn show(&mut self, sheet: Sheet, finger: f32) {
        let old = std::mem::replace(&mut self.sheet, sheet);
        let row = |control: &Control| (control.visible().unwrap_or(NOWHERE), control.value_area);
        self.panel.rows = self.sheet.controls.iter().map(row).collect();
        self.panel.finger = finger;
        let now = |index: usize| self.sheet.find(old.controls.get(index)?.id);
        if let Some(Drag::Tap(from, Some(pressed))) = self.panel.drag {
            self.panel.drag = now(pressed).map(|pressed| Drag::Tap(from, Some(pressed)));
        }
        let is_draggable = |held: &Held| {
            let control = self.sheet.find(held.id).map(|index| &self.sheet.controls[index]);
            control.is_some_and(|control| control.is_enabled && control.payload == Some(held.payload))
        };
        self.held.take_if(|held| !is_draggable(held));
        self.refocus(old.controls.get(self.panel.focus));
        self.follow_focus();
        self.reveal_focus();
    }

    /// Begins another screen. The mouse is still where it was.
    pub fn start_afresh(&mut self) {
        let pointer = self.pointer.filter(|_| self.device == Device::Mouse);
        *self = Self { is_live: self.is_live, device: self.device, words: self.words, pointer, ..Self::default() };
    }
}

/// Where a control is that has scrolled out of its list.
const NOWHERE: Rect = Rect { min: Vec2::MAX, max: Vec2::MAX };
