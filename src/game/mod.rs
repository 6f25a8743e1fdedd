//! The puzzle as a game: solving, hints, puzzles, and the solutions a player collects.

mod catalogue;
mod hint;
mod level;
mod moves;
mod puzzle;
mod solution;
mod solver;
mod task;
mod walk;

pub use catalogue::{Catalogue, Entry, Wanted};
pub use hint::{Fault, Hint, Stage, moves_back_to_solvable};
pub use level::Level;
pub use moves::{Action, Game, Refusal};
pub use puzzle::{PUZZLE_SIZES, nauck, puzzle};
pub use solution::Solution;
pub use solver::Solver;
pub use task::Task;
pub use walk::{Found, Walk};
