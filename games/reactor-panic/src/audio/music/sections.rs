//! The theme's form: ten sections of eight bars. Tunes come back, but never over the same band.

/// Drums are a bar of sixteenths. The bass is counted from each chord's root, and the arpeggio in its notes.
pub struct Section {
    /// A root for each bar.
    pub chords: [i8; 8],
    pub kick: &'static str,
    pub snare: &'static str,
    /// The snare's last bar.
    pub fill: &'static str,
    pub hat: &'static str,
    /// One step to four bars.
    pub crash: &'static str,
    pub bass: &'static str,
    pub arpeggio: &'static str,
    /// A bar of eighths.
    pub pad: &'static str,
    /// Eight bars of eighths, as is the chime.
    pub lead: &'static str,
    pub chime: &'static str,
}

const HOOK: &str = "0 . 0 4 - 3 2 3 | 2 - 0 - . -2 0 2 | 4 . 4 6 - 4 2 4 | 3 - 1 - - . -1 1 |
                    0 . 0 4 - 3 2 3 | 2 - 0 - . -2 0 2 | 3 . 3 6 - 4 3 1 | 0 - - - - . . .";
const VERSE: &str = ". 3 5 3 7 - 5 3 | 4 - 2 0 - . . . | . 3 5 3 7 - 9 8 | 7 - 4 - - . . . |
                     . 2 5 2 7 - 5 2 | 6 - 4 2 - . 4 6 | 5 - 3 5 - 7 5 3 | 4 - - - 6 - 8 -";
const CLIMB: &str = "-2 - 0 - 3 - - . | -1 - 1 - 4 - - . | 0 - 2 - 5 - - . | 1 - 3 - 6 - - . |
                     3 3 . 3 5 - 3 . | 4 4 . 4 6 - 4 . | 5 5 . 5 7 - 5 7 | 8 - 6 - 3 4 5 6";
const CHORUS: &str = "7 - - 5 - - 4 5 | 6 - - 3 - - 1 3 | 4 - 4 7 - 6 4 2 | 4 - - - . 2 3 4 |
                      7 - - 5 - - 7 9 | 8 - - 6 - - 3 6 | 8 - 6 - 4 - 6 8 | 7 - - - - - . .";
const LULL: &str = "7 - - - 4 - - - | 6 - - - 4 - 2 - | 5 - - - 2 - - - | 3 - - 5 - - 7 - |
                    9 - - - 7 - 4 - | 6 - - - 9 - 11 - | 10 - - 7 - - 5 - | 8 - - - 6 - 4 -";
const SOLO: &str = "2 4 6 9 - 6 4 6 | 8 - 6 3 - 1 3 6 | 7 5 3 5 7 - 9 7 | 7 - 4 2 0 - . . |
                    2 4 6 9 - 11 9 6 | 10 - 8 6 - 3 6 8 | 9 7 5 7 9 - 7 5 | 4 6 8 6 4 3 2 1";
const ANSWERS: &str = ". . . . . . . . | . . . . 9 7 5 7 | . . . . . . . . | . . . . 10 8 6 8 |
                       . . . . . . . . | . . . . 9 7 5 7 | . . . . . . . . | . . 7 9 11 - 14 -";

const HOME: [i8; 8] = [0, -2, 2, -1, 0, -2, -1, 0];
const AWAY: [i8; 8] = [3, 0, 3, 0, -2, 2, 3, 4];
const LIFT: [i8; 8] = [-2, -1, 0, 2, -2, -1, 4, 0];

const FOUR: &str = "X...X...X...X...";
const BROKEN: &str = "X.....x.X.x.....";
const HALF: &str = "X.........x.....";
const ROLL: &str = "o.o.o.o.xoxoxxXX";

const GALLOP: &str = "0 - . 0 7 . 0 . 0 - . 0 7 . 4 .";
const OCTAVES: &str = "0 . 7 . 0 . 7 7";
const SKIP: &str = "0 - . 0 - . 7 . . 0 . 0 4 - 7 .";

const BAND: Section = Section {
    chords: HOME,
    kick: FOUR,
    snare: "....X.......X...",
    fill: "....X.....x.X.xx",
    hat: "o.X.o.X.o.X.o.Xo",
    crash: "X",
    bass: GALLOP,
    arpeggio: "0 2 3 0 2 3 4 2",
    pad: "",
    lead: "",
    chime: "",
};

pub const SECTIONS: [Section; 10] = [
    Section { kick: BROKEN, snare: "............x...", bass: SKIP, arpeggio: "0 . 3 2 . 4 3 .", chime: HOOK, ..BAND },
    Section { lead: HOOK, ..BAND },
    Section {
        chords: AWAY,
        kick: BROKEN,
        bass: SKIP,
        arpeggio: ". . 3 . . 2 . 4",
        pad: ".x..x...",
        lead: VERSE,
        ..BAND
    },
    Section { chords: [3, 4, -2, -1, 3, 4, -2, -1], fill: ROLL, bass: "0 .", arpeggio: "0 1 2 3", lead: CLIMB, ..BAND },
    Section { chords: LIFT, crash: "Xx", bass: OCTAVES, arpeggio: "3 2 1 2", pad: "X-------", lead: CHORUS, ..BAND },
    Section {
        chords: [0, 2, -2, 3, 0, 2, 3, 4],
        kick: HALF,
        snare: "........x.......",
        hat: "..o...x...o...xo",
        bass: "0 - - - - - . . . . 0 - 4 - . .",
        arpeggio: "0 . 2 . 4 . 2 . 5 . 4 . 2 . 1 .",
        pad: "X-------",
        chime: LULL,
        ..BAND
    },
    Section {
        chords: AWAY,
        hat: "xoXoxoXoxoXoxoXo",
        bass: ". . 0 0",
        arpeggio: "0 3 2 4 1 3",
        chime: VERSE,
        fill: ROLL,
        ..BAND
    },
    Section { chords: [2, -1, 3, 0, 2, -1, -2, 4], kick: BROKEN, pad: "x..x..x.", arpeggio: "", lead: SOLO, ..BAND },
    Section {
        chords: [0, 3, 2, 4, -2, 3, -1, 0],
        bass: OCTAVES,
        arpeggio: "4 3 2 0",
        pad: ".x.x.x.x",
        fill: ROLL,
        lead: HOOK,
        chime: ANSWERS,
        ..BAND
    },
    Section {
        chords: [3, -1, 0, 0, 3, 4, 4, 0],
        kick: "X...X...X...X.x.",
        crash: "XX",
        arpeggio: "0 1 2 3 4 5 4 2",
        pad: "X--X--X-",
        lead: CHORUS,
        chime: CHORUS,
        ..BAND
    },
];
