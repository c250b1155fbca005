//! Everything in two dimensions. Its manner is a borehole survey: thin wide capitals, hairlines and a depth scale.

mod attention;
mod descent;
mod hints;
mod hud;
mod instruments;
mod map;
mod markers;
mod menus;

use crate::sim::Erebus;
use crate::story::Ending;
pub use hints::Keys;
pub use instruments::Instruments;
pub use menus::menu;
use nihilo::render::{Canvas, Type};
use nihilo::ui::Theme;
use nihilo::{Color, Device, Frame, Page, Rect, Vec2, Words, math, vec2};

const ICE: Color = Color::hex(0xe4f0f4);
const DIM: Color = Color::hex(0x9cb0ba);
const AMBER: Color = Color::hex(0xffb84c);
const CYAN: Color = Color::hex(0x6ce4ff);
const RED: Color = Color::hex(0xff5040);
const INK: Color = Color::hex(0x03070b);
/// Round the letters that lie straight on the picture.
const SHADE: Color = INK.alpha(0.5);

/// Small capitals, for labels.
const LABEL: Type = Type::new(7.0).weight(0.85).tracking(2.0).color(DIM);
/// Sentences.
const BODY: Type = Type::new(9.5).weight(0.88).tracking(0.1).narrow(0.8).color(ICE);
/// Headings.
const HEADING: Type = Type::new(20.0).weight(0.45).tracking(2.5).color(ICE);

/// The depth of the lift dock's floor.
const DEPTH: f32 = 3940.0;
/// How far each floor of Descent is below the last.
const FLOOR_DEPTH: f32 = 60.0;
/// The width that the depth scale takes from a wide screen.
const SCALE_WIDTH: f32 = 64.0;

/// The canvas for a screen. A phone, known by its shape or its few pixels, gets fewer and so larger units.
pub fn canvas(screen: Vec2) -> Vec2 {
    let short = screen.min_element().max(1.0);
    let is_phone = short < 480.0 || screen.x > 1.9 * short || screen.y > 1.55 * short;
    screen / short * if is_phone { 380.0 } else { 500.0 }
}

/// The scale of type and gauges. A large screen that is not worked by touch gets finer ones.
fn fineness(frame: &Frame) -> f32 {
    // A fingertip is 44 CSS pixels, so a unit gets no smaller than one of those.
    let finest = frame.lens.canvas().min_element() / 690.0;
    if frame.device == Device::Touch { 1.0 } else { (frame.finger() / 44.0).max(finest).min(1.0) }
}

/// Darkens `area` by `depth`, and fades out round it.
fn shadow(canvas: &mut Canvas, area: Rect, depth: f32) {
    // Eight layers add up to that depth.
    let layer = Color::BLACK.alpha(1.0 - (1.0 - depth).sqrt().sqrt().sqrt());
    for step in (0..8_u8).map(f32::from) {
        canvas.rect(area.grow(step), layer).corners(2.0 + step);
    }
}

fn rule(canvas: &mut Canvas, x: f32, y: f32, width: f32, height: f32, color: Color) {
    canvas.rect(Rect::new(x, y, width, height), color);
}

fn theme(page: Page, area: Rect, scale: f32) -> Theme {
    let mut theme = Theme::new(1.0);
    (theme.title, theme.label, theme.small) = (
        HEADING.sized(17.0 * scale).weight(0.6).tracking(1.8),
        BODY.sized(11.0 * scale).tracking(1.0),
        BODY.sized(9.5 * scale).color(ICE.mix(DIM, 0.4)),
    );
    (theme.accent, theme.faint, theme.row, theme.gap) = (AMBER, ICE.alpha(0.2), 28.0 * scale, 2.0);
    theme.width = match page {
        Page::Own("log" | "radio" | "implants", _) => 440.0,
        Page::Own("map", _) if area.size().x > area.size().y => 170.0,
        _ if area.size().y > area.size().x => 440.0,
        Page::Title => 290.0,
        _ => 330.0,
    } * scale;
    theme.anchor = vec2(0.0, if page == Page::Title || area.size().y > area.size().x { 0.85 } else { 0.5 });
    theme.paint_panel = |_, _| {};
    theme.paint_row = |canvas, row, focus| {
        canvas.rect(row, AMBER.alpha(0.04 * focus));
        rule(canvas, row.min.x, row.min.y, 2.0, row.size().y, AMBER.alpha(focus));
        rule(canvas, row.min.x, row.max.y, row.size().x, 0.7, ICE.alpha(0.13));
    };
    theme
}

/// A scale down the left of `area`, which reads `depth` at its middle.
fn depth_scale(canvas: &mut Canvas, area: Rect, depth: f32) {
    let (x, middle) = (area.min.x + SCALE_WIDTH - 8.0, area.center().y);
    rule(canvas, x, 0.0, 0.8, canvas.size().y, ICE.alpha(0.35));
    for metre in (depth as i32 - 45..depth as i32 + 45).filter(|&metre| metre >= 0) {
        let y = middle + (metre as f32 - depth) * 9.0;
        let (length, faint) =
            (if metre % 5 == 0 { 9.0 } else { 4.0 }, math::ramp(middle * 1.1, 0.0, (y - middle).abs()));
        rule(canvas, x - length, y, length, 0.8, ICE.alpha(0.7 * faint));
        if metre % 10 == 0 {
            canvas.text(&metre.to_string(), vec2(x - 13.0, y), LABEL.tracking(0.5).color(DIM.alpha(faint)).align(1.0));
        }
    }
    rule(canvas, x - 10.0, middle - 0.5, 15.0, 1.8, AMBER);
}

/// Darkens the canvas from `edge` toward its left or, if it is tall, its foot. It fades out past the edge in strips of
/// whole `pixel`s, which leave no seams.
fn scrim(canvas: &mut Canvas, edge: f32, shade: f32, pixel: f32) {
    let (strip, size) = ((3.0 / pixel).ceil() * pixel, canvas.size());
    let edge = (edge / strip).ceil() * strip;
    let mut band = |from: f32, depth: f32, share: f32| match size.x > size.y {
        true => rule(canvas, from, 0.0, depth, size.y, INK.alpha(shade * share)),
        false => rule(canvas, 0.0, size.y - from - depth, size.x, depth, INK.alpha(shade * share)),
    };
    band(0.0, edge, 1.0);
    for past in (0..80).map(|index| index as f32 * strip) {
        band(edge + past, strip, math::smoothstep(220.0, 0.0, past));
    }
}

/// The game's name, from `at`, no wider than `width`.
fn logo(canvas: &mut Canvas, at: Vec2, width: f32, words: Words) {
    let name = HEADING.sized(40.0).weight(0.4).tracking(4.5).fitted("EREBUS", width);
    let (width, size) = (name.width("EREBUS"), name.size());
    canvas.text("EREBUS", at, name);
    let under = at + vec2(0.0, size * 0.5 + 20.0);
    let second = BODY.sized(11.0).tracking(7.0).color(AMBER);
    canvas.text("PROTOCOL", under, second);
    let end = second.width("PROTOCOL") + 14.0;
    rule(canvas, under.x + end, under.y, width - end, 0.8, AMBER.alpha(0.6));
    let place = words.get("3,940 m below the Ross Ice Shelf");
    canvas.text(place, under + vec2(0.0, 24.0), BODY.sized(8.5).color(DIM));
}

/// A pulse that stops, across `area`.
fn flatline(canvas: &mut Canvas, area: Rect, seconds: f32) {
    let beat = [0.0, 0.0, -5.0, 0.0, 8.0, -46.0, 20.0, 0.0, -8.0, 0.0, 0.0, 0.0, 0.0, 0.0, 3.0, -14.0, 6.0, 0.0];
    let mut from = area.at(vec2(0.0, 0.86));
    for (index, height) in beat.into_iter().enumerate() {
        let to = area.at(vec2(0.0, 0.86)) + vec2(22.0 + index as f32 * 7.0, height);
        canvas.line(std::mem::replace(&mut from, to), to, 1.3, RED);
    }
    let end = vec2(math::lerp(from.x, area.max.x, math::ease_out(seconds / 6.0)), from.y);
    canvas.line(from, end, 1.3, RED);
    canvas.glow(end, 14.0, RED);
}

/// How far below the surface the player is.
fn depth_of(game: &Erebus) -> f32 {
    let floors = game.descent.as_ref().map_or(0, |descent| descent.floor);
    DEPTH + FLOOR_DEPTH * floors as f32 + game.map.level.rooms()[0].bounds.min.y - game.player.body.position.y
}

/// Adds the menu that is up, and what goes behind it.
pub fn draw(canvas: &mut Canvas, game: &Erebus, frame: &mut Frame) {
    let (mut area, all) = (frame.safe_area(), canvas.area());
    let (mut theme, wide) = (theme(frame.page, area, fineness(frame).max(0.72)), area.size().x > area.size().y);
    if frame.previews_picture() {
        theme.paint_panel = |canvas, area| _ = canvas.rect(area, INK.alpha(0.84));
        theme.anchor.y = if wide { 0.5 } else { 1.0 };
    } else if frame.has_menu() {
        let (shade, depth) = match (frame.page, game.finale.map(|finale| finale.ending)) {
            (Page::Over, Some(Ending::Surface)) => (0.8, 0.0),
            (Page::Title, _) => (0.72, DEPTH + 2.0 * math::sin(frame.seconds * 0.15)),
            _ => (0.84, depth_of(game)),
        };
        let left = area.min.x + if wide { SCALE_WIDTH } else { 0.0 };
        let is_list = matches!(frame.page, Page::Settings | Page::Question | Page::Own(..) | Page::Paused);
        let fills = is_list && !wide || frame.page == descent::MAP;
        let edge = if wide { left + theme.width - 50.0 } else { 270.0 };
        scrim(canvas, if fills { all.max.max_element() } else { edge }, shade, all.max.x / frame.size.x);
        if wide {
            depth_scale(canvas, area, depth);
        }
        area.min.x = left;
        if frame.page == Page::Title {
            logo(
                canvas,
                area.at(vec2(0.0, 0.17)) + vec2(22.0, 0.0),
                (area.size().x - 44.0).min(if wide { 276.0 } else { 426.0 }),
                frame.words,
            );
            area.min.y = area.at(vec2(0.0, 0.17)).y + 66.0;
        } else if frame.page == descent::MAP {
            // The menu is short, and keeps to the foot.
            theme.anchor.y = 1.0;
            let beside = Rect { min: area.min + Vec2::X * (theme.width + 24.0), ..area };
            let above = Rect { max: area.max - Vec2::Y * 190.0, ..area };
            map::draw(canvas, if wide { beside } else { above }.grow(-12.0), game, frame.words);
        } else if let Some(seconds) = game.player.dead_for.filter(|_| frame.page == Page::Playing) {
            flatline(canvas, area, seconds);
            (theme.title, theme.anchor.y) = (theme.title.color(RED), 0.5);
        }
    } else {
        // Only a notice and the pause button can be up, and they need something behind them.
        theme.paint_row = |canvas, area, _| _ = canvas.rect(area.grow(4.0), INK.alpha(0.45));
        theme.paint_panel = |canvas, area| _ = canvas.rect(area, INK.alpha(0.8));
    }
    frame.menus(canvas, area, &theme);
}
