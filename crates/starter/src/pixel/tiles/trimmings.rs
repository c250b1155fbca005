//! What stands on the ground, and hangs from it.

use super::Set;
use crate::pixel::part_rng;
use crate::pixel::plants::blades;
use crate::pixel::shape::{block, disc, line, oval, spike, taper};
use crate::pixel::sheet::{Sheet, tone};
use nihilo_base::{Color, Rng, vec2};
use nihilo_paint::Ramp;

/// What a tile set is strewn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Growth {
    /// Grass, flowers and vines.
    Flowers,
    /// Toadstools and creepers.
    Fungi,
    /// Crystals and icicles.
    Crystals,
    /// Bones, rubble and chains.
    Bones,
    /// Pipes, lamps and chains.
    Scrap,
}

fn rng(set: &Set, look: u8) -> Rng {
    part_rng(set.seed, look.into())
}

pub fn tuft(set: &Set, sheet: &mut Sheet, look: u8) {
    let mut rng = rng(set, look + 16);
    if look < 5 {
        ornament(set, sheet, look);
    }
    if matches!(set.terrain.growth, Growth::Flowers | Growth::Fungi) {
        let shades = [2, 3].map(|shade| set.terrain.cover.shade(shade));
        for x in [2.0, 7.0, 12.0] {
            let foot = vec2(x + rng.below(2) as f32, 16.0);
            blades(sheet, foot, rng.pick(&[0.0, 1.5, 2.0, 3.0, 4.5]), shades);
        }
    }
}

/// One of five small things, which stands on the tile's lower edge.
pub fn ornament(set: &Set, sheet: &mut Sheet, look: u8) {
    let scheme = set.scheme;
    let x = 6.0 + rng(set, look).below(4) as f32;
    sheet.shifted(vec2(x, 16.0), |sheet| match (set.terrain.growth, look) {
        (Growth::Flowers, 0..3) => {
            let petals = [scheme.white, scheme.red, scheme.gold][usize::from(look)];
            flower(set, sheet, -2.0, 7.0, petals);
            flower(set, sheet, 3.0, 4.0, petals);
        }
        (Growth::Flowers, 3) => toadstool(set, sheet, 0.0, 2.0, scheme.wood),
        (Growth::Fungi, 0..4) => {
            let cap = if look.is_multiple_of(2) { scheme.blue } else { scheme.red };
            toadstool(set, sheet, -1.0, 3.0 + f32::from(look), cap);
            toadstool(set, sheet, 3.0, 2.0, cap);
        }
        (Growth::Crystals, 0..2) => {
            for (lean, length) in [(-3.0, 4.0), (3.0, 3.0), (0.5, 6.0 + f32::from(look))] {
                sheet.toned(taper(vec2(lean * 0.4, -1.0), vec2(lean, -length), 3.6, 1.4), scheme.blue, 3.0);
            }
        }
        (Growth::Bones, 0) => {
            sheet.toned(oval(0.0, -4.0, 3.9, 3.0).and(block(-2.0, -2.0, 4.0, 2.0)), scheme.white, 1.8);
            sheet.flat(block(1.0, -4.0, 2.0, 2.0).mirrored(), scheme.ink);
        }
        (Growth::Bones, 1) => {
            let knuckles = disc(vec2(-3.0, -1.0), 1.3).and(disc(vec2(3.0, -3.0), 1.3));
            sheet.toned(line(vec2(-3.0, -1.0), vec2(3.0, -3.0), 1.2).and(knuckles), scheme.white, 2.0);
        }
        (Growth::Bones, 2) => blades(sheet, vec2(0.0, 0.0), 5.0, [1, 2].map(|shade| scheme.leaf.shade(shade))),
        (Growth::Scrap, 0..2) => {
            sheet.solid(block(-2.0, -7.0, 4.0, 7.0), scheme.metal);
            sheet.solid(block(-3.0, -9.0, 6.0, 3.0), if look == 0 { scheme.metal } else { scheme.red });
        }
        _ => {
            sheet.toned(oval(-1.5, -2.0, 2.9, 2.7).above(0.0), scheme.stone, 2.5);
            sheet.toned(oval(4.0, -1.0, 1.4, 1.3), scheme.stone, 2.5);
        }
    });
}

fn flower(set: &Set, sheet: &mut Sheet, x: f32, height: f32, petals: Ramp) {
    sheet.flat(block(x, -height, 1.0, height), set.scheme.leaf.shade(1));
    sheet.flat(disc(vec2(x + 0.5, 0.5 - height), 1.2), petals.shade(3));
    sheet.dot(x, -height, set.scheme.gold.shade(2));
}

fn toadstool(set: &Set, sheet: &mut Sheet, x: f32, height: f32, cap: Ramp) {
    let radius = 1.6 + height * 0.45;
    sheet.toned(block(x - 1.0, -height, 2.0, height), set.scheme.white, 2.5);
    sheet.toned(oval(x, -height, radius, radius).above(-height), cap, 2.3);
    sheet.dot(x - 1.0, -height - 2.0, cap.shade(4));
}

pub fn hanging(set: &Set, sheet: &mut Sheet, look: u8) {
    let mut rng = rng(set, look + 32);
    for x in [4.0, 11.0] {
        let x = x + rng.below(3) as f32 - 1.0;
        let length = 3 + rng.below(4 + usize::from(look) * 3);
        match set.terrain.growth {
            Growth::Crystals => sheet.toned(spike(x + 0.5, 0.0, 4.0, -2.0 - length as f32), set.scheme.blue, 3.6),
            Growth::Flowers | Growth::Fungi => {
                sheet.flat(block(x, 0.0, 1.0, length as f32), set.terrain.cover.shade(1));
                for leaf in (1..length).step_by(2) {
                    let left = if leaf % 4 == 1 { x - 2.0 } else { x + 1.0 };
                    sheet.flat(block(left, leaf as f32, 2.0, 1.0), tone(set.terrain.cover, 2.0 + leaf as f32 * 0.1));
                }
            }
            Growth::Bones if !set.terrain.bond.is_built() => {
                sheet.toned(spike(x + 0.5, 0.0, 6.0, -1.0 - length as f32), set.terrain.rock, 2.0);
            }
            Growth::Bones | Growth::Scrap => {
                for link in (0..length).step_by(4).map(|row| row as f32) {
                    sheet.flat(
                        block(x - 1.0, link + 1.0, 3.0, 3.0).without(block(x, link + 2.0, 1.0, 1.0)),
                        set.scheme.metal.shade(1),
                    );
                    sheet.flat(block(x, link, 1.0, 2.0), set.scheme.metal.shade(2));
                }
            }
        }
    }
}

/// Stones, and now and then a find. `shade` gives a colour so many tones above the ground's.
pub fn buried(set: &Set, sheet: &mut Sheet, look: u8, shade: &dyn Fn(f32) -> Color) {
    if set.terrain.bond.is_built() {
        return;
    }
    let mut rng = rng(set, look + 48);
    let mut stone = |x: f32, y: f32, radius: f32| {
        let height = radius * rng.range(0.65, 0.85);
        sheet.flat(oval(x, y + 1.0, radius + 0.5, height + 0.3), shade(-0.5));
        sheet.lit(oval(x, y, radius, height), [0.35, 0.6, 1.1].map(shade));
    };
    match look {
        0 => stone(8.0, 9.0, 1.9),
        1 | 2 => [(7.0, 8.0, 1.8 + f32::from(look)), (13.0, 12.0, 1.6)]
            .into_iter()
            .for_each(|(x, y, size)| stone(x, y, size)),
        3 | 4 => {
            [(9.0, 9.0, 2.0 + f32::from(look)), (4.0, 12.0, 2.4)].into_iter().for_each(|(x, y, size)| stone(x, y, size))
        }
        5 => stone(8.0, 9.0, 3.2),
        6 => {
            for (x, y, size) in [(6.0, 8.0, 2.2), (11.0, 11.0, 1.5), (11.0, 5.0, 1.1)] {
                sheet.flat(disc(vec2(x, y + 1.0), size + 0.5), shade(-0.5));
                sheet.lit(
                    disc(vec2(x, y), size),
                    [1, 2, 4].map(|step| set.scheme.gold.shade(step).mix(shade(0.0), 0.68)),
                );
            }
        }
        _ => {
            let spine = line(vec2(3.0, 9.5), vec2(11.0, 9.5), 1.0).and(oval(12.5, 9.5, 2.6, 2.4));
            let ribs = (0..3).map(|rib| block(4.0 + rib as f32 * 2.0, 8.0 - rib as f32, 1.0, 3.0 + rib as f32 * 2.0));
            sheet.flat(ribs.fold(spine, |bones, rib| bones.and(rib)), set.scheme.white.shade(2).mix(shade(0.5), 0.65));
            sheet.dot(12.0, 8.0, shade(-0.5));
        }
    }
}
