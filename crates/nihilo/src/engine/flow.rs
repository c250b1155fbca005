//! Moving between pages and runs, and what is stored on the way.

use super::saves::Question;
use super::{Engine, Layer, Watching};
use crate::link::Taping;
use crate::options::Options;
use crate::session::{Player, Progress, Session};
use crate::settings::{Change, Topic, Tweak};
use crate::{About, Do, Game, Input, Page, Pages, Rng, Settings, Setup, View};
use nihilo_shell::Request;

const MILLIS_PER_DAY: u64 = 24 * 3600 * 1000;

pub fn today() -> u32 {
    (nihilo_shell::unix_millis() / MILLIS_PER_DAY) as u32
}

/// `setup` with today's date and rules and, unless it is `seeded`, a new seed.
pub fn dated(mut setup: Setup, seeded: bool) -> Setup {
    setup.day = today();
    setup.edition = u32::MAX;
    setup.is_race = false;
    if !seeded {
        setup.seed = Rng::new(nihilo_shell::unix_millis() ^ setup.seed).bits() >> 32;
    }
    setup
}

pub fn behind_title<V: View>(about: &About, seed: u64) -> Session<V> {
    let nobody = || Box::new(|_: &V::Game| Input::default()) as _;
    let bot = about.title_bot.map_or_else(nobody, |name| V::Game::bot(name, seed));
    Session::new(Setup::new(seed).at_scene(about.title_scene), &Default::default(), Player::Bot(bot))
}

/// A run that `is_practice` begins at a scene that the options named, with whatever that gives it, so it saves nothing.
pub fn played<V: View>(setup: Setup, progress: &Progress<V>, options: &Options, is_practice: bool) -> Session<V> {
    let player = options.autoplay.map_or(Player::Person, |name| Player::Bot(V::Game::bot(name, setup.seed)));
    let mut session = Session::new(setup, progress, player);
    session.taping = Taping::begin(&session.run, &session.setup, progress);
    session.is_practice = is_practice;
    session.is_kept = session.is_persons() && !is_practice && !options.headless;
    session
}

impl<V: View> Engine<V> {
    pub(super) fn act(&mut self, action: Do) {
        self.sound.audio.play_in_menu(match action {
            Do::Back | Do::Title => "menu-back",
            Do::Set(..) | Do::Prepare(_) => "menu-move",
            _ => "menu-select",
        });
        self.sync_storage();
        self.menus.remark.clear();
        match action {
            Do::Start(setup) => self.begin(setup),
            Do::Retry if self.session.setup.is_race && self.watching.rival.is_some() => self.race(),
            Do::Retry => self.retry(),
            Do::Title => self.leave_for_title(),
            Do::Prepare(setup) => self.prepare(setup),
            Do::Open(page) => self.open(page.into()),
            Do::Back => self.menus.close(),
            Do::Answer(choice) => {
                self.devices.controls.choice = Some(choice);
                self.menus.layers.truncate(1);
            }
            Do::Quit => self.quit(String::new()),
            Do::Set(Tweak(Change::Open(topic))) => {
                if topic == Topic::Runs {
                    self.list_bests();
                }
                let focus = if topic == Topic::Language { self.chosen_language() } else { 0 };
                self.open(Layer { topic, focus, ..Page::Settings.into() });
            }
            Do::Set(Tweak(Change::Language(place))) => self.choose_language(place),
            Do::Set(Tweak(Change::FullScreen)) => self.requests.push(Request::FullScreen),
            Do::Set(Tweak(Change::Bind(control))) => self.rebind(control),
            Do::Set(Tweak(Change::Saves(command))) => self.act_on_saves(command),
            Do::Set(Tweak(Change::Runs(command))) => self.act_on_runs(command),
            Do::Set(Tweak(change)) => {
                let wants_less_motion = self.saves.stored_settings.wants_less_motion;
                self.change_settings(&mut |settings| settings.change(change, wants_less_motion));
            }
        }
        self.refresh();
    }

    pub(super) fn open(&mut self, layer: Layer) {
        self.menus.open(layer);
        self.sound.audio.stop_channels();
    }

    /// Writes what the run has earned, and takes up what other tabs and windows have stored.
    pub(super) fn sync_storage(&mut self) {
        if self.session.is_kept {
            self.saves.keeper.flush(&self.session.run, &self.session.setup);
        }
        self.saves.keeper.reload();
        self.take_up_settings();
    }

    pub(super) fn take_up_settings(&mut self) {
        self.saves.settings = self.saves.stored_settings.current();
        self.sound.set_volumes(&self.saves.settings);
        self.follow_language();
    }

    pub(super) fn change_settings(&mut self, change: &mut dyn FnMut(&mut Settings)) {
        self.saves.stored_settings.change(change);
        self.take_up_settings();
    }

    /// Changes the run that the title offers, and remembers its difficulty and options.
    fn prepare(&mut self, setup: Setup) {
        let before = std::mem::replace(&mut self.menus.next, setup.clone());
        self.change_settings(&mut |settings| settings.remember(&before, &setup));
    }

    /// Begins a run that a menu chose, or first asks whether it may replace the stored campaign.
    fn begin(&mut self, setup: Setup) {
        let is_new_game = !setup.resume && setup.is_from_start() && self.options.autoplay.is_none();
        if is_new_game && V::Game::campaign(&setup, &self.saves.keeper.progress).is_some() {
            return self.ask(Question::Begin(setup));
        }
        self.start(setup, false);
    }

    fn retry(&mut self) {
        let mut setup = self.session.setup.clone();
        let is_practice = self.session.is_practice;
        match std::mem::take(&mut setup.resume) {
            // Having been continued, the game has a campaign, whether or not it describes one.
            true if self.session.is_kept => self.ask(Question::Begin(setup)),
            _ if is_practice => self.start_run(dated(setup, self.options.seeded), true),
            _ => self.begin(setup),
        }
    }

    pub(super) fn start(&mut self, setup: Setup, replaces: bool) {
        self.saves.keeper.begin(&setup, replaces);
        self.start_run(dated(setup, self.options.seeded), false);
    }

    pub(super) fn start_run(&mut self, setup: Setup, is_practice: bool) {
        // First, so that the next file's name is chosen with this one's taken.
        self.leave_run();
        let session = played(setup, &self.saves.keeper.progress, &self.options, is_practice);
        self.replace(session.recorded(self.recording.as_ref(), &self.saves.keeper.progress), Page::Playing);
    }

    pub(super) fn leave_for_title(&mut self) {
        self.leave_run();
        self.replace(behind_title(&self.about, self.menus.next.seed), Page::Title);
    }

    pub(super) fn leave_run(&mut self) {
        self.finish_recording().unwrap_or_else(|cause| self.notify(cause));
    }

    pub(super) fn replace(&mut self, session: Session<V>, page: Page) {
        self.session = session;
        self.watching = Watching::new(None);
        self.sharing.is_copied = false;
        self.widgets = None;
        self.menus.start_at(page);
        self.devices.controls.choice = None;
        self.devices.controls.unlatch(&|_| false);
        self.sound.audio.captions.clear();
        self.sound.audio.stop_channels();
    }

    fn finish_recording(&mut self) -> Result<(), String> {
        let (Some(recorder), Some(recording)) = (self.session.recorder.take(), &mut self.recording) else {
            return Ok(());
        };
        let news = recording.finish(recorder, &self.session.run)?;
        self.requests.extend(news.map(Request::Log));
        Ok(())
    }

    /// Writes whatever is unwritten, as the program ends.
    pub fn close(&mut self) -> Result<(), String> {
        self.sync_storage();
        self.finish_recording()?;
        self.recording.as_ref().map_or(Ok(()), |recording| recording.check_written())
    }

    pub(super) fn quit(&mut self, last_words: String) {
        let result = self.close().and_then(|()| self.failure().map_or(Ok(last_words), Err));
        self.requests.push(Request::Quit(result));
    }

    /// Whether the player's devices reach the game.
    pub(super) fn is_steering(&self) -> bool {
        self.menus.page() == Page::Playing && self.menus.current.is_none() && self.session.is_persons()
    }

    /// Passes on a change of the progress that this run did not make.
    fn spread_news(&mut self) {
        if self.session.is_persons() {
            self.session.view.progress_changed(&self.saves.keeper.progress);
        }
        let campaign = self.campaign(&self.saves.keeper.progress);
        if let Some(difficulty) = campaign.and_then(|campaign| campaign.difficulty) {
            self.menus.next.difficulty = difficulty;
        }
    }

    /// Builds the menu again, and follows it with the focus and the mouse.
    pub(super) fn refresh(&mut self) {
        if std::mem::take(&mut self.saves.keeper.has_news) {
            self.spread_news();
        }
        self.menus.next.day = today();
        let Layer { page, topic, is_last_stop, .. } = self.menus.layer();
        let pages = Pages {
            page,
            progress: &self.saves.keeper.progress,
            next: &self.menus.next,
            is_won: self.session.run.game.outcome() == Some(crate::WON),
            has_earlier: self.saves.keeper.earlier().any(|progress| self.campaign(progress).is_some()),
            remark: &self.menus.remark,
            words: self.translation.words,
            about: &self.about,
            settings: &self.saves.settings,
            topic,
        };
        let games_own = || self.session.view.menu(&self.session.run.game, &pages).map(|menu| self.add_sharing(menu));
        let menu = self.saves_menu().or_else(|| self.runs_menu()).or_else(games_own);
        self.write_strip();
        if self.menus.show(menu) {
            self.release();
        }
        let catches_back =
            page != Page::Title && !is_last_stop && (self.menus.current.is_some() || self.session.is_persons());
        if std::mem::replace(&mut self.menus.catches_back, catches_back) != catches_back {
            self.requests.push(Request::CatchBack(catches_back));
        }
        let captured = self.about.mouse_look && self.is_steering() && !self.is_choosing() && !self.reached_limit();
        if std::mem::replace(&mut self.devices.captured, captured) != captured {
            self.requests.push(Request::Capture(captured));
        }
    }
}
