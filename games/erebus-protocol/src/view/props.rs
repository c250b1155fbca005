//! What lies about or hangs in the air: pickups, relays, consoles to work, bolts, motes and steam.

use super::Shot;
use super::models::{GUNS, HIDDEN, RELAY, SUPPLIES};
use crate::sim::{Item, Pickup, yaw_of};
use nihilo::glam::Mat4;
use nihilo::math;
use nihilo::play3d::standing;
use nihilo::render::{Scene, Speck};
use nihilo::shape::model::turned;
use nihilo::starter::sprays::{motes, steam};
use nihilo::world::Level;
use nihilo::{Color, Vec3, vec3};

const AMBER: Color = Color::hex(0xffb040);
const GREEN: Color = Color::hex(0x70ff90);
const BOLT: Color = Color::hex(0xff4820);

fn pickup(scene: &mut Scene, level: &Level, pickup: &Pickup, pulse: f32) {
    let eye = scene.camera.position();
    // Each shows its face to the middle of its room, a little askew.
    let away = yaw_of(pickup.at - level.rooms()[pickup.room.index()].bounds.center());
    let place = standing(pickup.at, away + 0.4 * math::sin(pickup.at.x * 9.0));
    // The supplies share one mesh, and so one draw call. Each shows only its own bones.
    let (name, place, shown, color) = match pickup.item {
        Item::Weapon(weapon) => {
            let flat = Mat4::from_translation(Vec3::Y * 0.045) * Mat4::from_quat(turned(vec3(0.0, 1.2, 1.4)));
            (GUNS[weapon as usize], place * flat, 0b111, AMBER)
        }
        Item::Rounds(weapon) => (SUPPLIES, place, 1 | 2 << weapon as u8, AMBER),
        Item::Health => (SUPPLIES, place, 1 << 4, GREEN),
        Item::Log(_) => (SUPPLIES, place, 1 << 5, Color::hex(0x78e4ff)),
    };
    let bones = [0, 1, 2, 3, 4, 5].map(|bone| if shown >> bone & 1 == 1 { Mat4::IDENTITY } else { HIDDEN });
    scene.particle(Speck::Soft, pickup.at, 0.3, Color::BLACK.alpha(0.8)).on(Vec3::Y);
    scene
        .model(name, place)
        .bones(&bones)
        .side_light(
            (eye - pickup.at).normalize_or_zero() + Vec3::Y * 2.0,
            color.mix(Color::WHITE, 0.7),
            0.1 + 0.2 * pulse,
        )
        .rim_light(0.6)
        .no_shadow();
    let glint = pickup.at + Vec3::Y * 0.22;
    let size = 0.014 * glint.distance(eye).min(12.0) * pulse * pulse;
    scene.particle(Speck::Flash, glint.move_towards(eye, 0.25), size, color).glow(4.0).turn(pulse);
}

pub fn draw(scene: &mut Scene, shot: &Shot) {
    let (game, eye, pulse) = (shot.game, scene.camera.position(), 0.5 + 0.5 * math::sin(shot.time * 2.6));
    let level = &game.map.level;
    for item in game.fittings.pickups.iter().filter(|item| shot.rooms.contains(&item.room)) {
        pickup(scene, level, item, pulse);
    }
    for relay in game.fittings.relays.iter().filter(|relay| shot.shows(relay.at)) {
        let bones = [Mat4::IDENTITY, if relay.broken { HIDDEN } else { Mat4::IDENTITY }];
        let glow = if relay.live { 0.8 + pulse } else { 0.08 };
        scene.model(RELAY, standing(relay.at, 0.0)).bones(&bones).glow(glow).no_shadow();
        if relay.live && !relay.broken {
            scene.light(relay.at, AMBER, 1.5 * glow, 6.0);
        }
    }
    let spots = game.tasks().iter().map(|task| task.spot);
    for at in spots.filter(|spot| shot.rooms.contains(&spot.room(level))).map(|spot| spot.position(level)) {
        let (at, ripple) = (at.move_towards(eye, 0.45), (shot.time * 0.6).fract());
        scene.particle(Speck::Ring, at, 0.03 + 0.07 * ripple, AMBER.alpha(1.0 - ripple)).glow(2.0);
        scene.light(at + Vec3::Y * 0.3, AMBER, 0.25 + 0.2 * pulse, 3.5);
    }
    for bolt in &game.bolts {
        let at = bolt.previous.lerp(bolt.at, shot.viewing.blend);
        scene.particle(Speck::Smoke, at, 0.04, BOLT.alpha(0.8)).to(at - bolt.velocity * 0.12).glow(2.0);
        scene.particle(Speck::Smoke, at, 0.05, BOLT).glow(2.0).turn(shot.time * 9.0);
        scene.particle(Speck::Soft, at, 0.02, Color::hex(0xffe0b0)).glow(6.0);
        // It must not blaze on the gun as it comes near.
        scene.light(at, BOLT, 0.3 * math::ramp(0.8, 3.0, at.distance(scene.camera.position())), 5.0);
    }
    if let Some(shaft) = level.mark("borehole/shaft").filter(|shaft| shot.rooms.contains(&shaft.room)) {
        steam(scene, shaft.position + shaft.facing * 1.8, 9.0, 2.4, Color::hex(0xd8ecff).alpha(0.16));
    }
    motes(scene);
}
