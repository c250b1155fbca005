//! Gives a game's wasm the instructions that stable Rust's `libm` works out in software, many times more slowly.

use walrus::ir::{Instr, InstrLocId, UnaryOp, Unop, VisitorMut, dfs_pre_order_mut};
use walrus::{FunctionId, Module};

/// IEEE 754 fixes the result of each, so the bits stay the same.
const EXACT: [(&str, UnaryOp); 4] = [
    ("libm::math::sqrt::sqrtf", UnaryOp::F32Sqrt),
    ("libm::math::floor::floorf", UnaryOp::F32Floor),
    ("libm::math::ceil::ceilf", UnaryOp::F32Ceil),
    ("libm::math::trunc::truncf", UnaryOp::F32Trunc),
];

struct Swaps(Vec<(FunctionId, UnaryOp)>);

impl VisitorMut for Swaps {
    fn visit_instr_mut(&mut self, instruction: &mut Instr, _: &mut InstrLocId) {
        if let Instr::Call(call) = instruction
            && let Some(&(_, op)) = self.0.iter().find(|swap| swap.0 == call.func)
        {
            *instruction = Unop { op }.into();
        }
    }
}

pub fn use_native(wasm: &mut Module) {
    let swap = |function: &walrus::Function| {
        let path = super::names::path(function.name.as_ref()?);
        Some((function.id(), EXACT.iter().find(|exact| exact.0 == path)?.1))
    };
    let mut swaps = Swaps(wasm.funcs.iter().filter_map(swap).collect());
    for (_, function) in wasm.funcs.iter_local_mut() {
        dfs_pre_order_mut(&mut swaps, function, function.entry_block());
    }
    walrus::passes::gc::run(wasm);
}

#[cfg(test)]
mod tests {
    use super::*;
    use walrus::{FunctionBuilder, ValType::F32};

    #[test]
    fn a_call_to_libms_square_root_becomes_the_instruction_and_other_calls_stay() {
        for (name, is_swapped) in [
            ("libm::math::sqrt::sqrtf::h0123", true),
            ("libm[4f2a]::math::sqrt::sqrtf", true),
            ("libm::math::sqrt::sqrtf16", false),
        ] {
            let mut wasm = Module::default();
            let mut callee = FunctionBuilder::new(&mut wasm.types, &[F32], &[F32]);
            callee.name(name.into()).func_body().unreachable();
            let callee = callee.finish(vec![wasm.locals.add(F32)], &mut wasm.funcs);
            let mut caller = FunctionBuilder::new(&mut wasm.types, &[], &[F32]);
            caller.func_body().f32_const(4.0).call(callee);
            let caller = caller.finish(Vec::new(), &mut wasm.funcs);
            wasm.exports.add("caller", caller);
            use_native(&mut wasm);
            let caller = wasm.funcs.get(caller).kind.unwrap_local();
            let last = &caller.block(caller.entry_block())[1].0;
            assert_eq!(matches!(last, Instr::Unop(Unop { op: UnaryOp::F32Sqrt })), is_swapped, "{name}");
        }
    }
}
