//! What to ask the generator for. Most boards need only the first rows.

use egui::{CollapsingHeader, ComboBox, DragValue, Grid, RichText, Ui};

use crate::analysis::{capitalised, plural};
use crate::board::{Board, MAX_HELPERS, Symmetry};
use crate::editor::generator::{GeneratorInput, MOST_BOARDS, Settings};
use crate::editor::{Brush, Rule};
use crate::generate::{Ingredient, Request};
use crate::ui::dialogs::controls::size_fields;
use crate::ui::handle::Handle;
use crate::ui::widgets::heading;

/// Between a check box and its own label, and between that label and whatever follows.
const TO_OWN_LABEL: f32 = 5.0;
const TO_THE_NEXT: f32 = 18.0;
const FIRST_COLUMN: f32 = 110.0;
const MOST_MOVES: u32 = 1_000_000;
const MOST_BITS: f64 = 1e6;

pub(super) fn show(ui: &mut Ui, editor: &Handle) {
    let generator = editor.generator();
    let filled = generator.filled_board();
    let mut settings = generator.settings().clone();
    ui.spacing_mut().icon_spacing = TO_OWN_LABEL;
    ui.spacing_mut().item_spacing.y = 6.0;

    let mut fills = filled.is_some();
    ui.horizontal(|ui| {
        ui.selectable_value(&mut fills, false, "New boards");
        ui.selectable_value(&mut fills, true, "Fill this board");
    });
    match filled {
        Some(board) => what_stays(ui, board),
        None => size(ui, &mut settings.request.base),
    }
    ui.add_space(4.0);
    demands(ui, &mut settings);
    ui.add_space(4.0);
    heading(ui, "With");
    ingredients(ui, &mut settings.request);
    ui.add_space(2.0);
    CollapsingHeader::new("Rules and more").show_unindented(ui, |ui| more(ui, &mut settings, filled));

    if settings != *generator.settings() {
        editor.send(GeneratorInput::SetUp(Box::new(settings)));
    }
    if fills != filled.is_some() {
        editor.send(GeneratorInput::Fill(fills));
    }
}

fn columns(name: &str) -> Grid {
    Grid::new(name).num_columns(2).min_col_width(FIRST_COLUMN).spacing([TO_THE_NEXT, 5.0])
}

fn size(ui: &mut Ui, base: &mut Board) {
    let mut size = base.size();
    size_fields(ui, &mut size);
    if size != base.size() {
        let setup = base.setup.clone();
        *base = Board::empty(size);
        base.setup = setup;
    }
}

fn what_stays(ui: &mut Ui, board: &Board) {
    let text = match board.locks().count() {
        0 => format!("Only its size and rules stay. To keep cells, lock them first ({}).", Brush::Lock.key()),
        count => format!("Its size, its rules and {} stay.", plural(count, "locked cell")),
    };
    ui.label(RichText::new(text).size(12.0).weak());
}

fn demands(ui: &mut Ui, Settings { request, moves, difficulty, .. }: &mut Settings) {
    columns("demands").show(ui, |ui| {
        let mut has_moves = request.wanted.moves.is_some();
        if ui.checkbox(&mut has_moves, "Moves").changed() && has_moves {
            request.hardest = false;
        }
        ui.horizontal(|ui| {
            let fewest = DragValue::new(&mut moves.min).range(1..=MOST_MOVES).speed(0.2);
            ui.add_enabled(has_moves, fewest).accessible_name("Fewest moves");
            ui.weak("to");
            let most = DragValue::new(&mut moves.max).range(moves.min..=MOST_MOVES).speed(0.2);
            ui.add_enabled(has_moves, most).accessible_name("Most moves");
        });
        ui.end_row();

        let mut has_difficulty = request.wanted.difficulty.is_some();
        ui.checkbox(&mut has_difficulty, "Difficulty").on_hover_text("In bits. A move with a choice adds about one");
        ui.horizontal(|ui| {
            let least = DragValue::new(&mut difficulty.min).range(0.0..=MOST_BITS).speed(0.2).max_decimals(1);
            ui.add_enabled(has_difficulty, least).accessible_name("Least difficulty");
            ui.weak("to");
            let most = DragValue::new(&mut difficulty.max).range(difficulty.min..=MOST_BITS).speed(0.2).max_decimals(1);
            ui.add_enabled(has_difficulty, most).accessible_name("Most difficulty");
        });
        request.wanted.difficulty = has_difficulty.then_some(*difficulty);
        ui.end_row();

        ui.checkbox(&mut request.wanted.unique, "One solution");
        ui.checkbox(&mut request.wanted.no_traps, "No traps");
        ui.end_row();

        ui.checkbox(&mut request.hardest, "Hardest").on_hover_text("As many moves as can be found in the time");
        request.wanted.moves = (has_moves && !request.hardest).then_some(*moves);
        let rising = ui.add_enabled(!request.hardest, egui::Checkbox::new(&mut request.rising, "Rising"));
        rising.on_hover_text("Spreads the range of moves or difficulty evenly over the boards");
        request.rising &= !request.hardest;
        ui.end_row();
    });
}

fn ingredients(ui: &mut Ui, request: &mut Request) {
    columns("ingredients").show(ui, |ui| {
        for pair in Ingredient::ALL.chunks(2) {
            for &ingredient in pair {
                let mut is_in = request.with.contains(ingredient);
                ui.checkbox(&mut is_in, capitalised(ingredient.label()));
                request.with.set(ingredient, is_in);
            }
            if pair.len() == 2 {
                ui.end_row();
            }
        }
        ui.horizontal(|ui| {
            let helpers = DragValue::new(&mut request.helpers).range(0..=MAX_HELPERS).speed(0.05);
            ui.add(helpers).accessible_name("Number of helpers");
            ui.label("helpers");
        });
        ui.end_row();
    });
}

/// A board that is being `filled` has its own rules.
fn more(ui: &mut Ui, Settings { request, seconds, keeps_seed, .. }: &mut Settings, filled: Option<&Board>) {
    columns("more").show(ui, |ui| {
        for (mut rule, values) in Rule::of(&filled.unwrap_or(&request.base).setup).into_iter().zip(Rule::ALL) {
            let topic = capitalised(rule.topic());
            ui.label(&topic);
            ui.add_enabled_ui(filled.is_none(), |ui| {
                if choose(ui, &topic, &mut rule, values, Rule::label) {
                    rule.apply(&mut request.base.setup);
                }
            });
            ui.end_row();
        }
        ui.label("Symmetry");
        choose(ui, "Symmetry", &mut request.symmetry, &Symmetry::ALL, Symmetry::name);
        ui.end_row();

        let mut is_exact = request.obstacles.is_some();
        let mut count = request.obstacles.unwrap_or(filled.unwrap_or(&request.base).size().count() / 8);
        ui.checkbox(&mut is_exact, "Obstacles").on_hover_text("Exactly this many, besides locked ones");
        ui.add_enabled(is_exact, DragValue::new(&mut count).speed(0.2)).accessible_name("Number of obstacles");
        request.obstacles = is_exact.then_some(count);
        ui.end_row();

        ui.label("Boards");
        ui.add(DragValue::new(&mut request.count).range(1..=MOST_BOARDS).speed(0.1))
            .accessible_name("Number of boards");
        ui.end_row();

        ui.label("At most");
        ui.add(DragValue::new(seconds).range(1..=3600).suffix(" s")).accessible_name("Seconds");
        ui.end_row();

        ui.checkbox(keeps_seed, "Keep seed");
        ui.add_enabled(*keeps_seed, DragValue::new(&mut request.seed)).accessible_name("Seed number");
        ui.end_row();
    });
}

/// Returns whether another value was chosen.
fn choose<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    chosen: &mut T,
    values: &[T],
    label: fn(T) -> &'static str,
) -> bool {
    let before = *chosen;
    let list = ComboBox::from_id_salt(name).width(130.0).selected_text(capitalised(label(before)));
    let options = |ui: &mut Ui| {
        for &value in values {
            ui.selectable_value(chosen, value, capitalised(label(value)));
        }
    };
    list.show_ui(ui, options).response.accessible_name(format!("{name} of the boards"));
    *chosen != before
}
