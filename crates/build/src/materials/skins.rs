//! The recipes of creatures and weapons.

use nihilo_base::Color;
use nihilo_paint::{Coat, Material, Pattern};

/// Blotches of `color` that no tint changes, `count` to a tile, over the share of it above `from`.
fn soiled(color: u32, count: u16, from: f32) -> Coat {
    Coat::on(Pattern::clouds(count, count).between(from, from + 0.16)).stain(Color::hex(color))
}

pub fn flesh() -> Material {
    let veins =
        Coat::on(Pattern::clouds(8, 4).banded(3).between(0.75, 1.0)).only(Pattern::clouds(4, 4).between(0.35, 0.7));
    let fibres = Coat::on(Pattern::clouds(128, 8).between(0.35, 0.7)).only(Pattern::clouds(8, 4).between(0.35, 0.6));
    Material::new(Color::hex(0xb0a8a0))
        .size(0.6)
        .translucent(Color::hex(0x884840))
        .rough(0.66)
        .with(Coat::on(Pattern::clouds(8, 4).between(0.4, 0.7)).color(Color::hex(0x70605c)))
        .with(fibres.raise(0.0007).shade(-0.3))
        .with(veins.color(Color::hex(0x302838)).raise(0.0014))
        .with(Coat::on(Pattern::clouds(32, 32)).raise(0.002).shade(-0.25))
        .with(soiled(0x300c0a, 4, 0.62).amount(0.8).rough(0.25).raise(-0.002))
}

pub fn gunmetal() -> Material {
    Material::new(Color::hex(0x9c9ca0))
        .size(0.3)
        .metal(1.0)
        .rough(0.22)
        .with(Coat::on(Pattern::clouds(4, 128)).shade(-0.12))
        .with(Coat::on(Pattern::clouds(8, 8).between(0.4, 0.75)).shade(-0.12).rough(0.38))
        .with(soiled(0x302824, 64, 0.54).only(Pattern::clouds(8, 8).between(0.5, 0.9)).amount(0.25).rough(0.4))
        .with(Coat::on(Pattern::clouds(256, 256)).raise(0.00002).shade(-0.12))
        .with(soiled(0x484848, 256, 0.7).only(Pattern::clouds(8, 8).between(0.5, 0.8)).rough(0.25))
        .with(Coat::on(Pattern::scratches(220)).amount(0.4).stain(Color::hex(0x989898)).raise(-0.00005))
}

pub fn armour() -> Material {
    Material::new(Color::hex(0xb0b0a8))
        .size(0.8)
        .rough(0.6)
        .grain(0.07)
        .panels([3, 2])
        .chips(0.9)
        .with(
            soiled(0x302018, 8, 0.48)
                .only(Pattern::clouds(64, 64).between(0.2, 0.6))
                .cut(0.4, 0.6)
                .rough(0.8)
                .raise(-0.001),
        )
        .streaks(Color::hex(0x382414), 0.6)
        .with(Coat::on(Pattern::clouds(32, 2).between(0.5, 0.9)).amount(0.5).stain(Color::hex(0x201c18)))
}

pub fn cloth() -> Material {
    Material::new(Color::hex(0xc4c4c0))
        .size(0.7)
        .rough(1.0)
        .with(Coat::on(Pattern::clouds(16, 16)).raise(0.002).shade(-0.2))
        .with(Coat::on(Pattern::clouds(4, 8).banded(2)).raise(0.003).shade(0.15))
        .with(Coat::on(Pattern::clouds(4, 16).banded(2).between(0.5, 1.0)).raise(0.0025).shade(0.08))
        .with(Coat::on(Pattern::clouds(128, 128)).shade(-0.3))
        .with(Coat::on(Pattern::stripes(3, 0).between(0.97, 1.0)).raise(-0.002).shade(-0.4))
        .with(soiled(0x28201c, 8, 0.52).amount(0.35))
        .with(soiled(0x1c0806, 4, 0.62).amount(0.8).rough(0.7))
}

pub fn leather() -> Material {
    Material::new(Color::hex(0xb0b0b0))
        .size(0.16)
        .rough(0.74)
        .with(Coat::on(Pattern::cracks(60).between(0.3, 0.0)).raise(-0.0001).shade(-0.12))
        .with(Coat::on(Pattern::clouds(4, 16).between(0.3, 0.7)).raise(0.0005).shade(-0.22).rough(0.8))
        .with(Coat::on(Pattern::clouds(4, 8).banded(3).between(0.8, 1.0)).raise(-0.0005).shade(-0.35))
        .with(soiled(0x282018, 8, 0.5).amount(0.35).rough(0.85))
}
