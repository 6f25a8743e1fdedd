//! The puzzle as a game: moves, hints, puzzles, and the progress that a player keeps.
//!
//! [`Session`] is the state of the `play` mode.

mod announcement;
mod collection;
mod day;
mod hint;
mod level;
mod moves;
mod puzzle;
mod record;
mod saves;
mod session;

pub use announcement::Announcement;
pub use collection::{Collection, Family, Novelty};
pub use day::{Day, WEEKDAYS};
pub use hint::{Fault, Hint, HintDepth};
pub use level::Level;
pub use moves::{Action, Game, MoveRefusal};
pub use puzzle::{PUZZLE_SIZES, nauck, puzzle};
pub use record::Unreadable;
pub use saves::{Refused, Saves, Store, Trouble};
pub use session::{Session, Win};
