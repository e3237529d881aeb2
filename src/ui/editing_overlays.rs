//! What only the window draws on a board: the cursor, the selection, and previews.

use super::game::targets;
use crate::analysis::{Role, plural};
use crate::board::{Area, Board, Cell, Portals, Side, Symmetry, Terrain, Tile};
use crate::editor::document::Highlight;
use crate::editor::{Editor, Selection};
use crate::picture::{Color, Detail, Pen, Point, Rect, Scene, Shape, draw_events, draw_target, draw_tile, pieces};
use crate::rules::Event;

pub fn draw(pen: &mut Pen, scene: &Scene, editor: &Editor) {
    let Scene { frame, palette, board, .. } = *scene;
    let document = editor.document();
    let symmetry = editor.toolbox().symmetry;
    draw_axes(pen, scene, symmetry);
    if let Some(selection) = document.editing.selection() {
        draw_selection(pen, scene, selection, document.camera.window);
    }
    let after = document.preview().and_then(|preview| preview.click.as_ref()).map(|(after, _)| after);
    if let Some(after) = after {
        draw_difference(pen, scene, after);
    }
    if let Some(cell) = document.focus_cell() {
        draw_twin(pen, scene, after.filter(|after| is_portal(after, cell)).unwrap_or(board), cell);
    }
    let changed = document.improvement.iter().flat_map(|proposal| &proposal.changed).copied();
    let pointed_at = match document.insight.highlight {
        Some(Highlight::Repair(repair)) => Some(repair.cell),
        Some(Highlight::Target(cell)) => Some(cell),
        Some(Highlight::Move(_)) | None => None,
    };
    for cell in changed.chain(pointed_at) {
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

fn is_portal(board: &Board, cell: Cell) -> bool {
    matches!(board.terrain(cell), Terrain::Portal(_))
}

fn twin(board: &Board, cell: Cell) -> Option<Cell> {
    let Terrain::Portal(digit) = board.terrain(cell) else { return None };
    Portals::of(board.grid()).twin(digit, cell)
}

/// Where a portal on `cell` leads.
fn draw_twin(pen: &mut Pen, scene: &Scene, board: &Board, cell: Cell) {
    if let Some(twin) = twin(board, cell) {
        draw_events(scene, pen, [Event::Jump { from: cell, to: twin }], scene.palette.ink);
        pen.ring(scene.frame.centre(twin), findable(scene, twin).width() * 0.55, 2.0, scene.palette.ink);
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
        if old.terrain() != new.terrain() && !old.is(Terrain::Floor) {
            Pen(&mut faint).rect(rect, 0.0, palette.floor);
        }
        let added = Side::ALL
            .into_iter()
            .fold(Tile::FLOOR, |tile, side| tile.with_wall(side, old.has_wall(side) != new.has_wall(side)));
        let added = if old.terrain() == new.terrain() { added } else { added.with_terrain(new.terrain()) };
        draw_tile(&mut Pen(&mut faint), palette, added, rect, scene.detail);
    }
    for target in after.targets().iter().filter(|&&target| board.target_at(target.cell) != Some(target)) {
        let pen = &mut Pen(&mut |shape| pen.0(shape.faded(0.6)));
        draw_target(pen, palette, target.colour, frame.centre(target.cell), scene.piece_size());
    }
    for (piece, cell) in after.pieces().iter().filter(|place| board.pieces().iter().all(|old| old != *place)) {
        let pen = &mut Pen(&mut |shape| pen.0(shape.faded(0.5)));
        pieces::draw_piece_of(after, pen, palette, piece, frame.centre(cell), scene.piece_size());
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
        Role::Idle => "Idle: nothing ever meets it",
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
    let portal = is_portal(editor.board(), cell).then(|| match twin(editor.board(), cell) {
        Some(twin) => format!("Leads to its twin at {twin}"),
        None => "No twin yet: it pairs with the next portal that you lay".to_owned(),
    });
    let click = preview.click.as_ref().and_then(|(_, text)| text.as_deref());
    let target = editor.board().targets().iter().position(|target| target.cell == cell);
    let target = target.map(|index| targets::about(editor, index).join("\n"));
    let stop = stop.filter(|_| target.is_none());
    let part = editor.overlays().parts.and_then(|parts| parts.get(cell));
    let part = part.map(|without| without.sentences(editor.board(), cell).collect::<Vec<_>>().join("\n"));
    let trap =
        editor.overlays().traps.and_then(|traps| traps.at(cell)).zip(preview.doom.as_ref()).map(|(trap, doom)| {
            let kind = if trap.is_certain { "Always a trap" } else { "Sometimes a trap" };
            let step = doom.way.path.moves.get(doom.fatal_move).map_or("", |step| step.dir.name());
            format!("{kind}: lost by move {} of {} ({step})", doom.fatal_move + 1, doom.way.move_count())
        });
    let lines = [click, target.as_deref(), portal.as_deref(), role, part.as_deref(), stop.as_deref(), trap.as_deref()];
    let lines: Vec<_> = lines.into_iter().flatten().collect();
    (!lines.is_empty()).then(|| (cell, lines.join("\n")))
}
