//! What Descent adds to the picture: its fog, and the dark between floors.

use crate::depths::Condition;
use crate::sim::Erebus;
use nihilo::Color;
use nihilo::render::Scene;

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
