//! The brushes of the further mechanics, with every tool, on the editor without its window.

use ricochet::board::{Cell, Dir, Orientation, Symmetry, Terrain};
use ricochet::editor::{Brush, Command, Effect, Pointer, Tool};

use crate::support::boards::{rows_of, with_fields};
use crate::support::headless::{Headless, at};
use crate::support::program::Folder;

fn painting(rows: &str, fields: &str, letter: char) -> (Headless, Folder) {
    let (mut desk, folder) = Headless::showing(&with_fields(rows, fields));
    let terrain = Terrain::ALL.into_iter().find(|terrain| char::from(terrain.letter()) == letter).unwrap();
    desk.input(Command::UseBrush(Brush::Ground(terrain)));
    (desk, folder)
}

const DRAWING_TOOLS: [Tool; 5] = [Tool::Brush, Tool::Line, Tool::Rectangle, Tool::FilledRectangle, Tool::Fill];

#[test]
fn a_click_turns_an_arrow_or_a_mirror_with_every_tool() {
    for tool in DRAWING_TOOLS {
        for (letter, turns) in [('^', "^>v<^"), ('/', r"/\/")] {
            let (mut desk, _folder) = painting(".D", "", letter);
            desk.input(Command::UseTool(tool));
            for expected in turns.chars() {
                desk.click(0, 0);
                assert_eq!(rows_of(desk.board()), format!("{expected}D"), "{tool:?}");
            }
        }
    }
}

#[test]
fn its_key_turns_the_brush_and_picking_takes_the_direction() {
    let (mut desk, _folder) = painting("..<", "", '^');
    let arrow = Command::UseBrush(Brush::Ground(Terrain::Arrow(Dir::Up)));
    desk.input(arrow);
    desk.click(0, 0);
    desk.input(Pointer::Pick(at(0, 2)));
    desk.click(0, 1);
    assert_eq!(rows_of(desk.board()), "><<");
    assert_eq!(desk.is_on(arrow), Some(true));
}

#[test]
fn symmetry_turns_arrows_and_mirrors_with_every_tool() {
    for tool in DRAWING_TOOLS {
        for (letter, symmetry, expected) in [
            ('^', Symmetry::QuarterTurn, "^D> DDD <Dv"),
            ('^', Symmetry::TopBottom, "^D. DDD vD."),
            ('/', Symmetry::BothMirrors, r"/D\ DDD \D/"),
        ] {
            let (mut desk, _folder) = painting(".D. DDD .D.", "", letter);
            desk.commands([Command::UseTool(tool), Command::UseSymmetry(symmetry)]);
            desk.click(0, 0);
            assert_eq!(rows_of(desk.board()), expected, "{tool:?}");
        }
    }
}

#[test]
fn a_selection_turns_its_arrows_and_mirrors() {
    let (mut desk, _folder) = painting(">/.>", "", 'D');
    desk.commands([Command::ExtendSelection(Dir::Right), Command::Orient(Orientation::FLIP_HORIZONTAL)]);
    assert_eq!(rows_of(desk.board()), r"\<.>");
}

#[test]
fn portals_pair_up_as_they_are_placed() {
    let (mut desk, _folder) = painting("...... ......", "", '1');
    for col in [0, 1, 1, 2] {
        desk.click(0, col);
    }
    assert_eq!(rows_of(desk.board()), "112... ......");
    desk.stroke(at(0, 0), at(0, 0), true);
    desk.click(0, 3);
    desk.input(Command::UseSymmetry(Symmetry::LeftRight));
    desk.click(1, 0);
    assert_eq!(rows_of(desk.board()), ".121.. 3....3");
}

#[test]
fn a_drag_lays_one_pair_with_every_tool() {
    for tool in DRAWING_TOOLS {
        let (mut desk, _folder) = painting("..... ..1..", "", '1');
        desk.commands([Command::UseTool(tool), Command::UseSymmetry(Symmetry::LeftRight)]);
        desk.stroke(at(0, 0), at(1, 1), false);
        assert_eq!(rows_of(desk.board()), "2...3 .213.", "{tool:?}");
        desk.input(Command::Undo);
        assert!(!desk.is_unsaved());
    }
}

#[test]
fn a_tenth_pair_is_refused_and_a_copy_makes_no_third() {
    let (mut desk, _folder) = painting("123456789. 123456789.", "", '1');
    desk.click(0, 9);
    assert_eq!(desk.news(), "A board has at most 9 pairs of portals; erase one first.");
    assert!(!desk.is_unsaved());

    let (mut desk, _folder) = painting("11..", "", '1');
    desk.commands([Command::ExtendSelection(Dir::Right), Command::Copy, Command::Cancel]);
    let Some(Effect::CopyText(text)) = desk.take_effects().pop() else { panic!("nothing is copied") };
    desk.input(Command::MoveCursor(Dir::Right));
    desk.paste(&text);
    assert_eq!(rows_of(desk.board()), "1122");
}

#[test]
fn blocks_are_placed_carried_swapped_picked_and_removed() {
    let (mut desk, _folder) = painting(".DO..", "robot: Some((0, 0))", 'D');
    let blocks = |desk: &Headless| desk.board().pieces().blocks.iter().map(|cell| cell.col).collect::<Vec<_>>();
    desk.input(Command::UseBrush(Brush::Block));
    for col in [1, 3, 4] {
        desk.click(0, col);
    }
    desk.stroke(at(0, 1), at(0, 2), false);
    assert_eq!((blocks(&desk), &*rows_of(desk.board())), (vec![2, 3, 4], "..O.."));
    desk.stroke(at(0, 3), at(0, 0), false);
    assert_eq!((blocks(&desk), desk.board().pieces().robot), (vec![2, 0, 4], Some(Cell::new(0, 3))));
    desk.stroke(at(0, 0), at(0, 0), true);
    desk.input(Command::UseBrush(Brush::Goal));
    desk.input(Pointer::Pick(at(0, 2)));
    assert_eq!((blocks(&desk), desk.toolbox().brush), (vec![2, 4], Brush::Block));
    desk.commands([Command::ExtendSelection(Dir::Left), Command::Crop]);
    assert_eq!(desk.news(), "That cut off the robot and 2 blocks; Undo brings it back.");
}

#[test]
fn stepping_through_the_moves_shows_the_board_as_it_is_by_then() {
    let (mut desk, _folder) = painting(".$%. DDD=", "robot: Some((0, 0)), goal: Some((0, 3))", 'D');
    desk.commands([Command::NextMove, Command::NextMove]);
    assert_eq!(rows_of(desk.shown_board()), "..*. DDD=");
    assert_eq!((desk.shown_board().pieces().robot, desk.overlays().lit_move), (Some(Cell::new(0, 3)), Some(0)));
    desk.input(Command::PreviousMove);
    assert_eq!(desk.shown_board(), desk.board());
    desk.input(Command::NextMove);
    desk.click(0, 1);
    assert!(desk.shown_board() == desk.board() && !desk.is_unsaved());
}
