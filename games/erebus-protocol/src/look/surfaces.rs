//! The recipes of the station's materials, in the order of [`SURFACES`](crate::station::materials::SURFACES).

use nihilo::paint::{Coat, Material, Pattern};
use nihilo::{Color, Rect, vec2};

const DIRT: Color = Color::hex(0x26221e);
const RUST: Color = Color::hex(0x5e3420);
const MIDDLE: nihilo::Vec2 = vec2(0.5, 0.5);

pub const RECIPES: [fn() -> Material; 29] = [
    floor_plate,
    ceiling_panel,
    rimed_steel,
    wall_panel,
    dark_steel,
    tile,
    glass,
    growth,
    rust,
    grating,
    hazard,
    ice,
    screen,
    lamp,
    fabric,
    cargo,
    rack,
    door,
    enamel,
    bare_steel,
    rubber,
    louvre,
    stains,
    stencil,
    controls,
    bark,
    readouts,
    print,
    snow,
];

fn base(color: u32) -> Material {
    Material::new(Color::hex(color))
}

fn boxes(grid: [u16; 2], [x, y, width, height]: [f32; 4], radius: f32) -> Pattern {
    Pattern::boxes(grid, Rect::new(x, y, width, height), radius)
}

/// Where a share of a grid's cells are picked.
fn some(grid: [u16; 2], share: f32) -> Pattern {
    Pattern::cells(grid).between(share + 0.01, share)
}

/// Standing water, which darkens and shines.
fn wet(from: f32) -> Coat {
    Coat::on(Pattern::clouds(2, 2).between(from, from + 0.12)).shade(-0.22).rough(0.08)
}

fn floor_plate() -> Material {
    let treads = Coat::on(Pattern::tread(44)).only(boxes([2, 2], [0.06, 0.06, 0.88, 0.88], 0.01));
    base(0x6b7075)
        .size(2.4)
        .metal(0.55)
        .rough(0.42)
        .grain(0.06)
        .panels([2, 2])
        .with(treads.raise(0.0022).shade(0.16))
        .grime(DIRT, 0.55)
        .with(Coat::on(Pattern::scratches(120)).shade(0.3).rough(0.3))
        .with(wet(0.58))
}

fn ceiling_panel() -> Material {
    let holes = Coat::on(Pattern::dots([48, 48], MIDDLE, 0.005)).only(boxes([2, 2], [0.1, 0.1, 0.8, 0.8], 0.0));
    base(0x8a9094).grain(0.05).panels([2, 2]).with(holes.shade(-0.6).raise(-0.001)).grime(RUST.scale(0.7), 0.45)
}

fn rimed_steel() -> Material {
    base(0x66798a).size(3.0).metal(0.35).rough(0.42).grain(0.05).panels([2, 1]).streaks(RUST, 0.65).frost(0.2)
}

fn wall_panel() -> Material {
    base(0xa9ada6)
        .size(3.0)
        .rough(0.42)
        .grain(0.03)
        .panels([3, 2])
        .chips(0.25)
        .streaks(Color::hex(0x4a3c2c), 0.6)
        .grime(DIRT, 0.3)
}

fn dark_steel() -> Material {
    base(0x50565d)
        .metal(0.4)
        .rough(0.42)
        .grain(0.07)
        .chips(0.45)
        .with(Coat::on(Pattern::clouds(16, 2).between(0.55, 0.95)).amount(0.55).stain(RUST).rough(0.85).metal(0.0))
}

fn tile() -> Material {
    base(0xb2bcb8)
        .size(2.4)
        .rough(0.16)
        .grain(0.025)
        .with(Coat::on(Pattern::cells([8, 8])).shade(-0.12))
        .with(Coat::on(some([8, 8], 0.05)).shade(-0.25))
        .with(Coat::on(Pattern::cracks(7).between(0.02, 0.0)).only(some([8, 8], 0.2)).shade(-0.5).raise(-0.001))
        .with(Coat::on(Pattern::seams([8, 8], 0.004)).raise(-0.002).stain(Color::hex(0x565852)).rough(0.9))
        .grime(Color::hex(0x4a4636), 0.4)
}

fn glass() -> Material {
    let mist = Coat::on(Pattern::clouds(4, 2).between(0.4, 0.9)).only(Pattern::clouds(64, 2).between(0.2, 0.5));
    base(0x9fd0d0)
        .clear(0.14)
        .rough(0.05)
        .with(mist.opacity(0.42).rough(0.6))
        .with(Coat::on(Pattern::clouds(128, 64).between(0.78, 0.9)).raise(0.002).opacity(0.35))
}

fn growth() -> Material {
    base(0x4c7a34)
        .size(1.0)
        .rough(0.35)
        .with(Coat::on(Pattern::clouds(4, 4).between(0.4, 0.8)).color(Color::hex(0x7c8a38)))
        .with(Coat::on(Pattern::cracks(18).between(0.4, 0.0)).shade(-0.45).raise(-0.004))
        .with(Coat::on(Pattern::clouds(64, 64)).raise(0.004).shade(-0.3))
}

fn rust() -> Material {
    let scab = Coat::on(Pattern::clouds(4, 4)).and(Pattern::edges(14).between(0.0, 3.0));
    base(0x75736a)
        .size(3.0)
        .rough(0.5)
        .grain(0.06)
        .panels([2, 3])
        .with(scab.cut(0.5, 0.62).stain(Color::hex(0x6e4830)).rough(0.9).raise(-0.0006))
        .streaks(Color::hex(0x4a2818), 0.9)
        .with(Coat::on(Pattern::clouds(64, 64).between(0.4, 0.9)).shade(-0.25).raise(0.0008))
        .grime(DIRT, 0.5)
}

fn grating() -> Material {
    base(0x74716a)
        .size(1.2)
        .clear(1.0)
        .metal(0.5)
        .grain(0.1)
        .with(Coat::on(Pattern::clouds(4, 4).between(0.5, 0.8)).color(RUST).metal(0.0))
        .with(Coat::on(boxes([20, 10], [0.17, 0.09, 0.66, 0.82], 0.004)).opacity(0.0).raise(-0.004).shade(-0.6))
}

fn hazard() -> Material {
    base(0xc4951e)
        .size(1.6)
        .with(Coat::on(Pattern::stripes(4, 4).between(0.48, 0.52)).stain(Color::hex(0x232220)))
        .grain(0.07)
        .chips(0.9)
        .grime(DIRT, 0.7)
}

fn ice() -> Material {
    base(0x6fa4c4)
        .size(4.0)
        .rough(0.1)
        .with(Coat::on(Pattern::clouds(2, 16).between(0.3, 0.8)).color(Color::hex(0x447ca8)).raise(-0.012).glow(0.04))
        .with(Coat::on(Pattern::cracks(9).between(0.6, 0.0)).raise(0.035).shade(0.12))
        .with(Coat::on(Pattern::cracks(4).between(0.02, 0.0)).only(Pattern::clouds(4, 4).between(0.4, 0.7)).shade(0.7))
        .with(Coat::on(Pattern::clouds(4, 8).between(0.55, 0.95)).color(Color::hex(0xcfe2ee)).rough(0.7).raise(0.01))
        .with(Coat::on(Pattern::clouds(256, 256).between(0.8, 0.95)).shade(0.3))
}

fn screen() -> Material {
    const LOG: &str = "HULL 3940 M  -31.2 C\nSEAL 04 HOLDING\nO2 19.4  CO2 1.8\n> sync carrier: 2\n> crew listed: 1\n\
        PUMP 2 NO FLOW\nBORE +0.4 M/DAY\n> order 7 stands\nICE LOAD 88%\n> who is speaking\nUPLINK LOST\n\
        RETRY 4471\nHEAT LOOP B OFF\n> do not open\nDOOR 12 FORCED\n> listening";
    let bars = Coat::on(boxes([32, 16], [0.15, 0.2, 0.7, 0.6], 0.0)).only(some([32, 16], 0.55));
    base(0x485058)
        .size(1.0)
        .rough(0.1)
        .scroll(1.5)
        .with(Coat::on(Pattern::stripes(0, 128).between(-3.0, 1.0)).glow(0.6))
        .with(Coat::on(Pattern::text(LOG, vec2(0.04, 0.99), 0.0375)).color(Color::WHITE).glow(1.0))
        .with(bars.only(boxes([1, 1], [0.75, -1.0, 0.22, 3.0], 0.0)).color(Color::hex(0xb0b0b0)).glow(1.0))
}

fn lamp() -> Material {
    base(0xf0f0f0).size(0.5).rough(0.3).with(Coat::on(Pattern::stripes(24, 0)).shade(-0.2).raise(0.001))
}

fn fabric() -> Material {
    base(0xa8a8a4)
        .size(1.0)
        .rough(0.95)
        .grain(0.06)
        .with(Coat::on(Pattern::stripes(128, 0)).only(Pattern::stripes(0, 128)).shade(-0.25))
        .with(Coat::on(Pattern::clouds(8, 2)).raise(0.012).shade(-0.15))
}

fn cargo() -> Material {
    base(0xb0b0ac)
        .rough(0.45)
        .grain(0.05)
        .with(Coat::on(Pattern::stripes(8, 0).between(0.3, 0.7)).raise(0.022).shade(0.08))
        .with(Coat::on(Pattern::clouds(32, 16).between(0.82, 0.88)).stain(RUST).rough(0.9))
        .with(Coat::on(Pattern::clouds(32, 2).between(0.55, 1.0)).amount(0.6).stain(RUST.scale(0.7)).rough(0.8))
}

fn rack() -> Material {
    let vents = Coat::on(Pattern::stripes(96, 0)).only(boxes([2, 12], [0.1, 0.25, 0.45, 0.5], 0.0));
    let lights = |at, share| Coat::on(Pattern::dots([40, 12], at, 0.004)).only(some([40, 12], share));
    let right = boxes([2, 1], [0.6, -1.0, 0.3, 3.0], 0.0);
    base(0x3a3e48)
        .size(1.2)
        .metal(0.4)
        .rough(0.35)
        .with(Coat::on(Pattern::cells([2, 12])).shade(-0.5))
        .with(Coat::on(Pattern::seams([2, 12], 0.008)).raise(-0.004).shade(-0.7))
        .with(vents.only(some([2, 12], 0.7)).shade(-0.8).raise(-0.001))
        .with(lights(vec2(0.5, 0.65), 0.5).only(right).stain(Color::hex(0x70ffa8)).glow(1.0))
        .with(lights(vec2(0.5, 0.35), 0.15).only(right).stain(Color::hex(0xff9040)).glow(1.0))
}

fn door() -> Material {
    base(0x8a949c).size(2.4).metal(0.3).rough(0.4).grain(0.05).panels([1, 3]).chips(0.6).streaks(RUST, 0.6)
}

fn enamel() -> Material {
    let runs = Coat::on(Pattern::clouds(32, 2).between(0.55, 1.0)).amount(0.4).stain(Color::hex(0x3c3228));
    base(0xc4c4c0).size(1.5).rough(0.35).grain(0.04).chips(0.5).with(runs.rough(0.7))
}

fn bare_steel() -> Material {
    base(0xa4a8ac)
        .size(1.0)
        .metal(0.85)
        .rough(0.3)
        .with(Coat::on(Pattern::clouds(4, 256)).shade(-0.2).rough(0.45))
        .grain(0.04)
}

fn rubber() -> Material {
    base(0x38393c).size(0.5).rough(0.55).grain(0.06).with(Coat::on(Pattern::stripes(0, 20)).raise(0.002).shade(-0.2))
}

fn louvre() -> Material {
    let slots = Coat::on(boxes([4, 20], [0.08, 0.25, 0.84, 0.5], 0.008));
    base(0x9a9ea0).size(1.0).metal(0.3).grain(0.06).with(slots.stain(Color::hex(0x08090a)).raise(-0.004).rough(1.0))
}

/// Four decals: a spatter and a pool above, runs and a drift below.
fn stains() -> Material {
    let blot = |x, y| Pattern::spot(vec2(x, y), 0.24);
    let cut = |coat: Coat, low, high| coat.cut(low, high).opacity(1.0);
    base(0xe0e0e0)
        .size(1.0)
        .clear(0.0)
        .rough(0.8)
        .with(cut(Coat::on(blot(0.25, 0.75)).only(Pattern::clouds(32, 32)), 0.3, 0.36).rough(0.2))
        .with(cut(Coat::on(blot(0.75, 0.75)).only(Pattern::clouds(8, 8).between(-0.3, 1.0)), 0.2, 0.3).rough(0.0))
        .with(cut(Coat::on(blot(0.25, 0.25)).only(Pattern::clouds(64, 2)), 0.1, 0.6))
        .with(cut(Coat::on(blot(0.75, 0.25)).only(Pattern::clouds(16, 16)), 0.05, 0.5).raise(0.002))
}

fn stencil() -> Material {
    base(0xe0e0dc).clear(0.92).with(Coat::on(Pattern::clouds(16, 16).between(0.56, 0.74)).opacity(0.1))
}

fn controls() -> Material {
    let keys = boxes([16, 16], [0.15, 0.15, 0.7, 0.7], 0.005);
    let block = Coat::on(keys).only(some([4, 8], 0.55));
    let lit = |share, color| Coat::on(keys).only(some([16, 16], share)).stain(Color::hex(color)).glow(0.5);
    base(0x34383c)
        .size(0.8)
        .rough(0.4)
        .with(Coat::on(Pattern::seams([2, 4], 0.006)).raise(-0.002).shade(-0.6))
        .with(block.raise(0.003).color(Color::hex(0x8a8c88)))
        .with(lit(0.06, 0xffa838))
        .with(lit(0.05, 0x60e0c0))
        .grain(0.05)
}

/// The rectangle of one quarter, less a margin.
fn quarter(x: f32, y: f32) -> Pattern {
    boxes([1, 1], [x + 0.03, y + 0.03, 0.44, 0.38], 0.0)
}

/// Traces and bars below, a sweep and a deck plan above.
fn readouts() -> Material {
    const TITLES: [(&str, f32, f32); 4] = [
        ("VITALS  NO PULSE", 0.0, 0.0),
        ("LOAD  88%", 0.5, 0.0),
        ("ICE SOUNDING", 0.0, 0.5),
        ("DECK PLAN  SEALED", 0.5, 0.5),
    ];
    let lit = |coat: Coat| coat.color(Color::WHITE).glow(1.0);
    let ring = |radius| Coat::on(Pattern::ring(vec2(0.25, 0.72), radius, 0.003));
    let rooms = Coat::on(Pattern::seams([14, 14], 0.005)).only(some([14, 14], 0.5)).and(some([28, 28], 0.08));
    let base = base(0x2c3034)
        .size(1.0)
        .rough(0.15)
        .with(Coat::on(Pattern::seams([32, 32], 0.002)).shade(0.6))
        .with(Coat::on(Pattern::stripes(0, 128).between(-3.0, 1.0)).glow(0.7));
    let titled = TITLES.into_iter().fold(base, |all, (title, x, y)| {
        all.with(lit(Coat::on(Pattern::text(title, vec2(x + 0.03, y + 0.475), 0.026))))
    });
    titled
        .with(lit(Coat::on(Pattern::wave(0.09, 8)).only(quarter(0.0, 0.0))))
        .with(
            lit(Coat::on(boxes([32, 48], [0.15, 0.2, 0.7, 0.6], 0.0))
                .only(Pattern::clouds(32, 2).between(0.46, 0.48))
                .only(quarter(0.5, 0.0)))
            .amount(0.7),
        )
        .with(lit(ring(0.06).and(Pattern::ring(vec2(0.25, 0.72), 0.12, 0.003)).and(Pattern::ring(
            vec2(0.25, 0.72),
            0.18,
            0.005,
        ))))
        .with(lit(Coat::on(Pattern::spot(vec2(0.27, 0.7), 0.17)).only(Pattern::clouds(32, 32).between(0.5, 0.8))))
        .with(lit(rooms.only(quarter(0.5, 0.5))).amount(0.8))
}

/// A memo and a warning below, a poster and a label above.
fn print() -> Material {
    let ink = |pattern| Coat::on(pattern).color(Color::hex(0x24262c));
    let words = boxes([1, 32], [-1.0, 0.3, 3.0, 0.3], 0.0);
    base(0xd8d6cc)
        .size(1.0)
        .rough(0.7)
        .with(ink(words).only(some([24, 32], 0.8)).only(boxes([1, 1], [0.06, 0.05, 0.38, 0.32], 0.0)).amount(0.7))
        .with(ink(Pattern::text("NOTICE", vec2(0.06, 0.46), 0.05)))
        .with(Coat::on(boxes([1, 1], [0.5, 0.0, 0.5, 0.5], 0.0)).color(Color::hex(0xd8a820)))
        .with(ink(Pattern::ring(vec2(0.75, 0.3), 0.14, 0.03)).and(Pattern::text("!", vec2(0.75, 0.38), 0.16)))
        .with(ink(Pattern::text("DANGER", vec2(0.56, 0.11), 0.065)))
        .with(Coat::on(boxes([1, 1], [0.025, 0.63, 0.45, 0.345], 0.0)).color(Color::hex(0x3c7098)))
        .with(Coat::on(Pattern::dots([1, 1], vec2(0.3, 0.83), 0.08)).color(Color::hex(0xf09848)))
        .with(
            Coat::on(Pattern::cracks(9).between(0.0, 0.3))
                .only(boxes([1, 1], [0.025, 0.63, 0.45, 0.13], 0.0))
                .color(Color::hex(0xd8e8f0)),
        )
        .with(ink(Pattern::text("HOME SOON", vec2(0.05, 0.59), 0.045)))
        .with(ink(some([128, 1], 0.5)).only(boxes([1, 1], [0.56, 0.56, 0.38, 0.16], 0.0)))
        .with(ink(Pattern::text("EREBUS\nLOT 4471", vec2(0.56, 0.94), 0.055)))
        .grain(0.05)
}

fn snow() -> Material {
    base(0xb4c4d0)
        .size(3.0)
        .rough(0.75)
        .with(Coat::on(Pattern::clouds(4, 8)).raise(0.045).shade(0.15))
        .with(Coat::on(Pattern::clouds(4, 4).between(0.52, 0.7)).color(Color::hex(0x587c98)).rough(0.12).raise(-0.006))
        .with(Coat::on(Pattern::scratches(90)).shade(0.25))
        .grain(0.05)
}

fn bark() -> Material {
    base(0x6a5844)
        .rough(0.8)
        .with(Coat::on(Pattern::clouds(32, 4).between(0.65, 0.3)).raise(-0.014).shade(-0.55))
        .with(Coat::on(Pattern::clouds(4, 4).between(0.5, 0.7)).amount(0.8).color(Color::hex(0x46602c)))
        .grain(0.1)
}
