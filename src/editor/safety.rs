//! What happens behind the user's back: recovery copies, and changes to the file by other programs.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::document::{Document, file_name};
use super::job::{Job, Wake};
use super::library::Source;
use super::prompt::Choice;
use super::{Editor, Play, task};
use crate::analysis::plural;
use crate::search::Budget;
use crate::storage::recovery::{self, Keeper, Orphan};
use crate::storage::{Fingerprint, Loaded, Watch, Watcher};

#[derive(Default)]
pub(super) struct Safety {
    keeper: Option<Keeper>,
    /// Whether the keeper has been told of every change, and whether it holds a copy.
    pub is_up_to_date: bool,
    has_copy: bool,
    orphans: Option<Job<(Vec<Orphan>, Vec<PathBuf>)>>,
    watcher: Option<(Watcher, Watch)>,
}

impl Safety {
    pub fn new(folder: Option<&Path>, wake: &Wake) -> Self {
        let Some(folder) = folder.map(Path::to_owned) else { return Self::default() };
        let woken = Arc::clone(wake);
        let keeper = Some(Keeper::new(folder.clone(), move || woken()));
        Self {
            keeper,
            orphans: Some(Job::start(wake, Budget::default(), move |_| recovery::orphans(&folder))),
            ..Self::default()
        }
    }

    pub fn is_working(&self) -> bool {
        self.orphans.is_some()
    }

    /// The user has given the board up, or saved it.
    pub fn close(&mut self) {
        self.keeper.take().iter().for_each(|keeper| keeper.forget(0));
    }
}

impl Editor {
    pub(super) fn watch_file(&mut self) {
        let wake = Arc::clone(&self.host.wake);
        self.safety.watcher = self.document.path().map(|path| {
            let watcher = Watcher::new(move || wake());
            let watch = watcher.watch(path, crate::storage::stamp(path));
            (watcher, watch)
        });
        self.safety.is_up_to_date = false;
    }

    pub(super) fn keep_safe(&mut self) {
        let Safety { keeper, is_up_to_date, has_copy, .. } = &mut self.safety;
        if let Some(keeper) = keeper.as_ref().filter(|_| !std::mem::replace(is_up_to_date, true)) {
            match (self.document.is_unsaved(), std::mem::replace(has_copy, self.document.is_unsaved())) {
                (true, _) => keeper.keep(0, self.document.board().clone(), self.document.file.clone()),
                (false, true) => keeper.forget(0),
                (false, false) => {}
            }
        }
        if let Some(failure) = keeper.as_ref().and_then(Keeper::take_failure) {
            self.warn(failure);
        }

        if self.task.is_some() || self.is_dragging() || self.prompt().is_some() {
            return;
        }
        if let Some(found) = self.safety.orphans.as_ref().and_then(Job::poll) {
            self.safety.orphans = None;
            let (orphans, damaged) = found.unwrap_or_default();
            damaged.iter().for_each(|file| {
                self.warn(format_args!("a damaged recovery copy was set aside as {}", file.display()))
            });
            self.offer(orphans);
        } else if self.safety.watcher.as_ref().is_some_and(|(_, watch)| watch.take_change()) {
            self.look_at_file();
        }
    }

    /// Offers the newest orphan. The others wait for the next start, unless it is turned down.
    fn offer(&mut self, mut orphans: Vec<Orphan>) {
        let Some(orphan) = orphans.pop() else { return };
        let name = orphan.origin.as_ref().map_or("an untitled board".to_owned(), |origin| file_name(&origin.path));
        let minutes = orphan.written.elapsed().unwrap_or_default().as_secs() / 60;
        let age = match minutes {
            0..120 => plural(minutes, "minute"),
            120..2880 => format!("{} hours", minutes / 60),
            _ => format!("{} days", minutes / 1440),
        };
        let more =
            if orphans.is_empty() { String::new() } else { format!(" Other copies waiting: {}.", orphans.len()) };
        let text = format!("Ricochet ended with unsaved changes to {name} ({}), {age} ago.{more}", orphan.board.size());

        // Each answer needs the orphans, and only one is given.
        let offered = Arc::new(Mutex::new(Some((orphan, orphans))));
        let take = move || offered.lock().ok()?.take();
        let (for_restore, for_discard, for_later) = (take.clone(), take.clone(), take);
        let restore = move |editor: &mut Self| for_restore().into_iter().for_each(|(orphan, _)| editor.restore(orphan));
        let choices = vec![
            Choice::new("Restore", move |editor| editor.guard(restore)),
            Choice::new("Discard", move |editor| {
                for_discard().into_iter().for_each(|(orphan, rest)| {
                    orphan.discard();
                    editor.offer(rest);
                });
            }),
            Choice::new("Later", move |editor| for_later().into_iter().for_each(|(_, rest)| editor.offer(rest))),
        ];
        self.ask("Restore unsaved work?", text, choices);
    }

    fn restore(&mut self, orphan: Orphan) {
        let source = orphan.origin.as_ref().map(|origin| Source::File(origin.path.clone()));
        self.install(Document::unsaved(orphan.board.clone(), orphan.origin.clone()), source);
        if let Some(keeper) = &self.safety.keeper {
            keeper.adopt(0, orphan);
        }
        self.safety.has_copy = true;
    }

    fn look_at_file(&mut self) {
        let Some(origin) = self.document.file.clone() else { return };
        self.start_errand("Reading the changed file", move |_| {
            let now = Fingerprint::of_file(&origin.path).unwrap_or(origin.fingerprint);
            let loaded = (now.is_some() && now != origin.fingerprint).then(|| Loaded::read(&origin.path));
            task::then(move |editor| {
                let name = file_name(&origin.path);
                match loaded {
                    None if now.is_some() => {}
                    None => editor.lose_file(format_args!("{name} was deleted. The board is still open, and unsaved")),
                    Some(Err(refusal)) => {
                        editor.lose_file(format_args!("the file {name} has changed and cannot be read ({refusal})"))
                    }
                    Some(Ok(loaded)) if editor.document.is_unsaved() && loaded.reading.board != *editor.board() => {
                        let choices = vec![
                            Choice::new("Reload", move |editor| editor.reload(loaded)),
                            Choice::new("Keep mine", |editor| editor.forget_saved()),
                        ];
                        editor.ask(
                            format_args!("{name} has changed on disk"),
                            "You have unsaved changes too. After a reload, Undo brings them back.",
                            choices,
                        );
                    }
                    Some(Ok(loaded)) => editor.reload(loaded),
                }
                editor.library.refresh();
            })
        });
    }

    /// The file no longer holds what this window took it to hold.
    fn forget_saved(&mut self) {
        self.document.set_saved(None);
        self.safety.is_up_to_date = false;
    }

    fn lose_file(&mut self, warning: impl std::fmt::Display) {
        self.forget_saved();
        self.warn(warning);
    }

    fn reload(&mut self, Loaded { reading, fingerprint }: Loaded) {
        self.release();
        self.replace_board("reload", reading.board.clone());
        self.document.set_saved(Some(reading.board));
        if let Some(origin) = &mut self.document.file {
            (origin.fingerprint, origin.has_comments) = (Some(fingerprint), reading.has_comments);
        }
        self.play = self.play.take().and_then(|_| Play::new(self.board()).ok());
        self.tell(format_args!("Reloaded {}", self.document.title()));
    }
}
