use std::process::ExitCode;

use clap::Parser;
use ricochet::cli::{self, Arguments};

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    match arguments.command {
        Some(command) => cli::run(command).into(),
        None => cli::complain("x").into(),
    }
}
