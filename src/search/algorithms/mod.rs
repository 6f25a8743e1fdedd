//! One file for each algorithm. `rows` is the place to start reading.

mod backtracker;
mod free_squares;
mod rows_in_bulk;
mod threats;

pub mod forward;
pub mod marks;
pub mod min_conflicts;
pub mod mrv;
pub mod permutations;
pub mod rows;
