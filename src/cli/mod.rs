//! The command line.

mod args;
mod batch;
mod check;
mod convert;
mod generate;
mod input;
mod inspect;
mod json;
mod output;
mod report;
mod solve;
mod status;
mod terminal;

use clap::CommandFactory;

use args::Numbers;
pub use args::{Arguments, Command};
pub use output::complain;
use output::print;
pub use status::Status;

use crate::analysis::plural;
use crate::search::numbers;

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
