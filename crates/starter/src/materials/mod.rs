//! Surfaces that tile. Each takes its main colour, which also seeds its noise.

mod building;
mod crafted;
mod nature;

pub use building::*;
pub use crafted::*;
pub use nature::*;
use nihilo_base::{Color, Rect};
use nihilo_paint::{Coat, Material, Pattern};

/// A material's name, its call, and a colour that suits it.
pub type Entry = (&'static str, fn(Color) -> Material, Color);

/// Every material. A game that reads this links them all.
pub const ALL: &[Entry] = &[
    ("brick", brick, Color::hex(0xb0523a)),
    ("stone_blocks", stone_blocks, Color::hex(0xa09a8c)),
    ("cobbles", cobbles, Color::hex(0x948e88)),
    ("marble", marble, Color::hex(0xece8e2)),
    ("concrete", concrete, Color::hex(0xa8a8a4)),
    ("tiles", tiles, Color::hex(0x4aa8c0)),
    ("checker", checker, Color::hex(0x24262c)),
    ("roof", roof, Color::hex(0xc0603c)),
    ("road", road, Color::hex(0x47484c)),
    ("planks", planks, Color::hex(0xb88450)),
    ("parquet", parquet, Color::hex(0xb07840)),
    ("bark", bark, Color::hex(0x80603f)),
    ("grass", grass, Color::hex(0x5c9c38)),
    ("straw", straw, Color::hex(0xe0bc58)),
    ("soil", soil, Color::hex(0x6c4c32)),
    ("dry_mud", dry_mud, Color::hex(0xc09c70)),
    ("sand", sand, Color::hex(0xe4c890)),
    ("gravel", gravel, Color::hex(0xa09c94)),
    ("rock", rock, Color::hex(0x8c8680)),
    ("snow", snow, Color::hex(0xf4f8ff)),
    ("ice", ice, Color::hex(0x98d0ec)),
    ("water", water, Color::hex(0x2088c0)),
    ("lava", lava, Color::hex(0xff5a10)),
    ("fabric", fabric, Color::hex(0xc4a878)),
    ("tartan", tartan, Color::hex(0xb82828)),
    ("leather", leather, Color::hex(0x84401f)),
    ("wicker", wicker, Color::hex(0xd0a060)),
    ("rust", rust, Color::hex(0x5c8890)),
    ("tread_plate", tread_plate, Color::hex(0xa8b0b8)),
    ("hazard", hazard, Color::hex(0xf0c020)),
];

/// Blotches, `blobs` across, where the noise is between two levels.
pub(crate) fn patches(blobs: u16, low: f32, high: f32) -> Coat {
    Coat::on(Pattern::clouds(blobs, blobs).between(low, high))
}

/// Every other square of a board that has an even `count` a side.
fn squares(count: u16) -> Pattern {
    Pattern::boxes([count / 2, count], Rect::new(0.0, -1.0, 0.5, 3.0), 0.0).staggered()
}

/// A band up the tile in each of `count` columns, in parts of a column.
fn columns(count: u16, from: f32, width: f32) -> Pattern {
    Pattern::boxes([count, 1], Rect::new(from, -1.0, width, 3.0), 0.0)
}

/// A band across the tile in each of `count` rows, in parts of a row.
fn rows(count: u16, from: f32, height: f32) -> Pattern {
    Pattern::boxes([1, count], Rect::new(-1.0, from, 3.0, height), 0.0)
}
