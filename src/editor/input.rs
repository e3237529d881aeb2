//! All that the user can do.

use std::path::PathBuf;

use super::compare::Against;
use super::document::Highlight;
use super::generator::GeneratorInput;
use super::lesson::Sum;
use super::library::SortBy;
use super::{Brush, Command, DocumentId, Form, Screen, SidePanel, Source};
use crate::analysis::Repair;
use crate::board::{Cell, Movement, RobotColour, Target};
use crate::picture::{Point, Rect};

#[derive(Clone, Debug)]
pub enum Input {
    Command(Command),
    Pointer(Pointer),
    View(View),
    /// The clipboard's text. `as_board` opens it in a tab, whatever it holds.
    Paste {
        text: String,
        as_board: bool,
    },
    SetName(DocumentId, String),
    SetNotes(DocumentId, String),
    Repair(Repair),
    /// This very brush, where the command takes up a kind.
    UseBrush(Brush),
    /// Makes a target of the board on show its goal.
    Aim(Target),
    SetSum(Sum),
    DropQuarter(PathBuf),
    Bid(u32),
    BidDigit(u32),
    SetLeastMoves(u32),
    /// These two name a robot by its number in a path.
    MakeTheRobot(DocumentId, u8),
    SetColour(DocumentId, u8, RobotColour),

    /// A file in any format, or a folder.
    Open(PathBuf),
    Import(DocumentId, ImportInput),
    ShowTab(DocumentId),
    CloseTab(DocumentId),
    Compare(DocumentId, Against),
    StopComparing,
    /// The window is asked to close.
    CloseWindow,
    /// The window has come to the front, so files may have changed.
    Focused,
    /// The window has another width, or the system has taken it out of the full screen.
    Screen(Screen),
    ResizePanel(SidePanel, u16),

    /// A board of the list.
    Browse(Source),
    Duplicate(PathBuf),
    Rename(PathBuf),
    Level(PathBuf, LevelInput),
    SortList(SortBy),
    FilterList(String),

    /// The form on show, as it now reads.
    FillIn(Form),
    Reply(Reply),

    Generator(GeneratorInput),
}

/// What can be done to a level of the pack.
#[derive(Clone, Copy, Debug)]
pub enum LevelInput {
    /// To just before the level that now has this place. Past the last, it goes last.
    MoveBefore(usize),
    NewAfter,
    Rename,
    Delete,
}

/// What the strip above an imported board offers.
#[derive(Clone, Copy, Debug)]
pub enum ImportInput {
    ReadAs(Movement),
    ChangeLegend,
    Dismiss,
}

/// Points are in columns and rows.
#[derive(Clone, Copy, Debug)]
pub enum Pointer {
    Press {
        point: Point,
        erases: bool,
    },
    Drag(Point),
    Release,
    /// Takes back what has been done since the press.
    Cancel,
    Pick(Point),
}

/// What is looked at. None of it changes a board. Points are the window's.
#[derive(Clone, Copy, Debug)]
pub enum View {
    Canvas(Rect),
    Hover(Option<Point>),
    Zoom {
        factor: f32,
        anchor: Point,
    },
    Pan(Point),
    ShowCell(Cell),
    Highlight(Option<Highlight>),
    /// `None` shows all waves.
    Wave(Option<u32>),
    CountInCells(bool),
}

/// What the user does with the prompt on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Its button with this index, of which 0 is the main one.
    Button(usize),
    Dismiss,
}

impl Reply {
    pub const ACCEPT: Self = Self::Button(0);
}

impl From<Command> for Input {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl From<Pointer> for Input {
    fn from(pointer: Pointer) -> Self {
        Self::Pointer(pointer)
    }
}

impl From<View> for Input {
    fn from(view: View) -> Self {
        Self::View(view)
    }
}

impl From<GeneratorInput> for Input {
    fn from(input: GeneratorInput) -> Self {
        Self::Generator(input)
    }
}

impl From<Reply> for Input {
    fn from(reply: Reply) -> Self {
        Self::Reply(reply)
    }
}
