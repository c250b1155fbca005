//! Floors from a seed: a mission, its layout, and the proof that it can be finished.

mod digging;
mod mission;
mod placing;
mod plane;
mod proof;
mod routing;
mod search;
mod walking;

pub use digging::Fitting;
pub use mission::{Barrier, Link, Mission, Role, Stop};
use nihilo_base::{Args, Rng, Vec2, Vec3};
pub use proof::Flaw;
pub use search::Access;
use std::ops::RangeInclusive;

const LAYOUTS_TRIED: u32 = 60;
#[rustfmt::skip]
const NAMES: [&str; 16] = [
    "stores", "workshop", "pumps", "archive", "galley", "boilers", "filters", "switch-room",
    "foundry", "cistern", "depot", "armoury", "infirmary", "quarters", "laundry", "assay",
];

/// A room of a [`Floor`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chamber {
    /// What the level and its signs call it. Change it freely before the floor is dug, so long as no two are alike.
    pub name: String,
    /// What it is for.
    pub role: Role,
    /// The middle of its floor.
    pub origin: Vec3,
    /// Where its own x axis points, as (x, z).
    pub heading: Vec2,
    /// Its floor plan, along its own axes.
    pub outline: Vec<Vec2>,
}

impl Chamber {
    /// Its floor plan where it lies, as (x, z), for a map.
    pub fn plan(&self) -> Vec<Vec2> {
        self.outline.iter().map(|&corner| self.heading.rotate(corner) + self.place()).collect()
    }
}

/// A [`Mission`] that has been laid out: rooms at many heights and angles, joined by ramps, stairs and bent passages.
///
/// ```
/// use nihilo_base::Args;
/// use nihilo_build::{Fitting, Floor, HERE, Kit, Site, Style};
/// use nihilo_world::Size;
///
/// const DEPTHS: Site = Site::new("depths", &[describe]);
///
/// fn plan(args: Args) -> Floor {
///     Floor::random(args, 6..=10)
/// }
///
/// fn describe(kit: &Kit) {
///     plan(kit.args()).dig(kit, |_| Fitting::new(Style::COLD, 5.0), |_room, _shell, _style, _number| HERE);
/// }
///
/// let (floor, level) = DEPTHS.build_floor(Args::seeded(7), plan, |floor, level| floor.flaws(level, Size::HUMAN));
/// assert!(level.room_at(floor.middle(&level, 0)).is_some());
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Floor {
    /// What it asks of a player.
    pub mission: Mission,
    /// A room for each of the mission's stops.
    pub rooms: Vec<Chamber>,
    /// For each of its links, the middle of its passage's floor, or the floor under its window.
    pub lines: Vec<Vec<Vec3>>,
}

impl Floor {
    /// A floor with a [random mission](Mission::random) of so many rooms. It follows from the seed and the depth alone.
    ///
    /// # Panics
    /// If `rooms` is empty, or outside [`Mission::ROOMS`].
    pub fn random(args: Args, rooms: RangeInclusive<usize>) -> Self {
        assert!(!rooms.is_empty(), "a floor needs a count of rooms");
        let mut rng = Rng::new(Rng::new(args.seed).bits() ^ u64::from(args.depth));
        let count = rooms.start() + rng.below(rooms.clone().count());
        loop {
            if let Some(floor) = Self::lay_out(&Mission::random(&mut rng, count), &mut rng, &Self::any_outline) {
                return floor;
            }
        }
    }

    /// Lays a mission out, unless no layout is found in which its passages keep clear of each other.
    ///
    /// `outline` gives a room's floor plan, which turns as [`outline::rectangle`](nihilo_world::outline::rectangle) does.
    /// Each of its ways and windows needs a wall of its own, of at least 4.9 m.
    pub fn lay_out(mission: &Mission, rng: &mut Rng, outline: &dyn Fn(Role, &mut Rng) -> Vec<Vec2>) -> Option<Self> {
        let names = rng.sample(&NAMES, mission.stops.len());
        (0..LAYOUTS_TRIED).find_map(|_| {
            let chamber = |(stop, &name): (&Stop, _)| Chamber {
                name: String::from(match stop.role {
                    Role::Start => "entrance",
                    Role::Goal => "exit",
                    _ => name,
                }),
                role: stop.role,
                origin: Vec3::ZERO,
                heading: Vec2::X,
                outline: outline(stop.role, rng),
            };
            let mut rooms: Vec<_> = mission.stops.iter().zip(&names).map(chamber).collect();
            let windows = placing::place(mission, &mut rooms, rng)?;
            let lines = routing::join(mission, &mut rooms, &windows, rng)?;
            Some(Self { mission: mission.clone(), rooms, lines })
        })
    }

    /// The names of a link's doors, out of its first room and out of its second.
    pub fn door_names(&self, link: usize) -> [String; 2] {
        let [from, to] = self.mission.links[link].rooms.map(|room| self.rooms[room].name.as_str());
        [[from, "/", to].concat(), [to, "/", from].concat()]
    }
}
