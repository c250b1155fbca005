//! A place to build at, and what building there gives.

mod apart;
mod chance;
mod dressing;
mod forms;
mod light;
mod marks;
mod melting;
mod moulding;
mod organic;
mod room;

use crate::Look;
use crate::looks::Opacity;
use crate::materials::{DARK_STEEL, ENAMEL, LAMP, PLATING, RACK};
use crate::workshop::{Making, Workshop};
pub(crate) use marks::text_width;
pub use marks::{Picture, Stain};
pub use moulding::Hatch;
use nihilo_base::glam::Mat4;
use nihilo_base::{Args, Vec3, vec2};
use nihilo_shape::{LightGroup, MaterialId, Mesh, Part};
use nihilo_world::{Plan, Solid, Stops};
pub use room::Shell;
use std::cell::{RefCell, RefMut};

/// A place or a size, as x, y and z.
pub type Xyz = [f32; 3];

/// The kit's own origin.
pub const HERE: Xyz = [0.0; 3];
/// Left and right.
pub const SIDES: [f32; 2] = [-1.0, 1.0];
/// The turn that faces +z.
pub const SOUTH: f32 = 0.0;
/// The turn that faces +x.
pub const EAST: f32 = 90.0;
/// The turn that faces −z.
pub const NORTH: f32 = 180.0;
/// The turn that faces −x.
pub const WEST: f32 = -90.0;
/// The name of every solid that the kit draws itself.
pub(crate) const PROP: &str = "prop";
/// A solid of enamel or dark steel that is longer than this is drawn as plates.
const LARGEST_SHEET: f32 = 1.5;
const DEAD_BULB: u32 = 0x787c78;

/// A place to build at. In its own space y is up and +z is the front. Angles are degrees.
///
/// A call that moves it gives a new kit, and leaves this one where it was.
#[derive(Clone)]
pub struct Kit<'a> {
    pub(crate) site: &'a RefCell<Workshop>,
    place: Mat4,
    /// `None` for relief.
    stops: Option<Stops>,
    group: LightGroup,
    /// Whether its lamps ask to be key lights.
    is_key: bool,
    /// The share of their usual light that its lamps and glowing paints give.
    brightness: f32,
    haze: f32,
    /// Whether triangles are wanted here.
    drawn: bool,
    /// What is drawn in place of each look's material.
    guise: Option<MaterialId>,
    bone: u8,
    /// Its place among the workshop's rooms.
    room: Option<u16>,
}

impl<'a> Kit<'a> {
    pub(crate) fn new(site: &'a RefCell<Workshop>) -> Self {
        let drawn = site.borrow().making == Making::Model;
        Self {
            site,
            place: Mat4::IDENTITY,
            stops: Some(Stops::ALL),
            group: LightGroup::MAIN,
            is_key: false,
            brightness: 1.0,
            haze: 1.0,
            drawn,
            guise: None,
            bone: 0,
            room: None,
        }
    }

    /// What `describe` builds, as a mesh on its own, with no solids or lights. `seed` decides what it leaves to chance.
    ///
    /// ```
    /// use nihilo_build::{Kit, looks::SCARLET};
    ///
    /// let valve = Kit::model(7, |kit| kit.riser(SCARLET, 0.08, 2.4));
    /// assert!(valve.build().indices.len() > 300);
    /// ```
    pub fn model(seed: u64, describe: impl FnOnce(&Kit)) -> Mesh {
        let site = RefCell::new(Workshop::new(Making::Model, Plan::new(), Args::seeded(seed)));
        describe(&Kit::new(&site));
        site.into_inner().model
    }

    /// Building in the room or passage of this name, whose triangles these then are.
    pub fn inside(&self, name: &str) -> Self {
        let mut site = self.site.borrow_mut();
        let room = site.room(name);
        Self { room: Some(room), drawn: site.draws(name), ..*self }
    }

    /// Building relief that this bone moves: part of a door's leaf, or of a model.
    pub fn on_bone(&self, bone: u8) -> Self {
        Self { bone, ..self.trim() }
    }

    #[inline(never)]
    fn placed(&self, by: &Mat4) -> Self {
        Self { place: self.place * *by, ..*self }
    }

    fn with_axes(&self, [x, y, z]: [Vec3; 3], origin: Vec3) -> Self {
        self.placed(&Mat4::from_cols(x.extend(0.0), y.extend(0.0), z.extend(0.0), origin.extend(1.0)))
    }

    /// Moved to a place of its own.
    #[inline(always)]
    pub fn at(&self, at: Xyz) -> Self {
        self.apart((at, (), ()), move |k, at, (), ()| k.with_axes(Vec3::AXES, at.into()))
    }

    /// Turned counter-clockwise from above.
    pub fn turn(&self, degrees: f32) -> Self {
        self.placed(&Mat4::from_rotation_y(degrees.to_radians()))
    }

    /// Leaning forward.
    pub fn tilt(&self, degrees: f32) -> Self {
        self.placed(&Mat4::from_rotation_x(degrees.to_radians()))
    }

    /// Turned counter-clockwise from the front.
    pub fn roll(&self, degrees: f32) -> Self {
        self.placed(&Mat4::from_rotation_z(degrees.to_radians()))
    }

    /// Stretched along its own axes.
    #[inline(always)]
    pub fn stretch(&self, factors: Xyz) -> Self {
        self.apart((factors, (), ()), move |k, factors, (), ()| k.placed(&Mat4::from_scale(factors.into())))
    }

    /// Moved, then turned to face `degrees`.
    #[inline(always)]
    pub fn on(&self, at: Xyz, degrees: f32) -> Self {
        self.apart((at, degrees, ()), move |k, at, degrees, ()| k.at(at).turn(degrees))
    }

    /// Lying on its back at `at`, so that its front is up.
    #[inline(always)]
    pub fn flat(&self, at: Xyz) -> Self {
        self.apart((at, (), ()), move |k, at, (), ()| k.at(at).tilt(-90.0))
    }

    /// At `from`, with its front toward `to`.
    #[inline(always)]
    pub fn aimed(&self, from: Xyz, to: Xyz) -> Self {
        self.apart((from, to, ()), move |k, from, to, ()| {
            let ahead = (Vec3::from(to) - Vec3::from(from)).normalize_or(Vec3::Z);
            let right = Vec3::Y.cross(ahead).normalize_or(Vec3::X);
            k.with_axes([right, ahead.cross(right), ahead], from.into())
        })
    }

    /// Halfway along a wall that runs left to right, with the wall's length. It is sheared to follow a slope.
    pub fn along(&self, from: Vec3, to: Vec3) -> (Self, f32) {
        let length = (to - from).with_y(0.0).length();
        let right = (to - from) / length;
        (self.with_axes([right, Vec3::Y, right.with_y(0.0).cross(Vec3::Y)], from.midpoint(to)), length)
    }

    /// The share `along` of the way from `from` to `to`, upright and facing that way.
    pub fn between(&self, from: Vec3, to: Vec3, along: f32) -> Self {
        let at = from.lerp(to, along);
        self.aimed(at.into(), (at + (to - from).with_y(0.0)).into())
    }

    /// `count` places round a circle, facing its middle. The first is `phase` of a step from east toward south.
    pub fn ring(&self, count: u8, phase: f32, radius: f32) -> Vec<Self> {
        let place = |step| self.turn(-90.0 - (f32::from(step) + phase) * 360.0 / f32::from(count));
        (0..count).map(|step| place(step).at([0.0, 0.0, -radius])).collect()
    }

    /// `count` places `step` apart from left to right, centred here.
    pub fn row(&self, count: u8, step: f32) -> Vec<Self> {
        (0..count).map(|index| self.at([(f32::from(index) - f32::from(count - 1) / 2.0) * step, 0.0, 0.0])).collect()
    }

    /// Building relief, which is drawn but is not solid. It must stay within 10 cm of a solid.
    pub fn trim(&self) -> Self {
        Self { stops: None, ..*self }
    }

    /// Building solids that are not drawn, to stand for finer relief.
    pub fn unseen(&self) -> Self {
        Self { drawn: false, ..*self }
    }

    /// Building what is drawn in this material, though its solids are of their looks' own.
    pub fn disguised(&self, material: MaterialId) -> Self {
        Self { guise: Some(material), ..*self }
    }

    /// Building solids that stop only `stops`.
    pub fn stopping(&self, stops: Stops) -> Self {
        Self { stops: self.stops.map(|_| stops), ..*self }
    }

    /// Building what casts no shadow, such as the housing of a lamp.
    pub fn airy(&self) -> Self {
        Self { stops: self.stops.map(|stops| stops.except(Stops::LIGHT)), ..*self }
    }

    /// Building what a body brushes aside, such as a leaf or a cable.
    pub fn limp(&self) -> Self {
        self.stopping(Stops::BULLETS.and(Stops::LIGHT))
    }

    /// Building lamps, and paints that glow, that are dimmed with `group`.
    pub fn group(&self, group: LightGroup) -> Self {
        Self { group, ..*self }
    }

    /// Building lamps that are chosen first as the room's key lights, which at high quality cast shadows of what moves.
    pub fn key(&self) -> Self {
        Self { is_key: true, ..*self }
    }

    /// Building lamps, and paints that glow, with this share of their usual light. They reach as far as ever.
    pub fn dimmed(&self, share: f32) -> Self {
        Self { brightness: self.brightness * share, ..*self }
    }

    /// Building lamps whose beams show in the air this many times as much as usual.
    pub fn hazy(&self, times: f32) -> Self {
        Self { haze: self.haze * times, ..*self }
    }

    /// Building lamps that have failed: the fixture is there, and gives no light.
    pub fn dead(&self) -> Self {
        self.dimmed(0.0)
    }

    /// Where a place of its own is in the world.
    #[inline(never)]
    pub fn point(&self, at: Xyz) -> Vec3 {
        self.place.transform_point3(at.into())
    }

    /// The plan, measured from here but not turned.
    pub fn plan(&self) -> RefMut<'_, Plan> {
        RefMut::map(self.site.borrow_mut(), |site| site.plan.origin(self.place.w_axis.truncate()))
    }

    fn is_solid(&self) -> bool {
        self.stops.is_some() && self.site.borrow().making == Making::Level
    }

    /// Draws `part`. Unless it is `fitted`, each in a room takes a different piece of its material.
    fn draw(&self, look: Look, part: Part, fitted: bool) {
        let is_dead_bulb = self.brightness == 0.0 && look.material == LAMP;
        let look = Look { material: self.guise.unwrap_or(look.material), ..look };
        let mut paint = if is_dead_bulb { look.tint(DEAD_BULB) } else { look }.paint();
        paint.glow *= self.brightness;
        let part = part.placed(self.place).paint(paint.group(self.group)).bone(self.bone);
        let mut site = self.site.borrow_mut();
        if site.making == Making::Model {
            return site.model.add(part);
        }
        let at = self.point(HERE);
        // A rack's rows of lights must stay level with its neighbours'.
        let shift = vec2(at.x * 1.7 + at.z * 2.3, if look.material == RACK { 0.0 } else { at.x + at.y + at.z });
        let mut built = part.build();
        built.vertices.iter_mut().filter(|_| !fitted).for_each(|vertex| vertex.uv += shift);
        let first = built.vertices.first().map_or(at, |vertex| vertex.position);
        let is_large = built.vertices.iter().any(|vertex| vertex.position.distance(first) > LARGEST_SHEET);
        if is_large && self.stops.is_some() && matches!(look.material, ENAMEL | DARK_STEEL) {
            let tint = paint.tint.scale(if look.material == ENAMEL { 1.0 } else { 0.55 });
            built.vertices.iter_mut().for_each(|vertex| (vertex.paint.material, vertex.paint.tint) = (PLATING, tint));
        }
        built.vertices.shrink_to_fit();
        site.layers[usize::from(self.stops.is_some())].push(built);
    }

    /// Adds the solid between two rings, without drawing it.
    fn hull(&self, look: Look, count: u8, corner: &dyn Fn(u8, usize) -> Xyz) {
        let Some(stops) = self.stops.filter(|_| self.is_solid()) else { return };
        assert!(self.room.is_some(), "this would be solid but never drawn: build with the kit that `Kit::room` gives");
        let ring = |end| (0..count).map(|index| self.point(corner(index, end))).collect::<Vec<_>>();
        let solid = Solid::loft(&ring(0), &ring(1)).material(look.material).named(PROP);
        let stops = if look.opacity == Opacity::Opaque { stops } else { stops.except(Stops::SIGHT.and(Stops::LIGHT)) };
        self.site.borrow_mut().plan.origin(Vec3::ZERO).add(solid.stopping(stops));
    }
}
