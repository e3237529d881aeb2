//! The kinds of thing that can be asked for besides obstacles.

use fastrand::Rng;

use crate::board::{Dir, Slope, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ingredient {
    Rough,
    Pit,
    Wall,
    Arrow,
    Mirror,
    Portal,
    Gem,
    /// With its door.
    Key,
    Cracked,
    Gate,
    Block,
}

impl Ingredient {
    pub const ALL: [Self; 11] = [
        Self::Rough,
        Self::Pit,
        Self::Wall,
        Self::Arrow,
        Self::Mirror,
        Self::Portal,
        Self::Gem,
        Self::Key,
        Self::Cracked,
        Self::Gate,
        Self::Block,
    ];

    /// Its word on the command line.
    pub const fn name(self) -> &'static str {
        ["rough", "pit", "wall", "arrow", "mirror", "portal", "gem", "key", "cracked", "gate", "block"][self as usize]
    }

    /// What all of them on a board are called.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Rough => "rough ground",
            Self::Pit => "pits",
            Self::Wall => "thin walls",
            Self::Arrow => "arrows",
            Self::Mirror => "mirrors",
            Self::Portal => "portals",
            Self::Gem => "gems",
            Self::Key => "keys",
            Self::Cracked => "cracked ice",
            Self::Gate => "gates",
            Self::Block => "blocks",
        }
    }

    pub(super) const fn of(terrain: Terrain) -> Option<Self> {
        match terrain {
            Terrain::Floor | Terrain::Obstacle | Terrain::Pad => None,
            Terrain::Rough => Some(Self::Rough),
            Terrain::Pit => Some(Self::Pit),
            Terrain::Arrow(_) => Some(Self::Arrow),
            Terrain::Mirror(_) => Some(Self::Mirror),
            Terrain::Portal(_) => Some(Self::Portal),
            Terrain::Gem => Some(Self::Gem),
            Terrain::Key | Terrain::Door => Some(Self::Key),
            Terrain::Cracked => Some(Self::Cracked),
            Terrain::Gate => Some(Self::Gate),
        }
    }

    /// One of its tiles, if it is laid one tile at a time.
    pub(super) fn random_tile(self, rng: &mut Rng) -> Option<Terrain> {
        match self {
            Self::Rough => Some(Terrain::Rough),
            Self::Pit => Some(Terrain::Pit),
            Self::Arrow => Some(Terrain::Arrow(random_dir(rng))),
            Self::Mirror => Some(Terrain::Mirror(if rng.bool() { Slope::Rising } else { Slope::Falling })),
            Self::Gem => Some(Terrain::Gem),
            Self::Cracked => Some(Terrain::Cracked),
            Self::Gate => Some(Terrain::Gate),
            Self::Wall | Self::Portal | Self::Key | Self::Block => None,
        }
    }

    /// Whether it is laid in pairs, which no symmetry copies.
    pub(super) const fn comes_in_pairs(self) -> bool {
        matches!(self, Self::Portal | Self::Key)
    }

    /// Whether each of them multiplies the positions of a board.
    pub(super) const fn changes_in_play(self) -> bool {
        matches!(self, Self::Gem | Self::Key | Self::Cracked | Self::Gate | Self::Block)
    }

    /// No more are added to a board that has this many tiles or pieces of it.
    pub(super) const fn most(self) -> usize {
        match self {
            Self::Rough | Self::Pit | Self::Wall | Self::Arrow | Self::Mirror => usize::MAX,
            Self::Portal | Self::Gem | Self::Cracked | Self::Gate => 6,
            Self::Key => 4,
            Self::Block => 3,
        }
    }
}

pub(super) fn random_dir(rng: &mut Rng) -> Dir {
    Dir::ALL[usize::from(rng.u8(..4))]
}

/// A set of ingredients.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ingredients(u16);

impl Ingredients {
    pub fn contains(self, ingredient: Ingredient) -> bool {
        self.0 >> ingredient as u8 & 1 != 0
    }

    pub fn set(&mut self, ingredient: Ingredient, is_in: bool) {
        self.0 = self.0 & !(1 << ingredient as u8) | u16::from(is_in) << ingredient as u8;
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = Ingredient> {
        Ingredient::ALL.into_iter().filter(move |&ingredient| self.contains(ingredient))
    }
}

impl FromIterator<Ingredient> for Ingredients {
    fn from_iter<I: IntoIterator<Item = Ingredient>>(ingredients: I) -> Self {
        let mut all = Self::default();
        for ingredient in ingredients {
            all.set(ingredient, true);
        }
        all
    }
}
