//! Chord progressions, and the phrases that grow from them.

use super::phrase::{Note, Phrase};
use crate::limit;
use nihilo_base::Rng;

/// Degrees in an octave of the scales that triads are built on.
const OCTAVE: i32 = 7;

/// A progression of triads in a seven-note [`Key`](crate::Key), each named by the degree of its root.
#[derive(Clone, Debug, PartialEq)]
pub struct Chords {
    roots: Vec<i8>,
    beats_each: f32,
}

impl Chords {
    /// The triads on `roots`, each lasting `beats_each` (from 1/4 to 64). In a minor key, `[0, -2, 2, -1]` is
    /// i, VI, III, VII.
    pub fn new(roots: &[i8], beats_each: f32) -> Self {
        Self { roots: roots.to_vec(), beats_each: limit(beats_each, 0.25, 64.0) }
    }

    /// The length of the whole progression.
    pub fn beats(&self) -> f32 {
        self.roots.len() as f32 * self.beats_each
    }

    fn root_at(&self, beat: f32) -> i32 {
        self.roots.get(((beat + 1e-3) / self.beats_each) as usize).map_or(0, |&root| root.into())
    }

    /// `pattern` repeated to the progression's length, with `place` giving each note its degree from the chord's root.
    fn fill(&self, pattern: &Phrase, place: &mut dyn FnMut(&Note, i32) -> i32) -> Phrase {
        let mut filled = Phrase::rest(self.beats());
        let lap_beats = pattern.beats.max(1.0 / 64.0);
        for lap in 0..(self.beats() / lap_beats) as u32 + 1 {
            for note in &pattern.notes {
                let note = Note { start: lap as f32 * lap_beats + note.start, ..*note };
                if note.start < self.beats() - 1e-3 {
                    filled.notes.push(Note { degree: place(&note, self.root_at(note.start)), ..note });
                }
            }
        }
        filled
    }

    /// Repeats `riff` through the progression, moved onto each chord's root: a bass line.
    pub fn follow(&self, riff: &Phrase) -> Phrase {
        self.fill(riff, &mut |note, root| note.degree.saturating_add(root))
    }

    /// Repeats `pattern` through the progression, reading its numbers as chord notes: 0 is the lowest at or above the
    /// key's root, 1 and 2 are the next, and 3 is the first an octave up. So it moves little from chord to chord.
    pub fn arpeggio(&self, pattern: &Phrase) -> Phrase {
        self.fill(pattern, &mut |note, root| chord_note(root, note.degree))
    }

    /// Plays all three notes of each chord in `rhythm`: pads and stabs.
    pub fn strum(&self, rhythm: &Phrase) -> Phrase {
        (0..3).fold(Phrase::default(), |all, voice| all.with(&self.arpeggio(&rhythm.clone().shift(voice))))
    }

    /// Invents a tune from `seed`. One motif in `rhythm` is stated, repeated, varied and brought back, over and over.
    /// Notes on the beat belong to the chord, and the last is the last chord's root.
    pub fn melody(&self, rhythm: &Phrase, seed: u64) -> Phrase {
        let mut rng = Rng::new(seed);
        let count = rhythm.notes.len();
        let mut contour = Vec::new();
        let mut degree = 4;
        // The motif, then its variation.
        for _ in 0..2 * count {
            let step: i32 = rng.pick(&[-2, -1, -1, 0, 1, 1, 2, 3]);
            degree += if (0..=9).contains(&(degree + step)) { step } else { -step };
            contour.push(degree);
        }
        let mut played = 0;
        let mut tune = self.fill(rhythm, &mut |note, root| {
            let degree = contour[played % count + if played / count % 4 == 2 { count } else { 0 }];
            played += 1;
            let on_beat = note.start == note.start as u32 as f32;
            if on_beat { nearest(degree, root, &[0, 2, 4]) } else { degree }
        });
        if let Some(last) = tune.notes.last_mut() {
            last.degree = nearest(last.degree, self.root_at(last.start), &[0]);
        }
        tune
    }
}

fn belongs(degree: i32, root: i32, members: &[i32]) -> bool {
    members.contains(&(degree - root).rem_euclid(OCTAVE))
}

fn chord_note(root: i32, index: i32) -> i32 {
    let within = (0..OCTAVE).filter(|&degree| belongs(degree, root, &[0, 2, 4])).nth(index.rem_euclid(3) as usize);
    index.div_euclid(3).saturating_mul(OCTAVE).saturating_add(within.unwrap_or(0))
}

fn nearest(degree: i32, root: i32, members: &[i32]) -> i32 {
    let mut near = [0, -1, 1, -2, 2, -3, 3].into_iter().map(|step| degree + step);
    near.find(|&degree| belongs(degree, root, members)).unwrap_or(degree)
}
