//! What a player keeps: progress, settings and best runs.
//!
//! Other tabs and windows share the storage, so each write starts from what is stored at that moment.

pub mod best;
mod copies;
mod progress;
mod settings;
mod shelf;

pub use progress::{Keeper, decode};
pub use settings::StoredSettings;

use crate::Difficulty;
use crate::json::{self, Json};
use crate::options::Options;
use crate::{About, Game, Phrase, Settings, Words};
use nihilo_shell::Storage;
use serde::de::DeserializeOwned;

/// How often a menu looks for what other tabs and windows have stored.
const SYNC_SECONDS: f64 = 1.0;

pub struct Saves<G: Game> {
    pub keeper: Keeper<G>,
    pub stored_settings: StoredSettings,
    /// Those that hold now.
    pub settings: Settings,
    /// When the storage was last looked at, on the shell's clock.
    synced: f64,
}

impl<G: Game> Saves<G> {
    /// A headless run reads them only from a folder that it is given. A bot's reads the settings alone.
    pub fn new(about: &About, options: &Options) -> Self {
        let is_read = !options.headless || options.data_dir.is_some();
        let storage = is_read.then(|| Storage::new(about.name, options.data_dir.as_deref()));
        let is_bots = options.autoplay.is_some();
        let mut stored_settings = StoredSettings::new(about.name, storage.clone(), !is_bots);
        let keeper = Keeper::new(about, storage.filter(|_| !is_bots), true);
        Self { settings: stored_settings.current(), stored_settings, keeper, synced: 0.0 }
    }

    /// Whether it is time to look at the storage again.
    pub fn is_due(&mut self, now: f64) -> bool {
        let is_due = now >= self.synced + SYNC_SECONDS;
        if is_due {
            self.synced = now;
        }
        is_due
    }

    pub fn take_notices(&mut self, words: Words) -> Vec<String> {
        let notices = self.stored_settings.copies.notices.drain(..).chain(self.keeper.copies.notices.drain(..));
        notices.map(|notice| words.say(&notice).into()).collect()
    }
}

/// Why something failed. The usual causes are keys, and the system's own are shown as they are.
pub fn cause_of(failure: &str) -> Phrase {
    if failure.contains(['{', '}']) { failure.into() } else { Phrase::new(failure) }
}

/// A game under way, which the player can continue. See [`Game::campaign`](crate::Game::campaign).
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Campaign {
    pub(crate) label: Phrase,
    pub(crate) reached: u32,
    pub(crate) difficulty: Option<Difficulty>,
}

impl Campaign {
    /// `label` tells the player where it stands, as in "Level 3", and is translated if it is a [`Phrase`]. `reached` is
    /// any number that grows as it goes on.
    pub fn new(label: impl Into<Phrase>, reached: u32) -> Self {
        Self { label: label.into(), reached, difficulty: None }
    }

    /// Has the title offer this difficulty, until the player chooses another.
    pub fn at_difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty: Some(difficulty), ..self }
    }
}

/// Progress as an earlier version of the game stored it. See [`Game::migrate`](crate::Game::migrate).
#[derive(Clone, Copy)]
pub struct OldSave<'a> {
    format: u32,
    json: &'a Json,
}

impl OldSave<'_> {
    /// The [`About::save_format`](crate::About::save_format) that it was stored under.
    pub fn format(self) -> u32 {
        self.format
    }

    /// Reads it as the type that the progress had then, if it is one.
    pub fn read<T: DeserializeOwned>(self) -> Option<T> {
        json::read(self.json, None).ok().map(|read| read.0)
    }
}
