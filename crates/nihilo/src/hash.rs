//! The 64-bit FNV-1a hash, for states and checksums.

use serde::Serialize;

/// Sixteen hexadecimal digits that change when anything in `value` does.
pub fn of(value: &impl Serialize) -> String {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", crate::json::write(value).bytes().fold(0xcbf2_9ce4_8422_2325, step))
}
