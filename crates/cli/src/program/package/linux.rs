//! Linux: a tar file of one folder.

use super::app::App;
use super::archive::{Archive, Entry};
use super::icon::ROUNDED;
use super::{Built, Desktop, USE_THE_WORKFLOW, host, processor};
use anyhow::{Result, ensure};
use nihilo_cli::licences;
use nihilo_cli::portrait::Portrait;
use nihilo_cli::project::Project;
use nihilo_cli::setup::{self, Consent};
use std::fs;

pub const DESKTOP: Desktop = Desktop { target, build, pack };

/// An entry in a menu needs whole paths, which only the player's computer knows.
const ADD_TO_MENU: &str = r#"#!/bin/sh
# Lists the game among your applications. Run it again if you move this folder.
set -e
cd "$(dirname "$0")"
menu="${XDG_DATA_HOME:-$HOME/.local/share}/applications"
here=$(pwd | sed 's/\\/\\\\/g')
mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' '{package}.desktop'
    printf 'Path=%s\nExec=env ./{package}\nIcon=%s/{package}.png\n' "$here" "$here"
} > "$menu/{package}.desktop"
echo "Added. To undo that, delete $menu/{package}.desktop"
"#;

fn target() -> Result<String> {
    ensure!(cfg!(target_os = "linux"), "only Linux can build the package for Linux. {USE_THE_WORKFLOW}");
    host()
}

fn build(project: &Project, _: &str, consent: Consent) -> Result<Built> {
    setup::system(&[setup::LINKING], consent)?;
    let program = crate::ship::release_program(project)?;
    Ok(Built { program: fs::read(&program)?, portrait: Portrait::of_program(&program)? })
}

/// As the Desktop Entry Specification has it, for a game that is installed on the `PATH`.
fn desktop_entry(app: &App) -> String {
    let value = |text: &str| text.replace('\\', r"\\");
    let package = &app.package;
    let lines = [
        ("Type", "Application".into()),
        ("Name", value(&app.title)),
        ("Comment", value(&app.description)),
        ("Exec", package.clone()),
        ("Icon", package.clone()),
        ("StartupWMClass", package.clone()),
        ("Categories", "Game;".into()),
    ];
    let filled = lines.iter().filter(|(_, value)| !value.is_empty());
    filled.fold("[Desktop Entry]\n".into(), |text, (key, value)| format!("{text}{key}={value}\n"))
}

fn pack(app: &App, target: &str, program: Vec<u8>, licences: String) -> Result<Archive> {
    let package = &app.package;
    let entries = [
        Entry::program(format!("{package}/{package}"), program),
        Entry::file(format!("{package}/{package}.png"), app.icon.tile_png(512, 0.92, ROUNDED)?),
        Entry::file(format!("{package}/{package}.desktop"), desktop_entry(app)),
        Entry::program(format!("{package}/add-to-menu.sh"), ADD_TO_MENU.replace("{package}", package)),
        Entry::file(format!("{package}/{}", licences::FILE), licences),
    ];
    Archive::tar(&format!("{package}-{}-linux-{}", app.version, processor(target)), &entries)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::package::app::tests::app;
    use nihilo_cli::process::read;
    use std::process::Command;

    #[test]
    fn it_unpacks_runs_and_joins_the_menu() {
        let home = tempfile::Builder::new().prefix("it's a $HOME ").tempdir().unwrap();
        let archive = pack(&app(), "x86_64-unknown-linux-gnu", "#!/bin/sh\necho played".into(), "MIT".into()).unwrap();
        assert_eq!(archive.name, "maze-1.2.3-beta.4-linux-x86_64.tar.gz");
        fs::write(home.path().join("game.tar.gz"), archive.bytes).unwrap();
        let mut player = Command::new("sh");
        player.current_dir(&home).env("XDG_DATA_HOME", home.path());
        let said = read(player.args(["-c", "tar -xf game.tar.gz && maze/add-to-menu.sh && maze/maze"])).unwrap();
        assert!(said.ends_with("played\n"), "{said}");
        let entry = fs::read_to_string(home.path().join("applications/maze.desktop")).unwrap();
        assert!(entry.contains("\nName=Zoë's <b>\"Maze\" & Co: 1/2\\\\3\nComment=Two lines\n"), "{entry}");
        let icon = entry.lines().find_map(|line| line.strip_prefix("Icon=")).unwrap();
        assert!(fs::read(icon).unwrap().starts_with(b"\x89PNG"));
    }
}
