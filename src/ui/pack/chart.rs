//! Moves and difficulty from level to level, with the dips, the spikes and each mechanic's first level.
//!
//! ```text
//!             spike
//! Difficulty  .-o.     .o      a line, on its own scale
//!           o'    'o-o'
//! Moves     _ # # _ # #        bars
//!           1 2 3 4 5 6
//!             | pit | gem      in as many lanes as it takes
//! ```

use egui::{Align2, Pos2, Rect, Role, Sense, Shape, Ui, WidgetInfo, pos2, vec2};

use crate::editor::Input;
use crate::editor::library::{Bend, Remark, Row};
use crate::ui::handle::Handle;
use crate::ui::theme;

/// The room on the left, for the two names.
const MARGIN: f32 = 78.0;
const LANE: f32 = 15.0;
/// A short pack does not spread over the whole width.
const WIDEST_COLUMN: f32 = 110.0;

/// Where each level's column is.
#[derive(Clone, Copy)]
struct Columns {
    left: f32,
    width: f32,
}

impl Columns {
    fn centre(self, place: usize) -> f32 {
        self.left + (place as f32 + 0.5) * self.width
    }

    fn strip(self, place: usize, of: Rect) -> Rect {
        Rect::from_center_size(pos2(self.centre(place), of.center().y), vec2(self.width.max(2.0), of.height()))
    }
}

/// A level's new mechanics, and where their words go.
struct Flag {
    place: usize,
    text: String,
    left: f32,
    lane: usize,
}

pub fn show(ui: &mut Ui, editor: &Handle, remarks: &[Remark], open: Option<usize>) {
    let levels = editor.library().all();
    if levels.is_empty() {
        return;
    }
    let colors = theme::colors(ui);
    let room = ui.available_rect_before_wrap();
    let width = ((room.width() - MARGIN - 12.0) / levels.len() as f32).min(WIDEST_COLUMN);
    let columns = Columns { left: room.left() + MARGIN, width };
    let flags = lay_out_flags(ui, remarks, columns, room.right() - 6.0);
    let lanes = flags.iter().map(|flag| flag.lane + 1).max().unwrap_or(0);
    let band = (room.height() * 0.095).clamp(36.0, 72.0);
    let size = vec2(room.width(), 2.0 * band + 54.0 + lanes as f32 * LANE);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Moves and difficulty, level by level"));
    ui.painter().rect_filled(rect, 6.0, colors.panel);

    let pointed_at = response.hover_pos().filter(|pointer| pointer.x >= columns.left);
    let pointed_at = pointed_at.and_then(|pointer| levels.get(((pointer.x - columns.left) / width) as usize));
    for (place, fill) in
        [(pointed_at.map(|row| row.place), colors.control), (open, colors.selected.gamma_multiply(0.5))]
    {
        if let Some(place) = place {
            ui.painter().rect_filled(columns.strip(place, rect), 4.0, fill);
        }
    }
    let upper = Rect::from_min_size(rect.min + vec2(0.0, 20.0), vec2(rect.width(), band));
    let lower = upper.translate(vec2(0.0, band + 12.0));
    draw_difficulty(ui, levels, remarks, columns, upper);
    draw_moves(ui, levels, columns, lower);
    for Flag { place, text, left, lane } in flags {
        let top = lower.bottom() + 18.0 + lane as f32 * LANE;
        ui.painter().circle_filled(pos2(columns.centre(place), top + 7.0), 2.5, colors.good);
        ui.painter().text(pos2(left, top), Align2::LEFT_TOP, text, theme::regular(11.0), colors.good);
    }

    if let Some(row) = pointed_at {
        let figures = row.listing.board_card().map_or(String::new(), |card| format!("\n{}", card.rating.brief()));
        let title = editor.level_title(&row.listing.source);
        if response.on_hover_text_at_pointer(format!("{} {title}{figures}", row.place + 1)).clicked() {
            editor.send(Input::Browse(row.listing.source.clone()));
        }
    }
}

/// Each goes beside its level's dot, in the first lane that is free there.
fn lay_out_flags(ui: &Ui, remarks: &[Remark], columns: Columns, right: f32) -> Vec<Flag> {
    const MOST_NAMES: usize = 3;
    let mut lane_ends: Vec<f32> = Vec::new();
    let mut flags = Vec::new();
    for (place, Remark { introduces, .. }) in remarks.iter().enumerate().filter(|(_, new)| !new.introduces.is_empty()) {
        let (named, rest) = introduces.split_at(introduces.len().min(MOST_NAMES));
        let text = named.join(", ") + if rest.is_empty() { "" } else { "…" };
        let width = ui.painter().layout_no_wrap(text.clone(), theme::regular(11.0), Default::default()).size().x;
        let dot = columns.centre(place);
        let left = if dot + 6.0 + width <= right { dot + 6.0 } else { dot - 6.0 - width };
        let lane = lane_ends.iter().position(|&end| end + 10.0 <= left.min(dot)).unwrap_or(lane_ends.len());
        lane_ends.resize(lane_ends.len().max(lane + 1), 0.0);
        lane_ends[lane] = (left + width).max(dot);
        flags.push(Flag { place, text, left, lane });
    }
    flags
}

fn name_band(ui: &Ui, band: Rect, name: &str, scale: String, color: egui::Color32) {
    let at = pos2(band.left() + 10.0, band.center().y);
    ui.painter().text(at, Align2::LEFT_BOTTOM, name, theme::bold(11.5), color);
    ui.painter().text(at, Align2::LEFT_TOP, scale, theme::regular(11.0), theme::colors(ui).weak);
}

fn draw_difficulty(ui: &Ui, levels: &[Row], remarks: &[Remark], columns: Columns, band: Rect) {
    let colors = theme::colors(ui);
    let rated: Vec<_> = levels
        .iter()
        .filter_map(|row| Some((row.place, row.listing.board_card()?.rating.difficulty? as f32)))
        .collect();
    let most = rated.iter().map(|&(_, bits)| bits).fold(1.0, f32::max);
    name_band(ui, band, "Difficulty", format!("to {most:.0} bits"), colors.caution);
    let point =
        |&(place, bits): &(usize, f32)| pos2(columns.centre(place), band.bottom() - band.height() * bits / most);
    let points: Vec<Pos2> = rated.iter().map(point).collect();
    let has_room = columns.width >= 14.0;
    ui.painter().add(Shape::line(points.clone(), (if has_room { 2.0 } else { 1.0 }, colors.caution)));
    for (&(place, _), at) in rated.iter().zip(points) {
        match remarks[place].bend {
            Some(bend) if has_room => {
                ui.painter().circle_filled(at, 5.0, colors.bad);
                let (offset, align) = match bend {
                    Bend::Spike => (-5.0, Align2::CENTER_BOTTOM),
                    Bend::Dip => (4.0, Align2::CENTER_TOP),
                };
                ui.painter().text(at + vec2(0.0, offset), align, bend.name(), theme::bold(11.0), colors.bad);
            }
            Some(_) => drop(ui.painter().circle_filled(at, 2.0, colors.bad)),
            None if has_room => drop(ui.painter().circle_filled(at, 3.0, colors.caution)),
            None => {}
        }
    }
}

fn draw_moves(ui: &Ui, levels: &[Row], columns: Columns, band: Rect) {
    let colors = theme::colors(ui);
    let painter = ui.painter();
    let moves = |row: &Row| row.listing.board_card()?.rating.moves();
    let most = levels.iter().filter_map(moves).max().unwrap_or(0).max(1);
    name_band(ui, band, "Moves", format!("to {most}"), colors.accent);
    let has_room = columns.width >= 24.0;
    let tallest = band.height() - if has_room { 14.0 } else { 0.0 };
    // As many levels are numbered as there is room for: all, or every 5th, 10th, 50th...
    let steps = [1, 5, 10, 50, 100, 500, 1000];
    let step = steps.into_iter().find(|&step| step as f32 * columns.width >= 28.0).unwrap_or(5000);
    for row in levels {
        let foot = pos2(columns.centre(row.place), band.bottom());
        if (row.place + 1) % step == 0 {
            painter.text(foot + vec2(0.0, 2.0), Align2::CENTER_TOP, row.place + 1, theme::regular(10.5), colors.weak);
        }
        let Some(moves) = moves(row) else {
            if has_room && row.listing.card().is_some() {
                painter.text(foot, Align2::CENTER_BOTTOM, "×", theme::bold(13.0), colors.bad);
            }
            continue;
        };
        let size = vec2((columns.width * 0.7).clamp(1.0, 40.0), (tallest * moves as f32 / most as f32).max(1.0));
        let bar = Align2::CENTER_BOTTOM.anchor_size(foot, size);
        painter.rect_filled(bar, if has_room { 3.0 } else { 0.0 }, colors.accent.gamma_multiply(0.55));
        if has_room {
            painter.text(bar.center_top(), Align2::CENTER_BOTTOM, moves, theme::regular(11.0), colors.text);
        }
    }
}
