//! The decoded form of a bake. Everything is checked here, so the mixer can trust it.

use crate::bytes::Reader;
use core::fmt;
use core::ops::Range;
use std::sync::Arc;

pub(crate) const SOUND_TAG: u32 = u32::from_le_bytes(*b"Nsnd");
pub(crate) const MUSIC_TAG: u32 = u32::from_le_bytes(*b"Nmus");
pub(crate) const MAX_VARIANTS: usize = 8;
pub(crate) const MAX_SAMPLES: usize = 60 * crate::SAMPLE_RATE as usize;
pub(crate) const MAX_PARTS: usize = 32;
pub(crate) const MAX_NOTES: usize = 1 << 16;
pub(crate) const MAX_BEATS: f32 = 16_384.0;
/// The furthest that anything is transposed, up or down: four octaves.
pub(crate) const MAX_PITCH: f32 = 16.0;
pub(crate) const MAX_GAIN: f32 = 16.0;

/// A baked [`Sound`](crate::Sound) or [`Music`](crate::Music), ready for the mixer. Cloning shares the samples.
#[derive(Clone)]
pub struct Clip(pub(crate) Arc<Decoded>);

pub(crate) struct Decoded {
    pub bytes: Vec<u8>,
    pub content: Content,
}

pub(crate) enum Content {
    Effect(Takes),
    Score(Score),
}

/// The variants of one sound, as places in the clip's bytes that hold 16-bit samples.
pub(crate) struct Takes {
    pub looped: bool,
    pub level: f32,
    pub vary_semitones: f32,
    pub vary_gain: f32,
    pub spans: Vec<Range<usize>>,
}

pub(crate) struct Score {
    pub tempo: f32,
    pub beats: f32,
    pub tracks: Vec<Track>,
}

pub(crate) struct Track {
    pub instrument: Takes,
    pub lowest_intensity: f32,
    pub highest_intensity: f32,
    pub release: f32,
    /// In order of their start.
    pub strikes: Vec<Strike>,
}

/// A note as the mixer plays it.
#[derive(Clone, Copy)]
pub(crate) struct Strike {
    pub start: f32,
    pub beats: f32,
    pub pitch: f32,
    pub gain: f32,
    pub pan: f32,
}

impl Clip {
    /// Decodes what `bake` gave. `None` if the bytes are anything else, or are cut short.
    pub fn from_baked(bytes: &[u8]) -> Option<Self> {
        let mut reader = Reader::new(bytes);
        let content = match reader.word()? {
            SOUND_TAG => Content::Effect(read_takes(&mut reader)?),
            MUSIC_TAG => Content::Score(read_score(&mut reader)?),
            _ => return None,
        };
        reader.rest().is_empty().then(|| Self(Arc::new(Decoded { bytes: bytes.to_vec(), content })))
    }

    /// Each take of an effect, as mono samples. Music has none.
    pub fn takes(&self) -> Vec<Vec<f32>> {
        let Content::Effect(takes) = &self.0.content else { return Vec::new() };
        let sample = |&pair: &[u8; 2]| f32::from(i16::from_le_bytes(pair)) / f32::from(i16::MAX) * takes.level;
        takes.spans.iter().map(|span| self.0.bytes[span.clone()].as_chunks().0.iter().map(sample).collect()).collect()
    }

    /// The length of an effect's first take, or of music once round.
    pub fn seconds(&self) -> f32 {
        match &self.0.content {
            Content::Effect(takes) => (takes.spans[0].len() / 2) as f32 / crate::RATE,
            Content::Score(score) => score.beats * 60.0 / score.tempo,
        }
    }
}

impl PartialEq for Clip {
    fn eq(&self, other: &Self) -> bool {
        self.0.bytes == other.0.bytes
    }
}

impl fmt::Debug for Clip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Clip({} bytes)", self.0.bytes.len())
    }
}

fn read_takes(reader: &mut Reader) -> Option<Takes> {
    let mut takes = Takes {
        looped: reader.word()? != 0,
        level: reader.number(0.0, 1.0)?,
        vary_semitones: reader.number(0.0, 12.0)?,
        vary_gain: reader.number(0.0, 1.0)?,
        spans: Vec::new(),
    };
    for _ in 0..reader.count(1, MAX_VARIANTS)? {
        let samples = reader.count(1, MAX_SAMPLES)?;
        takes.spans.push(reader.skip(2 * samples)?);
    }
    Some(takes)
}

fn read_score(reader: &mut Reader) -> Option<Score> {
    let mut score =
        Score { tempo: reader.number(20.0, 400.0)?, beats: reader.number(1.0, MAX_BEATS)?, tracks: Vec::new() };
    for _ in 0..reader.count(0, MAX_PARTS)? {
        score.tracks.push(read_track(reader, score.beats)?);
    }
    Some(score)
}

fn read_track(reader: &mut Reader, beats: f32) -> Option<Track> {
    let mut track = Track {
        instrument: read_takes(reader)?,
        lowest_intensity: reader.number(0.0, 1.0)?,
        highest_intensity: reader.number(0.0, 1.0)?,
        release: reader.number(0.005, 8.0)?,
        strikes: Vec::new(),
    };
    let mut start = 0.0;
    for _ in 0..reader.count(0, MAX_NOTES)? {
        start = reader.number(start, beats)?;
        track.strikes.push(Strike {
            start,
            beats: reader.number(0.0, MAX_BEATS)?,
            pitch: reader.number(1.0 / MAX_PITCH, MAX_PITCH)?,
            gain: reader.number(0.0, MAX_GAIN)?,
            pan: reader.number(-1.0, 1.0)?,
        });
    }
    Some(track)
}
