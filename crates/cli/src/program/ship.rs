//! `nihilo web` and `nihilo audit`.

use anyhow::{Context, Result, ensure};
use nihilo_cli::project::{self, Project};
use nihilo_cli::serve::Site;
use nihilo_cli::web::{Build, gzipped};
use nihilo_cli::{audit, process};
use std::fs;
use std::io::{Cursor, Write};
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::process::Command;
use zip::write::{SimpleFileOptions, ZipWriter};

fn zipped(build: &Build) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in &build.files {
        zip.start_file(name, SimpleFileOptions::default().compression_method(zip::CompressionMethod::Deflated))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

pub fn web(project: &Project, with_zip: bool, with_server: bool) -> Result<()> {
    eprintln!("Building {} for the web. The first build also compiles the engine.", project.name);
    let (build, dist) = (Build::of(project)?, project.folder.join("dist"));
    build.write(&dist)?;
    let kilobytes = |bytes: usize| bytes.div_ceil(1000);
    println!("\n{:<12}{:>9}{:>9}", "", "on disk", "gzipped");
    for (label, ending) in [("Game", ".lzma"), ("Scripts", ".js"), ("Page", ".html"), ("Icons", ".png")] {
        let files = || build.files.iter().filter(|file| file.0.ends_with(ending)).map(|file| &file.1);
        let sizes = [files().map(Vec::len).sum(), files().map(|bytes| gzipped(bytes)).sum::<Result<_>>()?];
        println!("{label:<12}{:>6} KB{:>6} KB", kilobytes(sizes[0]), kilobytes(sizes[1]));
    }
    println!("\n{} is in dist/. A first visit downloads {} KB.", build.title, kilobytes(build.download_bytes()?));
    if with_zip {
        let (name, bytes) = (format!("{}.zip", project.name), zipped(&build)?);
        fs::write(project.folder.join(&name), &bytes).with_context(|| format!("cannot write {name}"))?;
        println!("{name} ({} KB) is ready for itch.io: upload it as an HTML project.", kilobytes(bytes.len()));
    }
    if with_server {
        let site = Site::listen(Ipv4Addr::LOCALHOST.into())?;
        let url = format!("http://{}/", site.address);
        println!("Play at {url} (Ctrl+C stops)");
        Site::open(&url);
        site.serve(&dist);
    }
    Ok(())
}

/// What git holds or would add, or with no repository, everything but build output.
fn files_to_audit(folder: &Path) -> Vec<PathBuf> {
    let git = |arguments: &[&str]| process::read(Command::new("git").args(arguments).current_dir(folder));
    match git(&["ls-files", "-z", "--cached", "--others", "--exclude-standard"]) {
        // An outer repository that ignores the whole folder lists nothing.
        Ok(listed) if !listed.is_empty() => listed.split_terminator('\0').map(Into::into).collect(),
        _ => project::files(folder),
    }
}

pub fn audit(place: &Path) -> Result<()> {
    let folder = project::enclosing(place)?;
    let files = files_to_audit(&folder);
    let findings = audit::findings(&folder, &files)?;
    findings.iter().for_each(|finding| println!("{finding}"));
    ensure!(findings.is_empty(), "found assets in {} of {} files", findings.len(), files.len());
    println!("No assets in {} files.", files.len());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_zip_holds_the_page_at_its_root() {
        let files = vec![("1f/game.wasm".into(), vec![7; 900]), ("index.html".into(), b"<p>".to_vec())];
        let bytes = zipped(&Build { title: String::new(), files }).unwrap();
        let mut zip = zip::ZipArchive::new(Cursor::new(&bytes)).unwrap();
        assert_eq!(std::io::read_to_string(zip.by_name("index.html").unwrap()).unwrap(), "<p>");
        assert!(zip.by_name("1f/game.wasm").unwrap().size() == 900 && bytes.len() < 400);
    }
}
