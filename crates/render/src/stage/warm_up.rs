//! A scene that uses every program in every way. Many drivers finish compiling only at the first draw, so this is drawn
//! once before play, and never shown.

use super::materials::Materials;
use super::store::Stored;
use crate::scene::{Camera, Scene, Speck};
use bytemuck::Zeroable;
use nihilo_base::glam::Mat4;
use nihilo_base::{Color, Vec3, vec3};
use nihilo_shape::baked::{Baked, Corner, Header, Probe};
use nihilo_shape::{Light, MaterialId};

/// The name of its land, which no recipe has.
pub const LAND: &str = "";
const ROOM: &str = "room";
const MODEL: &str = "model";
/// No loaded mesh has these.
const SERIALS: [u32; 2] = [u32::MAX, u32::MAX - 1];

/// A room and a model, each with one small triangle of each opacity.
pub fn meshes(gl: &glow::Context, materials: &Materials) -> Option<[Stored; 2]> {
    let material: MaterialId = materials.listed.first()?.0;
    let corner = |position| Corner { position, ids: [material.number(), 0, 0, 0], ..Corner::zeroed() };
    let mut baked = Baked {
        header: Header {
            opaque: 3,
            cut_out: 3,
            map_size: [1; 2],
            grid_size: [1; 3],
            grid_step: [1.0; 3],
            ..Header::default()
        },
        corners: [[0.0; 3], [0.01, 0.0, 0.0], [0.0, 0.01, 0.0]].map(corner).into(),
        indices: [0, 1, 2].repeat(3),
        map: vec![[0; 4]; 2],
        probes: vec![Probe::zeroed()],
        ..Baked::default()
    };
    let mut room = Stored::new(gl, ROOM, SERIALS[0], baked.to_bytes(), materials)?;
    baked.map.clear();
    let mut model = Stored::new(gl, MODEL, SERIALS[1], baked.to_bytes(), materials)?;
    // They need not wait for their material.
    (room.layers, model.layers) = (0, 0);
    Some([room, model])
}

/// It is drawn three times. Each `turn` has one more light, and those after the first have a mood.
pub fn scene(turn: u8) -> Scene {
    let eye = vec3(0.0, 0.0, 1.0);
    let mut scene = Scene::new(Camera::new(eye, Vec3::NEG_Z));
    scene.room(ROOM);
    scene.model(MODEL, Mat4::IDENTITY);
    scene.model(MODEL, Mat4::IDENTITY).ghost(Color::WHITE);
    scene.model(MODEL, Mat4::IDENTITY).through_walls(Color::WHITE);
    scene.particle(Speck::Soft, Vec3::ZERO, 0.01, Color::WHITE);
    for _ in 0..turn {
        scene.add_light(Light::new(eye, Color::WHITE, 1.0, 2.0).spot(Vec3::NEG_Z, 60.0).shadows());
    }
    scene.haze = 1.0;
    scene.grade.streaks = 1.0;
    scene.time = turn.into();
    scene.grade.scanlines = turn.into();
    scene
}
