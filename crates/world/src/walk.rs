//! Whether a body can walk a straight line, judged as the controller would move it.

use crate::body::FLOOR_NORMAL;
use crate::trace::SKIN;
use crate::{Body, Bounds, DoorId, Doors, Hit, Level, Size, Stops};
use nihilo_base::Vec3;

/// The floor is tested this often along a line.
const STRIDE: f32 = 0.5;
const SHUFFLES: u8 = 4;

/// How far a body's feet may ride above the floor under its axis, since its rim rests on slopes and steps.
pub(crate) fn ride(size: Size) -> f32 {
    Body::STEP_HEIGHT + size.radius * 0.7
}

/// A place along a walk.
#[derive(Clone, Copy)]
struct Footing {
    feet: Vec3,
    /// The height of the floor under the body's axis, once a stride has found it.
    floor: Option<f32>,
}

impl Level {
    /// The floor within `depth` below `point`.
    pub(crate) fn floor_under(&self, point: Vec3, depth: f32, doors: &Doors) -> Option<Vec3> {
        let hit = self.ray(point, Vec3::NEG_Y, depth, Stops::BODIES, doors)?;
        (hit.normal.y >= FLOOR_NORMAL && hit.distance > 0.0).then_some(hit.point)
    }

    /// Where the feet of a body come to rest over a point of the floor.
    pub(crate) fn stand(&self, floor: Vec3, size: Size, doors: &Doors) -> Vec3 {
        let flat = floor + Vec3::Y * SKIN;
        if self.fits(flat, size, doors) {
            return flat;
        }
        let lift = Vec3::Y * ride(size);
        // Only the soles are lowered, since the head might start in the ceiling.
        self.sweep(flat + lift, -lift, Size { height: 0.05, ..size }, doors).map_or(flat, |hit| hit.point)
    }

    /// How far a body with its feet at `from` gets toward `to`, without falling or turning.
    pub(crate) fn walk(&self, from: Vec3, to: Vec3, size: Size, doors: &Doors) -> Vec3 {
        let motion = (to - from).with_y(0.0);
        let strides = (motion.length() / STRIDE).ceil().max(1.0);
        let stride = motion / strides;
        let clear = self.sweep(from, motion, size, doors).map_or(f32::MAX, |hit| hit.distance / stride.length());
        let (mut at, mut level) = (Footing { feet: from, floor: None }, true);
        for count in 1..=strides as u32 {
            let next = at.feet + stride;
            // While the way is clear and the floor stays level, one short ray does for a stride.
            level = level && count as f32 <= clear && self.blocked(next, next - Vec3::Y * 0.02, Stops::BODIES, doors);
            if level {
                at = Footing { feet: next, floor: Some(next.y) };
            } else {
                // Under a low ceiling a slope has to be climbed a little at a time.
                let shuffle =
                    || (0..SHUFFLES).try_fold(at, |at, _| self.tread(at, stride / f32::from(SHUFFLES), size, doors));
                let Some(landing) = self.tread(at, stride, size, doors).or_else(shuffle) else { break };
                at = landing;
            }
        }
        at.feet
    }

    /// Where one `stride` lands, stepping up or down if need be, with floor under the body's axis.
    fn tread(&self, Footing { feet, floor }: Footing, stride: Vec3, size: Size, doors: &Doors) -> Option<Footing> {
        let (mut start, lift) = (feet, Vec3::Y * Body::STEP_HEIGHT);
        if self.sweep(start, stride, size, doors).is_some() {
            start = self.sweep(feet, lift, size, doors).map_or(feet + lift, |hit| hit.point);
            if self.sweep(start, stride, size, doors).is_some() {
                return None;
            }
        }
        let Hit { point, normal, .. } = self.sweep(start + stride, feet - start - lift, size, doors)?;
        let under = self.ray(point, Vec3::NEG_Y, ride(size), Stops::BODIES, doors)?.point.y;
        // A rim can bridge a gap that a body on the move falls into, so the floor under the axis must be a way too.
        let steps = floor.is_none_or(|floor| (under - floor).abs() < Body::STEP_HEIGHT + SKIN);
        (normal.y >= FLOOR_NORMAL && steps).then_some(Footing { feet: point, floor: Some(under) })
    }

    /// Whether [`Level::walk`] gets all the way to the floor at `to`.
    pub(crate) fn walks(&self, from: Vec3, to: Vec3, size: Size, doors: &Doors) -> bool {
        let left = self.walk(from, to, size, doors) - to;
        left.with_y(0.0).length_squared() < 1e-3 && (-Body::STEP_HEIGHT..ride(size)).contains(&left.y)
    }

    /// Calls `visit` with each door whose place is crossed by a line along the floor.
    pub(crate) fn doors_crossed(&self, from: Vec3, to: Vec3, shut: &Doors, visit: &mut dyn FnMut(DoorId)) {
        let (from, to) = (from + Vec3::Y, to + Vec3::Y);
        self.nodes.door_tree.each(Bounds::of(&[from, to]), &mut |door| {
            let door = &self.doors[door];
            if self.pierce(door.solid, from, to - from, 1.0, Stops::BODIES, shut).is_some() {
                visit(door.id);
            }
        });
    }
}
