//! One program for the command line and the window, on Windows, where a console program keeps its console open.

use std::fmt::Display;
use std::io::IsTerminal;
use std::os::windows::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

const DETACHED_PROCESS: u32 = 0x8;
/// Set for the process that has no console.
const HAS_LEFT: &str = "RICOCHET_LEFT_CONSOLE";

/// Starts the editor again without the console. If that has worked, this process should end.
pub fn leave() -> bool {
    let detach = |program: PathBuf| {
        let mut command = Command::new(program);
        command.args(std::env::args_os().skip(1)).env(HAS_LEFT, "1").creation_flags(DETACHED_PROCESS);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    };
    std::io::stdout().is_terminal() && std::env::current_exe().and_then(detach).is_ok()
}

/// Without a console, only a message box can tell of a failure.
pub fn show_if_left(failure: impl Display) {
    if std::env::var_os(HAS_LEFT).is_some() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("Ricochet");
        dialog.set_description(format!("Error: {failure}")).show();
    }
}
