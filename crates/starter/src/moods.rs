//! Music from a mood and a seed.

use crate::instruments::{bass, bell, brass, chip, flute, guitar, hat, kick, piano, snare, strings};
use nihilo_base::{Rng, math};
use nihilo_sound::{Chords, Key, Music, Part, Phrase, Sound};

const MAJOR: &[u8] = &[0, 2, 4, 5, 7, 9, 11];
const MINOR: &[u8] = &[0, 2, 3, 5, 7, 8, 10];
const DORIAN: &[u8] = &[0, 2, 3, 5, 7, 9, 10];
const PHRYGIAN: &[u8] = &[0, 1, 3, 5, 7, 8, 10];
const HARMONIC_MINOR: &[u8] = &[0, 2, 3, 5, 7, 8, 11];
const OCTAVE: i32 = 7;

/// A tune's rhythm for two bars, in eighths.
const BUSY: [&str; 4] = ["X.xxX.x.X-xxX--.", "Xx.xX-x.Xx.xX-..", "X-xX-xX.xxX-X-..", "X.X.xxX-.xxxX--."];
const SPARSE: [&str; 4] = ["X--xX---x-x-X---", "X---x-x-X-----..", "X-x-X--xX-----..", "..x-X-x-X--xX---"];

/// A style for [`music`]: a scale, a pace, chords, rhythms and a band. A game links only the moods that it names.
#[derive(Clone, Copy, Debug)]
pub struct Mood {
    tempo: f32,
    scale: &'static [u8],
    progressions: [[i8; 4]; 4],
    rhythms: [&'static str; 4],
    lead: fn(f32) -> Sound,
    backing: fn(f32) -> Sound,
    /// A bar of each, in eighths.
    arpeggio: &'static str,
    bass: &'static str,
    /// A bar of the kick, the snare and the hat, in sixteenths.
    drums: [&'static str; 3],
    brightness: f32,
    gain: f32,
}

impl Mood {
    /// Quick and bouncy, in a major key: an arcade.
    pub const CHEERFUL: Self = Self {
        tempo: 132.0,
        scale: MAJOR,
        progressions: [[0, -3, -2, 3], [0, 3, 0, -3], [0, -2, 3, -3], [3, -3, 0, 0]],
        rhythms: BUSY,
        lead: chip,
        backing: guitar,
        arpeggio: "0 2 1 2 3 2 1 2",
        bass: "0 . 4 . 0 0 4 .",
        drums: ["X...x...X...x...", "....X.......X..o", "o.x.o.x.o.x.o.xo"],
        brightness: 1.2,
        gain: 0.43,
    };

    /// Slow and warm, in a major key: a garden or a puzzle.
    pub const CALM: Self = Self {
        tempo: 80.0,
        scale: MAJOR,
        progressions: [[0, 3, 0, 3], [0, 2, 3, 0], [3, 0, 1, 0], [0, -2, 3, 0]],
        rhythms: SPARSE,
        lead: flute,
        backing: guitar,
        arpeggio: "0 - 2 - 3 - 2 1",
        bass: "0 - - - - - 4 -",
        drums: ["o.........o.....", "................", "....o.......o..."],
        brightness: 0.7,
        gain: 0.55,
    };

    /// Slower still, in a minor key: a loss.
    pub const SAD: Self = Self {
        tempo: 62.0,
        scale: MINOR,
        progressions: [[0, -2, 3, 0], [0, 3, -3, 0], [0, -1, -2, -3], [3, 0, -2, 0]],
        rhythms: SPARSE,
        lead: piano,
        backing: piano,
        arpeggio: "0 - 1 - 2 - - -",
        bass: "0 - - - - - - -",
        drums: ["o...............", "................", "................"],
        brightness: 0.6,
        gain: 0.6,
    };

    /// Bells over a dark scale: a crypt or a forest at night.
    pub const MYSTERIOUS: Self = Self {
        tempo: 94.0,
        scale: HARMONIC_MINOR,
        progressions: [[0, -2, 0, -3], [0, 3, -2, -3], [0, 0, -2, -1], [-2, 3, 0, 0]],
        rhythms: SPARSE,
        lead: bell,
        backing: piano,
        arpeggio: "0 . 2 3 . 2 1 .",
        bass: "0 - - - - . 0 -",
        drums: ["x..o....x..o....", "............o...", "..o...o...o...oo"],
        brightness: 0.8,
        gain: 0.5,
    };

    /// A march with horns: a quest.
    pub const HEROIC: Self = Self {
        tempo: 112.0,
        scale: DORIAN,
        progressions: [[0, -1, 3, 0], [0, 2, -1, 3], [2, -1, 0, 0], [0, 3, 2, -1]],
        rhythms: BUSY,
        lead: brass,
        backing: guitar,
        arpeggio: "0 0 2 0 3 0 2 2",
        bass: "0 - 0 0 4 - 0 0",
        drums: ["X.....x.X.......", "....X..oo.o.X.oo", "x.o.x.o.x.o.x.o."],
        brightness: 1.0,
        gain: 0.4,
    };

    /// Fast and driving, on the darkest scale: a chase or a fight.
    pub const TENSE: Self = Self {
        tempo: 156.0,
        scale: PHRYGIAN,
        progressions: [[0, 0, 1, 0], [0, 1, 0, -1], [0, -2, 1, 0], [0, -1, 1, 1]],
        rhythms: SPARSE,
        lead: brass,
        backing: chip,
        arpeggio: "3 0 0 3 0 0 2 1",
        bass: "0 0 0 0 0 0 1 0",
        drums: ["X..x..X.X..x..x.", "....X.......X.ox", "xoxoxoxoxoxoxoxo"],
        brightness: 1.1,
        gain: 0.38,
    };

    /// Every mood, by name. A game that reads this links them all.
    pub const ALL: &[(&str, Self)] = &[
        ("cheerful", Self::CHEERFUL),
        ("calm", Self::CALM),
        ("sad", Self::SAD),
        ("mysterious", Self::MYSTERIOUS),
        ("heroic", Self::HEROIC),
        ("tense", Self::TENSE),
    ];

    /// The same mood at `tempo` beats a minute.
    #[must_use]
    pub const fn tempo(self, tempo: f32) -> Self {
        Self { tempo, ..self }
    }

    /// The same mood with its tune on another of the [`instruments`](crate::instruments), or one of your own.
    #[must_use]
    pub const fn lead(self, lead: fn(f32) -> Sound) -> Self {
        Self { lead, ..self }
    }
}

/// A piece of 32 bars that goes round for ever: a verse twice, a bridge, and the verse again. The `seed` picks its key,
/// chords and tunes.
///
/// The tune, chords and bass play at any intensity. An arpeggio and the kick join at 0.3, and the other drums at 0.6.
pub fn music(mood: Mood, seed: u64) -> Music {
    let mut rng = Rng::new(seed);
    let root = 196.0 * math::exp2(rng.below(7) as f32 / 12.0);
    let first = rng.below(4);
    let [verse, bridge] = [first, (first + 1 + rng.below(3)) % 4].map(|choice| {
        let [a, b, c, d] = mood.progressions[choice];
        let chords = Chords::new(&[a, b, c, d, a, b, c, d], 4.0);
        let tune = chords.melody(&Phrase::steps(rng.pick(&mood.rhythms), 0.5), rng.bits());
        (chords, tune.shift(OCTAVE))
    });
    let part = |instrument: fn(f32) -> Sound, write: &dyn Fn(&Chords, &Phrase) -> Phrase| {
        let [verse, bridge] = [&verse, &bridge].map(|(chords, tune)| write(chords, tune));
        Part::new(instrument(mood.brightness)).play(0.0, &verse.times(2).then(&bridge).then(&verse))
    };
    let drum = |instrument, bar| part(instrument, &|_, _| Phrase::steps(bar, 0.25).times(8));
    let arpeggio = part(mood.backing, &|chords, _| chords.arpeggio(&Phrase::notes(mood.arpeggio, 0.5)));
    Music::new(mood.tempo, Key::new(root, mood.scale))
        .part(part(mood.lead, &|_, tune| tune.clone()).release(0.2).echo(0.75, 0.25))
        .part(part(strings, &|chords, _| chords.strum(&Phrase::steps("x", 4.0))).release(0.5).pan(0.25))
        .part(part(bass, &|chords, _| chords.follow(&Phrase::notes(mood.bass, 0.5)).shift(-2 * OCTAVE)))
        .part(arpeggio.gain(0.7).release(0.2).pan(-0.4).intensity(0.3, 1.0))
        .part(drum(kick, mood.drums[0]).intensity(0.3, 1.0))
        .part(drum(snare, mood.drums[1]).intensity(0.6, 1.0))
        .part(drum(hat, mood.drums[2]).pan(0.35).intensity(0.6, 1.0))
        .gain(mood.gain)
}
