//! What the growth is made of.

use nihilo::paint::{Coat, Material, Pattern};
use nihilo::{Color, vec2};

/// Dead skin that has split on wet muscle, under scabs, veins and blisters. Its fibres run along whatever it covers.
pub fn tissue() -> Material {
    let where_it_is = |blobs, from| Pattern::clouds(blobs, blobs).between(from, from + 0.12);
    let veins = |blobs, from| Coat::on(Pattern::clouds(blobs, blobs / 2).banded(2).between(from, 1.0));
    let blisters = Coat::on(Pattern::cracks(30).between(0.25, 0.8)).only(where_it_is(8, 0.58));
    let pores = Coat::on(Pattern::dots([28, 28], vec2(0.5, 0.5), 0.008).staggered()).only(where_it_is(8, 0.6));
    let raw = Coat::on(Pattern::clouds(8, 2).between(0.54, 0.6));
    Material::new(Color::hex(0xc0ac94))
        .size(1.3)
        .translucent(Color::hex(0x684038))
        .rough(0.56)
        .with(Coat::on(Pattern::clouds(8, 4).between(0.35, 0.7)).color(Color::hex(0x886460)))
        .with(raw.color(Color::hex(0x582820)).rough(0.22).raise(-0.002))
        .with(Coat::on(Pattern::swells(128, 8).banded(1)).raise(0.002).shade(-0.3))
        .with(Coat::on(Pattern::swells(32, 16).banded(1)).raise(0.006).shade(-0.2))
        .with(Coat::on(where_it_is(4, 0.6)).amount(0.7).color(Color::hex(0x302420)).rough(0.8))
        .with(blisters.raise(0.004).color(Color::hex(0xe0a050)).rough(0.25).glow(0.05))
        .with(pores.raise(-0.003).color(Color::hex(0x200808)))
        .with(veins(16, 0.86).amount(0.7).raise(0.0004).color(Color::hex(0x381424)))
        .with(veins(4, 0.9).amount(0.8).raise(0.0006).color(Color::hex(0x2c1018)))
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
