//! What stands out from a room's walls, to break its sight lines.

use super::room::{RING, Room};
use crate::station::incidents::TISSUE;
use nihilo::build::looks::*;
use nihilo::build::*;
use nihilo::starter::props::{Decay, Dividers};
use nihilo::{Vec2, Vec3};

/// No pier comes nearer to the middle.
const PIER_HEAD: f32 = RING + 1.5;
/// What the largest body needs, to get round the head of one.
const PASSING: f32 = 2.0;

impl<'a> Room<'a> {
    /// Lines that run out from the walls toward the ring, clear of doors and of each other, with their lengths. Each has
    /// its wall on the left.
    pub fn piers(&self) -> Vec<(Kit<'a>, f32)> {
        let (corners, mut piers) = (&self.shell.outline, Vec::new());
        let on_floor = |point: Vec2| Vec3::new(point.x, 0.0, point.y);
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let inward = (to - from).normalize().perp();
            for foot in [0.3, 0.7, 0.5].map(|share| from.lerp(*to, share)) {
                let fits = |&length: &f32| {
                    let head = foot + inward * length;
                    let is_clear = |point, margin| self.k.at(on_floor(point).into()).is_clear(margin);
                    head.length() > PIER_HEAD
                        && self.room_round(head) > length - 0.1
                        && is_clear(foot, 1.0)
                        && is_clear(foot.midpoint(head), 1.0)
                        && is_clear(head, PASSING)
                };
                if let Some(length) = [4.6, 3.8, 3.0, 2.3].into_iter().find(fits) {
                    let head = on_floor(foot + inward * length);
                    self.k.opening(on_floor(foot).into(), 0.4);
                    self.k.opening(head.into(), 1.5);
                    piers.push(self.k.along(on_floor(foot), head));
                }
            }
        }
        piers
    }

    /// Builds each pier with `fill`, out to a pillar that holds up a beam. Call it before anything is put along the walls.
    pub fn aisles(&self, fill: &dyn Fn(&Kit, f32)) {
        for ((pier, length), number) in self.piers().iter().zip(0..) {
            let (head, top) = (length / 2.0 - 0.3, self.eaves().min(4.4) - 0.3);
            fill(&pier.at([-0.3, 0.0, 0.0]), length - 0.6);
            let pillar = pier.on([head, 0.0, 0.0], pier.pick(&[SOUTH, NORTH, EAST]));
            if self.shell.finish.wall != materials::RUST {
                let Style { livery, lamp, .. } = self.style;
                pillar.dimmed(if number % 3 == 2 { 0.0 } else { 1.0 }).pillar(livery, self.shell.height, lamp);
            } else {
                pillar.lattice(self.style.livery, self.shell.height);
                pillar.on([0.0, 2.7, 0.32], SOUTH).dress(&|k| k.dimmed(0.3).sconce(self.style.accent, 4.6));
            }
            if number % 2 == 0 {
                let over = pier.turn(pier.pick(&[SOUTH, NORTH])).at([0.0, top - 0.25, 0.9]);
                over.dress(&|k| {
                    k.block(IRON, [0.0, 0.0, -0.4], [0.06, 0.06, 1.0]);
                    k.dimmed(0.3).strip_light(self.style.lamp, 5.6, 0.9);
                });
            }
            pier.girder(STEEL, [-length / 2.0, top, 0.0], [head, top, 0.0], [0.3, 0.45]);
            if number % 3 == 1 {
                pillar.dress(&|k| {
                    k.at([0.0, self.shell.height, 0.0]).coils(TISSUE, [0.6, 0.36], 1.0 - self.shell.height, 0.055)
                });
            }
        }
    }
}
