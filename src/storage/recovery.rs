//! Copies of unsaved work that outlive a crash.
//!
//! Each window keeps one copy, `ID.ron`, and holds a lock on `ID.lock` while it lives. The system frees the lock
//! however the window ends, so a copy whose lock can be taken is an orphan, and the one who takes it is its only owner.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant, SystemTime};

use serde::{Deserialize, Serialize};

use super::load::read_file;
use super::{Fingerprint, Replace, explain, save};
use crate::board::Board;
use crate::format;

/// How long changes are gathered before they are written.
const DELAY: Duration = Duration::from_millis(500);
/// Starts a copy's first line, a comment that holds its [`Origin`].
const HEADER: &str = "// Unsaved changes to: ";

/// The file that unsaved changes belong to, as it was when they began.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub path: PathBuf,
    pub fingerprint: Option<Fingerprint>,
    pub has_comments: bool,
}

/// A copy's name, and the lock that makes it ours.
#[derive(Debug)]
struct Slot {
    copy: PathBuf,
    _lock: File,
}

impl Slot {
    fn claim(copy: PathBuf) -> io::Result<Self> {
        let lock = File::options().create(true).append(true).open(copy.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { copy, _lock: lock })
    }

    fn create(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        Self::claim(folder.join(format!("{:016x}.ron", fastrand::u64(..) ^ u64::from(std::process::id()))))
    }

    fn delete(self) {
        // What cannot be deleted is offered again, which loses nothing.
        let _ = fs::remove_file(&self.copy);
        let _ = fs::remove_file(self.copy.with_extension("lock"));
    }
}

/// The copy of a window that is gone. Dropping it leaves it for the next start.
#[derive(Debug)]
pub struct Orphan {
    pub board: Board,
    pub origin: Option<Origin>,
    pub written: SystemTime,
    slot: Slot,
}

impl Orphan {
    pub fn discard(self) {
        self.slot.delete();
    }

    fn read(slot: Slot) -> Result<Self, Slot> {
        let read = || {
            let text = String::from_utf8(read_file(&slot.copy).ok()?).ok()?;
            let origin = ron::from_str(text.lines().next()?.strip_prefix(HEADER)?).unwrap_or_default();
            Some((format::read_str(&text).ok()?.board, origin, fs::metadata(&slot.copy).ok()?.modified().ok()?))
        };
        match read() {
            Some((board, origin, written)) => Ok(Self { board, origin, written, slot }),
            None => Err(slot),
        }
    }
}

/// The orphans in `folder`, oldest first, and the new names of the damaged copies, which are set aside.
pub fn orphans(folder: &Path) -> (Vec<Orphan>, Vec<PathBuf>) {
    let (mut found, mut damaged) = (Vec::new(), Vec::new());
    for slot in super::board_files(folder).unwrap_or_default().into_iter().filter_map(|copy| Slot::claim(copy).ok()) {
        match Orphan::read(slot) {
            Ok(orphan) => found.push(orphan),
            Err(slot) => {
                let aside = slot.copy.with_extension("damaged");
                if fs::rename(&slot.copy, &aside).is_ok() {
                    damaged.push(aside);
                    slot.delete();
                }
            }
        }
    }
    found.sort_by_key(|orphan| orphan.written);
    (found, damaged)
}

enum Order {
    Keep(Board, Option<Origin>),
    Forget,
    /// Deletes an orphan once this window's own copy is on disk.
    Supersede(Slot),
}

/// Keeps one window's copy up to date, on a thread of its own. Dropping it finishes what it was last told.
#[derive(Debug)]
pub struct Keeper {
    orders: Option<Sender<Order>>,
    failures: Receiver<String>,
    thread: Option<JoinHandle<()>>,
}

impl Keeper {
    /// Calls `wake` when a copy could not be written.
    pub fn new(folder: PathBuf, wake: impl Fn() + Send + 'static) -> Self {
        let ((orders, inbox), (complain, failures)) = (mpsc::channel(), mpsc::channel());
        let thread = std::thread::spawn(move || {
            serve(&folder, &inbox, |error| {
                let _ =
                    complain.send(format!("No recovery copy can be kept in {}: {}", folder.display(), explain(&error)));
                wake();
            });
        });
        Self { orders: Some(orders), failures, thread: Some(thread) }
    }

    pub fn keep(&self, board: Board, origin: Option<Origin>) {
        self.send(Order::Keep(board, origin));
    }

    /// The work is saved or given up.
    pub fn forget(&self) {
        self.send(Order::Forget);
    }

    /// Takes over an orphan's work, with no moment at which neither copy exists.
    pub fn adopt(&self, orphan: Orphan) {
        self.keep(orphan.board, orphan.origin);
        self.send(Order::Supersede(orphan.slot));
    }

    pub fn take_failure(&self) -> Option<String> {
        self.failures.try_iter().last()
    }

    fn send(&self, order: Order) {
        if let Some(orders) = &self.orders {
            // The thread listens until this keeper is dropped.
            let _ = orders.send(order);
        }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.orders = None;
        self.thread.take().map(JoinHandle::join);
    }
}

fn serve(folder: &Path, inbox: &Receiver<Order>, complain: impl Fn(io::Error)) {
    let (mut slot, mut superseded) = (None::<Slot>, Vec::new());
    while let Ok(first) = inbox.recv() {
        let due = Instant::now() + if matches!(first, Order::Keep(..)) { DELAY } else { Duration::ZERO };
        let later = std::iter::from_fn(|| inbox.recv_timeout(due.checked_duration_since(Instant::now())?).ok());
        let mut latest = None;
        for order in [first].into_iter().chain(later) {
            match order {
                Order::Supersede(orphan) => superseded.push(orphan),
                order => latest = Some(order),
            }
        }
        let done = match latest {
            Some(Order::Keep(board, origin)) => write(folder, &mut slot, &board, origin),
            Some(_) => {
                superseded.extend(slot.take());
                Ok(())
            }
            None => continue,
        };
        done.map_or_else(&complain, |()| superseded.drain(..).for_each(Slot::delete));
    }
}

fn write(folder: &Path, slot: &mut Option<Slot>, board: &Board, origin: Option<Origin>) -> io::Result<()> {
    let slot = match slot {
        Some(slot) => slot,
        None => slot.insert(Slot::create(folder)?),
    };
    // A path that is not Unicode cannot be written down. Its board comes back untitled.
    let origin = ron::to_string(&origin).unwrap_or_default();
    save(&slot.copy, format!("{HEADER}{origin}\n{}", format::ron::write(board)).as_bytes(), Replace::Allowed)
}
