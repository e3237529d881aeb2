//! What the cells of someone else's grid mean.

use std::collections::HashMap;
use std::path::PathBuf;

use super::tmx::Class;

/// The cells that cannot be typed as they are, and the word for each.
const WORDS: [(&str, &str); 2] = [(" ", "space"), ("", "empty")];

/// A meaning for each of some cells: characters, tokens, or the tiles and classes of a map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend(Vec<(String, Class)>);

impl Legend {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// In the order in which they were given.
    pub fn iter(&self) -> impl Iterator<Item = (&str, Class)> {
        self.0.iter().map(|(cell, meaning)| (cell.as_str(), *meaning))
    }

    pub fn get(&self, cell: &str) -> Option<Class> {
        self.iter().find(|&(named, _)| bare(named).eq(bare(cell))).map(|(_, meaning)| meaning)
    }

    pub fn names(&self, cell: &str) -> bool {
        self.get(cell).is_some()
    }

    /// With `None`, it names the cell no longer.
    pub fn set(&mut self, cell: &str, meaning: Option<Class>) {
        self.0.retain(|(named, _)| bare(named).ne(bare(cell)));
        self.0.extend(meaning.map(|meaning| (cell.to_owned(), meaning)));
    }

    /// Reads `CELL=MEANING`.
    ///
    /// ```
    /// # use ricochet::format::Legend;
    /// assert_eq!(Legend::entry("==gate").unwrap().0, "=");
    /// assert_eq!(Legend::entry("space=floor").unwrap().0, " ");
    /// ```
    pub fn entry(text: &str) -> Result<(String, Class), String> {
        let (cell, meaning) = text.rsplit_once('=').ok_or("this is CELL=MEANING, such as X=obstacle")?;
        if cell.is_empty() || cell.contains(char::is_control) {
            return Err("CELL is a character, a token, a tile's number, `space` or `empty`".to_owned());
        }
        let names = || Class::all().map(Class::name).collect::<Vec<_>>().join(", ");
        let meaning = Class::named(meaning).ok_or_else(|| format!("MEANING is one of: {}", names()))?;
        let cell = WORDS.iter().find(|&&(_, word)| word == cell).map_or(cell, |&(cell, _)| cell);
        Ok((cell.to_owned(), meaning))
    }

    /// What [`Self::entry`] reads back.
    pub fn entries(&self) -> Vec<String> {
        self.iter().map(|(cell, meaning)| format!("{}={}", cell_name(cell), meaning.name())).collect()
    }
}

impl FromIterator<(String, Class)> for Legend {
    /// Of two meanings for a cell, the later one holds.
    fn from_iter<I: IntoIterator<Item = (String, Class)>>(entries: I) -> Self {
        let mut legend = Self::default();
        for (cell, meaning) in entries {
            legend.set(&cell, Some(meaning));
        }
        legend
    }
}

/// A cell without the invisible marks that choose an emoji's style, which come and go as it is copied.
pub(super) fn bare(cell: &str) -> impl Iterator<Item = char> {
    cell.chars().filter(|character| !matches!(character, '\u{FE0E}' | '\u{FE0F}'))
}

/// A cell as it is written in a legend.
pub fn cell_name(cell: &str) -> &str {
    WORDS.iter().find(|&&(blank, _)| blank == cell).map_or(cell, |&(_, word)| word)
}

/// One of the distinct cells that a text or a map was found to have.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Found {
    /// As a legend names it.
    pub cell: String,
    pub count: usize,
    /// What it was taken for.
    pub meaning: Option<Class>,
    pub form: CellForm,
    /// A tile's own class in its map, known or not.
    pub class: String,
    pub picture: Option<TilePicture>,
}

/// What a cell is. Those of a map may be left without a meaning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CellForm {
    #[default]
    Text,
    Tile,
    Object,
}

impl Found {
    /// The cells of several boards, each once.
    pub fn merged<'a>(all: impl IntoIterator<Item = &'a Self>) -> Vec<Self> {
        let mut places = HashMap::new();
        let mut merged = Vec::new();
        for found in all {
            let place = *places.entry(&found.cell).or_insert(merged.len());
            match merged.get_mut(place) {
                Some(Self { count, .. }) => *count += found.count,
                None => merged.push(found.clone()),
            }
        }
        merged
    }
}

/// Where a tile's picture is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TilePicture {
    /// From the map's folder.
    pub file: PathBuf,
    pub corner: [u32; 2],
    /// Zero for the whole image.
    pub size: [u32; 2],
}

/// "# obstacle, P robot": what each cell was taken for, but for the dot that everyone takes for floor.
pub(super) fn key<'a>(found: impl IntoIterator<Item = &'a Found>) -> String {
    let meanings = found.into_iter().filter_map(|found| Some((cell_name(&found.cell), found.meaning?.name())));
    let told = meanings.filter(|&pair| pair != (".", "floor"));
    told.map(|(cell, meaning)| format!("{cell} {meaning}")).collect::<Vec<_>>().join(", ")
}

/// The first few of `items`, and how many more there are.
pub(super) fn list_some(items: impl IntoIterator<Item = String>) -> String {
    const MOST: usize = 12;
    let mut items = items.into_iter();
    let listed = items.by_ref().take(MOST).collect::<Vec<_>>().join(", ");
    match items.count() {
        0 => listed,
        more => format!("{listed} and {more} more"),
    }
}
