//! The connection to a mixer, which may start late, stop, or be replaced.

use crate::sound::{Bus, Command};
use crate::{Audio, Recipes, Settings};

/// Copying every clip at once would stall the page.
const CLIPS_A_FRAME: usize = 12;

pub struct Sound {
    pub audio: Audio,
    has_mixer: bool,
    /// Clips that were baked before the mixer started.
    unsent: Vec<Command>,
}

impl Sound {
    pub fn new(recipes: &Recipes) -> Self {
        Self { audio: Audio::new(recipes), has_mixer: false, unsent: Vec::new() }
    }

    pub fn load(&mut self, clip: Option<Command>) {
        if self.has_mixer { &mut self.audio.commands } else { &mut self.unsent }.extend(clip);
    }

    /// There is a new mixer, or none. Tells whether clips went with an old one.
    pub fn change_mixer(&mut self, has_mixer: bool) -> bool {
        let had_mixer = std::mem::replace(&mut self.has_mixer, has_mixer);
        if had_mixer {
            self.unsent.clear();
        }
        self.audio.repeat_standing();
        had_mixer
    }

    pub fn send_some_clips(&mut self) {
        if self.has_mixer {
            self.audio.commands.extend(self.unsent.drain(..self.unsent.len().min(CLIPS_A_FRAME)));
        }
    }

    pub fn set_volumes(&mut self, settings: &Settings) {
        for (bus, volume) in
            [(Bus::Music, settings.music), (Bus::Effects, settings.effects), (Bus::Voice, settings.voice)]
        {
            // Squared, the steps sound even.
            self.audio.set(Command::Volume(bus, volume * volume));
        }
    }

    /// With no mixer they are dropped.
    pub fn take_commands(&mut self) -> Vec<Command> {
        let commands = self.audio.take_commands();
        if self.has_mixer { commands } else { Vec::new() }
    }
}
