//! The shell's JavaScript.

use anyhow::{Context, Result, anyhow};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each script's text, by its name.
pub type Scripts = BTreeMap<String, String>;

/// The page's own.
pub const FIRST: &str = "page.js";
/// The Workers import this module too.
const GLUE: &str = "game";

/// The scripts in `folder` that go with the game's code.
pub fn read(folder: &Path) -> Result<Scripts> {
    let mut scripts = Scripts::new();
    for entry in fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".js") && !name.starts_with('.') && name != super::WORKER {
            let text = fs::read_to_string(folder.join(&name))?;
            scripts.insert(name, text);
        }
    }
    Ok(scripts)
}

/// Puts what only the page imports into its own script, where it compresses better and takes one request.
pub fn bundle(scripts: &mut Scripts) {
    let mut modules = String::new();
    let page = inlined(FIRST, scripts, &mut modules);
    scripts.insert(FIRST.into(), modules + &page);
}

/// Takes out the script `name`, and gives it with each import as a constant. What it imports is added to `modules`, once.
fn inlined(name: &str, scripts: &mut Scripts, modules: &mut String) -> String {
    let mut text = String::new();
    for line in scripts.remove(name).unwrap_or_default().lines() {
        let import = line.strip_prefix("import ").and_then(|rest| rest.strip_suffix(".js';")?.split_once(" from './"));
        match import {
            None => text += &format!("{line}\n"),
            Some((_, GLUE)) => modules.insert_str(0, &format!("{line}\n")),
            Some((names, module)) => {
                let file = format!("{module}.js");
                if scripts.contains_key(&file) {
                    let body = inlined(&file, scripts, modules);
                    *modules += &format!("const ${module} = {};\n", as_value(&body));
                }
                text += &format!("const {} = ${module};\n", names.trim_start_matches("* as "));
            }
        }
    }
    text
}

/// An expression that runs a module, and gives its exports.
fn as_value(module: &str) -> String {
    let declared = module.lines().filter_map(|line| line.strip_prefix("export "));
    let is_name = |word: &&str| !["async", "function", "const", "class"].contains(word);
    let exports: Vec<_> = declared.filter_map(|line| line.split([' ', '(']).find(is_name)).collect();
    format!("(() => {{\n{}return {{ {} }};\n}})()", module.replace("\nexport ", "\n"), exports.join(", "))
}

/// Leaves out the scripts that no other names. Those that only some games need are named by the wasm's glue, if at all.
pub fn drop_unused(scripts: &mut Scripts) {
    let all: String = scripts.values().map(String::as_str).collect();
    scripts.retain(|name, _| name == FIRST || ['\'', '"'].iter().any(|quote| all.contains(&format!("{name}{quote}"))));
}

/// Every script that `first` needs in the end. The page asks for them all at once.
pub fn imported_by<'a>(first: &'a str, scripts: &'a Scripts) -> BTreeSet<&'a str> {
    let mut found = BTreeSet::new();
    let mut unread = vec![first];
    while let Some(importer) = unread.pop().and_then(|name| scripts.get(name)) {
        let imported = scripts.keys().filter(|name| importer.contains(&format!("'./{name}'")));
        unread.extend(imported.map(String::as_str).filter(|name| found.insert(*name)));
    }
    found
}

/// A script without its comments and spacing.
pub fn minified(script: &str) -> Result<String> {
    Ok(minifier::js::minify(script).map_err(|cause| anyhow!("cannot minify a script: {cause}"))?.to_string())
}
