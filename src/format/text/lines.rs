//! The lines of a text, and the boards that blank lines part them into.

use super::alphabet::Alphabet;
use super::rows::{self, Rows, SizeLine};
use super::split::{DELIMITERS, Split};
use super::{drawn, table};
use crate::board::MAX_SIDE;
use crate::format::{Refusal, SourceText};

const MOST_LINES: usize = 100_000;
const MOST_BOARDS: usize = 1000;

/// The lines that are not empty.
pub(super) fn split(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.trim_matches(['\n', '\r']).split('\n').flat_map(|line| line.split('\r')).filter(|line| !line.is_empty())
}

/// The lines of `text` that could be rows or titles.
pub(super) fn filled<'a>(source: SourceText, text: &'a str, alphabet: &Alphabet) -> Result<Vec<&'a str>, Refusal> {
    let mut lines = Vec::new();
    for line in split(text) {
        if lines.len() == MOST_LINES {
            let cause = format_args!("over the limit of {MAX_SIDE} rows for a board, or {MOST_LINES} lines for a text");
            return Err(source.refuse(line, cause));
        }
        lines.push(line);
    }
    let inked: Vec<_> = lines.iter().copied().filter(|line| !alphabet.is_blank(line)).collect();
    if inked.len() == lines.len() {
        return Ok(lines);
    }

    // A line of nothing but spaces or empty cells is a row where those are cells.
    let has_spaces = alphabet.legend.names(" ") || Split::of(&inked[inked.len() / 2..], alphabet) == Split::Spaced;
    let has_fields = alphabet.legend.names("") || alphabet.legend.names(" ");
    let widths: Vec<_> = inked.iter().filter(|_| has_spaces).map(|line| Split::Spaced.count(line, alphabet)).collect();
    let mut passed = 0_usize;
    lines.retain(|line| {
        if !alphabet.is_blank(line) {
            passed += 1;
            return true;
        }
        let neighbours = widths.iter().skip(passed.saturating_sub(1)).take(2);
        let is_spaces = has_spaces && line.chars().all(|character| character == ' ');
        let is_fields = has_fields && (line.contains(DELIMITERS) || line.contains('"'));
        is_fields || (is_spaces && (inked.is_empty() || neighbours.copied().any(|width| width == line.len())))
    });
    Ok(lines)
}

/// The rows of each board within `text`, which is a slice of `source`. There is at least one.
pub(super) fn boards<'a>(source: SourceText<'a>, text: &'a str, alphabet: &Alphabet) -> Result<Vec<Rows<'a>>, Refusal> {
    let lines = filled(source, text, alphabet)?;
    let gaps: Vec<_> = lines.windows(2).map(|pair| line_ends(source, pair[0], pair[1])).collect();
    let usual = usual_gap(&lines, &gaps, alphabet);
    let mut boards = Vec::new();
    // Titles and size lines may have paragraphs of their own, so a board starts where the one before it ends.
    let mut start = 0;
    let mut paragraph = 0;
    for end in (1..lines.len()).filter(|&end| gaps[end - 1] > usual) {
        if (paragraph + 1..=end).rev().any(|upto| ends_in_rows(&lines[paragraph..upto], lines[upto], alphabet)) {
            if boards.len() + 1 == MOST_BOARDS {
                return Err(source.refuse(lines[end], format_args!("over the limit of {MOST_BOARDS} boards in a text")));
            }
            boards.push(board(source, &lines[start..end], paragraph - start, alphabet)?);
            start = end;
        }
        paragraph = end;
    }
    boards.push(board(source, &lines[start..], paragraph - start, alphabet)?);
    Ok(boards)
}

/// The board in the last paragraph of `lines`, which starts at `from`.
fn board<'a>(source: SourceText<'a>, lines: &[&'a str], from: usize, alphabet: &Alphabet) -> Result<Rows<'a>, Refusal> {
    match drawn::rows(source, &lines[from..], alphabet)?.or_else(|| table::rows(&lines[from..], alphabet)) {
        Some(rows) => Ok(rows),
        None => rows::below_title(source, lines, from, alphabet),
    }
}

fn line_ends(source: SourceText, above: &str, below: &str) -> usize {
    let ends = source.offset(above).zip(source.offset(below));
    let gap = ends.map_or("", |(from, to)| &source.0[from + above.len()..to]);
    gap.matches(if gap.contains('\n') { '\n' } else { '\r' }).count()
}

/// The line ends between two rows of one board. A blank line after every row is only double spacing.
fn usual_gap(lines: &[&str], gaps: &[usize], alphabet: &Alphabet) -> usize {
    let is_row = |line: &str| alphabet.is_mostly_cells(&[line]) && !SizeLine::of(line).is_some_and(|size| size.is_pair);
    let mut between_rows = Vec::new();
    for (pair, &gap) in lines.windows(2).zip(gaps) {
        if is_row(pair[0]) && is_row(pair[1]) {
            if gap == 1 {
                return 1;
            }
            between_rows.push(gap);
        }
    }
    match between_rows.len() {
        0 if gaps.len() > 1 => gaps.iter().copied().min().unwrap_or(1),
        0 | 1 => 1,
        _ => between_rows.into_iter().min().unwrap_or(1),
    }
}

/// Whether some lines end in the rows of a board, and not in the title or the size of the one that `next` begins.
fn ends_in_rows(paragraph: &[&str], next: &str, alphabet: &Alphabet) -> bool {
    let [.., last] = *paragraph else { return false };
    let bottom = &paragraph[paragraph.len().saturating_sub(2)..];
    let split = Split::of(bottom, alphabet);
    let kind = alphabet.kind(&[last]);
    let is_row = |line: &&str| {
        rows::is_mostly(Split::of(&[line], alphabet), line, alphabet, |cell| alphabet.meaning(kind, cell).is_some())
    };
    let is_drawn = paragraph.len() > 2 && (drawn::has_posts(last) || table::is_rule(bottom[0]));
    if is_drawn || alphabet.is_blank(last) || (split.is_grid(bottom, alphabet) && bottom.iter().all(is_row)) {
        return true;
    }
    let width = Split::of(&[next], alphabet).count(next, alphabet);
    let is_size = |size: SizeLine| size.sides.contains(&width) || (size.is_pair && width != 2);
    let is_word = !last.contains(|character| alphabet.is_ground(character))
        && !alphabet.characters(last).all(|c| alphabet.knows(c));
    is_row(&last) && !is_word && !SizeLine::of(last).is_some_and(is_size)
}
