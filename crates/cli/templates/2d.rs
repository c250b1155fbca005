//! Catch the stars and dodge the mines. Run `nihilo dev`, change any number here, and save.

use nihilo::paint::{Part, Ramp, Sprite};
use nihilo::render::{Canvas, Lens, Type};
use nihilo::sound::{Layer, Play, Sound};
use nihilo::starter::{Mood, music, sounds};
use nihilo::ui::{Menu, Theme};
use nihilo::*;

// The tuning table. Lengths are pixels from the middle of the arena, and times are seconds.
const ARENA: f32 = 160.0;
const SHIP_SPEED: f32 = 170.0;
const MINE_SPEED: [f32; 3] = [45.0, 65.0, 90.0]; // easy, normal, hard
const SHIELD_TIME: f32 = 2.0;
const LIVES: u32 = 3;
const STARS_TO_WIN: u32 = 15;

const GOLD: Ramp = Ramp::new(&[0x703010, 0xc07018, 0xffc030, 0xffe880, 0xffffff]);
const STEEL: Ramp = Ramp::new(&[0x202850, 0x5070a8, 0xa8c8e8, 0xe0f0ff, 0xffffff]);
const RED: Ramp = Ramp::new(&[0x300828, 0x801040, 0xe03058, 0xff8080, 0xffe0d0]);
const CYAN: Ramp = Ramp::new(&[0x083050, 0x1078a8, 0x30d0f0, 0xb0ffff]);

/// The rules, and the state of one run.
#[derive(Default, serde::Serialize)]
struct Arcade {
    rng: u64,
    difficulty: Difficulty,
    ship: Vec2,
    velocity: Vec2,
    star: Vec2,
    /// Each mine's place and heading.
    mines: Vec<(Vec2, Vec2)>,
    shield: f32,
    bonus: f32,
    hits: u32,
    stars: u32,
    score: u32,
}

enum Event {
    Caught,
    Hit,
}

impl Game for Arcade {
    type Event = Event;
    type Progress = u32; // the best score

    fn about() -> About {
        About::new("star-catcher", "Star Catcher").bots(&["greedy"]).behind_title("start", Some("greedy"))
    }

    fn start(setup: &Setup, _: &u32) -> Self {
        let (star, mines) = (vec2(0.0, -90.0), vec![(vec2(-ARENA, 0.0), vec2(0.6, 0.8))]);
        Self { rng: setup.seed, difficulty: setup.difficulty, star, mines, bonus: 100.0, ..Self::default() }
    }

    fn tick(&mut self, input: &Input, events: &mut Vec<Event>) {
        // The ship flies to a finger or the mouse, or else follows the keys or the pad.
        let steer = if let Pointer::Down(at) = input.pointers[0] { (at - self.ship) / 30.0 } else { input.stick };
        self.velocity = self.velocity.lerp(steer.clamp_length_max(1.0) * SHIP_SPEED, 0.14);
        self.ship = (self.ship + self.velocity * TICK).clamp_length_max(ARENA - 10.0);
        (self.shield, self.bonus) = (self.shield - TICK, self.bonus - 25.0 * TICK);
        for (mine, heading) in &mut self.mines {
            if mine.length() > ARENA {
                *heading = (self.ship - *mine).normalize_or_zero();
            }
            *mine += *heading * MINE_SPEED[self.difficulty as usize] * TICK;
            if self.shield <= 0.0 && mine.distance(self.ship) < 14.0 {
                (self.hits, self.shield) = (self.hits + 1, SHIELD_TIME);
                events.push(Event::Hit);
            }
        }
        if self.ship.distance(self.star) < 20.0 {
            let mut rng = Rng::new(self.rng);
            (self.stars, self.score, self.bonus) = (self.stars + 1, self.score + 50 + self.bonus as u32, 100.0);
            self.mines.push((-self.star.normalize_or_zero() * ARENA, rng.direction()));
            self.star =
                (rng.direction() * 0.9 - self.star.normalize_or_zero()).normalize() * rng.range(0.4, 0.85) * ARENA;
            self.rng = rng.bits();
            events.push(Event::Caught);
        }
    }

    fn outcome(&self) -> Option<&'static str> {
        if self.hits >= LIVES { Some("lost") } else { (self.stars >= STARS_TO_WIN).then_some("won") }
    }

    fn keep(&self, _: &Event, best: &mut u32) {
        *best = self.score.max(*best);
    }

    fn bot(_: &str, _: u64) -> Box<dyn Bot<Self>> {
        Box::new(|game: &Self| {
            let fear = |away: Vec2| away.normalize_or_zero() * 2.5 * math::ramp(50.0, 15.0, away.length());
            let dodge: Vec2 = game.mines.iter().map(|mine| fear(game.ship - mine.0)).sum();
            let mut input = Input::default();
            input.stick = ((game.star - game.ship).normalize_or_zero() + dodge).normalize_or_zero();
            input
        })
    }
}

fn ship() -> Sprite {
    let wings = [vec2(14.0, 5.0), vec2(26.0, 24.0), vec2(14.0, 19.0), vec2(2.0, 24.0)];
    Sprite::new(28, 28)
        .with(Part::shape(&wings).bevel(3.0).ramp(STEEL).tone(0.15))
        .with(Part::pipe(&[vec2(14.0, 5.0), vec2(14.0, 20.0)], 3.5).gloss(0.6))
        .with(Part::disc(vec2(14.0, 11.0), 3.0).dome(3.0).ramp(CYAN).glow(0.6))
}

fn star() -> Sprite {
    Sprite::new(26, 26).with(Part::star(vec2(13.0, 13.0), 12.5, 6.0, 5).bevel(5.0).ramp(GOLD).gloss(0.6))
}

fn mine() -> Sprite {
    let spikes = Part::star(vec2(11.0, 11.0), 11.0, 5.0, 8).bevel(2.0).ramp(RED).tone(0.15);
    Sprite::new(22, 22).with(spikes).with(Part::disc(vec2(11.0, 11.0), 6.0).dome(6.0).gloss(0.8))
}

fn chime() -> Sound {
    Sound::new().layer(Layer::sine(660.0).fm(2.0, 1.5).notes(&[0, 7, 12], 0.05).decay(0.4)).echo(0.12, 0.3).level(0.35)
}

/// How it looks and sounds.
#[derive(Default)]
struct Picture {
    /// Each spark's place, velocity and colour.
    sparks: Vec<(Vec2, Vec2, Color)>,
    best: u32,
}

impl View for Picture {
    type Game = Arcade;

    fn recipes(recipes: &mut Recipes) {
        recipes.add("ship", ship);
        recipes.add("icon", star); // also the web app's icon
        recipes.add("mine", mine);
        recipes.add("chime", chime);
        recipes.add("crash", || sounds::explosion(1.2, 0.7));
        recipes.add("menu-move", || sounds::click(1.0, 1.0));
        recipes.add("theme", || music(Mood::CHEERFUL, 3));
    }

    fn new(_: &Arcade, best: &u32) -> Self {
        Self { best: *best, ..Self::default() }
    }

    fn lens(_: &Arcade, screen: Vec2, _: &Settings) -> Lens {
        let canvas = screen / screen.min_element() * 360.0;
        Lens::new(canvas).world(glam::Affine2::from_translation(canvas / 2.0))
    }

    fn observe(&mut self, game: &Arcade, events: &[Event], audio: &mut Audio) {
        audio.music(Some("theme"));
        audio.intensity(game.stars as f32 / STARS_TO_WIN as f32 + 0.2);
        for event in events {
            let (sound, ramp) = if let Event::Caught = event { ("chime", GOLD) } else { ("crash", RED) };
            audio.play(sound, Play::default().pan(game.ship.x / ARENA / 2.0));
            let mut rng = Rng::new(game.rng);
            self.sparks.extend((0..40).map(|_| (game.ship, rng.direction() * rng.range(20.0, 160.0), ramp.shade(2))));
        }
        self.sparks.push((game.ship, game.velocity * -0.4, CYAN.shade(2).alpha(0.6)));
        self.sparks.retain_mut(|(place, velocity, color)| {
            (*place, *color) = (*place + *velocity * TICK, color.alpha(0.93));
            color.a > 0.03
        });
    }

    fn draw(&mut self, game: &Arcade, frame: &mut Frame) {
        let (mut canvas, mut sky) = (Canvas::new(frame.lens.canvas()), Rng::new(1));
        let (size, middle, time) = (canvas.size(), canvas.size() / 2.0, frame.seconds);
        for hue in [0x5020a0, 0x1048a0, 0x801860].repeat(3) {
            canvas.glow(vec2(sky.unit(), sky.unit()) * size, 260.0, Color::hex(hue).alpha(0.4));
        }
        for _ in 0..160 {
            canvas.circle(vec2(sky.unit(), sky.unit()) * size, sky.range(0.3, 0.9), Color::WHITE.alpha(sky.unit()));
        }
        canvas.circle(middle, ARENA + 10.0, Color::hex(0x040818).alpha(0.8));
        canvas.circle(middle, ARENA + 10.0, CYAN.shade(2)).band(1.5);
        self.sparks.iter().for_each(|&(place, _, color)| _ = canvas.glow(middle + place, 7.0, color));
        canvas.glow(middle + game.star, 45.0, GOLD.shade(1));
        canvas.sprite("icon", middle + game.star).turn(0.3 * math::sin(time * 3.0));
        for (mine, _) in &game.mines {
            canvas.glow(middle + *mine, 26.0, RED.shade(1));
            canvas.sprite("mine", middle + *mine).turn(time * 2.0);
        }
        let ship = middle + game.ship + game.velocity * TICK * (frame.blend - 1.0);
        canvas.sprite("ship", ship).turn(math::atan2(game.velocity.x, 0.001 - game.velocity.y));
        canvas.circle(ship, 19.0, CYAN.shade(3).alpha(math::ramp(0.0, 1.0, game.shield))).band(1.5);

        let (corner, small) = (frame.safe_area().min + 18.0, Type::new(8.0).color(CYAN.shade(3)));
        canvas.text(&game.score.to_string(), corner + vec2(0.0, 4.0), Type::new(18.0).color(GOLD.shade(3)));
        canvas.text(&format!("Stars {}/{STARS_TO_WIN}", game.stars), corner + vec2(0.0, 26.0), small);
        canvas.text(&format!("Best {}", self.best), corner + vec2(0.0, 41.0), small);
        for life in game.hits..LIVES {
            canvas.sprite("ship", corner + vec2((life - game.hits) as f32 * 19.0 + 7.0, 62.0)).scale(Vec2::splat(0.6));
        }
        frame.menus(&mut canvas, frame.safe_area(), &Theme::new(0.9));
        frame.gpu.screen().clear(Color::hex(0x060818)).draw(&canvas);
    }

    fn menu(&self, game: &Arcade, pages: &Pages<Arcade>) -> Option<Menu<Do>> {
        let menu = match pages.page {
            Page::Title => pages.usual()?.text("Catch the stars. Steer by keys, pad, mouse or finger."),
            Page::Over => {
                let menu = Menu::new(if game.hits < LIVES { "You win!" } else { "Wrecked" });
                menu.figure("Score", &game.score.to_string()).button("Play again", Do::Retry).button("Title", Do::Title)
            }
            _ => return pages.usual(),
        };
        Some(menu.figure("Best", &pages.progress.to_string()))
    }
}

fn main() -> std::process::ExitCode {
    launch::<Picture>()
}
