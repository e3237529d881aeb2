//! Finding rows within source code: a list of strings, or a list of lists.

use super::alphabet::Alphabet;
use super::split::Split;
use crate::board::MAX_SIDE;
use crate::format::{Refusal, SourceText};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
/// Word processors and blogs curl quotes, and not always the right way.
const QUOTES: [&[char]; 2] = [&['"', '“', '”'], &['\'', '‘', '’']];

const MOST_BRACKETS: u32 = 10_000;

/// Strings, or innermost lists, that are members of one list.
type Group<'a> = Vec<&'a str>;

/// The rows, if the text holds a list of them.
pub(super) fn rows<'a>(source: SourceText<'a>, alphabet: &Alphabet) -> Result<Option<Group<'a>>, Refusal> {
    // The last is the middle byte of every curled quote.
    let is_code = |byte: u8| matches!(byte, b'"' | b'\'' | b'[' | b'{' | b'(' | 0x80);
    if !source.0.as_bytes().chunks(4096).any(|chunk| chunk.iter().fold(false, |any, &byte| any | is_code(byte))) {
        return Ok(None);
    }
    let (strings, lists) = scan(source, alphabet)?;
    let (strings, lists) = match strings.of_cells.is_empty() && lists.of_cells.is_empty() {
        true => (Vec::from_iter(strings.strange), Vec::from_iter(lists.strange)),
        false => (strings.of_cells, lists.of_cells),
    };
    let length = |groups: &[Group]| groups.iter().flatten().map(|row| row.len()).sum::<usize>();
    let groups = if length(&strings) >= length(&lists) { strings } else { lists };
    Ok(the_board(source, alphabet, groups)?.map(|rows| one_column(source, alphabet, rows)))
}

/// A list of one-letter strings is a row within a list of lists, but by itself it is rows of one cell.
fn one_column<'a>(source: SourceText, alphabet: &Alphabet, rows: Group<'a>) -> Group<'a> {
    let openers_before = |list| {
        source.0[..source.offset(list).unwrap_or(0)]
            .chars()
            .rev()
            .filter(|c| !c.is_whitespace())
            .take_while(|&c| c != '(' && OPENERS.contains(&c))
            .count()
    };
    match rows[..] {
        [list] if list.trim_start().starts_with(['"', '\'']) && openers_before(list) < 2 => {
            list.split(',').filter(|row| !alphabet.is_blank(row)).take(usize::from(MAX_SIDE) + 1).collect()
        }
        _ => rows,
    }
}

/// The inside of the text's one fenced block or string of many lines.
pub(super) fn block(text: &str) -> Option<&str> {
    ["```", "\"\"\"", "'''", "`"].into_iter().find_map(|fence| {
        let mut parts = text.split(fence);
        let inside = parts.nth(1).filter(|inside| inside.contains(['\n', '\r']))?;
        (parts.take(2).count() == 1).then_some(inside)
    })
}

/// Gathers items into groups, and keeps the groups that look like cells.
struct Groups<'a, 'b> {
    source: SourceText<'a>,
    alphabet: &'b Alphabet<'b>,
    of_cells: Vec<Group<'a>>,
    /// The first group that has the shape of a board, though its cells are not known.
    strange: Option<Group<'a>>,
    open: Group<'a>,
}

impl<'a> Groups<'a, '_> {
    fn push(&mut self, item: &'a str) -> Result<(), Refusal> {
        if self.open.len() == usize::from(MAX_SIDE) {
            return Err(self.source.refuse(item, format_args!("over the limit of {MAX_SIDE} rows")));
        }
        self.open.push(item);
        Ok(())
    }

    fn close(&mut self) -> Result<(), Refusal> {
        let mut group = std::mem::take(&mut self.open);
        // Spaces may be floor, and so a blank string a row, if it is as long as one.
        let Some(first) = group.iter().position(|row| !self.alphabet.is_blank(row)) else { return Ok(()) };
        let length = group[first].chars().count();
        group.drain(..group[..first].iter().rposition(|row| row.len() != length).map_or(0, |at| at + 1));
        if self.alphabet.is_mostly_cells(&group) {
            if self.of_cells.len() > MAX_SIDE.into() {
                return Err(self.source.refuse(group[0], format_args!("over the limit of {MAX_SIDE} rows")));
            }
            self.of_cells.push(group);
        } else if self.strange.is_none()
            && group.len() > 1
            && Split::of(&group, self.alphabet).is_grid(&group, self.alphabet)
        {
            self.strange = Some(group);
        }
        Ok(())
    }
}

/// The groups of strings and the groups of innermost lists, in one pass that skips comments.
fn scan<'a, 'b>(source: SourceText<'a>, alphabet: &'b Alphabet) -> Result<(Groups<'a, 'b>, Groups<'a, 'b>), Refusal> {
    let text = source.0;
    let [mut strings, mut lists] =
        [(); 2].map(|()| Groups { source, alphabet, of_cells: Vec::new(), strange: None, open: Vec::new() });
    // Where the innermost list began, while it holds nothing but cells that are bare or quoted one by one.
    let mut list: Option<usize> = None;
    let mut at = 0;
    let mut brackets = 0_u32;
    while let Some(character) = text[at..].chars().next() {
        let before = &text[..at];
        let rest = &text[at + character.len_utf8()..];
        at += character.len_utf8();
        match character {
            '/' | '#' if list.is_none() && (character == '#' || rest.starts_with('/')) => {
                at += rest.find(['\n', '\r']).unwrap_or(rest.len());
            }
            ':' if list.is_none() => lists.close()?,
            _ if OPENERS.contains(&character) => {
                brackets += 1;
                if brackets > MOST_BRACKETS {
                    return Err(source.refuse(rest, format_args!("over the limit of {MOST_BRACKETS} open brackets")));
                }
                let indexes = character == '[' && before.ends_with(|last: char| last.is_alphanumeric() || last == ']');
                let commented =
                    rest.trim_start_matches([' ', '\t', '\r', '\n']).starts_with("# ") || rest.starts_with(" //");
                list = (!indexes && !commented).then_some(at);
                strings.close()?;
            }
            _ if CLOSERS.contains(&character) || character == '=' => {
                brackets = brackets.saturating_sub(u32::from(character != '='));
                match list.take().filter(|_| character != '=') {
                    Some(start) => lists.push(&text[start..before.len()])?,
                    None => lists.close()?,
                }
                strings.close()?;
            }
            _ => {
                let Some(&quotes) = QUOTES.iter().find(|quotes| quotes.contains(&character)) else { continue };
                let Some((length, end)) =
                    rest.char_indices().find(|(_, c)| quotes.contains(c) || matches!(c, '\n' | '\r'))
                else {
                    continue;
                };
                if quotes.contains(&end) {
                    at += length + end.len_utf8();
                    let string = &rest[..length];
                    let is_cell = alphabet.is_one_cell(string);
                    let is_one_of_many =
                        is_cell && strings.open.last().is_some_and(|last| is_same_line(source, last, string));
                    if let Some(row) = strings.open.last_mut().filter(|_| is_one_of_many && list.is_none()) {
                        // A spreadsheet's line of quoted cells is one row.
                        *row = &text[source.offset(row).unwrap_or(0)..at - end.len_utf8()];
                    } else if !(is_cell || string.is_empty()) || list.is_none() {
                        list = None;
                        for row in string.strip_suffix("\\n").unwrap_or(string).split("\\n") {
                            strings.push(row)?;
                        }
                    }
                }
            }
        }
    }
    strings.close()?;
    lists.close()?;
    Ok((strings, lists))
}

fn is_same_line(source: SourceText, first: &str, second: &str) -> bool {
    let gap = source.offset(first).zip(source.offset(second)).map(|(from, to)| &source.0[from + first.len()..to]);
    gap.is_some_and(|gap| !gap.contains(['\n', '\r']))
}

/// Tells the board from the other strings and lists in the code around it.
fn the_board<'a>(
    source: SourceText,
    alphabet: &Alphabet,
    mut groups: Vec<Group<'a>>,
) -> Result<Option<Group<'a>>, Refusal> {
    // Words such as "res" are all cells too, but have no floor.
    let has_ground = |group: &Group| group.iter().any(|row| row.contains(|c: char| alphabet.is_ground(c)));
    if groups.len() > 1 && groups.iter().any(|group| group.len() > 1 && has_ground(group)) {
        groups.retain(|group| has_ground(group) && (group.len() > 1 || group[0].contains(char::is_alphabetic)));
    }
    match &groups[..] {
        [] | [_] => Ok(groups.pop()),
        // Each row in a call of its own: `rows.add("..R"); rows.add("G..");`
        _ if groups.iter().all(|group| group.len() == 1) => Ok(Some(groups.concat())),
        [first, second, ..] => {
            let rows = first.len();
            let cells = Split::of(first, alphabet).count(first[0], alphabet);
            let cause =
                format_args!("a second board starts here, after one of {cells}x{rows}; code can hold only one board");
            Err(source.refuse(second[0], cause))
        }
    }
}
