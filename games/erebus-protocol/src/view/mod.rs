//! What the player sees.

use crate::look;
use crate::sim::{Erebus, Event, Progress, direction};
use nihilo::render::{Camera, Canvas, Lens};
use nihilo::ui::Theme;
use nihilo::{Audio, Frame, Recipes, View};
use serde::Serialize;

/// The station through the player's eyes.
pub struct Visor;

impl View for Visor {
    type Game = Erebus;

    fn recipes(recipes: &mut Recipes) {
        look::recipes(recipes);
    }

    fn new(_: &Erebus, _: &Progress) -> Self {
        Self
    }

    fn observe(&mut self, _: &Erebus, _: &[Event], _: &mut Audio) {}

    fn draw(&mut self, game: &Erebus, frame: &mut Frame) {
        let player = &game.player;
        let forward = direction(player.yaw + frame.look.x, player.pitch - frame.look.y);
        let camera = Camera::new(player.previous_eye.lerp(player.eye(), frame.blend), forward);
        let camera = camera.fov(frame.settings.field_of_view);
        let aspect = frame.size.x / frame.size.y;
        let scene = look::scene(camera, aspect, frame.quality, &game.doors, game.world_time, game.power);
        let mut canvas = Canvas::new(frame.lens.canvas());
        frame.menus(&mut canvas, frame.safe_area(), &Theme::new(2.0));
        frame.gpu.screen().scene(&scene).draw(&canvas);
    }

    fn facts(game: &Erebus, _: &Lens) -> impl Serialize {
        game.facts()
    }
}
