//! What the title opens on while the station is being baked: a radar's section of the ice, and what has bent its layers.

use nihilo::render::Canvas;
use nihilo::{Color, Rect, Vec2, math, vec2};

const DEEP: Color = Color::hex(0x03080e);
const ECHO: Color = Color::hex(0x6cc8f0);
const THING: Color = Color::hex(0xff4030);
const BORE: Color = Color::hex(0xffb84c);
const LAYERS: u32 = 44;
/// The length of each piece of a layer, in the canvas's units.
const PIECE: f32 = 9.0;
const SECONDS_A_SWEEP: f32 = 3.2;
/// How long it takes to give way to the station.
pub const DISSOLVE_SECONDS: f32 = 1.6;

/// Where a layer that would lie level at `point` has been pushed to, and how near the thing that is, from 0 to 1.
fn bent(point: Vec2, thing: Vec2, breath: f32) -> (Vec2, f32) {
    let away = (point - thing) / vec2(62.0, 80.0);
    let near = 1.0 / (1.0 + away.length_squared());
    let fold = math::sin(point.x * 0.011 + point.y * 0.008) * 9.0 + math::sin(point.x * 0.037 - point.y * 0.02) * 2.5;
    let ragged = math::sin(point.x * 0.31 + point.y * 1.7) * math::sin(point.x * 0.13 - point.y * 0.9);
    (point + Vec2::Y * (fold + ragged * (0.7 + 16.0 * near * near) - near * breath), near)
}

pub fn draw(canvas: &mut Canvas, seconds: f32, opacity: f32) {
    let size = canvas.size();
    let is_wide = size.x > size.y;
    let thing = size * if is_wide { vec2(0.7, 0.72) } else { vec2(0.6, 0.47) };
    let breath = 74.0 + 5.0 * math::sin(seconds * 1.1);
    let sweep = (seconds / SECONDS_A_SWEEP + 0.45) % 1.0 * 1.6;
    canvas.rect(canvas.area(), DEEP.alpha(opacity));
    canvas.glow(thing - Vec2::Y * 40.0, 170.0, THING.alpha(0.3 * opacity));
    for layer in 0..=LAYERS {
        let depth = layer as f32 / LAYERS as f32;
        // Each echoes in its own strength, and most just after the sweep has passed.
        let fresh = if sweep > depth { math::ramp(0.35, 0.0, sweep - depth) } else { 0.0 };
        let strength = (0.2 + 0.13 * math::sin(layer as f32 * 2.4) + 0.35 * fresh) * opacity;
        let mut from = None;
        for piece in 0..(size.x / PIECE) as u32 + 2 {
            let (to, near) = bent(vec2(piece as f32 * PIECE, depth * (size.y + 30.0)), thing, breath);
            if let Some(from) = from.replace(to) {
                canvas.line(from, to, 0.9, ECHO.mix(THING, (near * 1.7).min(1.0)).alpha(strength * (1.0 + 1.5 * near)));
            }
        }
    }
    let tip = thing - Vec2::Y * 84.0;
    // On a tall screen the game's name is above it.
    let top = if is_wide { 0.0 } else { tip.y - 36.0 };
    canvas.rect(Rect::new(tip.x - 0.5, top, 1.0, tip.y - top), BORE.alpha(0.75 * opacity));
    canvas.glow(tip, 16.0, BORE.alpha(opacity));
}
