//! A board that the generator has made.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use super::matters::Part;
use crate::analysis::Rating;
use crate::board::Board;
use crate::search::Path;

#[derive(Clone, Debug)]
pub struct Found {
    pub board: Board,
    pub rating: Rating,
    /// A near miss may come without.
    pub solution: Option<Arc<Path>>,
    /// What was asked for and does not matter. Only a near miss has any.
    pub needless: Vec<Part>,
}

impl Found {
    /// Two boards are alike if they share one of these: they are turned or mirrored copies, or have one long solution.
    pub(super) fn fingerprints(&self) -> Vec<u64> {
        const LONG: u32 = 6;
        let mut prints = vec![self.board.likeness()];
        if let Some(path) = self.solution.as_ref().filter(|path| path.move_count() >= LONG) {
            let mut hasher = DefaultHasher::new();
            for made in &path.moves {
                (made.from, made.to).hash(&mut hasher);
            }
            prints.push(hasher.finish());
        }
        prints
    }
}

/// Such as "9 moves, 1 solution, 2 traps, 9 choices, 11.20 bits, and no need of gems".
impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#}", self.rating)?;
        if !self.needless.is_empty() {
            let labels: Vec<_> = self.needless.iter().map(|part| part.label()).collect();
            write!(f, ", and no need of {}", labels.join(" or "))?;
        }
        Ok(())
    }
}
