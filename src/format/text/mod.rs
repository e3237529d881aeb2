//! Boards as plain text, in every spelling that people have them in.
//!
//! Reading has three steps: find the rows among whatever surrounds them (`lines`, `rows`, `code`, `table`, `drawn`), cut
//! them into cells (`split`), and give each cell its meaning (`alphabet`, `cells`). Nothing is padded or guessed.

mod alphabet;
mod board;
mod cells;
mod code;
mod drawn;
mod ends;
mod kind;
mod lines;
mod loss;
mod maze;
mod moving_ai;
mod rows;
mod split;
mod symbols;
mod table;
mod write;

pub use loss::Loss;
pub use write::Spelling;

use super::{Found, ReadOptions, Reading, Refusal, SourceText};
use alphabet::Alphabet;
use rows::Rows;
use split::Split;

/// Every board of the text. A refusal has the cells of all that could be cut into cells.
pub(super) fn read(source: SourceText, options: &ReadOptions, allows_several: bool) -> Result<Vec<Reading>, Refusal> {
    let alphabet = Alphabet::new(&options.legend);
    let boards = find(source, &alphabet)?;
    let mut results = Vec::new();
    let mut from = 0;
    for (index, rows) in boards.iter().enumerate() {
        let last = rows.lines[rows.lines.len() - 1];
        let start = source.offset(rows.lines[0]).unwrap_or(from);
        let end = source.offset(last).map_or(start, |at| at + last.len());
        let after = if index + 1 == boards.len() { &source.0[end..] } else { "" };
        let named = ends::named(source, [&source.0[from..start], after]);
        results.push(named.and_then(|named| board::read(source, rows, &named, &alphabet, options)));
        from = end;
        // Finding a refusal's line takes a pass over the text, so a few refusals must do.
        if results.iter().filter(|result| result.is_err()).count() == 8 {
            break;
        }
    }
    if let Some(refusal) = results.iter().find_map(|result| result.as_ref().err()) {
        let each =
            results.iter().map(|result| result.as_ref().map_or_else(|refusal| &refusal.found, |read| &read.found));
        let found = if refusal.found.is_empty() { Vec::new() } else { Found::merged(each.flatten()) };
        return Err(Refusal { found, ..refusal.clone() });
    }
    if let Some(second) = boards.get(1).filter(|_| !allows_several) {
        let cause = format_args!(
            "more follows after a blank line: the text has {} boards. `convert` writes them to a folder",
            boards.len()
        );
        return Err(source.refuse(second.lines[0], cause));
    }
    results.into_iter().collect()
}

fn find<'a>(source: SourceText<'a>, alphabet: &Alphabet) -> Result<Vec<Rows<'a>>, Refusal> {
    if let Some(rows) = moving_ai::rows(source, alphabet)? {
        return Ok(vec![rows]);
    }
    if ends_in_named_cells(source.0, alphabet) {
        return lines::boards(source, source.0, alphabet);
    }
    match code::rows(source, alphabet)? {
        // Quotes and brackets also turn up in titles, so the reading with more cells is the board.
        Some(rows)
            if rows.iter().map(|row| alphabet.characters(row).count()).sum::<usize>()
                > bare_cells(source.0, alphabet) =>
        {
            let split = Split::of(&rows, alphabet);
            Ok(vec![drawn::rows(source, &rows, alphabet)?.unwrap_or(Rows::new(rows, split))])
        }
        _ => lines::boards(source, code::block(source.0).unwrap_or(source.0), alphabet),
    }
}

/// Whether the last line is a row under a legend. Then there is no code, though the legend may name its brackets.
fn ends_in_named_cells(text: &str, alphabet: &Alphabet) -> bool {
    let Some(last) = lines::split(text).rfind(|line| !line.trim().is_empty()).filter(|_| !alphabet.legend.is_empty())
    else {
        return false;
    };
    let cells = Split::of(&[last], alphabet).sample(last, alphabet);
    cells.iter().all(|cell| alphabet.is_any_cell(cell))
}

/// The cells on lines that hold nothing else, or nothing but the lines of a table or a drawing.
fn bare_cells(text: &str, alphabet: &Alphabet) -> usize {
    let is_bare = |line: &&str| {
        alphabet.characters(line).all(|c| alphabet.knows(c) || "|+-".contains(c)) && !line.contains(['"', '\''])
    };
    lines::split(text).filter(is_bare).map(|line| alphabet.characters(line).count()).sum()
}
