//! What the station is made of.

use nihilo::Color;
use nihilo::world::Material;

/// Treaded steel underfoot.
pub const FLOOR_PLATE: Material = Material(0);
/// Perforated ceiling panels.
pub const CEILING_PANEL: Material = Material(1);
/// Steel with frost growing from its seams.
pub const RIMED_STEEL: Material = Material(2);
/// Painted panels.
pub const WALL_PANEL: Material = Material(3);
/// Ribs, frames and machines.
pub const DARK_STEEL: Material = Material(4);
/// Clinical tile.
pub const TILE: Material = Material(5);
/// Misted glass.
pub const GLASS: Material = Material(6);
/// Wet leaves and moss.
pub const GROWTH: Material = Material(7);
/// Rusted plate.
pub const RUST: Material = Material(8);
/// Open grating.
pub const GRATING: Material = Material(9);
/// Striped hazard plating.
pub const HAZARD: Material = Material(10);
/// Raw ice.
pub const ICE: Material = Material(11);
/// A live screen.
pub const SCREEN: Material = Material(12);
/// A lamp's diffuser.
pub const LAMP: Material = Material(13);
/// Blankets and upholstery.
pub const FABRIC: Material = Material(14);
/// Corrugated steel, to be tinted.
pub const CARGO: Material = Material(15);
/// The faces of computer racks.
pub const RACK: Material = Material(16);
/// A door's leaf.
pub const DOOR: Material = Material(17);
/// Plain chipped paint, to be tinted.
pub const ENAMEL: Material = Material(18);
/// Brushed steel.
pub const BARE_STEEL: Material = Material(19);
/// Cables, hoses and mats.
pub const RUBBER: Material = Material(20);
/// Slotted vents.
pub const LOUVRE: Material = Material(21);
/// Four decals, one in each quarter.
pub const STAINS: Material = Material(22);
/// Worn lettering and floor paint.
pub const STENCIL: Material = Material(23);
/// Keys and lit buttons.
pub const CONTROLS: Material = Material(24);
/// Mossy bark.
pub const BARK: Material = Material(25);
/// Four still readouts, one in each quarter.
pub const READOUTS: Material = Material(26);
/// Four printed sheets, one in each quarter.
pub const PRINT: Material = Material(27);
/// Trodden snow over ice.
pub const SNOW: Material = Material(28);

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

/// What the game knows of a material.
#[derive(Clone, Copy, Debug)]
pub struct Surface {
    /// The name of its recipe.
    pub name: &'static str,
    /// Its average colour, for bounced light.
    pub color: Color,
    /// Its sound underfoot.
    pub footing: Footing,
}

/// Every surface, in the order of the materials' numbers and so of the texture array's layers.
pub const SURFACES: [Surface; 29] = [
    Surface { name: "floor-plate", color: Color::hex(0x5d666e), footing: Footing::Metal },
    Surface { name: "ceiling-panel", color: Color::hex(0x858c92), footing: Footing::Metal },
    Surface { name: "rimed-steel", color: Color::hex(0x8fa5b5), footing: Footing::Metal },
    Surface { name: "wall-panel", color: Color::hex(0xaab0ae), footing: Footing::Metal },
    Surface { name: "dark-steel", color: Color::hex(0x454c55), footing: Footing::Metal },
    Surface { name: "tile", color: Color::hex(0xb9c6c2), footing: Footing::Tile },
    Surface { name: "glass", color: Color::hex(0x9fd8d0), footing: Footing::Tile },
    Surface { name: "growth", color: Color::hex(0x3f7a3a), footing: Footing::Soft },
    Surface { name: "rust", color: Color::hex(0x86553a), footing: Footing::Metal },
    Surface { name: "grating", color: Color::hex(0x6d6a62), footing: Footing::Grating },
    Surface { name: "hazard", color: Color::hex(0xc9a02a), footing: Footing::Metal },
    Surface { name: "ice", color: Color::hex(0x9cc8e6), footing: Footing::Ice },
    Surface { name: "screen", color: Color::hex(0x183038), footing: Footing::Tile },
    Surface { name: "lamp", color: Color::hex(0xf0f0f0), footing: Footing::Tile },
    Surface { name: "fabric", color: Color::hex(0x56708f), footing: Footing::Soft },
    Surface { name: "cargo", color: Color::hex(0x8a7460), footing: Footing::Metal },
    Surface { name: "rack", color: Color::hex(0x2e3240), footing: Footing::Metal },
    Surface { name: "door", color: Color::hex(0x7c8894), footing: Footing::Metal },
    Surface { name: "enamel", color: Color::hex(0x8a8a88), footing: Footing::Metal },
    Surface { name: "bare-steel", color: Color::hex(0x787c80), footing: Footing::Metal },
    Surface { name: "rubber", color: Color::hex(0x38393c), footing: Footing::Soft },
    Surface { name: "louvre", color: Color::hex(0x606264), footing: Footing::Metal },
    Surface { name: "stains", color: Color::hex(0x404040), footing: Footing::Tile },
    Surface { name: "stencil", color: Color::hex(0xc0c0c0), footing: Footing::Metal },
    Surface { name: "controls", color: Color::hex(0x44484c), footing: Footing::Metal },
    Surface { name: "bark", color: Color::hex(0x504a34), footing: Footing::Soft },
    Surface { name: "readouts", color: Color::hex(0x183038), footing: Footing::Tile },
    Surface { name: "print", color: Color::hex(0xb0b0a8), footing: Footing::Soft },
    Surface { name: "snow", color: Color::hex(0xa0b4c4), footing: Footing::Ice },
];
