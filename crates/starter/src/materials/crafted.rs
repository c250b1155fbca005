//! Cloth, hide and metal.

use super::{columns, patches, rows, squares};
use nihilo_base::{Color, Rect, vec2};
use nihilo_paint::{Coat, Material, Pattern};

/// Coarse woven cloth: sacks, canvas, upholstery.
pub fn fabric(color: Color) -> Material {
    let (weft, warp) = (squares(32), squares(32).between(1.0, 0.0));
    Material::new(color.scale(0.4))
        .size(0.25)
        .rough(1.0)
        .with(Coat::on(weft).only(Pattern::stripes(0, 32).between(1.0, 0.4)).color(color).raise(0.0008))
        .with(Coat::on(warp).only(Pattern::stripes(32, 0).between(1.0, 0.4)).color(color.scale(0.9)).raise(0.0008))
        .with(Coat::on(Pattern::clouds(2, 64)).shade(-0.25))
        .with(Coat::on(Pattern::clouds(64, 2)).shade(0.25))
}

/// A woollen check.
pub fn tartan(color: Color) -> Material {
    let band = |cloth: Material, (from, width, hex, amount): (f32, f32, u32, f32)| {
        let dye = |pattern| Coat::on(pattern).amount(amount).stain(Color::hex(hex));
        cloth.with(dye(columns(2, from, width))).with(dye(rows(2, from, width)))
    };
    [(0.1, 0.4, 0x0c3020, 0.6), (0.24, 0.12, 0x101838, 0.6), (0.735, 0.03, 0xf0d060, 0.7)]
        .into_iter()
        .fold(Material::new(color).size(0.5).rough(1.0), band)
        .with(Coat::on(Pattern::stripes(64, 64)).shade(-0.25).raise(0.0004))
}

/// A sofa's buttoned hide.
pub fn leather(color: Color) -> Material {
    let (rising, falling) = (Pattern::stripes(3, 3), Pattern::stripes(3, -3));
    let folds = |reach| Coat::on(rising.between(reach, 0.0)).and(falling.between(reach, 0.0)).cut(0.0, 2.0);
    let button = |x, y| Pattern::dots([3, 3], vec2(x, y), 0.02);
    Material::new(color)
        .size(0.8)
        .rough(0.38)
        .with(folds(0.9).raise(-0.016))
        .with(folds(0.5).raise(-0.014).shade(-0.3))
        .with(folds(0.2).raise(-0.008).shade(-0.5))
        .with(Coat::on(Pattern::cracks(64).between(0.2, 0.0)).raise(-0.0002).shade(-0.12))
        .with(
            Coat::on(button(0.5, 0.0))
                .and(button(0.5, 1.0))
                .and(button(0.0, 0.5))
                .and(button(1.0, 0.5))
                .raise(0.008)
                .color(color),
        )
        .with(patches(8, 0.4, 0.9).shade(0.3))
}

/// A basket's canes, woven round uprights.
pub fn wicker(color: Color) -> Material {
    let canes = Pattern::boxes([3, 16], Rect::new(0.1, 0.04, 0.8, 0.92), 0.028).staggered();
    Material::new(color.scale(0.2))
        .size(0.4)
        .rough(0.5)
        .with(Coat::on(Pattern::stripes(6, 0).between(0.55, 0.75)).color(color.scale(0.7)).raise(0.002))
        .with(Coat::on(canes).color(color).raise(0.002))
        .with(Coat::on(canes).only(Pattern::stripes(0, 16).between(1.0, 0.2)).raise(0.004))
        .with(Coat::on(canes).only(Pattern::cells([3, 16]).staggered()).shade(-0.25))
        .with(Coat::on(Pattern::clouds(8, 256)).shade(-0.25))
}

/// Riveted iron, whose paint of `color` is losing to rust.
pub fn rust(color: Color) -> Material {
    let brown = Color::hex(0x8c4820);
    let eaten = Coat::on(Pattern::near(24).between(0.0, 3.0)).and(Pattern::clouds(4, 4));
    Material::new(color)
        .rough(0.5)
        .panels([2, 2])
        .streaks(brown, 1.0)
        .with(eaten.cut(0.56, 0.64).stain(brown).rough(0.95).raise(-0.0008))
        .with(patches(16, 0.5, 0.8).only(Pattern::clouds(4, 4).between(0.35, 0.6)).stain(Color::hex(0x502814)))
        .with(patches(32, 0.62, 0.8).amount(0.7).stain(Color::hex(0xc87028)))
        .grain(0.05)
}

/// A steel floor with raised lozenges.
pub fn tread_plate(color: Color) -> Material {
    Material::new(color)
        .size(0.6)
        .rough(0.4)
        .metal(0.6)
        .with(Coat::on(Pattern::clouds(4, 256)).shade(-0.2))
        .with(Coat::on(Pattern::tread(8)).raise(0.003).shade(0.2).rough(0.25))
        .grime(Color::hex(0x302c28), 0.4)
}

/// Chipped warning stripes, in `color` and black.
pub fn hazard(color: Color) -> Material {
    Material::new(color)
        .size(1.0)
        .with(Coat::on(Pattern::stripes(3, -3).between(0.49, 0.51)).stain(Color::hex(0x1c1c1e)))
        .chips(0.9)
        .grain(0.05)
}
