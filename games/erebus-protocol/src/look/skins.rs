//! The materials of creatures and weapons. Their numbers follow the station's.

use crate::station::materials::SURFACES;
use nihilo::Color;
use nihilo::paint::{Coat, Material, Pattern};
use nihilo::shape::Paint;

/// Pale, veined and damp. Tint it.
pub const FLESH: Paint = skin(0);
/// Dark, finely worn metal.
pub const GUNMETAL: Paint = skin(1);

type Skin = (&'static str, fn() -> Material);

/// Each skin's name and recipe, in the order of their numbers.
pub(super) const SKINS: &[Skin] = &[("flesh", flesh), ("gunmetal", gunmetal)];

const fn skin(index: u8) -> Paint {
    Paint::new(SURFACES.len() as u8 + index)
}

fn flesh() -> Material {
    Material::new(Color::hex(0xb8aca4))
        .size(0.7)
        .rough(0.35)
        .with(Coat::on(Pattern::clouds(4, 4).between(0.45, 0.8)).color(Color::hex(0x7c6468)))
        .with(Coat::on(Pattern::cracks(7).between(0.07, 0.0)).only(Pattern::clouds(4, 4)).color(Color::hex(0x303850)))
        .with(Coat::on(Pattern::clouds(32, 64)).raise(0.002).shade(-0.2))
}

fn gunmetal() -> Material {
    Material::new(Color::hex(0x5c6066)).size(0.4).metal(0.7).rough(0.35).grain(0.04).chips(0.3)
}
