//! What the growth is made of.

use nihilo::paint::{Coat, Material, Pattern};
use nihilo::{Color, vec2};

/// Raw muscle, marbled with fat, under dry scabs and a net of veins and blisters. Its fibres run along whatever it covers.
pub fn tissue() -> Material {
    let where_it_is = |blobs, from| Pattern::clouds(blobs, blobs).between(from, from + 0.12);
    let veins = |count, width| Coat::on(Pattern::cracks(count).between(width, 0.0));
    let blisters = Coat::on(Pattern::cracks(24).between(0.1, 0.7)).only(where_it_is(4, 0.55));
    let pores = Coat::on(Pattern::dots([28, 28], vec2(0.5, 0.5), 0.008).staggered()).only(where_it_is(8, 0.6));
    Material::new(Color::hex(0x904038))
        .size(1.5)
        .translucent(Color::hex(0xa03020))
        .rough(0.32)
        .with(Coat::on(Pattern::clouds(64, 4).between(0.3, 0.7)).raise(0.002).shade(-0.4))
        .with(Coat::on(Pattern::clouds(8, 2).between(0.52, 0.66)).color(Color::hex(0xb09880)).rough(0.6).raise(0.004))
        .with(Coat::on(Pattern::clouds(16, 8).banded(2)).raise(0.005).shade(-0.3))
        .with(Coat::on(where_it_is(4, 0.5)).amount(0.8).color(Color::hex(0x342020)).rough(0.75))
        .with(blisters.raise(0.008).color(Color::hex(0xb88058)).rough(0.15))
        .with(pores.raise(-0.004).color(Color::hex(0x200808)))
        .with(veins(24, 0.1).amount(0.7).raise(0.002).color(Color::hex(0x381424)))
        .with(veins(7, 0.12).raise(0.007).color(Color::hex(0x2c1018)).rough(0.2))
}

/// One decal: skin that has been stretched until it tore into holes, and is whole only along its foot.
pub fn membrane() -> Material {
    let thickness = Pattern::drawn(|at| (1.0 - at.y) * (1.0 - 4.0 * (at.x - 0.5) * (at.x - 0.5)).sqrt());
    let lace = Coat::on(Pattern::cracks(9).between(1.0, 0.0)).only(Pattern::clouds(8, 4).between(0.0, 0.7));
    Material::new(Color::hex(0x48201c))
        .size(1.0)
        .clear(0.0)
        .translucent(Color::hex(0x803020))
        .rough(0.8)
        .with(lace.and(thickness).cut(1.05, 1.2).opacity(0.95).raise(0.008))
        .with(Coat::on(Pattern::clouds(32, 8)).shade(-0.6))
}
