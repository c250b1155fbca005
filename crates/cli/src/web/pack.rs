//! Packs a game's wasm, as `unpack.js` reads it.
//!
//! Each kind of operand moves to a stream of its own, where it is among its like, and LZMA then packs the streams. They
//! follow a header: a rule for each opcode, and where each stream ends. The page follows the same rules, so a byte
//! that is mistaken for an opcode costs only a little size.

use anyhow::Result;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::io::Write;

/// Stream 0 has the opcodes. What follows the code comes after the last stream, unchanged.
const STREAMS: usize = 9;
/// In a rule, beside the operand's stream: a number comes first and stays with the opcode.
const LEADING: u8 = 16;
/// The operand is four bytes, and not a number of any length.
const FOUR: u8 = 32;
const CODE_SECTION: u8 = 10;

fn rule(opcode: u8) -> u8 {
    match opcode {
        // Calls, and the prefixes of longer opcodes.
        0x10 | 0xfc | 0xfd => LEADING,
        // Reading and writing locals.
        0x20 => 1,
        0x21 | 0x22 => 2,
        // Loads and stores, with their alignment first.
        0x28..=0x35 => LEADING | 3,
        0x36..=0x3e => LEADING | 4,
        // Constants.
        0x41 => 5,
        0x42 => 6,
        0x43 => FOUR | 7,
        // Branches.
        0x0c | 0x0d => 8,
        _ => 0,
    }
}

/// Takes the LEB128 number that `bytes` starts with.
fn number<'a>(bytes: &mut &'a [u8]) -> &'a [u8] {
    let length = bytes.iter().position(|&byte| byte < 128).map_or(bytes.len(), |last| last + 1);
    bytes.split_off(..length).unwrap_or_default()
}

/// How many bytes follow the code section.
fn after_code(wasm: &[u8]) -> Option<usize> {
    let mut rest = wasm.get(8..)?;
    loop {
        let id = *rest.split_off_first()?;
        let size = number(&mut rest).iter().rfold(0, |size, byte| size << 7 | usize::from(byte & 127));
        rest = rest.get(size..)?;
        if id == CODE_SECTION {
            return Some(rest.len());
        }
    }
}

pub fn packed(mut wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut streams, kept) = ([const { Vec::new() }; STREAMS], after_code(wasm).unwrap_or(wasm.len()));
    while wasm.len() > kept {
        let opcode = wasm.split_off_first().copied().unwrap_or_default();
        let (rule, stream) = (rule(opcode), usize::from(rule(opcode) % LEADING));
        streams[0].push(opcode);
        if rule & LEADING != 0 {
            streams[0].extend(number(&mut wasm));
        }
        if rule & FOUR != 0 {
            streams[stream].extend(wasm.split_off(..wasm.len().min(4)).unwrap_or_default());
        } else if stream > 0 {
            streams[stream].extend(number(&mut wasm));
        }
    }
    let (mut sorted, mut end): (Vec<_>, _) = ((0..=u8::MAX).map(rule).collect(), 256 + 4 * STREAMS);
    for stream in &streams {
        end += stream.len();
        sorted.extend(u32::try_from(end)?.to_le_bytes());
    }
    sorted.extend(streams.concat().iter().chain(wasm));

    let options = LzmaOptions { lc: 4, lp: 0, pb: 0, dict_size: 1 << 22, nice_len: 273, ..LzmaOptions::with_preset(9) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(sorted.len() as u64))?;
    writer.write_all(&sorted)?;
    Ok(writer.finish()?)
}
