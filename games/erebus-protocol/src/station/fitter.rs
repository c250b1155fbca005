//! The words in which rooms are described: furniture, lamps and marks, placed from the middle of a room's floor.

use super::materials::*;
use super::zone::CYAN;
use nihilo::world::{Finish, Material, Plan, Room, Solid, outline};
use nihilo::{Color, Vec2, Vec3, math, vec2, vec3};

/// A place or a size, as x, y and z.
pub type Xyz = [f32; 3];

pub const NORTH: Vec3 = Vec3::NEG_Z;
pub const SOUTH: Vec3 = Vec3::Z;
pub const EAST: Vec3 = Vec3::X;
pub const WEST: Vec3 = Vec3::NEG_X;

/// A room's bare shape.
pub struct Shell {
    pub outline: Vec<Vec2>,
    pub height: f32,
    pub vault: f32,
    pub finish: Finish,
}

pub struct Fitter<'a> {
    pub plan: &'a mut Plan,
    /// Where walls must stay bare, and for how far round.
    openings: Vec<(Vec3, f32)>,
    room: &'static str,
    origin: Vec3,
    shell: Shell,
}

/// `count` level unit vectors, evenly round a circle and `phase` of a step on from east.
pub fn around(count: u8, phase: f32) -> impl Iterator<Item = Vec3> {
    let angle = move |step| (f32::from(step) + phase) * math::TAU / f32::from(count);
    (0..count).map(move |step| vec3(math::cos(angle(step)), 0.0, math::sin(angle(step))))
}

/// A solid modelled at the origin and looking south, set down at `at` and looking along `facing`.
pub fn placed(solid: Solid, at: Vec3, facing: Vec3) -> Solid {
    solid.turned(Vec3::ZERO, math::atan2(facing.x, facing.z)).moved(at)
}

pub fn block(base: Xyz, size: Xyz) -> Solid {
    Solid::block(base.into(), size.into())
}

/// An upright drum whose top is `scale` times its foot.
pub fn drum(base: Xyz, radius: f32, height: f32, scale: f32) -> Solid {
    let sides = if radius > 1.5 { 12 } else { 8 };
    Solid::taper(base.into(), &outline::regular(radius, sides), height, scale)
}

pub fn pipe(from: Xyz, to: Xyz, radius: f32) -> Solid {
    Solid::pipe(from.into(), to.into(), radius)
}

pub fn beam(from: Xyz, to: Xyz, girth: f32) -> Solid {
    Solid::beam(from.into(), to.into(), girth, girth)
}

impl<'a> Fitter<'a> {
    pub fn new(plan: &'a mut Plan) -> Self {
        let shell = Shell { outline: Vec::new(), height: 0.0, vault: 0.0, finish: Finish::default() };
        Self { plan, openings: Vec::new(), room: "", origin: Vec3::ZERO, shell }
    }

    /// Starts a room, from whose `origin` all that follows is placed.
    pub fn room(&mut self, name: &'static str, origin: Xyz, shell: Shell) {
        let room = Room::new(name, shell.outline.clone()).height(shell.height).vault(shell.vault).finish(shell.finish);
        self.plan.origin(origin.into()).room(room);
        (self.room, self.origin, self.shell) = (name, origin.into(), shell);
    }

    /// Adds a bay, a pit or a shaft.
    pub fn annex(&mut self, [x, y, z]: Xyz, shape: Vec<Vec2>, height: f32, finish: Finish) {
        self.plan.annex(Room::new(self.room, outline::moved(shape, x, z)).floor(y).height(height).finish(finish));
    }

    /// Keeps ribs `reach` away from a place.
    pub fn opening(&mut self, at: Xyz, reach: f32) {
        self.openings.push((self.origin + Vec3::from(at), reach));
    }

    pub fn add(&mut self, name: &'static str, material: Material, solid: Solid) {
        self.plan.add(solid.material(material).named(name));
    }

    /// Something that shines but lights nothing.
    pub fn glow(&mut self, color: Color, solid: Solid) {
        self.add("indicator", LAMP, solid.glowing(color));
    }

    pub fn lamp(&mut self, color: Color, reach: f32, fixture: Solid) {
        self.plan.lamp(fixture.material(LAMP).named("lamp"), color, reach);
    }

    /// A shaded lamp on a rod from the ceiling.
    pub fn pendant(&mut self, color: Color, reach: f32, [x, y, z]: Xyz) {
        self.add("rod", DARK_STEEL, beam([x, y + 0.3, z], [x, self.shell.height, z], 0.05));
        self.add("shade", DARK_STEEL, drum([x, y + 0.14, z], 0.42, 0.25, 0.25));
        self.lamp(color, reach, drum([x, y - 0.06, z], 0.16, 0.2, 1.5));
    }

    /// A work lamp on a pole.
    pub fn floodlight(&mut self, color: Color, reach: f32, [x, y, z]: Xyz) {
        self.add("stand", HAZARD, drum([x, y, z], 0.25, 2.1, 0.15));
        self.lamp(color, reach, block([x, y + 2.1, z], [0.4, 0.3, 0.4]));
    }

    /// Ribs up the walls about `spacing` apart, following the vault, and a band along the top of each wall.
    pub fn ribs(&mut self, material: Material, spacing: f32, girth: f32) {
        let (corners, vault) = (self.shell.outline.clone(), self.shell.vault);
        let shoulder = Vec3::Y * (self.shell.height - vault);
        for (index, &from) in corners.iter().enumerate() {
            let [from, to] = [from, corners[(index + 1) % corners.len()]].map(|point| vec3(point.x, 0.0, point.y));
            let inward = (to - from).cross(Vec3::Y).normalize();
            let inward = inward * -inward.dot(from).signum();
            let count = (from.distance(to) / spacing).round().max(1.0);
            self.add("band", material, Solid::beam(from + shoulder, to + shoulder, girth * 1.2, girth));
            for step in 0..count as u8 {
                let foot = from.lerp(to, (f32::from(step) + 0.5) / count);
                let bare = |&(at, reach): &(Vec3, f32)| {
                    let offset = self.origin + foot - at;
                    offset.with_y(0.0).length() < reach && offset.y.abs() < 7.0
                };
                if !self.openings.iter().any(bare) {
                    self.add("rib", material, placed(block([0.0; 3], [girth, shoulder.y, girth * 1.6]), foot, inward));
                }
                // Near a corner, a rafter would run into its neighbour on the next wall.
                if vault > 0.0 && (count == 1.0 || foot.distance(from).min(foot.distance(to)) > vault * 0.7) {
                    let ridge = foot + shoulder + (inward + Vec3::Y) * vault;
                    self.add("rafter", material, Solid::beam(foot + shoulder, ridge, girth * 0.9, girth * 1.4));
                }
            }
        }
    }

    /// A desk with a live screen.
    pub fn desk(&mut self, at: Xyz, facing: Vec3) {
        let profile = [vec2(-0.35, 0.0), vec2(0.2, 0.0), vec2(0.4, 0.9), vec2(-0.35, 1.1)];
        let desk = Solid::extrude(WEST * 0.8, EAST * 0.8, &profile);
        self.add("console", DARK_STEEL, placed(desk, at.into(), facing));
        self.screen(CYAN.scale(0.6), placed(block([0.0, 1.05, -0.25], [1.2, 0.65, 0.08]), at.into(), facing));
    }

    /// A desk that the story can use, lit, with a mark to stand at.
    pub fn console(&mut self, name: &str, at: Xyz, facing: Vec3) {
        self.desk(at, facing);
        self.lamp(CYAN, 4.0, placed(block([0.0, 1.7, -0.15], [1.0, 0.05, 0.24]), at.into(), facing));
        self.mark(name, (Vec3::from(at) + facing * 1.2).into(), at);
    }

    pub fn screen(&mut self, color: Color, solid: Solid) {
        self.add("screen", SCREEN, solid.glowing(color));
    }

    /// Freight to take cover behind: a long case, with one or two more askew on it and beside it.
    pub fn cargo(&mut self, at: Xyz, radians: f32, tall: bool) {
        let case = |base, size, twist| {
            block(base, size).turned(Vec3::from(base), twist).turned(Vec3::ZERO, radians).moved(at.into())
        };
        self.add("crate", CARGO, case([0.0; 3], [2.0, 1.25, 1.2], 0.0));
        self.add("crate", RIMED_STEEL, case([1.5, 0.0, 0.1], [0.9, 0.95, 0.9], 0.2));
        if tall {
            self.add("crate", DARK_STEEL, case([-0.3, 1.25, 0.0], [1.1, 0.85, 0.95], -0.25));
        }
    }

    pub fn mark(&mut self, name: &str, at: Xyz, toward: Xyz) {
        self.plan.mark(&[self.room, "/", name].concat(), at.into(), toward.into());
    }

    /// The marks that every room has.
    pub fn places(&mut self, Places { stand, views, entries, caches }: Places) {
        self.plan.mark(self.room, stand.into(), Vec3::ZERO);
        for (name, [eye, toward]) in ["/view-a", "/view-b"].into_iter().zip(views) {
            self.plan.view(&[self.room, name].concat(), eye.into(), toward.into());
        }
        for (kind, places) in [("entry-", entries), ("cache-", caches)] {
            for (number, at) in ["1", "2", "3"].into_iter().zip(places) {
                self.mark(&[kind, number].concat(), at, [0.0; 3]);
            }
        }
    }
}

pub struct Places {
    pub stand: Xyz,
    /// Each an eye, and what it looks at.
    pub views: [[Xyz; 2]; 2],
    /// Each has room for the largest body.
    pub entries: [Xyz; 3],
    pub caches: [Xyz; 3],
}
