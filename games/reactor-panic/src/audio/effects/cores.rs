//! What cores do, and what is done to them.

use super::{air, bell, chip, thump, tick};
use nihilo::sound::{Layer, Sound};

/// A puff from the dome, and a bubble that scoops up to its note.
pub fn spawn() -> Sound {
    Sound::new()
        .layer(air(500.0, 1800.0, 0.16).attack(0.01).gain(0.7))
        .layer(Layer::triangle(110.0).sweep_to(220.0, 0.04).attack(0.01).hold(0.05).decay(0.3).drive(1.5))
        .layer(Layer::sine(440.0).fm(1.0, 1.2).delay(0.05).attack(0.008).decay(0.22).gain(0.6))
        .level(0.24)
        .tuned(220.0)
}

pub fn grab() -> Sound {
    Sound::new()
        .layer(tick(2200.0).gain(0.7))
        .layer(Layer::sine(300.0).sweep_to(440.0, 0.015).fm(2.0, 1.3).hold(0.015).decay(0.11))
        .layer(Layer::triangle(220.0).decay(0.06).gain(0.5))
        .level(0.3)
        .tuned(440.0)
}

pub fn drop() -> Sound {
    Sound::new()
        .layer(tick(900.0))
        .layer(Layer::triangle(340.0).sweep_to(150.0, 0.07).decay(0.15).drive(1.5))
        .level(0.26)
}

pub fn flick() -> Sound {
    Sound::new()
        .layer(air(600.0, 4200.0, 0.2).attack(0.04).low_pass(5000.0).gain(3.0))
        .layer(Layer::sine(350.0).sweep_to(1300.0, 0.14).attack(0.02).decay(0.16).gain(0.35))
        .level(0.3)
        .vary(1.5, 0.15)
}

pub fn bounce() -> Sound {
    Sound::new()
        .layer(Layer::ring(310.0, &[1.0, 2.4, 3.9]).sweep_to(260.0, 0.05).decay(0.08))
        .layer(tick(1400.0).gain(0.8))
        .level(0.28)
        .vary(2.0, 0.2)
}

/// The bay swallows, then a note and its octave ring.
pub fn sort() -> Sound {
    Sound::new()
        .layer(thump(170.0, 0.1).gain(0.6))
        .layer(tick(3000.0).gain(0.7))
        .layer(chip(440.0, 0.34).hold(0.03).gain(0.7))
        .layer(bell(880.0, 0.42).delay(0.055).gain(0.5))
        .echo(0.117, 0.18)
        .level(0.42)
        .tuned(440.0)
}

/// Two sagging buzzes, each a semitone against itself.
pub fn wrong() -> Sound {
    let buzz = |hz| Layer::saw(hz).sweep_to(0.88 * hz, 0.2).low_pass(1300.0).resonance(1.6).hold(0.1).decay(0.12);
    Sound::new()
        .layer(buzz(156.0).notes(&[0, -4], 0.17))
        .layer(buzz(165.0).notes(&[0, -4], 0.17))
        .layer(thump(130.0, 0.2))
        .drive(1.5)
        .level(0.36)
        .vary(0.2, 0.05)
}

pub fn fuse() -> Sound {
    Sound::new()
        .layer(Layer::ring(1320.0, &[1.0, 2.0]).decay(0.065))
        .layer(tick(3800.0).gain(0.9))
        .level(0.3)
        .vary(0.1, 0.1)
}

pub fn blast() -> Sound {
    Sound::new()
        .layer(thump(150.0, 0.5))
        .layer(Layer::pink_noise().low_pass(5000.0).cutoff_to(250.0, 0.6).decay(0.95).drive(2.0))
        .layer(Layer::saw(700.0).sweep_to(60.0, 0.2).low_pass(2000.0).decay(0.25).gain(0.4))
        .layer(Layer::metal(900.0).delay(0.15).scatter(6, 0.5, 7.0).decay(0.09).falloff(0.8).gain(0.08))
        .drive(1.5)
        .level(0.62)
        .variants(2)
        .vary(1.5, 0.1)
}

/// A stretch, a snap and two bubbles.
pub fn split() -> Sound {
    Sound::new()
        .layer(Layer::triangle(200.0).sweep_to(520.0, 0.09).attack(0.06).decay(0.05).gain(0.6))
        .layer(tick(2500.0).delay(0.08).gain(1.5))
        .layer(Layer::sine(420.0).sweep_to(660.0, 0.03).fm(1.0, 1.0).delay(0.09).notes(&[0, 5], 0.075).decay(0.13))
        .level(0.3)
}

pub fn morph() -> Sound {
    Sound::new()
        .layer(Layer::sine(330.0).sweep_to(784.0, 0.25).vibrato(19.0, 2.5).fm(2.0, 1.0).attack(0.1).decay(0.36))
        .layer(bell(1568.0, 0.2).delay(0.24).gain(0.25))
        .level(0.2)
}

/// A quench, and ice tinkling down the chord.
pub fn coolant() -> Sound {
    Sound::new()
        .layer(air(6000.0, 1800.0, 0.8).attack(0.03).gain(1.6))
        .layer(Layer::ring(1760.0, &[1.0, 2.76]).notes(&[7, 3, 0, -5, -9, -12], 0.06).decay(0.35).gain(0.4))
        .layer(Layer::sine(440.0).sweep_to(220.0, 0.3).attack(0.02).decay(0.6).gain(0.5))
        .reverb(0.9, 0.4)
        .level(0.36)
        .tuned(440.0)
}
