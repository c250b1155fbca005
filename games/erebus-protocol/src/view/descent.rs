//! What Descent adds to the picture: its fog, and the dark between floors.

use crate::depths::Condition;
use crate::sim::{Erebus, Map};
use nihilo::render::{Camera, Scene};
use nihilo::world::Doors;
use nihilo::{Color, Vec3};

const EYE_HEIGHT: f32 = 1.6;

pub fn draw(scene: &mut Scene, game: &Erebus) {
    let Some(descent) = &game.descent else { return };
    if game.is_under(Condition::Fog) {
        scene.fog = Color::hex(0x30383c);
        scene.fog_distance = 9.0;
    }
    if descent.darkness() > 0.0 {
        scene.grade.fade = Color::BLACK.alpha(descent.darkness());
    }
    if let Some(next) = descent.ride.as_ref().and_then(|ride| ride.next()) {
        expect_arrival(scene, &next);
    }
}

/// Has all that shows from the next landing baked on the way down, whichever way the player then looks.
fn expect_arrival(scene: &mut Scene, next: &Map) {
    let (level, start) = (&next.level, next.mark("landing/middle"));
    let (eye, doors) = (start.position + Vec3::Y * EYE_HEIGHT, Doors::shut(level));
    let (ahead, right) = (start.facing, start.facing.cross(Vec3::Y));
    for way in [ahead, right, -right, -ahead] {
        for room in level.visible_rooms(eye, Camera::new(eye, way).fov(100.0).view_projection(1.0), &doors) {
            scene.expect(&level.room_recipe(room, scene.tier));
        }
    }
}
