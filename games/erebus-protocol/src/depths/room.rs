//! What a theme furnishes: a room of any convex shape, with its doors anywhere.
//!
//! A centrepiece stays within [`CENTREPIECE`] of the middle, and furniture within 1.4 m of a wall or on a pier that stands
//! out from one. Between them is a ring that the largest body can walk round.

use super::{Job, LIFT, RELAYS, SPARE_KEY, Sight, TASK, TRACE};
use crate::station::hues::COLD;
use crate::station::incidents::*;
use crate::station::props::*;
use nihilo::build::looks::*;
use nihilo::build::*;
use nihilo::starter::props::{Decay, Machines};
use nihilo::{Vec2, Vec3, vec2};

const CENTREPIECE: f32 = 2.1;
pub const RING: f32 = 3.5;
const CONSOLE: f32 = 5.1;
pub const WATER: Look = enamel(0x141c20).wet(100);

pub struct Room<'a> {
    /// In the middle of its floor.
    pub k: Kit<'a>,
    pub shell: &'a Shell,
    pub style: Style,
}

impl<'a> Room<'a> {
    pub fn new(k: &Kit<'a>, shell: &'a Shell, style: Style) -> Self {
        Self { k: k.clone(), shell, style }
    }

    /// How high its walls are before they lean in.
    pub fn eaves(&self) -> f32 {
        self.shell.height - self.shell.vault
    }

    /// Places along the walls, `pitch` apart, that are clear of corners, doors and consoles. Each faces in.
    pub fn bays(&self, pitch: f32) -> Vec<Kit<'a>> {
        let walls = self.k.walls(self.shell);
        let bays = walls.iter().flat_map(|(wall, length)| wall.row(((length - 1.6) / pitch) as u8, pitch));
        bays.filter(|bay| bay.is_clear(pitch / 2.0)).collect()
    }

    /// How far a point of the floor is from the nearest wall.
    pub fn room_round(&self, point: Vec2) -> f32 {
        let corners = &self.shell.outline;
        let side = |corner: usize| (corners[(corner + 1) % corners.len()] - corners[corner]).normalize();
        (0..corners.len()).map(|corner| side(corner).perp_dot(point - corners[corner])).fold(f32::MAX, f32::min)
    }

    /// Up to `most` places for cover of about 2 m across, with a way all round. Only a large room has any.
    pub fn cover(&self, most: usize) -> Vec<Kit<'a>> {
        let mut places = Vec::new();
        for _ in 0..40 {
            let point = vec2(self.k.spread(12.0), self.k.spread(9.0));
            let place = self.k.on([point.x, 0.0, point.y], self.k.spread(180.0));
            if places.len() < most && point.length() > RING + 2.3 && self.room_round(point) > 3.0 && place.is_clear(2.2)
            {
                place.opening(HERE, 1.6);
                places.push(place);
            }
        }
        places
    }

    /// Ribs, panelling and pipes.
    pub fn frame(&self, rib: Look) {
        self.k.frame(self.shell, rib, self.style.livery, 3.8, 0.36);
        self.k.services(self.shell, self.style.livery, self.eaves() - 0.9, 0.13);
        self.k.pipework(self.shell, 3.2);
        self.k.litter(24, 5.0, 5.0);
    }

    /// A shaded lamp `height` above a place.
    pub fn hang(&self, over: &Kit, height: f32, color: u32, reach: f32) {
        over.at([0.0, height, 0.0]).pendant(color, reach, self.shell.height - height);
    }

    /// A lamp beyond the centrepiece, which throws its shadow through the mist at whoever comes through this `door`.
    pub fn backlight(&self, k: &Kit, door: Vec3) {
        let (middle, offset) = (k.point(HERE), door - k.point(HERE));
        let toward = Vec3::from(Vec3::AXES.map(|axis| (k.point(axis.into()) - middle).dot(offset)));
        let toward = toward.with_y(0.0).normalize();
        let side = toward.cross(Vec3::Y) * k.pick(&SIDES);
        let lamp = toward * -4.6 + side * k.range(1.4, 2.8) + Vec3::Y * k.range(3.0, 3.6);
        let key = k.pick(&[COLD, COLD, self.style.lamp]);
        k.dimmed(1.1).backlight(lamp.into(), (toward * 2.0).into(), key, self.shell.height - lamp.y);
        // A lesser one keeps the other side of the room from being a void.
        let lamp = toward * -1.6 - side * 4.8 + Vec3::Y * 3.2;
        let foot = (lamp + toward * 1.5).with_y(0.0);
        k.dimmed(0.36).hazy(0.6).backlight(lamp.into(), foot.into(), self.style.accent, self.shell.height - lamp.y);
    }

    /// Someone was dragged away from the ring.
    pub fn struggle(&self) {
        let start = self.k.turn(self.k.spread(180.0)).at([0.0, 0.0, RING - 0.8]);
        start.blood_trail([1.2, 0.0, 2.6]);
        Sight::Fallen.mark(&[start.on([0.4, 0.0, 0.9], 25.0)]);
    }

    /// Stains here and there on the floor.
    pub fn spills(&self, count: u8, stain: Stain, tint: u32) {
        (0..count).for_each(|_| self.k.scattered(4.5, 4.5).spill(stain, tint, HERE, self.k.range(1.5, 3.5)));
    }

    /// Dressing, for any theme: the thing has a hold on the roof and the walls.
    pub fn decay(&self, k: &Kit) {
        let (top, is_built) = (self.shell.height, self.shell.finish.ceiling != materials::ICE);
        for (roof, number) in k.at([0.0, top, 0.0]).ring(8, k.range(0.0, 1.0), 0.0).iter().zip(0..) {
            let roof = roof.at([0.0, 0.0, -k.range(3.2, 5.0)]);
            // Nothing hangs in the face of someone who has just come in.
            if number % 4 != 0 && !roof.at([0.0, -top, 0.0]).is_clear(2.0) {
                continue;
            }
            match number % 4 {
                0 => roof.nest(k.range(2.0, 3.2), 1.3),
                2 => roof.cocoon(TISSUE, top - k.range(4.2, 4.6)),
                1 if is_built => roof.row(2, 0.5).iter().for_each(|k| k.chain(top - k.range(2.5, 3.2))),
                3 if is_built => roof.fallen_panel(top - 2.0),
                _ => {}
            }
        }
        if is_built {
            self.services(k);
            k.arcade(self.shell, self.style.livery, self.style.lamp, 3.8);
            for outlet in k.ring(3, k.range(0.0, 1.0), 1.2) {
                outlet.trunking([0.0, 0.0, 1.0 - self.room_round(Vec2::ZERO)], 5);
            }
            k.ring(k.detail(9, 18), 0.0, 4.4).iter().for_each(|floor| floor.wreckage(1, 1.2, 1.2));
            let dropped = k.turn(k.spread(180.0)).on([0.0, 0.0, 4.2], 165.0);
            dropped.key().dimmed(0.3).dropped_lamp(self.style.lamp);
        } else if self.shell.finish.floor == materials::SNOW {
            k.ring(3, 0.0, 2.0).iter().for_each(|outlet| outlet.at([0.0, 0.06, 0.0]).trunking([0.0, 0.0, -6.0], 4));
        }
        for (wall, length) in k.walls(self.shell).iter().step_by(2) {
            let place = wall.at([k.spread(length * 0.3), k.range(0.2, 1.2), 0.04]);
            if is_built && place.is_clear(2.0) {
                place.infestation(k.range(2.4, 3.6), 0.45);
            }
        }
    }

    /// Trusses and ducts under the roof, drains in the floor, and lamps that pool on the way round the centrepiece.
    fn services(&self, k: &Kit) {
        let reach = self.shell.outline.iter().fold(Vec2::ZERO, |most, corner| most.max(corner.abs()));
        let roof = k.at([0.0, self.eaves().max(4.1), 0.0]);
        for side in SIDES {
            k.at([0.0, 0.0, side * 2.7]).inlay(SLOTS, reach.x * 2.0, 0.4);
            roof.girder(STEEL, [-reach.x, 0.3, side * 2.9], [reach.x, 0.3, side * 2.9], [0.25, 0.4]);
            roof.on([side * 3.4, -0.2, 0.0], EAST).duct(reach.y * 2.0, 0.8, 0.5);
            roof.pipe(self.style.livery, &[[side * 4.3, -0.1, -reach.y], [side * 4.3, -0.1, reach.y]], 0.14);
            roof.at([side * 3.4, -0.3, side * -3.4]).looms(
                [side * -5.4, 0.4, side * 0.6],
                7,
                self.eaves().max(4.1) - 2.6,
            );
            if side > 0.0 && self.shell.height < 6.5 {
                k.at([side * 2.6, 3.0, side * 2.9]).sheeting(PLASTIC, 2.5, 2.6, self.eaves().max(4.1) - 2.8);
            }
            roof.on([side * 3.4, -0.45, side * 2.0], EAST).dimmed(0.2 + 0.1 * side).strip_light(
                self.style.lamp,
                6.5,
                1.2,
            );
        }
    }

    /// A sheet of black water over the floor.
    pub fn flood(&self) {
        let profile: Vec<_> = self.shell.outline.iter().map(|corner| [corner.y, corner.x]).collect();
        self.k.trim().at([0.0, 0.02, 0.0]).roll(-90.0).slab(WATER, &profile, 0.04);
    }

    fn name(&self, name: &str, place: &Kit, at: Xyz) {
        self.k.plan().origin(Vec3::ZERO).mark(name, place.point(at), place.point(HERE));
    }

    /// A console that faces the middle, away from the doors.
    fn console(&self, name: &str) -> Kit<'a> {
        let places = self.k.ring(16, self.k.range(0.0, 16.0), CONSOLE);
        let place = places.iter().find(|place| place.is_clear(2.4)).unwrap_or(&places[0]).clone();
        place.console("console");
        place.opening(HERE, 1.6);
        self.name(name, &place, [0.0, 0.0, 1.2]);
        place
    }

    /// Makes the marks and the consoles that the rules know, and gives a free place.
    pub fn mark_places(&self, role: Role, job: Job) -> Xyz {
        let k = &self.k;
        let ring = k.ring(6, k.range(0.0, 1.0), RING);
        for (pair, number) in ring.chunks(2).zip(["1", "2", "3"]) {
            pair[0].mark(&["entry-", number].concat(), HERE, [0.0, 0.0, -1.0]);
            pair[1].mark(&["cache-", number].concat(), HERE, [0.0, 0.0, 1.0]);
        }
        let corners = (0..=12_u8).map(|corner| Vec2::from_angle(f32::from(corner) * nihilo::math::TAU / 12.0) * RING);
        k.lane(&corners.map(|corner| [corner.x, 0.0, corner.y]).collect::<Vec<_>>());
        match role {
            Role::Key(0) => {
                let console = self.console(TASK);
                self.name(TRACE, &console, [0.3, 0.0, 1.1]);
                for (pole, name) in k.ring(3, 0.0, CENTREPIECE + 0.15).iter().zip(RELAYS).filter(|_| job == Job::Relays)
                {
                    pole.airy().limp().drum(STEEL, HERE, 0.05, 2.3);
                    k.plan().origin(Vec3::ZERO).view(name, pole.point([0.0, 2.6, 0.0]), k.point(HERE));
                }
            }
            Role::Key(_) => _ = self.console(SPARE_KEY),
            Role::Goal => _ = self.console(LIFT),
            _ => {}
        }
        [RING, 0.0, 0.0]
    }
}
