//! The loop: the title, runs, pauses and results of one game, between a shell and a view.

mod auto_quality;
mod clock;
mod content;
#[cfg(feature = "dev")]
pub mod dev;
mod devices;
mod flow;
mod guard;
mod menus;
mod mirror;
mod notices;
mod picture;
mod rebinding;
mod repeat;
mod report;
mod rival;
mod routing;
mod saves;
mod sharing;
mod sound;
mod start;
mod test_screen;
#[cfg(test)]
mod tests;
mod translation;
mod watching;
mod widgets;

use crate::options::Options;
use crate::render::{Canvas, Gpu, Lens};
use crate::replay::Recording;
use crate::saves::Saves;
use crate::session::{Player, Progress, Session};
use crate::{About, Game, Page, View};
use auto_quality::AutoQuality;
use clock::Clock;
use content::Content;
use devices::Devices;
use menus::{Layer, Menus};
use nihilo_shell::{App, Event, PLATFORM, Request, Screen};
use notices::Notices;
pub use saves::SavesCommand;
pub use sharing::RunsCommand;
use sharing::Sharing;
use sound::Sound;
pub use test_screen::TestScreen;
use translation::Translation;
use watching::Watching;
pub use widgets::Widgets;

pub struct Engine<V: View> {
    pub about: About,
    pub options: Options,
    pub content: Content,
    pub screen: Screen,
    /// Until a frame has lacked nothing.
    pub loading: bool,
    session: Session<V>,
    recording: Option<Recording>,
    menus: Menus<Progress<V>>,
    /// The game's own screen, once it has drawn one.
    widgets: Option<Box<dyn Widgets>>,
    devices: Devices,
    sound: Sound,
    saves: Saves<V::Game>,
    sharing: Sharing,
    watching: Watching<V::Game>,
    notices: Notices,
    translation: Translation,
    clock: Clock,
    auto: AutoQuality,
    gpu: Option<Gpu>,
    /// While there is one, each frame's canvas is copied here.
    copy: Option<Canvas>,
    requests: Vec<Request>,
}

impl<V: View> Engine<V> {
    fn lens(&self) -> Lens {
        V::lens(&self.session.run.game, self.screen.size, &self.saves.settings)
    }

    fn reached_limit(&self) -> bool {
        self.options.ticks.is_some_and(|limit| self.session.run.ticks() >= limit)
    }

    pub fn is_ticking(&self) -> bool {
        (self.menus.on_title() || self.menus.page() == Page::Playing)
            && !self.session.is_over()
            && !self.reached_limit()
    }

    /// The spoken line to bake next.
    pub fn order_line(&mut self) -> Option<String> {
        V::SCRIPT.and_then(|_| self.sound.audio.order_line())
    }

    pub fn tick(&mut self) {
        let mut devices = self.devices.take_input(&self.about, &self.lens(), &self.saves.settings);
        if let Some(widgets) = &mut self.widgets {
            devices.chosen = widgets.take_choice();
        }
        self.tick_with(devices);
    }

    fn tick_with(&mut self, devices: crate::Input) {
        self.sound.audio.age_captions();
        // The conditions on `SCRIPT` leave spoken lines out of a game that has none.
        if V::SCRIPT.is_some() {
            self.sound.audio.age_lines();
        }
        self.sound.audio.effects_allowed = !self.menus.on_title();
        if let Err(cause) = self.session.tick(devices, &mut self.sound.audio) {
            self.requests.push(Request::Quit(Err(cause)));
        }
        self.devices.controls.unlatch(&|action| self.session.run.game.sustains(action));
        let rumble = std::mem::take(&mut self.sound.audio.rumble);
        if rumble > 0.0 && self.saves.settings.vibration && self.session.is_persons() && self.devices.can_vibrate() {
            self.requests.push(Request::Rumble(rumble));
        }
        if self.session.is_kept {
            self.saves.keeper.earn(&self.session.run, &self.session.setup);
        }
        if self.session.run.game.outcome().is_some() && !self.menus.on_title() {
            self.menus.start_at(Page::Over);
            self.sync_storage();
            self.finish_taping();
        }
        if let Player::Link(playback) = &self.session.player
            && playback.is_finished()
        {
            self.conclude(playback.verdict(&self.session.run));
        }
    }

    /// Why the run that the options named is not verified, if it is not.
    pub fn failure(&self) -> Option<String> {
        self.watching.verdict?.err().filter(|_| self.options.watch.is_some()).map(|fault| fault.key().into())
    }

    fn notify(&mut self, notice: String) {
        if self.notices.add(&notice) {
            self.requests.push(Request::Log(notice));
        }
    }

    fn play(&mut self, seconds: f32) {
        for _ in 0..self.clock.ticks(seconds * self.pace()) {
            if self.is_ticking() {
                self.tick();
            } else if self.menus.root() == Page::Over {
                self.session.view.observe(&self.session.run.game, &[], &mut self.sound.audio);
            }
        }
        let is_one_run = self.options.ticks.is_some() || matches!(self.session.player, Player::Replay(_));
        if PLATFORM.can_quit && (self.reached_limit() || (is_one_run && self.session.is_over())) {
            self.quit(self.report());
        } else if self.menus.on_title() && self.session.is_over() {
            self.session = flow::behind_title(&self.about, self.session.setup.seed.wrapping_add(1));
        }
    }
}

impl<V: View> App for Engine<V> {
    fn event(&mut self, event: Event) {
        match event {
            Event::Graphics(gl) => {
                if gl.is_none() {
                    self.interrupt();
                }
                self.attach_graphics(gl, false);
                self.order_bakes();
            }
            Event::Baked(name, bytes) if V::SCRIPT.is_some() && self.sound.audio.receive_line(&name, &bytes) => {
                self.order_bakes();
            }
            Event::Baked(name, bytes) => {
                self.sound.load(self.content.receive(&name, bytes, self.gpu.as_mut()));
                self.order_bakes();
            }
            Event::Listening(listening) => {
                if self.sound.change_mixer(listening) {
                    self.content.forget_sounds();
                }
            }
            Event::Words(name, catalog) => self.receive_words(&name, catalog),
            Event::Notice(notice) => self.notify(notice),
            Event::Hint(hint) => self.notices.hint = hint,
            Event::ReducedMotion(is_wanted) => {
                self.saves.stored_settings.wants_less_motion = is_wanted;
                self.take_up_settings();
            }
            Event::Exported(place) => self.exported(place),
            Event::Imported(text) => self.imported(text),
            Event::Copied(is_copied) => self.copied(is_copied),
            Event::Close => self.quit(String::new()),
            event => self.device_event(event),
        }
    }

    fn frame(&mut self, screen: Screen, now: f64) {
        self.resize(screen);
        let seconds = self.clock.advance(now);
        self.devices.wheel.advance(seconds);
        self.sound.send_some_clips();
        let lacked = self.gpu.as_ref().map_or(&[][..], Gpu::missing);
        // A page keeps its last picture, and drawing that again would only take time from the bakers.
        let has_news = std::mem::take(&mut self.content.has_new_mesh) || self.content.unbaked(lacked).is_empty();
        if PLATFORM.keeps_picture && self.loading && !has_news {
            return;
        }
        if !self.loading {
            // Play waits for what it cannot show yet.
            if lacked.is_empty() {
                self.weigh_frame(seconds);
                self.play(seconds);
            }
            self.follow_rival(seconds);
            self.menus.advance(seconds);
            self.repeat_gesture(seconds);
        }
        self.notices.advance(self.clock.seconds, !self.loading);
        if self.menus.current.is_some() && self.saves.is_due(now) {
            self.sync_storage();
        }
        self.refresh();
        if self.draw().is_empty() && self.loading && self.gpu.is_some() && !self.translation.is_awaited {
            self.loading = false;
            self.requests.push(Request::Playable);
        }
        self.order_bakes();
        if PLATFORM.has_screen_readers && !(self.loading && self.translation.is_awaited) {
            self.update_mirror();
        }
    }

    fn requests(&mut self) -> Vec<Request> {
        if !self.translation.is_awaited {
            self.saves.take_notices(self.translation.words).into_iter().for_each(|notice| self.notify(notice));
        }
        let sounds = self.sound.take_commands().into_iter();
        self.requests.drain(..).chain(sounds.map(Request::Sound)).collect()
    }

    fn report(&self) -> String {
        self.write_report()
    }
}
