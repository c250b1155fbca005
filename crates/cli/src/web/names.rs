//! The names in a game's wasm. Each carries a hash, which does not compress and differs between builds.

use walrus::Module;

/// A function's name without the hash that it may end in, or those that its crates may carry in brackets.
pub fn path(name: &str) -> String {
    let is_hash = |end: &str| end.bytes().all(|digit| digit.is_ascii_hexdigit());
    let name = name.rsplit_once("::h").filter(|(_, end)| is_hash(end)).map_or(name, |(start, _)| start);
    name.split(['[', ']']).step_by(2).collect()
}

/// Renames the imports of `wasm`, and gives `script` to match.
pub fn shorten(wasm: &mut Module, mut script: String) -> String {
    for (number, import) in wasm.imports.iter_mut().enumerate().filter(|(_, import)| import.name.starts_with("__wbg_"))
    {
        let short = format!("${number}");
        script = script.replace(&std::mem::replace(&mut import.name, short.clone()), &short);
    }
    script
}
