//! The picture, measured on rendered frames. `--nocapture` prints the figures.

mod camera;
mod drawn;
mod flashes;
mod hud;

use erebus_protocol::controls::{FIRE, SYNC};
use erebus_protocol::sim::{Event, Kind, Mode, direction, scenes};
use erebus_protocol::view::{Viewing, Visor};
use erebus_protocol::{Erebus, Progress};
use nihilo::render::{Canvas, Gpu, Scene};
use nihilo::{Audio, Device, Game, Input, Quality, Recipes, Run, Settings, Setup, Vec2, Vec3, View, vec2};

const WIDTH: usize = 256;
const HEIGHT: usize = 144;
const SIZE: Vec2 = vec2(WIDTH as f32, HEIGHT as f32);

/// A run and its view.
struct Stage {
    run: Run<Erebus>,
    visor: Visor,
    audio: Audio,
    settings: Settings,
    quality: Quality,
}

impl Stage {
    fn new(scene: &str) -> Self {
        Self::of(&Setup::new(1).at_scene(scene))
    }

    fn of(setup: &Setup) -> Self {
        let (run, mut settings) = (Run::<Erebus>::new(setup), Settings::default());
        settings.grain = 0.0;
        let visor = Visor::new(&run.game, &Progress::default());
        Self { run, visor, audio: Audio::new(&Recipes::of::<Visor>()), settings, quality: Quality::Medium }
    }

    fn tick(&mut self, input: &Input) {
        self.run.tick(input);
        self.visor.observe(&self.run.game, self.run.events(), &mut self.audio);
    }

    fn scene(&self, blend: f32, look: Vec2) -> Scene {
        let viewing = Viewing { aspect: SIZE.x / SIZE.y, blend, look, settings: &self.settings, quality: self.quality };
        self.visor.scene(&self.run.game, viewing)
    }
}

struct Screen(Gpu, Recipes);

impl Screen {
    fn new() -> Self {
        let recipes = Recipes::of::<Visor>();
        Self(Gpu::new(nihilo_shell::offscreen().unwrap(), true).with_materials(recipes.materials()), recipes)
    }

    /// Draws it if it is baked, and notes what it needs.
    fn ask(&mut self, scene: &Scene) {
        self.0.begin_frame(SIZE);
        self.0.screen().scene(scene);
    }

    fn draw(&mut self, scene: &Scene) -> Vec<Vec3> {
        loop {
            self.ask(scene);
            let Some(name) = self.0.missing().first().cloned() else { break };
            let kind =
                self.1.list().find(|recipe| recipe.0 == name).map_or(nihilo::RecipeKind::Mesh, |recipe| recipe.1);
            self.0.load(&name, kind, self.1.get(&name).unwrap().bake());
        }
        self.0
            .read_screen()
            .chunks(3)
            .map(|rgb| Vec3::from([0, 1, 2].map(|part| f32::from(rgb[part]) / 255.0)))
            .collect()
    }

    fn shoot(&mut self, stage: &Stage) -> Vec<Vec3> {
        self.draw(&stage.scene(1.0, Vec2::ZERO))
    }
}

/// The mean colour of a band of columns.
fn mean(frame: &[Vec3], columns: std::ops::Range<usize>) -> Vec3 {
    frame.chunks(WIDTH).flat_map(|row| &row[columns.clone()]).sum::<Vec3>() / (columns.len() * HEIGHT) as f32
}

fn difference(ours: &[Vec3], theirs: &[Vec3]) -> f32 {
    ours.iter().zip(theirs).map(|(a, b)| a.distance(*b)).sum::<f32>() / ours.len() as f32
}
