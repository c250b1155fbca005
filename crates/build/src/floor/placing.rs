//! Gives a mission's rooms their shapes and places.

use super::plane::{Segment, clears_outline, outward, sides};
use super::{Barrier, Chamber, Floor, Mission, Role};
use nihilo_base::math::TAU;
use nihilo_base::{Rng, Vec2, vec2, vec3};
use nihilo_world::outline;

/// The least rock between two rooms, unless a window joins them.
const ROCK: f32 = 2.0;
/// The depth of a window.
pub const PANE: f32 = 0.8;
/// The shortest wall that has room for a door or a window.
pub const SHORTEST_WALL: f32 = 4.9;
const RELAXATIONS: u32 = 40;

impl Floor {
    /// A convex floor plan that holds a circle of 6 m. A start, a goal or a prize has a small one.
    pub fn any_outline(role: Role, rng: &mut Rng) -> Vec<Vec2> {
        if matches!(role, Role::Start | Role::Goal | Role::Prize) {
            return outline::chamfered(rng.range(12.0, 13.0), 12.0, rng.range(0.8, 2.5));
        }
        let stretch = vec2(rng.range(1.0, 1.45), 1.0);
        let plain = match rng.below(5) {
            0 => outline::regular(rng.range(6.5, 8.5), 6),
            1 => outline::regular(rng.range(7.0, 9.0), 8),
            2 => outline::chamfered(rng.range(15.0, 19.0), 12.0, 1.0),
            3 => {
                // Wider at one end.
                let flared = |corner: Vec2| corner * vec2(1.0, 1.25 + corner.x / 36.0);
                outline::chamfered(14.0, rng.range(12.0, 13.0), 1.5).into_iter().map(flared).collect()
            }
            _ => outline::chamfered(rng.range(13.0, 16.0), rng.range(13.0, 16.0), rng.range(1.0, 3.6)),
        };
        plain.into_iter().map(|corner| corner * stretch).collect()
    }
}

fn radius(outline: &[Vec2]) -> f32 {
    outline.iter().map(|corner| corner.length()).sum::<f32>() / outline.len() as f32
}

/// The distance between each two rooms by way of the links, each of which has a length of its own.
fn distances(mission: &Mission, rooms: &[Chamber], rng: &mut Rng) -> Vec<Vec<f32>> {
    let count = rooms.len();
    let mut apart = vec![vec![1e4; count]; count];
    for link in &mission.links {
        let [a, b] = link.rooms;
        let gap = if link.barrier == Barrier::Window { 0.0 } else { rng.range(8.0, 17.0) };
        apart[a][b] = radius(&rooms[a].outline) + radius(&rooms[b].outline) + gap;
        apart[b][a] = apart[a][b];
    }
    for via in 0..count {
        for (a, b) in (0..count * count).map(|pair| (pair / count, pair % count)) {
            apart[a][b] = apart[a][b].min(apart[a][via] + apart[via][b]);
        }
    }
    apart
}

/// Places that keep those distances as well as they can, by the gradient descent of Zheng, Pawar and Goodman.
fn relaxed(apart: &[Vec<f32>], rng: &mut Rng) -> Vec<Vec2> {
    let count = apart.len();
    let mut places: Vec<_> = (0..count).map(|_| rng.direction() * rng.range(0.0, 50.0)).collect();
    // Early steps put each pair right at once, which untangles the whole. Later ones heed only near neighbours.
    let mut step = 1e4;
    for _ in 0..RELAXATIONS {
        for _ in 0..count * count {
            let (a, b) = (rng.below(count), rng.below(count));
            let (way, wanted) = (places[b] - places[a], apart[a][b]);
            let pull = way.normalize_or_zero() * (way.length() - wanted) * (step / (wanted * wanted)).min(1.0) / 2.0;
            places[a] += pull;
            places[b] -= pull;
        }
        step *= 0.88;
    }
    places
}

impl Chamber {
    /// The wall with room for an opening that best faces a place, of those that are not `taken`.
    pub(super) fn wall_toward(&self, place: Vec2, taken: &[Segment]) -> Option<Segment> {
        let plan = self.plan();
        let free = sides(&plan).filter(|side| side[0].distance(side[1]) >= SHORTEST_WALL && !taken.contains(side));
        let facing = |side: &Segment| outward(*side).dot((place - side[0].midpoint(side[1])).normalize_or_zero());
        free.max_by(|a, b| facing(a).total_cmp(&facing(b)))
    }

    pub(super) fn place(&self) -> Vec2 {
        vec2(self.origin.x, self.origin.z)
    }

    fn move_to(&mut self, place: Vec2) {
        self.origin = vec3(place.x, 0.0, place.y);
    }

    /// Turns and moves it to stand against a wall of another room, and gives its own wall there.
    fn set_against(&mut self, wall: Segment) -> Option<Segment> {
        let middle = wall[0].midpoint(wall[1]);
        let own = self.wall_toward(middle, &[])?;
        let depth = (own[0] - self.place()).dot(outward(own));
        self.heading = self.heading.rotate((-outward(wall)).rotate(outward(own) * vec2(1.0, -1.0))).normalize();
        self.move_to(middle + outward(wall) * (PANE + depth));
        self.wall_toward(middle, &[])
    }
}

/// Places the rooms, and gives the walls that windows have taken, unless some rooms would meet.
pub fn place(mission: &Mission, rooms: &mut [Chamber], rng: &mut Rng) -> Option<Vec<[Segment; 2]>> {
    let places = relaxed(&distances(mission, rooms, rng), rng);
    for (room, place) in rooms.iter_mut().zip(places) {
        room.move_to(place);
        room.heading = Vec2::from_angle(rng.range(0.0, TAU));
    }
    let (mut windows, glazed) = (Vec::new(), mission.links.iter().filter(|link| link.barrier == Barrier::Window));
    for [host, guest] in glazed.clone().map(|link| link.rooms) {
        let wall = rooms[host].wall_toward(rooms[guest].place(), windows.as_flattened())?;
        windows.push([wall, rooms[guest].set_against(wall)?]);
    }
    let plans: Vec<_> = rooms.iter().map(Chamber::plan).collect();
    // A room with two windows may have moved away from its first.
    let is_in_place = |(rooms, walls): ([usize; 2], &[Segment; 2])| {
        (0..2).all(|end| sides(&plans[rooms[end]]).any(|side| side == walls[end]))
    };
    let are_apart = |(a, b): (usize, usize)| {
        let is_glazed = glazed.clone().any(|link| link.rooms.contains(&a) && link.rooms.contains(&b));
        let gap = if is_glazed { PANE / 2.0 } else { ROCK };
        a == b || sides(&plans[a]).all(|side| clears_outline(side, &plans[b], gap))
    };
    let mut pairs = (0..rooms.len() * rooms.len()).map(|pair| (pair / rooms.len(), pair % rooms.len()));
    (pairs.all(are_apart) && glazed.clone().map(|link| link.rooms).zip(&windows).all(is_in_place)).then_some(windows)
}
