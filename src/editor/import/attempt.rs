//! Reading a file or the clipboard under some options, and what a document keeps of that.

use std::sync::Arc;

use super::KnownLegends;
use crate::format::{Format, Found, ReadOptions, Reading, Refusal};
use crate::storage::Content;

#[derive(Debug)]
pub struct Attempt {
    pub content: Arc<Content>,
    pub options: ReadOptions,
    /// At least one board.
    pub result: Result<Vec<Reading>, Refusal>,
}

/// How a document's board was read.
#[derive(Clone, Debug)]
pub struct Import {
    pub content: Arc<Content>,
    pub options: ReadOptions,
    /// Which board it is, from 0, of a text that has several.
    pub part: Option<usize>,
    pub summary: String,
    pub lost: Option<String>,
    /// The cells of all the boards in it. There are none in a format that takes no legend.
    pub cells: Arc<[Found]>,
    /// Whether the strip that tells of it has not been dismissed.
    pub is_shown: bool,
}

impl Attempt {
    pub fn new(content: Arc<Content>, options: ReadOptions) -> Self {
        Self { result: content.boards(&options), content, options }
    }

    /// As it is, unless the user has given a legend for its cells before.
    pub fn recalling(content: Content, known: &KnownLegends) -> Self {
        let plain = Self::new(Arc::new(content), ReadOptions::default());
        match known.options_for(&plain.cells(), plain.result.is_err()) {
            Some(options) => Self::new(plain.content, options),
            None => plain,
        }
    }

    /// The distinct cells, as far as the reading got.
    pub fn cells(&self) -> Vec<Found> {
        match &self.result {
            Ok(readings) => Found::merged(readings.iter().flat_map(|reading| &reading.found)),
            Err(refusal) => refusal.found.clone(),
        }
    }

    /// The one of [`Self::boards`] at `part`, or else the first.
    pub fn board(&self, part: Option<usize>) -> Result<(Reading, Option<Import>), Refusal> {
        let index = part.unwrap_or(0);
        self.boards()?
            .into_iter()
            .nth(index)
            .ok_or_else(|| Refusal::new(format_args!("it has no board {} now", index + 1)))
    }

    /// Each board, with the record of how it was read unless it is a board file's.
    pub fn boards(&self) -> Result<Vec<(Reading, Option<Import>)>, Refusal> {
        let readings = self.result.as_ref().map_err(Refusal::clone)?;
        let cells: Arc<[Found]> = self.cells().into();
        let board = |(index, reading): (usize, &Reading)| {
            let import = Import {
                content: Arc::clone(&self.content),
                options: self.options.clone(),
                part: (readings.len() > 1).then_some(index),
                summary: reading.summary.clone(),
                lost: reading.lost.clone(),
                cells: Arc::clone(&cells),
                is_shown: true,
            };
            (reading.clone(), (reading.format != Format::Ron).then_some(import))
        };
        Ok(readings.iter().enumerate().map(board).collect())
    }
}
