use crate::air::{Air, Cell};
use crate::hull::Hull;
use crate::polygon::{Plane, rightward};
use crate::{Bounds, Doorway, Fault, FaultKind, Finish, MaterialId, Plan, RoomId};
use nihilo_base::Vec3;

/// How far an end is drawn out into its room, so that it opens fully in a slanting wall.
const OVERLAP: f32 = 1.0;

/// A passage for [`Plan::corridor`]. It cuts its own openings.
#[derive(Clone, Debug)]
pub struct Corridor {
    pub(crate) name: String,
    pub(crate) line: Vec<Vec3>,
    width: f32,
    height: f32,
    vault: f32,
    finish: Finish,
    stairs: Option<MaterialId>,
    doorways: [Option<Doorway>; 2],
    dead_end: bool,
}

impl Corridor {
    /// A passage 3 m wide and 3 m high, the middle of whose floor follows `line`: sloping where heights differ, and
    /// curved with [`outline::arc`](crate::outline::arc). Each end lies on the wall of a room or an earlier corridor.
    pub fn new(name: &str, line: impl Into<Vec<Vec3>>) -> Self {
        let (name, line, finish) = (name.into(), line.into(), Finish::default());
        Self {
            name,
            line,
            width: 3.0,
            height: 3.0,
            vault: 0.0,
            finish,
            stairs: None,
            doorways: [None, None],
            dead_end: false,
        }
    }

    /// With this cross-section.
    pub fn section(self, width: f32, height: f32) -> Self {
        Self { width, height, ..self }
    }

    /// With the top `vault` metres of each wall leaning in at 45 degrees.
    pub fn vault(self, vault: f32) -> Self {
        Self { vault, ..self }
    }

    /// Lined with `finish`.
    pub fn finish(self, finish: Finish) -> Self {
        Self { finish, ..self }
    }

    /// With steps of `material` on its slopes.
    pub fn stairs(self, material: MaterialId) -> Self {
        Self { stairs: Some(material), ..self }
    }

    /// With a door at the first point. The doorway takes [`Doorway::DEPTH`] of the line, and is level.
    pub fn start_door(mut self, doorway: Doorway) -> Self {
        self.doorways[0] = Some(doorway);
        self
    }

    /// With a door at the last point.
    pub fn end_door(mut self, doorway: Doorway) -> Self {
        self.doorways[1] = Some(doorway);
        self
    }

    /// Walled off at the last point, where it would otherwise leak.
    pub fn dead_end(self) -> Self {
        Self { dead_end: true, ..self }
    }

    /// Hollows itself out of `air`, and adds its doors and steps to `plan`.
    pub(crate) fn dig(mut self, air: &mut Air, plan: &mut Plan) -> Result<(), Fault> {
        let start = self.line.first().copied().unwrap_or_default();
        let bad_shape = Fault::new(FaultKind::BadShape, &self.name, start);
        let runs = |pair: &[Vec3]| (pair[1] - pair[0]).with_y(0.0).length() > 0.01;
        if self.line.len() < 2 || !self.line.windows(2).all(runs) || !(self.width > 0.0 && self.height > 0.0) {
            return Err(bad_shape);
        }
        let room = air.add_room(&self.name, true, start)?;
        plan.lane(&self.line);
        let mut stubs = Vec::new();
        let mut open = [false; 2];
        for (end, doorway) in std::mem::take(&mut self.doorways).into_iter().enumerate() {
            let (mouth, next) = (self.line[0], self.line[1]);
            let ahead = (next - mouth).with_y(0.0).normalize();
            let host = air.room_near(mouth + Vec3::Y * 0.5 - ahead * 0.05);
            let behind = mouth - ahead * OVERLAP;
            match (host, doorway) {
                (None, Some(doorway)) => return Err(Fault::new(FaultKind::Outside, &doorway.name, mouth)),
                (None, None) => open[end] = end == 0 || !self.dead_end,
                (Some(host), None) => {
                    stubs.push((host, behind, mouth, [self.width, self.height, self.vault], self.finish))
                }
                (Some(host), Some(doorway)) => {
                    // The room reaches to the middle of the door, so that a shut door hides all of the corridor.
                    let (middle, inner) = (mouth + ahead * Doorway::DEPTH / 2.0, mouth + ahead * Doorway::DEPTH);
                    let section = [doorway.width, doorway.height, 0.0];
                    let finish = doorway.frame.map_or(self.finish, Finish::all);
                    if (next - inner).dot(ahead) < 0.01 {
                        return Err(bad_shape);
                    }
                    stubs.extend([(host, behind, middle, section, finish), (room, middle, inner, section, finish)]);
                    self.line[0] = inner;
                    plan.hang(doorway, middle, ahead);
                }
            }
            self.line.reverse();
        }
        for (room, from, to, section, finish) in stubs {
            let hull = tube(from, to, [from - to, to - from], section).ok_or(bad_shape.clone())?;
            air.add(Cell::new(hull, room, finish))?;
        }
        let last = self.line.len() - 2;
        let heading = |index: usize| (self.line[index + 1] - self.line[index]).with_y(0.0).normalize();
        for index in 0..=last {
            let (from, to, ahead) = (self.line[index], self.line[index + 1], heading(index));
            let mitres = [-ahead - heading(index.saturating_sub(1)), ahead + heading(last.min(index + 1))];
            let hull = tube(from, to, mitres, [self.width, self.height, self.vault]).ok_or(bad_shape.clone())?;
            let mut cell = Cell::new(hull, room, self.finish);
            cell.open.extend((open[0] && index == 0).then_some(-ahead));
            cell.open.extend((open[1] && index == last).then_some(ahead));
            air.add(cell)?;
            if let Some(material) = self.stairs.filter(|_| (to.y - from.y).abs() > 0.1) {
                plan.stairs(from, to, self.width, material);
            }
        }
        Ok(())
    }
}

/// A glazed opening that waits to be cut.
#[derive(Clone, Debug)]
pub(crate) struct Window {
    pub sill: [Vec3; 2],
    pub width: f32,
    pub height: f32,
    pub frame: MaterialId,
}

impl Window {
    pub fn cut(self, air: &mut Air) -> Result<(), Fault> {
        let Self { sill: [from, to], width, height, frame } = self;
        let fault = |kind, at| Fault::new(kind, "window", at);
        let host = |at| air.room_near(at + Vec3::Y * height / 2.0).ok_or(fault(FaultKind::Outside, at));
        let room: RoomId = host(to).and(host(from))?;
        let hull =
            tube(from, to, [from - to, to - from], [width, height, 0.0]).ok_or(fault(FaultKind::BadShape, from))?;
        air.add(Cell { glazed: true, ..Cell::new(hull, room, Finish::all(frame)) })
    }
}

/// The air over the floor line `from`–`to`, ended by upright planes that look along `ends`.
fn tube(from: Vec3, to: Vec3, ends: [Vec3; 2], [width, height, vault]: [f32; 3]) -> Option<Hull> {
    let right = rightward(to - from);
    let up = right.cross(to - from);
    let mut planes = vec![Plane::through(from, -up), Plane::through(from + Vec3::Y * height, up)];
    planes.extend([Plane::through(from, ends[0].with_y(0.0)), Plane::through(to, ends[1].with_y(0.0))]);
    for side in [right, -right] {
        let shoulder = from + side * width / 2.0 + Vec3::Y * (height - vault);
        let lean = (to - from).cross(Vec3::Y - side);
        planes.extend([Plane::through(shoulder, side), Plane::through(shoulder, lean * lean.y.signum())]);
    }
    let finite = planes.iter().all(|plane| plane.offset.is_finite());
    Hull::behind(Bounds::of(&[from, to]).grow(width + height), &planes).filter(|_| finite)
}
