use crate::view::palette::{COPPER, HAZARD, ICE, INK, KINDS, MOLTEN, PAPER, SOOT, STEEL};
use nihilo::paint::{Part, Sprite};
use nihilo::{Rect, Vec2, vec2};

/// A gloved hand, pointing and pressing. Its fingertip is at the sprite's centre.
pub fn hand() -> Sprite {
    Sprite::frames(2, |pressed| {
        let at = |x: f32, y: f32| vec2(30.0 + x, 30.0 + y * (1.0 - 0.15 * pressed as f32));
        let glove = |part: Part| part.ramp(PAPER).floor(0.0).tone(0.08);
        Sprite::new(60, 60)
            .with(Part::slab(Rect { min: at(-1.0, 22.0), max: at(13.0, 28.0) }).bevel(1.5).ramp(HAZARD))
            .with(glove(Part::pipe(&[at(5.0, 10.0), at(5.0, 16.0)], 2.6).row(3, vec2(4.2, 1.0))))
            .with(glove(Part::pipe(&[at(-6.0, 13.0), at(0.0, 20.0)], 2.8)))
            .with(glove(Part::slab(Rect { min: at(-3.0, 13.0), max: at(15.5, 25.0) }).corners(5.0).dome(4.0)))
            .with(glove(Part::pipe(&[at(0.0, 2.0), at(0.0, 15.0)], 2.8)))
            .outline(INK)
    })
}

/// In the order of [`Upgrade`](crate::sim::Upgrade).
pub fn upgrade() -> Sprite {
    let at = |x: f32, y: f32| vec2(13.0 + x, 13.0 + y);
    let slab = |x, y, width, height| Part::slab(Rect::around(at(x, y), vec2(width, height)));
    let ball = |x, y, radius| Part::disc(at(x, y), radius).dome(radius).gloss(0.7);
    Sprite::frames(9, |upgrade| {
        let parts = match upgrade {
            0 => vec![
                Part::shape(&[at(-7.0, -9.0), at(7.0, -9.0), at(1.0, 0.0), at(7.0, 9.0), at(-7.0, 9.0), at(-1.0, 0.0)])
                    .corners(1.0)
                    .dome(3.0)
                    .ramp(HAZARD),
                slab(0.0, -10.0, 18.0, 4.0).bevel(1.0).ramp(COPPER).row(2, vec2(0.0, 20.0)),
            ],
            1 => vec![
                slab(-8.0, -1.0, 4.0, 20.0).bevel(1.5).ramp(ICE).row(4, vec2(5.4, 0.0)),
                slab(0.0, 8.0, 22.0, 6.0).bevel(2.0).ramp(STEEL),
            ],
            2 => vec![
                slab(-4.0, 4.0, 17.0, 11.0)
                    .corners(5.0)
                    .band(3.5)
                    .dome(1.8)
                    .turn(-0.8)
                    .ramp(HAZARD)
                    .row(2, vec2(8.0, -8.0)),
            ],
            3 => vec![
                Part::shape(&[
                    at(-9.0, -8.0),
                    at(0.0, -10.0),
                    at(9.0, -8.0),
                    at(8.0, 3.0),
                    at(0.0, 10.0),
                    at(-8.0, 3.0),
                ])
                .corners(1.0)
                .bevel(3.0)
                .ramp(STEEL)
                .tone(0.1),
                slab(0.0, -1.0, 22.0, 5.0).coat(0.0).ramp(KINDS[0]),
            ],
            4 => vec![
                Part::pipe(&[at(-8.0, -2.0), at(0.0, -9.0), at(8.0, -2.0)], 2.4)
                    .floor(0.0)
                    .ramp(KINDS[2])
                    .row(2, vec2(0.0, 10.0)),
            ],
            5 => vec![
                Part::pipe(
                    &[at(-7.0, -8.0), at(-7.0, 3.0), at(-3.0, 7.5), at(3.0, 7.5), at(7.0, 3.0), at(7.0, -8.0)],
                    3.4,
                )
                .ramp(KINDS[0])
                .gloss(0.6),
                slab(0.0, -9.0, 26.0, 7.0).coat(0.0).ramp(PAPER),
            ],
            6 => vec![
                ball(0.0, 0.0, 11.0).ramp(KINDS[1]),
                slab(-3.0, 0.0, 4.0, 12.0).ramp(ICE).tone(0.4).row(2, vec2(6.0, 0.0)),
            ],
            7 => vec![ball(-4.0, -4.0, 7.0).ramp(KINDS[3]).row(2, vec2(8.0, 8.0))],
            _ => vec![
                slab(0.0, 0.0, 22.0, 22.0).corners(3.0).bevel(1.0).ramp(HAZARD).stripes(SOOT, 4.0),
                ball(0.0, 0.0, 7.0).ramp(KINDS[0]),
            ],
        };
        parts.into_iter().fold(Sprite::new(26, 26).outline(INK), Sprite::with)
    })
}

pub fn logo() -> Sprite {
    let (upper, lower) = (vec2(146.0, 26.0), vec2(146.0, 76.0));
    let words = |swell: f32| {
        [Part::text("REACTOR", upper, 30.0).corners(swell), Part::text("PANIC", lower, 48.0).corners(swell + 1.5)]
    };
    let [reactor, panic] = words(1.6);
    let strip = Part::slab(Rect::around(lower, vec2(286.0, 26.0))).corners(3.0).bevel(2.0);
    let mut sprite = Sprite::new(292, 116).with(strip.ramp(HAZARD).stripes(SOOT, 9.0).mottle(0.1)).outline(INK);
    sprite.push(super::bolt(lower - vec2(137.0, 7.0)).row(2, vec2(274.0, 0.0)).row(2, Vec2::Y * 14.0));
    words(7.0).into_iter().for_each(|back| sprite.push(back.floor(2.0).bevel(2.0).ramp(SOOT)));
    sprite
        .with(reactor.floor(4.0).bevel(2.6).ramp(PAPER).tone(0.12).gloss(0.6))
        .with(panic.floor(4.0).dome(5.0).ramp(MOLTEN).glow(0.45).gloss(0.7).tone(0.08))
}

/// The dome, glowing, in its ring of hazard paint.
pub fn icon() -> Sprite {
    let center = Vec2::splat(32.0);
    let rib = Part::pipe(&[center - vec2(0.0, 23.0), center - vec2(0.0, 13.0)], 1.6);
    Sprite::new(64, 64)
        .with(Part::slab(Rect::new(0.0, 0.0, 64.0, 64.0)).ramp(SOOT).tone(0.2).mottle(0.1))
        .with(Part::disc(center, 30.0).bevel(2.0).ramp(HAZARD).stripes(SOOT, 6.0))
        .with(Part::disc(center, 24.0).dome(22.0).height(8.0).floor(2.0).ramp(STEEL).gloss(0.7))
        .with(rib.ramp(STEEL).around(8, center))
        .with(Part::disc(center, 15.0).dome(3.0).ramp(COPPER).gloss(0.7))
        .with(Part::disc(center, 11.0).dome(11.0).ramp(MOLTEN).glow(1.0).mottle(0.15))
}
