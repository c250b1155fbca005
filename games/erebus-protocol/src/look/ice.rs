//! The ice round the station.

use nihilo::Color;
use nihilo::paint::{Coat, Material, Pattern};

/// Ice that four kilometres have pressed clear: nearly black, with pale flaws that hang deep inside it.
pub fn old_ice() -> Material {
    let depths = Coat::on(Pattern::clouds(2, 4).between(0.4, 0.8));
    let fractures = Coat::on(Pattern::clouds(2, 2).banded(2).between(0.05, 0.0));
    let rime = Coat::on(Pattern::clouds(4, 4).between(0.62, 0.85));
    let bubbles = Coat::on(Pattern::clouds(256, 256).between(0.85, 0.95));
    Material::new(Color::hex(0x507080))
        .size(4.0)
        .rough(0.12)
        .translucent(Color::hex(0xb0dce8))
        .deep(1.0)
        .with(depths.color(Color::hex(0x183848)).glow(0.06))
        .with(Coat::on(Pattern::swells(16, 4).banded(1)).raise(0.05).shade(-0.25))
        .with(Coat::on(Pattern::swells(32, 32)).raise(0.012))
        .with(fractures.amount(0.6).color(Color::hex(0xa8d8e4)).glow(0.02))
        .with(rime.color(Color::hex(0xb8c8cc)).rough(0.6).glow(0.0).raise(0.006))
        .with(bubbles.shade(0.2))
}
