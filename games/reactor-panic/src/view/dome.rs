//! The containment dome, shaded afresh on every frame, once for each cell.

use super::mood::Mood;
use super::palette::{CREAM, MOLTEN, SCORCHED, STEEL};
use crate::sim::tuning::DOME;
use nihilo::render::Canvas;
use nihilo::{Color, Rect, Rng, Vec2, Vec3, math, noise, vec2, vec3};

/// In art pixels, each of which is about two of a 720p screen's.
const CELL: Vec2 = vec2(4.0, 3.0);
const WINDOW: f32 = 22.0;
const RIBS: f32 = 8.0;
const LIGHT: Vec3 = vec3(-0.45, -0.6, 0.66);
const HALFWAY: Vec3 = vec3(-0.33, -0.44, 0.835);
const AMBIENT: f32 = 0.1;
const RIM: f32 = 0.4;

/// The steel at `place`, which runs from −1 to 1 across the dome. `lamps` is how much of the room's light is on.
fn steel(place: Vec2, cell: [i32; 2], heat: f32, lamps: f32) -> Color {
    let normal = place.extend((1.0 - place.length_squared()).max(0.0).sqrt());
    let turn = (place.to_angle() / math::TAU * RIBS).rem_euclid(1.0);
    // Each rib has a lit side and a shaded one, by how it faces the light.
    let across = (turn - turn.round()) * place.length() * DOME * math::TAU / RIBS;
    let facing = place.perp().normalize_or_zero().dot(LIGHT.truncate()) * across.signum();
    let relief = match across.abs() {
        ..2.4 => 0.17,
        ..5.2 => 0.16 * facing - 0.13,
        _ => 0.0,
    };
    let diffuse = normal.dot(LIGHT).max(0.0);
    let specular = math::pow(normal.dot(HALFWAY).max(0.0), 40.0);
    let fresnel = math::lerp(RIM, 1.0, normal.z.sqrt());
    let glow = heat * (0.35 + 0.65 * normal.z) - relief * 0.5 * heat;
    let light = (AMBIENT + (0.62 * diffuse + 0.4 * specular + relief) * (0.35 + 0.65 * lamps) * (1.0 - 0.35 * heat))
        * fresnel
        + 0.42 * glow * glow;
    let grade = math::ramp(0.1, 0.72, glow) * 2.0 + noise::dither(cell[0] + 1, cell[1]) * 0.5 + 0.25;
    [STEEL, SCORCHED, MOLTEN][(grade as usize).min(2)].dithered(light, cell[0], cell[1])
}

fn plasma(place: Vec2, cell: [i32; 2], heat: f32, churn: f32) -> Color {
    let swirl = Vec2::from_angle(churn + 2.5 * (1.0 - place.length())).rotate(place);
    let flame = noise::fractal(swirl * 1.8 + vec2(churn * 0.3, 0.0), 2, 4);
    MOLTEN.dithered(0.3 + 0.3 * heat + 0.75 * flame - 0.5 * place.length_squared(), cell[0], cell[1])
}

/// Calls `paint` with the offset and grid place of each cell whose centre is within `radius`.
fn for_cells(radius: f32, paint: &mut dyn FnMut(Vec2, [i32; 2])) {
    let reach = (radius / CELL).ceil();
    for y in -reach.y as i32..reach.y as i32 {
        for x in -reach.x as i32..reach.x as i32 {
            let offset = (vec2(x as f32, y as f32) + 0.5) * CELL;
            if offset.length() < radius {
                paint(offset, [x, y]);
            }
        }
    }
}

/// `churn` is how far the plasma has turned.
pub fn draw(canvas: &mut Canvas, mood: &Mood, lamps: f32, churn: f32) {
    let center = canvas.size() / 2.0;
    if let Some(since) = mood.burst {
        return wreck(canvas, since, churn);
    }
    let radius = DOME * (1.0 + mood.strain * mood.strain * (0.16 + 0.03 * math::sin(churn * 7.0)));
    let heat = mood.heat + 0.35 * mood.strain;
    for_cells(radius + 1.0, &mut |offset, cell| {
        let inside = offset.length() < WINDOW;
        let color =
            if inside { plasma(offset / WINDOW, cell, heat, churn) } else { steel(offset / radius, cell, heat, lamps) };
        canvas.rect(Rect::around(center + offset, CELL), color);
    });
    let lit = Color::WHITE.scale(0.35 + 0.65 * lamps).mix(MOLTEN.shade(5), mood.heat * 0.5);
    for rib in 0..RIBS as u32 {
        for height in [0.6, 0.78, 0.93] {
            canvas.sprite("bolt", center + Vec2::from_angle(rib as f32 * math::TAU / RIBS) * radius * height).tint(lit);
        }
    }
    cracks(canvas, radius, math::ramp(0.7, 1.0, mood.heat) * 0.45 + mood.strain);
    canvas.sprite("porthole", center).tint(lit);
}

/// Seams of light that run out from the window as `spread` grows.
fn cracks(canvas: &mut Canvas, radius: f32, spread: f32) {
    let (center, mut rng) = (canvas.size() / 2.0, Rng::new(3));
    for crack in 0..9 {
        let way = Vec2::from_angle(crack as f32 * 2.4);
        let mut from = way * WINDOW;
        for joint in 1..=5 {
            let to = way * math::lerp(WINDOW, radius - 2.0, joint as f32 / 5.0) + way.perp() * rng.spread(5.0);
            if spread * 9.0 > (joint + crack) as f32 * 0.7 {
                canvas.line(center + from, center + to, 3.0 + 2.0 * spread, MOLTEN.shade(4));
                canvas.line(center + from, center + to, 1.0 + 1.5 * spread, CREAM);
            }
            from = to;
        }
    }
}

/// The fireball, which swells, tears into rags and sinks back into the crater, and the shards ahead of it.
fn wreck(canvas: &mut Canvas, since: f32, churn: f32) {
    let center = canvas.size() / 2.0;
    let spent = math::smoothstep(0.35, 1.9, since);
    let radius = math::lerp(DOME + 110.0 * math::ease_out(since * 1.8), DOME + 8.0, spent * spent);
    for_cells(radius, &mut |offset, [x, y]| {
        let billow = noise::fractal(offset / radius * 3.4 + vec2(7.0, churn * 0.5), 3, 8);
        let light = 0.55 - 0.5 * spent + 1.15 * billow - 1.15 * (offset / radius).length_squared();
        if light > 0.06 * noise::dither(x, y) {
            canvas.rect(Rect::around(center + offset, CELL), MOLTEN.dithered(light, x, y));
        }
    });
    for_cells(DOME * f32::from(u8::from(since < 1.2)), &mut |offset, [x, y]| {
        let plate = noise::white(x >> 2, y >> 2, 1);
        if offset.length() > WINDOW && plate > 0.45 {
            let way = (vec2((x >> 2) as f32, (y >> 2) as f32) + 0.5).normalize();
            let flown = offset + way * (since * 620.0 * plate).round();
            canvas.rect(
                Rect::around((center + flown).round() + vec2(0.0, 0.5), CELL),
                steel(offset / DOME, [x, y], 0.5, 1.0),
            );
        }
    });
}
