//! What moves in the air: steam from burst joints, sparks, water from the roof, and mist.

use super::Shot;
use crate::sim::Power;
use nihilo::render::{Scene, Speck};
use nihilo::starter::sprays::{scatter, sparks, steam};
use nihilo::{Color, Quality, Vec3, math};

const WATER: Color = Color::hex(0xd8ecff);
/// The mist fills a square this wide.
const MIST_SPAN: f32 = 20.0;
const DROPS: i32 = 50;

/// Each lands on a floor, from this height.
const DRIPS: [([f32; 3], f32); 6] = [
    ([-3.6, 0.0, 0.6], 5.4),
    ([37.2, 0.0, -1.0], 4.2),
    ([37.0, -6.0, -89.5], 8.0),
    ([-35.6, -15.0, -45.4], 6.4),
    ([-69.0, -17.0, -48.4], 3.4),
    ([-29.0, -27.0, 52.0], 9.0),
];
/// Each rises from a floor, by this height.
const VENTS: [([f32; 3], f32); 7] = [
    ([-11.2, -0.6, 0.3], 1.3),
    ([-31.0, -13.0, -46.0], 7.0),
    ([-58.0, -23.0, 6.0], 9.0),
    ([-28.6, -15.0, -47.0], 6.0),
    ([-69.6, -17.0, -49.6], 3.4),
    ([-66.0, -23.0, 12.0], 8.0),
    ([32.4, -6.0, -96.0], 4.0),
];

/// Each falls to a floor, from this height.
const SHORTS: [([f32; 3], f32); 6] = [
    ([-1.6, 0.0, 4.0], 3.9),
    ([34.6, -1.0, -52.6], 3.4),
    ([-47.0, -8.0, -101.2], 3.3),
    ([-18.0, -8.6, -70.4], 3.4),
    ([-27.0, -15.0, -43.4], 4.5),
    ([-66.4, -23.0, 15.0], 7.0),
];

fn drip(scene: &mut Scene, floor: Vec3, height: f32) {
    for drop in 0..DROPS {
        let own = scatter(drop);
        let (at, age) = (floor + (own - 0.5).with_y(0.0) * 1.8, (scene.time * 0.6 + own.y).fract());
        // It falls for the first half of its time, and ripples for the second.
        let (fall, ripple) = (age * 2.0, age * 2.0 - 1.0);
        if fall < 1.0 {
            let at = at + Vec3::Y * height * (1.0 - fall * fall);
            scene.particle(Speck::Soft, at, 0.004, WATER.alpha(0.4)).to(at + Vec3::Y * 0.16 * fall).glow(0.2);
        } else {
            scene.particle(Speck::Ring, at, 0.04 + 0.2 * ripple, WATER.alpha(0.2 * (1.0 - ripple))).on(Vec3::Y);
        }
    }
}

/// Sheets of mist that creep along the floor, round the eye.
pub fn ground_mist(scene: &mut Scene, floor: f32) {
    let eye = scene.camera.position();
    for sheet in 0..36 {
        let own = scatter(sheet);
        let drifted = own + Vec3::X * scene.time * 0.006 * (1.0 + own.y) - eye / MIST_SPAN;
        let offset = (drifted - drifted.round()).with_y(0.0);
        let at = (eye + offset * MIST_SPAN).with_y(floor + 0.15 + 0.35 * own.y);
        // Close by, a sheet would draw a line along a wall.
        let share = math::ramp(0.5, 0.3, offset.length()) * math::ramp(2.5, 5.5, offset.length() * MIST_SPAN);
        let color = WATER.alpha(0.05 * scene.mist.min(3.0) * share);
        let turn = scene.time * 0.05;
        scene.particle(Speck::Smoke, at, 2.4, color).on(Vec3::Y).seed(sheet as u8 * 7).turn(turn);
    }
}

/// Warm air from each room turns to mist a little way down the passages that leave it.
pub fn draughts(scene: &mut Scene, shot: &Shot) {
    let level = &shot.game.map.level;
    for door in level.portals() {
        for (room, inward) in door.rooms.into_iter().zip([-door.normal, door.normal]) {
            if shot.rooms.contains(&room) && level.rooms()[room.index()].is_corridor {
                let sill =
                    door.points.iter().fold(door.points[0], |lowest, &at| if at.y < lowest.y { at } else { lowest });
                steam(scene, sill + inward * 6.5, 2.4, 0.8, WATER.alpha(0.22));
            }
        }
    }
}

pub fn draw(scene: &mut Scene, shot: &Shot) {
    let is_shown = |(at, _): &([f32; 3], f32)| shot.shows(Vec3::from(*at) + Vec3::Y);
    let map = &shot.game.map;
    let is_live = |at: &[f32; 3]| {
        let room = map.level.room_at(Vec3::from(*at) + Vec3::Y);
        room.is_some_and(|room| shot.game.fittings.power[map.zone_of(room) as usize] != Power::Out)
    };
    for (floor, height) in DRIPS.into_iter().filter(is_shown) {
        drip(scene, floor.into(), height);
    }
    for (floor, height) in SHORTS.into_iter().filter(is_shown).filter(|(at, _)| is_live(at)) {
        let end = Vec3::from(floor) + Vec3::Y * (height - 0.6);
        // The cable that they come from.
        scene.particle(Speck::Soft, end, 0.02, Color::BLACK).to(end + Vec3::Y * 1.2);
        sparks(scene, end, height - 0.6);
    }
    // Steam costs every pixel that it covers.
    for (floor, height) in VENTS.into_iter().filter(is_shown).filter(|_| shot.viewing.quality > Quality::Low) {
        steam(scene, floor.into(), height, 0.9, WATER.alpha(0.2));
    }
}
