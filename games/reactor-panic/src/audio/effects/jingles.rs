//! Menus and rewards: short tunes, never varied, so that they stay in key.

use super::{air, bell, chip, thump, tick};
use nihilo::sound::{Layer, Sound};

/// `semitones` from A played in turn on a chip voice, with a bell an octave above.
#[inline(never)]
fn run(hz: f32, semitones: &'static [i8], gap: f32, ring: f32) -> Sound {
    Sound::new()
        .layer(chip(hz, ring).notes(semitones, gap))
        .layer(bell(2.0 * hz, ring).notes(semitones, gap).gain(0.35))
        .tuned(hz)
}

/// A brass chord that opens as it swells.
#[inline(never)]
fn brass(semitones: &'static [i8], at: f32, seconds: f32) -> Layer {
    let tone = Layer::saw(220.0).detune(0.1).low_pass(700.0).cutoff_to(2600.0, 0.12);
    tone.notes(semitones, 0.0).delay(at).attack(0.02).hold(0.3 * seconds).decay(seconds).gain(0.35)
}

pub fn menu_move() -> Sound {
    Sound::new().layer(chip(660.0, 0.06)).layer(tick(1800.0).gain(0.6)).level(0.16).tuned(660.0)
}

pub fn menu_select() -> Sound {
    run(440.0, &[7, 12], 0.06, 0.2).layer(thump(200.0, 0.08).gain(0.6)).level(0.26)
}

pub fn menu_back() -> Sound {
    run(220.0, &[7, 0], 0.06, 0.14).level(0.22)
}

/// A gasp, then a bright flourish over the `sort` that plays with it.
pub fn clutch() -> Sound {
    run(880.0, &[0, 7, 3, 7, 12], 0.045, 0.2)
        .layer(air(1200.0, 5000.0, 0.15).attack(0.04).gain(2.0))
        .echo(0.117, 0.3)
        .level(0.34)
}

/// Three pips and go.
pub fn shift_start() -> Sound {
    run(440.0, &[0, 0, 7], 0.117, 0.13)
        .layer(brass(&[0, 7, 12, 15], 0.351, 0.55))
        .layer(thump(150.0, 0.3).delay(0.351))
        .reverb(0.7, 0.25)
        .level(0.46)
}

/// Climbs to C major, the key's bright side.
pub fn shift_clear() -> Sound {
    run(440.0, &[-2, 3, 7, 10, 7, 10, 15], 0.085, 0.22)
        .layer(brass(&[-9, 3, 10, 19], 0.51, 0.9))
        .layer(thump(150.0, 0.3).delay(0.51))
        .reverb(1.0, 0.35)
        .level(0.48)
}

/// A ratchet bolts the part on, and it powers up.
pub fn upgrade() -> Sound {
    Sound::new()
        .layer(Layer::metal(700.0).notes(&[0, 1, 2, 3], 0.04).decay(0.04).gain(0.5))
        .layer(
            Layer::saw(110.0).sweep_to(440.0, 0.22).low_pass(1500.0).resonance(2.0).attack(0.18).decay(0.15).gain(0.5),
        )
        .layer(bell(880.0, 0.5).delay(0.22).notes(&[0, 7, 12], 0.05).gain(0.6))
        .reverb(0.7, 0.3)
        .level(0.38)
        .tuned(880.0)
}

pub fn chain_lost() -> Sound {
    let droop = chip(440.0, 0.3).sweep_to(425.0, 0.3).notes(&[3, -2, -5, -12], 0.12).falloff(0.85);
    Sound::new().layer(droop).level(0.2).tuned(440.0)
}

/// F, G, then A major: the one time that the key turns.
pub fn record() -> Sound {
    run(440.0, &[0, 3, 8, 2, 5, 10, 12], 0.117, 0.24)
        .layer(brass(&[-4, 3, 12], 0.0, 0.3))
        .layer(brass(&[-2, 5, 14], 0.351, 0.3))
        .layer(brass(&[-12, 0, 7, 16, 24], 0.702, 1.3))
        .layer(thump(150.0, 0.25).repeat(3, 0.351))
        .layer(bell(1760.0, 0.3).delay(0.8).notes(&[0, 4, 7, 12, 7, 12], 0.08).falloff(0.85).gain(0.3))
        .reverb(1.2, 0.4)
        .level(0.58)
}
