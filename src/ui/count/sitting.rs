//! The count of one problem, from the first press to its heat map.

use crate::board::{Problem, Square};
use crate::browser::checkpoints;
use crate::browser::workers::{Counting, Status};
use crate::count::{Checkpoint, Count, HeatMap, Ledger, Method, Progress, Workload};
use crate::settings::{Save, Settings};
use std::task::{Poll, ready};

/// A count that should take one core longer than this is asked about first, can be paused, and is
/// stored as it goes.
const LONG_SECONDS: f64 = 2.5;
const SAVE_MS: u64 = 1000;

pub type Listener = Box<dyn Fn(Status)>;

pub struct Sitting {
    pub problem: Problem,
    /// Missing if the problem is too large.
    workload: Option<Workload>,
    may_store: bool,
    pub phase: Phase,
    /// Whether the latest checkpoint is not in storage.
    pub is_unsaved: bool,
}

pub enum Phase {
    Ready,
    /// With the seconds that the count should take on one core.
    Warning(f64),
    Running(Running),
    Paused(Progress),
    /// A long count keeps its progress until the next press, in case this one was a slip.
    Cancelled(Option<Progress>),
    Done {
        count: Count,
        checkpoint: Checkpoint,
        heat: Heat,
    },
}

pub struct Running {
    counting: Counting,
    pub progress: Progress,
    pub is_long: bool,
    /// The count's time when it was last stored.
    saved_at: u64,
}

pub enum Heat {
    Mapping(Box<HeatMap>),
    Mapped(Vec<(Square, u32)>),
    /// There are too many solutions to go through, or none.
    Missing,
}

impl Sitting {
    /// It starts paused if this problem has a checkpoint in storage.
    pub fn new(settings: &Settings) -> Sitting {
        let mut sitting = Sitting {
            problem: settings.problem.clone(),
            workload: Workload::new(&settings.problem, Method::Fast).ok(),
            may_store: settings.save != Save::Off,
            phase: Phase::Ready,
            is_unsaved: false,
        };
        if let Some(stored) = sitting.in_storage().and_then(checkpoints::load) {
            sitting.take_up(&stored);
        }
        sitting
    }

    pub fn is_for(&self, settings: &Settings) -> bool {
        self.problem == settings.problem && self.may_store == (settings.save != Save::Off)
    }

    /// The workload, if its checkpoints are to be stored.
    fn in_storage(&self) -> Option<&Workload> {
        self.workload.as_ref().filter(|_| self.may_store)
    }

    /// Stands at a checkpoint, if it is of this problem and version, and further on than we are.
    fn take_up(&mut self, checkpoint: &Checkpoint) {
        let held = self.checkpoint().map_or(0, Checkpoint::jobs_done);
        let Some(workload) = self.workload.clone().filter(|_| checkpoint.jobs_done() > held) else {
            return;
        };
        // The ledger starts afresh from a checkpoint of another problem or version.
        let progress = Ledger::resume(workload, 1, checkpoint).progress(0.0);
        if progress.checkpoint.jobs_done() > held {
            self.phase = self.finished(&progress).unwrap_or(Phase::Paused(progress));
        }
    }

    fn checkpoint(&self) -> Option<&Checkpoint> {
        match &self.phase {
            Phase::Running(Running { progress, .. }) | Phase::Paused(progress) => {
                Some(&progress.checkpoint)
            }
            Phase::Done { checkpoint, .. } => Some(checkpoint),
            _ => None,
        }
    }

    pub fn memo(&self) -> String {
        let word = if self.is_running() { "running" } else { "stopped" };
        self.checkpoint().map(|it| format!("{word} {}", it.to_text())).unwrap_or_default()
    }

    /// Takes up a memo, and says whether the count was running then and should go on.
    pub fn recall(&mut self, memo: &str) -> bool {
        let Some((word, record)) = memo.split_once(' ').filter(|_| !self.is_running()) else {
            return false;
        };
        let Some(checkpoint) = Checkpoint::from_text(record) else { return false };
        self.take_up(&checkpoint);
        word == "running" && self.is_paused()
    }

    /// Counts, but asks first if that would be long.
    pub fn start(&mut self, workers: usize, listener: Listener) {
        let Some(workload) = self.workload.clone().filter(|_| !self.is_running()) else { return };
        if matches!(self.phase, Phase::Warning(_) | Phase::Paused(_)) {
            return self.run(workers, listener);
        }
        let ledger = Ledger::new(workload, workers);
        if ledger.seconds() > LONG_SECONDS {
            self.phase = Phase::Warning(ledger.seconds());
        } else {
            self.begin(ledger, workers, listener);
        }
    }

    /// Counts, from where it was paused if it was.
    pub fn run(&mut self, workers: usize, listener: Listener) {
        let Some(workload) = self.workload.clone() else { return };
        if let Some(stored) =
            self.in_storage().filter(|_| self.is_paused()).and_then(checkpoints::load)
        {
            self.take_up(&stored);
        }
        let from = self.checkpoint().filter(|_| self.is_paused()).cloned().unwrap_or_default();
        self.begin(Ledger::resume(workload, workers, &from), workers, listener);
    }

    fn begin(&mut self, ledger: Ledger, workers: usize, listener: Listener) {
        let progress = ledger.progress(0.0);
        let is_long = ledger.seconds() > LONG_SECONDS * (1.0 - progress.done);
        let saved_at = progress.checkpoint.ms;
        let counting = Counting::start(ledger, workers, listener);
        self.phase = Phase::Running(Running { counting, progress, is_long, saved_at });
    }

    pub fn hear(&mut self, Status { progress, .. }: Status) {
        if let Some(done) = self.finished(&progress) {
            self.forget(&progress);
            self.phase = done;
        } else if let Phase::Running(running) = &mut self.phase {
            running.progress = progress;
            if running.is_long && running.progress.checkpoint.ms >= running.saved_at + SAVE_MS {
                running.saved_at = running.progress.checkpoint.ms;
                self.save();
            }
        }
    }

    fn finished(&self, progress: &Progress) -> Option<Phase> {
        let count = progress.count?;
        let map = HeatMap::new(&self.problem).filter(|_| count.total > 0);
        let heat = map.map_or(Heat::Missing, |map| Heat::Mapping(Box::new(map)));
        Some(Phase::Done { count, checkpoint: progress.checkpoint.clone(), heat })
    }

    fn save(&mut self) {
        let both = self.in_storage().zip(self.checkpoint());
        self.is_unsaved = !both.is_some_and(|(workload, it)| checkpoints::save(workload, it));
    }

    fn forget(&self, progress: &Progress) {
        if let Some(workload) = self.in_storage() {
            checkpoints::forget(workload, &progress.checkpoint);
        }
    }

    /// Stops a long count, and keeps what it has done.
    pub fn pause(&mut self) {
        if let Phase::Running(Running { counting, is_long: true, .. }) = &self.phase
            && let Some(status) = counting.status()
        {
            self.phase = Phase::Paused(status.progress);
            self.save();
        }
    }

    pub fn cancel(&mut self) {
        self.pause();
        self.phase = match std::mem::replace(&mut self.phase, Phase::Ready) {
            Phase::Warning(_) => Phase::Ready,
            Phase::Running(_) => Phase::Cancelled(None),
            Phase::Paused(progress) => {
                self.forget(&progress);
                Phase::Cancelled(Some(progress).filter(|it| it.checkpoint.jobs_done() > 0))
            }
            other => other,
        };
    }

    pub fn undo_cancel(&mut self) {
        if let Phase::Cancelled(Some(progress)) = &self.phase {
            self.phase = Phase::Paused(progress.clone());
            self.save();
        }
    }

    /// Works on the heat map.
    pub fn work(&mut self) -> Poll<()> {
        if let Phase::Done { heat, .. } = &mut self.phase
            && let Heat::Mapping(map) = heat
        {
            *heat = Heat::Mapped(ready!(map.work()));
        }
        Poll::Ready(())
    }

    pub fn is_too_large(&self) -> bool {
        self.workload.is_none()
    }

    pub fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Running(_))
    }

    pub fn can_pause(&self) -> bool {
        matches!(self.phase, Phase::Running(Running { is_long: true, .. }))
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.phase, Phase::Paused(_))
    }

    pub fn is_mapping(&self) -> bool {
        matches!(self.phase, Phase::Done { heat: Heat::Mapping(_), .. })
    }

    /// The count, and the milliseconds that it took.
    pub fn answer(&self) -> Option<(Count, u64)> {
        let Phase::Done { count, checkpoint, .. } = &self.phase else { return None };
        Some((*count, checkpoint.ms))
    }

    pub fn heat(&self) -> Option<&[(Square, u32)]> {
        let Phase::Done { heat: Heat::Mapped(numbers), .. } = &self.phase else { return None };
        Some(numbers)
    }

    /// What is being counted.
    pub fn noun(&self) -> &'static str {
        if self.problem.is_plain() { "solution" } else { "completion" }
    }
}
