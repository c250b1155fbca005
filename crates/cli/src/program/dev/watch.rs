//! Notices saved files.

use super::plan::Sources;
use super::scan::Scan;
use anyhow::{Context, Result};
use nihilo_cli::project::{Listing, Project};
use nihilo_cli::words::is_po;
use notify::{ErrorKind, RecommendedWatcher, RecursiveMode, Watcher};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, SystemTime};
use std::{fs, io, thread};

/// A save can be several writes and renames, and is over when nothing has changed for this long.
const SETTLING: Duration = Duration::from_millis(15);

/// Each file's time and size.
pub type Stamps = BTreeMap<PathBuf, (SystemTime, u64)>;

pub struct Watch<'a> {
    project: &'a Project,
    watcher: RecommendedWatcher,
    watched: BTreeSet<PathBuf>,
    /// The paths of each event.
    stirs: Receiver<Vec<PathBuf>>,
    /// Whether there may be a change that no event will tell of.
    is_stale: bool,
    /// The files that Cargo says the game is built from.
    inputs: BTreeSet<PathBuf>,
    /// Whether the latest build failed. It may then lack a file, or have stopped before it listed them all.
    is_broken: bool,
    /// Every file that may matter, since one can be saved before a build shows that it does.
    pub stamps: Stamps,
    /// The game's own code, whose literals can be live.
    pub sources: Sources,
}

/// What editors leave beside a file as they save it, such as `main.rs~`, `main.rs.bak` or `4913`.
fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_backup = name.contains(".rs") || ["~", "#", ".bak", ".tmp"].iter().any(|ending| name.ends_with(ending));
    !is_rust(path) && (is_backup || name.parse::<u32>().is_ok())
}

fn is_rust(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "rs")
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let file = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    Some((file.modified().ok()?, file.len()))
}

/// Says whether the folder was there. One that has gone is no fault, though it may be back a moment later.
fn watch_if_there(watcher: &mut RecommendedWatcher, folder: &Path) -> Result<bool> {
    let Err(cause) = watcher.watch(folder, RecursiveMode::NonRecursive) else { return Ok(true) };
    let was_gone = match &cause.kind {
        ErrorKind::PathNotFound => true,
        ErrorKind::Io(error) => error.kind() == io::ErrorKind::NotFound,
        _ => false,
    };
    // On Windows only the error's text tells.
    if was_gone || !folder.exists() {
        return Ok(false);
    }
    Err(cause).with_context(|| format!("cannot watch {}", folder.display()))
}

impl<'a> Watch<'a> {
    pub fn new(project: &'a Project) -> Result<Self> {
        let (stir, stirs) = mpsc::channel();
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            if !event.as_ref().is_ok_and(|event| event.kind.is_access()) {
                stir.send(event.map(|event| event.paths).unwrap_or_default()).ok();
            }
        });
        Ok(Self {
            project,
            watcher: watcher.context("cannot watch for saved files")?,
            watched: BTreeSet::new(),
            stirs,
            is_stale: true,
            inputs: BTreeSet::new(),
            is_broken: true,
            stamps: Stamps::new(),
            sources: Sources::new(),
        })
    }

    /// The path in the package of a file of the game's own code.
    fn as_source<'b>(&self, path: &'b Path) -> Option<&'b Path> {
        let Project { folder, roots, other_roots, .. } = self.project;
        let is_near_root = roots.iter().filter_map(|root| root.parent()).any(|near| path.starts_with(near));
        let is_code = is_rust(path) && !other_roots.iter().any(|root| root == path);
        path.strip_prefix(folder).ok().filter(|inner| is_code && (is_near_root || inner.starts_with("src")))
    }

    /// Whether the build depends on a file that is not the game's own code.
    fn is_input(&self, path: &Path) -> bool {
        let is_listed = path.ancestors().any(|place| self.inputs.contains(place));
        let is_read = is_listed || path.ends_with("Cargo.toml") || path == self.project.folder.join("build.rs");
        is_read && self.as_source(path).is_none() && !self.is_words(path)
    }

    /// The translators' files of the game that differ from the stamps `then`.
    pub fn new_words(&self, then: &Stamps) -> Vec<&Path> {
        let is_new = |(path, stamp): &(&PathBuf, _)| self.is_words(path) && then.get(*path) != Some(*stamp);
        self.stamps.iter().filter(is_new).map(|(path, _)| path.as_path()).collect()
    }

    fn is_words(&self, path: &Path) -> bool {
        is_po(path)
            && self.inputs.contains(path)
            && !self.project.outside.iter().any(|package| path.starts_with(package))
    }

    /// Stamps the files, and watches each folder that holds one or soon may.
    fn survey(&mut self) -> Result<Stamps> {
        let mut files = self.inputs.clone();
        files.insert(self.project.workspace.join("Cargo.toml"));
        // An editor replaces a file, and a link's target may be anywhere.
        let real = files.iter().filter_map(|file| file.canonicalize().ok());
        let mut folders: BTreeSet<_> = real.chain(files.clone()).map(|file| file.with_file_name("")).collect();
        for folder in self.project.local.iter().chain(&self.inputs).filter(|folder| folder.is_dir()) {
            let listing = Listing::of(folder);
            folders.extend(listing.folders.iter().map(|inner| folder.join(inner)));
            files.extend(listing.files.iter().filter(|file| !is_litter(file)).map(|file| folder.join(file)));
        }
        for folder in &folders - &self.watched {
            if watch_if_there(&mut self.watcher, &folder)? {
                self.watched.insert(folder);
            } else {
                // One that is back already needs another try.
                self.is_stale |= folder.exists();
            }
        }
        Ok(files.into_iter().filter_map(|file| Some((file.clone(), stamp(&file)?))).collect())
    }

    /// The files that matter to the game, and differ between two surveys.
    fn changed<'b>(&self, before: &'b Stamps, after: &'b Stamps) -> Vec<&'b PathBuf> {
        let may_mend = |path: &Path| self.is_broken && (is_rust(path) || !before.contains_key(path));
        let matters = |path: &&PathBuf| {
            self.as_source(path).is_some() || self.is_input(path) || self.is_words(path) || may_mend(path)
        };
        let paths = before.keys().chain(after.keys());
        paths.filter(|&path| before.get(path) != after.get(path)).filter(matters).collect()
    }

    /// Waits a little for a save, and reads it once it is over. Gives the time at which it was made.
    pub fn look(&mut self, patience: Duration) -> Result<Option<SystemTime>> {
        let first = self.stirs.recv_timeout(if self.is_stale { Duration::ZERO } else { patience });
        for paths in first.into_iter().chain(self.stirs.try_iter()) {
            // A folder that is replaced must be watched again.
            self.watched.retain(|folder| !paths.iter().any(|path| folder.starts_with(path)));
            self.is_stale = true;
        }
        if !std::mem::take(&mut self.is_stale) {
            return Ok(None);
        }
        let mut now = self.survey()?;
        loop {
            thread::sleep(SETTLING);
            let earlier = std::mem::replace(&mut now, self.survey()?);
            if self.changed(&earlier, &now).is_empty() {
                break;
            }
        }
        let changed = self.changed(&self.stamps, &now);
        let latest =
            changed.iter().filter_map(|path| Some(now.get(*path)?.0)).max().filter(|_| !self.stamps.is_empty());
        let saved = (!changed.is_empty()).then(|| latest.unwrap_or_else(SystemTime::now));
        let scanned = |(path, stamp): (&PathBuf, _)| {
            let inner = self.as_source(path)?;
            let same = self.sources.get(inner).filter(|_| self.stamps.get(path) == Some(stamp)).cloned();
            Some((inner.to_owned(), same.or_else(|| Some(Rc::new(Scan::of(fs::read_to_string(path).ok()?))))?))
        };
        self.sources = now.iter().filter_map(scanned).collect();
        self.stamps = now;
        Ok(saved)
    }

    /// Takes note of what a build that `began` at this time read.
    pub fn learn(&mut self, inputs: &BTreeSet<PathBuf>, began: SystemTime, is_broken: bool) -> Result<()> {
        let unknown: Vec<_> = inputs.difference(&self.inputs).cloned().collect();
        self.inputs.clone_from(inputs);
        self.is_broken = is_broken;
        self.is_stale = true;
        let is_unknown = |path: &Path| unknown.iter().any(|input| path.starts_with(input));
        // A file that was saved during the build stays unseen, and so counts as a change.
        for (path, stamp) in self.survey()?.into_iter().filter(|(path, stamp)| is_unknown(path) && stamp.0 < began) {
            self.stamps.entry(path).or_insert(stamp);
        }
        Ok(())
    }

    /// Whether a file that is not the game's own code has changed since the files had the stamps `then`.
    pub fn has_new_inputs(&self, then: &Stamps) -> bool {
        self.changed(then, &self.stamps).into_iter().any(|path| self.is_input(path))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_an_editor_leaves_is_not_a_save() {
        for name in ["main.rs~", "#main.rs#", "main.rs.bak", "main.rs___jb_tmp___", "main.rs.tmp.81", "a.tmp", "4913"] {
            assert!(is_litter(name.as_ref()), "{name}");
        }
        for name in ["main.rs", "a.rsx/b.rs", "water.glsl", "Cargo.toml"] {
            assert!(!is_litter(name.as_ref()), "{name}");
        }
    }

    #[test]
    fn a_folder_that_comes_and_goes_is_no_fault() {
        let desk = tempfile::tempdir().unwrap();
        let folder = desk.path().join("levels");
        let mut watcher = notify::recommended_watcher(|_| {}).unwrap();
        assert!(!watch_if_there(&mut watcher, &folder).unwrap());
        thread::scope(|scope| {
            let git = scope.spawn(|| {
                for _ in 0..2_000 {
                    fs::create_dir(&folder).unwrap();
                    fs::remove_dir(&folder).unwrap();
                }
            });
            while !git.is_finished() {
                watch_if_there(&mut watcher, &folder).unwrap();
            }
        });
        fs::create_dir(&folder).unwrap();
        assert!(watch_if_there(&mut watcher, &folder).unwrap());
    }
}
