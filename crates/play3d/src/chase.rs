//! A third-person camera.

use crate::angles::right_of;
use crate::controller::clamp_pitch;
use crate::head::widened;
use crate::{Controller, Sight, direction, standing, yaw_of};
use nihilo_base::glam::Mat4;
use nihilo_base::{Vec2, Vec3, math, vec2};
use nihilo_render::Camera;
use nihilo_world::{Doors, Level, Stops};

/// Metres that it keeps from whatever is in its way, which is more than the corners of its picture need.
const MARGIN: f32 = 0.22;
/// How far its boom lengthens again in a tick, and how far its pivot rises or falls toward the player's, as shares.
const RELEASE: f32 = 0.06;
const RISE: f32 = 0.2;
/// The same for the figure's turn toward the way that it is going.
const TURN: f32 = 0.2;
const SLOWEST_TURNING: f32 = 0.5;
/// It looks this many radians below where the player does, so that the ground ahead shows.
const DOWNWARD: f32 = 0.08;
/// The player's field of view is for their own eyes. From behind, this share of it frames them as well.
const NARROWING: f32 = 0.95;

/// Follows a [`Controller`] from behind, for a view to own. It comes in at once when something is in the way, and eases out
/// again. The player's yaw and pitch are its own, and the figure turns the way that it walks.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Chase {
    /// Metres behind the player, when nothing is in the way.
    pub distance: f32,
    /// Metres above their feet that it turns about.
    pub height: f32,
    /// Metres to their right.
    pub shoulder: f32,
    /// These two are at the tick before, and at the latest.
    feet: [Vec3; 2],
    /// The share of its full boom that is out.
    boom: [f32; 2],
    heading: f32,
}

impl Chase {
    /// 4 m behind `player`.
    pub fn new(player: &Controller) -> Self {
        let feet = [player.body.position; 2];
        Self { distance: 4.0, height: 1.6, shoulder: 0.5, feet, boom: [1.0; 2], heading: player.yaw }
    }

    /// The way that it looks, and its full boom from the pivot.
    fn aim(&self, player: &Controller, look: Vec2) -> (Vec3, Vec3) {
        let yaw = player.yaw + look.x;
        let pitch = clamp_pitch(player.pitch - look.y - DOWNWARD);
        let forward = direction(yaw, pitch);
        (forward, right_of(yaw) * self.shoulder - forward * self.distance)
    }

    fn pivot(&self, player: &Controller, blend: f32) -> Vec3 {
        // Under a low ceiling, it stays within the body that fits there.
        let top = player.body.position.y + player.body.extent().height - MARGIN;
        let pivot = self.feet[0].lerp(self.feet[1], blend) + Vec3::Y * self.height;
        pivot.with_y(pivot.y.min(top).max(player.body.position.y + MARGIN))
    }

    /// Moves on by a tick.
    pub fn follow(&mut self, player: &Controller, level: &Level, doors: &Doors) {
        let feet = player.body.position;
        self.feet = [self.feet[1], feet.with_y(math::lerp(self.feet[1].y, feet.y, RISE))];
        let clear = clear_share(level, doors, self.pivot(player, 1.0), self.aim(player, Vec2::ZERO).1);
        self.boom = [self.boom[1], math::lerp(self.boom[1], 1.0, RELEASE).min(clear)];
        if player.speed() > SLOWEST_TURNING {
            self.heading += math::wrap_angle(yaw_of(player.body.velocity) - self.heading) * TURN;
        }
    }

    /// Where the player's figure stands at the latest tick, for `Actor::advance`.
    pub fn place(&self, player: &Controller) -> Mat4 {
        standing(player.body.position, self.heading)
    }

    /// What the player sees by.
    pub fn camera(&self, player: &Controller, level: &Level, doors: &Doors, sight: &Sight) -> Camera {
        let pivot = self.pivot(player, sight.blend);
        let (forward, boom) = self.aim(player, sight.look);
        // The player may have turned it into a wall since the tick.
        let share = math::lerp(self.boom[0], self.boom[1], sight.blend).min(clear_share(level, doors, pivot, boom));
        Camera::new(pivot + boom * share, forward).fov(widened(sight.field_of_view * NARROWING, sight.aspect))
    }
}

/// The share of `boom` along which a camera is clear of solids, the land and water.
fn clear_share(level: &Level, doors: &Doors, pivot: Vec3, boom: Vec3) -> f32 {
    let (length, way) = (boom.length() + 1e-3, boom.normalize_or(Vec3::Z));
    let right = way.cross(Vec3::Y).normalize_or(Vec3::X);
    let mut clear = length;
    for corner in [Vec2::ZERO, vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
        let from = pivot + (right * corner.x + right.cross(way) * corner.y) * (MARGIN * 0.7);
        if let Some(hit) = level.ray(from, way, clear + MARGIN, Stops::SIGHT, doors) {
            clear = clear.min(hit.distance - MARGIN);
        }
    }
    if let Some(water) = level.water_level().filter(|&water| pivot.y > water && way.y < 0.0) {
        clear = clear.min((water + MARGIN - pivot.y) / way.y);
    }
    clear.max(0.0) / length
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Physique, Wish};
    use nihilo_base::{Rng, vec3};
    use nihilo_world::{Plan, Room, Solid, outline};

    const SIGHT: Sight =
        Sight { aspect: 1.8, blend: 1.0, look: Vec2::ZERO, field_of_view: 70.0, bob: 1.0, shake: 1.0, flashes: 1.0 };

    #[test]
    fn it_always_sees_the_player_from_the_open_air_and_eases_back_out() {
        let mut plan = Plan::new();
        plan.room(Room::new("yard", outline::rectangle(14.0, 14.0)));
        plan.add(Solid::block(vec3(3.0, 0.0, 1.0), vec3(0.4, 3.0, 5.0)));
        let level = plan.build().unwrap();
        let (doors, mut rng) = (Doors::shut(&level), Rng::new(3));
        let mut player = Controller::new(&Physique::USUAL, Vec3::ZERO, Vec3::X);
        let mut chase = Chase::new(&player);
        let (mut turn, mut lengths) = (Vec2::ZERO, Vec::new());
        for tick in 0..4000 {
            turn = if tick % 40 == 0 { vec2(rng.spread(0.06), player.pitch * 0.03 + rng.spread(0.02)) } else { turn };
            player.turn(turn);
            player.step(&level, &doors, &Physique::USUAL, Wish { stick: Vec2::NEG_Y, ..Wish::default() }, []);
            chase.follow(&player, &level, &doors);
            let sight = Sight { blend: rng.unit(), look: rng.direction() * 0.3, ..SIGHT };
            let eye = chase.camera(&player, &level, &doors, &sight).position();
            let near = Vec3::AXES.into_iter().flat_map(|axis| [eye + axis * 0.1, eye - axis * 0.1]);
            assert!(near.chain([player.eye()]).all(|point| !level.blocked(eye, point, Stops::SIGHT, &doors)), "{eye}");
            lengths.push(chase.camera(&player, &level, &doors, &SIGHT).position().distance(player.eye()));
        }
        assert!(lengths.iter().any(|&length| length < 1.0) && lengths.iter().any(|&length| length > 3.9));
        assert!(lengths.windows(2).all(|pair| pair[1] - pair[0] < 0.3));
    }
}
