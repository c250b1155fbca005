//! The places between which bodies navigate. Which of them are joined depends on the body: see `Navigator`.

use crate::air::in_range;
use crate::bvh::Bvh;
use crate::{Body, Bounds, Doors, Level, RoomId, Stops};
use nihilo_base::{Vec3, noise, steps, vec3};

/// Nodes up to this far apart may be joined.
pub(crate) const LINK_REACH: f32 = 3.2;
const LANE_SPACING: f32 = 1.8;
const LATTICE_SPACING: f32 = 2.0;
/// How far out from a solid's corner, along each axis, its node stands.
const CORNER_GAP: f32 = 0.65;
/// A node is dropped if an earlier one is this near. Lanes come first, and crowd each other less.
const CROWDING: f32 = 0.75;
const LANE_CROWDING: f32 = 0.1;

#[derive(Debug, Default)]
pub(crate) struct Nodes {
    pub floors: Vec<Vec3>,
    pub rooms: Vec<Option<RoomId>>,
    pub tree: Bvh,
    pub door_tree: Bvh,
}

impl Nodes {
    pub async fn new(level: &Level, lanes: &[[Vec3; 2]]) -> Self {
        let doors = Doors::open(level);
        let mut floors = Vec::new();
        let drop = |floors: &mut Vec<Vec3>, from: Vec3, depth: f32| {
            floors.extend(level.room_at(from).and_then(|_| level.floor_under(from, depth, &doors)));
        };
        for &[from, to] in lanes.iter().filter(|lane| in_range(Bounds::of(&lane[..]))) {
            steps::pause().await;
            let count = (from.distance(to) / LANE_SPACING).ceil().max(1.0);
            for step in 0..=count as u16 {
                drop(&mut floors, from.lerp(to, f32::from(step) / count) + Vec3::Y * 0.5, 1.1);
            }
        }
        let lane_count = floors.len();
        for solid in level.solids[..level.shell_start].iter().filter(|solid| solid.stops.any(Stops::BODIES)) {
            let (bounds, size) = (solid.bounds().grow(CORNER_GAP), solid.bounds().size());
            if solid.door.is_none() && size.y > Body::STEP_HEIGHT && size.x.min(size.z) > 0.3 && solid.name != "step" {
                steps::pause().await;
                for (x, z) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
                    drop(
                        &mut floors,
                        (bounds.min + bounds.size() * vec3(x, 0.0, z)).with_y(solid.bounds().min.y + 0.5),
                        1.5,
                    );
                }
            }
        }
        for cell in level.air.cells.iter().filter(|cell| !level.rooms()[cell.room.index()].is_corridor) {
            steps::pause().await;
            let (bounds, size) = (cell.hull.bounds, cell.hull.bounds.size());
            let counts = (size / LATTICE_SPACING).ceil().max(Vec3::ONE);
            for (column, row) in (0..counts.x as u16).flat_map(|x| (0..counts.z as u16).map(move |z| (x, z))) {
                let foot = bounds.min + size * vec3(f32::from(column) + 0.5, 0.0, f32::from(row) + 0.5) / counts;
                if cell.hull.contains(foot + Vec3::Y * 0.1, 0.0) {
                    floors.extend(tops(level, foot, size.y, &doors));
                }
            }
        }
        steps::pause().await;
        let floors = thin_out(&floors, lane_count);
        steps::pause().await;
        let door_tree = Bvh::new(&mut level.doors.iter().map(|door| level.solids[door.solid].bounds()));
        let rooms = floors.iter().map(|&floor| level.room_at(floor + Vec3::Y * 0.1)).collect();
        Self { tree: Bvh::new(&mut floors.iter().map(|&floor| Bounds::at(floor))), floors, rooms, door_tree }
    }

    /// The nodes within reach of `floor`.
    pub fn around(&self, floor: Vec3) -> Vec<usize> {
        let mut near = self.tree.touching(Bounds::at(floor).grow(LINK_REACH));
        near.retain(|&node| {
            let offset = self.floors[node] - floor;
            let run = offset.with_y(0.0).length();
            run < LINK_REACH && offset.y.abs() < run * 0.8 + 1.0
        });
        near
    }
}

/// The floors that no earlier one crowds. A hashed grid finds neighbours, so the time grows only with their number.
fn thin_out(floors: &[Vec3], lane_count: usize) -> Vec<Vec3> {
    // Wider than a node's surroundings, so that those lie in the squares of their four corners.
    const SQUARE: f32 = 2.0;
    let bucket = |x: f32, z: f32| {
        let [x, z] = [x, z].map(|metres| (metres / SQUARE).floor() as i32);
        (noise::white(x, z, 0) * floors.len() as f32) as usize
    };
    // The last node kept in each bucket, and for each node the one before it there.
    let (mut last, mut before, mut kept) = (vec![None; floors.len() + 1], Vec::new(), Vec::<Vec3>::new());
    for (node, &floor) in floors.iter().enumerate() {
        let near @ Bounds { min, max } =
            Bounds::at(floor).grow(if node < lane_count { LANE_CROWDING } else { CROWDING });
        let crowds = |other: usize| near.touches(Bounds::at(kept[other])) && (kept[other].y - floor.y).abs() < 0.3;
        let is_crowded = |(x, z)| std::iter::successors(last[bucket(x, z)], |&other: &usize| before[other]).any(crowds);
        if ![(min.x, min.z), (max.x, min.z), (min.x, max.z), (max.x, max.z)].into_iter().any(is_crowded) {
            before.push(last[bucket(floor.x, floor.z)].replace(kept.len()));
            kept.push(floor);
        }
    }
    kept
}

/// Every floor with room above it, on the upright from `foot`: the ground, platforms and walkways.
fn tops(level: &Level, foot: Vec3, height: f32, doors: &Doors) -> Vec<Vec3> {
    let (head, mut floors) = (foot + Vec3::Y * height, Vec::new());
    level.index.tree.each(Bounds { min: foot - Vec3::Y * 0.1, max: head }, &mut |solid| {
        if let Some(distance) = level.pierce(solid, head, Vec3::NEG_Y, height + 0.1, Stops::BODIES, doors) {
            let above = head + Vec3::Y * (0.5 - distance);
            if above.y < head.y && level.room_at(above).is_some() {
                floors.extend(level.floor_under(above, 0.51, doors).filter(|floor| floor.y < above.y - 0.49));
            }
        }
    });
    floors
}

#[cfg(test)]
mod tests {
    use super::*;
    use nihilo_base::Rng;

    #[test]
    fn thinning_keeps_what_a_look_at_every_pair_does() {
        let mut rng = Rng::new(1);
        let floors: Vec<_> = (0..3000).map(|_| vec3(rng.spread(20.0), rng.unit(), rng.spread(20.0))).collect();
        let mut kept = Vec::<Vec3>::new();
        for (node, &floor) in floors.iter().enumerate() {
            let gap = if node < 500 { Vec3::splat(LANE_CROWDING) } else { vec3(CROWDING, 0.3, CROWDING) };
            if kept.iter().all(|&other| (other - floor).abs().cmpgt(gap).any()) {
                kept.push(floor);
            }
        }
        assert_eq!(thin_out(&floors, 500), kept);
    }
}
