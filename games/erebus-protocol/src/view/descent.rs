//! What Descent adds to the picture: its fog, its fires, and the dark between floors.

use super::Shot;
use crate::depths::Condition;
use crate::sim::Erebus;
use nihilo::glam::Vec3Swizzles;
use nihilo::render::Scene;
use nihilo::starter::sprays::flames;
use nihilo::{Color, Vec2, Vec3};

/// Lights each furnace that is in view.
pub fn draw_fires(scene: &mut Scene, shot: &Shot) {
    let Some(survey) = shot.game.survey() else { return };
    let furnaces = survey.themes.iter().zip(&survey.floor.rooms).filter(|(theme, _)| theme.name == "furnace");
    for hearth in furnaces.map(|(_, room)| room.origin + Vec3::Y * 1.1).filter(|&hearth| shot.shows(hearth)) {
        for (nth, size) in [0.9, 0.5, 0.7, 0.55].into_iter().enumerate() {
            flames(scene, hearth + Vec2::from_angle(nth as f32 * 1.6).extend(0.0).xzy() * 1.05, size);
        }
    }
}

pub fn draw(scene: &mut Scene, game: &Erebus) {
    let Some(descent) = &game.descent else { return };
    if game.is_under(Condition::Fog) {
        scene.fog = Color::hex(0x30383c);
        scene.fog_distance = 9.0;
    }
    if descent.darkness() > 0.0 {
        scene.grade.fade = Color::BLACK.alpha(descent.darkness());
    }
    // The landing and all that adjoins it are baked on the way down, since a door may open as the lift arrives.
    if let Some(next) = descent.ride.as_ref().and_then(|ride| ride.next()) {
        let landing = next.level.rooms()[0].id;
        let ways = next.level.portals().iter().filter(|way| way.rooms.contains(&landing));
        for room in [landing].into_iter().chain(ways.flat_map(|way| way.rooms)) {
            scene.expect(&next.level.room_recipe(room, scene.tier));
        }
    }
}
