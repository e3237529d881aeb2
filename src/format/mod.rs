//! Boards to and from bytes. No file is touched here.

pub mod json;
mod letters;
mod refusal;
pub mod ron;
mod stored;
pub mod text;
pub mod tmx;

use std::io;
use std::path::Path;

pub use refusal::{Excerpt, MAX_BYTES, Refusal, printable};
pub use tmx::Sibling;

use crate::board::Board;
use refusal::SourceText;

/// The ways in which a board is written down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Ron,
    Json,
    Tmx,
    Text,
}

impl Format {
    /// What a file's extension promises, in any letter case.
    pub fn of(path: &Path) -> Self {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("ron") => Self::Ron,
            Some("json") => Self::Json,
            Some("tmx") => Self::Tmx,
            _ => Self::Text,
        }
    }

    /// Text with no telling extension may still be a whole file of another format.
    fn recognise(text: &str) -> Self {
        match text {
            _ if ron::recognises(text) => Self::Ron,
            _ if json::recognises(text) => Self::Json,
            _ if tmx::recognises(text) => Self::Tmx,
            _ => Self::Text,
        }
    }
}

/// A board, and how it was read.
#[derive(Clone, Debug)]
pub struct Reading {
    pub board: Board,
    pub format: Format,
    /// Such as "maze, 1 is floor, Walk".
    pub read_as: String,
    /// Whether it is a board file with comments, which a save would drop.
    pub has_comments: bool,
}

/// Reads a board from any format. This is the one reader behind files, standard input and the clipboard.
pub fn read(bytes: &[u8], format: Format, sibling: Sibling) -> Result<Reading, Refusal> {
    if bytes.len() > MAX_BYTES {
        return Err(Refusal::too_large());
    }
    let (text, _, damaged) = encoding_rs::UTF_8.decode(bytes);
    if damaged && text.len() > MAX_BYTES {
        return Err(Refusal::new("this is not text"));
    }
    let source = SourceText(&text);
    let format = if format == Format::Text { Format::recognise(&text) } else { format };
    // In plain text only a title can be damaged, and it is not kept. Elsewhere a name would be lost.
    if let Some(at) = (damaged && format != Format::Text).then(|| text.find('\u{FFFD}')).flatten() {
        return Err(source.refuse(&text[at..], "this is not UTF-8; save the file as UTF-8"));
    }
    let (board, read_as) = match format {
        Format::Ron => (ron::read(source)?, "board file".to_owned()),
        Format::Json => (json::read(source)?, "JSON board".to_owned()),
        Format::Tmx => (tmx::read(&text, sibling)?, "Tiled map".to_owned()),
        Format::Text => text::read(source)?,
    };
    Ok(Reading { board, format, read_as, has_comments: format == Format::Ron && ron::has_comments(&text) })
}

/// Reads text that stands alone, such as the clipboard's.
///
/// ```
/// let reading = ricochet::format::read_str("101\n111").unwrap();
/// assert_eq!(reading.read_as, "maze, 1 is floor, Walk");
/// ```
pub fn read_str(text: &str) -> Result<Reading, Refusal> {
    read(text.as_bytes(), Format::Text, &|_| Err(io::ErrorKind::NotFound.into()))
}
