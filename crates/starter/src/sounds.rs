//! Sound effects. Each takes two factors, for which 1.0 is as designed: a `pitch` of 2.0 is an octave higher, and a
//! `length` of 2.0 is about twice as long.

use nihilo_sound::{Layer, Sound};

/// A sound's name and its call.
pub type Entry = (&'static str, fn(f32, f32) -> Sound);

/// Every sound. A game that reads this links them all.
pub const ALL: &[Entry] = &[
    ("jump", jump),
    ("land", land),
    ("coin", coin),
    ("pickup", pickup),
    ("power_up", power_up),
    ("power_down", power_down),
    ("hit", hit),
    ("hurt", hurt),
    ("laser", laser),
    ("gunshot", gunshot),
    ("explosion", explosion),
    ("whoosh", whoosh),
    ("clang", clang),
    ("shatter", shatter),
    ("splash", splash),
    ("bubble", bubble),
    ("step_stone", step_stone),
    ("step_wood", step_wood),
    ("step_grass", step_grass),
    ("door", door),
    ("click", click),
    ("confirm", confirm),
    ("deny", deny),
    ("alarm", alarm),
    ("magic", magic),
    ("growl", growl),
    ("win", win),
    ("lose", lose),
];

/// A tone that drops at once: weight.
fn thump(hz: f32, seconds: f32) -> Layer {
    Layer::sine(hz).sweep_to(hz * 0.35, seconds * 0.5).decay(seconds)
}

/// A band of noise that slides between two frequencies.
fn air(from: f32, to: f32, seconds: f32) -> Layer {
    Layer::pink_noise().band_pass(from).cutoff_to(to, seconds).decay(seconds)
}

fn throat(pitch: f32, length: f32) -> Layer {
    let buzz = Layer::saw(82.0 * pitch).sweep_to(58.0 * pitch, 0.9 * length).vibrato(23.0, 2.0).tremolo(31.0, 0.6);
    buzz.attack(0.1).hold(0.4 * length).decay(0.6 * length)
}

fn horn(hz: f32) -> Layer {
    Layer::saw(hz).detune(0.06).low_pass(hz * 6.0).attack(0.015)
}

/// A springy rise.
pub fn jump(pitch: f32, length: f32) -> Sound {
    let tone = Layer::pulse(220.0 * pitch, 0.3).sweep_to(660.0 * pitch, 0.16 * length);
    Sound::new().layer(tone.low_pass(3500.0 * pitch).hold(0.06 * length).decay(0.18 * length)).level(0.35)
}

/// Feet meeting the ground.
pub fn land(pitch: f32, length: f32) -> Sound {
    Sound::new()
        .layer(thump(130.0 * pitch, 0.16 * length))
        .layer(air(700.0 * pitch, 250.0 * pitch, 0.12 * length))
        .level(0.5)
}

/// Two bright notes.
pub fn coin(pitch: f32, length: f32) -> Sound {
    Sound::new()
        .layer(Layer::square(988.0 * pitch).low_pass(7000.0).hold(0.05).decay(0.03))
        .layer(Layer::square(1319.0 * pitch).low_pass(7000.0).delay(0.07).decay(0.5 * length))
        .level(0.3)
        .vary(0.0, 0.05)
}

/// A quick, soft flourish.
pub fn pickup(pitch: f32, length: f32) -> Sound {
    let tone = Layer::triangle(660.0 * pitch).notes(&[0, 7, 12], 0.045 * length);
    Sound::new().layer(tone.decay(0.2 * length)).level(0.4).vary(0.0, 0.05)
}

/// A long climb.
pub fn power_up(pitch: f32, length: f32) -> Sound {
    let tone = Layer::pulse(262.0 * pitch, 0.25).notes(&[0, 4, 7, 5, 9, 12, 7, 11, 14, 19], 0.055 * length);
    Sound::new().layer(tone.low_pass(4500.0).decay(0.2 * length)).level(0.35).vary(0.0, 0.05)
}

/// A machine running down.
pub fn power_down(pitch: f32, length: f32) -> Sound {
    let tone = Layer::saw(520.0 * pitch).sweep_to(50.0 * pitch, 0.9 * length).vibrato(14.0, 0.8);
    Sound::new().layer(tone.low_pass(2000.0 * pitch).hold(0.5 * length).decay(0.6 * length)).level(0.35)
}

/// A punch.
pub fn hit(pitch: f32, length: f32) -> Sound {
    Sound::new()
        .layer(thump(240.0 * pitch, 0.14 * length).drive(4.0))
        .layer(air(2600.0 * pitch, 700.0 * pitch, 0.09 * length).gain(4.0))
        .level(0.7)
}

/// A harsh yelp.
pub fn hurt(pitch: f32, length: f32) -> Sound {
    let tone = Layer::saw(430.0 * pitch).sweep_to(110.0 * pitch, 0.25 * length).vibrato(38.0, 2.5);
    Sound::new().layer(tone.low_pass(2800.0).hold(0.14 * length).decay(0.3 * length)).level(0.5)
}

/// A falling zap.
pub fn laser(pitch: f32, length: f32) -> Sound {
    let tone = Layer::saw(2400.0 * pitch).sweep_to(260.0 * pitch, 0.18 * length).detune(0.2);
    Sound::new().layer(tone.low_pass(7000.0).hold(0.04 * length).decay(0.22 * length)).level(0.35)
}

/// A crack, a body and a tail.
pub fn gunshot(pitch: f32, length: f32) -> Sound {
    let tail = Layer::pink_noise().low_pass(7000.0 * pitch).cutoff_to(500.0 * pitch, 0.3 * length);
    Sound::new()
        .layer(Layer::white_noise().decay(0.02))
        .layer(thump(200.0 * pitch, 0.2 * length).drive(3.0).gain(0.7))
        .layer(tail.decay(0.5 * length).gain(2.5))
        .level(0.8)
}

/// A blast, with falling debris.
pub fn explosion(pitch: f32, length: f32) -> Sound {
    let roar = Layer::pink_noise().drive(3.0).low_pass(3000.0 * pitch).cutoff_to(120.0 * pitch, 1.1 * length);
    Sound::new()
        .layer(thump(95.0 * pitch, 0.9 * length).drive(3.0))
        .layer(roar.decay(1.7 * length).gain(2.0))
        .layer(air(1800.0 * pitch, 900.0, 0.04).delay(0.2).scatter(10, 0.8 * length, 8.0).falloff(0.85).gain(0.5))
        .level(0.8)
}

/// A swing or a dash.
pub fn whoosh(pitch: f32, length: f32) -> Sound {
    let wind = air(350.0 * pitch, 2400.0 * pitch, 0.2 * length);
    Sound::new().layer(wind.resonance(2.0).attack(0.12 * length)).level(0.4)
}

/// Metal on metal.
pub fn clang(pitch: f32, length: f32) -> Sound {
    Sound::new().layer(Layer::metal(620.0 * pitch).decay(length)).layer(air(5000.0, 3000.0, 0.02).gain(2.0)).level(0.5)
}

/// Breaking glass.
pub fn shatter(pitch: f32, length: f32) -> Sound {
    Sound::new()
        .layer(Layer::white_noise().high_pass(3000.0 * pitch).decay(0.14 * length))
        .layer(Layer::metal(3400.0 * pitch).scatter(14, 0.45 * length, 7.0).falloff(0.88).decay(0.14).gain(0.6))
        .level(0.5)
}

/// Something falling into water.
pub fn splash(pitch: f32, length: f32) -> Sound {
    let drops = Layer::sine(450.0 * pitch).sweep_to(1100.0 * pitch, 0.06).scatter(9, 0.5 * length, 8.0);
    Sound::new()
        .layer(air(900.0 * pitch, 3200.0 * pitch, 0.6 * length).attack(0.02).gain(3.0))
        .layer(drops.falloff(0.85).decay(0.07).gain(0.4))
        .level(0.5)
}

/// One rising drop.
pub fn bubble(pitch: f32, length: f32) -> Sound {
    let tone = Layer::sine(380.0 * pitch).sweep_to(1400.0 * pitch, 0.09 * length);
    Sound::new().layer(tone.attack(0.004).decay(0.13 * length)).level(0.4)
}

/// A heel and a toe on a hard floor.
pub fn step_stone(pitch: f32, length: f32) -> Sound {
    Sound::new()
        .layer(air(1700.0 * pitch, 1000.0 * pitch, 0.05 * length).repeat(2, 0.055 * length).falloff(0.5).gain(4.0))
        .layer(thump(140.0 * pitch, 0.05 * length).gain(0.5))
        .level(0.25)
}

/// A hollow footfall on boards.
pub fn step_wood(pitch: f32, length: f32) -> Sound {
    let board = Layer::ring(170.0 * pitch, &[1.0, 1.7, 2.9, 4.3]).repeat(2, 0.07 * length);
    Sound::new().layer(board.falloff(0.4).decay(0.1 * length)).layer(air(900.0 * pitch, 600.0 * pitch, 0.03)).level(0.3)
}

/// A rustling footfall.
pub fn step_grass(pitch: f32, length: f32) -> Sound {
    let blades = air(4200.0 * pitch, 2600.0 * pitch, 0.06);
    Sound::new().layer(blades.attack(0.012).scatter(6, 0.13 * length, 4.0).falloff(0.8)).level(0.18)
}

/// A heavy door that grinds open and stops.
pub fn door(pitch: f32, length: f32) -> Sound {
    let grind =
        Layer::saw(48.0 * pitch).vibrato(9.0, 2.0).band_pass(600.0 * pitch).cutoff_to(1100.0 * pitch, 1.5 * length);
    Sound::new()
        .layer(grind.attack(0.08).hold(1.35 * length).decay(0.2))
        .layer(Layer::pink_noise().band_pass(700.0 * pitch).attack(0.1).hold(1.3 * length).decay(0.3).gain(0.5))
        .layer(thump(190.0 * pitch, 0.2).delay(1.5 * length).gain(0.6))
        .level(0.5)
}

/// A switch, or a move in a menu.
pub fn click(pitch: f32, length: f32) -> Sound {
    Sound::new().layer(Layer::ring(1900.0 * pitch, &[1.0, 2.3]).decay(0.03 * length)).level(0.25)
}

/// Two notes that say yes.
pub fn confirm(pitch: f32, length: f32) -> Sound {
    let tone = Layer::sine(523.0 * pitch).fm(2.0, 1.0).notes(&[0, 5], 0.09 * length);
    Sound::new().layer(tone.decay(0.3 * length)).level(0.3).vary(0.0, 0.05)
}

/// Two low buzzes that say no.
pub fn deny(pitch: f32, length: f32) -> Sound {
    let tone = Layer::square(125.0 * pitch).detune(0.3);
    Sound::new().layer(tone.low_pass(1400.0).repeat(2, 0.15 * length).hold(0.08 * length).decay(0.04)).level(0.3)
}

/// Three whoops.
pub fn alarm(pitch: f32, length: f32) -> Sound {
    let tone = Layer::square(620.0 * pitch).sweep_to(930.0 * pitch, 0.25 * length);
    Sound::new()
        .layer(tone.low_pass(3000.0).repeat(3, 0.4 * length).attack(0.02).hold(0.24 * length).decay(0.08))
        .level(0.35)
        .vary(0.0, 0.05)
}

/// A shimmer of small bells.
pub fn magic(pitch: f32, length: f32) -> Sound {
    let tone = Layer::sine(1320.0 * pitch).fm(3.0, 0.6).notes(&[0, 7, 4, 12, 9, 16, 14, 19], 0.06 * length);
    Sound::new().layer(tone.falloff(0.9).decay(0.7 * length)).level(0.35)
}

/// A large animal's throat.
pub fn growl(pitch: f32, length: f32) -> Sound {
    let mouth = throat(pitch, length).band_pass(1100.0 * pitch).cutoff_to(750.0 * pitch, 0.8 * length);
    Sound::new()
        .layer(throat(pitch, length).band_pass(420.0 * pitch).cutoff_to(280.0 * pitch, 0.8 * length).resonance(4.0))
        .layer(mouth.resonance(5.0).gain(0.8))
        .level(0.5)
}

/// A fanfare.
pub fn win(pitch: f32, length: f32) -> Sound {
    let chord = horn(392.0 * pitch).notes(&[4, 7, 12], 0.0).delay(0.38 * length);
    Sound::new()
        .layer(horn(392.0 * pitch).notes(&[0, 4, 7], 0.12 * length).decay(0.25 * length))
        .layer(chord.hold(0.4 * length).decay(0.9 * length).gain(0.6))
        .level(0.45)
        .vary(0.0, 0.05)
}

/// Four notes that sink.
pub fn lose(pitch: f32, length: f32) -> Sound {
    Sound::new()
        .layer(horn(233.0 * pitch).notes(&[0, -1, -2], 0.28 * length).hold(0.12 * length).decay(0.25 * length))
        .layer(horn(196.0 * pitch).vibrato(6.0, 0.4).delay(0.84 * length).hold(0.4 * length).decay(0.8 * length))
        .level(0.45)
        .vary(0.0, 0.05)
}
