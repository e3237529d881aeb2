//! Other people's Tiled maps, and ours after Tiled has had them.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use fastrand::Rng;
use ricochet::board::{Cell, Dir, Size};
use ricochet::format::{read_str, ron};
use ricochet::picture::svg::decode_png;

use crate::support::boards::{self, board};
use crate::support::program::{Folder, Ran};

const TILES: &str = r#"name="t" tilewidth="8" tileheight="8" tilecount="5" columns="5"><image source="t.png" width="40" height="8"/>
    <tile id="1" class="Obstacle"/><tile id="2" type="robot"/><tile id="3" type="goal"/><tile id="4" type="wall_right"/></tileset>"#;
/// `R.D` over `..G`. Tile 1 has no class.
const GIDS: [u32; 6] = [3, 1, 2, 0, 1, 4];

fn map(size: &str, tile_set: &str, data: &str) -> String {
    format!(
        r#"<map version="1.9" orientation="orthogonal" {size} tilewidth="8" tileheight="8"><tileset firstgid="1" {tile_set}
        <group><layer {size}>{data}</layer></group></map>"#
    )
}

fn small(data: &str) -> String {
    map(r#"width="3" height="2""#, TILES, data)
}

fn packed(compression: &str, bytes: &[u8]) -> String {
    let mut zlib = flate2::write::ZlibEncoder::new(Vec::new(), Default::default());
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    let bytes = match compression {
        "zlib" => zlib.write_all(bytes).and_then(|()| zlib.finish()).unwrap(),
        "gzip" => gzip.write_all(bytes).and_then(|()| gzip.finish()).unwrap(),
        "zstd" => zstd::encode_all(bytes, 0).unwrap(),
        _ => return format!("<data encoding=\"base64\">{}</data>", BASE64_STANDARD.encode(bytes)),
    };
    format!("<data encoding=\"base64\" compression=\"{compression}\">\n {}\n</data>", BASE64_STANDARD.encode(bytes))
}

#[test]
fn anyones_map_opens_in_every_encoding() {
    let elements: String =
        GIDS.map(|gid| if gid == 0 { "\n <tile/>".to_owned() } else { format!("<tile gid=\"{gid}\"/>") }).concat();
    let plain = [format!("<data>{elements}</data>"), "<data encoding=\"csv\">3,1,2,\n0,1,4\n</data>".to_owned()];
    for data in ["", "zlib", "gzip", "zstd"]
        .map(|compression| packed(compression, GIDS.map(u32::to_le_bytes).as_flattened()))
        .into_iter()
        .chain(plain)
    {
        assert_eq!(read_str(&small(&data)).map(|reading| reading.board), Ok(board("R.D/..G")), "{data}");
    }
}

#[test]
fn outside_tile_sets_infinite_maps_and_flipped_walls() {
    let csv = "<data encoding=\"csv\">3,1,2,0,1,4</data>";
    let folder = Folder::with(&[
        ("maps/a.tmx", &map(r#"width="3" height="2""#, r#"source="../t.tsx"/>"#, csv)),
        ("t.tsx", &format!("<tileset {TILES}")),
    ]);
    assert_eq!(folder.board("maps/a.tmx"), board("R.D/..G"));

    let chunk = r#"<data encoding="csv"><chunk x="-2" y="5" width="3" height="2">3,1,2,0,1,4</chunk></data>"#;
    assert_eq!(read_str(&map(r#"width="30" height="20" infinite="1""#, TILES, chunk)).unwrap().board, board("R.D/..G"));

    let mirrored =
        read_str(&small(&format!("<data encoding=\"csv\">0,{},0,0,0,0</data>", 5 | 1_u32 << 31))).unwrap().board;
    assert_eq!([Dir::Left, Dir::Right].map(|dir| mirrored.grid().has_wall(Cell::new(0, 1), dir)), [true, false]);
}

#[test]
fn bad_maps_are_refused() {
    for (text, cause) in [
        (small("<data encoding=\"csv\">1,1,1,1,1,1</data>"), "set its Class"),
        (small("<data encoding=\"csv\">3,3,1,1,1,1</data>"), "a second robot"),
        (small("<data encoding=\"csv\">3,4</data>"), "does not have the 6 tiles"),
        (small(&packed("zlib", &vec![0; 1 << 22])), "does not have the 6 tiles"),
        (map(r#"width="100000" height="100000""#, TILES, &packed("zstd", &[0; 4096])), "over the limit of 4096"),
        (small("").replace("<group>", &"<group>".repeat(100_000)), "nest deeper than the limit"),
        (map(r#"width="3" height="2""#, r#"source="gone.tsx"/>"#, ""), "gone.tsx"),
    ] {
        let refusal = read_str(&text).unwrap_err();
        assert!(refusal.message.contains(cause), "{refusal} does not say {cause}");
    }
}

#[test]
#[ignore = "needs Tiled"]
fn tiled_draws_our_map_and_saves_it_again() {
    for (seed, name) in [(3, "<b>&\"x\""), (8, "two\n\nlines"), (21, "\u{1b}[31m\t")] {
        let mut board = boards::random(Size::clamped(9, 7), 4, &mut Rng::with_seed(seed));
        board.setup.name = name.into();
        board.setup.notes = name.into();
        let folder = Folder::with(&[("a.ron", &ron::write(&board))]);
        assert_eq!(folder.run("convert a.ron a.tmx").status, 0);
        for (program, arguments) in [("tiled", "--export-map tmx a.tmx b.tmx"), ("tmxrasterizer", "a.tmx a.png")] {
            let mut command = folder.command(program, arguments);
            let ran = Ran::of(command.env("QT_QPA_PLATFORM", "offscreen").env("HOME", folder.path("")), b"");
            assert_eq!(ran.status, 0, "{ran:?}");
        }
        assert_eq!(folder.board("b.tmx"), board);

        let ([width, _], pixels) = decode_png(&std::fs::read(folder.path("a.png")).unwrap()).unwrap();
        let Cell { row, col } = board.pieces().robot.unwrap();
        let on_the_robot = ((usize::from(row) * 64 + 49) * width + usize::from(col) * 64 + 32) * 4;
        assert_eq!(pixels[on_the_robot..][..4], ricochet::picture::Palette::DARK.robot.0);
    }
}
