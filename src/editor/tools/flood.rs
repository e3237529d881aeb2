//! Scanline flood fill.

use crate::board::{Cell, Dir, Grid, Side, Terrain, Tile};
use crate::search::{Budget, Halt};

/// Turns the `old` terrain that is joined to `start` into `new`, a run of a row at a time.
pub fn flood(grid: &mut Grid, start: Cell, old: Terrain, new: Terrain, budget: &Budget) -> Result<(), Halt> {
    let mut seeds = vec![start];
    let mut runs = 0_u32;
    while let Some(seed) = seeds.pop() {
        if !grid[seed].is(old) {
            continue;
        }
        runs += 1;
        if runs.is_multiple_of(1024) {
            budget.check()?;
        }
        let tiles = grid.row(seed.row);
        let col = usize::from(seed.col);
        let is_joined = |pair: &[Tile]| pair[0].is(old) && pair[1].is(old) && !pair[0].has_wall(Side::Right);
        let first = col - tiles[..=col].windows(2).rev().take_while(|pair| is_joined(pair)).count();
        let cols = first..col + 1 + tiles[col..].windows(2).take_while(|pair| is_joined(pair)).count();
        for next in [Dir::Up, Dir::Down].into_iter().filter_map(|dir| grid.size().neighbour(seed, dir)) {
            let beside = grid.row(next.row);
            let upper = grid.row(next.row.min(seed.row));
            let mut is_covered = false;
            for col in cols.clone() {
                if beside[col].is(old) && !is_covered && !upper[col].has_wall(Side::Below) {
                    seeds.push(Cell::new(next.row, col as u16));
                    is_covered = true;
                }
                is_covered &= beside[col].is(old) && !beside[col].has_wall(Side::Right);
            }
        }
        grid.map_run(seed.row, cols, |tile| tile.with_terrain(new));
    }
    Ok(())
}
