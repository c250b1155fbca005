//! SYNC, which slows the world and shows what is hidden.

use super::tuning::{Opens, SYNC};
use super::{Enemy, Erebus, Event, yaw_of};
use crate::controls;
use crate::story::Pose;
use nihilo::{Input, TICK, Vec3, math};
use serde::Serialize;

/// SYNC's meter, and whether it is on.
#[derive(Clone, Debug, Serialize)]
pub struct SyncState {
    /// What is left, from 0 to 1.
    pub meter: f32,
    /// Whether it is on.
    pub active: bool,
    /// `active`, faded from 0 to 1.
    pub strength: f32,
    /// It ran out, and the button has not been let go since.
    spent: bool,
    rested: f32,
    /// The scene `sync`, or the implant Reflex, holds it on until it runs out.
    pub(super) latched: bool,
}

impl SyncState {
    pub(super) const FULL: Self =
        Self { meter: 1.0, active: false, strength: 0.0, spent: false, rested: 0.0, latched: false };

    /// How fast everything but the player runs, from 1 down.
    pub fn world_speed(&self) -> f32 {
        math::lerp(1.0, SYNC.world_speed, self.strength)
    }
}

/// A figure of someone who was here, to be drawn as strongly as [`SyncState::strength`].
#[derive(Clone, Copy, Debug)]
pub struct Ghost {
    /// Its feet.
    pub at: Vec3,
    /// The way it faces, as a yaw.
    pub heading: f32,
    /// What it is doing.
    pub pose: Pose,
    /// Whether the objective is to watch it.
    pub wanted: bool,
    /// Whether a body still lies there, to be drawn out of SYNC too.
    pub remains: bool,
}

impl Erebus {
    /// The traces in the player's room.
    pub fn ghosts(&self) -> impl Iterator<Item = Ghost> {
        self.traces().iter().filter(|trace| trace.spot.room(&self.map.level) == self.player.room).map(|trace| Ghost {
            at: trace.spot.position(&self.map.level),
            heading: yaw_of(trace.spot.facing(&self.map.level)),
            pose: trace.pose,
            wanted: self.wanted_trace() == Some(trace.name),
            remains: trace.remains,
        })
    }

    /// Whether SYNC shows `enemy` and its weak point, through walls if need be.
    pub fn is_revealed(&self, enemy: &Enemy) -> bool {
        self.sync.strength > 0.0 && enemy.is_alive() && enemy.center().distance(self.player.eye()) < SYNC.sight
    }

    /// Whether the weak point of `enemy` takes extra damage now.
    pub fn is_exposed(&self, enemy: &Enemy) -> bool {
        self.sync.active
            || match enemy.kind.stats().weak.opens {
                Opens::Always => true,
                Opens::Attacking => enemy.is_attacking(),
                Opens::InSync => false,
            }
    }

    pub(super) fn run_sync(&mut self, input: &Input) {
        let sync = &mut self.sync;
        let held = input.held(controls::SYNC) || sync.latched;
        sync.spent = held && (sync.spent || sync.meter == 0.0);
        sync.latched &= !sync.spent;
        let active = held && !sync.spent && (sync.active || sync.meter >= SYNC.least);
        sync.rested = if active { 0.0 } else { sync.rested + TICK };
        if active {
            sync.meter = (sync.meter - TICK / SYNC.seconds).max(0.0);
        } else if sync.rested > SYNC.rest {
            sync.meter = (sync.meter + TICK / SYNC.recharge).min(1.0);
        }
        sync.strength = math::approach(sync.strength, active.into(), TICK / SYNC.fade);
        if active != std::mem::replace(&mut sync.active, active) {
            self.emit(Event::Sync(active));
        } else if !active && input.pressed(controls::SYNC) {
            self.emit(Event::SyncRefused);
        }
    }
}
