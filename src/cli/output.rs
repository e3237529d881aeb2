//! Writing to standard output and standard error.

use std::fmt::Display;
use std::io::{self, Write};

use super::Status;
use crate::format::printable;
use crate::storage::explain;

pub fn print(bytes: &[u8]) -> Status {
    print_with(|out| out.write_all(bytes))
}

/// Writes to standard output. A reader that has gone, such as `head`, is no fault.
pub fn print_with(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Status {
    let mut out = io::stdout().lock();
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            complain(format_args!("the output could not be written: {}", explain(&error)))
        }
        _ => Status::Fine,
    }
}

/// Writes a line to standard error, with any control characters spelt out.
pub fn tell(message: impl Display) {
    // There is nowhere left to report a failure to.
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// Reports bad input or usage.
pub fn complain(message: impl Display) -> Status {
    tell(format_args!("error: {message}"));
    Status::BadInput
}
