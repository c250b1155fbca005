//! The colours of the station's lamps. A room has one of them for its key, and one for its accent.

/// Old tubes, and daylight through ice.
pub const COLD: u32 = 0xc4dcf0;
/// Work lamps and fire.
pub const SODIUM: u32 = 0xffbc7c;
/// Surgical lamps.
pub const SICKLY: u32 = 0xd0ecd4;
/// Screens.
pub const PHOSPHOR: u32 = 0x88f0a8;
/// Coolant, the shaft and SYNC.
pub const GLACIAL: u32 = 0xa0e0ec;
