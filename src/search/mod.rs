//! Searches that can be watched one step at a time, forwards and backwards.
//!
//! An [`Algorithm`] is a small state machine that yields [`Event`]s. A [`Run`] is one of them at
//! one step, with its counters. Everything shown about a search is a function of a `Run`.

mod algorithm;
mod algorithms;
mod backtracker;
mod event;
mod listing;
mod narration;
mod player;
mod quiz;
mod race;
mod run;
mod speed;
mod tally;
mod timeline;
mod walk;

pub use algorithm::{About, Algo, Algorithm, Focus, Skipped};
pub use event::Event;
pub use listing::{Language, Listing};
pub use narration::narrate;
pub use player::{Command, Pace, Player};
pub use quiz::{Answer, Mistake, Quiz};
pub use race::{Lane, Race};
pub use run::Run;
pub use speed::Speed;
pub use tally::{Branch, Counters};
pub use timeline::{Goal, Machine, Timeline};
pub use walk::{Call, Moment};
