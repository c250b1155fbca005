//! Levels out of doors: ground from a function, with water, grass, solids, and things strewn over it.

mod drawn;
mod heights;
mod scatter;
mod terrain;

use crate::{Level, MaterialId, Solid, Stops};
pub use drawn::DrawnLand;
use heights::Heights;
use nihilo_base::{Args, Color, Vec2, Vec3, noise, vec3};
use nihilo_shape::baked::land::OWN;
pub use scatter::Scatter;
use std::sync::Arc;
use terrain::Terrain;

/// Ground whose normal is less upright than this shows its steep material, as in `ground.glsl`.
const STEEP: f32 = 0.78;
/// The narrowest land and the widest, in metres. Further out, an `f32` is too coarse for bodies.
const SIZES: std::ops::RangeInclusive<f32> = 16.0..=2000.0;
/// A trail strays up to these metres from its line, in bends of about this length.
const WANDER: f32 = 1.4;
const BEND: f32 = 9.0;
/// The unseen walls at the edge rise this far above the highest ground.
const FENCE: f32 = 100.0;

/// What a [`Land`]'s ground is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Surfaces {
    /// Where it is none of the others. Grass grows on this.
    pub level: MaterialId,
    /// On slopes of more than about 39 degrees.
    pub steep: MaterialId,
    /// On trails, on shores and under water.
    pub bare: MaterialId,
    /// Above the snow line.
    pub high: MaterialId,
    /// The height of that.
    pub snow_line: f32,
}

/// The description of a level out of doors. Places on it are (x, z), from its middle.
pub struct Land {
    height: Box<dyn Fn(Vec2) -> f32>,
    heights: Heights,
    seed: u32,
    surfaces: Surfaces,
    water: Option<(f32, Color)>,
    grass: (f32, Color),
    scatters: Vec<Scatter>,
    /// The ends of each stretch, and half its width.
    trails: Vec<([Vec2; 2], f32)>,
    clearings: Vec<(Vec2, f32)>,
    solids: Vec<Solid>,
}

impl std::fmt::Debug for Land {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("Land").finish_non_exhaustive()
    }
}

impl Land {
    /// Ground of this `height` at each place, of which the middle nine tenths of a square `size` metres wide can be walked
    /// on. It has 256 cells each way, and is seen for sixteen times as far.
    ///
    /// # Panics
    /// If `size` is not from 16 to 2,000, or a height is not finite.
    pub fn new(size: f32, height: impl Fn(Vec2) -> f32 + 'static) -> Self {
        assert!(SIZES.contains(&size), "a land is from 16 to 2,000 metres wide");
        let heights = Heights::new(size, &height);
        assert!(heights.values.iter().all(|value| value.is_finite()), "a land's height is infinite or NaN somewhere");
        Self {
            height: Box::new(height),
            heights,
            seed: 0,
            surfaces: Surfaces { snow_line: f32::MAX, ..Surfaces::default() },
            water: None,
            grass: (0.0, Color::BLACK),
            scatters: Vec::new(),
            trails: Vec::new(),
            clearings: Vec::new(),
            solids: Vec::new(),
        }
    }

    /// The height of the ground, as it is drawn and stood on.
    pub fn height_at(&self, at: Vec2) -> f32 {
        self.heights.at(at)
    }

    /// The point of the ground there.
    pub fn on(&self, at: Vec2) -> Vec3 {
        vec3(at.x, self.height_at(at), at.y)
    }

    /// Sets what the ground is made of.
    pub fn surfaces(&mut self, surfaces: Surfaces) -> &mut Self {
        self.surfaces = surfaces;
        self
    }

    /// Floods whatever is below `level`. Bodies wade through it, and `color` is that of its depths.
    pub fn water(&mut self, level: f32, color: Color) -> &mut Self {
        self.water = Some((level, color));
        self
    }

    /// Grows blades of about this `height` on the level ground.
    pub fn grass(&mut self, height: f32, color: Color) -> &mut Self {
        self.grass = (height, color);
        self
    }

    /// Strews it with one more kind of thing.
    pub fn scatter(&mut self, scatter: Scatter) -> &mut Self {
        self.scatters.push(scatter);
        self
    }

    /// Wears a path of this `width` through `points`. Nothing is scattered on the straight lines between them.
    pub fn trail(&mut self, points: &[Vec2], width: f32) -> &mut Self {
        self.trails.extend(points.windows(2).map(|ends| ([ends[0], ends[1]], width / 2.0)));
        self
    }

    /// Keeps what is scattered out of a circle.
    pub fn clearing(&mut self, at: Vec2, radius: f32) -> &mut Self {
        self.clearings.push((at, radius));
        self
    }

    /// Adds a solid, which is drawn if it stops sight.
    pub fn add(&mut self, solid: Solid) -> &mut Self {
        self.solids.push(solid);
        self
    }

    /// Metres outside the nearest trail.
    fn beyond_trails(&self, at: Vec2) -> f32 {
        let at = at + (Vec2::from([1, 2].map(|axis| noise::smooth(at / BEND, axis))) - 0.5) * 2.0 * WANDER;
        let beyond = |&([from, to], half_width): &([Vec2; 2], f32)| {
            let share = ((at - from).dot(to - from) / (from.distance_squared(to) + 1e-6)).max(0.0).min(1.0);
            at.distance(from.lerp(to, share)) - half_width
        };
        self.trails.iter().map(beyond).fold(f32::MAX, f32::min)
    }

    fn beyond_clearings(&self, at: Vec2) -> f32 {
        self.clearings.iter().map(|&(middle, radius)| at.distance(middle) - radius).fold(f32::MAX, f32::min)
    }

    /// The bedrock, then the walls at the edge.
    fn enclosure(&self) -> Vec<Solid> {
        let (size, [lowest, highest]) = (self.heights.size, self.heights.range());
        let base = Vec3::Y * (lowest - 2.0);
        let mut solids = vec![Solid::block(base, vec3(size, 1.0, size)).material(self.surfaces.level).named("land")];
        for way in [Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z] {
            let extent = (Vec3::splat(size) - way.abs() * (size - 2.0)).with_y(highest - lowest + FENCE);
            solids.push(
                Solid::block(base + way * (size * OWN / 2.0 + 1.0), extent).stopping(Stops::BODIES).named("edge"),
            );
        }
        solids
    }
}

/// The recipe of levels out of doors, for `Recipes::add_landscape`.
///
/// ```
/// use nihilo_base::{Args, Color, noise, vec2};
/// use nihilo_world::*;
///
/// const MOOR: Landscape = Landscape::new("moor", |args| {
///     let mut land = Land::new(128.0, move |at| 9.0 * noise::fractal(at / 40.0, 4, args.seed as u32));
///     land.water(3.0, Color::hex(0x204850)).grass(0.4, Color::hex(0x709040));
///     land
/// });
///
/// let level = MOOR.build(Args::seeded(7));
/// let body = Body::new(level.land_at(vec2(10.0, 4.0)), Size::HUMAN);
/// assert!(level.fits(body.position, body.size, &Doors::shut(&level)));
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Landscape {
    name: &'static str,
    describe: fn(Args) -> Land,
}

impl Landscape {
    /// `describe` must give the same whenever it has the same arguments.
    pub const fn new(name: &'static str, describe: fn(Args) -> Land) -> Self {
        Self { name, describe }
    }

    /// Its name among the game's recipes.
    pub fn name(&self) -> &'static str {
        self.name
    }

    fn land(&self, args: Args) -> Land {
        let seed = (args.seed as u32 ^ args.depth << 16).wrapping_mul(0x9e37_79b9) >> 8;
        Land { seed, ..(self.describe)(args.tier(0)) }
    }

    /// The level of these arguments. It has no rooms, and so nothing for a [`Navigator`](crate::Navigator).
    pub fn build(&self, args: Args) -> Arc<Level> {
        let mut land = self.land(args);
        let mut solids = land.enclosure();
        solids.append(&mut land.solids);
        for (scatter, seed) in land.scatters.iter().zip(land.seed..).filter(|(scatter, _)| scatter.solid.is_some()) {
            solids.extend(scatter.plants(&land, seed, None).iter().filter_map(|plant| scatter.solid_of(plant)));
        }
        let Land { heights, surfaces, water, .. } = land;
        let terrain = Terrain { heights, surfaces, water_level: water.map(|water| water.0) };
        Arc::new(Level::outdoors((self.name, args.tier(0)), solids, Box::new(terrain)))
    }

    /// How that level looks.
    pub fn drawn(&self, args: Args) -> DrawnLand {
        DrawnLand(self.land(args))
    }
}

impl Level {
    /// The point of its land at a place that is (x, z). With no land, that is at a height of 0.
    pub fn land_at(&self, at: Vec2) -> Vec3 {
        vec3(at.x, self.ground.as_ref().map_or(0.0, |ground| ground.height(at)), at.y)
    }

    /// The height of its water, if it has any.
    pub fn water_level(&self) -> Option<f32> {
        self.ground.as_ref()?.water_level()
    }

    /// How far under water a point is, or 0.
    pub fn depth_at(&self, point: Vec3) -> f32 {
        self.water_level().map_or(0.0, |level| (level - point.y).max(0.0))
    }

    /// The name under which its land is baked, if it has any.
    pub fn land_recipe(&self) -> Option<String> {
        self.recipe.filter(|_| self.ground.is_some()).map(|(name, args)| args.name(name))
    }
}
