//! A level as one list of convex solids, and everything that derives from it. Y is up and lengths are metres.
//!
//! Describe [`Room`]s, [`Corridor`]s and [`Solid`]s in a [`Plan`], and build it into a [`Level`], which never changes.
//! A [`Layout`] does that for any seed, and a [`Landscape`] builds a level that is out of doors.
//! What does change is small, serialisable and yours to own: [`Doors`], each [`Body`] and each [`Follower`].
//!
//! | To | Call |
//! | --- | --- |
//! | shoot, see, cast shadows | [`Level::ray`], [`Level::blocked`] |
//! | move | [`Body::step`], [`Doors::step`] |
//! | find the way | [`Navigator::path`], [`Follower::steer`], [`Crowd`] |
//! | draw | [`Level::geometry`], [`Level::faces`], [`Level::visible_rooms`], [`Level::lights`] |
//! | hear | [`Level::sound_path`] |
//! | find mistakes | [`Level::check`] |
//!
//! ```
//! use nihilo_base::{Vec3, vec2, vec3};
//! use nihilo_world::*;
//!
//! let mut plan = Plan::new();
//! plan.room(Room::new("hall", outline::rectangle(10.0, 8.0)).height(4.0));
//! plan.add(Solid::block(vec3(0.0, 0.0, 3.0), vec3(2.0, 1.0, 1.0)));
//! plan.corridor(Corridor::new("ramp", [vec3(5.0, 0.0, 0.0), vec3(15.0, -2.0, 0.0)]).start_door(Doorway::new("gate")));
//! plan.origin(vec3(18.0, -2.0, 0.0)).room(Room::new("cellar", outline::rectangle(6.0, 6.0)));
//! let level = plan.build()?;
//! assert_eq!(level.check(Vec3::ZERO, Size::HUMAN), []);
//!
//! let mut doors = Doors::open(&level);
//! let mut body = Body::new(Vec3::ZERO, Size::HUMAN);
//! for _ in 0..300 {
//!     body.step(&level, &doors, &Gait::WALK, Intent::walk(vec2(4.0, 0.0)), 1.0 / 60.0);
//!     doors.step(&level, [&body], 1.0 / 60.0);
//! }
//! assert_eq!(level.room_at(body.center()), level.room_named("cellar"));
//! # Ok::<(), Fault>(())
//! ```

mod air;
mod body;
mod bvh;
mod check;
mod corridor;
mod crowd;
mod door;
mod face;
mod fault;
mod follower;
mod heuristic;
mod hull;
mod land;
mod layout;
mod level;
mod light;
mod navigator;
mod nodes;
pub mod outline;
mod plan;
mod polygon;
mod portal;
mod room;
mod search;
mod solid;
mod structure;
mod trace;
mod walk;

pub use body::{Body, Gait, Intent, Size, Stride};
pub use corridor::Corridor;
pub use crowd::Crowd;
pub use door::{Door, DoorId, Doors, Doorway};
pub use face::Face;
pub use fault::{Fault, FaultKind};
pub use follower::Follower;
pub use land::{DrawnLand, Land, Landscape, Scatter, Surfaces};
pub use layout::{Layout, LevelRecipe};
pub use level::{Level, Mark};
pub use light::LitRoom;
pub use navigator::{Navigator, Path};
pub use nihilo_shape::{Light, LightGroup, MaterialId};
pub use plan::Plan;
pub use polygon::Bounds;
pub use portal::{Portal, SoundPath};
pub use room::{Finish, Room, RoomId, RoomInfo};
pub use solid::{Solid, Stops};
pub use structure::Walkway;
pub use trace::Hit;
