//! Noticing that a file or a folder has changed on disk.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, SystemTime};

const INTERVAL: Duration = Duration::from_millis(400);

/// Looks at one path from a thread of its own, until it is dropped.
///
/// A look is one `stat`. Unlike the systems' notifications, that sees through links, survives editors that replace
/// the file, and works on network drives.
#[derive(Debug)]
pub struct Watcher {
    changed: Arc<AtomicBool>,
    _stop: Sender<()>,
}

/// What `stat` tells of a file's content; `None` if there is no file.
pub type Stamp = Option<(SystemTime, u64)>;

pub fn stamp(path: &Path) -> Stamp {
    std::fs::metadata(path).and_then(|file| Ok((file.modified()?, file.len()))).ok()
}

impl Watcher {
    /// Calls `wake` after each change.
    pub fn new(path: PathBuf, wake: impl Fn() + Send + 'static) -> Self {
        let (stop, stopped) = mpsc::channel();
        let changed = Arc::new(AtomicBool::new(false));
        let (flag, mut reported) = (Arc::clone(&changed), stamp(&path));
        std::thread::spawn(move || {
            let mut last = reported;
            while stopped.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                // A file that is still being written is left until it holds still.
                let now = stamp(&path);
                if std::mem::replace(&mut last, now) == now && now != reported {
                    reported = now;
                    flag.store(true, Ordering::Release);
                    wake();
                }
            }
        });
        Self { changed, _stop: stop }
    }

    /// Whether there was a change since this was last asked.
    pub fn take_change(&self) -> bool {
        self.changed.swap(false, Ordering::Acquire)
    }
}
