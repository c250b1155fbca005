//! The recipes of plain stuff.

use nihilo_base::{Color, Rect};
use nihilo_paint::{Coat, Material, Pattern};

pub const DIRT: Color = Color::hex(0x26221e);
pub const RUST_BROWN: Color = Color::hex(0x5e3420);

pub fn base(color: u32) -> Material {
    Material::new(Color::hex(color))
}

pub fn boxes(grid: [u16; 2], [x, y, width, height]: [f32; 4], radius: f32) -> Pattern {
    Pattern::boxes(grid, Rect::new(x, y, width, height), radius)
}

/// Where a share of a grid's cells are picked.
pub fn some(grid: [u16; 2], share: f32) -> Pattern {
    Pattern::cells(grid).between(share + 0.01, share)
}

/// Years of dust and handling: a dull film in ragged patches.
pub fn film(from: f32, amount: f32) -> Coat {
    Coat::on(Pattern::clouds(4, 4))
        .and(Pattern::clouds(64, 64).between(0.0, 3.0))
        .cut(from, from + 0.35)
        .amount(amount)
        .stain(Color::hex(0x38322a))
        .rough(0.85)
}

pub fn dark_steel() -> Material {
    let runs = Coat::on(Pattern::clouds(16, 4).between(0.6, 0.9)).amount(0.5).stain(RUST_BROWN).rough(0.85).metal(0.0);
    base(0x62686e).size(1.2).metal(0.4).rough(0.3).grain(0.1).chips(0.6).with(runs)
}

pub fn tile() -> Material {
    let glaze = Coat::on(boxes([8, 8], [0.025, 0.025, 0.95, 0.95], 0.004).bevelled(0.005));
    base(0x54544e)
        .size(2.0)
        .rough(0.9)
        .with(glaze.only(some([8, 8], 0.95)).color(Color::hex(0xc8d0c8)).rough(0.08).raise(0.004))
        .with(Coat::on(Pattern::cells([8, 8])).shade(-0.2))
        .with(Coat::on(Pattern::swells(16, 16)).raise(0.007))
        .with(Coat::on(Pattern::cracks(9).between(0.025, 0.0)).only(some([8, 8], 0.2)).shade(-0.6).raise(-0.001))
        .streaks(Color::hex(0x544830), 0.35)
        .with(film(0.72, 0.6))
}

pub fn glass() -> Material {
    let mist = Coat::on(Pattern::clouds(4, 2).between(0.4, 0.9)).only(Pattern::clouds(64, 2).between(0.2, 0.5));
    base(0x9fd0d0)
        .clear(0.1)
        .rough(0.05)
        .with(mist.opacity(0.3).rough(0.6))
        .with(Coat::on(Pattern::clouds(128, 64).between(0.78, 0.9)).raise(0.002).opacity(0.35))
}

pub fn growth() -> Material {
    base(0x4c7a34)
        .translucent(Color::hex(0xb0c060))
        .size(1.0)
        .rough(0.35)
        .with(Coat::on(Pattern::clouds(4, 4).between(0.4, 0.8)).color(Color::hex(0x7c8a38)))
        .with(Coat::on(Pattern::cracks(18).between(0.4, 0.0)).shade(-0.45).raise(-0.004))
        .with(Coat::on(Pattern::clouds(64, 64)).raise(0.004).shade(-0.3))
}

pub fn grating() -> Material {
    base(0x74716a)
        .size(0.9)
        .clear(1.0)
        .metal(0.5)
        .grain(0.1)
        .with(Coat::on(Pattern::clouds(4, 4).between(0.6, 0.9)).color(RUST_BROWN).metal(0.0))
        .with(Coat::on(boxes([20, 10], [0.17, 0.09, 0.66, 0.82], 0.004)).opacity(0.0).raise(-0.004).shade(-0.6))
}

pub fn hazard() -> Material {
    base(0xc4951e)
        .size(1.0)
        .rough(0.35)
        .with(Coat::on(Pattern::stripes(5, 5).between(0.48, 0.52)).stain(Color::hex(0x232220)))
        .grain(0.07)
        .chips(0.9)
        .grime(DIRT, 0.7)
}

pub fn ice() -> Material {
    let fractures = Coat::on(Pattern::clouds(2, 2).banded(2).between(0.06, 0.0));
    base(0x7cb0c8)
        .size(4.0)
        .rough(0.12)
        .translucent(Color::hex(0x70c8ff))
        .deep(0.7)
        .with(Coat::on(Pattern::clouds(2, 4).between(0.35, 0.75)).color(Color::hex(0x2084b4)).glow(0.055))
        // Each year's snow is a layer.
        .with(Coat::on(Pattern::clouds(1, 32).between(0.5, 0.8)).amount(0.35).color(Color::hex(0xc8f0f8)).glow(0.0))
        .with(Coat::on(Pattern::cracks(8).between(0.9, 0.0)).raise(0.06))
        .with(fractures.amount(0.5).color(Color::hex(0xc0f0ff)).glow(0.035))
        .with(
            Coat::on(Pattern::clouds(4, 4).between(0.58, 0.95))
                .color(Color::hex(0xd8e8f4))
                .rough(0.6)
                .glow(0.0)
                .raise(0.006),
        )
        .with(Coat::on(Pattern::clouds(256, 256).between(0.85, 0.95)).shade(0.3))
}

pub fn lamp() -> Material {
    base(0xf0f0f0).size(0.5).rough(0.3).with(Coat::on(Pattern::stripes(24, 0)).shade(-0.2).raise(0.001))
}

pub fn fabric() -> Material {
    base(0xa8a8a4)
        .translucent(Color::hex(0x908878))
        .size(1.4)
        .rough(0.9)
        .grain(0.08)
        .with(Coat::on(Pattern::swells(8, 4).banded(2)).raise(0.008).shade(-0.12))
        .with(Coat::on(Pattern::swells(32, 8).banded(1)).only(Pattern::swells(8, 8).between(0.3, 0.7)).raise(0.005))
        .with(Coat::on(Pattern::stripes(0, 96)).shade(-0.2))
        .with(Coat::on(Pattern::stripes(7, 0).between(0.9, 1.0)).shade(-0.25).raise(-0.002))
        .with(Coat::on(Pattern::clouds(4, 4).between(0.58, 0.7)).amount(0.45).stain(Color::hex(0x483828)))
}

pub fn enamel() -> Material {
    let runs = Coat::on(Pattern::clouds(32, 2).between(0.55, 1.0)).amount(0.35).stain(Color::hex(0x3c3228));
    let flakes = Coat::on(Pattern::clouds(4, 4)).and(Pattern::clouds(32, 32)).cut(1.42, 1.48);
    base(0xc8c8c4)
        .size(1.2)
        .rough(0.22)
        .grain(0.06)
        .with(Coat::on(Pattern::swells(8, 8)).raise(0.005))
        .with(film(0.72, 0.4))
        .with(runs.rough(0.7))
        .with(flakes.stain(Color::hex(0x4c3a30)).rough(0.8).raise(-0.0006))
        .with(Coat::on(Pattern::scratches(60)).amount(0.5).stain(Color::hex(0x8c9094)))
}

pub fn bare_steel() -> Material {
    base(0xa4a8ac)
        .size(1.0)
        .metal(0.85)
        .rough(0.3)
        .with(Coat::on(Pattern::clouds(4, 256)).shade(-0.2).rough(0.45))
        .grain(0.04)
}

pub fn rubber() -> Material {
    base(0x38393c).size(0.5).rough(0.55).grain(0.06).with(Coat::on(Pattern::stripes(0, 20)).raise(0.002).shade(-0.2))
}

pub fn louvre() -> Material {
    let slots = Coat::on(boxes([6, 28], [0.08, 0.25, 0.84, 0.5], 0.008));
    base(0x8a8c8c)
        .size(1.0)
        .metal(0.5)
        .rough(0.3)
        .grain(0.12)
        .with(slots.stain(Color::hex(0x08090a)).raise(-0.004).rough(1.0))
}

pub fn stencil() -> Material {
    base(0xe0e0dc).clear(0.92).with(Coat::on(Pattern::clouds(64, 64).between(0.66, 0.8)).opacity(0.3))
}

pub fn snow() -> Material {
    base(0xb8c8d4)
        .translucent(Color::hex(0x6080a0))
        .size(4.0)
        .rough(0.7)
        .with(Coat::on(Pattern::swells(8, 16)).raise(0.07).shade(0.1))
        .with(Coat::on(Pattern::clouds(16, 16)).raise(0.012))
        .with(Coat::on(Pattern::swells(8, 32).banded(2)).only(Pattern::swells(4, 4).between(0.4, 0.7)).raise(0.014))
        .with(Coat::on(Pattern::clouds(256, 256).between(0.8, 0.88)).rough(0.15).raise(0.002).shade(0.1))
        .with(Coat::on(Pattern::clouds(2, 2).between(0.54, 0.82)).color(Color::hex(0x6484a0)).rough(0.2).raise(-0.006))
        .with(Coat::on(Pattern::scratches(90)).shade(0.15))
        .grain(0.03)
}

pub fn bark() -> Material {
    base(0x6a5844)
        .rough(0.8)
        .with(Coat::on(Pattern::clouds(32, 4).between(0.65, 0.3)).raise(-0.014).shade(-0.55))
        .with(Coat::on(Pattern::clouds(4, 4).between(0.5, 0.7)).amount(0.8).color(Color::hex(0x46602c)))
        .grain(0.1)
}

pub fn timber() -> Material {
    base(0xc8b090)
        .size(1.2)
        .rough(0.65)
        .with(Coat::on(Pattern::clouds(2, 16).banded(4)).shade(-0.22).raise(-0.0006))
        .with(Coat::on(Pattern::clouds(4, 256)).shade(-0.25).raise(0.0005))
        .with(film(0.7, 0.35))
}

pub fn stone() -> Material {
    base(0xa8a49c)
        .rough(0.8)
        .with(Coat::on(Pattern::clouds(4, 8)).raise(0.05).shade(-0.3))
        .with(Coat::on(Pattern::cracks(6).between(0.06, 0.0)).only(Pattern::clouds(4, 4)).raise(-0.01).shade(-0.6))
        .with(Coat::on(Pattern::clouds(8, 8).between(0.62, 0.75)).amount(0.6).stain(Color::hex(0x5c6c3c)))
        .grain(0.12)
}
