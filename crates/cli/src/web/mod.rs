//! Builds a game's folder for the web.
//!
//! The code goes in a folder named by its hash, so no cache can mix two builds.

mod instructions;
mod names;
mod pack;
mod portrait;

use crate::project::Project;
use crate::{picture, setup};
use anyhow::{Context, Result, ensure};
use flate2::{Compression, write::GzEncoder};
use portrait::Portrait;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::Path;

/// What the page imports, which it asks for all at once.
const MODULES: [&str; 4] = ["game.js", "devices.js", "speaker.js", "unpack.js"];
const SCRIPTS: [&str; 6] = ["page.js", "devices.js", "speaker.js", "unpack.js", "baker.js", "mixer.js"];
const ICON_SIDES: [u32; 3] = [180, 192, 512];
/// Given on the command line, so that a game's manifest need not have it.
const PROFILE: [&str; 5] = ["inherits='release'", "opt-level='z'", "lto=true", "codegen-units=1", "panic='abort'"];
/// The crates whose loops a player waits for, which are worth some bytes.
const QUICK: [&str; 6] = ["nihilo-base", "nihilo-paint", "nihilo-shape", "nihilo-sound", "nihilo-world", "glam"];

/// A game, as files.
pub struct Build {
    /// What players know it as.
    pub title: String,
    /// Each file's path, with `/` between folders, and its content.
    pub files: Vec<(String, Vec<u8>)>,
}

/// Makes `text` safe anywhere in HTML.
pub fn escaped(text: &str) -> String {
    text.chars()
        .map(|letter| if "&<>\"'{".contains(letter) { format!("&#{};", u32::from(letter)) } else { letter.into() })
        .collect()
}

impl Build {
    /// Compiles `project`, installing the browser's target if it is missing.
    pub fn of(project: &Project) -> Result<Self> {
        let mut cargo = setup::cargo_for(setup::WASM, &project.target)?;
        cargo.args(["build", "--profile=web", "--target", setup::WASM]);
        cargo.args(PROFILE.map(|setting| format!("--config=profile.web.{setting}")));
        cargo.args(QUICK.map(|package| format!("--config=profile.web.package.{package}.opt-level='s'")));
        cargo.arg(format!("--config=target.{}.rustflags={}", setup::WASM, serde_json::to_string(&rustflags(project))?));
        let program = project.build(&mut cargo)?;
        let Portrait { title, icon } = Portrait::of(&fs::read(&program)?).context("the game cannot describe itself")?;

        let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
        bindgen.input_path(&program).out_name("game").web(true)?.typescript(false).omit_default_module_path(true);
        let mut bound = bindgen.remove_name_section(true).remove_producers_section(true).generate_output()?;
        let source = |name: &str| fs::read_to_string(project.shell.join("web").join(name));
        instructions::use_native(bound.wasm_mut());
        let glue = bound.js().to_owned();
        let glue = names::shorten(bound.wasm_mut(), glue);
        let mut code = vec![("game.js", lean(&glue)), ("game.lzma", pack::packed(&bound.wasm_mut().emit_wasm())?)];
        for name in SCRIPTS {
            code.push((name, lean(&source(name)?)));
        }
        let folder = hash(&code);
        let mut files: Vec<_> = code.into_iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes)).collect();

        for side in ICON_SIDES {
            files.push((format!("icon-{side}.png"), picture::png(side, side, &picture::resized(&icon, side, side))?));
        }
        files.push(("app.webmanifest".into(), manifest(&title)));
        let preloads = MODULES.map(|name| format!("<link rel=\"modulepreload\" href=\"{folder}/{name}\">")).join("\n");
        let page = source("index.html")?.replace("{modules}", &preloads).replace("{code}", &folder);
        files.push(("index.html".into(), page.replace("{title}", &escaped(&title)).into()));
        let names = files.iter().map(|file| file.0.as_str()).collect::<Vec<_>>().join(" ");
        let worker = source("offline.js")?.replace("{build}", &hash(&files)).replace("{files}", &names);
        files.push(("offline.js".into(), lean(&worker)));
        Ok(Self { title, files })
    }

    /// Writes it to `folder`, in place of an earlier build. Files that are not a build's are left as they are.
    pub fn write(&self, folder: &Path) -> Result<()> {
        let is_ours = !folder.join("index.html").exists() || folder.join("offline.js").exists();
        ensure!(is_ours, "{} holds an index.html that is not a game's; move it away first", folder.display());
        for old in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
            if old.join("game.js").is_file() && old.join("baker.js").is_file() {
                fs::remove_dir_all(old)?;
            }
        }
        for (name, bytes) in self.files.iter().rev() {
            let path = folder.join(name);
            let written = fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(&path, bytes));
            written.with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }

    /// What a first visit downloads from a host that compresses: the page and its code, at `gzip -9`.
    pub fn download_bytes(&self) -> Result<usize> {
        let fetched = self.files.iter().filter(|file| !file.0.ends_with(".png"));
        fetched.map(|(_, bytes)| gzipped(bytes)).sum()
    }
}

/// Panic messages hold source paths, which would cost bytes and publish the maker's home folder.
fn rustflags(project: &Project) -> Vec<String> {
    let sources = project.sources.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display()));
    sources.chain(["-Ctarget-feature=+simd128".into()]).collect()
}

/// The size of `bytes` at `gzip -9`.
pub fn gzipped(bytes: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}

fn hash(content: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:08x}", hasher.finish() as u32)
}

/// A script without its indentation and comment lines. Neither the shell nor wasm-bindgen has text that spans lines.
fn lean(script: &str) -> Vec<u8> {
    let is_comment = |line: &str| {
        let is_whole = line.find("*/").is_none_or(|end| end + 2 == line.len());
        line.starts_with("//") || (is_whole && (line.starts_with("/*") || line.starts_with('*')))
    };
    script
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !is_comment(line))
        .collect::<Vec<_>>()
        .join("\n")
        .into()
}

fn manifest(title: &str) -> Vec<u8> {
    let icon = |side| serde_json::json!({"src": format!("icon-{side}.png"), "sizes": format!("{side}x{side}"), "type": "image/png"});
    let manifest = serde_json::json!({
        "name": title,
        "start_url": ".",
        "display": "fullscreen",
        "background_color": "#000",
        "theme_color": "#000",
        "icons": [icon(192), icon(512)],
    });
    manifest.to_string().into()
}
