//! What hangs and grows in a place that has been left.

use super::{corpses, wreckage};
use nihilo_base::glam::vec4;
use nihilo_base::math::{self, PI, TAU};
use nihilo_base::{Vec2, Vec3, noise, vec2, vec3};
use nihilo_build::looks::*;
use nihilo_build::*;

/// Rags, wreckage and flesh. None is solid, so in a room build them as [dressing](Kit::dress).
pub trait Decay {
    /// A sheet that hangs from here in folds, half torn from its hooks.
    fn tatters(&self, look: Look, width: f32, drop: f32);

    /// A sheet roped over someone who lies from left to right, with an arm out.
    fn shroud(&self, look: Look);

    /// A sheet that has been thrown over something that is `depth` from front to back, and whose top is here.
    fn tarpaulin(&self, look: Look, depth: f32);

    /// Torn sheets of plastic or canvas on a rail from left to right, which hangs on `cords` of this length.
    fn sheeting(&self, look: Look, length: f32, drop: f32, cords: f32);

    /// `count` cables slung from here to `to`, which sag by up to `sag`. Some are cut, and dangle.
    fn looms(&self, to: Xyz, count: u8, sag: f32);

    /// `count` heavy cables that snake along the floor from here to `to`, strapped together.
    fn trunking(&self, to: Xyz, count: u8);

    /// A chain that hangs from here by `drop`, with a hook at its end.
    fn chain(&self, drop: f32);

    /// A work lamp on the floor at the end of its lead, whose beam rakes it to the front.
    fn dropped_lamp(&self, color: u32);

    /// `count` heaps of papers, panels, cans and grime within `x` and `z` of here, none above the knee.
    fn wreckage(&self, count: u8, x: f32, z: f32);

    /// A ceiling panel that hangs by one edge, and the loom that has spilled from behind it by `drop`.
    fn fallen_panel(&self, drop: f32);

    /// A lobed mass of flesh that faces the front. Guts wind over it out to `reach`, among blisters.
    fn flesh(&self, look: Look, blister: Look, reach: f32, thickness: f32);

    /// `count` ropes of flesh from here to `to`, which fan out by `spread` at each end. They sag unless they are upright.
    fn sinews(&self, look: Look, to: Xyz, count: u8, spread: f32);

    /// Guts that wind up by `height` round something upright, from one radius to another.
    fn coils(&self, look: Look, radii: [f32; 2], height: f32, girth: f32);

    /// A body, bound and hung head down on a cord of this length.
    fn cocoon(&self, look: Look, cord: f32);
}

pub(super) const SINEW: Look = Look::of(materials::FLESH).tint(0x584038);

/// From −1 to 1, and smooth along `along`.
pub(super) fn wander(along: f32, seed: u8, lane: u8) -> f32 {
    noise::smooth(vec2(along, lane.into()), seed.into()) * 2.0 - 1.0
}

/// Rounded lobes about a unit across, from 0 in the creases between them to 1.
fn lobes(at: Vec2, seed: u8) -> f32 {
    let crease = |scale: f32| (noise::smooth(at * scale, seed.into()) * 2.0 - 1.0).abs().sqrt();
    0.7 * crease(1.0) + 0.4 * crease(2.3)
}

/// It hangs by five hooks, and its folds swag between them. Its foot is torn.
fn swagged_sheet(k: &Kit, look: Look, width: f32, drop: f32) {
    let seed = k.below(250);
    for side in SIDES {
        k.skin(look, [k.detail(12, 64).into(), k.detail(8, 20).into()], &|place| {
            let (across, down) = ((place.x - 0.5) * side, 1.0 - place.y);
            let slack = 1.0 - 4.0 * across * across;
            let swag = wander((down - 0.25 * slack) * 9.0 + across * 2.0 + 9.0, seed, 0) * slack * (1.0 - down);
            let crease = lobes(vec2(across * 5.0 * width + down, down * 1.2) + 9.0, seed) - 0.6;
            let pleat = math::sin(across * 24.0 + 3.0 * wander(across * 4.0 + down * 1.5 + 9.0, seed, 2));
            let crease = crease + 0.4 * pleat;
            let tear = lobes(vec2(across * 6.0 + 9.0, 3.0), seed);
            let hem = drop * (0.62 + 0.3 * tear + 0.16 * wander(across * 3.0 + 9.0, seed, 1));
            let x = across * width * (1.0 - 0.25 * down * (1.5 - down)) + 0.12 * down * wander(down * 2.0, seed, 3);
            vec4(
                x,
                -math::lerp(0.05 * math::sin(across * 4.0 * PI).abs(), hem, down),
                0.09 * swag + 0.24 * crease * down.sqrt(),
                crease - down * down,
            )
        });
    }
}

impl Decay for Kit<'_> {
    fn tatters(&self, look: Look, width: f32, drop: f32) {
        let (seed, way) = (self.below(250), self.pick(&SIDES));
        for side in SIDES {
            self.skin(look, [self.detail(16, 44).into(), self.detail(6, 10).into()], &|place| {
                let (across, down) = (0.5 + (place.x - 0.5) * side * way, 1.0 - place.y);
                // It still hangs from half its hooks. The rest has slumped, and gathers the folds toward it.
                let loose = (across - 0.45).max(0.0) / 0.55;
                let gather = 1.0 - 0.3 * math::smoothstep(0.0, 0.75, down);
                let fold = math::sin(across * 30.0 + 3.0 * wander(across * 5.0 + down, seed, 0));
                let scallop = math::sin(across * 21.0).abs() * 0.07 * (1.0 - down);
                let top = loose * drop * 0.15 + scallop;
                let hem = drop * (0.7 + 0.3 * across + 0.05 * wander(across * 9.0, seed, 1));
                let x = ((across - 0.1 * loose) * gather - 0.5 + 0.012 * fold) * width * way;
                let z =
                    fold * (0.025 + 0.05 * width * (down + loose).min(1.0)) + 0.1 * wander(down * 2.0, seed, 2) * down;
                vec4(x, -math::lerp(top, hem, down), z, fold * side * 0.55 - 0.2 - 0.5 * down * down)
            });
        }
    }

    fn shroud(&self, look: Look) {
        corpses::shroud(self, look);
    }

    fn tarpaulin(&self, look: Look, depth: f32) {
        self.bundle(look, 0.1, &SIDES.map(|side| [side * 0.1, 0.0, 0.0, depth * 0.56]));
        for side in [SOUTH, NORTH] {
            self.turn(side).at([0.0, 0.04, depth / 2.0 + 0.04]).drape(look, depth, depth * self.range(0.5, 0.8));
        }
    }

    fn sheeting(&self, look: Look, length: f32, drop: f32, cords: f32) {
        let k = self.trim();
        k.tube(IRON, &[[-length / 2.0, 0.0, 0.0], [length / 2.0, 0.0, 0.0]], 0.018);
        for end in k.row(2, length - 0.3) {
            end.tube(IRON, &[HERE, [0.0, cords, 0.0]], 0.008);
        }
        for sheet in k.row((length / 1.2) as u8, 1.2) {
            swagged_sheet(&sheet, look, k.range(1.0, 1.25), drop * k.range(0.75, 1.05));
        }
    }

    fn looms(&self, to: Xyz, count: u8, sag: f32) {
        let (k, to) = (self.trim(), Vec3::from(to));
        for _ in 0..k.detail(count.div_ceil(2), count) {
            let [start, end] = [0; 2].map(|_| vec3(k.spread(0.5), 0.0, k.spread(0.5)));
            let (seed, sag, radius) = (k.below(250), sag * k.range(0.45, 1.0), k.range(0.01, 0.022));
            let is_cut = k.chance(0.35);
            k.tendril(k.pick(&[BLACK, BLACK, BLACK, enamel(0x202020), enamel(0x582818)]), k.detail(12, 32), &|along| {
                let slack = along * (1.0 - along);
                let (across, drop) = if is_cut { (0.08 * (along + slack), along * 1.1) } else { (along, 4.0 * slack) };
                let kink = vec3(wander(along * 5.0, seed, 0), 0.0, wander(along * 5.0, seed, 1)) * 0.05;
                (start.lerp(to + end, across) + kink - Vec3::Y * sag * drop).extend(radius)
            });
        }
    }

    fn trunking(&self, to: Xyz, count: u8) {
        let (k, length, seed) = (self.trim().aimed(HERE, to), Vec3::from(to).length(), self.below(250));
        let swerve = |along: f32| 2.4 * wander(along * length * 0.45, seed, 0) * along * (1.0 - along);
        let (straps, count) = ((length / 1.6).ceil(), k.detail(count.div_ceil(2), count));
        for cable in 0..count {
            let (lane, radius) = (f32::from(cable) - f32::from(count) / 2.0 + 0.5, k.range(0.016, 0.04));
            let look = k.pick(&[BLACK, BLACK, enamel(0x303438), enamel(0x582818), enamel(0x605028)]);
            k.tendril(look, k.detail(10, 40), &|along| {
                // They stray from one another between the straps.
                let stray = wander(along * straps * 1.5, seed, cable + 1) * math::sin(along * straps * PI).abs();
                vec4(swerve(along) + lane * 0.055 + 0.14 * stray, radius + 0.04 * stray.abs(), along * length, radius)
            });
        }
        for along in (0..=straps as u8).map(|strap| f32::from(strap) / straps) {
            k.block(IRON, [swerve(along), 0.0, along * length], [0.02 + 0.06 * f32::from(count), 0.07, 0.06]);
        }
    }

    fn chain(&self, drop: f32) {
        let k = self.trim();
        // Two strands bow apart for each link, a quarter turn from the last.
        let links = (drop * 12.0).min(60.0) as u8;
        for side in SIDES {
            k.tendril(IRON, k.detail(2, links * 4 + 1), &|along| {
                let link = along * f32::from(links);
                let bow = math::sin(link * PI).abs().sqrt() * side * 0.022;
                let round = Vec2::from_angle(link.floor() * PI / 2.0) * bow;
                vec4(round.x, -along * drop, round.y, 0.009)
            });
        }
        let hook = k.on([0.0, -drop, 0.0], k.spread(180.0));
        hook.lathe(IRON, &[[0.0, -0.16], [0.035, -0.13], [0.04, -0.04], [0.02, 0.02]]);
        hook.tendril(IRON, 10, &|along| {
            let round = Vec2::from_angle(PI / 2.0 + along * 4.8) * 0.08;
            vec4(round.x, round.y - 0.24, 0.0, 0.024 - 0.018 * along * along)
        });
    }

    fn dropped_lamp(&self, color: u32) {
        let k = self.trim().at([0.0, 0.11, 0.0]).tilt(-10.0);
        k.block(enamel(0x706028), [0.0, -0.08, -0.13], [0.14, 0.15, 0.22]);
        k.block(BLACK, [0.0, -0.09, -0.22], [0.16, 0.17, 0.06]);
        k.tube(BLACK, &[[0.0, 0.07, -0.22], [0.0, 0.13, -0.2], [0.0, 0.13, -0.05], [0.0, 0.07, -0.03]], 0.012);
        k.tilt(90.0).lathe(IRON, &[[0.06, -0.03], [0.11, 0.04], [0.11, 0.08], [0.085, 0.07]]);
        k.tilt(90.0).lathe(SLOTS.tint(color).glow(3), &[[0.085, 0.07], [0.04, 0.04]]);
        k.tilt(90.0).lathe(bulb(color).glow(14), &[[0.04, 0.04], [0.0, 0.06]]);
        self.lead(ORANGE, [0.0, 0.0, -5.0]);
        k.at([0.0, 0.03, 0.1]).dimmed(0.2).shine(color, 12.0, 85.0);
    }

    fn wreckage(&self, count: u8, x: f32, z: f32) {
        (0..count).for_each(|_| wreckage::heap(&self.scattered(x, z).trim()));
    }

    fn fallen_panel(&self, drop: f32) {
        let k = self.trim();
        k.block(BLACK, [0.0, -0.02, 0.0], [1.0, 0.02, 1.0]);
        k.at([0.0, 0.0, -0.5]).tilt(k.range(50.0, 80.0)).roll(k.spread(9.0)).block(
            SLOTS,
            [0.0, 0.0, 0.5],
            [1.0, 0.03, 1.0],
        );
        for _ in 0..k.detail(4, 7) {
            let (lead, seed) = (k.scattered(0.3, 0.3), k.below(250));
            let (length, is_loop) = (drop * k.range(0.4, 1.0), k.chance(0.5));
            let radius = k.range(0.008, 0.024);
            lead.tendril(BLACK, 12, &|along| {
                let down = if is_loop { math::sin(along * PI) } else { along };
                let out = if is_loop { along * 0.7 } else { 0.12 * wander(along * 4.0, seed, 0) };
                vec4(out, -down * length, 0.08 * wander(along * 3.0, seed, 1), radius)
            });
        }
    }

    fn flesh(&self, look: Look, blister: Look, reach: f32, thickness: f32) {
        let seed = self.below(250);
        let core = (reach * 0.36).max(thickness * 1.5);
        // The point of its skin over a place, and then its wear. The rim sinks, so its outline is where the lobes surface.
        let skin = |at: Vec2| {
            let (out, lobe) = (at.length() / core, lobes(at * 2.0 / core + 9.0, seed));
            let height = thickness
                * (math::smoothstep(1.1, 0.0, out) * (0.25 + 0.85 * lobe) + 0.3 * (lobe - 0.8) * out.min(1.0));
            vec4(at.x, at.y, height - thickness * 0.2 * math::smoothstep(0.8, 1.0, out), lobe * 1.7 - 1.1 - 0.5 * out)
        };
        let rings = 3 + (reach * f32::from(self.detail(1, 3))) as u32;
        self.skin(look, [rings, rings * 4], &|place| skin(Vec2::from_angle(place.y * TAU) * core * (place.x + 0.01)));
        let skin = |at: Vec2| skin(at).max(vec4(f32::MIN, f32::MIN, 0.01, -1.0));
        self.melted(look, 0.02 + reach * 0.007, &|| {
            for gut in 0..4 + reach as u8 * self.detail(2, 3) {
                let (angle, girth) = (self.range(0.0, TAU), self.range(0.02, 0.05) + thickness * 0.08);
                let (length, start) =
                    (reach * self.range(0.5, 1.1), Vec2::from_angle(angle + self.spread(2.0)) * reach * 0.2);
                let path = |along: f32| {
                    skin(
                        start * (1.0 - along)
                            + Vec2::from_angle(angle + 0.3 * wander(along * 3.5, seed, gut)) * along * length,
                    )
                };
                self.tendril(look, self.detail(9, 20), &|along| {
                    path(along).with_w(girth * (1.05 - along) * (1.2 + 0.6 * wander(along * 13.0, seed, !gut)))
                });
                // Veins fork from it, and creep on over the surface.
                for vein in 0..self.detail(0, 2) {
                    let (root, lane) =
                        (path(self.range(0.3, 0.8)).truncate().truncate(), gut.wrapping_mul(3).wrapping_add(vein));
                    let way = Vec2::from_angle(angle + self.spread(1.2)) * length * 0.35;
                    self.tendril(look, 7, &|along| {
                        skin(root + way * along + way.perp() * 0.3 * along * wander(along * 2.5, !seed, lane))
                            .with_w(girth * 0.4 * (1.1 - along))
                    });
                }
                let cluster = path(self.range(0.1, 0.5));
                for nth in 0..self.detail(1, 2) {
                    let size = girth * self.range(0.6, 1.7);
                    let k = self.trim().at(cluster.truncate().into()).tilt(90.0).scattered(girth * 2.5, girth * 2.5);
                    let dome = [[0.7, -0.8], [1.0, 0.0], [0.85, 0.55], [0.5, 0.9], [0.0, 1.0]];
                    k.lathe(if nth == 0 { blister } else { look }, &dome.map(|point| point.map(|part| part * size)));
                }
            }
        });
    }

    fn sinews(&self, look: Look, to: Xyz, count: u8, spread: f32) {
        let to = Vec3::from(to);
        self.melted(look, 0.036, &|| {
            for _ in 0..self.detail(count.div_ceil(2), count) {
                let [start, end] = [0; 2].map(|_| vec3(self.spread(spread), 0.0, self.spread(spread)));
                let (seed, girth) = (self.below(250), 0.014 + 0.08 * self.range(0.0, 1.0) * self.range(0.0, 1.0));
                let sag = to.with_y(0.0).length() * self.range(0.06, 0.22);
                let rope = |along: f32| {
                    let slack = 4.0 * along * (1.0 - along);
                    let at = start.lerp(end, along) * (1.0 - 0.6 * slack) + to * along - Vec3::Y * sag * slack;
                    let root = (1.0 - slack) * (1.0 - slack) * (1.0 - slack);
                    at.extend(girth * (1.0 + 1.3 * root + 0.6 * wander(along * 12.0, seed, 0)))
                };
                self.tendril(look, self.detail(9, 13), &rope);
                // It has been drawn out into threads, and some of those have snapped.
                for thread in 0..self.detail(0, 7) {
                    let (from, foot) = (rope(self.range(0.15, 0.85)), rope(f32::from(thread % 2)).truncate());
                    let stray = vec3(self.spread(0.4), 0.0, self.spread(0.4));
                    let end = if thread < 4 { foot + stray } else { from.truncate() - Vec3::Y * self.range(0.2, 0.9) };
                    self.tendril(SINEW, 6, &|along| {
                        let thick = 1.0 - along;
                        let at = from.truncate().lerp(end, along) - Vec3::Y * sag * 0.6 * along * thick;
                        let at = at + stray * 0.1 * along * wander(along * 4.0, seed, thread);
                        at.extend(0.002 + 0.024 * thick * thick * thick)
                    });
                }
                // Veins wind round it.
                let (right, ahead) = to.normalize_or(Vec3::Y).any_orthonormal_pair();
                for vein in 0..self.detail(0, if girth > 0.025 { 3 } else { 0 }) {
                    self.tendril(SINEW, 25, &|along| {
                        let (core, turn) =
                            (rope(along), f32::from(vein) * 2.1 + 5.0 * wander(along * 5.0, seed, vein + 1));
                        let round = Vec2::from_angle(turn) * core.w;
                        (core.truncate() + right * round.x + ahead * round.y).extend(0.006 + core.w * 0.22)
                    });
                }
            }
        });
    }

    fn coils(&self, look: Look, [foot, top]: [f32; 2], height: f32, girth: f32) {
        self.melted(look, 0.018 + girth * 0.16, &|| {
            for coil in 0..self.detail(9, 14) {
                let (seed, twist, share) = (self.below(250), self.spread(3.5), self.range(0.4, 1.0));
                let gut = |along: f32| {
                    let angle = f32::from(coil) * 0.9 + twist * along + 0.35 * wander(along * 6.0, seed, 0);
                    let round = Vec2::from_angle(angle) * math::lerp(foot, top, along.sqrt());
                    // Its foot splays out and thins, as a root's does.
                    let splay = math::smoothstep(0.16, 0.0, along);
                    let round = round * (1.0 + 0.1 * splay);
                    let swell = (1.05 - along * along)
                        * (1.0 + 0.5 * wander(along * 19.0, seed, 1))
                        * (1.0 - 0.9 * splay * splay);
                    vec4(round.x, along * height * (1.0 - 0.4 * splay), round.y, girth * share * share * swell)
                };
                self.tendril(look, self.detail(13, 24), &gut);
                // Veins wander over the outside of a thick one.
                for vein in 0..self.detail(0, if girth * share * share > 0.06 { 4 } else { 0 }) {
                    self.tendril(SINEW, 36, &|along| {
                        let core = gut(along);
                        let turn = Vec2::from_angle(1.7 * wander(along * height.abs() * 2.6, seed, vein + 2));
                        let out = turn.rotate(vec2(core.x, core.z).normalize_or_zero()) * core.w * 1.12;
                        (core + vec4(out.x, 0.0, out.y, 0.0)).with_w(0.005 + core.w * 0.09)
                    });
                }
            }
        });
    }

    fn cocoon(&self, look: Look, cord: f32) {
        corpses::cocoon(self, look, cord);
    }
}
