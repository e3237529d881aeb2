//! The ways in which a row is cut into cells, and which of them a text uses.

use std::collections::BTreeSet;

use super::alphabet::{Alphabet, first_character, is_token};
use crate::board::Terrain;
use crate::format::tmx::Class;

/// What spreadsheets put between cells.
pub(super) const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// So many rows, and so many bytes of each, decide how all are cut.
const SAMPLE_ROWS: usize = 32;
const SAMPLE_BYTES: usize = 1 << 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Split {
    /// `..#R` or `. . # R`: a cell a character, and separators mean nothing.
    Characters,
    /// `#  R`: spaces are cells too.
    Spaced,
    /// `12 0 7`: tokens between separators.
    Words,
    /// `R,,"a b"`: what is between two of this delimiter, even if that is nothing.
    Fields(char),
    /// `|R    |  |`: what is between the posts of a drawing, which are so many characters apart.
    Boxes(usize),
}

impl Split {
    pub fn of(rows: &[&str], alphabet: &Alphabet) -> Self {
        let legend = alphabet.legend;
        let sample: Vec<_> = rows.iter().take(SAMPLE_ROWS).map(|row| start_of(row)).collect();
        let inner = || sample.iter().map(|row| row.trim_matches(|character| alphabet.is_separator(character)));
        let is_used = |&delimiter: &char| {
            // A tab at either end may be indentation.
            let counts_at_ends = delimiter != '\t' || legend.names("");
            alphabet.is_separator(delimiter)
                && sample.iter().any(|row| if counts_at_ends { row } else { row.trim() }.contains(delimiter))
        };
        let delimiter = DELIMITERS.into_iter().find(is_used);
        let is_one_column = || {
            let is_named = |row: &&str| alphabet.is_any_cell(unquoted(row.trim()));
            alphabet.has_tokens() && sample.iter().all(is_named)
        };
        let has_quoted_space =
            delimiter.is_some() && sample.iter().any(|row| row.contains("' '") || row.contains("\" \""));
        if has_quoted_space || (alphabet.needs_fields() && (delimiter.is_some() || is_one_column())) {
            return Self::Fields(delimiter.unwrap_or('\t'));
        }
        if legend.names(" ") {
            return Self::Spaced;
        }
        let is_parted = inner().any(|row| row.contains(|character| alphabet.is_separator(character)));
        let has_words = || has_words(&sample, delimiter.is_some(), alphabet);
        if is_one_column() || (is_parted && (alphabet.has_tokens() || has_words())) {
            Self::Words
        } else if delimiter.is_none() && spaces_are_floor(rows, alphabet) {
            Self::Spaced
        } else {
            Self::Characters
        }
    }

    /// Hands each cell of a row to `visit`, as a slice of the row.
    #[inline]
    pub fn each<'a>(self, row: &'a str, alphabet: &Alphabet, mut visit: impl FnMut(&'a str)) {
        match self {
            Self::Characters | Self::Spaced if row.is_ascii() => {
                for (at, byte) in row.bytes().enumerate() {
                    if !alphabet.is_separator(byte.into()) || (self == Self::Spaced && byte.is_ascii_whitespace()) {
                        visit(&row[at..at + 1]);
                    }
                }
            }
            Self::Characters | Self::Spaced => {
                let mut rest = row;
                while let Some(first) = rest.chars().next() {
                    let (cell, after) = rest.split_at(first_character(rest));
                    if !alphabet.is_separator(first) || (self == Self::Spaced && first.is_whitespace()) {
                        visit(cell);
                    }
                    rest = after;
                }
            }
            Self::Words => {
                let mut start = 0;
                for (at, character) in row.char_indices() {
                    if alphabet.is_separator(character) {
                        if at > start {
                            visit(&row[start..at]);
                        }
                        start = at + character.len_utf8();
                    }
                }
                if start < row.len() {
                    visit(&row[start..]);
                }
            }
            Self::Fields(delimiter) => each_field(row, delimiter, alphabet.legend.names(" "), visit),
            Self::Boxes(pitch) => {
                let mut posts = row.char_indices().step_by(pitch).peekable();
                while let Some((at, post)) = posts.next() {
                    let inside = &row[at + post.len_utf8()..posts.peek().map_or(row.len(), |&(next, _)| next)];
                    if !inside.is_empty() {
                        visit(if inside.trim().is_empty() { " " } else { inside.trim() });
                    }
                }
            }
        }
    }

    pub fn count(self, row: &str, alphabet: &Alphabet) -> usize {
        let mut count = 0;
        self.each(row, alphabet, |_| count += 1);
        count
    }

    /// The cells at the start of a row that are not blank.
    pub fn sample<'a>(self, row: &'a str, alphabet: &Alphabet) -> Vec<&'a str> {
        let mut cells = Vec::new();
        self.each(start_of(row), alphabet, |cell| cells.push(cell));
        cells.retain(|cell| !cell.trim().is_empty());
        cells
    }

    /// Whether there are several rows, all with the same several cells, whatever those mean.
    pub fn is_grid(self, rows: &[&str], alphabet: &Alphabet) -> bool {
        let mut counts = rows.iter().map(|row| self.count(row, alphabet));
        rows.len() > 1 && counts.next().is_some_and(|first| first > 1 && counts.all(|count| count == first))
    }
}

fn start_of(row: &str) -> &str {
    &row[..row.floor_char_boundary(SAMPLE_BYTES)]
}

fn unquoted(field: &str) -> &str {
    let within = |quote| field.strip_prefix(quote)?.strip_suffix(quote);
    within('"').or(within('\'').filter(|inside| !inside.is_empty())).unwrap_or(field)
}

/// A quote within a quoted field stays doubled.
#[inline]
fn each_field<'a>(row: &'a str, delimiter: char, keeps_space: bool, mut visit: impl FnMut(&'a str)) {
    let mut start = 0;
    let mut is_quoted = false;
    for (at, byte) in row.bytes().chain([delimiter as u8]).enumerate() {
        if byte == b'"' {
            is_quoted = !is_quoted;
        } else if byte == delimiter as u8 && (!is_quoted || at == row.len()) {
            let field = &row[start..at];
            let is_bare = field.len() < 2 && (keeps_space || field != " ");
            visit(if is_bare { field } else { unquoted(field.trim()) });
            start = at + 1;
        }
    }
}

/// Whether rows are numbers or words, such as `12,0,7` or `ice rock`, and not letters in groups, such as `XP  X`.
fn has_words(sample: &[&str], has_delimiter: bool, alphabet: &Alphabet) -> bool {
    let cells = sample.iter().flat_map(|row| Split::Words.sample(row, alphabet));
    let is_word = |cell: &&str| is_token(cell) && cell.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_'));
    let is_strange = |word: &&str| !alphabet.legend.is_empty() || !word.chars().all(|c| alphabet.knows(c));
    let words: Vec<_> = cells.filter(is_word).filter(|word| has_delimiter || is_strange(word)).collect();
    let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
    let is_spelt = |word: &&str| word.chars().collect::<BTreeSet<_>>().len() > 2 && word.contains(char::is_lowercase);
    (has_delimiter && !words.is_empty())
        || words.iter().any(is_number)
        || (words.iter().any(is_spelt) && Split::Words.is_grid(sample, alphabet))
}

/// Whether any cell but a space is floor.
pub(super) fn has_other_floor(rows: &[&str], alphabet: &Alphabet) -> bool {
    let legend = alphabet.legend;
    let named = legend.iter().filter(|&(cell, meaning)| meaning == Class::Ground(Terrain::Floor) && !cell.is_empty());
    let usual: &[&str] = if legend.is_empty() { &[".", "1"] } else { &["."] };
    let unnamed = usual.iter().copied().filter(|cell| !legend.names(cell));
    let floors: Vec<_> = named.map(|(cell, _)| cell).chain(unnamed).collect();
    rows.iter().any(|row| floors.iter().any(|floor| row.contains(floor)))
}

/// Whether no other floor appears, and the spaces do more than indent the rows or stand between every two cells.
fn spaces_are_floor(rows: &[&str], alphabet: &Alphabet) -> bool {
    let is_maze =
        || alphabet.legend.is_empty() && rows.iter().all(|row| alphabet.characters(row).all(|digit| digit == '0'));
    if has_other_floor(rows, alphabet) || !rows.iter().any(|row| row.contains([' ', '\u{A0}'])) || is_maze() {
        return false;
    }
    let cells = |row: &str| Split::Characters.count(row, alphabet);
    let with_spaces = |row: &str| Split::Spaced.count(row, alphabet);
    let is_spread =
        |row: &&str| with_spaces(row.trim()) + 1 == 2 * cells(row) && Split::Words.count(row, alphabet) == cells(row);
    let is_packed = |row: &&str| with_spaces(row.trim()) == cells(row);
    let indentation = |row: &str| row.len() - row.trim_start().len();
    let differ = |pair: &[&str]| indentation(pair[0]) != indentation(pair[1]) || cells(pair[0]) != cells(pair[1]);
    let is_staggered =
        || rows.windows(2).all(|pair| with_spaces(pair[0]) == with_spaces(pair[1])) && rows.windows(2).any(differ);
    !(rows.iter().all(is_spread) || rows.iter().all(is_packed)) || is_staggered()
}
