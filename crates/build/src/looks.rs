//! The paints that things are finished in, and the colours of lamps and stains. Colours are written `0xRRGGBB`.

use crate::materials::*;
use nihilo_base::Color;
use nihilo_shape::{MaterialId, Paint};

/// What a material's opacity does to a [`Look`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opacity {
    /// Nothing.
    Opaque,
    /// As [`Paint::see_through`].
    SeeThrough,
    /// As [`Paint::cut_out`].
    CutOut,
}

/// A material with a tint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Look {
    /// As `0xTTRRGGBB`, where T thins a see-through paint.
    pub tint: u32,
    /// What it is made of.
    pub material: MaterialId,
    /// How brightly it shines, in quarters. It blooms from about 8.
    pub glow: u8,
    /// How wet it is, in hundredths.
    pub wet: u8,
    /// What the material's opacity does.
    pub opacity: Opacity,
}

impl Look {
    /// The material, untinted.
    pub const fn of(material: MaterialId) -> Self {
        Self { tint: 0xffffff, material, glow: 0, wet: 0, opacity: Opacity::Opaque }
    }

    /// Tinted.
    pub const fn tint(self, tint: u32) -> Self {
        Self { tint, ..self }
    }

    /// Shining by this many quarters.
    pub const fn glow(self, quarters: u8) -> Self {
        Self { glow: quarters, ..self }
    }

    /// See-through. A solid in this look passes sight and light.
    pub const fn clear(self) -> Self {
        Self { opacity: Opacity::SeeThrough, ..self }
    }

    /// With holes where the material has them. A solid in this look passes sight and light.
    pub const fn cut_out(self) -> Self {
        Self { opacity: Opacity::CutOut, ..self }
    }

    /// Wet, up to 100.
    pub const fn wet(self, percent: u8) -> Self {
        Self { wet: percent, ..self }
    }

    /// The same, for a mesh.
    pub fn paint(self) -> Paint {
        let tint = Color::hex(self.tint).alpha(1.0 - (self.tint >> 24) as f32 / 255.0);
        let paint = Paint::new(self.material).tint(tint).glow(f32::from(self.glow) / 4.0);
        let paint = paint.wet(f32::from(self.wet) / 100.0);
        match self.opacity {
            Opacity::Opaque => paint,
            Opacity::SeeThrough => paint.see_through(),
            Opacity::CutOut => paint.cut_out(),
        }
    }
}

/// Chipped paint.
pub const fn enamel(tint: u32) -> Look {
    Look::of(ENAMEL).tint(tint)
}

/// Woven cloth.
pub const fn cloth(tint: u32) -> Look {
    Look::of(FABRIC).tint(tint)
}

/// Lettering and floor paint.
pub const fn ink(tint: u32) -> Look {
    Look::of(STENCIL).tint(tint).clear()
}

/// The part of a lamp that shines.
pub const fn bulb(color: u32) -> Look {
    Look::of(LAMP).tint(color).glow(36)
}

/// Something that shines but lights nothing.
pub const fn diode(color: u32) -> Look {
    bulb(color).glow(8)
}

/// Dark, worn steel.
pub const STEEL: Look = Look::of(DARK_STEEL);
/// Darker steel.
pub const IRON: Look = STEEL.tint(0x9c9c9c);
/// Bright steel.
pub const CHROME: Look = Look::of(BARE_STEEL);
/// Bare copper.
pub const COPPER: Look = CHROME.tint(0xe0966a);
/// Polished brass.
pub const BRASS: Look = CHROME.tint(0xffd070);
/// Black rubber.
pub const BLACK: Look = Look::of(RUBBER);
/// Rusted plate.
pub const RUSTY: Look = Look::of(RUST);
/// Frosted steel.
pub const RIMED: Look = Look::of(RIMED_STEEL);
/// Floor plate.
pub const TREAD: Look = Look::of(FLOOR_PLATE);
/// Quilted vinyl.
pub const QUILT: Look = Look::of(PADDING);
/// Floor panels.
pub const DECK: Look = Look::of(DECKING);
/// Hazard stripes.
pub const STRIPES: Look = Look::of(HAZARD);
/// A vent.
pub const SLOTS: Look = Look::of(LOUVRE);
/// Keys and lit buttons.
pub const KEYS: Look = Look::of(CONTROLS);
/// Corrugated steel.
pub const RIBBED: Look = Look::of(CARGO);
/// Ice.
pub const FROZEN: Look = Look::of(ICE);
/// Glass.
pub const PANE: Look = Look::of(GLASS).clear();
/// Leaves and moss.
pub const LEAF: Look = Look::of(GROWTH);
/// Pale planks.
pub const PINE: Look = Look::of(TIMBER).tint(0xffe4b8);
/// Dark, oiled wood.
pub const OAK: Look = Look::of(TIMBER).tint(0xa87850);
/// Grey rock.
pub const ROCK: Look = Look::of(STONE);
/// Bark.
pub const TRUNK: Look = Look::of(BARK);
/// Cream enamel.
pub const CREAM: Look = enamel(0xf4f0e4);
/// Grey enamel.
pub const GREY: Look = enamel(0x9aa0a4);
/// Slate enamel.
pub const SLATE: Look = enamel(0x5c666e);
/// Yellow enamel.
pub const YELLOW: Look = enamel(0xe8b430);
/// Orange enamel.
pub const ORANGE: Look = enamel(0xdc7030);
/// Scarlet enamel.
pub const SCARLET: Look = enamel(0xb8382c);
/// Olive enamel.
pub const OLIVE: Look = enamel(0x76805c);
/// Navy enamel.
pub const NAVY: Look = enamel(0x48688c);
/// Teal enamel.
pub const TEAL: Look = enamel(0x5c9490);
/// White lettering.
pub const CHALK: Look = ink(0xffffff);
/// Yellow lettering.
pub const OCHRE: Look = ink(0xe8b838);
/// Black lettering.
pub const SOOT: Look = ink(0x202020);

/// A cold white lamp.
pub const WHITE: u32 = 0xe0eeff;
/// A blue lamp.
pub const BLUE: u32 = 0x64a8ff;
/// A warm white lamp.
pub const WARM: u32 = 0xffd09c;
/// A green lamp.
pub const GREEN: u32 = 0x96ffb4;
/// A violet lamp.
pub const VIOLET: u32 = 0xb884ff;
/// A cyan lamp.
pub const CYAN: u32 = 0x68e4ff;
/// An amber lamp.
pub const AMBER: u32 = 0xffb460;
/// A red lamp.
pub const RED: u32 = 0xff4430;

/// A stain of oil.
pub const OIL: u32 = 0x58181a20;
/// A stain of frost.
pub const FROST: u32 = 0x40e0f0ff;
/// A stain of moss.
pub const MOSS: u32 = 0x3c5428;
