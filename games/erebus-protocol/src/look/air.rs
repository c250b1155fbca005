//! Each room's air and damp.

use crate::sim::Map;
use crate::station::{ROOMS, Zone};
use nihilo::render::Scene;
use nihilo::world::{RoomId, RoomInfo};
use nihilo::{Color, Quality, Vec3};

struct Air {
    /// The room's key hue, nearly out. What stands far off is a shape against it.
    fog: u32,
    /// How many times thicker the haze is round the ankles.
    mist: f32,
    wet: f32,
}

/// In the order of [`ROOMS`].
const AIRS: [Air; 12] = [
    Air { fog: 0x141c24, mist: 0.2, wet: 0.7 },
    Air { fog: 0x141c24, mist: 0.5, wet: 0.55 },
    Air { fog: 0x161a20, mist: 0.5, wet: 0.4 },
    Air { fog: 0x141e1a, mist: 1.0, wet: 0.6 },
    Air { fog: 0x121e18, mist: 3.0, wet: 0.8 },
    Air { fog: 0x181c18, mist: 1.5, wet: 0.3 },
    Air { fog: 0x121e22, mist: 2.0, wet: 0.6 },
    Air { fog: 0x141e1a, mist: 0.5, wet: 0.4 },
    Air { fog: 0x1e1814, mist: 3.0, wet: 0.85 },
    Air { fog: 0x121e22, mist: 4.0, wet: 0.7 },
    Air { fog: 0x1c1614, mist: 2.0, wet: 0.7 },
    Air { fog: 0x101c22, mist: 3.0, wet: 0.3 },
];
const PASSAGE_WET: f32 = 0.65;
/// How far above the floor the mist ends.
pub const MIST_DEPTH: f32 = 1.4;

pub fn wetness(room: RoomId) -> f32 {
    AIRS.get(room.index()).map_or(PASSAGE_WET, |air| air.wet)
}

/// Each room with its air, and the height of its floor. A room of Descent has the air of one in its theme's zone.
fn airs(map: &Map) -> Vec<(&'static Air, &RoomInfo, f32)> {
    let rooms = map.level.rooms().iter();
    let Some(survey) = &map.survey else {
        let named = AIRS.iter().zip(ROOMS).zip(rooms);
        return named.map(|((air, (name, _)), room)| (air, room, map.mark(name).position.y)).collect();
    };
    let air = |zone| match zone {
        Zone::Habitat => &AIRS[0],
        Zone::Research => &AIRS[6],
        Zone::Reactor => &AIRS[10],
    };
    let planned = survey.themes.iter().zip(&survey.floor.rooms);
    let built = planned.filter_map(|(theme, plan)| {
        Some((air(theme.zone), rooms.clone().find(|room| room.name == plan.name)?, plan.origin.y))
    });
    built.collect()
}

/// Fills `scene` with the air of the nearest rooms, so that it changes along a passage and never at a door.
pub fn fill(scene: &mut Scene, map: &Map) {
    let (eye, mut total) = (scene.camera.position(), 0.0);
    for (air, room, floor) in airs(map) {
        let gap = (room.bounds.min - eye).max(eye - room.bounds.max).max(Vec3::ZERO).length_squared();
        let weight = 1.0 / ((1.0 + gap) * (1.0 + gap));
        total += weight;
        let share = weight / total;
        scene.fog = scene.fog.mix(Color::hex(air.fog), share);
        scene.mist += (air.mist - scene.mist) * share;
        scene.mist_top += (floor + MIST_DEPTH - scene.mist_top) * share;
    }
    scene.fog_distance = 32.0;
    // Shafts fill more of the picture than halos do.
    scene.haze = if scene.quality == Quality::High { 0.3 } else { 0.6 };
}
