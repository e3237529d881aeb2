//! Several boards as a file each.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::levels::{FiledBoard, each};
use super::pack::unless_cancelled;
use super::plan::{Conversion, output_in, plan};
use super::report::{Concern, ExportError, Remark};
use super::{Look, Target};
use crate::analysis::Findings;
use crate::board::Board;
use crate::search::{Budget, Halt};
use crate::storage::Replace;

pub struct FolderExport<'a> {
    pub target: Target,
    pub look: &'a Look,
    pub boards: &'a [FiledBoard],
    /// Whether a board is written even if the format cannot hold all of it that matters.
    pub lossy: bool,
    /// How long each board may be worked on.
    pub patience: Duration,
}

/// What came of one board.
#[derive(Default)]
struct Attempt {
    is_written: bool,
    ran_short: bool,
    remarks: Vec<Remark>,
}

impl FolderExport<'_> {
    /// Makes the folder if need be, and returns how many boards were written. No board's own file is written over.
    pub fn write(
        &self,
        folder: &Path,
        replace: Replace,
        budget: &Budget,
        remarks: &mut Vec<Remark>,
    ) -> Result<usize, ExportError> {
        std::fs::create_dir_all(folder)?;
        let pair = |FiledBoard { file, .. }: &FiledBoard| (file.clone(), output_in(folder, file, self.target));
        let conversions = plan(&self.boards.iter().map(pair).collect::<Vec<_>>());
        let jobs: Vec<_> = self.boards.iter().zip(&conversions).collect();
        let work = |&(level, conversion): &(&FiledBoard, &Conversion)| {
            self.attempt(&level.board, conversion, replace, &budget.within(self.patience))
        };
        let attempts = each(&jobs, work, |attempt| attempt.ran_short && !attempt.is_written);
        unless_cancelled(budget)?;
        let written = attempts.iter().filter(|attempt| attempt.is_written).count();
        remarks.extend(attempts.into_iter().flat_map(|attempt| attempt.remarks));
        Ok(written)
    }

    fn attempt(&self, board: &Board, conversion: &Conversion, replace: Replace, budget: &Budget) -> Attempt {
        let Conversion { input, output, in_place, clash } = conversion;
        let target = self.target;
        let mut attempt = Attempt::default();
        let mut say = |concern, text: String| attempt.remarks.push(Remark::new(input, concern, text));
        let lost = target.losses_in_words(board, &self.look.legend);
        let refusal = match (clash, &lost) {
            (Some(clash), _) => Some(clash.clone()),
            _ if *in_place => Some("its output would replace it; export into another folder".to_owned()),
            (_, Some(lost)) if !self.lossy => Some(format!(".{} cannot hold {lost}", target.extension())),
            _ => unless_cancelled(budget).err().map(|why| why.to_string()),
        };
        if let Some(refusal) = refusal {
            say(Concern::LeftOut, refusal);
            return attempt;
        }
        if let Some(lost) = lost {
            say(Concern::Note, format!("left out: {lost}"));
        }

        let findings = Findings::new(board.clone(), None);
        let topics = target.topics(board, self.look);
        if let Err(why) = topics.iter().try_for_each(|&topic| findings.work_out(topic, budget)) {
            let (remark, goes_on) = target.after_giving_up(input, &findings, why);
            attempt.remarks.push(remark);
            attempt.ran_short = why == Halt::OutOfMemory;
            if !goes_on {
                return attempt;
            }
        }
        let look = Look { known: (!topics.is_empty()).then(|| Arc::new(findings)), ..self.look.clone() };
        match target.write(board, &look, output, replace, budget) {
            Ok(remarks) => {
                attempt.is_written = true;
                attempt.remarks.extend(remarks.into_iter().map(|remark| Remark { file: input.clone(), ..remark }));
            }
            Err(error) => {
                let text = format!("{} was not written: {error}", output.display());
                attempt.remarks.push(Remark::new(input, Concern::LeftOut, text));
            }
        }
        attempt
    }
}
