//! What the tests share.

pub mod boards;
pub mod reference;
