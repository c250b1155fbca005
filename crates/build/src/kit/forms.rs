//! The shapes that props are made of.

use super::{HERE, Kit, SIDES, Xyz};
use crate::looks::{CHROME, Look};
use crate::materials::{ENAMEL, FABRIC, LAMP, PLATING};
use nihilo_base::{Vec2, Vec3, math};
use nihilo_shape::Part;

/// How far a solid may stray from the profile that it stands for.
const SLACK: f32 = 0.04;
/// Anything thinner has no bevel worth its triangles: in a room of tier 0, and in any.
const THIN: f32 = 0.085;
const THINNEST: f32 = 0.028;

const FINEST_FILLET: f32 = 0.015;

/// A corner of the polygon that lies closest to a circle.
fn corner(index: u8, sides: u8, radius: f32) -> Vec2 {
    let step = math::TAU / f32::from(sides);
    Vec2::from_angle(step * (f32::from(index) + 0.5)) * radius * 2.0 / (1.0 + math::cos(step / 2.0))
}

/// For each radius, the sides of a round solid that is smaller, of its drawing, and of a finer drawing.
const ROUNDS: [(f32, [u8; 3]); 6] = [
    (0.035, [4, 4, 6]),
    (0.08, [4, 6, 12]),
    (0.2, [4, 8, 16]),
    (0.5, [6, 12, 28]),
    (1.1, [8, 16, 36]),
    (2.5, [12, 24, 56]),
];
const LARGEST_ROUND: [u8; 3] = [20, 40, 80];

/// A line with each of its sharp corners cut off by up to `cut`.
fn filleted(line: &[Vec3], cut: f32) -> Vec<Vec3> {
    let mut out = Vec::new();
    for (index, &at) in line.iter().enumerate() {
        let [back, on] = [index.max(1) - 1, (index + 1).min(line.len() - 1)].map(|other| line[other] - at);
        let cut = cut.min(back.length().min(on.length()) * 0.3);
        let [back, on] = [back, on].map(Vec3::normalize_or_zero);
        if cut > FINEST_FILLET && back.dot(on) > -0.96 {
            out.extend([at + back * cut, at + on * cut]);
        } else {
            out.push(at);
        }
    }
    out
}

impl Kit<'_> {
    /// How far a corner of what is drawn is cut off: by `metres` in a room of a tier above 0.
    fn fillet(&self, metres: f32) -> f32 {
        if self.site.borrow().tier > 0 { metres } else { 0.0 }
    }

    /// The sides of a round solid, and of its drawing.
    fn sides(&self, radius: f32) -> [u8; 2] {
        let [solid, drawn, finer] = ROUNDS.iter().find(|row| radius < row.0).map_or(LARGEST_ROUND, |row| row.1);
        [solid, if self.site.borrow().tier > 0 { finer } else { drawn }]
    }

    /// A box that is solid but not drawn, to stand for the relief that fills it.
    #[inline(never)]
    pub fn bulk(&self, look: Look, [x, y, z]: Xyz, [width, height, depth]: Xyz) {
        let side = |index: u8| SIDES[usize::from(index & 2) / 2] / 2.0;
        self.hull(look, 4, &|index, end| {
            [x + side(index) * width, y + end as f32 * height, z + side(index + 1) * depth]
        });
    }

    /// Keeps bodies out of the box round a piece of open furniture, in whose legs they would snag.
    pub fn keep_out(&self, size: Xyz) {
        self.stopping(nihilo_world::Stops::BODIES).bulk(crate::looks::STEEL, HERE, size);
    }

    /// A bevelled box whose underside is centred on `base`.
    #[inline(always)]
    pub fn block(&self, look: Look, base: Xyz, size: Xyz) {
        self.apart((look, base, size), move |k, look, base, size| {
            k.bulk(look, base, size);
            if k.drawn {
                let thinnest = Vec3::from(size).min_element();
                let slight = if thinnest < THINNEST { 0.0 } else { k.fillet(thinnest * 0.15) };
                let bevel = if thinnest < THIN { slight } else { (0.012 + thinnest * 0.03).min(0.05) };
                // Upholstery has no sharp edges.
                let bevel = if look.material == FABRIC { (thinnest * 0.36).min(0.06) } else { bevel };
                k.at(base).draw(look, Part::block(size.into()).bevel(bevel).at(Vec3::Y * size[1] / 2.0), false);
            }
        })
    }

    /// A block and its mirror image.
    #[inline(always)]
    pub fn pair(&self, look: Look, [x, y, z]: Xyz, size: Xyz) {
        self.apart((look, [x, y, z], size), move |k, look, [x, y, z], size| {
            k.block(look, [x, y, z], size);
            k.block(look, [-x, y, z], size);
        })
    }

    /// A raised panel of relief that faces the front, with its back centred on `at`.
    #[inline(always)]
    pub fn plate(&self, look: Look, at: Xyz, size: Xyz) {
        self.apart((look, at, size), move |k, look, at, size| {
            if k.drawn {
                let part = Part::plate(size.into());
                k.at(at).trim().draw(look, if size[2] < 0.011 { part.bevel(0.0) } else { part }, false);
            }
        })
    }

    /// A bar whose middle runs between two points.
    #[inline(always)]
    pub fn beam(&self, look: Look, from: Xyz, to: Xyz, [width, height]: [f32; 2]) {
        self.apart((look, from, to), move |k, look, from, to| {
            let length = Vec3::from(from).distance(to.into());
            k.aimed(from, to).block(look, [0.0, -height / 2.0, length / 2.0], [width, height, length]);
        })
    }

    /// An I-beam with stiffeners.
    #[inline(always)]
    pub fn girder(&self, look: Look, from: Xyz, to: Xyz, [width, height]: [f32; 2]) {
        self.apart((look, from, to), move |k, look, from, to| {
            let length = Vec3::from(from).distance(to.into());
            let kit = k.aimed(from, to).on([0.0, -height / 2.0, length / 2.0], 90.0);
            kit.bulk(look, HERE, [length, height, width - 0.04]);
            let kit = if look.material == ENAMEL { kit.disguised(PLATING) } else { kit }.trim();
            kit.block(look, [0.0, 0.05, 0.0], [length - 0.02, height - 0.1, (width - 0.16).max(0.03)]);
            kit.block(look, HERE, [length, 0.05, width]);
            kit.block(look, [0.0, height - 0.05, 0.0], [length, 0.05, width]);
            for web in kit.row((length / 1.6) as u8 + 1, 1.6) {
                web.block(look, [0.0, 0.05, 0.0], [0.04, height - 0.1, width - 0.02]);
            }
        })
    }

    /// A convex side view, as (z, y), drawn out to `width`.
    #[inline(never)]
    pub fn slab(&self, look: Look, profile: &[[f32; 2]], width: f32) {
        self.hull(look, profile.len() as u8, &|index, end| {
            let [z, y] = profile[usize::from(index)];
            [SIDES[end] * width / 2.0, y, z]
        });
        if self.drawn {
            let outline: Vec<_> = profile.iter().map(|&point| point.into()).collect();
            self.turn(-90.0).draw(look, Part::slab(outline, width), false);
        }
    }

    /// A `profile` of (radius, height), from the bottom up, spun round the upright.
    #[inline(always)]
    pub fn lathe(&self, look: Look, profile: &[[f32; 2]]) {
        self.apart((look, (), ()), move |k, look, (), ()| {
            let points: Vec<Vec2> = profile.iter().map(|&point| point.into()).collect();
            let widest = points.iter().fold(0.0, |widest, point| point.x.max(widest));
            let [solid, drawn] = k.sides(widest);
            let (mut from, mut top) = (0, f32::MIN);
            while from + 1 < points.len() && k.is_solid() {
                let straight = |to: usize| {
                    let way = (points[to] - points[from]).normalize_or_zero();
                    points[from..to].iter().all(|point| way.perp_dot(*point - points[from]).abs() < SLACK)
                };
                let rises = points[from + 1].y > points[from].y;
                let to = (from + 2..points.len()).take_while(|&to| rises && straight(to)).last().unwrap_or(from + 1);
                if points[to].y - points[from].y > 0.03 {
                    // A step too low for a solid of its own must not leave a slit.
                    let foot = points[from].with_y(if (0.0..0.1).contains(&(points[from].y - top)) {
                        top
                    } else {
                        points[from].y
                    });
                    top = points[to].y;
                    k.hull(look, solid, &|index, end| {
                        let point = [foot, points[to]][end];
                        let flat = corner(index, solid, point.x.max(0.01));
                        [flat.x, point.y, flat.y]
                    });
                }
                from = to;
            }
            if k.drawn {
                let line: Vec<_> = points.iter().map(|point| point.extend(0.0)).collect();
                let profile: Vec<_> =
                    filleted(&line, k.fillet(widest * 0.05)).into_iter().map(Vec3::truncate).collect();
                k.draw(look, Part::lathe(profile, drawn), false);
            }
        })
    }

    /// An upright cylinder with a chamfered top.
    #[inline(always)]
    pub fn drum(&self, look: Look, base: Xyz, radius: f32, height: f32) {
        self.apart((look, base, ()), move |k, look, base, ()| {
            let (kit, cut) = (k.at(base), (radius.min(height) * 0.2).min(0.035));
            if cut < 0.015 {
                kit.lathe(look, &[[0.0, 0.0], [radius, 0.0], [radius, height], [0.0, height]]);
            } else {
                kit.lathe(
                    look,
                    &[[0.0, 0.0], [radius, 0.0], [radius, height - cut], [radius - cut, height], [0.0, height]],
                );
            }
        })
    }

    /// A band of relief round something of this `radius`.
    #[inline(always)]
    pub fn hoop(&self, look: Look, y: f32, radius: f32, height: f32) {
        self.apart((look, y, ()), move |k, look, y, ()| {
            let (inner, outer) = (radius * 0.97, radius + (0.02 + radius * 0.06).min(0.055));
            k.trim().lathe(look, &[[inner, y], [outer, y], [outer, y + height], [inner, y + height]]);
            // A flange is bolted.
            if radius > 0.4 && height < 0.2 && look.material != LAMP {
                for bolt in k.trim().ring(k.trim().detail(0, (radius * 18.0).min(40.0) as u8), 0.0, outer) {
                    bolt.turn(180.0).plate(CHROME, [0.0, y + height / 2.0, -0.005], [0.035, 0.035, 0.03]);
                }
            }
        })
    }

    /// An open tube through `path`.
    #[inline(always)]
    pub fn tube(&self, look: Look, path: &[Xyz], radius: f32) {
        self.apart((look, radius, ()), move |k, look, radius, ()| {
            let [solid, drawn] = k.sides(radius);
            for pair in path.windows(2).filter(|_| k.is_solid()) {
                let length = Vec3::from(pair[0]).distance(pair[1].into());
                k.aimed(pair[0], pair[1])
                    .hull(look, solid, &|index, end| corner(index, solid, radius).extend(length * end as f32).into());
            }
            if k.drawn {
                let line: Vec<_> = path.iter().map(|&at| at.into()).collect();
                k.draw(look, Part::tube(filleted(&line, k.fillet(radius * 1.5)), radius, drawn), false);
            }
        })
    }

    /// A tube with elbows at its sharp corners and flanges along its runs.
    #[inline(always)]
    pub fn pipe(&self, look: Look, path: &[Xyz], radius: f32) {
        self.apart((look, radius, ()), move |k, look, radius, ()| {
            let mut eased = Vec::new();
            for (index, &at) in path.iter().enumerate() {
                let [before, at, after] =
                    [path[index.max(1) - 1], at, path[(index + 1).min(path.len() - 1)]].map(Vec3::from);
                let (back, on) = ((before - at).normalize_or_zero(), (after - at).normalize_or_zero());
                if back != Vec3::ZERO && on != Vec3::ZERO && back.dot(on) > -0.6 {
                    eased.extend([back * 1.6, (back + on) * 0.47, on * 1.6].map(|way| (at + way * radius).to_array()));
                } else {
                    eased.push(at.into());
                }
                let (length, run) = (at.distance(after), k.aimed(at.into(), after.into()).tilt(90.0));
                let count = (length / (2.6 + radius * 3.0)).round();
                for joint in (0..count as u8).filter(|_| k.drawn) {
                    run.hoop(
                        look.tint(look.tint >> 1 & 0x7f7f7f | 0x202020),
                        (f32::from(joint) + 0.5) / count * length,
                        radius,
                        0.06 + radius * 0.2,
                    );
                }
            }
            k.tube(look, &eased, radius);
        })
    }

    /// A cable that hangs `sag` below the middle of its ends.
    #[inline(always)]
    pub fn cable(&self, look: Look, from: Xyz, to: Xyz, sag: f32, radius: f32) {
        self.apart((look, from, to), move |k, look, from, to| {
            let curve = |steps: u8| -> Vec<Xyz> {
                let point = |t: f32| (Vec3::from(from).lerp(to.into(), t) - Vec3::Y * sag * 4.0 * t * (1.0 - t)).into();
                (0..=steps).map(|step| point(f32::from(step) / f32::from(steps))).collect()
            };
            // Straight pieces this many stay within 5 cm of the curve.
            let pieces = (sag / 0.05).sqrt().ceil().max(1.0) as u8;
            k.limp().unseen().tube(look, &curve(pieces), radius);
            k.trim().tube(look, &curve(pieces * 2 + 2), radius);
        })
    }
}
