//! What Descent adds to the picture: its fog, its fires and specimens, and the dark between floors.

use super::{Shot, cast};
use crate::depths::{Condition, Sight};
use crate::sim::Erebus;
use nihilo::play3d::standing;
use nihilo::render::Scene;
use nihilo::starter::sprays::flames;
use nihilo::{Color, Vec3, math};

/// Adds the fires and the specimens that are in view.
pub fn draw_sights(scene: &mut Scene, shot: &Shot) {
    for (at, heading) in Sight::Specimen.places(&shot.game.map.level).filter(|place| shot.shows(place.0)) {
        let afloat = standing(at + Vec3::Y * 0.04 * math::sin(shot.time * 0.7), heading + shot.time * 0.05);
        cast::still(scene, None, afloat).tint(Color::hex(0x788480)).glow(0.8);
    }
    for ((at, _), size) in Sight::Fire.places(&shot.game.map.level).zip([0.9, 0.5, 0.7, 0.55]) {
        if shot.shows(at) {
            flames(scene, at, size);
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
