//! Feeds the HUD's store, and draws what follows the camera: the crosshair and the markers.

use super::menus::clock;
use super::{AMBER, ICE, INK, LABEL, RED, hud};
use crate::controls::{SYNC, TORCH, USE};
use crate::sim::{Deed, Erebus, Event, Item, Power, Usable, Wound, zone_of};
use crate::story::{LOGS, STAGES};
use nihilo::math::{self, PI};
use nihilo::render::{Canvas, Lens, Scene};
use nihilo::ui::Hud;
use nihilo::{Color, Device, Rect, Settings, TICK, Vec2, Vec3, vec2};

const NAMES: [&str; 3] = ["Pistol", "Rifle", "Shotgun"];
const BANNER_SECONDS: f32 = 4.0;
const GAIN_SECONDS: f32 = 1.8;
const STRIKE_SECONDS: f32 = 0.25;

/// A value, and the seconds for which it is still shown.
#[derive(Default)]
struct Passing<T>(T, f32);

#[derive(Default)]
pub struct Instruments {
    pub hud: Hud,
    /// Whether the widgets were declared for a touch screen and for a tall one, and the subtitles' size and backing.
    layout: Option<(bool, bool, [f32; 2])>,
    banner: Passing<String>,
    gain: Passing<String>,
    /// The colour of the mark of a shot that landed.
    strike: Passing<Color>,
    has_lit_torch: bool,
}

impl Passing<String> {
    fn text(&self) -> &str {
        if self.1 > 0.0 { &self.0 } else { "" }
    }
}

fn has_yet_to_walk(game: &Erebus) -> bool {
    game.player.stride < 0.5 && game.stage() == 1
}

fn stroke(canvas: &mut Canvas, from: Vec2, to: Vec2, color: Color) {
    canvas.line(from, to, 2.8, INK.alpha(0.45 * color.a));
    canvas.line(from, to, 1.1, color);
}

/// Four strokes that point away from `center`.
fn star(canvas: &mut Canvas, center: Vec2, turn: f32, [inner, outer]: [f32; 2], color: Color) {
    for way in [0.0, 0.5, 1.0, 1.5].map(|quarter| Vec2::from_angle(turn + quarter * PI)) {
        stroke(canvas, center + way * inner, center + way * outer, color);
    }
}

impl Instruments {
    pub fn follow(&mut self, game: &Erebus, events: &[Event]) {
        for left in [&mut self.banner.1, &mut self.gain.1, &mut self.strike.1] {
            *left -= TICK;
        }
        self.has_lit_torch |= game.player.torch;
        for event in events {
            match *event {
                Event::Stage(stage) => {
                    self.banner = Passing(format!("STAGE {stage}\n{}", STAGES[usize::from(stage) - 1]), BANNER_SECONDS);
                }
                Event::Took { item, .. } => {
                    let words = match item {
                        Item::Weapon(weapon) => [NAMES[weapon as usize], ""],
                        Item::Rounds(weapon) => [NAMES[weapon as usize], " rounds"],
                        _ => ["First aid", ""],
                    };
                    self.gain = Passing(["+\n", words[0], words[1]].concat(), GAIN_SECONDS);
                }
                Event::Wounded { wound, .. } if wound != Wound::Plating => {
                    self.strike = Passing(if wound == Wound::Weak { AMBER } else { ICE }, STRIKE_SECONDS);
                }
                Event::Enemy { deed: Deed::Died, .. } => self.strike = Passing(RED, STRIKE_SECONDS * 1.5),
                _ => {}
            }
        }
    }

    /// A key and what it would do, on two lines.
    fn prompt(&self, game: &Erebus, device: Device, settings: &Settings) -> String {
        let names = [USE, SYNC, TORCH].map(|action| settings.control(action, device).to_ascii_uppercase());
        let [work, sync, torch] = names.each_ref().map(String::as_str);
        let dark = game.power[zone_of(game.player.room) as usize] == Power::Out;
        let haunted = game.ghosts().any(|ghost| ghost.wanted && ghost.at.distance(game.player.eye()) < 6.0);
        match game.prompt {
            Some(prompt) if prompt.usable == Usable::LockedDoor => ["", "", "\n", prompt.text],
            Some(prompt) => [if prompt.seconds > 0.0 { "HOLD " } else { "" }, work, "\n", prompt.text],
            None if haunted && !game.sync.active => {
                [if device == Device::Touch { "" } else { "HOLD " }, sync, "\n", "See what happened here"]
            }
            None if dark && !self.has_lit_torch && game.finale.is_none() => ["", torch, "\n", "Light the way"],
            None if has_yet_to_walk(game) => match device {
                Device::Touch => ["", "DRAG", "\n", "Left side to move, right to look"],
                Device::Pad => ["", "STICKS", "\n", "Move. Start, then Buttons, lists the rest"],
                _ => ["", "WASD", "\n", "Move. Esc, then Buttons, lists the rest"],
            },
            None => [""; 4],
        }
        .concat()
    }

    pub fn draw(
        &mut self,
        game: &Erebus,
        canvas: &mut Canvas,
        area: Rect,
        (device, settings): (Device, &Settings),
        seconds: f32,
    ) {
        let subtitles = [settings.subtitle_size, settings.subtitle_backing];
        let layout = (device == Device::Touch, area.size().y > area.size().x, subtitles);
        if self.layout.replace(layout) != Some(layout) || game.finale.is_some() && self.hud.get("health").is_some() {
            self.hud = hud::declare(layout.0, layout.1, subtitles);
        }
        let (prompt, objective, rounds) = (self.prompt(game, device, settings), game.objective(), game.arms.rounds());
        let (hud, percent) = (&mut self.hud, |share: f32| (share * 100.0).ceil());
        let line = game.radio.subtitle.map(|subtitle| [subtitle.line.speaker.name(), subtitle.line.text].join("\n"));
        hud.set("subtitle", line.unwrap_or_default());
        if game.finale.is_none() {
            let ammo = game
                .arms
                .held
                .map(|weapon| weapon.stats())
                .map(|gun| format!("{}\n{} of {}\n{} spare", gun.name, rounds.loaded, gun.magazine, rounds.spare));
            let log = game.reading.filter(|_| !game.in_fight()).map(|index| &LOGS[index]);
            let log = log.map(|log| format!("{}\n{}\n— {}, day {}", log.title, log.text, log.author, log.day));
            let countdown = objective.countdown.map(|left| clock(left.ceil() as u32));
            // A log's card lies where these would.
            let [goal, gain] = if log.is_some() { [""; 2] } else { [objective.text, self.gain.text()] };
            for (key, text) in [("ammo", ammo), ("log", log), ("countdown", countdown), ("prompt", Some(prompt))] {
                hud.set(key, text.unwrap_or_default());
            }
            for (key, text) in [("objective", goal), ("banner", self.banner.text()), ("gain", gain)] {
                hud.set(key, text);
            }
            hud.set("health", game.player.health.ceil());
            hud.set("sync", percent(game.sync.meter));
            hud.set("breath", percent(game.player.breath));
            hud.set("work", percent(game.prompt.map_or(objective.watched, |prompt| prompt.progress)));
        }
        hud.draw(canvas, area, seconds);
    }

    pub fn mark(&self, game: &Erebus, canvas: &mut Canvas, scene: &Scene, blend: f32) {
        if game.finale.is_some() {
            return;
        }
        let (camera, size, middle) = (scene.camera, canvas.size(), canvas.size() / 2.0);
        let lens = Lens::new(size).bend(scene.grade.warp);
        let seen = |at: Vec3| {
            let flat = camera.project(at, size.x / size.y).filter(|flat| (*flat - 0.5).abs().max_element() < 0.5)?;
            Some(lens.canvas_to_screen(flat * size) * size)
        };
        for enemy in game.enemies.iter().filter(|enemy| game.is_revealed(enemy)) {
            let at = enemy.weak_point() + (enemy.previous - enemy.body.position) * (1.0 - blend);
            if let Some((center, top)) = seen(at).zip(seen(at + Vec3::Y * enemy.kind.stats().weak.radius)) {
                let (radius, color) = (center.distance(top).max(4.0), AMBER.alpha(game.mood.sync));
                canvas.circle(center, radius, color).band(1.2);
                star(canvas, center, PI / 4.0, [radius, radius + 4.0], color);
            }
        }
        // A prompt, or the first hint, would lie over the marker.
        let is_clear = game.prompt.is_none() && !has_yet_to_walk(game);
        for at in game.objective().markers.into_iter().flatten().filter(|_| is_clear) {
            let (own, limit) = (camera.to_world().inverse().transform_point3(at), middle * vec2(0.9, 0.6));
            let aside = vec2(own.x, if own.z > 0.0 { 0.0 } else { -own.y }).normalize_or(Vec2::X);
            let offset = seen(at).map_or(aside * 1e4, |at| at - middle);
            let center = middle + offset / (offset / limit).length().max(1.0);
            let color = AMBER.alpha(0.9 - 0.6 * game.mood.threat);
            let mut corner = Vec2::X * 5.0;
            for _ in 0..4 {
                stroke(canvas, center + corner, center + corner.perp(), color);
                corner = corner.perp();
            }
            let distance = format!("{} m", own.length().round() as u32);
            let (style, under) = (LABEL.tracking(0.5).color(color).centered(), center + vec2(0.0, 15.0));
            canvas
                .rect(Rect::around(under, vec2(style.width(&distance) + 8.0, 13.0)), INK.alpha(0.5 * color.a))
                .corners(2.0);
            canvas.text(&distance, under, style);
        }
        canvas.circle(middle, 1.8, INK.alpha(0.4));
        canvas.circle(middle, 1.0, ICE);
        if game.arms.held.is_some() && !game.player.sprinting {
            let edge = camera.position() + camera.forward() + camera.to_world().y_axis.truncate() * game.arms.spread;
            let gap = 3.0 + seen(edge).map_or(0.0, |edge| edge.distance(middle));
            star(canvas, middle, 0.0, [gap, gap + 3.5], ICE.alpha(0.75));
        }
        if self.strike.1 > 0.0 {
            star(canvas, middle, PI / 4.0, [7.0, 13.0], self.strike.0.alpha(math::ramp(0.0, 0.15, self.strike.1)));
        }
    }
}
