//! Every effect, by name. Those with a pitch are in A minor, the music's key.

mod cores;
mod jingles;
mod reactor;

use nihilo::sound::{Layer, Sound};

/// The effects, first needed first, which is the order to bake them in.
///
/// `spawn`, `grab` and `sort` hold only the key's root and its octaves, so any
/// [`scale_step`](super::music::scale_step) keeps them in key. `fuse` is one tick, `hum` is a loop, and the blast in
/// `meltdown` comes as the dome [bursts](crate::sim::tuning::BURST).
#[allow(clippy::type_complexity, reason = "a name and a recipe read best spelled out")]
pub const EFFECTS: &[(&str, fn() -> Sound)] = &[
    ("menu-move", jingles::menu_move),
    ("menu-select", jingles::menu_select),
    ("menu-back", jingles::menu_back),
    ("spawn", cores::spawn),
    ("grab", cores::grab),
    ("drop", cores::drop),
    ("flick", cores::flick),
    ("bounce", cores::bounce),
    ("sort", cores::sort),
    ("clutch", jingles::clutch),
    ("wrong", cores::wrong),
    ("fuse", cores::fuse),
    ("blast", cores::blast),
    ("vent", reactor::vent),
    ("door", reactor::door),
    ("split", cores::split),
    ("morph", cores::morph),
    ("coolant", cores::coolant),
    ("swap", reactor::swap),
    ("blackout", reactor::blackout),
    ("lights", reactor::lights),
    ("alarm", reactor::alarm),
    ("shift-start", jingles::shift_start),
    ("shift-clear", jingles::shift_clear),
    ("upgraded", jingles::upgrade),
    ("chain-lost", jingles::chain_lost),
    ("meltdown", reactor::meltdown),
    ("record", jingles::record),
    ("hum", reactor::hum),
];

/// Weight: a falling sine, saturated so that a phone's speaker carries it.
#[inline(never)]
pub(super) fn thump(hz: f32, seconds: f32) -> Layer {
    Layer::sine(hz).sweep_to(0.3 * hz, 0.5 * seconds).decay(seconds).drive(2.5)
}

/// The first few milliseconds of a contact.
#[inline(never)]
pub(super) fn tick(hz: f32) -> Layer {
    Layer::white_noise().band_pass(hz).resonance(1.5).decay(0.015)
}

/// Moving air, whose colour slides from one frequency to another.
#[inline(never)]
pub(super) fn air(from: f32, to: f32, seconds: f32) -> Layer {
    Layer::pink_noise().band_pass(from).cutoff_to(to, seconds).resonance(1.4).decay(seconds)
}

/// An arcade note with its edge rounded off.
#[inline(never)]
pub(super) fn chip(hz: f32, seconds: f32) -> Layer {
    Layer::square(hz).low_pass(6.0 * hz).cutoff_to(2.0 * hz, seconds).attack(0.003).decay(seconds)
}

/// A glassy note.
#[inline(never)]
pub(super) fn bell(hz: f32, seconds: f32) -> Layer {
    Layer::sine(hz).fm(3.0, 0.9).decay(seconds)
}
