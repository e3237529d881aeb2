//! The rules of play that a board can set, and the one table of what each is called and does.

use crate::board::{AfterJump, Finish, Movement, Rim, Setup};

/// One value of one of a board's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Movement(Movement),
    Finish(Finish),
    Edge(Rim),
    Portals(AfterJump),
    MustTurn(bool),
}

impl Rule {
    /// Each rule with its values, the default first.
    pub const ALL: [&[Self]; 5] = [
        &[Self::Movement(Movement::Slide), Self::Movement(Movement::Walk)],
        &[Self::Finish(Finish::Stop), Self::Finish(Finish::Pass)],
        &[Self::Edge(Rim::Wall), Self::Edge(Rim::Fall), Self::Edge(Rim::Wrap)],
        &[Self::Portals(AfterJump::SlideOn), Self::Portals(AfterJump::Halt)],
        &[Self::MustTurn(false), Self::MustTurn(true)],
    ];

    /// What it is a value of.
    pub fn topic(self) -> &'static str {
        match self {
            Self::Movement(_) => "movement",
            Self::Finish(_) => "finish",
            Self::Edge(_) => "edge",
            Self::Portals(_) => "portals",
            Self::MustTurn(_) => "turning",
        }
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Movement(Movement::Slide) => ("Slide", "A move goes on until something halts it"),
            Self::Movement(Movement::Walk) => ("Walk", "A move is one cell"),
            Self::Finish(Finish::Stop) => ("Stop on goal", "The robot must come to rest on the goal"),
            Self::Finish(Finish::Pass) => ("Pass over", "Touching the goal is enough"),
            Self::Edge(Rim::Wall) => ("Walled edge", "The edge halts a slide"),
            Self::Edge(Rim::Fall) => ("Falling edge", "No robot may go over the edge, and a block is lost there"),
            Self::Edge(Rim::Wrap) => ("Wrapping edge", "The edge leads to the far side"),
            Self::Portals(AfterJump::SlideOn) => ("Slide on", "After a jump, the slide goes on from the twin"),
            Self::Portals(AfterJump::Halt) => ("Halt on twin", "A jump ends the move"),
            Self::MustTurn(false) => ("Need not turn", "A straight way counts"),
            Self::MustTurn(true) => ("Must turn", "The robot must travel along both a row and a column"),
        }
    }

    pub fn label(self) -> &'static str {
        self.words().0
    }

    /// What it does, in a line.
    pub fn help(self) -> &'static str {
        self.words().1
    }

    /// The values that `setup` has, in the order of [`Self::ALL`].
    pub fn of(setup: &Setup) -> [Self; 5] {
        [
            Self::Movement(setup.movement),
            Self::Finish(setup.finish),
            Self::Edge(setup.edge),
            Self::Portals(setup.portals),
            Self::MustTurn(setup.must_turn),
        ]
    }

    pub fn apply(self, setup: &mut Setup) {
        match self {
            Self::Movement(movement) => setup.movement = movement,
            Self::Finish(finish) => setup.finish = finish,
            Self::Edge(edge) => setup.edge = edge,
            Self::Portals(portals) => setup.portals = portals,
            Self::MustTurn(must_turn) => setup.must_turn = must_turn,
        }
    }
}
