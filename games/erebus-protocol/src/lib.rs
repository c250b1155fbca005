//! Erebus Protocol: a first-person horror shooter in a station 3,940 metres below the Ross Ice Shelf.
//!
//! ```
//! let level = erebus_protocol::station::build();
//! assert!(level.mark("lift-dock").is_some());
//! ```

pub mod audio;
pub mod station;
