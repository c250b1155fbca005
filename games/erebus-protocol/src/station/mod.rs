//! The station: twelve rooms that spiral down and end beneath where they began. North is −z.
//!
//! ```text
//!   sync-lab ────── archive ────── hydroponics           research, −6 to −9 m
//!       └───── control ·················┘ ║
//!            ╔═════╝ (window)          medical ────── quarters
//!   coolant ─ pump-hall                   :               │      habitat, 0 m
//!    -ring       :       lift ═ lift-dock ─── mess ───────┘
//!      │         :                  :
//!   reactor-hall ┘                  :                     reactor, −15 to −27 m
//!      ╚═════════ borehole ·········┘            ═ bulkhead    ··· shortcut
//! ```
//!
//! The intended order is that of [`ROOMS`]. Both ends of every corridor have a door, named `room/other-room` for the
//! room it opens from. The story's own doors have names instead. Corridors are `room~other-room`.
//!
//! | Door | In | Leads to |
//! | --- | --- | --- |
//! | `bulkhead-research` | medical | hydroponics |
//! | `bulkhead-reactor` | control | pump-hall |
//! | `bulkhead-borehole` | reactor-hall | borehole |
//! | `bulkhead-lift` | lift-dock | the lift's cage: the last bulkhead |
//! | `shortcut-habitat` | mess | medical, closing the habitat's loop |
//! | `shortcut-research` | hydroponics | control, closing the research loop |
//! | `shortcut-reactor` | pump-hall | reactor-hall's gallery, closing the reactor's loop |
//! | `shortcut-lift` | lift-dock | borehole, by the service stairs |
//!
//! A shortcut is in the room that the player reaches first, so that it is seen locked before it is opened.
//!
//! Each room has a mark of its own name to stand at, two cameras `room/view-a` and `room/view-b`, places for enemies
//! to appear `room/entry-1` to `-3`, places for pickups `room/cache-1` to `-3`, and a mark facing each console, such
//! as `medical/records`. `lift/cage` is inside the lift.

pub mod circuits;
pub(crate) mod fans;
pub(crate) mod hues;
pub(crate) mod incidents;
mod passages;
pub(crate) mod props;
mod rooms;
pub(crate) mod weather;
mod zone;

use nihilo::build::Site;
use nihilo::build::looks::{FROST, OIL};
use nihilo::world::{Level, Mark};
use nihilo::{Args, Color, steps};
use rooms::*;
pub use zone::Zone;

/// The rooms in the order they are meant to be found, which is also their order in [`Level::rooms`].
pub const ROOMS: [(&str, Zone); 12] = [
    ("lift-dock", Zone::Habitat),
    ("mess", Zone::Habitat),
    ("quarters", Zone::Habitat),
    ("medical", Zone::Habitat),
    ("hydroponics", Zone::Research),
    ("archive", Zone::Research),
    ("sync-lab", Zone::Research),
    ("control", Zone::Research),
    ("pump-hall", Zone::Reactor),
    ("coolant-ring", Zone::Reactor),
    ("reactor-hall", Zone::Reactor),
    ("borehole", Zone::Reactor),
];

/// The doors that only the story opens, in the order it does.
pub const BULKHEADS: [&str; 4] = ["bulkhead-research", "bulkhead-reactor", "bulkhead-borehole", "bulkhead-lift"];

/// The doors that start locked, and close a loop when the story unlocks them.
pub const SHORTCUTS: [&str; 4] = ["shortcut-habitat", "shortcut-research", "shortcut-reactor", "shortcut-lift"];

/// Its description: the passages, then the rooms in the order of [`ROOMS`].
pub const SITE: Site = Site::new(
    "station",
    &[
        passages::habitat,
        passages::research,
        passages::reactor,
        lift_dock::furnish,
        mess::furnish,
        quarters::furnish,
        medical::furnish,
        hydroponics::furnish,
        archive::furnish,
        sync_lab::furnish,
        control::furnish,
        pump_hall::furnish,
        coolant_ring::furnish,
        reactor_hall::furnish,
        borehole::furnish,
        fans::ducts,
    ],
)
.ambient(Color::hex(0x1d242d))
.gloom(0.45)
.alarm(circuits::ALARM)
.weathered(weather::worn)
.stains([props::BLOOD, FROST, OIL]);

/// Builds the station.
pub fn build() -> Level {
    steps::finish(build_in_steps())
}

pub(crate) fn mark<'a>(level: &'a Level, name: &str) -> &'a Mark {
    level.mark(name).unwrap_or_else(|| panic!("the station has no mark `{name}`"))
}

pub(crate) async fn build_in_steps() -> Level {
    SITE.build_in_steps(Args::default()).await.unwrap_or_else(|fault| panic!("the station's plan is wrong: {fault}"))
}
