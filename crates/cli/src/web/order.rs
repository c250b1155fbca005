//! Puts a game's functions in the order of their names. Each then follows those most like it, and packs 2% smaller.

use super::names::path;
use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, CustomSectionReader, FunctionSectionReader, Parser};

struct Sorter {
    /// For each new place among the bodies, the old one.
    order: Vec<usize>,
    /// For each old index, the new one.
    indices: Vec<u32>,
}

impl Reencode for Sorter {
    type Error = std::convert::Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.indices[old as usize])
    }

    fn parse_function_section(&mut self, new: &mut FunctionSection, old: FunctionSectionReader) -> Result<(), Error> {
        let types = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.iter().for_each(|&place| _ = new.function(types[place]));
        Ok(())
    }

    fn parse_code_section(&mut self, new: &mut CodeSection, old: CodeSectionReader) -> Result<(), Error> {
        let bodies = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.clone().into_iter().try_for_each(|place| self.parse_function_body(new, bodies[place].clone()))
    }

    /// Players have no use for the names.
    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader) -> Result<(), Error> {
        Ok(())
    }
}

/// The same module, sorted by the names that it has and then without them.
pub fn by_name(wasm: &[u8]) -> Result<Vec<u8>> {
    let parsed = walrus::Module::from_buffer(wasm)?;
    let bodies = parsed.funcs.iter_local().map(|(id, _)| parsed.funcs.get(id).name.as_deref().unwrap_or_default());
    let names: Vec<_> = bodies.map(path).collect();
    let imports = parsed.funcs.iter().count() - names.len();
    let mut order: Vec<_> = (0..names.len()).collect();
    // A method of a trait starts with its type in brackets.
    order.sort_by_key(|&place| names[place].trim_start_matches(['<', '&']));
    let mut indices: Vec<_> = (0..u32::try_from(imports + names.len())?).collect();
    for (&place, index) in order.iter().zip(imports as u32..) {
        indices[imports + place] = index;
    }
    let mut sorted = Module::new();
    Sorter { order, indices }.parse_core_module(&mut sorted, Parser::new(0), wasm)?;
    Ok(sorted.finish())
}

#[cfg(test)]
mod tests {
    use super::*;
    use walrus::ir::{BinaryOp, Const, Instr, Value};
    use walrus::{FunctionBuilder, ValType::I32};

    #[test]
    fn sorted_functions_still_call_those_they_did() {
        let mut wasm = walrus::Module::default();
        let kind = wasm.types.add(&[], &[I32]);
        let mut last = wasm.add_import_func("host", "one", kind).0;
        for (name, digit) in [("c::h0", 2), ("<b as z>::f", 3), ("a[9f]::f", 4)] {
            let mut next = FunctionBuilder::new(&mut wasm.types, &[], &[I32]);
            let mut body = next.name(name.into()).func_body();
            body.i32_const(digit).call(last).i32_const(10).binop(BinaryOp::I32Mul).binop(BinaryOp::I32Add);
            last = next.finish(Vec::new(), &mut wasm.funcs);
        }
        wasm.exports.add("digits", last);
        let sorted = by_name(&wasm.emit_wasm()).unwrap();

        let parsed = walrus::Module::from_buffer(&sorted).unwrap();
        let digit = |function: &walrus::LocalFunction| match function.block(function.entry_block())[0].0 {
            Instr::Const(Const { value: Value::I32(digit) }) => digit,
            _ => 0,
        };
        assert_eq!(parsed.funcs.iter_local().map(|(_, function)| digit(function)).collect::<Vec<_>>(), [4, 3, 2]);
        assert!(parsed.funcs.iter().all(|function| function.name.is_none()));

        let engine = wasmi::Engine::default();
        let (mut store, mut linker) = (wasmi::Store::new(&engine, ()), wasmi::Linker::new(&engine));
        linker.func_wrap("host", "one", || 1).unwrap();
        let instance =
            linker.instantiate_and_start(&mut store, &wasmi::Module::new(&engine, &sorted).unwrap()).unwrap();
        let digits = instance.get_typed_func::<(), i32>(&store, "digits").unwrap();
        assert_eq!(digits.call(&mut store, ()).unwrap(), 1234);
    }
}
