//! The creatures. Springs chase the posture of each state, a walk plants the feet, and a rig turns both into bones.

mod auras;
mod postures;
pub mod remains;
mod rigs;

use super::models::{CREATURES, CREW};
use super::{Noises, Shot};
use crate::sim::{Enemy, Erebus, Event, Kind, Mind, State};
use crate::story;
use nihilo::glam::Mat4;
use nihilo::math;
use nihilo::play3d::standing;
use nihilo::render::{Model, Scene, Speck};
use nihilo::shape::{Animator, Moves, Pose};
use nihilo::{Color, Light, Quality, Vec3, noise, vec2, vec3};

const TRACE: Color = Color::hex(0x78e4ff);
const THREAT: Color = Color::hex(0xff6428);
const STEPS: [&str; 5] = ["husk-step", "", "", "bulwark-step", "stalker-step"];
/// The blow of a foot landing: the hips sink, and the chest and head nod after them.
const FOOTFALL: Vec3 = vec3(0.0, -7.0, -1.8);
/// Bare skin or yellow paint would be brighter than the room.
const GRIME: u32 = 0x989890;
/// So would flat plates, and a pale thing that leaps at the eye through a lamp's beam would be a flash.
const SOOT: u32 = 0x84807c;
/// Suits have faded differently.
const TINTS: [u32; 4] = [0xd0d0d0, 0xb0b4b0, 0xb0acb8, 0xc0b098];

struct Actor {
    id: u32,
    animator: Animator,
    /// The height of the ground that it last stood on.
    floor: f32,
}

pub struct Cast {
    actors: Vec<Actor>,
}

/// Adds one of the crew in `pose`, or with none the stalker at rest.
pub fn still(scene: &mut Scene, pose: Option<story::Pose>, place: Mat4) -> &mut Model {
    let (kind, name) = if pose.is_some() { (Kind::Husk, CREW) } else { (Kind::Stalker, CREATURES[4]) };
    posed(scene, kind, name, &postures::still(pose), place)
}

/// The rig of `kind`, motionless in these `moves`.
pub fn at_rest(kind: Kind, moves: &Moves) -> Pose {
    let walk = rigs::of(kind).walk(Mat4::IDENTITY);
    rigs::pose(kind, moves, &|foot| walk.foot(foot, 1.0), 0.0, false)
}

/// Adds the mesh of this `name` in that pose.
pub fn posed<'a>(scene: &'a mut Scene, kind: Kind, name: &'static str, moves: &Moves, place: Mat4) -> &'a mut Model {
    let (toward, key) = (raking(scene), key_color(scene));
    scene.model(name, place).bones(at_rest(kind, moves).bones()).side_light(toward, key, 0.1).rim_light(1.0)
}

/// The way to a light that is above and to the left of whatever is seen. It shows half a face, and a wet rim.
fn raking(scene: &Scene) -> Vec3 {
    scene.camera.to_world().transform_vector3(vec3(-0.74, 0.66, -0.1))
}

/// White light would set a figure apart from a room that is all of one hue.
fn key_color(scene: &Scene) -> Color {
    let Color { r, g, b, .. } = scene.fog;
    Color::WHITE.mix(scene.fog.scale(1.0 / r.max(g).max(b).max(0.01)), 0.5)
}

fn place(enemy: &Enemy, blend: f32) -> Mat4 {
    let heading = enemy.previous_heading + math::wrap_angle(enemy.heading - enemy.previous_heading) * blend;
    standing(enemy.previous.lerp(enemy.body.position, blend), heading)
}

impl Actor {
    fn new(enemy: &Enemy) -> Self {
        let moves = postures::of(enemy, enemy.state == State::Dead);
        let animator = Animator::new(rigs::of(enemy.kind), place(enemy, 1.0), &moves);
        Self { id: enemy.id, floor: enemy.body.position.y, animator }
    }

    /// What the posture gains from the gait, from breathing and from fits.
    fn enliven(&self, moves: &mut Moves, enemy: &Enemy, time: f32) {
        let pace = (enemy.speed() / enemy.kind.stats().speed).min(1.0);
        let wander = |rate: f32, seed: u32| {
            Vec3::from([0, 1, 2].map(|axis| noise::smooth(vec2(time * rate, enemy.id as f32), seed + axis) - 0.5))
        };
        if enemy.kind == Kind::Sentry {
            let drift = place(enemy, 1.0).transpose().transform_vector3(enemy.body.velocity);
            moves.lean += vec3(drift.z, 0.0, -drift.x) * 0.09 + wander(0.8, 0) * 0.15;
            moves.hips += wander(1.1, 3) * 0.12;
            return;
        }
        let size = if enemy.kind == Kind::Skitter { 0.4 } else { 1.0 };
        self.animator.sway(moves, pace, size);
        moves.hips.y += math::sin(time * 2.1) * 0.008 * size;
        moves.chest += wander(0.6, 0) * 0.14;
        let fit = math::smoothstep(0.1, 0.3, wander(0.9, 6).x);
        moves.head += wander(0.7, 3) * 0.4 + wander(11.0, 9) * fit * 0.9;
        moves.jaw += wander(2.5, 12).x * 0.25;
        moves.right += wander(0.8, 15) * 0.08;
        moves.left += wander(0.8, 18) * 0.08;
        if enemy.state == State::WindUp {
            // It draws back and shudders more and more, so that the moment of the blow can be told.
            let drawn = enemy.progress * size;
            moves.chest += Vec3::X * 0.2 * drawn + wander(14.0, 21) * 0.5 * drawn;
            moves.right += vec3(0.0, 0.22, 0.1) * drawn;
            moves.left += vec3(-0.05, 0.1, 0.0) * drawn;
            moves.glow *= 0.6 + 0.6 * enemy.progress;
            if enemy.kind == Kind::Skitter {
                // It sinks back onto its hind legs, to spring from them.
                moves.hips += vec3(0.0, -0.16, 0.14) * enemy.progress;
                moves.lean.x += 0.3 * enemy.progress;
            }
        }
    }

    fn pose(&self, enemy: &Enemy, place: Mat4, blend: f32, time: f32) -> Pose {
        let aimed_at = enemy.is_alive() && enemy.state != State::Emerging;
        let mut pose =
            rigs::pose(enemy.kind, &self.animator.moves(blend), &self.animator.feet(place, blend), time, aimed_at);
        if enemy.state == State::Emerging {
            let way = if enemy.kind == Kind::Sentry { 1.0 } else { -1.0 };
            pose.shift(0, Vec3::Y * way * enemy.body.size.height * math::smoothstep(0.9, 0.0, enemy.progress));
        }
        pose
    }
}

impl Cast {
    pub fn new(game: &Erebus) -> Self {
        Self { actors: game.enemies.iter().map(Actor::new).collect() }
    }

    pub fn follow(&mut self, game: &Erebus, events: &[Event], seconds: f32, noises: &mut Noises) {
        self.actors.retain(|actor| game.enemies.iter().any(|enemy| enemy.id == actor.id));
        for enemy in &game.enemies {
            let index = self.actors.iter().position(|actor| actor.id == enemy.id).unwrap_or_else(|| {
                self.actors.push(Actor::new(enemy));
                self.actors.len() - 1
            });
            let (actor, place) = (&mut self.actors[index], place(enemy, 1.0));
            for event in events {
                if let Event::Wounded { id, at, normal, damage, .. } = *event
                    && id == enemy.id
                {
                    actor.animator.jolt(place, at, -normal * (damage * 0.3).min(9.0));
                }
            }
            if enemy.body.ground.is_some() || enemy.kind == Kind::Sentry {
                actor.floor = enemy.body.position.y;
            }
            let step = STEPS[enemy.kind as usize];
            if actor.animator.walk.advance(place, seconds) && enemy.speed() > 0.5 && !step.is_empty() {
                actor.animator.jolt(place, enemy.body.position, place.transform_vector3(FOOTFALL));
                noises.push((step, Some(enemy.body.position + Vec3::Y * 0.3)));
            }
            let mut moves = postures::of(enemy, enemy.state == State::Dead || enemy.progress > 0.38);
            if enemy.is_alive() {
                actor.enliven(&mut moves, enemy, game.world_time);
            }
            let hertz = match enemy.state {
                State::Attack => 4.5,
                State::Dying | State::Dead => 1.2 + 2.2 * enemy.progress,
                _ => 2.2,
            };
            let hertz = hertz * if enemy.kind == Kind::Skitter { 1.6 } else { 1.0 };
            let damping = if enemy.is_alive() { 0.6 } else { 0.85 };
            actor.animator.follow(&moves, hertz, damping, seconds);
        }
    }

    pub fn draw(&self, scene: &mut Scene, shot: &Shot) {
        let (game, blend, sync) = (shot.game, shot.viewing.blend, shot.game.mood.sync);
        for enemy in &game.enemies {
            let (shown, revealed) = (shot.shows(enemy.center()), game.is_revealed(enemy));
            let Some(actor) = self.actors.iter().find(|actor| actor.id == enemy.id && (shown || revealed)) else {
                continue;
            };
            let (name, place) = (CREATURES[enemy.kind as usize], place(enemy, blend));
            let pose = actor.pose(enemy, place, blend, shot.time);
            let place = place * rigs::scale(enemy.kind);
            if revealed {
                let strength = if enemy.in_view { 0.3 } else { 1.0 };
                scene.model(name, place).bones(pose.bones()).through_walls(THREAT.alpha(sync * strength));
            }
            if !shown {
                continue;
            }
            let glow = actor.animator.moves(blend).glow.max(0.0) * (1.0 + 2.0 * sync);
            // Its light swells with a wind-up, which must be read in any room. A machine has lamps for that, and a strong
            // rim would whiten the whole of its flat plates.
            let is_machine = matches!(enemy.kind, Kind::Sentry | Kind::Bulwark);
            let (swell, rim) = if is_machine { (0.1, 1.4) } else { (0.04, 3.4) };
            // Below high quality, light does not level off on a surface, and as much would bleach it.
            let (rim, shade) = if shot.viewing.quality == Quality::High { (rim, 1.0) } else { (rim * 0.5, 0.78) };
            let (toward, light) = (raking(scene), 0.12 + swell * actor.animator.moves(blend).glow.max(0.0));
            let flash = THREAT.alpha(enemy.flinch * enemy.flinch * 0.008);
            let tint = Color::hex(match enemy.kind {
                Kind::Husk => TINTS[enemy.id as usize % 4],
                Kind::Stalker | Kind::Sentry => GRIME,
                _ => SOOT,
            });
            let floor = actor.floor.min(enemy.body.position.y);
            let key = key_color(scene);
            let model = scene.model(name, place).bones(pose.bones()).floor(floor);
            model.tint(tint.scale(shade)).glow(glow).flash(flash).side_light(toward, key, light).rim_light(rim);
            if enemy.is_alive() {
                auras::pant(scene, enemy.kind, place, pose.bones(), shot.time + enemy.id as f32 * 0.7);
            }
            if enemy.is_alive() && shot.viewing.quality == Quality::High {
                // A beam sweeps as its bearer turns.
                let share = shot.viewing.settings.flashes;
                match enemy.kind {
                    Kind::Husk => auras::headlamp(scene, place, pose.bones()[2], share),
                    Kind::Sentry => auras::searchlight(scene, place * pose.bones()[0], 1.2 * share),
                    _ => {}
                }
            }
            if enemy.kind == Kind::Sentry && enemy.state == State::WindUp {
                auras::charge(scene, place * pose.bones()[0], enemy.progress);
            }
            if enemy.kind == Kind::Bulwark {
                auras::dazzle(scene, place * pose.bones()[1], glow);
            }
            if is_machine && enemy.is_alive() && enemy.mind >= Mind::Searching {
                let lamp = place.transform_point3(vec3(0.0, 1.2, -1.8));
                let color = Color::hex(if enemy.kind == Kind::Sentry { 0xff4028 } else { 0xffd8a8 });
                // It stands for a beam, so it must not blaze on the gun as it comes near.
                let strength = 0.5 * glow * math::ramp(0.5, 2.5, lamp.distance(game.player.eye()));
                scene.add_light(
                    Light::new(lamp, color, strength, 6.0).spot(place.transform_vector3(Vec3::NEG_Z), 170.0).haze(0.0),
                );
            }
        }
        for ghost in game.ghosts() {
            let place = standing(ghost.at, ghost.heading);
            if ghost.remains {
                still(scene, Some(ghost.pose), place).tint(remains::FROSTED).glow(0.3).flash(TRACE.alpha(0.1 * sync));
            } else if sync > 0.0 {
                let color = if ghost.wanted { Color::hex(0xfff0c0) } else { TRACE };
                still(scene, Some(ghost.pose), place).ghost(color.alpha(sync));
            }
            for mote in (0..24).filter(|_| sync > 0.0 || ghost.wanted) {
                let rise = (shot.time * 0.25 + noise::white(mote, 0, 1)).fract();
                let round = nihilo::Vec2::from_angle(mote as f32 * 2.4) * (0.2 + 0.3 * noise::white(mote, 1, 1));
                let at = ghost.at + vec3(round.x, rise * 2.0, round.y);
                scene.particle(Speck::Soft, at, 0.012, TRACE.alpha(1.0 - rise)).to(at + Vec3::Y * 0.06).glow(3.0);
            }
        }
    }
}
