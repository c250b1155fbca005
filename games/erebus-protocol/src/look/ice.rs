//! The ice round the station.

use nihilo::Color;
use nihilo::paint::{Coat, Material, Pattern};

/// Ice that four kilometres have pressed clear: nearly black, with pale flaws that hang deep inside it.
pub fn old_ice() -> Material {
    let depths = Coat::on(Pattern::clouds(2, 4).between(0.4, 0.8));
    let rime = Coat::on(Pattern::clouds(4, 4).between(0.6, 0.95)).only(Pattern::clouds(128, 128).between(0.3, 0.6));
    let bubbles = Coat::on(Pattern::clouds(256, 256).between(0.8, 0.9));
    // Melt has run down it, and frozen again.
    let runnels = Coat::on(Pattern::swells(32, 8).banded(1));
    Material::new(Color::hex(0x48687c))
        .size(4.0)
        .rough(0.14)
        .translucent(Color::hex(0xa8ccd8))
        .deep(1.0)
        .with(depths.color(Color::hex(0x183440)).glow(0.045))
        .with(Coat::on(Pattern::swells(8, 8)).raise(0.06))
        .with(runnels.raise(0.03).shade(0.1))
        .with(Coat::on(Pattern::swells(64, 64)).raise(0.006))
        .with(rime.color(Color::hex(0xb8c8cc)).rough(0.6).glow(0.0).raise(0.004))
        .with(bubbles.shade(0.5))
}
