//! Long work written as ordinary loops, and run a slice at a time.

use super::Solution;
use super::Solver;
use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// Work in progress towards a `T`. Drop it to cancel.
pub struct Task<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> Task<T> {
    pub(super) fn new(work: impl Future<Output = T> + 'static) -> Task<T> {
        Task(Box::pin(work))
    }

    /// Works for about a millisecond. A task that has given its answer must not be called again.
    pub fn work(&mut self) -> Poll<T> {
        self.0.as_mut().poll(&mut Context::from_waker(Waker::noop()))
    }
}

/// Ends the current slice.
pub(super) async fn pause() {
    let mut paused = false;
    poll_fn(|_| if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending })
        .await;
}

/// The solver's answer, if it comes within so many slices.
pub(super) async fn solve_within(slices: u32, mut solver: Solver) -> Poll<Option<Solution>> {
    for _ in 0..slices {
        let answer = solver.work();
        pause().await;
        if answer.is_ready() {
            return answer;
        }
    }
    Poll::Pending
}

/// The answer, if the work has come to one.
pub fn ready<T>(progress: Poll<T>) -> Option<T> {
    match progress {
        Poll::Ready(answer) => Some(answer),
        Poll::Pending => None,
    }
}
