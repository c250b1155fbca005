//! Baking a room's light from the level's solids.
//!
//! A browser optimises a hot function only from its next call on, so the work is kept out of line, in short calls.

mod channels;
mod chart;
mod keys;
mod probes;
mod surroundings;

use crate::{Bounds, Level, MaterialId, RoomId};
use channels::{Channels, Source};
use chart::{Chart, Texel};
use nihilo_base::{Color, Inspect, Params, Recipe, RecipeKind, Vec2, Vec3, math, noise, vec2};
use nihilo_shape::baked::{BRIGHTEST, Baked, StoredLight};
use nihilo_shape::{Geometry, Light, linear};
use probes::Grid;
use std::sync::Arc;
use surroundings::Surroundings;

/// Each tier has twice the samples of the last, and twice this width, so a room that fits at one fits at all.
const MAP_WIDTH: usize = 512;
/// WebGL2 guarantees textures of this size and no more.
const TALLEST_MAP: usize = 2048;
/// Some light is always left without a direction, or a surface lit from the side would need an endless amount.
const SHARPEST_FOCUS: f32 = 0.88;
/// Metres above a room's highest doorstep between which its gloom closes in.
const OVERHEAD: [f32; 2] = [2.3, 5.0];

/// The recipe of a room as it is drawn: its triangles, the light on them, and the light in its air.
///
/// Shadows, occlusion and two coloured bounces come from the level's solids, with every door shut. The triangles may be
/// any that lie within about 10 cm of those solids. Patches that are wholly buried are left out.
#[derive(Debug)]
#[must_use]
pub struct LitRoom {
    level: Arc<Level>,
    room: RoomId,
    geometry: Geometry,
    lights: Vec<Light>,
    albedos: Vec<(MaterialId, Vec3)>,
    ambient: Color,
    texel: f32,
    mottle: f32,
    gloom: f32,
    tier: u8,
}

/// An amount of light as a map or a probe holds it.
fn encode(light: f32) -> u8 {
    to_byte(math::cbrt(light / BRIGHTEST))
}

fn reaches(light: &Light, bounds: Bounds) -> bool {
    Bounds::at(light.position).grow(light.reach).touches(bounds)
}

fn to_byte(part: f32) -> u8 {
    (part * 255.0 + 0.5) as u8
}

/// A texel's colour and direction, such that shading with its own normal gives back its light.
fn pack(Texel { light, normal, .. }: &Texel) -> [[u8; 4]; 2] {
    let toward = (light.toward / light.sum()).clamp_length_max(1.0) * SHARPEST_FOCUS;
    let color = light.color / (1.0 - toward.length() + toward.dot(*normal).max(0.0));
    let [r, g, b] = (color * (BRIGHTEST / color.max_element()).min(1.0)).to_array().map(encode);
    let [x, y, z] = (toward * 0.5 + 0.5).to_array().map(to_byte);
    [[r, g, b, to_byte(light.second / light.sum())], [x, y, z, encode(light.third)]]
}

/// The light map, filled in rows of charts of about one height.
#[derive(Clone, Default)]
struct Map {
    width: usize,
    /// Each row's top, height and filled width.
    shelves: Vec<[usize; 3]>,
    halves: [Vec<[u8; 4]>; 2],
}

impl Map {
    #[inline(never)]
    fn add(&mut self, chart: &Chart) -> Vec2 {
        let ([width, height], bottom) = (chart.size, self.halves[0].len() / self.width);
        let fits = |shelf: &[usize; 3]| (height..=height * 3 / 2).contains(&shelf[1]) && shelf[2] + width <= self.width;
        let shelf = self.shelves.iter().rposition(fits).unwrap_or_else(|| {
            self.shelves.push([bottom, height + height / 6, 0]);
            self.halves.iter_mut().for_each(|half| half.resize((bottom + height + height / 6) * self.width, [0; 4]));
            self.shelves.len() - 1
        });
        let [top, _, left] = self.shelves[shelf];
        self.shelves[shelf][2] += width;
        for (index, texel) in chart.texels.iter().enumerate().filter(|(_, texel)| texel.known) {
            let at = (top + index / width) * self.width + left + index % width;
            [self.halves[0][at], self.halves[1][at]] = pack(texel);
        }
        vec2(left as f32, top as f32) + 0.5
    }
}

#[inline(never)]
fn bounce(chart: &mut Chart, around: &Surroundings, grid: &Grid, share: f32) {
    for texel in chart.texels.iter_mut().filter(|texel| texel.known) {
        texel.light.add(&grid.bounce(around, texel.position, texel.normal), texel.openness * share);
    }
}

/// Tells corners their `places` on a map of this `size`, and leaves out those that have none, with their triangles.
fn keep_placed(baked: &mut Baked, places: Vec<Option<Vec2>>, size: Vec2) {
    let (mut numbers, mut count) = (vec![u32::MAX; places.len()], 0);
    for (old, place) in places.into_iter().enumerate() {
        let Some(place) = place.map(|place| place / size * 65535.0 + 0.5) else { continue };
        baked.corners[count] = baked.corners[old];
        baked.corners[count].light = [place.x as u16, place.y as u16];
        (numbers[old], count) = (count as u32, count + 1);
    }
    baked.corners.truncate(count);
    baked.indices.iter_mut().for_each(|index| *index = numbers[*index as usize]);
    let kept = |indices: &[u32]| indices.iter().filter(|&&index| index != u32::MAX).count() as u32;
    baked.header.opaque = kept(&baked.indices[..baked.header.opaque as usize]);
    baked.header.cut_out = kept(&baked.indices[baked.indices.len() - baked.header.cut_out as usize..]);
    baked.indices.retain(|&index| index != u32::MAX);
}

impl LitRoom {
    /// The level that it is in.
    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// `geometry` as the look of `room`, in the level's own lights.
    pub fn new(level: Arc<Level>, room: RoomId, geometry: Geometry) -> Self {
        let lights = level.lights().to_vec();
        let albedos = Vec::new();
        Self {
            level,
            room,
            geometry,
            lights,
            albedos,
            ambient: Color::BLACK,
            texel: 0.25,
            mottle: 0.0,
            gloom: 0.0,
            tier: 0,
        }
    }

    /// Lit by these too. Any that cannot reach the room cost nothing.
    pub fn lights(mut self, lights: &[Light]) -> Self {
        self.lights.extend_from_slice(lights);
        self
    }

    /// With the colour that `material` gives to the light it bounces. The first that it is given holds.
    pub fn bounce(mut self, material: MaterialId, color: Color) -> Self {
        self.albedos.push((material, linear(color)));
        self
    }

    /// With this much light from all round, so that dark is not black.
    pub fn ambient(self, ambient: Color) -> Self {
        Self { ambient, ..self }
    }

    /// With light sampled every `metres`, and not every 0.25. The bake's time follows the number of samples.
    pub fn texel(self, metres: f32) -> Self {
        Self { texel: metres, ..self }
    }

    /// With twice the samples for each tier above 0, up to 2, and with key lights. Call it after
    /// [`texel`](Self::texel).
    pub fn tier(self, tier: u8) -> Self {
        let tier = tier.min(2);
        Self { texel: self.texel * [1.0, 0.707, 0.5][usize::from(tier)], tier, ..self }
    }

    /// With surfaces darkened by up to this share in broad blotches, which hides the repeat of materials.
    pub fn mottle(self, mottle: f32) -> Self {
        Self { mottle, ..self }
    }

    /// With this share of the light taken from its shade and from what is overhead, so that lamps stand in pools.
    /// Floors keep their lamps' light at any height, and models keep all of theirs.
    pub fn gloom(self, gloom: f32) -> Self {
        Self { gloom, ..self }
    }

    #[inline(never)]
    fn shine(&self, chart: &mut Chart, around: &Surroundings, sources: &[Source]) {
        let known = chart.texels.iter().filter(|texel| texel.known);
        let bounds = known.fold(Bounds::EMPTY, |bounds, texel| bounds.union(Bounds::at(texel.position)));
        for source in sources.iter().filter(|source| reaches(&source.light, bounds)) {
            chart.shine(around, source, self.texel);
        }
    }

    /// Mottles the chart, darkens what is overhead, and gives its place on the map.
    #[inline(never)]
    fn finish(&self, chart: &mut Chart, map: &mut Map) -> Vec2 {
        let lowest = self.level.rooms()[self.room.index()].bounds.min.y;
        let doorstep = self.level.doors_of(self.room).fold(lowest, |highest, door| highest.max(door.position.y));
        for texel in chart.texels.iter_mut().filter(|texel| texel.known) {
            let (at, light) = (texel.position, std::mem::take(&mut texel.light));
            let blotch = noise::fractal(vec2(at.x + at.y * 0.21, at.z - at.y * 0.17) * 0.45, 3, 7);
            let mottled = 1.0 - self.mottle * math::smoothstep(0.3, 0.7, blotch);
            let overhead =
                math::smoothstep(OVERHEAD[0], OVERHEAD[1], at.y - doorstep) * (1.0 - texel.normal.y.max(0.0));
            texel.light.add(&light, mottled * (1.0 - self.gloom * overhead));
        }
        chart.fill();
        map.add(chart)
    }
}

impl Inspect for LitRoom {
    fn inspect(&mut self, params: &mut Params) {
        params.limited("texel", &mut self.texel, 0.1..=1.0, 0.02..=100.0);
        params.number("mottle", &mut self.mottle, 0.0..=1.0);
        params.limited("gloom", &mut self.gloom, 0.0..=1.0, 0.0..=1.0);
        params.group("ambient", &mut self.ambient);
        params.list("light", &mut self.lights);
        params.check("albedos", self.albedos.iter().flat_map(|albedo| albedo.1.to_array()));
    }
}

impl Recipe for LitRoom {
    fn kind() -> RecipeKind {
        RecipeKind::Mesh
    }

    fn blueprint(&self) -> String {
        let Self { level: _, room, geometry, lights, albedos, ambient, texel, mottle, gloom, tier } = self;
        // The triangles follow the level's solids, so they stand for those too.
        let mut triangles = std::hash::DefaultHasher::new();
        std::hash::Hasher::write(&mut triangles, &Baked::new(geometry).to_bytes());
        let triangles = std::hash::Hasher::finish(&triangles);
        format!(
            "{room:?} {triangles} {texel} {mottle} {gloom} {tier} {{ ambient: {ambient:?}, lights: {lights:?}, albedos: {albedos:?} }}"
        )
    }

    /// # Panics
    /// If the room's surfaces need more than a million texels, or its lights have more than two groups beside the main one.
    fn bake(&self) -> Vec<u8> {
        let (level, room) = (&*self.level, &self.level.rooms()[self.room.index()]);
        let open_to =
            |other| level.exits(self.room).any(|(_, portal, beyond)| portal.door.is_none() && Some(beyond) == other);
        let is_own = |light: &Light| level.room_at(light.position).is_none_or(|home| home == self.room);
        let mut lights = self.lights.clone();
        lights.retain(|light| reaches(light, room.bounds) && is_own(light));
        let keys = if self.tier > 0 { keys::choose(&mut lights) } else { 0 };
        let own_lights = lights.iter().map(StoredLight::from).collect();
        for light in &self.lights {
            if reaches(light, room.bounds) && !is_own(light) && open_to(level.room_at(light.position)) {
                lights.push(*light);
            }
        }
        let Some(channels) = Channels::of(&lights) else {
            panic!("the room '{}' is lit by more than two light groups beside the main one", room.name)
        };
        let sources: Vec<_> = lights.iter().map(|light| channels.source(light)).collect();
        let mut around = Surroundings::new(level);
        let grid = Grid::new(&around, room, &sources, keys, &self.albedos, linear(self.ambient));
        let mut map = Map { width: MAP_WIDTH << self.tier, ..Map::default() };
        let mut keyless = map.clone();
        let mut places = vec![None; self.geometry.vertices.len()];
        for [vertices, indices] in self.geometry.patches().filter(|[_, indices]| !indices.is_empty()) {
            let (own, indices) = (&self.geometry.vertices[vertices.clone()], &self.geometry.indices[indices]);
            let mut chart = Chart::new(&mut around, &self.geometry.vertices, own, indices, self.texel);
            if chart.texels.iter().any(|texel| texel.known) {
                self.shine(&mut chart, &around, &sources[keys..]);
                bounce(&mut chart, &around, &grid, 1.0 - self.gloom);
                if keys > 0 {
                    self.finish(&mut chart.clone(), &mut keyless);
                    self.shine(&mut chart, &around, &sources[..keys]);
                }
                let corner = self.finish(&mut chart, &mut map);
                for (place, vertex) in places[vertices].iter_mut().zip(own) {
                    *place = Some(corner + chart.place(vertex.uv));
                }
            }
        }
        let (mut baked, height) = (Baked::new(&self.geometry), map.halves[0].len() / map.width);
        assert!(height <= TALLEST_MAP, "the room '{}' has too much surface to light: use a larger texel", room.name);
        keep_placed(&mut baked, places, vec2(map.width as f32, height as f32));
        baked.header.map_size = [map.width as u32, height as u32];
        baked.header.keys = keys as u32;
        baked.header.mottle = self.mottle;
        baked.map = [map.halves, keyless.halves].as_flattened().concat();
        baked.probes = grid.pack(&mut baked.header);
        channels.pack(&mut baked.header);
        baked.lights = own_lights;
        baked.to_bytes()
    }
}
