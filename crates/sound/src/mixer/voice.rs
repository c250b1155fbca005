//! One sound being played, and the pool of them.

use super::resample::{ONE, Position, Resampler};
use super::{BLOCK, Block, Glide};
use crate::clip::{Clip, Takes};
use crate::dsp::{FLOOR, Filter, add_ramped, semitones, sine};
use crate::{Bus, Play, RATE};
use core::f32::consts::SQRT_2;
use core::ops::Range;
use nihilo_base::{Rng, math};
use std::sync::Arc;

/// Voices that sound at once. Past this, the least missed is faded out.
const MAX_SOUNDING: usize = 48;
/// Room for those, and for the ones still fading.
const CAPACITY: usize = 80;
const STEAL_SECONDS: f32 = 0.005;

/// Who may adjust or release a voice.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Owner {
    Nobody,
    Channel(u8),
    Track(usize),
}

pub(super) struct Voice {
    pub owner: Owner,
    pub how: Play,
    /// Frames until it starts.
    pub wait: usize,
    /// Seconds until it is released.
    pub life: f32,
    /// Seconds that the release takes.
    pub release: f32,
    clip: Clip,
    span: Range<usize>,
    looped: bool,
    position: Position,
    /// This play's own level and pitch, variation included.
    level: f32,
    tuning: f32,
    /// 1 until it is released, then falling to 0.
    fade: f32,
    pitch: Glide,
    muffle: Glide,
    /// To the left, the right and the room.
    gains: [Glide; 3],
    filter: Filter,
}

impl Voice {
    /// Fades it out over `seconds`, or sooner if it is already going.
    pub fn release(&mut self, seconds: f32) {
        self.release = if self.life > 0.0 { seconds } else { self.release.min(seconds) };
        (self.life, self.owner) = (0.0, Owner::Nobody);
    }

    pub fn plays(&self, clip: &Clip) -> bool {
        Arc::ptr_eq(&self.clip.0, &clip.0)
    }

    fn samples(&self) -> Position {
        (self.span.len() / 2) as Position
    }

    fn is_over(&self) -> bool {
        self.fade <= 0.0 || (!self.looped && self.position / ONE >= self.samples())
    }

    /// How much it would be missed: loud before quiet, new before old, and music and channels before the rest.
    fn worth(&self) -> f32 {
        let left = if self.looped { 1.0 } else { 1.0 - (self.position / ONE) as f32 / self.samples() as f32 };
        let rank = match self.owner {
            Owner::Nobody => 0.0,
            Owner::Track(_) => 1.0,
            Owner::Channel(_) => 16.0,
        };
        (self.level * self.how.gain + rank) * left * self.fade
    }

    fn wanted_gains(&self) -> [f32; 3] {
        let (turn, gain) = ((self.how.pan + 1.0) / 8.0, SQRT_2 * self.level * self.how.gain / f32::from(i16::MAX));
        [gain * sine(turn + 0.25), gain * sine(turn), gain * self.how.reverb / SQRT_2]
    }

    fn add_to(
        &mut self,
        bus: &mut Block,
        room: Option<&mut [f32; BLOCK]>,
        resampler: &Resampler,
        rate: f32,
        ease: f32,
    ) {
        let start = core::mem::take(&mut self.wait).min(BLOCK - 1);
        let mut mono = [0.0; BLOCK];
        let mono = &mut mono[start..];
        let speed = self.pitch.step(self.how.pitch, ease).1 * self.tuning * (RATE / rate);
        let take = self.clip.0.bytes[self.span.clone()].as_chunks().0;
        resampler.read(take, self.looped, &mut self.position, speed, mono);

        let (was_muffled, muffle) = self.muffle.step(self.how.muffle, ease);
        if was_muffled.max(muffle) > 1e-3 {
            self.filter.tune(16_000.0 * math::exp2(-6.0 * muffle) / rate, 0.707);
            // Blending in the first twentieth lets the filter come and go without a click.
            let [mut wet, last_wet] = [was_muffled, muffle].map(|muffle| (20.0 * muffle).min(1.0));
            let slope = (last_wet - wet) / mono.len() as f32;
            for sample in mono.iter_mut() {
                *sample += wet * (self.filter.run(*sample + FLOOR)[0] - *sample);
                wet += slope;
            }
        } else {
            self.filter.settle(mono[mono.len() - 1]);
        }

        let (seconds, faded_from) = (mono.len() as f32 / rate, self.fade);
        if self.life <= 0.0 {
            self.fade = (self.fade - seconds / self.release).max(0.0);
        }
        self.life -= seconds;
        let (targets, [left, right]) = (self.wanted_gains(), bus);
        for ((sums, glide), target) in [Some(left), Some(right), room].into_iter().zip(&mut self.gains).zip(targets) {
            let (from, to) = glide.step(target, ease);
            let (from, to) = (from * faded_from * faded_from, to * self.fade * self.fade);
            if let Some(sums) = sums {
                add_ramped(&mut sums[start..], mono, from, to);
            }
        }
    }
}

pub(super) struct Voices {
    pub all: Vec<Voice>,
    resampler: Resampler,
    rng: Rng,
}

impl Voices {
    pub fn new() -> Self {
        Self { all: Vec::with_capacity(CAPACITY), resampler: Resampler::new(), rng: Rng::new(1) }
    }

    /// Starts one of `takes`, which lie in `clip`. Never allocates.
    pub fn start(&mut self, clip: &Clip, takes: &Takes, how: Play, owner: Owner) -> &mut Voice {
        self.make_room();
        let span = takes.spans[self.rng.below(takes.spans.len())].clone();
        let tuning = semitones(self.rng.range(-1.0, 1.0) * takes.vary_semitones);
        let once_round = (span.len() / 2) as f32 / (RATE * how.pitch * tuning);
        let mut voice = Voice {
            owner,
            how,
            wait: 0,
            life: if takes.looped && owner == Owner::Nobody { once_round } else { f32::INFINITY },
            release: 0.05,
            clip: clip.clone(),
            span,
            looped: takes.looped,
            position: 0,
            level: takes.level * (1.0 + self.rng.range(-1.0, 1.0) * takes.vary_gain),
            tuning,
            fade: 1.0,
            pitch: Glide(how.pitch),
            muffle: Glide(how.muffle),
            gains: [Glide(0.0); 3],
            filter: Filter::default(),
        };
        // A loop has no attack of its own, so it glides up from silence.
        if !takes.looped {
            voice.gains = voice.wanted_gains().map(Glide);
        }
        let index = self.all.len();
        self.all.push(voice);
        &mut self.all[index]
    }

    fn make_room(&mut self) {
        let is_held = |voice: &Voice| voice.life > 0.0 || voice.release > STEAL_SECONDS;
        if self.all.iter().filter(|voice| is_held(voice)).count() >= MAX_SOUNDING {
            let index = self.least_missed(&is_held);
            self.all[index].release(STEAL_SECONDS);
        }
        if self.all.len() == CAPACITY {
            self.all.swap_remove(self.least_missed(&|voice| !is_held(voice)));
        }
    }

    fn least_missed(&self, among: &dyn Fn(&Voice) -> bool) -> usize {
        let mut least = (0, f32::INFINITY);
        for (index, voice) in self.all.iter().enumerate() {
            if among(voice) && voice.worth() < least.1 {
                least = (index, voice.worth());
            }
        }
        least.0
    }

    pub fn release(&mut self, owner: Owner, seconds: f32) {
        self.all.iter_mut().filter(|voice| voice.owner == owner).for_each(|voice| voice.release(seconds));
    }

    pub fn is_speaking(&self) -> bool {
        self.all.iter().any(|voice| voice.how.bus == Bus::Voice && voice.how.gain > 0.0)
    }

    pub fn add_to(
        &mut self,
        buses: &mut [Block; Bus::ALL.len()],
        mut room: Option<&mut [f32; BLOCK]>,
        rate: f32,
        ease: f32,
    ) {
        self.all.retain_mut(|voice| {
            let room = room.as_deref_mut().filter(|_| voice.how.bus == Bus::Effects);
            voice.add_to(&mut buses[voice.how.bus as usize], room, &self.resampler, rate, ease);
            !voice.is_over()
        });
    }
}
