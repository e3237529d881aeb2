//! Where the moves of a team end, by place.

use std::sync::Arc;

use super::state::{Layout, Place};
use crate::board::{Cell, Dir};
use crate::rules::Rules;

/// Boards with up to this many places have the ends of their slides tabulated.
const MOST_TABULATED: usize = 1 << 14;

pub struct Slides {
    pub rules: Arc<Rules>,
    pub layout: Layout,
    pub goal: Place,
    /// Where the four slides from each place end on an empty board: for the robot, and for a helper.
    ends: [Vec<[Place; 4]>; 2],
    /// The same with a byte for each end, if a place fits one.
    packed_ends: Option<Box<[[u32; 256]; 2]>>,
}

/// Where a move starts.
pub struct Origin {
    pub from: Place,
    /// The place on which it takes one more robot to halt the move.
    pub blocker: Option<Place>,
}

impl Slides {
    pub fn new(rules: Arc<Rules>, goal: Cell) -> Self {
        let layout = Layout::of(rules.size());
        let mut slides = Self { rules, layout, goal: layout.place(goal), ends: Default::default(), packed_ends: None };
        if layout.places() <= MOST_TABULATED {
            slides.ends = [false, true].map(|is_helper| {
                let mut table = vec![[0; 4]; layout.places()];
                for cell in layout.size.cells() {
                    table[layout.place(cell) as usize] = slides.scan(cell, is_helper);
                }
                table
            });
        }
        if layout.bits() <= u8::BITS {
            let pack = |ends: &[Place; 4]| u32::from_le_bytes(ends.map(|end| end as u8));
            let packed = |ends: &Vec<_>| std::array::from_fn(|place| ends.get(place).map_or(0, pack));
            slides.packed_ends = Some(Box::new(slides.ends.each_ref().map(packed)));
        }
        slides
    }

    /// [`Self::unhindered`] for every place, with the first direction in the lowest byte. Only small boards have it.
    pub fn packed(&self, is_helper: bool) -> Option<&[u32; 256]> {
        self.packed_ends.as_ref().map(|ends| &ends[usize::from(is_helper)])
    }

    #[inline(never)]
    fn scan(&self, from: Cell, is_helper: bool) -> [Place; 4] {
        let run = |dir| if is_helper { self.rules.helper_run(from, dir) } else { self.rules.run(from, dir) };
        Dir::ALL.map(|dir| self.layout.place(from.ahead(dir, run(dir))))
    }

    /// Where the four slides from a place end on an empty board, which may be in a pit.
    #[inline(always)]
    pub fn unhindered(&self, from: Place, is_helper: bool) -> [Place; 4] {
        match self.ends[usize::from(is_helper)].get(from as usize) {
            Some(&ends) => ends,
            None => self.scan(self.layout.cell(from), is_helper),
        }
    }

    /// The moves that could end on `to` with robots on the places `taken`: the rules, backwards.
    pub fn origins(&self, to: Place, is_helper: bool, taken: &[Place]) -> impl Iterator<Item = Origin> {
        self.unhindered(to, is_helper).into_iter().enumerate().flat_map(move |(back, farthest)| {
            let step = self.layout.step(back);
            let beyond = to.wrapping_sub(step);
            let halts = farthest == to || self.unhindered(farthest, is_helper)[back ^ 1] == to;
            let blocker = (!halts && !taken.contains(&beyond)).then_some(beyond);
            let is_possible = blocker.is_none_or(|place| !self.is_pit(place));
            std::iter::successors(Some(to), move |&place| (place != farthest).then(|| place.wrapping_add(step)))
                .skip(1)
                .take_while(move |&from| is_possible && !taken.contains(&from) && !self.is_pit(from))
                .map(move |from| Origin { from, blocker })
        })
    }

    #[inline(always)]
    pub fn is_pit(&self, place: Place) -> bool {
        self.rules.is_pit(self.layout.cell(place))
    }
}
