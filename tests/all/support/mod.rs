//! What the tests share.

pub mod boards;
#[cfg(unix)]
pub mod browser;
pub mod brute;
pub mod headless;
pub mod imports;
pub mod locks;
pub mod maps;
pub mod program;
pub mod reference;
pub mod rulebook;
#[cfg(feature = "gui")]
pub mod window;

use std::time::{Duration, Instant};

/// Waits for another thread or program. The limit only turns a hang into a failure.
#[track_caller]
pub fn eventually(what: &str, mut has_happened: impl FnMut() -> bool) {
    let began = Instant::now();
    while !has_happened() {
        assert!(began.elapsed() < Duration::from_secs(60), "this never happened: {what}");
        std::thread::sleep(Duration::from_micros(200));
    }
}
