//! Compiles the rewritten copy of a game in place of its source.
//!
//! Cargo runs this program as its wrapper for rustc, so the manifest, the lock file and the engine's compiled crates
//! are the usual ones.

use super::copy::Copy;
use super::dep_info;
use super::plan::{Notes, Plan, Sources};
use anyhow::{Context, Result, bail};
use nihilo_cli::process;
use nihilo_cli::project::{Project, normalised};
use serde_json::Value;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io::{BufRead, BufReader, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

const WORK: &str = "NIHILO_DEV_WORK";
const GAME: &str = "NIHILO_DEV_GAME";
const OWN_WRAPPER: &str = "NIHILO_DEV_WRAPPER";
/// Errors for moving out of a reference, or changing what is behind one.
const NEEDS_OWN_VALUE: [&str; 3] = ["E0507", "E0508", "E0596"];
/// Past this, the site numbers start again, since the game's sets of sites grow with them.
const MOST_SITES: u32 = 200_000;

/// Does rustc's work, if Cargo started this program for that.
pub fn stand_in_for_rustc() -> Option<Result<ExitCode>> {
    Some(wrap(env::var_os(WORK)?.as_ref(), env::var_os(GAME)?.as_ref()))
}

fn wrap(work: &Path, game: &Path) -> Result<ExitCode> {
    let mut words: Vec<OsString> = env::args_os().skip(1).collect();
    words.splice(..0, env::var_os(OWN_WRAPPER).filter(|wrapper| !wrapper.is_empty()));
    let command = |words: &[OsString]| {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).env_remove(WORK);
        command
    };
    // Whatever its program and library are called, these are all that Cargo compiles of the package, but for its build script.
    let is_game = env::var_os("CARGO_MANIFEST_DIR").is_some_and(|folder| game == folder)
        && env::var("CARGO_CRATE_NAME").is_ok_and(|name| !name.starts_with("build_script_"));
    let root = words.iter().position(|word| Path::new(word).extension().is_some_and(|ending| ending == "rs"));
    let Some(place) = root.filter(|_| is_game) else {
        return Ok(ExitCode::from(command(&words).status()?.code().unwrap_or(1) as u8));
    };
    let copy = Copy::new(work, game);
    let mut live = words.clone();
    live[place] = copy.of(&normalised(&std::path::absolute(&words[place])?)).into();
    live.extend(["-Awarnings".into(), format!("--remap-path-prefix={}=", copy.of(game).display()).into()]);
    // Optimising across the game's own parts would double the wait after an edit.
    live.push("-Clto=off".into());
    live.extend(engine_by_its_own_name(&words).map(|engine| format!("--extern=nihilo={engine}").into()));
    let compiled = command(&live).stdout(Stdio::inherit()).output()?;
    if compiled.status.success() {
        std::io::stderr().write_all(&compiled.stderr)?;
        return Ok(ExitCode::SUCCESS);
    }
    // Either the maker's source is at fault, and they should see its own errors, or the rewriting is.
    let redirect = |(index, word): (usize, &OsString)| match word.to_string_lossy() {
        text if text.starts_with("--emit=") => {
            format!("--emit=metadata,dep-info={}", work.join("read").display()).into()
        }
        text if text.starts_with("incremental=") => format!("incremental={}", work.join("check").display()).into(),
        _ if index > 0 && words[index - 1] == "--out-dir" => work.join("check").into(),
        _ => word.clone(),
    };
    let checked = command(&words.iter().enumerate().map(redirect).collect::<Vec<_>>()).arg("-Awarnings").output()?;
    if checked.status.success() {
        fs::write(work.join("refusals"), compiled.stderr)?;
    } else {
        std::io::stderr().write_all(&checked.stderr)?;
        fs::write(work.join("errors"), checked.stderr)?;
    }
    Ok(ExitCode::FAILURE)
}

/// The engine's library, if the manifest has renamed it. The rewritten code needs it as `nihilo`.
fn engine_by_its_own_name(words: &[OsString]) -> Option<&str> {
    let mut libraries = words.windows(2).filter(|pair| pair[0] == "--extern");
    libraries.find_map(|pair| {
        let (name, path) = pair[1].to_str()?.split_once('=')?;
        (name != "nihilo" && Path::new(path).file_name()?.to_str()?.starts_with("libnihilo-")).then_some(path)
    })
}

fn errors(output: &str) -> impl Iterator<Item = Value> {
    output.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok()).filter(|note| note["level"] == "error")
}

fn main_spans(error: &Value) -> impl Iterator<Item = &Value> {
    error["spans"].as_array().into_iter().flatten().filter(|span| span["is_primary"] == true)
}

/// Gives up whatever rustc's JSON `output` objects to, and tells whether there was anything.
pub fn blame(plan: &Plan, output: &str, notes: &mut Notes) -> bool {
    let mut has_learned = false;
    for error in errors(output) {
        let needs_own_value = NEEDS_OWN_VALUE.iter().any(|&code| error["code"]["code"] == code);
        for mut span in main_spans(&error) {
            let file = |span: &Value| plan.files.get(Path::new(span["file_name"].as_str()?));
            while file(span).is_none() && span["expansion"].is_object() {
                span = &span["expansion"]["span"];
            }
            let [start, end] = ["byte_start", "byte_end"].map(|key| span[key].as_u64().unwrap_or(0) as usize);
            has_learned |= file(span).is_some_and(|file| file.blame(&(start..end), needs_own_value, notes));
        }
    }
    has_learned
}

fn first_error(output: &str) -> Option<String> {
    errors(output).find_map(|error| {
        let span = main_spans(&error).next()?;
        Some(format!("{}:{}: {}", span["file_name"].as_str()?, span["line_start"], error["message"].as_str()?))
    })
}

/// Builds, and passes on what Cargo says up to its report of the failed command, which is long and about the wrapper.
fn relayed(project: &Project, mut cargo: Command) -> Result<PathBuf> {
    let (said, says) = std::io::pipe()?;
    let relay = std::thread::spawn(|| {
        let mut has_failed = false;
        for line in BufReader::new(said).lines().map_while(Result::ok) {
            has_failed |= line.contains("could not compile `");
            if !has_failed {
                eprintln!("{line}");
            }
        }
    });
    let built = project.build(cargo.args(std::io::stderr().is_terminal().then_some("--color=always")).stderr(says));
    // The command holds the pipe open.
    drop(cargo);
    relay.join().ok();
    built
}

pub struct Compiler<'a> {
    project: &'a Project,
    /// Where the copy and the notes are kept.
    pub work: PathBuf,
    notes: Notes,
    /// What the game's own code has been seen to include.
    included: BTreeSet<PathBuf>,
    /// The files that the latest build read, in any package that can be edited in place.
    pub inputs: BTreeSet<PathBuf>,
}

impl<'a> Compiler<'a> {
    pub fn new(project: &'a Project) -> Result<Self> {
        let work = project.target.join("nihilo-dev").join(&project.name);
        fs::create_dir_all(&work).with_context(|| format!("cannot write {}", work.display()))?;
        // What an older program had refused, this one may manage.
        let changed = |path: PathBuf| fs::metadata(path).and_then(|file| file.modified()).ok();
        let is_ours = changed(work.join("notes.json")) > env::current_exe().ok().and_then(changed);
        let notes = fs::read(work.join("notes.json"))
            .ok()
            .filter(|_| is_ours)
            .and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let notes = notes.filter(|notes: &Notes| notes.issued < MOST_SITES).unwrap_or_default();
        Ok(Self { project, work, notes, included: BTreeSet::new(), inputs: BTreeSet::new() })
    }

    /// Builds the game, and gives its program. An error is one line; the compiler's own words are on the terminal.
    pub fn build(&mut self, sources: &Sources) -> Result<(Plan, PathBuf)> {
        let take = |name: &str| {
            let text = fs::read_to_string(self.work.join(name)).ok();
            fs::remove_file(self.work.join(name)).ok().and(text)
        };
        let copy = Copy::new(&self.work, &self.project.folder);
        loop {
            let plan = Plan::new(sources, &mut self.notes);
            copy.write(&plan, &self.included)?;
            fs::write(self.work.join("notes.json"), serde_json::to_vec(&self.notes)?)?;
            let mut cargo = process::cargo();
            cargo.args(["build", &self.project.engine_feature("dev")?]).env("RUSTC_WRAPPER", env::current_exe()?);
            cargo.env(OWN_WRAPPER, env::var_os("RUSTC_WRAPPER").unwrap_or_default());
            cargo.env(WORK, &self.work).env(GAME, &self.project.folder);
            let built = relayed(self.project, cargo);
            let read = dep_info::inputs(&take("read").unwrap_or_default(), &self.project.workspace);
            let lacked_a_file = read.iter().any(|file| !copy.of(file).exists() && !self.included.contains(file));
            self.included.extend(read.iter().cloned());
            self.inputs.extend(read);
            match (built, take("refusals"), take("errors")) {
                (Ok(program), ..) => {
                    let listed = fs::read_to_string(program.with_extension("d")).context("Cargo listed no inputs")?;
                    let read = dep_info::inputs(&listed, &self.project.folder).into_iter();
                    let inputs = read.map(|file| copy.original(file));
                    // A build script's output is not something that the maker saves.
                    self.inputs = inputs.filter(|file| !file.starts_with(&self.project.target)).collect();
                    return Ok((plan, program));
                }
                (Err(_), Some(_), None) if lacked_a_file => {}
                (Err(_), Some(refusals), None) if blame(&plan, &refusals, &mut self.notes) => {
                    let reasons = errors(&refusals).filter_map(|error| Some(error["rendered"].as_str()?.to_owned()));
                    fs::write(self.work.join("not-live.txt"), reasons.collect::<String>())?;
                    eprintln!("Some literals cannot be live, and will need a compile when they change.");
                }
                (Err(_), Some(refusals), None) => {
                    errors(&refusals).for_each(|error| eprint!("{}", error["rendered"].as_str().unwrap_or("")));
                    bail!("the game does not compile with live literals");
                }
                (Err(cause), _, errors) => bail!(errors.as_deref().and_then(first_error).unwrap_or(cause.to_string())),
            }
        }
    }
}
