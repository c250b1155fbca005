use crate::hull::Hull;
use crate::outline::{self, at_height};
use crate::polygon::rightward;
use crate::{Bounds, DoorId, LightGroup, MaterialId};
use nihilo_base::{Color, Vec2, Vec3, vec3};

/// What a solid stops, or what a ray is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stops(u8);

impl Stops {
    /// Anything that walks.
    pub const BODIES: Self = Self(1);
    /// Shots.
    pub const BULLETS: Self = Self(2);
    /// Eyes. A solid that does not stop sight is drawn see-through.
    pub const SIGHT: Self = Self(4);
    /// Lamps.
    pub const LIGHT: Self = Self(8);
    /// Noise, for rays of your own. [`Level::sound_path`](crate::Level::sound_path) goes by openings instead.
    pub const SOUND: Self = Self(16);
    /// Everything: a wall.
    pub const ALL: Self = Self(31);
    /// Passes sight and light.
    pub const GLASS: Self = Self::BODIES.and(Self::BULLETS).and(Self::SOUND);
    /// Passes sight, light and sound.
    pub const GRATING: Self = Self::BODIES.and(Self::BULLETS);

    /// Both.
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// All of these but `other`.
    pub const fn except(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Whether the two have anything in common.
    pub const fn any(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// A convex piece of a level. It stops everything unless [`Solid::stopping`] says otherwise.
#[derive(Clone, Debug)]
pub struct Solid {
    pub(crate) hull: Hull,
    pub(crate) material: MaterialId,
    pub(crate) stops: Stops,
    pub(crate) glow: Color,
    pub(crate) group: LightGroup,
    pub(crate) name: &'static str,
    pub(crate) door: Option<DoorId>,
}

impl Solid {
    pub(crate) fn new(hull: Hull) -> Self {
        Self {
            hull,
            material: MaterialId::default(),
            stops: Stops::ALL,
            glow: Color::CLEAR,
            group: LightGroup::MAIN,
            name: "solid",
            door: None,
        }
    }

    /// A box whose underside is centred on `base`.
    pub fn block(base: Vec3, size: Vec3) -> Self {
        let min = base - size.with_y(0.0) / 2.0;
        Self::new(Hull::cuboid(Bounds { min, max: min + size }))
    }

    /// A [`Solid::block`] whose top slopes from nothing at +z to its full height at −z.
    pub fn wedge(base: Vec3, size: Vec3) -> Self {
        let end = |x| [vec3(x, 0.0, 0.5), vec3(x, 0.0, -0.5), vec3(x, 1.0, -0.5)].map(|point| base + point * size);
        Self::new(Hull::loft(&end(-0.5), &end(0.5)))
    }

    /// A convex [`outline`] standing on `base`.
    pub fn prism(base: Vec3, outline: &[Vec2], height: f32) -> Self {
        Self::taper(base, outline, height, 1.0)
    }

    /// A [`Solid::prism`] whose top is `scale` times its underside: 0 makes a spike. A negative height hangs.
    pub fn taper(base: Vec3, outline: &[Vec2], height: f32, scale: f32) -> Self {
        let ring = at_height(outline, 0.0);
        let top: Vec<_> = ring.iter().map(|&point| (point * scale).with_y(height)).collect();
        Self::new(Hull::loft(&ring, &top)).moved(base)
    }

    /// A bar at any slope, whose middle runs between two points.
    pub fn beam(from: Vec3, to: Vec3, width: f32, height: f32) -> Self {
        Self::extrude(from, to, &outline::rectangle(width, height))
    }

    /// An eight-sided tube between two points.
    pub fn pipe(from: Vec3, to: Vec3, radius: f32) -> Self {
        Self::extrude(from, to, &outline::regular(radius, 8))
    }

    /// A convex `section`, as (right, up), drawn out between two points.
    pub fn extrude(from: Vec3, to: Vec3, section: &[Vec2]) -> Self {
        let right = rightward(to - from);
        let up = right.cross(to - from).normalize_or_zero();
        let ring = |end: Vec3| section.iter().map(|point| end + right * point.x + up * point.y).collect::<Vec<_>>();
        Self::new(Hull::loft(&ring(Vec3::ZERO), &ring(to - from))).moved(from)
    }

    /// The convex shape between two flat rings of as many corners each.
    ///
    /// # Panics
    /// If `second` has fewer corners than `first`.
    pub fn loft(first: &[Vec3], second: &[Vec3]) -> Self {
        Self::new(Hull::loft(first, second))
    }

    /// Moved by `offset`.
    pub fn moved(mut self, offset: Vec3) -> Self {
        self.hull.shift(offset);
        self
    }

    /// Turned about the upright through `pivot`, counter-clockwise from above.
    pub fn turned(mut self, pivot: Vec3, radians: f32) -> Self {
        let turn = Vec2::from_angle(radians);
        let turn = |v: Vec3| vec3(v.x * turn.x + v.z * turn.y, v.y, v.z * turn.x - v.x * turn.y);
        self.hull.place(&turn, pivot - turn(pivot));
        self
    }

    /// Made of `material`.
    pub fn material(self, material: MaterialId) -> Self {
        Self { material, ..self }
    }

    /// Stopping only `stops`.
    pub fn stopping(self, stops: Stops) -> Self {
        Self { stops, ..self }
    }

    /// Shining in the colour `glow`. Unlike a [lamp](crate::Plan::lamp), it lights nothing.
    pub fn glowing(self, glow: Color) -> Self {
        Self { glow, ..self }
    }

    /// Called `name`, by which a game can find solids to dress or to use. Many may share one.
    pub fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    /// See [`Solid::named`]. Walls, floors and ceilings are `"shell"`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it stops.
    pub fn stops(&self) -> Stops {
        self.stops
    }

    /// The box round it.
    pub fn bounds(&self) -> Bounds {
        self.hull.bounds
    }

    /// Its faces, each counter-clockwise from outside.
    pub fn faces(&self) -> impl Iterator<Item = &[Vec3]> {
        self.hull.sides.iter().map(|side| &side.points[..])
    }
}
