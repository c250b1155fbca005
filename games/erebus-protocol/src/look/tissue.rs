//! What the growth is made of.

use nihilo::paint::{Coat, Material, Pattern};
use nihilo::{Color, vec2};

/// Dead skin that has split on wet muscle, under scabs, veins and blisters. Its fibres run along whatever it covers.
pub fn tissue() -> Material {
    let where_it_is = |blobs, from| Pattern::clouds(blobs, blobs).between(from, from + 0.12);
    let veins = |blobs, from| Coat::on(Pattern::clouds(blobs, blobs / 2).banded(2).between(from, 1.0));
    let blisters = Coat::on(Pattern::cracks(44).between(0.1, 0.7)).only(where_it_is(4, 0.55));
    let pores = Coat::on(Pattern::dots([28, 28], vec2(0.5, 0.5), 0.008).staggered()).only(where_it_is(8, 0.6));
    let raw = Coat::on(Pattern::clouds(8, 2).between(0.5, 0.58));
    Material::new(Color::hex(0xa08874))
        .size(1.3)
        .translucent(Color::hex(0x583830))
        .rough(0.56)
        .with(Coat::on(Pattern::clouds(8, 4).between(0.35, 0.7)).color(Color::hex(0x705050)))
        .with(raw.color(Color::hex(0x582820)).rough(0.22).raise(-0.002))
        .with(Coat::on(Pattern::swells(128, 8).banded(1)).raise(0.002).shade(-0.3))
        .with(Coat::on(Pattern::swells(32, 16).banded(1)).raise(0.006).shade(-0.2))
        .with(Coat::on(where_it_is(4, 0.56)).amount(0.8).color(Color::hex(0x302420)).rough(0.8))
        .with(blisters.raise(0.004).color(Color::hex(0xb09060)).rough(0.25))
        .with(pores.raise(-0.003).color(Color::hex(0x200808)))
        .with(veins(16, 0.86).amount(0.7).raise(0.0004).color(Color::hex(0x381424)))
        .with(veins(4, 0.9).amount(0.8).raise(0.0006).color(Color::hex(0x2c1018)))
}

/// One decal: skin that has been stretched until it tore into strings, and is whole only along its foot.
pub fn membrane() -> Material {
    let thickness = Pattern::drawn(|at| (1.0 - at.y) * (1.0 - 4.0 * (at.x - 0.5) * (at.x - 0.5)).sqrt());
    let lace = Coat::on(Pattern::swells(32, 2).banded(1)).only(Pattern::clouds(8, 4).between(0.0, 0.6));
    Material::new(Color::hex(0x48201c))
        .size(1.0)
        .clear(0.0)
        .translucent(Color::hex(0x803020))
        .rough(0.8)
        .with(lace.and(thickness).cut(1.05, 1.5).opacity(0.95).raise(0.002))
        .with(Coat::on(Pattern::clouds(32, 8)).shade(-0.6))
}
