//! Furnished places. One description gives what is solid, what is drawn and what gives light, so they cannot drift apart.
//!
//! A [`Kit`] is a place to build at. Calls such as [`at`](Kit::at) and [`row`](Kit::row) move it, and forms such as
//! [`block`](Kit::block) and fittings such as [`pendant`](Kit::pendant) build there. A [`Site`] is the recipe of levels that
//! are described with one.
//!
//! ```
//! use nihilo_base::{Args, vec3};
//! use nihilo_build::{looks::*, *};
//! use nihilo_world::{Size, outline};
//!
//! const OUTPOST: Site = Site::new("outpost", &[describe]);
//!
//! fn describe(kit: &Kit) {
//!     let style = kit.pick(&Style::ALL);
//!     kit.passage(&Passage::new(["dock", "store"], [vec3(5.0, 0.0, 0.0), vec3(15.0, 0.0, 0.0)], style));
//!     for (name, x) in [("dock", 0.0), ("store", 20.0)] {
//!         let shell = Shell { outline: outline::chamfered(10.0, 12.0, 1.5), height: 5.0, vault: 1.2, finish: style.finish };
//!         let room = kit.room(name, [x, 0.0, 0.0], &shell);
//!         room.frame(&shell, STEEL, style.livery, 3.5, 0.35);
//!         room.at([0.0, 3.4, 0.0]).pendant(style.lamp, 9.0, 1.6);
//!     }
//! }
//!
//! let level = OUTPOST.build(Args::seeded(7));
//! assert_eq!(level.check(vec3(0.0, 0.0, 0.0), Size::HUMAN), []);
//! ```

mod fittings;
mod floor;
mod gate;
mod kit;
pub mod looks;
pub mod materials;
mod passage;
mod site;
mod style;
mod workshop;

pub use floor::{Access, Barrier, Chamber, Fitting, Flaw, Floor, Link, Mission, Role, Stop};
pub use gate::Gate;
pub use kit::{EAST, HERE, Hatch, Kit, NORTH, Picture, SIDES, SOUTH, Shell, Stain, WEST, Xyz};
pub use looks::Look;
pub use passage::{Bay, Passage};
pub use site::Site;
pub use style::Style;
