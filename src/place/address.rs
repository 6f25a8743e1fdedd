//! Keeping the address and the history in step with a journey, without writing them too often.

use super::Journey;
use crate::settings::ModeName;

/// The least time between writes. Safari refuses more than a hundred in thirty seconds.
const QUIET_MS: f64 = 320.0;
const QUIET_WHILE_PLAYING_MS: f64 = 1_000.0;

/// The browser's history.
pub trait History {
    /// Puts a query and a recorded journey in a new entry, or in the current one.
    fn write(&mut self, query: &str, record: &str, new_entry: bool);
}

pub struct AddressKeeper {
    /// A frame shares its parent's history, which is not ours to fill.
    may_add_entries: bool,
    mode: ModeName,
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
        let (mode, address) = (journey.settings().mode, address.to_owned());
        AddressKeeper {
            may_add_entries,
            mode,
            address,
            meaning,
            revision: None,
            written_at: f64::MIN,
        }
    }

    /// Writes what has changed, or says in how many milliseconds to ask again. Another mode is a new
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
        let (settings, left) = (journey.settings(), journey.settings_of(self.mode));
        let new_entry = settings.mode != self.mode && self.may_add_entries;
        let quiet = if settings.autoplay { QUIET_WHILE_PLAYING_MS } else { QUIET_MS };
        if settings.mode == self.mode && now_ms < self.written_at + quiet {
            return Some(self.written_at + quiet - now_ms);
        }
        let (mode, query, left) = (settings.mode, settings.query(), left.map(|left| left.query()));
        if query != self.meaning {
            (self.address, self.meaning) = (query.clone(), query);
        }
        journey.here_mut().address = Some(self.address.clone());
        if let Some(left) = left.filter(|_| new_entry) {
            // Back should lead to where the other mode was left, even if it was playing until then.
            for place in journey.places.iter_mut().filter(|place| place.settings.mode == self.mode)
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
        (self.mode, self.revision) = (mode, Some(journey.revision));
        None
    }
}
