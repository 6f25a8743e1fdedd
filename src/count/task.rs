//! What is to be counted, and the independent jobs that it splits into.

use super::completions::allowed;
use super::estimate::placements_by_depth;
use super::{LARGEST, Method, fast};
use crate::board::{Problem, Size};
use std::ops::AddAssign;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("counting goes up to n = {LARGEST}; larger boards take from many minutes to years")]
pub struct TooLarge;

/// A board and the method to count it by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub(super) method: Method,
    /// For each row, the columns where its queen may stand.
    pub(super) board: Vec<u64>,
    /// Whether nothing is given or blocked, so that the board has all its symmetries.
    pub(super) plain: bool,
}

/// A part of a task that any worker can do, in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// Backtracks from one opening: a choice of columns in the first two open rows.
    Opening(u16),
    /// Joins the quarters for one choice of white's odd rows.
    OddRows(u16),
    /// Finds the solutions with one opening that a turn leaves unchanged.
    Turns(u16),
}

/// What some jobs found. Tallies add up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub solutions: u64,
    /// One for each solution and each turn that leaves it unchanged.
    pub unchanged: u64,
}

/// The answer to a task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub total: u64,
    /// Solutions that differ under turns and flips. Given queens or blocked squares leave none.
    pub distinct: Option<u64>,
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Tally) {
        self.solutions += other.solutions;
        self.unchanged += other.unchanged;
    }
}

impl Task {
    pub fn new(problem: &Problem, method: Method) -> Result<Task, TooLarge> {
        if problem.size().get() > LARGEST {
            return Err(TooLarge);
        }
        Ok(Task { method, board: allowed(problem), plain: problem.is_plain() })
    }

    /// Every job, with a guess at its seconds on one core of a desktop computer.
    pub fn jobs(&self) -> Vec<(Job, f32)> {
        let n = self.board.len();
        let mut jobs = match self.method {
            Method::Rows => self.openings(Job::Opening, n, 60e-9),
            Method::Marks => self.openings(Job::Opening, n, 20e-9),
            Method::Bitmask => self.openings(Job::Opening, n, 3e-9),
            Method::Fast => {
                let job = |(rows, seconds)| (Job::OddRows(rows as u16), seconds);
                fast::jobs(&self.board, self.plain).into_iter().map(job).collect()
            }
        };
        if self.plain {
            jobs.extend(self.openings(Job::Turns, n / 3, 3e-9));
        }
        jobs
    }

    /// A job for each opening, costed as a search of so many `rows`.
    fn openings(&self, job: fn(u16) -> Job, rows: usize, per_queen: f32) -> Vec<(Job, f32)> {
        let queens = |opening| placements_by_depth(&self.opened(opening)[..rows]).sum::<f32>();
        (0..self.board.len().pow(2) as u16)
            .filter(|&opening| self.weight(job(opening)) > 0)
            .map(|opening| (job(opening), per_queen * (1.0 + queens(opening))))
            .collect()
    }

    /// How many times a job's result counts: where the mirror is used, an opening stands for its
    /// image too.
    pub(super) fn weight(&self, job: Job) -> u64 {
        let opening = match job {
            Job::Turns(opening) => opening,
            Job::Opening(opening) if self.plain && self.method == Method::Bitmask => opening,
            _ => return 1,
        };
        let image = self.board.len().pow(2) - 1 - usize::from(opening);
        (1 + image.cmp(&usize::from(opening)) as i8) as u64
    }

    /// The board narrowed to one opening.
    pub(super) fn opened(&self, opening: u16) -> Vec<u64> {
        let (n, opening) = (self.board.len(), usize::from(opening));
        // Rows with no choice would leave all the work to one job.
        let open = |pair: &[u64]| pair.iter().all(|row| row.count_ones() > 1);
        let first = self.board.windows(2).position(open).unwrap_or(0);
        let mut board = self.board.clone();
        for (row, col) in board[first..].iter_mut().zip([opening / n, opening % n]) {
            *row &= 1 << col;
        }
        board
    }

    /// The answer, from the tally of every job.
    pub fn count(&self, tally: Tally) -> Count {
        // Only at N=1 do the four flips leave a solution unchanged.
        let flips = if self.board.len() == 1 { 4 } else { 0 };
        let distinct = self.plain.then_some((tally.solutions + tally.unchanged + flips) / 8);
        Count { total: tally.solutions, distinct }
    }

    /// The task as numbers to post to a worker.
    pub fn to_numbers(&self) -> Vec<u32> {
        let mut numbers = vec![self.method as u32, u32::from(self.plain)];
        numbers.extend(self.board.iter().map(|&row| row as u32));
        numbers
    }

    pub fn from_numbers(numbers: &[u32]) -> Option<Task> {
        let (&[method, plain], rows) = numbers.split_first_chunk()?;
        let size = Size::new(rows.len()).ok().filter(|size| size.get() <= LARGEST)?;
        let board = rows.iter().map(|&row| u64::from(row) & size.mask()).collect();
        Some(Task { method: *Method::ALL.get(method as usize)?, board, plain: plain == 1 })
    }
}

impl Job {
    /// The job as a number to post to a worker.
    pub fn to_number(self) -> u32 {
        match self {
            Job::Opening(part) => u32::from(part),
            Job::OddRows(part) => 1 << 16 | u32::from(part),
            Job::Turns(part) => 2 << 16 | u32::from(part),
        }
    }

    pub fn from_number(number: u32) -> Job {
        match number >> 16 {
            0 => Job::Opening(number as u16),
            1 => Job::OddRows(number as u16),
            _ => Job::Turns(number as u16),
        }
    }
}
