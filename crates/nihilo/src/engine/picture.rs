//! Has the view draw a frame, and orders what that lacked.

use super::Engine;
use crate::frame::Overlay;
use crate::render::Gpu;
use crate::settings::Topic;
use crate::{Device, Frame, Quality, Setting, View};
use std::rc::Rc;

impl<V: View> Engine<V> {
    pub fn attach_graphics(&mut self, gl: Option<Rc<nihilo_shell::Gl>>, offscreen: bool) {
        self.gpu = gl.map(|gl| Gpu::new(gl, offscreen).with_materials(self.content.recipes.materials()));
        self.content.forget_pictures();
    }

    fn chosen_quality(&self) -> Option<Quality> {
        self.options.quality.unwrap_or(self.saves.settings.quality)
    }

    fn best_quality(&self) -> Quality {
        self.gpu.as_ref().map_or(Quality::High, Gpu::best_quality)
    }

    /// That of the next frame.
    pub(super) fn quality(&self) -> Quality {
        self.chosen_quality().unwrap_or(self.auto.tier).min(self.best_quality())
    }

    pub(super) fn weigh_frame(&mut self, seconds: f32) {
        // A phone that could keep up with `High` would soon be hot, and a CPU would take seconds over one frame of it.
        let is_weak = self.devices.latest == Device::Touch || self.gpu.as_ref().is_some_and(Gpu::is_software);
        let best = if is_weak { Quality::Medium } else { self.best_quality() };
        let is_auto = self.chosen_quality().is_none() && self.about.honours_setting(Setting::Quality);
        // Checking a run slows the frames, and watching one writes nothing.
        let is_fair = !self.session.is_watched() && (self.watching.rival.is_none() || self.watching.verdict.is_some());
        if is_auto && is_fair && self.auto.weigh(seconds, best) {
            let found = (Some(self.auto.tier), if self.auto.is_limit { super::flow::today() } else { 0 });
            self.change_settings(&mut |settings| (settings.found, settings.slow_day) = found);
        }
    }

    /// Brings the menu up to date, with its animation over, for a screenshot.
    pub fn settle(&mut self) {
        self.clock.seconds = f64::from(self.session.run.ticks()) * f64::from(crate::TICK);
        self.refresh();
        self.draw();
        self.menus.panel.advance(10.0);
        self.menus.panel.is_waiting = false;
    }

    pub fn read_screen(&mut self) -> Vec<u8> {
        self.gpu.as_mut().map(Gpu::read_screen).unwrap_or_default()
    }

    /// Draws, and gives the recipes that the frame lacked.
    pub fn draw(&mut self) -> Vec<String> {
        let (lens, page, ticking) = (self.lens(), self.menus.page(), self.is_ticking() && !self.options.headless);
        let steering = ticking && self.is_steering();
        let is_choosing = self.is_choosing();
        let touching = steering && self.devices.latest == Device::Touch && !is_choosing;
        let offers_pause =
            touching || (steering && (is_choosing || !self.about.mouse_look)) || (ticking && self.is_watching());
        let quality = self.quality();
        let previews_picture = self.menus.layer().topic == Topic::Picture;
        let behind_title = self.menus.on_title();
        // Hurried, a run would flash more often than is safe.
        let calmed = (self.pace() > 1.0).then(|| {
            let mut settings = self.saves.settings.clone();
            settings.flashes = 0.0;
            settings
        });
        let Some(gpu) = &mut self.gpu else { return Vec::new() };
        gpu.set_covered(nihilo_shell::PLATFORM.keeps_picture && self.loading);
        gpu.begin_frame(self.screen.size);
        self.devices.pause_button.take_if(|_| !offers_pause);
        let notice = self.translation.words.get(self.notices.on_screen()).to_owned();
        let mut frame = Frame {
            gpu,
            lens,
            size: self.screen.size,
            seconds: self.clock.seconds as f32,
            blend: if ticking { self.clock.blend() } else { 1.0 },
            look: if steering {
                self.devices.controls.look(&self.saves.settings, self.clock.blend())
            } else {
                crate::Vec2::ZERO
            },
            settings: calmed.as_ref().unwrap_or(&self.saves.settings),
            words: self.translation.words,
            quality,
            page,
            behind_title,
            is_loading: self.loading,
            device: self.devices.latest,
            screen: self.screen,
            overlay: Overlay {
                menu: self.menus.current.as_ref(),
                panel: &mut self.menus.panel,
                widgets: &mut self.widgets,
                notice: &notice,
                notice_area: &mut self.notices.area,
                strip: &mut self.watching.strip,
                offers_pause,
                previews_picture,
                touch: self
                    .devices
                    .touch
                    .as_deref()
                    .filter(|_| touching)
                    .map(|touch| (touch, self.devices.controls.held())),
                captions: &self.sound.audio.captions,
                pause_button: &mut self.devices.pause_button,
                copy: self.copy.as_mut(),
            },
        };
        self.session.view.draw(&self.session.run.game, &mut frame);
        self.content.drop_unused(frame.gpu);
        let missing = frame.gpu.missing().to_vec();
        self.with_widgets(&|widgets, context| {
            widgets.follow(context);
            true
        });
        missing
    }

    pub(super) fn order_bakes(&mut self) {
        if V::SCRIPT.is_some() && self.clock.has_started() {
            let line = self.order_line();
            self.requests.extend(line.map(nihilo_shell::Request::Bake));
        }
        let Some(gpu) = &self.gpu else { return };
        while let Some(request) = self.content.order(gpu, self.loading) {
            self.requests.push(request);
        }
    }
}
