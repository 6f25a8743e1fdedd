//! Backtracking that keeps track of the free squares, and so never tries an attacked one.
//!
//! `marks`, `forward` and `mrv` all work this way. They differ only in what they make of the
//! free squares: which line to fill next, and when to turn back.

use super::backtracker::{Backtracker, Frame, Strategy};
use crate::board::{Problem, Size, Square, SquareSet, bits};
use crate::search::run::Engine;
use crate::search::{Event, Focus};

/// One call's own copy of the board.
#[derive(Clone)]
pub struct FreeSquares {
    pub free: SquareSet,
    /// The rows and the columns that still need a queen, one bit each.
    pub open_rows: u64,
    pub open_columns: u64,
}

/// What a call does with its copy of a board that is not yet full.
pub type Plan = fn(FreeSquares) -> Frame<FreeSquares>;

impl FreeSquares {
    /// The topmost open row that has no free square.
    pub fn dead_end(&self) -> Option<Event> {
        let row = bits(self.open_rows).find(|&row| self.free.row(row) == 0)?;
        Some(Event::DeadEnd { row: row as u8 })
    }

    /// The call that tries each free square of `row`.
    pub fn fill_row(self, row: usize) -> Frame<FreeSquares> {
        Frame::filling(Focus::Row(row as u8), self.free.row(row), self)
    }

    fn add_queen(&mut self, queen: Square, size: Size) {
        self.free.remove_reach(queen, size);
        self.open_rows &= !(1 << queen.row());
        self.open_columns &= !(1 << queen.col());
    }
}

#[derive(Clone)]
struct Marking {
    size: Size,
    plan: Plan,
    /// The checks spent on the given queens before step 0.
    opening_checks: u64,
}

pub fn start(problem: &Problem, plan: Plan) -> Box<dyn Engine> {
    let size = problem.size();
    let free = size.squares().filter(|&square| !problem.blocked().contains(square)).collect();
    let mut board = FreeSquares { free, open_rows: size.mask(), open_columns: size.mask() };
    let mut opening_checks = 0;
    for &queen in problem.queens() {
        opening_checks += marking_checks(&board, Focus::Row(queen.row() as u8), size);
        board.add_queen(queen, size);
    }
    let marking = Marking { size, plan, opening_checks };
    let first = marking.call(board);
    Box::new(Backtracker::new(marking, first))
}

/// A new queen on `line` is checked against every square still free in the other lines.
fn marking_checks(board: &FreeSquares, line: Focus, size: Size) -> u64 {
    let own = (0..size.get()).filter(|&along| board.free.contains(line.square(along)));
    (board.free.len() - own.count()) as u64
}

impl Marking {
    fn call(&self, board: FreeSquares) -> Frame<FreeSquares> {
        match board.open_rows {
            0 => Frame::reporting(Event::Solution, board),
            _ => (self.plan)(board),
        }
    }
}

impl Strategy for Marking {
    type Notes = FreeSquares;

    fn deeper(&self, parent: &Frame<FreeSquares>, queens: &[Square]) -> Frame<FreeSquares> {
        // Marking a copy means that backtracking has nothing to rub out.
        let mut copy = parent.notes.clone();
        copy.add_queen(queens[queens.len() - 1], self.size);
        self.call(copy)
    }

    fn checks(&self, frames: &[Frame<FreeSquares>], _: &[Square], event: Option<Event>) -> u64 {
        match (event, frames) {
            (None, _) => self.opening_checks,
            (Some(Event::Place(_)), [.., Frame { notes, line: Some(line), .. }, _]) => {
                marking_checks(notes, *line, self.size)
            }
            _ => 0,
        }
    }
}
