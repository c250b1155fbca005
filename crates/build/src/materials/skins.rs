//! The recipes of creatures and weapons.

use nihilo_base::Color;
use nihilo_paint::{Coat, Material, Pattern};

/// Blotches of `color` that no tint changes, `count` to a tile, over the share of it above `from`.
fn soiled(color: u32, count: u16, from: f32) -> Coat {
    Coat::on(Pattern::clouds(count, count).between(from, from + 0.16)).stain(Color::hex(color))
}

pub fn flesh() -> Material {
    let veins =
        Coat::on(Pattern::clouds(8, 4).banded(3).between(0.8, 1.0)).only(Pattern::swells(4, 4).between(0.35, 0.7));
    let fibres = Coat::on(Pattern::swells(64, 8).banded(1)).only(Pattern::swells(8, 4).between(0.3, 0.6));
    Material::new(Color::hex(0xb0a8a0))
        .size(0.6)
        .translucent(Color::hex(0x884840))
        .rough(0.5)
        .with(Coat::on(Pattern::clouds(8, 4).between(0.4, 0.75)).color(Color::hex(0x786460)))
        .with(fibres.raise(0.0016).shade(-0.2))
        .with(veins.amount(0.8).color(Color::hex(0x382c3c)).raise(0.0004))
        .with(Coat::on(Pattern::swells(32, 32)).raise(0.002).shade(-0.2))
        .with(Coat::on(Pattern::cracks(150).between(0.4, 0.0)).raise(-0.0002).shade(-0.12))
        .with(soiled(0x300c0a, 4, 0.62).amount(0.8).rough(0.2))
}

pub fn gunmetal() -> Material {
    Material::new(Color::hex(0xa8a8ac))
        .size(0.3)
        .metal(1.0)
        .rough(0.3)
        .with(Coat::on(Pattern::clouds(4, 128)).shade(-0.12))
        .with(Coat::on(Pattern::clouds(8, 8).between(0.4, 0.75)).shade(-0.45).rough(0.55))
        .with(Coat::on(Pattern::clouds(16, 16).between(0.62, 0.72)).amount(0.2).stain(Color::hex(0x787064)).rough(0.22))
        .with(Coat::on(Pattern::clouds(256, 256)).raise(0.00002).shade(-0.12))
        .with(Coat::on(Pattern::scratches(260)).amount(0.6).stain(Color::hex(0x787878)).raise(-0.00003))
}

pub fn armour() -> Material {
    Material::new(Color::hex(0xb0b0a8))
        .size(0.8)
        .rough(0.6)
        .grain(0.07)
        .panels([3, 2])
        .chips(0.9)
        .with(
            soiled(0x302018, 4, 0.56)
                .only(Pattern::clouds(64, 8).between(0.2, 0.6))
                .cut(0.4, 0.6)
                .rough(0.8)
                .raise(-0.0003),
        )
        .streaks(Color::hex(0x382414), 0.6)
        .with(Coat::on(Pattern::clouds(32, 2).between(0.5, 0.9)).amount(0.5).stain(Color::hex(0x201c18)))
}

pub fn cloth() -> Material {
    let creases =
        |across, up| Coat::on(Pattern::swells(across, up).banded(1)).only(Pattern::swells(4, 4).between(0.3, 0.7));
    let seam = |from| Coat::on(Pattern::stripes(3, 0).between(from, 1.0));
    Material::new(Color::hex(0xb0b0ac))
        .size(0.7)
        .rough(0.72)
        .with(creases(8, 16).raise(0.005))
        .with(creases(16, 8).raise(0.003))
        .with(creases(16, 64).raise(0.0008))
        .with(Coat::on(Pattern::clouds(256, 256)).shade(-0.2))
        // A seam puckers the cloth beside it.
        .with(seam(0.7).only(Pattern::swells(4, 64).between(0.3, 0.7)).raise(-0.0024))
        .with(seam(0.965).raise(-0.0016).shade(-0.3))
        .with(soiled(0x28201c, 8, 0.52).amount(0.3).rough(0.9))
        .with(soiled(0x1c0806, 4, 0.66).amount(0.7).rough(0.5))
}

pub fn leather() -> Material {
    Material::new(Color::hex(0xb0b0b0))
        .size(0.16)
        .rough(0.62)
        .with(Coat::on(Pattern::cracks(110).between(0.3, 0.0)).raise(-0.00004).shade(-0.12))
        .with(Coat::on(Pattern::swells(4, 16).banded(1)).raise(0.0007).shade(-0.22).rough(0.66))
        .with(Coat::on(Pattern::swells(8, 32).banded(1).between(0.6, 1.0)).raise(-0.0003).shade(-0.3))
        .with(Coat::on(Pattern::tread(40)).only(Pattern::swells(4, 4).between(0.4, 0.5)).shade(-0.45).raise(-0.0002))
        .with(soiled(0x181410, 8, 0.5).amount(0.15).rough(0.64))
}

/// Quilted nylon, which puckers along its stitching and shines on its crumples. Frost has caught in it.
pub fn anorak() -> Material {
    let crumples = |across, up| Coat::on(Pattern::swells(across, up).banded(1));
    let stitching = |from| Pattern::stripes(0, 5).between(from, 1.0);
    let frost = Coat::on(Pattern::clouds(8, 8)).and(Pattern::clouds(256, 256)).cut(1.3, 1.55);
    Material::new(Color::hex(0xb8b8b4))
        .size(0.6)
        .rough(0.46)
        .with(crumples(8, 16).raise(0.007).shade(0.1))
        .with(crumples(32, 16).raise(0.002))
        .with(Coat::on(stitching(0.6)).only(Pattern::swells(64, 4).between(0.3, 0.7)).raise(-0.002).shade(-0.15))
        .with(Coat::on(stitching(0.96)).raise(-0.001).shade(-0.25))
        .with(Coat::on(Pattern::clouds(256, 256)).shade(-0.2))
        .with(Coat::on(Pattern::clouds(16, 4).between(0.6, 0.8)).amount(0.5).stain(Color::hex(0x20100c)).rough(0.3))
        .with(frost.amount(0.3).stain(Color::hex(0xb0b8c0)).rough(0.8))
}
