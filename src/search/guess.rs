//! Looking for a good solution beside the proof, so that there is an answer even where a proof is out of reach.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::space::beam_search;
use super::{Budget, Halt, Path, team};
use crate::rules::{Position, Rules};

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
        let until_the_first = budget.child().within(if rules.is_plain() { Duration::MAX } else { FIRST_BEAM });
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
    match rules.goal().filter(|_| rules.is_plain() && start.robots().len() > 1) {
        Some(goal) => {
            let known = known.map(|path| &path.moves[..]);
            team::improve(rules, start.robots(), goal, known, budget, &mut |moves| found(Path::straight(moves)));
        }
        None => beam_search(rules, start, known.map_or(u32::MAX, Path::move_count), budget, found),
    }
}
