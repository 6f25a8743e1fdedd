//! One file for each algorithm. `rows` is the place to start reading.

mod free_squares;

pub mod forward;
pub mod marks;
pub mod min_conflicts;
pub mod mrv;
pub mod permutations;
pub mod rows;
