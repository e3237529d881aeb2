//! Where the editor meets the system that it runs on.

#[cfg(windows)]
mod console;
mod desktop;
mod window;

pub use window::{NoWindow, run};
