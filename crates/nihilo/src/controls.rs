//! Turns what devices do, whenever they do it, into one [`Input`] a tick.

use crate::input::on_grid;
use crate::render::Lens;
use crate::settings::DIRECTIONS;
use crate::{Action, Device, Input, Pointer, Settings, TICK, Vec2, vec2};
use nihilo_shell::Phase;
use std::collections::VecDeque;

const RADIANS_PER_COUNT: f32 = 0.0022;
const STICK_RADIANS_PER_SECOND: f32 = 3.2;
/// Some systems report a jump of hundreds of counts out of nowhere. A real flick has neighbours of its own size.
const SUSPECT_COUNTS: f32 = 300.0;
/// A mouse that the sides of the screen stop keeps turning the view within this share of the width from them.
const TURNING_MARGIN: f32 = 0.12;
/// A wheel that spins freely must not go on acting long after it stops.
const MOST_NOTCHES: usize = 8;

/// The device that has this key or button.
pub(crate) fn device_of(control: &str) -> Device {
    match control.as_bytes() {
        [b'P', b'a', b'd', ..] => Device::Pad,
        [b'M', b'o', b'u', ..] | [b'W', b'h', ..] => Device::Mouse,
        _ => Device::Keyboard,
    }
}

/// The way that a control points, if it is bound to a direction.
pub(crate) fn direction(control: &str, settings: &Settings) -> Vec2 {
    let way = DIRECTIONS.iter().position(|&way| settings.binds(way, control));
    way.map_or(Vec2::ZERO, |way| [Vec2::NEG_Y, Vec2::Y, Vec2::NEG_X, Vec2::X][way])
}

/// The grid of the world that pointers land on: a power of two, no coarser than a pixel of the canvas, or than a 256th
/// of its shorter side.
fn pointer_step(lens: &Lens) -> f32 {
    const SIGN_AND_EXPONENT: u32 = 0xff80_0000;
    let step = (lens.canvas().min_element() / 256.0).min(1.0) * lens.world_units();
    f32::from_bits(step.to_bits() & SIGN_AND_EXPONENT).max(f32::MIN_POSITIVE)
}

/// One place in [`Input::pointers`], in screen space.
#[derive(Default)]
struct Finger {
    owner: Option<u64>,
    now: Pointer,
    /// What ticks have yet to see. A whole drag can fall between two ticks, and they still see its start and end.
    waiting: VecDeque<Pointer>,
    /// Whether the last waiting place may be replaced by a newer one.
    moving: bool,
}

/// What the controls on a touch screen are doing.
#[derive(Default)]
pub(crate) struct Touch {
    pub stick: Vec2,
    pub held: u32,
    /// Radians since the last tick.
    pub turn: Vec2,
}

#[derive(Default)]
pub(crate) struct Controls {
    actions: &'static [Action],
    /// Each control that is down, with the actions that it holds and the way that it points.
    held: Vec<(String, u32, Vec2)>,
    pressed: u32,
    /// The actions that were down when everything was released.
    cancelled: u32,
    /// The toggling actions that are switched on.
    latched: u32,
    pub touch: Touch,
    counts: Vec2,
    last_motion: f32,
    suspect: Vec2,
    /// What rounding left of the last turn.
    unturned: Vec2,
    /// How hard a free mouse pushes on a side of the screen, from -1 to 1.
    push: f32,
    /// Steps of the wheel that ticks have yet to see. Each gets a tick of its own.
    notches: Vec<String>,
    pub sticks: [Vec2; 2],
    fingers: [Finger; Input::POINTERS],
    pub choice: Option<u8>,
}

impl Controls {
    pub fn new(actions: &'static [Action]) -> Self {
        Self { actions, ..Self::default() }
    }

    /// Gives what must be held for as long as the button is.
    pub fn press(&mut self, action: Action, may_toggle: bool) -> u32 {
        let toggled = if action.toggles && may_toggle { action.bit() } else { 0 };
        self.pressed |= action.bit() & !self.latched;
        self.latched ^= toggled;
        action.bit() & !toggled
    }

    pub fn button(&mut self, control: String, down: bool, settings: &Settings) {
        if !control.starts_with("Wheel") {
            self.hold(control, down, settings);
        } else if down && self.notches.len() < MOST_NOTCHES {
            self.notches.push(control);
        }
    }

    fn hold(&mut self, control: String, down: bool, settings: &Settings) {
        self.held.retain(|held| held.0 != control);
        if down {
            let bound = self.actions.iter().filter(|&&action| settings.binds(action, &control));
            let bits = bound.fold(0, |bits, &action| bits | self.press(action, settings.toggle));
            let way = direction(&control, settings);
            self.held.push((control, bits, way));
        }
    }

    /// Switches off each toggled action that is no longer `sustained`.
    pub fn unlatch(&mut self, sustained: &dyn Fn(Action) -> bool) {
        self.actions.iter().filter(|&&action| !sustained(action)).for_each(|action| self.latched &= !action.bit());
    }

    /// The actions that are down.
    pub fn held(&self) -> u32 {
        self.held.iter().fold(self.pressed | self.latched | self.touch.held, |bits, held| bits | held.1)
    }

    pub fn pointer(&mut self, id: u64, phase: Phase, at: Vec2) {
        let owned = self.fingers.iter().position(|finger| finger.owner == Some(id));
        let free = || self.fingers.iter().position(|finger| finger.owner.is_none() && finger.waiting.is_empty());
        let Some(slot) = owned.or_else(|| free().filter(|_| phase == Phase::Down)) else { return };
        let finger = &mut self.fingers[slot];
        if finger.moving {
            finger.waiting.pop_back();
        }
        if phase != Phase::Cancel && *finger.waiting.back().unwrap_or(&finger.now) != Pointer::Down(at) {
            finger.waiting.push_back(Pointer::Down(at));
            finger.moving = phase == Phase::Move;
        } else {
            finger.moving = false;
        }
        finger.owner = matches!(phase, Phase::Down | Phase::Move).then_some(id);
        match phase {
            Phase::Up => finger.waiting.push_back(Pointer::Up),
            Phase::Cancel => finger.waiting.push_back(Pointer::Cancelled),
            Phase::Down | Phase::Move => {}
        }
    }

    pub fn mouse_motion(&mut self, motion: Vec2) {
        let (length, suspect) = (motion.length(), std::mem::take(&mut self.suspect));
        if length > SUSPECT_COUNTS && self.last_motion < length / 5.0 {
            self.suspect = motion;
        } else {
            let sustained = length > suspect.length() / 5.0 && motion.dot(suspect) > 0.0;
            self.counts += if sustained { motion + suspect } else { motion };
        }
        self.last_motion = length;
    }

    /// Hears how far across the screen a free mouse is, if it is there.
    pub fn free_mouse(&mut self, across: Option<f32>) {
        let from_middle = across.map_or(0.0, |across| across - 0.5);
        self.push = crate::math::ramp(0.5 - TURNING_MARGIN, 0.5, from_middle.abs()).copysign(from_middle);
    }

    /// Lets go of everything, with no penalty for what was held. What is toggled stays on.
    pub fn release(&mut self) {
        let mut released =
            Self { sticks: self.sticks, choice: self.choice, latched: self.latched, ..Self::new(self.actions) };
        released.cancelled = self.cancelled | self.held();
        for (new, old) in released.fingers.iter_mut().zip(&self.fingers) {
            if old.now != Pointer::Up {
                new.now = old.now;
                new.waiting.push_back(Pointer::Cancelled);
            }
        }
        *self = released;
    }

    fn stick(&self, which: usize, settings: &Settings) -> Vec2 {
        let stick = self.sticks[which];
        stick.normalize_or_zero() * crate::math::ramp(settings.dead_zone, 0.95, stick.length())
    }

    /// The turn that the next tick will carry, when `share` of that tick has passed.
    pub fn look(&self, settings: &Settings, share: f32) -> Vec2 {
        let stick = self.stick(1, settings);
        let turn = self.touch.turn
            + self.counts * RADIANS_PER_COUNT
            + (stick * stick.length() + Vec2::X * self.push) * STICK_RADIANS_PER_SECOND * TICK * share;
        turn * settings.sensitivity * vec2(1.0, if settings.invert { -1.0 } else { 1.0 }) + self.unturned
    }

    pub fn take(&mut self, lens: &Lens, settings: &Settings) -> Input {
        self.held.retain(|held| !held.0.starts_with("Wheel"));
        if !self.notches.is_empty() {
            let notch = self.notches.remove(0);
            self.hold(notch, true, settings);
        }
        let keys: Vec2 = self.held.iter().map(|held| held.2).sum();
        let stick = keys.max(Vec2::NEG_ONE).min(Vec2::ONE) + self.stick(0, settings) + self.touch.stick;
        let step = pointer_step(lens);
        let input = Input {
            held: self.held(),
            pressed: self.pressed,
            cancelled: std::mem::take(&mut self.cancelled) & !self.held(),
            stick: lens.direction_to_world(stick.clamp_length_max(1.0)),
            look: self.look(settings, 1.0),
            choice: self.choice.take(),
            chosen: Default::default(),
            pointers: self.fingers.each_mut().map(|finger| {
                let resting = if finger.now == Pointer::Cancelled { Pointer::Up } else { finger.now };
                finger.now = finger.waiting.pop_front().unwrap_or(resting);
                finger.moving &= !finger.waiting.is_empty();
                let Pointer::Down(at) = finger.now else { return finger.now };
                Pointer::Down(on_grid(lens.screen_to_world(at), step))
            }),
        };
        (self.pressed, self.counts, self.touch.turn) = (0, Vec2::ZERO, Vec2::ZERO);
        let rounded = input.rounded();
        self.unturned = input.look - rounded.look;
        rounded
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const JUMP: Action = Action::new(3, "Jump", &["Space", "PadSouth"]);

    fn take(controls: &mut Controls) -> Input {
        controls.take(&Lens::new(Vec2::ONE), &Settings::default())
    }

    #[test]
    fn a_tap_between_two_ticks_is_seen_once() {
        let mut controls = Controls::new(&[JUMP]);
        for down in [true, false] {
            controls.button("Space".into(), down, &Settings::default());
        }
        let inputs = [0; 2].map(|_| take(&mut controls));
        assert_eq!(inputs.map(|input| (input.pressed(JUMP), input.held(JUMP))), [(true, true), (false, false)]);
    }

    #[test]
    fn a_drag_between_two_ticks_keeps_its_start_and_end() {
        let mut controls = Controls::default();
        for (phase, x) in [(Phase::Down, 0.0), (Phase::Move, 0.25), (Phase::Move, 0.5), (Phase::Up, 0.75)] {
            controls.pointer(9, phase, vec2(x, 0.5));
        }
        let seen = [0; 3].map(|_| take(&mut controls).pointers[0]);
        assert_eq!(seen, [Pointer::Down(vec2(0.0, 0.5)), Pointer::Down(vec2(0.75, 0.5)), Pointer::Up]);
    }

    #[test]
    fn losing_focus_releases_keys_and_cancels_touches() {
        let mut controls = Controls::new(&[JUMP]);
        for key in ["KeyW", "Space"] {
            controls.button(key.into(), true, &Settings::default());
        }
        controls.pointer(1, Phase::Down, Vec2::ZERO);
        assert_eq!(take(&mut controls).stick, Vec2::NEG_Y);
        controls.release();
        controls.release();
        let input = take(&mut controls);
        assert!(input.pointers[0] == Pointer::Cancelled && input.cancelled(JUMP));
        assert_eq!(take(&mut controls), Input::default());
    }

    #[test]
    fn one_jump_of_the_mouse_is_dropped_and_a_flick_is_kept() {
        let turn = |counts: &[f32]| {
            let mut controls = Controls::default();
            counts.iter().for_each(|&x| controls.mouse_motion(vec2(x, 0.0)));
            (take(&mut controls).look.x / RADIANS_PER_COUNT).round()
        };
        assert_eq!(turn(&[3.0, 700.0, 4.0]), 7.0);
        assert_eq!(turn(&[3.0, 700.0, 600.0, 200.0]), 1503.0);
    }

    #[test]
    fn a_drifting_stick_does_nothing() {
        let mut controls = Controls { sticks: [vec2(0.15, 0.1); 2], ..Controls::default() };
        assert_eq!(take(&mut controls), Input::default());
        controls.sticks[0] = Vec2::ONE;
        assert_eq!(take(&mut controls).stick, Vec2::splat(45.0 / 64.0));
    }

    #[test]
    fn rounding_loses_nothing_of_a_slow_turn() {
        let mut controls = Controls::default();
        let mut turn = |_| {
            controls.mouse_motion(vec2(0.05, 0.0));
            take(&mut controls).look.x
        };
        assert_eq!(((0..1000).map(&mut turn).sum::<f32>() / RADIANS_PER_COUNT).round(), 50.0);
    }

    #[test]
    fn a_pointer_is_rounded_by_less_than_a_pixel_in_a_world_of_any_scale() {
        use crate::glam::Affine2;
        for (canvas, scale) in [(360.0, 1.0), (360.0, 48.0), (1080.0, 0.01), (9.0, 1.0), (1.0, 1.0)] {
            let lens = Lens::new(Vec2::splat(canvas)).world(Affine2::from_scale(Vec2::splat(scale)));
            let mut controls = Controls::default();
            controls.pointer(0, Phase::Down, vec2(0.3217, 0.7771));
            let Pointer::Down(at) = controls.take(&lens, &Settings::default()).pointers[0] else { panic!() };
            let miss = (lens.world_to_screen(at) - vec2(0.3217, 0.7771)).abs().max_element();
            assert!(miss <= 0.5 / canvas.max(256.0), "{canvas} {scale}: {miss}");
        }
    }
}
