use nihilo::{Difficulty, Setup};
use serde::{Deserialize, Serialize};

/// The way to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Mode {
    /// At any of the three difficulties.
    Arcade,
    /// The same cores for everyone on one UTC day, at normal difficulty.
    Daily,
    /// No fuses. Only mistakes and a crowded floor heat the reactor.
    Calm,
}

impl Mode {
    /// The values of `--mode`.
    pub const NAMES: [&str; 3] = ["arcade", "daily", "calm"];

    /// The mode that `setup` asks for.
    pub fn of(setup: &Setup) -> Self {
        match setup.option("mode") {
            Some("daily") => Self::Daily,
            Some("calm") => Self::Calm,
            _ => Self::Arcade,
        }
    }
}

/// The player's best scores.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scores {
    /// By difficulty, easiest first.
    pub arcade: [u32; 3],
    /// In Calm.
    pub calm: u32,
    /// On any day.
    pub daily: u32,
    /// The latest day played, as days since 1970, and the best of that day.
    pub latest_daily: (u32, u32),
}

impl Scores {
    /// The score to beat.
    pub fn best(&self, mode: Mode, difficulty: Difficulty, day: u32) -> u32 {
        match mode {
            Mode::Arcade => self.arcade[difficulty as usize],
            Mode::Daily if self.latest_daily.0 == day => self.latest_daily.1,
            Mode::Daily => 0,
            Mode::Calm => self.calm,
        }
    }

    pub(super) fn note(&mut self, mode: Mode, difficulty: Difficulty, day: u32, score: u32) {
        let best = match mode {
            Mode::Arcade => &mut self.arcade[difficulty as usize],
            Mode::Calm => &mut self.calm,
            Mode::Daily => {
                self.latest_daily = self.latest_daily.max((day, score));
                &mut self.daily
            }
        };
        *best = score.max(*best);
    }
}
