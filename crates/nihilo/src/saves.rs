//! Progress and settings. Each is stored twice, so that damage to one copy loses nothing.

use crate::document::{Fault, Label};
use nihilo_shell::{MAX_STORED, Storage};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub struct Saves {
    game: &'static str,
    storage: Option<Storage>,
    writable: bool,
    /// The kinds that must not be written, because what is there could not be read or moved.
    frozen: Vec<&'static str>,
    pub notices: Vec<String>,
}

impl Saves {
    /// With no storage nothing is read. Unless `writable`, nothing is written or moved.
    pub fn new(game: &'static str, storage: Option<Storage>, writable: bool) -> Self {
        Self { game, storage, writable, frozen: Vec::new(), notices: Vec::new() }
    }

    fn label(&self, kind: &'static str, format: u32) -> Label {
        Label { kind, game: self.game, format, limit: MAX_STORED }
    }

    pub fn load<T: DeserializeOwned>(&mut self, kind: &'static str, format: u32) -> Option<T> {
        let mut value = None;
        self.read(self.label(kind, format), &mut |json| {
            value = crate::json::read(json);
            value.is_some()
        });
        value
    }

    /// Tells whether it was written.
    pub fn store(&mut self, kind: &'static str, format: u32, value: &impl Serialize) -> bool {
        self.write(kind, &self.label(kind, format).seal(&crate::json::write(value)))
    }

    fn write(&mut self, kind: &'static str, text: &str) -> bool {
        let Some(storage) = self.storage.as_ref().filter(|_| self.writable && !self.frozen.contains(&kind)) else {
            return false;
        };
        let written = copies(kind).iter().try_for_each(|name| storage.write(name, text));
        written.map_err(|cause| self.notices.push(format!("Your {kind} cannot be kept: {cause}."))).is_ok()
    }

    /// Offers each copy to `accept` until one is taken.
    fn read(&mut self, label: Label, accept: &mut dyn FnMut(&str) -> bool) {
        let kind = label.kind;
        let Some(storage) = self.storage.as_ref().filter(|_| !self.frozen.contains(&kind)) else { return };
        let (mut said, mut good, mut freeze) = (Vec::new(), None, false);
        for (name, what) in copies(kind).iter().zip([format!("The {kind} file"), format!("The spare {kind} file")]) {
            let text = match storage.read(name) {
                Ok(Some(text)) => text,
                Ok(None) => continue,
                Err(cause) => {
                    said.push(format!("Your {kind} cannot be kept: {cause}."));
                    freeze = true;
                    break;
                }
            };
            let fault = match label.open(&text) {
                Ok(_) if good.is_some() => continue,
                Ok(lines) if accept(&lines.concat()) => {
                    good = Some(text);
                    continue;
                }
                Ok(_) => Fault::Damaged("holds something that this game cannot read".into()),
                Err(fault) => fault,
            };
            let moved = if fault == Fault::Newer || !self.writable { None } else { set_aside(storage, name) };
            let Some(aside) = moved else {
                said.push(format!("{what} {}. It is left alone, and nothing is saved over it.", fault.describe()));
                freeze = true;
                if fault == Fault::Newer {
                    break;
                }
                continue;
            };
            said.push(format!("{what} {}. It has been set aside as {}.{aside}.", fault.describe(), self.game));
        }
        self.frozen.extend(freeze.then_some(kind));
        if let Some(text) = good.filter(|_| !said.is_empty()) {
            said.push("The other copy opened, so nothing is lost.".into());
            self.write(kind, &text);
        }
        self.notices.extend((!said.is_empty()).then(|| said.join(" ")));
    }
}

fn copies(kind: &str) -> [String; 2] {
    [kind.into(), format!("{kind}.spare")]
}

/// Moves a text to a name that is free, and gives that name.
fn set_aside(storage: &Storage, name: &str) -> Option<String> {
    let aside =
        (1..1000).map(|number| format!("{name}.damaged-{number}")).find(|aside| storage.read(aside) == Ok(None))?;
    storage.rename(name, &aside).ok().map(|()| aside)
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use std::fs;
    use std::path::Path;

    fn open(folder: &Path) -> Saves {
        Saves::new("toy", Some(Storage::new("toy", folder.to_str())), true)
    }

    #[test]
    fn a_damaged_copy_is_set_aside_whole_and_the_other_opens() {
        let folder = tempfile::tempdir().unwrap();
        open(folder.path()).store("progress", 1, &120);
        for (round, damage) in [&b""[..], b"nihilo progress toy 1\n12", b"\xff\xfe\x00junk"].into_iter().enumerate() {
            for copy in ["toy.progress", "toy.progress.spare"] {
                fs::write(folder.path().join(copy), damage).unwrap();
                let mut saves = open(folder.path());
                assert_eq!(saves.load("progress", 1), Some(120));
                assert!(saves.notices[0].contains("set aside"), "{:?}", saves.notices);
                assert_eq!(fs::read(folder.path().join(format!("{copy}.damaged-{}", round + 1))).unwrap(), damage);
            }
        }
    }

    #[test]
    fn a_newer_save_is_never_written_over() {
        let folder = tempfile::tempdir().unwrap();
        open(folder.path()).store("progress", 2, &120);
        let mut saves = open(folder.path());
        assert_eq!(saves.load::<u32>("progress", 1), None);
        saves.store("progress", 1, &5);
        assert!(saves.notices[0].contains("newer version"));
        assert_eq!(open(folder.path()).load("progress", 2), Some(120));
    }

    #[test]
    fn storage_that_cannot_be_written_is_reported() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut saves = open(file.path());
        saves.store("progress", 1, &5);
        assert!(saves.notices[0].starts_with("Your progress cannot be kept"));
    }
}
