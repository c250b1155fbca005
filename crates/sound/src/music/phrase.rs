//! Notes in time, and two short ways to write them.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Note {
    pub start: f32,
    pub beats: f32,
    pub degree: i32,
    /// Semitones above the degree.
    pub sharp: f32,
    pub gain: f32,
}

/// A run of notes with a length in beats. Pitches are degrees of the music's [`Key`](crate::Key).
///
/// ```
/// use nihilo_sound::Phrase;
///
/// let kick = Phrase::steps("X...x...X...x..o", 0.25);
/// let motif = Phrase::notes("4 - 2 0 | . 1 -1# -", 0.5);
/// let answer = motif.clone().then(&motif.shift(2));
/// assert_eq!((kick.times(2).beats(), answer.beats()), (8.0, 8.0));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Phrase {
    pub(super) notes: Vec<Note>,
    pub(super) beats: f32,
}

impl Phrase {
    /// Silence for `beats`.
    pub fn rest(beats: f32) -> Self {
        Self { notes: Vec::new(), beats }
    }

    /// A rhythm on the root, one character to each `step` beats: `X` is loud, `x` normal and `o` soft; `-` holds the
    /// note before and `.` rests. Spaces and `|` are only for the eye.
    ///
    /// # Panics
    /// On any other character.
    pub fn steps(pattern: &str, step: f32) -> Self {
        let mut phrase = Self::default();
        for mark in pattern.bytes() {
            match mark {
                b'X' => phrase.strike(0, 0.0, 1.0, step),
                b'x' => phrase.strike(0, 0.0, 0.7, step),
                b'o' => phrase.strike(0, 0.0, 0.35, step),
                b'-' => phrase.hold(step),
                b'.' => phrase.beats += step,
                b' ' | b'\n' | b'|' => {}
                _ => panic!("the step pattern '{pattern}' may hold only X x o - . and |"),
            }
        }
        phrase
    }

    /// A tune, one word to each `step` beats: a degree such as `4` or `-2`, with `#` or `b` after it for a semitone
    /// up or down; `-` holds the note before and `.` rests. `|` is only for the eye.
    ///
    /// # Panics
    /// On any other word.
    pub fn notes(tune: &str, step: f32) -> Self {
        let mut phrase = Self::default();
        for word in tune.as_bytes().split(u8::is_ascii_whitespace) {
            match word {
                b"" | b"|" => {}
                b"-" => phrase.hold(step),
                b"." => phrase.beats += step,
                _ => {
                    let Some((degree, sharp)) = read_degree(word) else {
                        panic!("the tune '{tune}' may hold only degrees from -99 to 99 (4, -2, 6#, 1b), - . and |")
                    };
                    phrase.strike(degree, sharp, 1.0, step);
                }
            }
        }
        phrase
    }

    fn strike(&mut self, degree: i32, sharp: f32, gain: f32, beats: f32) {
        self.notes.push(Note { start: self.beats, beats, degree, sharp, gain });
        self.beats += beats;
    }

    fn hold(&mut self, beats: f32) {
        if let Some(last) = self.notes.last_mut().filter(|last| last.start + last.beats > self.beats - 0.5 * beats) {
            last.beats += beats;
        }
        self.beats += beats;
    }

    /// Its length.
    pub fn beats(&self) -> f32 {
        self.beats
    }

    /// This phrase, followed by `next`.
    pub fn then(mut self, next: &Self) -> Self {
        self.lay(self.beats, next);
        self
    }

    /// This phrase and `other` at once.
    pub fn with(mut self, other: &Self) -> Self {
        self.lay(0.0, other);
        self
    }

    pub(super) fn lay(&mut self, at: f32, other: &Self) {
        for note in &other.notes {
            self.notes.push(Note { start: at + note.start, ..*note });
        }
        self.beats = self.beats.max(at + other.beats);
    }

    /// Played `count` times over.
    pub fn times(&self, count: u16) -> Self {
        (0..count).fold(Self::default(), |all, _| all.then(self))
    }

    /// Moved up the scale by `degrees`.
    pub fn shift(mut self, degrees: i32) -> Self {
        self.notes.iter_mut().for_each(|note| note.degree = note.degree.saturating_add(degrees));
        self
    }

    /// Scaled in level from `first` at its start to `last` at its end.
    pub fn swell(mut self, first: f32, last: f32) -> Self {
        for note in &mut self.notes {
            note.gain *= first + (last - first) * note.start / self.beats;
        }
        self
    }

    /// Scaled in level.
    pub fn gain(self, gain: f32) -> Self {
        self.swell(gain, gain)
    }
}

fn read_degree(word: &[u8]) -> Option<(i32, f32)> {
    let (word, sharp) = match word {
        [rest @ .., b'#'] => (rest, 1.0),
        [rest @ .., b'b'] => (rest, -1.0),
        _ => (word, 0.0),
    };
    let (digits, sign) = word.strip_prefix(b"-").map_or((word, 1), |digits| (digits, -1));
    let size = match *digits {
        [units @ b'0'..=b'9'] => units - b'0',
        [tens @ b'0'..=b'9', units @ b'0'..=b'9'] => 10 * (tens - b'0') + (units - b'0'),
        _ => return None,
    };
    Some((sign * i32::from(size), sharp))
}
