//! Boards and parts of them as the clipboard's text.

use crate::board::Clip;
use crate::format::text::Spelling;
use crate::format::{self, Refusal, ron};
use crate::storage::Fingerprint;

/// The last part that this window copied. It holds more than its text does: the thin walls around it.
#[derive(Clone, Debug, Default)]
pub struct Clipboard(Option<(Fingerprint, Clip)>);

#[derive(Debug)]
pub struct Copied {
    pub text: String,
    pub news: String,
    pub clipboard: Clipboard,
}

#[derive(Debug)]
pub struct Pasted {
    pub clip: Clip,
    /// It was copied from a selection, or is no puzzle by itself.
    pub is_part: bool,
    pub read_as: String,
}

fn fingerprint(text: &str) -> Fingerprint {
    Fingerprint::of(text.trim().as_bytes())
}

impl Clipboard {
    /// Letters where they lose nothing, and otherwise a board file's text.
    pub fn copy(clip: Clip, is_part: bool) -> Copied {
        let board = &clip.board;
        let fits_letters = Spelling::Letters.losses(board).is_empty() && board.pieces().helpers.is_sorted();
        let text = if fits_letters { Spelling::Letters.write(board) } else { ron::write(board) };
        let news = format!("Copied {} as {}", board.size(), if fits_letters { "letters" } else { "a board file" });
        Copied { clipboard: Self(is_part.then(|| (fingerprint(&text), clip))), text, news }
    }

    pub fn paste(self, text: &str) -> Result<Pasted, Refusal> {
        let reading = format::read_str(text)?;
        let own = self.0.filter(|(copied, _)| *copied == fingerprint(text)).map(|(_, clip)| clip);
        let is_part = own.is_some() || reading.board.lack().is_some();
        Ok(Pasted { clip: own.unwrap_or(reading.board.into()), is_part, read_as: reading.read_as })
    }
}
