//! The row of open boards above the canvas.

use egui::text::{LayoutJob, TextWrapping};
use egui::{CornerRadius, PointerButton, Rect, Role, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, pos2, vec2};

use super::handle::Handle;
use super::widgets::close_button;
use super::{keys, theme};
use crate::editor::compare::Against;
use crate::editor::{Command, Document, Input};
use crate::format::printable;

pub const HEIGHT: f32 = 30.0;
const WIDEST_TITLE: f32 = 170.0;

pub fn show(ui: &mut Ui, editor: &Handle) {
    // The row follows the shown tab when that changes, such as by key.
    let shown = editor.document().id();
    let followed = ui.scope_id().with("followed");
    let has_moved =
        ui.data_mut(|data| data.get_temp_mut_or_default::<Option<_>>(followed).replace(shown)) != Some(shown);
    ui.style_mut().always_scroll_the_only_direction = true;
    ScrollArea::horizontal().auto_shrink([false, true]).animated(false).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 1.0;
            for document in editor.documents() {
                let rect = tab(ui, editor, document);
                if has_moved && document.id() == shown {
                    ui.scroll_to_rect(rect, None);
                }
            }
        });
    });
}

fn tab(ui: &mut Ui, editor: &Handle, document: &Document) -> Rect {
    let colors = theme::colors(ui);
    let id = document.id();
    let is_shown = id == editor.document().id();
    let is_browsed = editor.browsed().is_some_and(|browsed| browsed.id() == id);
    let title = document.title();

    let ink = if is_shown { colors.text } else { colors.weak };
    let mut job = LayoutJob::simple_singleline(title.clone(), theme::regular(13.0), ink);
    job.wrap = TextWrapping::truncate_at_width(WIDEST_TITLE);
    for section in &mut job.sections {
        section.format.italics = is_browsed;
    }
    let galley = ui.painter().layout_job(job);
    let indent = if document.is_unsaved() { 24.0 } else { 12.0 };
    let (rect, response) = ui.allocate_exact_size(vec2(indent + galley.size().x + 30.0, HEIGHT), Sense::click());
    let description = format!("Tab: {title}{}", if document.is_unsaved() { ", unsaved" } else { "" });
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_shown, &description));

    let corners = CornerRadius { nw: 6, ne: 6, sw: 0, se: 0 };
    if is_shown {
        ui.painter().rect_filled(rect, corners, colors.backdrop);
        ui.painter().hline(rect.x_range().shrink(4.0), rect.top() + 1.0, (2.0, colors.accent));
    } else if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, corners, colors.hovered);
    }
    if document.is_unsaved() {
        ui.painter().circle_filled(rect.left_center() + vec2(14.0, 0.0), 3.5, colors.caution);
    }
    ui.painter().galley(pos2(rect.left() + indent, rect.center().y - galley.size().y / 2.0), galley, ink);

    let corner = Rect::from_center_size(rect.right_center() - vec2(15.0, 0.0), vec2(18.0, 18.0));
    let label = format!("Close {title} ({})", keys::brief(Command::CloseTab));
    let closer = close_button(&mut ui.new_child(UiBuilder::new().id_salt(id).max_rect(corner)), &label);
    if closer.clicked() || response.clicked_by(PointerButton::Middle) {
        editor.send(Input::CloseTab(id));
    } else if response.clicked() {
        editor.send(Input::ShowTab(id));
    }
    response.context_menu(|ui| menu(ui, editor, document));
    let place = document.path().map(|path| printable(&path.to_string_lossy()));
    let reuse = is_browsed.then(|| "The next board from the list takes this tab, unless you edit this one.".to_owned());
    let about: Vec<_> = place.into_iter().chain(reuse).collect();
    if !about.is_empty() {
        response.on_hover_text(about.join("\n"));
    }
    rect
}

fn menu(ui: &mut Ui, editor: &Handle, document: &Document) {
    let id = document.id();
    let shown = editor.document();
    if id != shown.id() && ui.button(format!("Compare with {}", shown.title())).clicked() {
        editor.send(Input::Compare(shown.id(), Against::Tab(id)));
    }
    if document.source().is_some() && ui.button(Command::CompareWithSaved.label()).clicked() {
        editor.send(Input::ShowTab(id));
        editor.send(Input::Compare(id, Against::SavedFile));
    }
    if ui.button(Command::CloseTab.label()).clicked() {
        editor.send(Input::CloseTab(id));
    }
}
