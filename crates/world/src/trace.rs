//! Rays and swept bodies.

use crate::bvh::{Bvh, all, lanes};
use crate::hull::{Hull, Side};
use crate::polygon::{Plane, edges};
use crate::{Bounds, Door, DoorId, Doors, Level, MaterialId, Size, Solid, Stops};
use nihilo_base::{Vec2, Vec3, vec3};
use std::sync::OnceLock;
use wide::f32x4;

/// A swept body stops this far from what it meets.
pub(crate) const SKIN: f32 = 0.004;
/// Nearer than this counts as meeting. It is less than `SKIN`, so a sliding body passes over seams.
pub(crate) const TOUCH: f32 = 0.001;

/// Where a ray or a swept body met a solid.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// How far it went.
    pub distance: f32,
    /// Where the ray, or the body's feet, stopped.
    pub point: Vec3,
    /// The unit vector out of the surface.
    pub normal: Vec3,
    /// The solid's place in [`Level::solids`].
    pub solid: usize,
    /// What the solid is made of.
    pub material: MaterialId,
    /// The door, if the solid is one.
    pub door: Option<DoorId>,
}

/// A level's land. It is behind a pointer, so that a game with none links none of it.
pub(crate) trait Ground: std::fmt::Debug + Send + Sync {
    fn height(&self, at: Vec2) -> f32;

    fn water_level(&self) -> Option<f32>;

    /// Where a point that moves from `from` by `motion` stops, `gap` above the ground.
    fn meet(&self, from: Vec3, motion: Vec3, gap: f32) -> Option<Hit>;
}

/// The solids, laid out for searching.
#[derive(Debug)]
pub(crate) struct Index {
    pub tree: Bvh,
    entries: Vec<Entry>,
    /// Four planes at a time: the x, y and z of their normals, and their offsets.
    planes: Vec<[f32x4; 4]>,
    /// Made when a body first comes near.
    sweep_planes: Vec<OnceLock<Vec<SweepPlane>>>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    start: u32,
    end: u32,
    stops: Stops,
    door: Option<DoorId>,
}

/// A plane that a solid lies behind, and how far an upright cylinder of unit size reaches toward it.
#[derive(Clone, Copy, Debug)]
struct SweepPlane {
    plane: Plane,
    sideways: f32,
    downward: f32,
}

impl SweepPlane {
    #[inline]
    fn gap(&self, feet: Vec3, size: Size) -> f32 {
        self.plane.distance(feet) - self.sideways * size.radius - self.downward * size.height
    }
}

/// The solid's own planes, and more that round off its edges, so that a body is not stopped short of a corner.
fn sweep_planes(hull: &Hull) -> Vec<SweepPlane> {
    let mut planes: Vec<_> = hull.sides.iter().map(|side| side.plane).collect();
    let mut bevel = |direction: Vec3| {
        let Some(normal) = direction.try_normalize().filter(|_| direction.length_squared() > 1e-5) else { return };
        for normal in [normal, -normal] {
            if planes.iter().all(|plane| plane.normal.dot(normal) < 0.9999) {
                planes.push(Plane { normal, offset: hull.span(Plane { normal, offset: 0.0 }).1 });
            }
        }
    };
    [Vec3::Y, Vec3::X, Vec3::Z, vec3(1.0, 0.0, 1.0), vec3(1.0, 0.0, -1.0)].into_iter().for_each(&mut bevel);
    for (from, to) in hull.sides.iter().flat_map(|side| edges(&side.points)) {
        let along = (to - from).normalize_or_zero();
        bevel(along.cross(Vec3::Y));
        bevel(along.cross(Vec3::Y).cross(along));
    }
    let swept = |plane: Plane| SweepPlane {
        plane,
        sideways: plane.normal.with_y(0.0).length(),
        downward: (-plane.normal.y).max(0.0),
    };
    planes.into_iter().map(swept).collect()
}

impl Index {
    pub fn new(solids: &[Solid], doors: &[Door]) -> Self {
        let (mut planes, mut entries) = (Vec::new(), Vec::new());
        let tree = Bvh::new(&mut solids.iter().map(|solid| {
            let start = planes.len() as u32;
            planes.extend(solid.hull.sides.chunks(4).map(|sides| {
                let mut parts = [[0.0; 4]; 4];
                // Spare lanes repeat a plane.
                for (lane, Side { plane, .. }) in sides.iter().cycle().take(4).enumerate() {
                    [parts[0][lane], parts[1][lane], parts[2][lane]] = plane.normal.into();
                    parts[3][lane] = plane.offset;
                }
                parts.map(f32x4::from_array)
            }));
            entries.push(Entry { start, end: planes.len() as u32, stops: solid.stops, door: solid.door });
            let Bounds { min, max } = solid.bounds().grow(TOUCH);
            let travel = solid.door.map_or(Vec3::ZERO, |door| doors[door.index()].travel);
            Bounds::of(&[min, max, min + travel, max + travel])
        }));
        Self { tree, entries, planes, sweep_planes: solids.iter().map(|_| OnceLock::new()).collect() }
    }
}

impl Level {
    /// The first solid that stops `kind` along the unit vector `direction`, within `reach`. A ray that starts inside
    /// a solid meets it at once.
    pub fn ray(&self, from: Vec3, direction: Vec3, reach: f32, kind: Stops, doors: &Doors) -> Option<Hit> {
        let (mut best, mut found) = (reach, None);
        self.index.tree.cast(from, direction, Vec3::ZERO, reach, &mut |solid| {
            if let Some(distance) = self.pierce(solid, from, direction, best, kind, doors) {
                (best, found) = (distance, Some(solid));
            }
            best
        });
        self.meet_ground(from, direction * best, 0.0).or_else(|| {
            found
                .map(|solid| self.hit(solid, best, from + direction * best, self.normal(solid, from, direction, doors)))
        })
    }

    #[inline]
    fn meet_ground(&self, from: Vec3, motion: Vec3, gap: f32) -> Option<Hit> {
        self.ground.as_ref()?.meet(from, motion, gap)
    }

    /// Whether anything that stops `kind` lies between two points. Faster than [`Level::ray`].
    pub fn blocked(&self, from: Vec3, to: Vec3, kind: Stops, doors: &Doors) -> bool {
        let mut blocked = false;
        self.index.tree.cast(from, to - from, Vec3::ZERO, 1.0, &mut |solid| {
            blocked = self.pierce(solid, from, to - from, 1.0, kind, doors).is_some();
            if blocked { -1.0 } else { 1.0 }
        });
        blocked || self.meet_ground(from, to - from, 0.0).is_some()
    }

    /// The first solid met by a body of `size` whose feet move from `from` by `motion`.
    pub fn sweep(&self, from: Vec3, motion: Vec3, size: Size, doors: &Doors) -> Option<Hit> {
        let half = vec3(size.radius, size.height / 2.0, size.radius);
        let (mut best, mut found) = (1.0_f32, None);
        self.index.tree.cast(from + Vec3::Y * half.y, motion, half + SKIN, 1.0, &mut |solid| {
            let entry = self.index.entries[solid];
            if entry.stops.any(Stops::BODIES) {
                let start = from - self.travelled(entry, doors);
                if let Some((when, normal)) = meet(self.sweep_planes(solid), start, motion, size, entry.door.is_some())
                    && when < best
                {
                    (best, found) = (when, Some((solid, normal)));
                }
            }
            best.max(0.0)
        });
        let moved = motion * best.max(0.0);
        let solid = || found.map(|(solid, normal)| self.hit(solid, moved.length(), from + moved, normal));
        self.meet_ground(from, moved, SKIN).or_else(solid)
    }

    /// Whether a body of `size` with its feet at `feet` is clear of every solid.
    pub fn fits(&self, feet: Vec3, size: Size, doors: &Doors) -> bool {
        let around = vec3(size.radius, 0.0, size.radius);
        let mut fits = self.meet_ground(feet + Vec3::Y * size.height, Vec3::NEG_Y * size.height, 0.0).is_none();
        self.index.tree.each(Bounds { min: feet - around, max: feet + around + Vec3::Y * size.height }, &mut |solid| {
            let entry = self.index.entries[solid];
            let feet = feet - self.travelled(entry, doors);
            fits = fits && !(entry.stops.any(Stops::BODIES) && self.overlaps(solid, feet, size, -TOUCH));
        });
        fits
    }

    /// Whether a body is within `margin` of a solid, a door being taken as shut.
    pub(crate) fn overlaps(&self, solid: usize, feet: Vec3, size: Size, margin: f32) -> bool {
        self.sweep_planes(solid).iter().all(|plane| plane.gap(feet, size) < margin)
    }

    fn sweep_planes(&self, solid: usize) -> &[SweepPlane] {
        self.index.sweep_planes[solid].get_or_init(|| sweep_planes(&self.solids[solid].hull))
    }

    #[inline]
    fn travelled(&self, entry: Entry, doors: &Doors) -> Vec3 {
        entry.door.map_or(Vec3::ZERO, |door| self.doors[door.index()].travel * doors.openness(door))
    }

    fn hit(&self, solid: usize, distance: f32, point: Vec3, normal: Vec3) -> Hit {
        let Solid { material, door, .. } = self.solids[solid];
        Hit { distance, point, normal, solid, material, door }
    }

    /// How many lengths of `direction` a ray goes before it meets one solid, if that is within `reach`.
    #[inline]
    pub(crate) fn pierce(
        &self,
        solid: usize,
        from: Vec3,
        direction: Vec3,
        reach: f32,
        kind: Stops,
        doors: &Doors,
    ) -> Option<f32> {
        let entry = self.index.entries[solid];
        if !entry.stops.any(kind) {
            return None;
        }
        let (from, way) = (lanes(from - self.travelled(entry, doors)), lanes(-direction));
        let (zero, mut enter, mut leave, mut beside) = (f32x4::ZERO, f32x4::ZERO, all(reach), f32x4::ZERO);
        for &[x, y, z, offset] in &self.index.planes[entry.start as usize..entry.end as usize] {
            let (gap, closing) =
                (x * from[0] + y * from[1] + z * from[2] - offset, x * way[0] + y * way[1] + z * way[2]);
            let crossing = gap / closing;
            beside |= gap.simd_gt(zero) & closing.simd_le(zero);
            enter = enter.fast_max(crossing & closing.simd_gt(zero) & gap.simd_gt(zero));
            leave = leave.fast_min(closing.simd_lt(zero).select(crossing, leave));
        }
        let enter = enter.to_array();
        let enter = enter[0].max(enter[1]).max(enter[2].max(enter[3]));
        (!beside.any() && all(enter).simd_le(leave).all()).then_some(enter)
    }

    /// The normal where a ray that is known to meet a solid enters it.
    fn normal(&self, solid: usize, from: Vec3, direction: Vec3, doors: &Doors) -> Vec3 {
        let entry = self.index.entries[solid];
        let (from, mut enter, mut normal) = (from - self.travelled(entry, doors), 0.0, -direction);
        for Side { plane, .. } in &self.solids[solid].hull.sides {
            let (gap, closing) = (plane.distance(from), -plane.normal.dot(direction));
            if closing > 0.0 && gap > closing * enter {
                (enter, normal) = (gap / closing, plane.normal);
            }
        }
        normal
    }
}

/// The fraction of `motion` at which a body is `SKIN` from a solid that it is going to meet. It is negative when the
/// body is nearer already.
fn meet(planes: &[SweepPlane], from: Vec3, motion: Vec3, size: Size, is_door: bool) -> Option<(f32, Vec3)> {
    let (mut enter, mut leave, mut met) = (f32::MIN, 1.0_f32, None);
    let mut shallowest = (f32::MIN, Vec3::ZERO);
    for swept in planes {
        let (gap, closing) = (swept.gap(from, size), -swept.plane.normal.dot(motion));
        if gap > -TOUCH {
            if closing <= 1e-7 || gap - closing >= TOUCH {
                return None;
            } else if (gap - TOUCH) / closing > enter {
                enter = (gap - TOUCH) / closing;
                met = Some(((gap - SKIN) / closing, swept.plane.normal));
            }
        } else {
            if gap - closing > TOUCH {
                leave = leave.min((gap - TOUCH) / closing);
            }
            if gap > shallowest.0 {
                shallowest = (gap, swept.plane.normal);
            }
        }
    }
    match met {
        Some(_) => met.filter(|_| enter <= leave),
        // From inside a solid a body may go anywhere but deeper, and from inside a door anywhere at all.
        None => (!is_door && shallowest.1.dot(motion) < -1e-6).then_some((0.0, shallowest.1)),
    }
}
