//! The cores and bays.

use super::Stage;
use super::art::{DOOR_FRAMES, PIT};
use super::palette::{ALARM, AMBER, CREAM, ICE, INK, KINDS, SOOT};
use crate::sim::tuning::{BAY, CORE};
use crate::sim::{CLAW, Core, Mode, Motion, Phase, Reactor, Special};
use nihilo::paint::Ramp;
use nihilo::render::Canvas;
use nihilo::{Color, Rect, Vec2, math, noise, vec2};

const FUSE_PIPS: u32 = 56;
/// With less fuse than this, a core panics.
pub const PANIC_FUSE: f32 = 2.5;
const SWAP_WARNING: f32 = 1.6;

/// How a bay looks, which lags behind how it is.
#[derive(Clone, Copy)]
pub struct BayLook {
    pub open: f32,
    pub level: f32,
}

fn ramp_of(core: &Core) -> Ramp {
    if core.is(Special::Coolant) { ICE } else { KINDS[core.kind as usize] }
}

pub fn shine(light: &mut Canvas, game: &Reactor, bays: &[BayLook; 4], stage: &Stage) {
    let dark = 1.0 - stage.lamps;
    for core in &game.cores {
        let at = stage.place_core(core);
        light.glow(
            at,
            58.0 + 42.0 * dark,
            ramp_of(core).shade(2).mix(CREAM, 0.15 + 0.15 * dark).alpha(0.55 + 0.35 * dark),
        );
    }
    for (bay, look) in game.bays.iter().zip(bays) {
        light.glow(stage.place(bay.at), 105.0, KINDS[bay.kind as usize].shade(3).alpha(look.open * (0.3 + 0.1 * dark)));
    }
}

/// What the room's light falls on: the bays' rims and doors, and the cores' shadows.
pub fn draw_lit(canvas: &mut Canvas, game: &Reactor, bays: &[BayLook; 4], stage: &Stage) {
    for (number, (bay, look)) in game.bays.iter().zip(bays).enumerate() {
        let (at, ramp) = (stage.place(bay.at), KINDS[bay.kind as usize]);
        let pit = Rect::around(at, Vec2::splat(PIT));
        canvas.rect(pit.grow(9.0).shift(vec2(3.0, 4.0)), INK.alpha(0.5)).corners(7.0);
        canvas.rect(pit, SOOT.shade(1));
        for column in 0..PIT as i32 / 4 {
            let wave = 2.0 * math::sin(column as f32 * 0.8 + stage.seconds * 4.0);
            let depth = (5.0 + look.level * (PIT - 7.0) + wave).round();
            for (from, height, shade) in [(depth, depth, 0), (depth, (depth * 0.5).round(), 1), (depth, 2.0, 2)] {
                canvas
                    .rect(Rect::new(pit.min.x + column as f32 * 4.0, pit.max.y - from, 4.0, height), ramp.shade(shade));
            }
        }
        if look.open < 0.95 {
            canvas.sprite("doors", at).frame((look.open * DOOR_FRAMES as f32) as u32);
        }
        canvas.sprite("bay", at).frame(if number < game.shift.bays { bay.kind as u32 } else { 4 });
    }
    for core in &game.cores {
        let lift = if core.motion == Motion::Loose { 1.0 } else { 2.4 };
        let at = stage.place_core(core) + vec2(2.0, 5.0) * lift;
        canvas.circle(at, CORE, INK.alpha(0.55)).scale(vec2(1.0, 0.8));
    }
}

pub fn draw_glowing(canvas: &mut Canvas, game: &Reactor, bays: &[BayLook; 4], stage: &Stage) {
    let swapping = game.shift.swaps && game.phase == Phase::Work && game.swap_wait < SWAP_WARNING;
    for (bay, look) in game.open_bays().iter().zip(bays) {
        let (at, ramp) = (stage.place(bay.at), KINDS[bay.kind as usize]);
        let wanted = game.cores.iter().any(|core| core.is_held() && core.fits(bay.kind));
        let pulse = if wanted { 1.12 + 0.06 * math::sin(stage.seconds * 14.0) } else { 1.0 };
        let spin = if swapping { math::cos(game.swap_wait * 12.0) } else { 1.0 };
        if look.open > 0.6 {
            canvas.sprite("emblem", at).frame(bay.kind as u32).scale(vec2(pulse * spin, pulse));
        }
        if wanted || swapping {
            let outline = Rect::around(at, Vec2::splat(BAY + 6.0));
            canvas.rect(outline, if swapping { AMBER } else { ramp.shade(4) }).corners(10.0).band(2.0);
        }
        for pip in 0..game.capacity() {
            let x = (pip as f32 - game.capacity() as f32 / 2.0) * 6.0;
            let socket = Rect::new(at.x + x, at.y + PIT / 2.0 + 3.0, 6.0, 5.0);
            canvas.rect(socket, INK);
            canvas.rect(socket.grow(-1.0), ramp.shade(if pip < bay.fill { 4 } else { 0 }));
        }
    }
    for raised in [false, true] {
        for core in game.cores.iter().filter(|core| (core.motion != Motion::Loose) == raised) {
            draw_core(canvas, core, game, stage);
        }
    }
    if game.uses_claw && game.phase != Phase::Meltdown {
        draw_claw(canvas, game, stage);
    }
}

fn draw_core(canvas: &mut Canvas, core: &Core, game: &Reactor, stage: &Stage) {
    let panic = if core.is(Special::Coolant) { 0.0 } else { math::ramp(PANIC_FUSE, 0.0, core.fuse) };
    let beat = (stage.seconds * 30.0) as i32;
    let tremble =
        (vec2(noise::white(beat, core.id as i32, 1), noise::white(beat, core.id as i32, 2)) - 0.5) * 4.0 * panic;
    let mut at = stage.place_core(core) + tremble;
    let stride = math::sin(core.age * (9.0 + 10.0 * panic) + core.id as f32);
    let mut stretch = match core.motion {
        Motion::Loose => vec2(1.0 - 0.05 * stride, 1.0 + 0.05 * stride),
        Motion::Thrown => Vec2::splat(1.15),
        Motion::Held(hand) => {
            let since = game.hands[usize::from(hand)].closed.unwrap_or(1.0);
            let squash = 0.4 * math::cos(since * 26.0) * math::ramp(0.35, 0.0, since);
            vec2(1.2 + squash, 1.2 - squash)
        }
    };
    stretch *= math::overshoot(0.3 + core.age * 3.0) * (1.0 + 0.18 * panic);
    at = (at - vec2(0.0, stride.abs() * 1.5)).round();

    let mark = core.special.filter(|&special| special != Special::Coolant).map(|special| special as u32);
    let behind = matches!(core.special, Some(Special::Volatile | Special::Shifting));
    canvas.glow(at, 26.0, ramp_of(core).shade(2).alpha(0.4));
    if let Some(mark) = mark.filter(|_| behind) {
        let hurry = if core.is(Special::Shifting) { core.morph * -2.6 } else { core.age * 3.0 };
        canvas.sprite("special", at).frame(mark).turn(hurry).scale(stretch);
    }
    let frame = if core.is(Special::Coolant) { 4 } else { core.kind as u32 };
    canvas.sprite("core", at).frame(frame).scale(stretch);
    if panic > 0.0 && (core.fuse * (3.0 + 3.0 * panic)).fract() < 0.4 {
        canvas.sprite("core", at).frame(frame).scale(stretch).tint(Color::WHITE.alpha(0.7)).additive();
    }
    if let Some(mark) = mark.filter(|_| !behind) {
        canvas.sprite("special", at).frame(mark).scale(stretch);
    }
    draw_face(canvas, core, at + (stage.layout.turn(core.heading) * 1.4).round(), panic);

    if game.mode != Mode::Calm {
        let left = (core.fuse / core.full_fuse * FUSE_PIPS as f32).ceil() as u32;
        let color = if panic > 0.0 {
            ALARM
        } else if left * 2 <= FUSE_PIPS {
            AMBER
        } else {
            ramp_of(core).shade(3)
        };
        let radius = if mark.is_some() { 21.0 } else { 18.0 } * stretch.max_element().max(1.06) / 1.06;
        let place = |pip| at + (Vec2::from_angle(math::TAU * (pip as f32 / FUSE_PIPS as f32 - 0.25)) * radius).round();
        for (shift, color) in [(Vec2::ONE, INK), (Vec2::ZERO, color)] {
            (0..left).for_each(|pip| _ = canvas.rect(Rect::around(place(pip) + shift, Vec2::splat(2.0)), color));
        }
        // The burning end.
        canvas.glow(place(left), 9.0, AMBER);
        canvas.rect(Rect::around(place(left), Vec2::splat(4.0)), CREAM).corners(1.0);
    }
}

/// Eyes that blink and look where it is going, and a mouth that opens as the fuse runs out.
fn draw_face(canvas: &mut Canvas, core: &Core, at: Vec2, panic: f32) {
    let alarmed = panic > 0.0 || core.motion != Motion::Loose;
    let blinking = !alarmed && (core.age * 0.4 + core.id as f32 * 0.37).fract() < 0.05;
    for side in [-4.0, 4.0] {
        let eye = at + vec2(side, 0.0);
        if alarmed {
            canvas.rect(Rect::around(eye, vec2(6.0, 6.0)), Color::WHITE).corners(2.0);
        }
        canvas.rect(
            Rect::around(eye, if blinking { vec2(4.0, 2.0) } else { vec2(2.0, if alarmed { 2.0 } else { 4.0 }) }),
            INK,
        );
    }
    if panic > 0.0 {
        canvas.rect(Rect::new(at.x - 2.0, at.y + 4.0, 4.0, (1.0 + 3.0 * panic).round()), INK);
    }
}

fn draw_claw(canvas: &mut Canvas, game: &Reactor, stage: &Stage) {
    let claw = &game.hands[CLAW];
    let at = stage.place(claw.was.lerp(claw.at, stage.blend));
    if let Some(core) = game.claw_target().map(|index| &game.cores[index]).filter(|core| !core.is_held()) {
        let target = stage.place_core(core).round();
        for corner in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
            for arm in [Vec2::X, Vec2::Y] {
                canvas.line(target + corner * 21.0, target + corner * (21.0 - arm * 7.0), 2.0, AMBER);
            }
        }
    }
    canvas
        .sprite("hand", at + vec2(0.0, if claw.closed.is_some() { 6.0 } else { 0.0 }))
        .frame(claw.closed.is_some().into());
}
