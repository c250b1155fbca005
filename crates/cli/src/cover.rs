//! A game's cover: a screenshot that a shared link shows. The desktop program draws it, so it is kept between builds.

use crate::manifest::Manifest;
use crate::project::Project;
use crate::setup::{self, Consent};
use crate::{picture, process};
use anyhow::{Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// What sites that preview links ask for.
pub const SIZE: [u32; 2] = [1200, 630];
const JPEG_QUALITY: u8 = 88;

fn path(project: &Project) -> PathBuf {
    project.target.join("covers").join(format!("{}.png", project.name))
}

/// Has `program` draw the cover that the game's manifest asks for, if it asks for one.
pub fn draw(project: &Project, program: &Path) -> Result<()> {
    let Some(options) = Manifest::of(project)?.cover else { return Ok(()) };
    let [width, height] = SIZE;
    fs::create_dir_all(path(project).with_file_name(""))?;
    let mut game = Command::new(program);
    game.args(["--headless", "--quality=high", &format!("--size={width}x{height}"), "--screenshot"]);
    process::read(game.arg(path(project)).args(options.split_whitespace())).map(drop)
}

/// Builds the desktop program, and draws it again. The web build must not fail for what only a desktop needs, so if
/// this computer cannot draw it, that is only said.
pub fn refresh(project: &Project, consent: Consent) -> Result<()> {
    if Manifest::of(project)?.cover.is_none() {
        return Ok(());
    }
    let attempt = || {
        ensure!(!cfg!(target_os = "macos"), "macOS cannot draw off-screen");
        setup::system(&[setup::LINKING, setup::DRAWING], consent)?;
        eprintln!("Building {} for the desktop, to draw its cover.", project.name);
        draw(project, &project.build(process::cargo().arg("build"))?)
    };
    if let Err(cause) = attempt() {
        eprintln!("The cover of {} was not drawn: {cause:#}", project.name);
    }
    Ok(())
}

/// The cover as it was last drawn, as a JPEG file.
pub fn latest(project: &Project) -> Result<Option<Vec<u8>>> {
    if Manifest::of(project)?.cover.is_none() || !path(project).exists() {
        return Ok(None);
    }
    picture::jpeg(&picture::read_screenshot(&path(project))?, JPEG_QUALITY).map(Some)
}
