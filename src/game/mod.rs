//! The puzzle as a game: solving, hints, puzzles, and the solutions a player collects.

mod solution;
mod solver;
mod walk;

pub use solution::Solution;
pub use solver::Solver;
pub use walk::{Found, Walk};
