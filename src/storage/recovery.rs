//! Copies of unsaved work that outlive a crash.
//!
//! Each unsaved board has one copy, `ID.ron`, and its window holds a lock on `ID.lock`. The system frees the lock
//! however the window ends, so a copy whose lock can be taken is an orphan, and the one who takes it is its only owner.

use std::collections::btree_map::{BTreeMap, Entry};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant, SystemTime};

use serde::{Deserialize, Serialize};

use super::folder::board_files;
use super::{Fingerprint, Replace, explain, read_file, save};
use crate::board::Board;
use crate::format;

/// How long changes are gathered before they are written.
const DELAY: Duration = Duration::from_millis(500);
/// How long after a failure, such as on a full disk, the copy is tried again.
const RETRY: Duration = Duration::from_secs(2);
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
        // Windows cannot lock a file that is open only to append.
        let lock =
            File::options().create(true).truncate(false).read(true).write(true).open(copy.with_extension("lock"))?;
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
    let mut found = Vec::new();
    let mut damaged = Vec::new();
    for slot in board_files(folder).unwrap_or_default().into_iter().filter_map(|copy| Slot::claim(copy).ok()) {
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

/// Tells one board of a window from the others.
pub type Owner = u64;

/// What a copy should hold.
struct Content {
    board: Board,
    origin: Option<Origin>,
}

enum Message {
    Keep(Owner, Content),
    Forget(Owner),
    /// An orphan's copy is this board's from now on.
    Adopt(Owner, Slot),
}

/// Keeps a window's copies up to date, on a thread of its own. Dropping it finishes what it was last told.
#[derive(Debug)]
pub struct Keeper {
    messages: Option<Sender<Message>>,
    failures: Receiver<String>,
    thread: Option<JoinHandle<()>>,
}

impl Keeper {
    /// Calls `wake` when a copy could not be written.
    pub fn new(folder: PathBuf, wake: impl Fn() + Send + 'static) -> Self {
        let (messages, inbox) = mpsc::channel();
        let (complain, failures) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            let copies = Copies { folder: folder.clone(), slots: BTreeMap::new(), unwritten: BTreeMap::new() };
            copies.serve(&inbox, |error| {
                let cause = explain(&error);
                let _ = complain.send(format!("No recovery copy can be kept in {}: {cause}", folder.display()));
                wake();
            });
        });
        Self { messages: Some(messages), failures, thread: Some(thread) }
    }

    pub fn keep(&self, owner: Owner, board: Board, origin: Option<Origin>) {
        self.send(Message::Keep(owner, Content { board, origin }));
    }

    /// The work is saved or given up.
    pub fn forget(&self, owner: Owner) {
        self.send(Message::Forget(owner));
    }

    /// Takes over an orphan's copy as it is, so that there is no moment without one.
    pub fn adopt(&self, owner: Owner, orphan: Orphan) {
        self.send(Message::Adopt(owner, orphan.slot));
    }

    pub fn take_failure(&self) -> Option<String> {
        self.failures.try_iter().last()
    }

    fn send(&self, message: Message) {
        if let Some(messages) = &self.messages {
            // The thread listens until this keeper is dropped.
            let _ = messages.send(message);
        }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.messages = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

/// The keeper's side of the work.
struct Copies {
    folder: PathBuf,
    slots: BTreeMap<Owner, Slot>,
    unwritten: BTreeMap<Owner, Content>,
}

impl Copies {
    fn serve(mut self, inbox: &Receiver<Message>, complain: impl Fn(io::Error)) {
        let mut due: Option<Instant> = None;
        let mut is_failing = false;
        loop {
            let wait = due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
            match inbox.recv_timeout(wait) {
                Ok(message) => {
                    self.take(message);
                    due.get_or_insert(Instant::now() + DELAY);
                }
                Err(RecvTimeoutError::Timeout) => {
                    let failure = self.write_all().err();
                    due = failure.is_some().then(|| Instant::now() + RETRY);
                    // Once is enough, until it has worked again.
                    if let Some(error) = failure.filter(|_| !is_failing) {
                        complain(error);
                    }
                    is_failing = due.is_some();
                }
                Err(RecvTimeoutError::Disconnected) => return self.write_all().unwrap_or_default(),
            }
        }
    }

    fn take(&mut self, message: Message) {
        let unneeded = match message {
            Message::Keep(owner, content) => {
                self.unwritten.insert(owner, content);
                None
            }
            Message::Forget(owner) => {
                self.unwritten.remove(&owner);
                self.slots.remove(&owner)
            }
            Message::Adopt(owner, slot) => self.slots.insert(owner, slot),
        };
        if let Some(slot) = unneeded {
            slot.delete();
        }
    }

    /// What fails stays to be written, and does not hold up the others.
    fn write_all(&mut self) -> io::Result<()> {
        let mut result = Ok(());
        for (owner, content) in std::mem::take(&mut self.unwritten) {
            if let Err(error) = self.write(owner, &content) {
                self.unwritten.insert(owner, content);
                result = Err(error);
            }
        }
        result
    }

    fn write(&mut self, owner: Owner, Content { board, origin }: &Content) -> io::Result<()> {
        let slot = match self.slots.entry(owner) {
            Entry::Occupied(slot) => slot.into_mut(),
            Entry::Vacant(place) => place.insert(Slot::create(&self.folder)?),
        };
        // A path that is not Unicode cannot be written down. Its board comes back untitled.
        let origin = ron::to_string(origin).unwrap_or_default();
        save(&slot.copy, format!("{HEADER}{origin}\n{}", format::ron::write(board)).as_bytes(), Replace::Allowed)
    }
}
