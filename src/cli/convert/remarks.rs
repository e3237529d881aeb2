//! What an export has to say, on standard error and in the exit status.

use crate::cli::Status;
use crate::cli::report::Report;
use crate::export::{Concern, Remark};

pub const EXISTS: &str = "the file exists; give --force to replace it";

pub fn pass_on(remarks: impl IntoIterator<Item = Remark>, report: &mut Report) {
    for Remark { file, concern, text } in remarks {
        match concern {
            Concern::Note => report.note(&file, text),
            Concern::GaveUp => {
                report.note(&file, text);
                report.status = report.status.max(Status::GaveUp);
            }
            Concern::LeftOut => report.refuse(&file, text),
        }
    }
}
