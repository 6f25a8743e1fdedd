//! Searches that can be watched one step at a time, forwards and backwards.
//!
//! An [`Algorithm`] is a small state machine that yields [`Event`]s. A [`Run`] is one of them at
//! one step, with its counters. Everything shown about a search is a function of a `Run`.

mod algorithm;
mod algorithms;
mod event;
mod playback;
mod run;
mod teaching;
mod totals;

pub use algorithm::{About, Algo, Algorithm, Focus, Skipped};
pub use event::Event;
pub use run::Run;
pub use totals::{Branch, Counters};

pub use playback::player::{Command, Pace, Player};
pub use playback::race::{Lane, Race};
pub use playback::speed::Speed;
pub use playback::timeline::{Goal, Machine, Timeline};

pub use teaching::line_by_line::{Call, Moment};
pub use teaching::listing::{Language, Listing};
pub use teaching::narration::narrate;
pub use teaching::quiz::{Answer, Mistake, Quiz};
