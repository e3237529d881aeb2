//! Acting while a task, a save, a question or a dialog is still open.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use fastrand::Rng;
use ricochet::analysis::Topic;
use ricochet::board::{Anchor, Orientation, Size, Terrain, Terrains};
use ricochet::editor::command::{Mode, entries};
use ricochet::editor::jobs::{Jobs, Lane};
use ricochet::editor::{Brush, Command, Effect, Form, Input, Pointer, Prompt, Reply, Tool};
use ricochet::format::{read_str, ron};
use ricochet::generate::improve::Aim;
use ricochet::picture::Point;
use ricochet::search::{Budget, Halt};

use crate::support::boards::{self, board, file};
use crate::support::eventually;
use crate::support::headless::{Headless, at};
use crate::support::program::Folder;

/// `a.ron` has a comment and holds `R..G`, and the editor `R.DG`.
fn edited(comment: &str) -> (Headless, Folder) {
    let folder = Folder::with(&[("a.ron", &(comment.to_owned() + &file("R..G"))), ("b.ron", &file("RG"))]);
    let mut desk = Headless::opening(&folder, "a.ron");
    desk.click(0, 2);
    (desk, folder)
}

#[test]
fn a_file_that_changes_behind_a_question_is_not_overwritten() {
    let (mut desk, folder) = edited("// Mine.\n");
    desk.input(Command::Save);
    folder.write("a.ron", file("R~~G"));
    desk.answer("Save without them");
    assert!(desk.question().starts_with("Replace the newer file?"));
    folder.write("a.ron", file("R**G"));
    desk.answer("Replace it");
    assert!(desk.question().starts_with("Replace the newer file?") && folder.read("a.ron") == file("R**G"));
    desk.answer("Replace it");
    assert_eq!(folder.read("a.ron"), file("R.DG"));
}

#[test]
fn an_answer_acts_on_the_document_that_asked() {
    let (mut desk, folder) = edited("// Mine.\n");
    desk.input(Command::Save);
    desk.input(Input::Open(folder.path("b.ron")));
    desk.answer("Save without them");
    assert_eq!((folder.read("a.ron"), folder.read("b.ron")), (file("R.DG"), file("RG")));

    desk.input(Command::Resize);
    desk.input(Input::Open(folder.path("a.ron")));
    desk.accept_form(|form| {
        if let Form::Resize { size, .. } = form {
            *size = Size::clamped(3, 1);
        }
    });
    assert_eq!((&*desk.tabs(), desk.documents()[1].board()), ("[a.ron] b.ron*", &board("RG.")));
}

#[test]
fn escape_cancels_a_task_and_what_follows_it_but_never_a_save() {
    let (mut desk, folder) = edited("");
    let _hold = desk.hold(Lane::Task);
    for command in [Command::Improve(Aim::FarthestGoal), Command::Undo, Command::Save] {
        desk.send(command);
    }
    assert_eq!((desk.busy(), folder.read("a.ron")), (Some(("Looking for a change", true)), file("R..G")));
    desk.input(Command::Cancel);
    assert_eq!(folder.read("a.ron"), file("R.DG"));
}

#[test]
fn commands_wait_for_their_own_documents_task_in_order() {
    let (mut desk, folder) = edited("");
    let hold = desk.hold(Lane::Task);
    desk.send(Command::Orient(Orientation::FLIP_HORIZONTAL));
    desk.send(Command::Save);
    let document = desk.document().id();
    desk.send(Input::SetName(document, "Typed meanwhile".to_owned()));
    desk.send(Input::Open(folder.path("b.ron")));
    desk.until("the other tab", |editor| editor.documents().len() == 2);
    drop(hold);
    desk.settle();
    let saved = folder.board("a.ron");
    assert!(saved.same_puzzle(&board("GD.R")) && &*saved.setup.name == "Typed meanwhile");
    assert_eq!(desk.tabs(), "a.ron [b.ron]");
}

#[test]
fn a_fill_and_saves_around_it_all_happen_in_order() {
    let (mut desk, folder) = edited("");
    desk.input(Command::UseTool(Tool::Fill));
    let hold = desk.hold(Lane::Disk);
    desk.send(Command::Save);
    desk.draw(at(0, 1), at(0, 1), false);
    desk.until("the fill", |editor| *editor.board() == board("RDDG"));
    drop(hold);
    desk.settle();
    assert!(folder.read("a.ron") == file("R.DG") && desk.is_unsaved());

    let hold = desk.hold(Lane::Disk);
    for command in [Command::Save, Command::Undo, Command::Undo, Command::Save, Command::Quit] {
        desk.send(command);
    }
    assert!(desk.take_effects().is_empty());
    drop(hold);
    desk.settle();
    assert!(desk.prompt().is_none(), "{}", desk.question());
    assert_eq!((folder.read("a.ron"), desk.take_effects()), (file("R..G"), vec![Effect::Quit]));
}

#[test]
fn nothing_but_its_own_answer_ends_a_file_dialog() {
    let (mut desk, folder) = edited("");
    let hold = desk.hold(Lane::Dialog);
    desk.dialogs.will_pick(folder.path("new.ron"));
    desk.send(Command::SaveAs);
    for input in [Command::Cancel.into(), Command::CloseTab.into(), Input::Open(folder.path("b.ron"))] {
        desk.send(input);
    }
    desk.until("the other tab", |editor| editor.documents().len() == 2);
    drop(hold);
    desk.settle();
    assert_eq!((folder.read("new.ron"), &*desk.tabs()), (file("R.DG"), "[b.ron]"));
}

#[test]
fn playing_a_board_that_is_being_solved_starts_no_second_search() {
    let folder = Folder::with(&[("a.ron", &file("R.G./...H"))]);
    let mut desk = Headless::start(&folder);
    let search = desk.hold(Lane::Analysis(Topic::Solution));
    let _hints = desk.hold(Lane::Hint);
    desk.send(Input::Open(folder.path("a.ron")));
    desk.until("the board", |editor| editor.documents().len() == 2);
    desk.send(Command::TogglePlay);
    desk.send(Command::Hint);
    drop(search);
    desk.until("the hint", |editor| editor.play().unwrap().hint().is_some());
}

#[test]
fn a_burst_of_jobs_shares_a_few_threads_and_one_memory_limit() {
    let jobs = Jobs::new(Arc::new(|| ()));
    let threads = Arc::new(Mutex::new(HashSet::new()));
    let start = |_| {
        let threads = Arc::clone(&threads);
        jobs.start(Lane::Task, move |_| threads.lock().unwrap().insert(std::thread::current().id()))
    };
    for job in (0..50).map(start).collect::<Vec<_>>() {
        eventually("the job ends", || job.wait_until(Instant::now()).is_some());
    }
    assert!(threads.lock().unwrap().len() <= Lane::Task.threads());

    let most = jobs.budget().reserve(1500 << 20).unwrap();
    assert_eq!(jobs.budget().reserve(1500 << 20).err(), Some(Halt::OutOfMemory));
    drop(most);
    assert!(jobs.budget().reserve(1500 << 20).is_ok());
}

/// Sends one piece of input, of any kind that leaves the tab open.
fn act_at_random(desk: &mut Headless, commands: &[Command], clipboard: &str, rng: &mut Rng) {
    let size = desk.board().size();
    let point =
        Point::new(rng.f32() * f32::from(size.width() + 2) - 1.0, rng.f32() * f32::from(size.height() + 2) - 1.0);
    let document = desk.document().id();
    let input = match (rng.u8(..40), desk.prompt()) {
        (0..30, Some(Prompt::Form(Form::Resize { document, .. }))) => {
            let size = Size::clamped(rng.u16(1..10), rng.u16(1..10));
            let form = Form::Resize { document: *document, size, anchors: (Anchor::Middle, Anchor::End) };
            desk.send(Input::FillIn(form));
            Reply::ACCEPT.into()
        }
        (0..30, Some(_)) => Reply::Dismiss.into(),
        (0..6, _) => Pointer::Press { point, erases: rng.u8(..3) == 0 }.into(),
        (6..12, _) => Pointer::Drag(point).into(),
        (12..15, _) => Pointer::Release.into(),
        (15, _) => Input::Paste { text: clipboard.to_owned(), as_board: false },
        (16, _) => Input::SetName(document, rng.u8(..).to_string()),
        (17, _) => Command::Cancel.into(),
        (18, _) if document != desk.documents()[0].id() => Input::ShowTab(desk.documents()[0].id()),
        (19..21, _) => Command::UseBrush(rng.choice(Brush::all().collect::<Vec<_>>()).unwrap()).into(),
        _ => commands[rng.usize(..commands.len())].into(),
    };
    desk.send(input);
}

#[test]
fn thousands_of_random_commands_undo_and_redo_and_lose_no_save() {
    let on_the_board = entries().filter(|(group, _)| !["File", "Pack", "Generate", "Help"].contains(&group.menu));
    let commands: Vec<_> =
        on_the_board.filter(|(group, _)| group.submenu != Some("Copy as")).map(|(_, entry)| entry.command).collect();
    let commands: Vec<_> = commands.into_iter().filter(|&command| command != Command::TogglePractice).collect();
    let mut painted = Terrains::default();
    for seed in 0..4 {
        let rng = &mut Rng::with_seed(seed);
        let first = boards::random(Size::clamped(8, 6), 2, rng);
        let folder = Folder::with(&[("a.ron", &ron::write(&first))]);
        let mut desk = Headless::opening(&folder, "a.ron");
        // A board that is filled with gems has no end of positions. With little memory, its search soon gives up.
        let _most_memory = desk.jobs.budget().reserve((Budget::DEFAULT_MIB - 4) << 20).unwrap();
        let own_tab = desk.document().id();
        let mut clipboard = "D".to_owned();
        let mut changes = 0;
        for round in 0..60 {
            // The first steps of a round come while a task, a save or a dialog is held open.
            let lane = [Lane::Task, Lane::Disk, Lane::Dialog][round % 3];
            desk.input(Input::ShowTab(own_tab));
            while desk.prompt().is_some() || desk.mode() != Mode::Editing {
                desk.send(Reply::Dismiss);
                desk.input(Command::Cancel);
            }
            let mut hold = Some(desk.hold(lane));
            let saved = folder.path(&format!("{round}.ron"));
            desk.dialogs.will_pick(saved.clone());
            desk.send(Command::Orient(Orientation::FLIP_VERTICAL));
            desk.send(Command::SaveAs);

            for step in 0..40 {
                let before = desk.documents()[0].board().clone();
                act_at_random(&mut desk, &commands, &clipboard, rng);
                hold.take_if(|_| step == 8);
                if hold.is_none() {
                    desk.until("the task ends", |editor| editor.busy().is_none());
                }
                if let Some(Effect::CopyText(text)) = desk.take_effects().pop() {
                    clipboard = text;
                }
                assert_eq!(&read_str(&ron::write(desk.board())).unwrap().board, desk.board());
                assert!(desk.findings().board.same_puzzle(desk.board()));
                painted = painted.union(desk.board().grid().specials());
                changes += usize::from(before != *desk.documents()[0].board());
            }
            while desk.prompt().is_some() {
                desk.input(Reply::Dismiss);
            }
            desk.settle();
            assert!(saved.exists() && desk.documents()[0].path() == Some(&saved), "seed {seed}, round {round}");
        }

        desk.input(Input::ShowTab(own_tab));
        desk.input(Pointer::Release);
        while desk.mode() != Mode::Editing {
            desk.input(Command::Cancel);
        }
        let mut exhaust = |command| {
            while desk.can_run(command) {
                desk.send(command);
            }
            desk.board().clone()
        };
        let last = exhaust(Command::Redo);
        assert!(changes > 150, "{changes}");
        assert_eq!(exhaust(Command::Undo), first);
        assert_eq!(exhaust(Command::Redo), last);
        assert_eq!(folder.board("a.ron"), first);
    }
    let mut kinds = Terrain::ALL.into_iter().filter(|terrain| terrain.is_special() && terrain.about().key.is_some());
    assert!(kinds.all(|terrain| painted.contains(terrain)), "{painted:?}");
}
