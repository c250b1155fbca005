//! Starts a score's notes on time, and brings its parts in and out on the beat.

use super::BLOCK;
use super::voice::{Owner, Voices};
use crate::clip::{Clip, Content, MAX_PARTS, Score};
use crate::{Bus, Play};

/// How far the intensity must leave a playing part's range before the part stops.
const HYSTERESIS: f32 = 0.04;
const STOP_SECONDS: f32 = 0.4;

pub(super) struct Sequencer {
    clip: Clip,
    /// Where the next block starts, in beats from the top.
    now: f64,
    next_beat: u32,
    next_strike: [usize; MAX_PARTS],
    playing: [bool; MAX_PARTS],
}

impl Sequencer {
    pub fn new(clip: Clip) -> Self {
        Self { clip, now: 0.0, next_beat: 0, next_strike: [0; MAX_PARTS], playing: [false; MAX_PARTS] }
    }

    pub fn stop(self, voices: &mut Voices) {
        (0..MAX_PARTS).for_each(|track| voices.release(Owner::Track(track), STOP_SECONDS));
    }

    /// Starts the notes of the next block.
    pub fn advance(&mut self, voices: &mut Voices, intensity: f32, rate: f32) {
        let clip = self.clip.clone();
        let Content::Score(score) = &clip.0.content else { return };
        let frames_a_beat = f64::from(rate) * 60.0 / f64::from(score.tempo);
        let block = BLOCK as f64 / frames_a_beat;
        // A block is far shorter than a beat, so it holds at most one.
        if f64::from(self.next_beat) < self.now + block {
            self.strike_until(self.next_beat.into(), score, voices, frames_a_beat);
            if self.next_beat as f32 >= score.beats {
                self.now -= f64::from(self.next_beat);
                (self.next_beat, self.next_strike) = (0, [0; MAX_PARTS]);
            }
            self.next_beat += 1;
            self.choose_parts(score, voices, intensity);
        }
        self.strike_until(self.now + block, score, voices, frames_a_beat);
        self.now += block;
    }

    fn choose_parts(&mut self, score: &Score, voices: &mut Voices, intensity: f32) {
        for (index, (track, playing)) in score.tracks.iter().zip(&mut self.playing).enumerate() {
            let slack = if *playing { HYSTERESIS } else { 0.0 };
            *playing = (track.lowest_intensity - slack..=track.highest_intensity + slack).contains(&intensity);
            if !*playing {
                voices.release(Owner::Track(index), track.release);
            }
        }
    }

    fn strike_until(&mut self, end: f64, score: &Score, voices: &mut Voices, frames_a_beat: f64) {
        for (index, track) in score.tracks.iter().enumerate() {
            let next = &mut self.next_strike[index];
            while let Some(strike) = track.strikes.get(*next).filter(|strike| f64::from(strike.start) < end) {
                *next += 1;
                if self.playing[index] {
                    let how = Play::default().gain(strike.gain).pitch(strike.pitch).pan(strike.pan).bus(Bus::Music);
                    let voice = voices.start(&self.clip, &track.instrument, how, Owner::Track(index));
                    voice.wait = ((f64::from(strike.start) - self.now) * frames_a_beat + 1e-3) as usize;
                    (voice.life, voice.release) = (strike.beats * 60.0 / score.tempo, track.release);
                }
            }
        }
    }
}
