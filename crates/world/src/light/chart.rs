//! The texels of one patch. Those at its rim lie on the rim, so charts need no margin in the map.

use super::channels::{Amount, Source};
use super::surroundings::Surroundings;
use nihilo_base::{Vec2, Vec3, vec2, vec3};
use nihilo_shape::Vertex;

pub const LONGEST: usize = 256;
/// How many times longer than it is across a patch may be, once it is laid flat.
const MOST_UNROLLED: f32 = 4.0;
/// A light that brings less than this is not worth a ray.
const FAINTEST: f32 = 0.002;
/// Places on a lamp and within a texel, for the rays of a shadow's edge.
const SPREAD: [Vec3; 6] = [
    vec3(-0.42, 0.25, -0.08),
    vec3(-0.25, -0.42, 0.42),
    vec3(-0.08, -0.08, -0.42),
    vec3(0.08, 0.42, 0.25),
    vec3(0.25, 0.08, -0.25),
    vec3(0.42, -0.25, 0.08),
];

#[derive(Clone, Copy, Default)]
pub struct Texel {
    pub position: Vec3,
    pub normal: Vec3,
    pub openness: f32,
    pub light: Amount,
    /// Whether it is on the patch and not buried.
    pub known: bool,
}

#[derive(Clone)]
pub struct Chart {
    pub size: [usize; 2],
    origin: Vec2,
    scale: Vec2,
    pub texels: Vec<Texel>,
}

/// The weights of the point of a triangle that is nearest to `at`.
fn nearest(corners: [Vec2; 3], at: Vec2) -> Vec3 {
    let weights = Vec3::from([1, 2, 3].map(|next| (corners[next % 3] - at).perp_dot(corners[(next + 1) % 3] - at)));
    let weights = weights / weights.element_sum();
    if weights.min_element() >= 0.0 && weights.is_finite() {
        return weights;
    }
    let mut best = (f32::MAX, Vec3::X);
    for (from, to) in [(0, 1), (1, 2), (2, 0)] {
        let edge = corners[to] - corners[from];
        let along = ((at - corners[from]).dot(edge) / (edge.length_squared() + 1e-9)).max(0.0).min(1.0);
        let distance = at.distance_squared(corners[from] + edge * along);
        if distance < best.0 {
            best = (distance, Vec3::AXES[from].lerp(Vec3::AXES[to], along));
        }
    }
    best.1
}

/// The metres in a unit of u and of v, which are not 1 where a picture is fitted to a shape.
fn stretch([a, b, c]: [&Vertex; 3]) -> Vec2 {
    let (first, second, u, v) = (b.position - a.position, c.position - a.position, b.uv - a.uv, c.uv - a.uv);
    let lengths = vec2((first * v.y - second * u.y).length(), (second * u.x - first * v.x).length());
    Some(lengths / u.perp_dot(v).abs()).filter(|it| it.min_element() > 0.0 && it.is_finite()).unwrap_or(Vec2::ONE)
}

impl Chart {
    /// Lays texels about `texel` apart over the triangles `indices`, whose corners are `own`.
    #[inline(never)]
    pub fn new(around: &mut Surroundings, all: &[Vertex], own: &[Vertex], indices: &[u32], texel: f32) -> Self {
        let (mut min, mut max, mut facing) = (Vec2::MAX, Vec2::MIN, Vec3::ZERO);
        own.iter()
            .for_each(|vertex| (min, max, facing) = (min.min(vertex.uv), max.max(vertex.uv), facing + vertex.normal));
        // A panel's bevel is shaded from the light's direction, so the whole of it is sampled as flat.
        let flat = facing.try_normalize().filter(|flat| own.iter().all(|vertex| vertex.normal.dot(*flat) > 0.5));
        let (extent, fewest) = (max - min, if flat.is_some() { 1 } else { 5 });
        let metres = extent * stretch([0, 1, 2].map(|corner| &all[indices[corner] as usize]));
        // A first triangle that is edge-on in its material would make the patch seem endless.
        let reach = own.iter().fold(0.0, |most, vertex| vertex.position.distance(own[0].position).max(most));
        let metres = metres.min(Vec2::splat(reach * MOST_UNROLLED));
        let texel = if metres.min_element() < 0.3 { texel * 1.8 } else { texel };
        let count = |length: f32| (((length / texel + 0.4) as usize) + 1).min(LONGEST);
        let size = [count(metres.x).max(fewest), count(metres.y)];
        let scale = vec2(size[0] as f32 - 1.0, size[1] as f32 - 1.0).max(Vec2::splat(0.01)) / (extent + 1e-6);
        let origin = min + extent * Vec2::from(size.map(|count| if count == 1 { 0.5 } else { 0.0 }));
        let mut chart = Self { size, origin, scale, texels: vec![Texel::default(); size[0] * size[1]] };
        let mut gaps = vec![2.1; chart.texels.len()];
        for triangle in indices.chunks_exact(3) {
            let corners = [0, 1, 2].map(|corner| &all[triangle[corner] as usize]);
            let [a, b, c] = corners.map(|corner| chart.place(corner.uv));
            let (low, high) = (a.min(b).min(c), a.max(b).max(c) + 1.0);
            for y in low.y as usize..=(high.y as usize).min(size[1] - 1) {
                for x in low.x as usize..=(high.x as usize).min(size[0] - 1) {
                    let (at, index) = (vec2(x as f32, y as f32), y * size[0] + x);
                    if gaps[index] == 0.0 {
                        continue;
                    }
                    let weights = nearest([a, b, c], at);
                    let gap = (at.distance_squared(a * weights.x + b * weights.y + c * weights.z) - 1e-8).max(0.0);
                    if gap < gaps[index] {
                        let mix = |[a, b, c]: [Vec3; 3]| a * weights.x + b * weights.y + c * weights.z;
                        let position = mix(corners.map(|corner| corner.position));
                        let normal = flat.unwrap_or_else(|| mix(corners.map(|at| at.normal)).normalize_or(Vec3::Y));
                        (gaps[index], chart.texels[index]) =
                            (gap, Texel { position, normal, known: true, ..Texel::default() });
                    }
                }
            }
        }
        for texel in chart.texels.iter_mut().filter(|texel| texel.known) {
            around.visit(texel.position, texel.normal);
            let free = around.free(texel.position, texel.normal);
            (texel.known, texel.position) = (free.is_some(), free.unwrap_or(texel.position));
            texel.openness = free.map_or(0.0, |at| around.openness(at, texel.normal));
        }
        chart
    }

    /// The place of `uv` among the texels' centres.
    pub fn place(&self, uv: Vec2) -> Vec2 {
        (uv - self.origin) * self.scale
    }

    /// The texel and those round it, each with its weight in a blur.
    fn beside(&self, index: usize, visit: &mut dyn FnMut(usize, f32)) {
        let (x, y) = (index % self.size[0], index / self.size[0]);
        for row in y.max(1) - 1..(y + 2).min(self.size[1]) {
            for column in x.max(1) - 1..(x + 2).min(self.size[0]) {
                visit(
                    row * self.size[0] + column,
                    if row == y { 3.0 } else { 1.0 } * if column == x { 3.0 } else { 1.0 },
                );
            }
        }
    }

    /// Adds a light. Each texel casts one ray, and only those at a shadow's edge cast more.
    #[inline(never)]
    pub fn shine(&mut self, around: &Surroundings, source: &Source, texel_size: f32) {
        let arriving = |texel: &Texel| {
            let (way, amount) = source.light.arriving(texel.position);
            (way, amount * way.dot(texel.normal))
        };
        let seen = |texel: &Texel| match texel.known && arriving(texel).1 * source.brightest > FAINTEST {
            true => f32::from(!around.shadowed(texel.position, source.light.position)),
            false => -1.0,
        };
        let mut seen: Vec<_> = self.texels.iter().map(seen).collect();
        if seen.iter().all(|&seen| seen <= 0.0) {
            return;
        }
        let (mut edge, mut refined) = (Vec::new(), vec![false; seen.len()]);
        for index in (0..seen.len()).filter(|&index| seen[index] == 0.0) {
            self.beside(index, &mut |other, _| {
                if seen[other] == 1.0 {
                    edge.extend([index, other]);
                }
            });
        }
        while let Some(index) = edge.pop() {
            let texel = self.texels[index];
            if std::mem::replace(&mut refined[index], true)
                || seen[index] < 0.0
                || arriving(&texel).1 * source.brightest < FAINTEST * 12.0
            {
                continue;
            }
            let clear = |spot: &&Vec3| {
                let within = vec3(spot.z, spot.x, spot.y).reject_from_normalized(texel.normal) * texel_size;
                !around.shadowed(
                    texel.position + within * texel.openness,
                    source.light.position + **spot * source.light.size,
                )
            };
            seen[index] = (seen[index] + SPREAD.iter().filter(clear).count() as f32) / 7.0;
            if (0.25..0.75).contains(&seen[index]) {
                self.beside(index, &mut |other, _| edge.push(other));
            }
        }
        for index in (0..seen.len()).filter(|&index| seen[index] >= 0.0) {
            let (mut sum, mut total) = (seen[index], 1.0);
            if refined[index] {
                self.beside(index, &mut |other, weight| {
                    if seen[other] >= 0.0 {
                        (sum, total) = (sum + seen[other] * weight, total + weight);
                    }
                });
            }
            let texel = &mut self.texels[index];
            let (way, amount) = arriving(texel);
            texel.light.add(&source.amount(way), amount * sum / total * (0.45 + 0.55 * texel.openness));
        }
    }

    /// Gives buried texels the light of their neighbours, since filtering reaches them.
    pub fn fill(&mut self) {
        for _ in 0..2 {
            let mut filled = Vec::new();
            for index in (0..self.texels.len()).filter(|&index| !self.texels[index].known) {
                let (mut sum, mut total, mut texel) = (Amount::default(), 0.0, self.texels[index]);
                self.beside(index, &mut |other, weight| {
                    if self.texels[other].known {
                        sum.add(&self.texels[other].light, weight);
                        (total, texel.normal, texel.known) = (total + weight, self.texels[other].normal, true);
                    }
                });
                texel.light.add(&sum, 0.7 / f32::max(total, 1.0));
                filled.extend(texel.known.then_some((index, texel)));
            }
            filled.into_iter().for_each(|(index, texel)| self.texels[index] = texel);
        }
    }
}
