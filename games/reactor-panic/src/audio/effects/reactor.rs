//! The room: bays, power, alarms and the end.

use super::{air, bell, thump, tick};
use crate::sim::tuning::BURST;
use nihilo::sound::{Layer, Sound};

#[inline(never)]
fn clank(hz: f32, at: f32) -> Layer {
    Layer::metal(hz).delay(at).decay(0.2).gain(0.45)
}

/// A motor or a mains buzz that changes speed over `seconds`.
#[inline(never)]
fn motor(from: f32, to: f32, seconds: f32) -> Layer {
    Layer::saw(from).sweep_to(to, seconds).low_pass(7.0 * from).cutoff_to(7.0 * to, seconds).resonance(1.8)
}

/// A valve knocks, steam roars, and the bonus rings out.
pub fn vent() -> Sound {
    Sound::new()
        .layer(thump(140.0, 0.25))
        .layer(clank(330.0, 0.0))
        .layer(air(900.0, 3800.0, 0.8).low_pass(6000.0).attack(0.06).hold(0.15).gain(2.4))
        .layer(bell(440.0, 0.3).delay(0.12).notes(&[0, 7, 12, 15, 19, 24], 0.06).gain(0.4))
        .level(0.48)
        .tuned(440.0)
}

pub fn door() -> Sound {
    Sound::new()
        .layer(motor(130.0, 200.0, 0.16).attack(0.03).hold(0.1).decay(0.06).gain(0.35))
        .layer(thump(160.0, 0.14).delay(0.16))
        .layer(clank(420.0, 0.16).gain(0.9))
        .layer(tick(2000.0).repeat(2, 0.16).falloff(2.0))
        .layer(air(1200.0, 2600.0, 0.18).attack(0.04).gain(0.5))
        .level(0.32)
}

/// Two motors cross, one rising and one falling, and latch.
pub fn swap() -> Sound {
    Sound::new()
        .layer(motor(110.0, 330.0, 0.55).tremolo(22.0, 0.5).attack(0.08).hold(0.42).decay(0.15).gain(0.5))
        .layer(motor(330.0, 110.0, 0.55).attack(0.08).hold(0.42).decay(0.15).gain(0.4))
        .layer(clank(520.0, 0.0).repeat(2, 0.58))
        .layer(thump(150.0, 0.2).delay(0.58))
        .level(0.36)
}

pub fn blackout() -> Sound {
    Sound::new()
        .layer(thump(120.0, 0.4))
        .layer(tick(1800.0).scatter(5, 0.16, 6.0).gain(1.5))
        .layer(motor(220.0, 28.0, 1.2).hold(0.4).decay(1.1).gain(0.6))
        .reverb(1.0, 0.4)
        .level(0.46)
        .variants(1)
}

/// The breaker closes, the tubes stutter and the mains comes up.
pub fn lights() -> Sound {
    Sound::new()
        .layer(clank(260.0, 0.0).gain(0.9))
        .layer(motor(40.0, 220.0, 0.45).attack(0.3).hold(0.15).decay(0.4).gain(0.5))
        .layer(Layer::metal(2100.0).delay(0.1).scatter(4, 0.35, 1.0).decay(0.04).gain(0.25))
        .layer(bell(880.0, 0.4).delay(0.45).gain(0.35))
        .level(0.34)
        .variants(1)
}

/// Two rounded whoops, one beat of the music apart.
pub fn alarm() -> Sound {
    let whoop = |layer: Layer, to| layer.sweep_to(to, 0.16).attack(0.03).hold(0.22).decay(0.16).repeat(2, 0.469);
    Sound::new()
        .layer(whoop(Layer::pulse(440.0, 0.35), 660.0).low_pass(1700.0))
        .layer(whoop(Layer::triangle(220.0), 330.0))
        .reverb(0.6, 0.3)
        .level(0.24)
        .tuned(660.0)
}

/// Rumble, a turbine and a siren climb while rivets pop; a breath of silence; the blast, and falling scrap.
pub fn meltdown() -> Sound {
    let build = |layer: Layer| layer.attack(BURST - 0.2).hold(0.04).decay(0.12);
    let roar = Layer::pink_noise().low_pass(6000.0).cutoff_to(160.0, 1.5).delay(BURST).hold(0.25).decay(1.75);
    Sound::new()
        .layer(thump(110.0, 0.4).gain(0.4))
        .layer(build(Layer::brown_noise().low_pass(150.0).cutoff_to(900.0, BURST).tremolo(11.0, 0.5)).gain(0.4))
        .layer(build(motor(55.0, 440.0, BURST).detune(0.3)).gain(0.14))
        .layer(
            Layer::triangle(330.0)
                .sweep_to(440.0, 0.15)
                .notes(&[0, 2, 3, 5, 7, 10, 12, 15], 0.3)
                .hold(0.12)
                .decay(0.15)
                .gain(0.13),
        )
        .layer(Layer::metal(600.0).delay(0.6).scatter(9, 1.7, 8.0).decay(0.12).falloff(1.15).gain(0.07))
        .layer(thump(130.0, 1.5).delay(BURST).gain(1.1))
        .layer(roar.drive(2.5).gain(1.2))
        .layer(Layer::metal(800.0).delay(BURST + 0.4).scatter(12, 1.3, 10.0).decay(0.2).falloff(0.86).gain(0.14))
        .drive(1.5)
        .level(0.8)
        .tuned(55.0)
}

/// The key's root and fifth, beating slowly.
pub fn hum() -> Sound {
    Sound::new()
        .layer(Layer::saw(55.0).low_pass(420.0).resonance(1.5))
        .layer(Layer::sine(110.5).gain(0.4))
        .layer(Layer::triangle(165.0).tremolo(2.0, 0.6).gain(0.25))
        .layer(Layer::pink_noise().band_pass(520.0).resonance(2.0).tremolo(0.5, 0.6).gain(0.35))
        .looped(2.0)
        .level(0.05)
}
