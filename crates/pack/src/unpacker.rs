//! Reads what `packer.rs` wrote, a little at a time, as it arrives.

use crate::coder::{Coder, Range};
use crate::form::{FORM_BYTES, Form, operand};
use crate::model::Model;
use core::array::from_fn;

/// Neither the header nor any one step takes more packed bytes than these.
const LONGEST_HEADER: usize = 4096;
const LONGEST_STEP: usize = 512;

struct Reader {
    range: Range,
    /// The next four bytes.
    code: u32,
    read: usize,
}

struct Reading<'a>(&'a mut Reader, &'a [u8]);

impl Coder for Reading<'_> {
    fn bit(&mut self, _: bool, odds: u32) -> bool {
        let Reader { range, code, read } = self.0;
        let middle = range.middle(odds);
        let bit = *code <= middle;
        range.narrow(bit, middle, |_| (*code, *read) = (*code << 8 | u32::from(self.1[*read]), *read + 1));
        bit
    }
}

/// It panics on some damage. Other damage gives bytes that are no valid module, since the code comes last.
pub struct Unpacker {
    model: Model,
    reader: Option<Reader>,
    /// Where the functions start and end.
    code: [usize; 2],
    /// How many bytes outside them have been written.
    text: usize,
    /// Where this function starts, and how far it has got.
    function: usize,
    written: usize,
    address: i64,
}

/// Spells a number as LEB128 at `*at`.
fn spell(wasm: &mut [u8], at: &mut usize, mut value: i64, is_signed: bool) {
    let last = if is_signed { -64..64 } else { 0..128 };
    while !last.contains(&value) {
        wasm[*at] = value as u8 | 128;
        (*at, value) = (*at + 1, value >> 7);
    }
    wasm[*at] = value as u8 & 127;
    *at += 1;
}

fn unzigzag(value: u64) -> i64 {
    (value >> 1) as i64 ^ -((value & 1) as i64)
}

impl Unpacker {
    pub const ZERO: Self =
        Self { model: Model::ZERO, reader: None, code: [0; _], text: 0, function: 0, written: 0, address: 0 };

    /// Takes up to `steps` steps with as much as has arrived of `packed`, and gives how much of `wasm` is done.
    pub fn advance(&mut self, packed: &[u8], is_whole: bool, wasm: &mut [u8], steps: usize) -> usize {
        let Some(mut reader) = self.reader.take().or_else(|| self.start(packed, is_whole)) else { return 0 };
        let [start, end] = self.code;
        for _ in 0..steps {
            if !is_whole && reader.read + LONGEST_STEP > packed.len() {
                break;
            }
            let reading = &mut Reading(&mut reader, packed);
            let place = if self.text < start { self.text } else { self.text - start + end };
            if place < wasm.len() {
                wasm[place] = self.model.byte(reading, 0);
                self.text += 1;
            } else if self.function < end {
                let (form, value) = self.model.instruction(reading, 0, 0);
                self.write(&mut wasm[..end], form, value);
            }
        }
        self.reader = Some(reader);
        self.text + self.written - start
    }

    fn start(&mut self, packed: &[u8], is_whole: bool) -> Option<Reader> {
        let first = packed.first_chunk().filter(|_| is_whole || packed.len() > LONGEST_HEADER)?;
        let mut reader = Reader { range: Range::WHOLE, code: u32::from_be_bytes(*first), read: first.len() };
        let (model, reading) = (&mut self.model, &mut Reading(&mut reader, packed));
        model.predictor.start();
        let [forms, start, end] = from_fn(|_| u32::from_le_bytes(from_fn(|_| model.byte(reading, 0))) as usize);
        for rank in 0..forms {
            model.forms[rank] = Form::from_bytes(from_fn::<_, FORM_BYTES, _>(|_| model.byte(reading, 0)));
        }
        (self.code, self.function, self.written) = ([start, end], start, start);
        Some(reader)
    }

    fn write(&mut self, wasm: &mut [u8], form: Form, value: u64) {
        let at = &mut self.written;
        let mut put = |at: &mut usize, bytes: &[u8]| {
            wasm[*at..][..bytes.len()].copy_from_slice(bytes);
            *at += bytes.len();
        };
        put(at, &form.before[..form.length.into()]);
        match form.operand {
            operand::NONE => {}
            operand::WORD => put(at, &(value as u32).to_le_bytes()),
            operand::READ | operand::WRITE => spell(wasm, at, self.model.locals[0].index.into(), false),
            operand::CONSTANT | operand::LONG => spell(wasm, at, unzigzag(value), true),
            operand::ADDRESS => {
                self.address += unzigzag(value);
                spell(wasm, at, self.address, true);
            }
            operand::END => {
                // The function's size goes before it.
                let size = *at - self.function;
                let room = size.max(1).ilog2() as usize / 7 + 1;
                wasm.copy_within(self.function..*at, self.function + room);
                spell(wasm, &mut self.function, size as i64, false);
                *at += room;
                self.function = *at;
            }
            kind => spell(wasm, at, value as i64, kind == operand::ADDEND),
        }
        if form.after != 0 {
            wasm[*at] = form.after;
            *at += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::instructions::Code;
    use crate::packer::{pack, with_room};
    use nihilo_base::Rng;

    /// It arrives in pieces.
    fn unpacked(packed: &[u8], size: usize, rng: &mut Rng) -> Vec<u8> {
        with_room(|| {
            let (mut unpacker, mut wasm, mut arrived) = (Unpacker::ZERO, vec![0; size], 0);
            while unpacker.advance(&packed[..arrived], arrived == packed.len(), &mut wasm, 1000) < size {
                arrived = packed.len().min(arrived + rng.below(700));
            }
            wasm
        })
    }

    fn sized(bytes: &[u8]) -> Vec<u8> {
        let (mut size, mut at) = ([0; 5], 0);
        spell(&mut size, &mut at, bytes.len() as i64, false);
        [&size[..at], bytes].concat()
    }

    #[test]
    fn every_byte_comes_back_whatever_a_function_holds() {
        let likely: [&[u8]; 13] = [
            &[0x20, 0],
            &[0x21, 3],
            &[0x20, 0x81, 1],
            &[0x22, 0x80, 0],
            &[0x41, 0x80],
            &[0x80, 0xc0, 0],
            &[0x41, 0x70, 0x6a],
            &[0x41, 0xff, 0x7f],
            &[0x42, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x7f],
            &[0x42, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0],
            &[0x6a],
            &[0x29, 3],
            &[0xfd, 12],
        ];
        let mut rng = Rng::new(1);
        for _ in 0..6 {
            let mut code = vec![60];
            for _ in 0..code[0] {
                let length = rng.below(200);
                let piece = |_| if rng.chance(0.7) { rng.pick(&likely).to_vec() } else { vec![rng.bits() as u8] };
                code.extend(sized(&(0..length).flat_map(piece).collect::<Vec<_>>()));
            }
            let wasm = [b"\0asm\x01\0\0\0\x01\x01\0\x0a", &sized(&code)[..], b"\x0b\x01\0"].concat();
            assert_eq!(Code::of(&wasm).unwrap().place.end, wasm.len() - 3);
            assert!(pack(&wasm).len() < wasm.len() / 2);
            // A module that is cut short is packed as plain bytes.
            for wasm in [&wasm[..], &wasm[..500]] {
                assert!(unpacked(&pack(wasm), wasm.len(), &mut rng) == wasm);
            }
        }
    }
}
