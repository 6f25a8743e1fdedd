//! Keeps games and finds in a store that other boards share, and that may refuse.

use super::record::{self, Unreadable};
use super::{Collection, Game, Novelty};
use crate::board::{Problem, Size, Square};
use crate::solutions::Solution;
use std::cell::{Cell, RefCell};

/// A record has this many keys to choose from, so that it can leave unreadable text where it is.
const KEYS: usize = 4;

/// Text by key, such as a browser's local storage.
pub trait Store {
    fn get(&self, key: &str) -> Result<Option<String>, Refused>;
    fn set(&self, key: &str, text: &str) -> Result<(), Refused>;
}

/// The store is denied or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

/// Something the player should know about their saved progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    NotSaving,
    KeptAside(Unreadable),
}

impl Trouble {
    pub fn describe(self) -> &'static str {
        match self {
            Trouble::NotSaving => {
                "Progress is not being saved: this browser’s storage is blocked or full."
            }
            Trouble::KeptAside(Unreadable::Damaged) => {
                "Some saved progress is damaged. It has been kept aside, untouched."
            }
            Trouble::KeptAside(Unreadable::Newer) => {
                "Some saved progress is from a newer version. It has been kept aside, untouched."
            }
        }
    }
}

pub struct Saves {
    store: Box<dyn Store>,
    /// Text that the store refused, by key. It lasts as long as the page.
    unsaved: RefCell<Vec<(String, String)>>,
    trouble: Cell<Option<Trouble>>,
}

/// What the store has for a record, and the key under which it may be written.
struct Slot<T> {
    stored: Option<T>,
    key: Option<String>,
}

impl Saves {
    pub fn new(store: Box<dyn Store>) -> Saves {
        Saves { store, unsaved: RefCell::default(), trouble: Cell::default() }
    }

    /// Any trouble met since this was last asked. Unsaved progress counts until it is saved.
    pub fn take_trouble(&self) -> Option<Trouble> {
        let met = self.trouble.take();
        if self.unsaved.borrow().is_empty() { met } else { Some(Trouble::NotSaving) }
    }

    pub fn collection(&self, size: Size) -> Collection {
        self.open_collection(size).0
    }

    /// Adds a find to whatever is stored by now, so that other tabs' finds are kept.
    pub fn collect(&self, solution: Solution) -> Novelty {
        let (mut collection, key) = self.open_collection(solution.size());
        let novelty = collection.add(solution);
        let text = record::write_collection(&collection);
        self.write(record::collection_key(solution.size()), key, text);
        novelty
    }

    /// The saved game that began as this problem with movable queens on `start`.
    pub fn game(&self, problem: &Problem, start: &[Square]) -> Option<Game> {
        let (name, read) =
            (record::game_key(problem, start), |text: &str| record::read_game(text, problem));
        let stored = self.slot(&name, &read).stored;
        self.unsaved(&name).and_then(|text| read(&text).ok()).or(stored)
    }

    pub fn save(&self, game: &Game, start: &[Square]) {
        let name = record::game_key(game.problem(), start);
        let key = self.slot(&name, &|text| record::read_game(text, game.problem())).key;
        self.write(name, key, record::write_game(game));
    }

    fn open_collection(&self, size: Size) -> (Collection, Option<String>) {
        let (name, read) =
            (record::collection_key(size), |text: &str| record::read_collection(text, size));
        let slot = self.slot(&name, &read);
        let mut collection = slot.stored.unwrap_or_default();
        if let Some(Ok(unsaved)) = self.unsaved(&name).map(|text| read(&text)) {
            unsaved.solutions().for_each(|&solution| _ = collection.add(solution));
        }
        (collection, slot.key)
    }

    /// The first of the record's keys that can be read, or else the first that is vacant.
    fn slot<T>(&self, name: &str, read: &dyn Fn(&str) -> Result<T, Unreadable>) -> Slot<T> {
        let (mut vacant, mut trouble) = (None, None);
        for number in 1..=KEYS {
            let key = if number == 1 { name.to_owned() } else { format!("{name}#{number}") };
            match self.store.get(&key).map(|text| text.map(|text| read(&text))) {
                Ok(Some(Ok(value))) => return Slot { stored: Some(value), key: Some(key) },
                Ok(Some(Err(why))) => trouble = Some(Trouble::KeptAside(why)),
                Ok(None) => vacant = vacant.or(Some(key)),
                Err(Refused) => (vacant, trouble) = (None, Some(Trouble::NotSaving)),
            }
        }
        self.trouble.set(trouble.or(self.trouble.get()));
        Slot { stored: None, key: vacant }
    }

    fn unsaved(&self, name: &str) -> Option<String> {
        self.unsaved.borrow().iter().find(|(other, _)| other == name).map(|(_, text)| text.clone())
    }

    fn write(&self, name: String, key: Option<String>, text: String) {
        let mut unsaved = self.unsaved.borrow_mut();
        unsaved.retain(|(other, _)| *other != name);
        if key.is_none_or(|key| self.store.set(&key, &text).is_err()) {
            unsaved.push((name, text));
        }
    }
}
