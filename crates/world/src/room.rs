use crate::hull::Hull;
use crate::outline::at_height;
use crate::polygon::Plane;
use crate::{Bounds, MaterialId};
use nihilo_base::{Vec2, Vec3};
use serde::Serialize;

/// The materials that line a room or a corridor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Finish {
    /// Underfoot.
    pub floor: MaterialId,
    /// All round.
    pub wall: MaterialId,
    /// Overhead.
    pub ceiling: MaterialId,
}

impl Finish {
    pub(crate) fn all(material: MaterialId) -> Self {
        Self { floor: material, wall: material, ceiling: material }
    }

    /// The material of a side of the air that looks `outward`.
    pub(crate) fn facing(self, outward: Vec3) -> MaterialId {
        match outward.y {
            ..-0.5 => self.floor,
            0.5.. => self.ceiling,
            _ => self.wall,
        }
    }
}

/// A convex space for [`Plan::room`](crate::Plan::room), which puts a floor, walls and a ceiling round it.
#[derive(Clone, Debug)]
pub struct Room {
    pub(crate) name: String,
    pub(crate) finish: Finish,
    outline: Vec<Vec2>,
    floor: f32,
    height: f32,
    vault: f32,
}

impl Room {
    /// A room of any convex [`outline`](crate::outline), 3 m high, with its floor at the plan's origin.
    pub fn new(name: &str, outline: Vec<Vec2>) -> Self {
        Self { name: name.into(), finish: Finish::default(), outline, floor: 0.0, height: 3.0, vault: 0.0 }
    }

    /// With its floor at height `floor`.
    pub fn floor(self, floor: f32) -> Self {
        Self { floor, ..self }
    }

    /// With `height` from floor to ceiling.
    pub fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    /// With the top `vault` metres of each wall leaning in at 45 degrees.
    pub fn vault(self, vault: f32) -> Self {
        Self { vault, ..self }
    }

    /// Lined with `finish`.
    pub fn finish(self, finish: Finish) -> Self {
        Self { finish, ..self }
    }

    pub(crate) fn air(&self, origin: Vec3) -> Option<Hull> {
        let top = self.floor + self.height;
        let mut hull = Hull::loft(&at_height(&self.outline, self.floor), &at_height(&self.outline, top));
        hull.shift(origin);
        let leaning = hull.sides.iter().filter(|side| side.plane.normal.y.abs() < 0.5).map(|side| {
            Plane::through(side.points[0].with_y(origin.y + top - self.vault), side.plane.normal + Vec3::Y)
        });
        leaning.collect::<Vec<_>>().into_iter().try_fold(Some(hull).filter(Hull::is_sound)?, Hull::clip)
    }
}

/// A room or a corridor of a [`Level`](crate::Level).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct RoomId(pub(crate) u16);

impl RoomId {
    /// Its place in [`Level::rooms`](crate::Level::rooms).
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A room or a corridor, as built.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RoomInfo {
    /// Its handle.
    pub id: RoomId,
    /// Its name.
    pub name: String,
    /// Whether it was made as a [`Corridor`](crate::Corridor).
    pub is_corridor: bool,
    /// The box round its air.
    pub bounds: Bounds,
    /// Cubic metres of air, furniture included, for reverb.
    pub volume: f32,
    pub(crate) cells: Vec<usize>,
    pub(crate) portals: Vec<usize>,
}
