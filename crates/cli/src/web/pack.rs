//! Makes the file that `unpack.js` reads: a header, the unpacker, and the packed game.

use crate::project::Project;
use crate::{process, setup};
use anyhow::{Context, Result};
use std::fs;

const MAGIC: &[u8] = b"nihl";
const FLAGS: [&str; 7] = [
    "--edition=2024",
    "--crate-type=cdylib",
    "-Copt-level=2",
    "-Clto",
    "-Cpanic=abort",
    "-Cstrip=symbols",
    "-Ccodegen-units=1",
];

/// Compiles the unpacker, with the compiler that the game had.
fn unpacker(project: &Project) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    for (name, text) in nihilo_pack::UNPACKER {
        fs::write(folder.path().join(name), text)?;
    }
    let [root, module] = [nihilo_pack::UNPACKER[0].0, "unpacker.wasm"].map(|name| folder.path().join(name));
    let mut rustc = setup::rustc_for(setup::WASM, &project.target)?;
    rustc.current_dir(&project.folder).args(FLAGS).arg(root).arg("-o").arg(&module);
    // The same game must give the same bytes.
    rustc.arg(format!("--remap-path-prefix={}=", folder.path().display()));
    process::read(&mut rustc).context("cannot compile the unpacker")?;
    Ok(fs::read(module)?)
}

pub fn packed(project: &Project, wasm: &[u8]) -> Result<Vec<u8>> {
    let (unpacker, game) = (unpacker(project)?, nihilo_pack::pack(wasm));
    let mut file = MAGIC.to_vec();
    for part in [&unpacker, &game, wasm] {
        file.extend(u32::try_from(part.len())?.to_le_bytes());
    }
    Ok([file, unpacker, game].concat())
}
