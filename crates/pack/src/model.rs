//! The contexts from which each part of a file is predicted.

use crate::coder::Coder;
use crate::form::{FORMS, Form, LOCALS, operand};
use crate::predictor::{Contexts, KINDS, Predictor, mixed};

/// The kinds of data that are no operand.
const FORM: u8 = operand::NONE;
const PROSE: u8 = 13;
const TABLE: u8 = 14;
/// A number below this is one group of bits. A larger one starts with its length.
const SMALL: u32 = 8;
/// In place of a length, this says that a longer one follows.
const LONGER: u32 = 15;

/// What was last done with one local.
#[derive(Clone, Copy)]
pub struct Local {
    pub index: u32,
    /// The form that made its value.
    source: u32,
    /// Of the field that was last reached through it.
    offset: u32,
}

pub struct Model {
    pub predictor: Predictor,
    pub forms: [Form; FORMS],
    /// Those that this function has met, latest first.
    pub locals: [Local; LOCALS],
    met: usize,
    function: u32,
    /// Latest first: the ranks of forms, hashes of whole instructions, and each kind's operands.
    ranks: [u32; 6],
    instructions: [u32; 6],
    operands: [[u32; 2]; KINDS],
    /// Latest first: the bytes that were not code, and hashes of their words.
    text: [u8; 32],
    words: [u32; 2],
    /// Where the next of those bytes stands in its field of four.
    column: u32,
}

fn hash(numbers: &[u32]) -> u32 {
    numbers.iter().fold(0, |hash, &number| mixed(hash, number))
}

fn remember<T: Copy, const COUNT: usize>(list: &mut [T; COUNT], latest: T) {
    list.copy_within(..COUNT - 1, 1);
    list[0] = latest;
}

impl Model {
    pub const ZERO: Self = Self {
        predictor: Predictor::ZERO,
        forms: [Form::ZERO; _],
        locals: [Local { index: 0, source: 0, offset: 0 }; _],
        met: 0,
        function: 0,
        ranks: [0; _],
        instructions: [0; _],
        operands: [[0; _]; _],
        text: [0; _],
        words: [0; _],
        column: 0,
    };

    /// Codes a byte that is not code.
    pub fn byte(&mut self, coder: &mut impl Coder, byte: u8) -> u8 {
        let byte = self.bits(coder, &self.byte_contexts(), 0, 8, byte.into()) as u8;
        remember(&mut self.text, byte);
        self.column = (self.column + 1) % 4;
        if byte.is_ascii_alphabetic() {
            self.words[0] = mixed(self.words[0], u32::from(byte | 32));
        } else if self.words[0] != 0 {
            remember(&mut self.words, 0);
        }
        byte
    }

    fn byte_contexts(&self) -> Contexts {
        let (text, column) = (self.text.map(u32::from), self.column);
        let [one, two, three, four, six] = [1, 2, 3, 4, 6].map(|length| hash(&text[..length]));
        if self.text[..4].iter().all(|byte| (b'\n'..128).contains(byte)) {
            let words = [mixed(self.words[0], 1), hash(&[self.words[0], self.words[1], one])];
            let sparse = [one, two, three, four, six, words[0], words[1]];
            return Contexts { kind: PROSE.into(), sparse, dense: [mixed(0, 2), one, two] };
        }
        // A table has a byte's like some whole number of fields back.
        let back = |bytes: usize| text[bytes - 1];
        let fields = [
            hash(&[column, back(2), back(4), back(6)]),
            hash(&[column, back(16), back(32)]),
            hash(&[one, back(4), 3]),
            hash(&[column, back(4), back(8), 4, 0]),
        ];
        Contexts {
            kind: TABLE.into(),
            sparse: [mixed(!one, column), two, six, fields[0], fields[1], fields[2], fields[3]],
            dense: [hash(&[column, back(4) / 8, 5]), !one, !two],
        }
    }

    /// Codes an instruction, as the rank of its form and its operand. If that is a local, it is then the first of `locals`.
    pub fn instruction(&mut self, coder: &mut impl Coder, rank: usize, value: u64) -> (Form, u64) {
        let rank = self.number(coder, &self.contexts(FORM, 0), rank as u64) as u32;
        let form = self.forms[rank as usize % FORMS];
        let kind = usize::from(form.operand) % KINDS;
        let value = match form.operand {
            operand::NONE | operand::END => 0,
            _ if form.implied > 0 => u64::from(form.implied - 1),
            operand::WORD => self.bits(coder, &self.contexts(form.operand, rank), 0, 32, value),
            _ => self.number(coder, &self.contexts(form.operand, rank), value),
        };
        match form.operand {
            operand::READ => self.use_local(value as usize % LOCALS),
            operand::WRITE => {
                self.use_local(value as usize % LOCALS);
                (self.locals[0].source, self.locals[0].offset) = (self.ranks[0], 0);
            }
            operand::LOAD | operand::STORE | operand::ADDEND => {
                self.locals[self.base(form.operand)].offset = value as u32
            }
            operand::END => (self.function, self.met) = (self.function + 1, 0),
            _ => {}
        }
        remember(&mut self.operands[kind], value as u32);
        remember(&mut self.ranks, rank);
        remember(&mut self.instructions, mixed(rank, value as u32));
        (form, value)
    }

    /// Moves a local to the front. Those that have not been met stand behind the others, in order.
    fn use_local(&mut self, age: usize) {
        while self.met <= age {
            self.locals[self.met] = Local { index: self.met as u32, source: 0, offset: 0 };
            self.met += 1;
        }
        let local = self.locals[age];
        self.locals.copy_within(..age, 1);
        self.locals[0] = local;
    }

    /// The age of the local that an offset is likely to be from. What is stored comes after its address.
    fn base(&self, kind: u8) -> usize {
        usize::from(kind == operand::STORE && self.forms[self.ranks[0] as usize % FORMS].is_local())
    }

    fn contexts(&self, kind: u8, rank: u32) -> Contexts {
        let (ranks, past) = (&self.ranks, &self.instructions);
        let own = mixed(kind.into(), rank);
        let one = mixed(own, past[0]);
        let three = hash(&[one, past[1], past[2]]);
        let six = hash(&[three, past[3], past[4], past[5]]);
        let two_forms = hash(&[own, ranks[0], ranks[1]]);
        let four_forms = hash(&[two_forms, ranks[2], ranks[3]]);
        let (base, [last, before]) = (self.locals[self.base(kind)], self.operands[usize::from(kind) % KINDS]);
        // Each kind has three contexts of its own.
        let [first, second, third] = match kind {
            FORM => [
                hash(&[ranks[0], base.source, self.locals[1].source]),
                hash(&[past[0], base.source, base.offset]),
                hash(&[four_forms, ranks[4], ranks[5]]),
            ],
            operand::READ | operand::WRITE => {
                [mixed(own, last), hash(&[one, base.source, base.offset]), hash(&[own, ranks[0], self.function])]
            }
            operand::LOAD | operand::STORE | operand::ADDEND => {
                [mixed(own, last), mixed(!own, base.offset), mixed(self.function, base.index)]
            }
            _ => [mixed(own, last), hash(&[own, last, before]), mixed(!own, self.function)],
        };
        Contexts {
            kind: kind.into(),
            sparse: [one, three, six, four_forms, first, second, third],
            dense: [own, one, two_forms],
        }
    }

    /// Codes the low `count` bits of `value`, highest first.
    fn bits(
        &mut self,
        coder: &mut impl Coder,
        contexts: &Contexts,
        mut prefix: u32,
        mut count: u32,
        value: u64,
    ) -> u64 {
        let mut coded = 0;
        prefix = mixed(0, prefix);
        while count > 0 {
            let size = count.min(4);
            count -= size;
            let group = self.predictor.group(coder, contexts, prefix, size, (value >> count) as u32);
            (coded, prefix) = (coded << size | u64::from(group), mixed(prefix, group));
        }
        coded
    }

    fn number(&mut self, coder: &mut impl Coder, contexts: &Contexts, value: u64) -> u64 {
        // The bits after the leading 1, beyond the three that the least of them has.
        let extra = value.max(SMALL.into()).ilog2() - SMALL.ilog2();
        let class = if value < SMALL.into() { value } else { (SMALL + extra).min(LONGER).into() };
        let mut class = self.bits(coder, contexts, 0, 4, class) as u32;
        if class < SMALL {
            return class.into();
        }
        if class == LONGER {
            class += self.bits(coder, contexts, 1, 6, (SMALL + extra).wrapping_sub(LONGER).into()) as u32;
        }
        let count = (class - SMALL + SMALL.ilog2()) % u64::BITS;
        1 << count | self.bits(coder, contexts, class, count, value)
    }
}
