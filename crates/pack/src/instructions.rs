//! Cuts a module's code into forms and operands. What is mistaken for an opcode costs only a little size.

use crate::form::{Form, LOCALS, operand::*};
use std::ops::Range;

const CODE_SECTION: u8 = 10;
const I32_ADD: u8 = 0x6a;
/// Where a game's data is: after its stack.
const ADDRESSES: Range<i64> = 1 << 20..1 << 21;

/// The code of a module.
#[derive(Default)]
pub struct Code {
    /// Where its functions are.
    pub place: Range<usize>,
    pub instructions: Vec<(Form, u64)>,
    /// Those of this function, latest first.
    locals: Vec<u64>,
    address: i64,
}

/// Takes a LEB128 number, if it is spelled as briefly as can be, since the unpacker spells it afresh.
fn number(bytes: &mut &[u8], is_signed: bool) -> Option<i64> {
    let spelled = bytes.split_off(..=bytes.iter().take(10).position(|&byte| byte < 128)?)?;
    let sign = |byte: u8| if is_signed && byte & 64 != 0 { -1 } else { 0 };
    let value = spelled.iter().rfold(sign(*spelled.last()?), |value: i128, &byte| value << 7 | i128::from(byte & 127));
    let is_padded = matches!(*spelled, [.., before, last] if i128::from(last) == sign(before) & 127);
    value.try_into().ok().filter(|_| !is_padded)
}

/// Puts small numbers of either sign first.
fn zigzag(value: i64) -> u64 {
    (value << 1 ^ value >> 63) as u64
}

impl Code {
    pub fn of(wasm: &[u8]) -> Option<Self> {
        let mut rest = wasm.get(8..)?;
        loop {
            let id = *rest.split_off_first()?;
            let size = number(&mut rest, false)?;
            if id == CODE_SECTION {
                break;
            }
            rest = rest.get(size as usize..)?;
        }
        let (count, mut code) = (number(&mut rest, false)?, Self::default());
        code.place.start = wasm.len() - rest.len();
        for _ in 0..count {
            let size = number(&mut rest, false)?;
            code.function(rest.split_off(..size as usize)?);
        }
        code.place.end = wasm.len() - rest.len();
        Some(code)
    }

    fn function(&mut self, mut body: &[u8]) {
        self.locals.clear();
        // Each group of locals is a count and a type.
        for _ in 0..self.copy(&mut body, 0, INDEX).unwrap_or(0).min(body.len() as u64) {
            self.copy(&mut body, 0, INDEX);
            self.copy(&mut body, 1, NONE);
        }
        while !body.is_empty() {
            if self.instruction(&mut body).is_none() {
                self.copy(&mut body, 1, NONE);
            }
        }
        self.instructions.push((Form { operand: END, ..Form::ZERO }, 0));
    }

    fn instruction(&mut self, body: &mut &[u8]) -> Option<()> {
        // How many bytes come before the operand, its kind, and how many more follow.
        let (length, kind, more) = match **body {
            // A block and its type, and the size of the memory.
            [0x02..=0x04 | 0x3f | 0x40 | 0x23 | 0x24, ..] => (2, NONE, 0),
            // Branches, tables and indirect calls.
            [0x0c | 0x0d | 0x25 | 0x26, ..] => (1, INDEX, 0),
            [0x0e, count, ..] => (1, INDEX, count.saturating_add(1)),
            [0x11, ..] => (1, INDEX, 1),
            [0x10, ..] => (1, CALLEE, 0),
            [0x20, ..] => (1, READ, 0),
            [0x21 | 0x22, ..] => (1, WRITE, 0),
            // The alignment stays with the opcode.
            [0x28..=0x35, ..] => (2, LOAD, 0),
            [0x36..=0x3e, ..] => (2, STORE, 0),
            [0x41, ..] => (1, CONSTANT, 0),
            [0x42, ..] => (1, LONG, 0),
            [0x43, ..] => (1, WORD, 0),
            [0x44, ..] => (1, WORD, 1),
            // Copying and filling memory.
            [0xfc, 10, ..] => (4, NONE, 0),
            [0xfc, 11, ..] => (3, NONE, 0),
            // Vectors: loads, stores, constants and shuffles, lanes, and opcodes of two bytes.
            [0xfd, 0..=10 | 92 | 93, ..] => (3, LOAD, 0),
            [0xfd, 11, ..] => (3, STORE, 0),
            [0xfd, 12 | 13, ..] => (2, WORD, 3),
            [0xfd, 84..=91, ..] => (3, LOAD, 1),
            [0xfd, 21..=34 | 128.., ..] => (3, NONE, 0),
            [0xfc | 0xfd, ..] => (2, NONE, 0),
            _ => (1, NONE, 0),
        };
        self.copy(body, length, kind)?;
        for _ in 0..more {
            self.copy(body, 0, if kind == WORD { WORD } else { INDEX });
        }
        Some(())
    }

    /// Takes `length` bytes and an operand, which it gives. With `None`, nothing has changed.
    fn copy(&mut self, body: &mut &[u8], length: u8, kind: u8) -> Option<u64> {
        let mut form = Form { operand: kind, length, ..Form::ZERO };
        let (before, mut rest) = body.split_at_checked(length.into())?;
        form.before[..before.len()].copy_from_slice(before);
        let value = match kind {
            NONE => 0,
            WORD => u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?).into(),
            READ | WRITE => self.age(number(&mut rest, false).filter(|&local| local < LOCALS as i64)? as u64),
            LONG => zigzag(number(&mut rest, true)?),
            CONSTANT => match number(&mut rest, true)? {
                address if ADDRESSES.contains(&address) => {
                    form.operand = ADDRESS;
                    zigzag(address - std::mem::replace(&mut self.address, address))
                }
                addend if rest.first() == Some(&I32_ADD) => {
                    (form.operand, form.after, rest) = (ADDEND, I32_ADD, &rest[1..]);
                    addend as u64
                }
                constant => zigzag(constant),
            },
            _ => number(&mut rest, false)? as u64,
        };
        // The commonest operands are quicker to read as forms of their own.
        let most_implied = match form.operand {
            READ => 2,
            WRITE | CONSTANT => 1,
            INDEX if length > 0 => 1,
            _ => 0,
        };
        form.implied = if value < most_implied { value as u8 + 1 } else { 0 };
        *body = rest;
        self.instructions.push((form, value));
        Some(value)
    }

    /// How recently a local was used, which it now has been.
    fn age(&mut self, local: u64) -> u64 {
        self.locals.extend(self.locals.len() as u64..=local);
        let age = self.locals.iter().position(|&known| known == local).unwrap_or(0);
        self.locals[..=age].rotate_right(1);
        age as u64
    }
}
