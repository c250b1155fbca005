//! `nihilo`: makes, runs, tunes and ships a game.

mod dev;
mod engine_source;
mod new;
mod package;
mod say;
mod ship;

use anyhow::{Result, ensure};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use nihilo_cli::process;
use nihilo_cli::project::{HOST, Project};
use nihilo_cli::setup::{self, Consent, WASM};
use nihilo_speech::Voice;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fs};

fn command_line() -> Command {
    let folder = |help| Arg::new("DIR").required(true).value_parser(value_parser!(PathBuf)).help(help);
    let flag = |name, help| Arg::new(name).long(name).action(ArgAction::SetTrue).help(help);
    let template =
        Arg::new("template").long("template").value_parser(new::TEMPLATES.map(|(name, _)| name)).default_value("2d");
    let engine = Arg::new("engine").long("engine").value_name("PATH_OR_GIT_URL");
    let into = Arg::new("into").long("into").value_name("DIR").value_parser(value_parser!(PathBuf));
    let voice = Arg::new("voice").long("voice").value_name("NAME").value_parser(Voice::NAMED.map(|(name, _)| name));
    let options = Arg::new("OPTIONS").num_args(0..).allow_hyphen_values(true).value_parser(value_parser!(OsString));
    Command::new("nihilo")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Makes games with no asset files. Run every command but `new` and `say` in the game's folder.")
        .arg_required_else_help(true)
        .subcommand_required(true)
        .arg(flag("yes", "Installs any missing system package or Rust target without asking").short('y').global(true))
        .subcommands([
            Command::new("new").about("Writes a small complete game").args([
                folder("A folder that does not exist yet; the game is named after it"),
                template.help("The kind of game to start from"),
                engine.help("Where the engine is; by default, where this program came from"),
            ]),
            Command::new("dev")
                .about("Runs the game, and applies each saved change")
                .arg(options.help("Passed to the game, as in `nihilo dev --scene start --seed 7`")),
            Command::new("workbench")
                .about("Shows and tunes the game's recipes")
                .arg(Arg::new("RECIPE").help("The recipe to open first")),
            Command::new("web").about("Builds the game for browsers, in dist/").args([
                flag("zip", "Also packs it for itch.io"),
                flag("serve", "Then serves it on this computer, and opens a browser"),
                Arg::new("url").long("url").value_name("URL").help("Where it will be, for previews of links to it"),
            ]),
            Command::new("build").about("Builds the game for this computer's system, to give to players"),
            Command::new("package").about("Writes a phone's project, or an archive for a desktop's players").args([
                Arg::new("PLATFORM").required(true).value_parser(package::PLATFORMS.map(|(name, _)| name)),
                into.help("Where to write it, in place of target/package/PLATFORM"),
            ]),
            Command::new("export")
                .about("Writes every recipe as PNG maps, WAV or glTF")
                .arg(folder("Where to write them")),
            Command::new("words")
                .about("Adds the game's keys to its translators' files")
                .arg(Arg::new("TAG").help("Only for this language, such as pt-BR, which may be a new one")),
            Command::new("say").about("Speaks a line of English into a WAV file").args([
                Arg::new("TEXT").required(true).allow_hyphen_values(true).help("What to say"),
                Arg::new("FILE").required(true).value_parser(value_parser!(PathBuf)).help("Where to write it"),
                voice.default_value(Voice::NAMED[0].0).help("Who says it"),
            ]),
            Command::new("audit").about("Fails if the project holds an asset file, or lacks words or letters"),
        ])
}

/// Runs the game as one of the tools that the engine links into it.
fn run_tool(project: &Project, tool: &str, subject: &OsStr) -> Result<()> {
    const CUE: &str = "NIHILO_TOOL";
    let program = project.build(process::cargo().args(["build", &project.engine_feature(tool)?]))?;
    // Any other program would ignore the cue, do its own work, and seem to have succeeded.
    ensure!(
        fs::read(&program)?.windows(CUE.len()).any(|bytes| bytes == CUE.as_bytes()),
        "{} never calls `nihilo::launch`; name the game as `default-run` in Cargo.toml",
        program.display()
    );
    let mut game = std::process::Command::new(program);
    game.current_dir(&project.folder).env(CUE, tool).env("NIHILO_SUBJECT", subject);
    ensure!(game.status()?.success(), "the {tool} failed");
    Ok(())
}

fn run(command: &str, given: &ArgMatches) -> Result<()> {
    let folder = || given.get_one::<PathBuf>("DIR").expect("it is required");
    let text = |name| given.get_one::<String>(name).map(String::as_str);
    let options = given.try_get_many::<OsString>("OPTIONS").into_iter().flatten().flatten().cloned();
    // After the first of a game's options, the parser takes every word for another.
    let (yeses, options): (Vec<_>, Vec<_>) = options.partition(|option| option == "--yes" || option == "-y");
    let consent = if given.get_flag("yes") || !yeses.is_empty() { Consent::Given } else { Consent::Ask };
    let project = |needs: &[setup::Need]| {
        let project = Project::find(".".as_ref(), HOST)?;
        setup::system(needs, consent).map(|()| project)
    };
    let linking = &[setup::LINKING];
    match command {
        "new" => new::write(folder(), text("template").unwrap_or_default(), text("engine")),
        "dev" => dev::run(&project(&setup::DESKTOP)?, options),
        "workbench" => run_tool(&project(&setup::DESKTOP)?, command, text("RECIPE").unwrap_or("").as_ref()),
        "export" => run_tool(&project(linking)?, command, std::path::absolute(folder())?.as_ref()),
        "build" => ship::desktop(&project(linking)?),
        "web" => {
            let project = Project::find(".".as_ref(), WASM)?;
            ship::web(&project, text("url"), given.get_flag("zip"), given.get_flag("serve"), consent)
        }
        "say" => {
            let file = given.get_one::<PathBuf>("FILE").expect("it is required");
            say::run(text("TEXT").unwrap_or_default(), file, text("voice").unwrap_or_default())
        }
        "words" => ship::words(&env::current_dir()?, text("TAG")),
        "package" => package::run(text("PLATFORM").unwrap_or_default(), given.get_one("into"), consent),
        _ => ship::audit(&env::current_dir()?),
    }
}

fn main() -> ExitCode {
    let result = dev::stand_in_for_rustc().unwrap_or_else(|| {
        let given = command_line().get_matches();
        let (command, given) = given.subcommand().expect("one is required");
        run(command, given).map(|()| ExitCode::SUCCESS)
    });
    result.unwrap_or_else(|cause| {
        eprintln!("nihilo: {cause:#}");
        ExitCode::FAILURE
    })
}
