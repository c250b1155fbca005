//! What follows the camera: the crosshair, weak points, and the markers that lead the way.

use super::hints::{has_yet_to_walk, needed_rounds};
use super::{AMBER, CYAN, ICE, INK, LABEL, SHADE};
use crate::sim::Erebus;
use nihilo::math::PI;
use nihilo::render::{Canvas, Lens, Scene};
use nihilo::ui::Space;
use nihilo::{Color, Rect, Vec2, Vec3, Words, vec2};

/// The colour of each of an objective's markers, and the number of its sides.
const SHAPES: [(Color, u8); 2] = [(AMBER, 4), (CYAN, 3)];
const ROUNDS: (Color, u8) = (ICE, 6);
/// Half the least width of the sights.
const SIGHTS: f32 = 32.0;
/// What moving and firing add to a weapon's spread.
const MOST_BLOOM: f32 = 0.04;

fn stroke(canvas: &mut Canvas, from: Vec2, to: Vec2, color: Color) {
    canvas.line(from, to, 2.2, INK.alpha(0.4 * color.a));
    canvas.line(from, to, 0.9, color);
}

/// Four strokes that point away from `center`.
fn star(canvas: &mut Canvas, center: Vec2, turn: f32, [inner, outer]: [f32; 2], color: Color) {
    for way in [0.0, 0.5, 1.0, 1.5].map(|quarter| Vec2::from_angle(turn + quarter * PI)) {
        stroke(canvas, center + way * inner, center + way * outer, color);
    }
}

/// Where a place is on a canvas of this size, if it is in view.
fn seen(scene: &Scene, size: Vec2, at: Vec3) -> Option<Vec2> {
    let flat = scene.camera.project(at, size.x / size.y).filter(|flat| (*flat - 0.5).abs().max_element() < 0.5)?;
    Some(Lens::new(size).bend(scene.grade.warp).canvas_to_screen(flat * size) * size)
}

/// A ring round each weak point that SYNC shows, with spikes where they would cross no words.
pub fn draw_weak_points(canvas: &mut Canvas, space: &Space, game: &Erebus, scene: &Scene, blend: f32) {
    let size = canvas.size();
    for enemy in game.enemies.iter().filter(|enemy| game.is_revealed(enemy)) {
        let at = enemy.weak_point() + (enemy.previous - enemy.body.position) * (1.0 - blend);
        let top = at + Vec3::Y * enemy.kind.stats().weak.radius;
        let Some((center, top)) = seen(scene, size, at).zip(seen(scene, size, top)) else { continue };
        let (radius, color) = (center.distance(top).max(4.0), AMBER.alpha(game.mood.sync));
        canvas.circle(center, radius, color).band(1.2);
        if space.is_free(Rect::around(center, Vec2::splat(radius * 1.5 + 9.0))) {
            star(canvas, center, PI / 4.0, [radius, radius + 4.0], color);
        }
    }
}

/// How far from the middle of the canvas a shot can land, if it strays by this angle.
fn reach(scene: &Scene, size: Vec2, spread: f32) -> f32 {
    let camera = scene.camera;
    let edge = camera.position() + camera.forward() + camera.to_world().y_axis.truncate() * spread;
    seen(scene, size, edge).map_or(0.0, |edge| edge.distance(size / 2.0))
}

/// The middle of the canvas, which no card may cover. It holds the crosshair at its widest.
pub fn sights(game: &Erebus, scene: &Scene, size: Vec2) -> Rect {
    let spread = game.arms.held.map_or(0.0, |weapon| weapon.stats().gun.spread) + MOST_BLOOM;
    let half = (reach(scene, size, spread) + 9.0).max(SIGHTS);
    // In steps, so that nothing round it trembles with the field of view.
    Rect::around(size / 2.0, Vec2::splat((half / 8.0).ceil() * 16.0))
}

/// Draws the crosshair, and gives its bounds. `strike` is the colour of the mark of a shot that has just landed.
pub fn draw_crosshair(canvas: &mut Canvas, game: &Erebus, scene: &Scene, strike: Color) -> Rect {
    let (mut crosshair, middle) = (canvas.blank(), canvas.size() / 2.0);
    crosshair.circle(middle, 1.8, INK.alpha(0.4));
    crosshair.circle(middle, 1.0, ICE);
    if game.arms.held.is_some() && !game.player.sprinting {
        let gap = 3.0 + reach(scene, canvas.size(), game.arms.spread);
        star(&mut crosshair, middle, 0.0, [gap, gap + 3.5], ICE.alpha(0.5));
    }
    if strike.a > 0.0 {
        star(&mut crosshair, middle, PI / 4.0, [7.0, 13.0], strike);
    }
    canvas.append(&crosshair, Vec2::ZERO, 1.0, 1.0);
    crosshair.bounds().unwrap_or_default()
}

/// A marker for each place that the player should go to. Its label keeps off the `crosshair`.
pub fn draw(
    canvas: &mut Canvas,
    space: &mut Space,
    game: &Erebus,
    scene: &Scene,
    crosshair: Rect,
    scale: f32,
    words: Words,
) {
    // The prompt, or the first hint, says all that is needed.
    if game.prompt.is_some() || has_yet_to_walk(game) {
        return;
    }
    let mut mark = |goal: Vec3, name: &str, (color, sides): (Color, u8)| {
        let (post, middle) = (game.signpost(goal), canvas.size() / 2.0);
        let own = scene.camera.to_world().inverse().transform_point3(post.at);
        let aside = vec2(own.x, if own.z > 0.0 { 0.0 } else { -own.y }).normalize_or(Vec2::X);
        let offset = seen(scene, canvas.size(), post.at).map_or(aside * 1e4, |at| at - middle);
        let center = middle + offset / (offset / (middle * vec2(0.9, 0.6))).length().max(1.0);

        let outline = Rect::around(center, Vec2::splat(14.0));
        let Some(way) = space.way_out(outline) else { return };
        space.take(outline.shift(way));
        let (center, color) = (center + way, color.alpha(0.9 - 0.6 * game.mood.threat));
        let corner =
            |side: u8| center + Vec2::from_angle(PI * (0.5 + 2.0 * f32::from(side) / f32::from(sides))) * 5.0 * scale;
        (0..sides).for_each(|side| stroke(canvas, corner(side), corner(side + 1), color));

        let (name, metres) = (words.capitals(words.get(name)), post.distance.round() as u32);
        let label = words.fill("{place} {metres} m", &[("place", &name), ("metres", &metres)]);
        let (label, style) = (
            label.trim_ascii(),
            LABEL.sized(7.0 * scale).tracking(0.5).color(color).outline(SHADE.alpha(color.a)).centered(),
        );
        let plate = Rect::around(center + vec2(0.0, 15.0), vec2(style.width(label) + 8.0, 13.0));
        space.take(crosshair);
        if let Some(plate) = space.way_out(plate).map(|way| plate.shift(way)) {
            canvas.text(label, plate.center(), style);
            space.take(plate);
        }
        space.give_back(crosshair);
    };
    for (place, (goal, shape)) in game.objective().markers.into_iter().zip(SHAPES).enumerate() {
        if let Some(goal) = goal {
            mark(goal, game.tasks().get(place).map_or("", |task| task.name), shape);
        }
    }
    if let Some(rounds) = needed_rounds(game) {
        // translate
        mark(rounds, "Rounds", ROUNDS);
    }
}
