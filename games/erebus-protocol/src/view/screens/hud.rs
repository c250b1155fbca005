//! The HUD's widgets. A value of several parts has them on separate lines.

use super::{AMBER, BODY, CYAN, DIM, HEADING, ICE, INK, LABEL, RED, SHADE, rule, shadow};
use crate::story::Speaker;
use nihilo::render::{Canvas, Type};
use nihilo::ui::{Hud, Value, Widget};
use nihilo::{Color, Rect, Vec2, Words, vec2};

const SMALL: Type = LABEL.weight(1.1).tracking(1.2).narrow(0.78).color(ICE.alpha(0.8)).outline(SHADE);
const WORDS: Type = BODY.outline(SHADE);
const FIGURE: Type = Type::new(15.0).weight(1.1).tracking(0.2).narrow(0.66).color(ICE).outline(SHADE);
const GAUGE: f32 = 104.0;
const MARGIN: f32 = 26.0;

type Paint = fn(&mut Canvas, &Value, f32, Words);

fn parts(text: &str) -> [&str; 3] {
    let mut lines = text.splitn(3, '\n');
    [(); 3].map(|()| lines.next().unwrap_or_default())
}

fn numbers(text: &str) -> impl Iterator<Item = u16> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}

/// A thin bar from the origin's column, filled to `share`. A negative `width` runs leftward.
fn bar(canvas: &mut Canvas, y: f32, [width, height]: [f32; 2], share: f32, color: Color) {
    rule(canvas, width.min(0.0) - 0.8, y - 0.8, width.abs() + 1.6, height + 1.6, INK.alpha(0.3));
    for (width, strength) in [(width, 0.16), (width * share, 0.8)] {
        rule(canvas, width.min(0.0), y, width.abs(), height, color.alpha(strength));
    }
}

fn health(canvas: &mut Canvas, value: &Value, _: f32, words: Words) {
    let color = if value.number() < 35.0 { RED } else { ICE };
    shadow(canvas, Rect::new(6.0, -12.0, GAUGE - 12.0, 12.0), 0.5);
    canvas.text(&value.text(), vec2(0.0, -13.0), FIGURE.color(color));
    canvas.text(words.get("VITALS"), vec2(GAUGE, -9.0), SMALL.align(1.0));
    bar(canvas, 0.0, [GAUGE, 2.5], value.number() / 100.0, color);
}

fn sync(canvas: &mut Canvas, value: &Value, _: f32, words: Words) {
    bar(canvas, 9.0, [GAUGE - 38.0, 1.5], value.number() / 100.0, CYAN);
    canvas.text(words.get("SYNC"), vec2(GAUGE, 10.0), SMALL.align(1.0));
}

fn breath(canvas: &mut Canvas, value: &Value, _: f32, _: Words) {
    if value.number() < 100.0 {
        rule(canvas, value.number() * -0.3, 0.0, value.number() * 0.6, 1.0, ICE.alpha(0.35));
    }
}

/// The weapon's name, "loaded of capacity", and the rounds spare.
fn ammunition(canvas: &mut Canvas, value: &Value, _: f32, words: Words) {
    let text = value.text();
    let [name, rounds, spare] = parts(&text);
    // A language may put the two in either order.
    let Some((loaded, capacity)) = numbers(rounds).min().zip(numbers(rounds).max()) else { return };
    let color = if loaded * 4 <= capacity { AMBER } else { ICE };
    shadow(canvas, Rect::new(-58.0, -12.0, 52.0, 18.0), 0.5);
    let spare = format!("/ {}", numbers(spare).next().unwrap_or(0));
    canvas.text(&spare, vec2(0.0, -9.0), SMALL.align(1.0));
    canvas.text(&loaded.to_string(), vec2(-6.0 - SMALL.width(&spare), -13.0), FIGURE.color(color).align(1.0));
    bar(canvas, 0.0, [-64.0, 2.5], f32::from(loaded) / f32::from(capacity), color);
    canvas.text(&words.capitals(name), vec2(0.0, 10.0), SMALL.align(1.0));
}

fn objective(canvas: &mut Canvas, value: &Value, room: f32, words: Words) {
    if !value.text().is_empty() {
        card(canvas, [words.get("OBJECTIVE"), &value.text()], AMBER, 0.35, WORDS, (room - 40.0).min(420.0), Vec2::ZERO);
    }
}

/// A heading of `color` over some text, in a shadow that is `backing` deep. Its `anchor` is at the origin.
fn card(
    canvas: &mut Canvas,
    [heading, text]: [&str; 2],
    color: Color,
    backing: f32,
    style: Type,
    width: f32,
    anchor: Vec2,
) {
    let lines = style.wrap(text, width - 22.0);
    let label = SMALL.sized((style.size() * 0.74).min(LABEL.size()).max(style.size() * 0.56)).color(color);
    let widest = lines.iter().fold(label.width(heading), |widest, line| style.width(line).max(widest));
    let size = vec2(widest + 22.0, lines.len() as f32 * style.line_height() + 25.0);
    let corner = -size * anchor;
    shadow(canvas, Rect { min: corner, max: corner + size }.grow(-7.2), backing);
    canvas.text(heading, corner + vec2(11.0, 12.0), label);
    for (row, line) in lines.into_iter().enumerate() {
        canvas.text(line, corner + vec2(11.0, 18.0 + (row as f32 + 0.5) * style.line_height()), style);
    }
}

/// `edge` is 0 if its top is at the origin, and 1 if its foot is.
fn subtitle(canvas: &mut Canvas, value: &Value, width: f32, edge: f32, [size, backing]: [f32; 2], words: Words) {
    let text = value.text();
    let [speaker, line, _] = parts(&text);
    let is = |known: Speaker| speaker == words.get(known.name());
    let color = match speaker {
        "" => return,
        _ if is(Speaker::Wren) => AMBER,
        _ if is(Speaker::Voice) => RED.mix(AMBER, 0.25),
        _ if is(Speaker::Steward) || is(Speaker::Topside) => DIM,
        _ => CYAN,
    };
    card(
        canvas,
        [&words.capitals(speaker), line],
        color,
        backing * backing,
        WORDS.sized(10.5 * size),
        width,
        vec2(0.5, edge),
    );
}

fn log(canvas: &mut Canvas, value: &Value, room: f32, words: Words) {
    let text = value.text();
    if let Some((heading, text)) = text.split_once('\n') {
        card(canvas, [&words.capitals(heading), text], CYAN, 0.85, BODY, (room - 24.0).min(430.0), vec2(0.5, 0.5));
    }
}

/// A key, and what it does.
fn prompt(canvas: &mut Canvas, value: &Value, room: f32, _: Words) {
    let text = value.text();
    let [key, verb, _] = parts(&text);
    if verb.is_empty() {
        return;
    }
    let key_width = if key.is_empty() { 0.0 } else { SMALL.width(key) + 18.0 };
    let lines = WORDS.wrap(verb, (room - key_width - 36.0).min(400.0));
    let width = key_width + lines.iter().fold(0.0, |widest, line| WORDS.width(line).max(widest));
    let (left, more) = (-width / 2.0, (lines.len() - 1) as f32 * WORDS.line_height());
    shadow(canvas, Rect::new(left + 2.0, -4.0, width - 4.0, 8.0 + more), 0.8);
    if !key.is_empty() {
        canvas.rect(Rect::new(left, -7.5, key_width - 8.0, 15.0), AMBER.alpha(0.8)).corners(2.5).band(0.9);
        canvas.text(key, vec2(left + 5.0, 0.0), SMALL.color(AMBER));
    }
    for (row, line) in lines.into_iter().enumerate() {
        canvas.text(line, vec2(left + key_width, row as f32 * WORDS.line_height()), WORDS);
    }
}

/// What has just been picked up.
fn gain(canvas: &mut Canvas, value: &Value, room: f32, _: Words) {
    canvas.text_within(&value.text(), Vec2::ZERO, WORDS.sized(8.5).align(1.0), room);
}

fn work(canvas: &mut Canvas, value: &Value, _: f32, _: Words) {
    if value.number() > 0.0 {
        bar(canvas, 0.0, [100.0, 2.0], value.number() / 100.0, AMBER);
    }
}

fn banner(canvas: &mut Canvas, value: &Value, room: f32, words: Words) {
    let text = value.text();
    let [over, name, _] = parts(&text);
    let (capitals, style) = (words.capitals(name), HEADING.sized(15.0).weight(0.55).outline(SHADE).centered());
    if style.width(&capitals) + 44.0 > room {
        card(canvas, [over, name], AMBER, 0.5, WORDS, room, Vec2::splat(0.5));
    } else if !name.is_empty() {
        shadow(canvas, Rect::around(vec2(0.0, -8.0), vec2(style.width(&capitals), 34.0)), 0.3);
        canvas.text(over, vec2(0.0, -21.0), SMALL.color(AMBER).centered());
        canvas.text(&capitals, Vec2::ZERO, style);
    }
}

/// Each widget takes its place, or the nearest that those before it have left. On a touch screen the lower corners are
/// for thumbs, so the gauges go to the top.
pub fn declare(touch: bool, tall: bool, [size, backing, scale]: [f32; 3], words: Words) -> Hud {
    let at = |key, paint: Paint, anchor: [f32; 2], offset: [f32; 2]| {
        let paint = move |canvas: &mut Canvas, value: &Value, room: f32| {
            let mut picture = canvas.blank();
            paint(&mut picture, value, room / scale, words);
            canvas.append(&picture, Vec2::ZERO, scale, 1.0);
        };
        Widget::new(key, paint).at(anchor.into(), Vec2::from(offset) * scale)
    };
    let (row, y) = if touch { (0.0, 40.0) } else { (1.0, -34.0) };
    let under = if touch { 58.0 } else { 130.0 };
    // The lower half of a tall touch screen is all controls, so there the subtitles hang under the objective.
    let (edge, lift) = if touch && tall { (0.0, 120.0) } else { (1.0, -20.0) };
    // Where the gauges are at its sides, it keeps between them.
    let inset = if touch || tall { 22.0 } else { 320.0 };
    let subtitle = move |canvas: &mut Canvas, value: &Value, room: f32| {
        subtitle(canvas, value, (room - inset).max(room * 0.5).min(500.0), edge, [size * scale, backing], words)
    };
    let countdown = Widget::text("countdown", FIGURE.color(AMBER).centered());
    Hud::new([
        at("health", health, [0.0, row], [MARGIN, y]).label("Health"),
        at("sync", sync, [0.0, row], [MARGIN, y]).label("SYNC").attached(),
        at("ammo", ammunition, [1.0, row], [if touch { -70.0 } else { -MARGIN }, y]).label("Weapon"),
        at("objective", objective, [0.0, 0.0], [MARGIN - 11.0, if touch { 60.0 } else { 11.0 }]).announced(),
        countdown.at(vec2(0.5, 0.0), vec2(0.0, if tall { 90.0 } else { 30.0 })),
        at("log", log, [0.5, 0.42], [0.0, 0.0]).announced(),
        Widget::new("subtitle", subtitle).at(vec2(0.5, edge), vec2(0.0, lift)).announced(),
        at("prompt", prompt, [0.5, 0.5], [0.0, under]).announced(),
        at("work", work, [0.5, 0.5], [-50.0, under + 18.0]),
        at("banner", banner, [0.5, 0.27], [0.0, 0.0]).announced(),
        at("gain", gain, [1.0, row], [-MARGIN, y + if touch { 34.0 } else { -38.0 }]).announced(),
        at("breath", breath, [0.5, 0.5], [0.0, under - 18.0]),
    ])
}
