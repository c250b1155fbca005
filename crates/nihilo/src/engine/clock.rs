//! Turns frames at any rate into ticks at one.

use crate::{Quality, TICK};

/// After a longer gap the game slows down; it never races to catch up.
const LONGEST_FRAME: f64 = 0.25;
const SLOW_FRAME: f32 = 1.0 / 40.0;
const PATIENCE: f32 = 3.0;

#[derive(Default)]
pub struct Clock {
    last: Option<f64>,
    /// Game time that has not been ticked yet.
    owed: f64,
    pub seconds: f64,
    /// Grows by the length of each slow frame, and shrinks by that of each quick one.
    strain: f32,
}

impl Clock {
    /// The length of the frame that ends at `now`.
    pub fn advance(&mut self, now: f64) -> f32 {
        let length = (now - self.last.replace(now).unwrap_or(now)).max(0.0).min(LONGEST_FRAME);
        self.seconds += length;
        length as f32
    }

    pub fn has_started(&self) -> bool {
        self.last.is_some()
    }

    /// How many ticks fall in `seconds` more of game time.
    pub fn ticks(&mut self, seconds: f32) -> u32 {
        self.owed += f64::from(seconds / TICK);
        // The margin keeps a 60 Hz screen, whose frames are never quite a tick long, at one tick a frame.
        let ticks = (self.owed + 0.02).floor();
        self.owed -= ticks;
        ticks as u32
    }

    /// How much of the next tick has passed.
    pub fn blend(&self) -> f32 {
        (self.owed as f32).max(0.0)
    }

    pub fn weigh(&mut self, frame: f32) {
        if self.strain < PATIENCE {
            self.strain = (self.strain + if frame > SLOW_FRAME { frame } else { -frame }).max(0.0);
        }
    }

    /// What `auto` means. It only ever steps down, so it cannot hunt.
    pub fn quality(&self) -> Quality {
        if self.strain < PATIENCE { Quality::Medium } else { Quality::Low }
    }
}
