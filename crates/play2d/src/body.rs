use crate::collide::{CELL, Hull, pixels, units};
use crate::{MovingPlatform, TILE, Tile, TileMap};
use nihilo_base::glam::IVec2;
use nihilo_base::{Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// The sides on which a body met something in its last step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Contacts {
    pub ground: bool,
    pub ceiling: bool,
    pub left: bool,
    pub right: bool,
}

/// An upright box that a map stops. It never ends a step inside the ground, at any speed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Body {
    /// Its feet: the middle of its lower edge.
    pub position: Vec2,
    /// Where they were before the last step.
    pub previous: Vec2,
    /// In pixels a second. The part that runs into something is lost.
    pub velocity: Vec2,
    /// Its width and height.
    pub size: Vec2,
    /// What it met in the last step.
    pub contacts: Contacts,
    /// While this is set, it falls through ledges, ladders' tops and moving platforms.
    pub drops_through: bool,
}

impl Body {
    /// At rest.
    pub fn new(feet: Vec2, size: Vec2) -> Self {
        let contacts = Contacts::default();
        Self { position: feet, previous: feet, velocity: Vec2::ZERO, size, contacts, drops_through: false }
    }

    /// What it covers.
    pub fn bounds(&self) -> Rect {
        Rect { min: self.position - self.size * vec2(0.5, 1.0), max: self.position + self.size * vec2(0.5, 0.0) }
    }

    /// Its middle.
    pub fn center(&self) -> Vec2 {
        self.bounds().center()
    }

    /// Where to draw its feet, `blend` of the way through the last step.
    pub fn shown_at(&self, blend: f32) -> Vec2 {
        self.previous.lerp(self.position, blend)
    }

    /// Puts it somewhere else, at rest, without passing what lies between.
    pub fn teleport(&mut self, feet: Vec2) {
        *self = Self { drops_through: self.drops_through, ..Self::new(feet, self.size) };
    }

    pub(crate) fn hull(&self) -> Hull {
        Hull::standing(self.position, self.size)
    }

    /// Whether it met `area` at any moment of its last step.
    pub fn touches(&self, area: Rect) -> bool {
        // The places at which its feet would have it overlap.
        let (min, max) = (area.min - self.size * vec2(0.5, 0.0), area.max + self.size * vec2(0.5, 1.0));
        let (from, along) = (self.previous, self.position - self.previous);
        let (mut enters, mut leaves) = (0.0_f32, 1.0_f32);
        for axis in 0..2 {
            if along[axis] != 0.0 {
                let [one, other] = [min, max].map(|side| (side[axis] - from[axis]) / along[axis]);
                enters = enters.max(one.min(other));
                leaves = leaves.min(one.max(other));
            } else if from[axis] <= min[axis] || from[axis] >= max[axis] {
                return false;
            }
        }
        enters < leaves
    }

    /// Whether it met something that stands at `feet` and is most of a tile in size, as a mark's coin or flag is.
    pub fn reaches(&self, feet: Vec2) -> bool {
        self.touches(Self::new(feet, Vec2::splat(TILE * 0.75)).bounds())
    }

    /// Whether two bodies met in their last steps.
    pub fn meets(&self, other: &Self) -> bool {
        Self { previous: self.previous + other.position - other.previous, ..*self }.touches(other.bounds())
    }

    /// Whether it met a tile of this kind in its last step.
    pub fn touches_tile(&self, map: &TileMap, tile: Tile) -> bool {
        let (now, before) = (self.hull(), Hull::standing(self.previous, self.size));
        let passed = Hull { min: now.min.min(before.min), max: now.max.max(before.max) };
        let part = |area: Rect| match tile {
            // A graze of the outer points is forgiven.
            Tile::Spikes => Rect { min: area.at(vec2(0.15, 0.5)), max: area.at(vec2(0.85, 1.0)) },
            _ => area,
        };
        passed.cells(map).any(|cell| map.get(cell) == tile && self.touches(part(TileMap::area(cell))))
    }

    /// Whether it has dropped out of the bottom of the map.
    pub fn has_fallen(&self, map: &TileMap) -> bool {
        self.bounds().min.y > map.bounds().max.y
    }

    /// Whether a step in this direction along x would take it off its footing, into a wall, or onto spikes.
    pub fn is_at_edge(&self, map: &TileMap, way: f32) -> bool {
        let toe = self.position + vec2(way.signum() * (self.size.x / 2.0 + 1.0), 0.0);
        let [ahead, under, lower] =
            [-1.0, 1.0, self.size.x + 2.0].map(|down| map.get(TileMap::cell(toe + Vec2::Y * down)));
        let is_stopped = if way < 0.0 { self.contacts.left } else { self.contacts.right };
        let has_footing = ahead.is_ground() || !matches!(under, Tile::Empty | Tile::Spikes) || lower.is_ground();
        is_stopped || ahead == Tile::Spikes || (self.contacts.ground && !has_footing)
    }

    /// Moves by its velocity. Step the platforms first. A body that starts inside the ground is put beside it.
    pub fn step(&mut self, map: &TileMap, platforms: &[MovingPlatform], seconds: f32) {
        let mut hull = self.hull();
        if !hull.fits(map) {
            hull = hull.freed(map).unwrap_or(hull);
        }
        self.previous = hull.feet();
        let platforms = if self.drops_through { &[] } else { platforms };
        let ledges = !self.drops_through;
        let foot_before = hull.max.y;
        let mut motion = units(self.velocity * seconds);
        let carrier = platforms.iter().find(|platform| motion.y >= 0 && platform.held(hull));
        motion.x += carrier.map_or(0, |platform| platform.motion().x);

        let is_stopped = !walk(&mut hull, map, motion.x, ledges);
        // On the ground it keeps to a slope that falls away, and to a platform that sinks.
        let cling = if self.contacts.ground && motion.y >= 0 { motion.x.abs().min(CELL) + 1 } else { 0 };
        let cling = cling.max(carrier.map_or(0, |platform| platform.motion().y + 1));
        let fall = |distance: i32| {
            let mut moved = hull;
            let mut is_met = moved.sweep(map, 1, distance, ledges).met.is_some();
            if let Some(top) = platforms.iter().filter_map(|platform| platform.catches(foot_before, moved)).min() {
                moved.sweep(map, 1, top - moved.max.y, false);
                is_met = true;
            }
            (moved, is_met)
        };
        let clung = (cling > motion.y.max(0)).then(|| fall(cling)).filter(|&(_, is_met)| is_met);
        let (moved, is_met) = clung.unwrap_or_else(|| fall(motion.y));

        let is_rising = motion.y < 0 && moved.max.y > hull.max.y + motion.y;
        self.contacts = Contacts {
            ground: is_met && !is_rising,
            ceiling: is_met && is_rising,
            left: is_stopped && motion.x < 0,
            right: is_stopped && motion.x > 0,
        };
        self.position = moved.feet();
        if is_stopped {
            self.velocity.x = 0.0;
        }
        if is_met {
            self.velocity.y = 0.0;
        }
    }

    /// How far below its feet a slope is, under its middle. A box stands on a slope by its corner, and a figure should not.
    pub fn slope_gap(&self, map: &TileMap) -> f32 {
        let mut toe = Hull::standing(self.position, Vec2::ZERO);
        let swept = toe.sweep(map, 1, units(self.size).x / 2 + 2, true);
        let is_on_slope = self.contacts.ground && matches!(swept.met, Some(Tile::SlopeUp | Tile::SlopeDown));
        if is_on_slope { pixels(IVec2::splat(swept.distance)).y } else { 0.0 }
    }
}

/// Moves along x, and up any slope on the way. Tells whether it went the whole distance.
fn walk(hull: &mut Hull, map: &TileMap, distance: i32, ledges: bool) -> bool {
    let mut left = distance;
    loop {
        let swept = hull.sweep(map, 0, left, false);
        left -= swept.distance;
        let facing = if left > 0 { Tile::SlopeUp } else { Tile::SlopeDown };
        if swept.met != Some(facing) {
            return swept.met.is_none();
        }
        let stride = left.signum() * left.abs().min(CELL / 4);
        let rise = hull.sweep(map, 1, -stride.abs(), false).distance;
        let gained = hull.sweep(map, 0, stride, false).distance;
        hull.sweep(map, 1, -rise, ledges);
        if gained == 0 {
            return false;
        }
        left -= gained;
    }
}
