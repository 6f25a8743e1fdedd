//! Counting solutions, by four methods.
//!
//! A [`Task`] splits into independent [`Job`]s. A [`Ledger`] hands them out and adds them up, and a
//! [`Runner`] does them, wherever it is run.
//!
//! ```
//! use n_queens::board::{Problem, Size};
//! use n_queens::count::{Ledger, Method, Runner, Task};
//!
//! let task = Task::new(&Problem::empty(Size::EIGHT), Method::Fast).unwrap();
//! let mut runner = Runner::new(task.clone());
//! let mut ledger = Ledger::new(task, 1);
//! while let Some((number, jobs)) = ledger.take() {
//!     let tally = runner.run(jobs);
//!     ledger.record(number, tally);
//! }
//! assert_eq!(ledger.count().map(|count| (count.total, count.distinct)), Some((92, Some(12))));
//! ```

mod completions;
mod estimate;
mod fast;
mod half_turn;
mod ladder;
mod ledger;
mod marks;
mod method;
mod published;
mod rows;
mod runner;
mod task;
mod time;

pub use completions::Completions;
pub use ladder::Ladder;
pub use ledger::Ledger;
pub use method::Method;
pub use published::{Published, published};
pub use runner::Runner;
pub use task::{Count, Job, Tally, Task, TooLarge};
pub use time::{duration, roughly, seconds_left};

/// The largest board that a [`Task`] counts.
pub const LARGEST: usize = 20;
