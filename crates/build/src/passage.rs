//! A furnished corridor between two rooms.

use crate::fittings::arcade::plinth;
use crate::gate::title;
use crate::kit::*;
use crate::looks::*;
use crate::materials::{FLOOR_PLATE, PLATING};
use crate::{Gate, Style};
use nihilo_base::Vec3;
use nihilo_world::{Corridor, Doorway};

pub(crate) const WIDTH: f32 = 3.6;
const HEIGHT: f32 = 3.3;
/// The largest body's rim rides high on steps, and its head with it.
const STAIR_HEIGHT: f32 = 4.0;
const VAULT: f32 = 0.6;
const RIB_SPACING: f32 = 3.6;
/// Anything steeper has steps.
const STEEPEST_RAMP: f32 = 0.3;

/// A corridor with a door at each end, and ribs, panels, pipes, signs and lamps along it. Where it is steep it has steps.
///
/// It is called `FROM~TO`, and its doors `FROM/TO` and `TO/FROM`, each for the room that it opens from.
#[must_use]
pub struct Passage<'a> {
    rooms: [&'a str; 2],
    line: Vec<Vec3>,
    style: Style,
    gates: [Gate; 2],
    furnish: Option<&'a dyn Fn(&Bay)>,
}

/// One rib of a [`Passage`], and the places round it.
#[non_exhaustive]
pub struct Bay<'a> {
    /// The middle of the floor, facing along the passage.
    pub floor: Kit<'a>,
    /// The underside of the beam above that.
    pub top: Kit<'a>,
    /// The foot of one wall or the other, facing in.
    pub wall: Kit<'a>,
    /// Counts from 0.
    pub number: u8,
    /// Whether the floor is level here.
    pub is_level: bool,
}

impl<'a> Passage<'a> {
    /// Between two rooms, along a `line` on the middle of its floor. Each end lies on its room's wall, and is square to it
    /// and level for at least 2 m.
    pub fn new(rooms @ [from, to]: [&'a str; 2], line: impl Into<Vec<Vec3>>, style: Style) -> Self {
        let gates = [[from, "/", to], [to, "/", from]].map(|name| Gate::new(&name.concat(), &style));
        Self { rooms, line: line.into(), style, gates, furnish: None }
    }

    /// With this door out of the first room.
    pub fn start_gate(mut self, gate: Gate) -> Self {
        self.gates[0] = gate;
        self
    }

    /// With this door out of the second room.
    pub fn end_gate(mut self, gate: Gate) -> Self {
        self.gates[1] = gate;
        self
    }

    /// With `furnish` lighting and filling each bay, in place of the usual lamps and litter.
    pub fn bays(self, furnish: &'a dyn Fn(&Bay)) -> Self {
        Self { furnish: Some(furnish), ..self }
    }

    fn bay(&self, floor: Kit, height: f32, number: u8, is_level: bool) {
        for wall in floor.ring(2, 0.0, WIDTH / 2.0) {
            wall.at([0.0, -0.1, 0.0]).rib(STEEL, 0.22, height - VAULT + 0.1);
            wall.beam(STEEL, [0.0, height - VAULT, 0.0], [0.0, height, VAULT], [0.2, 0.34]);
        }
        floor.block(STEEL, [0.0, height - 0.14, 0.0], [WIDTH, 0.3, 0.26]);
        for side in [SOUTH, NORTH] {
            floor.on([0.0, height / 2.0 - 0.51, 0.0], side).dress(&|k| {
                let (size, paint) = ([WIDTH + 0.2, height + 1.34, 0.85], Look::of(PLATING).tint(0xb0aca4));
                // Only a fine tier has the chamfer.
                let face = &[[0.0, 0.19], [0.27, 0.19], [0.31, 0.12]][..k.detail(2, 3).into()];
                k.moulding(paint, size, face);
                k.moulding(IRON, size, &[face[face.len() - 1], [0.31, 0.0]]);
                for jamb in k.at([0.0, 1.0 - height / 2.0, 0.19]).row(2, WIDTH - 0.18) {
                    jamb.hatch(Hatch::Wired, GREY, [0.0, 0.9, 0.0], [0.16, 0.5, 0.03]);
                    // A lamp at the ankle marks the way.
                    jamb.roll(90.0).dimmed(0.14).caged_lamp(AMBER, 0.16);
                    if side == NORTH && number % 2 == 1 {
                        jamb.at([0.0, 0.0, 0.2]).tilt(30.0).dimmed(0.25).shine(AMBER, 2.6, 170.0);
                    }
                }
            });
        }
        let top = floor.at([0.0, height - 0.14, 0.0]);
        let wall = floor.turn(floor.pick(&[EAST, WEST])).at([0.0, 0.0, -WIDTH / 2.0]);
        let bay = Bay { floor, top, wall, number, is_level };
        match self.furnish {
            Some(furnish) => furnish(&bay),
            None if number.is_multiple_of(2) => bay.top.dimmed(0.3).strip_light(WHITE, 5.8, 1.1),
            None => bay.wall.at([0.0, 2.1, 0.2]).dimmed(0.6).sconce(self.style.accent, 4.6),
        }
        if self.furnish.is_none() && is_level {
            bay.clutter();
        }
    }
}

impl Bay<'_> {
    /// A slack cable overhead, and litter underfoot.
    pub fn clutter(&self) {
        let to = [self.floor.range(0.2, 1.1), 0.0, 0.16];
        self.top.cable(BLACK, [-1.1, 0.0, 0.16], to, self.floor.range(0.15, 0.4), 0.02);
        self.floor.litter(3, 1.4, 1.0);
    }
}

/// `line` moved `right` to its right and `up`, with mitred corners.
fn beside(line: &[Vec3], right: f32, up: f32) -> Vec<Xyz> {
    let across = |index: usize| (line[index + 1] - line[index]).cross(Vec3::Y).normalize();
    let corner = |index: usize| {
        let (before, after) = (across(index.max(1) - 1), across(index.min(line.len() - 2)));
        (line[index] + (before + after) * right / (1.0 + before.dot(after)) + Vec3::Y * up).into()
    };
    (0..line.len()).map(corner).collect()
}

/// What makes one passage unlike the next, for the finer tier: handrails, mains along one wall, or a loom along the other.
fn services(k: &Kit, kind: u8, line: &[Vec3], eaves: f32) {
    for nth in 0..k.detail(0, 4) {
        let (step, side) = (f32::from(nth), SIDES[usize::from(nth % 2)]);
        let (look, right, up, radius) = match kind {
            0 => (CHROME, side * 1.62, [1.0, 0.55][usize::from(nth / 2)], 0.025),
            1 => ([RUSTY, CHROME][usize::from(nth % 2)], 1.62, 0.16 + step * 0.25, 0.11 - step * 0.018),
            _ => (BLACK, -1.62, 0.1 + step * 0.13, 0.06),
        };
        k.pipe(look, &beside(line, right, up), radius);
        k.pipe(STEEL, &beside(line, step * 0.14 - 1.0, eaves + 0.42), 0.05);
    }
}

/// What gives one panel of a wall its depth: a sloped plinth, a buttress, and a lamp that grazes it.
fn lining(k: &Kit, style: Style, [width, eaves]: [f32; 2], index: u8) {
    if width < 1.2 {
        return;
    }
    let paint = Look::of(PLATING).tint(0x989490);
    plinth(k, width);
    let edge = k.at([width / 2.0, 0.0, 0.0]);
    edge.slab(paint, &[[0.0, 0.0], [0.36, 0.0], [0.36, 0.3], [0.14, 0.9], [0.0, 0.9]], 0.16);
    edge.slab(paint, &[[0.0, 1.8], [0.14, 1.8], [0.56, eaves - 0.1], [0.7, eaves + 0.6], [0.0, eaves]], 0.16);
    edge.block(IRON, [0.0, 0.9, 0.06], [0.13, 0.9, 0.12]);
    let k = k.dimmed(k.pick(&[0.0, 0.1, 0.2]));
    if index.is_multiple_of(2) {
        k.at([0.0, 2.06, 0.0]).slab(SLATE, &[[0.0, 0.0], [0.24, 0.04], [0.24, 0.09], [0.0, 0.12]], 0.8);
        k.at([0.0, 2.07, 0.15]).tilt(75.0).caged_lamp(style.lamp, 0.7);
        k.at([0.0, 1.98, 0.3]).tilt(95.0).shine(style.lamp, 3.6, 140.0);
    } else {
        k.at([width / 2.0, 1.35, 0.12]).roll(90.0).caged_lamp(WARM, 0.5);
        k.at([0.0, eaves - 0.5, 0.7]).dimmed(0.6).leak(style.lamp, 4.0);
    }
}

/// Panels the wall on the left of `line`, with arrows to the room that lies `ahead`.
fn line_walls(k: &Kit, style: Style, line: &[Vec3], height: f32, ahead: &str) {
    let mut unsigned = 9.0;
    for pair in beside(line, -WIDTH / 2.0, 0.0).windows(2) {
        let (wall, length) = k.along(pair[0].into(), pair[1].into());
        let count = (length / RIB_SPACING).round().max(0.5) * 2.0;
        for (bay, index) in wall.row(count as u8, length / count).iter().zip(0..) {
            bay.panelling(style.livery, length / count, height);
            bay.dress(&|k| lining(k, style, [length / count, height], index));
            unsigned += length / count;
            if unsigned > 12.0 && index % 2 == 1 && length / count > 1.5 {
                // It stands clear of whatever is on the wall.
                bay.at([0.0, 2.3, 0.16]).dimmed(0.5).dress(&|k| k.sign(style.lamp, 0.085, &[ahead, " →"].concat()));
                unsigned = 0.0;
            }
        }
    }
}

impl Kit<'_> {
    /// Digs a passage. Its line is measured from here, but not turned.
    ///
    /// # Panics
    /// If its line has fewer than two points, or either room's walls have already been [framed](Self::frame).
    pub fn passage(&self, passage: &Passage) {
        let Passage { rooms: [from, to], style, ref gates, .. } = *passage;
        let name = [from, "~", to].concat();
        let mut line = passage.line.clone();
        assert!(line.len() >= 2, "the passage '{name}' needs a line of at least two points");
        let last = line.len() - 1;
        let steep =
            |pair: &[Vec3]| (pair[1].y - pair[0].y).abs() > STEEPEST_RAMP * (pair[1] - pair[0]).with_y(0.0).length();
        let has_stairs = line.windows(2).any(steep);
        let height = if has_stairs { STAIR_HEIGHT } else { HEIGHT };
        let corridor = Corridor::new(&name, line.clone())
            .section(WIDTH, height)
            .vault(VAULT)
            .finish(style.finish)
            .start_door(self.gate(&gates[0], [from, to], line[0], line[1]))
            .end_door(self.gate(&gates[1], [to, from], line[last], line[last - 1]));
        self.plan().corridor(if has_stairs { corridor.stairs(FLOOR_PLATE) } else { corridor });

        let k = self.inside(&name);
        k.seed(&name);
        for (end, next, room, gate) in [(0, 1, from, &gates[0]), (last, last - 1, to, &gates[1])] {
            line[end] = line[end].move_towards(line[next].with_y(line[end].y), Doorway::DEPTH);
            let wall = k.between(line[end], line[next], 0.0);
            wall.at([0.0, 3.13, 0.02]).sign(style.lamp, 0.11, &title(room));
            wall.at([0.0, 0.0, 0.03]).collar(style.lamp, gate.size);
        }
        for pair in line.windows(2).filter(|pair| has_stairs && (pair[1].y - pair[0].y).abs() > 0.1) {
            let low = usize::from(pair[1].y < pair[0].y);
            k.nosings(pair[low], pair[1 - low], WIDTH);
        }

        let eaves = height - VAULT;
        k.pipe(style.livery, &beside(&line, 1.52, eaves - 0.08), 0.13);
        k.tube(COPPER, &beside(&line, 1.25, eaves + 0.2), 0.06);
        k.pipe(CHROME, &beside(&line, -1.3, eaves + 0.1), 0.17);
        k.between(line[0], line[1], 0.0).dress(&|start| services(&k.trim(), start.below(3), &line, eaves));
        line_walls(&k, style, &line, eaves, &title(to));
        line.reverse();
        line_walls(&k, style, &line, eaves, &title(from));

        let mut ribs = 0_u8;
        for pair in line.windows(2) {
            let (floor, length) = k.along(pair[0], pair[1]);
            let count = (length / RIB_SPACING).round();
            let is_level = pair[0].y == pair[1].y;
            if is_level || !has_stairs {
                floor.inlay(SLOTS.tint(0xa0a0a0), length - 0.45, 0.7);
            }
            for step in 0..count as u8 {
                passage.bay(k.between(pair[0], pair[1], (f32::from(step) + 0.5) / count), height, ribs, is_level);
                ribs = ribs.wrapping_add(1);
            }
        }
    }
}
