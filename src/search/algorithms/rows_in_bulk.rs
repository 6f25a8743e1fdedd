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
    /// How many queens have been placed here, and the latest of them.
    placed: u64,
    queen: u64,
    /// While the search is lower down: the threats to this row, and its safe squares still to try.
    threats: Threats,
    untried: u64,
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
    for (level, row) in bits(rows).enumerate() {
        plan[level].tried = problem.unblocked(row);
        plan[level].free = free.row(row);
        plan[level].gap = (rows >> row >> 1).trailing_zeros() as usize + 1;
    }
    let mut sum = Skipped::default();
    fill(&mut plan[..count], threats, &mut sum);

    // Each queen leads to one call on the next row, which tries all its squares, and is then lifted.
    let mut calls = 1;
    for (level, row) in plan[..count].iter().enumerate() {
        sum.tries += calls * u64::from(row.tried.count_ones());
        sum.steps += row.placed;
        sum.placed[level] = row.placed;
        calls = row.placed;
    }
    sum.steps += sum.tries + sum.solutions;
    Some(sum)
}

/// Backtracks through `rows`, counting only the queens placed in each, and the solutions.
fn fill(rows: &mut [Row], mut threats: Threats, sum: &mut Skipped) {
    let (mut level, mut untried) = (0, rows[0].free & !threats.all());
    loop {
        while untried == 0 {
            if level == 0 {
                return;
            }
            level -= 1;
            (threats, untried) = (rows[level].threats, rows[level].untried);
        }
        let queen = untried & untried.wrapping_neg();
        untried ^= queen;
        let row = &mut rows[level];
        (row.placed, row.queen) = (row.placed + 1, queen);
        if level + 1 == rows.len() {
            sum.solutions += 1;
            sum.solved_at = [steps_to_this_solution(rows) + sum.solutions, sum.solved_at[0]];
            continue;
        }
        let below = threats.with_queen(queen).rows_lower(rows[level].gap);
        let safe = rows[level + 1].free & !below.all();
        if safe != 0 {
            (rows[level].threats, rows[level].untried) = (threats, untried);
            (level, threats, untried) = (level + 1, below, safe);
        }
    }
}

/// The tries and backtracks so far, when every row holds its latest queen.
fn steps_to_this_solution(rows: &[Row]) -> u64 {
    let (mut steps, mut finished_calls) = (0, 0);
    for row in rows {
        steps += finished_calls * u64::from(row.tried.count_ones());
        steps += u64::from((row.tried & (row.queen | (row.queen - 1))).count_ones());
        finished_calls = row.placed - 1;
        steps += finished_calls;
    }
    steps
}
