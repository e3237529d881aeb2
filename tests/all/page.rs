//! The exported page, played in Chromium with real keys and fingers, and held to the rulebook.

use std::collections::{BTreeMap, HashMap, VecDeque};

use base64::prelude::{BASE64_STANDARD, Engine};
use fastrand::Rng;
use ricochet::board::{Board, Cell, Dir, Terrain};
use ricochet::search::{Budget, solve};
use serde_json::json;

use crate::support::boards::{self, board, sample, with_fields};
use crate::support::browser::Browser;
use crate::support::eventually;
use crate::support::program::{Folder, Ran};
use crate::support::rulebook::{self, State};

/// A row and a column.
type Pair = [u16; 2];

/// What is drawn: the cells of the pieces, and the tiles with their codes.
const DRAWN: &str = r##"(() => {
    const data = JSON.parse(document.querySelector("#data").textContent);
    const cell = (x, y) => [y / data.cell - 0.5, x / data.cell - 0.5];
    const pieces = [...document.querySelectorAll("#stage .piece")].filter((piece) => piece.getBBox().width > 0)
        .filter((piece) => getComputedStyle(piece).display != "none").map((piece) => piece.transform.baseVal[0].matrix);
    const tiles = [...document.querySelectorAll("#stage .tiles use")];
    return [
        pieces.map((matrix) => cell(matrix.e, matrix.f)),
        tiles.map((tile) => [cell(tile.x.baseVal.value, tile.y.baseVal.value), data.tiles.indexOf(tile.href.baseVal.slice(1))]),
    ];
})()"##;

/// A pack, exported and open in a browser.
struct Visit {
    browser: Browser,
    folder: Folder,
}

impl Visit {
    /// Without animations, which would only be waited for.
    fn of(boards: &[Board]) -> Self {
        let mut visit = Self { browser: Browser::start(), folder: Folder::with(&[]) };
        visit.browser.prefer("prefers-reduced-motion", "reduce");
        visit.export(boards);
        visit
    }

    fn export(&mut self, boards: &[Board]) {
        for (index, board) in boards.iter().enumerate() {
            self.folder.write(&format!("pack/{index}.ron"), boards::show(board));
        }
        let ran = self.folder.run("convert pack game.html --force");
        assert_eq!(ran.status, 0, "{}", ran.err);
        self.browser.open(&self.folder.path("game.html"));
    }

    fn go_to_next_level(&mut self) {
        self.browser.press("n");
        self.browser.settle();
    }

    fn play(&mut self, robot: usize, dir: Dir) {
        if robot > 0 || self.browser.evaluate("document.querySelector('#robots').hidden") == false {
            self.browser.press(&robot.to_string());
        }
        self.browser.press(&format!("Arrow{dir:?}"));
    }

    fn win(&mut self, board: &Board) -> Option<u32> {
        let path = solve(board, &Budget::default()).unwrap().path()?.clone();
        for step in &path.moves {
            self.play(step.robot.into(), step.dir);
        }
        self.browser.settle();
        Some(path.move_count())
    }

    fn message(&mut self) -> String {
        self.browser.text("#message")
    }

    fn moves(&mut self) -> usize {
        self.browser.text("#figures dd").parse().unwrap()
    }

    #[track_caller]
    fn assert_shows(&mut self, board: &Board, state: &State) {
        self.browser.settle();
        let (pieces, tiles): (Vec<Pair>, Vec<(Pair, usize)>) =
            serde_json::from_value(self.browser.evaluate(DRAWN)).unwrap();
        let cell = |[row, col]: Pair| Cell::new(row, col);
        let pieces: Vec<_> = pieces.into_iter().map(cell).collect();
        assert_eq!(pieces, [&state.robots[..], &state.blocks].concat(), "{}", boards::show(board));
        let tiles: BTreeMap<_, _> = tiles.into_iter().map(|(at, code)| (cell(at), Terrain::ALL[code])).collect();
        for at in board.size().cells() {
            let drawn = tiles.get(&at).copied().unwrap_or(Terrain::Floor);
            assert_eq!(drawn, state.terrain(board, at), "{at} of {}", boards::show(board));
        }
    }

    /// Random moves, refused moves, undos and restarts. `after_each` is given the position.
    fn wander(&mut self, board: &Board, keys: usize, rng: &mut Rng, mut after_each: impl FnMut(&mut Self, &State)) {
        let mut states = vec![State::start(board)];
        for _ in 0..keys {
            let state = states.last().unwrap();
            if states.len() > 1 && (state.is_solved(board) || rng.u8(..7) == 0) {
                self.browser.press("z");
                states.pop();
            } else {
                let robot = rng.usize(..state.robots.len());
                let dir = Dir::ALL[rng.usize(..4)];
                self.play(robot, dir);
                let played = rulebook::play(board, state, robot, dir).filter(|_| !state.is_solved(board));
                states.extend(played.map(|(next, _)| next));
            }
            after_each(self, states.last().unwrap());
        }
        self.assert_shows(board, states.last().unwrap());
        assert_eq!(self.moves(), states.len() - 1, "{}", boards::show(board));
        self.browser.press("r");
        self.assert_shows(board, &states[0]);
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.browser.evaluate("0");
            assert_eq!(self.browser.complaints, [""; 0]);
        }
    }
}

/// The samples that can be played, which have every mechanic, and boards for what they leave to chance.
fn every_mechanic() -> Vec<Board> {
    let samples = ricochet::editor::SAMPLES.iter().map(|text| ricochet::format::read_str(text).unwrap().board);
    let mut all: Vec<_> = samples.filter(|board| &*board.setup.name != "Board game").collect();
    all.extend([
        // A block fills a pit, and another goes over the edge.
        with_fields("..*.~ ..... ~....", "edge: Fall, robot: (0, 0), goal: (0, 4), blocks: [(0, 1), (1, 0)]"),
        // The helpers change places in reading order.
        with_fields(".... .D.. .... ....", "robot: (0, 0), goal: (2, 2), helpers: [(3, 3), (0, 3), (3, 0)]"),
        with_fields(
            "... ..D",
            r#"locked: ["x..", "..."], robot: (0, 0), goal: (1, 1), helpers: [(1, 0)], colours: [Red, Blue], targets: [((1, 1), Red)]"#,
        ),
        with_fields(".>v. .^<. ....", "robot: (0, 0), goal: (2, 0)"),
        with_fields("1.D. D.D1", "portals: Halt, movement: Walk, robot: (0, 1), goal: (0, 3)"),
    ]);
    all
}

/// The fewest moves from `from`, by a plain breadth-first search.
fn fewest_moves(board: &Board, from: &State) -> Option<usize> {
    let mut distances = HashMap::from([(from.clone().sorted(), 0)]);
    let mut queue = VecDeque::from([from.clone().sorted()]);
    while let Some(state) = queue.pop_front() {
        let distance = distances[&state];
        if state.is_solved(board) {
            return Some(distance);
        }
        for (robot, dir) in (0..state.robots.len()).flat_map(|robot| Dir::ALL.map(|dir| (robot, dir))) {
            if let Some(next) = rulebook::play(board, &state, robot, dir).map(|(next, _)| next.sorted())
                && !distances.contains_key(&next)
            {
                distances.insert(next.clone(), distance + 1);
                queue.push_back(next);
            }
        }
    }
    None
}

#[test]
#[ignore = "needs Chromium"]
fn the_solvers_path_wins_each_level_and_random_keys_end_where_the_rules_say() {
    let boards = [every_mechanic(), boards::mixed(30, 5, 2).collect()].concat();
    let mut visit = Visit::of(&boards);
    let rng = &mut Rng::with_seed(15);
    for board in &boards {
        visit.wander(board, 24, rng, |_, _| ());
        match visit.win(board) {
            Some(par) => assert!(visit.message().starts_with(&format!("★ Solved in {par} move")), "{board:?}"),
            None => assert_eq!(visit.message(), "This level cannot be solved."),
        }
        visit.go_to_next_level();
    }
}

#[test]
#[ignore = "needs Chromium"]
fn animations_end_where_the_rules_say_however_fast_the_keys_come() {
    let boards: Vec<_> = every_mechanic().into_iter().filter(|board| !board.is_plain()).collect();
    let mut visit = Visit::of(&boards);
    visit.browser.prefer("prefers-reduced-motion", "no-preference");
    let rng = &mut Rng::with_seed(16);
    for board in &boards {
        visit.wander(board, 16, rng, |_, _| ());
        visit.go_to_next_level();
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_hint_is_right_from_any_position_and_says_when_it_is_lost() {
    let boards = ["A friend in need", "The vault", "No way back", "Curling"].map(sample);
    let mut visit = Visit::of(&boards);
    let rng = &mut Rng::with_seed(17);
    let mut lost = 0;
    for board in &boards {
        visit.wander(board, 14, rng, |visit, state| {
            visit.browser.press("h");
            let said = visit.message();
            match fewest_moves(board, state) {
                Some(0) => assert!(said.contains("Solved")),
                Some(left) => {
                    assert!(said.contains(&format!("; {left} move")), "{said}");
                    let dir = Dir::ALL.into_iter().find(|dir| said.contains(&format!(" {};", dir.name()))).unwrap();
                    let chosen =
                        "[...document.querySelector('#robots').children].findIndex(b => b.ariaPressed == 'true')";
                    let robot = visit.browser.evaluate(chosen).as_u64().unwrap() as usize;
                    let (next, _) = rulebook::play(board, state, robot, dir).unwrap();
                    assert_eq!(fewest_moves(board, &next), Some(left - 1));
                }
                None => {
                    assert!(said.starts_with("It cannot be solved from here. Undo "), "{said}");
                    lost += 1;
                }
            }
        });
        visit.go_to_next_level();
    }
    assert!(lost > 0);
}

#[test]
#[ignore = "needs Chromium"]
fn a_refused_move_says_why_and_a_restart_can_be_undone() {
    let level = with_fields(".*.. .... .>v. .^<.", "edge: Fall, robot: (0, 0), goal: (0, 3), helpers: [(2, 0)]");
    let mut visit = Visit::of(std::slice::from_ref(&level));
    for (robot, dir, why) in
        [(0, Dir::Right, "ends in a pit"), (0, Dir::Up, "goes over the edge"), (1, Dir::Right, "would never end")]
    {
        visit.play(robot, dir);
        assert_eq!(visit.message(), format!("That {why}, and is taken back."));
        visit.assert_shows(&level, &State::start(&level));
    }
    visit.play(0, Dir::Down);
    visit.browser.press("r");
    assert_eq!(visit.moves(), 0);
    visit.browser.press("z");
    visit.assert_shows(&level, &rulebook::play(&level, &State::start(&level), 0, Dir::Down).unwrap().0);
    assert_eq!(visit.moves(), 1);
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_plays_by_swipes_and_taps() {
    let level = board("R.../G.../H.../....");
    let mut visit = Visit::of(&[level.clone(), sample("First slide")]);
    visit.browser.resize(360, 640);
    visit.browser.call("Emulation.setTouchEmulationEnabled", json!({"enabled": true}));
    visit.browser.open(&visit.folder.path("game.html"));
    let fits = "document.documentElement.scrollWidth <= 360 && document.querySelector('#hint').getBoundingClientRect().bottom <= 640";
    assert_eq!(visit.browser.evaluate(fits), true);

    let mut state = State::start(&level);
    let mut expect = |visit: &mut Visit, robot, dir, moves| {
        state = rulebook::play(&level, &state, robot, dir).unwrap().0;
        eventually("the move is made", || visit.moves() == moves);
        visit.assert_shows(&level, &state);
    };
    let [x, y] = visit.browser.middle("#stage");
    visit.browser.touch(&[[x, y], [x + 20.0, y], [x + 60.0, y + 5.0]]);
    expect(&mut visit, 0, Dir::Right, 1);
    // A swipe that starts on the helper moves it, and a tap on the robot chooses that again.
    let [x, y] = visit.browser.middle(".piece + .piece");
    visit.browser.touch(&[[x, y], [x, y - 20.0], [x, y - 60.0]]);
    expect(&mut visit, 1, Dir::Up, 2);
    visit.browser.tap(".piece");
    let [x, y] = visit.browser.middle(".piece");
    visit.browser.touch(&[[x, y + 150.0]]);
    expect(&mut visit, 0, Dir::Down, 3);

    visit.browser.tap("#open-list");
    eventually("the list opens", || visit.browser.evaluate("document.querySelector('#level').inert") == true);
    visit.browser.tap("#levels li + li button");
    eventually("the level opens", || visit.browser.text("#name") == "First slide");
}

#[test]
#[ignore = "needs Chromium"]
fn progress_survives_reordering_and_renaming_and_storage_that_is_refused() {
    let [first, second] = ["First slide", "Gravel"].map(sample);
    let mut visit = Visit::of(&[first.clone(), second.clone()]);
    visit.win(&first);
    visit.browser.press("Enter");
    eventually("the next level opens", || visit.browser.text("#name") == "Gravel");

    let mut renamed = first.clone();
    renamed.setup.name = "Another name".into();
    visit.export(&[second.clone(), renamed]);
    assert_eq!(visit.browser.text("#score"), "1 of 2 solved, 1 at par");
    assert_eq!(visit.browser.text("#levels li + li .label"), "2. Another namePar 3 · solved at par");

    let refuse = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('refused') } })";
    visit.browser.call("Page.addScriptToEvaluateOnNewDocument", json!({"source": refuse}));
    visit.browser.open(&visit.folder.path("game.html"));
    assert_eq!(visit.browser.text("#score"), "0 of 2 solved");
    visit.win(&second);
    assert_eq!(visit.browser.text("#score"), "1 of 2 solved, 1 at par");
}

#[test]
#[ignore = "needs Chromium"]
fn names_and_notes_stay_text() {
    let words = "</script><!-- <script>console.log(1)</script> <img src=x> &amp; \"{{script}}\" </title></style> é ♞";
    let mut level = board("R.G");
    level.setup.name = words.into();
    level.setup.notes = format!("{words}\nand more").into();
    let mut visit = Visit::of(&[level.clone()]);
    visit.folder.write("pack/ricochet.pack", format!("(version: 1, name: {words:?}, boards: [])"));
    visit.export(&[level.clone(), level.clone()]);
    for selector in ["title", "#list h1", "#name", "#levels bdi", ".sheet .name", ".answer .name"] {
        assert_eq!(visit.browser.text(selector), words, "{selector}");
    }
    assert_eq!(visit.browser.text("#words .notes"), *level.setup.notes);
    assert_eq!(visit.win(&level), Some(1));
    assert!(visit.message().ends_with("You have solved them all!"));
}

#[test]
#[ignore = "needs Chromium and pdftotext"]
fn it_prints_as_sheets_and_then_answers_which_a_picture_level_also_shows() {
    let mut visit = Visit::of(&["Board game", "Magpie", "First slide"].map(sample));
    assert_eq!(visit.browser.text("#name"), "Magpie");
    visit.browser.press("p");
    visit.browser.settle();
    assert!(visit.message().starts_with("This one is too large to play here."));
    visit.browser.evaluate("document.querySelector('#reveal').focus()");
    visit.browser.press("Enter");
    assert_eq!(visit.message().matches(['↑', '↓', '←', '→']).count(), 12);

    let pdf = visit.browser.call("Page.printToPDF", json!({}));
    visit.folder.write("game.pdf", BASE64_STANDARD.decode(pdf["data"].as_str().unwrap()).unwrap());
    let text = Ran::of(&mut visit.folder.command("pdftotext", "game.pdf -"), b"").out;
    let pages: Vec<_> = text.trim_end().split('\u{c}').collect();
    let wanted: [&[&str]; 3] =
        [&["Board game", "Par 12", "Thin wall", "Magpie", "Gem"], &["First slide", "Par 3"], &["answers", "→↓←"]];
    assert_eq!(pages.len(), wanted.len(), "{text}");
    for (page, words) in pages.iter().zip(wanted) {
        assert!(words.iter().all(|word| page.contains(word)) && !page.contains("Restart"), "{page}");
    }
    assert!(!pages[1].contains("Gem") && !pages[1].contains('→'));

    let shows_sheets = "document.readyState == 'complete' && document.querySelector('.sheet').offsetHeight > 0";
    assert_eq!(visit.browser.evaluate(shows_sheets), false);
    visit.browser.call("Emulation.setScriptExecutionDisabled", json!({"value": true}));
    visit.browser.call("Page.reload", json!({}));
    eventually("the sheets show where no script runs", || visit.browser.evaluate(shows_sheets) == true);
}
