//! The samples that teach a mechanic really need it.

use pathfinding::prelude::bfs;
use ricochet::board::{Board, Dir, Rim, Terrain};

use crate::support::boards::sample;
use crate::support::rulebook::{self, State};

/// By the reference, which stops at the first solution: with blocks there are too many positions to list.
fn fewest_moves(board: &Board) -> Option<usize> {
    let start = board.lack().is_none().then(|| State::start(board))?;
    let next = |state: &State| Dir::ALL.map(|dir| Some(rulebook::play(board, state, 0, dir)?.0)).into_iter().flatten();
    bfs(&start, next, |state| state.is_solved(board)).map(|states| states.len() - 1)
}

fn without(board: &Board, mechanic: &str) -> Board {
    let mut bare = board.clone();
    match mechanic {
        "edge" => bare.setup.edge = Rim::Wall,
        "turn" => bare.setup.must_turn = false,
        "block" => bare.remove_pieces(|_, cell| board.pieces().blocks.contains(&cell)),
        terrain => {
            for cell in board.size().cells().filter(|&cell| board.terrain(cell).name() == terrain) {
                bare.paint(cell, Terrain::Floor);
            }
        }
    }
    bare
}

#[test]
fn without_any_of_its_mechanics_a_sample_has_another_answer() {
    let lessons: [(&str, &[&str]); 14] = [
        ("One way", &["arrow"]),
        ("Looking glass", &["mirror"]),
        ("Here and there", &["portal"]),
        ("Magpie", &["gem"]),
        ("Under the mat", &["key", "door"]),
        ("No way back", &["cracked ice"]),
        ("Shut behind you", &["gate"]),
        ("Curling", &["block", "pad"]),
        ("Ice floe", &["edge"]),
        ("Round the world", &["edge"]),
        ("Not so fast", &["turn"]),
        ("Pinball", &["arrow", "mirror", "portal", "gem"]),
        ("The vault", &["gem", "key", "door", "gate", "cracked ice"]),
        ("Bank shot", &["block", "pad", "mirror", "edge"]),
    ];
    for (name, mechanics) in lessons {
        let board = sample(name);
        let moves = fewest_moves(&board);
        assert!(moves.is_some() && !board.setup.notes.is_empty(), "{name}");
        for mechanic in mechanics {
            assert_ne!(fewest_moves(&without(&board, mechanic)), moves, "{name} does not need its {mechanic}");
        }
    }
}
