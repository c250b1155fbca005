//! One run with its view, and whoever is playing it.

use crate::replay::{Recorder, Replay};
use crate::{Audio, Bot, Game, Input, Run, Setup, View};
use nihilo_shell::DESKTOP;

pub type Progress<V> = <<V as View>::Game as Game>::Progress;

pub enum Player<G> {
    Person,
    Bot(Box<dyn Bot<G>>),
    Replay(Replay),
}

pub struct Session<V: View> {
    pub setup: Setup,
    pub run: Run<V::Game>,
    pub view: V,
    pub player: Player<V::Game>,
    pub recorder: Option<Recorder>,
    #[cfg(feature = "dev")]
    pub journal: crate::live::journal::Journal,
}

impl<V: View> Session<V> {
    pub fn new(setup: Setup, progress: &Progress<V>, player: Player<V::Game>) -> Self {
        #[cfg(feature = "dev")]
        let _reading = crate::live::numbers::Role::Start.begin();
        let run = Run::with_progress(&setup, progress);
        Self {
            view: V::new(&run.game, progress),
            run,
            setup,
            player,
            recorder: None,
            #[cfg(feature = "dev")]
            journal: crate::live::journal::Journal::new(progress),
        }
    }

    pub fn is_persons(&self) -> bool {
        matches!(self.player, Player::Person)
    }

    /// Whether the run has ended, or its recording has.
    pub fn is_over(&self) -> bool {
        self.run.game.outcome().is_some() || matches!(&self.player, Player::Replay(replay) if replay.is_finished())
    }

    pub fn tick(&mut self, devices: Input, audio: &mut Audio) -> Result<(), String> {
        let input = match &mut self.player {
            Player::Person => devices,
            Player::Bot(bot) => bot.play(&self.run.game),
            Player::Replay(replay) => replay.next_input(),
        };
        self.run.tick(&input);
        self.view.observe(&self.run.game, self.run.events(), audio);
        #[cfg(feature = "dev")]
        self.journal.note(input);
        // The condition leaves recording out of the web build.
        if DESKTOP {
            if let Some(recorder) = &mut self.recorder {
                recorder.note(&input, &self.run);
            }
            if let Player::Replay(replay) = &mut self.player {
                return replay.check(&self.run);
            }
        }
        Ok(())
    }
}
