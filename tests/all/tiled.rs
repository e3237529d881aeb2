//! Other people's Tiled maps, and ours after Tiled has had them.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use fastrand::Rng;
use ricochet::board::{Cell, Dir, Movement, Size};
use ricochet::format::{read_str, ron};
use ricochet::picture::svg::decode_png;

use crate::support::boards::{self, board, with_fields};
use crate::support::maps::{Map, object};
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
        "zstd" => ruzstd::encoding::compress_to_vec(bytes, ruzstd::encoding::CompressionLevel::Fastest),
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

#[test]
fn objects_are_where_tiled_shows_them() {
    let rocks = |attributes: &str| object(&format!(r#"type="obstacle" {attributes}"#));
    let plain = Map::default;
    for (map, rows) in [
        (
            Map { alignment: "center", ..plain() }
                .with_objects("", &object(r#"gid="8" x="96" y="32" width="64" height="64""#)),
            ".R../..../....",
        ),
        (
            Map { alignment: "topright", ..plain() }
                .with_objects("", &object(r#"gid="8" x="128" y="64" width="64" height="64""#)),
            "..../.R../....",
        ),
        (plain().with_objects("", &object(r#"gid="8" x="64" y="128""#)), "..../.R../...."),
        (plain().with_objects("", &rocks(r#"x="64" y="0" width="128" height="128""#)), ".DD./.DD./...."),
        (plain().with_objects("", &rocks(r#"x="128" y="0" width="192" height="64" rotation="90""#)), ".D../.D../.D.."),
        (plain().with_objects("", &rocks(r#"x="70" y="70" width="5" height="5""#)), "..../.D../...."),
        (
            plain().with_objects("", r#"<object type="pit" x="0" y="0"><polygon points="0,0 200,0 0,200"/></object>"#),
            "***./**../*...",
        ),
        (
            plain()
                .with_objects("", r#"<object type="rough" x="0" y="0" width="256" height="192"><ellipse/></object>"#),
            ".~~./~~~~/.~~.",
        ),
        (
            plain().with_objects(r#"offsetx="128""#, &object(r#"gid="9" x="0" y="64""#)).grouped(r#"offsety="64""#),
            "..../..G./....",
        ),
        (
            plain().with_tiles(r#"offsety="64""#, "0,2,0,0,0,0,0,0,0,0,0,0").grouped(r#"offsetx="-64""#),
            "..../D.../....",
        ),
        (plain().with_tiles(r#"visible="0""#, "8,2,0,0,0,0,0,0,0,0,0,0"), ".D../..../...."),
        (
            plain().with_objects(
                "",
                &(object(r#"gid="8" x="0" y="64" visible="0""#) + &object(r#"gid="8" x="64" y="64""#)),
            ),
            ".R../..../....",
        ),
    ] {
        assert_eq!(read_str(&map.xml()).map(|reading| reading.board), Ok(board(rows)), "{}", map.xml());
    }
    for (wall, walls) in [
        (r#"gid="6" x="128" y="128" rotation="-90""#, r#"["....", ".|..", "...."]"#),
        (r#"gid="5" x="0" y="128" width="128" height="128""#, r#"[".|..", ".|..", "...."]"#),
    ] {
        let read = read_str(&plain().with_objects("", &object(wall)).xml()).unwrap().board;
        assert_eq!(read, with_fields(".... .... ....", &format!("walls: {walls}")), "{wall}");
    }
}

#[test]
fn properties_are_read_in_any_case_or_refused_by_name() {
    let with = |property: &str| {
        let map = Map { head: format!("<properties><property {property}/></properties>"), ..Map::default() };
        read_str(&map.with_objects("", &object(r#"gid="8" y="64""#)).xml())
    };
    assert_eq!(with(r#"name="Movement" value="walk""#).unwrap().board.setup.movement, Movement::Walk);
    assert!(with(r#"name="tint" type="color" value="""#).is_ok());
    let refusal = with(r#"name="Movement" type="int" value="1""#).unwrap_err();
    assert_eq!(refusal.message, "the map's property `Movement` is the number 1, not Slide or Walk");
}

#[test]
fn an_object_of_an_unknown_class_is_named_as_lost() {
    let objects = object(r#"gid="8" y="64""#) + &object(r#"type="Laser" x="70" y="9""#).repeat(2);
    let folder = Folder::with(&[("a.tmx", &Map::default().with_objects("", &objects).xml())]);
    let ran = folder.run("convert a.tmx a.ron");
    assert_eq!((ran.status, &*ran.err), (0, "a.tmx: left out: an object of the unknown class `Laser` (2 times)\n"));
    let lines = folder.run("solve --json a.tmx --goal 0,3").json();
    assert_eq!(lines[0]["left_out"], "an object of the unknown class `Laser` (2 times)");
    let ran = folder.run("convert a.tmx b.ron --legend Laser=pit");
    assert_eq!((&*ran.err, folder.board("b.ron")), ("", board("R*../..../....")));
}

#[test]
fn json_maps_tile_sets_and_templates() {
    let set = r#"{"type": "tileset", "tilewidth": 8, "tileheight": 8, "tiles": [{"id": 1, "type": "obstacle"}, {"id": 2, "class": "robot"}]}"#;
    let json = r#"{"type": "map", "version": "1.10", "orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 8, "tileheight": 8,
        "properties": [{"name": "rows", "type": "int", "value": 2}], "tilesets": [{"firstgid": 1, "source": "sets/t.tsj"}],
        "layers": [{"type": "tilelayer", "width": 3, "height": 2, "data": [1, 1, 2, 0, 1, 1]}, {"type": "objectgroup", "objects": [
            {"template": "sets/hero.tx", "x": 0, "y": 8}, {"type": "goal", "point": true, "x": 20, "y": 12}]}]}"#;
    let template =
        r#"<template><tileset firstgid="5" source="../sets/t.tsj"/><object gid="7" width="8" height="8"/></template>"#;
    let xml = map(r#"width="3" height="2""#, r#"source="sets/t.tsj"/>"#, r#"<data encoding="csv">3,1,2,0,1,1</data>"#);
    let files = [
        ("a.tmj", json),
        ("a.json", json),
        ("a.txt", json),
        ("b.tmx", &xml),
        ("sets/t.tsj", set),
        ("sets/hero.tx", template),
    ];
    let folder = Folder::with(&files);
    for file in ["a.tmj", "a.json", "a.txt"] {
        assert_eq!(folder.board(file), board("R.D/..G"), "{file}");
    }
    assert_eq!(folder.board("b.tmx"), board("R.D/..."));
    assert!(folder.run("solve sets/t.tsj").err.contains("this is a tile set"));
}

#[test]
fn what_has_no_bearing_on_a_board_is_passed_over() {
    let odd = r##"<imagelayer><image source="sky.png"/></imagelayer><editorsettings><export target="."/></editorsettings>
        <tileset firstgid="90" name="old"><wangsets><wangset><wangcornercolor color="#ff0000"/><wangtile wangid="0x10"/></wangset></wangsets></tileset>"##;
    let map = Map { head: odd.to_owned(), ..Map::default() }.with_tiles("", "8,2,0,0,0,0,0,0,0,0,0,9");
    assert_eq!(read_str(&map.xml()).unwrap().board, board("RD../..../...G"));
}

#[test]
fn an_infinite_map_reaches_to_its_pieces() {
    let layer = r#"<layer><data encoding="csv"><chunk x="-1" y="0" width="2" height="1">2,1</chunk></data></layer>"#;
    let map = Map { layers: layer.to_owned(), ..Map::default() }.with_objects("", &object(r#"gid="8" x="64" y="128""#));
    assert_eq!(read_str(&map.xml().replace("<map ", r#"<map infinite="1" "#)).unwrap().board, board("D../..R"));
}
