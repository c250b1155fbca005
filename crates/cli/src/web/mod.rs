//! Builds a game's folder for the web.
//!
//! The code goes in a folder named by its hash, so no cache can mix two builds.

mod folder;
mod instructions;
mod names;
mod order;
mod pack;
mod phone;
mod preview;
mod scripts;

use crate::portrait::{self, Portrait};
use crate::project::Project;
use crate::setup::{self, Consent};
use crate::words::Translations;
use crate::{licences, picture, release};
use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
pub use folder::unchanged_build;
pub use preview::Preview;
use scripts::minified;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::PathBuf;

/// The service worker, which stands beside the page and not with the code.
pub const WORKER: &str = "offline.js";
const PAGE: &str = "index.html";
/// A visit fetches only the first, for its tab.
const ICON_SIDES: [u32; 4] = [64, 180, 192, 512];
/// Given on the command line, so that a game's manifest need not have it.
const PROFILE: [&str; 5] = ["inherits='release'", "opt-level='z'", "lto=true", "codegen-units=1", "panic='abort'"];
/// The crates whose loops a player waits for, which are worth some bytes.
const QUICK: [&str; 6] = ["nihilo-base", "nihilo-paint", "nihilo-shape", "nihilo-sound", "nihilo-world", "glam"];

/// Each file's path, with `/` between folders, and its content.
pub type Files = Vec<(String, Vec<u8>)>;

/// A game, as files.
pub struct Build {
    /// What players know it as.
    pub title: String,
    /// The code, then the pictures, manifest and licences, the page, and the service worker.
    pub files: Files,
}

/// Makes `text` safe anywhere in HTML.
pub fn escaped(text: &str) -> String {
    text.chars()
        .map(|letter| if "&<>\"'{".contains(letter) { format!("&#{};", u32::from(letter)) } else { letter.into() })
        .collect()
}

/// A game as the compiler leaves it.
pub struct Wasm {
    path: PathBuf,
    /// What it says of itself.
    pub portrait: Portrait,
}

impl Wasm {
    /// Compiles `project`, installing the browser's target if it is missing.
    pub fn of(project: &Project, consent: Consent) -> Result<Self> {
        let mut cargo = setup::cargo_for(setup::WASM, &project.target, consent)?;
        cargo.args(["build", "--profile=web", "--target", setup::WASM]);
        cargo.args(PROFILE.map(|setting| format!("--config=profile.web.{setting}")));
        cargo.args(QUICK.map(|package| format!("--config=profile.web.package.{package}.opt-level='s'")));
        cargo.envs(Translations::of(&project.folder).unused_scripts().map(|script| (script.switch, "1")));
        release::for_web(&mut cargo, project)?;
        let path = project.build(&mut cargo)?;
        let portrait = Portrait::of_wasm(&fs::read(&path)?).context("the game cannot describe itself")?;
        Ok(Self { path, portrait })
    }
}

impl Build {
    /// Puts the game in its page, of which a shared link shows `preview`.
    pub fn of(project: &Project, wasm: &Wasm, preview: &Preview) -> Result<Self> {
        let Portrait { title, icon, .. } = &wasm.portrait;
        let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
        bindgen.input_path(&wasm.path).out_name("game").web(true)?.typescript(false).omit_default_module_path(true);
        let mut bound = bindgen.generate_output()?;
        let source = |name: &str| fs::read_to_string(project.shell.join("web").join(name));
        bound.wasm_mut().exports.remove(portrait::EXPORT)?;
        walrus::passes::gc::run(bound.wasm_mut());
        instructions::use_native(bound.wasm_mut());
        let glue = bound.js().to_owned();
        let glue = names::shorten(bound.wasm_mut(), glue);
        let mut scripts = scripts::read(&project.shell.join("web"))?;
        scripts.insert("game.js".into(), glue);
        scripts::bundle(&mut scripts);
        scripts::drop_unused(&mut scripts);
        let small = scripts.iter().map(|(name, text)| Ok((name.clone(), minified(text)?.into())));
        let mut code = small.collect::<Result<Files>>()?;
        let page = source(PAGE)?;
        let packed = page.split('"').find_map(|url| url.strip_prefix("{code}/")).context("the page names no game")?;
        // The service worker knows its page by the first file.
        code.insert(0, (packed.into(), pack::packed(project, &order::by_name(&bound.wasm_mut().emit_wasm())?)?));
        code.extend(Translations::of(&project.folder).catalogs()?);
        let folder = hash(&code);
        let mut files: Vec<_> = code.into_iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes)).collect();

        for side in ICON_SIDES {
            files.push((format!("icon-{side}.png"), picture::png(side, side, &picture::resized(icon, side, side))?));
        }
        files.push(("app.webmanifest".into(), manifest(title)));
        files.extend(preview.cover.clone().map(|jpeg| (preview::COVER.into(), jpeg)));
        files.push((licences::FILE.into(), licences::of(project).text().into()));
        let preload = |name| format!("<link rel=\"modulepreload\" href=\"{folder}/{name}\">");
        let preloads: Vec<_> = scripts::imported_by(scripts::FIRST, &scripts).into_iter().map(preload).collect();
        let page = page.replace("{modules}", &preloads.join("\n")).replace("{code}", &folder);
        let page = page.replace("{preview}", &preview.tags(title)).replace("{title}", &escaped(title));
        files.push((PAGE.into(), page.into()));
        Self::with_worker(title.clone(), files, &source(WORKER)?)
    }

    /// Adds the service worker, made from its `template`, that keeps `files`.
    pub fn with_worker(title: String, mut files: Files, template: &str) -> Result<Self> {
        let names: Vec<_> = files.iter().map(|file| file.0.as_str()).collect();
        let worker = minified(template)?.replace("{build}", &hash(&files)).replace("{files}", &names.join(" "));
        files.push((WORKER.into(), worker.into()));
        Ok(Self { title, files })
    }

    /// What a first visit downloads from a host that compresses: the page and its code, at `gzip -9`.
    pub fn download_bytes(&self) -> Result<usize> {
        // The text files are the licences, and languages that only some players ask for.
        let is_fetched = |name: &str| ![".png", ".jpg", ".txt"].iter().any(|ending| name.ends_with(ending));
        let fetched = self.files.iter().filter(|file| is_fetched(&file.0));
        fetched.map(|(_, bytes)| gzipped(bytes)).sum()
    }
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
