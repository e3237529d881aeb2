//! Boards to and from bytes. No file is touched here.

mod comments;
pub mod json;
mod legend;
mod letters;
mod options;
pub mod pack;
mod reading;
mod refusal;
pub mod ron;
mod stored;
pub mod text;
pub mod tmx;

use std::io;

pub use legend::{CellForm, Found, Legend, TilePicture, cell_name};
pub use options::ReadOptions;
pub use reading::{Format, Reading};
pub use refusal::{Excerpt, MAX_BYTES, Refusal, printable};
pub use tmx::Sibling;

use refusal::SourceText;

/// For input that has no files beside it.
pub const NO_SIBLINGS: Sibling = &|_| Err(io::ErrorKind::NotFound.into());

/// Reads the one board in a file of any format.
pub fn read(bytes: &[u8], format: Format, sibling: Sibling, options: &ReadOptions) -> Result<Reading, Refusal> {
    Ok(read_boards(bytes, format, sibling, options, false)?.swap_remove(0))
}

/// Reads every board, of which there is at least one. Only a text can hold more.
pub fn read_all(
    bytes: &[u8],
    format: Format,
    sibling: Sibling,
    options: &ReadOptions,
) -> Result<Vec<Reading>, Refusal> {
    read_boards(bytes, format, sibling, options, true)
}

/// The one reader behind files, standard input and the clipboard.
fn read_boards(
    bytes: &[u8],
    format: Format,
    sibling: Sibling,
    options: &ReadOptions,
    allows_several: bool,
) -> Result<Vec<Reading>, Refusal> {
    if bytes.len() > MAX_BYTES {
        return Err(Refusal::too_large());
    }
    let (text, _, damaged) = encoding_rs::UTF_8.decode(bytes);
    if damaged && text.len() > MAX_BYTES {
        return Err(Refusal::new("this is not text"));
    }
    if is_web_page(&text) {
        return Err(Refusal::new("this is a web page; play it in a browser, or open the boards that it was made from"));
    }
    let source = SourceText(&text);
    let format = recognise(&text, format);
    // In plain text only a title can be damaged, and it is not kept. Elsewhere a name would be lost.
    if let Some(at) = (damaged && format != Format::Text).then(|| text.find('\u{FFFD}')).flatten() {
        return Err(source.refuse(&text[at..], "this is not UTF-8; save the file as UTF-8"));
    }
    let (stored, read_as) = match format {
        Format::Text => return text::read(source, options, allows_several),
        Format::Tmx => return Ok(vec![tmx::read(&text, sibling, options)?]),
        Format::Ron => (ron::read(source)?, "board file"),
        Format::Json => (json::read(source)?, "JSON board"),
    };
    let board = options.board(stored.grid().clone(), stored.pieces().clone(), stored.setup.clone());
    let board = board.map_err(Refusal::new)?.marked(stored.locks().clone(), stored.colours(), stored.targets());
    let board = board.map_err(Refusal::new)?;
    let has_comments = format == Format::Ron && comments::has_comments(&text);
    Ok(vec![Reading { has_comments, ..Reading::new(board, format, read_as) }])
}

fn is_web_page(text: &str) -> bool {
    const START: &str = "<!doctype html";
    text.get(..START.len()).is_some_and(|start| start.eq_ignore_ascii_case(START))
}

/// Text with no telling extension may still be a whole file of another format, and Tiled names its maps `.json` too.
fn recognise(text: &str, promised: Format) -> Format {
    match promised {
        Format::Text if ron::recognises(text) => Format::Ron,
        Format::Text | Format::Json if json::recognises(text) => Format::Json,
        Format::Text | Format::Json if tmx::recognises(text) => Format::Tmx,
        _ => promised,
    }
}

/// Reads text that stands alone, such as the clipboard's.
///
/// ```
/// let reading = ricochet::format::read_str("101\n111").unwrap();
/// assert_eq!(reading.read_as, "maze, 1 is floor, Walk");
/// ```
pub fn read_str(text: &str) -> Result<Reading, Refusal> {
    read(text.as_bytes(), Format::Text, NO_SIBLINGS, &ReadOptions::default())
}
