//! Shortens the names that link a game's wasm to its JavaScript. Each carries a hash, which does not compress.

use walrus::Module;

/// Renames the imports of `wasm`, and gives `script` to match.
pub fn shorten(wasm: &mut Module, mut script: String) -> String {
    for (number, import) in wasm.imports.iter_mut().enumerate().filter(|(_, import)| import.name.starts_with("__wbg_"))
    {
        let short = format!("${number}");
        script = script.replace(&std::mem::replace(&mut import.name, short.clone()), &short);
    }
    script
}
