//! The unpacker as a module, which the shell's `unpack.js` calls.
#![expect(unsafe_code, reason = "the page gives it memory by address")]

use crate::unpacker::Unpacker;
use core::slice;

static mut UNPACKER: Unpacker = Unpacker::ZERO;

/// As [`Unpacker::advance`].
///
/// # Safety
///
/// The page must have added both ranges to the memory, apart from each other.
#[unsafe(no_mangle)]
unsafe extern "C" fn advance(
    packed: *const u8,
    arrived: usize,
    is_whole: bool,
    wasm: *mut u8,
    size: usize,
    steps: usize,
) -> usize {
    let unpacker = &raw mut UNPACKER;
    // SAFETY: the module has one thread, and calls nothing outside it.
    unsafe {
        (*unpacker).advance(
            slice::from_raw_parts(packed, arrived),
            is_whole,
            slice::from_raw_parts_mut(wasm, size),
            steps,
        )
    }
}

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
