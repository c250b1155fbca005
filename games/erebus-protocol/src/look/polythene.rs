//! What the crew hung up to keep it out.

use nihilo::Color;
use nihilo::paint::{Coat, Material, Pattern};

/// Milky plastic, creased and dirty. Something has run down it.
pub fn polythene() -> Material {
    let runs = Coat::on(Pattern::clouds(32, 2).between(0.55, 0.7)).only(Pattern::clouds(4, 2).between(0.5, 0.65));
    Material::new(Color::hex(0x989890))
        .size(1.8)
        .clear(0.66)
        .translucent(Color::hex(0x808480))
        .rough(0.25)
        .with(Coat::on(Pattern::swells(16, 4).banded(2)).raise(0.008))
        .with(Coat::on(Pattern::clouds(4, 4).between(0.45, 0.75)).color(Color::hex(0x605840)).rough(0.7))
        .with(runs.color(Color::hex(0x481008)).opacity(0.9))
}
