//! Tiled's XML, read into the model.

use std::borrow::Cow;

use quick_xml::Reader;
use quick_xml::events::Event;
use serde::de::IgnoredAny;

use super::model::{Chunk, Data, Layer, MOST_PARTS, Map, Object, Point, Property, SetTile, Template, TileSet};
use super::tag::{Failure, Tag};

const MAX_DEPTH: usize = 32;

pub(super) struct Parser<'a> {
    reader: Reader<&'a [u8]>,
    depth: usize,
    parts: usize,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        Self { reader, depth: 0, parts: 0 }
    }

    pub fn position(&self) -> usize {
        self.reader.buffer_position() as usize
    }

    pub fn root(&mut self) -> Result<Tag<'a>, Failure> {
        loop {
            match self.reader.read_event()? {
                Event::Start(start) => return Ok(Tag(start)),
                Event::Eof => return Err("this is neither XML nor JSON, so it is no file of Tiled's".into()),
                _ => {}
            }
        }
    }

    /// Reads to the end of the open element, and returns its text. `child` may read into each child, or leave it.
    fn children(
        &mut self,
        mut child: impl FnMut(&mut Self, &Tag) -> Result<(), Failure>,
    ) -> Result<Cow<'a, str>, Failure> {
        let own_depth = self.depth;
        let mut text = Cow::Borrowed("");
        loop {
            let more = match self.reader.read_event()? {
                Event::Start(start) => {
                    self.depth += 1;
                    if self.depth > MAX_DEPTH {
                        return Err(format!("elements nest deeper than the limit of {MAX_DEPTH}").into());
                    }
                    if self.depth == own_depth + 1 {
                        child(self, &Tag(start))?;
                    }
                    continue;
                }
                Event::End(_) => {
                    let is_own = self.depth == own_depth;
                    self.depth = self.depth.saturating_sub(1);
                    if is_own {
                        return Ok(text);
                    }
                    continue;
                }
                Event::Eof => return Err("the file ends in the middle of an element".into()),
                Event::Text(more) => more.decode()?,
                Event::CData(more) => more.decode()?,
                Event::GeneralRef(name) => match name.resolve_char_ref()? {
                    Some(character) => character.to_string().into(),
                    None => quick_xml::escape::resolve_xml_entity(&name.decode()?).unwrap_or_default().into(),
                },
                _ => continue,
            };
            match text.is_empty() {
                true => text = more,
                false => text.to_mut().push_str(&more),
            }
        }
    }

    fn count_part(&mut self) -> Result<(), Failure> {
        self.parts += 1;
        if self.parts > MOST_PARTS {
            return Err(format!("over the limit of {MOST_PARTS} objects, layers and other parts").into());
        }
        Ok(())
    }

    pub fn map(&mut self, tag: &Tag) -> Result<Map<'a>, Failure> {
        let mut map = Map {
            kind: String::from_utf8_lossy(tag.name()).into_owned(),
            orientation: tag.text("orientation")?,
            width: tag.number("width")?,
            height: tag.number("height")?,
            tilewidth: tag.number("tilewidth")?,
            tileheight: tag.number("tileheight")?,
            infinite: tag.flag("infinite")?.unwrap_or(false),
            ..Map::default()
        };
        self.children(|parser, tag| {
            match tag.name() {
                b"properties" => map.properties.extend(parser.properties()?),
                b"tileset" => map.tilesets.push(parser.tile_set(tag)?),
                _ => map.layers.extend(parser.layer(tag)?),
            }
            Ok(())
        })?;
        Ok(map)
    }

    fn properties(&mut self) -> Result<Vec<Property>, Failure> {
        let mut properties = Vec::new();
        self.children(|parser, tag| {
            parser.count_part()?;
            // A text of several lines is written between the tags.
            let inside = parser.children(|_, _| Ok(()))?;
            let value = tag.find("value")?.map_or_else(|| inside.replace("\r\n", "\n"), Cow::into_owned);
            properties.push(Property { name: tag.text("name")?, kind: tag.text("type")?, value: value.into() });
            Ok(())
        })?;
        Ok(properties)
    }

    fn layer(&mut self, tag: &Tag) -> Result<Option<Layer<'a>>, Failure> {
        if !matches!(tag.name(), b"layer" | b"objectgroup" | b"group") {
            return Ok(None);
        }
        self.count_part()?;
        let mut layer = Layer {
            name: tag.text("name")?,
            visible: tag.flag("visible")?,
            offsetx: tag.number("offsetx")?,
            offsety: tag.number("offsety")?,
            width: tag.number("width")?,
            height: tag.number("height")?,
            draworder: tag.text("draworder")?,
            ..Layer::default()
        };
        self.children(|parser, tag| {
            match tag.name() {
                b"data" if layer.data.is_some() => return Err("a layer has two sets of tiles".into()),
                b"data" => {
                    layer.encoding = tag.text("encoding")?;
                    layer.compression = tag.text("compression")?;
                    layer.data = Some(parser.data(&mut layer.chunks)?);
                }
                b"object" => layer.objects.push(parser.object(tag)?),
                _ => layer.layers.extend(parser.layer(tag)?),
            }
            Ok(())
        })?;
        Ok(Some(layer))
    }

    /// The tiles of a layer or of a chunk. Tiled's oldest encoding has an element for each.
    fn data(&mut self, chunks: &mut Vec<Chunk<'a>>) -> Result<Data<'a>, Failure> {
        let mut numbers = Vec::new();
        let text = self.children(|parser, tag| {
            match tag.name() {
                b"tile" => numbers.push(tag.number("gid")?),
                b"chunk" => {
                    parser.count_part()?;
                    chunks.push(Chunk {
                        x: tag.number("x")?,
                        y: tag.number("y")?,
                        width: tag.number("width")?,
                        height: tag.number("height")?,
                        data: parser.data(&mut Vec::new())?,
                    });
                }
                _ => return Err("a layer's tiles hold an unknown element".into()),
            }
            Ok(())
        })?;
        Ok(if numbers.is_empty() { Data::Text(text) } else { Data::Numbers(numbers) })
    }

    fn object(&mut self, tag: &Tag) -> Result<Object, Failure> {
        self.count_part()?;
        let mut object = Object {
            id: tag.number("id")?,
            name: tag.text("name")?,
            class: tag.class()?,
            template: tag.text("template")?,
            gid: tag.maybe("gid")?,
            x: tag.number("x")?,
            y: tag.number("y")?,
            width: tag.maybe("width")?,
            height: tag.maybe("height")?,
            rotation: tag.maybe("rotation")?,
            visible: tag.flag("visible")?,
            ..Object::default()
        };
        self.children(|_, tag| {
            match tag.name() {
                b"ellipse" => object.ellipse = true,
                b"polyline" => object.polyline = Some(IgnoredAny),
                b"polygon" => {
                    object.polygon = Some(points(&tag.text("points")?).ok_or("a polygon's points are damaged")?)
                }
                _ => {}
            }
            Ok(())
        })?;
        Ok(object)
    }

    pub fn tile_set(&mut self, tag: &Tag) -> Result<TileSet, Failure> {
        self.count_part()?;
        let mut set = TileSet {
            firstgid: tag.number("firstgid")?,
            source: tag.text("source")?,
            tilewidth: tag.number("tilewidth")?,
            tileheight: tag.number("tileheight")?,
            spacing: tag.number("spacing")?,
            margin: tag.number("margin")?,
            columns: tag.number("columns")?,
            objectalignment: tag.text("objectalignment")?,
            ..TileSet::default()
        };
        self.children(|parser, tag| {
            match tag.name() {
                b"tileoffset" => set.tileoffset = Point { x: tag.number("x")?, y: tag.number("y")? },
                b"image" => {
                    set.image = tag.text("source")?;
                    set.imagewidth = tag.number("width")?;
                }
                b"tile" => set.tiles.push(parser.set_tile(tag)?),
                _ => {}
            }
            Ok(())
        })?;
        Ok(set)
    }

    fn set_tile(&mut self, tag: &Tag) -> Result<SetTile, Failure> {
        self.count_part()?;
        let mut tile = SetTile {
            id: tag.number("id")?,
            class: tag.class()?,
            x: tag.number("x")?,
            y: tag.number("y")?,
            width: tag.number("width")?,
            height: tag.number("height")?,
            ..SetTile::default()
        };
        self.children(|_, tag| {
            if tag.name() == b"image" {
                tile.image = tag.text("source")?;
                tile.imagewidth = tag.number("width")?;
                tile.imageheight = tag.number("height")?;
            }
            Ok(())
        })?;
        Ok(tile)
    }

    pub fn template(&mut self, _: &Tag) -> Result<Template, Failure> {
        let mut template = Template::default();
        self.children(|parser, tag| {
            match tag.name() {
                b"tileset" => template.tileset = parser.tile_set(tag)?,
                b"object" => template.object = parser.object(tag)?,
                _ => {}
            }
            Ok(())
        })?;
        Ok(template)
    }
}

fn points(text: &str) -> Option<Vec<Point>> {
    let point =
        |pair: &str| pair.split_once(',').and_then(|(x, y)| Some(Point { x: x.parse().ok()?, y: y.parse().ok()? }));
    text.split_whitespace().map(point).collect()
}
