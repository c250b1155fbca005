use crate::heuristic::Heuristic;
use crate::nodes::LINK_REACH;
use crate::search::{cheapest, cost};
use crate::walk::ride;
use crate::{Body, DoorId, Doors, Level, Size, Stops};
use nihilo_base::math::TAU;
use nihilo_base::{Vec2, Vec3, vec3};
use std::sync::{Arc, OnceLock};

/// Paths keep this far from walls.
const CLEARANCE: f32 = 0.06;
/// A goal nearer than this is tried in a straight line first.
const DIRECT_REACH: f32 = 10.0;
/// A body has reached a goal that it cannot stand on when its side is this near.
const ARM: f32 = 0.7;
/// The detour worth making to get right up to a goal from elsewhere in its room, and more for each metre short of it.
const DETOUR: f32 = 60.0;
const DETOUR_PER_METRE: f32 = 10.0;
/// Stands for an endless distance, in sums of whole costs.
const HOPELESS: f32 = 1e6;
/// How far below a goal in the air its floor is sought.
const DROP: f32 = 8.0;
/// A search that reaches no more nodes than this began in a nook. It is tried again after a short walk each way.
const NOOK_NODES: usize = 8;
const ESCAPES: u8 = 16;
const ESCAPE_REACH: f32 = 2.0;

// A state of the search is one of these three, or a node's number with one of its links in the low bits. A link is
// a state of its own so that it is only walked once the search has chosen it.
const START: u32 = u32::MAX;
const ARRIVED: u32 = u32::MAX - 1;
const NEARBY: u32 = u32::MAX - 2;
const LINK_BITS: u32 = 8;
const AT_NODE: u32 = 255;
const FROM_START: u32 = 254;
const TO_GOAL: u32 = 253;

/// A way through a level.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Path {
    /// Places on the floor to walk to in turn, in straight lines.
    pub points: Vec<Vec3>,
    /// Its length from the start.
    pub length: f32,
    /// False when the goal is out of reach, as on a crate, and the path ends within a few metres of it.
    pub arrives: bool,
}

#[derive(Debug)]
struct Link {
    to: usize,
    way: OnceLock<Way>,
}

#[derive(Clone, Copy, Debug)]
enum Way {
    Blocked,
    Free,
    Through(DoorId),
}

/// A level's navigation graph for bodies of one size. Share one between all of them.
///
/// It tests each edge when first needed and remembers the answer. Results never depend on what was asked before.
#[derive(Debug)]
pub struct Navigator<L = Arc<Level>> {
    level: L,
    size: Size,
    open: Doors,
    shut: Doors,
    links: Vec<OnceLock<Vec<Link>>>,
}

impl<L: std::ops::Deref<Target = Level>> Navigator<L> {
    /// The graph for bodies of `size`. `level` is an `Arc<Level>` or a reference.
    pub fn new(level: L, size: Size) -> Self {
        let links = level.nodes.floors.iter().map(|_| OnceLock::new()).collect();
        Self { open: Doors::open(&level), shut: Doors::shut(&level), level, size, links }
    }

    /// The level that it finds ways through.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Every way that this body can take from one place of the graph to the next, with all doors open. It tests each
    /// edge, which is slow.
    pub fn edges(&self) -> Vec<[Vec3; 2]> {
        let floors = &self.level.nodes.floors;
        let from = |node| {
            let open =
                self.links(node).iter().filter(move |link| link.to != node && self.is_open(node, link, &|_| true));
            open.map(move |link| [floors[node], floors[link.to]])
        };
        (0..floors.len()).flat_map(from).collect()
    }

    /// Whether a body with its feet at `from` can walk straight to the floor at `to`, through `passable` doors only.
    pub fn can_walk(&self, from: Vec3, to: Vec3, passable: &dyn Fn(DoorId) -> bool) -> bool {
        self.allowed(from, to, passable) && self.level.walks(from, to, self.size, &self.open)
    }

    /// [`Navigator::can_walk`], with room to spare.
    pub(crate) fn can_stroll(&self, from: Vec3, to: Vec3, passable: &dyn Fn(DoorId) -> bool) -> bool {
        self.allowed(from, to, passable) && self.strolls(from, from, to)
    }

    /// Whether a body that hangs on a ledge by its rim would get to the floor at `to` by going on and dropping.
    pub(crate) fn drops_to(&self, from: Vec3, to: Vec3) -> bool {
        let under = self.level.floor_under(from, 2.0 * Body::STEP_HEIGHT, &self.open);
        under.is_some_and(|floor| from.y - floor.y > Body::STEP_HEIGHT && (floor.y - to.y).abs() < 0.1)
            && self.level.sweep(from, (to - from).with_y(0.0), self.size, &self.open).is_none()
    }

    fn wide(&self) -> Size {
        Size { radius: self.size.radius + CLEARANCE, ..self.size }
    }

    /// Whether the way is clear with room to spare, from feet at `from`, or at `wide_from` for the wider body.
    fn strolls(&self, from: Vec3, wide_from: Vec3, to: Vec3) -> bool {
        // A wider rim may rest on a step or a ledge that the true one misses, so then both sizes are tried.
        let alike = from == wide_from && to.y - from.y < Body::STEP_HEIGHT / 2.0;
        self.level.walks(wide_from, to, self.wide(), &self.open)
            && (alike || self.level.walks(from, to, self.size, &self.open))
    }

    fn allowed(&self, from: Vec3, to: Vec3, passable: &dyn Fn(DoorId) -> bool) -> bool {
        let mut allowed = true;
        self.level.doors_crossed(from, to, &self.shut, &mut |door| allowed &= passable(door));
        allowed
    }

    fn links(&self, node: usize) -> &[Link] {
        self.links[node].get_or_init(|| {
            let near = self.level.nodes.around(self.level.nodes.floors[node]).into_iter();
            near.take(TO_GOAL as usize).map(|to| Link { to, way: OnceLock::new() }).collect()
        })
    }

    fn feet(&self, node: usize, size: Size) -> Vec3 {
        self.level.stand(self.level.nodes.floors[node], size, &self.open)
    }

    fn is_open(&self, node: usize, link: &Link, passable: &dyn Fn(DoorId) -> bool) -> bool {
        let way = link.way.get_or_init(|| {
            let (from, to) = (self.feet(node, self.size), self.level.nodes.floors[link.to]);
            let mut way = if self.strolls(from, self.feet(node, self.wide()), to) { Way::Free } else { Way::Blocked };
            self.level.doors_crossed(from, to, &self.shut, &mut |door| {
                way = if matches!(way, Way::Free) { Way::Through(door) } else { Way::Blocked };
            });
            way
        });
        match *way {
            Way::Blocked => false,
            Way::Free => true,
            Way::Through(door) => passable(door),
        }
    }

    /// Where a straight walk toward `goal` ends, if that is within arm's length of it.
    fn approach(&self, from: Vec3, goal: Vec3, passable: &dyn Fn(DoorId) -> bool) -> Option<Vec3> {
        let end = self.level.walk(from, goal, self.size, &self.open);
        let near =
            (end - goal).with_y(0.0).length() < self.size.radius + ARM && (end.y - goal.y).abs() < ride(self.size);
        let clear = || !self.level.blocked(end + Vec3::Y * 0.55, goal + Vec3::Y * 0.55, Stops::BODIES, &self.open);
        (near && clear() && self.allowed(from, goal, passable)).then_some(end)
    }

    /// A short way from `from` to the floor under `to`, through doors that are `passable`, whether they are open now
    /// or not. `None` if there is no way to get within a few metres.
    pub fn path(&self, from: Vec3, to: Vec3, passable: &dyn Fn(DoorId) -> bool) -> Option<Path> {
        let (level, lift) = (&*self.level, Vec3::Y * 0.1);
        let (first, last) = (level.room_at(from + lift)?, level.room_at(to + lift)?);
        let from = level.stand(from, self.size, &self.open);
        let from = level.sweep(from, Vec3::NEG_Y * DROP, self.size, &self.open).map_or(from, |hit| hit.point);
        let goal =
            level.sweep(to + lift, Vec3::NEG_Y * DROP, Size::new(0.2, 0.2), &self.open).map_or(to, |hit| hit.point);
        let direct = if from.distance(goal) < DIRECT_REACH { self.approach(from, goal, passable) } else { None };
        let (points, arrives) = match direct {
            Some(end) => (vec![end], true),
            None => {
                let mut heuristic = Heuristic::new(level, (from, first), (goal, last), passable)?;
                let found = self.search_or_escape(from, &heuristic, passable);
                let arrives = found.as_ref().is_some_and(|&(_, arrives)| arrives);
                if !arrives && heuristic.reconsider() {
                    self.search_or_escape(from, &heuristic, passable)
                } else {
                    found
                }?
            }
        };
        let length = points.iter().fold((0.0, from), |(sum, last), &point| (sum + last.distance(point), point)).0;
        Some(Path { points, length, arrives })
    }

    /// Searches from `from` or, if that is in a nook with no straight way to the graph, from a few steps out of it.
    fn search_or_escape(
        &self,
        from: Vec3,
        heuristic: &Heuristic,
        passable: &dyn Fn(DoorId) -> bool,
    ) -> Option<(Vec<Vec3>, bool)> {
        let escapes = (0..ESCAPES).filter_map(|turn| {
            let way = Vec2::from_angle(f32::from(turn) * TAU / f32::from(ESCAPES)) * ESCAPE_REACH;
            let end = self.level.walk(from, from + vec3(way.x, 0.0, way.y), self.size, &self.open);
            (end != from && self.allowed(from, end, passable)).then_some(Some(end))
        });
        for escape in [None].into_iter().chain(escapes) {
            let mut reached = vec![false; self.links.len()];
            if let Some((points, arrives)) = self.search(escape.unwrap_or(from), heuristic, passable, &mut reached) {
                return Some((escape.into_iter().chain(points).collect(), arrives));
            } else if reached.iter().filter(|&&reached| reached).count() > NOOK_NODES {
                break;
            }
        }
        None
    }

    fn search(
        &self,
        from: Vec3,
        heuristic: &Heuristic,
        passable: &dyn Fn(DoorId) -> bool,
        reached: &mut [bool],
    ) -> Option<(Vec<Vec3>, bool)> {
        let (nodes, goal) = (&self.level.nodes, heuristic.goal);
        let state = |node: usize, link: u32| (node as u32) << LINK_BITS | link;
        let parts = |state: u32| ((state >> LINK_BITS) as usize, state & AT_NODE);
        let mut end = None;
        let mut next = |&current: &u32| {
            let (node, link) = parts(current);
            if current == START {
                let first = |node: usize| (state(node, FROM_START), cost(from.distance(nodes.floors[node])));
                return nodes.around(from).into_iter().map(first).collect();
            }
            let floor = nodes.floors[node];
            let onward = match link {
                AT_NODE => {
                    reached[node] = true;
                    let fresh = self.links(node).iter().zip(0..).filter(|(link, _)| !reached[link.to]);
                    let mut moves: Vec<_> = fresh
                        .map(|(link, slot)| (state(node, slot), cost(floor.distance(nodes.floors[link.to]))))
                        .collect();
                    let left = floor.distance(goal);
                    if left < LINK_REACH + 1.0 {
                        moves.push((state(node, TO_GOAL), cost(left)));
                    }
                    // Any place in the room can end the search, or a goal out of reach would open the whole graph.
                    if nodes.rooms[node] == Some(heuristic.room) {
                        moves.push((NEARBY, cost(DETOUR + DETOUR_PER_METRE * left)));
                    }
                    return moves;
                }
                FROM_START => (!reached[node] && self.can_walk(from, floor, passable)).then_some(state(node, AT_NODE)),
                TO_GOAL => {
                    end = end.or_else(|| self.approach(self.feet(node, self.size), goal, passable));
                    end.map(|_| ARRIVED)
                }
                slot => {
                    let link = &self.links(node)[slot as usize];
                    (!reached[link.to] && self.is_open(node, link, passable)).then_some(state(link.to, AT_NODE))
                }
            };
            onward.map(|state| (state, 0)).into_iter().collect()
        };
        let left = |node: usize| {
            cost(nodes.rooms[node].and_then(|room| heuristic.estimate(nodes.floors[node], room)).unwrap_or(HOPELESS))
        };
        let mut estimate = |&current: &u32| match parts(current) {
            _ if current >= NEARBY => 0,
            (_, TO_GOAL) => 0,
            (node, AT_NODE | FROM_START) => left(node),
            (node, slot) => left(self.links(node)[slot as usize].to),
        };
        let states = cheapest(START, &mut next, &mut estimate, &mut |&state| state == ARRIVED || state == NEARBY)?;
        let visited = states.iter().filter(|&&state| state < NEARBY && parts(state).1 == AT_NODE);
        let points: Vec<_> = visited.map(|&state| nodes.floors[parts(state).0]).chain(end).collect();
        let near = points.last()?.distance(goal) < LINK_REACH + 1.0;
        near.then_some((points, end.is_some()))
    }
}
