//! The boards that a generator has found so far, for others to look at while it runs, and whose turn is next.
//!
//! Each level of a request has a row of attempts. It gets the board of the first of them that succeeds and is unlike the
//! levels before it, whichever ends first. So the cores and their speed decide only how soon.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::found::Found;
use super::request::Request;

/// An attempt: at which level, and after how many others at it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    pub level: usize,
    pub tries: u32,
}

#[derive(Debug)]
pub struct Gallery {
    count: usize,
    state: Mutex<State>,
}

#[derive(Debug, Default)]
struct State {
    /// The first levels, in order; or the hardest boards, the hardest first.
    met: Vec<Found>,
    fingerprints: HashSet<u64>,
    /// The levels after those in `met` that have been begun.
    open: BTreeMap<usize, Level>,
    /// The open levels that have no board yet, in the order of their next turns.
    queue: VecDeque<usize>,
}

#[derive(Debug, Default)]
struct Level {
    begun: u32,
    /// The attempts before this one have come to nothing.
    first_open: u32,
    ended: BTreeMap<u32, Option<Found>>,
    /// With its miss.
    closest: Option<(f64, Found)>,
}

impl Level {
    /// Returns how many attempts were begun before this one.
    fn begin(&mut self) -> u32 {
        let before = self.begun;
        self.begun = before.saturating_add(1);
        before
    }

    fn board(&self) -> Option<&Found> {
        self.ended.values().flatten().next()
    }
}

impl Gallery {
    pub fn new(request: &Request) -> Self {
        Self { count: request.count, state: Mutex::default() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The boards that meet the request, no two of them alike. If they are too few, they are its first levels.
    pub fn boards(&self) -> Vec<Found> {
        self.state().met.clone()
    }

    pub fn count(&self) -> usize {
        self.state().met.len()
    }

    /// How many attempts have been begun at the first level that has no board.
    pub fn attempts(&self) -> u32 {
        self.state().open.first_key_value().map_or(0, |(_, level)| level.begun)
    }

    /// How many of them, from the first on, have come to nothing. More threads begin more attempts, but end none sooner.
    pub fn failed_attempts(&self) -> u32 {
        self.state().open.first_key_value().map_or(0, |(_, level)| level.first_open)
    }

    /// The first of [`Self::boards`], or else the closest.
    pub fn best(&self) -> Option<Found> {
        let first = self.state().met.first().cloned();
        first.or_else(|| self.closest())
    }

    /// The nearest miss at the first level that has no board. It may miss nothing, if the time ran out on it.
    pub fn closest(&self) -> Option<Found> {
        let state = self.state();
        let (_, level) = state.open.first_key_value()?;
        level.board().or(level.closest.as_ref().map(|(_, found)| found)).cloned()
    }

    /// What came of a request that is not met, such as "the closest board had 9 moves, 1 solution".
    pub fn shortfall(&self, request: &Request) -> String {
        let count = self.count();
        let closest = match self.closest() {
            Some(found) if found.needless.is_empty() && request.level(count).shortfalls(found.rating).is_empty() => {
                format!("a board with {found} was left unfinished")
            }
            Some(found) => format!("the closest board had {found}"),
            None => "no solvable board was found".to_owned(),
        };
        match count {
            0 => closest,
            _ if self.closest().is_none() => format!("only {count} of {} boards were found", self.count),
            _ => format!("only {count} of {} boards were found, and for the next {closest}", self.count),
        }
    }

    /// Shows a board that an attempt has not been able to finish.
    pub(super) fn show_miss(&self, level: usize, miss: f64, found: Found) {
        let state = &mut *self.state();
        if let Some(level) = state.open.get_mut(&level)
            && level.closest.as_ref().is_none_or(|(least, _)| miss < *least)
        {
            level.closest = Some((miss, found));
        }
    }

    /// The attempt that is most needed: the first at a new level, unless the earliest is holding up many after it.
    pub(super) fn next_turn(&self) -> Turn {
        const LOOKAHEAD: usize = 16;
        let State { met, open, queue, .. } = &mut *self.state();
        queue.retain(|level| open.get(level).is_some_and(|level| level.board().is_none()));
        let new = met.len() + open.len();
        let level = if new < self.count && open.len() < LOOKAHEAD.max(2 * rayon::current_num_threads()) {
            new
        } else {
            // With all levels waiting on attempts that have not ended, the earliest may yet need another.
            queue.pop_front().unwrap_or(met.len())
        };
        queue.push_back(level);
        Turn { level, tries: open.entry(level).or_default().begin() }
    }

    /// Takes the result of an attempt, and returns whether the request is now met.
    pub(super) fn settle(&self, turn: Turn, found: Option<Found>) -> bool {
        let State { met, fingerprints, open, queue } = &mut *self.state();
        if let Some(level) = open.get_mut(&turn.level) {
            level.ended.insert(turn.tries, found);
            while let Some(None) = level.ended.get(&level.first_open) {
                level.ended.remove(&level.first_open);
                level.first_open += 1;
            }
        }
        while met.len() < self.count
            && let Some(level) = open.get_mut(&met.len())
            && let Some(result) = level.ended.remove(&level.first_open)
        {
            level.first_open += 1;
            if let Some(found) = result.filter(|found| self.count == 1 || is_new(found, fingerprints)) {
                open.remove(&met.len());
                met.push(found);
            } else if !queue.contains(&met.len()) {
                queue.push_front(met.len());
            }
        }
        met.len() == self.count
    }

    /// An attempt at the hardest boards, all of which are at one level.
    pub(super) fn next_turn_at_hardest(&self) -> Turn {
        Turn { level: 0, tries: self.state().open.entry(0).or_default().begin() }
    }

    /// Whether a board of this many moves would be among the hardest.
    pub(super) fn wants(&self, moves: Option<u32>) -> bool {
        self.state().met.get(self.count - 1).is_none_or(|last| last.rating.moves() < moves)
    }

    pub(super) fn show_among_hardest(&self, found: Found) {
        let State { met, fingerprints, .. } = &mut *self.state();
        if self.count == 1 || is_new(&found, fingerprints) {
            met.insert(met.partition_point(|other| other.rating.moves() >= found.rating.moves()), found);
            met.truncate(self.count);
        }
    }
}

/// Whether `found` is unlike all boards before it. If so, it is one of them from now on.
fn is_new(found: &Found, fingerprints: &mut HashSet<u64>) -> bool {
    let own = found.fingerprints();
    let is_new = !own.iter().any(|print| fingerprints.contains(print));
    if is_new {
        fingerprints.extend(own);
    }
    is_new
}
