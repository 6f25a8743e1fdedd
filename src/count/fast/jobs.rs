//! The quarter join's jobs, and how long each should take.

use super::colour::quarters;
use super::quarter::{EVEN, Lines, ODD, Quarter};
use super::weights::Weights;
use crate::board::bits;
use crate::count::estimate::placements_by_depth;

/// Seconds on one core of a desktop computer: to match a placement against a strip of partners,
/// and to add up a group's counts for that strip.
const PER_PLACEMENT: f32 = 4.5e-9;
const PER_GROUP: f32 = 12e-9;
/// Seconds to set up a job.
const PER_JOB: f32 = 30e-6;
/// Placements in a strip, after padding.
const PER_STRIP: f32 = 450.0;

/// Each set of white's odd rows that needs counting, with its estimated seconds. Sets of one size
/// come together, because they share their lists.
pub fn jobs(board: &[u64], symmetric: bool) -> Vec<(Lines, f32)> {
    let weights = Weights::new(board.len(), symmetric);
    let (white, black) = (quarters(board, EVEN), quarters(board, ODD));
    let mut jobs = Vec::new();
    for size in 0..=board.len() as u32 / 2 {
        let [even, odd] = weights.sets(size);
        let white_list = mean_placements(&white.0, &even);
        let black_list = mean_placements(&black.0, &weights.others_of_each(EVEN, &even));
        for &rows in odd.iter().filter(|&&rows| weights.odd_rows(rows) > 0) {
            let wanted = |parity, sets: &[Lines]| {
                let groups = sets.partition_point(|&set| weights.columns(parity, set, rows) > 0);
                Wanted { groups: groups as f32, share: groups as f32 / sets.len() as f32 }
            };
            let (of_even, of_odd) = (wanted(EVEN, &even), wanted(ODD, &odd));
            let white_bits = mean_placements(&white.1, &[rows]);
            let black_bits = mean_placements(&black.1, &[weights.others(ODD, rows)]);
            let slice = table_seconds(white_list, of_even, white_bits * of_odd.share)
                + table_seconds(black_list, of_odd, black_bits * of_even.share);
            let slices = even.partition_point(|&set| weights.even_rows(set, rows) > 0);
            let possible = white_bits > 0.0 && black_bits > 0.0;
            jobs.push((rows, PER_JOB + if possible { slices as f32 * slice } else { 0.0 }));
        }
    }
    jobs
}

/// The column sets that a job wants: how many, and what share of them all.
#[derive(Clone, Copy)]
struct Wanted {
    groups: f32,
    share: f32,
}

fn table_seconds(listed: f32, wanted: Wanted, partners: f32) -> f32 {
    let strips = partners / PER_STRIP + 0.5;
    strips * (listed * wanted.share * PER_PLACEMENT + wanted.groups * PER_GROUP)
}

fn mean_placements(quarter: &Quarter, row_sets: &[Lines]) -> f32 {
    let on = |&rows: &Lines| {
        let allowed: Vec<Lines> = bits(rows).map(|row| quarter.allowed[row]).collect();
        placements_by_depth(&allowed).last().unwrap_or(1.0)
    };
    row_sets.iter().map(on).sum::<f32>() / row_sets.len() as f32
}
