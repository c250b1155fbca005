//! The window and its event loop.

use super::bake_queue::BakeQueue;
use super::graphics::GlScreen;
use super::icon::PendingIcon;
use super::mouse::Mouse;
use super::pads::Gamepads;
use super::speaker::Speaker;
use super::transfer;
use super::typing::Typing;
use crate::{App, Event, Phase, Program, Request, Screen};
use nihilo_base::{Vec2, vec2};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::event::{DeviceEvent, DeviceId, MouseButton, TouchPhase, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::{Fullscreen, Window, WindowId};

/// Keeps a driver with no vertical sync from spinning.
const SHORTEST_FRAME: Duration = Duration::from_millis(2);
const MOUSE: u64 = u64::MAX;

struct Shell<'a> {
    program: &'a Program,
    /// Set by Ctrl+C.
    stop: &'a AtomicBool,
    app: Box<dyn App>,
    size: [u32; 2],
    screen: Option<GlScreen>,
    speaker: Speaker,
    pads: Option<Gamepads>,
    bake_queue: BakeQueue,
    icon: PendingIcon,
    started: Instant,
    cursor: Vec2,
    mouse: Mouse,
    typing: Typing,
    /// Not known until the window has had the focus once.
    focused: Option<bool>,
    result: Option<Result<String, String>>,
}

pub fn run(program: &Program, app: Box<dyn App>, size: [u32; 2], stop: &AtomicBool) -> Result<String, String> {
    let event_loop =
        EventLoop::new().map_err(|_| "cannot open a window: there is no display (--headless needs none)")?;
    let mut shell = Shell {
        program,
        stop,
        app,
        size,
        screen: None,
        speaker: Speaker::new(),
        pads: Gamepads::open(),
        bake_queue: BakeQueue::new(program.bake),
        icon: PendingIcon::bake(program.bake_icon),
        started: Instant::now(),
        cursor: Vec2::ZERO,
        mouse: Mouse::default(),
        typing: Typing::default(),
        focused: None,
        result: None,
    };
    event_loop.run_app(&mut shell).map_err(|cause| format!("the window failed: {cause}"))?;
    shell.result.unwrap_or(Ok(String::new()))
}

/// Never zero, so that places can be divided by it.
fn pixel_size(window: &Window) -> Vec2 {
    Screen::plain(window.inner_size().into()).size.max(Vec2::ONE)
}

fn toggle_full_screen(window: &Window) {
    window.set_fullscreen(window.fullscreen().xor(Some(Fullscreen::Borderless(None))));
}

impl Shell<'_> {
    fn tell(&mut self, event: Event) {
        self.app.event(event);
        self.serve();
    }

    fn serve(&mut self) {
        for request in self.app.requests() {
            match request {
                Request::Sound(command) => self.speaker.send(command),
                Request::Bake(name) | Request::BakeRoom(name) => self.bake_queue.order(name),
                Request::Export(name, text) => self.tell(transfer::export(&name, &text)),
                Request::Import(name) => self.tell(transfer::import(&name)),
                Request::Share(fragment) => {
                    let is_copied = self.typing.copy(&[transfer::ADDRESS, &fragment].concat());
                    self.tell(Event::Copied(is_copied));
                }
                Request::Capture(wanted) => self.mouse.wants_capture = wanted,
                Request::Type(text_box) => self.typing.text_box = text_box,
                Request::Log(line) => eprintln!("{}: {line}", self.program.name),
                Request::Quit(result) => self.result = self.result.take().or(Some(result)),
                Request::FullScreen => self.screen.iter().for_each(|screen| toggle_full_screen(&screen.window)),
                Request::Playable
                | Request::Words(_)
                | Request::Mirror(_)
                | Request::CatchBack(_)
                | Request::Rumble(_) => {}
            }
        }
    }

    fn frame(&mut self) -> Result<(), String> {
        let mut events = self.bake_queue.finished();
        events.extend(self.stop.load(Ordering::Relaxed).then_some(Event::Close));
        events.extend(self.speaker.poll());
        // A pad speaks to every program at once, so while another has the focus, its presses are for that one.
        let pad_events = self.pads.as_mut().map(Gamepads::poll);
        events.extend(pad_events.filter(|_| self.focused != Some(false)).unwrap_or_default());
        if let Some(GlScreen { window, .. }) = &self.screen {
            let size = pixel_size(window);
            events.extend(self.mouse.look(size, window.scale_factor() as f32));
        }
        events.into_iter().for_each(|event| self.tell(event));

        let Some(screen) = &self.screen else { return Ok(()) };
        let window = &screen.window;
        self.icon.show_once_baked(window);
        self.mouse.follow(window);
        let size: [u32; 2] = window.inner_size().into();
        if !size.contains(&0) {
            let shown = Screen { ratio: window.scale_factor() as f32, ..Screen::plain(size) };
            self.app.frame(shown, self.started.elapsed().as_secs_f64());
            self.typing.follow(window, shown.size);
            screen.present()?;
        }
        self.serve();
        Ok(())
    }

    fn translate(&mut self, event: WindowEvent) -> Option<Vec<Event>> {
        let screen = self.screen.as_ref()?;
        let size = pixel_size(&screen.window);
        let place = |position: PhysicalPosition<f64>| vec2(position.x as f32, position.y as f32) / size;
        let mouse = |phase, at| Event::Pointer { id: MOUSE, phase, at, touch: false };
        Some(match event {
            WindowEvent::CloseRequested => vec![Event::Close],
            WindowEvent::DroppedFile(path) => vec![transfer::dropped(&path)],
            // X11 begins by saying that the new window lacks the focus, which is no loss of it.
            WindowEvent::Focused(focused) => {
                let had_focus = self.focused == Some(true);
                self.focused = (focused || self.focused.is_some()).then_some(focused);
                vec![(had_focus && !focused).then_some(Event::Interrupted)?]
            }
            WindowEvent::Occluded(true) => vec![Event::Interrupted],
            WindowEvent::Resized(_) => {
                screen.resize();
                return None;
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                self.typing.modifiers = modifiers.state();
                return None;
            }
            WindowEvent::Ime(event) => {
                self.typing.hear_ime(&event);
                return None;
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                if (event.state.is_pressed() && self.typing.takes(&event)) || event.repeat {
                    return None;
                }
                let PhysicalKey::Code(code) = event.physical_key else { return None };
                if code == KeyCode::F11 && event.state.is_pressed() {
                    toggle_full_screen(&screen.window);
                }
                // winit's names are those of the web's `KeyboardEvent.code`.
                vec![Event::Button(format!("{code:?}"), event.state.is_pressed())]
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.cursor = place(position);
                self.mouse.cursor = Some(self.cursor * size);
                vec![mouse(Phase::Move, self.cursor)]
            }
            WindowEvent::CursorLeft { .. } => {
                self.mouse.cursor = None;
                return None;
            }
            WindowEvent::MouseInput { state, button, .. }
                if self.mouse.wants_capture || button != MouseButton::Left =>
            {
                vec![Event::Button(format!("Mouse{button:?}"), state.is_pressed())]
            }
            WindowEvent::MouseInput { state, .. } => {
                vec![mouse(if state.is_pressed() { Phase::Down } else { Phase::Up }, self.cursor)]
            }
            WindowEvent::MouseWheel { delta, .. } => vec![self.mouse.scroll(delta, screen.window.scale_factor())?],
            WindowEvent::Touch(touch) => {
                let phase = match touch.phase {
                    TouchPhase::Started => Phase::Down,
                    TouchPhase::Moved => Phase::Move,
                    TouchPhase::Ended => Phase::Up,
                    TouchPhase::Cancelled => Phase::Cancel,
                };
                vec![Event::Pointer { id: touch.id, phase, at: place(touch.location), touch: true }]
            }
            _ => return None,
        })
    }
}

impl ApplicationHandler for Shell<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let attributes = Window::default_attributes().with_title(self.program.title);
        match GlScreen::open(event_loop, attributes.with_inner_size(LogicalSize::<u32>::from(self.size))) {
            Ok(screen) => {
                self.tell(Event::Graphics(Some(screen.gl.clone())));
                self.screen = Some(screen);
            }
            Err(cause) => self.result = Some(Err(format!("cannot open a window with OpenGL 3.3: {cause}"))),
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.mouse.hear_window();
        self.translate(event).into_iter().flatten().for_each(|event| self.tell(event));
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        self.mouse.hear_device(&event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        event_loop.set_control_flow(ControlFlow::wait_duration(SHORTEST_FRAME));
        if self.result.is_some() {
            event_loop.exit();
        } else if let Err(cause) = self.frame() {
            self.result = Some(Err(cause));
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must go while its display is still open.
        self.screen = None;
    }
}
