//! Each room's air and damp.

use super::{CREEP, RIME};
use crate::sim::Map;
use crate::station::{ROOMS, Zone};
use nihilo::render::{Backdrop, Scene};
use nihilo::world::{RoomId, RoomInfo};
use nihilo::{Color, MaterialId, Quality, Vec3};

struct Air {
    /// The room's key hue, nearly out. What stands far off is a shape against it.
    fog: u32,
    /// How many times thicker the haze is round the ankles.
    mist: f32,
    wet: f32,
    overlay: (MaterialId, f32),
}

/// In the order of [`ROOMS`].
const AIRS: [Air; 12] = [
    Air { fog: 0x141c24, mist: 2.5, wet: 0.9, overlay: (RIME, 0.8) },
    Air { fog: 0x141c24, mist: 2.0, wet: 0.85, overlay: (RIME, 0.5) },
    Air { fog: 0x161a20, mist: 2.0, wet: 0.75, overlay: (RIME, 0.4) },
    Air { fog: 0x141e1a, mist: 3.0, wet: 0.8, overlay: (CREEP, 0.9) },
    Air { fog: 0x121e18, mist: 3.0, wet: 1.0, overlay: (CREEP, 1.0) },
    Air { fog: 0x181c18, mist: 1.5, wet: 0.8, overlay: (RIME, 0.45) },
    Air { fog: 0x121e22, mist: 2.0, wet: 0.92, overlay: (CREEP, 0.85) },
    Air { fog: 0x141e1a, mist: 2.0, wet: 0.85, overlay: (CREEP, 0.85) },
    Air { fog: 0x181410, mist: 1.0, wet: 1.0, overlay: (CREEP, 0.95) },
    Air { fog: 0x121e22, mist: 4.0, wet: 0.9, overlay: (RIME, 0.9) },
    Air { fog: 0x1c1614, mist: 2.0, wet: 0.9, overlay: (CREEP, 0.95) },
    Air { fog: 0x101c22, mist: 3.0, wet: 0.5, overlay: (RIME, 0.9) },
];
/// How far above the floor the mist ends.
pub const MIST_DEPTH: f32 = 1.0;

/// The air of a passage, or of a room of Descent, is that of one room in its zone.
fn usual(zone: Zone) -> &'static Air {
    match zone {
        Zone::Habitat => &AIRS[1],
        Zone::Research => &AIRS[6],
        Zone::Reactor => &AIRS[10],
    }
}

/// Puts on a room's surfaces what its air has left there.
pub fn soil(backdrop: &mut Backdrop, map: &Map, room: RoomId) {
    let own = AIRS.get(room.index()).filter(|_| map.survey.is_none());
    let Air { wet, overlay: (material, amount), .. } = *own.unwrap_or(usual(map.zone_of(room)));
    // Water runs down into the passages.
    let wet = if map.level.rooms()[room.index()].is_corridor { wet + 0.2 } else { wet };
    backdrop.wet(wet).overlay(material, amount);
}

/// Each room with its air, and the height of its floor.
fn airs(map: &Map) -> Vec<(&'static Air, &RoomInfo, f32)> {
    let rooms = map.level.rooms().iter();
    let Some(survey) = &map.survey else {
        let named = AIRS.iter().zip(ROOMS).zip(rooms);
        return named.map(|((air, (name, _)), room)| (air, room, map.mark(name).position.y)).collect();
    };
    let planned = survey.themes.iter().zip(&survey.floor.rooms);
    let built = planned.filter_map(|(theme, plan)| {
        Some((usual(theme.zone), rooms.clone().find(|room| room.name == plan.name)?, plan.origin.y))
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
    scene.haze = if scene.quality == Quality::High { 0.2 } else { 0.6 };
}
