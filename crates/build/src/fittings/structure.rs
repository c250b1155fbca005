//! Rails, stairs, ducts and what is set into floors.

use crate::kit::*;
use crate::looks::*;
use crate::materials::{FLOOR_PLATE, GRATING, PLATING};
use nihilo_base::Vec3;
use nihilo_world::{Plan, Walkway};

impl Kit<'_> {
    /// A handrail along a line on the floor. The lower bar is too high to step onto and too low to pass under.
    pub fn rail(&self, line: &[Xyz]) {
        for pair in line.windows(2) {
            let (k, length) = self.along(pair[0].into(), pair[1].into());
            for (y, radius) in [(0.55, 0.022), (1.05, 0.036)] {
                k.tube(YELLOW, &[[-length / 2.0, y, 0.0], [length / 2.0, y, 0.0]], radius);
            }
            let bays = (length / 1.9).ceil();
            for post in k.row(bays as u8 + 1, (length - 0.08) / bays) {
                post.block(STEEL, [0.0, -0.1, 0.0], [0.05, 1.14, 0.06]);
            }
        }
    }

    /// The bright edges of the steps from `foot` to `head`.
    pub fn nosings(&self, foot: Vec3, head: Vec3, width: f32) {
        let count = ((head.y - foot.y) / Plan::TALLEST_RISER).ceil();
        for step in 0..count as u8 {
            let at = foot.lerp(head, f32::from(step) / count) + Vec3::Y * ((head.y - foot.y) / count - 0.03);
            self.aimed(at.into(), head.with_y(at.y).into()).flat(HERE).plate(
                STRIPES,
                [0.0, -0.03, 0.0],
                [width - 0.1, 0.11, 0.045],
            );
        }
    }

    /// Steps between the middles of their foot and their head, which are measured from here but not turned.
    pub fn stairs(&self, foot: Xyz, head: Xyz, width: f32) {
        self.plan().stairs(foot.into(), head.into(), width, FLOOR_PLATE);
        self.nosings(foot.into(), head.into(), width);
    }

    /// Steps between two rails.
    pub fn flight(&self, foot: Xyz, head: Xyz) {
        self.stairs(foot, head, 3.0);
        let across = (Vec3::from(head) - Vec3::from(foot)).cross(Vec3::Y).normalize() * 1.45;
        for k in SIDES.map(|side| self.at((across * side + Vec3::Y * 0.1).into())) {
            k.rail(&[foot, head]);
            // A lamp on each side shows the treads, and cables climb beside them.
            k.between(foot.into(), head.into(), 0.5).dress(&|k| {
                k.at([0.0, 0.6, 0.0]).dimmed(0.1).caged_lamp(AMBER, 0.1);
                k.dimmed(0.12).glow(AMBER, [0.0, 0.6, -0.3], 3.6);
            });
            k.dress(&|k| {
                k.girder(STEEL, foot, head, [0.16, 0.4]);
                k.at([0.0, 0.34, 0.0]).pipe(CHROME, &[foot, head], 0.06);
            });
        }
    }

    /// A level deck of grating on joists.
    pub fn catwalk(&self, line: &[Xyz], width: f32) {
        self.plan()
            .walkway(Walkway::new(line.iter().map(|&at| at.into()).collect::<Vec<_>>(), width, GRATING).grating());
        for pair in line.windows(2) {
            let (k, length) = self.along(pair[0].into(), pair[1].into());
            for joist in k.row((length / 1.5) as u8, 1.5) {
                joist.block(STEEL, [0.0, -0.26, 0.0], [0.08, 0.2, width - 0.1]);
            }
            for z in SIDES.map(|side| side * (width / 2.0 - 0.08)) {
                k.block(STEEL, [0.0, -0.34, z], [length, 0.3, 0.08]);
            }
        }
    }

    /// A ladder on a wall.
    pub fn ladder(&self, height: f32) {
        let k = self.trim();
        k.pair(YELLOW, [0.24, 0.0, 0.05], [0.04, height, 0.08]);
        for rung in 1..(height / 0.32) as u8 {
            k.plate(CHROME, [0.0, f32::from(rung) * 0.32, 0.05], [0.46, 0.03, 0.01]);
        }
    }

    /// An air duct from left to right, centred here, with its joints and outlets.
    pub fn duct(&self, length: f32, width: f32, height: f32) {
        self.disguised(PLATING).block(CHROME.tint(0x888c90), [0.0, -height / 2.0, 0.0], [length, height, width]);
        for joint in self.trim().row((length / 1.6) as u8, 1.6) {
            joint.block(STEEL, [0.0, -height / 2.0 - 0.03, 0.0], [0.05, height + 0.06, width + 0.06]);
            if joint.chance(0.4) {
                joint.at([0.45, -height / 2.0, 0.0]).tilt(90.0).plate(SLOTS, HERE, [0.55, width * 0.7, 0.03]);
            }
        }
    }

    /// A painted line on the floor.
    pub fn floor_line(&self, look: Look, line: &[[f32; 2]], width: f32) {
        for pair in line.windows(2) {
            let [from, to] = [pair[0], pair[1]].map(|[x, z]| Vec3::new(x, 0.0, z));
            let (k, length) = self.along(from, to);
            k.flat(HERE).plate(look, HERE, [length + width, width, 0.004]);
        }
    }

    /// A framed panel set into the floor: a drain, a hatch or a mat.
    pub fn inlay(&self, look: Look, width: f32, depth: f32) {
        self.flat(HERE).plate(IRON, HERE, [width + 0.14, depth + 0.14, 0.014]);
        self.flat(HERE).plate(look, [0.0, 0.0, 0.014], [width, depth, 0.005]);
    }
}
