//! The marks of what happened. All are relief or dressing, and leave the kit's chances as they were, so they change no solid.

use super::props::BLOOD;
use crate::look;
use nihilo::build::looks::*;
use nihilo::build::materials::FLESH;
use nihilo::build::*;
use nihilo::glam::vec4;
use nihilo::starter::props::Decay;
use nihilo::{Vec2, Vec3, math, noise, vec2};

pub const TISSUE: Look = Look::of(look::TISSUE).tint(0x948c8c);
/// Where it lies on a surface, it stays wet.
const RAW: Look = TISSUE.tint(0x6c5c5c).wet(50);
const TORN: Look = Look::of(materials::FLOOR_PLATE).tint(0x686868);
const BLISTER: Look = Look::of(FLESH).tint(0xc89868).wet(80);
const SAC: Look = Look::of(look::MEAT).tint(0xd06838).glow(3).wet(60);
const SLIME: Look = Look::of(FLESH).tint(0x401810).wet(100);
const WEB: Look = Look::of(look::MEMBRANE).tint(0xa8a8a8).clear();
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

/// Torn skin, stretched from here to a point that is across and up. Its `widths` are those near its two ends.
fn web(k: &Kit, to: Vec2, widths: [f32; 2]) {
    /// Its holes are drawn out this far by its weight.
    const DROOP: f32 = 2.4;
    let (seed, across, length) = (k.below(250), to.normalize().perp(), to.length());
    let point = |along: f32, side: f32| {
        let slack = 4.0 * along * (1.0 - along);
        // Its edges have torn back in arcs, and left points between them.
        let stray = noise::smooth(vec2(along * length * 1.5, side.signum() + 2.0), seed.into());
        let points = 1.0 - math::sin(along * length * 3.5 + stray * 4.0).abs().sqrt();
        let fullness =
            (1.0 - 0.6 * slack) * (slack * 2.0 + 0.5).min(1.0) * (0.5 + 0.6 * stray + 1.3 * points * across.y.abs());
        let width = math::lerp(widths[0], widths[1], along) * fullness;
        // It hangs below a rope that is level.
        let width = if side * across.y > 0.0 { width * (1.0 - across.y.abs()) } else { width };
        let at = to * along + across * side * width - Vec2::Y * to.x.abs() * slack * (0.14 - 0.04 * side);
        vec4(at.x, at.y / DROOP, 0.2 * width * math::sin(side * 4.0 + along * 5.0), 0.0)
    };
    for face in SIDES.into_iter().filter(|_| k.detail(0, 1) > 0) {
        let quads = [(length * 9.0) as u32 + 4, 3];
        k.stretch([1.0, DROOP, 1.0]).skin(WEB, quads, &|place| point(place.x, (place.y * 2.0 - 1.0) * face));
    }
}

/// Skin that is stretched from the top of a mass to the surface round it, where it runs out in tongues.
fn caul(k: &Kit, reach: f32, height: f32) {
    k.skin(WEB, [4, 60], &|place| {
        let way = Vec2::from_angle(place.y * math::TAU);
        let tongue = noise::smooth(way * 3.0 + reach * 7.0, 1);
        let at = way * reach * (0.01 + place.x) * (0.45 + 0.9 * tongue * tongue);
        vec4(at.x, at.y, 0.012 + height * (1.0 - place.x) * (1.0 - place.x), -place.x)
    });
}

/// Plates that it has heaved up and bent back, in coming through a hole of this `radius`.
fn burst(k: &Kit, radius: f32) {
    for edge in k.tilt(90.0).ring(((radius - 0.7) * 20.0) as u8, k.range(0.0, 1.0), radius * 1.1) {
        let (seed, width, lift) = (k.below(250), k.range(0.5, 0.8), k.range(0.04, 0.18));
        for face in SIDES {
            edge.flat(HERE).skin(TORN, [7, 5], &|place| {
                let across = (place.x - 0.5) * face;
                let along = place.y * (0.6 + 0.08 * luck(seed, (across * 7.0 + 4.0) as u8, 0));
                let height = lift * along * along * (2.0 + 2.0 * across * luck(seed, 0, 1));
                vec4(-across * width * (1.0 - 0.2 * along), 0.2 - along, height + 0.02 + 0.008 * face, place.y - 0.8)
            });
        }
    }
}

/// A bunch of sacs that hangs from here by up to `drop`, lit by what is in them.
fn brood(k: &Kit, drop: f32) {
    for _ in 0..k.detail(0, 5) {
        let (k, size, length) = (k.scattered(0.16, 0.16), k.range(0.05, 0.12), drop * k.range(0.3, 1.0));
        let girth = |along: f32| size * math::sin(along * along.sqrt() * 3.1) + 0.008;
        let hung = |along: f32| vec4(0.0, size * 4.0 * (1.0 - along) - length, 0.0, girth(along));
        k.tendril(SLIME, 3, &|along| vec4(0.0, (size * 3.6 - length) * along, 0.0, 0.04 - 0.026 * along));
        k.dimmed(k.range(0.1, 1.0)).tendril(SAC, 10, &hung);
        for vein in 0..7 {
            k.tendril(SLIME, 10, &|along| {
                let round = Vec2::from_angle(f32::from(vein) * 0.9 + luck(vein, (along * 9.0) as u8, 0) * 0.3);
                (hung(along) + vec4(round.x, 0.0, round.y, 0.0) * girth(along)).with_w(0.008 - 0.006 * along)
            });
        }
    }
    k.dimmed(0.3 * f32::from(k.detail(0, 1))).glow(EMBER, [0.0, -drop * 0.6, 0.25], 2.0);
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
                if k.detail(0, 1) > 0 {
                    k.stain(Stain::Pool, BLOOD, [0.0, 0.0, 0.004], [reach * 1.7; 2]);
                    caul(k, reach * 0.55, thickness * 0.7);
                    burst(k, reach * 0.4);
                }
            }
            k.flesh(RAW, BLISTER, reach, thickness);
            // A large mass is seen by the light of its own blisters.
            if reach * thickness > 1.5 {
                k.dimmed(0.25).glow(EMBER, [0.0, -0.5, thickness + 0.6], reach);
            }
        });
    }

    fn nest(&self, reach: f32, drop: f32) {
        self.tilt(90.0).infestation(reach, reach * 0.3);
        self.dress(&|k| {
            if k.chance(0.4) {
                brood(k, drop * 0.7);
            }
            for root in k.ring(k.detail(3, 5), 0.0, reach * 0.3) {
                let length = drop * k.range(0.3, 1.0);
                web(&root.at([-reach * 0.35, -0.1, 0.0]), vec2(reach * 0.7, 0.0), [length * 0.4; 2]);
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
        let (run, width) = (Vec3::from(to).with_y(0.0), (0.2 + spread).min(0.9));
        let k = self.aimed(HERE, (run + Vec3::X * 0.001).into()).turn(-90.0);
        web(&k, vec2(run.length(), to[1]), [width; 2]);
        self.dress(&|k| {
            let along = k.range(0.15, 0.4);
            let sag = run.length() * 0.5 * along * (1.0 - along);
            if k.chance(0.3) {
                brood(&k.at((Vec3::from(to) * along - Vec3::Y * sag).into()), 0.8);
            }
        });
        // What is upright is seen from all round.
        if run.length() < 1.2 {
            web(&k.turn(80.0), vec2(0.0, to[1]), [width; 2]);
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
