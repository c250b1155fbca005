//! The openings between rooms, and what is seen and heard through them.

use crate::polygon::{Plane, middle};
use crate::search::{cheapest, cost};
use crate::{Bounds, Door, DoorId, Doors, Level, RoomId};
use nihilo_base::glam::Mat4;
use nihilo_base::{Rect, Vec2, Vec3, vec2, vec3};

/// An eye this near an opening may see anything through it.
const IN_THE_OPENING: f32 = 0.1;
/// The detour that a sound would sooner take than pass a shut door.
const BARRIER_DETOUR: f32 = 20.0;

/// An opening between two rooms.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Portal {
    /// The rooms on either side.
    pub rooms: [RoomId; 2],
    /// Its convex outline.
    pub points: Vec<Vec3>,
    /// Square to it, from `rooms[0]` to `rooms[1]`.
    pub normal: Vec3,
    /// The door that shuts it.
    pub door: Option<DoorId>,
    /// Whether it is a window.
    pub glazed: bool,
}

/// The way a sound takes to a listener.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SoundPath {
    /// How far it travels.
    pub distance: f32,
    /// Where it seems to come from: the last opening that it passes, or the source if that is in the same room.
    pub arrives_from: Vec3,
    /// The windows and shut doors that it crosses. A door half open counts a half.
    pub barriers: f32,
}

impl Level {
    /// Each portal of `room`, with its number and the room beyond.
    pub(crate) fn exits(&self, room: RoomId) -> impl Iterator<Item = (usize, &Portal, RoomId)> {
        self.rooms()[room.index()].portals.iter().map(move |&index| {
            let portal = &self.portals()[index];
            (index, portal, portal.rooms[usize::from(portal.rooms[0] == room)])
        })
    }

    /// The doors of `room`, in the order of [`doors`](Self::doors).
    pub fn doors_of(&self, room: RoomId) -> impl Iterator<Item = &Door> {
        self.doors().iter().filter(move |door| door.rooms.contains(&room))
    }

    /// The rooms that a perspective camera at `eye` may see, its own first. All of them, if it is in none.
    pub fn visible_rooms(&self, eye: Vec3, view_projection: Mat4, doors: &Doors) -> Vec<RoomId> {
        self.windows(eye, view_projection, doors).into_iter().map(|(room, _)| room).collect()
    }

    /// The [`visible_rooms`](Self::visible_rooms), each with the part of the screen through which it shows, from −1 to 1
    /// with y up.
    pub fn windows(&self, eye: Vec3, view_projection: Mat4, doors: &Doors) -> Vec<(RoomId, Rect)> {
        let screen = Rect::new(-1.0, -1.0, 2.0, 2.0);
        let Some(start) = self.room_at(eye) else { return self.rooms().iter().map(|room| (room.id, screen)).collect() };
        let mut seen = vec![(start, screen)];
        let mut queue = vec![0];
        while let Some(entry) = queue.pop() {
            let (room, window) = seen[entry];
            for (_, portal, beyond) in self.exits(room) {
                if portal.door.is_some_and(|door| doors.openness(door) == 0.0) {
                    continue;
                }
                let outward = if portal.rooms[0] == room { portal.normal } else { -portal.normal };
                let Some(through) = narrow(window, portal, outward, eye, view_projection) else { continue };
                match seen.iter().position(|&(room, _)| room == beyond) {
                    Some(entry) => {
                        let old = seen[entry].1;
                        seen[entry].1 = Rect { min: old.min.min(through.min), max: old.max.max(through.max) };
                        queue.extend((seen[entry].1 != old).then_some(entry));
                    }
                    None => {
                        queue.push(seen.len());
                        seen.push((beyond, through));
                    }
                }
            }
        }
        seen
    }

    /// The easiest way for a sound from `source` to `listener`. `None` if nothing joins their rooms. Out of doors it is
    /// the straight one.
    pub fn sound_path(&self, source: Vec3, listener: Vec3, doors: &Doors) -> Option<SoundPath> {
        const SOURCE: u32 = u32::MAX;
        const LISTENER: u32 = u32::MAX - 1;
        let mut path = SoundPath { distance: 0.0, arrives_from: source, barriers: 0.0 };
        if self.ground.is_some() {
            return Some(SoundPath { distance: source.distance(listener), ..path });
        }
        let (first, last) = (self.room_at(source)?, self.room_at(listener)?);
        if first != last {
            let portal = |state: u32| self.portals().get(state as usize);
            let place = |state: u32| {
                portal(state).map_or(if state == SOURCE { source } else { listener }, |it| middle(&it.points))
            };
            let barrier = |state: u32| {
                portal(state).map_or(0.0, |it| it.door.map_or(it.glazed.into(), |door| 1.0 - doors.openness(door)))
            };
            let mut next = |&state: &u32| {
                let (rooms, here) = (portal(state).map_or([first; 2], |portal| portal.rooms), place(state));
                let exits = rooms.iter().flat_map(|room| &self.rooms()[room.index()].portals).map(|&exit| exit as u32);
                let onward = exits.chain(rooms.contains(&last).then_some(LISTENER));
                onward.map(|to| (to, cost(here.distance(place(to)) + BARRIER_DETOUR * barrier(to)))).collect()
            };
            let mut estimate = |&state: &u32| cost(place(state).distance(listener));
            let states = cheapest(SOURCE, &mut next, &mut estimate, &mut |&state| state == LISTENER)?;
            for &state in &states[1..states.len() - 1] {
                path.distance += path.arrives_from.distance(place(state));
                path.barriers += barrier(state);
                path.arrives_from = place(state);
            }
        }
        path.distance += path.arrives_from.distance(listener);
        Some(path)
    }
}

/// The part of `window` that looks out through `portal`.
fn narrow(window: Rect, portal: &Portal, outward: Vec3, eye: Vec3, view_projection: Mat4) -> Option<Rect> {
    if Bounds::of(&portal.points).grow(IN_THE_OPENING).touches(Bounds::at(eye)) {
        return Some(window);
    } else if outward.dot(eye - portal.points[0]) > 0.0 {
        return None;
    }
    let project = |point: &Vec3| view_projection * point.extend(1.0);
    let points = portal.points.iter().map(project).map(|clip| vec3(clip.x, clip.y, clip.w)).collect();
    let in_front = Plane { normal: Vec3::NEG_Z, offset: -0.005 }.clip(points);
    let on_screen = in_front.iter().map(|point| vec2(point.x, point.y) / point.z);
    let (min, max) = on_screen.fold((Vec2::MAX, Vec2::MIN), |(min, max), point| (min.min(point), max.max(point)));
    let (min, max) = (min.max(window.min), max.min(window.max));
    min.cmple(max).all().then_some(Rect { min, max })
}
