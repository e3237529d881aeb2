//! What a lock promises.

use ricochet::board::{Board, Dir, Piece};

use super::boards::show;

/// The same cells are locked, and each has the terrain, the walls, the pieces and the target that it had.
#[track_caller]
pub fn assert_locks_are_kept(before: &Board, after: &Board) {
    assert_eq!(before.locks(), after.locks());
    for cell in before.size().cells().filter(|&cell| before.is_locked(cell)) {
        let content = |board: &Board| {
            let on_it = board.pieces().iter().filter(|&(_, at)| at == cell);
            let pieces: Vec<Piece> = on_it.map(|(piece, _)| piece.first_of_its_kind()).collect();
            (board.terrain(cell), Dir::ALL.map(|dir| board.grid().has_wall(cell, dir)), pieces, board.target_at(cell))
        };
        assert_eq!(content(before), content(after), "{cell} {}{}", show(before), show(after));
    }
}
