//! Counting the steps that `rows` would take in its last few rows, without taking them.
//!
//! Nearly all of a search is spent there, so this is what lets a seek pass a billion steps.

use super::threats::Threats;
use crate::board::{Problem, SquareSet, bits};
use crate::search::Skipped;

#[derive(Clone, Copy, Default)]
struct Row {
    /// The squares that are tried, and those among them that the given queens leave safe.
    tried: u64,
    free: u64,
    /// How far down the next row to fill is.
    gap: usize,
    placed: u64,
}

/// The steps of the call that fills `rows`, if they are few. `threats` are those to the topmost.
pub fn measure(
    problem: &Problem,
    free: &SquareSet,
    rows: u64,
    threats: Threats,
) -> Option<Skipped> {
    let count = rows.count_ones() as usize;
    if count > Skipped::MOST_LEVELS {
        return None;
    }
    let mut plan = [Row::default(); Skipped::MOST_LEVELS];
    for (entry, row) in plan.iter_mut().zip(bits(rows)) {
        let tried = problem.unblocked(row);
        let gap = bits(rows >> row).nth(1).unwrap_or(0);
        *entry = Row { tried, free: free.row(row), gap, placed: 0 };
    }
    let mut skipped = Skipped::default();
    skipped.steps = fill(&mut plan[..count], threats, 0, &mut skipped);
    skipped.placed = plan.map(|row| row.placed);
    Some(skipped)
}

/// The steps of one call, which starts after `before` steps.
fn fill(rows: &mut [Row], threats: Threats, before: u64, skipped: &mut Skipped) -> u64 {
    let [row, below @ ..] = rows else { return 0 };
    let mut safe = row.free & !threats.all();
    let mut deeper = 0;
    while safe != 0 {
        let bit = safe & safe.wrapping_neg();
        safe ^= bit;
        row.placed += 1;
        let placed_at = before + deeper + u64::from((row.tried & (bit | (bit - 1))).count_ones());
        let threats = threats.with_queen(bit).rows_lower(row.gap);
        deeper += 1 + match below {
            [] => {
                skipped.solutions += 1;
                skipped.solved_at = [placed_at + 1, skipped.solved_at[0]];
                1
            }
            // A call that would only reject is not worth making.
            [next, ..] if next.free & !threats.all() == 0 => u64::from(next.tried.count_ones()),
            _ => fill(below, threats, placed_at, skipped),
        };
    }
    deeper + u64::from(row.tried.count_ones())
}
