//! The one table of commands, which feeds the menus, the keys, the palette and the list of shortcuts.

use std::sync::LazyLock;

use super::names::Command;
use crate::board::{Axis, Dir, Orientation, Symmetry};
use crate::editor::lesson::{LessonCommand, Stride};
use crate::editor::{Brush, Rule, SidePanel, Theme, Tool};
use crate::export::Target;
use crate::format::text::Spelling;
use crate::generate::improve::Aim;
use crate::picture::Layer;

/// When a command's keys apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Editing,
    Playing,
    Teaching,
    Always,
}

/// A row of the table.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub command: Command,
    pub label: &'static str,
    /// Such as "Ctrl+Shift+Z", where Ctrl is Cmd on macOS. The first is the one that is shown.
    pub keys: &'static [&'static str],
}

/// Commands that stand together in a menu, or in a submenu of it.
#[derive(Clone, Debug)]
pub struct Group {
    pub menu: &'static str,
    pub submenu: Option<&'static str>,
    pub mode: Mode,
    pub entries: Vec<Entry>,
}

/// The menus of the menu bar. The commands of other groups are reached by key and through the palette.
pub const MENUS: [&str; 9] = ["File", "Edit", "Tools", "Board", "Pack", "View", "Generate", "Play", "Help"];

macro_rules! table {
    ($($mode:ident $menu:literal $(> $submenu:literal)? { $($command:expr, $label:literal $(, $key:literal)*;)* } $(+ $more:expr;)?)*) => {
        vec![$(Group {
            menu: $menu,
            submenu: { let submenu: &[&str] = &[$($submenu)?]; submenu.first().copied() },
            mode: Mode::$mode,
            entries: [$(Entry { command: $command, label: $label, keys: &[$($key),*] }),*].into_iter()$(.chain($more))?.collect(),
        }),*]
    };
}

use Command::*;

/// What is leaked here is made once, for a table that lasts as long as the program.
fn brushes() -> impl Iterator<Item = Entry> {
    Brush::all().map(|brush| Entry {
        command: UseBrush(brush),
        label: brush.label().leak(),
        keys: vec![brush.key()].leak(),
    })
}

fn rules() -> impl Iterator<Item = Entry> {
    Rule::ALL.into_iter().flatten().map(|&rule| Entry { command: SetRule(rule), label: rule.label(), keys: &[] })
}

pub static GROUPS: LazyLock<Vec<Group>> = LazyLock::new(groups);

#[rustfmt::skip]
fn groups() -> Vec<Group> { table! {
    Always "File" > "New" {
        New, "Empty board…", "Ctrl+N";
        NewPack, "Pack of levels…";
        NewBoardGame, "Board game", "Ctrl+Shift+N";
        NewFromQuarters, "Board game from kept quarters…";
    }
    Always "File" {
        Open, "Open…", "Ctrl+O";
        OpenFolder, "Open folder…", "Ctrl+Shift+O";
        CloseFolder, "Close folder";
        NextBoard, "Next board", "PageDown";
        PreviousBoard, "Previous board", "PageUp";
    }
    Always "File" {
        Save, "Save", "Ctrl+S";
        SaveAll, "Save all", "Ctrl+Alt+S";
        SaveAs, "Save as…", "Ctrl+Shift+S";
        SaveAsTyped, "Save to a typed path…";
        Export, "Export…", "Ctrl+E";
        Duplicate, "Duplicate", "Ctrl+D";
        Rename, "Rename file…", "Shift+F2";
    }
    Always "File" > "Tabs" {
        NextTab, "Next tab", "Ctrl+Tab", "Ctrl+PageDown";
        PreviousTab, "Previous tab", "Ctrl+Shift+Tab", "Ctrl+PageUp";
        ReopenTab, "Reopen closed tab", "Ctrl+Shift+T";
    }
    Always "File" {
        CloseTab, "Close tab", "Ctrl+W";
        Quit, "Quit", "Ctrl+Q";
    }

    Editing "Edit" {
        Undo, "Undo", "Ctrl+Z";
        Redo, "Redo", "Ctrl+Shift+Z", "Ctrl+Y";
    }
    Editing "Edit" {
        Cut, "Cut", "Ctrl+X";
        Copy, "Copy", "Ctrl+C";
        Paste, "Paste", "Ctrl+V";
        PasteAsBoard, "Paste as a new board", "Ctrl+Shift+V";
        Delete, "Delete", "Delete", "Backspace";
    }
    Editing "Edit" > "Copy as" {
        CopyAs(Target::Text(Spelling::Letters)), "Letters";
        CopyAs(Target::Text(Spelling::QuotedList)), "Quoted list";
        CopyAs(Target::Text(Spelling::Maze)), "0/1 maze";
        CopyAs(Target::Ron), "Board file";
        CopyAs(Target::Json), "JSON";
        CopyAs(Target::Tmx), "Tiled map";
        CopyAs(Target::Svg), "SVG";
        CopyAs(Target::Png), "Picture";
    }
    Editing "Edit" {
        SelectAll, "Select all", "Ctrl+A";
        InvertSelection, "Invert selection", "Ctrl+I";
    }
    Editing "Edit" {
        Orient(Orientation::FLIP_HORIZONTAL), "Flip left-right", "X";
        Orient(Orientation::FLIP_VERTICAL), "Flip top-bottom", "Y";
        Orient(Orientation::CLOCKWISE), "Rotate clockwise", "R";
        Orient(Orientation::ANTICLOCKWISE), "Rotate anticlockwise", "Shift+R";
    }

    Editing "Tools" {
        UseTool(Tool::Brush), "Brush", "B";
        UseTool(Tool::Eraser), "Eraser", "E";
        UseTool(Tool::Line), "Line", "L";
        UseTool(Tool::Rectangle), "Rectangle", "P";
        UseTool(Tool::FilledRectangle), "Filled rectangle", "Shift+P";
        UseTool(Tool::Fill), "Fill", "F";
        UseTool(Tool::Select), "Select", "S";
        UseTool(Tool::Pick), "Pick", "I";
    }
    Editing "Tools" {
        ToggleAllBrushes, "Show all brushes";
    }
    Editing "Tools" > "Paint" {} + brushes();
    Editing "Tools" > "Symmetry" {
        UseSymmetry(Symmetry::Off), "Off";
        UseSymmetry(Symmetry::LeftRight), "Left-right";
        UseSymmetry(Symmetry::TopBottom), "Top-bottom";
        UseSymmetry(Symmetry::BothMirrors), "Both mirrors";
        UseSymmetry(Symmetry::HalfTurn), "Half turn";
        UseSymmetry(Symmetry::QuarterTurn), "Quarter turn";
        NextSymmetry, "Next", "M";
    }

    Editing "Board" {
        Properties, "Name and notes…", "F2";
        Resize, "Resize…", "Ctrl+R";
        Crop, "Crop to selection";
    }
    Editing "Board" > "Insert" {
        InsertLine(Dir::Up), "Row above";
        InsertLine(Dir::Down), "Row below";
        InsertLine(Dir::Left), "Column to the left";
        InsertLine(Dir::Right), "Column to the right";
    }
    Editing "Board" {
        DeleteLines(Axis::Rows), "Delete rows";
        DeleteLines(Axis::Columns), "Delete columns";
        RemoveIdle, "Remove idle obstacles";
    }
    Editing "Board" {
        Robots, "Robots and their colours…";
        MakeTheRobot, "Make this helper the robot", "D";
        KeepQuarter, "Keep a quarter…";
    }
    Editing "Board" > "Rules" {} + rules();

    Always "Pack" {
        ToggleOverview, "Overview", "F3";
        PlayPack, "Play the pack", "Shift+F5";
        ExportPack, "Export the pack…", "Ctrl+Shift+E";
    }
    Editing "Pack" {
        NewLevel, "New level", "Ctrl+L";
        RenameLevel, "Rename level…", "Ctrl+F2";
        DeleteLevel, "Delete level", "Ctrl+Delete";
    }
    Editing "Pack" {
        MoveLevelUp, "Move level up", "Shift+PageUp";
        MoveLevelDown, "Move level down", "Shift+PageDown";
        NamePack, "Name the pack…";
    }
    Editing "Pack" {
        UndoInPack, "Undo in the pack";
        RedoInPack, "Redo in the pack";
    }

    Editing "View" {
        ToggleLayer(Layer::Path), "Best path", "Shift+B";
        ToggleLayer(Layer::Stops), "Stop cells", "Shift+S";
        ToggleLayer(Layer::Traps), "Traps", "T";
        ToggleLayer(Layer::OtherPaths), "Other shortest paths", "A";
        ToggleLayer(Layer::WhatIf), "What-if map", "W";
        ToggleLayer(Layer::Roles), "Roles", "O";
    }
    Editing "View" {
        NextMove, "Step to the next move", "Period";
        PreviousMove, "Step to the previous move", "Comma";
        NextSolution, "Next solution", "N";
        PreviousSolution, "Previous solution", "Shift+N";
        GoToHardestEdit, "Go to the edit that adds most moves", "J";
    }
    Editing "View" > "Classroom" {
        PlayWaves, "Play the search as waves", "V";
        StepThroughSearch, "Step through the search", "Shift+V";
        NumberPuzzle, "The number puzzle";
    }
    Teaching "Classroom" {
        Lesson(LessonCommand::Forward(Stride::Wave)), "Next wave", "Down";
        Lesson(LessonCommand::Back(Stride::Wave)), "A wave back", "Up";
        Lesson(LessonCommand::Forward(Stride::Node)), "Next cell", "Right";
        Lesson(LessonCommand::Back(Stride::Node)), "A cell back", "Left";
        Lesson(LessonCommand::Run), "Play or pause the search", "V", "Enter";
        Lesson(LessonCommand::Faster), "Faster", "F";
        Lesson(LessonCommand::Slower), "Slower", "S";
        Lesson(LessonCommand::Restart), "Restart the search", "R";
    }
    Editing "View" {
        CompareWithSaved, "Compare with the saved file", "C";
        CompareWithTab, "Compare with another tab…", "Shift+C";
    }
    Always "View" {
        ZoomIn, "Zoom in", "Plus", "Equals", "Ctrl+Plus", "Ctrl+Equals";
        ZoomOut, "Zoom out", "Minus", "Ctrl+Minus";
        Fit, "Fit to window", "0", "Ctrl+0";
    }
    Always "View" {
        TogglePanel(SidePanel::Left), "Left panel", "F7";
        TogglePanel(SidePanel::Right), "Right panel", "F8";
        ToggleFullScreen, "Full screen", "F11";
    }
    Always "View" > "Interface size" {
        ScaleInterface(1), "Larger", "Ctrl+Alt+Plus", "Ctrl+Alt+Equals";
        ScaleInterface(-1), "Smaller", "Ctrl+Alt+Minus";
        ScaleInterface(0), "Usual size";
    }
    Always "View" > "Theme" {
        SetTheme(Theme::Dark), "Dark";
        SetTheme(Theme::Light), "Light";
    }

    Editing "Generate" {
        Generate, "Generate…", "Ctrl+G";
        FillBoard, "Fill this board…", "Ctrl+Shift+G";
    }
    Editing "Generate" {
        LockOutline, "Lock the outline", "Shift+K";
        UnlockAll, "Unlock all cells";
    }
    Editing "Generate" {
        Improve(Aim::Harder), "Make harder", "H";
        Improve(Aim::Longer), "Make longer", "Shift+H";
        Improve(Aim::Unique), "Make the solution unique", "U";
        Improve(Aim::NoTraps), "Remove traps", "Shift+T";
        Improve(Aim::FarthestGoal), "Farthest goal", "G";
    }
    Editing "Long searches" {
        StopSearch, "Stop";
        KeepGoing, "Keep going";
    }

    Always "Play" {
        TogglePlay, "Play", "F5";
    }
    Playing "Play" {
        TakeBack, "Undo move", "Z", "Ctrl+Z", "Backspace";
        Restart, "Restart", "R";
        Hint, "Hint", "H";
        PlaySolution, "Show the solution", "P";
        NextRobot, "Next robot", "Tab";
        GoOn, "Go on", "Enter";
    }
    Always "Play" {
        ToggleWarning, "Warn when it cannot be solved";
    }
    Always "Play" {
        NextRound, "Next round", "F6";
        TogglePractice, "Practise the board game", "F4";
    }
    Playing "Play" {
        DealAnother, "Deal another target", "N";
    }
    Playing "Playing" {
        Slide(Dir::Up), "Move up", "Up", "W";
        Slide(Dir::Down), "Move down", "Down", "S";
        Slide(Dir::Left), "Move left", "Left", "A";
        Slide(Dir::Right), "Move right", "Right", "D";
    }

    Always "Help" {
        Palette, "Find a command…", "Ctrl+P";
        Shortcuts, "Keyboard shortcuts", "F1";
    }

    Always "Keyboard" {
        Cancel, "Cancel, deselect or stop playing", "Escape";
    }
    Editing "Keyboard" {
        MoveCursor(Dir::Up), "Cursor up", "Up";
        MoveCursor(Dir::Down), "Cursor down", "Down";
        MoveCursor(Dir::Left), "Cursor left", "Left";
        MoveCursor(Dir::Right), "Cursor right", "Right";
        ApplyAtCursor, "Use the tool at the cursor", "Enter";
        ExtendSelection(Dir::Up), "Select up", "Shift+Up";
        ExtendSelection(Dir::Down), "Select down", "Shift+Down";
        ExtendSelection(Dir::Left), "Select left", "Shift+Left";
        ExtendSelection(Dir::Right), "Select right", "Shift+Right";
        MoveSelection(Dir::Up), "Move selection up", "Alt+Up";
        MoveSelection(Dir::Down), "Move selection down", "Alt+Down";
        MoveSelection(Dir::Left), "Move selection left", "Alt+Left";
        MoveSelection(Dir::Right), "Move selection right", "Alt+Right";
        ToggleWall(Dir::Up), "Thin wall above the cursor", "Ctrl+Up";
        ToggleWall(Dir::Down), "Thin wall below the cursor", "Ctrl+Down";
        ToggleWall(Dir::Left), "Thin wall left of the cursor", "Ctrl+Left";
        ToggleWall(Dir::Right), "Thin wall right of the cursor", "Ctrl+Right";
    }
} }

/// Every row of the table, with its group.
pub fn entries() -> impl Iterator<Item = (&'static Group, &'static Entry)> {
    GROUPS.iter().flat_map(|group| group.entries.iter().map(move |entry| (group, entry)))
}

impl Command {
    fn row(self) -> Option<(&'static Group, &'static Entry)> {
        entries().find(|(_, entry)| entry.command == self)
    }

    pub fn label(self) -> &'static str {
        self.row().map_or("", |(_, entry)| entry.label)
    }

    /// The key that is shown beside it.
    pub fn key(self) -> Option<&'static str> {
        self.row()?.1.keys.first().copied()
    }

    /// Whether it has a use while the overview hides the board.
    pub fn works_in_overview(self) -> bool {
        self.row().is_some_and(|(group, _)| matches!(group.menu, "File" | "Pack" | "Help"))
            || matches!(self, Undo | Redo | Cancel | SetTheme(_) | ToggleFullScreen | ScaleInterface(_))
    }

    pub fn applies(self, mode: Mode) -> bool {
        self.row().is_some_and(|(group, _)| group.mode == mode || group.mode == Mode::Always)
    }
}
