//! Keeping the address and the history in step with a journey, without writing them too often.

use super::Journey;
use crate::settings::{ModeName, Settings};

/// The least time between writes. Safari refuses more than a hundred in thirty seconds.
const QUIET_MS: f64 = 320.0;
const QUIET_WHILE_PLAYING_MS: f64 = 1_000.0;

/// The browser's history.
pub trait History {
    /// Puts a query and a recorded journey in a new entry, or in the current one.
    fn write(&mut self, query: &str, record: &str, new_entry: bool);
}

/// What Back and Forward go between: the modes, and in `compare` the race and the experiment.
#[derive(Clone, Copy, PartialEq)]
struct Screen {
    mode: ModeName,
    is_experiment: bool,
}

impl Screen {
    fn of(settings: &Settings) -> Screen {
        Screen { mode: settings.mode, is_experiment: settings.experiment().is_some() }
    }
}

pub struct AddressKeeper {
    /// A frame shares its parent's history, which is not ours to fill.
    may_add_entries: bool,
    screen: Screen,
    /// The address as it stands, however it spells things, and the query that it stands for.
    address: String,
    meaning: String,
    /// The journey's revision in the current entry, if it holds one.
    revision: Option<u64>,
    written_at: f64,
}

impl AddressKeeper {
    /// The journey has just arrived at `address`, which leads to the settings with the query `meaning`.
    pub fn at(
        journey: &Journey,
        address: &str,
        meaning: String,
        may_add_entries: bool,
    ) -> AddressKeeper {
        let (screen, address) = (Screen::of(journey.settings()), address.to_owned());
        AddressKeeper {
            may_add_entries,
            screen,
            address,
            meaning,
            revision: None,
            written_at: f64::MIN,
        }
    }

    /// Writes what has changed, or says in how many milliseconds to ask again. Another screen is a new
    /// entry in the history; a step or a size is not.
    pub fn follow(
        &mut self,
        journey: &mut Journey,
        now_ms: f64,
        history: &mut dyn History,
    ) -> Option<f64> {
        if self.revision == Some(journey.revision) {
            return None;
        }
        let (settings, screen) = (journey.settings(), Screen::of(journey.settings()));
        let left = journey.settings_of(self.screen.mode).filter(|left| left.mode != screen.mode);
        let new_entry = screen != self.screen && self.may_add_entries;
        let quiet = if settings.autoplay { QUIET_WHILE_PLAYING_MS } else { QUIET_MS };
        if screen == self.screen && now_ms < self.written_at + quiet {
            return Some(self.written_at + quiet - now_ms);
        }
        let (query, left) = (settings.query(), left.map(|left| left.query()));
        if query != self.meaning {
            (self.address, self.meaning) = (query.clone(), query);
        }
        journey.here_mut().address = Some(self.address.clone());
        if let Some(left) = left.filter(|_| new_entry) {
            // Back should lead to where the other mode was left, even if it was playing until then.
            for place in
                journey.places.iter_mut().filter(|place| place.settings.mode == self.screen.mode)
            {
                place.address = Some(left.clone());
            }
            history.write(&left, &journey.record(), false);
        }
        history.write(&self.address, &journey.record(), new_entry);
        // Marking the entry on arrival does not hold back the first real change.
        if self.revision.is_some() {
            self.written_at = now_ms;
        }
        (self.screen, self.revision) = (screen, Some(journey.revision));
        None
    }
}
