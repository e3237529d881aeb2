//! The number puzzle's search in place of the board: a row for each wave, and a line from each number to its parent.

use std::collections::HashMap;

use egui::{Align2, Pos2, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::colors_of;
use crate::analysis::grouped;
use crate::editor::lesson::{Progress, Sum};
use crate::search::numbers::operation;
use crate::ui::{surface, theme};

const ROW: f32 = 72.0;
const CHIP_HEIGHT: f32 = 26.0;
/// The room on either side, for a wave's number and for the count of what does not fit.
const MARGIN: f32 = 76.0;

pub fn show(ui: &Ui, sum: Sum, progress: &Progress) {
    let colors = theme::colors(ui);
    let tree = &progress.search.tree;
    let painter = ui.painter();
    let room = ui.max_rect().shrink2(vec2(MARGIN, 24.0));
    let chip = vec2(sum.x.max(sum.y).to_string().len() as f32 * 9.0 + 16.0, CHIP_HEIGHT);
    let per_row = ((room.width() / (chip.x + 4.0)) as usize).max(1);

    // The rows follow the front: down as the waves come, and up again as the way is traced back.
    let rows = (((room.height() - CHIP_HEIGHT) / ROW) as u32).max(1);
    let traced = progress.traced();
    let tracing_at = progress.depth() - traced.len().saturating_sub(1) as u32;
    let first = progress.depth().saturating_sub(rows).min(tracing_at);
    let on_the_way = |depth: u32| traced.get((progress.depth() - depth) as usize).copied();
    let mut centres: HashMap<usize, Pos2> = HashMap::new();
    let mut chips = Vec::new();
    for depth in first..=progress.depth().min(first + rows) {
        let wave = tree.wave(depth);
        let wave = wave.start..wave.end.min(progress.found());
        // Of a wave that does not fit, the part is shown that matters now.
        let on_way = on_the_way(depth).and_then(|node| wave.clone().find(|&place| tree.nodes()[place] == node));
        let taken = progress.taken().filter(|place| wave.contains(place));
        let focus = on_way.or(taken).unwrap_or(wave.end - 1);
        let start = (focus + 1).saturating_sub(per_row).max(wave.start);
        let shown = start..wave.end.min(start + per_row);
        let y = room.top() + CHIP_HEIGHT / 2.0 + (depth - first) as f32 * ROW;
        let pitch = (room.width() / shown.len() as f32).min(chip.x * 2.6);
        for (column, place) in shown.clone().enumerate() {
            let centre = pos2(room.center().x + (column as f32 + 0.5 - shown.len() as f32 / 2.0) * pitch, y);
            centres.insert(place, centre);
            chips.push((place, centre, on_way == Some(place), pitch));
        }
        let name = format!("Wave {}", grouped(depth));
        painter.text(
            pos2(ui.max_rect().left() + 12.0, y),
            Align2::LEFT_CENTER,
            &name,
            theme::regular(12.0),
            colors.weak,
        );
        if wave.len() > shown.len() {
            let more = format!("+{}", grouped(wave.len() - shown.len()));
            painter.text(pos2(room.right() + 6.0, y), Align2::LEFT_CENTER, more, theme::regular(12.0), colors.weak);
        }
        let values: Vec<_> = tree.nodes()[shown].iter().map(u32::to_string).collect();
        let line = Rect::from_center_size(pos2(room.center().x, y), vec2(room.width(), CHIP_HEIGHT));
        let response = ui.interact(line, ui.scope_id().with(depth), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name}: {}", values.join(", "))));
    }

    for &(place, centre, is_on_the_way, pitch) in &chips {
        let value = tree.nodes()[place];
        let parent = tree.parent(place);
        let is_traced = is_on_the_way && on_the_way(tree.depth(parent)).is_some();
        if let Some(&above) = centres.get(&parent).filter(|_| place > 0) {
            let stroke = if is_traced { (3.0, colors.caution) } else { (1.0, colors.weak.gamma_multiply(0.7)) };
            let half = vec2(0.0, CHIP_HEIGHT / 2.0);
            let foot = centre - half;
            let tip = above + half;
            let back = (foot - tip).normalized() * 7.0;
            painter.line_segment([foot, tip], stroke);
            painter.line(vec![tip + back + back.rot90() * 0.4, tip, tip + back - back.rot90() * 0.4], stroke);
            if is_traced || pitch >= 40.0 {
                let step = operation(tree.nodes()[parent], value, sum.n);
                let color = if is_traced { colors.caution } else { colors.weak };
                let words = painter.layout_no_wrap(step, theme::bold(11.5), color);
                let rect = Rect::from_center_size(foot.lerp(tip, 0.28), words.size());
                painter.rect_filled(rect.expand(1.0), 3.0, colors.backdrop);
                painter.galley(rect.min, words, color);
            }
        }
        let (fill, ink) = colors_of(place, progress, colors.palette);
        let (fill, ink) = match is_on_the_way {
            true => (if value == sum.y { colors.good } else { colors.caution }, colors.on_bright),
            false => (surface::color(fill), surface::color(ink)),
        };
        painter.rect_filled(Rect::from_center_size(centre, chip), CHIP_HEIGHT / 2.0, fill);
        painter.text(centre, Align2::CENTER_CENTER, value, theme::bold(14.0), ink);
    }
}
