//! What an instruction is, but for its operand.

/// A file lists at most this many forms, the commonest first.
pub const FORMS: usize = 1024;
pub const FORM_BYTES: usize = 8;
/// A function has at most this many locals.
pub const LOCALS: usize = 1 << 12;

/// The kinds of operand. Each is a number, which the model predicts in its own way.
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "the unpacker need not tell all apart"))]
pub mod operand {
    pub const NONE: u8 = 0;
    /// A local, by how recently it was used.
    pub const READ: u8 = 1;
    pub const WRITE: u8 = 2;
    /// The offset of a field.
    pub const LOAD: u8 = 3;
    pub const STORE: u8 = 4;
    /// These four are signed. An addend is mostly a field's offset too.
    pub const ADDEND: u8 = 5;
    pub const CONSTANT: u8 = 6;
    pub const LONG: u8 = 7;
    /// By its distance from the last.
    pub const ADDRESS: u8 = 8;
    pub const CALLEE: u8 = 9;
    pub const INDEX: u8 = 10;
    /// Four bytes.
    pub const WORD: u8 = 11;
    /// It stands for no bytes, and follows the last instruction of a function.
    pub const END: u8 = 12;
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Form {
    pub operand: u8,
    /// One more than the operand, where the form includes it.
    pub implied: u8,
    /// The opcode of an instruction that goes with it, or 0.
    pub after: u8,
    /// How many of `before` there are.
    pub length: u8,
    pub before: [u8; 4],
}

impl Form {
    pub const ZERO: Self = Self::from_bytes([0; _]);

    pub const fn from_bytes([operand, implied, after, length, before @ ..]: [u8; FORM_BYTES]) -> Self {
        Self { operand, implied, after, length, before }
    }

    pub fn is_local(self) -> bool {
        matches!(self.operand, operand::READ | operand::WRITE)
    }
}
