//! A room's shape, and the places in it that the rules know by name.

use super::{HERE, Kit, Xyz};
use nihilo::world::{Finish, Room, outline};
use nihilo::{Vec2, Vec3};

/// A room's bare shape.
pub struct Shell {
    pub outline: Vec<Vec2>,
    pub height: f32,
    pub vault: f32,
    pub finish: Finish,
}

pub struct Places {
    pub stand: Xyz,
    /// Each an eye, and what it looks at.
    pub views: [[Xyz; 2]; 2],
    /// Each has room for the largest body.
    pub entries: [Xyz; 3],
    pub caches: [Xyz; 3],
}

impl Kit<'_> {
    /// Starts a room, and answers with the middle of its floor.
    pub fn room(&self, name: &'static str, origin: Xyz, shell: &Shell) -> Self {
        let kit = Self { room: name, ..self.at(origin).inside(name) };
        kit.plan()
            .room(Room::new(name, shell.outline.clone()).height(shell.height).vault(shell.vault).finish(shell.finish));
        kit.seed(name);
        kit
    }

    /// Adds a bay, a pit or a shaft.
    pub fn annex(&self, [x, y, z]: Xyz, shape: Vec<Vec2>, height: f32, finish: Finish) {
        self.plan().annex(Room::new(self.room, outline::moved(shape, x, z)).floor(y).height(height).finish(finish));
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

    pub fn mark(&self, name: &str, at: Xyz, toward: Xyz) {
        self.plan().origin(Vec3::ZERO).mark(&[self.room, "/", name].concat(), self.point(at), self.point(toward));
    }

    /// The marks that every room has.
    pub fn places(&self, Places { stand, views, entries, caches }: &Places) {
        self.plan().mark(self.room, Vec3::from(*stand), Vec3::ZERO);
        for (name, &[eye, toward]) in ["/view-a", "/view-b"].into_iter().zip(views) {
            self.plan().view(&[self.room, name].concat(), eye.into(), toward.into());
        }
        for (kind, places) in [("entry-", entries), ("cache-", caches)] {
            for (number, &at) in ["1", "2", "3"].into_iter().zip(places) {
                self.mark(&[kind, number].concat(), at, HERE);
            }
        }
    }
}
