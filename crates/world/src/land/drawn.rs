//! Bakes a land for the GPU.

use super::Land;
use super::heights::Heights;
use crate::Stops;
use nihilo_base::{Inspect, Params, Recipe, RecipeKind, Vec2, Vec3, math, vec2, vec3};
use nihilo_shape::baked::Baked;
use nihilo_shape::baked::land::{BakedLand, COVER_SIDE, FAR, Kind, LandHeader};
use nihilo_shape::{Geometry, Paint, linear};

/// Ground is shaded by this share for each unit of slope up to what surrounds it, this many texels away.
const HOLLOW_SHADE: f32 = 1.6;
const HOLLOW_TEXELS: f32 = 6.0;
/// How much of the sky is kept from the ground at the foot of a thing.
const FOOT_SHADE: f32 = 0.5;
/// Metres over which a trail's edge fades.
const VERGE: f32 = 0.7;
/// Over these metres above the ground, a solid's foot is darker.
const DAMP_FOOT: f32 = 1.0;

/// The recipe of a land as it is drawn. As a mesh, it is the land's solids.
#[derive(Debug)]
pub struct DrawnLand(pub(super) Land);

/// What is known of the ground at a texel, beside its height.
#[derive(Clone, Copy)]
struct Cover {
    normal: Vec3,
    openness: f32,
    bareness: f32,
}

impl Cover {
    fn bytes(self) -> [u8; 4] {
        let shares = [self.normal.x * 0.5 + 0.5, self.normal.z * 0.5 + 0.5, self.openness, self.bareness];
        shares.map(|share| (share * 255.0 + 0.5) as u8)
    }
}

fn texel_place(index: usize, size: f32) -> Vec2 {
    ((vec2((index % COVER_SIDE) as f32, (index / COVER_SIDE) as f32) + 0.5) / COVER_SIDE as f32 - 0.5) * size
}

/// Takes its slopes from the function itself, which has finer detail than the grid of heights.
fn cover(land: &Land, heights: &Heights) -> Vec<Cover> {
    let texel = heights.size / COVER_SIDE as f32;
    let fine: Vec<_> =
        (0..COVER_SIDE * COVER_SIDE).map(|index| (land.height)(texel_place(index, heights.size))).collect();
    let cover = |index: usize| {
        let at = texel_place(index, heights.size);
        let rise = |step: usize| (fine[(index + step).min(fine.len() - 1)] - fine[index.saturating_sub(step)]) / 2.0;
        let round =
            [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| heights.at(at + way * texel * HOLLOW_TEXELS));
        let hollow = (round.iter().sum::<f32>() / 4.0 - fine[index]) / (texel * HOLLOW_TEXELS);
        Cover {
            normal: vec3(-rise(1), texel, -rise(COVER_SIDE)).normalize_or(Vec3::Y),
            openness: 1.0 - math::ramp(0.0, 1.0, hollow * HOLLOW_SHADE) * 0.7,
            bareness: if texel < VERGE * 4.0 { math::ramp(VERGE, -VERGE, land.beyond_trails(at)) } else { 0.0 },
        }
    };
    (0..fine.len()).map(cover).collect()
}

/// Keeps some of the sky from the ground within `radius` of `at`.
fn shade(cover: &mut [Cover], size: f32, at: Vec2, radius: f32) {
    let texel = |offset: f32| ((at + offset) / size + 0.5) * COVER_SIDE as f32;
    let (low, high) = (texel(-radius).max(Vec2::ZERO), texel(radius).min(Vec2::splat(COVER_SIDE as f32)));
    for row in low.y as usize..high.y as usize {
        for index in (low.x as usize..high.x as usize).map(|column| row * COVER_SIDE + column) {
            cover[index].openness *=
                1.0 - FOOT_SHADE * math::smoothstep(radius, 0.0, texel_place(index, size).distance(at));
        }
    }
}

impl DrawnLand {
    fn solids(&self) -> Geometry {
        let mut geometry = Geometry::default();
        for solid in self.0.solids.iter().filter(|solid| solid.stops.any(Stops::SIGHT)) {
            let paint = Paint::new(solid.material);
            let paint = if solid.glow.a > 0.0 { paint.tint(solid.glow).glow(crate::face::FIXTURE_GLOW) } else { paint };
            solid.hull.sides.iter().for_each(|side| geometry.polygon(&side.points, side.plane.normal, paint));
        }
        for vertex in &mut geometry.vertices {
            let above = vertex.position.y - self.0.height_at(vec2(vertex.position.x, vertex.position.z));
            vertex.wear = -0.7 * math::ramp(DAMP_FOOT, 0.0, above);
        }
        geometry
    }

    fn header(&self, far: &Heights) -> LandHeader {
        let land = &self.0;
        let [near_range, far_range] = [land.heights.range(), far.range()];
        let lowest = near_range[0].min(far_range[0]);
        let (water_level, water_color) = land.water.unwrap_or((lowest - 1.0, Default::default()));
        let surfaces = land.surfaces;
        LandHeader {
            size: land.heights.size,
            lowest,
            highest: near_range[1].max(far_range[1]),
            water_level,
            snow_line: surfaces.snow_line,
            grass_height: land.grass.0,
            water_color: linear(water_color).into(),
            grass_color: linear(land.grass.1).into(),
            materials: [surfaces.level, surfaces.steep, surfaces.bare, surfaces.high].map(|material| material.number()),
        }
    }
}

impl Inspect for DrawnLand {
    fn inspect(&mut self, params: &mut Params) {
        params.check_lengths("size", [self.0.heights.size]);
        params.check("heights", self.0.heights.values.iter().copied());
        params.check("water", self.0.water.map(|water| water.0));
        params.limited("grass", &mut self.0.grass.0, 0.0..=1.5, 0.0..=10.0);
        for scatter in &self.0.scatters {
            params.check_lengths(scatter.mesh, [scatter.spacing, scatter.scales[0], scatter.scales[1], scatter.shade]);
        }
    }
}

impl Recipe for DrawnLand {
    fn kind() -> RecipeKind {
        RecipeKind::Mesh
    }

    fn bake(&self) -> Vec<u8> {
        let land = &self.0;
        let far = Heights::new(land.heights.size * FAR, &land.height);
        let mut covers = [cover(land, &land.heights), cover(land, &far)];
        let mut baked = BakedLand { header: self.header(&far), ..BakedLand::default() };
        for (scatter, seed) in land.scatters.iter().zip(land.seed..) {
            let plants = scatter.plants(land, seed, Some(&far));
            for plant in &plants {
                let (at, radius) = (vec2(plant.position[0], plant.position[2]), scatter.shade * plant.height_scale);
                shade(&mut covers[0], land.heights.size, at, radius);
            }
            baked.kinds.push(Kind { count: plants.len() as u32, sway: scatter.sway, range: scatter.range });
            baked.meshes.extend([scatter.mesh, "\n"]);
            baked.plants.extend(plants);
        }
        baked.heights = [&land.heights.values[..], &far.values].concat();
        baked.cover = covers.iter().flatten().flat_map(|cover| cover.bytes()).collect();
        Baked { land: baked.to_bytes(), ..Baked::new(&self.solids()) }.to_bytes()
    }
}
