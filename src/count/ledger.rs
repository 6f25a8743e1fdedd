//! Hands out a task's jobs in batches, and sees that each is added exactly once.

use super::{Count, Job, Tally, Task};

/// A batch is long enough to be worth its two messages, and short enough for smooth progress.
const BATCH_SECONDS: f32 = 0.02;
/// Short tasks get shorter batches, so that workers finish together.
const BATCHES_PER_WORKER: f32 = 12.0;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Waiting,
    Out,
    Done,
}

struct Batch {
    jobs: Vec<Job>,
    seconds: f32,
    state: State,
}

pub struct Ledger {
    task: Task,
    batches: Vec<Batch>,
    tally: Tally,
}

impl Ledger {
    pub fn new(task: Task, workers: usize) -> Ledger {
        let jobs = task.jobs();
        let total: f32 = jobs.iter().map(|(_, seconds)| seconds).sum();
        let full = BATCH_SECONDS.min(total / (workers as f32 * BATCHES_PER_WORKER));
        let mut batches: Vec<Batch> = Vec::new();
        for (job, seconds) in jobs {
            match batches.last_mut() {
                Some(batch) if batch.seconds <= full => {
                    batch.jobs.push(job);
                    batch.seconds += seconds;
                }
                _ => batches.push(Batch { jobs: vec![job], seconds, state: State::Waiting }),
            }
        }
        Ledger { task, batches, tally: Tally::default() }
    }

    pub fn task(&self) -> &Task {
        &self.task
    }

    /// A guess at the whole task's seconds on one core of a desktop computer.
    pub fn seconds(&self) -> f32 {
        self.batches.iter().map(|batch| batch.seconds).sum()
    }

    /// The number and the jobs of a batch that nobody is doing.
    pub fn take(&mut self) -> Option<(usize, &[Job])> {
        let number = self.batches.iter().position(|batch| batch.state == State::Waiting)?;
        let batch = &mut self.batches[number];
        batch.state = State::Out;
        Some((number, &batch.jobs))
    }

    /// Puts back a batch whose worker died.
    pub fn give_back(&mut self, number: usize) {
        if let Some(batch) = self.batches.get_mut(number).filter(|batch| batch.state == State::Out)
        {
            batch.state = State::Waiting;
        }
    }

    /// Adds a batch's tally, unless it has been added already.
    pub fn record(&mut self, number: usize, tally: Tally) {
        if let Some(batch) = self.batches.get_mut(number).filter(|batch| batch.state != State::Done)
        {
            batch.state = State::Done;
            self.tally += tally;
        }
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let done = self.batches.iter().filter(|batch| batch.state == State::Done);
        done.map(|batch| batch.seconds).sum::<f32>() / self.seconds().max(f32::MIN_POSITIVE)
    }

    /// The answer, once every batch is in.
    pub fn count(&self) -> Option<Count> {
        let done = self.batches.iter().all(|batch| batch.state == State::Done);
        done.then(|| self.task.count(self.tally))
    }
}
