//! Counting solutions.

mod completions;

pub use completions::Completions;
