//! `nihilo`: makes, runs, tunes and ships a game.

mod dev;
mod engine_source;
mod new;
mod ship;

use anyhow::{Result, ensure};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use nihilo_cli::project::Project;
use nihilo_cli::{process, setup};
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::ExitCode;

fn command_line() -> Command {
    let folder = |help| Arg::new("DIR").required(true).value_parser(value_parser!(PathBuf)).help(help);
    let flag = |name, help| Arg::new(name).long(name).action(ArgAction::SetTrue).help(help);
    let template = Arg::new("template").long("template").value_parser(["2d", "3d"]).default_value("2d");
    let engine = Arg::new("engine").long("engine").value_name("PATH_OR_GIT_URL");
    let options = Arg::new("OPTIONS").num_args(0..).allow_hyphen_values(true).value_parser(value_parser!(OsString));
    Command::new("nihilo")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Makes games with no asset files. Run every command but `new` in the game's folder.")
        .arg_required_else_help(true)
        .subcommand_required(true)
        .subcommands([
            Command::new("new").about("Writes a small complete game").args([
                folder("A folder that does not exist yet; the game is named after it"),
                template.help("An arcade game, or a walk through lit rooms"),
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
            ]),
            Command::new("export")
                .about("Writes every recipe as PNG maps, WAV or glTF")
                .arg(folder("Where to write them")),
            Command::new("audit").about("Fails if the project holds an asset file"),
        ])
}

/// Runs the game as one of the tools that the engine links into it.
fn run_tool(project: &Project, tool: &str, needs: &[setup::Need], subject: &OsStr) -> Result<()> {
    setup::system(needs)?;
    let program = project.build(process::cargo().args(["build", "--features", &format!("nihilo/{tool}")]))?;
    let status =
        std::process::Command::new(program).env("NIHILO_TOOL", tool).env("NIHILO_SUBJECT", subject).status()?;
    ensure!(status.success(), "the {tool} failed");
    Ok(())
}

fn run(command: &str, given: &ArgMatches) -> Result<()> {
    let project = || Project::find(".".as_ref());
    let folder = || given.get_one::<PathBuf>("DIR").expect("it is required");
    let text = |name| given.get_one::<String>(name).map(String::as_str);
    match command {
        "new" => new::write(folder(), text("template") == Some("3d"), text("engine")),
        "dev" => dev::run(&project()?, given.get_many("OPTIONS").into_iter().flatten().cloned().collect()),
        "workbench" => run_tool(&project()?, command, &setup::DESKTOP, text("RECIPE").unwrap_or("").as_ref()),
        "export" => run_tool(&project()?, command, &setup::DESKTOP[..1], folder().as_ref()),
        "web" => ship::web(&project()?, given.get_flag("zip"), given.get_flag("serve")),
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
