//! `cargo bench [-- SECTION...]` prints the figures of `docs/performance.md`, each beside its baseline.

mod baseline;
mod boards;
mod commands;
mod export;
mod generate;
mod helpers;
mod mechanics;
mod solver;
mod window;

use std::hint::black_box;
use std::time::{Duration, Instant};

const SECTIONS: [(&str, fn()); 14] = [
    ("stops", solver::stops),
    ("analysis", solver::analysis),
    ("bending", mechanics::bending),
    ("positions", mechanics::positions),
    ("helpers", helpers::run),
    ("commands", commands::run),
    ("export", export::run),
    ("generate", generate::run),
    ("painting", window::painting),
    ("edits", window::edits),
    ("replanning", window::replanning),
    ("actions", window::actions),
    ("tabs", window::tabs),
    ("folder", window::folder),
];

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if let [mode, file] = &arguments[..]
        && mode == baseline::AS_PROGRAM
    {
        return baseline::program(file);
    }
    for (name, section) in SECTIONS {
        if arguments.is_empty() || arguments.iter().any(|wanted| wanted == name) {
            println!("\n## {name}");
            section();
        }
    }
}

/// The median time of `work`, which runs at least three times and for about a fifth of a second.
fn time<T>(mut work: impl FnMut() -> T) -> Duration {
    let began = Instant::now();
    let mut times = Vec::new();
    while times.len() < 3 || began.elapsed() < Duration::from_millis(200) {
        times.push(once(&mut work).0);
    }
    median(times)
}

fn once<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let began = Instant::now();
    let result = black_box(work());
    (began.elapsed(), result)
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

fn ratio(slow: Duration, fast: Duration) -> String {
    format!("{:.1}x", slow.div_duration_f64(fast))
}
