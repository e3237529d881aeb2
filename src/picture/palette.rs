//! The colours of a board, and of the panels beside it.

use crate::board::RobotColour;

/// Red, green, blue and opacity, not premultiplied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const CLEAR: Self = Self([0; 4]);
    pub const WHITE: Self = Self::hex(0xFFFFFF);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, u8::MAX])
    }

    pub fn faded(self, opacity: f32) -> Self {
        let Self([red, green, blue, alpha]) = self;
        Self([red, green, blue, (f32::from(alpha) * opacity) as u8])
    }

    /// Whether dark writing shows better on it than white.
    pub fn is_bright(self) -> bool {
        let [red, green, blue, _] = self.0.map(u32::from);
        299 * red + 587 * green + 114 * blue > 128_000
    }

    /// This colour, moved a `share` of the way to `other`.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|part| {
            (f32::from(self.0[part]) * (1.0 - share) + f32::from(other.0[part]) * share) as u8
        }))
    }
}

/// What surrounds a board, in the window and on the exported page.
#[derive(Debug, PartialEq, Eq)]
pub struct PanelColors {
    pub panel: Color,
    pub control: Color,
    pub hovered: Color,
    pub selected: Color,
    pub line: Color,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Palette {
    pub panels: PanelColors,
    pub backdrop: Color,
    pub rim: Color,
    pub floor: Color,
    pub grid: Color,
    /// Row and column numbers.
    pub faint: Color,
    /// What must stand out against the floor.
    pub ink: Color,
    /// What is written on a robot's colour.
    pub on_robot: Color,
    pub obstacle: Color,
    pub obstacle_shine: Color,
    pub shadow: Color,
    pub rough: Color,
    pub grit: Color,
    pub pit: Color,
    pub wall: Color,
    pub arrow: Color,
    pub mirror: Color,
    pub crack: Color,
    pub gate: Color,
    pub gem: Color,
    pub key: Color,
    pub door: Color,
    pub pad: Color,
    pub block: Color,
    pub goal: Color,
    pub robot: Color,
    /// The path of the robot, then each helper and its path. Portals have them too, by their digits.
    pub paths: [Color; 10],
    /// In the order of [`RobotColour::ALL`].
    robot_colours: [Color; 10],
    pub other_paths: Color,
    pub stop: Color,
    pub on_stop: Color,
    pub trap: Color,
    /// Yellow, blue and magenta stay apart for those who cannot tell red from green.
    pub longer: Color,
    pub shorter: Color,
    pub breaks: Color,
}

impl Palette {
    pub const DARK: Self = Self {
        panels: PanelColors {
            panel: Color::hex(0x1A202A),
            control: Color::hex(0x252C39),
            hovered: Color::hex(0x303A4B),
            selected: Color::hex(0x2E5273),
            line: Color::hex(0x2A3240),
        },
        backdrop: Color::hex(0x11151C),
        rim: Color::hex(0x39465A),
        floor: Color::hex(0x202D3D),
        grid: Color::hex(0x19232F),
        faint: Color::hex(0x8792A3),
        ink: Color::hex(0xE8ECF3),
        on_robot: Color::hex(0x10151C),
        obstacle: Color::hex(0x74839B),
        obstacle_shine: Color::hex(0x93A1B8),
        shadow: Color::hex(0x0E131A),
        rough: Color::hex(0x4F4633),
        grit: Color::hex(0x9A8558),
        pit: Color::hex(0x05070A),
        wall: Color::hex(0xCBD4E2),
        arrow: Color::hex(0x6FA8DC),
        mirror: Color::hex(0xA5E8EE),
        crack: Color::hex(0x9DB9CF),
        gate: Color::hex(0xA99BC9),
        gem: Color::hex(0xF564A9),
        key: Color::hex(0xFFD84D),
        door: Color::hex(0xD1A032),
        pad: Color::hex(0x7FCB8F),
        block: Color::hex(0xC98B52),
        goal: Color::hex(0x5EE6A0),
        robot: Color::hex(0x4CC9F0),
        paths: [
            Color::hex(0xFFB347),
            Color::hex(0xC792EA),
            Color::hex(0xFF8FA8),
            Color::hex(0xC8E66A),
            Color::hex(0x8FA8FF),
            Color::hex(0x5ED6C6),
            Color::hex(0xF2E46B),
            Color::hex(0xD9A27A),
            Color::hex(0xC3CCD9),
            Color::hex(0xF08CF0),
        ],
        robot_colours: [
            Color::hex(0x4CC9F0),
            Color::hex(0xC792EA),
            Color::hex(0xFFA6CE),
            Color::hex(0xC8E66A),
            Color::hex(0x4A7DFF),
            Color::hex(0x2FBF5B),
            Color::hex(0xFFD92E),
            Color::hex(0xFF9633),
            Color::hex(0xC3CCD9),
            Color::hex(0xF03A2E),
        ],
        other_paths: Color::hex(0xB9A2FF),
        stop: Color::hex(0x2E5273),
        on_stop: Color::hex(0xBCD8F0),
        trap: Color::hex(0xFF7085),
        longer: Color::hex(0xF5E050),
        shorter: Color::hex(0x4D9FFF),
        breaks: Color::hex(0xE863D6),
    };

    pub const LIGHT: Self = Self {
        panels: PanelColors {
            panel: Color::hex(0xFAFBFD),
            control: Color::hex(0xE9EDF3),
            hovered: Color::hex(0xDBE2EC),
            selected: Color::hex(0xBFDBF5),
            line: Color::hex(0xD3DAE4),
        },
        backdrop: Color::hex(0xE6EAF0),
        rim: Color::hex(0x8D9BB0),
        floor: Color::hex(0xF6FAFE),
        grid: Color::hex(0xDAE3EE),
        faint: Color::hex(0x5F6B7D),
        ink: Color::hex(0x1B2330),
        on_robot: Color::hex(0xFFFFFF),
        obstacle: Color::hex(0x66768F),
        obstacle_shine: Color::hex(0x8C9BB2),
        shadow: Color::hex(0x414D60),
        rough: Color::hex(0xEBDCB4),
        grit: Color::hex(0xA68A45),
        pit: Color::hex(0x151A22),
        wall: Color::hex(0x273244),
        arrow: Color::hex(0x4A86C5),
        mirror: Color::hex(0x2399A8),
        crack: Color::hex(0x5C7F9E),
        gate: Color::hex(0x75639F),
        gem: Color::hex(0xD92B83),
        key: Color::hex(0xB58500),
        door: Color::hex(0xD9A521),
        pad: Color::hex(0x3E9A57),
        block: Color::hex(0xB5733A),
        goal: Color::hex(0x0C9459),
        robot: Color::hex(0x0A8FC7),
        paths: [
            Color::hex(0xDB6D00),
            Color::hex(0x8B4BC9),
            Color::hex(0xD1366A),
            Color::hex(0x648A00),
            Color::hex(0x3D5AD6),
            Color::hex(0x0B8A7C),
            Color::hex(0x9A8400),
            Color::hex(0x94592C),
            Color::hex(0x5C6878),
            Color::hex(0xB12FB1),
        ],
        robot_colours: [
            Color::hex(0x0AA0C7),
            Color::hex(0x8B4BC9),
            Color::hex(0xE864A8),
            Color::hex(0x7FA800),
            Color::hex(0x1F4FD8),
            Color::hex(0x12883C),
            Color::hex(0xE0B000),
            Color::hex(0xEB7400),
            Color::hex(0x7F8A99),
            Color::hex(0xDE2114),
        ],
        other_paths: Color::hex(0x7A55DB),
        stop: Color::hex(0xBBD8F2),
        on_stop: Color::hex(0x1C4770),
        trap: Color::hex(0xD42A48),
        longer: Color::hex(0xB08F00),
        shorter: Color::hex(0x1668DB),
        breaks: Color::hex(0xB81FA5),
    };

    /// The light colours on white paper.
    pub const PRINT: Self =
        Self { backdrop: Color::hex(0xFFFFFF), floor: Color::hex(0xFFFFFF), grid: Color::hex(0xCDD5E0), ..Self::LIGHT };

    pub fn colour(&self, colour: RobotColour) -> Color {
        self.robot_colours[colour as usize]
    }
}
