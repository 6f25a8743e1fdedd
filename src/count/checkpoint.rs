//! How far a count has got, in a form that can be stored.

use super::{Job, Subtotal, Workload};
use quarter_join::hash_of;

/// What a job's number means, and what it finds, depend on this code.
const VERSION: u64 = hash_of(&[
    &quarter_join::VERSION.to_le_bytes(),
    include_bytes!("workload.rs"),
    include_bytes!("half_turn.rs"),
]);

/// The jobs that are done and their sum are one record, so that neither is ever stored without the
/// other.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Checkpoint {
    /// Stands for the version, the board and the list of jobs.
    pub(super) fingerprint: u64,
    pub done: Vec<bool>,
    pub subtotal: Subtotal,
    /// The time spent, over every sitting.
    pub ms: u64,
}

fn hash_of_numbers(numbers: impl Iterator<Item = u32>) -> u64 {
    hash_of(&[&numbers.flat_map(u32::to_le_bytes).collect::<Vec<_>>()])
}

impl Checkpoint {
    pub(super) fn new(workload: &Workload, jobs: &[Job]) -> Checkpoint {
        let numbers =
            workload.to_numbers().into_iter().chain(jobs.iter().map(|job| job.to_number()));
        let fingerprint = VERSION ^ hash_of_numbers(numbers);
        Checkpoint { fingerprint, done: vec![false; jobs.len()], ..Checkpoint::default() }
    }

    /// The name to store it under. Every version uses the same one, so old records are replaced.
    pub fn key(workload: &Workload) -> String {
        let squares = workload.board.iter().flat_map(|&row| [row as u32, (row >> 32) as u32]);
        format!("n-queens/count/{}/{:x}", workload.board.len(), hash_of_numbers(squares))
    }

    pub fn jobs_done(&self) -> usize {
        self.done.iter().filter(|&&done| done).count()
    }

    /// Whether writing this over the record `text` would lose nothing that it has counted.
    pub fn may_replace(&self, text: &str) -> bool {
        let is_ahead = |it: Checkpoint| {
            it.fingerprint == self.fingerprint && it.jobs_done() > self.jobs_done()
        };
        !Checkpoint::from_text(text).is_some_and(is_ahead)
    }

    /// One line: hexadecimal fields, of which the last is a hash of the others.
    pub fn to_text(&self) -> String {
        let Checkpoint { fingerprint, done, subtotal: Subtotal { solutions, unchanged }, ms } =
            self;
        let digit =
            |four: &[bool]| four.iter().rfold(0, |digit, &done| 2 * digit + u32::from(done));
        let digits: String =
            done.chunks(4).filter_map(|four| char::from_digit(digit(four), 16)).collect();
        let fields =
            format!("{fingerprint:x} {solutions:x} {unchanged:x} {ms:x} {:x} {digits}", done.len());
        format!("{fields} {:x}", hash_of(&[fields.as_bytes()]))
    }

    /// A record that is damaged in any way gives nothing.
    pub fn from_text(text: &str) -> Option<Checkpoint> {
        let number = |field: &str| u64::from_str_radix(field, 16).ok();
        let (fields, hash) = text.rsplit_once(' ')?;
        let (numbers, digits) = fields.rsplit_once(' ')?;
        let numbers: Vec<u64> = numbers.split(' ').map(number).collect::<Option<_>>()?;
        let [fingerprint, solutions, unchanged, ms, jobs] = numbers.try_into().ok()?;
        if number(hash)? != hash_of(&[fields.as_bytes()]) {
            return None;
        }
        let is_done = |job: usize| {
            let digit = char::from(*digits.as_bytes().get(job / 4)?).to_digit(16)?;
            Some(digit >> (job % 4) & 1 == 1)
        };
        let done = (0..jobs as usize).map(is_done).collect::<Option<_>>()?;
        Some(Checkpoint { fingerprint, done, subtotal: Subtotal { solutions, unchanged }, ms })
    }
}
