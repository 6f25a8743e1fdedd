//! One algorithm on one problem, at one step.

use super::totals::Totals;
use super::{Algo, Algorithm, Branch, Counters, Event, Focus, Machine};
use crate::board::{Labels, Position, Problem, Size, Square, SquareSet};
use crate::words::capitalised;
use std::rc::Rc;

/// An algorithm that can be copied behind a pointer.
pub(super) trait Engine: Algorithm {
    fn copy(&self) -> Box<dyn Engine>;
}

impl<A: Algorithm + Clone + 'static> Engine for A {
    fn copy(&self) -> Box<dyn Engine> {
        Box::new(self.clone())
    }
}

/// A search at one step. As an iterator it yields the steps that follow.
///
/// ```
/// use n_queens::board::{Problem, Size};
/// use n_queens::search::{Algo, Event, Run};
///
/// let mut run = Run::new(Algo::Rows, &Problem::empty(Size::EIGHT), 1);
/// run.find(|&event| event == Event::Solution);
/// assert_eq!(run.counters().tries, 876);
/// ```
pub struct Run {
    algo: Algo,
    problem: Rc<Problem>,
    engine: Box<dyn Engine>,
    totals: Totals,
}

impl Run {
    /// Step 0. Only `min-conflicts` uses the seed.
    pub fn new(algo: Algo, problem: &Problem, seed: u32) -> Run {
        let engine = (algo.about().start)(problem, seed);
        Run { algo, problem: Rc::new(problem.clone()), engine, totals: Totals::new(problem.size()) }
    }

    pub fn algo(&self) -> Algo {
        self.algo
    }

    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    pub fn size(&self) -> Size {
        self.problem.size()
    }

    /// What the latest step did.
    pub fn event(&self) -> Option<Event> {
        self.totals.event
    }

    pub fn counters(&self) -> Counters {
        self.totals.counters
    }

    /// The queens that the search has put on the board, oldest first.
    pub fn placed(&self) -> &[Square] {
        self.engine.queens()
    }

    /// Every queen on the board, given ones too, by row.
    pub fn queens(&self) -> Vec<Square> {
        Position::new(self.size(), &[self.problem.queens(), self.placed()].concat(), &[]).queens
    }

    /// The squares that are neither blocked nor in any queen's reach.
    pub fn free(&self) -> SquareSet {
        let mut free = self.problem.free();
        for &queen in self.placed() {
            free.remove_reach(queen, self.size());
        }
        free
    }

    /// The row or column that the search is working on.
    pub fn focus(&self) -> Option<Focus> {
        self.engine.focus()
    }

    /// The work behind the latest step: how often it asked whether a queen attacks a square.
    pub fn checks(&self) -> u64 {
        self.engine.checks(self.event())
    }

    /// For local search: the attacking pairs after each change to the board so far.
    pub fn conflicts(&self) -> &[u16] {
        self.engine.conflicts()
    }

    /// The nodes reached so far at each depth, from the root down.
    pub fn nodes_per_depth(&self) -> &[u64] {
        &self.totals.nodes_per_depth[..=self.size().get() - self.problem.queens().len()]
    }

    /// The current path through the tree and the finished siblings along it, parents first.
    pub fn outline(&self) -> Vec<Branch> {
        self.totals.outline()
    }

    /// Takes the next step, after any rejections that can be skipped short of step `until`.
    fn next_move(&mut self, until: u64) -> Option<Event> {
        self.totals.record_rejects(self.engine.skip_rejects(until - self.totals.step));
        self.next()
    }

    /// A square's name as it opens a sentence. Chess names keep their lower case.
    pub(super) fn heading(&self, square: Square, labels: Labels) -> String {
        let name = labels.square(square, self.size());
        if labels == Labels::Chess { name } else { capitalised(&name) }
    }
}

impl Clone for Run {
    fn clone(&self) -> Run {
        Run {
            algo: self.algo,
            problem: self.problem.clone(),
            engine: self.engine.copy(),
            totals: self.totals.clone(),
        }
    }
}

impl Iterator for Run {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        let event = self.engine.step()?;
        self.totals.record(event);
        Some(event)
    }
}

impl Machine for Run {
    fn step(&self) -> u64 {
        self.totals.step
    }

    fn is_over(&self) -> bool {
        self.engine.is_over()
    }

    fn stride(&self) -> u64 {
        self.algo.about().stride
    }

    fn solved_at(&self) -> [u64; 2] {
        self.totals.solved_at
    }

    fn advance(&mut self, until: u64, floor: usize) -> bool {
        while self.totals.step < until {
            match self.next_move(until) {
                None | Some(Event::Solution) => break,
                Some(Event::Backtrack(_) | Event::Restart) if self.totals.depth() < floor => {
                    return true;
                }
                _ => {}
            }
        }
        false
    }

    fn leap(&mut self, until: u64) {
        let solutions = self.totals.counters.solutions;
        while self.totals.step < until && self.totals.counters.solutions == solutions {
            let Some(event) = self.next_move(until) else { break };
            if let Event::Place(_) = event
                && let Some(call) = self.engine.skip_call(until - self.totals.step)
            {
                self.totals.record_call(&call);
                // The backtrack out of the call, so that the latest event is one that was really taken.
                self.next();
            }
        }
    }
}
