//! Backtracking itself: the recursion of `solve`, turned inside out so that it can pause.
//!
//! Each frame is one call of `solve`. A [`Strategy`] decides what a call tries; this file does
//! the trying, the going deeper and the going back, which are the same for all of them.

use crate::board::Square;
use crate::search::{Algorithm, Event, Focus, Skipped};

/// What makes one backtracking algorithm differ from another.
pub trait Strategy: Clone {
    /// What one call of `solve` knows about the board.
    type Notes: Clone;

    /// The call that begins once the last of `queens` has been placed by the call `parent`.
    fn deeper(&self, parent: &Frame<Self::Notes>, queens: &[Square]) -> Frame<Self::Notes>;

    /// What comes of trying `square`: a queen there, or a rejection.
    fn try_square(&self, _notes: &Self::Notes, _queens: &[Square], square: Square) -> Event {
        Event::Place(square)
    }

    /// The options that `try_square` would not reject.
    fn accepted(&self, _notes: &Self::Notes) -> u64 {
        u64::MAX
    }

    /// The steps of a call that has tried nothing yet, if they are quicker to count than to take.
    fn measure(&self, _frame: &Frame<Self::Notes>) -> Option<Skipped> {
        None
    }

    /// See [`Algorithm::checks`]. `frames` and `queens` are as `event` left them.
    fn checks(&self, frames: &[Frame<Self::Notes>], queens: &[Square], event: Option<Event>)
    -> u64;
}

/// One call of `solve`.
#[derive(Clone)]
pub struct Frame<Notes> {
    pub notes: Notes,
    /// The line that this call finds a queen for.
    pub line: Option<Focus>,
    /// The squares of that line still to try, one bit each.
    untried: u64,
    /// What this call has to report instead, if it has no line to fill.
    verdict: Option<Event>,
}

impl<Notes> Frame<Notes> {
    /// A call that will try each of `options` along `line`, lowest first.
    #[inline]
    pub fn filling(line: Focus, options: u64, notes: Notes) -> Self {
        Frame { notes, line: Some(line), untried: options, verdict: None }
    }

    /// A call that reports `verdict` and returns.
    #[inline]
    pub fn reporting(verdict: Event, notes: Notes) -> Self {
        Frame { notes, line: None, untried: 0, verdict: Some(verdict) }
    }
}

#[derive(Clone)]
pub struct Backtracker<S: Strategy> {
    strategy: S,
    /// The call stack. It is always one longer than `queens`.
    frames: Vec<Frame<S::Notes>>,
    queens: Vec<Square>,
}

impl<S: Strategy> Backtracker<S> {
    pub fn new(strategy: S, first: Frame<S::Notes>) -> Self {
        Backtracker { strategy, frames: vec![first], queens: Vec::new() }
    }
}

impl<S: Strategy> Algorithm for Backtracker<S> {
    fn step(&mut self) -> Option<Event> {
        let frame = self.frames.last_mut()?;

        // At the bottom of the recursion: say what was found.
        if let Some(verdict) = frame.verdict {
            let passed = matches!(verdict, Event::Test { clash: None });
            frame.verdict = passed.then_some(Event::Solution);
            return Some(verdict);
        }

        // Nothing is left to try here: return to the caller, who lifts its queen.
        let (Some(line), 1..) = (frame.line, frame.untried) else {
            let queen = self.queens.pop()?;
            self.frames.pop();
            return Some(Event::Backtrack(queen));
        };

        // Try the next square, and go one call deeper if a queen may stand there.
        let square = line.square(frame.untried.trailing_zeros() as usize);
        frame.untried &= frame.untried - 1;
        let event = self.strategy.try_square(&frame.notes, &self.queens, square);
        if !matches!(event, Event::Reject { .. }) {
            self.queens.push(square);
            let deeper = self.strategy.deeper(frame, &self.queens);
            self.frames.push(deeper);
        }
        Some(event)
    }

    fn is_over(&self) -> bool {
        matches!(self.frames[..], [Frame { untried: 0, verdict: None, .. }])
    }

    fn queens(&self) -> &[Square] {
        &self.queens
    }

    fn focus(&self) -> Option<Focus> {
        self.frames.last()?.line
    }

    fn checks(&self, event: Option<Event>) -> u64 {
        self.strategy.checks(&self.frames, &self.queens, event)
    }

    fn skip_rejects(&mut self, limit: u64) -> u64 {
        let Some(frame) = self.frames.last_mut() else { return 0 };
        let accepted = frame.untried & self.strategy.accepted(&frame.notes);
        let before_the_first = !accepted & accepted.wrapping_sub(1);
        let rejects = frame.untried & before_the_first;
        let count = u64::from(rejects.count_ones());
        // The search's very last step must be taken singly, so that its event is seen.
        if count >= limit || (accepted == 0 && self.queens.is_empty()) {
            return 0;
        }
        frame.untried ^= rejects;
        count
    }

    fn skip_call(&mut self, limit: u64) -> Option<Skipped> {
        let frame = self.frames.last_mut()?;
        let skipped = self.strategy.measure(frame).filter(|skipped| skipped.steps < limit)?;
        frame.untried = 0;
        Some(skipped)
    }
}
