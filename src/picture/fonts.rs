//! The fonts that are built in.

/// The typeface of all text, in its two weights.
pub const FONT_REGULAR: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub const FONT_BOLD: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
