//! The recipe of each room.

use super::doors_of;
use crate::sim::level;
use crate::station::materials::SURFACES;
use nihilo::Color;
use nihilo::shape::{Geometry, Paint};
use nihilo::world::{LitRoom, RoomId, Source};

pub fn lit(room: RoomId) -> LitRoom<'static> {
    let (level, mut geometry) = (level(), Geometry::default());
    for face in level.faces(room) {
        let paint = Paint::new(face.material.0);
        let paint = if face.glow.a > 0.0 { paint.tint(face.glow).glow(3.0) } else { paint };
        geometry.patch();
        geometry.polygon(&face.points, face.normal, if face.see_through { paint.see_through() } else { paint });
    }
    for (door, bone) in doors_of(room) {
        let size = nihilo::vec3(door.width, door.height, 0.24);
        let leaf = nihilo::shape::Part::block(size).paint(Paint::new(17)).bone(bone);
        let leaf = leaf.turned(nihilo::Vec3::Y, nihilo::math::atan2(door.normal.x, door.normal.z));
        geometry.append(&leaf.at(door.position + nihilo::Vec3::Y * door.height / 2.0).build());
    }
    LitRoom::new(level, room, geometry)
        .sources(level.lamps().iter().map(|lamp| Source::of(lamp, lamp.reach * lamp.reach * 0.12)).collect())
        .albedos(&SURFACES.map(|surface| surface.color))
        .ambient(Color::hex(0x1c222a))
        .mottle(0.3)
}
