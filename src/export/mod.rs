//! Writing a board in any format, for the window and the command line alike.

mod image;

use std::io;
use std::path::Path;

pub use image::{Look, PIXELS};

use crate::board::Board;
use crate::format::text::{Loss, Spelling};
use crate::format::{Legend, json, ron, tmx};
use crate::picture::svg::Undrawable;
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
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("{}", storage::explain(.0))]
    Disk(#[from] io::Error),
    #[error("the board was not worked out: {0}")]
    Halted(#[from] Halt),
    #[error(transparent)]
    Picture(#[from] Undrawable),
}

impl Target {
    /// One for each extension.
    pub const BY_EXTENSION: [Self; 7] = [
        Self::Ron,
        Self::Text(Spelling::Letters),
        Self::Text(Spelling::Csv),
        Self::Json,
        Self::Tmx,
        Self::Svg,
        Self::Png,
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

    /// The file's content. Other formats than pictures take from `look` only what it knows, and its legend.
    pub fn render(self, board: &Board, look: &Look, budget: &Budget) -> Result<Vec<u8>, ExportError> {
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
            Self::Tmx => tmx::write(board).into(),
            Self::Svg => image::draw(board, look, budget)?.to_svg()?.into(),
            Self::Png => image::draw(board, look, budget)?.to_png()?,
        })
    }

    /// Writes the file. A map gets its tile set's image beside it, unless there is one, which may be someone's own.
    pub fn write(
        self,
        board: &Board,
        look: &Look,
        path: &Path,
        replace: Replace,
        budget: &Budget,
    ) -> Result<(), ExportError> {
        let content = self.render(board, look, budget)?;
        if budget.check() == Err(Halt::Cancelled) {
            return Err(Halt::Cancelled.into());
        }
        storage::save(path, &content, replace)?;
        let sheet = tmx::TileSheet::for_board(board);
        let tiles = path.with_file_name(sheet.file_name());
        if self == Self::Tmx && !tiles.exists() {
            storage::save(&tiles, &image::tile_set(sheet).to_png()?, Replace::Allowed)?;
        }
        Ok(())
    }
}
