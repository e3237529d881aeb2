//! The command line.

mod args;
mod batch;
mod check;
mod convert;
mod generate;
mod inspect;
mod solve;
mod terminal;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::CommandFactory;

use args::Numbers;
pub use args::{Arguments, Command};

use crate::analysis::plural;
use crate::format::printable;
use crate::search::numbers;
use crate::storage::explain;

/// How a command went. Of several, the greatest counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Fine,
    /// Unsolvable, or a check or a request that is not met.
    NotMet,
    GaveUp,
    BadInput,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Fine => 0,
            Status::NotMet => 1,
            Status::BadInput => 2,
            Status::GaveUp => 3,
        })
    }
}

pub fn run(command: Command) -> Status {
    match command {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Inspect(arguments) => inspect::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Generate(arguments) => generate::run(&arguments),
        Command::Convert(arguments) => convert::run(&arguments),
        Command::Numbers(arguments) => solve_numbers(&arguments),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "ricochet", &mut script);
            print(&script)
        }
    }
}

fn solve_numbers(&Numbers { x, y, n, print: ref bare }: &Numbers) -> Status {
    let steps = numbers::solve(x, y, n);
    let text = match (&steps, bare) {
        (Some(steps), Some(_)) => format!("{}\n", steps.count()),
        (Some(steps), None) => format!("{}\n{steps}\n", plural(steps.count(), "step")),
        (None, _) => "-1\n".to_owned(),
    };
    print(text.as_bytes()).max(if steps.is_some() { Status::Fine } else { Status::NotMet })
}

/// Writes to standard output. A reader that has gone, such as `head`, is no fault.
fn print(bytes: &[u8]) -> Status {
    let mut out = io::stdout().lock();
    match out.write_all(bytes).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            complain(format_args!("the output could not be written: {}", explain(&error)))
        }
        _ => Status::Fine,
    }
}

/// Writes a line to standard error, with any control characters spelt out.
fn tell(message: impl Display) {
    // There is nowhere left to report a failure to.
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// Reports bad input or usage.
pub fn complain(message: impl Display) -> Status {
    tell(format_args!("error: {message}"));
    Status::BadInput
}
