//! Where Tiled shows an object, and the cells that it covers there.

use super::model::{Object, Point};
use super::sets::TileInfo;
use super::tiles::turn_of;
use crate::board::{Dir, Orientation};

/// A column and a row, which may lie beside the board.
pub(super) type Place = [i64; 2];

/// Far beyond any board, and far from overflow.
const FARTHEST: f64 = 1e12;

pub(super) fn place_at(point: Point, cell: Point) -> Place {
    [point.x / cell.x, point.y / cell.y].map(|cells| cells.floor().clamp(-FARTHEST, FARTHEST) as i64)
}

pub(super) struct Shape<'a> {
    object: &'a Object,
    /// The point that it turns about, in the map's pixels.
    pivot: Point,
    /// Its bounds from the pivot, before it is turned.
    min: Point,
    max: Point,
    sin: f64,
    cos: f64,
    /// The size of a cell.
    cell: Point,
}

impl<'a> Shape<'a> {
    /// `offset` is that of its layer and the groups around that.
    pub fn of(object: &'a Object, tile: Option<&TileInfo>, offset: Point, cell: Point) -> Self {
        let [natural_width, natural_height] = tile.map_or([0.0; 2], |tile| tile.size().map(f64::from));
        let width = object.width.filter(|&width| width != 0.0).unwrap_or(natural_width);
        let height = object.height.filter(|&height| height != 0.0).unwrap_or(natural_height);
        let mut min = Point::default();
        if let Some(TileInfo { set, .. }) = tile {
            let (across, down) = anchor(&set.objectalignment);
            min.x = set.tileoffset.x * width / natural_width.max(1.0) - across * width;
            min.y = set.tileoffset.y * height / natural_height.max(1.0) - down * height;
        }
        let corners = [min, Point { x: min.x + width, y: min.y + height }];
        let (min, max) = bounds(object.polygon.as_deref().filter(|points| !points.is_empty()).unwrap_or(&corners));
        // Rounded, so that a quarter turn is exact and a centre on a line between cells stays there.
        let exact = |value: f64| (value * 1e12).round() / 1e12;
        let (sin, cos) = object.rotation.unwrap_or(0.0).to_radians().sin_cos();
        let pivot = Point { x: object.x + offset.x, y: object.y + offset.y };
        Self { object, pivot, min, max, sin: exact(sin), cos: exact(cos), cell }
    }

    fn on_map(&self, Point { x, y }: Point) -> Point {
        Point { x: self.pivot.x + x * self.cos - y * self.sin, y: self.pivot.y + x * self.sin + y * self.cos }
    }

    fn middle(&self) -> Point {
        Point { x: self.min.x.midpoint(self.max.x), y: self.min.y.midpoint(self.max.y) }
    }

    /// The cell that its middle is in.
    pub fn centre(&self) -> Place {
        place_at(self.on_map(self.middle()), self.cell)
    }

    /// The first and the last of the cells that it may cover, or its centre alone.
    pub fn reach(&self) -> [Place; 2] {
        let Self { min, max, cell, .. } = *self;
        let corners = [min, max, Point { x: min.x, y: max.y }, Point { x: max.x, y: min.y }];
        let (min, max) = bounds(&corners.map(|corner| self.on_map(corner)));
        let first = place_at(Point { x: min.x + cell.x * 0.499_999, y: min.y + cell.y * 0.499_999 }, cell);
        let last = place_at(Point { x: max.x - cell.x * 0.500_001, y: max.y - cell.y * 0.500_001 }, cell);
        let centre = self.centre();
        [[0, 1].map(|axis| first[axis].min(centre[axis])), [0, 1].map(|axis| last[axis].max(centre[axis]))]
    }

    /// The steps that one call of [`Self::covers`] takes.
    pub fn cost(&self) -> usize {
        self.object.polygon.as_ref().map_or(1, |points| points.len().max(1))
    }

    /// Whether the middle of a cell lies within it.
    pub fn covers(&self, [col, row]: Place) -> bool {
        let across = (col as f64 + 0.5) * self.cell.x - self.pivot.x;
        let down = (row as f64 + 0.5) * self.cell.y - self.pivot.y;
        let x = across * self.cos + down * self.sin;
        let y = down * self.cos - across * self.sin;
        let Self { min, max, .. } = *self;
        if let Some(points) = &self.object.polygon {
            // A ray from a point within crosses the outline an odd number of times.
            let crosses =
                |(a, b): &(&Point, &Point)| (a.y > y) != (b.y > y) && x < a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x);
            points.iter().zip(points.iter().cycle().skip(1)).filter(crosses).count() % 2 == 1
        } else if self.object.ellipse {
            let middle = self.middle();
            ((x - middle.x) / (max.x - middle.x)).hypot((y - middle.y) / (max.y - middle.y)) <= 1.0
        } else {
            (min.x..max.x).contains(&x) && (min.y..max.y).contains(&y)
        }
    }

    /// Its tile's flips, and then its rotation to the nearest quarter turn.
    pub fn turn(&self) -> Orientation {
        let flips = turn_of(self.object.gid.unwrap_or(0));
        let quarter_turns = (self.object.rotation.unwrap_or(0.0) / 90.0).round().rem_euclid(4.0) as usize;
        let turned = |dir| (0..quarter_turns).fold(flips.dir(dir), |dir, _| Orientation::CLOCKWISE.dir(dir));
        Orientation::all().find(|whole| Dir::ALL.into_iter().all(|dir| whole.dir(dir) == turned(dir))).unwrap_or(flips)
    }
}

/// The point of a tile that its object stands on, as parts of its width and height.
fn anchor(alignment: &str) -> (f64, f64) {
    match alignment {
        "topleft" => (0.0, 0.0),
        "top" => (0.5, 0.0),
        "topright" => (1.0, 0.0),
        "left" => (0.0, 0.5),
        "center" => (0.5, 0.5),
        "right" => (1.0, 0.5),
        "bottom" => (0.5, 1.0),
        "bottomright" => (1.0, 1.0),
        _ => (0.0, 1.0),
    }
}

fn bounds(points: &[Point]) -> (Point, Point) {
    let extreme = |pick: fn(f64, f64) -> f64| {
        points.iter().copied().reduce(|a, b| Point { x: pick(a.x, b.x), y: pick(a.y, b.y) }).unwrap_or_default()
    };
    (extreme(f64::min), extreme(f64::max))
}
