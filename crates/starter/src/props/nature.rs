//! What grows, and what was always there.

use nihilo_base::glam::vec4;
use nihilo_base::{Vec2, math, noise, vec2};
use nihilo_build::looks::*;
use nihilo_build::*;

/// Plants, rocks and ice.
pub trait Nature {
    /// Icicles along `width` of an edge, up to `longest`.
    fn icicles(&self, width: f32, longest: f32);

    /// A growth of ice, with frost round its foot.
    fn ice_heap(&self, radius: f32, height: f32);

    /// Ledges fringed with icicles, up something upright that goes from one radius to another. They are dressing.
    fn ice_ledges(&self, radii: [f32; 2], height: f32);

    /// Ice that air has hollowed into scallops, on a wall from left to right. It leans out overhead, and is dressing.
    fn ice_face(&self, width: f32, height: f32);

    /// A rosette of `fronds`, about `size` across.
    fn fern(&self, size: f32, fronds: u8);

    /// A creeper that hangs from here.
    fn vine(&self, length: f32);

    /// A boulder about `size` across, with smaller stones at its foot.
    fn boulder(&self, look: Look, size: f32);

    /// A cluster of crystals that give light, the tallest `height`.
    fn crystals(&self, color: u32, height: f32);

    /// A tree in leaf, about `height` tall. `leaves` tints their green.
    fn tree(&self, leaves: u32, height: f32);

    /// A fir, `height` tall, with `needles` of that colour.
    fn fir(&self, needles: u32, height: f32);

    /// A saguaro with two arms, `height` tall.
    fn cactus(&self, height: f32);

    /// Three spotted toadstools, the tallest `height`.
    fn mushrooms(&self, cap: Look, height: f32);

    /// A fern in a pot.
    fn potted_plant(&self, pot: Look);

    /// The stump of a tree, with its roots.
    fn stump(&self, radius: f32);
}

impl Nature for Kit<'_> {
    fn icicles(&self, width: f32, longest: f32) {
        for k in self.limp().airy().row((width / 0.3) as u8 + 1, 0.3) {
            let length = longest * (0.1 + 1.1 * k.range(0.0, 1.0) * k.range(0.0, 1.0));
            let k = k.at([k.spread(0.12), 0.0, 0.0]);
            k.unseen().lathe(
                Look::of(materials::SNOW),
                &[[0.0, -length], [0.008 + length * 0.025, -length * 0.3], [0.025 + length * 0.05, 0.03]],
            );
            k.icicle(length);
            k.dress(&|k| {
                (0..k.detail(0, 3)).for_each(|_| k.scattered(0.15, 0.02).icicle(length * k.range(0.1, 0.6)));
            });
        }
    }

    fn ice_heap(&self, radius: f32, height: f32) {
        self.crag(FROZEN, radius * 0.65, height, 0.1);
        self.disguised(materials::ICE).crag(Look::of(materials::SNOW), radius, radius * 0.35, 0.4);
        for k in self.ring(4, self.range(0.0, 1.0), radius * 0.5) {
            k.tilt(-8.0).crag(FROZEN, radius * 0.36, height * k.range(0.25, 0.75), 0.1);
        }
        self.spill(Stain::Drift, FROST, HERE, radius * 3.5);
        // Drips have built candles up its flanks.
        self.dress(&|k| {
            k.ice_ledges([radius * 0.7, radius * 0.1], height * 0.95);
            for _ in 0..k.detail(0, 16) {
                let (out, seed) = (k.range(0.12, 0.9), k.below(250).into());
                let (tall, girth) = (height * (1.0 - out) * k.range(0.6, 1.1), radius * k.range(0.08, 0.17));
                k.turn(k.spread(180.0)).tendril(FROZEN, 9, &|along| {
                    let ripple = 0.6 + 0.8 * noise::smooth(vec2(along * 6.0, 0.0), seed);
                    let foot = math::smoothstep(0.3, -0.1, along);
                    vec4(
                        0.0,
                        along * tall,
                        radius * out * (1.0 - 0.25 * along),
                        girth * (ripple * (1.0 - 0.6 * along) + foot),
                    )
                });
            }
        });
    }

    fn ice_ledges(&self, [foot, top]: [f32; 2], height: f32) {
        for _ in 0..(height * f32::from(self.detail(1, 3))) as u8 {
            let (up, seed) = (self.range(0.15, 1.0), self.below(250).into());
            let (k, core) = (self.on([0.0, up * height, 0.0], self.spread(180.0)), math::lerp(foot, top, up));
            let jut = 0.07 + core * k.range(0.02, 0.08);
            // It goes half-way round, and sinks in at each end. `rise` is 0 at its lip, and negative under it.
            let ledge = |round: f32, rise: f32| {
                let lobe = math::sin(round * math::PI) * (0.5 + noise::smooth(vec2(round * 9.0, 0.0), seed));
                let way = Vec2::from_angle(round * -math::PI)
                    * (core * 0.75 + (core * 0.12 + jut * lobe) * (1.0 - rise * rise));
                vec4(way.x, (rise * 2.5 - lobe * 0.6) * jut, way.y, 0.6 - rise.abs())
            };
            k.skin(FROZEN, [k.detail(8, 28).into(), k.detail(4, 8).into()], &|place| {
                ledge(place.x, place.y * 2.0 - 1.0)
            });
            for _ in 0..k.detail(5, 30) {
                let lip = ledge(k.range(0.1, 0.9), -0.3).truncate();
                k.at(lip.into()).icicle((up * height).min(2.2) * k.range(0.3, 1.0) * k.range(0.5, 1.0));
            }
        }
    }

    fn ice_face(&self, width: f32, height: f32) {
        let seed = self.below(250).into();
        let quads = [width, height].map(|side| (side * f32::from(self.detail(1, 8))) as u32 + 2);
        self.skin(FROZEN, quads, &|place| {
            let at = vec2((place.x - 0.5) * width, place.y * height);
            // Hollows meet in sharp ridges.
            let ridge = |scale: f32| 1.0 - (2.0 * noise::smooth(at * scale + at.perp() * 0.3 + 40.0, seed) - 1.0).abs();
            let relief = 0.9 * ridge(0.5) * ridge(0.5) + 0.35 * ridge(1.7) * ridge(1.7);
            let ends = math::smoothstep(0.0, 0.5, width / 2.0 - at.x.abs());
            let lean = math::smoothstep(2.0, height, at.y);
            vec4(at.x, at.y, (0.15 + relief * (0.6 + lean) + 1.6 * lean * lean) * ends - 0.02, relief * 1.6 - 0.9)
        });
    }

    fn fern(&self, size: f32, fronds: u8) {
        let look = LEAF.tint(self.pick(&[0xffffff, 0xd8ffc0, 0xffe8a0, 0xb0e0c8]));
        for k in self.ring(fronds, self.range(0.0, 1.0), 0.0) {
            k.tilt(-k.range(15.0, 70.0)).roll(k.spread(25.0)).frond(look, size * k.range(0.7, 1.1), 0.42);
        }
    }

    fn vine(&self, length: f32) {
        self.turn(self.spread(180.0)).tilt(90.0).frond(LEAF.tint(0xc0e0b0), length, 0.24);
    }

    fn boulder(&self, look: Look, size: f32) {
        let lump = |k: &Kit, radius: f32| {
            let waist = k.at([0.0, radius * 0.3, 0.0]).turn(k.spread(180.0)).stretch([1.0, 0.72, k.range(0.7, 0.9)]);
            waist.ball(look, radius, 0.17);
        };
        lump(self, size / 2.0);
        for k in self.ring(3, self.range(0.0, 1.0), size * 0.52) {
            lump(&k, size * k.range(0.08, 0.2));
        }
    }

    fn crystals(&self, color: u32, height: f32) {
        self.crag(ROCK, height * 0.42, height * 0.14, 0.7);
        let shard = |k: &Kit, length: f32| {
            let look = FROZEN.tint(color).glow(k.pick(&[2, 3, 5]));
            let girth = length * 0.13;
            k.turn(k.spread(30.0)).prism(look, 6, &[[girth * 0.7, 0.0], [girth, length * 0.76], [0.0, length]]);
        };
        shard(self, height);
        for k in self.ring(6, self.range(0.0, 1.0), height * 0.14) {
            shard(&k.tilt(-k.range(18.0, 48.0)), height * k.range(0.4, 0.75));
        }
        self.airy().glow(color, [0.0, height * 1.15, 0.0], 2.0 + height * 2.0);
    }

    fn tree(&self, leaves: u32, height: f32) {
        let k = self.stretch([height; 3]);
        let girth = height * 0.045;
        self.lathe(
            TRUNK,
            &[[girth * 1.9, 0.0], [girth * 1.1, height * 0.07], [girth * 0.8, height * 0.45], [0.0, height * 0.7]],
        );
        let foliage = LEAF.tint(leaves);
        self.limp().at([0.0, height * 0.8, 0.0]).ball(foliage, height * 0.21, 0.3);
        for bough in k.ring(5, k.range(0.0, 1.0), 0.0) {
            let tip = [0.0, bough.range(0.54, 0.7), bough.range(0.18, 0.24)];
            let bough = bough.stretch([1.0 / height; 3]).limp();
            let tip = tip.map(|share| share * height);
            bough.tube(TRUNK, &[[0.0, height * 0.32, 0.0], [0.0, height * 0.45, tip[2] * 0.6], tip], girth * 0.4);
            bough.at(tip).ball(foliage, height * bough.range(0.14, 0.18), 0.35);
        }
    }

    fn fir(&self, needles: u32, height: f32) {
        self.lathe(TRUNK, &[[height * 0.05, 0.0], [height * 0.03, height * 0.06], [height * 0.025, height * 0.4]]);
        for tier in 0..6_u8 {
            let up = f32::from(tier) / 6.0;
            let skirt =
                self.limp().on([0.0, height * (0.16 + 0.74 * up), 0.0], self.spread(180.0)).tilt(self.spread(4.0));
            let radius = height * 0.28 * (1.0 - up * 0.9);
            skirt.prism(
                cloth(needles),
                9,
                &[[0.0, height * 0.03], [radius, 0.0], [radius * 0.4, height * 0.14], [0.0, height * 0.23]],
            );
        }
    }

    fn cactus(&self, height: f32) {
        let skin = RIBBED.tint(0x68a058);
        let column = |k: &Kit, radius: f32, top: f32| {
            let dome = [[radius, 0.0], [radius, top - radius], [radius * 0.7, top - radius * 0.3], [0.0, top]];
            k.lathe(skin, &dome);
        };
        let radius = height * 0.085;
        column(self, radius, height);
        for side in SIDES {
            let out = side * height * 0.24;
            let elbow = height * self.range(0.3, 0.52);
            let arm = radius * 0.7;
            self.tube(
                skin,
                &[
                    [0.0, elbow, 0.0],
                    [out * 0.7, elbow, 0.0],
                    [out, elbow + arm * 1.2, 0.0],
                    [out, elbow + arm * 2.5, 0.0],
                ],
                arm,
            );
            column(&self.at([out, elbow + arm * 2.0, 0.0]), arm, height * self.range(0.18, 0.26));
        }
    }

    fn mushrooms(&self, cap: Look, height: f32) {
        for (k, share) in self.limp().ring(3, self.range(0.0, 1.0), height * 0.36).iter().zip([1.0, 0.65, 0.45]) {
            let k = k.tilt(-k.range(4.0, 16.0));
            let sized = |profile: &[[f32; 2]]| -> Vec<_> {
                profile.iter().map(|point| point.map(|part| part * share * height)).collect()
            };
            k.lathe(CREAM, &sized(&[[0.13, 0.0], [0.09, 0.3], [0.08, 0.66], [0.44, 0.64]]));
            k.lathe(cap, &sized(&[[0.45, 0.64], [0.42, 0.76], [0.32, 0.9], [0.17, 0.98], [0.0, 1.0]]));
            for (spot, lean) in k.trim().ring(7, 0.0, 0.0).iter().zip([28.0, 56.0].into_iter().cycle()) {
                let on_cap =
                    spot.at([0.0, share * height * 0.55, 0.0]).tilt(lean).at([0.0, share * height * 0.45, 0.0]);
                on_cap.lathe(CREAM, &sized(&[[0.06, 0.0], [0.04, 0.02], [0.0, 0.025]]));
            }
        }
    }

    fn potted_plant(&self, pot: Look) {
        self.lathe(pot, &[[0.0, 0.0], [0.15, 0.0], [0.21, 0.34], [0.24, 0.34], [0.24, 0.41], [0.2, 0.41], [0.2, 0.36]]);
        self.trim().lathe(TRUNK, &[[0.2, 0.37], [0.0, 0.38]]);
        self.at([0.0, 0.38, 0.0]).fern(0.7, 9);
    }

    fn stump(&self, radius: f32) {
        let top = radius * 1.3;
        self.lathe(TRUNK, &[[radius * 1.3, 0.0], [radius * 1.05, top * 0.35], [radius, top], [radius * 0.88, top]]);
        for (ring, tint) in (0..4_u8).zip([0xffe4b8, 0xd8b080].into_iter().cycle()) {
            let [outer, inner] = [ring, ring + 1].map(|edge| radius * 0.22 * f32::from(4 - edge));
            self.trim().lathe(PINE.tint(tint), &[[outer, top], [inner, top]]);
        }
        for root in self.limp().ring(5, self.range(0.0, 1.0), radius * 0.75) {
            root.at([0.0, top * 0.32, 0.0]).tilt(-112.0).crag(TRUNK, radius * 0.36, radius * root.range(1.0, 1.4), 0.2);
        }
    }
}
