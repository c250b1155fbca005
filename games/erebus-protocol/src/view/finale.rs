//! The two last scenes.

use super::Shot;
use super::props::{scatter, steam};
use crate::sim::map::mark;
use crate::story::{Act, Ending};
use nihilo::render::{Scene, Speck};
use nihilo::{Color, Vec3, math, vec3};

const DAWN: Color = Color::hex(0xfff0dc);
const FROST: Color = Color::hex(0xc8e4ff);

pub fn draw(scene: &mut Scene, shot: &Shot) {
    let Some(finale) = shot.game.finale else { return };
    // From 0 to 3, through the acts.
    let through = f32::from(finale.act as u8) + finale.progress;
    let (change, eye) = (math::smoothstep(0.9, 2.0, through), scene.camera.position());
    let (fade, fall) = match finale.ending {
        Ending::Surface => {
            let cage = mark("lift/cage").position;
            // The shaft's lamps sink past the cage, at well under three a second.
            let sunk = (shot.time * 0.55).fract();
            let lamp = cage + vec3(2.2, 4.5 - 6.0 * sunk, 1.6);
            scene.light(lamp, Color::hex(0xffa850), 7.0 * math::sin(sunk * math::PI) * (1.0 - change), 7.0);
            scene.torch(cage + vec3(1.6, 3.1, 0.0), vec3(0.25, -1.0, 0.1), DAWN, 60.0 * change, 12.0);
            scene.light(cage + vec3(1.5, 2.8, 0.0), DAWN, 7.0 * change, 9.0);
            (scene.fog, scene.fog_distance) =
                (scene.fog.mix(DAWN, change), math::lerp(scene.fog_distance, 12.0, change));
            (DAWN, 5.0)
        }
        Ending::Seal => {
            let shaft = mark("borehole/shaft");
            let middle = shaft.position + shaft.facing * 1.8;
            let boiling = math::ramp(0.0, 0.2, through) * (1.0 - change);
            steam(scene, middle, 12.0, 3.5, Color::hex(0xffe8d8).alpha(0.7 * boiling));
            scene.light(middle + Vec3::Y, Color::hex(0xff7030), 40.0 * boiling, 16.0);
            scene.light(middle + Vec3::Y * 4.4, Color::hex(0xffc880), 9.0 * change, 13.0);
            scene
                .particle(Speck::Soft, (middle + Vec3::Y * 4.4).move_towards(eye, 1.0), 0.25, DAWN.alpha(change))
                .glow(14.0);
            scene.grade.flare = FROST.alpha(0.3 * change);
            (Color::BLACK, 0.4)
        }
    };
    for flake in 0..160 {
        let own = scatter(flake);
        let at = eye + (own.with_y((own.y - shot.time * fall * (0.1 + 0.1 * own.x)).rem_euclid(1.0)) - 0.5) * 5.0;
        scene.particle(Speck::Soft, at, 0.008, FROST.alpha(0.6)).to(at + Vec3::Y * fall * 0.03).glow(0.8);
    }
    if finale.act == Act::Fade {
        scene.grade.fade = fade.alpha(math::smoothstep(0.0, 0.9, finale.progress));
    }
}
