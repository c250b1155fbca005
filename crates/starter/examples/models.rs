//! Writes contact sheets of every prop, weapon and figure to `target/gallery/`, as the engine draws them.

mod gallery;

use nihilo_base::glam::Mat4;
use nihilo_base::{Color, Recipe, RecipeKind, Vec2, Vec3, vec2, vec3};
use nihilo_build::Kit;
use nihilo_build::materials::PALETTE;
use nihilo_render::{Camera, Canvas, Gpu, Quality, Scene, Speck, Type};
use nihilo_shape::{Act, Actor, Figure, Mesh};
use nihilo_starter::{figures, props, weapons};
use std::error::Error;

const TICK: f32 = 1.0 / 60.0;
/// Each with its speed, and the ticks that it lasts before it is pictured.
const MOMENTS: [(&str, Act, f32, u32); 7] = [
    ("stands", Act::Stand, 0.0, 40),
    ("walks", Act::Stand, 2.0, 52),
    ("walks on", Act::Stand, 2.0, 67),
    ("winds up", Act::WindUp, 0.0, 30),
    ("strikes", Act::Strike, 0.0, 12),
    ("flinches", Act::Flinch, 0.0, 12),
    ("has fallen", Act::Fall, 0.0, 120),
];

struct Studio {
    gpu: Gpu,
    size: Vec2,
    cells: Vec<Vec<u8>>,
}

impl Studio {
    fn new() -> Result<Self, String> {
        let materials = PALETTE.iter().map(|(material, name, _)| (material, name.into())).collect();
        let mut gpu = Gpu::new(nihilo_shell::offscreen()?, true).with_materials(materials);
        PALETTE.iter().for_each(|(_, name, make)| gpu.load(name, RecipeKind::Material, make().bake()));
        Ok(Self { gpu, size: Vec2::ONE, cells: Vec::new() })
    }

    /// Adds a cell that looks along `-back` at a ball, with whatever `dress` adds.
    fn shoot(&mut self, label: &str, center: Vec3, radius: f32, back: Vec3, dress: impl FnOnce(&mut Scene)) {
        let mut scene = Scene::new(Camera::new(center + back.normalize() * radius * 3.6, -back).fov(30.0));
        scene.quality = Quality::High;
        scene.fog = Color::hex(0x4c525c);
        scene.grade.exposure = 1.25;
        scene.light(center + vec3(-3.0, 1.5, 2.0) * radius, Color::hex(0xd0e0ff), 9.0 * radius * radius, 20.0 * radius);
        dress(&mut scene);
        let mut canvas = Canvas::new(self.size);
        canvas.text(
            label,
            vec2(self.size.x / 2.0, self.size.y - 12.0),
            Type::new(11.0).centered().outline(Color::BLACK),
        );
        self.gpu.begin_frame(self.size);
        self.gpu.screen().scene(&scene).draw(&canvas);
        self.cells.push(self.gpu.read_screen());
    }

    fn still(&mut self, label: &str, mesh: &Mesh, back: Vec3, closeness: f32) {
        let places: Vec<_> = mesh.build().vertices.iter().map(|vertex| vertex.position).collect();
        let low = places.iter().fold(Vec3::MAX, |low, &place| low.min(place));
        let center = places.iter().fold(Vec3::MIN, |high, &place| high.max(place)).midpoint(low);
        let radius = places.iter().fold(0.0, |radius, place| place.distance(center).max(radius));
        self.gpu.load("subject", RecipeKind::Mesh, mesh.bake());
        let place = Mat4::from_scale(Vec3::splat(1.0 / radius)) * Mat4::from_translation(-center);
        self.shoot(label, Vec3::ZERO, 1.1 / closeness, back, |scene| {
            scene.model("subject", place);
        });
    }

    fn act(
        &mut self,
        label: &str,
        figure: &Figure,
        (_, act, speed, ticks): (&str, Act, f32, u32),
        [height, radius]: [f32; 2],
    ) {
        let facing = Mat4::from_rotation_y(-2.2);
        let place = |tick: u32| facing * Mat4::from_translation(Vec3::Z * speed * TICK * (ticks - tick) as f32);
        let mut actor = Actor::new(figure, place(0));
        for tick in 1..=ticks {
            actor.advance(place(tick), act, TICK);
        }
        let center = if act == Act::Fall {
            actor.place(1.0).transform_point3(actor.pose(1.0).joint(1))
        } else {
            Vec3::Y * height
        };
        self.shoot(label, center, radius, vec3(0.0, if act == Act::Fall { 0.7 } else { 0.2 }, 1.0), |scene| {
            scene.particle(Speck::Soft, Vec3::NEG_Y * 0.025, 1.3, Color::BLACK.alpha(0.6)).on(Vec3::Y);
            scene.model("subject", actor.place(1.0)).bones(actor.pose(1.0).bones()).glow(actor.glow(1.0));
        });
    }

    /// Writes the cells so far, and starts afresh.
    fn write(&mut self, name: &str, columns: usize) -> Result<(), Box<dyn Error>> {
        let (line, height) = (self.size.x as usize * 3, self.size.y as usize);
        let mut cells = std::mem::take(&mut self.cells);
        cells.resize(cells.len().next_multiple_of(columns), vec![0; line * height]);
        let mut pixels = Vec::new();
        for (row, y) in cells.chunks(columns).flat_map(|row| (0..height).map(move |y| (row, y))) {
            row.iter().for_each(|cell| pixels.extend_from_slice(&cell[y * line..][..line]));
        }
        let size = [columns * line / 3, cells.len() / columns * height];
        gallery::write(&format!("starter-{name}"), size.map(|side| side as u32), &pixels)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut studio = Studio::new()?;
    studio.size = vec2(220.0, 240.0);
    for (name, build) in props::ALL.iter().chain(props::DRESSING) {
        studio.still(name, &Kit::model(1, build), vec3(0.55, 0.4, 1.0), 1.0);
    }
    studio.write("props", 9)?;

    studio.size = vec2(480.0, 260.0);
    for seed in [0, 3] {
        for (name, make, color) in weapons::ALL {
            studio.still(&format!("{name}, seed {seed}"), &make(*color, seed), vec3(1.0, 0.25, 0.15), 1.55);
        }
    }
    studio.write("weapons", 4)?;

    studio.size = vec2(250.0, 330.0);
    for ((name, make, color, figure), framing) in figures::ALL.iter().zip([[1.0, 1.25], [0.55, 1.15], [1.45, 1.1]]) {
        studio.gpu.load("subject", RecipeKind::Mesh, make(*color, 0).bake());
        for moment in MOMENTS {
            studio.act(&format!("{name} {}", moment.0), figure, moment, framing);
        }
        studio.gpu.load("subject", RecipeKind::Mesh, make(color.mix(Color::hex(0x4080c0), 0.6), 3).bake());
        studio.act("seed 3", figure, MOMENTS[0], framing);
    }
    studio.write("figures", MOMENTS.len() + 1)
}
