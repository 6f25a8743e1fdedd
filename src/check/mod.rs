//! Judging boards: one at a time, or a program's whole output.

mod audit;
mod editor;
mod flaws;
mod pager;
mod solution_set;
mod verdict;

pub use audit::{Audit, Group};
pub use editor::{Editor, Tool};
pub use pager::Pager;
pub use verdict::Verdict;
