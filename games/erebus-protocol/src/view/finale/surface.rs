//! Dawn on the ice shelf. The relief party waits by its tractor, and what comes out has a shadow that is not its own.
//!
//! It has a space of its own, in which the lift's gate looks along −z.

use super::framing;
use crate::sim::{Kind, direction, yaw_of};
use crate::view::models::camp::YARD_LAMP;
use crate::view::models::shelf::{SKY_RADIUS, SUNWARD, height};
use crate::view::models::{CREW, Topside};
use crate::view::{Viewing, cast, comfort};
use nihilo::glam::Mat4;
use nihilo::math::{self, PI};
use nihilo::play3d::{pitch_of, standing};
use nihilo::render::{Camera, Scene, Speck};
use nihilo::shape::Posture;
use nihilo::starter::sprays::{scatter, sparks};
use nihilo::{Color, Light, Quality, Vec3, vec2, vec3};

const SUNLIGHT: Color = Color::hex(0xffa860);
const SKYLIGHT: Color = Color::hex(0x2d3c4b);
/// The open sky behind the eye shapes what the sun leaves dark.
const GLOW_OF_SKY: Vec3 = vec3(0.5, 0.8, 0.4);
const WHITEOUT: Color = Color::hex(0x243440);
const SNOWLIGHT: Color = Color::hex(0x90b0c4);
const HEADLIGHT: Color = Color::hex(0xdcecff);
const SODIUM: Color = Color::hex(0xffc890);
const FLARE: Color = Color::hex(0xff3820);
/// The sun, on the edges of a parka.
const RIM: Color = Color::hex(0x281608);
/// In metres a second.
const WIND: Vec3 = vec3(5.0, 0.0, 1.6);
/// Where the player has got to in the last picture.
const SURVIVOR: Vec3 = vec3(0.5, 0.0, -5.0);
/// From there to the lamp that stands for the sun near by, and casts its shadows.
const TO_NEAR_SUN: Vec3 = vec3(SUNWARD.x * 34.0, 9.0, SUNWARD.z * 34.0);
const REST: Posture = Posture::REST;

/// Where each of the party stands, their heading, their size, and what they do.
#[rustfmt::skip]
static PARTY: [([f32; 2], f32, f32, Posture); 3] = [
    // One holds up a flare.
    ([1.7, -8.4], PI + 0.7, 1.04, Posture { hips_mm: [-40, -30, 0], chest_mrad: [-100, 200, 80], head_mrad: [-100, -200, -100], right_mm: [400, 1820, 200], left_mm: [-260, 880, -60], feet_mm: [150, 110, 90], limp_percent: 100, ..REST }),
    // The medic comes forward, with a hand held out.
    ([-0.7, -9.0], PI - 0.5, 0.94, Posture { hips_mm: [0, -50, 40], chest_mrad: [-200, 240, 0], head_mrad: [160, -200, -160], right_mm: [330, 1230, 520], left_mm: [-330, 860, -20], feet_mm: [150, 110, 160], limp_percent: 100, ..REST }),
    // The driver hangs back, and calls it in.
    ([0.5, -13.4], PI + 0.2, 1.0, Posture { hips_mm: [30, -14, 0], chest_mrad: [-60, -200, 60], head_mrad: [-100, -300, -140], right_mm: [130, 1560, 170], left_mm: [-250, 1020, 30], feet_mm: [170, 110, 0], limp_percent: 100, ..REST }),
];

#[rustfmt::skip]
static SURVIVING: Posture = Posture { hips_mm: [-20, -16, 0], chest_mrad: [-80, 80, 50], head_mrad: [60, 0, 330], right_mm: [270, 860, 60], left_mm: [-250, 870, -40], feet_mm: [130, 110, 30], limp_percent: 100, ..REST };

/// Smoke that the wind takes from `from`, for a number of `seconds`.
fn plume(scene: &mut Scene, from: Vec3, seconds: f32, radius: f32, color: Color) {
    for puff in 0..14 {
        let age = (scene.time / seconds + puff as f32 / 14.0).fract();
        let at = from + (WIND * 0.3 * age + (scatter(puff) + vec3(-0.5, 0.1, -0.5)) * 0.5) * age * seconds;
        let color = color.alpha(math::sin(age.sqrt() * PI));
        scene.particle(Speck::Smoke, at, radius * (0.1 + age), color).seed(puff as u8 * 17).turn(age * 2.0);
    }
}

/// A lamp's own glare.
fn glare(scene: &mut Scene, at: Vec3, radius: f32, color: Color) {
    scene.particle(Speck::Soft, at, radius * 4.0, color.alpha(0.3)).glow(1.2);
    scene.particle(Speck::Soft, at, radius, color).glow(30.0);
}

fn party(scene: &mut Scene) {
    for (&([x, z], heading, size, ref posture), who) in
        PARTY.iter().zip([Topside::Leader, Topside::Medic, Topside::Driver])
    {
        let place = standing(vec3(x, height(vec2(x, z)) - 0.14, z), heading) * Mat4::from_scale(Vec3::splat(size));
        let (mut moves, sway) = (posture.moves(), math::sin(scene.time * 1.3 + z));
        moves.chest.z += 0.03 * sway;
        moves.right.x += 0.12 * sway * (moves.right.y - 1.0);
        who.add_to(scene, place).bones(cast::at_rest(Kind::Husk, &moves).bones()).flash(RIM).side_light(
            SUNWARD + Vec3::Y * 0.5,
            SUNLIGHT,
            0.9,
        );
        plume(scene, place.transform_point3(vec3(0.0, 1.6, -0.18)), 0.6, 0.16, Color::WHITE.alpha(0.12));
        // The wind tears snow from round each boot.
        plume(scene, place.transform_point3(vec3(0.2, 0.12, 0.0)), 1.0, 0.5, SNOWLIGHT.alpha(0.5));
        if who == Topside::Medic {
            let head = place * cast::at_rest(Kind::Husk, &moves).bones()[2];
            glare(scene, head.transform_point3(vec3(0.0, 1.75, -0.22)), 0.05, HEADLIGHT);
        }
        if who == Topside::Leader {
            let flame = place.transform_point3(moves.right + vec3(0.0, 0.12, -0.05));
            plume(scene, flame, 2.6, 0.9, Color::hex(0xc04838).alpha(0.6));
            glare(scene, flame, 0.16, FLARE);
            sparks(scene, flame, flame.y);
            scene.light(flame + Vec3::Z * 0.3, FLARE, 1.4, 7.0);
        }
    }
}

fn tractor(scene: &mut Scene) {
    let place = standing(vec3(-2.9, -0.1, -16.4), PI - 0.55);
    Topside::Tractor.add_to(scene, place).side_light(GLOW_OF_SKY, SNOWLIGHT, 0.7).rim_light(0.5);
    plume(scene, place.transform_point3(vec3(1.0, 3.2, 0.5)), 3.5, 1.2, Color::WHITE.alpha(0.16));
    let ahead = place.transform_vector3(vec3(0.0, -0.14, -1.0));
    for side in [-0.75, 0.75] {
        let lamp = place.transform_point3(vec3(side, 1.35, -2.2));
        glare(scene, lamp, 0.2, HEADLIGHT);
    }
    let beam = Light::new(place.transform_point3(vec3(-0.75, 1.4, -2.4)), HEADLIGHT, 90.0, 24.0);
    scene.add_light(beam.spot(ahead, 75.0).focus(0.5).haze(1.3).shadows());
}

/// Snow that streams along the ground, and flakes in the air.
fn spindrift(scene: &mut Scene) {
    let blown = |index: i32, span: Vec3, time: f32| {
        let own = scatter(index);
        (own + WIND * (0.6 + own.y) * time / span).map(|part| part.rem_euclid(1.0)) - vec3(0.5, 0.0, 0.85)
    };
    // Wisps cost every pixel that they cover.
    for wisp in 0..if scene.quality == Quality::Low { 24 } else { 110 } {
        let span = vec3(44.0, 0.5, 36.0);
        let share = blown(wisp, span, scene.time);
        let (at, faint) = (share * span + Vec3::Y * 0.2, math::sin((share.z + 0.85) * PI) * math::cos(share.x * PI));
        let (radius, color) = (0.22 - 0.045 * at.z.min(0.0), Color::hex(0x90a4b0).alpha(0.5 * faint));
        scene.particle(Speck::Smoke, at, radius, color).to(at + WIND * 0.9).seed(wisp as u8).glow(0.5);
    }
    // Squalls stand taller, and veil one thing from the next.
    for squall in 200..if scene.quality == Quality::High { 260 } else { 200 } {
        let span = vec3(40.0, 2.0, 26.0);
        let share = blown(squall, span, scene.time * 0.6);
        let at = share * span + vec3(0.0, 0.2, -6.0);
        let sunlit = Color::hex(0x486070).mix(SUNLIGHT, math::ramp(0.5, 0.0, (at.x / at.z + SUNWARD.x).abs()) * 0.7);
        let color = sunlit.alpha(0.42 * math::sin((share.z + 0.85) * PI) * math::cos(share.x * PI));
        scene.particle(Speck::Smoke, at, 1.7, color).to(at + WIND * 0.5).seed(squall as u8).glow(0.8);
    }
    for flake in 100..4200 {
        let span = vec3(12.0, 4.0, 14.0);
        let at = blown(flake, span, scene.time) * span + Vec3::Y * 0.1 * math::sin(scene.time * 2.0 + flake as f32);
        let bulk = scatter(-flake).x;
        let (radius, color) = (0.002 + 0.007 * bulk * bulk * bulk, HEADLIGHT.alpha(0.55 - 0.3 * bulk));
        scene.particle(Speck::Soft, at, radius, color).to(at + WIND * 0.012).glow(0.9);
    }
}

fn shelf(camera: Camera, viewing: Viewing, time: f32) -> Scene {
    let mut scene = Scene::new(camera);
    (scene.quality, scene.tier, scene.time) = (viewing.quality, viewing.quality.tier(), time);
    (scene.ambient, scene.haze, scene.fog_distance) = (Some(SKYLIGHT), 1.0, 34.0);
    scene.fog = WHITEOUT;
    (scene.grade.adaptation, scene.grade.grain, scene.grade.vignette) = (0.0, 0.035, 0.6);
    (scene.grade.veil, scene.grade.streaks) = (0.02, 0.5);
    (scene.grade.exposure, scene.grade.contrast, scene.grade.saturation) = (0.75, 0.7, 0.85);
    comfort(&mut scene.grade, viewing.settings);
    for mesh in [Topside::Sky, Topside::Snow] {
        mesh.add_to(&mut scene, Mat4::IDENTITY).no_shadow();
    }
    Topside::Camp.add_to(&mut scene, Mat4::IDENTITY).side_light(GLOW_OF_SKY, SNOWLIGHT, 0.5);
    let [lamp, pool] = YARD_LAMP;
    glare(&mut scene, lamp, 0.1, SODIUM);
    scene.add_light(Light::new(lamp, SODIUM, 10.0, 9.0).spot(pool - lamp, 80.0).haze(4.0).shadows());
    let near_sun = Light::new(SURVIVOR + TO_NEAR_SUN, SUNLIGHT, 420.0, 90.0);
    scene.add_light(near_sun.spot(-TO_NEAR_SUN, 50.0).haze(0.0).shadows());
    glare(&mut scene, SUNWARD * SKY_RADIUS * 0.6, 2.0, Color::hex(0xffd0a0));
    tractor(&mut scene);
    party(&mut scene);
    spindrift(&mut scene);
    scene
}

/// Through the player's eyes, `progress` of the way out from the cage. They look along `gaze` of the station's space.
pub fn walking_out(gaze: Vec3, progress: f32, viewing: Viewing, time: f32) -> Scene {
    let gone = math::smoothstep(0.0, 1.1, progress) * 8.8;
    let bob = 0.02 * math::sin(gone * 8.0) * viewing.settings.bob;
    // In the station the gate is to the east.
    let camera = Camera::new(vec3(0.0, 1.65 + bob, 3.3 - gone), direction(yaw_of(gaze) - PI / 2.0, pitch_of(gaze)));
    let mut scene = shelf(camera.fov(58.0 - 14.0 * math::smoothstep(0.1, 0.5, progress)), viewing, time);
    Topside::HeadHouse.add_to(&mut scene, Mat4::IDENTITY);
    // The cage's own lamp is behind them.
    scene.add_light(Light::new(vec3(1.2, 2.7, 0.6), SODIUM, 0.6, 4.0).haze(1.0));
    Topside::expect_all(&mut scene);
    scene
}

/// The last picture.
pub fn from_behind(viewing: Viewing, time: f32) -> Scene {
    let camera = framing(SURVIVOR + vec3(0.0, 1.9, 6.2), SURVIVOR + Vec3::Y * 1.0, viewing.aspect);
    let mut scene = shelf(camera, viewing, time);
    let stance = SURVIVING.moves();
    cast::posed(&mut scene, Kind::Husk, CREW, &stance, standing(SURVIVOR, 0.1)).flash(RIM).no_shadow();
    Topside::Shade.add_to(&mut scene, Mat4::from_translation(SURVIVOR + Vec3::Y * 0.05)).no_shadow();
    scene
}
