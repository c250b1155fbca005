//! What the cold and the damp have done to every surface.

use super::incidents::{DAUB, WRAPPING};
use super::props::BLOOD;
use nihilo::Color;
use nihilo::build::Look;
use nihilo::build::materials::*;
use nihilo::shape::Paint;

/// The share of its colour that paint has lost, so that the lamps decide a room's hue.
const FADED: f32 = 0.25;

pub fn worn(paint: Paint) -> Paint {
    let Color { r, g, b, a } = paint.tint;
    let grey = 0.3 * r + 0.5 * g + 0.2 * b;
    let faded = paint.tint.mix(Color::rgb(grey, grey, grey).alpha(a), FADED);
    match paint.material {
        STAINS if paint.tint == Look::of(STAINS).tint(BLOOD).paint().tint => paint.gloss(0.8),
        STENCIL if paint.tint == DAUB.paint().tint => paint.gloss(0.8),
        // Light seeps through a sheet, so it is never a black shape.
        FABRIC if paint.tint == WRAPPING.paint().tint => paint.glow(0.012),
        ENAMEL | PLATING | DOOR | CARGO | FABRIC | STENCIL => paint.tint(faded),
        HAZARD => paint.tint(Color::hex(0x9098b0)),
        PRINT => paint.tint(paint.tint.scale(0.75)),
        TILE => paint.tint(Color::hex(0xb8b8b4)).gloss(0.3),
        GROWTH => paint.tint(faded.scale(0.8)).gloss(0.3),
        FLESH => paint.gloss(0.35),
        ICE => paint.gloss(0.2),
        SNOW => paint.tint(Color::hex(0xb4bcc8)),
        _ => paint,
    }
}
