//! What has settled on the station since its heating failed.

use nihilo::Color;
use nihilo::paint::{Coat, Material, Pattern};

/// Thickest in ragged patches, which break up into grains at their edges.
fn ragged(color: u32) -> Material {
    let depth = Coat::on(Pattern::clouds(4, 4).between(-0.5, 1.5)).and(Pattern::clouds(32, 32).between(-2.3, 3.7));
    let depth = depth.and(Pattern::clouds(256, 256).between(-0.6, 1.8)).cut(0.8, 1.7);
    Material::new(Color::hex(color)).size(2.4).clear(0.0).with(depth.opacity(1.0).raise(0.002))
}

pub fn rime() -> Material {
    ragged(0xb0c0cc)
        .rough(0.62)
        .with(Coat::on(Pattern::clouds(16, 16).between(0.3, 0.8)).color(Color::hex(0x98a8b4)).rough(0.35))
        .with(Coat::on(Pattern::scratches(500)).amount(0.4).opacity(1.0).shade(0.2))
        .with(Coat::on(Pattern::clouds(256, 256).between(0.72, 0.85)).shade(0.4).rough(0.1).raise(0.002))
}

/// The growth, where it is only a skin. Its veins run on ahead of it.
pub fn creep() -> Material {
    let veins = |blobs, from| Coat::on(Pattern::clouds(blobs, blobs).banded(2).between(from, 1.0));
    let blisters = Coat::on(Pattern::cracks(60).between(0.1, 0.8)).only(Pattern::clouds(8, 8).between(0.45, 0.7));
    Material::new(Color::hex(0x1c1412))
        .size(2.8)
        .clear(0.0)
        .rough(0.5)
        .with(Coat::on(Pattern::clouds(4, 4).between(0.3, 0.65)).opacity(1.0).color(Color::hex(0x201210)).rough(0.18))
        .with(blisters.raise(0.001))
        .with(veins(16, 0.7).opacity(1.0).raise(0.001).shade(-0.3))
        .with(veins(4, 0.75).opacity(1.0).color(Color::hex(0x281412)).raise(0.003).rough(0.25))
}
