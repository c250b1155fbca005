//! Installs what a build needs. Without consent or the rights, it says what to run.

use crate::process::{self, find, read, run, spelled};
use anyhow::{Context, Result, bail};
use std::env;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::Command;

/// The browser's target.
pub const WASM: &str = "wasm32-unknown-unknown";
/// conda-forge has no browser target for 1.95.
const CONDA_RUST: &str = "1.96.0";
/// Where that goes, in the target folder.
const CONDA: &str = "conda-rust";

/// Whether anything may be installed.
#[derive(Clone, Copy, PartialEq)]
pub enum Consent {
    /// It may.
    Given,
    /// Only if a person at the terminal agrees.
    Ask,
}

fn is_at_terminal() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

impl Consent {
    /// Fails unless `command`, which mends `lack`, may be run.
    fn to_run(self, command: &str, lack: &str) -> Result<()> {
        if self == Self::Given {
            eprintln!("{lack}, so this runs:\n  {command}");
            return Ok(());
        }
        if is_at_terminal() {
            eprint!("{lack}. This would mend that:\n  {command}\nRun it? [y/N] ");
            let mut answer = String::new();
            io::stdin().read_line(&mut answer)?;
            if ["y", "yes"].contains(&answer.trim().to_lowercase().as_str()) {
                return Ok(());
            }
        }
        bail!("{lack}. Run this and try again, or add --yes to have it run for you:\n  {command}")
    }
}

/// Something that comes from the system's packages.
pub struct Need {
    /// Debian's packages for it.
    pub packages: &'static [&'static str],
    /// Whether it is there.
    pub is_met: fn() -> bool,
}

/// What linking a game for a Linux desktop needs.
pub const LINKING: Need = Need {
    packages: &["pkg-config", "libasound2-dev", "libudev-dev"],
    is_met: || read(Command::new("pkg-config").args(["--exists", "alsa", "libudev"])).is_ok(),
};
/// What drawing there needs, with or without a window.
pub const DRAWING: Need = Need {
    packages: &["libegl1", "libegl-mesa0", "libgl1", "libglx-mesa0", "libgl1-mesa-dri"],
    is_met: || has_libraries(&["libEGL.so.1", "libGL.so.1"]),
};
const WINDOW: Need = Need {
    packages: &["libxkbcommon-x11-0", "libxcursor1", "libxi6"],
    is_met: || has_libraries(&["libxkbcommon-x11.so.0", "libXcursor.so.1", "libXi.so.6"]),
};
/// All that building and playing there needs.
pub const DESKTOP: [Need; 3] = [LINKING, DRAWING, WINDOW];

/// A system with no `ldconfig` keeps its libraries its own way, and is trusted.
fn has_libraries(names: &[&str]) -> bool {
    read(Command::new("/sbin/ldconfig").arg("-p")).map_or(true, |list| names.iter().all(|name| list.contains(name)))
}

/// Installs whichever of `needs` are not met. Only Linux needs any.
pub fn system<'a>(needs: impl IntoIterator<Item = &'a Need>, consent: Consent) -> Result<()> {
    let unmet = needs.into_iter().filter(|need| cfg!(target_os = "linux") && !(need.is_met)());
    let packages: Vec<_> = unmet.flat_map(|need| need.packages).copied().collect();
    let list = packages.join(" ");
    if packages.is_empty() {
        return Ok(());
    }
    if find("apt-get").is_none() {
        bail!("install your system's packages for what Debian calls: {list}");
    }
    let is_root = read(Command::new("id").arg("-u")).is_ok_and(|id| id.trim() == "0");
    let sudo = if is_root { "" } else { "sudo " };
    let command = format!("{sudo}apt-get update && {sudo}apt-get install -y --no-install-recommends {list}");
    consent.to_run(&command, "Some system packages are missing")?;
    let apt = || {
        let mut apt = Command::new(if is_root { "env" } else { "sudo" });
        // With no terminal, nobody is there to type a password.
        apt.args((!is_root && !is_at_terminal()).then_some("-n"));
        apt.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]);
        apt
    };
    // One broken source fails the update, and is no reason not to try the rest.
    run(apt().arg("update")).ok();
    if let Err(cause) = read(apt().args(["install", "-y", "--no-install-recommends"]).args(packages)) {
        bail!("{cause:#}\nRun this, then try again:\n  {command}");
    }
    Ok(())
}

/// A `cargo` that can build for `platform`. If rustup cannot add it, a second Rust goes in the `target` folder.
pub fn cargo_for(platform: &str, target: &Path, consent: Consent) -> Result<Command> {
    if is_installed(platform)? {
        return Ok(process::cargo());
    }
    let conda = target.join(CONDA);
    if !conda.join("lib/rustlib").join(platform).is_dir() {
        let lack = format!("Rust's {platform} target is missing");
        let mut rustup = Command::new("rustup");
        rustup.args(["target", "add", platform]);
        if find("rustup").is_some() {
            consent.to_run(&spelled(&rustup), &lack)?;
            if run(&mut rustup).is_ok() {
                return Ok(process::cargo());
            }
        }
        let advice = || format!("{lack}. Run `{}`, or install micromamba, and try again", spelled(&rustup));
        find("micromamba").with_context(advice)?;
        let mut micromamba = Command::new("micromamba");
        micromamba.args([if conda.exists() { "install" } else { "create" }, "-qy", "-c", "conda-forge", "-p"]);
        micromamba.arg(&conda).args([format!("rust={CONDA_RUST}"), format!("rust-std-{platform}={CONDA_RUST}")]);
        consent.to_run(&spelled(&micromamba), &lack)?;
        run(&mut micromamba)?;
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let mut cargo = process::cargo();
    cargo.env("PATH", env::join_paths([conda.join("bin")].into_iter().chain(env::split_paths(&path)))?);
    // Two compilers in one folder would rebuild each other's work.
    cargo.env("CARGO_TARGET_DIR", target.join("conda-build")).env_remove("CARGO").env_remove("LD_LIBRARY_PATH");
    Ok(cargo)
}

/// The compiler that [`cargo_for`] has found or installed.
pub fn rustc_for(platform: &str, target: &Path) -> Result<Command> {
    let mut rustc =
        Command::new(if is_installed(platform)? { "rustc".into() } else { target.join(CONDA).join("bin/rustc") });
    rustc.args(["--target", platform]).env_remove("LD_LIBRARY_PATH");
    Ok(rustc)
}

fn is_installed(platform: &str) -> Result<bool> {
    let libraries = read(Command::new("rustc").args(["--print", "target-libdir", "--target", platform]))?;
    Ok(Path::new(libraries.trim()).is_dir())
}
