//! The game's few colours, as ramps from dark to light.

use nihilo::Color;
use nihilo::paint::Ramp;

pub const FLOOR: Ramp = Ramp::new(&[0x120d18, 0x1e1826, 0x2b2334, 0x3a3042, 0x4c4052, 0x665664, 0x8a747a]);
pub const STEEL: Ramp = Ramp::new(&[0x120d18, 0x2b2334, 0x4c4052, 0x746474, 0xa8949a, 0xd8c4b8, 0xfff4dc]);
pub const SCORCHED: Ramp = Ramp::new(&[0x1c0c14, 0x3c1a24, 0x68302e, 0x98503c, 0xc87c54, 0xf0b480, 0xfff4dc]);
pub const MOLTEN: Ramp = Ramp::new(&[0x2c0810, 0x68101a, 0xb01c1c, 0xec4420, 0xff8c30, 0xffd060, 0xfff4dc]);
pub const COPPER: Ramp = Ramp::new(&[0x1c0c14, 0x52241e, 0x8c4428, 0xc87838, 0xffd090]);
pub const TEAL: Ramp = Ramp::new(&[0x0c1218, 0x16303a, 0x245456, 0x44847a, 0xa0d0b0]);
pub const HAZARD: Ramp = Ramp::new(&[0x2c1a10, 0x744a14, 0xc8901c, 0xf4c434, 0xfff090]);
pub const SOOT: Ramp = Ramp::new(&[0x08060c, 0x0c0910, 0x120d18, 0x1e1826, 0x3a3042]);
pub const PAPER: Ramp = Ramp::new(&[0x68504c, 0xb09880, 0xe8d8b4, 0xf8ecd0, 0xfff4dc]);
pub const ICE: Ramp = Ramp::new(&[0x24405c, 0x5c94b8, 0xa8dcec, 0xdcf8ff, 0xffffff]);

/// In the order of [`Kind`](crate::sim::Kind).
pub const KINDS: [Ramp; 4] = [
    Ramp::new(&[0x440a16, 0x9c1824, 0xf43c30, 0xff8c58, 0xffe8c0]),
    Ramp::new(&[0x0c1c4c, 0x14509c, 0x209cf0, 0x70dcff, 0xe8fcff]),
    Ramp::new(&[0x0c2c1c, 0x207428, 0x68cc30, 0xc4f458, 0xf8ffd0]),
    Ramp::new(&[0x2c0c48, 0x7020a4, 0xc448ec, 0xf498ff, 0xffe8ff]),
];

pub const INK: Color = SOOT.shade(0);
pub const CREAM: Color = STEEL.shade(6);
pub const AMBER: Color = HAZARD.shade(3);
pub const ALARM: Color = KINDS[0].shade(2);
pub const DIM: Color = STEEL.shade(4);
