//! Tiled maps of 4x3 cells, as a person might build them on Ricochet's first tile sheet.

use ricochet::format::tmx::TileSheet;

#[derive(Default)]
pub struct Map {
    /// The tile set's `objectalignment`.
    pub alignment: &'static str,
    /// Elements before the tile set.
    pub head: String,
    pub layers: String,
}

pub fn object(attributes: &str) -> String {
    format!("<object {attributes}/>")
}

impl Map {
    pub fn with_tiles(mut self, attributes: &str, csv: &str) -> Self {
        self.layers +=
            &format!(r#"<layer width="4" height="3" {attributes}><data encoding="csv">{csv}</data></layer>"#);
        self
    }

    pub fn with_objects(mut self, attributes: &str, objects: &str) -> Self {
        self.layers += &format!("<objectgroup {attributes}>{objects}</objectgroup>");
        self
    }

    /// With its layers so far in a group.
    pub fn grouped(self, attributes: &str) -> Self {
        Self { layers: format!("<group {attributes}>{}</group>", self.layers), ..self }
    }

    pub fn xml(&self) -> String {
        let Self { alignment, head, layers } = self;
        let tile =
            |(id, class): (u32, ricochet::format::tmx::Class)| format!(r#"<tile id="{id}" type="{}"/>"#, class.name());
        let tiles: String = (0..).zip(TileSheet::Plain.tiles()).map(tile).collect();
        format!(
            r#"<map version="1.8" orientation="orthogonal" width="4" height="3" tilewidth="64" tileheight="64">{head}
<tileset firstgid="1" name="t" tilewidth="64" tileheight="64" tilecount="10" columns="10" objectalignment="{alignment}">
<image source="ricochet-tiles.png" width="640" height="64"/>{tiles}</tileset>
{layers}</map>"#
        )
    }
}
