//! What the eye is on. A creature at arm's length takes it: the room behind goes soft, and a light rises there.

use crate::sim::{Erebus, Kind};
use nihilo::render::{Grade, Scene};
use nihilo::starter::sprays::steam;
use nihilo::{Color, Light, Vec3, math};

/// Slight, so that a second creature can still be made out.
const MOST_BLUR: f32 = 0.42;
/// Metres behind a creature's middle that are still sharp.
const DEPTH: f32 = 0.8;
/// The share of the way that the eye goes in a tick.
const EAGERNESS: f32 = 0.14;
/// The same as it lets go, which is slow so that the light does not pulse from one kill to the next.
const RELUCTANCE: f32 = 0.03;
const EMBER: Color = Color::hex(0xff9860);
const MOONLIGHT: Color = Color::hex(0xd0e4f0);

#[derive(Default)]
pub struct Focus {
    metres: f32,
    /// The middle of the creature.
    at: Vec3,
    kind: Option<Kind>,
    /// How wholly the eye is taken, from 0 to 1.
    hold: f32,
}

impl Focus {
    pub fn follow(&mut self, game: &Erebus) {
        let (mut at, mut hold) = (self.at, 0.0);
        for enemy in game.living().filter(|enemy| enemy.in_view) {
            let (way, far) = (enemy.center() - game.player.eye()).normalize_and_length();
            let claim = math::ramp(6.0, 4.0, far) * math::ramp(0.7, 0.85, way.dot(game.player.aim()));
            if claim > hold {
                (at, hold, self.kind) = (enemy.center(), claim, Some(enemy.kind));
            }
        }
        self.at = self.at.lerp(at, 1.0 - self.hold * (1.0 - EAGERNESS));
        self.metres = self.at.distance(game.player.eye());
        self.hold = math::lerp(self.hold, hold, if hold > self.hold { EAGERNESS } else { RELUCTANCE });
    }

    /// It steams in the cold. A light from behind makes it a shape against that, and lays its shadow on the floor.
    pub fn backlight(&self, scene: &mut Scene, flashes: f32) {
        if self.hold < 0.01 {
            return;
        }
        let away = (self.at - scene.camera.position()).with_y(0.0).normalize_or_zero();
        // What is seen against the floor needs that lit, by the glow of its own sac.
        if self.kind == Some(Kind::Skitter) {
            let glow = Light::new(self.at + away * 0.75, EMBER, 1.6 * self.hold * flashes, 3.4);
            return scene.add_light(glow.size(Vec3::splat(0.6)).haze(3.0).shadows());
        }
        let lamp = self.at + away * 1.7 + away.cross(Vec3::Y) * 0.6 + Vec3::Y * 1.3;
        steam(scene, self.at + away * 1.3 - Vec3::Y * 0.6, 2.0, 0.6, MOONLIGHT.alpha(0.12 * self.hold));
        let light =
            Light::new(lamp, MOONLIGHT, 7.0 * self.hold * flashes, 6.0).spot((self.at - lamp).normalize(), 70.0);
        scene.add_light(light.haze(2.0).shadows());
    }

    pub fn blur(&self, grade: &mut Grade) {
        grade.far_focus = self.metres + DEPTH;
        grade.far_blur = MOST_BLUR * self.hold;
    }
}
