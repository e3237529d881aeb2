//! What a level is and does in the list and in the overview alike: its words, its marks, its menu, and dragging it.

use std::path::{Path, PathBuf};

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Color32, CursorIcon, DragAndDrop, FontId, Painter, Pos2, Rect, RectAlign, Response, Role, Sense, Tooltip, Ui, Vec2,
    vec2,
};

use crate::analysis::Verdict;
use crate::board::Dir;
use crate::editor::library::{Card, Row, marks};
use crate::editor::{Input, LevelInput, Source};
use crate::format::Refusal;
use crate::picture::{self, Point, marks::draw_trap};
use crate::ui::handle::Handle;
use crate::ui::widgets::plate;
use crate::ui::{surface, theme};

/// How near to the end of a scrolled view a dragged level makes it scroll.
const SCROLL_MARGIN: f32 = 28.0;

/// The file of the level that is being dragged.
struct Dragged(PathBuf);

/// A level as it is shown in this frame. Its card is read once, since another thread may fill it in at any moment.
pub struct Shown<'a> {
    pub row: &'a Row,
    card: Option<&'a Result<Card, Refusal>>,
    title: String,
    is_unsaved: bool,
    pub is_open: bool,
}

impl<'a> Shown<'a> {
    pub fn new(editor: &Handle, row: &'a Row) -> Self {
        let source = &row.listing.source;
        let document = editor.documents().iter().find(|document| document.source().as_ref() == Some(source));
        Self {
            row,
            card: row.listing.card(),
            title: document.map_or_else(|| row.listing.title(), |open| source.title(&open.board().setup.name)),
            is_unsaved: document.is_some_and(|document| document.is_unsaved()),
            is_open: document.is_some_and(|document| document.id() == editor.document().id()),
        }
    }

    pub fn card(&self) -> Option<&'a Card> {
        self.card?.as_ref().ok()
    }

    /// For the lesser words, which must also stand out from the open level's colour.
    fn weak(&self, colors: &theme::Colors) -> Color32 {
        if self.is_open { colors.text.gamma_multiply(0.8) } else { colors.weak }
    }

    /// Its verdict, or why it cannot be read.
    pub fn line(&self, colors: &theme::Colors) -> (String, Color32) {
        match self.card {
            Some(Ok(card)) if card.rating.verdict == Verdict::Unsolvable => (card.rating.brief(), colors.bad),
            Some(Ok(card)) => (card.rating.brief(), self.weak(colors)),
            Some(Err(refusal)) => (refusal.message.clone(), colors.bad),
            None => ("…".to_owned(), colors.weak),
        }
    }

    fn twin(&self) -> Option<String> {
        self.row.twin.map(|twin| format!("same as {}", twin + 1))
    }

    /// Its place, which a click opens it from, with `more` among its words.
    pub fn plate(&self, ui: &mut Ui, editor: &Handle, size: Vec2, fill: Color32, more: &[String]) -> Response {
        let colors = theme::colors(ui);
        let mut words = vec![self.title.clone(), self.line(colors).0];
        if let Some(card) = self.card() {
            words.push(card.size.to_string());
            words.extend(marks(card.rating).into_iter().map(str::to_owned));
        }
        words.extend(self.twin());
        words.extend_from_slice(more);
        let description = words.join(", ");
        let fill = if self.is_open { colors.selected } else { fill };
        let response = plate(ui, size, Role::ListBoxOption, &description, Some(self.is_open), fill);

        let source = &self.row.listing.source;
        let mut hint = vec![description];
        if let Source::File(file) = source {
            response.context_menu(|ui| menu(ui, editor, file));
            hint.push(source.name());
        }
        hint.extend(self.card().into_iter().flat_map(|card| card.rating.all_figures()));
        if response.clicked() {
            editor.send(Input::Browse(source.clone()));
        }
        // Beside it, where it hides no other row of the list.
        let mut tooltip = Tooltip::for_enabled(&response);
        tooltip.popup = tooltip.popup.align(RectAlign::RIGHT_START);
        if editor.prompt().is_none() {
            tooltip.show(|ui| ui.label(hint.join("\n")));
        }
        response
    }

    /// Its number and its name, on one line that ends at `right`.
    pub fn write_title(&self, painter: &Painter, at: Pos2, right: f32, colors: &theme::Colors) {
        let font = if self.is_open { theme::bold(13.0) } else { theme::regular(13.0) };
        let end = write(painter, &(self.row.place + 1).to_string(), font.clone(), self.weak(colors), at, right);
        let title = format!("{}{}", if self.is_unsaved { "*" } else { "" }, self.title);
        write(painter, &title, font, colors.text, Pos2::new(end + 5.0, at.y), right);
    }

    /// Its size, and signs for what a designer may want to mend.
    pub fn write_marks(&self, painter: &Painter, at: Pos2, right: f32, colors: &theme::Colors) {
        let Some(card) = self.card() else { return };
        let end = write(painter, &card.size.to_string(), theme::regular(11.0), self.weak(colors), at, right);
        let mut next = Point::new(end + 11.0, at.y + 7.0);
        surface::paint(painter, |pen| {
            if card.rating.has_traps() {
                draw_trap(pen, colors.palette, true, next, 4.5);
                next.x += 14.0;
            }
            if card.rating.has_several_solutions() {
                for aside in [-0.5, 4.5] {
                    let tip = next + Point::new(aside, 0.0);
                    picture::draw_chevron(pen, Dir::Right, tip, 3.5, 1.6, colors.palette.other_paths);
                }
                next.x += 14.0;
            }
        });
        if let Some(twin) = self.twin() {
            write(painter, &twin, theme::bold(11.0), colors.caution, Pos2::new(next.x - 4.0, at.y), right);
        }
    }

    /// Lets it be dragged, and another be dropped on either side of it. Levels follow each other in direction `flow`.
    pub fn reorder_by_dragging(&self, ui: &Ui, editor: &Handle, response: &Response, flow: Dir) {
        let Source::File(file) = &self.row.listing.source else { return };
        let rect = response.rect;
        response.interact(Sense::drag()).dnd_set_drag_payload(Dragged(file.clone()));
        let Some(dragged) = DragAndDrop::payload::<Dragged>(ui.ctx()) else { return };
        let colors = theme::colors(ui);
        if dragged.0 == *file {
            ui.painter().rect_filled(rect, 6.0, colors.panel.gamma_multiply(0.6));
        }
        let reach = rect.expand2(ui.spacing().item_spacing / 2.0).intersect(ui.clip_rect());
        let Some(pointer) = ui.ctx().pointer_latest_pos().filter(|&pointer| reach.contains(pointer)) else { return };
        let (is_after, ends) = match flow {
            Dir::Down if pointer.y > rect.center().y => (true, [reach.left_bottom(), reach.right_bottom()]),
            Dir::Down => (false, [reach.left_top(), reach.right_top()]),
            _ if pointer.x > rect.center().x => (true, [reach.right_top(), reach.right_bottom()]),
            _ => (false, [reach.left_top(), reach.left_bottom()]),
        };
        ui.ctx()
            .layer_painter(egui::LayerId::new(egui::Order::Foreground, response.id))
            .line_segment(ends, (3.0, colors.accent));
        if ui.input(|input| input.pointer.any_released()) {
            DragAndDrop::clear_payload(ui.ctx());
            let place = self.row.place + usize::from(is_after);
            editor.send(Input::Level(dragged.0.clone(), LevelInput::MoveBefore(place)));
        }
    }
}

/// Within a scrolled view: scrolls it while a level is dragged to its top or its bottom.
pub fn scroll_under_drag(ui: &Ui) {
    if !DragAndDrop::has_payload_of_type::<Dragged>(ui.ctx()) {
        return;
    }
    ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
    let Some(pointer) = ui.ctx().pointer_latest_pos() else { return };
    let calm: Rect = ui.clip_rect().shrink2(vec2(0.0, SCROLL_MARGIN));
    let beyond = pointer.y - pointer.y.min(calm.bottom()).max(calm.top());
    if beyond != 0.0 {
        let seconds = ui.input(|input| input.stable_dt).min(0.1);
        ui.scroll_with_delta_animation(vec2(0.0, -beyond * 20.0 * seconds), egui::style::ScrollAnimation::none());
        ui.ctx().request_repaint();
    }
}

/// Within a scrolled view: brings the open level, at `rect`, into sight whenever it has come to another `place`.
pub fn follow_open_level(ui: &Ui, place: Option<usize>, rect: impl FnOnce(usize) -> Rect) {
    let followed = ui.scope_id().with("followed");
    let last = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default::<Option<usize>>(followed), place));
    if let Some(place) = place.filter(|_| last != place) {
        ui.scroll_to_rect_animation(rect(place), None, egui::style::ScrollAnimation::none());
    }
}

/// One line of text, cut short at `right`. Returns where it ends.
pub fn write(painter: &Painter, text: &str, font: FontId, color: Color32, at: Pos2, right: f32) -> f32 {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, color);
    job.wrap = TextWrapping::truncate_at_width(right - at.x);
    let galley = painter.layout_job(job);
    let end = at.x + galley.size().x;
    painter.galley(at, galley, color);
    end
}

fn menu(ui: &mut Ui, editor: &Handle, file: &Path) {
    let items = [
        ("New level after this", Input::Level(file.to_owned(), LevelInput::NewAfter)),
        ("Duplicate", Input::Duplicate(file.to_owned())),
        ("Rename…", Input::Level(file.to_owned(), LevelInput::Rename)),
        ("Rename file…", Input::Rename(file.to_owned())),
        ("Delete", Input::Level(file.to_owned(), LevelInput::Delete)),
    ];
    for (label, input) in items {
        if ui.button(label).clicked() {
            editor.send(input);
        }
    }
}
