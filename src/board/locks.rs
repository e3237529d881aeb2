//! The cells that generating and improving must leave as they are.

use std::ops::Range;

use super::{Area, Cell, Grid, Size, Terrain, Tile};

const LOCKED: Tile = Tile::of(Terrain::Obstacle);

/// A set of cells, kept apart from the tiles so that no search ever sees it.
///
/// It is a [`Grid`] with an obstacle for each locked cell: so it is as cheap to copy, and it is turned and resized by
/// the same code as the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Locks {
    count: usize,
    /// `None` when the count is 0.
    mask: Option<Grid>,
}

impl Locks {
    /// The cells of a board of `size` that pass `is_locked`.
    pub fn from_fn(size: Size, is_locked: impl Fn(Cell) -> bool) -> Self {
        Self::of_mask(Grid::from_fn(size, |row, tiles| {
            for (col, tile) in (0..).zip(tiles) {
                *tile = Self::tile(is_locked(Cell::new(row, col)));
            }
        }))
    }

    fn of_mask(mask: Grid) -> Self {
        let count = mask.count(|tile| tile == LOCKED);
        Self { count, mask: (count > 0).then_some(mask) }
    }

    fn tile(is_locked: bool) -> Tile {
        if is_locked { LOCKED } else { Tile::FLOOR }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.mask.as_ref().is_some_and(|mask| mask[cell] == LOCKED)
    }

    /// For each cell of a row, whether it is locked; nothing at all if no cell of the board is.
    pub fn row(&self, row: u16) -> impl Iterator<Item = bool> + '_ {
        self.mask.as_ref().map_or(&[][..], |mask| mask.row(row)).iter().map(|&tile| tile == LOCKED)
    }

    /// About how much memory it holds that `other` does not share.
    pub fn bytes_beside(&self, other: &Self) -> usize {
        let Some(mask) = &self.mask else { return 0 };
        let size = mask.size();
        let own_rows = match other.mask.as_ref().filter(|other| other.size() == size) {
            Some(other) => mask.differences(other).count(),
            None => size.height().into(),
        };
        own_rows * usize::from(size.width()) + 32 * usize::from(size.height())
    }

    pub(super) fn fits(&self, size: Size) -> bool {
        self.mask.as_ref().is_none_or(|mask| mask.size() == size)
    }

    /// Locks or frees all of `area`, on a board of `size`.
    pub(super) fn fill(&mut self, size: Size, area: Area, is_locked: bool) {
        if self.is_empty() && !is_locked {
            return;
        }
        for row in area.rows() {
            self.edit_run(size, row, area.cols(), |tiles| tiles.fill(Self::tile(is_locked)));
        }
        self.drop_if_empty();
    }

    /// Makes `area` of a board of `size` as `other` is from its cell `corner` on.
    pub(super) fn copy_from(&mut self, size: Size, area: Area, other: &Self, corner: Cell) {
        let Some(source) = &other.mask else { return self.fill(size, area, false) };
        for (row, source_row) in area.rows().zip(corner.row..) {
            let run = &source.row(source_row)[corner.col.into()..][..area.cols().len()];
            self.edit_run(size, row, area.cols(), |tiles| tiles.copy_from_slice(run));
        }
        self.drop_if_empty();
    }

    fn edit_run(&mut self, size: Size, row: u16, cols: Range<usize>, edit: impl FnOnce(&mut [Tile])) {
        let locked_among = |tiles: &[Tile]| tiles.iter().filter(|&&tile| tile == LOCKED).count();
        self.mask.get_or_insert_with(|| Grid::new(size)).edit_row(row, |tiles| {
            let run = &mut tiles[cols];
            self.count -= locked_among(run);
            edit(run);
            self.count += locked_among(run);
        });
    }

    fn drop_if_empty(&mut self) {
        if self.is_empty() {
            self.mask = None;
        }
    }

    /// The locks of a board whose grid `reshape` makes anew.
    pub(super) fn reshaped(&self, reshape: impl FnOnce(&Grid) -> Option<Grid>) -> Self {
        self.mask.as_ref().and_then(reshape).map(Self::of_mask).unwrap_or_default()
    }
}
