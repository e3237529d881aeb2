//! A map's layers, with each tile and object in the cell where Tiled shows it.

use super::Class;
use super::canvas::{Canvas, Mark};
use super::meanings::Meanings;
use super::model::{Layer, Map, Object, Point};
use super::sets::Sets;
use super::shape::{Place, Shape, place_at};
use super::tiles::{GID_BITS, Patch, patches, turn_of};
use crate::board::{Dir, MAX_SIDE};
use crate::format::{Legend, Refusal};

/// All layers together hold at most this many of the largest boards, and all objects cover as many.
pub(super) const MOST_BOARDS: usize = 4;
pub(super) const MOST_CELLS: usize = MOST_BOARDS * (MAX_SIDE as usize).pow(2);

/// A layer, with what the groups around it add.
pub(super) struct Shown<'a> {
    layer: &'a Layer<'a>,
    pub patches: Vec<Patch<'a>>,
    offset: Point,
    is_hidden: bool,
}

pub(super) fn flatten<'a>(
    layers: &'a [Layer],
    offset: Point,
    is_hidden: bool,
    is_infinite: bool,
    out: &mut Vec<Shown<'a>>,
) -> Result<(), Refusal> {
    for layer in layers {
        let offset = Point { x: offset.x + layer.offsetx, y: offset.y + layer.offsety };
        let is_hidden = is_hidden || layer.visible == Some(false);
        out.push(Shown { layer, patches: patches(layer, is_infinite)?, offset, is_hidden });
        flatten(&layer.layers, offset, is_hidden, is_infinite, out)?;
    }
    Ok(())
}

/// One of a layer's distinct numbers, flips and all.
#[derive(Clone, Copy, Default)]
struct Stamp {
    number: u32,
    mark: Option<Mark>,
    /// The columns and rows from where it is stored to where it shows.
    shift: Place,
    count: usize,
}

pub(super) struct Reader<'a> {
    sets: &'a Sets<'a>,
    pub meanings: Meanings<'a>,
    /// The size of a cell in pixels.
    cell: Point,
    /// How many more cells may be tested against objects.
    work_left: usize,
}

impl<'a> Reader<'a> {
    pub fn new(map: &Map, sets: &'a Sets, legend: &'a Legend) -> Self {
        let cell = Point { x: map.tilewidth.into(), y: map.tileheight.into() };
        Self { sets, meanings: Meanings::new(legend, sets), cell, work_left: MOST_CELLS }
    }

    /// Visits each tile of a layer with its place.
    fn each_tile(&mut self, layer: &Shown, mut visit: impl FnMut(Option<Mark>, Place)) -> Result<(), Refusal> {
        if layer.patches.is_empty() {
            return Ok(());
        }
        // A layer has millions of tiles but few distinct ones, so the latest are kept at hand.
        let mut stamps = [Stamp::default(); 251];
        for patch in &layer.patches {
            for (row, numbers) in (patch.corner[1]..).zip(patch.numbers()?.chunks(patch.size.width().into())) {
                for (col, &number) in (patch.corner[0]..).zip(numbers).filter(|&(_, number)| number & GID_BITS != 0) {
                    let stamp = &mut stamps[number as usize % 251];
                    if stamp.number != number {
                        self.tally(stamp)?;
                        *stamp = self.stamp(number, layer.offset)?;
                    }
                    stamp.count += 1;
                    visit(stamp.mark, [col + stamp.shift[0], row + stamp.shift[1]]);
                }
            }
        }
        for stamp in &stamps {
            self.tally(stamp)?;
        }
        Ok(())
    }

    fn tally(&mut self, stamp: &Stamp) -> Result<(), Refusal> {
        if stamp.count > 0 {
            self.meanings.tile(stamp.number & GID_BITS)?.count += stamp.count;
        }
        Ok(())
    }

    fn stamp(&mut self, number: u32, offset: Point) -> Result<Stamp, Refusal> {
        let cell = self.cell;
        // A tile of another size than the cells, such as a tree, uses its set's offset to stand in its own cell.
        let fitting = self.sets.tile(number & GID_BITS).filter(|tile| tile.size().map(f64::from) == [cell.x, cell.y]);
        let own = fitting.map(|tile| tile.set.tileoffset).unwrap_or_default();
        let middle = Point { x: offset.x + own.x + cell.x / 2.0, y: offset.y + own.y + cell.y / 2.0 };
        let mark = self.meanings.tile(number & GID_BITS)?.meaning.map(|class| Mark::of(class, turn_of(number)));
        Ok(Stamp { number, mark, shift: place_at(middle, cell), count: 0 })
    }

    fn shape(&self, object: &'a Object, layer: &Shown) -> Shape<'a> {
        let tile = object.gid.and_then(|number| self.sets.tile(number & GID_BITS));
        Shape::of(object, tile.as_ref(), layer.offset, self.cell)
    }

    /// The first and the last cell of all that is drawn on an infinite map.
    pub fn drawn_part(mut self, layers: &[Shown<'a>]) -> Result<Option<[Place; 2]>, Refusal> {
        let mut min = [i64::MAX; 2];
        let mut max = [i64::MIN; 2];
        let mut include = |place: Place| {
            min = [min[0].min(place[0]), min[1].min(place[1])];
            max = [max[0].max(place[0]), max[1].max(place[1])];
        };
        for layer in layers {
            self.each_tile(layer, |_, place| include(place))?;
            for object in &layer.layer.objects {
                let shape = self.shape(object, layer);
                let places = match self.meanings.object(object)? {
                    None => continue,
                    Some(class) if class.is_single() && (layer.is_hidden || object.visible == Some(false)) => continue,
                    Some(class) if class.is_single() && object.gid.is_some() => [shape.centre(); 2],
                    Some(_) => shape.reach(),
                };
                for place in places {
                    include(place);
                }
            }
        }
        Ok((min[0] <= max[0]).then_some([min, max]))
    }

    /// Hidden ground, walls and locks count, as a collision layer is often hidden. Hidden pieces and targets do not.
    pub fn paint_tiles(&mut self, layer: &Shown, canvas: &mut Canvas) -> Result<(), Refusal> {
        let mut hidden = 0;
        self.each_tile(layer, |mark, place| match mark {
            Some(Mark::Piece(_) | Mark::Target(_)) if layer.is_hidden => hidden += 1,
            Some(mark) => canvas.paint(mark, place),
            None => {}
        })?;
        if hidden > 0 {
            canvas.lose("a hidden piece".to_owned(), hidden);
        }
        Ok(())
    }

    pub fn paint_objects(&mut self, layer: &Shown<'a>, canvas: &mut Canvas) -> Result<(), Refusal> {
        let mut ground = Vec::new();
        for object in &layer.layer.objects {
            match self.meanings.object(object)? {
                None => canvas.lose(describe(object, self.sets), 1),
                Some(class) if class.is_single() && (layer.is_hidden || object.visible == Some(false)) => {
                    canvas.lose("a hidden piece".to_owned(), 1)
                }
                Some(class) if class.is_single() => self.paint_object(object, class, layer, canvas)?,
                Some(class) => ground.push((object, class)),
            }
        }
        // Pieces keep the order of the file, which numbers the helpers. The rest lie as Tiled stacks them.
        if layer.layer.draworder != "index" {
            ground.sort_by(|(a, _), (b, _)| a.y.total_cmp(&b.y));
        }
        for (object, class) in ground {
            self.paint_object(object, class, layer, canvas)?;
        }
        Ok(())
    }

    fn paint_object(
        &mut self,
        object: &'a Object,
        class: Class,
        layer: &Shown,
        canvas: &mut Canvas,
    ) -> Result<(), Refusal> {
        let refusal = |cause: &str| Refusal::new(format_args!("object {} ({}) {cause}", object.id, class.name()));
        if object.polyline.is_some() {
            return Err(refusal("is a line, which covers no cell; make it a rectangle, a polygon or a tile"));
        }
        if ![object.x, object.y, layer.offset.x, layer.offset.y].iter().all(|number| number.is_finite()) {
            return Err(refusal("has no place"));
        }
        let shape = self.shape(object, layer);
        let mark = Mark::of(class, shape.turn());
        let mut covers_any = false;
        // However large a piece's picture is, it is one piece.
        if !(class.is_single() && object.gid.is_some()) {
            let [reach, bounds] = [shape.reach(), canvas.bounds()];
            let [cols, rows] =
                [0, 1].map(|axis| reach[0][axis].max(bounds[0][axis])..reach[1][axis].min(bounds[1][axis]) + 1);
            let work = cols.size_hint().0 * rows.size_hint().0 * shape.cost();
            let too_much = || {
                refusal(&format!("takes the objects over the limit of {MOST_BOARDS} times {MAX_SIDE}x{MAX_SIDE} cells"))
            };
            self.work_left = self.work_left.checked_sub(work).ok_or_else(too_much)?;
            for place in
                rows.flat_map(|row| cols.clone().map(move |col| [col, row])).filter(|&place| shape.covers(place))
            {
                covers_any = true;
                canvas.paint(on_outline(mark, place, &shape), place);
            }
        }
        if !covers_any {
            canvas.paint(mark, shape.centre());
        }
        Ok(())
    }
}

/// A stretched wall still shows only along the side of the whole.
fn on_outline(mark: Mark, [col, row]: Place, shape: &Shape) -> Mark {
    let Mark::Walls(dirs) = mark else { return mark };
    let leads_out = |dir: &Dir| {
        let (down, across) = dir.offset();
        !shape.covers([col + i64::from(across), row + i64::from(down)])
    };
    Mark::Walls(dirs.map(|dir| dir.filter(leads_out)))
}

/// Names an object that means nothing.
fn describe(object: &Object, sets: &Sets) -> String {
    let tile = object.gid.and_then(|number| sets.tile(number & GID_BITS));
    let class = Some(object.class.trim()).filter(|class| !class.is_empty()).or(tile.as_ref().map(|tile| tile.class()));
    match (class.unwrap_or_default(), object.name.trim()) {
        ("", "") => "an object with no class".to_owned(),
        ("", name) => format!("the object `{name:.40}` with no class"),
        (class, _) => format!("an object of the unknown class `{class:.40}`"),
    }
}
