//! An engine for games with no asset files: every picture, letter, sound and tune is a function with parameters.
//!
//! A game is two halves. Its [`Game`] is the rules, which turn one [`Input`] a tick into new state and events. Its
//! [`View`] lists the recipes, and draws and sounds that state. [`launch`] runs them on the desktop, in a browser or
//! headless, and adds menus, settings, saves, replays and the command line.
//!
//! ```no_run
//! use nihilo::render::Canvas;
//! use nihilo::sound::{Layer, Play, Sound};
//! use nihilo::ui::Theme;
//! use nihilo::*;
//!
//! #[derive(serde::Serialize)]
//! struct Ball(Vec2);
//!
//! impl Game for Ball {
//!     type Event = ();
//!     type Progress = ();
//!
//!     fn about() -> About {
//!         About::new("ball", "Ball")
//!     }
//!
//!     fn start(_: &Setup, _: &()) -> Self {
//!         Self(vec2(200.0, 200.0))
//!     }
//!
//!     fn tick(&mut self, input: &Input, events: &mut Vec<()>) {
//!         self.0 += input.stick * 120.0 * TICK;
//!         events.extend(self.outcome().map(drop));
//!     }
//!
//!     fn outcome(&self) -> Option<&'static str> {
//!         (self.0.x < 0.0).then_some("escaped")
//!     }
//! }
//!
//! struct Picture;
//!
//! impl View for Picture {
//!     type Game = Ball;
//!
//!     fn recipes(recipes: &mut Recipes) {
//!         recipes.add("ping", || Sound::new().layer(Layer::sine(880.0).decay(0.3)));
//!     }
//!
//!     fn new(_: &Ball, _: &()) -> Self {
//!         Self
//!     }
//!
//!     fn observe(&mut self, _: &Ball, events: &[()], audio: &mut Audio) {
//!         events.iter().for_each(|()| audio.play("ping", Play::default()));
//!     }
//!
//!     fn draw(&mut self, ball: &Ball, frame: &mut Frame) {
//!         let mut canvas = Canvas::new(frame.lens.canvas());
//!         canvas.circle(ball.0, 20.0, Color::hex(0xff8040));
//!         frame.menus(&mut canvas, frame.safe_area(), &Theme::new(2.0));
//!         frame.gpu.screen().clear(Color::BLACK).draw(&canvas);
//!     }
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     launch::<Picture>()
//! }
//! ```

mod about;
mod audio;
mod choice;
mod contest;
mod controls;
mod document;
mod engine;
mod frame;
mod game;
mod hash;
mod headless;
mod input;
mod json;
mod landscapes;
mod language;
mod launch;
mod levels;
mod link;
#[cfg(feature = "dev")]
#[doc(hidden)]
pub mod live;
mod options;
mod pages;
mod recipes;
mod replay;
mod run;
mod saves;
mod scenery;
mod score;
mod script;
mod session;
mod settings;
mod setup;
mod strip;
#[cfg(any(feature = "dev", feature = "export"))]
mod tools;
mod touch;
mod view;
mod wheel;

pub use about::About;
pub use audio::Audio;
pub use contest::Contest;
pub use engine::TestScreen;
pub use frame::Frame;
pub use game::{Bot, Game, TICK, TICKS_PER_SECOND, WON};
pub use input::{Action, Input, Pointer};
pub use language::Language;
pub use launch::launch;
pub use nihilo_base::*;
pub use nihilo_render::{Light, LightGroup, Quality};
pub use nihilo_shape::{MaterialId, Palette};
pub use nihilo_ui::Device;
pub use nihilo_words::{Arguments, Phrase, Text, Words};
pub use pages::{Do, Page, Pages};
pub use recipes::Recipes;
pub use run::Run;
pub use saves::{Campaign, OldSave};
pub use scenery::show_rooms;
pub use script::Script;
pub use settings::{Preference, Setting, Settings};
pub use setup::{Difficulty, Setup};
pub use view::View;
pub use {
    nihilo_build as build, nihilo_paint as paint, nihilo_play2d as play2d, nihilo_play3d as play3d,
    nihilo_render as render, nihilo_shape as shape, nihilo_sound as sound, nihilo_speech as speech,
    nihilo_starter as starter, nihilo_ui as ui, nihilo_world as world,
};

/// The longest run that a replay holds or a headless game plays: four hours.
const MAX_TICKS: u32 = 4 * 3600 * TICKS_PER_SECOND;
