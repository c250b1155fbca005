mod bakery;
pub mod files;
mod graphics;
mod pads;
mod speaker;
mod storage;
mod window;

use crate::{Program, Start};
pub use bakery::bakers;
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, Command};
pub use graphics::offscreen;
use std::io::Write;
use std::process::ExitCode;
use std::time::SystemTime;
pub use storage::Storage;

/// Whether there are files, a terminal and a way to quit.
pub const DESKTOP: bool = true;

/// Milliseconds since 1970 began, in UTC.
pub fn unix_millis() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64)
}

/// Runs `program` to its end.
pub fn launch(program: Program) -> ExitCode {
    match run(&program) {
        Ok(text) => {
            // A reader that has stopped listening, as `head` does, is no failure.
            text.lines().try_for_each(|line| writeln!(std::io::stdout(), "{line}")).ok();
            ExitCode::SUCCESS
        }
        Err(cause) => {
            eprintln!("{}: {cause}", program.name);
            ExitCode::FAILURE
        }
    }
}

fn run(program: &Program) -> Result<String, String> {
    let arguments = program.switches.iter().map(|switch| {
        let argument = Arg::new(switch.name).long(switch.name).help(switch.help);
        match switch.value.as_str() {
            "" => argument.action(ArgAction::Set).num_args(0).default_missing_value(""),
            value => argument.value_name(value.to_owned()).allow_negative_numbers(true),
        }
    });
    let matches = match Command::new(program.name).about(program.title).args(arguments).try_get_matches() {
        Ok(matches) => matches,
        Err(help) if help.kind() == ErrorKind::DisplayHelp => return Ok(help.to_string()),
        Err(error) => {
            let text = error.to_string();
            return Err(format!("{} (see --help)", text.lines().next().unwrap_or("").trim_start_matches("error: ")));
        }
    };
    let given = |name| Some((name, matches.get_one::<String>(name)?.clone()));
    match (program.start)(program.switches.iter().filter_map(|switch| given(switch.name)).collect())? {
        Start::Print(text) => Ok(text),
        Start::Window(app, size) => window::run(program, app, size),
        Start::Headless(mut job) => {
            while job.step()? {}
            Ok(job.report())
        }
    }
}
