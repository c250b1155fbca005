//! How the station looks: its materials, its baked rooms, and the scene that the view adds its things to.

mod air;
mod grade;
mod graphics;
mod ice;
mod icon;
mod overlays;
mod polythene;
mod rooms;
mod tissue;

use crate::sim::{Map, Power};
use crate::station::circuits::{ALARM, BATTERY, FAILING, MAINS};
pub use air::MIST_DEPTH;
pub use grade::grade;
use nihilo::build::materials::ICE;
use nihilo::render::{Camera, Scene};
use nihilo::world::Doors;
use nihilo::{Color, Light, MaterialId, Palette, Quality, Recipes, Vec3, math, noise, vec2};

const PALETTE: Palette = Palette::new(&[
    ("material/rime", overlays::rime),
    ("material/creep", overlays::creep),
    ("material/tissue", tissue::tissue),
    ("material/membrane", tissue::membrane),
    ("material/polythene", polythene::polythene),
    ("material/meat", tissue::meat),
    ("material/gristle", tissue::gristle),
]);
/// The overlay of frost.
pub const RIME: MaterialId = PALETTE.get("material/rime");
const CREEP: MaterialId = PALETTE.get("material/creep");
pub(crate) const TISSUE: MaterialId = PALETTE.get("material/tissue");
pub(crate) const MEMBRANE: MaterialId = PALETTE.get("material/membrane");
pub(crate) const MEAT: MaterialId = PALETTE.get("material/meat");
pub(crate) const GRISTLE: MaterialId = PALETTE.get("material/gristle");
pub(crate) const POLYTHENE: MaterialId = PALETTE.get("material/polythene");

/// Broad, or it would flatten the walls of a passage.
const NEAR_LIGHT_SIZE: f32 = 3.0;

/// Lists every material and room. List what must be baked sooner before calling this.
pub fn recipes(recipes: &mut Recipes) {
    recipes.add_level(rooms::Station);
    recipes.add_level(crate::depths::DEPTHS);
    recipes.add_materials(PALETTE);
    graphics::restyle(recipes);
    recipes.replace_material(ICE, ice::old_ice);
    recipes.add("icon", icon::icon);
}

/// A dying tube: steady for seconds, then a stutter of at most three dips a second.
fn stutter(time: f32, seed: u32) -> f32 {
    let fit = math::smoothstep(0.55, 0.65, noise::smooth(vec2(time * 0.45, 0.0), seed));
    1.0 - 0.85 * fit * math::smoothstep(0.4, 0.55, noise::smooth(vec2(time * 5.0, 7.0), seed))
}

/// A hand torch, or any lamp like one: a focused beam that casts shadows.
pub fn torch(position: Vec3, aim: Vec3, color: Color, strength: f32, reach: f32) -> Light {
    Light::new(position, color, strength, reach).spot(aim, 70.0).focus(1.0).haze(0.055).shadows().group(BATTERY)
}

/// What is at the player's feet would be shapeless between the lamps. This models it from over one shoulder, leaves the
/// rest of the room dark, and goes out with the `mains`.
fn near_light(camera: &Camera, mains: f32) -> Light {
    let left = camera.to_world().transform_vector3(Vec3::NEG_X);
    Light::new(camera.position() + left * 1.7 + Vec3::Y * 1.6, Color::hex(0xe4ecf0), 0.35 * mains, 9.0)
        .spot(camera.forward().with_y(0.0) - Vec3::Y, 140.0)
        .size(Vec3::splat(NEAR_LIGHT_SIZE))
        .haze(0.0)
}

/// The station as `camera` sees it on a screen of this `aspect`, `time` seconds into the run, with each zone's `power`.
/// Set its grade, add models, lights and particles, and give it to `Gpu::scene`.
pub fn scene(
    map: &Map,
    camera: Camera,
    aspect: f32,
    quality: Quality,
    doors: &Doors,
    time: f32,
    power: [Power; 3],
) -> Scene {
    let mut scene = Scene::new(camera);
    scene.quality = quality;
    let mut own_mains = None;
    nihilo::show_rooms(&mut scene, aspect, &map.level, doors, &mut |room, backdrop| {
        let (main, alarm) = match power[map.zone_of(room) as usize] {
            Power::On => (1.0, 0.0),
            Power::Out => (0.09, 0.17),
            Power::Alarm => (0.4, 0.4 + 0.24 * math::sin(time * 3.6)),
        };
        own_mains.get_or_insert(main);
        air::soil(backdrop, map, room);
        backdrop.dim(MAINS, main).dim(FAILING, main * stutter(time, room.index() as u32)).dim(ALARM, alarm);
    });
    air::fill(&mut scene, map);
    if quality == Quality::High {
        scene.add_light(near_light(&scene.camera, own_mains.unwrap_or(1.0)));
    }
    // Air is only as bright as the lamps that are in it.
    scene.fog = scene.fog.scale(math::lerp(0.5, 0.66, own_mains.unwrap_or(1.0)));
    scene.key_ratio = 3.0;
    scene.time = time;
    scene.grade = grade(1.0, 0.0, nihilo::Vec2::ZERO, 0.0);
    scene
}
