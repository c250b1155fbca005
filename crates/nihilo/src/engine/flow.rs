//! Moving between pages and runs, and what is stored on the way.

use super::{Engine, Layer};
use crate::options::Options;
use crate::replay::Recorder;
use crate::session::{Player, Progress, Session};
use crate::settings::{Change, Topic, Tweak};
use crate::sound::{Bus, Command};
use crate::ui::Panel;
use crate::{About, Do, Game, Input, Page, Pages, Rng, Settings, Setup, View};
use nihilo_shell::{DESKTOP, Request};

const MILLIS_PER_DAY: u64 = 24 * 3600 * 1000;

/// `setup` with today's date and, unless it is `seeded`, a new seed.
pub fn dated(mut setup: Setup, seeded: bool) -> Setup {
    let now = nihilo_shell::unix_millis();
    setup.day = (now / MILLIS_PER_DAY) as u32;
    if !seeded {
        setup.seed = Rng::new(now ^ setup.seed).bits() >> 32;
    }
    setup
}

pub fn behind_title<V: View>(about: &About, seed: u64) -> Session<V> {
    let nobody = || Box::new(|_: &V::Game| Input::default()) as _;
    let bot = about.title_bot.map_or_else(nobody, |name| V::Game::bot(name, seed));
    Session::new(Setup::new(seed).at_scene(about.title_scene), &Default::default(), Player::Bot(bot))
}

pub fn played<V: View>(setup: Setup, progress: &Progress<V>, options: &Options) -> Session<V> {
    let player = options.autoplay.map_or(Player::Person, |name| Player::Bot(V::Game::bot(name, setup.seed)));
    recorded(Session::new(setup, progress, player), progress, options)
}

pub fn recorded<V: View>(mut session: Session<V>, progress: &Progress<V>, options: &Options) -> Session<V> {
    if DESKTOP && options.record.is_some() {
        session.recorder = Some(Recorder::new::<V::Game>(&session.setup, progress));
    }
    session
}

impl<V: View> Engine<V> {
    pub(super) fn act(&mut self, action: Do) {
        self.audio.play_in_menu(match action {
            Do::Back | Do::Title => "menu-back",
            Do::Set(..) | Do::Prepare(_) => "menu-move",
            _ => "menu-select",
        });
        match action {
            Do::Start(setup) => self.start(setup),
            Do::Retry => self.start(self.session.setup.clone()),
            Do::Title => self.replace(behind_title(&self.about, self.next.seed), Page::Title),
            Do::Prepare(setup) => self.next = setup,
            Do::Open(page) => self.open(page.into()),
            Do::Back => self.pages.truncate((self.pages.len() - 1).max(1)),
            Do::Answer(choice) => {
                self.controls.choice = Some(choice);
                self.pages.truncate(1);
            }
            Do::Quit => self.quit(String::new()),
            Do::Set(Tweak(Change::Open(topic))) => self.open(Layer { topic, ..Page::Settings.into() }),
            Do::Set(Tweak(Change::FullScreen)) => self.requests.push(Request::FullScreen),
            Do::Set(Tweak(change)) => {
                self.settings.change(change);
                self.keep_settings();
            }
        }
        self.refresh();
    }

    fn open(&mut self, layer: Layer) {
        if let Some(current) = self.pages.last_mut() {
            current.focus = self.panel.focus;
        }
        self.pages.push(layer);
        self.audio.stop_channels();
    }

    fn keep_settings(&mut self) {
        self.saves.store("settings", Settings::FORMAT, &self.settings);
        self.apply_volumes();
    }

    /// Gives `control` to the action that the settings are asking about, if they are.
    pub(super) fn rebind(&mut self, control: &str) -> bool {
        let Topic::Binding(action) = self.layer().topic else { return false };
        // Ctrl with W closes a tab, and a page is not given the browser's other shortcuts.
        if ["Con", "Alt", "Met", "Sup"].iter().any(|start| control.starts_with(start)) {
            return true;
        }
        if !matches!(control, "Escape" | "PadStart") {
            self.settings.bind(self.about.actions, action, control);
            self.keep_settings();
        }
        self.act(Do::Back);
        true
    }

    fn start(&mut self, setup: Setup) {
        self.replace(played(dated(setup, self.options.seeded), &self.progress, &self.options), Page::Playing);
    }

    fn replace(&mut self, session: Session<V>, page: Page) {
        if let Err(cause) = self.finish_recording() {
            self.notify(cause);
        }
        (self.session, self.pages, self.controls.choice) = (session, vec![page.into()], None);
        self.audio.captions.clear();
        self.audio.stop_channels();
    }

    pub fn finish_recording(&mut self) -> Result<(), String> {
        match (self.session.recorder.take(), &self.options.record) {
            (Some(recorder), Some(path)) if DESKTOP => recorder.write(path, &self.session.run),
            _ => Ok(()),
        }
    }

    pub(super) fn quit(&mut self, last_words: String) {
        let result = self.finish_recording().map(|()| last_words);
        self.requests.push(Request::Quit(result));
    }

    /// Whether the player's devices reach the game.
    pub(super) fn is_steering(&self) -> bool {
        self.page() == Page::Playing && self.menu.is_none() && self.session.is_persons()
    }

    /// Builds the menu again, and follows it with the focus and the mouse.
    pub(super) fn refresh(&mut self) {
        let Layer { page, topic, focus } = self.layer();
        let pages = Pages {
            page,
            progress: &self.progress,
            next: &self.next,
            is_won: self.session.run.game.outcome() == Some("won"),
            about: &self.about,
            settings: &self.settings,
            topic,
        };
        let menu = self.session.view.menu(&self.session.run.game, &pages);
        if menu.as_ref().map(|menu| menu.title()) != self.menu.as_ref().map(|menu| menu.title()) {
            self.panel = Panel::default();
            self.panel.focus = if page == Page::Playing { 0 } else { focus };
            if menu.is_some() {
                self.release();
            }
        }
        self.menu = menu;
        let captured = self.about.mouse_look && self.is_steering() && !self.reached_limit();
        if std::mem::replace(&mut self.captured, captured) != captured {
            self.requests.push(Request::Capture(captured));
        }
    }

    pub(super) fn apply_volumes(&mut self) {
        let Settings { music, effects, voice, .. } = self.settings;
        for (bus, volume) in [(Bus::Music, music), (Bus::Effects, effects), (Bus::Voice, voice)] {
            // Squared, the steps sound even.
            self.audio.set(Command::Volume(bus, volume * volume));
        }
    }

    /// Saves what the last tick earned. A run from a named scene earns nothing, so it cannot replace a checkpoint.
    pub(super) fn keep_progress(&mut self) {
        let Session { run, setup, .. } = &self.session;
        if run.events().is_empty() || !self.session.is_persons() || setup.scene != "start" {
            return;
        }
        let earn = |mut progress| {
            run.events().iter().for_each(|event| run.game.keep(event, &mut progress));
            progress
        };
        let earned = earn(self.progress.clone());
        if earned != self.progress {
            // Another tab may have saved since this one loaded.
            let stored = self.saves.load("progress", self.about.save_format).filter(|stored| *stored != self.stored);
            self.progress = stored.map_or(earned, earn);
            if self.saves.store("progress", self.about.save_format, &self.progress) {
                self.stored = self.progress.clone();
            }
        }
    }
}
