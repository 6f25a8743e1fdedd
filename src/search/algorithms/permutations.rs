//! `permutations`: generate and test. Build every board that has one queen in each row and each
//! column, and look for attacks only once it is full.

use super::backtracker::{Backtracker, Frame, Strategy};
use crate::board::{Problem, Square};
use crate::search::{About, Event, Focus, Language};
use std::rc::Rc;

pub static ABOUT: About = About {
    name: "permutations",
    title: "Generate and test",
    idea: "Give each row its own column, in every possible way, and test only full boards.",
    counters: ["Boards", "Placed", "Backtracks"],
    listings: &[(Language::Pseudocode, include_str!("../teaching/listings/permutations.txt"))],
    stride: 1_024,
    start: |problem, _| {
        let permutations = Permutations(Rc::new(problem.clone()));
        let all = problem.size().mask();
        let open = problem.queens().iter().fold(Open { rows: all, columns: all }, Open::without);
        let first = permutations.call(open, &[]);
        Box::new(Backtracker::new(permutations, first))
    },
    narrate: |_, _| None,
};

#[derive(Clone)]
struct Permutations(Rc<Problem>);

/// The rows and the columns that have no queen yet, one bit each.
#[derive(Clone, Copy)]
struct Open {
    rows: u64,
    columns: u64,
}

impl Open {
    fn without(self, queen: &Square) -> Open {
        Open { rows: self.rows & !(1 << queen.row()), columns: self.columns & !(1 << queen.col()) }
    }
}

impl Permutations {
    fn call(&self, open: Open, queens: &[Square]) -> Frame<Open> {
        if open.rows == 0 {
            return Frame::reporting(Event::Test { clash: self.test(queens).0 }, open);
        }
        let row = open.rows.trailing_zeros() as usize;
        Frame::filling(Focus::Row(row as u8), open.columns & self.0.unblocked(row), open)
    }

    /// Checks each placed queen, from the top, against the given queens and then those above it.
    /// Gives the first clash, and the number of checks made.
    fn test(&self, queens: &[Square]) -> (Option<(Square, Square)>, u64) {
        let mut checks = 0;
        for (index, &queen) in queens.iter().enumerate() {
            for &other in self.0.queens().iter().chain(&queens[..index]) {
                checks += 1;
                if other.attacks(queen) {
                    return (Some((other, queen)), checks);
                }
            }
        }
        (None, checks)
    }
}

impl Strategy for Permutations {
    type Notes = Open;

    fn deeper(&self, parent: &Frame<Open>, queens: &[Square]) -> Frame<Open> {
        self.call(parent.notes.without(&queens[queens.len() - 1]), queens)
    }

    fn try_square(&self, _: &Open, _: &[Square], square: Square) -> Event {
        Event::Put(square)
    }

    fn checks(&self, _: &[Frame<Open>], queens: &[Square], event: Option<Event>) -> u64 {
        match event {
            Some(Event::Test { .. }) => self.test(queens).1,
            _ => 0,
        }
    }
}
