//! What the weapons and figures are made of.

use nihilo_base::Color;
use nihilo_build::materials::*;
use nihilo_shape::{Mesh, Paint, model};

const METALS: [u32; 5] = [0xffffff, 0x90b0f0, 0xffc880, 0x90c088, 0xa0a0a0];
const EYES: [u32; 4] = [0xff6020, 0xff2018, 0x80ff60, 0x50e0ff];

pub type Group = model::Group<Finish>;

#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    // These take the maker's colour.
    Stock,
    Plate,
    Suit,
    Coat,
    Underside,
    Membrane,
    Sleeve,
    // The seed shades these.
    Satin,
    Gunmetal,
    Blued,
    Eye,
    Steel,
    Brass,
    Polymer,
    Black,
    White,
    Red,
    Pad,
    Glove,
    Guard,
    Suede,
    Stitch,
    Tooth,
    Gum,
    GreenLight,
    AmberLight,
    RedLight,
    Lens,
}

/// A model in a maker's `color`. With seed 0, it is as designed.
pub fn assemble(groups: &[Group], color: Color, seed: u64) -> Mesh {
    use Finish::*;
    let metal = Color::hex(METALS[(seed % 20) as usize % METALS.len()]);
    let eye = EYES[(seed % 20) as usize % EYES.len()];
    let hex = Color::hex;
    let paint = |finish| {
        // Creatures glow a little, so that their form reads in a dark room.
        let (material, tint, glow) = match finish {
            Stock => (LEATHER, color, 0.0),
            Plate => (ENAMEL, color, 0.06),
            Suit => (CLOTH, color.mix(hex(0x484c54), 0.8), 0.06),
            Coat => (FABRIC, color, 0.08),
            Underside => (FABRIC, color.mix(hex(0xf0e0c8), 0.55), 0.08),
            Membrane => (LEATHER, color.mix(hex(0xb05848), 0.45), 0.15),
            Satin => (GUNMETAL, metal.scale(0.44), 0.0),
            Gunmetal => (GUNMETAL, metal.scale(0.29), 0.0),
            Blued => (GUNMETAL, metal.scale(0.22), 0.0),
            Eye => (LAMP, hex(eye), 5.0),
            Steel => (GUNMETAL, hex(0xa0a0a0), 0.0),
            Brass => (GUNMETAL, hex(0x70542c), 0.0),
            Polymer => (LEATHER, hex(0x303032), 0.0),
            Black => (GUNMETAL, hex(0x101010), 0.0),
            White => (ENAMEL, Color::WHITE, 0.0),
            Red => (GUNMETAL, hex(0x581410), 0.0),
            Pad => (LEATHER, hex(0x1c1a18), 0.0),
            Sleeve => (ANORAK, color, 0.0),
            Glove => return Paint::new(LEATHER).tint(hex(0x40342c)).gloss(0.3),
            Guard => return Paint::new(GUNMETAL).tint(hex(0x484440)),
            Suede => (LEATHER, hex(0x2c2c2c), 0.0),
            Stitch => (LEATHER, hex(0x907c58), 0.0),
            Tooth => (LEATHER, hex(0xfff4d8), 0.3),
            Gum => (FLESH, hex(0xc03838), 0.15),
            GreenLight => (LAMP, hex(0x70ff90), 3.0),
            AmberLight => (LAMP, hex(0xffa030), 5.0),
            RedLight => (LAMP, hex(0xff2008), 4.0),
            Lens => return Paint::new(GLASS).tint(hex(0xc07840)).glow(0.1).gloss(1.0).see_through(),
        };
        Paint::new(material).tint(tint).glow(glow)
    };
    model::assemble(groups, &paint)
}

/// `always`, and those of `extras` that the seed's low bits choose.
pub fn with_extras(always: &[Group], extras: &[Group], color: Color, seed: u64) -> Mesh {
    let chosen = extras.iter().enumerate().filter(|(bit, _)| seed >> bit & 1 == 1).map(|(_, extra)| extra);
    assemble(&always.iter().chain(chosen).copied().collect::<Vec<_>>(), color, seed)
}
