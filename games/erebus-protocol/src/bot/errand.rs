//! What a bot does when it is not fighting: supplies, logs and the objective.

use super::{Pilot, stick};
use crate::Erebus;
use crate::controls::{JUMP, SPRINT, SYNC, USE};
use crate::sim::{Item, Usable, Weapon, direction};
use crate::story::{Ending, Goal, LOGS, Spot};
use nihilo::glam::Vec3Swizzles;
use nihilo::world::{Door, Follower, Stops};
use nihilo::{Input, TICK, Vec2, Vec3, vec3};

/// It goes for a first-aid case below this health.
const WOUNDED: f32 = 72.0;
/// Seconds after a hit from something unseen for which it looks that way.
const STARTLE: [f32; 2] = [0.25, 0.9];
/// How far a door's sill reaches into its room, and to each side of its middle.
const SILL: [f32; 2] = [0.9, 1.8];

/// In Descent, the way off the sill of a door that has just locked behind. A path from there may start on its other side.
fn off_sill(game: &Erebus) -> Option<Vec2> {
    let is_under = |door: &&Door| {
        let offset = game.player.body.position - door.position;
        let is_closing = game.fittings.locked[door.id.index()] && game.fittings.doors.openness(door.id) > 0.0;
        is_closing && offset.dot(door.normal).abs() < SILL[0] && offset.length() < SILL[1]
    };
    game.survey().and(game.map.level.doors().iter().find(is_under)).map(|door| -door.normal.xz())
}

impl Pilot {
    pub(super) fn run_errand(&mut self, game: &Erebus, input: &mut Input) {
        let racing = game.step().limit.is_some();
        if let Some(at) = self.wanted_supply(game).filter(|_| !racing) {
            self.walk(game, at, input);
        } else if let Some(log) = self.wanted_log(game).filter(|_| !racing) {
            self.work(game, LOGS[log].spot, Usable::Log(log as u8), input);
        } else {
            self.pursue(game, input);
        }
        if racing || !self.armed && game.in_fight() {
            input.hold(SPRINT);
        } else if self.armed && (STARTLE[0]..STARTLE[1]).contains(&game.player.since_hit) {
            let way = direction(game.player.yaw + game.mood.hit_direction, 0.0);
            self.look_at(game, game.player.eye() + way * 5.0, input);
        }
    }

    fn wanted_supply(&self, game: &Erebus) -> Option<Vec3> {
        let wanted = |item: Item| match item {
            Item::Health => game.player.health < WOUNDED,
            Item::Rounds(weapon) => game.arms.ammo[weapon as usize].spare * 4 < weapon.stats().carry * 3,
            _ => false,
        };
        let here = self.senses.supplies.iter().filter(|&&(item, _, room)| room == game.player.room && wanted(item));
        // In the order that they were seen, since the nearest in a straight line may change on the way to it.
        here.map(|&(_, at, _)| at).next()
    }

    fn wanted_log(&self, game: &Erebus) -> Option<usize> {
        let due =
            |log: usize| !game.journal.logs[log] && self.senses.visited.contains(&LOGS[log].spot.room(&game.map.level));
        let calm = self.ending == Ending::Seal && !matches!(game.goal(), Some(Goal::Endure(_) | Goal::Listen));
        let log = (0..LOGS.len()).filter(|_| calm).find(|&log| due(log))?;
        game.map.open_rooms(game.player.room, &game.fittings.locked)[LOGS[log].spot.room(&game.map.level).index()]
            .then_some(log)
    }

    fn pursue(&mut self, game: &Erebus, input: &mut Input) {
        let (eye, marker) = (game.player.eye(), game.objective().markers[0]);
        let in_sight = |at: Vec3, range: f32| {
            at.distance(eye) < range
                && !game.map.level.blocked(eye, at, Stops::BULLETS.and(Stops::SIGHT), &game.fittings.doors)
        };
        match (game.goal(), marker) {
            (Some(Goal::Use(task)), _) => self.work(game, task.spot, Usable::Task(0), input),
            (Some(Goal::Choose(tasks)), _) => {
                self.work(game, tasks[self.ending as usize].spot, Usable::Task(self.ending as u8), input);
            }
            (Some(Goal::Witness(_)), Some(at)) if in_sight(at, 3.5) => {
                if self.look_at(game, at, input) < 0.3 && (game.sync.active || game.sync.meter > 0.4) {
                    input.hold(SYNC);
                }
            }
            (Some(Goal::Break(_)), Some(at)) if in_sight(at, 7.0) && self.armed => {
                let off = self.look_at(game, at, input);
                self.draw(game, Weapon::ALL, input);
                self.shoot(game, off, crate::sim::Relay::RADIUS, at, input);
            }
            (Some(Goal::Listen), _) => {}
            (_, Some(at)) => self.walk(game, at, input),
            // With nowhere to go, it keeps watch.
            (_, None) => {
                self.look_at(game, eye + direction(game.player.yaw + 0.14, 0.0) * 9.0, input);
            }
        }
    }

    /// Walks to `spot`, faces it and uses it.
    fn work(&mut self, game: &Erebus, spot: Spot, usable: Usable, input: &mut Input) {
        let (at, feet) = (spot.position(&game.map.level), game.player.body.position);
        let stand = if spot.stand(&game.map.level).distance(at) < 2.0 { spot.stand(&game.map.level) } else { at };
        if game.prompt.is_some_and(|prompt| prompt.usable == usable) {
            self.look_at(game, at, input);
            if matches!(usable, Usable::Log(_)) { input.press(USE) } else { input.hold(USE) }
        } else {
            self.walk(game, stand, input);
            if feet.distance(stand) < 1.2 {
                self.look_at(game, at, input);
            }
        }
    }

    fn walk(&mut self, game: &Erebus, goal: Vec3, input: &mut Input) {
        let player = &game.player;
        let goal = game.via(goal);
        let passable = game.fittings.passable();
        let mut way = match off_sill(game) {
            Some(way) => {
                self.follower = Follower::new();
                way
            }
            None => self.follower.steer(game.map.navigator(None), &player.body, goal, &passable, [], TICK),
        };
        // Paths never jump or drop, so from the top of a crate, or wedged beside one, it scrambles as a player would.
        self.stuck =
            if player.speed() < 0.4 && player.body.position.distance(goal) > 1.2 { self.stuck + TICK } else { 0.0 };
        if self.stuck > 3.0 {
            (self.step, self.stuck) = (self.rng.direction(), 0.0);
            input.press(JUMP);
        }
        if self.follower.is_lost() || player.body.ground.is_none() && way.length() < 0.1 {
            way = self.step;
        }
        input.stick = stick(game, way);
        if way.length() > 0.1 {
            self.look_at(game, player.eye() + vec3(way.x, 0.0, way.y).normalize() * 9.0, input);
        }
    }
}
