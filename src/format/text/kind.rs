//! The kinds of text board, and the characters of each.

use crate::board::{Finish, Movement, Piece, Terrain};
use crate::format::tmx::Class;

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

    fn symbol(self, byte: u8) -> Option<Class> {
        use Class::Ground;
        Some(match (self, byte.to_ascii_uppercase()) {
            (Self::Letters, b'#') | (Self::IceCourse, b'0') => Ground(Terrain::Obstacle),
            (Self::Letters, b'R' | b'S') | (Self::IceCourse, b'S') => Class::Piece(Piece::Robot),
            (Self::Letters, b'G' | b'E') | (Self::IceCourse, b'F') => Class::Piece(Piece::Goal),
            (Self::Letters, b'H') => Class::Piece(Piece::Helper(0)),
            (Self::Letters, letter) => Ground(Terrain::PLAIN.into_iter().find(|&terrain| terrain.letter() == letter)?),
            (Self::IceCourse, b'.') | (Self::MovingAi, b'.' | b'G' | b'S') => Ground(Terrain::Floor),
            (Self::Maze { floor }, digit) if digit == floor => Ground(Terrain::Floor),
            (Self::Maze { .. }, b'0' | b'1') | (Self::MovingAi, b'@' | b'O' | b'T' | b'W') => Ground(Terrain::Obstacle),
            _ => return None,
        })
    }

    /// In either letter case.
    pub fn meaning(self, cell: &str) -> Option<Class> {
        if let [byte] = *cell.as_bytes() { self.symbol(byte) } else { None }
    }

    /// The kind that a character belongs to, if any.
    pub fn owning(cell: &str) -> Option<Self> {
        TOLD_BY_CHARACTERS.into_iter().find(|kind| kind.meaning(cell).is_some())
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

    pub fn name(self) -> String {
        match self {
            Self::Letters => "letters".to_owned(),
            Self::IceCourse => "ice course".to_owned(),
            Self::Maze { floor } => format!("maze, {} is floor", char::from(floor)),
            Self::MovingAi => "MovingAI map".to_owned(),
        }
    }
}
