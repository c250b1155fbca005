//! One run with its view, and whoever is playing it.

use crate::link::{Link, Playback, Taping};
use crate::replay::{Recorder, Recording, Replay};
use crate::{Audio, Bot, Game, Input, Run, Setup, View};
use nihilo_shell::PLATFORM;
use std::rc::Rc;

pub type Progress<V> = <<V as View>::Game as Game>::Progress;

pub enum Player<G> {
    Person,
    Bot(Box<dyn Bot<G>>),
    Replay(Replay),
    Link(Box<Playback>),
}

pub struct Session<V: View> {
    pub setup: Setup,
    pub run: Run<V::Game>,
    pub view: V,
    pub player: Player<V::Game>,
    pub recorder: Option<Recorder>,
    /// While the run may yet be shared.
    pub taping: Option<Taping>,
    /// Once it can be.
    pub link: Option<Rc<Link>>,
    /// It began as a replay, or at a scene that the options named. Neither it nor a restart of it saves anything.
    pub is_practice: bool,
    /// What it earns is saved.
    pub is_kept: bool,
    #[cfg(feature = "dev")]
    pub journal: crate::live::journal::Journal,
}

impl<V: View> Session<V> {
    pub fn new(setup: Setup, progress: &Progress<V>, player: Player<V::Game>) -> Self {
        #[cfg(feature = "dev")]
        let _reading = crate::live::literals::Role::Start.begin();
        let run = Run::with_progress(&setup, progress);
        Self {
            view: V::new(&run.game, progress),
            run,
            setup,
            player,
            recorder: None,
            taping: None,
            link: None,
            is_practice: false,
            is_kept: false,
            #[cfg(feature = "dev")]
            journal: crate::live::journal::Journal::new(progress),
        }
    }

    /// `progress` is what it began with.
    pub fn recorded(mut self, recording: Option<&Recording>, progress: &Progress<V>) -> Self {
        self.recorder = recording.and_then(|recording| recording.begin::<V::Game>(&self.setup, progress));
        self
    }

    pub fn is_persons(&self) -> bool {
        matches!(self.player, Player::Person)
    }

    pub fn is_watched(&self) -> bool {
        matches!(self.player, Player::Link(_))
    }

    /// Whether the run has ended, or its recording has.
    pub fn is_over(&self) -> bool {
        self.run.game.outcome().is_some()
            || match &self.player {
                Player::Replay(replay) => replay.is_finished(),
                Player::Link(playback) => playback.is_finished(),
                Player::Person | Player::Bot(_) => false,
            }
    }

    pub fn tick(&mut self, devices: Input, audio: &mut Audio) -> Result<(), String> {
        let input = match &mut self.player {
            Player::Person => devices,
            Player::Bot(bot) => self.run.ask(&mut **bot),
            Player::Replay(replay) => replay.next_input(),
            Player::Link(playback) => playback.next_input(),
        };
        // The conditions on `PLATFORM.files` leave replays out of the web build.
        if let Some(recorder) = self.recorder.as_mut().filter(|_| PLATFORM.files.is_some()) {
            recorder.note(&input, &self.run);
        }
        #[cfg(feature = "dev")]
        let _reading = crate::live::literals::Role::Tick.begin();
        self.run.tick(&input);
        self.taping.take_if(|taping| !taping.note(&input, &self.run));
        if let Player::Link(playback) = &mut self.player {
            playback.result.follow(&self.run);
        }
        self.view.observe(&self.run.game, self.run.events(), audio);
        #[cfg(feature = "dev")]
        self.journal.note(input);
        match &mut self.player {
            Player::Replay(replay) if PLATFORM.files.is_some() => replay.check(&self.run),
            _ => Ok(()),
        }
    }
}
