//! The stored settings.

use super::copies::Copies;
use crate::Settings;
use crate::document::Label;
use crate::json::{self, Json, Unknown};
use nihilo_shell::{MAX_STORED, Storage};

pub struct StoredSettings {
    pub copies: Copies,
    /// What the player chose, whatever the system asks for.
    chosen: Settings,
    unknown: Unknown,
    pub wants_less_motion: bool,
}

impl StoredSettings {
    pub fn new(game: &'static str, storage: Option<Storage>, is_writable: bool) -> Self {
        let label = Label { kind: "settings", game, format: Settings::FORMAT, limit: MAX_STORED };
        let copies = Copies::new(label, storage, is_writable);
        Self { copies, chosen: Settings::default(), unknown: Unknown::default(), wants_less_motion: false }
    }

    /// The settings that hold now, with any change that another tab or window has made.
    pub fn current(&mut self) -> Settings {
        self.copies.read_news(&mut |document| {
            (self.chosen, self.unknown) = json::read(&Json::parse(&document.lines.concat())?, None)?;
            self.chosen.tidy();
            Ok(())
        });
        let mut settings = self.chosen.clone();
        if self.wants_less_motion {
            settings.reduce_motion();
        }
        settings
    }

    /// Makes one change to what is stored now, and keeps it.
    pub fn change(&mut self, change: &mut dyn FnMut(&mut Settings)) {
        self.current();
        let before = self.chosen.clone();
        change(&mut self.chosen);
        if self.chosen != before {
            let text = Json::of(&self.chosen).and_then(|mut json| {
                self.unknown.restore(&mut json);
                self.copies.seal(&json.text())
            });
            self.copies.write(text);
        }
    }
}
