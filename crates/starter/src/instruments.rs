//! Instruments, for a [`Part`](nihilo_sound::Part) of your own music. Each takes a `brightness`: 0.5 is muffled, 1.0 is
//! as designed and 2.0 is sharp. Their levels suit one another.

use nihilo_sound::{Layer, Sound};

/// An instrument's name and its call.
pub type Entry = (&'static str, fn(f32) -> Sound);

/// Every instrument. A game that reads this links them all.
pub const ALL: &[Entry] = &[
    ("piano", piano),
    ("guitar", guitar),
    ("bass", bass),
    ("strings", strings),
    ("flute", flute),
    ("brass", brass),
    ("bell", bell),
    ("chip", chip),
    ("kick", kick),
    ("snare", snare),
    ("hat", hat),
];

fn drum(body: Layer, edge: Layer, level: f32) -> Sound {
    Sound::new().layer(body).layer(edge).level(level).variants(1).vary(0.1, 0.1)
}

fn voice(hz: f32, main: Layer, color: Layer, level: f32) -> Sound {
    Sound::new().layer(main).layer(color).level(level).tuned(hz)
}

/// An electric piano.
pub fn piano(brightness: f32) -> Sound {
    let tine = Layer::sine(440.0).fm(7.0, 0.8 * brightness).decay(0.15).gain(0.2);
    voice(440.0, Layer::sine(440.0).fm(1.0, 1.4 * brightness).attack(0.003).decay(3.4), tine, 0.26)
}

/// A plucked string.
pub fn guitar(brightness: f32) -> Sound {
    let string = Layer::pulse(330.0, 0.22).low_pass(4000.0 * brightness).cutoff_to(700.0 * brightness, 0.25);
    voice(330.0, string.decay(1.2), Layer::triangle(330.0).decay(1.4).gain(0.5), 0.24)
}

/// A round bass with a bite, for two octaves below the tune.
pub fn bass(brightness: f32) -> Sound {
    let bite = Layer::saw(82.5).low_pass(1300.0 * brightness).cutoff_to(350.0 * brightness, 0.15).resonance(1.5);
    let held = |layer: Layer| layer.attack(0.004).hold(0.3).decay(2.0);
    voice(82.5, held(bite), held(Layer::sine(82.5)).gain(0.6), 0.3)
}

/// A section of strings that swells, for chords.
pub fn strings(brightness: f32) -> Sound {
    let bowed = |layer: Layer| layer.attack(0.3).hold(2.2).decay(2.0);
    let section = Layer::saw(330.0).detune(0.1).vibrato(5.0, 0.06).low_pass(1600.0 * brightness);
    voice(330.0, bowed(section), bowed(Layer::sine(330.0)).gain(0.3), 0.1)
}

/// A breathy flute.
pub fn flute(brightness: f32) -> Sound {
    let tone = Layer::triangle(660.0).vibrato(5.0, 0.14).low_pass(2600.0 * brightness).attack(0.05).hold(1.0);
    let breath = Layer::pink_noise().band_pass(2000.0 * brightness).attack(0.03).decay(0.8).gain(0.4);
    voice(660.0, tone.decay(1.5), breath, 0.16)
}

/// A horn that opens as it is blown.
pub fn brass(brightness: f32) -> Sound {
    let blown = |layer: Layer| layer.attack(0.025).hold(0.7).decay(1.5);
    let horn = Layer::saw(440.0).detune(0.05).low_pass(700.0 * brightness).cutoff_to(2800.0 * brightness, 0.08);
    voice(440.0, blown(horn), blown(Layer::saw(440.0).band_pass(1300.0).resonance(2.0)).gain(1.5), 0.22)
}

/// A small bell, or a music box.
pub fn bell(brightness: f32) -> Sound {
    let strike = Layer::sine(880.0).fm(3.5, 1.5 * brightness).decay(0.9).gain(0.5);
    voice(880.0, Layer::ring(880.0, &[1.0, 2.0, 4.2]).decay(2.5), strike, 0.24)
}

/// An old console's square wave.
pub fn chip(brightness: f32) -> Sound {
    let tone = Layer::square(660.0).vibrato(6.0, 0.1).low_pass(5000.0 * brightness).hold(0.15).decay(1.2);
    Sound::new().layer(tone).level(0.14).tuned(660.0)
}

/// A bass drum.
pub fn kick(brightness: f32) -> Sound {
    let beater = Layer::white_noise().band_pass(2200.0 * brightness).decay(0.015).gain(0.6);
    drum(Layer::sine(160.0).sweep_to(48.0, 0.07).decay(0.28).drive(2.0 * brightness), beater, 0.42)
}

/// A snare drum.
pub fn snare(brightness: f32) -> Sound {
    let wires = Layer::pink_noise().band_pass(2800.0 * brightness).resonance(0.6).decay(0.2).gain(3.0);
    drum(Layer::triangle(240.0).sweep_to(170.0, 0.04).decay(0.12), wires, 0.32)
}

/// A closed hi-hat.
pub fn hat(brightness: f32) -> Sound {
    let hiss = Layer::white_noise().high_pass(5000.0 * brightness).low_pass(11_000.0 * brightness).decay(0.06);
    drum(hiss, Layer::metal(3100.0).decay(0.03).gain(0.1), 0.12)
}
