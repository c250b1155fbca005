//! The shapes that nobody machined: ice, cloth and leaves.

use super::{Kit, SIDES};
use crate::looks::Look;
use crate::materials::{ICE, SNOW};
use nihilo_base::glam::{Vec3Swizzles, vec4};
use nihilo_base::{Vec2, Vec3, math, noise, vec2, vec3};
use nihilo_shape::{Geometry, Part, Vertex};

impl Kit<'_> {
    /// A lump of ice, earth or cloth whose top is `scale` times its foot, with facets and a lean of its own.
    pub fn crag(&self, look: Look, radius: f32, height: f32, scale: f32) {
        let (seed, lean) = (self.below(250), vec2(self.spread(0.3), self.spread(0.3)) * radius);
        let point = |index: u8, up: f32| {
            let angle =
                (f32::from(index % 6) + noise::white((index % 6).into(), 0, seed.into()) * 0.6) * math::TAU / 6.0;
            let flat = Vec2::from_angle(angle) * radius * math::lerp(1.0, scale.max(0.02), up) + lean * up;
            vec3(flat.x, height * up, flat.y)
        };
        self.hull(look, 6, &|index, end| point(index, end as f32).into());
        if !self.drawn {
            return;
        }
        let k = self.trim();
        let rows = (height.abs() * f32::from(k.detail(5, 50)) / 10.0) as u32 + u32::from(k.detail(3, 6));
        // What is solid must not stray far from its hull.
        let (columns, rough) =
            (k.detail(12, 48).into(), (radius * 0.3).min(if self.stops.is_some() { 0.07 } else { 0.2 }));
        let sheet = Geometry::sheet([columns, rows], &|place| {
            // The last row closes the top.
            let (round, climb) = (if height > 0.0 { 1.0 - place.x } else { place.x } * 6.0, place.y * rows as f32);
            let up = (climb / (rows - 1) as f32).min(1.0);
            let at = point(round as u8, up).lerp(point(round as u8 + 1, up), round.fract());
            let axis = (lean * up).extend(height * up).xzy();
            let outward = (at - axis).normalize_or(Vec3::X);
            // Rounded ridges run down it, and swell where the melt has stopped.
            let wave = |round: f32, up: f32| {
                noise::smooth(outward.xz() * round + vec2(at.y * up, 9.0), seed.into()) * 2.0 - 1.0
            };
            let swell = 1.4 * wave(3.2, 0.3).abs().sqrt() + 0.9 * (0.5 - wave(4.0, 1.8).abs()) - 0.85;
            let crown = axis + Vec3::Y * height.signum() * rough * 0.8;
            let position = if climb > rows as f32 - 0.5 { crown } else { at + outward * swell * rough };
            let mut vertex =
                Vertex::new(position, outward, vec2(place.x * radius * 6.0, climb / rows as f32 * height.abs()));
            vertex.wear = swell * 1.3;
            vertex
        });
        self.draw(look, Part::custom(sheet), false);
        if look.material == ICE {
            // Snow has drifted against its foot, and icicles hang from its flanks.
            self.dress(&|k| {
                if height > 0.9 && radius > 0.25 {
                    k.snow_bank(radius, seed);
                }
                for _ in 0..k.detail(0, 10) {
                    let (side, up) = (k.below(6), k.range(0.1, 0.9));
                    let root = point(side, up).lerp(point(side + 1, up), k.range(0.0, 1.0));
                    let length = height.abs().min(3.0) * k.range(0.2, 0.6);
                    if height < 0.0 || root.y > length * 0.8 {
                        k.at(root.into()).icicle(length);
                    }
                }
            });
        }
    }

    /// Its inner edge is hidden in a crag of this `radius`.
    fn snow_bank(&self, radius: f32, seed: u8) {
        self.flat(super::HERE).skin(Look::of(SNOW), [self.detail(2, 8).into(), self.detail(8, 28).into()], &|place| {
            let at = Vec2::from_angle(place.y * math::TAU) * math::lerp(radius * 0.5, radius * 1.2 + 0.5, place.x);
            let depth = (0.2 + 0.7 * noise::smooth(at * 1.5 + 9.0, seed.into())) * radius.min(1.0);
            vec4(at.x, at.y, depth * (1.0 - place.x) * (1.0 - place.x) - 0.02, 0.0)
        });
    }

    /// Relief: an icicle that hangs from here.
    pub fn icicle(&self, length: f32) {
        let seed = self.point(super::HERE).element_sum().to_bits();
        self.tendril(Look::of(ICE), self.trim().detail(3, 8), &|along| {
            let ripple = 0.7 + 0.6 * noise::smooth(vec2(along * 7.0, 0.0), seed);
            let girth = (0.014 + length * 0.03).min(0.055) * (1.0 - along) * ripple;
            vec4(0.0, 0.03 - along * length, 0.0, girth + 0.002)
        });
    }

    /// A lumpy ball round here, such as a rock or a crown of leaves. `rough` is the share of its radius that it strays by.
    pub fn ball(&self, look: Look, radius: f32, rough: f32) {
        const ROWS: u8 = 12;
        const COLUMNS: u8 = 20;
        let seed = self.below(250).into();
        let inner = radius * (1.0 - rough * 0.2);
        let outline =
            [[0.4, -0.92], [0.97, -0.35], [0.97, 0.35], [0.4, 0.92]].map(|point| point.map(|part| part * inner));
        self.unseen().lathe(look, &outline);
        if !self.drawn {
            return;
        }
        let point = |row: f32, column: f32| {
            let up = Vec2::from_angle(row / f32::from(ROWS) * math::PI);
            let round = Vec2::from_angle(column / f32::from(COLUMNS) * math::TAU) * up.y;
            let way = vec3(round.x, -up.x, round.y);
            let lumps = noise::fractal(vec2(way.x + way.y * 0.7, way.z - way.y * 0.9) * 2.2, 2, seed);
            way * radius * (1.0 + rough * (lumps * 2.0 - 1.0))
        };
        let mut out = Geometry::default();
        for (row, column) in (0..=ROWS).flat_map(|row| (0..=COLUMNS).map(move |column| (row, column))) {
            let (v, u) = (f32::from(row), f32::from(column));
            let at = point(v, u);
            let normal = (point(v + 0.3, u) - point(v - 0.3, u)).cross(point(v, u + 0.3) - point(v, u - 0.3));
            let normal = if row % ROWS == 0 { at } else { normal }.normalize_or(Vec3::Y);
            let mut vertex =
                Vertex::new(at, normal, vec2(u / f32::from(COLUMNS) * 2.0, v / f32::from(ROWS)) * math::PI * radius);
            // Hollows are dark.
            vertex.wear = ((at.length() / radius - 1.0) * 5.0).max(-1.0).min(0.6);
            out.vertices.push(vertex);
            if row > 0 && column > 0 {
                let (last, below) = (out.vertices.len() as u32 - 1, u32::from(COLUMNS) + 1);
                out.quad([last - below - 1, last - 1, last, last - below]);
            }
        }
        self.draw(look, Part::custom(out), false);
    }

    /// A [`lathe`](Self::lathe) with this many flat sides, such as a crystal.
    pub fn prism(&self, look: Look, sides: u8, profile: &[[f32; 2]]) {
        self.unseen().lathe(look, profile);
        if !self.drawn {
            return;
        }
        let corner = |side: u8, [radius, y]: [f32; 2]| {
            let flat = Vec2::from_angle(f32::from(side) / f32::from(sides) * math::TAU) * radius;
            vec3(flat.x, y, flat.y)
        };
        let mut out = Geometry::default();
        for (pair, side) in profile.windows(2).flat_map(|pair| (0..sides).map(move |side| (pair, side))) {
            let face =
                [corner(side, pair[0]), corner(side, pair[1]), corner(side + 1, pair[1]), corner(side + 1, pair[0])];
            out.patch();
            out.polygon(&face, (face[2] - face[0]).cross(face[3] - face[1]).normalize_or(Vec3::Y), look.paint());
        }
        self.draw(look, Part::custom(out), false);
    }

    /// A sheet of cloth that hangs from here in folds.
    pub fn drape(&self, look: Look, width: f32, drop: f32) {
        self.bulk(look, [0.0, -drop, 0.0], [width, drop, 0.03]);
        let seed = self.below(250).into();
        for side in SIDES {
            self.skin(
                look,
                [(width * f32::from(self.trim().detail(12, 40))) as u32 + 1, self.trim().detail(1, 6).into()],
                &|place| {
                    let (x, down) = ((place.x - 0.5) * side * width, 1.0 - place.y);
                    // It is gathered at the top, and the small folds run out into broad ones.
                    let bend = noise::smooth(vec2(x * 4.0, down * 1.5), seed) * 7.0;
                    let fold = math::lerp(math::sin(x * 44.0 + bend), math::sin(x * 19.0 + bend), 0.25 + 0.6 * down);
                    let (waist, hem) =
                        (0.3 * down * (1.3 - down) / width.max(1.0), noise::smooth(vec2(x * 5.0, 9.0), seed));
                    let y = down * (hem * 0.09 - drop) - 0.02 * fold.abs();
                    vec4(
                        x * (1.0 - waist),
                        y,
                        fold * (0.025 + 0.05 * down) + side * 0.004,
                        fold * side * 0.6 - 0.2 - 0.4 * down,
                    )
                },
            );
        }
    }

    /// A flat spray of leaves that reaches `length` to the front.
    pub fn frond(&self, look: Look, length: f32, width: f32) {
        self.limp().bulk(look, [0.0, -0.01, length / 2.0 - 0.04], [width * 0.58, 0.02, length - 0.15]);
        let fineness = f32::from(self.trim().detail(10, 24)) / 10.0;
        let (pairs, seed) = ((length / 0.2 * fineness) as u8 + 1, self.below(250));
        for face in SIDES.into_iter().filter(|_| self.drawn) {
            let mut out = Geometry::default();
            for leaf in 0..pairs * 2 {
                let luck = |salt| noise::white(leaf.into(), salt, seed.into());
                let (side, along) = (SIDES[usize::from(leaf % 2)], f32::from(leaf) / f32::from(pairs * 2));
                let root = vec3(0.0, 0.05 - (along - 0.5) * (along - 0.5) * 0.3, along * (length - 0.1));
                let reach =
                    vec3(side * width * 0.5 * (1.0 - 0.5 * along * along), -0.06 * luck(0), 0.08 + 0.08 * luck(1));
                let half = reach.cross(Vec3::Y).normalize() * (0.03 + width * 0.1) + Vec3::Y * (luck(2) - 0.5) * 0.05;
                let half = half / fineness;
                let (first, normal) = (out.vertices.len() as u32, half.cross(reach).normalize() * face);
                for at in [root, root + reach * 0.45 + half * face, root + reach, root + reach * 0.45 - half * face] {
                    let mut vertex = Vertex::new(at, normal, vec2(at.x, at.z));
                    vertex.wear = if at == root { -0.8 } else { luck(3) - 0.3 };
                    out.vertices.push(vertex);
                }
                out.quad([first, first + 1, first + 2, first + 3]);
            }
            self.draw(look, Part::custom(out), false);
        }
    }
}
