//! Sends what a device does to the menu or to the game.

use super::Engine;
use super::guard::{Arrival, SURPRISE_SECONDS, Source};
use super::repeat::Repeat;
use crate::controls::{device_of, direction};
use crate::settings::DIRECTIONS;
use crate::ui::Gesture;
use crate::{Device, Do, Page, Settings, Vec2, View};
use nihilo_shell::{Event, Phase, Screen};

/// How far a stick must lean to move in a menu.
pub const LEAN: f32 = 0.6;
/// What stands for the stick among the controls that are held.
pub const STICK: &str = "Stick";
/// A screen whose shape changes by more than this share has been turned, and has not just lost an address bar.
const TURNED: f32 = 0.25;

fn step(direction: Vec2) -> Option<Gesture> {
    match (direction.x as i32, direction.y as i32) {
        (0, 0) => None,
        (across, 0) => Some(Gesture::Adjust(across)),
        (_, down) => Some(Gesture::Step(down)),
    }
}

/// The move that a key or a button makes, however the player has bound it for play.
pub fn move_of(control: &str) -> Option<Gesture> {
    step(direction(control, &Settings::default()))
}

/// The move that a stick makes as it leaves the middle.
pub fn lean(before: Vec2, now: Vec2) -> Option<Gesture> {
    let reach = now.abs().max_element();
    if reach > LEAN && before.abs().max_element() <= LEAN { step(now / reach) } else { None }
}

impl<V: View> Engine<V> {
    pub(super) fn device_event(&mut self, event: Event) {
        if self.with_widgets(&|widgets, context| widgets.hear(&event, context)) {
            return;
        }
        match event {
            Event::Button(control, true) => self.press(control),
            Event::Button(control, false) => {
                self.menus.repeat.take_if(|repeat| repeat.control == control);
                self.devices.controls.button(control, false, &self.saves.settings);
            }
            Event::Pointer { id, phase, at, touch } => {
                if phase == Phase::Down {
                    self.devices.latest = if touch { Device::Touch } else { Device::Mouse };
                }
                self.point(id, phase, at, touch);
            }
            Event::Look(motion) if self.is_steering() => self.devices.controls.mouse_motion(motion),
            Event::FreeMouse(across) => self.devices.controls.free_mouse(across.filter(|_| self.is_steering())),
            Event::Wheel(pixels) => {
                let steps = self.devices.wheel.scroll(pixels);
                (0..steps.abs()).for_each(|_| self.press(if steps > 0 { "WheelDown" } else { "WheelUp" }.into()));
            }
            Event::Sticks(left, right) => {
                let [before, _] = std::mem::replace(&mut self.devices.controls.sticks, [left, right]);
                if let Some(gesture) = lean(before, left) {
                    self.devices.latest = Device::Pad;
                    self.hold_gesture(STICK, gesture);
                }
                self.menus.repeat.take_if(|repeat| repeat.control == STICK && left.abs().max_element() <= LEAN);
            }
            Event::Activate(item) => self.navigate(Gesture::Activate(item)),
            Event::Focus(item) => self.navigate(Gesture::Focus(item)),
            Event::Set(item, value) => self.navigate(Gesture::Set(item, value)),
            Event::Back => self.go_back(),
            Event::Interrupted => self.interrupt(),
            _ => {}
        }
    }

    pub(super) fn release(&mut self) {
        self.menus.repeat = None;
        self.let_go_of_strip();
        self.devices.controls.release();
        self.devices.touch.iter_mut().for_each(|touch| touch.release());
    }

    pub(super) fn interrupt(&mut self) {
        self.release();
        self.devices.controls.sticks = [Vec2::ZERO; 2];
        self.sync_storage();
        if self.is_steering() {
            self.cut_in();
        }
    }

    /// A finger stays where it is on the glass as the picture turns under it, so it is no longer where it was.
    pub(super) fn resize(&mut self, screen: Screen) {
        let shape = |screen: Screen| screen.size.x / screen.size.y;
        let is_turned = (shape(screen) / shape(self.screen) - 1.0).abs() > TURNED;
        self.screen = screen;
        if is_turned && !self.loading {
            self.release();
        }
    }

    /// The browser's Back, which is also a phone's.
    fn go_back(&mut self) {
        match self.menus.page() {
            _ if self.menus.layers.len() > 1 => self.act(Do::Back),
            Page::Over => self.act(Do::Title),
            Page::Playing => {
                self.cut_in();
                self.menus.layers.iter_mut().skip(1).for_each(|pause| pause.is_last_stop = true);
                self.refresh();
            }
            _ => {}
        }
    }

    /// Pauses while the player's hands may still be busy.
    fn cut_in(&mut self) {
        self.act(Do::Open(Page::Paused));
        if self.menus.current.is_some() {
            self.menus.guard.arrive(Arrival::Surprise);
        }
    }

    fn press(&mut self, control: String) {
        self.devices.latest = device_of(&control);
        let source = Source::Control(control.clone());
        if self.action_to_bind().is_some() && !control.starts_with("Wheel") {
            if control != "MouseLeft" && self.menus.guard.admits(source, "") {
                self.rebind(&control);
            }
            return;
        }
        if self.is_watching() {
            if self.menus.guard.admits(source, "") {
                self.press_while_watching(&control);
            }
            return;
        }
        let is_bound =
            || self.about.actions.iter().chain(&DIRECTIONS).any(|&action| self.saves.settings.binds(action, &control));
        let gesture = match (control.as_str(), self.menus.page()) {
            ("Escape" | "KeyP" | "PadStart", Page::Playing) if !is_bound() => {
                self.menus.guard.admits(source, "");
                return self.act(Do::Open(Page::Paused));
            }
            _ if self.is_steering() => {
                if self.menus.guard.admits(source, "") {
                    self.devices.controls.button(control, true, &self.saves.settings);
                }
                return;
            }
            // Escape that frees the mouse may also arrive as a key, just after the pause that it caused.
            ("Escape", Page::Paused) if self.about.mouse_look && self.menus.panel.age < SURPRISE_SECONDS => return,
            ("Escape" | "Backspace" | "PadEast", _) | ("KeyP" | "PadStart", Page::Paused)
                if self.menus.layers.len() > 1 =>
            {
                self.menus.guard.admits(source, "");
                return self.act(Do::Back);
            }
            ("Enter" | "NumpadEnter" | "Space" | "PadSouth" | "PadStart", _) => {
                if self.admits(source, Some(self.menus.panel.focus)) {
                    self.gesture(Gesture::Accept);
                }
                return;
            }
            ("WheelUp", _) => return self.navigate(Gesture::Step(-1)),
            ("WheelDown", _) => return self.navigate(Gesture::Step(1)),
            (control, _) => move_of(control),
        };
        gesture.into_iter().for_each(|gesture| self.hold_gesture(&control, gesture));
    }

    /// Makes a move, which repeats for as long as `control` is held.
    fn hold_gesture(&mut self, control: &str, gesture: Gesture) {
        self.menus.repeat =
            (self.menus.current.is_some() && !self.menus.guard.is_waiting()).then(|| Repeat::new(control, gesture));
        self.navigate(gesture);
    }

    pub(super) fn repeat_gesture(&mut self, seconds: f32) {
        let due = self.menus.repeat.as_mut().and_then(|repeat| repeat.advance(seconds));
        if let Some((gesture, menu)) = due.zip(self.menus.current.as_ref())
            && self.menus.panel.repeats(menu, gesture)
        {
            self.navigate(gesture);
        }
    }

    /// Whether a press on this item of the menu was meant for it.
    fn admits(&mut self, source: Source, item: Option<usize>) -> bool {
        let label = self.menus.current.as_ref().zip(item).map_or("", |(menu, item)| menu.label(item));
        self.menus.guard.admits(source, label)
    }

    fn navigate(&mut self, gesture: Gesture) {
        if self.menus.current.is_some() && self.menus.guard.admits_move() {
            self.gesture(gesture);
        }
    }

    fn point(&mut self, id: u64, phase: Phase, at: Vec2, touch: bool) {
        let on_canvas = self.lens().screen_to_canvas(at);
        let item = self.menus.panel.item_at(on_canvas);
        if phase == Phase::Down && !self.admits(Source::pointer(at, self.screen), item) {
            return;
        }
        if !self.is_steering() && !self.is_watching() {
            return match phase {
                Phase::Down => self.gesture(Gesture::Press(on_canvas)),
                Phase::Move => self.gesture(Gesture::Point(on_canvas)),
                Phase::Up => self.gesture(Gesture::Release(on_canvas)),
                Phase::Cancel => self.gesture(Gesture::Release(Vec2::NAN)),
            };
        }
        if phase == Phase::Down && self.devices.pause_button.is_some_and(|button| button.contains(on_canvas)) {
            return self.cut_in();
        }
        if self.is_watching() {
            return self.point_while_watching(phase, on_canvas);
        }
        let controls = self.devices.touch.as_mut().filter(|_| touch);
        if !controls.is_some_and(|controls| controls.touch(id, phase, at, self.screen, &mut self.devices.controls)) {
            self.devices.controls.pointer(id, phase, at);
        }
    }

    pub(super) fn gesture(&mut self, gesture: Gesture) {
        let for_a_bot = self.menus.page() == Page::Playing && !self.session.is_persons();
        let Some(menu) =
            self.menus.current.as_ref().filter(|_| !(self.menus.guard.is_waiting() || for_a_bot || self.loading))
        else {
            return;
        };
        let focus = self.menus.panel.focus;
        match self.menus.panel.apply(menu, gesture) {
            Some(action) => self.act(action),
            None if self.menus.panel.focus != focus => self.sound.audio.play_in_menu("menu-move"),
            None => {}
        }
    }
}
