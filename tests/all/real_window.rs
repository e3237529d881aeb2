//! The real window on an X server, used through `xdotool`.

use std::process::{Child, Command};

use ricochet::board::Terrain;
use ricochet::format::ron;

use crate::support::boards::board;
use crate::support::eventually;
use crate::support::program::{BINARY, Folder};

/// Killed when dropped, as by `kill -9`.
struct Running {
    process: Child,
    window: String,
}

fn xdotool(arguments: &str) -> String {
    let output = Command::new("timeout").args(["20", "xdotool"]).args(arguments.split(' ')).output().unwrap();
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

impl Running {
    fn start(folder: &Folder, arguments: &str) -> Self {
        let process = folder
            .command(BINARY, arguments)
            .env("XDG_DATA_HOME", folder.path("data"))
            .env_remove("WAYLAND_DISPLAY")
            .spawn()
            .unwrap();
        let mut running = Self { process, window: String::new() };
        eventually("a window", || {
            running.window =
                xdotool(&format!("search --all --onlyvisible --pid {} --name Ricochet", running.process.id()));
            !running.window.is_empty()
        });
        xdotool(&format!("windowfocus --sync {}", running.window));
        running
    }

    /// Repeats an action, which a window that is still starting may miss, until the title says that it took effect.
    fn until_titled(&self, title: &str, action: &str) {
        eventually(title, || {
            xdotool(&action.replace("WINDOW", &self.window));
            xdotool(&format!("sleep 0.2 getwindowname {}", self.window)) == title
        });
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

#[test]
#[ignore = "needs an X server and xdotool"]
fn a_click_is_saved_and_an_unsaved_one_survives_a_kill() {
    let folder = Folder::with(&[("a.ron", &ron::write(&board("R..../...../...../...../....G")))]);
    let obstacles = || folder.board("a.ron").grid().count(|tile| tile.is(Terrain::Obstacle));
    let running = Running::start(&folder, "a.ron");
    running.until_titled("*a.ron - Ricochet", "mousemove --window WINDOW 606 435 click 1");
    running.until_titled("a.ron - Ricochet", "key ctrl+s");
    assert_eq!(folder.board("a.ron"), board("R..../...../..D../...../....G"));

    running.until_titled("*a.ron - Ricochet", "mousemove --window WINDOW 702 435 click 1");
    let has_both = |name: &String| {
        std::fs::read_to_string(folder.path("data/ricochet/recovery").join(name))
            .is_ok_and(|copy| name.ends_with(".ron") && copy.contains("..DD."))
    };
    eventually("a recovery copy", || folder.list("data/ricochet/recovery").iter().any(has_both));
    drop(running);
    assert_eq!(obstacles(), 1);

    let running = Running::start(&folder, "");
    running.until_titled("*a.ron - Ricochet", "key Return");
    running.until_titled("a.ron - Ricochet", "key ctrl+s");
    assert_eq!(obstacles(), 2);
}

#[test]
#[ignore = "needs an X server and xdotool"]
fn a_deleted_level_is_in_the_system_trash() {
    let level = ron::write(&board("R.G"));
    let folder = Folder::with(&[("levels/a.ron", &level)]);
    let running = Running::start(&folder, "levels");
    running.until_titled("a.ron - Ricochet", "sleep 0");
    running.until_titled("Untitled - Ricochet", "key ctrl+Delete");
    assert_eq!((folder.list("levels").len(), folder.read("data/Trash/files/a.ron")), (0, level));
}
