//! The plain way to draw a level: its own solids, lit by its own lamps, with doors that slide.

use crate::glam::Vec3;
use crate::render::{Backdrop, Camera, Detail, Scene};
use crate::shape::{Geometry, Paint};
use crate::world::{Door, Doors, Level, LitRoom, RoomId, Source};
use crate::{Color, Frame, Quality, Recipes};

/// Enough for a fixture to bloom.
const FIXTURE_GLOW: f32 = 4.0;

fn recipe_name(level: &Level, room: RoomId) -> String {
    ["room/", &level.rooms()[room.index()].name].concat()
}

/// The doors of a room, each with the bone that slides it.
fn doors_of(level: &Level, room: RoomId) -> impl Iterator<Item = (&Door, usize)> {
    level.doors().iter().filter(move |door| door.rooms.contains(&room)).zip(1..)
}

fn geometry(level: &Level, room: RoomId) -> Geometry {
    let mut geometry = Geometry::default();
    for face in level.faces(room) {
        let mut paint = Paint::new(face.material.0);
        paint.see_through = face.see_through;
        if face.glow.a > 0.0 {
            paint = paint.tint(face.glow).glow(FIXTURE_GLOW);
        }
        geometry.patch();
        geometry.polygon(&face.points, face.normal, paint);
    }
    for (door, bone) in doors_of(level, room) {
        assert!(bone < Backdrop::BONES, "the room '{}' has more than 15 doors", level.rooms()[room.index()].name);
        let (leaf, first) = (level.door_mesh(door.id), geometry.vertices.len());
        for side in leaf.vertices.chunk_by(|a, b| a.normal == b.normal) {
            // Each side is baked in the light of the room that it faces, and the edges in that of the corridor.
            let normal = Vec3::from(side[0].normal);
            if door.rooms[usize::from(normal.dot(door.normal) > -0.5)] == room {
                let points: Vec<Vec3> = side.iter().map(|corner| corner.position.into()).collect();
                geometry.patch();
                geometry.polygon(&points, normal, Paint::new(side[0].layer as u8));
            }
        }
        geometry.vertices[first..].iter_mut().for_each(|vertex| vertex.bones = [bone as u8; 2]);
    }
    geometry
}

impl Recipes {
    /// Lists each room and corridor of a level as `room/NAME`, for [`Frame::scene`].
    ///
    /// `level` gives the same level each time. `strength` is that of a lamp that reaches 10 m, where 1 shows a surface
    /// 1 m away in its own colour; it grows with the reach. `ambient` keeps shadows from being black.
    pub fn add_rooms(&mut self, level: fn() -> &'static Level, strength: f32, ambient: Color) {
        self.group("room/", |recipes| {
            for room in level().rooms().iter().map(|room| room.id) {
                recipes.add(&recipe_name(level(), room), move || {
                    let lamps = level().lamps().iter().map(|lamp| Source::of(lamp, strength * lamp.reach / 10.0));
                    LitRoom::new(level(), room, geometry(level(), room))
                        .sources(lamps.collect())
                        .ambient(ambient)
                        .mottle(0.3)
                });
            }
        });
    }
}

impl Frame<'_> {
    /// What `camera` sees of a level whose rooms [`Recipes::add_rooms`] listed, with the player's settings for quality,
    /// field of view, brightness and grain. Add models, lights and particles, and give it to `Gpu::scene`.
    pub fn scene(&self, camera: Camera, palette: &'static [&'static str], level: &Level, doors: &Doors) -> Scene {
        let camera = camera.fov(self.settings.field_of_view);
        let mut scene = Scene::new(camera, palette);
        let visible = level.visible_rooms(camera.position(), camera.view_projection(self.size.x / self.size.y), doors);
        for &room in &visible {
            let backdrop = scene.room(&recipe_name(level, room));
            for (door, bone) in doors_of(level, room) {
                backdrop.shift(bone, door.travel * doors.openness(door.id));
            }
        }
        let ways = level.portals().iter().filter(|way| way.rooms.iter().any(|room| visible.contains(room)));
        ways.flat_map(|way| way.rooms).for_each(|room| scene.expect(&recipe_name(level, room)));
        scene.detail = match self.quality {
            Quality::Low => Detail::Low,
            Quality::Medium => Detail::Medium,
            Quality::High => Detail::High,
        };
        scene.time = self.seconds;
        scene.grade.exposure *= self.settings.brightness;
        scene.grade.grain *= self.settings.grain;
        scene
    }
}
