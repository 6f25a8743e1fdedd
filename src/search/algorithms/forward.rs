//! `forward`: forward checking. Fill the rows from the top, and turn back as soon as any row
//! still to be filled has no free square.

use super::backtracker::Frame;
use super::free_squares::{self, FreeSquares};
use crate::board::Labels;
use crate::search::{About, Event, Language, Run};

pub static ABOUT: About = About {
    name: "forward",
    title: "Forward checking",
    idea: "Track every row’s free squares, and turn back as soon as one row has none.",
    counters: About::BACKTRACKING_COUNTERS,
    listings: &[(Language::Pseudocode, include_str!("../teaching/listings/forward.txt"))],
    stride: 4_096,
    start: |problem, _| free_squares::start(problem, topmost_row),
    narrate,
};

fn topmost_row(board: FreeSquares) -> Frame<FreeSquares> {
    if let Some(dead_end) = board.dead_end() {
        return Frame::reporting(dead_end, board);
    }
    let row = board.open_rows.trailing_zeros() as usize;
    board.fill_row(row)
}

fn narrate(run: &Run, labels: Labels) -> Option<String> {
    let Some(Event::Place(square)) = run.event() else { return None };
    let at = run.heading(square, labels);
    Some(format!("{at}: free, so a queen stands here; the squares it attacks are free no more."))
}
