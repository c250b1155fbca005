//! What is in the air round a creature: its breath, its slaver and the glare of its lamps.

use crate::sim::Kind;
use crate::station::circuits::BATTERY;
use nihilo::glam::Mat4;
use nihilo::render::{Scene, Speck};
use nihilo::starter::sprays::{breath, scatter, steam};
use nihilo::{Color, Light, Vec3, math, noise, vec3};

const CHARGE: Color = Color::hex(0xff2810);
const GLARE: Color = Color::hex(0xffe8c8);
const SLAVER: Color = Color::hex(0xd8c8c0);

/// The breath and slaver of a creature with these `bones`, if it has a mouth.
pub fn pant(scene: &mut Scene, kind: Kind, place: Mat4, bones: &[Mat4], time: f32) {
    let (jaw, lip) = match kind {
        Kind::Husk => (3, vec3(0.0, 1.57, -0.13)),
        Kind::Stalker => (3, vec3(0.0, 1.84, -0.27)),
        Kind::Skitter => (1, vec3(0.0, 0.23, -0.33)),
        Kind::Sentry | Kind::Bulwark => return,
    };
    let jaw = place * bones[jaw];
    let lip = jaw.transform_point3(lip);
    breath(scene, lip, place.transform_vector3(Vec3::NEG_Z) * 0.3, time);
    for thread in 0..5 {
        let own = scatter(thread);
        let from = lip + jaw.transform_vector3(Vec3::X) * (own.x - 0.5) * 0.07;
        let drawn = (time * (0.5 + own.y) + own.z).fract();
        let end = from + (Vec3::NEG_Y + (own - 0.5) * 0.3) * 0.3 * drawn;
        let color = SLAVER.alpha(1.0 - drawn * drawn);
        scene.particle(Speck::Soft, from, 0.0022, color).to(end);
        scene.particle(Speck::Soft, end, 0.005, color);
    }
}

/// The beam of the lamp on a husk's `head`. It keeps to the way that the `body` faces, since a twitching beam would strobe.
pub fn headlamp(scene: &mut Scene, body: Mat4, head: Mat4, strength: f32) {
    let lamp = (body * head).transform_point3(vec3(-0.03, 1.734, -0.2));
    let aim = body.transform_vector3(vec3(0.0, -1.1, -1.0)).normalize();
    scene.add_light(Light::new(lamp, GLARE, strength, 7.0).spot(aim, 44.0).haze(6.0).group(BATTERY));
    // What spills from it shows the jaw.
    let spill = (body * head).transform_point3(vec3(-0.1, 1.66, -0.3));
    scene.add_light(Light::new(spill, GLARE, 0.35, 0.34).haze(0.0));
}

/// The beam that a sentry's `body` searches the floor with.
pub fn searchlight(scene: &mut Scene, body: Mat4, strength: f32) {
    let (eye, aim) = (body.transform_point3(vec3(0.0, 1.58, -0.36)), body.transform_vector3(vec3(0.0, -1.0, -0.9)));
    scene.add_light(Light::new(eye, CHARGE, strength, 5.0).spot(aim.normalize(), 50.0).haze(12.0).group(BATTERY));
}

/// The glare of the lamps on a bulwark's `chest`, for an eye that they point at, and its exhaust.
pub fn dazzle(scene: &mut Scene, chest: Mat4, glow: f32) {
    for side in [-1.0, 1.0] {
        let lamp = chest.transform_point3(vec3(0.385 * side, 1.93, -0.66));
        let facing = (scene.camera.position() - lamp).normalize_or_zero().dot(chest.transform_vector3(Vec3::NEG_Z));
        let color = GLARE.alpha(math::ramp(0.6, 1.0, facing) * math::ramp(0.1, 2.2, glow));
        scene.particle(Speck::Soft, lamp, 0.03, color).glow(3.0);
    }
    // Its gauges light the diver's face from below.
    scene.add_light(Light::new(chest.transform_point3(vec3(0.08, 1.6, -0.56)), GLARE, 1.4, 0.6).haze(0.0));
    // Its exhaust hangs behind it, and its cell glows through that, so that it is a shape against its own smoke.
    let back = chest.transform_point3(vec3(0.0, 1.7, 1.1));
    steam(scene, back - Vec3::Y * 1.2, 3.2, 0.9, Color::hex(0xc8c0b8).alpha(0.3));
    scene.add_light(Light::new(back, Color::hex(0xffa878), 0.8 * glow.min(1.0), 5.0).haze(3.0));
}

/// Sparks close on the eye of a sentry's `body` as it winds up, and meet as it fires.
pub fn charge(scene: &mut Scene, body: Mat4, progress: f32) {
    let eye = body.transform_point3(vec3(0.0, 1.58, -0.4));
    scene.particle(Speck::Soft, eye, 0.04 + 0.16 * progress * progress, CHARGE.alpha(0.4 * progress)).glow(3.0);
    for spark in 0..24 {
        let way = body.transform_vector3(
            nihilo::Vec2::from_angle(noise::white(spark, 1, 2) * std::f32::consts::TAU).extend(-0.3),
        );
        let gap = way * (0.2 + 0.7 * noise::white(spark, 0, 2)) * (1.0 - progress * progress);
        scene.particle(Speck::Soft, eye + gap, 0.002, CHARGE.alpha(progress)).to(eye + gap * 0.88).glow(7.0);
    }
}
