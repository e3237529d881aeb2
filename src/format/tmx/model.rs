//! The parts of Tiled's files that bear on a board, named as in its JSON. All else in a file is passed over.

use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, SeqAccess, Visitor};
use serde_json::Value;

/// Layers, objects, tiles with a class and so on. Each takes far more memory than its few bytes in a file.
pub(super) const MOST_PARTS: usize = 1_000_000;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Map<'a> {
    #[serde(rename = "type")]
    pub kind: String,
    pub orientation: String,
    pub width: usize,
    pub height: usize,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub infinite: bool,
    pub properties: Vec<Property>,
    pub tilesets: Vec<TileSet>,
    #[serde(borrow)]
    pub layers: Vec<Layer<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Property {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub value: Value,
}

/// A layer of tiles, a layer of objects, or a group of layers.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer<'a> {
    pub name: String,
    pub visible: Option<bool>,
    pub offsetx: f64,
    pub offsety: f64,
    pub width: usize,
    pub height: usize,
    pub encoding: String,
    pub compression: String,
    #[serde(borrow)]
    pub data: Option<Data<'a>>,
    #[serde(borrow)]
    pub chunks: Vec<Chunk<'a>>,
    pub draworder: String,
    pub objects: Vec<Object>,
    #[serde(borrow)]
    pub layers: Vec<Layer<'a>>,
}

#[derive(Deserialize)]
pub(super) struct Chunk<'a> {
    pub x: i32,
    pub y: i32,
    pub width: usize,
    pub height: usize,
    #[serde(borrow)]
    pub data: Data<'a>,
}

/// Tiles as numbers, or as text that is decoded only when it is needed.
pub(super) enum Data<'a> {
    Numbers(Vec<u32>),
    Text(Cow<'a, str>),
}

/// What is `None` is taken from its template.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    pub id: u32,
    pub name: String,
    #[serde(rename = "type", alias = "class")]
    pub class: String,
    pub template: String,
    pub gid: Option<u32>,
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub rotation: Option<f64>,
    pub visible: Option<bool>,
    pub ellipse: bool,
    pub polygon: Option<Vec<Point>>,
    pub polyline: Option<IgnoredAny>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct TileSet {
    pub firstgid: u32,
    pub source: String,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub spacing: u32,
    pub margin: u32,
    pub columns: u32,
    pub objectalignment: String,
    pub tileoffset: Point,
    pub image: String,
    pub imagewidth: u32,
    pub tiles: Vec<SetTile>,
}

/// A tile that has a class or an image of its own.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct SetTile {
    pub id: u32,
    #[serde(rename = "type", alias = "class")]
    pub class: String,
    pub image: String,
    pub imagewidth: u32,
    pub imageheight: u32,
    /// The part of the image that it shows, if not all.
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Template {
    pub tileset: TileSet,
    pub object: Object,
}

impl<'de: 'a, 'a> Deserialize<'de> for Data<'a> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        struct Tiles;

        impl<'de> Visitor<'de> for Tiles {
            type Value = Data<'de>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a layer's tiles")
            }

            fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Self::Value, E> {
                Ok(Data::Text(text.into()))
            }

            fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
                Ok(Data::Text(text.to_owned().into()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
                let mut numbers = Vec::new();
                while let Some(number) = list.next_element()? {
                    numbers.push(number);
                }
                Ok(Data::Numbers(numbers))
            }
        }

        input.deserialize_any(Tiles)
    }
}
