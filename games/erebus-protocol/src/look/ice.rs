//! The ice round the station.

use nihilo::Color;
use nihilo::paint::{Coat, Material, Pattern};

/// Ice that four kilometres have pressed clear: nearly black, with pale flaws that hang deep inside it.
pub fn old_ice() -> Material {
    let depths = Coat::on(Pattern::clouds(2, 4).between(0.4, 0.8));
    let rime = Coat::on(Pattern::clouds(4, 4).between(0.64, 0.9)).only(Pattern::clouds(128, 128).between(0.3, 0.6));
    let bubbles = Coat::on(Pattern::clouds(256, 256).between(0.8, 0.9));
    // Warm air has melted it into cups, whose rims are pale.
    let rims = Coat::on(Pattern::cracks(15).between(0.9, 0.0));
    Material::new(Color::hex(0x3c6474))
        .size(4.0)
        .rough(0.14)
        .translucent(Color::hex(0xa0d8e8))
        .deep(1.0)
        .with(depths.color(Color::hex(0x103040)).glow(0.025))
        .with(Coat::on(Pattern::swells(8, 8)).raise(0.06))
        .with(rims.raise(0.03).shade(0.2))
        .with(Coat::on(Pattern::swells(64, 64)).raise(0.006))
        .with(rime.color(Color::hex(0xb8c8cc)).rough(0.6).glow(0.0).raise(0.004))
        .with(bubbles.shade(0.5))
}
