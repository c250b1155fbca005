//! What a floor asks of a player, before it has a shape.

use nihilo_base::Rng;

const KEY_LIMIT: &str = "a mission's keys are numbered from 0 to 7";

/// What a room is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// The player arrives here. It is the first stop.
    Start,
    /// The floor ends here.
    Goal,
    /// It is on the way.
    Hall,
    /// It holds the key of this number, which is below 8.
    Key(u8),
    /// It holds something that the floor can be finished without.
    Prize,
}

/// A room of a [`Mission`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stop {
    /// What it is for.
    pub role: Role,
    /// What a player must spend on first coming in, such as the rounds that its guards take.
    pub cost: u32,
    /// What they then find there.
    pub supplies: u32,
}

/// What stands in a [`Link`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Barrier {
    /// Nothing.
    Open,
    /// It needs the key of this number, which is kept.
    Lock(u8),
    /// It opens only from its second room, and then stays open.
    Shortcut,
    /// It leads only from its first room to its second.
    OneWay,
    /// Glass, through which each room sees the other.
    Window,
}

/// A way between two rooms of a [`Mission`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// Their numbers.
    pub rooms: [usize; 2],
    /// What stands in it.
    pub barrier: Barrier,
}

/// Rooms and the ways between them, with locks and keys. It has at most 16 rooms and 32 links.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mission {
    /// The rooms. The first is the start.
    pub stops: Vec<Stop>,
    /// The ways.
    pub links: Vec<Link>,
    /// What the player arrives with, to meet the stops' costs.
    pub supplies: u32,
}

impl Default for Mission {
    /// A start, and nothing else.
    fn default() -> Self {
        Self { stops: vec![Stop { role: Role::Start, cost: 0, supplies: 0 }], links: Vec::new(), supplies: 0 }
    }
}

impl Mission {
    /// The fewest rooms that [`random`](Self::random) makes a mission of, and the most.
    pub const ROOMS: [usize; 2] = [5, 12];

    /// Adds a room that is reached `from` another, and gives its number.
    ///
    /// # Panics
    /// If there is no such room, there are 16 already, or a key's number is over 7.
    pub fn add(&mut self, role: Role, from: usize, barrier: Barrier) -> usize {
        assert!(self.stops.len() < 16, "a mission has at most 16 rooms");
        assert!(!matches!(role, Role::Key(8..)), "{KEY_LIMIT}");
        self.stops.push(Stop { role, cost: 0, supplies: 0 });
        self.join([from, self.stops.len() - 1], barrier);
        self.stops.len() - 1
    }

    /// Adds a way between two rooms, which makes a loop.
    ///
    /// # Panics
    /// If either is missing, they are one, there are 32 ways already, or a key's number is over 7.
    pub fn join(&mut self, rooms: [usize; 2], barrier: Barrier) {
        assert!(
            rooms[0] != rooms[1] && rooms[0].max(rooms[1]) < self.stops.len(),
            "a link joins two of a mission's rooms"
        );
        assert!(self.links.len() < 32, "a mission has at most 32 links");
        assert!(!matches!(barrier, Barrier::Lock(8..)), "{KEY_LIMIT}");
        self.links.push(Link { rooms, barrier });
    }

    /// The number of the first room with this role.
    pub fn find(&self, role: Role) -> Option<usize> {
        self.stops.iter().position(|stop| stop.role == role)
    }

    /// A mission of so many rooms, with a loop, a key that the goal needs, and no [flaw](Self::flaws). Larger ones have
    /// a second loop or a second key, and a prize that is seen through glass before it can be reached.
    ///
    /// # Panics
    /// If the count is outside [`ROOMS`](Self::ROOMS).
    pub fn random(rng: &mut Rng, rooms: usize) -> Self {
        assert!((Self::ROOMS[0]..=Self::ROOMS[1]).contains(&rooms), "a random mission has from 5 to 12 rooms");
        loop {
            if let Some(mission) = Self::attempt(rng, rooms).filter(|it| it.flaws().is_empty() && it.is_worth_playing())
            {
                return mission;
            }
        }
    }

    fn attempt(rng: &mut Rng, rooms: usize) -> Option<Self> {
        let mut mission = Self::default();
        let has_prize = rooms > 6 && rng.chance(0.75);
        let others = rooms - 1 - usize::from(has_prize);
        // The start is on the ring, or at the end of a way onto it.
        let first = if others > 5 && rng.chance(0.4) { mission.add(Role::Hall, 0, Barrier::Open) } else { 0 };
        let length = (4 + rng.below(3)).min(others - first);
        let last = (1..length).fold(first, |from, _| mission.add(Role::Hall, from, Barrier::Open));
        mission.join([first, last], rng.pick(&[Barrier::Open, Barrier::Shortcut, Barrier::Shortcut]));
        while mission.stops.len() < others {
            let beside = mission.links[first + rng.below(length)].rooms;
            if rng.chance(0.5) {
                let from = 1 + rng.below(mission.stops.len() - 1);
                mission.add(Role::Hall, from, Barrier::Open);
            } else {
                let detour = mission.add(Role::Hall, beside[0], Barrier::Open);
                mission.join([detour, beside[1]], rng.pick(&[Barrier::Open, Barrier::OneWay]));
            }
        }
        let mut any_hall = |mission: &Self| {
            Some(1 + rng.below(mission.stops.len() - 1)).filter(|&room| mission.stops[room].role == Role::Hall)
        };
        let (key, second_key, before_goal) = (any_hall(&mission)?, any_hall(&mission)?, any_hall(&mission)?);
        mission.stops[key].role = Role::Key(0);
        mission.add(Role::Goal, before_goal, Barrier::Lock(0));
        if rooms > 7 && second_key != key && rng.chance(0.7) {
            mission.stops[second_key].role = Role::Key(1);
            let link = rng.below(mission.links.len());
            Some(&mut mission.links[link]).filter(|link| link.barrier == Barrier::Open)?.barrier = Barrier::Lock(1);
        } else if rng.chance(0.4) {
            mission.links[first + 1 + rng.below(length - 2)].barrier = Barrier::OneWay;
        }
        if has_prize {
            let mut pair = mission.links[rng.below(mission.links.len())].rooms;
            rng.shuffle(&mut pair);
            let barrier = rng.pick(&[Barrier::Open, Barrier::Lock(0)]);
            let prize = mission.add(Role::Prize, pair[0], barrier);
            mission.join([pair[1], prize], Barrier::Window);
        }
        Some(mission)
    }

    /// How many ways and windows a room has.
    fn ways_of(&self, room: usize) -> usize {
        self.links.iter().filter(|link| link.rooms.contains(&room)).count()
    }

    /// Whether each key is needed and lies away from its lock, no room is a tangle or a pointless dead end, and the prize
    /// can be seen before it can be taken.
    fn is_worth_playing(&self) -> bool {
        let without = |change: &dyn Fn(&mut Self)| {
            let mut other = self.clone();
            change(&mut other);
            other
        };
        let is_good = |(room, stop): (usize, &Stop)| match stop.role {
            _ if self.ways_of(room) > 4 => false,
            Role::Hall => self.ways_of(room) > 1,
            Role::Goal => self.ways_of(room) == 1,
            Role::Key(key) => {
                let is_at_lock =
                    self.links.iter().any(|it| it.barrier == Barrier::Lock(key) && it.rooms.contains(&room));
                !is_at_lock && without(&|other| other.stops[room].role = Role::Hall).solution().is_none()
            }
            Role::Prize => {
                let [door, window] = [2, 1].map(|back| self.links[self.links.len() - back]);
                let steps = |to: usize| self.steps_to(to).unwrap_or(usize::MAX);
                door.barrier != Barrier::Open || steps(window.rooms[0]) < steps(door.rooms[0])
            }
            Role::Start => true,
        };
        self.stops.iter().enumerate().all(is_good)
    }
}
