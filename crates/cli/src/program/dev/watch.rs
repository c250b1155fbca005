//! Notices saved files. Looking at a few hundred files' times is cheap, and works on every kind of disk.

use super::plan::Sources;
use super::scan::Scan;
use nihilo_cli::project::{self, Project};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;

/// Only the game's own files are seen at every look. An edit to another package needs a compile anyway.
const LOOKS_BETWEEN_ROUNDS: u32 = 20;

pub type Stamps = BTreeMap<PathBuf, (SystemTime, u64)>;

pub struct Watch<'a> {
    project: &'a Project,
    taken: Stamps,
    glimpsed: Stamps,
    looks: u32,
    pub sources: Sources,
    /// The other files that the game is built from.
    pub others: Stamps,
}

/// What editors leave beside a file as they save it, such as `main.rs~`, `main.rs.bak` or `4913`.
fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    path.extension().is_none_or(|ending| {
        ending != "rs" && (name.contains(".rs") || name.ends_with(['~', '#']) || ending == "bak" || ending == "tmp")
    })
}

fn stamps<'a>(packages: impl IntoIterator<Item = &'a PathBuf>) -> Stamps {
    let paths = packages.into_iter().flat_map(|folder| {
        let sources = project::files(&folder.join("src")).into_iter().map(|file| Path::new("src").join(file));
        sources.chain(["Cargo.toml".into(), "build.rs".into()]).map(|file| folder.join(file))
    });
    let stamp = |path: PathBuf| fs::metadata(&path).and_then(|file| Ok((path, (file.modified()?, file.len())))).ok();
    paths.filter(|path| !is_litter(path)).filter_map(stamp).collect()
}

impl<'a> Watch<'a> {
    pub fn new(project: &'a Project) -> Self {
        Self {
            project,
            taken: Stamps::new(),
            glimpsed: stamps(&project.local),
            looks: 0,
            sources: Sources::new(),
            others: Stamps::new(),
        }
    }

    /// Reads what has been saved, once two looks agree that the saving is over. Gives the time of the latest save.
    pub fn look(&mut self) -> Option<SystemTime> {
        self.looks = (self.looks + 1) % LOOKS_BETWEEN_ROUNDS;
        let folder = &self.project.folder;
        let now = if self.looks == 0 {
            stamps(&self.project.local)
        } else {
            let own = folder.join("src");
            let others = self.glimpsed.iter().filter(|(path, _)| !path.starts_with(&own));
            others.map(|(path, stamp)| (path.clone(), *stamp)).chain(stamps([folder])).collect()
        };
        if std::mem::replace(&mut self.glimpsed, now.clone()) != now || now == self.taken {
            return None;
        }
        let mut old = std::mem::take(&mut self.sources);
        self.others.clear();
        for (path, stamp) in &now {
            let is_source =
                |inner: &&Path| inner.starts_with("src") && inner.extension().is_some_and(|end| end == "rs");
            let scanned = path.strip_prefix(&self.project.folder).ok().filter(is_source).and_then(|inner| {
                let same = old.remove(inner).filter(|_| self.taken.get(path) == Some(stamp));
                Some((inner.to_owned(), same.or_else(|| Some(Rc::new(Scan::of(fs::read_to_string(path).ok()?))))?))
            });
            match scanned {
                Some(source) => self.sources.extend([source]),
                None => self.others.extend([(path.clone(), *stamp)]),
            }
        }
        let changed = now.iter().filter(|(path, stamp)| self.taken.get(*path) != Some(stamp));
        let latest = changed.map(|(_, stamp)| stamp.0).max().filter(|_| !self.taken.is_empty());
        self.taken = now;
        Some(latest.unwrap_or_else(SystemTime::now))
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
}
