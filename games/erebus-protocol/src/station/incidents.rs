//! The marks of what happened. All are relief or dressing, and leave the kit's chances as they were, so they change no solid.

use super::props::BLOOD;
use crate::look;
use nihilo::build::looks::*;
use nihilo::build::materials::FLESH;
use nihilo::build::*;
use nihilo::glam::vec4;
use nihilo::starter::props::Decay;
use nihilo::{Vec3, math, noise, vec2};

pub const TISSUE: Look = Look::of(look::TISSUE).tint(0xa09c98);
const BLISTER: Look = Look::of(FLESH).tint(0xb88858).wet(80);
const SLIME: Look = Look::of(FLESH).tint(0x401810).wet(100);
const WEB: Look = Look::of(look::MEMBRANE).clear();
pub const PLASTIC: Look = Look::of(look::POLYTHENE).clear();
/// A sheet round one of the dead.
pub const WRAPPING: Look = cloth(0xc8ccd0);
const EMBER: u32 = 0xff9068;
const SEEPAGE: u32 = 0x381c1c;
pub const DAUB: Look = ink(0x68140c);

/// A number within 1 of 0.
fn luck(seed: u8, index: u8, salt: u32) -> f32 {
    noise::white(seed.into(), index.into(), salt) * 2.0 - 1.0
}

/// A sheet of torn skin that rises from here, and is seen from both sides.
fn web(k: &Kit, width: f32, height: f32) {
    for side in [SOUTH, NORTH] {
        k.turn(side).sheet(WEB, [0.0, height / 2.0, 0.0], [width, height]);
    }
}

/// Each lies on a surface that faces the kit's front, centred on its origin.
pub trait Incidents {
    /// What came up the drill: a mass of tissue, which creeps out to `reach`.
    fn infestation(&self, reach: f32, thickness: f32);

    /// The same on a ceiling that is here, with strings of it hanging by `drop`.
    fn nest(&self, reach: f32, drop: f32);

    /// Ropes of it from here to `to`, as [`Decay::sinews`] has them, with torn skin stretched between their roots.
    fn ropes(&self, to: Xyz, count: u8, spread: f32);

    /// Words written with a finger.
    fn scrawl(&self, height: f32, words: &str);

    /// A bloody hand, which slid down by `slide`.
    fn handprint(&self, slide: f32);

    /// Bare feet that walked through blood and on for `length`, toward the kit's top.
    fn footprints(&self, length: f32);
}

impl Incidents for Kit<'_> {
    fn infestation(&self, reach: f32, thickness: f32) {
        self.dress(&|k| {
            // One that is thick for its width sits on a machine, and has no flat surface round it to stain.
            if thickness < reach * 0.31 {
                k.stain(Stain::Veins, SEEPAGE, [0.0, 0.0, 0.002], [reach * 0.8 * f32::from(k.detail(2, 3)); 2]);
            }
            k.flesh(TISSUE, BLISTER, reach, thickness);
            // A large mass is seen by the light of its own blisters.
            if reach * thickness > 1.5 {
                k.dimmed(0.25).glow(EMBER, [0.0, -0.5, thickness + 0.6], reach);
            }
        });
    }

    fn nest(&self, reach: f32, drop: f32) {
        self.tilt(90.0).infestation(reach, reach * 0.3);
        self.dress(&|k| {
            for root in k.ring(k.detail(3, 5), 0.0, reach * 0.3) {
                let length = drop * k.range(0.3, 1.0);
                web(&root.roll(180.0), reach * 0.6, length * 0.8);
                root.melted(TISSUE, 0.02, &|| {
                    for _ in 0..k.detail(1, 5) {
                        let length = length * k.range(0.4, 1.2);
                        root.scattered(0.3, 0.3).tendril(SLIME, 9, &|along| {
                            let bead = 0.008 * noise::smooth(vec2(along * 8.0, length), 1);
                            vec4(bead * 3.0, -along * length, 0.0, bead + 0.14 * math::smoothstep(0.7, -0.4, along))
                        });
                    }
                });
            }
        });
    }

    fn ropes(&self, to: Xyz, count: u8, spread: f32) {
        self.sinews(TISSUE, to, count, spread);
        let length = (Vec3::from(to).length() * 0.3).min(2.0);
        for (root, toward) in [(HERE, to), (to, HERE)] {
            for _ in 0..self.detail(0, 2) {
                web(&self.aimed(root, toward).tilt(90.0).turn(self.spread(180.0)), 0.5 + spread * 1.6, length);
            }
        }
    }

    fn scrawl(&self, height: f32, words: &str) {
        let seed = words.len() as u8;
        for (place, index) in self.row(seed, height * 0.85).iter().zip(0..) {
            let letter = &words[usize::from(index)..=usize::from(index)];
            if letter == " " {
                continue;
            }
            let k = place.at([0.0, luck(seed, index, 1) * height * 0.16, 0.008]);
            k.roll(luck(seed, index, 2) * 11.0).text(DAUB, HERE, height * (1.0 + 0.2 * luck(seed, index, 3)), letter);
            k.stain(Stain::Runs, BLOOD, [0.0, -height * 0.7, 0.0], [height * 0.7, height * 1.3]);
        }
    }

    fn handprint(&self, slide: f32) {
        self.stain(Stain::Pool, BLOOD, HERE, [0.17, 0.19]);
        for degrees in [-26.0, -9.0, 7.0, 23.0, 66.0] {
            self.roll(degrees).stain(Stain::Pool, BLOOD, [0.0, 0.1, 0.0], [0.04, 0.17]);
        }
        self.stain(Stain::Runs, BLOOD, [0.0, -slide / 2.0, 0.0], [0.16, slide]);
    }

    fn footprints(&self, length: f32) {
        for step in 0..(length / 0.55) as u8 {
            let side = SIDES[usize::from(step % 2)];
            let foot = self.at([side * 0.11, f32::from(step) * 0.55, 0.018]).roll(side * -9.0);
            foot.stain(Stain::Pool, BLOOD, HERE, [0.15, 0.38]);
        }
    }
}
