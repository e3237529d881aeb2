//! The ground of a cell, and the one table of what each kind is called.

use super::Dir;

/// The pairs of portals that a board can have.
pub const MAX_PORTALS: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Terrain {
    Floor,
    Obstacle,
    Rough,
    Pit,
    Arrow(Dir),
    Mirror(Slope),
    /// With its digit, from 1 to [`MAX_PORTALS`].
    Portal(u8),
    Cracked,
    Gate,
    Gem,
    Key,
    Door,
    Pad,
}

/// How a mirror lies, read from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slope {
    Rising,
    Falling,
}

impl Slope {
    #[inline]
    pub const fn reflect(self, dir: Dir) -> Dir {
        match self {
            Self::Rising => dir.transposed().opposite(),
            Self::Falling => dir.transposed(),
        }
    }
}

/// A row of the table.
#[derive(Clone, Copy, Debug)]
pub struct About {
    pub terrain: Terrain,
    /// In board files.
    pub letter: u8,
    /// In Tiled.
    pub class: &'static str,
    pub name: &'static str,
    /// The key of its brush. Of terrains that share a brush, the first has it.
    pub key: Option<&'static str>,
    /// What it does, in a line.
    pub help: &'static str,
}

const fn row(
    terrain: Terrain,
    letter: u8,
    class: &'static str,
    name: &'static str,
    key: &'static str,
    help: &'static str,
) -> About {
    About { terrain, letter, class, name, key: if key.is_empty() { None } else { Some(key) }, help }
}

const ARROW: &str = "Turns what enters it that way";
const MIRROR: &str = "Turns it by a right angle";
const PORTAL: &str = "Carries it to its twin";

/// In the order of [`Terrain::code`].
#[rustfmt::skip]
const TABLE: [About; 25] = {
    use Terrain::*;
    [
        row(Floor,                  b'.',  "floor",          "floor",        "",       "Ice, on which all slides on"),
        row(Obstacle,               b'D',  "obstacle",       "obstacle",     "1",      "Halts a slide before it"),
        row(Rough,                  b'~',  "rough",          "rough ground", "4",      "Halts a slide on it"),
        row(Pit,                    b'*',  "pit",            "pit",          "5",      "No robot may slide into it"),
        row(Arrow(Dir::Up),         b'^',  "arrow_up",       "arrow",        "8",      ARROW),
        row(Arrow(Dir::Down),       b'v',  "arrow_down",     "arrow",        "",       ARROW),
        row(Arrow(Dir::Left),       b'<',  "arrow_left",     "arrow",        "",       ARROW),
        row(Arrow(Dir::Right),      b'>',  "arrow_right",    "arrow",        "",       ARROW),
        row(Mirror(Slope::Rising),  b'/',  "mirror_rising",  "mirror",       "9",      MIRROR),
        row(Mirror(Slope::Falling), b'\\', "mirror_falling", "mirror",       "",       MIRROR),
        row(Portal(1),              b'1',  "portal_1",       "portal",       "Ctrl+1", PORTAL),
        row(Portal(2),              b'2',  "portal_2",       "portal",       "",       PORTAL),
        row(Portal(3),              b'3',  "portal_3",       "portal",       "",       PORTAL),
        row(Portal(4),              b'4',  "portal_4",       "portal",       "",       PORTAL),
        row(Portal(5),              b'5',  "portal_5",       "portal",       "",       PORTAL),
        row(Portal(6),              b'6',  "portal_6",       "portal",       "",       PORTAL),
        row(Portal(7),              b'7',  "portal_7",       "portal",       "",       PORTAL),
        row(Portal(8),              b'8',  "portal_8",       "portal",       "",       PORTAL),
        row(Portal(9),              b'9',  "portal_9",       "portal",       "",       PORTAL),
        row(Cracked,                b'%',  "cracked",        "cracked ice",  "Ctrl+2", "A pit once it has been left"),
        row(Gate,                   b'=',  "gate",           "gate",         "Ctrl+3", "Shuts once it has been left"),
        row(Gem,                    b'$',  "gem",            "gem",          "Ctrl+4", "The robot must take them all"),
        row(Key,                    b'K',  "key",            "key",          "Ctrl+5", "Opens one door"),
        row(Door,                   b'L',  "door",           "door",         "Ctrl+6", "Lets the robot by, for a key"),
        row(Pad,                    b'O',  "pad",            "pad",          "Ctrl+7", "Must be covered in the end"),
    ]
};

impl Terrain {
    pub const ALL: [Self; TABLE.len()] = {
        let mut all = [Self::Floor; TABLE.len()];
        let mut code = 0;
        while code < all.len() {
            all[code] = TABLE[code].terrain;
            assert!(all[code].code() as usize == code, "the table is in the order of the codes");
            code += 1;
        }
        all
    };

    /// What version 1 of the format, plain text and the tuned searches know. All the rest is *special*.
    pub const PLAIN: [Self; 4] = [Self::Floor, Self::Obstacle, Self::Rough, Self::Pit];

    /// Its place in [`Self::ALL`].
    #[inline]
    pub const fn code(self) -> u8 {
        match self {
            Self::Floor => 0,
            Self::Obstacle => 1,
            Self::Rough => 2,
            Self::Pit => 3,
            Self::Arrow(dir) => 4 + dir as u8,
            Self::Mirror(slope) => 8 + slope as u8,
            Self::Portal(digit) => 9 + digit,
            Self::Cracked => 19,
            Self::Gate => 20,
            Self::Gem => 21,
            Self::Key => 22,
            Self::Door => 23,
            Self::Pad => 24,
        }
    }

    pub const fn about(self) -> &'static About {
        &TABLE[self.code() as usize]
    }

    pub const fn name(self) -> &'static str {
        self.about().name
    }

    pub const fn letter(self) -> u8 {
        self.about().letter
    }

    #[inline]
    pub const fn is_special(self) -> bool {
        self.code() >= Self::PLAIN.len() as u8
    }

    /// Whether a robot or a block can start on it.
    #[inline]
    pub const fn bears_piece(self) -> bool {
        match self {
            Self::Obstacle | Self::Pit | Self::Door | Self::Gem | Self::Key => false,
            Self::Floor | Self::Rough | Self::Arrow(_) | Self::Mirror(_) | Self::Portal(_) => true,
            Self::Cracked | Self::Gate | Self::Pad => true,
        }
    }

    pub const fn bears_goal(self) -> bool {
        matches!(self, Self::Floor | Self::Rough)
    }

    /// Whether robots alone can turn it into something else.
    pub const fn changes_in_play(self) -> bool {
        match self {
            Self::Cracked | Self::Gate | Self::Gem | Self::Key | Self::Door => true,
            Self::Floor | Self::Obstacle | Self::Rough | Self::Pit | Self::Pad => false,
            Self::Arrow(_) | Self::Mirror(_) | Self::Portal(_) => false,
        }
    }

    /// The other of floor and obstacle; `None` for ground that a what-if leaves alone.
    #[inline]
    pub const fn switched(self) -> Option<Self> {
        match self {
            Self::Floor => Some(Self::Obstacle),
            Self::Obstacle => Some(Self::Floor),
            _ => None,
        }
    }

    /// What becomes of it on a board that is turned or mirrored so that each direction becomes `turn` of it.
    pub fn turned(self, turn: impl Fn(Dir) -> Dir) -> Self {
        match self {
            Self::Arrow(dir) => Self::Arrow(turn(dir)),
            Self::Mirror(slope) => {
                let rises = Slope::Rising.reflect(turn(Dir::Right)) == turn(slope.reflect(Dir::Right));
                Self::Mirror(if rises { Slope::Rising } else { Slope::Falling })
            }
            Self::Floor | Self::Obstacle | Self::Rough | Self::Pit | Self::Portal(_) => self,
            Self::Cracked | Self::Gate | Self::Gem | Self::Key | Self::Door | Self::Pad => self,
        }
    }

    /// "a pit", "an arrow", "rough ground".
    pub fn with_article(self) -> String {
        match self.name() {
            name @ ("floor" | "rough ground" | "cracked ice") => name.to_owned(),
            name if name.starts_with(['a', 'e', 'i', 'o', 'u']) => format!("an {name}"),
            name => format!("a {name}"),
        }
    }
}

/// A set of terrains.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terrains(u32);

impl Terrains {
    /// All terrains that pass `test`.
    pub fn such_that(test: impl Fn(Terrain) -> bool) -> Self {
        Terrain::ALL.into_iter().filter(|&terrain| test(terrain)).fold(Self::default(), Self::with)
    }

    #[inline]
    pub fn with(self, terrain: Terrain) -> Self {
        Self(self.0 | 1 << terrain.code())
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub fn contains(self, terrain: Terrain) -> bool {
        self.0 >> terrain.code() & 1 != 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Terrain> {
        Terrain::ALL.into_iter().filter(move |&terrain| self.contains(terrain))
    }
}
