//! What models are made of.

use crate::look::skins::{FLESH, GUNMETAL};
use crate::station::materials::{BARE_STEEL, ENAMEL, FABRIC, HAZARD, ICE, LAMP, SCREEN};
use nihilo::Color;
use nihilo::shape::Paint;

macro_rules! finishes {
    ($($name:ident: $material:expr, $tint:literal, $glow:literal;)*) => {
        #[derive(Clone, Copy, PartialEq)]
        pub enum Finish { $($name),* }

        const ROWS: &[(u8, u32, u8)] = &[$(($material, $tint, $glow)),*];
    };
}

finishes! {
    Gunmetal: GUNMETAL.material, 0xffffff, 0;
    Blued: GUNMETAL.material, 0xa0a4ac, 0;
    Steel: BARE_STEEL.0, 0xe0e0e0, 0;
    Brass: BARE_STEEL.0, 0xffc868, 0;
    Polymer: FABRIC.0, 0x505256, 0;
    Tan: ENAMEL.0, 0x8c8064, 0;
    Black: FABRIC.0, 0x181818, 0;
    White: ENAMEL.0, 0xffffff, 0;
    Red: ENAMEL.0, 0xd03424, 0;
    Yellow: ENAMEL.0, 0xe8a828, 0;
    Olive: ENAMEL.0, 0x70805c, 0;
    Slate: ENAMEL.0, 0x606a74, 0;
    Hazard: HAZARD.0, 0xffffff, 0;
    Ice: ICE.0, 0xffffff, 0;
    Screen: SCREEN.0, 0xffc070, 2;
    Glove: FABRIC.0, 0x84786a, 0;
    Pad: FABRIC.0, 0x46464a, 0;
    Sleeve: FABRIC.0, 0xb8502c, 0;
    Coverall: FABRIC.0, 0x66788c, 0;
    Vest: FABRIC.0, 0xc87838, 0;
    Soaked: FABRIC.0, 0x481c18, 0;
    Tape: FABRIC.0, 0xffffff, 0;
    Skin: FLESH.material, 0xe0e4e4, 0;
    Bruise: FLESH.material, 0x787488, 0;
    Gore: FLESH.material, 0x8c2420, 0;
    Gullet: FLESH.material, 0x180808, 0;
    Tooth: ENAMEL.0, 0xfff0cc, 0;
    Horn: FLESH.material, 0x403838, 0;
    Sac: FLESH.material, 0xff9040, 2;
    Nerve: FLESH.material, 0x70e8ff, 3;
    CyanLight: LAMP.0, 0x60e8ff, 5;
    GreenLight: LAMP.0, 0x70ff90, 3;
    AmberLight: LAMP.0, 0xffa030, 5;
    RedLight: LAMP.0, 0xff3018, 7;
    WhiteLight: LAMP.0, 0xfff0d8, 7;
}

impl Finish {
    pub fn paint(self) -> Paint {
        let (material, tint, glow) = ROWS[self as usize];
        Paint::new(material).tint(Color::hex(tint)).glow(glow.into())
    }
}
