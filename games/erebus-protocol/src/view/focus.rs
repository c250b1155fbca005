//! What the eye is on. A creature at arm's length takes it: the room behind goes soft, and a light rises there.

use crate::sim::{Erebus, Kind};
use crate::station::circuits::BATTERY;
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
/// The share of their light that the lamps lose, and how much of the way back they go in a tick.
const BROWNOUT: f32 = 0.5;
const RECOVERY: f32 = 0.004;
const MOONLIGHT: Color = Color::hex(0xb8d8f0);

#[derive(Default)]
pub struct Focus {
    metres: f32,
    /// The middle of the creature.
    at: Vec3,
    floor: f32,
    kind: Option<Kind>,
    /// How wholly the eye is taken, from 0 to 1.
    hold: f32,
    /// The most that `hold` has lately been.
    dread: f32,
}

impl Focus {
    pub fn follow(&mut self, game: &Erebus) {
        let (mut at, mut hold) = (self.at, 0.0);
        for enemy in game.living().filter(|enemy| enemy.in_view) {
            let (way, far) = (enemy.center() - game.player.eye()).normalize_and_length();
            let claim = math::ramp(6.0, 4.0, far) * math::ramp(0.7, 0.85, way.dot(game.player.aim()));
            if claim > hold {
                (at, hold, self.kind) = (enemy.center(), claim, Some(enemy.kind));
                self.floor = enemy.body.position.y;
            }
        }
        self.at = self.at.lerp(at, 1.0 - self.hold * (1.0 - EAGERNESS));
        self.metres = self.at.distance(game.player.eye());
        self.hold = math::lerp(self.hold, hold, if hold > self.hold { EAGERNESS } else { RELUCTANCE });
        self.dread = self.hold.max(self.dread * (1.0 - RECOVERY));
    }

    /// The share of their light that the lamps give, for a player who allows so much of `flashes`.
    pub fn lamps(&self, flashes: f32) -> f32 {
        1.0 - BROWNOUT * self.dread * flashes
    }

    /// It steams in the cold. A light from behind makes it a shape against that, and throws its shadow.
    pub fn backlight(&self, scene: &mut Scene, flashes: f32) {
        if self.hold < 0.01 {
            return;
        }
        let away = (self.at - scene.camera.position()).with_y(0.0).normalize_or_zero();
        let feet = self.at.with_y(self.floor);
        // What is seen against the floor needs that lit, and from low down.
        let (height, share) = if self.kind == Some(Kind::Skitter) { (0.6, 0.3) } else { (1.0, 1.0) };
        let lamp = feet + away * 1.3 + (away.cross(Vec3::Y) * 0.6 + Vec3::Y * 3.0) * height;
        let strength = share * self.hold * flashes;
        let key = Light::new(lamp, MOONLIGHT, 14.0 * strength, 6.0).spot((self.at - lamp).normalize(), 70.0);
        // From further off, the place where its beam starts would be in the picture.
        scene.add_light(key.haze(2.0 * math::ramp(3.0, 2.2, self.metres)).shadows().group(BATTERY));
        let halo = Light::new(self.at + away * 1.5 + Vec3::Y * 0.3, MOONLIGHT, 0.5 * strength, 7.0);
        scene.add_light(halo.size(Vec3::splat(1.5)).haze(15.0).group(BATTERY));
        for (behind, rise, thickness) in [(1.2, 2.4 * height, 0.1), (-0.2, 0.5, 0.07 * share)] {
            steam(scene, feet + away * behind, rise, 0.8, MOONLIGHT.alpha(thickness * self.hold));
        }
    }

    pub fn blur(&self, grade: &mut Grade) {
        grade.far_focus = self.metres + DEPTH;
        grade.far_blur = MOST_BLUR * self.hold;
    }
}
