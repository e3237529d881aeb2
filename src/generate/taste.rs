//! What makes one level better than another that meets the same demands. All is counted in flaws, of which a move of a
//! single cell is about one.

use fastrand::Rng;

use super::candidate::Candidate;
use super::ingredient::{Ingredient, Ingredients};
use super::room::Room;
use super::trail::Trail;
use crate::analysis::Rating;
use crate::board::{Area, Cell, Dir, Movement, Terrain};
use crate::rules::Event;
use crate::search::Path;

/// Each attempt has a taste of its own, so that its board differs from the others in kind.
#[derive(Clone, Debug)]
pub(super) struct Taste {
    with: Ingredients,
    /// The mean slide that it likes, in cells.
    slide: f64,
    /// The crossings that it likes, for each move.
    crossings: f64,
    /// The flaw that each obstacle is.
    clutter: f64,
    /// The moves for each use of an ingredient.
    moves_per_use: f64,
    /// The ninths of the room, as far as they are open. The solution should enter them all.
    zones: Vec<Area>,
}

impl Taste {
    pub fn random(room: &Room, with: Ingredients, rng: &mut Rng) -> Self {
        let mut between = |low: f64, high: f64| low + (high - low) * rng.f64();
        Self {
            with,
            slide: between(0.36, 0.48) * room.side(),
            crossings: between(0.2, 0.5),
            clutter: between(0.06, 0.14),
            moves_per_use: between(3.0, 5.0) * (with.len().max(1) as f64).sqrt(),
            zones: zones(room),
        }
    }

    /// Of all that stands on the board.
    pub fn clutter(&self, candidate: &Candidate) -> f64 {
        let others: usize = self.with.iter().map(|ingredient| candidate.count(ingredient)).sum();
        self.clutter * (candidate.obstacles() + others) as f64
    }

    /// Of the way that the solution takes.
    pub fn route(&self, candidate: &Candidate, path: &Path) -> f64 {
        let room = candidate.room;
        let trail = Trail::of(path, candidate.pieces.goal);
        let moves = f64::from(trail.moves);
        let lack = |wanted: f64, present: u32| (wanted - f64::from(present)).max(0.0);

        let is_entered = |zone: &&Area| trail.slides.iter().any(|slide| slide.overlap(**zone).is_some());
        let entered = self.zones.iter().filter(is_entered).count() as u32;
        let whole = room.bounds.size();
        let spanned = trail.bounds().map_or(whole, Area::size);
        let unspanned = |part: u16, all: u16| lack(0.84 * f64::from(all), part.into()) / f64::from(all);
        let mut flaws = 0.8 * lack(moves.min(self.zones.len() as f64), entered)
            + 0.6 * moves.min(20.0) * unspanned(spanned.width(), whole.width())
            + 0.6 * moves.min(20.0) * unspanned(spanned.height(), whole.height())
            + 0.4 * lack(0.4 * moves, trail.away);
        if candidate.pieces.goal.is_some_and(|goal| is_on_rim(Area::between(goal, goal), room.bounds)) {
            flaws += 0.5;
        }

        if room.blank.setup.movement == Movement::Slide {
            let along_the_rim = trail.slides.iter().filter(|&&slide| is_on_rim(slide, room.bounds)).count();
            let is_roomy = room.side() >= 8.0;
            flaws += f64::from(trail.single_steps) * if is_roomy { 1.1 } else { 0.5 }
                + f64::from(trail.double_steps) * if is_roomy { 0.3 } else { 0.0 }
                + 0.7 * lack(self.slide * moves, trail.steps) / self.slide
                + 0.3 * lack(self.crossings * moves, trail.crossings)
                + 0.35 * f64::from(trail.retraced)
                + 0.25 * along_the_rim as f64;
        }
        flaws + self.ingredients(candidate, path) + helpers(candidate, path)
    }

    /// Of a solution that leaves a player little to decide.
    pub fn figures(&self, rating: Rating) -> f64 {
        let moves = f64::from(rating.moves().unwrap_or(0));
        let forced = moves - rating.choices.map_or(moves, f64::from);
        let ease = 1.35 * moves - rating.difficulty.unwrap_or(0.0);
        // A wrong move should lead somewhere new, and not only back onto the solution.
        let bareness = rating.positions.map_or(0.0, |positions| 2.2 * moves - positions as f64);
        // Nor should most of them be the end.
        let cruelty = rating.traps.zip(rating.positions).map_or(0.0, |(traps, all)| traps as f64 / all as f64 - 0.3);
        0.9 * forced + 0.45 * ease.max(0.0) + 0.12 * bareness.max(0.0) + 3.0 * cruelty.max(0.0)
    }

    /// Of an ingredient that the solution meets seldom or at every turn, and of tiles of it that it never does.
    fn ingredients(&self, candidate: &Candidate, path: &Path) -> f64 {
        if self.with.is_empty() {
            return 0.0;
        }
        let met = things_met(candidate, path);
        let liked = (f64::from(path.move_count()) / self.moves_per_use).round().clamp(1.0, 8.0) as usize;
        let flaws_of = |ingredient: Ingredient| {
            let liked = match ingredient {
                Ingredient::Portal | Ingredient::Key => 2 * (liked / 3).max(1),
                Ingredient::Block => (liked / 2).max(1),
                Ingredient::Gem | Ingredient::Wall | Ingredient::Pit => liked + 1,
                _ => liked,
            };
            let used = met.iter().filter(|thing| thing.0 == ingredient).count();
            let unused = candidate.count(ingredient).saturating_sub(used);
            let excess = used.saturating_sub(liked + 1);
            0.9 * liked.min(ingredient.most()).saturating_sub(used) as f64 + 0.3 * (unused + excess) as f64
        };
        // A portal should lead somewhere else.
        let is_a_hop = |event: &Event| matches!(*event, Event::Jump { from, to } if f64::from(from.distance(to)) < candidate.room.side() / 2.0);
        let hops = (0..path.moves.len()).flat_map(|index| path.events_of(index)).filter(is_a_hop).count();
        self.with.iter().map(flaws_of).sum::<f64>() + 0.8 * hops as f64
    }
}

/// Each thing that has a part in the solution, once: tiles that it enters, walls that halt it, blocks that it kicks from
/// where they start, and pits that a wrong move from one of its stops would fall into.
fn things_met(candidate: &Candidate, path: &Path) -> Vec<(Ingredient, Cell)> {
    let mut met = Vec::new();
    let mut meet = |ingredient: Option<Ingredient>, cell: Cell| {
        if let Some(thing) = ingredient.map(|ingredient| (ingredient, cell)).filter(|thing| !met.contains(thing)) {
            met.push(thing);
        }
    };
    for (index, made) in path.moves.iter().enumerate() {
        for event in path.events_of(index) {
            match event {
                Event::Slide { from, to, dir } => {
                    for cell in from.through(to) {
                        meet(Ingredient::of(candidate.terrain(cell)), cell);
                    }
                    meet(candidate.grid().has_wall(to, dir).then_some(Ingredient::Wall), to);
                }
                Event::Wrap { to, .. } | Event::Jump { to, .. } => meet(Ingredient::of(candidate.terrain(to)), to),
                Event::Kick { block } => {
                    meet(candidate.pieces.blocks.contains(&block).then_some(Ingredient::Block), block)
                }
                Event::Change { .. } | Event::Fall { .. } => {}
            }
        }
        if candidate.count(Ingredient::Pit) > 0 {
            for end in Dir::ALL.map(|dir| made.from.ahead(dir, candidate.run(made.from, dir))) {
                meet((candidate.terrain(end) == Terrain::Pit).then_some(Ingredient::Pit), end);
            }
        }
    }
    met
}

/// Of helpers that neither move nor halt another robot, and of a solution that is nearly all the robot's own.
fn helpers(candidate: &Candidate, path: &Path) -> f64 {
    if candidate.pieces.helpers.is_empty() {
        return 0.0;
    }
    let mut robots = candidate.pieces.robots();
    let mut has_a_part = vec![false; robots.len()];
    for made in &path.moves {
        robots[usize::from(made.robot)] = made.to;
        has_a_part[usize::from(made.robot)] = true;
        if let Some(blocker) = robots.iter().position(|&cell| cell == made.to.ahead(made.dir, 1)) {
            has_a_part[blocker] = true;
        }
    }
    let bystanders = has_a_part.iter().filter(|&&has| !has).count();
    let own_moves = path.moves.iter().filter(|made| made.robot == 0).count();
    2.0 * bystanders as f64 + 0.6 * (own_moves as f64 - 0.7 * path.moves.len() as f64).max(0.0)
}

fn is_on_rim(Area { min, max }: Area, rim: Area) -> bool {
    max.row == rim.min.row || max.col == rim.min.col || min.row == rim.max.row || min.col == rim.max.col
}

fn zones(room: &Room) -> Vec<Area> {
    let Area { min, .. } = room.bounds;
    let size = room.bounds.size();
    let corner = |row: u16, col: u16| Cell::new(min.row + size.height() * row / 3, min.col + size.width() * col / 3);
    let mut zones = Vec::new();
    for Cell { row, col } in Area::between(Cell::new(0, 0), Cell::new(2, 2)).cells() {
        let first = corner(row, col);
        let beyond = corner(row + 1, col + 1);
        if first.row == beyond.row || first.col == beyond.col {
            continue;
        }
        let zone = Area::between(first, Cell::new(beyond.row - 1, beyond.col - 1));
        let is_all_open = room.count() == room.size().count();
        if is_all_open || 3 * zone.cells().filter(|&cell| room.is_open(cell)).count() >= zone.size().count() {
            zones.push(zone);
        }
    }
    zones
}
