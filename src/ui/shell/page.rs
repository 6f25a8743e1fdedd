//! What only the full page does: it opens from its address, and keeps the address up to date.

use crate::browser::address::{self, PageHistory};
use crate::browser::{clock, frame, screen};
use crate::place::{AddressKeeper, Journey};
use crate::settings::{Pairs, SettingError, Settings};

pub struct Page {
    /// The settings that hold where the address has none: an offline file's own.
    attributes: Pairs,
    keeper: AddressKeeper,
}

/// The settings that the address stands for. With none at all, the search plays for a newcomer.
fn link(attributes: &Pairs) -> Pairs {
    let opening =
        if screen::prefers_reduced_motion() { "speed=auto" } else { "speed=auto&autoplay" };
    let choices = [Pairs::from_query(&address::query()), attributes.clone()];
    choices.into_iter().find(|pairs| !pairs.is_empty()).unwrap_or(Pairs::from_query(opening))
}

/// A frame is part of someone else's page, whose author has chosen its look.
fn preference() -> String {
    if frame::is_framed() { String::new() } else { address::stored_look() }
}

impl Page {
    /// Begins a journey or, after a reload or a return, takes up the one that was under way.
    pub fn open(attributes: Pairs) -> (Page, Journey, Vec<SettingError>) {
        let (left, entry) = (address::take_left_record(), address::entry_record());
        let (query, was_reloaded) = (address::query(), address::was_reloaded());
        let kept = Journey::reopened(&query, was_reloaded, entry.as_deref(), left.as_deref());
        let is_return = kept.is_some();
        let (mut journey, mut errors) = match kept {
            Some(journey) => (journey, Vec::new()),
            None => Journey::begin(&link(&attributes), &preference()),
        };
        let meaning = journey.settings().query();
        let keeper = AddressKeeper::at(&journey, &query, meaning, !frame::is_framed());
        let mut page = Page { attributes, keeper };
        if is_return {
            errors = page.resume(&mut journey);
        }
        (page, journey, errors)
    }

    /// The browser has come to another entry of the history.
    pub fn resume(&mut self, journey: &mut Journey) -> Vec<SettingError> {
        let (query, link) = (address::query(), link(&self.attributes));
        let kept = address::entry_record().and_then(|record| Journey::from_record(&record));
        let errors = journey.resume(&query, &link, kept);
        journey.follow_preference(&preference());
        let meaning = Settings::read(&link).0.query();
        self.keeper = AddressKeeper::at(journey, &query, meaning, !frame::is_framed());
        errors
    }

    /// Writes what has changed, or says in how many milliseconds to ask again.
    pub fn follow(&mut self, journey: &mut Journey) -> Option<f64> {
        self.keeper.follow(journey, clock::now(), &mut PageHistory)
    }
}
