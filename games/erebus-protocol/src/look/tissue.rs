//! What the growth is made of.

use nihilo::Color;
use nihilo::paint::{Coat, Material, Pattern};

/// Waxy skin that has split on wet lobes, under veins and blisters. Long fibres would make it look like bark.
pub fn tissue() -> Material {
    let where_it_is = |blobs, from| Pattern::clouds(blobs, blobs).between(from, from + 0.1);
    let veins = |blobs, from| Coat::on(Pattern::clouds(blobs, blobs).banded(2).between(from, 1.0));
    let blisters = Coat::on(Pattern::cracks(22).between(0.3, 0.8)).only(where_it_is(4, 0.6));
    let raw = Coat::on(Pattern::clouds(4, 4).between(0.48, 0.58));
    Material::new(Color::hex(0x9c888c))
        .size(1.3)
        .translucent(Color::hex(0x543034))
        .rough(0.55)
        .with(Coat::on(Pattern::clouds(8, 8).between(0.35, 0.7)).color(Color::hex(0x745460)))
        .with(raw.color(Color::hex(0x48202c)).rough(0.16).raise(-0.003))
        .with(Coat::on(Pattern::swells(16, 16).banded(1).between(1.0, 0.4)).raise(0.012).shade(0.25))
        .with(Coat::on(Pattern::cracks(60).between(0.5, 0.0)).raise(-0.001).shade(-0.25))
        .with(blisters.raise(0.008).color(Color::hex(0xc87840)).rough(0.2).glow(0.05))
        .with(veins(16, 0.84).amount(0.7).raise(0.001).color(Color::hex(0x481424)))
        .with(veins(4, 0.88).amount(0.9).raise(0.002).color(Color::hex(0x300c1c)))
}

/// Skin that has been stretched thin, and has torn into a net of strings.
pub fn membrane() -> Material {
    let net = |cells, from| {
        Coat::on(Pattern::cracks(cells).between(0.5, 0.0))
            .and(Pattern::swells(8, 8).between(0.2, 1.35))
            .cut(from, from + 0.1)
    };
    Material::new(Color::hex(0x705048))
        .size(1.1)
        .clear(0.0)
        .translucent(Color::hex(0x705048))
        .rough(0.35)
        .with(net(26, 1.02).opacity(0.75).raise(0.002))
        .with(net(8, 0.92).opacity(0.9).raise(0.006).color(Color::hex(0x6c5850)))
        .with(Coat::on(Pattern::clouds(8, 8).banded(2).between(0.7, 1.0)).color(Color::hex(0x501820)))
}

/// Bare meat, whose fibres run up the tile, marbled with fat.
pub fn meat() -> Material {
    Material::new(Color::hex(0xc0b0a8))
        .size(0.4)
        .translucent(Color::hex(0x683028))
        .rough(0.34)
        .with(Coat::on(Pattern::swells(32, 4).banded(1)).raise(0.003).shade(-0.4))
        .with(Coat::on(Pattern::swells(16, 16)).raise(0.005).shade(-0.3))
        .with(Coat::on(Pattern::cracks(70).between(0.0, 0.7)).raise(0.0006).shade(0.2))
        .with(Coat::on(Pattern::clouds(8, 8).banded(2).between(0.82, 1.0)).raise(0.001).color(Color::hex(0x302030)))
        .with(Coat::on(Pattern::clouds(64, 8).between(0.6, 0.8)).amount(0.4).stain(Color::hex(0x987058)).rough(0.5))
        .with(Coat::on(Pattern::clouds(8, 4).between(0.55, 0.7)).color(Color::hex(0x403034)).rough(0.15))
}

/// Bone that has only just come through.
pub fn gristle() -> Material {
    let blood = Coat::on(Pattern::clouds(8, 4)).and(Pattern::clouds(64, 16).between(0.0, 2.0)).cut(0.72, 0.92);
    Material::new(Color::hex(0xc8b89c))
        .size(0.5)
        .translucent(Color::hex(0x684830))
        .rough(0.42)
        .with(Coat::on(Pattern::clouds(64, 16)).raise(0.0016).shade(-0.5))
        .with(Coat::on(Pattern::clouds(4, 4).between(0.35, 0.7)).color(Color::hex(0x886444)))
        .with(blood.stain(Color::hex(0x48140c)).raise(0.002).rough(0.2))
}
