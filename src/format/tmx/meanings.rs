//! What each tile and each kind of object in a map means, and how many there are of it.

use std::collections::{BTreeMap, HashMap};

use super::Class;
use super::model::Object;
use super::sets::Sets;
use super::tiles::GID_BITS;
use crate::format::{CellForm, Found, Legend, Refusal};

const MOST_DISTINCT: usize = 1 << 16;

pub(super) struct Meanings<'a> {
    legend: &'a Legend,
    sets: &'a Sets<'a>,
    tiles: HashMap<u32, Found>,
    /// By class, or by name for those that have none.
    objects: BTreeMap<String, Found>,
}

impl<'a> Meanings<'a> {
    pub fn new(legend: &'a Legend, sets: &'a Sets) -> Self {
        Self { legend, sets, tiles: HashMap::new(), objects: BTreeMap::new() }
    }

    fn of_class(&self, class: &str) -> Option<Class> {
        self.legend.get(class).or_else(|| Class::named_in_a_map(class)).filter(|_| !class.is_empty())
    }

    /// A legend may name a tile by its number or by its class.
    pub fn tile(&mut self, gid: u32) -> Result<&mut Found, Refusal> {
        if !self.tiles.contains_key(&gid) {
            if self.tiles.len() == MOST_DISTINCT {
                return Err(Refusal::new(format_args!("over the limit of {MOST_DISTINCT} distinct tiles")));
            }
            let info = self.sets.tile(gid);
            let cell = gid.to_string();
            let class = info.as_ref().map_or("", |info| info.class()).to_owned();
            let meaning = self.legend.get(&cell).or_else(|| self.of_class(&class));
            let picture = info.and_then(|info| info.picture());
            self.tiles.insert(gid, Found { cell, count: 0, meaning, form: CellForm::Tile, class, picture });
        }
        Ok(self.tiles.entry(gid).or_default())
    }

    /// Counts an object. A class of its own comes before its tile's, unless only the tile's has a meaning.
    pub fn object(&mut self, object: &Object) -> Result<Option<Class>, Refusal> {
        let class = object.class.trim();
        if let Some(number) = object.gid.filter(|_| self.of_class(class).is_none()) {
            let tile = self.tile(number & GID_BITS)?;
            if class.is_empty() || tile.meaning.is_some() {
                tile.count += 1;
                return Ok(tile.meaning);
            }
        }
        let cell = if class.is_empty() { object.name.trim() } else { class };
        if cell.is_empty() {
            return Ok(None);
        }
        // A name is only a label, so it means nothing until a legend says so.
        let meaning = if class.is_empty() { self.legend.get(cell) } else { self.of_class(class) };
        let picture = object.gid.and_then(|number| self.sets.tile(number & GID_BITS)?.picture());
        let new = || Found { cell: cell.to_owned(), meaning, form: CellForm::Object, picture, ..Found::default() };
        self.objects.entry(cell.to_owned()).or_insert_with(new).count += 1;
        Ok(meaning)
    }

    /// The tiles by number, and then the objects.
    pub fn finish(self) -> Vec<Found> {
        let tiles = BTreeMap::from_iter(self.tiles);
        tiles.into_values().filter(|tile| tile.count > 0).chain(self.objects.into_values()).collect()
    }
}
