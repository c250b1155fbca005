//! Keys and scales.

use crate::dsp::semitones;

/// A root note and a scale on it. Notes are named by degree: 0 is the root, 1 the next note up, −1 the one below.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Key {
    pub(super) root: f32,
    scale: &'static [u8],
}

impl Key {
    /// The key on `root` hertz whose notes lie these many semitones above it, in every octave.
    ///
    /// # Panics
    /// If `scale` is empty.
    pub const fn new(root: f32, scale: &'static [u8]) -> Self {
        assert!(!scale.is_empty(), "a scale needs at least one note");
        Self { root, scale }
    }

    /// The major scale.
    pub const fn major(root: f32) -> Self {
        Self::new(root, &[0, 2, 4, 5, 7, 9, 11])
    }

    /// The natural minor scale.
    pub const fn minor(root: f32) -> Self {
        Self::new(root, &[0, 2, 3, 5, 7, 8, 10])
    }

    /// The pitch of `degree` as a multiple of the root's, as [`Play::pitch`](crate::Play::pitch) takes it.
    pub fn ratio(&self, degree: i32) -> f32 {
        let notes = self.scale.len() as i32;
        semitones(12.0 * degree.div_euclid(notes) as f32 + f32::from(self.scale[degree.rem_euclid(notes) as usize]))
    }

    /// The frequency of `degree`.
    pub fn hz(&self, degree: i32) -> f32 {
        self.root * self.ratio(degree)
    }
}
