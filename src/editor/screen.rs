//! How the window's room is shared out: the two side panels, the size of everything, and the full screen.

use serde::{Deserialize, Serialize};

/// The sizes that the interface can have, in percent.
const SCALES: [u16; 8] = [75, 90, 100, 110, 125, 150, 175, 200];
/// In a window under this many points wide, the left panel is folded until the user says otherwise.
const CRAMPED: f32 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SidePanel {
    /// The brushes and the list. Folded, it is a strip of brushes.
    Left,
    /// The verdict and the figures. Folded, the verdict is beside the tabs.
    Right,
}

/// What is `None` goes by the window's width.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PanelChoice {
    pub width: Option<u16>,
    pub is_folded: Option<bool>,
}

/// What the user has chosen, and is remembered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Layout {
    left: PanelChoice,
    right: PanelChoice,
    scale: u16,
}

impl Default for Layout {
    fn default() -> Self {
        Self { left: PanelChoice::default(), right: PanelChoice::default(), scale: 100 }
    }
}

impl Layout {
    pub fn panel(self, panel: SidePanel) -> PanelChoice {
        if panel == SidePanel::Left { self.left } else { self.right }
    }

    pub(super) fn panel_mut(&mut self, panel: SidePanel) -> &mut PanelChoice {
        if panel == SidePanel::Left { &mut self.left } else { &mut self.right }
    }

    pub fn is_folded(self, panel: SidePanel, screen: Screen) -> bool {
        self.panel(panel).is_folded.unwrap_or(panel == SidePanel::Left && screen.width < CRAMPED)
    }

    /// In percent. It is one of the sizes that are offered, whatever was stored.
    pub fn scale(self) -> u16 {
        SCALES[self.scale_step()]
    }

    fn scale_step(self) -> usize {
        SCALES.partition_point(|&scale| scale < self.scale).min(SCALES.len() - 1)
    }

    /// `steps` sizes larger or smaller; with none, the usual size.
    pub(super) fn rescale(&mut self, steps: isize) {
        let step = self.scale_step().saturating_add_signed(steps).min(SCALES.len() - 1);
        self.scale = if steps == 0 { Self::default().scale } else { SCALES[step] };
    }
}

/// The window as it is now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    /// In points.
    pub width: f32,
    /// The board has the whole screen.
    pub is_full: bool,
}

impl Default for Screen {
    fn default() -> Self {
        Self { width: CRAMPED, is_full: false }
    }
}
