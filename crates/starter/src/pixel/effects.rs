//! Brief flourishes, for `Scene::effects`. Each takes its colour, and has the frames of [`Frames::EFFECT`].

use super::shape::{disc, oval, taper};
use super::sheet::Sheet;
use nihilo_base::math::{self, TAU};
use nihilo_base::{Vec2, vec2};
use nihilo_paint::{Ramp, Sprite};
use nihilo_play2d::Frames;

/// An effect's name and its call.
pub type Entry = (&'static str, fn(Ramp) -> Sprite);

/// Every effect. A game that reads this links them all.
pub const ALL: &[Entry] = &[("slash", slash), ("dust", dust), ("sparkle", sparkle), ("impact", impact)];

/// `draw` is given the share of its life that has passed, and measures from the middle.
fn fleeting(draw: &dyn Fn(&mut Sheet, f32)) -> Sprite {
    Sprite::frames(Frames::EFFECT.count, |frame| {
        let mut sheet = Sheet::centered(48);
        draw(&mut sheet, frame as f32 / Frames::EFFECT.count as f32);
        sheet.sprite()
    })
}

/// The crescent that a blade leaves, round someone who strikes to the right.
pub fn slash(ramp: Ramp) -> Sprite {
    fleeting(&|sheet, age| {
        let reach = 19.0 + 4.0 * math::ease_out(age);
        let crescent = oval(0.0, 0.0, reach, 18.0).without(oval(age * 8.0 - 8.5, -1.5, reach, 17.5));
        let swept = age * 30.0 - 22.0..age * 70.0 + 2.0;
        sheet.paint(&crescent, &|point, old| match () {
            _ if point.x < 0.0 || !swept.contains(&point.y) => old,
            _ if crescent.holds(point - vec2(2.5, 0.0)) => ramp.shade(4),
            _ => ramp.shade(3),
        });
    })
}

/// Puffs that roll away on both sides of a pair of feet.
pub fn dust(ramp: Ramp) -> Sprite {
    fleeting(&|sheet, age| {
        for (reach, rise, size) in [(11.0, 2.0, 3.6), (5.0, 5.0, 2.6)] {
            let center = vec2(2.0 + reach * math::ease_out(age), -2.0 - rise * age);
            sheet.toned(disc(center, 0.4 + size * (1.0 - age)).mirrored(), ramp, 3.0);
        }
    })
}

/// A twinkle that breaks into four.
pub fn sparkle(ramp: Ramp) -> Sprite {
    fleeting(&|sheet, age| {
        let middle = Vec2::splat(0.5);
        for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            let ray = taper(middle + way * age * 11.0, middle + way * (7.0 + age * 5.0), 3.4 - age * 2.6, 0.8);
            sheet.flat(ray, ramp.shade(4));
            sheet.flat(disc(middle + (way + way.perp()) * (3.0 + age * 5.0).round(), 1.3 - age), ramp.shade(3));
        }
    })
}

/// The flash of a blow, and the shards that fly from it.
pub fn impact(ramp: Ramp) -> Sprite {
    fleeting(&|sheet, age| {
        for ray in 0..7 {
            let way = Vec2::from_angle(TAU * ray as f32 / 7.0) * (9.0 + (ray % 3) as f32 * 2.5);
            let shard = taper(way * age * 1.5, way * (0.9 + age * 0.6), 4.0 - age * 3.0, 0.8);
            sheet.flat(shard, ramp.shade(if age < 0.4 { 4 } else { 3 }));
        }
    })
}
