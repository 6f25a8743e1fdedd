//! One plain sentence for each step.

use crate::board::{Labels, Line, Square};
use crate::search::{Event, Focus, Machine, Run};
use crate::words::{capitalised, counted, grouped};

/// What the latest step did and, if it was the last, what the search found.
pub fn narrate(run: &Run, labels: Labels) -> String {
    let about = run.algo().about();
    if let Some(sentence) = (about.narrate)(run, labels) {
        return sentence;
    }
    match run.event() {
        None if run.is_over() => ending(run, labels),
        None => about.idea.to_owned(),
        Some(Event::Backtrack(_) | Event::Reject { .. }) if run.is_over() => ending(run, labels),
        Some(event) if run.is_over() => {
            format!("{} {}", step(run, event, labels), ending(run, labels))
        }
        Some(event) => step(run, event, labels),
    }
}

/// "Attacked along a diagonal by the queen in row 2", without the capital.
pub(super) fn attacked(run: &Run, square: Square, by: Square, labels: Labels) -> String {
    let line = by.line_to(square).map_or("a line", Line::name);
    format!("attacked along {line} by the queen in {}", row_of(run, by, labels))
}

fn row_of(run: &Run, square: Square, labels: Labels) -> String {
    Focus::Row(square.row() as u8).name(labels, run.size())
}

fn step(run: &Run, event: Event, labels: Labels) -> String {
    let at = |square| run.heading(square, labels);
    match event {
        Event::Reject { square, by } => {
            format!("{}: {}.", at(square), attacked(run, square, by, labels))
        }
        Event::Put(square) => {
            format!("{}: the column is unused, so a queen is put here, untested.", at(square))
        }
        Event::Backtrack(square) => {
            format!("{}: nothing more to try with this queen here, so it is lifted.", at(square))
        }
        Event::Solution => format!(
            "Solution {}: the board is full, and no queen attacks another.",
            grouped(run.counters().solutions)
        ),
        Event::Test { clash } => {
            let board = grouped(run.counters().tries);
            let Some((first, second)) = clash else {
                return format!("Board {board} passes the test: no two queens share a diagonal.");
            };
            let (first, second) = (row_of(run, first, labels), row_of(run, second, labels));
            format!(
                "Board {board} fails the test: the queens in {first} and {second} share a diagonal."
            )
        }
        Event::DeadEnd { row } => {
            let row = capitalised(&Focus::Row(row).name(labels, run.size()));
            format!("{row} has no free square left, so this is a dead end.")
        }
        _ => {
            let place = event.square().map(at).unwrap_or_default();
            format!("{place}: safe, so a queen stands here.")
        }
    }
}

fn ending(run: &Run, labels: Labels) -> String {
    let (solutions, steps) = (run.counters().solutions, counted(run.step(), "step"));
    if solutions > 0 {
        return format!("The search is over: {} found in {steps}.", counted(solutions, "solution"));
    }
    let reason = match (run.problem().is_plain(), run.size().get(), run.focus()) {
        (true, 2, _) => "on a 2 × 2 board, any queen attacks all three other squares".to_owned(),
        (true, 3, _) => "on a 3 × 3 board, any two safe queens attack every square left".to_owned(),
        (_, _, Some(line)) if run.counters().placed == 0 => {
            format!("{} has no square for a queen", line.name(labels, run.size()))
        }
        _ => format!("every way to complete this board was ruled out, in {steps}"),
    };
    format!("There is no solution: {reason}.")
}
