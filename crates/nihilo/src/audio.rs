use crate::sound::{Command, Play};
use crate::{Recipes, Vec2};
use std::mem::discriminant;

/// What a [`View`](crate::View) asks of the mixer. Sounds go by the names that [`Recipes`] lists.
///
/// Effects are silent behind the title, channels fall silent in a pause, and each run starts with none playing.
pub struct Audio {
    pub(crate) names: Vec<String>,
    pub(crate) commands: Vec<Command>,
    /// What a mixer that starts late must be told: volumes, music and the like.
    standing: Vec<Command>,
    /// Each channel's sound and how it plays.
    pub(crate) channels: Vec<(u8, u16, Play)>,
    pub(crate) lines: Vec<crate::script::Line>,
    pub(crate) effects_allowed: bool,
    pub(crate) captions: Vec<Caption>,
    /// The seconds of vibration asked for since the engine last looked.
    pub(crate) rumble: f32,
}

/// Its words, its direction, and the ticks that it has left.
pub(crate) type Caption = (&'static str, Vec2, u32);

const CAPTION_TICKS: u32 = 150;
const MAX_CAPTIONS: usize = 4;

impl Audio {
    /// One with no mixer, whose [`commands`](Self::take_commands) a test can read.
    pub fn new(recipes: &Recipes) -> Self {
        let names =
            recipes.entries.iter().map(|entry| if entry.is_heard() { entry.name.clone() } else { String::new() });
        Self {
            names: names.collect(),
            commands: Vec::new(),
            standing: Vec::new(),
            channels: Vec::new(),
            lines: Vec::new(),
            effects_allowed: true,
            captions: Vec::new(),
            rumble: 0.0,
        }
    }

    /// Takes what has been asked since the last call. A clip's number is its place in [`Recipes::list`].
    pub fn take_commands(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.commands)
    }

    pub(crate) fn find(&self, name: &str) -> Option<u16> {
        self.names.iter().position(|listed| listed == name).map(|id| id as u16)
    }

    pub(crate) fn id(&self, name: &str) -> u16 {
        self.find(name).unwrap_or_else(|| panic!("no sound is listed as '{name}'"))
    }

    /// Plays an effect once.
    ///
    /// # Panics
    /// Like every call here, if no sound has that name.
    pub fn play(&mut self, name: &str, how: Play) {
        let id = self.id(name);
        if self.effects_allowed {
            self.commands.push(Command::Play { id, how });
        }
    }

    /// Puts a sound that matters into words, for [`Frame::captions`](crate::Frame::captions). In `direction`, x is to
    /// the player's right and y behind; it is zero for a sound with no place.
    pub fn caption(&mut self, words: &'static str, direction: Vec2) {
        let caption = (words, direction.normalize_or_zero(), CAPTION_TICKS);
        match self.captions.iter().position(|old| old.0 == words) {
            Some(place) => self.captions[place] = caption,
            None => self.captions.push(caption),
        }
        self.captions.drain(..self.captions.len().saturating_sub(MAX_CAPTIONS));
    }

    /// The captions that are up, oldest first, each with its direction, for a test to read.
    pub fn captions(&self) -> impl Iterator<Item = (&'static str, Vec2)> {
        self.captions.iter().map(|caption| (caption.0, caption.1))
    }

    /// Vibrates the phone or the pad, in a browser that offers it.
    pub fn rumble(&mut self, seconds: f32) {
        self.rumble = self.rumble.max(seconds);
    }

    pub(crate) fn age_captions(&mut self) {
        self.captions.retain_mut(|caption| {
            caption.2 -= 1;
            caption.2 > 0
        });
    }

    /// Keeps a loop playing on a numbered channel, gliding to `how`. Call it as often as you like.
    pub fn keep(&mut self, channel: u8, name: &str, how: Play) {
        let wanted = (channel, self.id(name), how.channel(channel));
        match self.channels.iter_mut().find(|old| old.0 == channel) {
            _ if !self.effects_allowed => {}
            Some(old) if *old == wanted => {}
            Some(old) if old.1 == wanted.1 => {
                *old = wanted;
                self.commands.push(Command::Adjust { channel, how: wanted.2 });
            }
            _ => {
                self.channels.retain(|old| old.0 != channel);
                self.channels.push(wanted);
                self.commands.push(Command::Play { id: wanted.1, how: wanted.2 });
            }
        }
    }

    /// Fades out what a channel plays.
    pub fn stop(&mut self, channel: u8) {
        let stopped = self.channels.extract_if(.., |old| old.0 == channel);
        self.commands.extend(stopped.map(|_| Command::Stop { channel }));
    }

    /// Keeps this music playing, or none.
    pub fn music(&mut self, name: Option<&str>) {
        self.set(Command::Music(name.map(|name| self.id(name))));
    }

    /// Sets the value, from 0 to 1, that brings the music's parts in and out.
    pub fn intensity(&mut self, intensity: f32) {
        self.set(Command::Intensity((intensity * 100.0).round() / 100.0));
    }

    /// Sends a command that sets something lasting, such as the room's reverb, unless it is set so already.
    pub fn set(&mut self, command: Command) {
        let sets_the_same = |old: &&mut Command| match (&**old, &command) {
            (Command::Volume(old, _), Command::Volume(new, _)) => old == new,
            _ => discriminant(*old) == discriminant(&command),
        };
        match self.standing.iter_mut().find(sets_the_same) {
            // Every game turns commands into bytes, and comparing those saves the code to compare commands.
            Some(old) if old.to_bytes() == command.to_bytes() => return,
            Some(old) => *old = command.clone(),
            None => self.standing.push(command.clone()),
        }
        self.commands.push(command);
    }

    pub(crate) fn play_in_menu(&mut self, name: &str) {
        self.commands.extend(self.find(name).map(|id| Command::Play { id, how: Play::default() }));
    }

    /// The view's next [`keep`](Self::keep) starts each again.
    pub(crate) fn stop_channels(&mut self) {
        self.commands.extend(self.channels.drain(..).map(|(channel, ..)| Command::Stop { channel }));
    }

    /// Brings a new mixer up to date.
    pub(crate) fn repeat_standing(&mut self) {
        self.channels.clear();
        self.commands.clone_from(&self.standing);
    }
}
