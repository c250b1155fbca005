//! Light at a grid of points in a room's air: the bounce that surfaces get, and all that moving things get.

use super::channels::{Amount, Source};
use super::surroundings::Surroundings;
use super::{encode, to_byte};
use crate::{MaterialId, RoomInfo, Stops};
use nihilo_base::{Rng, Vec2, Vec3, vec3};
use nihilo_shape::baked::{Header, Probe, signed};

const RAYS: u8 = 40;
/// The cosine and the sine of the golden angle, by which each ray is turned from the last.
const GOLDEN_TURN: Vec2 = Vec2::new(-0.737_369, 0.675_49);
/// About how many points a large room's air has.
const MOST_IN_AIR: f32 = 900.0;
/// Surfaces are lit once for each cube of this size that a ray lands in.
const CACHE_CELL: f32 = 0.9;
const CACHE: usize = 1 << 14;
/// Scales the second bounce, to stand in for those after it.
const LATER_BOUNCES: f32 = 1.6;
/// A point this much brighter than its neighbour may be on the other side of a wall.
const SUSPECT: f32 = 3.0;
/// Small bright patches are mostly missed by so few rays, and this makes up for them.
const GAIN: f32 = 1.7;
const USUAL_ALBEDO: Vec3 = Vec3::splat(0.3);
const AXES: [Vec3; 6] = [Vec3::Y, Vec3::NEG_Y, Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z];

#[derive(Clone, Copy, Default)]
struct Point {
    position: Vec3,
    bounce: Amount,
    direct: Amount,
    /// The same, from all but the key lights.
    keyless: Amount,
    in_air: bool,
    known: bool,
}

pub struct Grid {
    size: [usize; 3],
    origin: Vec3,
    step: Vec3,
    points: Vec<Point>,
}

/// The light at `point` on a surface that looks along `normal`, or in the air if that is zero.
#[inline(never)]
fn direct(around: &Surroundings, sources: &[Source], point: Vec3, normal: Vec3) -> Amount {
    let mut sum = Amount::default();
    for source in sources {
        let (way, amount) = source.light.arriving(point);
        let amount = amount * if normal == Vec3::ZERO { 1.0 } else { way.dot(normal) };
        if amount > 0.0 && !around.shadowed(point, source.light.position) {
            sum.add(&source.amount(way), amount);
        }
    }
    sum
}

impl Grid {
    pub fn new(
        around: &Surroundings,
        room: &RoomInfo,
        sources: &[Source],
        keys: usize,
        albedos: &[(MaterialId, Vec3)],
        ambient: Vec3,
    ) -> Self {
        let spacing = nihilo_base::math::cbrt(room.volume / MOST_IN_AIR).max(1.2);
        let counts = (room.bounds.size() / spacing).ceil().max(Vec3::ONE);
        let (step, size) = (room.bounds.size() / counts, counts.to_array().map(|count| count as usize));
        let mut grid = Self { size, origin: room.bounds.min + step / 2.0, step, points: Vec::new() };
        let (level, mut rng, mut cache) = (around.level, Rng::new(1), vec![(u32::MAX, Amount::default()); CACHE]);
        let mut landings = Vec::new();
        for index in 0..size[0] * size[1] * size[2] {
            let home = grid.origin + grid.cell(index) * step;
            let open = |at: &Vec3| level.room_at(*at) == Some(room.id) && !around.shadowed(*at, *at);
            let Some(at) = [Vec3::ZERO].iter().chain(&AXES).map(|way| home + *way * step * 0.45).find(open) else {
                grid.points.push(Point { position: home, ..Point::default() });
                continue;
            };
            let (mut bounce, mut spoke, lift) = (Amount::default(), rng.direction(), rng.unit());
            for ray in 0..RAYS {
                let y = 2.0 * (f32::from(ray) + lift) / f32::from(RAYS) - 1.0;
                spoke = spoke.rotate(GOLDEN_TURN);
                let way = (vec3(spoke.x, 0.0, spoke.y) * (1.0 - y * y).sqrt()).with_y(y);
                let Some(hit) = level.ray(at, way, 60.0, Stops::LIGHT, &around.doors) else { continue };
                let on = hit.point + hit.normal * 0.02;
                let [x, y, z] = (on / CACHE_CELL + 2048.0).to_array().map(|part| part as u32);
                let key = (x % 256) << 24 | (y % 256) << 16 | (z % 256) << 8 | (hit.solid % 255) as u32;
                let slot = &mut cache[(key.wrapping_mul(0x9e37_79b1) >> 18) as usize];
                if slot.0 != key {
                    *slot = (key, direct(around, sources, on, hit.normal));
                }
                let albedo = albedos.iter().find(|entry| entry.0 == hit.material).map_or(USUAL_ALBEDO, |entry| entry.1);
                landings.push((index, (hit.point + hit.normal * spacing * 0.6 - grid.origin) / step + 0.5, albedo));
                // One ray that lands beside a lamp would otherwise blotch the room.
                let weight = GAIN / (1.0 + slot.1.sum() * 0.1) / f32::from(RAYS);
                let reflected = slot.1.reflected(albedo);
                bounce.add(&Amount { toward: way * reflected.color.element_sum(), ..reflected }, weight);
            }

            let keyless = direct(around, &sources[keys..], at, Vec3::ZERO);
            let mut direct = direct(around, &sources[..keys], at, Vec3::ZERO);
            direct.add(&keyless, 1.0);
            grid.points.push(Point { position: at, bounce, direct, keyless, in_air: true, known: true });
        }
        let mut points = grid.points.clone();
        for (index, cell, albedo) in landings {
            let again = grid.at(cell).bounce.reflected(albedo);
            points[index].bounce.add(&again, LATER_BOUNCES / f32::from(RAYS));
        }
        grid.points = points;
        for point in grid.points.iter_mut().filter(|point| point.known) {
            point.bounce.color += ambient;
        }
        (0..3).for_each(|round| grid.spread(around, round == 0));
        grid
    }

    fn cell(&self, index: usize) -> Vec3 {
        let [across, up, _] = self.size;
        vec3((index % across) as f32, (index / across % up) as f32, (index / across / up) as f32)
    }

    fn at(&self, cell: Vec3) -> &Point {
        let [across, up, deep] = self.size;
        let within = |part: f32, count: usize| (part as usize).min(count - 1);
        &self.points[(within(cell.z, deep) * up + within(cell.y, up)) * across + within(cell.x, across)]
    }

    /// Gives each unknown point the mean of its neighbours, and `blur`s the bounce of the others.
    #[inline(never)]
    fn spread(&mut self, around: &Surroundings, blur: bool) {
        let spread = |index: usize| {
            let (own, mut sum, mut count) = (self.points[index], Point::default(), 0.0);
            let nearby = [Vec3::ZERO].iter().chain(&AXES).map(|way| self.at(self.cell(index) + *way));
            let sees = |other: &Point| !own.in_air || blur && !around.shadowed(own.position, other.position);
            for other in nearby.filter(|other| other.known && sees(other)) {
                sum.bounce.add(&other.bounce, 1.0);
                sum.direct.add(&other.direct, 1.0);
                sum.keyless.add(&other.keyless, 1.0);
                count += 1.0;
            }
            let mut mean = Point { position: own.position, in_air: own.in_air, known: count > 0.0, ..Point::default() };
            mean.bounce.add(&sum.bounce, 1.0 / f32::max(count, 1.0));
            mean.direct.add(&sum.direct, 1.0 / f32::max(count, 1.0));
            mean.keyless.add(&sum.keyless, 1.0 / f32::max(count, 1.0));
            if own.known { Point { bounce: if blur { mean.bounce } else { own.bounce }, ..own } } else { mean }
        };
        self.points = (0..self.points.len()).map(spread).collect();
    }

    /// The bounced light on a surface.
    #[inline(never)]
    pub fn bounce(&self, around: &Surroundings, point: Vec3, normal: Vec3) -> Amount {
        let at = ((point + normal * 0.6 - self.origin) / self.step).max(Vec3::ZERO);
        let (first, mut sum) = (at.floor(), Amount::default());
        let corners = [0, 1, 2, 3, 4, 5, 6, 7].map(|corner| {
            let side = vec3((corner & 1) as f32, (corner >> 1 & 1) as f32, (corner >> 2) as f32);
            (self.at(first + side), (1.0 - (at - first - side).abs()).element_product())
        });
        let darkest = corners.iter().fold(f32::MAX, |least, corner| corner.0.bounce.sum().min(least));
        for (corner, weight) in corners {
            let excess = corner.bounce.sum() / (darkest * SUSPECT);
            let is_hidden = excess > 1.0 && around.shadowed(point, corner.position);
            sum.add(&corner.bounce, if is_hidden { weight / excess } else { weight });
        }
        let (lean, mut light) = (sum.toward / sum.sum(), Amount::default());
        sum.toward = (lean + normal * 0.3 + Vec3::Y * 0.2) * sum.sum() * 0.7;
        light.add(&sum, (1.0 + 1.4 * lean.dot(normal)).max(0.35));
        light
    }

    /// The point in the air that is nearest to the middle of the air, and low down, where most that reflects is.
    fn vantage(&self) -> Vec3 {
        let places = || self.points.iter().filter(|point| point.in_air).map(|point| point.position);
        let middle = places().sum::<Vec3>() / places().count() as f32 - Vec3::Y * self.step.y;
        let nearer =
            |best: Vec3, other: Vec3| if other.distance(middle) < best.distance(middle) { other } else { best };
        places().reduce(nearer).unwrap_or(self.origin)
    }

    pub fn pack(&self, header: &mut Header) -> Vec<Probe> {
        (header.grid_origin, header.grid_step) = (self.origin.into(), self.step.into());
        header.grid_size = self.size.map(|count| count as u32);
        header.vantage = self.vantage().into();
        let probe = |Point { bounce, in_air, .. }: &Point, direct: &Amount| {
            let focus = (direct.toward.length() / direct.sum()).min(1.0) * 0.6 + 0.25;
            let second = to_byte((bounce.second + direct.second) / (bounce.sum() + direct.sum()));
            let bytes = |color: Vec3, last| [encode(color.x), encode(color.y), encode(color.z), last];
            Probe {
                ambient: bytes(bounce.color + direct.color * (1.0 - focus) * 0.4, second),
                direct: bytes(direct.color * focus + bounce.color * 0.6, encode(bounce.third + direct.third * 0.6)),
                toward: signed((direct.toward + bounce.toward).normalize_or(Vec3::Y), f32::from(*in_air)),
            }
        };
        let mut probes = Vec::new();
        for is_keyless in [false, true].into_iter().take(if header.keys > 0 { 2 } else { 1 }) {
            for point in &self.points {
                probes.push(probe(point, if is_keyless { &point.keyless } else { &point.direct }));
            }
        }
        probes
    }
}
