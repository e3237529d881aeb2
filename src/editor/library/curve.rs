//! What stands out when a pack is played in order.

use std::collections::HashSet;

use super::Row;

/// A level stands out if it is this many times as hard as both its neighbours, or they as it...
const RATIO: f64 = 1.4;
/// ...and by this many bits, so that the small steps among first lessons do not count.
const BITS: f64 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bend {
    Spike,
    Dip,
}

impl Bend {
    pub fn name(self) -> &'static str {
        match self {
            Self::Spike => "spike",
            Self::Dip => "dip",
        }
    }
}

/// What there is to say of one level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remark {
    pub bend: Option<Bend>,
    /// The mechanics that no level before it has.
    pub introduces: Vec<&'static str>,
}

/// One for each of the levels. Those with no difficulty, such as drafts, are no one's neighbours.
pub fn remarks(levels: &[Row]) -> Vec<Remark> {
    let mut remarks = vec![Remark::default(); levels.len()];
    let mut seen = HashSet::new();
    let mut rated = Vec::new();
    for (place, row) in levels.iter().enumerate() {
        if let Some(card) = row.listing.board_card() {
            remarks[place].introduces = card.mechanics.iter().copied().filter(|&name| seen.insert(name)).collect();
            rated.extend(card.rating.difficulty.map(|bits| (place, bits)));
        }
    }
    // One level, or two in a row, between the level before and the level after. Of two, the tip is marked.
    for width in [2, 1] {
        for (start, run) in rated.windows(width).enumerate().skip(1) {
            let before = rated[start - 1].1;
            let after = rated.get(start + width).map(|&(_, bits)| bits);
            if let Some(bend) = bend_of(run.iter().map(|&(_, bits)| bits), before, after) {
                let height = |&(_, bits): &(usize, f64)| if bend == Bend::Spike { bits } else { -bits };
                if let Some(&(tip, _)) = run.iter().max_by(|a, b| height(a).total_cmp(&height(b))) {
                    remarks[tip].bend = Some(bend);
                }
            }
        }
    }
    remarks
}

/// A hard end of the pack is a finale, but an easy one is a dip.
fn bend_of(run: impl Iterator<Item = f64> + Clone, before: f64, after: Option<f64>) -> Option<Bend> {
    let towers_over = |high: f64, low: f64| high >= low * RATIO && high >= low + BITS;
    let is_spike = after.is_some_and(|after| run.clone().all(|bits| towers_over(bits, before.max(after))));
    let lower_side = after.map_or(before, |after| before.min(after));
    let is_dip = run.clone().all(|bits| towers_over(lower_side, bits));
    is_spike.then_some(Bend::Spike).or(is_dip.then_some(Bend::Dip))
}
