//! What an algorithm must do, and what it says about itself.

use super::algorithms::{forward, marks, min_conflicts, mrv, permutations, rows};
use super::run::Engine;
use super::{Event, Language, Run};
use crate::board::{Labels, Problem, Size, Square};

/// A search as a state machine.
pub trait Algorithm {
    /// Takes one step, unless the search is over.
    fn step(&mut self) -> Option<Event>;

    fn is_over(&self) -> bool;

    /// The queens that the search has put on the board, oldest first.
    fn queens(&self) -> &[Square];

    /// The row or column that the search is working on.
    fn focus(&self) -> Option<Focus>;

    /// The work behind `event`, the latest step, or behind the starting board if there is none.
    /// Its unit is the check: asking whether one queen attacks one square.
    fn checks(&self, event: Option<Event>) -> u64;

    /// Takes all the `reject` steps that come next in one go, provided that there are fewer than
    /// `limit`, and says how many it took. This only saves time.
    fn skip_rejects(&mut self, _limit: u64) -> u64 {
        0
    }

    /// Runs the call just entered to its end in one go, provided that it is small and takes fewer
    /// than `limit` steps, and says what they would have been. This too only saves time.
    fn skip_call(&mut self, _limit: u64) -> Option<Skipped> {
        None
    }

    /// For local search: the attacking pairs after each change to the board so far.
    fn conflicts(&self) -> &[u16] {
        &[]
    }
}

/// The steps of one call and all the calls beneath it, in sum.
#[derive(Default)]
pub struct Skipped {
    pub steps: u64,
    /// The queens placed on each level, from the call's own down.
    pub placed: [u64; Skipped::MOST_LEVELS],
    pub solutions: u64,
    /// How many steps in the last solution came, and the one before it.
    pub solved_at: [u64; 2],
}

impl Skipped {
    pub const MOST_LEVELS: usize = 9;
}

/// A whole row or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Row(u8),
    Column(u8),
}

impl Focus {
    /// The square so far along this line, from the left or from the top.
    #[inline]
    pub fn square(self, along: usize) -> Square {
        match self {
            Focus::Row(row) => Square::new(row.into(), along),
            Focus::Column(col) => Square::new(along, col.into()),
        }
    }

    /// How far along this line the square lies, if it lies on it.
    pub fn along(self, square: Square) -> Option<usize> {
        [square.col(), square.row()].into_iter().find(|&along| self.square(along) == square)
    }

    pub fn index(self) -> usize {
        let (Focus::Row(index) | Focus::Column(index)) = self;
        index.into()
    }

    /// The line that crosses this one at `square`.
    pub fn across(self, square: Square) -> Focus {
        match self {
            Focus::Row(_) => Focus::Column(square.col() as u8),
            Focus::Column(_) => Focus::Row(square.row() as u8),
        }
    }

    /// The line in a sentence: "row 3".
    pub fn name(self, labels: Labels, size: Size) -> String {
        match self {
            Focus::Row(row) => format!("row {}", labels.row(row.into(), size)),
            Focus::Column(col) => format!("column {}", labels.col(col.into())),
        }
    }
}

/// An algorithm's entry in the catalogue.
pub struct About {
    /// Its value in the `algo` setting.
    pub name: &'static str,
    pub title: &'static str,
    /// Its idea in a sentence, shown at step 0.
    pub idea: &'static str,
    /// What its `tries`, `placed` and `backtracks` counters count.
    pub counters: [&'static str; 3],
    pub(super) listings: &'static [(Language, &'static str)],
    /// How many steps take it about a millisecond, at worst.
    pub(super) stride: u64,
    pub(super) start: fn(&Problem, seed: u32) -> Box<dyn Engine>,
    /// Its own sentence for the latest step, where the usual one will not do.
    pub(super) narrate: fn(&Run, Labels) -> Option<String>,
}

impl About {
    pub const BACKTRACKING_COUNTERS: [&str; 3] = ["Tries", "Placed", "Backtracks"];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algo {
    Rows,
    Marks,
    Permutations,
    Forward,
    Mrv,
    MinConflicts,
}

impl Algo {
    pub const ALL: [Algo; 6] =
        [Algo::Rows, Algo::Marks, Algo::Permutations, Algo::Forward, Algo::Mrv, Algo::MinConflicts];

    pub fn about(self) -> &'static About {
        match self {
            Algo::Rows => &rows::ABOUT,
            Algo::Marks => &marks::ABOUT,
            Algo::Permutations => &permutations::ABOUT,
            Algo::Forward => &forward::ABOUT,
            Algo::Mrv => &mrv::ABOUT,
            Algo::MinConflicts => &min_conflicts::ABOUT,
        }
    }

    /// Whether it walks a tree, and so finds every solution.
    pub fn is_complete(self) -> bool {
        self != Algo::MinConflicts
    }

    /// The line that this algorithm would fill with a queen on `square`.
    pub fn line_of(self, square: Square) -> Focus {
        match self {
            Algo::Marks => Focus::Column(square.col() as u8),
            _ => Focus::Row(square.row() as u8),
        }
    }
}
