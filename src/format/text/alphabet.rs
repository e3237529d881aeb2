//! Which characters are cells and which stand between them, with or without a legend.

use super::kind::Kind;
use crate::format::Legend;
use crate::format::legend::bare;
use crate::format::tmx::Class;

pub(super) struct Alphabet<'a> {
    pub legend: &'a Legend,
    separators: [bool; 128],
    /// The ASCII characters that are cells, or parts of the legend's.
    known: [bool; 128],
}

/// Whether a character may stand between cells. Quotes may, for a spreadsheet that quotes every cell.
#[inline]
pub(super) fn is_usual_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"' | '\'' | '\u{200B}' | '\u{FEFF}' | '\u{1A}')
}

/// The length in bytes of the first character as the eye sees it, with its accents or the rest of its emoji.
#[inline]
pub(super) fn first_character(text: &str) -> usize {
    const JOINER: char = '\u{200D}';
    let mut characters = text.char_indices();
    let mut last = characters.next().map(|(_, first)| first);
    for (at, character) in characters {
        let attaches = matches!(character,
            '\u{300}'..='\u{36F}' | JOINER | '\u{20E3}' | '\u{FE0E}' | '\u{FE0F}' | '\u{1F3FB}'..='\u{1F3FF}');
        if !attaches && last != Some(JOINER) {
            return at;
        }
        last = Some(character);
    }
    text.len()
}

/// Whether it is more than one character.
pub(super) fn is_token(cell: &str) -> bool {
    first_character(cell) < cell.len()
}

impl<'a> Alphabet<'a> {
    pub fn new(legend: &'a Legend) -> Self {
        let mut alphabet = Self { legend, separators: [false; 128], known: [false; 128] };
        for byte in 0..128_u8 {
            let character = char::from(byte);
            let mut room = [0; 4];
            let cell = &*character.encode_utf8(&mut room);
            let is_named = !character.is_whitespace() && legend.names(cell);
            alphabet.separators[usize::from(byte)] = is_usual_separator(character) && !is_named;
            alphabet.known[usize::from(byte)] =
                alphabet.is_any_cell(cell) || legend.iter().any(|(named, _)| named.contains(character));
        }
        alphabet
    }

    #[inline]
    pub fn is_separator(&self, character: char) -> bool {
        self.separators.get(character as usize).copied().unwrap_or_else(|| is_usual_separator(character))
    }

    /// What a cell means in a text of this kind. Under a legend, letter case counts.
    pub fn meaning(&self, kind: Kind, cell: &str) -> Option<Class> {
        let has_wrong_case = !self.legend.is_empty() && cell.contains(|letter: char| letter.is_ascii_lowercase());
        // A spreadsheet doubles the quotes within a cell.
        let undoubled = || cell.contains("\"\"").then(|| self.legend.get(&cell.replace("\"\"", "\"")))?;
        self.legend.get(cell).or_else(undoubled).or(kind.meaning(cell).filter(|_| !has_wrong_case))
    }

    /// The kind of these rows. A legend adds to the letters.
    pub fn kind(&self, rows: &[&str]) -> Kind {
        if self.legend.is_empty() { Kind::of(rows) } else { Kind::Letters }
    }

    /// Whether it is a cell in a text of any kind.
    pub fn is_any_cell(&self, cell: &str) -> bool {
        if self.legend.is_empty() { Kind::owning(cell).is_some() } else { self.meaning(Kind::Letters, cell).is_some() }
    }

    pub fn is_one_cell(&self, text: &str) -> bool {
        !text.is_empty() && (!is_token(text) || self.legend.names(text))
    }

    /// Whether the legend has cells of several characters.
    pub fn has_tokens(&self) -> bool {
        self.legend.iter().any(|(cell, _)| is_token(cell))
    }

    /// Whether the legend has cells that only a spreadsheet's delimiters and quotes can mark off.
    pub fn needs_fields(&self) -> bool {
        self.legend.iter().any(|(cell, _)| cell.is_empty() || cell.contains(is_usual_separator))
    }

    /// Whether a character is a cell, or part of one.
    pub fn knows(&self, character: char) -> bool {
        let is_named = || self.legend.iter().any(|(cell, _)| cell.contains(character));
        self.known.get(character as usize).copied().unwrap_or_else(is_named)
    }

    /// Whether it is a cell that tells a row from a word, such as "res", whose letters happen to be cells.
    pub fn is_ground(&self, character: char) -> bool {
        self.knows(character) && !(character.is_alphabetic() && self.legend.is_empty())
    }

    /// The characters of `text` that are no separators.
    pub fn characters<'t>(&'t self, text: &'t str) -> impl Iterator<Item = char> + 't {
        bare(text).filter(|&character| !self.is_separator(character))
    }

    pub fn is_blank(&self, text: &str) -> bool {
        self.characters(text).next().is_none()
    }

    /// Whether more than half of the characters belong to cells. The start of a very long text decides for it.
    pub fn is_mostly_cells(&self, texts: &[&str]) -> bool {
        let sample = texts.iter().flat_map(|text| self.characters(text)).take(1 << 14);
        sample.map(|character| if self.knows(character) { 1 } else { -1 }).sum::<i32>() > 0
    }
}
