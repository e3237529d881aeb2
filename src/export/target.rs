//! One board in any format.

use std::path::Path;
use std::time::Duration;

use super::image::{self, Look};
use super::levels::FiledBoard;
use super::pack::{PackExport, PackTarget, unless_cancelled};
use super::report::{Concern, ExportError, Remark};
use crate::analysis::{Findings, Topic};
use crate::board::Board;
use crate::format::text::{Loss, Spelling};
use crate::format::{Legend, json, ron, tmx};
use crate::search::{self, Budget, Halt, Outcome};
use crate::storage::{self, Replace};

/// What a board can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Ron,
    Text(Spelling),
    Json,
    Tmx,
    Svg,
    Png,
    /// A page to play it on.
    Html,
}

impl Target {
    /// One for each extension.
    pub const BY_EXTENSION: [Self; 8] = [
        Self::Ron,
        Self::Text(Spelling::Letters),
        Self::Text(Spelling::Csv),
        Self::Json,
        Self::Tmx,
        Self::Svg,
        Self::Png,
        Self::Html,
    ];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Ron => "ron",
            Self::Text(Spelling::Csv) => "csv",
            Self::Text(_) => "txt",
            Self::Json => "json",
            Self::Tmx => "tmx",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Html => "html",
        }
    }

    pub fn with_extension(extension: &std::ffi::OsStr) -> Option<Self> {
        Self::BY_EXTENSION.into_iter().find(|target| extension.eq_ignore_ascii_case(target.extension()))
    }

    pub fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }

    /// What it cannot hold of a board that can change the answer.
    pub fn losses(self, board: &Board, legend: &Legend) -> Vec<Loss> {
        match self {
            Self::Text(spelling) => spelling.losses_under(board, legend),
            _ => Vec::new(),
        }
    }

    /// [`Self::losses`] on one line, if there are any.
    pub fn losses_in_words(self, board: &Board, legend: &Legend) -> Option<String> {
        let losses: Vec<_> = self.losses(board, legend).iter().map(Loss::to_string).collect();
        (!losses.is_empty()).then(|| losses.join("; "))
    }

    /// The searches that it needs and that may not end. To limit them, work them out first, for [`Look::known`].
    pub fn topics(self, board: &Board, look: &Look) -> Vec<Topic> {
        match self {
            _ if board.is_simple() => Vec::new(),
            Self::Json | Self::Tmx => vec![Topic::Solution],
            Self::Svg | Self::Png => look.layers.topics().collect(),
            // A page copes with a search that is cut short.
            Self::Ron | Self::Text(_) | Self::Html => Vec::new(),
        }
    }

    /// What to say when [`Self::topics`] were cut short, and whether the file is still worth writing.
    pub fn after_giving_up(self, file: &Path, findings: &Findings, why: Halt) -> (Remark, bool) {
        let verdict = findings.verdict();
        if self == Self::Tmx {
            return (Remark::new(file, Concern::Note, format!("the map has no par, as {why}; {verdict}")), true);
        }
        let lacks_only_its_proof = verdict.moves().is_none() && findings.route().is_some();
        (Remark::new(file, Concern::GaveUp, format!("gave up, {why}; {verdict}")), lacks_only_its_proof)
    }

    /// The file's content. Other formats than pictures take from `look` only what it knows, and its legend.
    pub fn render(self, board: &Board, look: &Look, budget: &Budget) -> Result<Vec<u8>, ExportError> {
        self.render_as(Path::new(""), board, look, budget, &mut Vec::new())
    }

    /// [`Self::render`], which adds what there is to say to `remarks`. A page of a nameless board is named after `file`.
    pub fn render_as(
        self,
        file: &Path,
        board: &Board,
        look: &Look,
        budget: &Budget,
        remarks: &mut Vec<Remark>,
    ) -> Result<Vec<u8>, ExportError> {
        Ok(match self {
            Self::Ron => ron::write(board).into(),
            Self::Text(spelling) => spelling.write_under(board, &look.legend).into(),
            Self::Json => {
                let known = look.known.as_ref().filter(|known| known.solution().is_some() || known.route().is_some());
                let outcome = match known {
                    Some(known) => Some(known.outcome(Halt::Cancelled)),
                    None => search::solve(board, budget).ok(),
                };
                if let Some(Outcome::GaveUp { why, best: None, .. }) = outcome {
                    return Err(why.into());
                }
                json::write(board, outcome.as_ref()).into()
            }
            Self::Tmx => tmx::write_with_par(board, par(board, look, budget)).into(),
            Self::Svg => image::draw(board, look, budget)?.to_svg()?.into(),
            Self::Png => image::draw(board, look, budget)?.to_png()?,
            Self::Html => {
                if let Some(lack) = board.lack() {
                    return Err(ExportError::Draft(lack));
                }
                let level = FiledBoard { file: file.to_owned(), board: board.clone() };
                let name = &level.name();
                let pack = PackExport { target: PackTarget::Page, name, boards: &[level], patience: Duration::MAX };
                pack.page(look.known.as_ref(), budget, remarks)?
            }
        })
    }

    /// Writes the file, and returns what there is to say.
    ///
    /// A map gets its tile set's image beside it, unless there is one, which may be someone's own.
    pub fn write(
        self,
        board: &Board,
        look: &Look,
        path: &Path,
        replace: Replace,
        budget: &Budget,
    ) -> Result<Vec<Remark>, ExportError> {
        let mut remarks = Vec::new();
        let content = self.render_as(path, board, look, budget, &mut remarks)?;
        unless_cancelled(budget)?;
        storage::save(path, &content, replace)?;
        let sheet = tmx::TileSheet::for_board(board);
        let tiles = path.with_file_name(sheet.file_name());
        if self == Self::Tmx && !tiles.exists() {
            storage::save(&tiles, &image::tile_set(sheet).to_png()?, Replace::Allowed)?;
        }
        Ok(remarks)
    }
}

/// The fewest moves, if they are known or quickly found.
fn par(board: &Board, look: &Look, budget: &Budget) -> Option<u32> {
    match look.known.as_ref().and_then(|known| known.solution()) {
        Some(route) => route.map(|route| route.move_count()),
        None if board.is_simple() => search::solve(board, budget).ok()?.move_count(),
        None => None,
    }
}
