//! The materials that show something: screens, panels, print and stains.

use super::linings::{aged, pressed};
use super::surfaces::{base, boxes, some};
use nihilo_base::{Color, Vec2, vec2};
use nihilo_paint::{Coat, Material, Pattern};

pub fn screen() -> Material {
    screen_showing(
        "> status\nCORE 2 ONLINE\nPRESSURE 101.2\nO2 20.9  CO2 0.1\n> list faults\nVALVE 7 STUCK\nFAN 3 NO SIGNAL\n\
        > retry\nLINK 4 TIMED OUT\nLOAD 64%\n> scan deck\nDOOR 2 OPEN\nMOTION IN BAY 5\n> lock all\nACCESS DENIED\n> _",
    )
}

/// A recipe for [`SCREEN`](super::SCREEN) that scrolls through this `log`, of 16 lines of at most 20 letters.
pub fn screen_showing(log: &'static str) -> Material {
    let bars = Coat::on(boxes([64, 48], [0.15, 0.3, 0.7, 0.3], 0.0)).only(some([32, 48], 0.55));
    base(0x1a1e20)
        .size(1.0)
        .rough(0.1)
        .scroll(1.5)
        .with(Coat::on(Pattern::stripes(0, 128).between(-1.0, 1.0)).glow(0.4))
        .with(Coat::on(Pattern::text(log, vec2(0.04, 0.99), 0.0375)).color(Color::WHITE).glow(0.3))
        .with(bars.only(boxes([1, 1], [0.75, -1.0, 0.22, 3.0], 0.0)).color(Color::hex(0x909090)).glow(0.6))
}

/// Four decals: a spatter and a pool above, runs and a drift below.
pub fn stains() -> Material {
    let blot = |x, y| Pattern::spot(vec2(x, y), 0.24);
    let cut = |coat: Coat, low, high| coat.cut(low, high).opacity(1.0);
    base(0xe0e0e0)
        .size(1.0)
        .clear(0.0)
        .rough(0.8)
        .with(cut(Coat::on(blot(0.25, 0.75)).only(Pattern::clouds(32, 32)), 0.3, 0.36).rough(0.2))
        .with(
            cut(Coat::on(blot(0.75, 0.75)).only(Pattern::clouds(8, 8).between(-0.1, 1.0)), 0.14, 0.34)
                .rough(0.0)
                .raise(0.004),
        )
        .with(
            Coat::on(blot(0.75, 0.75))
                .only(Pattern::clouds(32, 32))
                .cut(0.26, 0.42)
                .shade(-0.6)
                .raise(0.003)
                .rough(0.3),
        )
        .with(cut(Coat::on(blot(0.25, 0.25)).only(Pattern::clouds(64, 2)), 0.1, 0.6))
        .with(cut(Coat::on(blot(0.75, 0.25)).only(Pattern::clouds(16, 16)), 0.05, 0.5).raise(0.002))
}

/// One decal: threads that thicken toward its middle, until they run together.
pub fn veins() -> Material {
    let blot = Pattern::spot(vec2(0.5, 0.5), 0.49);
    let threads = |blobs, bands, from| {
        let contours = Pattern::clouds(blobs, blobs).banded(bands).between(1.0, 0.0);
        Coat::on(contours).and(blot).cut(from, from + 0.25).opacity(1.0).raise(0.0015).rough(0.12)
    };
    base(0x585050)
        .size(1.0)
        .clear(0.0)
        .with(Coat::on(blot).only(Pattern::clouds(8, 8)).cut(0.05, 0.4).opacity(0.85))
        .with(threads(8, 2, 1.02).color(Color::hex(0x908080)))
        .with(threads(4, 2, 1.3).color(Color::WHITE))
}

/// The rectangle of one quarter, less a margin.
fn quarter(x: f32, y: f32) -> Pattern {
    boxes([1, 1], [x + 0.03, y + 0.03, 0.44, 0.38], 0.0)
}

/// Traces and bars below, a sweep and a deck plan above.
pub fn readouts() -> Material {
    readouts_titled(["SIGNAL", "LOAD  64%", "SCANNER", "DECK PLAN"])
}

/// A recipe for [`READOUTS`](super::READOUTS) with these titles over its traces, bars, sweep and plan.
pub fn readouts_titled(titles: [&'static str; 4]) -> Material {
    const CORNERS: [(f32, f32); 4] = [(0.0, 0.0), (0.5, 0.0), (0.0, 0.5), (0.5, 0.5)];
    let lit = |coat: Coat| coat.color(Color::WHITE).glow(0.45);
    const SWEEP: Vec2 = vec2(0.19, 0.72);
    let ring = |radius| Pattern::ring(SWEEP, radius, 0.002);
    let contours = Pattern::swells(8, 8).banded(8).between(0.7, 1.0);
    let rooms = Coat::on(Pattern::seams([40, 56], 0.0015)).only(some([20, 28], 0.5)).and(some([112, 112], 0.03));
    let figures = Coat::on(boxes([128, 80], [0.1, 0.25, 0.7, 0.45], 0.0)).only(some([128, 80], 0.6));
    let base = base(0x1a1e20)
        .size(1.0)
        .rough(0.15)
        .with(Coat::on(Pattern::seams([32, 32], 0.002)).shade(0.6))
        .with(Coat::on(Pattern::stripes(0, 128).between(-1.0, 1.0)).glow(0.5));
    let titled = titles.into_iter().zip(CORNERS).fold(base, |all, (title, (x, y))| {
        all.with(lit(Coat::on(Pattern::text(title, vec2(x + 0.03, y + 0.47), 0.018))))
    });
    titled
        .with(lit(Coat::on(Pattern::wave(0.03, 26)).only(boxes([1, 1], [0.03, 0.03, 0.31, 0.38], 0.0))).amount(0.7))
        // Each has a rule under its title, and a column of figures.
        .with(lit(Coat::on(boxes([2, 2], [0.06, 0.875, 0.88, 0.006], 0.0))))
        .with(lit(figures.only(boxes([2, 2], [0.72, 0.08, 0.22, 0.74], 0.0))).amount(0.5))
        .with(
            lit(Coat::on(boxes([64, 96], [0.2, 0.2, 0.5, 0.5], 0.0))
                .only(Pattern::clouds(64, 2).between(0.46, 0.48))
                .only(quarter(0.5, 0.0)))
            .amount(0.7),
        )
        .with(lit(Coat::on(ring(0.05)).and(ring(0.1)).and(ring(0.15))).amount(0.5))
        .with(lit(Coat::on(Pattern::spot(SWEEP, 0.16).between(0.0, 0.2)).only(contours)).amount(0.6))
        .with(lit(rooms.only(boxes([1, 1], [0.53, 0.53, 0.31, 0.38], 0.0))).amount(0.6))
        // A tube is dimmer toward its edges.
        .with(Coat::on(boxes([2, 2], [0.1, 0.1, 0.8, 0.8], 0.12).bevelled(0.25).between(1.0, 0.0)).shade(-0.5))
}

/// A memo and a warning below, a poster and a label above.
pub fn print() -> Material {
    print_labelled("FRAGILE\nLOT 2208")
}

/// A recipe for [`PRINT`](super::PRINT) whose freight label has these two short lines.
pub fn print_labelled(label: &'static str) -> Material {
    let ink = |pattern| Coat::on(pattern).color(Color::hex(0x24262c));
    let words = boxes([1, 64], [-1.0, 0.3, 3.0, 0.3], 0.0);
    base(0xd8d6cc)
        .size(1.0)
        .rough(0.7)
        .with(ink(words).only(some([100, 64], 0.75)).only(boxes([1, 1], [0.06, 0.05, 0.38, 0.32], 0.0)).amount(0.7))
        .with(ink(Pattern::text("NOTICE", vec2(0.06, 0.44), 0.028)))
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
        .with(ink(Pattern::text(label, vec2(0.56, 0.94), 0.055)))
        .grain(0.05)
}

pub fn controls() -> Material {
    let pressings = &[
        [2, 4, 1, 2, 98, 96, 4, 2, 3, 45, 0],
        [2, 4, 4, 10, 62, 80, 4, 2, -3, 12, 0],
        [2, 4, 74, 14, 18, 36, 30, 4, 8, 24, 0],
        [2, 4, 82, 32, 2, 16, 0, 1, 0, 110, 0],
        [2, 4, 72, 64, 22, 20, 2, 2, -2, 10, 0],
    ];
    let keys = Coat::on(boxes([24, 20], [0.14, 0.14, 0.72, 0.72], 0.005).bevelled(0.007));
    let keys = keys.only(boxes([2, 4], [0.083, 0.2, 0.583, 0.6], 0.0));
    let lit = |share, color| keys.clone().only(some([24, 20], share)).stain(Color::hex(color)).glow(0.35);
    pressed(0x989488, 0.8, 0.35, pressings)
        .with(keys.clone().raise(0.005).color(Color::hex(0xa8a494)).rough(0.3))
        .with(Coat::on(some([6, 20], 0.25)).shade(-0.45))
        .with(lit(0.06, 0xff9030))
        .with(lit(0.03, 0x80e0b0))
        .grain(0.06)
}

pub fn rack() -> Material {
    let pressings = &[
        [2, 8, 2, 4, 96, 92, 2, 2, 6, 100, 0],
        [2, 4, 9, 8, 44, 34, 2, 2, -4, 16, -100],
        [2, 4, 9, 58, 20, 34, 2, 2, 4, 60, 0],
        [2, 4, 32, 58, 20, 34, 2, 2, 4, 60, 0],
        [2, 4, 12, 72, 37, 5, 1, 1, -4, 12, 0],
        [2, 8, 58, 22, 33, 56, 3, 2, -3, 24, 0],
        [2, 8, 94, 20, 2, 60, 2, 3, 10, 127, 0],
    ];
    let lights = |at, share| Coat::on(Pattern::dots([40, 8], at, 0.0062)).only(some([40, 8], share));
    let right = boxes([2, 1], [0.6, -1.0, 0.3, 3.0], 0.0);
    aged(pressed(0x6c6c68, 1.2, 0.3, pressings).with(Coat::on(Pattern::cells([2, 8])).shade(-0.55)), 0.0)
        .with(lights(vec2(0.5, 0.62), 0.4).only(right).stain(Color::hex(0x70ffa8)).glow(1.0))
        .with(lights(vec2(0.5, 0.38), 0.2).only(right).stain(Color::hex(0xff9040)).glow(1.0))
}
