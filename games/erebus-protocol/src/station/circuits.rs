//! The station's groups of lights.

use nihilo::LightGroup;

/// Most lamps, which a power cut puts out.
pub const MAINS: LightGroup = LightGroup::MAIN;
/// Torches and headlamps, which nothing dims.
pub const BATTERY: LightGroup = LightGroup::new(3);
/// Dying tubes, which flicker.
pub const FAILING: LightGroup = LightGroup::new(1);
/// Red beacons, dark until the alarm is raised.
pub const ALARM: LightGroup = LightGroup::new(2);
