//! The parts of the room that move or change.

use super::bolt;
use crate::sim::tuning::BAY;
use crate::view::palette::{COPPER, FLOOR, HAZARD, INK, KINDS, MOLTEN, SOOT, STEEL};
use nihilo::paint::{Part, Sprite};
use nihilo::{Rect, Vec2, math, vec2};

/// The side of a bay's opening.
pub const PIT: f32 = 52.0;
pub const DOOR_FRAMES: u32 = 7;

/// A bay's rim in each kind's colour, then one that is out of use.
pub fn bay() -> Sprite {
    let whole = Rect::new(1.0, 1.0, BAY, BAY);
    let pit = Rect::around(whole.center(), Vec2::splat(PIT));
    Sprite::frames(5, |kind| {
        let paint = KINDS.get(kind as usize).copied();
        Sprite::new(BAY as u32 + 2, BAY as u32 + 2)
            .with(
                Part::slab(whole)
                    .corners(7.0)
                    .bevel(3.0)
                    .ramp(paint.unwrap_or(STEEL))
                    .tone(-0.08)
                    .mottle(0.07)
                    .gloss(0.4),
            )
            .with(Part::slab(pit.grow(3.0)).corners(3.0).bevel(2.0).carve(3.0).ramp(STEEL).tone(-0.1))
            .with(bolt(whole.min + 6.0).around(4, whole.center()))
            .with(Part::slab(pit).hole())
            .outline(INK)
    })
}

/// A bay's two doors, from shut to nearly open.
pub fn door() -> Sprite {
    Sprite::frames(DOOR_FRAMES, |frame| {
        let mut sprite = Sprite::new(PIT as u32, PIT as u32);
        let (center, gap) = (Vec2::splat(PIT / 2.0), frame as f32 * 4.0);
        let leaf = |x, y, width, height| Part::slab(Rect::new(x - gap, y, width, height));
        sprite.push(
            leaf(-4.0, -2.0, PIT / 2.0 + 4.0, PIT + 4.0)
                .bevel(2.0)
                .floor(0.0)
                .ramp(STEEL)
                .tone(-0.12)
                .mottle(0.08)
                .around(2, center),
        );
        sprite.push(leaf(17.0, 0.0, 8.0, PIT).coat(0.15).ramp(HAZARD).stripes(SOOT, 5.0).around(2, center));
        sprite.push(leaf(3.0, 7.0, 10.0, 5.0).bevel(1.0).carve(1.0).row(4, vec2(0.0, 11.0)).around(2, center));
        sprite
    })
}

/// The frame of the dome's window.
pub fn porthole() -> Sprite {
    let center = Vec2::splat(28.0);
    Sprite::new(56, 56)
        .with(Part::pipe(&[center - vec2(0.0, 22.0), center - vec2(0.0, 16.0)], 1.6).ramp(COPPER).around(6, center))
        .with(Part::disc(center, 26.0).band(6.5).dome(3.0).floor(0.0).ramp(COPPER).gloss(0.7).tone(0.08))
        .with(bolt(center - vec2(0.0, 22.7)).around(12, center))
        .outline(INK)
}

pub fn lone_bolt() -> Sprite {
    Sprite::new(6, 6).with(bolt(Vec2::splat(3.0)).tone(0.1)).outline(INK.alpha(0.6))
}

/// A warning lamp, off and on.
pub fn beacon() -> Sprite {
    let center = Vec2::splat(11.0);
    Sprite::frames(2, |lit| {
        let glass = Part::disc(center, 7.5).dome(7.0).ramp(MOLTEN).gloss(0.8);
        Sprite::new(22, 22)
            .with(Part::polygon(center, 10.5, 8).bevel(2.0).ramp(STEEL))
            .with(if lit == 1 { glass.glow(1.0).tone(0.1) } else { glass.tone(-0.25) })
            .outline(INK)
    })
}

/// A quarter turn of a fan's blades.
pub fn fan() -> Sprite {
    let center = Vec2::splat(17.0);
    Sprite::frames(6, |frame| {
        let turn = Vec2::from_angle(frame as f32 * math::TAU / 24.0);
        let blade = [vec2(0.0, 0.0), vec2(14.0, -6.0), vec2(15.0, 3.0)].map(|corner| center + turn.rotate(corner));
        Sprite::new(34, 34)
            .with(Part::shape(&blade).corners(2.5).bevel(2.0).floor(0.0).ramp(FLOOR).tone(-0.15).around(4, center))
    })
}

/// A ball of steam or smoke, from small to large. It is tinted as it is drawn.
pub fn puff() -> Sprite {
    Sprite::frames(8, |size| {
        let radius = 2.0 + 1.6 * size as f32;
        Sprite::new(28, 28)
            .with(Part::disc(Vec2::splat(14.0), radius).dome(radius).ramp(STEEL).glow(0.4).tone(0.28).mottle(0.1))
    })
}
