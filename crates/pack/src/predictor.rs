//! Predicts up to four bits at a time, from what followed each of their contexts before.
//!
//! A context remembers its last five groups of bits. Which of those agree with this group so far, and what each said next,
//! picks one learned weight. How the contexts vote between them picks another. The sum of the weights is the logit of the
//! next bit.

use crate::coder::{Coder, SURE};

/// How many contexts have a history, and how many have weights of their own. Two more would save 1%, in a fifth more time.
const SPARSE: usize = 7;
const DENSE: usize = 3;
/// Each kind of data learns apart what a history is worth.
pub const KINDS: usize = 16;

const DEPTH: u32 = 5;
const EVERY: u32 = (1 << DEPTH) - 1;
/// A history has a plane of [`DEPTH`] bits for each bit of a group, a plane of which are filled, and then a check.
const FILLED: u32 = 4 * DEPTH;
const CHECK: u32 = !0 << (5 * DEPTH);
/// The bit of each plane that is the latest group's.
const LATEST: u32 = 0b00001_00001_00001_00001_00001;
const HISTORY_BITS: u32 = 22;
const DENSE_BITS: u32 = 15;

/// Logits are in steps of 1/64, and weights are finer by this many bits.
const FINE: u32 = 10;
const LOGITS: usize = 1152;
/// e to the power of one step, times [`SURE`].
const STEP: u64 = 66_568;
/// A weight moves by this many 1024ths of the error.
const SPARSE_RATE: i32 = 24;
const VOTES_RATE: i32 = 32;
const DENSE_RATE: i32 = 96;

pub fn mixed(hash: u32, number: u32) -> u32 {
    (hash.rotate_left(13) ^ number).wrapping_add(1).wrapping_mul(0x9e37_79b1)
}

pub struct Contexts {
    pub kind: usize,
    pub sparse: [u32; SPARSE],
    pub dense: [u32; DENSE],
}

/// It starts as zeros, which take no room in the unpacker's file.
pub struct Predictor {
    odds: [u16; LOGITS],
    histories: [u32; 1 << HISTORY_BITS],
    sparse: [[[i32; 1 << (2 * DEPTH)]; SPARSE]; KINDS],
    /// By two bits from each context: whether it has seen a 0 here, and whether a 1.
    votes: [[i32; 1 << (2 * SPARSE)]; KINDS],
    dense: [[i32; 16]; 1 << DENSE_BITS],
}

impl Predictor {
    pub const ZERO: Self =
        Self { odds: [0; _], histories: [0; _], sparse: [[[0; _]; _]; _], votes: [[0; _]; _], dense: [[0; _]; _] };

    /// Fills in the logistic function. Integers give both ends the same bits.
    pub fn start(&mut self) {
        let (sure, mut power) = (u64::from(SURE), u64::from(SURE));
        for step in 0..LOGITS / 2 {
            let unlikely = sure * sure / (sure + power);
            self.odds[LOGITS / 2 - 1 - step] = unlikely as u16;
            self.odds[LOGITS / 2 + step] = (sure - unlikely) as u16;
            power = power * STEP / sure;
        }
    }

    /// Codes the low `count` bits of `group`. What has been coded of the same number is in `prefix`.
    pub fn group(&mut self, coder: &mut impl Coder, contexts: &Contexts, prefix: u32, count: u32, group: u32) -> u32 {
        let (mut places, mut histories, mut agreeing) = ([0; SPARSE], [0; SPARSE], [0; SPARSE]);
        for input in 0..SPARSE {
            let hash = contexts.sparse[input].wrapping_add(prefix);
            places[input] = (hash >> (32 - HISTORY_BITS)) as usize;
            let (found, check) = (self.histories[places[input]], hash << HISTORY_BITS & CHECK);
            histories[input] = if found & CHECK == check { found } else { check };
            agreeing[input] = histories[input] >> FILLED & EVERY;
        }
        let rows = contexts.dense.map(|context| (context.wrapping_add(prefix) >> (32 - DENSE_BITS)) as usize);
        let sparse = &mut self.sparse[contexts.kind % KINDS];

        let (mut node, mut latest) = (1, 1 << FILLED);
        for place in (0..count).rev() {
            let (mut states, mut votes, mut sum) = ([0; SPARSE], 0, 0i32);
            for input in 0..SPARSE {
                let ones = agreeing[input] & histories[input] >> (place * DEPTH);
                states[input] = ((agreeing[input] << DEPTH | ones) % (1 << (2 * DEPTH))) as usize;
                sum = sum.wrapping_add(sparse[input][states[input]]);
                votes = votes << 2 | usize::from(ones != agreeing[input]) << 1 | usize::from(ones != 0);
            }
            let verdict = &mut self.votes[contexts.kind % KINDS][votes];
            sum = sum.wrapping_add(*verdict);
            for row in rows {
                sum = sum.wrapping_add(self.dense[row][node % 16]);
            }
            let odds = self.odds[((sum >> FINE) + LOGITS as i32 / 2).clamp(0, LOGITS as i32 - 1) as usize];

            let bit = coder.bit(group >> place & 1 == 1, odds.into());
            let error = (u32::from(bit) * SURE) as i32 - i32::from(odds);
            let step = |rate: i32| (error * rate + 512) >> 10;
            *verdict += step(VOTES_RATE);
            for input in 0..SPARSE {
                sparse[input][states[input]] += step(SPARSE_RATE);
                agreeing[input] &= histories[input] >> (place * DEPTH) ^ u32::from(bit).wrapping_sub(1);
            }
            for row in rows {
                self.dense[row][node % 16] += step(DENSE_RATE);
            }
            node = node * 2 + usize::from(bit);
            latest |= u32::from(bit) << (place * DEPTH);
        }
        for input in 0..SPARSE {
            let history = histories[input];
            self.histories[places[input]] = history & CHECK | history << 1 & !CHECK & !LATEST | latest;
        }
        node as u32 - (1 << count)
    }
}
