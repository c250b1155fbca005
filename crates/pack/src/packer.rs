//! Writes, in this order: the sizes of the parts, the forms, what is before the functions and after them, and the functions.

use crate::coder::{Coder, Range};
use crate::form::{FORMS, Form};
use crate::instructions::Code;
use crate::model::Model;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The files that make the unpacker, with its root first.
pub const UNPACKER: [(&str, &str); 7] = [
    ("lib.rs", include_str!("lib.rs")),
    ("coder.rs", include_str!("coder.rs")),
    ("exports.rs", include_str!("exports.rs")),
    ("form.rs", include_str!("form.rs")),
    ("model.rs", include_str!("model.rs")),
    ("predictor.rs", include_str!("predictor.rs")),
    ("unpacker.rs", include_str!("unpacker.rs")),
];

struct Writer {
    range: Range,
    bytes: Vec<u8>,
}

impl Coder for Writer {
    fn bit(&mut self, bit: bool, odds: u32) -> bool {
        self.range.narrow(bit, self.range.middle(odds), |byte| self.bytes.push(byte));
        bit
    }
}

/// Runs `work` where there is room for a model, which is made on the stack.
pub(crate) fn with_room<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let thread = std::thread::Builder::new().stack_size(4 * size_of::<Model>());
    std::thread::scope(|scope| thread.spawn_scoped(scope, work).expect("a thread starts").join().expect("it ends"))
}

/// The forms that `code` has, the commonest first.
fn forms_of(code: &Code) -> Vec<Form> {
    let mut counts = BTreeMap::<Form, u32>::new();
    code.instructions.iter().for_each(|&(form, _)| *counts.entry(form).or_default() += 1);
    let mut forms: Vec<_> = counts.keys().copied().collect();
    forms.sort_by_key(|form| Reverse(counts[form]));
    forms
}

/// Packs any bytes, and a WebAssembly module well.
pub fn pack(wasm: &[u8]) -> Vec<u8> {
    let code = Code::of(wasm).filter(|code| forms_of(code).len() <= FORMS).unwrap_or_default();
    let forms = forms_of(&code);
    let ranks: BTreeMap<_, _> = forms.iter().zip(0..).collect();
    let mut text = [forms.len(), code.place.start, code.place.end].map(|size| (size as u32).to_le_bytes()).concat();
    for form in &forms {
        text.extend([form.operand, form.implied, form.after, form.length].iter().chain(&form.before));
    }
    text.extend(wasm[..code.place.start].iter().chain(&wasm[code.place.end..]));

    with_room(|| {
        let (mut model, mut writer) = (Model::ZERO, Writer { range: Range::WHOLE, bytes: Vec::new() });
        model.predictor.start();
        model.forms[..forms.len()].copy_from_slice(&forms);
        for byte in text {
            model.byte(&mut writer, byte);
        }
        for (form, value) in &code.instructions {
            model.instruction(&mut writer, ranks[form], *value);
        }
        [&writer.bytes[..], &writer.range.low.to_be_bytes()].concat()
    })
}
