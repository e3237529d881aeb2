//! The start and the goal where the text around the rows names them, as in `start = [4, 5], destination = (0, 5)`.

use crate::board::{Cell, Pieces};
use crate::format::{Refusal, SourceText};

const STARTS: [&str; 8] = ["start", "source", "src", "begin", "entrance", "entry", "origin", "robot"];
const GOALS: [&str; 8] = ["destination", "dest", "dst", "goal", "end", "target", "finish", "exit"];

/// The cells that these slices of `source` name, each as its row and its column.
pub(super) fn named(source: SourceText, texts: [&str; 2]) -> Result<Pieces, Refusal> {
    let mut pieces = Pieces::default();
    for text in texts {
        let mut from = 0;
        for (at, _) in text.match_indices(['=', ':']) {
            let before = text[from..at].trim_end_matches([' ', '"', '\'', '[', ']']);
            from = at + 1;
            let name = before.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default();
            let slot = match &*stem(name) {
                stem if STARTS.contains(&stem) => &mut pieces.robot,
                stem if GOALS.contains(&stem) => &mut pieces.goal,
                _ => continue,
            };
            let Some(cell) = pair(&text[from..text.floor_char_boundary(from + 80)]) else { continue };
            if let Some(first) = slot.replace(cell).filter(|&first| first != cell) {
                return Err(source.refuse(name, format_args!("`{name}` is {cell} here, and {first} before")));
            }
        }
    }
    Ok(pieces)
}

/// "start" of `startPos` or `START_CELL`.
fn stem(name: &str) -> String {
    let name = name.to_ascii_lowercase().replace('_', "");
    let stem = ["position", "pos", "point", "cell"].iter().find_map(|ending| name.strip_suffix(ending));
    stem.unwrap_or(&name).to_owned()
}

/// Two numbers in brackets, after any words such as `new int[]`.
fn pair(text: &str) -> Option<Cell> {
    let is_wrapping = |c: char| c.is_ascii_alphabetic() || " \t[]({<>!._".contains(c);
    let numbers = text.trim_start_matches(is_wrapping);
    let is_opened = text[..text.len() - numbers.len()].trim_end().ends_with(['[', '(', '{']);
    let (row, col) = numbers.split_once([']', ')', '}']).filter(|_| is_opened)?.0.split_once(',')?;
    Some(Cell::new(row.trim().parse().ok()?, col.trim().parse().ok()?))
}
