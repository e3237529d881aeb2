//! What only the window draws on a board: the cursor, the selection, previews, and the robots in play.

use crate::analysis::{Role, plural};
use crate::board::{Area, Board, Cell, Piece, Side, Symmetry, Terrain, Tile};
use crate::editor::document::Highlight;
use crate::editor::{Editor, Play, Selection};
use crate::picture::{Color, Detail, Pen, Point, Rect, Scene, Shape, draw_chevron, draw_tile, pieces};

pub fn draw(pen: &mut Pen, scene: &Scene, editor: &Editor) {
    let Scene { frame, palette, board, .. } = *scene;
    let document = editor.document();
    let symmetry = editor.toolbox().symmetry;
    draw_axes(pen, scene, symmetry);
    if let Some(selection) = document.editing.selection() {
        draw_selection(pen, scene, selection, document.camera.window);
    }
    if let Some((after, _)) = document.preview().and_then(|preview| preview.click.as_ref()) {
        draw_difference(pen, scene, after);
    }
    let changed = document.improvement.iter().flat_map(|proposal| &proposal.changed).copied();
    let mended =
        if let Some(Highlight::Repair(repair)) = document.insight.highlight { Some(repair.cell) } else { None };
    for cell in changed.chain(mended) {
        pen.outline(&findable(scene, cell).corners(), 3.0, palette.goal);
    }
    match (document.editing.shown_cursor(), document.focus_cell()) {
        (Some(cursor), _) => pen.outline(&findable(scene, cursor).corners(), 2.5, palette.robot),
        (None, Some(cell)) if frame.cell >= 4.0 && editor.prompt().is_none() => {
            for image in symmetry.images(cell, board.size()) {
                dashed(pen, frame.cell_rect(image).grown(-frame.cell * 0.05), 1.0, palette.ink.faded(0.8));
            }
        }
        _ => {}
    }
}

/// A cell's square, or one large enough to find.
fn findable(scene: &Scene, cell: Cell) -> Rect {
    let side = (scene.frame.cell - 2.0).max(12.0);
    Rect::around(scene.frame.centre(cell), side, side)
}

fn dashed(pen: &mut Pen, rect: Rect, width: f32, color: Color) {
    let corners = rect.corners();
    for side in 0..4 {
        pen.dashes(corners[side], corners[(side + 1) % 4], width, color);
    }
}

fn draw_axes(pen: &mut Pen, scene: &Scene, symmetry: Symmetry) {
    let board = scene.frame.rect(scene.board.size().area());
    let color = scene.palette.robot.faded(0.55);
    let centre = board.centre();
    if matches!(symmetry, Symmetry::LeftRight | Symmetry::BothMirrors) {
        pen.dashes(Point::new(centre.x, board.min.y), Point::new(centre.x, board.max.y), 1.5, color);
    }
    if matches!(symmetry, Symmetry::TopBottom | Symmetry::BothMirrors) {
        pen.dashes(Point::new(board.min.x, centre.y), Point::new(board.max.x, centre.y), 1.5, color);
    }
    if matches!(symmetry, Symmetry::HalfTurn | Symmetry::QuarterTurn) {
        pen.ring(centre, 7.0, 1.5, color);
    }
}

fn draw_selection(pen: &mut Pen, scene: &Scene, selection: Selection, window: Rect) {
    let inner = scene.frame.rect(selection.area);
    let outer = scene.frame.rect(scene.board.size().area());
    let between = |x: (f32, f32), y: (f32, f32)| Rect { min: Point::new(x.0, y.0), max: Point::new(x.1, y.1) };
    let across = (outer.min.x, outer.max.x);
    let beside = (inner.min.y, inner.max.y);
    let around = [
        between(across, (outer.min.y, inner.min.y)),
        between(across, (inner.max.y, outer.max.y)),
        between((outer.min.x, inner.min.x), beside),
        between((inner.max.x, outer.max.x), beside),
    ];
    for rect in if selection.is_inverted { &around[..] } else { std::slice::from_ref(&inner) } {
        pen.rect(*rect, 0.0, scene.palette.robot.faded(0.16));
    }
    let sight = window.grown(8.0);
    dashed(
        pen,
        between(
            (inner.min.x.max(sight.min.x), inner.max.x.min(sight.max.x)),
            (inner.min.y.max(sight.min.y), inner.max.y.min(sight.max.y)),
        ),
        2.0,
        scene.palette.robot,
    );
}

/// A faint picture of what a click would change.
fn draw_difference(pen: &mut Pen, scene: &Scene, after: &Board) {
    let Scene { frame, palette, board, visible, .. } = *scene;
    let rows = board.grid().differences(after.grid()).take_while(|_| scene.detail > Detail::Far);
    let runs = rows.filter_map(|(row, cols)| {
        Area::between(Cell::new(row, cols.start as u16), Cell::new(row, cols.end as u16 - 1)).overlap(visible)
    });
    for cell in runs.flat_map(Area::cells) {
        let old = board.grid()[cell];
        let new = after.grid()[cell];
        let rect = frame.cell_rect(cell);
        let mut faint = |shape: Shape| pen.0(shape.faded(0.45));
        if old.terrain() != new.terrain() && new.is(Terrain::Floor) {
            Pen(&mut faint).rect(rect, 0.0, palette.floor);
        }
        let added = Side::ALL
            .into_iter()
            .fold(Tile::FLOOR, |tile, side| tile.with_wall(side, old.has_wall(side) != new.has_wall(side)));
        let added = if old.terrain() == new.terrain() { added } else { added.with_terrain(new.terrain()) };
        draw_tile(&mut Pen(&mut faint), palette, added, rect, scene.detail);
    }
    for (piece, cell) in after.pieces().iter().filter(|place| board.pieces().iter().all(|old| old != *place)) {
        let pen = &mut Pen(&mut |shape| pen.0(shape.faded(0.5)));
        match piece {
            Piece::Goal => pieces::draw_goal(pen, palette, frame.centre(cell), scene.piece_size()),
            Piece::Robot => pieces::draw_robot(pen, palette, 0, frame.centre(cell), scene.piece_size()),
            Piece::Block(_) => {}
            Piece::Helper(index) => {
                pieces::draw_robot(pen, palette, index as u8 + 1, frame.centre(cell), scene.piece_size())
            }
        }
    }
}

/// What there is to say of the cell in focus: what a click would do, its role, and its place among the stops.
pub fn label(editor: &Editor) -> Option<(Cell, String)> {
    let cell = editor.document().focus_cell()?;
    let preview = editor.document().preview()?;
    let findings = editor.findings();
    let role = editor.overlays().roles.and_then(|roles| roles.get(cell)).map(|role| match role {
        Role::Essential => "Essential: the solutions depend on it",
        Role::Decoy => "Decoy: no solution depends on it",
        Role::Idle => "Idle: the robot never meets it",
    });
    let stop = preview.way_here.as_ref().map(|way| {
        let here = if way.move_count() == 0 {
            "The start".to_owned()
        } else {
            format!("Stop after {}", plural(way.move_count(), "move"))
        };
        match findings.moves_left().map(|left| left.get(cell)) {
            _ if editor.board().has_helpers() => here + " (helpers still)",
            None => here,
            Some(None) => here + ", no way to the goal",
            Some(Some(0)) => here + ", on the goal",
            Some(Some(left)) => format!("{here}, {left} more to the goal"),
        }
    });
    let lines: Vec<_> =
        [preview.click.as_ref().map(|(_, text)| &**text), role, stop.as_deref()].into_iter().flatten().collect();
    (!lines.is_empty()).then(|| (cell, lines.join("\n")))
}

pub fn draw_play(pen: &mut Pen, scene: &Scene, play: &Play) {
    let Scene { frame, palette, .. } = *scene;
    let size = scene.piece_size();
    if let Some(hint) = play.hint() {
        let (from, color) = (frame.centre(hint.from), palette.paths[usize::from(hint.robot)]);
        for reach in [0.68, 0.92] {
            draw_chevron(
                pen,
                hint.dir,
                from + Point::toward(hint.dir) * (size * reach),
                size * 0.18,
                (size * 0.07).max(2.0),
                color,
            );
        }
    }
    for robot in 0..play.robots().len() {
        let (place, scale) = play.shown(robot);
        let is_home = robot == 0 && play.is_won() && !play.is_animating();
        if is_home || (robot == play.chosen && play.robots().len() > 1) {
            pen.ring(
                frame.point(place),
                size * 0.5,
                (size * 0.05).max(1.5),
                if is_home { palette.goal } else { palette.ink },
            );
        }
        pieces::draw_robot(
            pen,
            palette,
            robot as u8,
            frame.point(place),
            size * scale * if is_home { 0.75 } else { 1.0 },
        );
    }
}
