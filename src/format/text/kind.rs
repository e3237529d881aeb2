//! The kinds of text board, and the characters of each.

use crate::board::{Finish, Movement, Piece, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Letters,
    IceCourse,
    /// `floor` is the digit in the corners.
    Maze {
        floor: u8,
    },
    MovingAi,
}

/// What a character stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbol {
    Ground(Terrain),
    Piece(Piece),
}

/// The kinds that are told by their characters alone.
const TOLD_BY_CHARACTERS: [Kind; 3] = [Kind::Letters, Kind::IceCourse, Kind::Maze { floor: b'1' }];

impl Kind {
    /// The kind that most of the characters belong to.
    pub fn of(rows: &[&str]) -> Self {
        // Four tallies, since adding to the same one again and again is slow.
        let mut tallies = [[0_usize; 256]; 4];
        for four in rows.iter().flat_map(|row| row.as_bytes().chunks(4)) {
            for (tally, &byte) in tallies.iter_mut().zip(four) {
                tally[usize::from(byte)] += 1;
            }
        }
        let count = |byte: u8| tallies.iter().map(|tally| tally[usize::from(byte)]).sum::<usize>();
        let fit = |kind: &Self| (0..128).filter(|&byte| kind.symbol(byte).is_some()).map(count).sum::<usize>();
        let first_digit = rows.iter().flat_map(|row| row.bytes()).find(|byte| matches!(byte, b'0' | b'1'));
        // Of equals the last one wins: all zeros are a maze, and dots with an S are letters.
        let kinds = [Self::IceCourse, Self::Maze { floor: first_digit.unwrap_or(b'1') }, Self::Letters];
        kinds.into_iter().max_by_key(fit).unwrap_or(Self::Letters)
    }

    pub fn symbol(self, byte: u8) -> Option<Symbol> {
        use Symbol::Ground;
        Some(match (self, byte.to_ascii_uppercase()) {
            (Self::Letters, b'#') | (Self::IceCourse, b'0') => Ground(Terrain::Obstacle),
            (Self::Letters, b'R' | b'S') | (Self::IceCourse, b'S') => Symbol::Piece(Piece::Robot),
            (Self::Letters, b'G' | b'E') | (Self::IceCourse, b'F') => Symbol::Piece(Piece::Goal),
            (Self::Letters, b'H') => Symbol::Piece(Piece::Helper(0)),
            (Self::Letters, letter) => Ground(Terrain::PLAIN.into_iter().find(|&terrain| terrain.letter() == letter)?),
            (Self::IceCourse, b'.') | (Self::MovingAi, b'.' | b'G' | b'S') => Ground(Terrain::Floor),
            (Self::Maze { floor }, digit) if digit == floor => Ground(Terrain::Floor),
            (Self::Maze { .. }, b'0' | b'1') | (Self::MovingAi, b'@' | b'O' | b'T' | b'W') => Ground(Terrain::Obstacle),
            _ => return None,
        })
    }

    pub fn has(self, character: char) -> bool {
        u8::try_from(character).is_ok_and(|byte| self.symbol(byte).is_some())
    }

    /// The kind that a character belongs to, if any.
    pub fn owning(character: char) -> Option<Self> {
        TOLD_BY_CHARACTERS.into_iter().find(|kind| kind.has(character))
    }

    pub fn rules(self) -> (Movement, Finish) {
        match self {
            Self::Letters => (Movement::Slide, Finish::Stop),
            Self::IceCourse => (Movement::Slide, Finish::Pass),
            Self::Maze { .. } | Self::MovingAi => (Movement::Walk, Finish::Stop),
        }
    }

    /// Its name and its characters, for a refusal.
    pub fn alphabet(self) -> &'static str {
        match self {
            Self::Letters => "letters (. ~ * D # R S G E H)",
            Self::IceCourse => "an ice course (. 0 S F)",
            Self::Maze { .. } => "a maze (0 1)",
            Self::MovingAi => "a MovingAI map (. G S @ O T W)",
        }
    }

    pub fn read_as(self) -> String {
        match self {
            Self::Letters => "letters, Slide, Stop".to_owned(),
            Self::IceCourse => "ice course, Slide, Pass".to_owned(),
            Self::Maze { floor } => format!("maze, {} is floor, Walk", char::from(floor)),
            Self::MovingAi => "MovingAI map, Walk, no pieces".to_owned(),
        }
    }
}

/// Whether a character may stand between cells. Quotes may, for a spreadsheet that quotes every cell.
#[inline]
pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"' | '\'' | '\u{200B}' | '\u{FEFF}' | '\u{1A}')
}

/// The characters of `text` that would be its cells if it were a row.
pub(super) fn characters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&character| !is_separator(character))
}

pub(super) fn cell_count(text: &str) -> usize {
    characters(text).count()
}

pub(super) fn is_blank(text: &str) -> bool {
    characters(text).next().is_none()
}

pub(super) fn is_any_cell(character: char) -> bool {
    Kind::owning(character).is_some()
}

pub(super) fn is_all_cells(text: &str) -> bool {
    characters(text).all(is_any_cell)
}

/// Whether more than half of the characters pass `is_cell`. The start of a very long text decides for it.
pub(super) fn is_mostly(texts: &[&str], is_cell: impl Fn(char) -> bool) -> bool {
    let sample = texts.iter().flat_map(|text| characters(text)).take(1 << 14);
    sample.map(|character| if is_cell(character) { 1 } else { -1 }).sum::<i32>() > 0
}
