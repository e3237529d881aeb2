//! Boards and parts of them as the clipboard's text.

use crate::board::Clip;
use crate::editor::import::{Attempt, KnownLegends};
use crate::format::ron;
use crate::format::text::Spelling;
use crate::storage::{Content, Fingerprint};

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
    pub attempt: Attempt,
    /// What can be laid onto a board, if the text is one board.
    pub clip: Option<Clip>,
    /// It was copied from a selection, or is no puzzle by itself.
    pub is_part: bool,
}

fn fingerprint(text: &str) -> Fingerprint {
    Fingerprint::of(text.trim().as_bytes())
}

impl Clipboard {
    /// Letters where they lose nothing, and otherwise a board file's text.
    pub fn copy(clip: Clip, is_part: bool) -> Copied {
        let board = &clip.board;
        // A part's colours stay in this window's clip: a helper that is copied alone would never fit otherwise.
        let has_marks = !board.locks().is_empty() || (board.has_colours() && !is_part);
        let fits_letters =
            !has_marks && Spelling::Letters.losses(board).is_empty() && board.pieces().helpers.is_sorted();
        let text = if fits_letters { Spelling::Letters.write(board) } else { ron::write(board) };
        let news = format!("Copied {} as {}", board.size(), if fits_letters { "letters" } else { "a board file" });
        Copied { clipboard: Self(is_part.then(|| (fingerprint(&text), clip))), text, news }
    }

    pub fn paste(self, text: String, known: &KnownLegends) -> Pasted {
        let own = self.0.filter(|(copied, _)| *copied == fingerprint(&text)).map(|(_, clip)| clip);
        // A part that this window copied is in its own letters, whatever legend is known for them.
        let none = KnownLegends::default();
        let attempt = Attempt::recalling(Content::of_text(text), if own.is_some() { &none } else { known });
        let board = if let Ok([reading]) = attempt.result.as_deref() { Some(&reading.board) } else { None };
        let is_part = own.is_some() || board.is_some_and(|board| board.lack().is_some());
        Pasted { clip: own.or(board.cloned().map(Clip::from)), is_part, attempt }
    }
}
