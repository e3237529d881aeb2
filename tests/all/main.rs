//! All tests are one program, which links once.

mod analysis;
mod helpers;
mod solver;
mod support;
