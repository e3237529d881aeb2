//! Places, directions and extents on a board.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// The most rows, and the most columns, that a board can have.
pub const MAX_SIDE: u16 = 4096;

/// A place on a board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub row: u16,
    pub col: u16,
}

impl Cell {
    pub const fn new(row: u16, col: u16) -> Self {
        Self { row, col }
    }

    /// The cell as one number, which is how searches hold it.
    #[inline]
    pub const fn pack(self) -> u32 {
        (self.row as u32) << 16 | self.col as u32
    }

    /// Ignores the four high bits of each half, which a search may use for itself.
    #[inline]
    pub const fn unpack(packed: u32) -> Self {
        Self::new((packed >> 16) as u16 % MAX_SIDE, packed as u16 % MAX_SIDE)
    }

    /// The cell `cells` away. Past an edge it is a cell that no board contains.
    #[inline]
    pub const fn ahead(self, dir: Dir, cells: u16) -> Self {
        match dir {
            Dir::Up => Self::new(self.row.wrapping_sub(cells), self.col),
            Dir::Down => Self::new(self.row.wrapping_add(cells), self.col),
            Dir::Left => Self::new(self.row, self.col.wrapping_sub(cells)),
            Dir::Right => Self::new(self.row, self.col.wrapping_add(cells)),
        }
    }

    /// How far ahead `other` lies in direction `dir`, if it lies there at all.
    #[inline]
    pub const fn cells_to(self, other: Self, dir: Dir) -> Option<u16> {
        match dir {
            Dir::Up if self.col == other.col => self.row.checked_sub(other.row),
            Dir::Down if self.col == other.col => other.row.checked_sub(self.row),
            Dir::Left if self.row == other.row => self.col.checked_sub(other.col),
            Dir::Right if self.row == other.row => other.col.checked_sub(self.col),
            _ => None,
        }
    }

    /// Rows plus columns between two cells.
    #[inline]
    pub const fn distance(self, other: Self) -> u16 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// The direction of `other`, if it is another cell of the same row or column.
    pub fn dir_to(self, other: Self) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| self.cells_to(other, dir).is_some_and(|cells| cells > 0))
    }

    /// The cells that a straight move to `end` enters, `end` included.
    pub fn through(self, end: Self) -> impl DoubleEndedIterator<Item = Self> {
        let dir = self.dir_to(end).unwrap_or(Dir::Up);
        (1..self.distance(end) + 1).map(move |cells| self.ahead(dir, cells))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

impl FromStr for Cell {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let pair = text.trim().trim_matches(['(', ')']).split_once(',');
        pair.and_then(|(row, col)| Some(Self::new(row.trim().parse().ok()?, col.trim().parse().ok()?)))
            .ok_or("a cell is written ROW,COL and counted from 0, such as 0,6")
    }
}

/// The four directions, in the order that decides which shortest path comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Dir {
    Up,
    Down,
    Left,
    Right,
}

impl Dir {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    #[inline]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// What it becomes when rows and columns change places.
    #[inline]
    pub const fn transposed(self) -> Self {
        [Self::Left, Self::Right, Self::Up, Self::Down][self as usize]
    }

    #[inline]
    pub const fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// Rows and columns gained by one step.
    pub const fn offset(self) -> (i32, i32) {
        [(-1, 0), (1, 0), (0, -1), (0, 1)][self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    pub const fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }
}

/// Columns and rows, each from 1 to [`MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size {
    width: u16,
    height: u16,
}

/// Why there is no such size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    #[error("a board needs at least one row and one column")]
    Empty,
    #[error("a side of {0} is over the limit of {MAX_SIDE}")]
    TooLarge(usize),
    #[error("a size is written WIDTHxHEIGHT, such as 12x8")]
    Unreadable,
}

impl Size {
    pub const ONE: Self = Self { width: 1, height: 1 };

    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        match (width.min(height), width.max(height)) {
            (_, longest) if longest > MAX_SIDE.into() => Err(SizeError::TooLarge(longest)),
            (0, _) => Err(SizeError::Empty),
            _ => Ok(Self { width: width as u16, height: height as u16 }),
        }
    }

    /// The nearest size that a board can have.
    pub fn clamped(width: u16, height: u16) -> Self {
        Self { width: width.clamp(1, MAX_SIDE), height: height.clamp(1, MAX_SIDE) }
    }

    #[inline]
    pub const fn width(self) -> u16 {
        self.width
    }

    #[inline]
    pub const fn height(self) -> u16 {
        self.height
    }

    /// The number of cells.
    #[inline]
    pub const fn count(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The bits that hold any row, and any column.
    pub const fn row_bits(self) -> u32 {
        self.transposed().col_bits()
    }

    pub const fn col_bits(self) -> u32 {
        self.width.next_power_of_two().trailing_zeros()
    }

    pub const fn transposed(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.height && cell.col < self.width
    }

    /// The cell at a place that may lie off the board.
    pub fn cell(self, row: i32, col: i32) -> Option<Cell> {
        let cell = Cell::new(row.try_into().ok()?, col.try_into().ok()?);
        self.contains(cell).then_some(cell)
    }

    /// The cell nearest to a place that may lie off the board.
    pub fn nearest(self, row: i32, col: i32) -> Cell {
        let within = |at: i32, side: u16| at.clamp(0, i32::from(side) - 1) as u16;
        Cell::new(within(row, self.height), within(col, self.width))
    }

    #[inline]
    pub fn neighbour(self, cell: Cell, dir: Dir) -> Option<Cell> {
        Some(cell.ahead(dir, 1)).filter(|&next| self.contains(next))
    }

    /// The next cell, or from the rim the one on the far side.
    #[inline]
    pub fn wrapping_neighbour(self, cell: Cell, dir: Dir) -> Cell {
        let side = if dir.is_vertical() { self.height } else { self.width };
        self.neighbour(cell, dir).unwrap_or(cell.ahead(dir.opposite(), side - 1))
    }

    /// The cell's place in a table that is laid out row by row.
    #[inline]
    pub const fn index(self, cell: Cell) -> usize {
        cell.row as usize * self.width as usize + cell.col as usize
    }

    /// The inverse of [`Self::index`].
    #[inline]
    pub const fn cell_at(self, index: usize) -> Cell {
        Cell::new((index as u32 / self.width as u32) as u16, (index as u32 % self.width as u32) as u16)
    }

    /// The whole board.
    pub const fn area(self) -> Area {
        Area { min: Cell::new(0, 0), max: Cell::new(self.height - 1, self.width - 1) }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.area().cells()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(SizeError::Unreadable)?;
        let side = |text: &str| text.trim().parse().map_err(|_| SizeError::Unreadable);
        Self::new(side(width)?, side(height)?)
    }
}

/// A rectangle of cells, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub min: Cell,
    pub max: Cell,
}

impl Area {
    pub fn between(a: Cell, b: Cell) -> Self {
        Self { min: Cell::new(a.row.min(b.row), a.col.min(b.col)), max: Cell::new(a.row.max(b.row), a.col.max(b.col)) }
    }

    pub fn size(self) -> Size {
        Size::clamped(self.max.col - self.min.col + 1, self.max.row - self.min.row + 1)
    }

    pub fn rows(self) -> RangeInclusive<u16> {
        self.min.row..=self.max.row
    }

    /// The columns, ready to slice a row with.
    pub fn cols(self) -> std::ops::Range<usize> {
        self.min.col.into()..usize::from(self.max.col) + 1
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        (self.min.row..=self.max.row).contains(&cell.row) && (self.min.col..=self.max.col).contains(&cell.col)
    }

    /// The cells that lie in both.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let min = Cell::new(self.min.row.max(other.min.row), self.min.col.max(other.min.col));
        let max = Cell::new(self.max.row.min(other.max.row), self.max.col.min(other.max.col));
        (min.row <= max.row && min.col <= max.col).then_some(Self { min, max })
    }

    /// Each cell on the border, with each direction that leads out.
    pub fn rim(self) -> impl Iterator<Item = (Cell, Dir)> {
        let Self { min, max } = self;
        let top_right = Cell::new(min.row, max.col);
        let bottom_left = Cell::new(max.row, min.col);
        let sides = [(min, top_right), (bottom_left, max), (min, bottom_left), (top_right, max)];
        sides
            .into_iter()
            .zip(Dir::ALL)
            .flat_map(|((min, max), dir)| Self { min, max }.cells().map(move |cell| (cell, dir)))
    }

    /// The least area that holds both.
    pub fn joined(self, other: Self) -> Self {
        Self { min: Self::between(self.min, other.min).min, max: Self::between(self.max, other.max).max }
    }

    /// What is left on a board of `size` after a move by `rows` and `cols`.
    pub fn shifted(self, (rows, cols): (i32, i32), size: Size) -> Option<Self> {
        let shift = |cell: Cell| (i32::from(cell.row) + rows, i32::from(cell.col) + cols);
        let min = shift(self.min);
        let max = shift(self.max);
        let on_board = max.0 >= 0 && max.1 >= 0 && min.0 < size.height.into() && min.1 < size.width.into();
        on_board.then(|| Self { min: size.nearest(min.0, min.1), max: size.nearest(max.0, max.1) })
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Self { min, max } = self;
        (min.row..max.row + 1).flat_map(move |row| (min.col..max.col + 1).map(move |col| Cell::new(row, col)))
    }
}
