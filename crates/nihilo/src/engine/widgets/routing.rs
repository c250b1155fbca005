//! Which of a device's doings are for the widgets, and what they mean there.

use super::{Context, OwnScreen};
use crate::controls::device_of;
use crate::engine::guard::Source;
use crate::engine::repeat::Repeat;
use crate::engine::routing::{LEAN, STICK, lean, move_of};
use crate::ui::Gesture;
use crate::{Device, Vec2};
use nihilo_shell::{Event, PLATFORM, Phase};

/// The CSS pixels that a list moves for each pixel of a wheel.
const WHEEL: f32 = 0.6;

impl OwnScreen {
    pub(super) fn route(&mut self, event: &Event, context: &mut Context) -> bool {
        if let Event::Button(control, is_down) = event {
            self.repeat.take_if(|repeat| !is_down && repeat.control == *control);
            self.is_shifted = if control.starts_with("Shift") { *is_down } else { self.is_shifted };
        }
        match *event {
            _ if !context.is_live => false,
            Event::Button(ref control, true) => self.press(control, context),
            Event::Pointer { id, phase, at, touch } => self.point(id, phase, at, touch, context),
            Event::Wheel(pixels) => self
                .board
                .wheel(pixels * WHEEL * context.screen.ratio * context.lens.canvas().y / context.screen.size.y),
            Event::Sticks(left, _) if self.board.takes_keys() => {
                if let Some(gesture) = lean(std::mem::replace(&mut self.stick, left), left) {
                    self.use_device(Device::Pad, context);
                    self.hold(STICK, gesture, context);
                }
                self.repeat.take_if(|repeat| repeat.control == STICK && left.abs().max_element() <= LEAN);
                true
            }
            Event::Activate(control) => self.read_out(Gesture::Activate(control), context),
            Event::Focus(control) => self.read_out(Gesture::Focus(control), context),
            Event::Set(control, value) => self.read_out(Gesture::Set(control, value), context),
            Event::Back => self.board.cancel(),
            _ => false,
        }
    }

    fn use_device(&mut self, device: Device, context: &mut Context) {
        context.devices.latest = device;
        self.board.device = device;
    }

    /// What a screen reader asks for.
    fn read_out(&mut self, gesture: Gesture, context: &mut Context) -> bool {
        self.board.device = Device::Keyboard;
        self.navigate(gesture, context);
        true
    }

    fn press(&mut self, control: &str, context: &mut Context) -> bool {
        let device = device_of(control);
        let is_bound = context.about.actions.iter().any(|&action| context.settings.binds(action, control));
        let takes_keys = self.board.takes_keys();
        let source = Source::Control(control.into());
        let tab = match control {
            // A text box of the page's says which way.
            "TabOn" => 1,
            "TabBack" => -1,
            _ if is_bound || !self.board.has_controls() => 0,
            // A page moves the focus itself, and tells of it.
            "Tab" if takes_keys && PLATFORM.has_screen_readers => return true,
            "Tab" if self.is_shifted => -1,
            "Tab" | "PadSelect" => 1,
            "PadR1" => i32::from(takes_keys),
            "PadL1" => -i32::from(takes_keys),
            _ => 0,
        };
        match control {
            _ if tab != 0 => {
                self.use_device(device, context);
                if context.guard.admits_move() {
                    self.board.tab(tab);
                    context.audio.play_in_menu("menu-move");
                }
            }
            "Escape" | "Backspace" | "PadEast" | "MouseRight" if self.board.cancel() => {
                context.guard.admits(source, "");
                context.audio.play_in_menu("menu-back");
            }
            _ if !takes_keys => return false,
            "Enter" | "NumpadEnter" | "Space" | "PadSouth" => {
                self.use_device(device, context);
                if self.admits(source, Some(self.board.focus()), context) {
                    self.gesture(Gesture::Accept, context);
                }
            }
            // A letter that the game has bound is the game's, since the arrows move too.
            _ if is_bound && control.starts_with("Key") => return false,
            _ => {
                let Some(gesture) = move_of(control) else { return false };
                self.use_device(device, context);
                self.hold(control, gesture, context);
            }
        }
        true
    }

    /// Whether a press on this control was meant for it.
    fn admits(&self, source: Source, control: Option<usize>, context: &mut Context) -> bool {
        match control {
            Some(control) if self.board.only_lifts(control) => context.guard.admits_move(),
            _ => context.guard.admits(source, control.map_or("", |control| self.board.label(control))),
        }
    }

    /// Makes a move, which repeats for as long as `control` is held.
    fn hold(&mut self, control: &str, gesture: Gesture, context: &mut Context) {
        self.repeat = (!context.guard.is_waiting()).then(|| Repeat::new(control, gesture));
        self.navigate(gesture, context);
    }

    pub(super) fn repeat_gesture(&mut self, seconds: f32, context: &mut Context) {
        let due = self.repeat.as_mut().and_then(|repeat| repeat.advance(seconds));
        if let Some(gesture) = due.filter(|&gesture| self.board.repeats(gesture)) {
            self.navigate(gesture, context);
        }
    }

    fn navigate(&mut self, gesture: Gesture, context: &mut Context) {
        if context.guard.admits_move() {
            self.gesture(gesture, context);
        }
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) {
        let (focus, had_answers) = (self.board.focus(), self.board.has_answers());
        self.board.apply(gesture);
        if self.board.has_answers() && !had_answers {
            context.audio.play_in_menu("menu-select");
        } else if self.board.focus() != focus && !matches!(gesture, Gesture::Press(_)) {
            context.audio.play_in_menu("menu-move");
        }
    }

    fn point(&mut self, id: u64, phase: Phase, at: Vec2, touch: bool, context: &mut Context) -> bool {
        let on_canvas = context.lens.screen_to_canvas(at);
        let device = if touch { Device::Touch } else { Device::Mouse };
        match (phase, self.pointer) {
            (Phase::Down, _) if context.devices.pause_button.is_some_and(|button| button.contains(on_canvas)) => false,
            (Phase::Down, Some(_)) if touch => self.board.covers(on_canvas) || self.hides_touch_controls(context),
            (Phase::Down, _) => {
                self.use_device(device, context);
                if !self.board.covers(on_canvas) {
                    self.board.apply(Gesture::Press(on_canvas));
                    self.board.apply(Gesture::Release(on_canvas));
                    return touch && self.hides_touch_controls(context);
                }
                let source = Source::pointer(at, context.screen);
                if self.admits(source, self.board.control_at(on_canvas), context) {
                    self.pointer = Some(id);
                    self.gesture(Gesture::Press(on_canvas), context);
                }
                true
            }
            (Phase::Move, Some(down)) if down == id => {
                self.gesture(Gesture::Point(on_canvas), context);
                true
            }
            (Phase::Move, None) if !touch => {
                self.board.device = Device::Mouse;
                self.gesture(Gesture::Point(on_canvas), context);
                false
            }
            (Phase::Up | Phase::Cancel, Some(down)) if down == id => {
                self.pointer = None;
                self.gesture(Gesture::Release(if phase == Phase::Up { on_canvas } else { Vec2::NAN }), context);
                true
            }
            _ => false,
        }
    }

    fn hides_touch_controls(&self, context: &Context) -> bool {
        self.board.takes_keys() && context.devices.touch.is_some()
    }
}
