//! All that can be asked for by name.

use crate::board::{Axis, Dir, Orientation, Symmetry};
use crate::editor::lesson::LessonCommand;
use crate::editor::{Brush, Rule, SidePanel, Theme, Tool};
use crate::export::Target;
use crate::generate::improve::Aim;
use crate::picture::Layer;

/// Something that the user asks for by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    New,
    NewPack,
    NewBoardGame,
    NewFromQuarters,
    Open,
    OpenFolder,
    CloseFolder,
    NextBoard,
    PreviousBoard,
    Save,
    SaveAll,
    SaveAs,
    SaveAsTyped,
    Export,
    Duplicate,
    Rename,
    Quit,

    CloseTab,
    ReopenTab,
    NextTab,
    PreviousTab,
    CompareWithSaved,
    CompareWithTab,

    NewLevel,
    RenameLevel,
    DeleteLevel,
    MoveLevelUp,
    MoveLevelDown,
    UndoInPack,
    RedoInPack,
    NamePack,
    ToggleOverview,
    PlayPack,
    ExportPack,

    Undo,
    Redo,
    Cut,
    Copy,
    CopyAs(Target),
    Paste,
    PasteAsBoard,
    Delete,
    SelectAll,
    InvertSelection,
    Cancel,
    Orient(Orientation),
    MoveSelection(Dir),

    UseTool(Tool),
    UseBrush(Brush),
    ToggleAllBrushes,
    UseSymmetry(Symmetry),
    NextSymmetry,
    MoveCursor(Dir),
    ExtendSelection(Dir),
    ApplyAtCursor,
    ToggleWall(Dir),

    Properties,
    Resize,
    Crop,
    InsertLine(Dir),
    DeleteLines(Axis),
    SetRule(Rule),
    KeepQuarter,
    Robots,
    MakeTheRobot,
    RemoveIdle,

    ToggleLayer(Layer),
    NextMove,
    PreviousMove,
    NextSolution,
    PreviousSolution,
    GoToHardestEdit,
    PlayWaves,
    StepThroughSearch,
    NumberPuzzle,
    Lesson(LessonCommand),
    ZoomIn,
    ZoomOut,
    Fit,
    SetTheme(Theme),
    TogglePanel(SidePanel),
    ToggleFullScreen,
    /// By so many sizes, or with 0 back to the usual one.
    ScaleInterface(i8),

    Generate,
    FillBoard,
    LockOutline,
    UnlockAll,
    Improve(Aim),
    StopSearch,
    KeepGoing,

    TogglePlay,
    Slide(Dir),
    NextRobot,
    TakeBack,
    Restart,
    Hint,
    PlaySolution,
    GoOn,
    ToggleWarning,
    NextRound,
    TogglePractice,
    DealAnother,

    Palette,
    Shortcuts,
}

impl Command {
    /// Whether it waits for its document's task. The others are about the window, and happen at once.
    pub fn waits_its_turn(self) -> bool {
        use Command::*;
        !matches!(
            self,
            New | NewBoardGame
                | Open
                | OpenFolder
                | CloseFolder
                | NextBoard
                | PreviousBoard
                | NewLevel
                | RenameLevel
                | DeleteLevel
                | TogglePractice
                | MoveLevelUp
                | MoveLevelDown
                | ToggleOverview
                | ToggleWarning
                | SaveAll
                | ReopenTab
                | NextTab
                | PreviousTab
                | Cancel
                | ZoomIn
                | ZoomOut
                | Fit
                | SetTheme(_)
                | TogglePanel(_)
                | ToggleFullScreen
                | ScaleInterface(_)
                | ToggleAllBrushes
                | ToggleLayer(_)
                | Palette
                | Shortcuts
        )
    }

    /// Whether a key that is held gives it again and again. One that makes or deletes a file does not.
    pub fn repeats(self) -> bool {
        !matches!(self, Self::NewLevel | Self::DeleteLevel | Self::Duplicate)
    }

    /// Whether it is after a board that the overview would hide.
    pub fn leaves_overview(self) -> bool {
        use Command::*;
        matches!(self, New | NewBoardGame | NewFromQuarters | Open | NextTab | PreviousTab | ReopenTab | PlayPack)
    }
}
