//! Looking for a good solution beside the proof, so that there is an answer even where a proof is out of reach.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::space::beam_search;
use super::{Budget, Halt, Path, team};
use crate::rules::{Action, Position, Rules};

/// Most proofs end within this, and never see a second thread.
const HEAD_START: Duration = Duration::from_millis(60);
/// A beam that finds no solution in this time has to wait, since the board may well have none.
const FIRST_BEAM: Duration = Duration::from_millis(30);
/// After the first guess, the proof has the cores to itself for this long. Hard positions of the board game take
/// about that.
const PAUSE: Duration = Duration::from_secs(2);
/// How long the guessing goes on, at least, after the proof has run out of memory.
const OVERTIME: Duration = Duration::from_secs(1);

/// Hears of what a search finds out on its way.
pub trait Listener: Sync {
    /// No solution is shorter.
    fn proved(&self, at_least: u32);

    fn found(&self, path: Path);

    /// The shortest solution that it has heard of, from anywhere.
    fn best(&self) -> Option<Path>;
}

/// Runs `prove`, which must be able to carry on after a halt, and on another thread guesses for as long as that takes.
pub(super) fn beside<T>(
    rules: &Arc<Rules>,
    start: &Position,
    budget: &Budget,
    listener: &impl Listener,
    mut prove: impl FnMut(&Budget) -> Result<T, Halt>,
) -> Result<T, Halt> {
    let began = Instant::now();
    let share_of_time = |most: Duration, parts| budget.time_left().map_or(most, |left| most.min(left / parts));
    let for_proof = budget.sparing_some_memory();
    let early = prove(&for_proof.within(share_of_time(HEAD_START, 10)));
    if early.is_ok() || budget.check().is_err() {
        return early;
    }

    let guessing = budget.child();
    let pause = share_of_time(PAUSE, 5);
    let (wake, woken) = mpsc::channel::<()>();
    let (working, done) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let guesser = std::thread::Builder::new().spawn_scoped(scope, || {
            guess_with_a_pause(rules, start, &guessing, listener, pause, woken);
            drop(working);
        });
        let result = prove(&for_proof);
        if result.as_ref().err() == Some(&Halt::OutOfMemory) && guesser.is_ok() {
            let _ = wake.send(());
            let _ = done.recv_timeout(began.elapsed().max(OVERTIME));
        }
        guessing.cancel();
        drop(wake);
        result
    })
}

fn guess_with_a_pause(
    rules: &Arc<Rules>,
    start: &Position,
    budget: &Budget,
    listener: &impl Listener,
    pause: Duration,
    woken: Receiver<()>,
) {
    if listener.best().is_none() {
        let is_for_the_team = rules.is_plain() || team_opening(rules, start).is_some();
        let until_the_first = budget.child().within(if is_for_the_team { Duration::MAX } else { FIRST_BEAM });
        guess(rules, start, None, &until_the_first, &mut |path| {
            listener.found(path);
            until_the_first.cancel();
        });
    }
    if woken.recv_timeout(pause) != Err(RecvTimeoutError::Disconnected) {
        guess(rules, start, listener.best().as_ref(), budget, &mut |path| listener.found(path));
    }
}

/// Reports ever shorter solutions than `known`, until the budget ends or there is nothing more to try.
pub fn guess(rules: &Arc<Rules>, start: &Position, known: Option<&Path>, budget: &Budget, found: &mut dyn FnMut(Path)) {
    let most_moves = known.map_or(u32::MAX, Path::move_count);
    let Some((goal, opening)) = rules.goal().zip(team_opening(rules, start)) else {
        return beam_search(rules, start, most_moves, budget, found);
    };
    let known = known.map(|path| &path.moves[..]).filter(|_| opening.moves.is_empty());
    team::improve(rules, &opening.robots_after(start.robots()), goal, known, budget, &mut |moves| {
        let path = Path::straight([&opening.moves[..], &moves].concat());
        if path.move_count() < most_moves {
            found(path);
        }
    });
}

/// The moves after which `improve` can take over, if it can. It knows nothing of turning, so a robot that starts in line
/// with the goal, and must turn, leaves that line first.
fn team_opening(rules: &Rules, start: &Position) -> Option<Path> {
    let goal = rules.goal().filter(|_| rules.is_plain_but_for_turning() && start.robots().len() > 1)?;
    let mut openings = VecDeque::from([(Path::default(), start.clone())]);
    while let Some((path, position)) = openings.pop_front() {
        if rules.axes_left(&position).beyond_the_way(position.robots()[0], goal).is_empty() {
            return Some(path);
        }
        for action in Action::all(1).filter(|_| path.move_count() < 2) {
            let mut longer = path.clone();
            let mut next = position.clone();
            if longer.push(rules, &mut next, action) {
                openings.push_back((longer, next));
            }
        }
    }
    None
}
