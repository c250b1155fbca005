//! Feeds the HUD's store, and lays out all that is over the picture in play.

use super::attention::Attention;
use super::hints::{Keys, Lessons};
use super::menus::{byline, clock};
use super::{AMBER, BODY, ICE, RED, fineness, hud, markers};
use crate::sim::{Deed, Erebus, Event, Item, Wound};
use crate::story::{LOGS, Log, STAGES};
use nihilo::render::{Canvas, Scene};
use nihilo::ui::{Hud, Space};
use nihilo::{Color, Device, Frame, TICK, Vec2, Words, math, vec2};

// translate
/// What each weapon and its rounds are called.
const NAMES: [[&str; 2]; 3] = [["Pistol", "Pistol rounds"], ["Rifle", "Rifle rounds"], ["Shotgun", "Shotgun rounds"]];
const BANNER_SECONDS: f32 = 4.0;
const GAIN_SECONDS: f32 = 1.8;
const STRIKE_SECONDS: f32 = 0.25;

/// A value, and the seconds for which it is still shown.
#[derive(Default)]
struct Passing<T>(T, f32);

#[derive(Default)]
pub struct Instruments {
    pub hud: Hud,
    /// Whether the widgets were declared for a touch screen and for a tall one, the subtitles' size and backing, the
    /// scale, and their words.
    layout: Option<(bool, bool, [f32; 3], Words)>,
    /// The scale that suits the screen, once one has been seen.
    scale: Option<f32>,
    /// The stage that has begun.
    banner: Passing<u8>,
    /// The key of what was taken.
    gain: Passing<&'static str>,
    /// The colour of the mark of a shot that landed.
    strike: Passing<Color>,
    lessons: Lessons,
    attention: Attention,
}

impl<T: Copy> Passing<T> {
    fn shown(&self) -> Option<T> {
        (self.1 > 0.0).then_some(self.0)
    }
}

/// The log whose card is up.
fn open_log(game: &Erebus) -> Option<&'static Log> {
    game.journal.reading.filter(|_| !game.in_fight() && game.finale.is_none()).map(|index| &LOGS[index])
}

impl Instruments {
    pub fn is_calm(&self) -> bool {
        self.attention.is_calm()
    }

    pub fn follow(&mut self, game: &Erebus, events: &[Event]) {
        for left in [&mut self.banner.1, &mut self.gain.1, &mut self.strike.1] {
            *left -= TICK;
        }
        self.lessons.follow(game, events);
        self.attention.follow(game, events);
        for event in events {
            match *event {
                Event::Stage(stage) => self.banner = Passing(stage, BANNER_SECONDS),
                Event::Took { item, .. } => {
                    // translate
                    let name = match item {
                        Item::Weapon(weapon) => NAMES[weapon as usize][0],
                        Item::Rounds(weapon) => NAMES[weapon as usize][1],
                        _ => "First aid",
                    };
                    self.gain = Passing(name, GAIN_SECONDS);
                }
                Event::Wounded { wound, .. } if wound != Wound::Plating => {
                    self.strike = Passing(if wound == Wound::Weak { AMBER } else { ICE }, STRIKE_SECONDS);
                }
                Event::Enemy { deed: Deed::Died, .. } => self.strike = Passing(RED, STRIKE_SECONDS * 1.5),
                _ => {}
            }
        }
    }

    /// Adds the HUD's widgets, where `space` has room for them.
    pub fn draw_hud(&mut self, game: &Erebus, canvas: &mut Canvas, space: &mut Space, keys: Keys, seconds: f32) {
        let sizes = [keys.settings.subtitle_size, keys.settings.subtitle_backing, self.scale.unwrap_or(1.0)];
        let (size, words) = (space.area().size(), keys.settings.words);
        let layout = (keys.device == Device::Touch, size.y > size.x, sizes, words);
        if self.layout.replace(layout) != Some(layout) || game.finale.is_some() && self.hud.get("health").is_some() {
            self.hud = hud::declare(layout.0, layout.1, sizes, words);
        }
        let line = game.radio.subtitle.map(|subtitle| [subtitle.line.speaker.name(), subtitle.line.text]);
        let line = line.map(|parts| parts.map(|key| words.get(key)).join("\n"));
        self.hud.set("subtitle", line.unwrap_or_default());
        if game.finale.is_none() {
            self.update(game, keys);
        }
        self.attention.fade(&mut self.hud);
        self.hud.fit(canvas, space, seconds);
    }

    fn update(&mut self, game: &Erebus, keys: Keys) {
        let (hud, objective, rounds) = (&mut self.hud, game.objective(), game.arms.rounds());
        let words = keys.settings.words;
        let ammo = game.arms.held.map(|weapon| {
            let capacity = weapon.stats().gun.magazine;
            let loaded = words.fill("{part} of {whole}", &[("part", &rounds.loaded), ("whole", &capacity)]);
            let spare = words.count("{n} spare", "{n} spare", rounds.spare, &[]);
            [words.get(NAMES[weapon as usize][0]), &loaded, &spare].join("\n")
        });
        let log = open_log(game)
            .map(|log| [words.get(log.title), "\n", words.get(log.text), "\n— ", &byline(log, words)].concat());
        let banner = self.banner.shown().map(|stage| match &game.descent {
            Some(descent) => super::descent::banner(game, descent, words).join("\n"),
            None => [&words.fill("STAGE {number}", &[("number", &stage)]), words.get(STAGES[usize::from(stage) - 1])]
                .join("\n"),
        });
        let gain = self.gain.shown().map(|name| ["+ ", words.get(name)].concat());
        let hint = self.lessons.hint(game, keys, log.is_some()).map(|hint| hint.lines());
        let countdown = objective.countdown.map(|left| clock(left.ceil() as u32));
        // A log's card needs their room.
        for (key, text) in [("objective", Some(words.get(objective.text).into())), ("banner", banner), ("gain", gain)] {
            hud.set(key, text.filter(|_| log.is_none()).unwrap_or_default());
        }
        for (key, text) in [("ammo", ammo), ("log", log), ("countdown", countdown), ("prompt", hint)] {
            hud.set(key, text.unwrap_or_default());
        }
        let percent = |share: f32| (share * 100.0).ceil();
        hud.set("health", game.player.health.ceil());
        hud.set("sync", percent(game.sync.meter));
        hud.set("breath", percent(game.player.breath));
        hud.set("work", percent(game.prompt.map_or(objective.watched, |prompt| prompt.progress)));
    }

    /// Adds the HUD, the captions, the crosshair and the markers, each clear of those before and of the touch controls.
    pub fn draw(&mut self, game: &Erebus, canvas: &mut Canvas, scene: &Scene, frame: &Frame) {
        let (mut space, is_aiming) = (frame.space(), game.finale.is_none() && open_log(game).is_none());
        let scale = *self.scale.insert(fineness(frame));
        let sights = markers::sights(game, scene, canvas.size());
        if is_aiming {
            space.take(sights);
        }
        self.draw_hud(game, canvas, &mut space, Keys { device: frame.device, settings: frame.settings }, frame.seconds);

        frame.fit_captions(
            canvas,
            &mut space,
            frame.safe_area().at(Vec2::X) + vec2(-12.0, 14.0),
            BODY.sized(BODY.size() * scale),
        );
        if is_aiming {
            space.give_back(sights);
            let strike = self.strike.0.alpha(math::ramp(0.0, 0.15, self.strike.1));
            let crosshair = markers::draw_crosshair(canvas, game, scene, strike);
            markers::draw_weak_points(canvas, &space, game, scene, frame.blend);
            markers::draw(canvas, &mut space, game, scene, crosshair, scale, frame.words);
        }
    }
}
