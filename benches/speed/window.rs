//! The whole window without a display. A frame is input, editor, layout and tessellation: all but the GPU's part.

use std::sync::Arc;
use std::time::{Duration, Instant};

use eframe::App as _;
use egui::{Context, Event, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2, vec2};
use ricochet::analysis::Topic;
use ricochet::board::{Anchor, Board, Dir, Movement, Orientation, Size, Terrain};
use ricochet::editor::files::dialog::{Dialog, Picked, Wanted};
use ricochet::editor::jobs::Jobs;
use ricochet::editor::{Command, Editor, Effect, Form, Host, Input, Pointer, Reply, Tool, View};
use ricochet::format::ron;
use ricochet::generate::improve::Aim;
use ricochet::picture::{Layer, Point};
use ricochet::storage;
use ricochet::ui::App;

use crate::boards::{assortment, random, square};
use crate::{median, once};

const FRAME: Duration = Duration::from_micros(16_667);

struct Window {
    ctx: Context,
    app: App,
    began: Instant,
    folder: tempfile::TempDir,
}

impl Window {
    fn new() -> Self {
        let ctx = Context::default();
        let folder = tempfile::tempdir().unwrap();
        let picker = Arc::new(|dialog: &Dialog| match &dialog.wanted {
            Wanted::NewFile { name, .. } => Picked::Path(dialog.folder.join(name)),
            _ => Picked::Cancelled,
        });
        let data_folder = Some(folder.path().join("data"));
        let host = Host {
            jobs: Jobs::new(Arc::new(|| ())),
            picker,
            trash: Arc::new(|file| std::fs::remove_file(file)),
            data_folder,
        };
        let app = App::new(&eframe::CreationContext::_new_kittest(ctx.clone()), host, None);
        let mut window = Self { ctx, app, began: Instant::now(), folder };
        window.settle();
        window
    }

    fn open(&mut self, board: &Board) -> Duration {
        let file = self.folder.path().join(format!("{}.ron", self.app.editor.documents().len()));
        std::fs::write(&file, ron::write(board)).unwrap();
        self.act(|editor| editor.send(Input::Open(file)))
    }

    fn frame(&mut self, events: Vec<Event>) -> Duration {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 800.0)));
        let input =
            RawInput { screen_rect, events, time: Some(self.began.elapsed().as_secs_f64()), ..RawInput::default() };
        let draw = || {
            let mut output = self.ctx.run_ui(input, |ui| {
                let frame = &mut eframe::Frame::_new_kittest();
                self.app.logic(&ui.ctx().clone(), frame);
                self.app.ui(ui, frame);
            });
            output.textures_delta.clear();
            self.ctx.tessellate(output.shapes, output.pixels_per_point)
        };
        once(draw).0
    }

    /// Runs frames at 60 a second until nothing is under way, or for three seconds. Returns the longest.
    fn settle(&mut self) -> Duration {
        let began = Instant::now();
        let mut longest = self.frame(Vec::new());
        while self.app.editor.busy().is_some()
            || (self.app.editor.is_working() && began.elapsed() < Duration::from_secs(3))
        {
            std::thread::sleep(FRAME);
            longest = longest.max(self.frame(Vec::new()));
        }
        longest
    }

    /// Runs frames until nothing is under way, however long that takes.
    fn finish(&mut self) {
        while self.app.editor.is_working() {
            self.settle();
        }
    }

    /// The longest that the window does not answer, during and after an action.
    fn act(&mut self, action: impl FnOnce(&mut Editor)) -> Duration {
        (once(|| action(&mut self.app.editor)).0 + self.frame(Vec::new())).max(self.settle())
    }

    fn run(&mut self, commands: &[Command]) -> Duration {
        commands.iter().map(|&command| self.act(|editor| editor.send(command))).max().unwrap()
    }

    fn button(&mut self, pos: Pos2, pressed: bool) -> Duration {
        self.frame(vec![
            Event::PointerMoved(pos),
            Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE },
        ])
    }

    /// The frames of a drag across the middle of the board.
    fn drag(&mut self, steps: u16) -> Vec<Duration> {
        let at = |step: u16| pos2(606.0, 435.0) + vec2(1.0, 0.8) * (f32::from(step) / f32::from(steps) - 0.5) * 400.0;
        let mut frames = vec![self.button(at(0), true)];
        for step in 1..=steps {
            std::thread::sleep(FRAME);
            frames.push(self.frame(vec![Event::PointerMoved(at(step))]));
        }
        frames.push(self.button(at(steps), false));
        self.frame(vec![Event::PointerGone]);
        frames
    }
}

/// From an edit to the stops and the path, on each board of the folder that `BOARDS` names, or else on the samples.
pub fn edits() {
    let folder = std::env::var_os("BOARDS").unwrap_or("boards".into());
    let mut delays = Vec::new();
    let mut in_the_frame = 0;
    for file in crate::boards::files_in(folder.as_ref()) {
        let mut window = Window::new();
        window.open(&storage::load(&file).unwrap().board);
        window.run(&[Command::Orient(Orientation::FLIP_VERTICAL)]);
        let is_known =
            |editor: &Editor| [Topic::Stops, Topic::Solution].iter().all(|&topic| editor.findings().is_settled(topic));
        let (delay, ()) = once(|| {
            window.app.editor.send(Command::Undo);
            window.frame(Vec::new());
            in_the_frame += usize::from(is_known(&window.app.editor));
            while !is_known(&window.app.editor) {
                std::thread::sleep(Duration::from_micros(200));
                window.frame(Vec::new());
            }
        });
        delays.push((delay, file));
    }
    let (longest, file) = delays.iter().max().unwrap();
    let middle = median(delays.iter().map(|&(delay, _)| delay).collect());
    println!(
        "{in_the_frame} of {} in the same frame; median {middle:.1?}, at most {longest:.1?} ({})",
        delays.len(),
        file.display()
    );
}

/// From one click on a large board to its new path, and to its stops.
pub fn replanning() {
    println!("| Board | Click on | To the path, median | Longest | To the stops, median |");
    let mut boards = assortment();
    boards.retain(|(name, _)| ["1000x1000", "4096x4096", "one lane", "all rough"].contains(name));
    boards.push(("4096x4096, Walk", random(square(4096), 15, Movement::Walk, 1)));
    for (name, board) in boards {
        let mut window = Window::new();
        window.open(&board);
        window.finish();
        let path = Arc::clone(&window.app.editor.findings().route().unwrap().path);
        let rng = &mut fastrand::Rng::with_seed(1);
        for is_on_path in [false, true] {
            let mut to_path = Vec::new();
            let mut to_stops = Vec::new();
            for _ in 0..11 {
                let cell = match is_on_path {
                    true => path.moves[rng.usize(1..path.moves.len())].from,
                    false => board.size().cell_at(rng.usize(..board.size().count())),
                };
                let point = Point::new(f32::from(cell.col) + 0.5, f32::from(cell.row) + 0.5);
                let began = Instant::now();
                window.app.editor.send(Pointer::Press { point, erases: board.terrain(cell) == Terrain::Obstacle });
                window.app.editor.send(Pointer::Release);
                assert!(window.app.editor.document().is_unsaved());
                window.frame(Vec::new());
                for (topic, delays) in [(Topic::Solution, &mut to_path), (Topic::Stops, &mut to_stops)] {
                    while !window.app.editor.findings().is_settled(topic) {
                        std::thread::sleep(Duration::from_micros(200));
                    }
                    delays.push(began.elapsed());
                }
                window.run(&[Command::Undo]);
                window.finish();
            }
            let place = if is_on_path { "the path" } else { "any cell" };
            let longest = *to_path.iter().max().unwrap();
            println!("| {name} | {place} | {:.1?} | {longest:.1?} | {:.1?} |", median(to_path), median(to_stops));
        }
    }
}

pub fn painting() {
    println!(
        "| Board | Edit to overlay | Frame while painting, median and 95th percentile: fitted | 7 points a cell | 18 points |"
    );
    for (name, board) in assortment() {
        let mut window = Window::new();
        window.open(&board);
        window.drag(1);
        let delays = (0..5).map(|turn| {
            window.settle();
            let (delay, ()) = once(|| {
                window.app.editor.send(if turn % 2 == 0 { Command::Undo } else { Command::Redo });
                window.frame(Vec::new());
                while !window.app.editor.findings().is_settled(Topic::Solution) {
                    std::thread::sleep(Duration::from_micros(200));
                }
            });
            delay
        });
        let delay = median(delays.collect());
        let frames = [None, Some(7.0), Some(18.0)].map(|cell| {
            if let Some(cell) = cell {
                let camera = window.app.editor.document().camera;
                let factor = cell / camera.frame(board.size()).cell;
                window.app.editor.send(View::Zoom { factor, anchor: camera.window.centre() });
            }
            window.settle();
            let mut frames = window.drag(60);
            frames.sort();
            format!("{:.1?}, {:.1?}", frames[frames.len() / 2], frames[frames.len() * 95 / 100])
        });
        println!("| {name} | {delay:.1?} | {} |", frames.join(" | "));
    }

    let mut window = Window::new();
    window.open(&random(square(4096), 15, Movement::Slide, 1));
    let editor = &mut window.app.editor;
    let rng = &mut fastrand::Rng::with_seed(1);
    for _ in 0..10_000 {
        let start = Point::new(rng.f32() * 4000.0, rng.f32() * 4000.0);
        editor.send(Pointer::Press { point: start, erases: false });
        editor.send(Pointer::Drag(start + Point::new(90.0, 60.0)));
        editor.send(Pointer::Release);
    }
    window.settle();
    let mut undos: Vec<_> =
        (0..10_000).map(|_| once(|| window.app.editor.send(Command::Undo)).0 + window.frame(Vec::new())).collect();
    assert!(!window.app.editor.document().is_unsaved());
    undos.sort();
    println!(
        "10,000 strokes on 4096x4096, each undone with its frame: median {:.1?}, 99th percentile {:.1?}, longest {:.1?}",
        undos[5000], undos[9900], undos[9999]
    );
}

pub fn actions() {
    type Action = (&'static str, fn(&mut Window) -> Duration);
    fn with_tool(window: &mut Window, tool: Tool) -> Duration {
        window.run(&[Command::UseTool(tool)]);
        window.drag(4).into_iter().chain([window.settle(), window.run(&[Command::Undo])]).max().unwrap()
    }
    fn with_layer(window: &mut Window, layer: Layer) -> Duration {
        window.run(&[Command::ToggleLayer(layer); 2])
    }
    let actions: [Action; 16] = [
        ("line", |window| with_tool(window, Tool::Line)),
        ("filled rectangle", |window| with_tool(window, Tool::FilledRectangle)),
        ("fill", |window| with_tool(window, Tool::Fill)),
        ("zoom", |window| {
            window.run(&[Command::ZoomIn, Command::ZoomIn, Command::ZoomIn, Command::ZoomIn, Command::Fit])
        }),
        ("other paths", |window| with_layer(window, Layer::OtherPaths)),
        ("what-if", |window| with_layer(window, Layer::WhatIf)),
        ("roles", |window| with_layer(window, Layer::Roles)),
        ("waves", |window| window.run(&[Command::PlayWaves, Command::Cancel])),
        ("rotate", |window| window.run(&[Command::Orient(Orientation::CLOCKWISE), Command::Undo])),
        ("resize", |window| {
            let size = window.app.editor.board().size();
            let smaller = Size::clamped(size.width() - 1, size.height() - 1);
            let document = window.app.editor.document().id();
            window.run(&[Command::Resize]);
            window.app.editor.send(Input::FillIn(Form::Resize {
                document,
                size: smaller,
                anchors: (Anchor::End, Anchor::End),
            }));
            window.act(|editor| editor.send(Reply::ACCEPT)).max(window.run(&[Command::Undo]))
        }),
        ("move selection", |window| {
            with_tool(window, Tool::Select).max(window.run(&[
                Command::MoveSelection(Dir::Down),
                Command::Undo,
                Command::Cancel,
            ]))
        }),
        ("copy and paste", |window| {
            window.run(&[Command::SelectAll]);
            let editor = &mut window.app.editor;
            editor.send(Command::Copy);
            while editor.busy().is_some() {
                editor.tick(0.0);
            }
            let Some(Effect::CopyText(text)) = editor.take_effects().pop() else { panic!("nothing was copied") };
            window.act(|editor| editor.send(Input::Paste { text, as_board: false })).max(window.run(&[Command::Cancel]))
        }),
        ("play", |window| {
            window.run(&[
                Command::TogglePlay,
                Command::Slide(Dir::Down),
                Command::Slide(Dir::Right),
                Command::Hint,
                Command::Cancel,
            ])
        }),
        ("make harder", |window| window.run(&[Command::Improve(Aim::Harder)])),
        ("export", |window| window.run(&[Command::Export]).max(window.act(|editor| editor.send(Reply::ACCEPT)))),
        ("save", |window| window.run(&[Command::Orient(Orientation::FLIP_VERTICAL), Command::Save])),
    ];
    println!("| Longest stall, ms | open | {} |", actions.map(|(name, _)| name).join(" | "));
    for (name, board) in assortment() {
        let mut window = Window::new();
        let stalls: Vec<_> =
            [window.open(&board)].into_iter().chain(actions.map(|(_, action)| action(&mut window))).collect();
        println!(
            "| {name} | {} |",
            stalls.iter().map(|stall| stall.as_millis().to_string()).collect::<Vec<_>>().join(" | ")
        );
    }
}

pub fn tabs() {
    for count in [1, 20] {
        let mut window = Window::new();
        for seed in 0..count {
            window.open(&random(square(256), 15, Movement::Slide, seed));
            window.drag(1);
        }
        let mut frames = window.drag(200);
        frames.sort();
        let switch = |_| {
            let frame = once(|| window.app.editor.send(Command::NextTab)).0 + window.frame(Vec::new());
            assert!(window.app.editor.findings().is_settled(Topic::Solution), "the path comes in the same frame");
            window.settle();
            frame
        };
        let switches = median((0..40).map(switch).collect());
        println!(
            "{count} unsaved boards of 256x256: a frame while painting {:.1?}, 95th percentile {:.1?}; switching {switches:.1?}",
            frames[frames.len() / 2],
            frames[frames.len() * 95 / 100]
        );
    }
}

pub fn folder() {
    let mut window = Window::new();
    let folder = window.folder.path().join("pack");
    std::fs::create_dir(&folder).unwrap();
    for seed in 0..1000 {
        let board = random(square(16), 15, Movement::Slide, seed);
        std::fs::write(folder.join(format!("{seed}.ron")), ron::write(&board)).unwrap();
    }
    let (listing, _) = once(|| window.act(|editor| editor.send(Input::Open(folder))));
    assert!(window.app.editor.library().shown().iter().filter(|row| row.listing.card().is_some()).count() == 1000);
    let steps = (0..200).map(|_| once(|| window.app.editor.send(Command::NextBoard)).0 + window.frame(Vec::new()));
    println!(
        "1,000 boards of 16x16 are listed in {listing:.0?}; going to the next, with the list scrolling, takes {:.1?}",
        median(steps.collect())
    );
    for view in ["list", "overview"] {
        let mut frames = Vec::new();
        for command in [Command::MoveLevelDown, Command::Undo].repeat(100) {
            std::thread::sleep(FRAME);
            frames.push(once(|| window.app.editor.send(command)).0 + window.frame(Vec::new()));
        }
        frames.sort();
        println!("Reordering them in the {view} takes {:.1?}, 95th percentile {:.1?}", frames[100], frames[190]);
        window.run(&[Command::ToggleOverview]);
    }
}
