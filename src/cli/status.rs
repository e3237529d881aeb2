//! The exit status.

use std::process::ExitCode;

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
