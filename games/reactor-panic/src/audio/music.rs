//! The theme: 80 bars of A minor at 128 beats a minute, with two layers that instability brings in.

mod band;
mod sections;

use nihilo::sound::{Chords, Key, Music, Part, Phrase, Sound};
use sections::{SECTIONS, Section};

/// The intensity at which a pulse, open hats and toms join.
pub const TENSION: f32 = 0.45;
/// The intensity at which a siren, a racing arpeggio and a driving snare join.
pub const PANIC: f32 = 0.75;

const KEY: Key = Key::minor(220.0);
const TOP_STEP: u32 = 10;
const OCTAVE: i32 = 7;

/// The pitch ratio of `step` of the key's scale, 0 being the root. It rises no further after step 10.
pub fn scale_step(step: u32) -> f32 {
    KEY.ratio(step.min(TOP_STEP) as i32)
}

/// The music of the whole game. It goes round in 150 seconds.
pub fn theme() -> Music {
    let tension = |part: Part| part.intensity(TENSION, 1.0);
    let panic = |part: Part| part.intensity(PANIC, 1.0);
    Music::new(128.0, KEY)
        .part(through(band::kick(), |section, _| groove(section.kick, section.kick)))
        .part(through(band::snare(), |section, _| groove(section.snare, section.fill)))
        .part(through(band::hat(), |section, _| groove(section.hat, section.hat)).pan(0.3))
        .part(through(band::crash(), |section, _| Phrase::steps(section.crash, 16.0)).pan(-0.3))
        .part(through(band::bass(), |section, chords| chords.follow(&quick(section.bass)).shift(-2 * OCTAVE)))
        .part(through(band::pad(), |section, chords| chords.strum(&Phrase::steps(section.pad, 0.5))).release(0.25))
        .part(through(band::pluck(), |section, chords| chords.arpeggio(&quick(section.arpeggio))).pan(-0.35))
        .part(through(band::lead(), |section, _| tune(section.lead)).echo(0.75, 0.28))
        .part(through(band::chime(), |section, _| tune(section.chime)).pan(0.25).release(0.4).echo(1.5, 0.3))
        .part(
            tension(through(band::pulse(), |_, chords| chords.follow(&quick("0 0 7 0 0 7 0 7")).shift(-OCTAVE)))
                .pan(0.4),
        )
        .part(tension(through(band::open_hat(), |_, _| groove(".oX..oX..oX..oXo", ".oX..oX.oxXoxxXX"))).pan(-0.4))
        .part(tension(through(band::tom(), |_, _| quick(". . . 2 . . 0 . . . . 2 . 0 -2 .").times(8))))
        .part(panic(through(band::siren(), |_, chords| chords.arpeggio(&Phrase::notes("5 4", 1.0)))).pan(-0.2))
        .part(panic(through(band::spark(), |_, chords| chords.arpeggio(&quick("9 8 7 6 8 7 6 5")))).pan(0.5))
        .part(panic(through(band::snare(), |_, _| groove("o.ooo.ooo.ooo.ox", "ooooooooxxxxxxXX"))).gain(0.7))
        .gain(0.33)
}

/// A part that plays what `write` makes of each section in turn.
#[inline(never)]
fn through(instrument: Sound, write: fn(&Section, &Chords) -> Phrase) -> Part {
    let (mut part, mut beat) = (Part::new(instrument), 0.0);
    for section in &SECTIONS {
        let chords = Chords::new(&section.chords, 4.0);
        part = part.play(beat, &write(section, &chords));
        beat += chords.beats();
    }
    part
}

/// Seven bars of sixteenths, and one to turn round on.
fn groove(bar: &str, last_bar: &str) -> Phrase {
    Phrase::steps(bar, 0.25).times(7).then(&Phrase::steps(last_bar, 0.25))
}

fn quick(sixteenths: &str) -> Phrase {
    Phrase::notes(sixteenths, 0.25)
}

fn tune(eighths: &str) -> Phrase {
    Phrase::notes(eighths, 0.5).shift(OCTAVE)
}
