//! What has settled on the station since its heating failed.

use nihilo::Color;
use nihilo::paint::{Coat, Material, Pattern};

/// Thickest in ragged patches, which break up into grains at their edges.
fn ragged(color: u32) -> Material {
    let depth = Coat::on(Pattern::clouds(4, 4).between(-0.5, 1.5)).and(Pattern::clouds(64, 64).between(0.0, 1.6));
    let depth = depth.and(Pattern::clouds(256, 256).between(0.0, 1.2)).cut(0.8, 1.7);
    Material::new(Color::hex(color)).size(2.4).clear(0.0).with(depth.opacity(1.0).raise(0.006))
}

pub fn rime() -> Material {
    ragged(0xa8b8c4)
        .rough(0.62)
        .with(Coat::on(Pattern::clouds(16, 16).between(0.3, 0.8)).color(Color::hex(0x98a8b4)).rough(0.35))
        .with(Coat::on(Pattern::scratches(500)).amount(0.4).opacity(1.0).shade(0.2))
        .with(Coat::on(Pattern::clouds(256, 256).between(0.72, 0.85)).shade(0.4).rough(0.1).raise(0.002))
}

/// Oil, mould and rust.
pub fn filth() -> Material {
    ragged(0x28241c)
        .rough(0.8)
        .with(Coat::on(Pattern::clouds(8, 8).between(0.48, 0.66)).color(Color::hex(0x3c2a1c)))
        .with(Coat::on(Pattern::clouds(8, 8).between(0.52, 0.62)).color(Color::hex(0x121410)).rough(0.15))
        .with(Coat::on(Pattern::clouds(128, 128).between(0.7, 0.85)).color(Color::hex(0x504c40)).raise(0.001))
}
