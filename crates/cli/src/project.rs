//! A game's Cargo package.

use crate::process;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
    target_directory: PathBuf,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    manifest_path: PathBuf,
    source: Option<String>,
}

/// A game's source.
pub struct Project {
    /// The package's name.
    pub name: String,
    /// The folder of its `Cargo.toml`.
    pub folder: PathBuf,
    /// Where Cargo builds.
    pub target: PathBuf,
    /// The folder of the shell that the game uses, which holds the matching JavaScript.
    pub shell: PathBuf,
    /// The folders that its packages are in.
    pub sources: BTreeSet<PathBuf>,
    /// Its own folder, and those of the other packages that can be edited in place.
    pub local: BTreeSet<PathBuf>,
}

/// The nearest folder at or above `place` that has a `Cargo.toml`.
pub fn enclosing(place: &Path) -> Result<PathBuf> {
    let place = std::path::absolute(place)?;
    let folder = place.ancestors().find(|folder| folder.join("Cargo.toml").is_file());
    Ok(folder.with_context(|| format!("{} is in no game: there is no Cargo.toml", place.display()))?.into())
}

/// The files within `folder`, by their paths from it, without what is hidden or built.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let (mut files, mut folders) = (Vec::new(), vec![PathBuf::new()]);
    while let Some(inner) = folders.pop() {
        for entry in std::fs::read_dir(folder.join(&inner)).into_iter().flatten().flatten() {
            let (path, name) = (inner.join(entry.file_name()), entry.file_name().to_string_lossy().into_owned());
            let is_output = folder.join(&inner).join("Cargo.toml").exists()
                && (["target", "dist", "node_modules"].contains(&name.as_str()) || name.ends_with(".zip"));
            let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
            if !(name.starts_with('.') || is_output || (is_folder && entry.path().join("CACHEDIR.TAG").exists())) {
                if is_folder { &mut folders } else { &mut files }.push(path);
            }
        }
    }
    files.sort();
    files
}

impl Project {
    /// The game that `place` is in.
    pub fn find(place: &Path) -> Result<Self> {
        let folder = &enclosing(place)?;
        // For one platform, Cargo need not download the others' crates.
        let arguments = ["metadata", "--format-version=1", "--filter-platform", crate::setup::WASM];
        let metadata: Metadata =
            serde_json::from_str(&process::read(process::cargo().args(arguments).current_dir(folder))?)?;
        let manifest = folder.join("Cargo.toml").canonicalize()?;
        let own = metadata
            .packages
            .iter()
            .find(|package| package.manifest_path.canonicalize().is_ok_and(|path| path == manifest));
        let own = own.with_context(|| format!("{} is a workspace; go into the game's own folder", folder.display()))?;
        let shell = metadata.packages.iter().find(|package| package.name == "nihilo-shell");
        let shell = shell.with_context(|| format!("{} does not depend on nihilo", own.name))?;
        let local = metadata
            .packages
            .iter()
            .filter(|package| package.source.is_none() && package.manifest_path != own.manifest_path);
        Ok(Self {
            local: local.map(|package| package.manifest_path.with_file_name("")).chain([folder.clone()]).collect(),
            name: own.name.clone(),
            folder: folder.into(),
            sources: metadata
                .packages
                .iter()
                .filter_map(|package| Some(package.manifest_path.ancestors().nth(2)?.into()))
                .collect(),
            shell: shell.manifest_path.with_file_name(""),
            target: metadata.target_directory,
        })
    }

    /// Runs a `cargo build` command for this game, and gives the program that it made.
    pub fn build(&self, cargo_build: &mut Command) -> Result<PathBuf> {
        #[derive(Deserialize)]
        struct Artifact {
            executable: PathBuf,
        }
        cargo_build.arg("--message-format=json-render-diagnostics");
        let mut child =
            cargo_build.current_dir(&self.folder).stdout(Stdio::piped()).spawn().context("cannot run cargo")?;
        let lines = BufReader::new(child.stdout.take().context("cargo has no output")?).lines().map_while(Result::ok);
        let program = lines.filter_map(|line| serde_json::from_str::<Artifact>(&line).ok()).last();
        ensure!(child.wait()?.success(), "{} does not compile", self.name);
        Ok(program.with_context(|| format!("{} has no src/main.rs", self.name))?.executable)
    }
}
