mod bindings;
mod pages;
mod preference;
mod rows;
mod value;

use crate::{About, Difficulty, Quality, Setup, Words};
pub(crate) use bindings::DIRECTIONS;
pub use pages::Tweak;
pub(crate) use pages::{Change, Topic, does};
pub use preference::Preference;
use serde::{Deserialize, Serialize};

/// As `--quality` names them, and as the setting numbers them. `None` is the engine's choice.
pub(crate) const QUALITY_NAMES: [&str; 4] = ["auto", "low", "medium", "high"];
pub(crate) const QUALITY_CHOICES: [Option<Quality>; 4] =
    [None, Some(Quality::Low), Some(Quality::Medium), Some(Quality::High)];

/// When aim is assisted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Assist {
    Never,
    #[default]
    ByTouch,
    Always,
}

/// A setting that does something only if the game acts on it. See [`About::honours`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// [`Frame::quality`](crate::Frame::quality), which [`Frame::scene`](crate::Frame::scene) acts on.
    Quality,
    /// [`Settings::shake`].
    Shake,
    /// [`Settings::flashes`].
    Flashes,
    /// [`Settings::warp`].
    Warp,
    /// [`Settings::bob`].
    Bob,
    /// [`Settings::grain`], which [`Frame::scene`](crate::Frame::scene) acts on.
    Grain,
    /// Whether [`Audio::rumble`](crate::Audio::rumble) is felt.
    Vibration,
}

/// What the player has chosen. An effect that can be switched off has a factor of 0 or 1, so multiply by it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    pub(crate) music: f32,
    pub(crate) effects: f32,
    pub(crate) voice: f32,
    pub(crate) sensitivity: f32,
    #[serde(with = "value")]
    pub(crate) invert: bool,
    pub(crate) dead_zone: f32,
    pub(crate) speed: f32,
    #[serde(with = "value")]
    pub(crate) quality: Option<Quality>,
    /// The quality that `auto` last settled on, and the day on which a higher one proved too slow.
    #[serde(with = "value")]
    pub(crate) found: Option<Quality>,
    pub(crate) slow_day: u32,
    #[serde(with = "value")]
    pub(crate) assist: Assist,
    #[serde(with = "value")]
    pub(crate) toggle: bool,
    #[serde(with = "value")]
    pub(crate) vibration: bool,
    #[serde(with = "value")]
    pub(crate) captions: bool,
    /// For each action that the player has changed, its number and its controls with spaces between.
    bindings: Vec<(u8, String)>,
    /// A bit for each switch of motion that the player has turned on, though the system asks for less.
    insisted: u8,
    /// What the player last chose on the title.
    difficulty: Option<Difficulty>,
    options: Vec<(String, String)>,
    /// The key and the value's name of each of the game's own that the player has changed.
    preferences: Vec<(String, String)>,
    /// The tag of the language that the player chose. With none, it is the system's.
    pub(crate) language: String,
    /// The words of the player's language.
    #[serde(skip)]
    pub words: Words,
    /// A factor on the size of subtitles.
    pub subtitle_size: f32,
    /// How opaque the strip behind a subtitle is.
    pub subtitle_backing: f32,
    /// The vertical field of view, in degrees.
    pub field_of_view: f32,
    /// A factor on the picture's exposure.
    pub brightness: f32,
    /// The switch for shaking the screen.
    pub shake: f32,
    /// The switch for large flashes.
    pub flashes: f32,
    /// The switch for bending and rippling the picture.
    pub warp: f32,
    /// The switch for bobbing the camera.
    pub bob: f32,
    /// The switch for film grain.
    pub grain: f32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: 1.0,
            effects: 1.0,
            voice: 1.0,
            sensitivity: 1.0,
            invert: false,
            dead_zone: 0.2,
            speed: 1.0,
            quality: None,
            found: None,
            slow_day: 0,
            assist: Assist::ByTouch,
            toggle: false,
            vibration: true,
            captions: false,
            bindings: Vec::new(),
            insisted: 0,
            difficulty: None,
            options: Vec::new(),
            preferences: Vec::new(),
            language: String::new(),
            words: Words::default(),
            subtitle_size: 1.0,
            subtitle_backing: 0.6,
            field_of_view: 60.0,
            brightness: 1.0,
            shake: 1.0,
            flashes: 1.0,
            warp: 1.0,
            bob: 1.0,
            grain: 1.0,
        }
    }
}

fn put(pairs: &mut Vec<(String, String)>, key: &str, value: &str) {
    pairs.retain(|pair| pair.0 != key);
    pairs.push((key.into(), value.into()));
}

impl Settings {
    pub(crate) const FORMAT: u32 = 1;

    /// Notes what the player has changed on the title.
    pub(crate) fn remember(&mut self, before: &Setup, now: &Setup) {
        if now.difficulty != before.difficulty {
            self.difficulty = Some(now.difficulty);
        }
        for option in now.options.iter().filter(|option| !before.options.contains(option)) {
            put(&mut self.options, &option.0, &option.1);
        }
    }

    /// `setup` with what was [remembered](Self::remember), where the game still offers that.
    pub(crate) fn recall(&self, about: &About, mut setup: Setup) -> Setup {
        setup.difficulty = self.difficulty.unwrap_or(setup.difficulty);
        for (name, value) in &self.options {
            if about.options.iter().any(|option| option.0 == name && option.1.contains(&value.as_str())) {
                setup = setup.with_option(name, value);
            }
        }
        setup
    }
}
