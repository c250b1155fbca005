//! The linters and tests.

use anyhow::{Context, Result, ensure};
use nihilo_cli::cover;
use nihilo_cli::process::{self, cargo, find};
use nihilo_cli::setup::{self, Consent, Need};
use std::fs;
use std::process::Command;
use std::thread;
use std::time::Instant;

const TOOLS: [Need; 6] = [
    Need { packages: &["fontconfig", "fonts-dejavu-core", "fonts-droid-fallback"], is_met: has_fonts },
    Need { packages: &["chromium"], is_met: || std::env::var_os("CHROMIUM").is_some() || find("chromium").is_some() },
    Need { packages: &["sox", "unzip"], is_met: || find("sox").and(find("unzip")).is_some() },
    Need { packages: &["python3"], is_met: || find("python3").is_some() },
    Need { packages: &["xvfb"], is_met: || find("Xvfb").is_some() },
    Need { packages: &["xdotool", "xclip"], is_met: || find("xdotool").and(find("xclip")).is_some() },
];

/// Only the long checks use them. WebKit's driver brings the small browser that they run.
const OTHER_BROWSERS: [Need; 2] = [
    Need { packages: &["firefox-esr"], is_met: || find("firefox-esr").is_some() },
    Need { packages: &["webkit2gtk-driver"], is_met: || find("WebKitWebDriver").is_some() },
];
/// The long checks run and read the packages with these. The last shows a page from the origin that it has on iOS.
const PACKAGE_READERS: [Need; 3] = [
    Need { packages: &["wine", "wine64", "icoutils"], is_met: || find("wine").and(find("wrestool")).is_some() },
    Need {
        packages: &["desktop-file-utils", "x11-utils"],
        is_met: || find("desktop-file-validate").and(find("xprop")).is_some(),
    },
    Need {
        packages: &["python3-gi", "gir1.2-webkit2-4.1"],
        is_met: || {
            let import = "import gi; gi.require_version('WebKit2', '4.1')";
            process::read(Command::new("/usr/bin/python3").args(["-c", import])).is_ok()
        },
    },
];
/// The long checks compile for them, though they link and run nothing.
const OTHER_DESKTOPS: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];

const BROWSER_TESTS: &str = "Browser and window tests";
/// Only the long checks run them.
const MAKER_TESTS: &str = "The maker's tests";
const MAKER_FILE: &str = "maker.test.js";

/// The tests draw Chinese, Japanese, Arabic and Hebrew with the system's fonts.
fn has_fonts() -> bool {
    let has = |letters| process::read(Command::new("fc-list").arg(format!(":charset={letters}")));
    ["3042 7089", "5d0 633"].into_iter().all(|letters| has(letters).is_ok_and(|fonts| !fonts.is_empty()))
}

pub fn step(name: &str, command: &mut Command) -> Result<()> {
    let start = Instant::now();
    eprintln!("== {name}");
    process::run(command)?;
    eprintln!("== {name}: passed in {} s", start.elapsed().as_secs());
    Ok(())
}

fn npm(arguments: &[&str]) -> Command {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.args(arguments);
    npm
}

/// Runs the test files in `tests/` whose names are `wanted`.
fn node_tests(wanted: fn(&str) -> bool) -> Result<Command> {
    let mut node = Command::new("node");
    node.args(["--test", "--test-concurrency=2", "--test-reporter=spec"]);
    for entry in fs::read_dir("tests")? {
        let entry = entry?;
        if entry.file_name().to_str().is_some_and(|name| name.ends_with(".test.js") && wanted(name)) {
            node.arg(entry.path());
        }
    }
    Ok(node)
}

pub fn set_up(in_full: bool) -> Result<()> {
    find("node").context("the tests need Node.js 20 or later")?;
    let for_long_checks = OTHER_BROWSERS.iter().chain(&PACKAGE_READERS).filter(|_| in_full);
    setup::system(setup::DESKTOP.iter().chain(&TOOLS).chain(for_long_checks), Consent::Given)?;
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if process::read(cargo().args([command, "--version"])).is_err() {
            step(&format!("Installing {component}"), Command::new("rustup").args(["component", "add", component]))?;
        }
    }
    let changed = |path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        step("Installing Node packages", &mut npm(&["ci", "--no-audit", "--no-fund"]))?;
    }
    Ok(())
}

fn build_site() -> Result<()> {
    for game in crate::GAMES {
        // This program was built with the Rust tests.
        let project = crate::site::project(game)?;
        cover::draw(&project, &project.target.join("debug").join(game))?;
    }
    crate::site::build(&crate::GAMES, None).map(drop)
}

/// With `in_full`, the tests see `NIHILO_VERIFY`, and run every seed, soak and kill.
pub fn run(in_full: bool) -> Result<()> {
    set_up(in_full)?;
    // Every check runs, so that one pass shows all that is wrong.
    let mut failed = Vec::new();
    let mut check =
        |name: &'static str, command: &mut Command| failed.extend(step(name, command).is_err().then_some(name));
    let counts = in_full.then_some(("NIHILO_VERIFY", "1"));
    let deny = ["--", "--deny=warnings"];
    check("rustfmt", cargo().args(["fmt", "--all", "--check"]));
    check("ESLint and tsc", &mut npm(&["run", "--silent", "lint"]));
    check("Clippy, desktop", cargo().args(["clippy", "--locked", "--workspace", "--all-targets"]).args(deny));
    let tools = ["clippy", "--locked", "--package=nihilo", "--package=nihilo-workbench", "--features"];
    let features = if in_full { "nihilo/dev,nihilo/workbench" } else { "nihilo/dev,nihilo/export" };
    check("Clippy, the maker's tools", cargo().args(tools).arg(features).args(deny));
    if in_full {
        check(
            "Clippy, the benchmarks",
            cargo().args(["clippy", "--package=nihilo-bench", "--features=peers", "--benches"]).args(deny),
        );
    }
    let games = crate::GAMES.map(|game| format!("--package={game}"));
    let mut wasm_cargo = setup::cargo_for(setup::WASM, &crate::root().join("target"), Consent::Given)?;
    check("Clippy, web", wasm_cargo.args(["clippy", "--target", setup::WASM]).args(games).args(deny));
    for desktop in OTHER_DESKTOPS.into_iter().filter(|_| in_full) {
        let mut cargo = setup::cargo_for(desktop, &crate::root().join("target"), Consent::Given)?;
        check(desktop, cargo.args(["check", "--package=nihilo", "--target", desktop]));
    }
    step("Building the Rust tests", cargo().args(["test", "--workspace", "--no-run"]))?;
    let in_browsers = move || {
        build_site()?;
        step(BROWSER_TESTS, node_tests(|file| file != MAKER_FILE)?.envs(counts))
    };
    let as_maker = move || step(MAKER_TESTS, node_tests(|file| file == MAKER_FILE)?.envs(counts));
    // No kind of test keeps two cores busy. The maker's take as long as all the others, so they start first.
    let (name, beside) =
        if in_full { (MAKER_TESTS, thread::spawn(as_maker)) } else { (BROWSER_TESTS, thread::spawn(in_browsers)) };
    let browsed = in_full.then(in_browsers);
    check("Rust tests", cargo().args(["test", "--workspace", "--no-fail-fast"]).envs(counts));
    if in_full {
        check("Workbench tests", cargo().args(["test", "--package=nihilo-workbench", "--features=window", "--lib"]));
    }
    let results = [(BROWSER_TESTS, browsed.unwrap_or(Ok(()))), (name, beside.join().expect("a step does not panic"))];
    for (name, cause) in results.into_iter().filter_map(|(name, result)| Some((name, result.err()?))) {
        eprintln!("{cause:#}");
        failed.push(name);
    }
    ensure!(failed.is_empty(), "these failed: {}", failed.join("; "));
    Ok(())
}
