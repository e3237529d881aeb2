//! The number puzzle: the fewest steps from X to Y by adding N, doubling or tripling.

use std::fmt;

use super::{Budget, Graph, Node, Waves};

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

    fn successors(&self, value: Node, mut visit: impl FnMut(Node)) {
        let divided = |by: u32| value.is_multiple_of(by).then(|| value / by);
        for before in [divided(3), divided(2), value.checked_sub(self.add)] {
            before.filter(|&before| before >= self.floor).map(&mut visit);
        }
    }
}

/// The values from X to Y. It prints as `10 ×2 20 ×2 40`.
#[derive(Debug, PartialEq, Eq)]
pub struct Steps(pub Vec<u32>);

impl Steps {
    pub fn count(&self) -> usize {
        self.0.len() - 1
    }
}

impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0[0])?;
        self.0.windows(2).try_for_each(|pair| match (pair[0], pair[1]) {
            (from, to) if to == from * 2 => write!(f, " ×2 {to}"),
            (from, to) if to == from * 3 => write!(f, " ×3 {to}"),
            (from, to) => write!(f, " +{} {to}", to - from),
        })
    }
}

/// A shortest way from `x` to `y`, if there is one. All three are from 1 to [`MAX_VALUE`].
///
/// ```
/// let steps = ricochet::search::numbers::solve(10, 40, 5).unwrap();
/// assert_eq!(steps.to_string(), "10 ×2 20 ×2 40");
/// ```
pub fn solve(x: u32, y: u32, n: u32) -> Option<Steps> {
    let graph = Downward { floor: x, top: x.max(y), add: n };
    let mut waves = Waves::new(&graph, [y]);
    let depth = waves.spread(&graph, Some(x), &Budget::default()).ok()??;
    let mut values = waves.trace(&graph, x, depth);
    values.reverse();
    Some(Steps(values))
}
