//! Counting in Web Workers, or in slices on the main thread where there can be none.

mod counter;
mod pool;
mod thread;

use crate::count::{Count, Task};
use pool::Pool;
use std::rc::Rc;

pub const MOST_WORKERS: usize = 64;

pub fn cores() -> usize {
    let cores = web_sys::window().map_or(1.0, |window| window.navigator().hardware_concurrency());
    (cores as usize).clamp(1, MOST_WORKERS)
}

/// How a count stands.
#[derive(Clone, Copy, Default)]
pub struct Status {
    /// From 0 to 1.
    pub done: f32,
    /// Since the start.
    pub ms: f64,
    /// Spent on the jobs themselves, without start-up or messages, and summed over the workers.
    pub busy_ms: f64,
    /// 0 on the main thread.
    pub workers: usize,
    /// The answer, in the last status only.
    pub count: Option<Count>,
}

/// A count under way. Dropping it cancels the count and ends its workers.
pub struct Counting {
    _pool: Rc<Pool>,
}

impl Counting {
    /// `tell` hears a few times a second and at the end, but never before this returns.
    pub fn start(task: Task, workers: usize, tell: Box<dyn Fn(Status)>) -> Counting {
        Counting { _pool: Pool::start(task, workers, tell) }
    }
}
