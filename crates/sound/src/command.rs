//! What a game tells the mixer.

use crate::bytes::{Reader, put_numbers, put_word};
use crate::clip::{Clip, MAX_GAIN, MAX_PITCH};
use crate::{Reverb, limit};

/// A group of sounds with one volume.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bus {
    /// The score.
    Music,
    /// Everything that happens in the game.
    #[default]
    Effects,
    /// Speech and radio. While it sounds, the other buses are turned down.
    Voice,
}

impl Bus {
    pub(crate) const ALL: [Self; 3] = [Self::Music, Self::Effects, Self::Voice];
}

/// How to play a sound. The default is as baked, centred, on [`Bus::Effects`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Play {
    pub(crate) gain: f32,
    pub(crate) pitch: f32,
    pub(crate) pan: f32,
    pub(crate) muffle: f32,
    pub(crate) reverb: f32,
    pub(crate) bus: Bus,
    pub(crate) channel: Option<u8>,
}

impl Default for Play {
    fn default() -> Self {
        Self { gain: 1.0, pitch: 1.0, pan: 0.0, muffle: 0.0, reverb: 1.0, bus: Bus::Effects, channel: None }
    }
}

impl Play {
    /// Scales the level, by 0 to 16. NaN is silence.
    pub fn gain(self, gain: f32) -> Self {
        Self { gain: limit(gain, 0.0, MAX_GAIN), ..self }
    }

    /// Plays faster and higher by `ratio`, from 1/16 to 16: 2 is an octave up. NaN is 1.
    pub fn pitch(self, ratio: f32) -> Self {
        Self { pitch: if ratio.is_nan() { 1.0 } else { limit(ratio, 1.0 / MAX_PITCH, MAX_PITCH) }, ..self }
    }

    /// Places it from −1, left, to 1, right, at constant power. NaN is the centre.
    pub fn pan(self, pan: f32) -> Self {
        Self { pan: if pan.is_nan() { 0.0 } else { limit(pan, -1.0, 1.0) }, ..self }
    }

    /// Takes away the treble, from 0, in the open, to 1, behind a thick wall.
    pub fn muffle(self, amount: f32) -> Self {
        Self { muffle: limit(amount, 0.0, 1.0), ..self }
    }

    /// Scales how much an effect stirs the room's [`Reverb`], by 0 to 4. Use 0 for menus and what is inside the head.
    pub fn reverb(self, share: f32) -> Self {
        Self { reverb: limit(share, 0.0, 4.0), ..self }
    }

    /// Plays it on `bus`.
    pub fn bus(self, bus: Bus) -> Self {
        Self { bus, ..self }
    }

    /// Occupies a numbered channel, replacing what played there, so that it can be adjusted or stopped later.
    pub fn channel(self, channel: u8) -> Self {
        Self { channel: Some(channel), ..self }
    }

    fn write(&self, bytes: &mut Vec<u8>) {
        put_numbers(bytes, &[self.gain, self.pitch, self.pan, self.muffle, self.reverb]);
        put_word(bytes, self.bus as u32);
        put_word(bytes, self.channel.map_or(u32::MAX, u32::from));
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        let how = Self::default().gain(reader.any_number()?).pitch(reader.any_number()?);
        let how = how.pan(reader.any_number()?).muffle(reader.any_number()?).reverb(reader.any_number()?);
        Some(Self { bus: *Bus::ALL.get(reader.word()? as usize)?, channel: reader.word()?.try_into().ok(), ..how })
    }
}

/// One instruction to the [`Mixer`](crate::Mixer).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Command {
    /// Gives a clip its number. Music and channel loops that wait for it, or play an older clip of that number, start.
    Load {
        /// The number that other commands call it by.
        id: u16,
        /// The effect or music.
        clip: Clip,
    },
    /// Plays an effect. One that is not loaded yet is skipped, unless it turns out to be a loop on a channel.
    /// A loop with no channel, which nothing could stop, plays once round.
    Play {
        /// Which effect.
        id: u16,
        /// How.
        how: Play,
    },
    /// Glides what plays on a channel to a new gain, pitch, pan, muffle and reverb. It stays on its bus.
    Adjust {
        /// Which channel.
        channel: u8,
        /// The new values.
        how: Play,
    },
    /// Fades out what plays on a channel.
    Stop {
        /// Which channel.
        channel: u8,
    },
    /// Starts music from its top once it is loaded, or fades it out. Asking for what already plays changes nothing.
    Music(Option<u16>),
    /// Sets the value, from 0 to 1, that brings the music's parts in and out.
    Intensity(f32),
    /// Sets a bus's volume, from 0 to 4. It starts at 1.
    Volume(Bus, f32),
    /// Sets the volume of everything, from 0 to 4. It starts at 1.
    Master(f32),
    /// Glides to the ring of another room. Only [`Bus::Effects`] is heard in it.
    Reverb(Reverb),
}

impl Command {
    /// The command as a message for another thread or an AudioWorklet.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (tag, subject) = match *self {
            Self::Load { id, .. } => (0, id.into()),
            Self::Play { id, .. } => (1, id.into()),
            Self::Adjust { channel, .. } => (2, channel.into()),
            Self::Stop { channel } => (3, channel.into()),
            Self::Music(id) => (4, id.map_or(u32::MAX, u32::from)),
            Self::Intensity(_) => (5, 0),
            Self::Volume(bus, _) => (6, bus as u32),
            Self::Master(_) => (7, 0),
            Self::Reverb(_) => (8, 0),
        };
        let mut bytes = Vec::new();
        put_word(&mut bytes, tag);
        put_word(&mut bytes, subject);
        match self {
            Self::Load { clip, .. } => bytes.extend_from_slice(&clip.0.bytes),
            Self::Play { how, .. } | Self::Adjust { how, .. } => how.write(&mut bytes),
            Self::Intensity(value) | Self::Volume(_, value) | Self::Master(value) => put_numbers(&mut bytes, &[*value]),
            Self::Reverb(room) => put_numbers(&mut bytes, &[room.seconds, room.wetness]),
            Self::Stop { .. } | Self::Music(_) => {}
        }
        bytes
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote. `None` if the bytes are anything else.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let reader = &mut Reader::new(bytes);
        let (tag, subject) = (reader.word()?, reader.word()?);
        let (id, channel) = (u16::try_from(subject).ok(), u8::try_from(subject).ok());
        let command = match tag {
            0 => return Some(Self::Load { id: id?, clip: Clip::from_baked(reader.rest())? }),
            1 => Self::Play { id: id?, how: Play::read(reader)? },
            2 => Self::Adjust { channel: channel?, how: Play::read(reader)? },
            3 => Self::Stop { channel: channel? },
            4 => Self::Music(id),
            5 => Self::Intensity(reader.any_number()?),
            6 => Self::Volume(*Bus::ALL.get(subject as usize)?, reader.any_number()?),
            7 => Self::Master(reader.any_number()?),
            8 => Self::Reverb(Reverb::new(reader.any_number()?, reader.any_number()?)),
            _ => return None,
        };
        reader.rest().is_empty().then_some(command)
    }
}
