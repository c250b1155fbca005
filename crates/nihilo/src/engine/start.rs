//! What the engine begins with, given its options.

use super::auto_quality::SHUNNED_DAYS;
use super::rival::Rival;
use super::{
    AutoQuality, Clock, Content, Devices, Engine, Menus, Notices, Sound, Translation, Watching, flow, watching,
};
use crate::link::Link;
use crate::options::Options;
use crate::replay::{Recording, Replay};
use crate::saves::Saves;
use crate::session::{Player, Progress, Session};
use crate::{About, Game, Page, Recipes, Run, Settings, Setup, View};
use nihilo_shell::{Files, PLATFORM, Screen};
use std::rc::Rc;

/// The run that the title offers at first. The options come before what the player last chose there.
fn offered<G: Game>(about: &About, options: &Options, settings: &Settings, progress: &G::Progress, seed: u64) -> Setup {
    let mut setup = Setup::new(seed);
    let campaign = G::campaign(&setup, progress);
    setup.difficulty = campaign.and_then(|campaign| campaign.difficulty).unwrap_or_default();
    setup = settings.recall(about, setup);
    if options.names_difficulty {
        setup.difficulty = options.setup.difficulty;
    }
    options.setup.options.iter().fold(setup, |setup, (name, value)| setup.with_option(name, value))
}

/// A replay's run, and the progress that it began with.
fn replayed<V: View>(files: &dyn Files, path: &str) -> Result<(Session<V>, Progress<V>), String> {
    let (mut replay, setup, progress) = Replay::read::<V::Game>(files, path)?;
    replay.check(&Run::<V::Game>::with_progress(&setup, &progress))?;
    let mut session = Session::new(setup, &progress, Player::Replay(replay));
    session.is_practice = true;
    Ok((session, progress))
}

impl<V: View> Engine<V> {
    pub fn new(options: Options) -> Result<Self, String> {
        let about = V::Game::about();
        let saves = Saves::<V::Game>::new(&about, &options);
        let progress = &saves.keeper.progress;
        let requested = flow::dated(options.setup.clone(), options.seeded);
        let today = requested.day;
        let next = offered::<V::Game>(&about, &options, &saves.settings, progress, requested.seed);
        let link = options.watch.as_deref().map(|text| Link::read::<V::Game>(text).map(Rc::new)).transpose();
        // A player who opened a bad link is told so in the game, which they can then play.
        let refusal = link.as_ref().err().copied();
        if let Some(fault) = refusal.filter(|_| options.headless || PLATFORM.has_terminal) {
            return Err(fault.key().into());
        }
        let link = link.ok().flatten();
        let on_title = refusal.is_some() || (link.is_none() && matches!(options.page, Page::Title | Page::Settings));
        let recording = options.record.as_deref().filter(|_| PLATFORM.files.is_some()).map(Recording::new);
        let session = match PLATFORM.files.zip(options.replay.as_ref()) {
            Some((files, path)) => {
                let (session, progress) = replayed(files, path)?;
                session.recorded(recording.as_ref(), &progress)
            }
            None if let Some(link) = &link => watching::session(link),
            None if on_title => flow::behind_title(&about, next.seed),
            None => {
                let is_practice = !requested.is_from_start();
                flow::played(requested, progress, &options, is_practice).recorded(recording.as_ref(), progress)
            }
        };
        let is_limit = today.wrapping_sub(saves.settings.slow_day) < SHUNNED_DAYS;
        let auto = AutoQuality::new(saves.settings.found.unwrap_or_default(), is_limit);
        let mut menus = Menus::new(if on_title { Page::Title } else { Page::Playing }, next);
        if options.page != menus.page() && options.watch.is_none() {
            menus.open(options.page.into());
        }
        let recipes = Recipes::of::<V>();
        let mut engine = Self {
            screen: Screen::plain(options.size),
            loading: true,
            session,
            recording,
            menus,
            widgets: None,
            devices: Devices::new(&about),
            sound: Sound::new(&recipes),
            saves,
            sharing: Default::default(),
            watching: Watching::new(link.map(|link| Rival::new(link, false))),
            notices: Notices::default(),
            translation: Translation::new(),
            clock: Clock::default(),
            auto,
            gpu: None,
            copy: None,
            requests: Vec::new(),
            content: Content::new(recipes),
            about,
            options,
        };
        refusal.into_iter().for_each(|fault| engine.refuse_link(fault));
        engine.take_up_settings();
        engine.refresh();
        Ok(engine)
    }
}
