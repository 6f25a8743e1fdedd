//! The one kind of step that every algorithm yields.

use crate::board::Square;

/// What one step of a search did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// `square` is attacked by the queen on `by`.
    Reject { square: Square, by: Square },
    /// The square is safe, and a queen now stands there.
    Place(Square),
    /// The board is full, and no queen attacks another.
    Solution,
    /// The newest queen is lifted.
    Backtrack(Square),
    /// A queen is put down without a test.
    Put(Square),
    /// A full board is tested; `clash` is the first pair found to attack each other.
    Test { clash: Option<(Square, Square)> },
    /// Looking ahead has found a row with no free square.
    DeadEnd { row: u8 },
    /// Every open row gets a queen in a random column.
    Scatter,
    /// This attacked queen is chosen for repair.
    Pick(Square),
    /// The chosen queen goes to its row's least attacked square, which may be where it stood.
    Move { from: Square, to: Square },
    /// Repairs have stalled, so the queens are scattered again.
    Restart,
    /// Local search stops without a solution.
    GiveUp,
}

impl Event {
    /// The event's public name, in `state.event` and in exports.
    pub fn name(self) -> &'static str {
        match self {
            Event::Reject { .. } => "reject",
            Event::Place(_) => "place",
            Event::Solution => "solution",
            Event::Backtrack(_) => "backtrack",
            Event::Put(_) => "put",
            Event::Test { .. } => "test",
            Event::DeadEnd { .. } => "dead-end",
            Event::Scatter => "scatter",
            Event::Pick(_) => "pick",
            Event::Move { .. } => "move",
            Event::Restart => "restart",
            Event::GiveUp => "give-up",
        }
    }

    /// The square that the event is about, if it is about one.
    pub fn square(self) -> Option<Square> {
        match self {
            Event::Reject { square, .. }
            | Event::Place(square)
            | Event::Backtrack(square)
            | Event::Put(square)
            | Event::Pick(square)
            | Event::Move { to: square, .. } => Some(square),
            _ => None,
        }
    }
}
