//! The tools, and what they paint with.

use super::hit::{NEAR_EDGE, cell_at, edge_at};
use crate::analysis::capitalised;
use crate::board::{Board, Orientation, Piece, RobotColour, TargetColour, Terrain};
use crate::picture::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Brush,
    Eraser,
    Line,
    Rectangle,
    FilledRectangle,
    Fill,
    Select,
    Pick,
}

/// What the tools paint with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// A portal's digit does not matter: it gets one as it is laid.
    Ground(Terrain),
    Wall,
    Robot,
    Goal,
    Helper,
    Block,
    Target(TargetColour),
    /// A target with the two thin walls around that corner of its cell which is clicked.
    Corner(TargetColour),
    /// It keeps cells from the generator.
    Lock,
}

/// The colour that the brushes for targets begin with.
const FIRST_COLOUR: TargetColour = TargetColour::Of(RobotColour::GAME[0]);

/// What is said of a brush.
struct Words {
    name: &'static str,
    key: &'static str,
    help: &'static str,
}

impl Brush {
    /// One of each kind, in the order of their keys.
    pub fn all() -> impl Iterator<Item = Self> {
        let ground = Terrain::ALL.into_iter().filter(|terrain| terrain.about().key.is_some()).map(Self::Ground);
        let others = [Self::Robot, Self::Goal, Self::Wall, Self::Helper, Self::Block, Self::Lock];
        let mut all: Vec<_> =
            ground.chain(others).chain([Self::Target(FIRST_COLOUR), Self::Corner(FIRST_COLOUR)]).collect();
        all.sort_by_key(|brush| brush.key());
        all.into_iter()
    }

    /// The one of [`Self::all`] that stands for it, whichever way it points, and whatever its colour.
    pub fn kind(self) -> Self {
        let Self::Ground(terrain) = self else { return self.in_colour(FIRST_COLOUR) };
        Terrain::ALL.into_iter().find(|first| first.name() == terrain.name()).map_or(self, Self::Ground)
    }

    /// Whether it is one of those that the palette opens with.
    pub fn is_basic(self) -> bool {
        match self {
            Self::Ground(terrain) => !terrain.is_special(),
            Self::Wall | Self::Robot | Self::Goal | Self::Helper => true,
            Self::Block | Self::Target(_) | Self::Corner(_) | Self::Lock => false,
        }
    }

    fn words(self) -> Words {
        let words = |name, key, help| Words { name, key, help };
        match self.kind() {
            Self::Ground(terrain) => words(terrain.name(), terrain.about().key.unwrap_or(""), terrain.about().help),
            Self::Robot => words("robot", "2", "The one that the puzzle is about"),
            Self::Goal => words("goal", "3", "Where the robot must end"),
            Self::Wall => words("thin wall", "6", "Halts a slide between two cells"),
            Self::Helper => words("helper robot", "7", "Moves too, and can be in the way"),
            Self::Block => words("block", "Ctrl+8", "Slides when it is kicked"),
            Self::Target(_) => words("target", "Q", "A goal to be, for the board game"),
            Self::Corner(_) => words("corner and target", "Shift+Q", "With walls on the clicked corner"),
            Self::Lock => words("lock", "K", "Generating spares the cell"),
        }
    }

    /// Its name, with a capital.
    pub fn label(self) -> String {
        capitalised(self.words().name)
    }

    pub fn key(self) -> &'static str {
        self.words().key
    }

    /// What its paint does, in a line.
    pub fn help(self) -> &'static str {
        self.words().help
    }

    pub fn is_portal(self) -> bool {
        matches!(self, Self::Ground(Terrain::Portal(_)))
    }

    /// That of the targets that it puts down.
    pub fn colour(self) -> Option<TargetColour> {
        if let Self::Target(colour) | Self::Corner(colour) = self { Some(colour) } else { None }
    }

    pub fn in_colour(self, colour: TargetColour) -> Self {
        match self {
            Self::Target(_) => Self::Target(colour),
            Self::Corner(_) => Self::Corner(colour),
            _ => self,
        }
    }

    /// What its key makes of it when it is in hand already: it turns, or takes the next of the game's colours.
    pub fn next_variant(self) -> Option<Self> {
        let Some(colour) = self.colour() else { return self.turned() };
        let mut colours = RobotColour::OF_TARGETS.iter().copied().map(TargetColour::Of).chain([TargetColour::Any]);
        colours.find(|&other| other == colour);
        Some(self.in_colour(colours.next().unwrap_or(FIRST_COLOUR)))
    }

    /// After a quarter turn; `None` if that makes no difference.
    pub fn turned(self) -> Option<Self> {
        let Self::Ground(terrain) = self else { return None };
        Some(Self::Ground(Orientation::CLOCKWISE.terrain(terrain))).filter(|&turned| turned != self)
    }

    /// The first of the pieces that it places.
    pub fn first_piece(self) -> Option<Piece> {
        match self {
            Self::Robot => Some(Piece::Robot),
            Self::Goal => Some(Piece::Goal),
            Self::Helper => Some(Piece::Helper(0)),
            Self::Block => Some(Piece::Block(0)),
            Self::Ground(_) | Self::Wall | Self::Target(_) | Self::Corner(_) | Self::Lock => None,
        }
    }

    /// The piece that it would place on `board`.
    pub fn piece(self, board: &Board) -> Option<Piece> {
        Some(match self.first_piece()? {
            Piece::Helper(_) => Piece::Helper(board.pieces().helpers.len()),
            Piece::Block(_) => Piece::Block(board.pieces().blocks.len()),
            only @ (Piece::Robot | Piece::Goal) => only,
        })
    }

    /// The brush that would paint what is at `point`.
    pub fn at(board: &Board, point: Point) -> Option<Self> {
        let cell = cell_at(board.size(), point)?;
        let on_wall =
            edge_at(board.size(), point, NEAR_EDGE).is_some_and(|edge| board.grid()[edge.cell].has_wall(edge.side));
        match (board.pieces().at(cell), board.terrain(cell)) {
            _ if on_wall => Some(Self::Wall),
            (Some(Piece::Robot), _) => Some(Self::Robot),
            (Some(Piece::Goal), _) => Some(Self::Goal),
            (Some(Piece::Helper(_)), _) => Some(Self::Helper),
            (Some(Piece::Block(_)), _) => Some(Self::Block),
            (None, _) if let Some(target) = board.target_at(cell) => Some(Self::Target(target.colour)),
            (None, Terrain::Floor) => None,
            (None, terrain) => Some(Self::Ground(terrain)),
        }
    }
}
