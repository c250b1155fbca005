//! The two last scenes.

mod surface;

use super::models::{CREATURES, DAYLIGHT, Topside};
use super::{Shot, Viewing, cast};
use crate::look::torch;
use crate::sim::{Erebus, Finale, Kind, Power, direction, yaw_of};
use crate::story::{Act, Ending, Pose};
use nihilo::glam::Mat4;
use nihilo::play3d::{pitch_of, standing};
use nihilo::render::{Camera, Scene, Speck};
use nihilo::shape::Posture;
use nihilo::starter::sprays::{scatter, steam};
use nihilo::{Color, Light, Settings, Vec3, math, vec3};

const DAWN: Color = Color::hex(0xfff0dc);
const FROST: Color = Color::hex(0xc8e4ff);
/// Seconds for one of the shaft's lamps to sink past the cage.
const PASSING: f32 = 2.6;
/// How far through the acts the player comes out on the surface, and for how long each way they are dazzled.
const OUTSIDE: f32 = 1.16;
const DAZZLE: f32 = 0.12;

/// How the stalker stands in the player's shadow.
#[rustfmt::skip]
const LOOMING: Posture = Posture { hips_mm: [40, -80, 0], chest_mrad: [0, 200, 200], head_mrad: [-200, 0, 500], right_mm: [820, 1150, 0], left_mm: [-660, 1000, 200], feet_mm: [260, 385, -124], limp_percent: 100, ..Posture::REST };

/// Each zone's lamps. The cage rides up with its own out, so that the shaft's show.
pub fn power(game: &Erebus) -> [Power; 3] {
    if game.finale.is_some_and(|finale| finale.ending == Ending::Surface || finale.is_over()) {
        [Power::Out; 3]
    } else {
        game.fittings.power
    }
}

/// Lamps pass behind the player, whose shadow changes; then the gate lifts on daylight.
fn ride(scene: &mut Scene, shot: &Shot, through: f32) {
    Topside::expect_all(scene);
    if through < 1.0 {
        // A doll just behind the eye, which is never seen, casts the shadow.
        let (passed, ahead) = ((shot.time / PASSING).fract(), direction(yaw_of(scene.camera.forward()), 0.0));
        let lamp = scene.camera.position() - ahead * 1.3 + Vec3::Y * (0.06 - 0.16 * passed);
        let strength = 30.0 * math::sin(passed * math::PI) * math::ramp(1.0, 0.95, through);
        scene.add_light(torch(lamp, ahead, Color::hex(0xffd8b0), strength, 14.0));
        // The cage's red lamps must not drown the shadow.
        scene.grade.exposure *= 1.0 - 0.5 * math::ramp(0.0, 0.1, through) * math::ramp(1.0, 0.9, through);
        let doll = standing(lamp + ahead * 0.95 - Vec3::Y * (0.39 - 0.1 * passed), yaw_of(ahead));
        let began = shot.time - shot.game.finale.map_or(0.0, |finale| finale.seconds);
        let changed = (shot.time / PASSING).floor() * PASSING - began > 4.0;
        let doll = doll * Mat4::from_scale(Vec3::splat(0.25));
        match changed {
            true => cast::posed(scene, Kind::Stalker, CREATURES[4], &LOOMING.moves(), doll),
            false => cast::still(scene, Some(Pose::Standing), doll),
        };
        return;
    }
    let (gate, open) = (
        &shot.game.map.level.doors()[shot.game.map.door("bulkhead-lift").index()],
        math::smoothstep(1.0, 1.2, through),
    );
    let inward = gate.normal * (scene.camera.position() - gate.position).dot(gate.normal).signum();
    let sill = standing(gate.position + inward * 0.3, yaw_of(inward));
    let slit = Mat4::from_scale(vec3(gate.width, gate.height * open + 0.01, 1.0));
    scene.model(DAYLIGHT, sill * slit).no_shadow();
    let lintel = gate.position + inward * 0.4 + Vec3::Y * 2.2 * open;
    scene.add_light(torch(lintel, inward - Vec3::Y * 0.5, DAWN, 76.0 * open, 12.0));
    scene.grade.fade = glare(through, shot.viewing.settings);
}

/// What hides the step from the cage to the snow: one slow swing to white, or to black for a player who wants no flashes.
fn glare(through: f32, settings: &Settings) -> Color {
    DAWN.scale(settings.flashes).alpha(math::smoothstep(DAZZLE, 0.0, (through - OUTSIDE).abs()))
}

/// The whole picture, once the lift's gate has opened on the surface.
pub fn above_ground(game: &Erebus, camera: Camera, viewing: Viewing, time: f32) -> Option<Scene> {
    let finale = game.finale.filter(|finale| finale.ending == Ending::Surface && through(finale) >= OUTSIDE)?;
    if finale.is_over() {
        return Some(surface::from_behind(viewing, time));
    }
    let mut scene = surface::walking_out(camera.forward(), math::ramp(OUTSIDE, 3.0, through(&finale)), viewing, time);
    scene.grade.fade = glare(through(&finale), viewing.settings);
    fade_out(&mut scene, &finale, DAWN.scale(viewing.settings.flashes));
    Some(scene)
}

/// Looks at `subject` from `eye`, and keeps it clear of the ending's words: beside them, or on a tall screen above them.
fn framing(eye: Vec3, subject: Vec3, aspect: f32) -> Camera {
    let (way, is_wide) = (subject - eye, aspect > 1.0);
    let (left, down, degrees) = if is_wide { (0.17 * aspect.min(2.2), 0.0, 54.0) } else { (0.0, 0.36, 80.0) };
    Camera::new(eye, direction(yaw_of(way) - left, pitch_of(way) - down)).fov(degrees)
}

/// Where the one who sealed the borehole sits down.
fn seat(game: &Erebus) -> Vec3 {
    game.map.mark("borehole/shaft").position + vec3(0.7, 0.0, 0.1)
}

/// The view of them, once their last scene is over.
pub fn last_camera(game: &Erebus, aspect: f32) -> Option<Camera> {
    game.finale.filter(|finale| finale.is_over())?;
    Some(framing(seat(game) + vec3(-4.4, 0.8, 1.4), seat(game) + Vec3::Y * 1.2, aspect))
}

/// From 0 to 3, through the acts.
fn through(finale: &Finale) -> f32 {
    f32::from(finale.act as u8) + finale.progress
}

fn fade_out(scene: &mut Scene, finale: &Finale, color: Color) {
    if finale.act == Act::Fade && !finale.is_over() {
        scene.grade.fade = color.alpha(math::smoothstep(0.0, 0.9, finale.progress));
    }
}

/// The shaft boils, and then there is one lamp.
fn freeze(scene: &mut Scene, shot: &Shot, through: f32) {
    let (shaft, change) = (shot.game.map.mark("borehole/shaft"), math::smoothstep(0.9, 1.6, through));
    let (middle, boiling) = (shaft.position + shaft.facing * 1.8, math::ramp(0.0, 0.2, through) * (1.0 - change));
    steam(scene, middle, 12.0, 3.5, Color::hex(0xffe8d8).alpha(0.2 * boiling));
    scene.light(middle + Vec3::Y, Color::hex(0xff7030), 11.0 * boiling, 16.0);
    let seat = seat(shot.game);
    let lamp = seat + vec3(-0.7, 2.5, -0.3);
    scene.add_light(
        Light::new(lamp, Color::hex(0xd8e8ff), 6.0 * change, 11.0).spot(Vec3::NEG_Y, 100.0).haze(2.2).shadows(),
    );
    scene.particle(Speck::Soft, lamp, 0.012, Color::BLACK.alpha(change)).to(lamp + Vec3::Y * 3.0);
    scene.particle(Speck::Soft, lamp, 0.05, DAWN.alpha(change)).glow(20.0);
    if shot.game.finale.is_some_and(|finale| finale.is_over()) {
        cast::still(scene, Some(Pose::Slumped), standing(seat, -1.4)).tint(Color::hex(0x708898));
    } else {
        scene.grade.flare = FROST.alpha(0.3 * change);
    }
}

pub fn draw(scene: &mut Scene, shot: &Shot) {
    let Some(finale) = shot.game.finale else { return };
    let eye = scene.camera.position();
    let is_climbing = (finale.ending, finale.act) == (Ending::Surface, Act::Motion);
    let fall = if is_climbing { 5.0 } else { 0.4 };
    match finale.ending {
        Ending::Surface => ride(scene, shot, through(&finale)),
        Ending::Seal => freeze(scene, shot, through(&finale)),
    }
    for flake in 0..160 {
        let own = scatter(flake);
        let at = eye + (own.with_y((own.y - shot.time * fall * (0.1 + 0.1 * own.x)).rem_euclid(1.0)) - 0.5) * 5.0;
        scene.particle(Speck::Soft, at, 0.003, FROST.alpha(0.5)).to(at + Vec3::Y * fall * 0.01).glow(0.8);
    }
    fade_out(scene, &finale, Color::BLACK);
}
