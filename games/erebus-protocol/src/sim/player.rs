use super::map::flat;
use super::tuning::PLAYER;
use super::{Erebus, Event, Kind};
use crate::controls::{CROUCH, FIRE, JUMP, SPRINT, TORCH};
use crate::story::Remark;
use nihilo::play3d::{Controller, Wish};
use nihilo::world::Level;
use nihilo::world::RoomId;
use nihilo::{Input, TICK, Vec3};
use serde::ser::{Serialize, SerializeStruct, Serializer};
use std::ops::{Deref, DerefMut};

/// Seconds after a hit in which another does half as much, so that a crowd cannot kill in an instant.
const GRACE: f32 = 0.4;

/// The player: a [`Controller`], with health and a torch.
#[derive(Clone, Debug)]
pub struct Player {
    controller: Controller,
    /// From 0 to 100.
    pub health: f32,
    /// Whether the torch is on.
    pub torch: bool,
    /// The room or corridor that they are in.
    pub room: RoomId,
    /// Seconds since they died.
    pub dead_for: Option<f32>,
    /// Seconds since they were hit.
    pub since_hit: f32,
    /// Where the last hit came from.
    pub hit_from: Vec3,
}

impl Deref for Player {
    type Target = Controller;

    fn deref(&self) -> &Controller {
        &self.controller
    }
}

impl DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Controller {
        &mut self.controller
    }
}

/// Stored replays hold hashes of the fields in this order.
impl Serialize for Player {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Player", 17)?;
        macro_rules! in_order {
            ($($field:ident),*) => { $(fields.serialize_field(stringify!($field), &self.$field)?;)* };
        }
        in_order!(
            body,
            yaw,
            pitch,
            kick,
            previous_eye,
            previous_kick,
            health,
            breath,
            winded,
            sprinting,
            torch,
            stride
        );
        in_order!(room, dead_for, since_hit, hit_from, eye_height);
        fields.end()
    }
}

impl Player {
    /// A player in full health, standing at `feet` and looking along `facing`.
    ///
    /// # Panics
    /// If that is outside the station.
    pub fn new(level: &Level, feet: Vec3, facing: Vec3) -> Self {
        let controller = Controller::new(&PLAYER.physique, feet, facing);
        Self {
            health: PLAYER.health,
            torch: false,
            room: level.room_at(controller.body.center()).expect("the player starts inside the station"),
            dead_for: None,
            since_hit: 60.0,
            hit_from: feet,
            controller,
        }
    }

    /// Whether they are dead, and the run waits for a choice.
    pub fn is_dead(&self) -> bool {
        self.dead_for.is_some()
    }
}

impl Erebus {
    pub(super) fn move_player(&mut self, input: &Input) {
        if input.pressed(TORCH) {
            self.player.torch ^= true;
            self.emit(Event::Torch(self.player.torch));
        }
        let player = &mut self.player;
        let wish = Wish {
            stick: input.stick,
            sprint: input.held(SPRINT) && !input.held(FIRE),
            jump: input.pressed(JUMP),
            crouch: input.held(CROUCH),
            is_down: player.is_dead(),
        };
        // Skitters are stepped over.
        let others = self.enemies.iter().filter(|enemy| enemy.is_alive() && enemy.kind != Kind::Skitter);
        let feet =
            player.step(&self.map.level, &self.fittings.doors, &PLAYER.physique, wish, others.map(|enemy| &enemy.body));
        player.room = self.map.level.room_at(player.body.center()).unwrap_or(player.room);
        player.since_hit += TICK;
        player.dead_for = player.dead_for.map(|seconds| seconds + TICK);
        let (loudness, noise) = match (player.body.is_crouched(), player.sprinting) {
            (true, _) => (0.2, 0.0),
            (_, true) => (1.0, PLAYER.sprint_noise),
            _ => (0.6, PLAYER.walk_noise),
        };
        if feet.jumped {
            self.emit(Event::Jumped);
        }
        if let Some((material, speed)) = feet.landed {
            self.emit(Event::Landed { material, speed });
            self.make_noise(PLAYER.sprint_noise);
        }
        if let Some(material) = feet.stepped {
            self.emit(Event::Step { material, loudness });
            self.make_noise(noise * self.step_noise_factor());
        }
    }

    /// Hits the player for the damage of an enemy of kind `by`, and knocks them back at `knock` metres a second.
    pub(super) fn hurt_player(&mut self, by: Kind, from: Vec3, knock: f32) {
        if self.player.is_dead() || self.finale.is_some() {
            return;
        }
        let grace = if self.player.since_hit < GRACE { 0.5 } else { 1.0 };
        let damage = (by.stats().damage * self.challenge().damage * grace * self.damage_taken_factor()).round();
        let player = &mut self.player;
        player.health = (player.health - damage).max(0.0);
        (player.since_hit, player.hit_from) = (0.0, from);
        let away = flat(player.body.position - from);
        player.body.velocity += away * knock;
        player.kick.y += damage * 0.002;
        self.emit(Event::Hurt { damage, from, by });
        self.catch_second_wind();
        if self.player.health == 0.0 {
            self.player.dead_for = Some(0.0);
            self.deaths = self.deaths.saturating_add(1);
            self.emit(Event::Died);
        } else if self.player.health < 35.0 {
            self.remark(Remark::BadlyHurt);
        }
    }
}
