//! Where a new game gets the engine from.

use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::{env, fs};

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// The packages that no game depends on.
const TOOLS_OWN: [&str; 2] = ["nihilo-cli", "nihilo-pack"];

#[derive(Debug, PartialEq)]
pub enum EngineSource {
    /// The folder of the `nihilo` package in a checkout.
    Path(PathBuf),
    /// An address, and perhaps a commit.
    Git(String, Option<String>),
    /// A folder of unpacked packages.
    Packages(PathBuf),
    Registry,
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// A value in the `[package]` table of the manifest in `folder`.
fn declared(folder: &Path, key: &str) -> Option<toml::Value> {
    let manifest: toml::Table = fs::read_to_string(folder.join("Cargo.toml")).ok()?.parse().ok()?;
    manifest.get("package")?.get(key).cloned()
}

/// The repository and commit that this program came from, in the list that `cargo install` keeps beside its programs.
fn installed_from_git(receipt: &str) -> Option<EngineSource> {
    let receipt: toml::Table = receipt.parse().ok()?;
    receipt.get("v1")?.as_table()?.keys().find_map(|package| {
        let source = package.strip_prefix(&format!("nihilo-cli {VERSION} (git+"))?.strip_suffix(')')?;
        let (address, commit) = source.split_once('#')?;
        Some(EngineSource::Git(address.split('?').next()?.into(), Some(commit.into())))
    })
}

impl EngineSource {
    /// What `--engine` names.
    pub fn named(name: &str) -> Result<Self> {
        if name.contains("://") {
            return Ok(Self::Git(name.into(), None));
        }
        if name.starts_with("git@") {
            return Ok(Self::Git(format!("ssh://{}", name.replacen(':', "/", 1)), None));
        }
        let folder = fs::canonicalize(name).with_context(|| format!("there is no engine at {name}"))?;
        Self::within(&folder).with_context(|| format!("there is no engine at {name}: it has no crates/nihilo"))
    }

    fn within(folder: &Path) -> Option<Self> {
        let is_engine = |folder: &PathBuf| declared(folder, "name") == Some("nihilo".into());
        if is_engine(&folder.join(format!("nihilo-{VERSION}"))) {
            return Some(Self::Packages(folder.into()));
        }
        [folder.join("crates").join("nihilo"), folder.join("nihilo"), folder.into()]
            .into_iter()
            .find(is_engine)
            .map(Self::Path)
    }

    /// The source that this program was built from.
    pub fn own() -> Result<Self> {
        let installed =
            env::current_exe().ok().and_then(|program| Some(program.parent()?.with_file_name(".crates.toml")));
        let receipt = installed.and_then(|path| fs::read_to_string(path).ok()).unwrap_or_default();
        Self::of_build(env!("CARGO_MANIFEST_DIR").as_ref(), &receipt)
    }

    fn of_build(built_in: &Path, receipt: &str) -> Result<Self> {
        let is_under =
            |outer: &str, inner: &str| built_in.ancestors().any(|at| at.ends_with(Path::new(outer).join(inner)));
        match installed_from_git(receipt) {
            Some(git) if is_under("git", "checkouts") => Ok(git),
            _ if is_under("registry", "src") => Ok(Self::Registry),
            _ => built_in.parent().and_then(Self::within).with_context(|| {
                format!("the engine is no longer beside {}; say where it is with --engine", built_in.display())
            }),
        }
    }

    /// The value of the `nihilo` dependency, and any table that the manifest needs with it.
    pub fn manifest_lines(&self) -> Result<(String, String)> {
        let path = |folder: &Path| format!("{{ path = {} }}", quoted(&folder.to_string_lossy()));
        Ok(match self {
            Self::Path(folder) => (path(folder), String::new()),
            Self::Git(address, commit) => {
                let commit = commit.as_deref().map(|commit| format!(", rev = {}", quoted(commit))).unwrap_or_default();
                (format!("{{ git = {}{commit} }}", quoted(address)), String::new())
            }
            Self::Registry => (quoted(VERSION), String::new()),
            Self::Packages(folder) => {
                let patch = |entry: fs::DirEntry| {
                    let name = entry.file_name().to_str()?.strip_suffix(&format!("-{VERSION}"))?.to_owned();
                    let is_published = declared(&entry.path(), "publish") != Some(false.into());
                    // Cargo warns of a patch that nothing uses.
                    (name.starts_with("nihilo") && !TOOLS_OWN.contains(&name.as_str()) && is_published)
                        .then(|| format!("{name} = {}\n", path(&entry.path())))
                };
                let mut patches: Vec<_> = fs::read_dir(folder)?.flatten().filter_map(patch).collect();
                patches.sort();
                (quoted(VERSION), format!("\n[patch.crates-io]\n{}", patches.concat()))
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_source_is_told_from_where_the_program_was_built() {
        let receipt =
            format!("[v1]\n\"nihilo-cli {VERSION} (git+file:///srv/engine?branch=x#0a37f7a)\" = [\"nihilo\"]");
        let source = |built_in: &str| EngineSource::of_build(built_in.as_ref(), &receipt);
        let git = source("/c/git/checkouts/engine-1f/0a37f7a/crates/cli").unwrap();
        assert_eq!(git.manifest_lines().unwrap().0, r#"{ git = "file:///srv/engine", rev = "0a37f7a" }"#);
        assert_eq!(source("/c/registry/src/index/nihilo-cli-0.1.0").unwrap(), EngineSource::Registry);
        assert!(source("/gone/crates/cli").unwrap_err().to_string().contains("--engine"));

        let unpacked = tempfile::tempdir().unwrap();
        for name in ["nihilo", "nihilo-base", "nihilo-cli", "nihilo-manual", "nihilo-pack", "reactor-panic"] {
            let folder = unpacked.path().join(format!("{name}-{VERSION}"));
            fs::create_dir(&folder).unwrap();
            fs::write(
                folder.join("Cargo.toml"),
                format!("[package]\nname = \"{name}\"\npublish = {}\n", name != "nihilo-manual"),
            )
            .unwrap();
        }
        let packages = source(&format!("{}/nihilo-cli-{VERSION}", unpacked.path().display())).unwrap();
        let patches = packages.manifest_lines().unwrap().1;
        let names: Vec<_> = patches.lines().filter_map(|line| Some(line.split_once(" = ")?.0)).collect();
        assert_eq!(names, ["nihilo", "nihilo-base"]);
    }
}
