//! What `web/page.js` calls. `web/game.d.ts` describes it for the type checker.

use super::fonts::{self, Fonts};
use super::storage::{self, Store};
use crate::pads::{Pads, Reading};
use crate::{Event, Phase, Request, Screen, Start};
use nihilo_base::{Rect, vec2};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{UrlSearchParams, WebGl2RenderingContext};

#[wasm_bindgen]
extern "C" {
    pub type Host;
    #[wasm_bindgen(method)]
    fn sound(this: &Host, command: Vec<u8>);
    #[wasm_bindgen(method)]
    fn bake(this: &Host, name: &str, is_room: bool);
    #[wasm_bindgen(method)]
    fn words(this: &Host, tag: &str);
    #[wasm_bindgen(method)]
    fn capture(this: &Host, wanted: bool);
    #[wasm_bindgen(method)]
    fn playable(this: &Host);
    #[wasm_bindgen(method, js_name = fullScreen)]
    fn full_screen(this: &Host);
    #[wasm_bindgen(method)]
    fn rumble(this: &Host, seconds: f32);
    #[wasm_bindgen(method)]
    fn mirror(this: &Host, json: &str);
    #[wasm_bindgen(method, js_name = catchBack)]
    fn catch_back(this: &Host, wanted: bool);
    #[wasm_bindgen(method, js_name = exportFile)]
    fn export_file(this: &Host, name: &str, text: &str);
    #[wasm_bindgen(method)]
    fn share(this: &Host, fragment: &str);
    #[wasm_bindgen(method, js_name = importFile)]
    fn import_file(this: &Host);
    #[wasm_bindgen(method)]
    fn print(this: &Host, text: &str);
}

#[wasm_bindgen]
pub struct Page {
    start: Start,
    host: Host,
    pads: Pads,
}

#[wasm_bindgen]
impl Page {
    /// Throws one line if an option is wrong. Parameters that are no option belong to whoever made the link.
    #[wasm_bindgen(constructor)]
    pub fn new(query: &UrlSearchParams, host: Host, store: Store, fonts: Fonts) -> Result<Self, String> {
        fonts::provide(fonts);
        storage::provide(store);
        let program = super::program();
        let given = program.switches.iter().filter_map(|switch| Some((switch.name, query.get(switch.name)?)));
        let start = (program.start)(given.collect())?;
        if let Start::Print(text) = &start {
            host.print(text);
        }
        Ok(Self { start, host, pads: Pads::default() })
    }

    pub fn windowed(&self) -> bool {
        matches!(self.start, Start::Window(..))
    }

    pub fn report(&self) -> Option<String> {
        match &self.start {
            Start::Window(app, _) => Some(app.report()),
            Start::Headless(job) => Some(job.report()),
            Start::Print(_) => None,
        }
    }

    pub fn step(&mut self) -> Result<bool, String> {
        if let Start::Headless(job) = &mut self.start { job.step() } else { Ok(false) }
    }

    /// `screen` is the width and height, the pixel ratio, and the safe area's left, top, right and bottom.
    pub fn frame(&mut self, screen: &[f32], seconds: f64) {
        if let (Start::Window(app, _), &[width, height, ratio, left, top, right, bottom]) = (&mut self.start, screen) {
            let safe = Rect { min: vec2(left, top), max: vec2(right, bottom) };
            app.frame(Screen { size: vec2(width, height), ratio, safe }, seconds);
        }
        self.serve();
    }

    pub fn graphics(&mut self, gl: Option<WebGl2RenderingContext>) {
        self.tell(Event::Graphics(gl.map(|gl| Rc::new(glow::Context::from_webgl2_context(gl)))));
    }

    pub fn button(&mut self, name: String, down: bool) {
        self.tell(Event::Button(name, down));
    }

    pub fn pointer(&mut self, id: u32, phase: usize, x: f32, y: f32, touch: bool) {
        let phase = [Phase::Down, Phase::Move, Phase::Up, Phase::Cancel][phase];
        self.tell(Event::Pointer { id: id.into(), phase, at: vec2(x, y), touch });
    }

    pub fn look(&mut self, x: f32, y: f32) {
        self.tell(Event::Look(vec2(x, y)));
    }

    pub fn free_mouse(&mut self, x: Option<f32>) {
        self.tell(Event::FreeMouse(x));
    }

    pub fn wheel(&mut self, pixels: f32) {
        self.tell(Event::Wheel(pixels));
    }

    /// For each pad: its slot, the bits of its buttons, and its sticks' four axes.
    pub fn pads(&mut self, readings: &[f32]) {
        let reading = |&[id, buttons, axes @ ..]: &[f32; 6]| Reading { id: id as usize, buttons: buttons as u16, axes };
        let readings: Vec<_> = readings.as_chunks().0.iter().map(reading).collect();
        self.pads.read(&readings).into_iter().for_each(|event| self.tell(event));
    }

    pub fn interrupt(&mut self) {
        self.tell(Event::Interrupted);
    }

    pub fn baked(&mut self, name: String, bytes: Vec<u8>) {
        self.tell(Event::Baked(name, bytes));
    }

    pub fn words(&mut self, name: String, catalog: String) {
        self.tell(Event::Words(name, catalog));
    }

    pub fn notice(&mut self, text: String) {
        self.tell(Event::Notice(text));
    }

    pub fn hint(&mut self, text: String) {
        self.tell(Event::Hint(text));
    }

    pub fn activate(&mut self, item: usize) {
        self.tell(Event::Activate(item));
    }

    pub fn focus(&mut self, item: usize) {
        self.tell(Event::Focus(item));
    }

    pub fn set(&mut self, item: usize, value: usize) {
        self.tell(Event::Set(item, value));
    }

    pub fn back(&mut self) {
        self.tell(Event::Back);
    }

    pub fn listening(&mut self, listening: bool) {
        self.tell(Event::Listening(listening));
    }

    #[wasm_bindgen(js_name = reduceMotion)]
    pub fn reduce_motion(&mut self, is_wanted: bool) {
        self.tell(Event::ReducedMotion(is_wanted));
    }

    pub fn exported(&mut self, name: String) {
        self.tell(Event::Exported(Ok(name)));
    }

    pub fn copied(&mut self, is_copied: bool) {
        self.tell(Event::Copied(is_copied));
    }

    pub fn imported(&mut self, text: Option<String>) {
        self.tell(Event::Imported(text.ok_or_else(|| "the browser cannot read that file".into())));
    }
}

impl Page {
    fn tell(&mut self, event: Event) {
        if let Start::Window(app, _) = &mut self.start {
            app.event(event);
        }
        self.serve();
    }

    fn serve(&mut self) {
        let Start::Window(app, _) = &mut self.start else { return };
        for request in app.requests() {
            match request {
                Request::Sound(command) => self.host.sound(command.to_bytes()),
                Request::Bake(name) => self.host.bake(&name, false),
                Request::BakeRoom(name) => self.host.bake(&name, true),
                Request::Words(tag) => self.host.words(tag),
                Request::Capture(wanted) => self.host.capture(wanted),
                Request::FullScreen => self.host.full_screen(),
                Request::Rumble(seconds) => self.host.rumble(seconds),
                Request::Playable => self.host.playable(),
                Request::Mirror(json) => self.host.mirror(&json),
                Request::CatchBack(wanted) => self.host.catch_back(wanted),
                Request::Export(name, text) => self.host.export_file(&name, &text),
                Request::Share(fragment) => self.host.share(&fragment),
                Request::Import(_) => self.host.import_file(),
                Request::Log(_) | Request::Quit(_) => {}
            }
        }
    }
}
