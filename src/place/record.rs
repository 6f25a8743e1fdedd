//! A journey as text, for the history entry that it belongs to. It lasts no longer than the tab.

use super::journey::{Journey, Place};
use crate::board::Problem;
use crate::settings::{ModeName, Pairs, Settings};
use std::fmt::Write;

const HEADING: &str = "n-queens journey 1";

/// A longer memo is not kept, because browsers limit what an entry may hold.
const LONGEST_MEMO: usize = 500_000;

/// Stands for a field that has no value.
const NONE: &str = "-";

impl Journey {
    /// A line for each field. A memo, which may be any text, follows its length.
    pub fn record(&self) -> String {
        let problem = problem_query(&self.problem);
        let mut text = format!("{HEADING}\n{problem}\n{}\n", self.preference.replace('\n', ""));
        for place in &self.places {
            let memo = place.memo.as_deref().filter(|memo| memo.len() <= LONGEST_MEMO);
            let fields = [
                Some(place.settings.query()),
                Some(place.revision.to_string()),
                place.origin.map(|mode| mode.name().to_owned()),
                place.left_with.as_ref().map(problem_query),
                place.address.clone(),
                memo.map(|memo| memo.len().to_string()),
            ];
            for field in fields {
                let _ = writeln!(text, "{}", field.as_deref().unwrap_or(NONE));
            }
            text += memo.unwrap_or_default();
        }
        text
    }

    /// The journey that was recorded so, unless the text is anything else.
    pub fn from_record(text: &str) -> Option<Journey> {
        let mut fields = Fields(text.strip_prefix(HEADING)?.strip_prefix('\n')?);
        let (problem, preference) = (settings(fields.line()?).problem, fields.line()?.to_owned());
        let mut places: Vec<Place> = Vec::new();
        while !fields.0.is_empty() {
            let place = fields.place()?;
            places.retain(|other| other.settings.mode != place.settings.mode);
            places.push(place);
        }
        let revision = places.iter().map(|place| place.revision).max()?;
        Some(Journey { places, problem, preference, revision })
    }
}

/// The text that is still to be read.
struct Fields<'a>(&'a str);

impl<'a> Fields<'a> {
    fn line(&mut self) -> Option<&'a str> {
        let line;
        (line, self.0) = self.0.split_once('\n')?;
        Some(line)
    }

    fn optional(&mut self) -> Option<Option<&'a str>> {
        Some(Some(self.line()?).filter(|&line| line != NONE))
    }

    fn place(&mut self) -> Option<Place> {
        let named = |name| ModeName::ALL.into_iter().find(|mode| mode.name() == name);
        let mut place = Place {
            settings: settings(self.line()?),
            revision: self.line()?.parse::<u32>().ok()?.into(),
            origin: self.optional()?.and_then(named),
            left_with: self.optional()?.map(|query| settings(query).problem),
            address: self.optional()?.map(str::to_owned),
            memo: None,
        };
        if let Some(length) = self.optional()? {
            let memo;
            (memo, self.0) = self.0.split_at_checked(length.parse().ok()?)?;
            place.memo = Some(memo.into());
        }
        Some(place)
    }
}

fn settings(query: &str) -> Settings {
    Settings::read(&Pairs::from_query(query)).0
}

fn problem_query(problem: &Problem) -> String {
    Settings { problem: problem.clone(), ..Settings::default() }.query()
}
