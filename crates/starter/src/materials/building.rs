//! Walls, floors and roofs.

use super::{columns, patches, rows, squares};
use nihilo_base::{Color, Rect, vec2};
use nihilo_paint::{Coat, Material, Pattern};

/// A brick wall with pale mortar.
pub fn brick(color: Color) -> Material {
    let joints = Coat::on(Pattern::seams([4, 12], 0.012).staggered());
    Material::new(color)
        .size(1.0)
        .rough(0.9)
        .with(Coat::on(Pattern::cells([4, 12]).staggered()).shade(-0.35))
        .with(Coat::on(Pattern::cells([4, 12]).staggered().between(0.7, 1.0)).amount(0.4).color(color.scale(1.25)))
        .with(patches(32, 0.3, 0.9).shade(-0.25).raise(-0.003))
        .with(joints.raise(-0.004).stain(Color::hex(0xc8bca8)))
        .grain(0.05)
}

/// A castle's wall of large, rough blocks.
pub fn stone_blocks(color: Color) -> Material {
    let joints = Coat::on(Pattern::seams([3, 6], 0.012).staggered());
    Material::new(color)
        .rough(0.9)
        .with(Coat::on(Pattern::cells([3, 6]).staggered()).shade(-0.35))
        .with(Coat::on(Pattern::cells([3, 6]).staggered()).amount(0.2).color(Color::hex(0xa08860)))
        .with(patches(16, 0.0, 1.0).raise(0.035).shade(0.15))
        .with(Coat::on(Pattern::seams([3, 6], 0.026).staggered()).only(Pattern::clouds(32, 32)).raise(-0.02))
        .with(joints.raise(-0.012).shade(-0.65))
        .grain(0.05)
}

/// A street of rounded stones, set in earth.
pub fn cobbles(color: Color) -> Material {
    Material::new(color.scale(0.25))
        .rough(0.7)
        .with(Coat::on(Pattern::cracks(7).between(0.03, 0.36)).raise(0.03).color(color))
        .with(patches(8, 0.4, 0.7).amount(0.25).color(Color::hex(0x907050)))
        .with(patches(32, 0.0, 1.0).raise(0.008).shade(-0.2))
        .grain(0.04)
}

/// Polished slabs with dark veins.
pub fn marble(color: Color) -> Material {
    let vein =
        |across, up, blobs| Coat::on(Pattern::stripes(across, up).between(0.0, 1.6)).and(Pattern::clouds(blobs, blobs));
    let thin = Pattern::clouds(2, 4).banded(1).between(0.05, 0.0);
    Material::new(color)
        .rough(0.15)
        .with(vein(1, 2, 4).cut(0.8, 1.5).shade(-0.35))
        .with(Coat::on(Pattern::clouds(2, 2).banded(2).between(0.3, 0.0)).shade(-0.12))
        .with(Coat::on(thin).only(Pattern::clouds(4, 4).between(0.3, 0.6)).shade(-0.6))
        .with(Coat::on(Pattern::seams([2, 2], 0.004)).raise(-0.001).shade(-0.2))
}

/// Cast panels, with the holes of their ties.
pub fn concrete(color: Color) -> Material {
    Material::new(color)
        .size(3.0)
        .rough(0.85)
        .with(Coat::on(Pattern::cells([2, 2])).shade(-0.14))
        .with(Coat::on(Pattern::seams([2, 2], 0.006)).raise(-0.005).shade(-0.35))
        .with(Coat::on(Pattern::dots([4, 4], vec2(0.5, 0.5), 0.012)).raise(-0.01).shade(-0.6))
        .streaks(color.scale(0.55), 0.6)
        .with(patches(128, 0.8, 0.9).raise(-0.002).shade(-0.3))
        .grain(0.06)
}

/// Glazed square tiles in white grout.
pub fn tiles(color: Color) -> Material {
    Material::new(color)
        .size(1.0)
        .rough(0.12)
        .with(Coat::on(Pattern::cells([5, 5])).amount(0.35).color(Color::WHITE))
        .with(patches(8, 0.0, 1.0).raise(0.002).shade(-0.12))
        .with(Coat::on(Pattern::seams([5, 5], 0.02)).raise(-0.0015))
        .with(Coat::on(Pattern::seams([5, 5], 0.011)).raise(-0.001).stain(Color::hex(0xf0ece0)).rough(0.9))
}

/// A polished floor of squares, in `color` and ivory.
pub fn checker(color: Color) -> Material {
    Material::new(Color::hex(0xe8e2d4))
        .rough(0.2)
        .with(Coat::on(squares(4)).color(color))
        .with(Coat::on(Pattern::clouds(4, 4).banded(2).between(0.2, 0.0)).amount(0.2).color(Color::hex(0x888480)))
        .with(Coat::on(Pattern::seams([4, 4], 0.005)).raise(-0.002).shade(-0.4))
}

/// Overlapping tiles with round ends.
pub fn roof(color: Color) -> Material {
    let tile = Pattern::boxes([6, 6], Rect::new(0.025, 0.02, 0.95, 3.0), 0.075).staggered();
    Material::new(color.scale(0.3))
        .size(1.5)
        .rough(0.75)
        .with(Coat::on(tile).color(color).raise(0.012))
        .with(Coat::on(Pattern::cells([6, 6]).staggered()).shade(-0.3))
        .with(Coat::on(rows(6, 0.5, 1.0)).only(Pattern::stripes(0, 6)).shade(-0.55).raise(-0.008))
        .with(Coat::on(Pattern::clouds(64, 8)).shade(-0.15).raise(0.002))
        .grain(0.04)
}

/// Asphalt with a dashed line up its middle and a solid one at its edges.
pub fn road(color: Color) -> Material {
    let worn = Pattern::clouds(64, 64).between(0.15, 0.4);
    let dash = Coat::on(columns(1, 0.48, 0.04)).only(rows(2, 0.2, 0.6));
    let sides = Coat::on(columns(1, 0.04, 0.025)).and(columns(1, 0.935, 0.025));
    Material::new(color)
        .size(6.0)
        .rough(0.9)
        .with(patches(256, 0.55, 0.9).shade(0.6).raise(0.004))
        .with(Coat::on(Pattern::cracks(4).between(0.02, 0.0)).only(Pattern::clouds(4, 4).between(0.5, 0.6)).shade(-0.6))
        .with(dash.only(worn).stain(Color::hex(0xf0c838)))
        .with(sides.only(worn).stain(Color::hex(0xe8e8e0)))
        .grain(0.05)
}

/// Nailed wooden boards.
pub fn planks(color: Color) -> Material {
    let nail = |x, y| Pattern::dots([1, 6], vec2(x, y), 0.006).staggered();
    Material::new(color)
        .size(1.5)
        .rough(0.65)
        .with(Coat::on(Pattern::clouds(1, 16).banded(4)).shade(-0.3).raise(0.0006))
        .with(Coat::on(Pattern::clouds(4, 256)).shade(-0.2))
        .with(Coat::on(Pattern::cells([1, 6]).staggered()).shade(-0.3))
        .with(Coat::on(Pattern::seams([1, 6], 0.008).staggered()).raise(-0.006).shade(-0.75))
        .with(Coat::on(nail(0.03, 0.28)).and(nail(0.03, 0.72)).and(nail(0.97, 0.28)).and(nail(0.97, 0.72)).shade(-0.7))
}

/// A waxed floor of wooden strips, laid in squares.
pub fn parquet(color: Color) -> Material {
    let (across, up) = (squares(4), squares(4).between(1.0, 0.0));
    Material::new(color)
        .rough(0.35)
        .with(Coat::on(across).only(Pattern::clouds(4, 128)).shade(-0.4))
        .with(Coat::on(up).only(Pattern::clouds(128, 4)).shade(-0.55))
        .with(Coat::on(across).only(Pattern::cells([4, 16])).shade(0.4))
        .with(Coat::on(up).only(Pattern::cells([16, 4])).shade(0.4))
        .with(Coat::on(across).only(Pattern::seams([4, 16], 0.004)).shade(-0.6).raise(-0.001))
        .with(Coat::on(up).only(Pattern::seams([16, 4], 0.004)).shade(-0.6).raise(-0.001))
}
