//! The theme's instruments. Each one's level is its place in the mix.

use crate::audio::effects::{air, bell, chip, thump, tick};
use nihilo::sound::{Layer, Sound};

#[inline(never)]
fn drum(body: Layer, edge: Layer, level: f32) -> Sound {
    Sound::new().layer(body).layer(edge).level(level).variants(1).vary(0.1, 0.1)
}

#[inline(never)]
fn voice(hz: f32, main: Layer, colour: Layer, level: f32) -> Sound {
    Sound::new().layer(main).layer(colour).level(level).tuned(hz)
}

#[inline(never)]
fn cymbal(seconds: f32, level: f32) -> Sound {
    let hiss = Layer::white_noise().high_pass(5500.0).low_pass(10_000.0).decay(seconds);
    drum(hiss, Layer::metal(3100.0).fm(1.41, 2.0).decay(0.6 * seconds).gain(0.08), level)
}

pub fn kick() -> Sound {
    drum(Layer::sine(170.0).sweep_to(50.0, 0.06).decay(0.24).drive(2.0), tick(2400.0).gain(0.6), 0.42)
}

pub fn snare() -> Sound {
    drum(
        air(2600.0, 1500.0, 0.22).resonance(0.6).gain(3.0),
        Layer::triangle(250.0).sweep_to(175.0, 0.04).decay(0.12),
        0.36,
    )
}

pub fn hat() -> Sound {
    cymbal(0.05, 0.13)
}

pub fn open_hat() -> Sound {
    cymbal(0.17, 0.15)
}

pub fn crash() -> Sound {
    cymbal(1.5, 0.13)
}

pub fn tom() -> Sound {
    drum(thump(210.0, 0.26), tick(900.0), 0.2)
}

pub fn bass() -> Sound {
    let growl = Layer::saw(82.5).low_pass(1500.0).cutoff_to(420.0, 0.14).resonance(1.8).hold(0.2).decay(1.0);
    voice(82.5, growl.attack(0.003), Layer::square(82.5).low_pass(260.0).hold(0.2).decay(1.0).gain(0.3), 0.32)
}

pub fn pad() -> Sound {
    let swell = |layer: Layer| layer.attack(0.04).hold(0.9).decay(2.2);
    voice(330.0, swell(Layer::saw(330.0).detune(0.11).low_pass(1100.0)), swell(Layer::sine(330.0)).gain(0.3), 0.085)
}

pub fn pluck() -> Sound {
    let string = Layer::pulse(440.0, 0.25).low_pass(3600.0).cutoff_to(700.0, 0.14).resonance(1.5).decay(0.3);
    voice(440.0, string, Layer::sine(440.0).decay(0.3).gain(0.4), 0.16)
}

pub fn lead() -> Sound {
    let sing = |layer: Layer| layer.vibrato(5.5, 0.12).attack(0.006).hold(0.25).decay(2.0);
    let reed = Layer::pulse(660.0, 0.38).low_pass(4200.0).cutoff_to(2000.0, 0.25);
    voice(660.0, sing(reed), sing(Layer::triangle(330.0)).gain(0.45), 0.19)
}

pub fn chime() -> Sound {
    voice(660.0, bell(660.0, 1.1), Layer::sine(1320.0).decay(0.25).gain(0.3), 0.2)
}

pub fn pulse() -> Sound {
    let bite = Layer::saw(165.0).detune(0.15).low_pass(3800.0).cutoff_to(600.0, 0.1).resonance(3.0).decay(0.16);
    voice(165.0, bite, tick(3000.0), 0.3)
}

pub fn siren() -> Sound {
    let wail = |layer: Layer| layer.sweep_to(660.0, 0.07).vibrato(8.0, 0.3).attack(0.02).hold(0.2).decay(0.5);
    voice(660.0, wail(Layer::saw(520.0).low_pass(3000.0)), wail(Layer::sine(520.0)).gain(0.3), 0.135)
}

pub fn spark() -> Sound {
    voice(1320.0, chip(1320.0, 0.12), tick(6000.0), 0.15)
}
