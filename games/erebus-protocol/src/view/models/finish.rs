//! What models are made of.

use crate::look::{GRISTLE, MEAT, TISSUE};
use nihilo::build::materials::*;
use nihilo::shape::Paint;
use nihilo::{Color, MaterialId};

macro_rules! finishes {
    ($($name:ident: $material:expr, $tint:literal, $glow:literal;)*) => {
        #[derive(Clone, Copy, PartialEq)]
        pub enum Finish { $($name),* }

        const ROWS: &[(MaterialId, u32, f32)] = &[$(($material, $tint, $glow)),*];
    };
}

// A name, a material, a tint and a glow. What must stay black is metal, which has no sheen but its own colour.
finishes! {
    Blued: GUNMETAL, 0x505054, 0.0;
    Steel: BARE_STEEL, 0xa0a0a0, 0.0;
    Brass: BARE_STEEL, 0xffc868, 0.0;
    Polymer: LEATHER, 0x303032, 0.0;
    Black: GUNMETAL, 0x141414, 0.0;
    White: ENAMEL, 0xe0e0d8, 0.0;
    Red: ENAMEL, 0xa02418, 0.0;
    Yellow: ARMOUR, 0xa87420, 0.0;
    Olive: ENAMEL, 0x70805c, 0.0;
    Slate: ARMOUR, 0x484844, 0.0;
    Hull: ARMOUR, 0xa09c88, 0.0;
    Iron: GUNMETAL, 0x605c58, 0.0;
    Stripes: HAZARD, 0x909090, 0.0;
    Screen: SCREEN, 0xffc070, 2.0;
    Pad: CLOTH, 0x403830, 0.0;
    Parka: ANORAK, 0xa85028, 0.0;
    Coverall: ANORAK, 0x505050, 0.0;
    Ruff: CLOTH, 0xa89880, 0.0;
    Soaked: ANORAK, 0x481c18, 0.0;
    Tape: ANORAK, 0xb8b8a8, 0.0;
    Visor: BARE_STEEL, 0x584028, 0.0;
    Skin: FLESH, 0xc8b8a4, 0.0;
    Face: FLESH, 0xf0e0d0, 0.0;
    Frostbite: FLESH, 0x84787c, 0.0;
    Bruise: FLESH, 0x985c58, 0.0;
    Gore: MEAT, 0x802818, 0.0;
    Muscle: MEAT, 0xa06c60, 0.0;
    Bone: GRISTLE, 0xf0e8e0, 0.0;
    Tissue: TISSUE, 0xe0d0c8, 0.0;
    Gullet: BARE_STEEL, 0x200808, 0.0;
    Tooth: LEATHER, 0xd0b888, 0.0;
    Eye: LEATHER, 0x90a0a0, 0.0;
    Hide: FLESH, 0xa07458, 0.0;
    Horn: GRISTLE, 0x786050, 0.0;
    Sac: MEAT, 0xd05020, 0.55;
    Nerve: FLESH, 0x70e8ff, 0.9;
    GreenLight: LAMP, 0x70ff90, 3.0;
    AmberLight: LAMP, 0xffa030, 5.0;
    RedLight: LAMP, 0xff2008, 4.0;
    Window: BARE_STEEL, 0x282018, 0.0;
    Cabin: BARE_STEEL, 0x483420, 0.6;
    Snow: SNOW, 0x989ca8, 0.0;
    WhiteLight: LAMP, 0xfff0d8, 7.0;
}

impl Finish {
    pub fn paint(self) -> Paint {
        let (material, tint, glow) = ROWS[self as usize];
        let gloss = match self {
            Self::Eye | Self::Visor => 0.9,
            Self::Sac | Self::Window => 0.6,
            _ => 0.0,
        };
        let wet = match self {
            Self::Gore => 0.6,
            Self::Hide | Self::Bruise | Self::Horn | Self::Tooth => 0.3,
            Self::Skin | Self::Face => 0.2,
            _ => 0.0,
        };
        Paint::new(material).tint(Color::hex(tint)).glow(glow).gloss(gloss).wet(wet)
    }
}
