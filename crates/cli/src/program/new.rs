//! `nihilo new`.
//!
//! A template is a `main.rs` that compiles as it stands, with `nihilo` and `serde`. Only the two strings of its
//! `About::new("…", "…")` are changed.

use crate::engine_source::EngineSource;
use crate::package::id;
use anyhow::{Context, Result, bail};
use nihilo_cli::process;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

/// Each by the name that `--template` takes.
pub const TEMPLATES: [(&str, &str); 7] = [
    ("2d", include_str!("../../templates/2d.rs")),
    ("platformer", include_str!("../../templates/platformer.rs")),
    ("top-down", include_str!("../../templates/top-down.rs")),
    ("cards", include_str!("../../templates/cards/src/main.rs")),
    ("3d", include_str!("../../templates/3d.rs")),
    ("shooter", include_str!("../../templates/shooter.rs")),
    ("outdoor", include_str!("../../templates/outdoor.rs")),
];
/// What a template has besides: its name, and the file's path and text.
const OTHER_FILES: [(&str, &str, &str); 1] =
    [("cards", "words/es.po", include_str!("../../templates/cards/words/es.po"))];
/// Names that Cargo or Windows refuses, or that the game's own code needs.
const RESERVED: &str = "alloc aux build con core crate deps examples incremental nihilo nul prn proc-macro self serde \
    std super test web";
/// The name is also that of files and folders.
const LONGEST_NAME: usize = 48;

/// The name of the package: the folder's, in ASCII.
fn package_name(folder: &str) -> String {
    let ascii = deunicode::deunicode_with_tofu(folder, " ").to_lowercase().replace('\'', "");
    let plain = ascii.replace(|letter: char| !letter.is_ascii_alphanumeric(), " ");
    let name = plain[..plain.len().min(LONGEST_NAME)].split_whitespace().collect::<Vec<_>>().join("-");
    let is_port = matches!(name.as_bytes(), [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']);
    if name.is_empty() {
        "game".into()
    } else if name.starts_with(|letter: char| letter.is_ascii_digit())
        || name.starts_with("nihilo-")
        || is_port
        || RESERVED.split_whitespace().any(|reserved| reserved == name)
    {
        format!("game-{name}")
    } else {
        name
    }
}

/// The name of the saves. Many folders give one package name, so all but one add a checksum of their own.
fn save_name(folder: &str) -> String {
    let package = package_name(folder);
    if package == folder { package } else { format!("{package}-{:08x}", crc32fast::hash(folder.as_bytes())) }
}

/// `moon-base` becomes "Moon Base". A name with a capital or a space is already a title.
fn title(folder: &str) -> String {
    if folder.contains(|letter: char| letter.is_uppercase() || letter == ' ') {
        return folder.into();
    }
    let capital = |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect();
    folder.split(['-', '_']).map(capital).collect::<Vec<String>>().join(" ")
}

fn renamed(template: &str, name: &str, title: &str) -> Option<String> {
    let (before, rest) = template.split_once("About::new(\"")?;
    Some(format!("{before}About::new({name:?}, {title:?}){}", rest.split_once("\")")?.1))
}

/// The packages that a new game optimises even while it is being made.
const OPTIMISED: [&str; 13] = [
    "glam",
    "libm",
    "nihilo-base",
    "nihilo-build",
    "nihilo-paint",
    "nihilo-play2d",
    "nihilo-render",
    "nihilo-shape",
    "nihilo-sound",
    "nihilo-speech",
    "nihilo-starter",
    "nihilo-world",
    "wide",
];

fn manifest(name: &str, engine: &EngineSource) -> Result<String> {
    let (nihilo, patches) = engine.manifest_lines()?;
    let id = id::placeholder(name);
    let optimised = OPTIMISED.map(|package| format!("{package}.opt-level = 1\n")).concat();
    Ok(format!(
        r#"[package]
name = "{name}"
version = "0.1.0"
edition = "2024"

[package.metadata.nihilo]
# What phones' stores know the game by, for good. Begin it with a domain of yours, backwards.
id = "{id}"

[dependencies]
nihilo = {nihilo}
serde = {{ version = "1", features = ["derive"] }}

# Listed so that Cargo.lock also holds what `nihilo workbench` needs.
[features]
workbench = ["nihilo/workbench"]

[profile.dev]
opt-level = 1
debug = false

# Packages compile far sooner unoptimised. Only these bake, search or draw, and would be too slow.
[profile.dev.package]
"*" = {{ opt-level = 0, incremental = false }}
{optimised}
# The game stands alone, even inside another project's folder.
[workspace]
{patches}"#
    ))
}

pub fn write(folder: &Path, template: &str, engine: Option<&str>) -> Result<()> {
    let shown = folder.display();
    let taken = format!("{shown} already exists, and `nihilo new` never overwrites; choose another name");
    let Some(own_name) = folder.file_name().map(|name| name.to_string_lossy()) else { bail!(taken) };
    let title = title(&own_name);
    let (_, text) = TEMPLATES.iter().find(|(name, _)| *name == template).context("there is no such template")?;
    let source = renamed(text, &save_name(&own_name), &title);
    let files = [
        (
            "Cargo.toml",
            manifest(&package_name(&own_name), &engine.map_or_else(EngineSource::own, EngineSource::named)?)?,
        ),
        ("src/main.rs", source.context("the template has no name")?),
        (".gitignore", "/target\n/dist\n/*.zip\n".into()),
        ("rustfmt.toml", "max_width = 120\nuse_small_heuristics = \"Max\"\n".into()),
        (".github/workflows/test.yml", include_str!("workflows/test.yml").into()),
        (".github/workflows/package.yml", include_str!("workflows/package.yml").into()),
        (".github/workflows/publish.yml", include_str!("workflows/publish.yml").into()),
    ];
    let made = folder.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::create_dir(folder));
    if made.as_ref().is_err_and(|cause| cause.kind() == ErrorKind::AlreadyExists) && folder.symlink_metadata().is_ok() {
        bail!(taken);
    }
    let others = OTHER_FILES.iter().filter(|file| file.0 == template).map(|file| (file.1, file.2.into()));
    let add = |(path, text): (&str, String)| {
        let path = folder.join(path);
        fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(path, text))
    };
    made.and_then(|()| files.into_iter().chain(others).try_for_each(add))
        .with_context(|| format!("cannot write {shown}"))?;
    let typed = process::quoted(&folder.to_string_lossy());
    println!("Made {title}. Play it, then change a number in src/main.rs and save:\n\n  cd {typed}\n  nihilo dev");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_folder_gives_a_package_name_and_a_title() {
        for (folder, name, shown) in [
            ("moon-base", "moon-base", "Moon Base"),
            ("Crème Brûlée 2", "creme-brulee-2", "Crème Brûlée 2"),
            ("Cre\u{300}me", "creme", "Cre\u{300}me"),
            ("Ana's <b>\"Große\"", "anas-b-grosse", "Ana's <b>\"Große\""),
            ("Игра 2", "igra-2", "Игра 2"),
            ("com1", "game-com1", "Com1"),
            ("?!", "game", "?!"),
            ("2048", "game-2048", "2048"),
            ("test", "game-test", "Test"),
            ("nihilo", "game-nihilo", "Nihilo"),
        ] {
            assert_eq!((package_name(folder).as_str(), title(folder).as_str()), (name, shown));
        }
    }
}
