//! The puzzle as a game: solving, hints, puzzles, and the solutions a player collects.
//!
//! [`Session`] is the state of the `play` mode, and [`Tour`] that of `solutions`.

mod caption;
mod catalogue;
mod collection;
mod hint;
mod level;
mod listing;
mod moves;
mod news;
mod puzzle;
mod rank;
mod record;
mod session;
mod shelf;
mod solution;
mod solver;
mod task;
mod tour;
mod walk;

pub use caption::{caption, family_caption};
pub use catalogue::{Catalogue, Entry, Wanted};
pub use collection::{Collection, Family, Novelty};
pub use hint::{Fault, Hint, Stage};
pub use level::Level;
pub use listing::{Format, Listing};
pub use moves::{Action, Game, Refusal};
pub use news::News;
pub use puzzle::{PUZZLE_SIZES, nauck, puzzle};
pub use rank::{LARGEST_NUMBERED, Rank, out_of};
pub use record::Unreadable;
pub use session::{Session, Win};
pub use shelf::{Refused, Shelf, Store, Trouble};
pub use solution::Solution;
pub use solver::Solver;
pub use task::{Task, ready};
pub use tour::{Halt, Shown, Tour};
pub use walk::{Found, Walk};
