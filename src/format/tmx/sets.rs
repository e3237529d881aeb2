//! A map's tile sets and templates, which may be files of their own.

use std::collections::HashMap;
use std::io;
use std::path::{Component, Path, PathBuf};

use super::model::{Layer, Object, SetTile, TileSet};
use super::parse;
use super::tiles::GID_BITS;
use crate::format::{Refusal, TilePicture};

/// Gives the bytes of a file that another one names, such as a map's tile set.
pub type Sibling<'a> = &'a dyn Fn(&Path) -> io::Result<Vec<u8>>;

const MOST_FILES: usize = 64;

/// The numbers that are kept for a tile set that only a template names.
const ROOM_FOR_A_SET: u32 = 1 << 20;

pub(super) struct Sets<'a> {
    /// By their first numbers. Each `source` is from the map's folder, and empty for a set within the map.
    sets: Vec<TileSet>,
    templates: HashMap<String, Object>,
    sibling: Sibling<'a>,
    files_read: usize,
}

/// A tile, and the set that it is from.
pub(super) struct TileInfo<'a> {
    pub set: &'a TileSet,
    id: u32,
    own: Option<&'a SetTile>,
}

impl<'a> Sets<'a> {
    pub fn load(listed: Vec<TileSet>, sibling: Sibling<'a>) -> Result<Self, Refusal> {
        let mut sets = Self { sets: Vec::new(), templates: HashMap::new(), sibling, files_read: 0 };
        for set in listed {
            sets.add(set)?;
        }
        sets.sets.sort_by_key(|set| set.firstgid);
        Ok(sets)
    }

    fn add(&mut self, mut set: TileSet) -> Result<(), Refusal> {
        if !set.source.is_empty() {
            let source = beside("", &set.source).to_string_lossy().into_owned();
            set = TileSet { firstgid: set.firstgid, source, ..self.read(&set.source, parse::tile_set)? };
        }
        set.tiles.sort_by_key(|tile| tile.id);
        self.sets.push(set);
        Ok(())
    }

    fn read<T>(&mut self, file: &str, parse: fn(&str) -> Result<T, Refusal>) -> Result<T, Refusal> {
        self.files_read += 1;
        if self.files_read > MOST_FILES {
            return Err(Refusal::new(format_args!("the map names more than {MOST_FILES} other files")));
        }
        let bytes = (self.sibling)(Path::new(file)).map_err(Refusal::new);
        let parsed = bytes.and_then(|bytes| parse(&encoding_rs::UTF_8.decode(&bytes).0));
        parsed.map_err(|cause| Refusal::new(format_args!("the map needs {file}, which cannot be read: {cause}")))
    }

    /// Gives each object what it leaves to its template.
    pub fn apply_templates(&mut self, layers: &mut [Layer]) -> Result<(), Refusal> {
        for layer in layers {
            self.apply_templates(&mut layer.layers)?;
            for object in layer.objects.iter_mut().filter(|object| !object.template.is_empty()) {
                if !self.templates.contains_key(&object.template) {
                    let template = self.read_template(&object.template)?;
                    self.templates.insert(object.template.clone(), template);
                }
                inherit(object, &self.templates[&object.template])?;
            }
        }
        Ok(())
    }

    /// Its object, with its tile numbered as in the map.
    fn read_template(&mut self, file: &str) -> Result<Object, Refusal> {
        let mut template = self.read(file, parse::template)?;
        let Some(number) = template.object.gid else { return Ok(template.object) };
        let source = beside(file, &template.tileset.source).to_string_lossy().into_owned();
        let firstgid = match self.sets.iter().find(|set| set.source == source) {
            Some(set) => set.firstgid,
            None => {
                let firstgid = self.sets.last().map_or(1, |last| last.firstgid.saturating_add(ROOM_FOR_A_SET));
                self.add(TileSet { firstgid, source, ..TileSet::default() })?;
                firstgid
            }
        };
        let gid = (number & GID_BITS).saturating_sub(template.tileset.firstgid).saturating_add(firstgid);
        template.object.gid = Some(number & !GID_BITS | gid & GID_BITS);
        Ok(template.object)
    }

    pub fn tile(&self, gid: u32) -> Option<TileInfo<'_>> {
        let set = self.sets[..self.sets.partition_point(|set| set.firstgid <= gid)].last()?;
        let id = gid - set.firstgid;
        let own = set.tiles.binary_search_by_key(&id, |tile| tile.id).ok().map(|at| &set.tiles[at]);
        Some(TileInfo { set, id, own })
    }
}

fn inherit(object: &mut Object, template: &Object) -> Result<(), Refusal> {
    // Every object gets a copy.
    const MOST_BYTES: usize = 2048;
    let outline = template.polygon.as_deref().map_or(0, size_of_val);
    if template.name.len() + template.class.len() + outline > MOST_BYTES {
        let file = &object.template;
        return Err(Refusal::new(format_args!(
            "the names and outline in {file} are over the limit of {MOST_BYTES} bytes"
        )));
    }
    for (own, inherited) in [(&mut object.name, &template.name), (&mut object.class, &template.class)] {
        if own.is_empty() {
            own.clone_from(inherited);
        }
    }
    object.gid = object.gid.or(template.gid);
    object.width = object.width.or(template.width);
    object.height = object.height.or(template.height);
    object.rotation = object.rotation.or(template.rotation);
    object.visible = object.visible.or(template.visible);
    object.ellipse |= template.ellipse;
    object.polygon = object.polygon.take().or_else(|| template.polygon.clone());
    object.polyline = object.polyline.or(template.polyline);
    Ok(())
}

/// The path of what `file` calls `name`, with no steps there and back, so that one file has one path.
fn beside(file: &str, name: &str) -> PathBuf {
    let mut path = PathBuf::new();
    for part in Path::new(file).parent().unwrap_or(Path::new("")).join(name).components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if path.file_name().is_some() => _ = path.pop(),
            part => path.push(part),
        }
    }
    path
}

impl TileInfo<'_> {
    pub fn class(&self) -> &str {
        self.own.map_or("", |tile| tile.class.trim())
    }

    /// In pixels.
    pub fn size(&self) -> [u32; 2] {
        match self.own {
            Some(tile) if tile.width > 0 => [tile.width, tile.height],
            Some(tile) if tile.imagewidth > 0 => [tile.imagewidth, tile.imageheight],
            _ => [self.set.tilewidth, self.set.tileheight],
        }
    }

    pub fn picture(&self) -> Option<TilePicture> {
        let set = self.set;
        if let Some(tile) = self.own.filter(|tile| !tile.image.is_empty()) {
            let file = beside(&set.source, &tile.image);
            return Some(TilePicture { file, corner: [tile.x, tile.y], size: [tile.width, tile.height] });
        }
        let step = |side: u32| side.saturating_add(set.spacing);
        let fitting = step(set.imagewidth.saturating_sub(set.margin)).checked_div(step(set.tilewidth));
        let columns = Some(set.columns).filter(|&columns| columns > 0).or(fitting).filter(|_| !set.image.is_empty())?;
        let at = |index: u32, side| index.saturating_mul(step(side)).saturating_add(set.margin);
        let corner = [at(self.id.checked_rem(columns)?, set.tilewidth), at(self.id / columns, set.tileheight)];
        Some(TilePicture { file: beside(&set.source, &set.image), corner, size: self.size() })
    }
}
