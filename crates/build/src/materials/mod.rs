//! What the kit builds with. A [`Site`](crate::Site) lists these itself; for a [model](crate::Kit::model) alone, give
//! [`PALETTE`] to `Recipes::add_materials`.

mod graphics;
mod linings;
mod skins;
mod surfaces;

use graphics::*;
pub use graphics::{print_labelled, readouts_titled, screen_showing};
use linings::*;
use nihilo_base::Color;
use nihilo_shape::{MaterialId, Palette};
use skins::*;
use surfaces::*;

macro_rules! materials {
    ($($(#[$doc:meta])* $handle:ident: $name:literal, $recipe:ident, $color:literal, $footing:ident;)*) => {
        /// All of them. A state's hash holds their numbers, so add only to the end.
        pub const PALETTE: Palette = Palette::numbered(0, &[$((concat!("material/", $name), $recipe)),*]);

        $($(#[$doc])* pub const $handle: MaterialId = PALETTE.get(concat!("material/", $name));)*

        const SURFACES: &[Surface] = &[$(Surface { color: Color::hex($color), footing: Footing::$footing }),*];
    };
}

// A handle, a name, a recipe, the mean colour, and the sound underfoot.
materials! {
    /// Treaded steel underfoot.
    FLOOR_PLATE: "floor-plate", floor_plate, 0x5d666e, Metal;
    /// Coffers, grilles and conduit.
    CEILING_PANEL: "ceiling-panel", ceiling_panel, 0x858c92, Metal;
    /// Corrugated steel in bolted frames, with patches of frost.
    RIMED_STEEL: "rimed-steel", rimed_steel, 0x8fa5b5, Metal;
    /// Painted panels.
    WALL_PANEL: "wall-panel", wall_panel, 0xaab0ae, Metal;
    /// Ribs, frames and machines.
    DARK_STEEL: "dark-steel", dark_steel, 0x454c55, Metal;
    /// Clinical tile.
    TILE: "tile", tile, 0xb9c6c2, Tile;
    /// Misted glass.
    GLASS: "glass", glass, 0x9fd8d0, Tile;
    /// Wet leaves and moss.
    GROWTH: "growth", growth, 0x3f7a3a, Soft;
    /// Rusted plate.
    RUST: "rust", rust, 0x86553a, Metal;
    /// Open grating.
    GRATING: "grating", grating, 0x6d6a62, Grating;
    /// Striped hazard plating.
    HAZARD: "hazard", hazard, 0xc9a02a, Metal;
    /// Raw ice.
    ICE: "ice", ice, 0x9cc8e6, Ice;
    /// A live screen.
    SCREEN: "screen", screen, 0x183038, Tile;
    /// A lamp's diffuser.
    LAMP: "lamp", lamp, 0xf0f0f0, Tile;
    /// Blankets and upholstery.
    FABRIC: "fabric", fabric, 0x56708f, Soft;
    /// Corrugated steel, to be tinted.
    CARGO: "cargo", cargo, 0x8a7460, Metal;
    /// The faces of computer racks.
    RACK: "rack", rack, 0x2e3240, Metal;
    /// Four hatches, one in each quarter.
    DOOR: "door", door, 0x7c8894, Metal;
    /// Plain chipped paint, to be tinted.
    ENAMEL: "enamel", enamel, 0x8a8a88, Metal;
    /// Brushed steel.
    BARE_STEEL: "bare-steel", bare_steel, 0x787c80, Metal;
    /// Cables, hoses and mats.
    RUBBER: "rubber", rubber, 0x38393c, Soft;
    /// Slotted vents.
    LOUVRE: "louvre", louvre, 0x606264, Metal;
    /// Four decals, one in each quarter.
    STAINS: "stains", stains, 0x404040, Tile;
    /// Worn lettering and floor paint.
    STENCIL: "stencil", stencil, 0xc0c0c0, Metal;
    /// Keys and lit buttons.
    CONTROLS: "controls", controls, 0x44484c, Metal;
    /// Mossy bark.
    BARK: "bark", bark, 0x504a34, Soft;
    /// Four still readouts, one in each quarter.
    READOUTS: "readouts", readouts, 0x183038, Tile;
    /// Four printed sheets, one in each quarter.
    PRINT: "print", print, 0xb0b0a8, Soft;
    /// Trodden snow over ice.
    SNOW: "snow", snow, 0xa0b4c4, Ice;
    /// Pale, veined and damp, to be tinted.
    FLESH: "flesh", flesh, 0x807874, Soft;
    /// Finely worn metal, to be tinted.
    GUNMETAL: "gunmetal", gunmetal, 0x88888c, Metal;
    /// Riveted plate, chipped and rusting, to be tinted.
    ARMOUR: "armour", armour, 0x8c8880, Metal;
    /// Creased and stained cloth, to be tinted.
    CLOTH: "cloth", cloth, 0x7c7874, Soft;
    /// Pebbled, for gloves, grips and hides, to be tinted.
    LEATHER: "leather", leather, 0x989898, Soft;
    /// Sawn wood, to be tinted.
    TIMBER: "timber", timber, 0x907450, Soft;
    /// Bare rock, with lichen.
    STONE: "stone", stone, 0x84827a, Tile;
    /// Quilted vinyl, for the walls that people live between.
    PADDING: "padding", padding, 0xa09888, Soft;
    /// Moulded floor panels with rubber inserts.
    DECKING: "decking", decking, 0x605e58, Tile;
    /// Painted plates with seams and bolts, to be tinted.
    PLATING: "plating", plating, 0x8a8a88, Metal;
    /// A decal of creeping threads.
    VEINS: "veins", veins, 0x404040, Soft;
    /// Quilted nylon, to be tinted.
    ANORAK: "anorak", anorak, 0x808080, Soft;
}

/// What a step on a surface sounds like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    /// A dull ring.
    Metal,
    /// A rattle.
    Grating,
    /// A click.
    Tile,
    /// A thud.
    Soft,
    /// A crunch.
    Ice,
}

/// What a material is like to light, to step on and to shoot.
#[derive(Clone, Copy, Debug)]
pub struct Surface {
    /// Its mean colour, for bounced light and for chips.
    pub color: Color,
    /// Its sound underfoot.
    pub footing: Footing,
}

/// What one of these materials is like. Any other is taken for floor plate.
pub fn surface(material: MaterialId) -> Surface {
    SURFACES[PALETTE.position(material).unwrap_or(0)]
}
