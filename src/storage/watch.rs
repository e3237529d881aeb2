//! Noticing that files and folders have changed on disk.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant, SystemTime};

const INTERVAL: Duration = Duration::from_millis(400);

/// What `stat` tells of a file's content; `None` if there is no file.
pub type Stamp = Option<(SystemTime, u64)>;

pub fn stamp(path: &Path) -> Stamp {
    std::fs::metadata(path).and_then(|file| Ok((file.modified()?, file.len()))).ok()
}

/// Looks at any number of paths from one thread, which ends with the last clone.
///
/// A look is one `stat`. Unlike the systems' notifications, that sees through links, survives editors that replace
/// the file, and works on network drives.
#[derive(Clone, Debug)]
pub struct Watcher(Sender<Watched>);

/// One path, which is watched until this is dropped.
#[derive(Debug)]
pub struct Watch {
    has_changed: Arc<AtomicBool>,
}

#[derive(Debug)]
struct Watched {
    path: PathBuf,
    has_changed: Weak<AtomicBool>,
    reported: Stamp,
    last_seen: Stamp,
}

impl Watcher {
    /// Calls `wake` after each change.
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        let (sender, added) = mpsc::channel();
        std::thread::spawn(move || {
            let mut all: Vec<Watched> = Vec::new();
            let mut due = Instant::now() + INTERVAL;
            loop {
                match added.recv_timeout(due.saturating_duration_since(Instant::now())) {
                    Ok(watched) => all.push(watched),
                    Err(RecvTimeoutError::Disconnected) => return,
                    Err(RecvTimeoutError::Timeout) => {
                        all.retain_mut(|watched| watched.look(&wake));
                        due = Instant::now() + INTERVAL;
                    }
                }
            }
        });
        Self(sender)
    }

    /// Watches for changes from when the path had the stamp `since`.
    pub fn watch(&self, path: &Path, since: Stamp) -> Watch {
        let has_changed = Arc::default();
        let flag = Arc::downgrade(&has_changed);
        // The thread listens for as long as there is a sender.
        let _ = self.0.send(Watched { path: path.to_owned(), has_changed: flag, reported: since, last_seen: since });
        Watch { has_changed }
    }
}

impl Watched {
    /// Returns whether anyone still cares.
    fn look(&mut self, wake: &impl Fn()) -> bool {
        let Some(has_changed) = self.has_changed.upgrade() else { return false };
        let now = stamp(&self.path);
        // A file that is still being written is left until it holds still.
        if now == self.last_seen && now != self.reported {
            self.reported = now;
            has_changed.store(true, Ordering::Release);
            wake();
        }
        self.last_seen = now;
        true
    }
}

impl Watch {
    /// Whether there was a change since this was last asked.
    pub fn take_change(&self) -> bool {
        self.has_changed.swap(false, Ordering::Acquire)
    }
}
