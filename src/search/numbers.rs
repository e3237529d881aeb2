//! The number puzzle: the fewest steps from X to Y by adding N, doubling or tripling.

use std::fmt;

use super::{Bfs, Budget, Graph, Halt, Node, SearchTree};

/// The largest X, Y or N.
pub const MAX_VALUE: u32 = 10_000_000;

/// The puzzle, searched from Y down to X: few numbers divide, so that way has far fewer states.
struct Downward {
    floor: u32,
    top: u32,
    add: u32,
}

impl Graph for Downward {
    fn bound(&self) -> usize {
        self.top as usize + 1
    }

    fn index(&self, value: Node) -> usize {
        value as usize
    }

    #[inline(always)]
    fn successors(&self, value: Node, mut visit: impl FnMut(Node, usize)) {
        if value >= 3 * self.floor && value.is_multiple_of(3) {
            visit(value / 3, value as usize / 3);
        }
        if value >= 2 * self.floor && value.is_multiple_of(2) {
            visit(value / 2, value as usize / 2);
        }
        if value >= self.floor + self.add {
            visit(value - self.add, (value - self.add) as usize);
        }
    }

    fn is_dense(&self) -> bool {
        true
    }
}

/// The puzzle as it is told, from X up.
struct Upward {
    top: u32,
    add: u32,
}

impl Graph for Upward {
    fn bound(&self) -> usize {
        self.top as usize + 1
    }

    fn index(&self, value: Node) -> usize {
        value as usize
    }

    fn successors(&self, value: Node, mut visit: impl FnMut(Node, usize)) {
        for next in [value + self.add, value * 2, value * 3].into_iter().filter(|&next| next <= self.top) {
            visit(next, next as usize);
        }
    }
}

/// The search from `x` up to `y`, to be shown. It is slower than [`solve`].
pub fn tree(x: u32, y: u32, n: u32, budget: &Budget) -> Result<SearchTree, Halt> {
    SearchTree::grow(&Upward { top: x.max(y), add: n }, x, Some(y), budget)
}

/// The step from one number to the next, such as "×2" or "+5".
pub fn operation(from: u32, to: u32, n: u32) -> String {
    match to {
        _ if to == from * 2 => "×2".to_owned(),
        _ if to == from * 3 => "×3".to_owned(),
        _ => format!("+{n}"),
    }
}

/// More additions in a row than this are printed as one.
const LONGEST_RUN: usize = 1000;

/// A solved number puzzle. It prints as `10 ×2 20 ×2 40`.
pub struct Steps {
    graph: Downward,
    waves: Bfs,
}

impl Steps {
    pub fn count(&self) -> u32 {
        self.waves.depth()
    }
}

impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Downward { floor: mut value, add, .. } = self.graph;
        let downward = self.waves.trace(&self.graph, value, self.count());
        write!(f, "{value}")?;
        for run in downward[..downward.len() - 1].chunk_by(|higher, lower| higher - lower == add).rev() {
            // The run's last value is its first step, which need not be an addition.
            let shown = if run.len() > LONGEST_RUN { &run[run.len() - 1..] } else { run };
            for &next in shown.iter().rev() {
                write!(f, " {} {next}", operation(value, next, add))?;
                value = next;
            }
            if run.len() > LONGEST_RUN {
                value = run[0];
                write!(f, " +{add} ({} times) {value}", run.len() - 1)?;
            }
        }
        Ok(())
    }
}

/// A shortest way from `x` to `y`, if there is one. All three are from 1 to [`MAX_VALUE`].
///
/// ```
/// use ricochet::search::numbers::solve;
///
/// assert_eq!(solve(10, 40, 5).unwrap().to_string(), "10 ×2 20 ×2 40");
/// assert_eq!(solve(3000, 10_000, 1).unwrap().to_string(), solve(3000, 3333, 1).unwrap().to_string() + " ×3 9999 +1 10000");
/// assert_eq!(solve(3000, 5000, 1).unwrap().to_string(), "3000 +1 3001 +1 (1999 times) 5000");
/// ```
pub fn solve(x: u32, y: u32, n: u32) -> Option<Steps> {
    let graph = Downward { floor: x, top: x.max(y), add: n };
    let mut waves = Bfs::new(&graph, [y]);
    waves.spread(&graph, Some(x), &Budget::default()).ok()??;
    Some(Steps { graph, waves })
}
