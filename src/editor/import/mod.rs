//! Boards that come from another format: how each was read, and the legends that the user gives them.

mod attempt;
mod form;
mod known;
mod proposal;
mod trial;

pub use attempt::{Attempt, Import};
pub use form::{LegendForm, Reason};
pub use known::KnownLegends;
pub use trial::{Picture, Trial};
