//! Things to pick up and to come across. Each takes its main colour, and has 8 frames that glint, turn or flicker.
//!
//! They are 16 pixels square, but for the flag, the door and the portal, which are 32.

use super::Scheme;
use super::shape::{Shape, block, disc, line, oval, polygon, spike, taper};
use super::sheet::{Sheet, tone};
use nihilo_base::math::{self, TAU};
use nihilo_base::{Color, Vec2, vec2};
use nihilo_paint::{Ramp, Sprite};

const FRAMES: u32 = 8;

/// The call that makes an item.
pub type Item = fn(&Scheme, Ramp) -> Sprite;
/// An item's name, its call, and a colour that suits it.
pub type Entry = (&'static str, Item, fn(&Scheme) -> Ramp);

/// Every item. A game that reads this links them all.
pub const ALL: &[Entry] = &[
    ("coin", coin, |scheme| scheme.gold),
    ("gem", gem, |scheme| scheme.blue),
    ("heart", heart, |scheme| scheme.red),
    ("star", star, |scheme| scheme.gold),
    ("key", key, |scheme| scheme.gold),
    ("potion", potion, |scheme| scheme.violet),
    ("apple", apple, |scheme| scheme.red),
    ("cherries", cherries, |scheme| scheme.red),
    ("drumstick", drumstick, |scheme| scheme.wood),
    ("sword", sword, |scheme| scheme.metal),
    ("axe", axe, |scheme| scheme.metal),
    ("bow", bow, |scheme| scheme.wood),
    ("shield", shield, |scheme| scheme.blue),
    ("bomb", bomb, |scheme| scheme.stone),
    ("book", book, |scheme| scheme.red),
    ("scroll", scroll, |scheme| scheme.sand),
    ("ring", ring, |scheme| scheme.red),
    ("crown", crown, |scheme| scheme.gold),
    ("chest", chest, |scheme| scheme.wood),
    ("barrel", barrel, |scheme| scheme.wood),
    ("pot", pot, |scheme| scheme.sand),
    ("sign", sign, |scheme| scheme.wood),
    ("spring", spring, |scheme| scheme.red),
    ("torch", torch, |scheme| scheme.gold),
    ("flag", flag, |scheme| scheme.red),
    ("door", door, |scheme| scheme.wood),
    ("portal", portal, |scheme| scheme.violet),
];

/// `draw` is given how far round the cycle it is, in radians, and measures from the middle.
fn moving(scheme: &Scheme, side: i32, draw: &dyn Fn(&mut Sheet, f32)) -> Sprite {
    Sprite::frames(FRAMES, |frame| {
        let mut sheet = Sheet::centered(side);
        draw(&mut sheet, TAU * frame as f32 / FRAMES as f32);
        sheet.outline(scheme.ink);
        sheet.sprite()
    })
}

/// A still thing that a band of light crosses.
fn glinting(scheme: &Scheme, draw: &dyn Fn(&mut Sheet)) -> Sprite {
    moving(scheme, 16, &|sheet, phase| {
        draw(sheet);
        sheet.each(&|pixel, old| {
            let is_lit = old.a > 0.0 && ((pixel.x + pixel.y) as f32 + 8.0 - phase * 7.0).abs() < 1.5;
            if is_lit { old.mix(scheme.white.shade(4), 0.5) } else { old }
        });
    })
}

fn hoop(center: Vec2, outer: f32, inner: f32) -> Shape {
    disc(center, outer).without(disc(center, inner))
}

/// It spins.
pub fn coin(scheme: &Scheme, metal: Ramp) -> Sprite {
    moving(scheme, 16, &|sheet, phase| {
        let turn = math::cos(phase / 2.0);
        let half = 1.0 + 3.6 * turn.abs();
        sheet.flat(oval(turn.signum() * (1.0 - turn.abs()).sqrt(), 0.0, half, 5.0), metal.shade(1));
        sheet.lit(oval(0.0, 0.0, half, 5.0), [2, 3, 4].map(|shade| metal.shade(shade)));
        sheet.flat(oval(0.0, 0.0, half * 0.55, 3.0), metal.shade(2));
        sheet.flat(oval(0.7, 0.7, half * 0.35, 2.2), metal.shade(3));
    })
}

/// A cut stone.
pub fn gem(scheme: &Scheme, stone: Ramp) -> Sprite {
    glinting(scheme, &|sheet| {
        sheet.flat(polygon(&[(-2.7, -5.0), (2.7, -5.0), (6.7, -1.0), (0.0, 5.7), (-6.7, -1.0)]), stone.shade(2));
        sheet.stain(block(-7.0, -5.0, 9.0, 4.0), stone.shade(3));
        sheet.stain(polygon(&[(-2.0, -5.0), (1.0, -5.0), (-3.0, -1.0), (-5.0, -1.0)]), stone.shade(4));
        sheet.stain(polygon(&[(2.5, -1.0), (7.0, -1.0), (0.0, 7.0)]), stone.shade(1));
        sheet.stain(spike(0.0, -1.0, 5.0, -7.0), tone(stone, 2.7));
    })
}

/// For health.
pub fn heart(scheme: &Scheme, color: Ramp) -> Sprite {
    glinting(scheme, &|sheet| {
        sheet.solid(disc(vec2(2.8, -2.0), 3.2).mirrored().and(spike(0.0, -0.5, 12.0, -6.5)), color);
        sheet.flat(block(-4.0, -3.0, 2.0, 1.0).and(block(-4.0, -2.0, 1.0, 1.0)), color.shade(4));
    })
}

/// With five points.
pub fn star(scheme: &Scheme, color: Ramp) -> Sprite {
    glinting(scheme, &|sheet| {
        let corner = |place: u32| {
            Vec2::from_angle(TAU * (place as f32 / 10.0 - 0.25)) * if place.is_multiple_of(2) { 7.8 } else { 3.9 }
        };
        let corners: Vec<_> = (0..10).map(|place| (corner(place) + vec2(0.0, 0.5)).into()).collect();
        sheet.toned(polygon(&corners), color, 3.0);
        sheet.stain(polygon(&[(0.0, 0.5), (8.0, -2.0), (5.0, 8.0)]), color.shade(2));
        sheet.flat(block(-2.0, -1.0, 2.0, 2.0), color.shade(4));
    })
}

/// With two teeth.
pub fn key(scheme: &Scheme, metal: Ramp) -> Sprite {
    glinting(scheme, &|sheet| {
        let teeth = block(2.0, 1.0, 2.0, 2.0).and(block(5.0, 1.0, 2.0, 3.0));
        sheet.toned(hoop(vec2(-3.5, 0.0), 3.6, 1.3).and(block(-1.0, -1.0, 8.0, 2.0)).and(teeth), metal, 2.6);
    })
}

/// A corked flask.
pub fn potion(scheme: &Scheme, liquid: Ramp) -> Sprite {
    moving(scheme, 16, &|sheet, phase| {
        sheet.toned(disc(vec2(0.0, 2.0), 5.1).and(block(-2.0, -5.0, 4.0, 4.0)), scheme.metal, 3.0);
        sheet.toned(disc(vec2(0.0, 2.0), 4.2).without(block(-5.0, -3.0, 10.0, 3.0)), liquid, 2.3);
        sheet.solid(block(-2.0, -7.0, 4.0, 2.0), scheme.wood);
        sheet.flat(block(-3.0, -1.0, 1.0, 3.0), scheme.white.shade(4));
        sheet.dot(1.0, 4.0 - phase * 0.7, liquid.shade(4));
    })
}

/// With a leaf.
pub fn apple(scheme: &Scheme, peel: Ramp) -> Sprite {
    glinting(scheme, &|sheet| {
        sheet.flat(block(-1.0, -6.0, 1.0, 4.0), scheme.wood.shade(2));
        sheet.solid(oval(1.8, 1.5, 3.8, 4.8).mirrored(), peel);
        sheet.toned(taper(vec2(3.0, -5.5), vec2(0.5, -4.5), 2.8, 1.0), scheme.leaf, 2.6);
        sheet.flat(block(-3.0, -1.0, 1.0, 2.0), peel.shade(4));
    })
}

/// A pair on one stalk.
pub fn cherries(scheme: &Scheme, peel: Ramp) -> Sprite {
    glinting(scheme, &|sheet| {
        for fruit in [vec2(-4.0, 2.0), vec2(3.0, 3.0)] {
            sheet.flat(line(fruit, vec2(1.5, -5.5), 1.1), scheme.leaf.shade(2));
            sheet.solid(disc(fruit, 3.1), peel);
            sheet.dot(fruit.x - 2.0, fruit.y - 1.0, peel.shade(4));
        }
        sheet.toned(oval(3.5, -5.5, 2.6, 1.3), scheme.leaf, 3.0);
    })
}

/// Meat on the bone.
pub fn drumstick(scheme: &Scheme, meat: Ramp) -> Sprite {
    glinting(scheme, &|sheet| {
        let knuckle = disc(vec2(-5.5, 3.5), 1.5).and(disc(vec2(-3.5, 5.5), 1.5));
        sheet.toned(line(Vec2::ZERO, vec2(-4.0, 4.0), 2.0).and(knuckle), scheme.white, 3.0);
        sheet.solid(taper(vec2(2.2, -2.2), vec2(-1.0, 1.0), 9.0, 4.0), meat);
        sheet.flat(block(1.0, -4.0, 2.0, 1.0), meat.shade(4));
    })
}

/// With a gold guard.
pub fn sword(scheme: &Scheme, blade: Ramp) -> Sprite {
    glinting(scheme, &|sheet| {
        let edge = line(vec2(-2.0, 2.0), vec2(5.5, -5.5), 2.6);
        sheet.paint(&edge, &|point, _| tone(blade, 3.0 - point.x - point.y));
        sheet.flat(line(vec2(-5.5, 5.5), vec2(-3.0, 3.0), 1.8), scheme.wood.shade(2));
        sheet.toned(line(vec2(-4.5, 0.5), vec2(-0.5, 4.5), 1.8).and(disc(vec2(-6.0, 6.0), 1.2)), scheme.gold, 2.8);
    })
}

/// With two blades.
pub fn axe(scheme: &Scheme, blade: Ramp) -> Sprite {
    glinting(scheme, &|sheet| {
        sheet.toned(block(-1.0, -6.0, 2.0, 13.0), scheme.wood, 2.5);
        let hollows = oval(0.0, -7.0, 3.6, 3.4).and(oval(0.0, 3.0, 3.6, 3.4));
        sheet.toned(oval(0.0, -2.0, 6.6, 5.2).without(hollows), blade, 2.4);
        sheet.stain(block(5.0, -6.0, 2.0, 8.0).mirrored(), blade.shade(4));
    })
}

/// With an arrow on the string.
pub fn bow(scheme: &Scheme, wood: Ramp) -> Sprite {
    glinting(scheme, &|sheet| {
        sheet.flat(block(-3.0, -6.0, 1.0, 13.0), scheme.white.shade(2));
        sheet.toned(
            oval(-3.0, 0.5, 6.0, 6.8).without(oval(-4.0, 0.5, 5.0, 5.8).and(block(-10.0, -8.0, 7.0, 16.0))),
            wood,
            2.6,
        );
        sheet.flat(block(-6.0, 0.0, 11.0, 1.0), wood.shade(4));
        sheet.flat(polygon(&[(4.0, -2.0), (7.4, 0.5), (4.0, 3.0)]), scheme.metal.shade(3));
        sheet.flat(block(-7.0, -1.0, 2.0, 3.0), scheme.red.shade(2));
    })
}

/// With a cross.
pub fn shield(scheme: &Scheme, field: Ramp) -> Sprite {
    glinting(scheme, &|sheet| {
        let plate = |half: f32| {
            block(-half, -half, half * 2.0, half)
                .and(oval(0.0, 0.0, half, half + 1.0).without(block(-8.0, -8.0, 16.0, 8.0)))
        };
        sheet.toned(plate(6.0), scheme.metal, 3.0);
        sheet.solid(plate(5.0), field);
        sheet.toned(block(-1.0, -4.0, 2.0, 8.0).and(block(-3.0, -2.0, 6.0, 2.0)), scheme.gold, 3.0);
    })
}

/// Its fuse sputters.
pub fn bomb(scheme: &Scheme, iron: Ramp) -> Sprite {
    moving(scheme, 16, &|sheet, phase| {
        sheet.flat(line(vec2(1.0, -3.0), vec2(4.0, -5.0), 1.3), scheme.sand.shade(3));
        sheet.toned(disc(vec2(-1.0, 2.0), 5.1).and(block(-1.0, -4.0, 3.0, 2.0)), iron, 1.4);
        sheet.flat(block(-4.0, -1.0, 2.0, 2.0), iron.shade(4));
        sheet.toned(disc(vec2(4.5, -5.0), 1.5 + 0.6 * math::cos(phase * 2.0)), scheme.gold, 3.0);
    })
}

/// With a jewelled cover.
pub fn book(scheme: &Scheme, cover: Ramp) -> Sprite {
    glinting(scheme, &|sheet| {
        sheet.solid(block(-5.0, -6.0, 11.0, 13.0), cover);
        sheet.flat(block(-5.0, -6.0, 2.0, 13.0), cover.shade(1));
        sheet.flat(block(-3.0, 4.0, 9.0, 2.0), scheme.white.shade(3));
        sheet.toned(hoop(vec2(1.5, -1.5), 2.6, 1.0), scheme.gold, 2.8);
    })
}

/// Written on, and rolled at both ends.
pub fn scroll(scheme: &Scheme, paper: Ramp) -> Sprite {
    glinting(scheme, &|sheet| {
        sheet.flat(block(-4.0, -5.0, 9.0, 10.0), paper.shade(4));
        for (y, length) in [(-2.0, 6.0), (0.0, 4.0), (2.0, 5.0)] {
            sheet.flat(block(-3.0, y, length, 1.0), paper.shade(1));
        }
        sheet.toned(block(-6.0, -7.0, 11.0, 3.0).and(block(-4.0, 4.0, 11.0, 3.0)), paper, 3.0);
    })
}

/// Gold, with a stone.
pub fn ring(scheme: &Scheme, stone: Ramp) -> Sprite {
    glinting(scheme, &|sheet| {
        sheet.toned(hoop(vec2(0.0, 2.0), 4.6, 2.7), scheme.gold, 2.7);
        sheet.toned(oval(0.0, -3.5, 3.0, 2.6), stone, 2.3);
        sheet.dot(-1.0, -5.0, stone.shade(4));
    })
}

/// With three points.
pub fn crown(scheme: &Scheme, metal: Ramp) -> Sprite {
    glinting(scheme, &|sheet| {
        let half = polygon(&[(0.0, -6.5), (3.0, -0.5), (6.8, -5.0), (5.5, 5.0), (0.0, 5.0)]);
        sheet.toned(half.mirrored(), metal, 2.8);
        sheet.stain(block(-6.0, 3.0, 12.0, 1.0), metal.shade(1));
        sheet.flat(block(-1.0, 0.0, 2.0, 2.0), scheme.red.shade(2));
        sheet.flat(block(3.0, 1.0, 1.0, 1.0).mirrored(), scheme.blue.shade(2));
    })
}

/// Bound in gold.
pub fn chest(scheme: &Scheme, wood: Ramp) -> Sprite {
    glinting(scheme, &|sheet| {
        sheet.solid(line(vec2(-4.0, -2.0), vec2(4.0, -2.0), 6.0).and(block(-7.0, -2.0, 14.0, 9.0)), wood);
        sheet.flat(block(-7.0, 0.0, 14.0, 1.0), wood.shade(0));
        sheet.flat(block(-7.0, 3.0, 14.0, 1.0), wood.shade(1));
        sheet.toned(block(4.0, -5.0, 2.0, 12.0).mirrored(), scheme.gold, 2.4);
        sheet.toned(block(-2.0, -1.0, 4.0, 4.0), scheme.gold, 3.0);
        sheet.flat(block(-1.0, 0.0, 1.0, 2.0), scheme.ink);
    })
}

/// With iron hoops.
pub fn barrel(scheme: &Scheme, wood: Ramp) -> Sprite {
    glinting(scheme, &|sheet| {
        sheet.solid(oval(0.0, 0.5, 6.2, 10.0).above(7.0).without(block(-8.0, -11.0, 16.0, 5.0)), wood);
        sheet.stain(block(2.0, -5.0, 1.0, 12.0).and(block(-2.0, -5.0, 1.0, 12.0)), wood.shade(1));
        for y in [-3.0, 3.0] {
            sheet.stain(block(-7.0, y, 14.0, 2.0), scheme.metal.shade(1));
            sheet.stain(block(-7.0, y, 9.0, 1.0), scheme.metal.shade(3));
        }
    })
}

/// A painted jar.
pub fn pot(scheme: &Scheme, clay: Ramp) -> Sprite {
    glinting(scheme, &|sheet| {
        sheet.solid(oval(0.0, 2.0, 6.0, 5.6).above(7.0), clay);
        sheet.stain(block(-6.0, 1.0, 12.0, 2.0), scheme.blue.shade(1));
        sheet.toned(oval(0.0, -4.5, 4.4, 2.0), clay, 3.0);
        sheet.flat(block(-2.0, -5.0, 4.0, 1.0), clay.shade(0));
    })
}

/// An arrow on a post.
pub fn sign(scheme: &Scheme, wood: Ramp) -> Sprite {
    glinting(scheme, &|sheet| {
        sheet.toned(block(-2.0, -7.0, 3.0, 15.0), wood, 1.6);
        sheet.toned(polygon(&[(-7.0, -5.0), (4.0, -5.0), (7.4, -1.5), (4.0, 2.0), (-7.0, 2.0)]), wood, 2.9);
        sheet.flat(block(-5.0, -2.0, 7.0, 1.0).and(polygon(&[(1.0, -4.2), (4.4, -1.5), (1.0, 1.2)])), wood.shade(0));
    })
}

/// It bounces.
pub fn spring(scheme: &Scheme, pad: Ramp) -> Sprite {
    moving(scheme, 16, &|sheet, phase| {
        let top = (-1.0 + 1.4 * math::cos(phase)).round();
        for coil in 0..3 {
            sheet.toned(oval(0.0, top + 1.0 + (5.0 - top) * coil as f32 / 3.0, 4.0, 1.1), scheme.metal, 3.0);
        }
        sheet.solid(block(-6.0, top - 3.0, 12.0, 3.0), pad);
        sheet.solid(block(-6.0, 6.0, 12.0, 2.0), scheme.stone);
    })
}

/// It burns.
pub fn torch(scheme: &Scheme, flame: Ramp) -> Sprite {
    moving(scheme, 16, &|sheet, phase| {
        sheet.toned(block(-1.0, 1.0, 2.0, 6.0), scheme.wood, 2.4);
        let tip = vec2(1.6 * math::sin(phase), -5.5 + math::cos(phase * 2.0));
        for (size, color) in [(1.0, scheme.red.shade(3)), (0.7, flame.shade(3)), (0.38, flame.shade(4))] {
            sheet.flat(taper(vec2(0.0, -1.0), tip * size, 6.0 * size, 1.0), color);
        }
        sheet.solid(block(-2.0, 1.0, 4.0, 2.0), scheme.metal);
    })
}

/// It waves on a pole.
pub fn flag(scheme: &Scheme, cloth: Ramp) -> Sprite {
    moving(scheme, 32, &|sheet, phase| {
        for column in 0..14 {
            let (x, half) = (column as f32, 5.0 - column as f32 * 0.3);
            let wave = x * 0.5 - phase;
            let middle = -6.0 + math::sin(wave) * x.min(7.0) * 0.2;
            sheet
                .flat(block(x + 1.0, middle - half, 1.0, half * 2.0), tone(cloth, 2.2 + math::cos(wave).round() * 0.6));
        }
        sheet.paint(&block(-1.0, -12.0, 2.0, 27.0), &|point, _| scheme.white.shade(if point.x < 0.0 { 3 } else { 1 }));
        sheet.toned(disc(vec2(0.0, -13.0), 2.0), scheme.gold, 3.0);
        sheet.toned(oval(0.0, 16.0, 4.5, 3.4), scheme.stone, 2.6);
    })
}

/// Draws a stone arch that stands on the lower edge, and gives its opening.
fn arch(sheet: &mut Sheet, scheme: &Scheme) -> Shape {
    let span = |half: f32| disc(Vec2::ZERO, half).and(block(-half, 0.0, half * 2.0, 16.0));
    sheet.toned(span(13.0), scheme.stone, 2.7);
    for joint in 1..6 {
        sheet
            .stain(line(Vec2::ZERO, Vec2::from_angle(-TAU * joint as f32 / 12.0) * 14.0, 1.0), tone(scheme.stone, 1.4));
    }
    for y in [0.0, 5.0, 10.0] {
        sheet.stain(block(-13.0, y, 26.0, 1.0), tone(scheme.stone, 1.4));
    }
    sheet.flat(span(9.0), scheme.ink);
    sheet.toned(block(-2.0, -14.0, 4.0, 5.0), scheme.stone, 3.2);
    span(8.0)
}

/// Shut, in a stone arch. Its lock gleams.
pub fn door(scheme: &Scheme, wood: Ramp) -> Sprite {
    moving(scheme, 32, &|sheet, phase| {
        let opening = arch(sheet, scheme);
        sheet.paint(&opening, &|point, _| tone(wood, [2.4, 2.0, 2.0, 1.0][(point.x + 8.0) as usize % 4]));
        for y in [-2.0, 10.0] {
            sheet.toned(block(-8.0, y, 16.0, 2.0), scheme.metal, 1.4);
        }
        sheet.toned(disc(vec2(0.0, 5.0), 3.0), scheme.gold, 2.4 + 0.6 * math::cos(phase));
        sheet.flat(block(-1.0, 4.0, 2.0, 3.0), scheme.ink);
    })
}

/// The same arch, with a whirl of light in it.
pub fn portal(scheme: &Scheme, light: Ramp) -> Sprite {
    moving(scheme, 32, &|sheet, phase| {
        let opening = arch(sheet, scheme);
        sheet.paint(&opening, &|point, _| -> Color {
            let out = (point - vec2(0.0, 4.0)) * vec2(1.0, 0.75);
            let arm = math::sin(math::atan2(out.y, out.x) * 2.0 + out.length() * 0.9 + phase);
            tone(light, (4.2 - out.length() * 0.3 + arm * 0.8).round())
        });
    })
}
