//! What a bot has seen and heard. Nothing else in the bot reads the enemies or the supplies.

use crate::Erebus;
use crate::sim::{Enemy, Item, Kind, Mind, State};
use nihilo::world::{RoomId, Stops};
use nihilo::{TICK, Vec3};

/// Seconds from first sensing something to acting on it.
const REACTION: f32 = 0.35;
/// Seconds for which an enemy out of sight is kept in mind.
const MEMORY: f32 = 1.2;
/// Half the field of view.
const VIEW: f32 = 0.85;
const SIGHT: f32 = 26.0;
const SIGHT_IN_THE_DARK: f32 = 12.0;
/// How near footsteps can be placed by ear.
const EARSHOT: f32 = 7.0;
/// The share of the way to an enemy that the eye catches up in a tick.
const TRACKING: f32 = 0.3;

/// An enemy, as last sensed.
#[derive(Clone, Copy)]
pub struct Contact {
    pub id: u32,
    pub kind: Kind,
    pub feet: Vec3,
    pub center: Vec3,
    pub weak_point: Vec3,
    pub facing: Vec3,
    /// What it was doing a reaction time ago.
    pub state: State,
    pub asleep: bool,
    pub fleeing: bool,
    /// Seconds since it was sensed.
    pub lost: f32,
    known: f32,
    /// Seconds for which `state` has been out of date.
    behind: f32,
}

#[derive(Default)]
pub struct Senses {
    contacts: Vec<Contact>,
    /// Supplies that have been in view.
    pub supplies: Vec<(Item, Vec3, RoomId)>,
    pub visited: Vec<RoomId>,
}

fn is_sensed(game: &Erebus, enemy: &Enemy) -> bool {
    let (player, distance) = (&game.player, enemy.center().distance(game.player.eye()));
    let dark = game.is_dark();
    let seen = player.bearing(enemy.center()).abs() < VIEW && distance < if dark { SIGHT_IN_THE_DARK } else { SIGHT };
    let loud = matches!(enemy.state, State::WindUp | State::Attack | State::Emerging) && distance < SIGHT;
    enemy.in_view && (seen || loud || distance < EARSHOT && enemy.speed() > 0.5)
}

impl Senses {
    /// The enemies that it has had time to react to.
    pub fn contacts(&self) -> impl Iterator<Item = &Contact> {
        self.contacts.iter().filter(|contact| contact.known >= REACTION)
    }

    pub fn update(&mut self, game: &Erebus) {
        for contact in &mut self.contacts {
            (contact.known, contact.lost) = (contact.known + TICK, contact.lost + TICK);
        }
        for enemy in game.enemies.iter().filter(|enemy| enemy.state != State::Dead && is_sensed(game, enemy)) {
            self.notice(enemy);
        }
        self.contacts.retain(|contact| contact.lost < MEMORY && contact.state != State::Dying);
        if game.ticks.is_multiple_of(12) {
            self.look_for_supplies(game);
        }
    }

    fn notice(&mut self, enemy: &Enemy) {
        let old = self.contacts.iter().position(|contact| contact.id == enemy.id).map(|at| self.contacts.remove(at));
        let feet = old.map_or(enemy.body.position, |old| old.feet.lerp(enemy.body.position, TRACKING));
        let lag = feet - enemy.body.position;
        let (state, behind) = match old {
            Some(old) if old.state != enemy.state && old.behind < REACTION => (old.state, old.behind + TICK),
            _ => (enemy.state, 0.0),
        };
        self.contacts.push(Contact {
            id: enemy.id,
            kind: enemy.kind,
            feet,
            center: enemy.center() + lag,
            weak_point: enemy.weak_point() + lag,
            facing: enemy.facing(),
            state,
            asleep: enemy.mind == Mind::Dormant,
            fleeing: enemy.mind == Mind::Fleeing,
            lost: 0.0,
            known: old.map_or(0.0, |old| old.known),
            behind,
        });
    }

    fn look_for_supplies(&mut self, game: &Erebus) {
        let player = &game.player;
        if !self.visited.contains(&player.room) {
            self.visited.push(player.room);
        }
        self.supplies.retain(|&(_, at, _)| game.fittings.pickups.iter().any(|pickup| pickup.at == at));
        for pickup in game.fittings.pickups.iter().filter(|pickup| pickup.room == player.room) {
            let supply = (pickup.item, pickup.at, pickup.room);
            // With nothing left to fire it searches the room, and so finds what it has not seen.
            let rummaging = game.arms.is_dry();
            let seen = || {
                player.bearing(pickup.at).abs() < VIEW
                    && !game.map.level.blocked(
                        player.eye(),
                        pickup.at + Vec3::Y * 0.25,
                        Stops::SIGHT,
                        &game.fittings.doors,
                    )
            };
            if !self.supplies.contains(&supply) && (rummaging || seen()) {
                self.supplies.push(supply);
            }
        }
    }
}
