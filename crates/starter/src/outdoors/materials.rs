//! The ground, and what stands on it.

use super::foliage;
use crate::materials::{bark, patches, snow};
use nihilo_base::Color;
use nihilo_paint::{Coat, Material, Pattern};
use nihilo_shape::{MaterialId, Palette};

/// All of them. A state's hash holds their numbers, so add only to the end.
pub const PALETTE: Palette = Palette::numbered(
    64,
    &[
        ("outdoors/turf", turf),
        ("outdoors/crag", crag),
        ("outdoors/earth", earth),
        ("outdoors/snow", || snow(Color::hex(0xe0e6f0))),
        ("outdoors/bark", || bark(Color::hex(0x7c6650))),
        ("outdoors/leaves", leaves),
        ("outdoors/needles", needles),
        ("outdoors/canvas", canvas),
    ],
);

/// Short grass and moss.
pub const TURF: MaterialId = PALETTE.get("outdoors/turf");
/// Weathered rock, with lichen.
pub const CRAG: MaterialId = PALETTE.get("outdoors/crag");
/// Trodden earth, with pebbles.
pub const EARTH: MaterialId = PALETTE.get("outdoors/earth");
/// Drifted snow.
pub const SNOW: MaterialId = PALETTE.get("outdoors/snow");
/// A trunk's furrows.
pub const BARK: MaterialId = PALETTE.get("outdoors/bark");
/// One spray of leaves, to be cut out.
pub const LEAVES: MaterialId = PALETTE.get("outdoors/leaves");
/// One bough of needles, to be cut out.
pub const NEEDLES: MaterialId = PALETTE.get("outdoors/needles");
/// Plain cloth, to be tinted.
pub const CANVAS: MaterialId = PALETTE.get("outdoors/canvas");

fn turf() -> Material {
    let stalks = |color| Coat::on(Pattern::scratches(2400)).cut(0.0, 0.5).color(Color::hex(color)).raise(0.001);
    Material::new(Color::hex(0x3c4c24))
        .size(1.8)
        .rough(0.9)
        .with(patches(16, 0.45, 0.75).color(Color::hex(0x50442c)))
        .with(stalks(0x4c642c))
        .with(stalks(0x607838))
        .with(patches(8, 0.0, 1.0).raise(0.03).shade(-0.2))
}

fn crag() -> Material {
    let cracks = Coat::on(Pattern::cracks(5).between(0.05, 0.0)).only(Pattern::clouds(4, 4).between(0.4, 0.7));
    Material::new(Color::hex(0x98928a))
        .size(3.0)
        .rough(0.85)
        .with(Coat::on(Pattern::clouds(4, 8)).raise(0.16).shade(-0.25))
        .with(Coat::on(Pattern::clouds(2, 4).banded(3)).raise(0.012).shade(-0.12))
        .with(cracks.raise(-0.012).shade(-0.45))
        .with(patches(4, 0.55, 0.8).only(Pattern::clouds(64, 64).between(0.3, 0.6)).color(Color::hex(0x687040)))
        .with(patches(32, 0.68, 0.74).amount(0.5).color(Color::hex(0xb8b8a4)))
        .grain(0.06)
}

fn earth() -> Material {
    let pebbles = |count, from: f32, color| {
        let tops = Coat::on(Pattern::cracks(count).between(from, from + 0.2));
        tops.only(Pattern::clouds(8, 8).between(0.4, 0.55)).color(Color::hex(color)).raise(0.007)
    };
    Material::new(Color::hex(0x8c7656))
        .size(2.2)
        .rough(0.95)
        .with(patches(8, 0.0, 1.0).raise(0.03).shade(-0.3))
        .with(pebbles(64, 0.4, 0x8c8070))
        .with(pebbles(26, 0.55, 0x989088))
        .grain(0.07)
}

/// Only its `shapes` show, each in its own shade from `dark` to `light`.
fn greenery(shapes: Pattern, dark: u32, light: u32, inner: u32) -> Material {
    Material::new(Color::hex(dark))
        .size(1.0)
        .rough(0.8)
        .clear(0.0)
        .translucent(Color::hex(inner))
        .with(Coat::on(shapes).cut(0.0, 0.25).opacity(1.0))
        .with(Coat::on(shapes).cut(0.3, 1.0).color(Color::hex(light)))
}

fn leaves() -> Material {
    greenery(Pattern::drawn(foliage::leaves), 0x40602c, 0x7c943c, 0xd8d880)
}

fn needles() -> Material {
    greenery(Pattern::drawn(foliage::needles), 0x2c4428, 0x587440, 0xa8b070)
}

fn canvas() -> Material {
    Material::new(Color::hex(0xe8e8e4))
        .size(0.5)
        .rough(0.85)
        .with(Coat::on(Pattern::stripes(128, 0)).only(Pattern::stripes(0, 128)).shade(-0.15))
        .with(Coat::on(Pattern::clouds(4, 8)).raise(0.006).shade(-0.18))
}
