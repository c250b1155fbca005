//! Sparks, blood, steam, frost, casings, and the marks that walls keep.

use super::models::CASING;
use super::{Noises, Shot};
use crate::sim::{Deed, Erebus, Event, Kind, Weapon, Wound};
use crate::story::Omen;
use nihilo::build::materials::{Footing, surface};
use nihilo::glam::{Mat4, Quat};
use nihilo::render::{Flight, Particles, Scene, Speck, Spray};
use nihilo::starter::sprays::*;
use nihilo::world::{Doors, Level, Stops};
use nihilo::{Color, Vec3, vec3};

const MOST_CASINGS: usize = 24;
const BLOOD: Color = Color::hex(0x240605);

/// What the implant has grown.
const NERVE: Spray = Spray {
    speck: Speck::Soft,
    color: Color::hex(0x70e8ff),
    glow: 8.0,
    count: 12,
    speed: 1.5,
    scatter: 3.0,
    weight: 0.4,
    drag: 3.0,
    first_radius: 0.014,
    last_radius: 0.004,
    seconds: 0.6,
};

struct Casing {
    flight: Flight,
    weapon: Weapon,
    /// Its age when it first landed.
    landed: Option<f32>,
}

#[derive(Default)]
pub struct Debris {
    particles: Particles,
    casings: Vec<Casing>,
}

/// The height of what a thing at `point` would fall on.
fn floor_under(level: &Level, point: Vec3) -> f32 {
    let hit = level.ray(point, Vec3::NEG_Y, 30.0, Stops::BODIES, &Doors::open(level));
    hit.map_or(f32::MIN, |hit| hit.point.y + 0.03)
}

impl Debris {
    fn spray(&mut self, game: &Erebus, sprays: &[&Spray], at: Vec3, way: Vec3) {
        let at = at + way * 0.05;
        let floor = floor_under(&game.map.level, at);
        sprays.iter().for_each(|spray| self.particles.spray(spray, at, way, floor));
    }

    /// Leaves a blot on whatever is near along `way`, unless that moves.
    fn stain(&mut self, game: &Erebus, from: Vec3, way: Vec3, radius: f32, color: Color) {
        if let Some(hit) =
            game.map.level.ray(from, way, 2.5, Stops::BULLETS, &game.fittings.doors).filter(|hit| hit.door.is_none())
        {
            self.particles.splatter(hit.point, hit.normal, radius, color);
        }
    }

    /// Throws a case from a gun's `port`, and smoke from its `muzzle`.
    pub fn eject(&mut self, weapon: Weapon, port: Vec3, muzzle: Vec3, game: &Erebus) {
        let player = &game.player;
        let right = player.aim().cross(Vec3::Y).normalize_or_zero();
        let velocity =
            right * 1.3 + player.aim() * 0.7 + Vec3::Y * 1.7 + self.particles.scatter() * 0.3 + player.body.velocity;
        let flight = Flight::new(port, velocity, player.body.position.y + 0.015);
        self.casings.push(Casing { flight, weapon, landed: None });
        self.spray(game, &[&FUMES], muzzle, player.aim());
    }

    fn react(&mut self, game: &Erebus, event: &Event) {
        let is_machine = |kind| matches!(kind, Kind::Sentry | Kind::Bulwark);
        match *event {
            Event::Tracer { from, to, .. } if from.distance(to) > 6.0 => {
                let start = from + (game.player.aim() + game.player.aim().cross(Vec3::Y) * 0.15) - Vec3::Y * 0.12;
                self.spray(game, &[&TRACER], start, (to - start).normalize());
            }
            Event::Impact { at, normal, material, door } => {
                let surface = surface(material);
                let sprays: &[_] = match surface.footing {
                    Footing::Ice | Footing::Tile => &[&FROST, &DUST],
                    Footing::Soft => &[&DUST],
                    _ => &[&SPARKS, &STRIKE, &DUST],
                };
                self.spray(game, sprays, at, normal);
                if door.is_none() {
                    self.particles.bullet_hole(at, normal, surface.color);
                }
            }
            Event::Wounded { kind, at, normal, wound, .. } if is_machine(kind) => {
                self.spray(game, &[&SPARKS, &STRIKE, if wound == Wound::Weak { &NERVE } else { &DUST }], at, normal);
            }
            Event::Wounded { at, normal, wound, .. } => {
                self.spray(game, &[&GORE, &DROPS, &NERVE][..if wound == Wound::Weak { 3 } else { 2 }], at, normal);
                if self.particles.rng.chance(0.5) {
                    self.stain(game, at, (-normal - Vec3::Y * 0.4).normalize(), 0.12, BLOOD);
                }
            }
            Event::Enemy { kind, at, deed: Deed::Died, .. } if !is_machine(kind) => {
                self.spray(game, &[&GORE, &DROPS, &DROPS], at, Vec3::Y);
                self.stain(game, at, Vec3::NEG_Y, 0.35, BLOOD);
            }
            Event::Enemy { at, deed: Deed::Died | Deed::Crashed, .. } | Event::RelayBroke { at } => {
                self.spray(game, &[&SOOT, &SPARKS, &SPARKS, &SPARKS, &SPARKS, &STRIKE], at, Vec3::Y);
            }
            Event::Enemy { kind, at, deed: Deed::Emerged, .. } if kind != Kind::Sentry => {
                self.spray(game, &[&STEAM, &FROST, &FROST], at.with_y(floor_under(&game.map.level, at)), Vec3::Y);
                self.stain(game, at, Vec3::NEG_Y, 0.5, Color::hex(0x080c10));
            }
            Event::BoltBurst { at, normal, material: Some(_) } => {
                self.spray(game, &[&SPARKS, &SPARKS, &STRIKE, &DUST], at, normal)
            }
            Event::Door { at, bulkhead: true, .. } => {
                self.spray(game, &[&STEAM, &FROST], at + Vec3::Y * 0.2, Vec3::Y * 0.4)
            }
            Event::Omen { omen: Omen::Vent, at } => self.spray(game, &[&STEAM, &STEAM], at, Vec3::Y),
            Event::Omen { omen: Omen::Groan, .. } => {
                for _ in 0..6 {
                    let at = game.player.eye() + game.player.aim() * 3.0 + self.particles.scatter().with_y(0.6) * 2.0;
                    self.spray(game, &[&FROST, &DUST], at, Vec3::NEG_Y * 0.2);
                }
            }
            _ => {}
        }
    }

    pub fn follow(&mut self, game: &Erebus, events: &[Event], seconds: f32, noises: &mut Noises) {
        events.iter().for_each(|event| self.react(game, event));
        self.particles.advance(seconds);
        for Casing { flight, weapon, landed } in &mut self.casings {
            if flight.advance(1.0, 0.3, seconds) && landed.is_none() {
                *landed = Some(flight.age);
                noises.push((
                    if *weapon == Weapon::Shotgun { "shell-casing" } else { "casing" },
                    Some(flight.position(1.0)),
                ));
            }
        }
        self.casings.retain(|casing| casing.flight.age < 12.0);
        self.casings.drain(..self.casings.len().saturating_sub(MOST_CASINGS));
    }

    pub fn draw_marks(&self, scene: &mut Scene) {
        self.particles.draw_decals(scene);
    }

    pub fn draw(&self, scene: &mut Scene, shot: &Shot) {
        for Casing { flight, weapon, landed } in &self.casings {
            let age = landed.unwrap_or(flight.age);
            let tumble = if landed.is_some() { 0.0 } else { age * 17.0 };
            let turn = Quat::from_rotation_y(age * 23.0) * Quat::from_rotation_x(tumble);
            let (size, tint) =
                [(Vec3::ONE, 0xffc868), (vec3(1.0, 1.0, 1.9), 0xffc868), (vec3(2.1, 2.1, 2.8), 0xe03020)]
                    [*weapon as usize];
            let place = Mat4::from_scale_rotation_translation(size, turn, flight.position(shot.viewing.blend));
            scene.model(CASING, place).tint(Color::hex(tint)).no_shadow();
        }
        self.particles.draw_bursts(scene, shot.viewing.blend);
    }
}
