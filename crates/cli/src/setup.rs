//! Installs what a build needs. It says what it installs and, where it lacks the rights, what to run.

use crate::process::{self, find, read, run};
use anyhow::{Result, bail};
use std::env;
use std::path::Path;
use std::process::Command;

/// The browser's target.
pub const WASM: &str = "wasm32-unknown-unknown";
/// conda-forge has no browser target for 1.95.
const CONDA_RUST: &str = "1.96.0";

/// Something that comes from the system's packages.
pub struct Need {
    /// Debian's packages for it.
    pub packages: &'static [&'static str],
    /// Whether it is there.
    pub is_met: fn() -> bool,
}

/// What building and playing on a Linux desktop needs.
pub const DESKTOP: [Need; 3] = [
    Need {
        packages: &["pkg-config", "libasound2-dev", "libudev-dev"],
        is_met: || read(Command::new("pkg-config").args(["--exists", "alsa", "libudev"])).is_ok(),
    },
    Need {
        packages: &["libegl1", "libegl-mesa0", "libgl1", "libglx-mesa0", "libgl1-mesa-dri"],
        is_met: || has_libraries(&["libEGL.so.1", "libGL.so.1"]),
    },
    Need {
        packages: &["libxkbcommon-x11-0", "libxcursor1", "libxi6"],
        is_met: || has_libraries(&["libxkbcommon-x11.so.0", "libXcursor.so.1", "libXi.so.6"]),
    },
];

/// A system with no `ldconfig` keeps its libraries its own way, and is trusted.
fn has_libraries(names: &[&str]) -> bool {
    read(Command::new("/sbin/ldconfig").arg("-p")).map_or(true, |list| names.iter().all(|name| list.contains(name)))
}

/// Installs whichever of `needs` are not met. Only Linux needs any.
pub fn system<'a>(needs: impl IntoIterator<Item = &'a Need>) -> Result<()> {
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
    if !is_root && read(Command::new("sudo").args(["-n", "true"])).is_err() {
        bail!(
            "some system packages are missing. Run this, then try again:\n  sudo apt-get update && sudo apt-get install -y {list}"
        );
    }
    eprintln!("Installing system packages: {list}");
    let apt = || {
        let mut apt = Command::new(if is_root { "env" } else { "sudo" });
        apt.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]);
        apt
    };
    // One broken source fails the update, and is no reason not to try the rest.
    run(apt().arg("update")).ok();
    read(apt().args(["install", "-y", "--no-install-recommends"]).args(packages)).map(drop)
}

/// A `cargo` that can build for `platform`. If rustup cannot add it, a second Rust goes in the `target` folder.
pub fn cargo_for(platform: &str, target: &Path) -> Result<Command> {
    let libraries = read(Command::new("rustc").args(["--print", "target-libdir", "--target", platform]))?;
    if Path::new(libraries.trim()).is_dir() {
        return Ok(process::cargo());
    }
    let conda = target.join("conda-rust");
    let is_installed = || conda.join("lib/rustlib").join(platform).is_dir();
    if !is_installed() {
        eprintln!("Installing Rust's {platform} target with rustup");
        if run(Command::new("rustup").args(["target", "add", platform])).is_ok() {
            return Ok(process::cargo());
        }
        if find("micromamba").is_none() {
            bail!(
                "Rust's {platform} target is missing. Run `rustup target add {platform}`, or install micromamba, and try again"
            );
        }
        eprintln!("Installing Rust {CONDA_RUST} with its {platform} target from conda-forge, in {}", conda.display());
        let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{platform}={CONDA_RUST}")];
        run(Command::new("micromamba")
            .args([if conda.exists() { "install" } else { "create" }, "-qy", "-c", "conda-forge", "-p"])
            .arg(&conda)
            .args(packages))?;
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let mut cargo = process::cargo();
    cargo.env("PATH", env::join_paths([conda.join("bin")].into_iter().chain(env::split_paths(&path)))?);
    // Two compilers in one folder would rebuild each other's work.
    cargo.env("CARGO_TARGET_DIR", target.join("conda-build")).env_remove("CARGO").env_remove("LD_LIBRARY_PATH");
    Ok(cargo)
}
