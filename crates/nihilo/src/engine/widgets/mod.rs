//! A game's own screen, between the devices and the rules.

mod routing;

use super::Engine;
use super::devices::Devices;
use super::guard::{Arrival, Guard};
use super::repeat::Repeat;
use crate::choice::Choice;
use crate::render::{Canvas, Lens};
use crate::ui::{Board, Listing, Theme, Ui};
use crate::{About, Audio, Device, Frame, Rect, Settings, TICKS_PER_SECOND, Typed, Vec2, View, vec2};
use nihilo_shell::{Event, Request, Screen, TextBox};
use serde::Serialize;
use std::any::Any;

/// Widgets that come up after this long with none have cut into play.
const PLAY_TICKS: u32 = TICKS_PER_SECOND / 2;

/// What the widgets need of the engine.
pub struct Context<'a> {
    about: &'a About,
    settings: &'a Settings,
    devices: &'a mut Devices,
    guard: &'a mut Guard,
    audio: &'a mut Audio,
    requests: &'a mut Vec<Request>,
    lens: Lens,
    screen: Screen,
    seconds: f64,
    ticks: u32,
    /// Whether the player's devices reach the game.
    is_live: bool,
}

/// The engine knows the widgets only by this, so that a game with none links none of their code.
pub trait Widgets: Any {
    /// Hears of a device, and tells whether that was for them and not for the game.
    fn hear(&mut self, event: &Event, context: &mut Context) -> bool;
    /// Catches up with the frame that has just been drawn.
    fn follow(&mut self, context: &mut Context);
    fn take_choice(&mut self) -> Choice;
    /// Whether they have the keys and the mouse, which the game then lacks.
    fn takes_keys(&self) -> bool;
    /// What they say, while the player can use them.
    fn listing(&self) -> Option<Listing<'_>>;
    /// Whether all that the player did has reached the rules.
    fn is_settled(&self) -> bool;
}

#[derive(Default)]
pub struct OwnScreen {
    board: Board,
    choice: Choice,
    is_drawn: bool,
    /// The title of the screen that has the keys.
    title_with_keys: Option<String>,
    /// The last tick in which one had them.
    last_tick: u32,
    seconds: f64,
    /// With what it held when it was last read or written.
    text_box: Option<(TextBox, Typed)>,
    repeat: Option<Repeat>,
    /// The finger or the mouse that is down on a widget.
    pointer: Option<u64>,
    stick: Vec2,
    is_shifted: bool,
}

impl OwnScreen {
    fn read_text_box(&mut self) {
        let Some((text_box, known)) = &mut self.text_box else { return };
        let typed = text_box.read();
        if typed != *known {
            known.clone_from(&typed);
            self.board.type_in(typed);
        }
    }

    /// Opens, moves, rewrites or closes the platform's text box, to match the field that has the focus.
    fn write_text_box(&mut self, context: &mut Context) {
        let Some(field) = self.board.field() else { return self.text_box = None };
        let area = Rect {
            min: context.lens.canvas_to_screen(field.area.min),
            max: context.lens.canvas_to_screen(field.area.max),
        };
        // Each field has its own, so that a screen reader names it.
        let mut text_box = self.text_box.take().filter(|_| !field.is_new);
        let (open, known) =
            text_box.get_or_insert_with(|| (TextBox::open(field.label, area, context.requests), Typed::default()));
        open.place(area);
        if known != field.typed {
            open.write(field.typed);
            known.clone_from(field.typed);
        }
        self.text_box = text_box;
        self.board.acknowledge_field();
    }

    /// Keeps a press that was meant for play, or for one screen, from landing on the next.
    fn guard_arrival(&mut self, context: &mut Context) {
        let title = self.board.takes_keys().then(|| self.board.title());
        if title != self.title_with_keys.as_deref() {
            let cuts_in = self.title_with_keys.is_none() && context.ticks > self.last_tick + PLAY_TICKS;
            context.guard.arrive(match title {
                None => Arrival::Play,
                Some(_) if cuts_in && !self.board.has_borrowed_keys() => Arrival::Surprise,
                Some(_) => Arrival::Asked,
            });
            self.title_with_keys = title.map(String::from);
            self.repeat = None;
            context.devices.controls.release();
            self.stick = std::mem::take(&mut context.devices.controls.sticks)[0];
        }
        if self.title_with_keys.is_some() {
            self.last_tick = context.ticks;
        }
    }
}

impl Widgets for OwnScreen {
    fn hear(&mut self, event: &Event, context: &mut Context) -> bool {
        self.read_text_box();
        let is_taken = self.route(event, context);
        self.write_text_box(context);
        is_taken
    }

    fn follow(&mut self, context: &mut Context) {
        let seconds = (context.seconds - std::mem::replace(&mut self.seconds, context.seconds)) as f32;
        let is_drawn = std::mem::take(&mut self.is_drawn);
        self.board.is_live = context.is_live;
        if context.is_live {
            if !is_drawn {
                self.board.start_afresh();
            }
            self.guard_arrival(context);
            self.repeat_gesture(seconds, context);
        } else {
            self.board.rest();
            self.board.device = context.devices.latest;
            self.repeat = None;
            self.pointer = None;
        }
        self.board.advance(seconds);
        self.write_text_box(context);
    }

    fn take_choice(&mut self) -> Choice {
        std::mem::take(&mut self.choice)
    }

    fn takes_keys(&self) -> bool {
        self.board.takes_keys()
    }

    fn listing(&self) -> Option<Listing<'_>> {
        Some(self.board.listing())
            .filter(|listing| self.board.is_live && (listing.text.len() > 1 || self.board.has_controls()))
    }

    fn is_settled(&self) -> bool {
        !self.board.has_answers() && self.choice.is_none()
    }
}

impl Frame<'_> {
    /// Has `contents` add the widgets of one of the game's own screens to `canvas`, which must be the size of the lens's.
    ///
    /// Call it once on each frame that has such a screen, before [`menus`](Self::menus). It draws nothing while a menu is
    /// up. Screen readers are given the `title`, and a new one means a new screen, whose focus starts afresh.
    ///
    /// # Panics
    /// If a choice takes more than 255 bytes of JSON.
    pub fn ui<C: Serialize>(
        &mut self,
        canvas: &mut Canvas,
        theme: &Theme,
        title: &str,
        mut contents: impl FnMut(&mut Ui<C>),
    ) {
        if self.has_menu() {
            return;
        }
        let (finger, inside) = (self.finger(), self.safe_area().grow(-theme.gap));
        let pause = self.pause_area(finger.max(theme.row));
        let header = Rect { min: inside.min, max: vec2(pause.min.x, pause.max.y - theme.gap) };
        let area = Rect { min: vec2(inside.min.x, pause.max.y), max: inside.max };
        let widgets: &mut dyn Any = self.overlay.widgets.get_or_insert_with(|| Box::<OwnScreen>::default()).as_mut();
        let Some(own) = widgets.downcast_mut::<OwnScreen>() else { return };
        if !own.board.is_live {
            // Until a device has been used, keys have the focus.
            own.board.device = if self.device == Device::Mouse { Device::Keyboard } else { self.device };
        }
        own.is_drawn = true;
        own.board.words = self.words;
        own.read_text_box();
        let is_listening = own.choice.is_none();
        if let Some(choice) = own.board.draw(title, canvas, [header, area], theme, finger, is_listening, &mut contents)
        {
            own.choice = Choice::of(&choice);
        }
    }
}

impl<V: View> Engine<V> {
    /// Calls `act` if the game has drawn any widgets.
    pub(super) fn with_widgets(&mut self, act: &dyn Fn(&mut dyn Widgets, &mut Context) -> bool) -> bool {
        let (lens, is_live) = (self.lens(), self.is_steering());
        let Some(widgets) = &mut self.widgets else { return false };
        let mut context = Context {
            about: &self.about,
            settings: &self.saves.settings,
            devices: &mut self.devices,
            guard: &mut self.menus.guard,
            audio: &mut self.sound.audio,
            requests: &mut self.requests,
            lens,
            screen: self.screen,
            seconds: self.clock.seconds,
            ticks: self.session.run.ticks(),
            is_live,
        };
        act(widgets.as_mut(), &mut context)
    }

    /// Whether the game's own widgets have the keys and the mouse.
    pub(super) fn is_choosing(&self) -> bool {
        self.widgets.as_ref().is_some_and(|widgets| widgets.takes_keys())
    }

    /// What the menu says, or else the game's own screen.
    pub(super) fn listing(&self) -> Option<Listing<'_>> {
        match &self.menus.current {
            Some(menu) => Some(self.menus.panel.listing(menu)),
            None => self.widgets.as_ref()?.listing(),
        }
    }

    /// Types into the field that has the focus, as the platform would.
    pub(super) fn type_text(&mut self, text: &str) {
        let own = self.widgets.as_deref().and_then(|widgets| (widgets as &dyn Any).downcast_ref::<OwnScreen>());
        let (text_box, _) = own.and_then(|own| own.text_box.as_ref()).expect("no text field has the focus");
        let mut typed = text_box.read();
        typed.replace(typed.selection(), text);
        text_box.write(&typed);
    }
}
