//! Playing: moves and undo, hints, puzzles, wins, and what is saved.

mod common;

#[path = "game/hints.rs"]
mod hints;
#[path = "game/moves.rs"]
mod moves;
#[path = "game/puzzles.rs"]
mod puzzles;
#[path = "game/saving.rs"]
mod saving;

use common::squares;
use n_queens::board::{Labels, Problem, Square};
use n_queens::game::{Action, Refused, Saves, Session, Store, Win};
use proptest::prelude::*;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The first and last solutions of eight queens, which are mirror images.
const FIRST: &str = "a8,e7,h6,f5,c4,g3,b2,d1";
const LAST: &str = "h8,d7,a6,c5,f4,b3,g2,e1";
/// The second, of another family.
const SECOND: &str = "a8,f7,h6,c5,g4,d3,b2,e1";

/// A browser's storage. Each call of `tab` opens another page on it.
#[derive(Clone, Default)]
struct Browser {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    denied: Rc<Cell<bool>>,
    full: Rc<Cell<bool>>,
}

impl Browser {
    fn tab(&self) -> Rc<Saves> {
        Rc::new(Saves::new(Box::new(self.clone())))
    }

    fn open(&self, problem: &Problem) -> Session {
        Session::open(self.tab(), problem, &[])
    }
}

impl Store for Browser {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        if self.denied.get() { Err(Refused) } else { Ok(self.texts.borrow().get(key).cloned()) }
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Refused> {
        if self.denied.get() || self.full.get() {
            return Err(Refused);
        }
        self.texts.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }
}

fn open(problem: &Problem) -> Session {
    Browser::default().open(problem)
}

/// Presses these squares in turn, and gives what the last press won.
fn press(session: &mut Session, names: &str) -> Option<Win> {
    let n = session.game().problem().size().get();
    squares(n, names).into_iter().fold(None, |_, square| session.act(&Action::Queen(square)))
}

fn clear(session: &mut Session) {
    session.act(&Action::Arrange(Vec::new()));
}

/// What the page says, once any work is done.
fn sentence(session: &mut Session) -> String {
    while session.work().is_pending() {}
    session.announcement().describe(session.game(), Labels::Chess)
}

/// Anything a player might do on a board of up to 8 × 8, on it or off it.
fn actions() -> impl Strategy<Value = Vec<Action>> {
    let square = || (0..8_usize, 0..8_usize).prop_map(|(row, col)| Square::new(row, col));
    let action = prop_oneof![
        8 => square().prop_map(Action::Queen),
        3 => square().prop_map(Action::Cross),
        6 => (square(), square()).prop_map(|(from, to)| Action::Drag { from, to }),
        1 => prop::collection::vec(square(), 0..3).prop_map(Action::Arrange),
        2 => Just(Action::Undo(1)),
        1 => Just(Action::Redo),
    ];
    prop::collection::vec(action, 0..30)
}
