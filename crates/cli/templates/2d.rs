//! A ball that the arrow keys roll.

use nihilo::render::Canvas;
use nihilo::sound::{Layer, Play, Sound};
use nihilo::ui::Theme;
use nihilo::*;

#[derive(serde::Serialize)]
struct Ball(Vec2);

impl Game for Ball {
    type Event = ();
    type Progress = ();

    fn about() -> About {
        About::new("ball", "Ball")
    }

    fn start(_: &Setup, _: &()) -> Self {
        Self(vec2(200.0, 200.0))
    }

    fn tick(&mut self, input: &Input, events: &mut Vec<()>) {
        self.0 += input.stick * 120.0 * TICK;
        events.extend(self.outcome().map(drop));
    }

    fn outcome(&self) -> Option<&'static str> {
        (self.0.x < 0.0).then_some("escaped")
    }
}

struct Picture;

impl View for Picture {
    type Game = Ball;

    fn recipes(recipes: &mut Recipes) {
        recipes.add("ping", || Sound::new().layer(Layer::sine(880.0).decay(0.3)));
    }

    fn new(_: &Ball, _: &()) -> Self {
        Self
    }

    fn observe(&mut self, _: &Ball, events: &[()], audio: &mut Audio) {
        events.iter().for_each(|()| audio.play("ping", Play::default()));
    }

    fn draw(&mut self, ball: &Ball, frame: &mut Frame) {
        let mut canvas = Canvas::new(frame.lens.canvas());
        canvas.circle(ball.0, 20.0, Color::hex(0xff8040));
        frame.menus(&mut canvas, frame.safe_area(), &Theme::new(2.0));
        frame.gpu.screen().clear(Color::BLACK).draw(&canvas);
    }
}

fn main() -> std::process::ExitCode {
    launch::<Picture>()
}
