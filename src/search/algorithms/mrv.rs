//! `mrv`, for "minimum remaining values": forward checking that fills the row with the fewest
//! free squares next. Of several such rows it takes the topmost.

use super::backtracker::Frame;
use super::free_squares::{self, FreeSquares};
use crate::board::{Labels, bits};
use crate::search::{About, Event, Focus, Language, Run};
use crate::words::counted;

pub static ABOUT: About = About {
    name: "mrv",
    title: "Fewest options first",
    idea: "Check forward, and always fill the row with the fewest free squares next.",
    counters: About::BACKTRACKING_COUNTERS,
    listings: &[(Language::Pseudocode, include_str!("../teaching/listings/mrv.txt"))],
    stride: 4_096,
    start: |problem, _| free_squares::start(problem, tightest_row),
    narrate,
};

fn tightest_row(board: FreeSquares) -> Frame<FreeSquares> {
    if let Some(dead_end) = board.dead_end() {
        return Frame::reporting(dead_end, board);
    }
    let row = bits(board.open_rows).min_by_key(|&row| board.free.row(row).count_ones());
    board.fill_row(row.expect("a board that is not full has an open row"))
}

fn narrate(run: &Run, labels: Labels) -> Option<String> {
    let Some(Event::Place(square)) = run.event() else { return None };
    let at = run.heading(square, labels);
    let Some(next @ Focus::Row(row)) = run.focus() else {
        return Some(format!("{at}: free, so a queen stands here."));
    };
    let free = counted(run.free().row(row.into()).count_ones().into(), "free square");
    let next = next.name(labels, run.size());
    Some(format!("{at}: a queen stands here, and {next} is now the tightest, with {free}."))
}
