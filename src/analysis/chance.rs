//! The chance that a player who moves at random makes a shortest solution, which is what `difficulty` measures.
//!
//! The player picks evenly among all moves but those that lead straight back. So what a position is worth depends on
//! where the player came from, though only through the number of moves to pick from:
//!
//! ```text
//!            .--> a          sum(v) = worth(a from v) + worth(b from v), over the moves that stay on a shortest solution
//!   u <---> v --> b          worth(v from u) = sum(v) / (moves of v - moves of v that lead to u)
//!            '--> astray     worth(a solved position) = 1
//! ```

use std::ops::AddAssign;

/// A long solution's chance is far below the least `f64`, so it is `fraction` times 2 to the `-SCALE * scalings`.
#[derive(Clone, Copy, Debug)]
pub struct Chance {
    fraction: f64,
    scalings: u32,
}

const SCALE: u32 = 256;
const FACTOR: f64 = f64::from_bits(((1023 + SCALE) as u64) << 52);

impl Chance {
    pub const NONE: Self = Self { fraction: 0.0, scalings: u32::MAX };
    pub const CERTAIN: Self = Self { fraction: 1.0, scalings: 0 };

    /// Its share if it is one of `options` that are picked among evenly.
    #[inline]
    pub fn one_in(self, options: usize) -> Self {
        match self.fraction / options.max(1) as f64 {
            fraction if fraction < FACTOR.recip() => Self { fraction: fraction * FACTOR, scalings: self.scalings + 1 },
            fraction => Self { fraction, ..self },
        }
    }

    /// -log2 of it, to two decimals.
    pub fn bits(self) -> f64 {
        let bits = f64::from(self.scalings) * f64::from(SCALE) - self.fraction.log2();
        (bits * 100.0).round().abs() / 100.0
    }
}

impl AddAssign for Chance {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        let (large, small) = if self.scalings <= other.scalings { (*self, other) } else { (other, *self) };
        let rest = match small.scalings - large.scalings {
            0 => small.fraction,
            1 => small.fraction / FACTOR,
            _ => 0.0,
        };
        *self = match large.fraction + rest {
            fraction if fraction > 4.0 && large.scalings > 0 => {
                Self { fraction: fraction / FACTOR, scalings: large.scalings - 1 }
            }
            fraction => Self { fraction, ..large },
        };
    }
}
