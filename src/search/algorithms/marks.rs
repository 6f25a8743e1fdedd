//! `marks`: fill the columns from the left. Each queen marks the squares it attacks, on a copy of
//! the board, and only unmarked squares are tried.

use super::backtracker::Frame;
use super::free_squares::{self, FreeSquares};
use crate::board::{Labels, bits};
use crate::search::{About, Event, Focus, Language, Run};

pub static ABOUT: About = About {
    name: "marks",
    title: "Marking",
    idea: "Fill the columns from the left. Each queen marks the squares it attacks.",
    counters: About::BACKTRACKING_COUNTERS,
    listings: &[
        (Language::Pseudocode, include_str!("../teaching/listings/marks.txt")),
        (Language::Python, include_str!("../teaching/listings/marks-python.txt")),
        (Language::JavaScript, include_str!("../teaching/listings/marks-javascript.txt")),
    ],
    stride: 4_096,
    start: |problem, _| free_squares::start(problem, leftmost_column),
    narrate,
};

fn leftmost_column(board: FreeSquares) -> Frame<FreeSquares> {
    let column = Focus::Column(board.open_columns.trailing_zeros() as u8);
    let unmarked = bits(board.open_rows)
        .filter(|&row| board.free.contains(column.square(row)))
        .fold(0, |rows, row| rows | 1 << row);
    Frame::filling(column, unmarked, board)
}

fn narrate(run: &Run, labels: Labels) -> Option<String> {
    let Some(Event::Place(square)) = run.event() else { return None };
    let at = run.heading(square, labels);
    Some(format!("{at}: unmarked, so a queen stands here and marks the squares it attacks."))
}
