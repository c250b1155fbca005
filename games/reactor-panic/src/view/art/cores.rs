use crate::view::palette::{HAZARD, ICE, INK, KINDS, STEEL};
use nihilo::paint::{Part, Sprite};
use nihilo::{Rect, Vec2, math, vec2};

/// The outline of a kind, which tells it apart without its colour.
fn outline(kind: u32, center: Vec2, radius: f32) -> Part {
    match kind {
        0 => Part::polygon(center + vec2(0.0, radius * 0.2), radius * 0.98, 3).corners(radius * 0.24),
        1 => Part::disc(center, radius * 0.96),
        2 => Part::slab(Rect::around(center, Vec2::splat(radius * 1.7))).corners(radius * 0.22),
        _ => Part::star(center + vec2(0.0, radius * 0.06), radius * 1.02, radius * 0.56, 5).corners(radius * 0.16),
    }
}

/// A frame for each kind, then one for coolant.
pub fn core() -> Sprite {
    let center = Vec2::splat(17.0);
    Sprite::frames(5, |kind| {
        let body = match KINDS.get(kind as usize) {
            Some(&ramp) => outline(kind, center, 12.0).ramp(ramp).dome(8.0),
            None => Part::polygon(center, 13.0, 6).ramp(ICE).bevel(5.0),
        };
        Sprite::new(34, 34).with(body.glow(0.55).gloss(0.7).tone(0.05)).outline(INK)
    })
}

/// What marks a volatile, shifting, splitting or heavy core.
pub fn special() -> Sprite {
    let center = Vec2::splat(21.0);
    let near = |x, y| center + vec2(x, y);
    Sprite::frames(4, |special| {
        let mut sprite = Sprite::new(42, 42).outline(INK);
        match special {
            0 => sprite.push(Part::star(center, 20.0, 10.0, 9).bevel(3.0).ramp(HAZARD).glow(0.6).tone(0.1)),
            1 => {
                sprite.push(Part::disc(center, 17.0).band(2.0).ramp(STEEL).tone(0.3));
                for (kind, ramp) in KINDS.into_iter().enumerate() {
                    let at = center + Vec2::from_angle(kind as f32 * math::PI / 2.0) * 16.0;
                    sprite.push(Part::disc(at, 3.6).dome(3.0).ramp(ramp).glow(0.8));
                }
            }
            2 => {
                let crack = [
                    near(2.0, -15.0),
                    near(-2.0, -8.0),
                    near(1.0, -2.0),
                    near(-1.0, 4.0),
                    near(3.0, 9.0),
                    near(-1.0, 15.0),
                ];
                sprite.push(Part::pipe(&crack, 1.1).ramp(HAZARD).glow(1.0).tone(0.5));
            }
            _ => {
                sprite.push(
                    Part::slab(Rect::around(center, Vec2::splat(32.0))).corners(5.0).band(4.0).bevel(1.5).ramp(STEEL),
                );
                sprite.push(Part::disc(near(12.5, 12.5), 3.6).dome(3.0).ramp(STEEL).gloss(0.8).around(4, center));
            }
        }
        sprite
    })
}

/// The sign that glows in each kind's bay.
pub fn emblem() -> Sprite {
    Sprite::frames(4, |kind| {
        let sign = outline(kind, Vec2::splat(22.0), 16.0).band(4.5).dome(2.2);
        Sprite::new(44, 44).with(sign.ramp(KINDS[kind as usize]).glow(1.0)).outline(KINDS[kind as usize].shade(0))
    })
}
