//! A room's shape, and the named places in it.

use super::{HERE, Kit, Xyz};
use crate::Look;
use nihilo_base::{Vec2, Vec3};
use nihilo_world::{Finish, MaterialId, Room, outline};

/// A room's bare shape.
#[derive(Clone, Debug)]
pub struct Shell {
    /// Its floor plan, which is convex.
    pub outline: Vec<Vec2>,
    /// From floor to ceiling.
    pub height: f32,
    /// How much of the top of each wall leans in.
    pub vault: f32,
    /// What lines it.
    pub finish: Finish,
}

impl Kit<'_> {
    /// Starts a room, and answers with the middle of its floor.
    pub fn room(&self, name: &str, origin: Xyz, shell: &Shell) -> Self {
        let kit = self.at(origin).inside(name);
        kit.plan()
            .room(Room::new(name, shell.outline.clone()).height(shell.height).vault(shell.vault).finish(shell.finish));
        kit.seed(name);
        kit
    }

    /// The name of the room or passage that it is building in.
    pub fn room_name(&self) -> String {
        self.room.map(|room| self.site.borrow().rooms[usize::from(room)].name.clone()).unwrap_or_default()
    }

    /// Notes that the room's walls have been [framed](Self::frame), after which no doorway can be kept clear.
    pub(crate) fn note_framed(&self) {
        if let Some(room) = self.room {
            self.site.borrow_mut().rooms[usize::from(room)].is_framed = true;
        }
    }

    pub(crate) fn is_framed(&self) -> bool {
        self.room.is_some_and(|room| self.site.borrow().rooms[usize::from(room)].is_framed)
    }

    /// Draws this room's or passage's bare walls, floors and ceilings of `material` in `look`. Steps and shots still meet
    /// `material`.
    pub fn reline(&self, material: MaterialId, look: Look) {
        if self.drawn {
            self.site.borrow_mut().linings.push((material, look));
        }
    }

    /// Adds a bay, a pit or a shaft.
    pub fn annex(&self, [x, y, z]: Xyz, shape: Vec<Vec2>, height: f32, finish: Finish) {
        let room = self.room_name();
        self.plan().annex(Room::new(&room, outline::moved(shape, x, z)).floor(y).height(height).finish(finish));
    }

    /// Keeps ribs and panelling `reach` away from a place.
    pub fn opening(&self, at: Xyz, reach: f32) {
        let at = self.point(at);
        self.site.borrow_mut().openings.push((at, reach));
    }

    /// Whether there is no opening within `margin` of here.
    pub fn is_clear(&self, margin: f32) -> bool {
        let here = self.point(HERE);
        let near = |&(at, reach): &(Vec3, f32)| {
            (here - at).with_y(0.0).length() < reach + margin && (here.y - at.y).abs() < 7.0
        };
        !self.site.borrow().openings.iter().any(near)
    }

    /// Asks for navigation nodes along a line.
    pub fn lane(&self, line: &[Xyz]) {
        let line: Vec<_> = line.iter().map(|&at| self.point(at)).collect();
        self.plan().origin(Vec3::ZERO).lane(&line);
    }

    /// Names a place on the floor `ROOM/NAME`, for `Level::mark`. It looks at `toward`.
    pub fn mark(&self, name: &str, at: Xyz, toward: Xyz) {
        let name = [&self.room_name(), "/", name].concat();
        self.plan().origin(Vec3::ZERO).mark(&name, self.point(at), self.point(toward));
    }
}
