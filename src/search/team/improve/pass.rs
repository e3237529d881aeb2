//! One breadth-first search over the positions that are new enough.

use fastrand::Rng;

use super::focus::Focus;
use super::novelty::Novelty;
use crate::board::{Cell, Dir};
use crate::rules::Axes;
use crate::search::team::block::{BLOCK, Block, Narrow};
use crate::search::team::bound::Bound;
use crate::search::team::slides::Slides;
use crate::search::team::state::Place;
use crate::search::{Budget, FAR, Halt, Move};

pub struct Pass<'a> {
    pub slides: &'a Slides,
    pub focus: &'a Focus,
    pub bound: Option<&'a Bound>,
    pub most_moves: u32,
    /// It gives up after about this many.
    pub positions: usize,
}

/// How a position was reached.
#[derive(Clone, Copy, Default)]
struct Link {
    parent: u32,
    robot: u8,
    dir: u8,
}

/// The most places in a wave, for each position that a pass may keep.
const PLACES_PER_POSITION: usize = 2;

impl Pass<'_> {
    /// The memory of a pass and its [`Novelty`].
    pub fn bytes(positions: usize) -> usize {
        positions * (Novelty::BYTES_PER_POSITION + size_of::<Link>() + 2 * PLACES_PER_POSITION * size_of::<Place>())
    }

    pub fn run(
        &self,
        robots: &[Cell],
        mut novelty: Novelty,
        rng: &mut Rng,
        budget: &Budget,
    ) -> Result<Option<Vec<Move>>, Halt> {
        let start: Vec<Place> = robots.iter().map(|&robot| self.slides.layout.place(robot)).collect();
        let team = start.len();
        let mut links = vec![Link::default()];
        let mut wave = start.clone();
        let mut next = Vec::new();
        let mut block = Block::new(team);
        for moves_left in (0..self.most_moves).rev() {
            let count = wave.len() / team;
            if count == 0 {
                break;
            }
            let first = links.len() - count;
            // Whichever position comes first takes the new pairs, so each pass begins its waves elsewhere.
            let blocks = count.div_ceil(BLOCK);
            let middle = rng.u32(..blocks as u32) as usize;
            for index in (middle..blocks).chain(0..middle).map(|block| block * BLOCK) {
                budget.check()?;
                if links.len() > self.positions || next.len() > self.positions * PLACES_PER_POSITION {
                    return Ok(None);
                }
                let positions = &wave[index * team..count.min(index + BLOCK) * team];
                self.slide(&mut block, positions);
                for (at, places) in positions.chunks(team).enumerate() {
                    novelty.stand_at(places, self.focus);
                    for (robot, dir) in (0..team * 4).map(|code| (code / 4, code % 4)) {
                        let from = places[robot];
                        let to = block.ends[robot][dir][at].place();
                        let link = Link { parent: (first + index + at) as u32, robot: robot as u8, dir: dir as u8 };
                        let robot_place = if robot == 0 { to } else { places[0] };
                        if robot_place == self.slides.goal {
                            return Ok(Some(self.replay(&start, &links, link)));
                        }
                        if to != from
                            && self.is_in_time(robot_place, moves_left)
                            && self.focus.allows(from, to)
                            && novelty.admits(robot, to)
                        {
                            links.push(link);
                            let moved = next.len() + robot;
                            next.extend_from_slice(places);
                            next[moved] = to;
                        }
                    }
                }
            }
            std::mem::swap(&mut wave, &mut next);
            next.clear();
        }
        Ok(None)
    }

    #[inline(always)]
    fn is_in_time(&self, robot: Place, moves_left: u32) -> bool {
        self.bound.is_none_or(|bound| bound.own(robot) <= moves_left.min(FAR - 1))
    }

    /// Works out the moves of some positions, whose places follow one another.
    fn slide(&self, block: &mut Block<i32>, positions: &[Place]) {
        // A short block is filled up with repeats.
        for (at, places) in positions.chunks(block.robots).cycle().take(BLOCK).enumerate() {
            for (row, &place) in block.places.iter_mut().zip(places) {
                row[at] = Narrow::of(place);
            }
        }
        block.slide(self.slides, Axes::NONE);
    }

    /// The moves that end with `last`.
    fn replay(&self, start: &[Place], links: &[Link], last: Link) -> Vec<Move> {
        let earlier = |link: &Link| (link.parent > 0).then(|| links[link.parent as usize]);
        let backwards: Vec<Link> = std::iter::successors(Some(last), earlier).collect();
        let layout = self.slides.layout;
        let mut places = start.to_vec();
        let mut block = Block::new(start.len());
        let mut moves = Vec::new();
        for &Link { robot, dir, .. } in backwards.iter().rev() {
            self.slide(&mut block, &places);
            let to = block.ends[usize::from(robot)][usize::from(dir)][0].place();
            let from = std::mem::replace(&mut places[usize::from(robot)], to);
            moves.push(Move { robot, dir: Dir::ALL[usize::from(dir)], from: layout.cell(from), to: layout.cell(to) });
        }
        moves
    }
}
