//! What the player sees. A frame is seven draw calls: lights, the room, the background shader, what glows, the
//! shimmer, the HUD and menus, and the CRT.

mod art;
mod dome;
mod floor;
mod hints;
mod instruments;
mod layout;
mod lights;
mod menus;
mod mood;
mod palette;
mod screen;
mod sparks;

use crate::audio::{self, Director};
use crate::sim::tuning::FIELD;
use crate::sim::{Core, Event, Kind, Reactor, Scores, Special};
use floor::BayLook;
pub(crate) use floor::PANIC_FUSE;
use hints::Banner;
use layout::Layout;
pub(crate) use mood::Mood;
use nihilo::play2d::Shake;
use nihilo::render::{Canvas, Lens, Pass, Target};
use nihilo::ui::{Hud, Menu, Space};
use nihilo::{
    Audio, Color, Do, Frame, Page, Pages, Phrase, Quality, Recipes, Rect, Settings, TICK, Vec2, View, Words, math, vec2,
};
use palette::{ALARM, AMBER, CREAM, ICE, INK, KINDS};
use serde::Serialize;
use sparks::Sparks;

const LIGHT: Target = Target::new("light");
const ROOM: Target = Target::new("room");
const SCENE: Target = Target::new("scene");
/// Where the floor's fans turn.
const FANS: [Vec2; 4] = [vec2(-80.0, -116.0), vec2(80.0, -116.0), vec2(-80.0, 116.0), vec2(80.0, 116.0)];

/// What every part of a frame needs to know.
struct Stage {
    layout: &'static Layout,
    center: Vec2,
    blend: f32,
    seconds: f32,
    /// How much of the room's light is on.
    lamps: f32,
    flashes: f32,
}

impl Stage {
    fn place(&self, field: Vec2) -> Vec2 {
        self.center + self.layout.turn(field)
    }

    fn place_core(&self, core: &Core) -> Vec2 {
        self.place(core.was.lerp(core.at, self.blend))
    }
}

/// The reactor room.
pub struct Room {
    /// The mood, with its heat eased so that nothing jumps.
    mood: Mood,
    lamps: f32,
    /// A clock that runs faster with heat.
    churn: f32,
    shake: Shake,
    /// Where the latest shock wave began, how long ago, and how strong it is.
    wave: (Vec2, f32, f32),
    shown_score: u32,
    /// Another tab may better them in the middle of this run.
    scores: Scores,
    bays: [BayLook; 4],
    banner: Option<Banner>,
    sparks: Sparks,
    /// With the room and the words that it was declared for.
    hud: Option<(Hud, &'static str, Words)>,
    director: Director,
}

impl Room {
    fn react(&mut self, game: &Reactor, event: &Event) {
        let mut announce = |headline, under, color| {
            self.banner = Some(Banner { shift: game.number, headline, under, color, age: 0.0 });
        };
        // translate
        match *event {
            Event::ShiftBegan => announce(game.shift.name, None, AMBER),
            Event::ShiftCleared { points } => announce("Clear!", Some(format!("+{points}").into()), KINDS[2].shade(3)),
            Event::FailsafeFired => announce("Failsafe", Some(Phrase::new("It will not work twice")), ICE.shade(2)),
            Event::MeltdownBegan => announce("MELTDOWN", Some(Phrase::new("Containment has failed")), ALARM),
            Event::Blast { at, power, .. } => {
                self.shake.raise(5.0 * power);
                self.wave = (at, 0.0, 4.0);
            }
            Event::DomeBurst => {
                self.shake.raise(14.0);
                self.wave = (Vec2::ZERO, 0.0, 12.0);
            }
            Event::Wrong { .. } => self.shake.raise(4.0),
            Event::Vented { .. } => self.shake.raise(2.0),
            _ => {}
        }
        self.sparks.react(event);
    }

    /// What the room's light falls on.
    fn paint_room(&self, canvas: &mut Canvas, game: &Reactor, stage: &Stage) {
        for fan in FANS {
            canvas.sprite("fan", stage.place(fan)).frame((self.churn * 16.0) as u32);
        }
        canvas.sprite(stage.layout.room, stage.center);
        for (&scorch, turn) in self.sparks.scorches.iter().zip(0..) {
            canvas
                .sprite("special", stage.place(scorch))
                .turn(scorch.x)
                .tint(Color::BLACK.alpha(0.4 - turn as f32 * 0.015));
        }
        floor::draw_lit(canvas, game, &self.bays, stage);
    }

    /// The HUD, the menus and other words, which do not shimmer.
    fn paint_words(&mut self, canvas: &mut Canvas, game: &Reactor, stage: &Stage, frame: &mut Frame) {
        let (room, words) = (stage.layout.room, frame.words);
        self.hud.take_if(|hud| (hud.1, hud.2) != (room, words));
        let (hud, ..) = self.hud.get_or_insert_with(|| (instruments::declare(stage.layout, words), room, words));
        instruments::update(hud, game, &self.mood, self.shown_score, self.churn, words);
        let best = words.fill("BEST {score}", &[("score", &game.best_of(&self.scores).max(self.shown_score))]);
        hud.set("best", if frame.behind_title { words.get("DEMO") } else { &best });
        let banner = self.banner.as_ref().map(|banner| (banner, banner.under(game, frame)));
        let announcement = banner.as_ref().map(|(banner, under)| [words.get(banner.headline), under].join(". "));
        hud.set("announcement", announcement.unwrap_or_default());
        let area = canvas.area();
        hud.draw(canvas, area, frame.seconds);
        if frame.has_menu() {
            canvas.rect(area, INK.alpha(if frame.page == Page::Title { 0.15 } else { 0.35 }));
        } else {
            let mut floor = Space::new(Rect::around(stage.center, stage.layout.turn(FIELD.size())));
            banner.iter().for_each(|(banner, under)| banner.draw(canvas, &mut floor, under, words));
            self.sparks.write(canvas, &mut floor, stage, words);
            if game.is_teaching() && self.mood.strain == 0.0 {
                hints::teach(canvas, game, stage);
                hints::name_controls(canvas, frame);
            }
        }
        menus::draw(canvas, frame);
    }
}

impl View for Room {
    type Game = Reactor;

    fn recipes(recipes: &mut Recipes) {
        art::list(recipes);
        audio::list(recipes);
    }

    fn new(game: &Reactor, scores: &Scores) -> Self {
        let mood = Mood::of(game);
        Self {
            mood,
            lamps: if mood.dark { 0.0 } else { 1.0 },
            churn: 0.0,
            shake: Shake::default(),
            wave: (Vec2::ZERO, 0.0, 0.0),
            shown_score: game.score,
            scores: scores.clone(),
            bays: std::array::from_fn(|bay| BayLook {
                open: f32::from(u8::from(bay < game.shift.bays && game.number > 1)),
                level: 0.0,
            }),
            banner: None,
            sparks: Sparks::new(),
            hud: None,
            director: Director::default(),
        }
    }

    fn observe(&mut self, game: &Reactor, events: &[Event], audio: &mut Audio) {
        let still_holds = |event: &&Event| **event != Event::BestBeaten || game.score >= game.best_of(&self.scores);
        let events = &events.iter().filter(still_holds).copied().collect::<Vec<_>>();
        let mood = Mood::of(game);
        self.mood = Mood { heat: math::lerp(self.mood.heat, mood.heat, 0.08), ..mood };
        self.lamps = math::approach(self.lamps, if mood.dark { 0.0 } else { 1.0 }, 1.5 * TICK);
        self.churn += TICK * (1.0 + 2.5 * self.mood.heat);
        self.shake.step(TICK);
        self.shake.raise(if mood.burst.is_none() { 4.0 * mood.strain } else { 0.0 });
        self.wave.1 += TICK;
        self.shown_score += game.score.saturating_sub(self.shown_score).div_ceil(6);
        for (number, (look, bay)) in self.bays.iter_mut().zip(&game.bays).enumerate() {
            let open = number < game.shift.bays && bay.shut == 0.0;
            look.open = math::approach(look.open, f32::from(u8::from(open)), 7.0 * TICK);
            look.level = math::lerp(look.level, bay.fill as f32 / game.capacity() as f32, 0.15);
        }
        self.banner.iter_mut().for_each(|banner| banner.age += TICK);
        events.iter().for_each(|event| self.react(game, event));
        self.sparks.tick(game);
        self.director.follow(game, events, &self.mood, audio);
    }

    fn progress_changed(&mut self, scores: &Scores) {
        self.scores = scores.clone();
    }

    fn lens(game: &Reactor, screen: Vec2, settings: &Settings) -> Lens {
        let layout = Layout::of(screen);
        let canvas = layout.canvas(screen);
        Lens::new(canvas).bend(Mood::of(game).bend() * settings.warp).world(layout.field_to_canvas(canvas))
    }

    fn draw(&mut self, game: &Reactor, frame: &mut Frame) {
        let (size, mood, settings) = (frame.lens.canvas(), self.mood, frame.settings);
        let stage = Stage {
            layout: Layout::of(frame.size),
            center: size / 2.0,
            blend: frame.blend,
            seconds: frame.seconds,
            lamps: self.lamps,
            flashes: 0.3 + 0.7 * settings.flashes,
        };
        let (mut light, [mut room, mut glowing, mut words]) = (Canvas::new(size), [size; 3].map(Canvas::crisp));
        let ambient = lights::shine(&mut light, &mut glowing, &mood, &stage);
        floor::shine(&mut light, game, &self.bays, &stage);
        self.sparks.shine(&mut light, &stage);
        self.paint_room(&mut room, game, &stage);
        dome::draw(&mut glowing, &mood, self.lamps, self.churn);
        floor::draw_glowing(&mut glowing, game, &self.bays, &stage);
        self.sparks.draw(&mut glowing, &stage);
        self.paint_words(&mut words, game, &stage, frame);

        let moving = f32::from(u8::from(matches!(frame.page, Page::Playing | Page::Title)));
        let jolt = self.shake.offset() * settings.shake * moving;
        let (wave_at, wave_age) = (stage.place(self.wave.0), self.wave.1);
        let wave =
            [wave_at.x, wave_at.y, wave_age * 380.0, self.wave.2 * math::ramp(0.5, 0.0, wave_age) * settings.warp];
        let flash = mood.burst.map_or(0.0, |since| math::ramp(0.3, 0.0, since)) * 0.85 * settings.flashes;
        let fringe = if frame.quality == Quality::Low {
            0.0
        } else {
            0.25 + 0.9 * mood.heat * mood.heat + 0.12 * self.shake.pixels()
        };
        // Scanlines need two of the screen's rows for each of the art's, or they beat against them.
        let lines = math::ramp(1.5, 2.4, frame.size.y / size.y) * (0.3 + 0.15 * mood.heat);
        // A long run's clock would lose the precision that the shaders' sines need.
        let time = [self.churn % (200.0 * math::PI)];

        let background = Pass::new(&screen::BACKGROUND).texture("room", ROOM).texture("light", LIGHT);
        let shimmer = Pass::new(&screen::SHIMMER)
            .texture("scene", SCENE)
            .uniform("shimmer", &[(0.4 + 1.0 * mood.heat * mood.heat + mood.strain) * settings.warp])
            .uniform("shake", &jolt.to_array())
            .uniform("wave", &wave);
        let crt = Pass::new(&screen::CRT)
            .texture("picture", ROOM)
            .uniform("art", &size.to_array())
            .uniform("flash", &[CREAM.r * flash, CREAM.g * flash, CREAM.b * flash])
            .uniform("barrel", &[Mood::of(game).bend() * settings.warp])
            .uniform("fringe", &[fringe * settings.warp])
            .uniform("lines", &[lines]);
        let gpu = &mut *frame.gpu;
        gpu.target(LIGHT, size / 4.0).clear(ambient).draw(&light);
        gpu.target(ROOM, size).clear(Color::CLEAR).draw(&room);
        gpu.target(SCENE, size).pass(background.uniform("heat", &[mood.heat]).uniform("time", &time)).draw(&glowing);
        gpu.target(ROOM, size).pass(shimmer.uniform("time", &time)).draw(&words);
        gpu.screen().pass(crt);
    }

    fn menu(&self, game: &Reactor, pages: &Pages<Reactor>) -> Option<Menu<Do>> {
        menus::menu(game, pages)
    }

    fn hud(&self) -> Option<&Hud> {
        self.hud.as_ref().map(|hud| &hud.0)
    }

    fn facts(game: &Reactor, lens: &Lens) -> impl Serialize {
        let seen = |kind, special, at| {
            let Vec2 { x, y } = lens.world_to_screen(at);
            Seen { kind, special, x, y }
        };
        Facts {
            score: game.score,
            best: game.best.max(game.score),
            instability: game.instability,
            shift: game.number,
            sorted: game.sorted,
            held: game.cores.iter().filter(|core| core.is_held()).count(),
            cores: game.cores.iter().map(|core| seen(core.kind, core.special, core.at)).collect(),
            bays: game.open_bays().iter().map(|bay| seen(bay.kind, None, bay.at)).collect(),
        }
    }
}

#[derive(Serialize)]
struct Facts {
    score: u32,
    best: u32,
    instability: f32,
    shift: u32,
    sorted: u32,
    held: usize,
    cores: Vec<Seen>,
    bays: Vec<Seen>,
}

#[derive(Serialize)]
struct Seen {
    kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    special: Option<Special>,
    x: f32,
    y: f32,
}
