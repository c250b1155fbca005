//! Joins placed rooms by bent passages, and gives the rooms their heights.

use super::placing::SHORTEST_WALL;
use super::plane::{Segment, clears_outline, clears_segment, outward};
use super::{Barrier, Chamber, Mission};
use crate::passage::WIDTH;
use nihilo_base::{Rng, Vec2, Vec3, vec3};

/// The least rock between a passage and anything else.
const ROCK: f32 = 1.0;
/// The cosine of the sharpest bend.
const SHARPEST: f32 = 0.15;
/// How far a passage runs straight on from a door, or from a bend's inner corner.
const LANDING: f32 = 1.0;
const STEEPEST: f32 = 0.48;
/// The most that a room is above or below the start.
const RELIEF: f32 = 5.0;
/// A slope that gains less than this is a stumble.
const LEAST_RISE: f32 = 0.4;
const ROUTES_TRIED: u32 = 12;

fn segments(line: &[Vec2]) -> impl Iterator<Item = Segment> + Clone {
    line.windows(2).map(|pair| [pair[0], pair[1]])
}

/// How much of the line on each side of each of its points the turn there takes, unless one is too sharp.
fn corners(line: &[Vec2]) -> Option<Vec<f32>> {
    let ways: Vec<_> = segments(line).map(|[from, to]| (to - from).normalize_or_zero()).collect();
    let taken = |pair: &[Vec2]| {
        let cosine = Some(pair[0].dot(pair[1])).filter(|&cosine| cosine > SHARPEST)?;
        Some(WIDTH / 2.0 * pair[0].perp_dot(pair[1]).abs() / (1.0 + cosine) + LANDING / 2.0)
    };
    let doorway = Some(nihilo_world::Doorway::DEPTH + LANDING / 2.0);
    [doorway].into_iter().chain(ways.windows(2).map(taken)).chain([doorway]).collect()
}

/// The part of each segment that no turn or doorway takes, unless there is none.
fn straights(line: &[Vec2]) -> Option<Vec<Segment>> {
    let corners = corners(line)?;
    let straight = |([from, to], taken): (Segment, &[f32])| {
        (from.distance(to) > taken[0] + taken[1])
            .then(|| [from.move_towards(to, taken[0]), to.move_towards(from, taken[1])])
    };
    segments(line).zip(corners.windows(2)).map(straight).collect()
}

fn any_line(walls: [Segment; 2], rng: &mut Rng) -> Vec<Vec2> {
    let [[start, out], [end, back]] = walls.map(|wall @ [from, to]| {
        let spare = (from.distance(to) - SHORTEST_WALL) / 2.0;
        let mouth = from.midpoint(to) + (to - from).normalize() * rng.spread(spare * 0.7);
        [mouth, mouth + outward(wall) * rng.range(3.2, 5.0)]
    });
    let bend = out.lerp(back, rng.range(0.35, 0.65)) + (back - out).perp() * rng.spread(0.35);
    if rng.chance(0.4) { vec![start, out, bend, back, end] } else { vec![start, out, back, end] }
}

fn is_clear(line: &[Vec2], ends: [usize; 2], plans: &[Vec<Vec2>], others: &[Vec<Vec2>]) -> bool {
    segments(line).enumerate().all(|(number, segment)| {
        let is_own = |room: usize| (number, room) == (0, ends[0]) || (number, room) == (line.len() - 2, ends[1]);
        (0..plans.len()).all(|room| is_own(room) || clears_outline(segment, &plans[room], WIDTH / 2.0 + ROCK))
            && others.iter().flat_map(|other| segments(other)).all(|other| clears_segment(segment, other, WIDTH + ROCK))
    })
}

/// A line on the floor plan for each link. A window's is its sill.
fn route(mission: &Mission, rooms: &[Chamber], windows: &[[Segment; 2]], rng: &mut Rng) -> Option<Vec<Vec<Vec2>>> {
    let plans: Vec<_> = rooms.iter().map(Chamber::plan).collect();
    let (mut lines, mut taken, mut windows) = (Vec::new(), windows.as_flattened().to_vec(), windows.iter());
    for link in &mission.links {
        if link.barrier == Barrier::Window {
            let [wall, _] = *windows.next()?;
            let middle = wall[0].midpoint(wall[1]);
            lines.push(vec![middle, middle + outward(wall) * super::placing::PANE]);
            continue;
        }
        let [a, b] = link.rooms.map(|room| &rooms[room]);
        let mut attempt = |_| {
            // Aiming both doors to one side makes a passage that swings round.
            let aside = (b.place() - a.place()).perp() * rng.spread(0.5);
            let walls = [a.wall_toward(b.place() + aside, &taken)?, b.wall_toward(a.place() + aside, &taken)?];
            let line = any_line(walls, rng);
            (straights(&line).is_some() && is_clear(&line, link.rooms, &plans, &lines)).then_some((line, walls))
        };
        let (line, walls) = (0..ROUTES_TRIED).find_map(&mut attempt)?;
        taken.extend(walls);
        lines.push(line);
    }
    Some(lines)
}

/// The number of the longest straight between a line's two doorways, and that straight.
fn slope_of(line: &[Vec2]) -> Option<(usize, Segment)> {
    let inner = straights(line)?.into_iter().enumerate().take(line.len() - 2).skip(1);
    inner.max_by(|a, b| a.1[0].distance(a.1[1]).total_cmp(&b.1[0].distance(b.1[1])))
}

/// Moves one room after another to any height that all its passages can climb to.
fn raise(mission: &Mission, lines: &[Vec<Vec2>], rooms: &mut [Chamber], rng: &mut Rng) {
    let most_rise = |line: &Vec<Vec2>| slope_of(line).map_or(0.0, |(_, [from, to])| from.distance(to) * STEEPEST);
    let limits: Vec<_> = mission.links.iter().map(|link| link.rooms).zip(lines.iter().map(most_rise)).collect();
    for _ in 0..rooms.len() * 24 {
        let (room, height) = (rng.below(rooms.len()), (rng.spread(RELIEF) * 2.0).round() / 2.0);
        // Rooms that share a window share a floor, and move as one.
        let is_moved = |other: usize| {
            let is_pane = |link: &super::Link| {
                link.barrier == Barrier::Window && link.rooms.contains(&room) && link.rooms.contains(&other)
            };
            other == room || mission.links.iter().any(is_pane)
        };
        let heights: Vec<_> =
            (0..rooms.len()).map(|other| if is_moved(other) { height } else { rooms[other].origin.y }).collect();
        let can_climb = |&([a, b], most): &([usize; 2], f32)| {
            let rise = (heights[a] - heights[b]).abs();
            rise == 0.0 || (LEAST_RISE..=most).contains(&rise)
        };
        if limits.iter().all(can_climb) {
            rooms.iter_mut().zip(heights).for_each(|(room, height)| room.origin.y = height);
        }
    }
}

/// `line` with its slope from one height to the other, between two level landings.
fn lifted(line: &[Vec2], heights: [f32; 2]) -> Vec<Vec3> {
    let at = |point: &Vec2, end: usize| vec3(point.x, heights[end], point.y);
    let Some((number, [foot, top])) = slope_of(line).filter(|_| heights[0] != heights[1]) else {
        return line.iter().map(|point| at(point, 0)).collect();
    };
    let (before, after) = line.split_at(number + 1);
    let before = before.iter().chain([&foot]).map(|point| at(point, 0));
    before.chain([&top].into_iter().chain(after).map(|point| at(point, 1))).collect()
}

/// The line of each link, unless some passage finds no way.
pub fn join(
    mission: &Mission,
    rooms: &mut [Chamber],
    windows: &[[Segment; 2]],
    rng: &mut Rng,
) -> Option<Vec<Vec<Vec3>>> {
    let lines = route(mission, rooms, windows, rng)?;
    raise(mission, &lines, rooms, rng);
    let heights = mission.links.iter().map(|link| link.rooms.map(|room| rooms[room].origin.y));
    Some(lines.iter().zip(heights).map(|(line, heights)| lifted(line, heights)).collect())
}
