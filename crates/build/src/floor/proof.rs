//! The proof that a built floor can be finished.

use super::{Barrier, Floor};
use crate::Site;
use nihilo_base::{Args, Rng, Vec3, steps};
use nihilo_world::{DoorId, Fault, Level, Navigator, Size};
use std::sync::Arc;

/// How far inside its room a body stands to use a door.
const STANDOFF: f32 = 1.2;
/// More failures in a row than this are the description's fault, and not chance.
const FLOORS_TRIED: u32 = 50;

/// Why a floor cannot be trusted. Rooms and links go by their numbers.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Flaw {
    /// No order of actions reaches this room.
    Unreached(usize),
    /// Some order of actions leaves the player in this room with no way to the goal.
    Strands(usize),
    /// Some order of actions brings the player to this room without its [cost](super::Stop::cost).
    Short(usize),
    /// The level cannot be built, or leaks.
    Fault(Fault),
    /// A body cannot walk between this room's middle and one of its doors, both ways.
    Cluttered(usize),
    /// A body cannot walk this link's passage, both ways.
    Blocked(usize),
    /// There is an opening here that the mission does not have, by which a lock might be passed.
    Breach(Vec3),
    /// A body cannot get between this place and the doors of its room.
    CutOff(Vec3),
}

/// Keeps two long steps out of one tick.
async fn long_pause() {
    for _ in 0..32 {
        steps::pause().await;
    }
}

fn is_joined(navigator: &Navigator<&Level>, ends: [Vec3; 2], passable: &dyn Fn(DoorId) -> bool) -> bool {
    [ends, [ends[1], ends[0]]]
        .iter()
        .all(|&[from, to]| navigator.path(from, to, passable).is_some_and(|path| path.arrives))
}

impl Floor {
    /// Where a body stands before each door of a link.
    fn thresholds(&self, link: usize) -> [Vec3; 2] {
        let line = &self.lines[link];
        let last = line.len() - 1;
        [(0, 1), (last, last - 1)].map(|(end, next)| line[end] + (line[end] - line[next]).normalize() * STANDOFF)
    }

    fn passages(&self) -> impl Iterator<Item = usize> {
        (0..self.lines.len()).filter(|&link| self.mission.links[link].barrier != Barrier::Window)
    }

    /// The places before the doors of a room.
    fn doorsteps(&self, room: usize) -> impl Iterator<Item = Vec3> {
        let ends =
            self.passages().flat_map(|link| self.mission.links[link].rooms.into_iter().zip(self.thresholds(link)));
        ends.filter(move |end| end.0 == room).map(|end| end.1)
    }

    /// Proves that a body of `size` can finish `level`, which was [dug](Self::dig) from this floor, or says why not.
    ///
    /// The mission must have no [flaw](super::Mission::flaws). The level must be that mission and no more: it has no leak
    /// and no other opening, and a room's middle can be reached from each of its doors and each next room, and back.
    pub fn flaws(&self, level: &Level, size: Size) -> Vec<Flaw> {
        let (mut flaws, navigator) = (self.mission.flaws(), Navigator::new(level, size));
        flaws.extend(level.leaks().into_iter().map(Flaw::Fault));
        for portal in level.portals().iter().filter(|portal| !portal.glazed) {
            if portal.door.and_then(|door| self.link_of(&level.doors()[door.index()])).is_none() {
                flaws.push(Flaw::Breach(portal.points[0]));
            }
        }
        for room in 0..self.rooms.len() {
            let middle = self.middle(level, room);
            if !self.doorsteps(room).all(|doorstep| is_joined(&navigator, [middle, doorstep], &|_| false)) {
                flaws.push(Flaw::Cluttered(room));
            }
        }
        for link in self.passages() {
            let doors = self.door_names(link).map(|name| level.door_named(&name));
            let rooms = self.mission.links[link].rooms;
            // A doorstep is no node, so a way to it and a way on from it are not yet a way through.
            let is_cluttered = rooms.iter().any(|&room| flaws.contains(&Flaw::Cluttered(room)));
            let ends = if is_cluttered { self.thresholds(link) } else { rooms.map(|room| self.middle(level, room)) };
            if !is_joined(&navigator, ends, &|door| doors.contains(&Some(door))) {
                flaws.push(Flaw::Blocked(link));
            }
        }
        flaws
    }

    /// The same for `posts`, such as where guards stand or supplies lie: a body of `size` can walk between each and every
    /// door of its room.
    pub fn cut_off(&self, level: &Level, size: Size, posts: impl IntoIterator<Item = Vec3>) -> Vec<Flaw> {
        let navigator = Navigator::new(level, size);
        let is_reached = |post: Vec3| {
            let name = &level.rooms()[level.room_at(post + Vec3::Y * 0.5)?.index()].name;
            let room = self.rooms.iter().position(|room| room.name == *name)?;
            Some(self.doorsteps(room).all(|doorstep| is_joined(&navigator, [post, doorstep], &|_| false)))
        };
        posts.into_iter().filter(|&post| is_reached(post) != Some(true)).map(Flaw::CutOff).collect()
    }
}

impl Site {
    /// Builds floors from the seed of `args` and then from others that follow from it, until one has no `flaws`.
    ///
    /// `plan` must give the floor that this site's description digs for the same arguments.
    ///
    /// # Panics
    /// With the last one's flaws, after 50 have failed.
    pub fn build_floor(
        &self,
        args: Args,
        plan: impl Fn(Args) -> Floor,
        flaws: impl Fn(&Floor, &Level) -> Vec<Flaw>,
    ) -> (Floor, Arc<Level>) {
        steps::finish(self.build_floor_in_steps(args, plan, &[flaws]))
    }

    /// [`build_floor`](Self::build_floor), in [`steps`], of which a tick may take 32. Each of the `proofs` then has a tick
    /// to itself.
    pub async fn build_floor_in_steps(
        self,
        mut args: Args,
        plan: impl Fn(Args) -> Floor,
        proofs: &[impl Fn(&Floor, &Level) -> Vec<Flaw>],
    ) -> (Floor, Arc<Level>) {
        let mut last = None;
        for _ in 0..FLOORS_TRIED {
            let floor = plan(args);
            long_pause().await;
            match self.build_in_steps(args).await {
                Ok(level) => {
                    last = None;
                    for proof in proofs {
                        long_pause().await;
                        last = last.or_else(|| proof(&floor, &level).pop());
                    }
                    if last.is_none() {
                        return (floor, level.into());
                    }
                }
                Err(fault) => last = Some(Flaw::Fault(fault)),
            }
            long_pause().await;
            args.seed = Rng::new(args.seed).bits();
        }
        panic!(
            "{FLOORS_TRIED} floors in a row could not be finished. In the last, {}",
            last.map(|it| it.to_string()).unwrap_or_default()
        );
    }
}

impl std::fmt::Display for Flaw {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let near = |at: &Vec3| at.round().as_ivec3();
        match self {
            Self::Unreached(room) => write!(out, "room {room} cannot be reached"),
            Self::Strands(room) => write!(out, "a player can be stranded in room {room}"),
            Self::Short(room) => write!(out, "a player can come to room {room} without enough supplies"),
            Self::Fault(fault) => fault.fmt(out),
            Self::Cluttered(room) => write!(out, "a door of room {room} cannot be walked to"),
            Self::Blocked(link) => write!(out, "the passage of link {link} cannot be walked"),
            Self::Breach(at) => write!(out, "there is an opening that was not planned, near {}", near(at)),
            Self::CutOff(at) => write!(out, "the place near {} cannot be walked to", near(at)),
        }
    }
}
