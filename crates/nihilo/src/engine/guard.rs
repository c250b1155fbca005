//! Keeps a press that was meant for one page from landing on the next.

use crate::Vec2;
use nihilo_shell::Screen;

/// A menu that cuts into play takes nothing for this long.
pub const SURPRISE_SECONDS: f32 = 0.4;
/// The second tap of a double tap lands within this many CSS pixels of the first.
const SAME_PLACE: f32 = 44.0;

/// What a press came from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// A key or a button.
    Control(String),
    /// The mouse or a finger, at this place in CSS pixels.
    Pointer(Vec2),
}

impl Source {
    /// `at` runs from 0 to 1 across the screen.
    pub fn pointer(at: Vec2, screen: Screen) -> Self {
        Self::Pointer(at * screen.size / screen.ratio)
    }

    fn repeats(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Pointer(now), Self::Pointer(before)) => now.distance(*before) < SAME_PLACE,
            // The click that resumes play captures the mouse, which has no place from then on.
            (Self::Control(name), Self::Pointer(_)) => name == "MouseLeft",
            _ => self == earlier,
        }
    }
}

/// How a page came up, which decides how wary it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Arrival {
    /// Play, with no menu. It ignores only the rest of a double press.
    #[default]
    Play,
    /// The player opened it.
    Asked,
    /// The player opened it, and it asks whether to replace something.
    Question,
    /// It cut into play, while the player's hands were busy.
    Surprise,
}

impl Arrival {
    /// Presses with less time between them are one burst. Half a second is Windows's for a double click.
    fn burst_seconds(self) -> f32 {
        match self {
            Self::Play | Self::Asked => 0.5,
            Self::Surprise => 0.75,
            Self::Question => 1.0,
        }
    }
}

#[derive(Default)]
pub struct Guard {
    arrival: Arrival,
    /// Seconds since the page came up.
    age: f32,
    /// Nothing has been let through since then.
    is_new: bool,
    /// The latest press, and the label of the item that it was meant for.
    latest: Option<(Source, String)>,
    /// Seconds since that press. The frame that it fell in does not count, since a slow one would cut the wait short.
    quiet: Option<f32>,
}

impl Guard {
    pub fn advance(&mut self, seconds: f32) {
        self.age += seconds;
        self.quiet = Some(self.quiet.map_or(0.0, |quiet| quiet + seconds));
    }

    /// Another page has come up.
    pub fn arrive(&mut self, arrival: Arrival) {
        self.arrival = arrival;
        self.age = 0.0;
        self.is_new = true;
    }

    fn is_in_burst(&self) -> bool {
        self.latest.is_some() && self.quiet.unwrap_or(0.0) < self.arrival.burst_seconds()
    }

    /// Whether the page takes nothing at all yet.
    pub fn is_waiting(&self) -> bool {
        self.arrival == Arrival::Surprise && self.is_new && (self.age < SURPRISE_SECONDS || self.is_in_burst())
    }

    /// Whether the page takes any press.
    pub fn is_ready(&self) -> bool {
        self.age >= SURPRISE_SECONDS && !(self.is_new && self.is_in_burst())
    }

    /// Hears of a press on the item with this label, and tells whether it was meant for it.
    pub fn admits(&mut self, source: Source, label: &str) -> bool {
        let strays = |(earlier, meant): &(Source, String)| source.repeats(earlier) && (self.is_new || meant != label);
        let is_stray = self.is_waiting() || (self.is_in_burst() && self.latest.as_ref().is_some_and(strays));
        if !is_stray {
            self.is_new = false;
            self.latest = Some((source, label.into()));
        } else if self.arrival == Arrival::Play {
            // A burst in play is firing, so it must not keep itself out.
            return false;
        } else if self.latest.is_none() {
            self.latest = Some((source, String::new()));
        }
        self.quiet = None;
        !is_stray
    }

    /// Hears of a move through the menu, which ends a burst, and tells whether to follow it.
    pub fn admits_move(&mut self) -> bool {
        if !self.is_waiting() {
            self.is_new = false;
            self.latest = None;
        }
        !self.is_waiting()
    }
}
