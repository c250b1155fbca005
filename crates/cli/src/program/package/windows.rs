//! Windows: a zip of one folder. Another system builds it with MinGW.

use super::app::App;
use super::archive::{Archive, Entry};
use super::{Built, Desktop, USE_THE_WORKFLOW, host, processor};
use anyhow::{Context, Result, ensure};
use editpe::constants::{self, CODE_PAGE_ID_EN_US, LANGUAGE_ID_EN_US};
use editpe::types::{FixedFileInfo, VersionU16, VersionU32};
use editpe::{VersionInfo, VersionStringTable};
use nihilo_cli::portrait::Portrait;
use nihilo_cli::project::Project;
use nihilo_cli::setup::{self, Consent, Need};
use nihilo_cli::{licences, process, release};
use std::fs;

pub const DESKTOP: Desktop = Desktop { target, build, pack };

const MINGW_TARGET: &str = "x86_64-pc-windows-gnu";
const MINGW: Need =
    Need { packages: &["gcc-mingw-w64-x86-64"], is_met: || process::find("x86_64-w64-mingw32-gcc").is_some() };
/// Or else players would need Microsoft's C runtime.
const STATIC_RUNTIME: &str = "-Ctarget-feature=+crt-static";
const ICON_SIDES: [u32; 6] = [256, 64, 48, 32, 24, 16];

fn target() -> Result<String> {
    if cfg!(windows) {
        return host();
    }
    ensure!(
        cfg!(target_os = "linux") || (MINGW.is_met)(),
        "the package for Windows needs Windows, or MinGW-w64. {USE_THE_WORKFLOW}"
    );
    Ok(MINGW_TARGET.into())
}

fn build(project: &Project, target: &str, consent: Consent) -> Result<Built> {
    let cargo = setup::system(&[MINGW, setup::LINKING], consent)
        .and_then(|()| setup::cargo_for(target, &project.target, consent));
    let mut cargo = cargo.with_context(|| format!("this computer cannot build for Windows yet. {USE_THE_WORKFLOW}"))?;
    // MinGW puts its symbols after the last section, where the icon will go.
    cargo.args(["build", "--release", &format!("--config=profile.release.package.'{}'.strip=true", project.name)]);
    release::for_platform(&mut cargo, project, target, &[STATIC_RUNTIME])?;
    let program = project.build(&mut cargo)?;
    let runnable = if cfg!(windows) { program.clone() } else { project.build(process::cargo().arg("build"))? };
    Ok(Built { program: fs::read(program)?, portrait: Portrait::of_program(&runnable)? })
}

fn icon(app: &App) -> Result<Vec<u8>> {
    let mut icons = ico::IconDir::new(ico::ResourceType::Icon);
    for side in ICON_SIDES {
        let image = ico::IconImage::from_rgba_data(side, side, app.icon.tile(side, 1.0, 0.12));
        icons.add_entry(ico::IconDirEntry::encode_as_png(&image)?);
    }
    let mut bytes = Vec::new();
    icons.write(&mut bytes)?;
    Ok(bytes)
}

/// What Explorer and the Task Manager show.
fn version_info(app: &App) -> VersionInfo {
    let word = |number: u64| number.min(u16::MAX.into()) as u32;
    let version = VersionU32 {
        major: word(app.version.major) << 16 | word(app.version.minor),
        minor: word(app.version.patch) << 16,
    };
    let strings = [
        (constants::VS_PRODUCT_NAME, app.title.clone()),
        (constants::VS_FILE_DESCRIPTION, app.title.clone()),
        (constants::VS_PRODUCT_VERSION, app.version.to_string()),
        (constants::VS_FILE_VERSION, app.version.to_string()),
        (constants::VS_ORIGINAL_FILENAME, format!("{}.exe", app.package)),
    ];
    VersionInfo {
        info: FixedFileInfo { file_version: version, product_version: version, ..FixedFileInfo::default() },
        strings: vec![VersionStringTable {
            key: format!("{LANGUAGE_ID_EN_US:04X}{CODE_PAGE_ID_EN_US:04X}"),
            strings: strings.into_iter().map(|(key, text)| (key.into(), text)).collect(),
        }],
        vars: vec![VersionU16 { major: LANGUAGE_ID_EN_US, minor: CODE_PAGE_ID_EN_US }],
    }
}

/// Gives the program its icon and name, and has it open no console. This way a game needs no build script, and keeps
/// its console under `cargo run`.
fn dressed(app: &App, program: Vec<u8>) -> Result<Vec<u8>> {
    let mut image = editpe::Image::parse(program)?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(icon(app)?)?;
    resources.set_version_info(&version_info(app))?;
    image.set_resource_directory(resources)?;
    image.set_subsystem(constants::IMAGE_SUBSYSTEM_WINDOWS_GUI);
    Ok(image.data().into())
}

fn pack(app: &App, target: &str, program: Vec<u8>, licences: String) -> Result<Archive> {
    let package = &app.package;
    let program = dressed(app, program).context("cannot give the program its icon")?;
    let entries = [
        Entry::program(format!("{package}/{package}.exe"), program),
        Entry::file(format!("{package}/{}", licences::FILE), licences.replace('\n', "\r\n")),
    ];
    Archive::zip(&format!("{package}-{}-windows-{}", app.version, processor(target)), &entries)
}
