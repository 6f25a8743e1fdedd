//! Does a task's jobs a slice at a time, in a worker or between a page's frames.

use super::fast::QuarterJoin;
use super::marks::Marks;
use super::rows::Rows;
use super::{Completions, Job, Method, Tally, Task, half_turn};

pub struct Runner {
    task: Task,
    /// Jobs not yet begun, the next one last.
    waiting: Vec<Job>,
    running: Option<(Job, Search)>,
    /// Kept from job to job, with the lists that they share.
    join: Option<QuarterJoin>,
    tally: Tally,
}

enum Search {
    Rows(Rows),
    Marks(Marks),
    Bitmask(Box<Completions>),
    Join,
}

impl Runner {
    pub fn new(task: Task) -> Runner {
        Runner { task, waiting: Vec::new(), running: None, join: None, tally: Tally::default() }
    }

    /// Turns to these jobs of the task, giving up any others.
    pub fn start(&mut self, jobs: &[Job]) {
        self.waiting = jobs.iter().rev().copied().collect();
        self.running = None;
        self.tally = Tally::default();
    }

    /// Works for a few milliseconds at most, and gives the jobs' tally once they are all done.
    pub fn advance(&mut self) -> Option<Tally> {
        let Some((job, search)) = &mut self.running else {
            let Some(job) = self.waiting.pop() else { return Some(self.tally) };
            self.begin(job);
            return None;
        };
        let found = match search {
            Search::Rows(search) => search.advance(),
            Search::Marks(search) => search.advance(),
            Search::Bitmask(search) => search.advance(),
            Search::Join => self.join.as_mut().and_then(QuarterJoin::advance),
        }?;
        self.tally.solutions += found * self.task.weight(*job);
        self.running = None;
        None
    }

    /// Does the jobs in one go.
    pub fn run(&mut self, jobs: &[Job]) -> Tally {
        self.start(jobs);
        loop {
            if let Some(tally) = self.advance() {
                return tally;
            }
        }
    }

    fn begin(&mut self, job: Job) {
        let task = &self.task;
        let search = match job {
            Job::Opening(opening) => {
                let board = task.opened(opening);
                match task.method {
                    Method::Rows => Search::Rows(Rows::within(board)),
                    Method::Marks => Search::Marks(Marks::within(&board)),
                    _ => Search::Bitmask(Box::new(Completions::within(board))),
                }
            }
            Job::OddRows(rows) => {
                let new = || QuarterJoin::new(&task.board, task.plain);
                self.join.get_or_insert_with(new).start(rows.into());
                Search::Join
            }
            // Queens go down in pairs, so even at N=20 this is one slice.
            Job::Turns(opening) => {
                self.tally.unchanged +=
                    half_turn::unchanged(&task.opened(opening)) * task.weight(job);
                return;
            }
        };
        self.running = Some((job, search));
    }
}
