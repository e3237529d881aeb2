//! Starts the window, or runs a command.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use ricochet::cli::{self, Arguments, Status};

fn main() -> ExitCode {
    // The shells of Windows leave `*.ron` for the program to expand.
    let Arguments { path, command } = Arguments::parse_from(wild::args_os());
    match (command, path) {
        (Some(command), _) => cli::run(command),
        (None, Some(path)) if !path.exists() => {
            cli::complain(format_args!("{}: no such file, folder or command; see `ricochet --help`", path.display()))
        }
        (None, path) => open_window(path),
    }
    .into()
}

#[cfg(feature = "gui")]
fn open_window(path: Option<PathBuf>) -> Status {
    ricochet::ui::run(path).map_or_else(cli::complain, |()| Status::Fine)
}

#[cfg(not(feature = "gui"))]
fn open_window(_: Option<PathBuf>) -> Status {
    cli::complain("this build has no editor; see `ricochet --help` for its commands")
}
