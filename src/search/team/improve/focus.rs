//! Where on the board a pass looks.

use std::collections::HashSet;

use crate::board::{Cell, Dir};
use crate::rules::Rules;
use crate::search::team::pairs::blocker;
use crate::search::team::slides::Slides;
use crate::search::team::state::{Layout, Place};
use crate::search::{Backward, Bfs, Bits, Budget, Distances, Forward, Halt, Move, Reservation};

/// A robot that can rest on no more cells than this by itself is stuck, and worth a rescue.
const POCKET: usize = 64;
/// Each rescue costs a table of distances.
const MOST_RESCUES: usize = 2;

pub struct Focus {
    layout: Layout,
    /// The places where a robot is worth keeping as a blocker.
    anchors: Bits,
    /// Around the goal, then around each robot that is stuck.
    sites: Vec<Site>,
    for_rescues: Reservation,
}

impl Focus {
    /// The most memory that the site at the goal takes: its distances, and the search for them.
    pub fn bytes(layout: Layout) -> usize {
        layout.size.count() * 9
    }

    /// Each site has about `anchors` anchors, and `room` cells around them. The blockers of `best` are anchors too.
    pub fn new(
        slides: &Slides,
        robots: &[Cell],
        anchors: usize,
        room: usize,
        best: &[Move],
        budget: &Budget,
    ) -> Result<Self, Halt> {
        let rules = &*slides.rules;
        let layout = slides.layout;
        let mut focus =
            Self { layout, anchors: Bits::new(layout.places()), sites: Vec::new(), for_rescues: budget.reserve(0)? };
        let mut add_site = |centre: &[Cell]| {
            let cells = lanes_around(rules, centre, anchors, budget)?;
            for &cell in &cells {
                focus.anchors.insert(layout.place(cell) as usize);
            }
            Site::new(rules, &cells, room, robots, budget)
        };
        let at_goal = add_site(&[layout.cell(slides.goal)])?;
        let stuck = robots.iter().filter(|&&robot| at_goal.distances.get(robot).is_none());
        for &robot in stuck.take(MOST_RESCUES) {
            let bytes = (focus.sites.len() + 1) * layout.size.count() * size_of::<u32>();
            if let Some(pocket) = pocket(rules, robot, budget)?
                && focus.for_rescues.resize(bytes).is_ok()
            {
                focus.sites.push(add_site(&pocket)?);
            }
        }
        focus.sites.insert(0, at_goal);
        for cell in best.iter().filter_map(|made| blocker(rules, made.to, made.dir)) {
            focus.anchors.insert(layout.place(cell) as usize);
        }
        Ok(focus)
    }

    #[inline(always)]
    pub fn is_anchor(&self, place: Place) -> bool {
        self.anchors.contains(place as usize)
    }

    /// Whether a move ends near a site, or is on a shortest way to one.
    #[inline(always)]
    pub fn allows(&self, from: Place, to: Place) -> bool {
        self.sites.iter().any(|site| {
            let left = site.distances.at(self.layout.cell(to));
            left <= site.radius || left < site.distances.at(self.layout.cell(from))
        })
    }
}

/// The surroundings of some anchors.
struct Site {
    /// The moves of a robot alone to the nearest anchor.
    distances: Distances,
    /// Within this distance robots move freely.
    radius: u32,
}

impl Site {
    fn new(rules: &Rules, anchors: &[Cell], room: usize, robots: &[Cell], budget: &Budget) -> Result<Self, Halt> {
        let size = rules.size();
        let mut waves = Bfs::new(&Backward(rules), anchors.iter().map(|cell| cell.pack()));
        waves.spread_until(&Backward(rules), budget, |waves| waves.nodes().len() >= room)?;
        let radius = waves.depth();
        let has_met_all = |waves: &Bfs| robots.iter().all(|&robot| waves.has_seen(size.index(robot)));
        waves.spread_until(&Backward(rules), budget, has_met_all)?;
        let mut distances = Distances::new(size);
        for depth in 0..=waves.depth() {
            if depth % 8 == 7 {
                budget.check()?;
            }
            for &node in waves.wave(depth) {
                distances.lower(Cell::unpack(node), depth);
            }
        }
        Ok(Self { distances, radius })
    }
}

/// The lanes through `centre`, then those that cross them, and so on until there are `count` cells.
fn lanes_around(rules: &Rules, centre: &[Cell], count: usize, budget: &Budget) -> Result<Vec<Cell>, Halt> {
    let mut cells = centre.to_vec();
    let mut seen: HashSet<Cell> = centre.iter().copied().collect();
    let mut next = 0;
    while let Some(&cell) = cells.get(next).filter(|_| next < centre.len() || cells.len() < count) {
        budget.check()?;
        for dir in Dir::ALL {
            let lane = cell.through(cell.ahead(dir, rules.helper_run(cell, dir)));
            cells.extend(lane.filter(|&cell| !rules.is_pit(cell) && seen.insert(cell)));
        }
        next += 1;
    }
    Ok(cells)
}

/// The cells on which `robot` can rest by itself, if they are few.
fn pocket(rules: &Rules, robot: Cell, budget: &Budget) -> Result<Option<Vec<Cell>>, Halt> {
    let mut waves = Bfs::new(&Forward(rules), [robot.pack()]);
    let is_free = waves.spread_until(&Forward(rules), budget, |waves| waves.nodes().len() > POCKET)?;
    Ok((!is_free).then(|| waves.nodes().iter().map(|&node| Cell::unpack(node)).collect()))
}
