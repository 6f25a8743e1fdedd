//! The programs shown beside a search.
//!
//! A listing's file has two columns, split by `|`: the tag that a [`Moment`](crate::search::Moment)
//! lights the line by, and the line itself. It is written for rows. `{n}` stands for the size of
//! the board, and `{first}` and `{last}` for the numbers of its first and last lines.

use crate::board::{Axis, Labels, Size};
use crate::search::{About, Run};
use crate::words::swapped;

/// Names that change places in a listing that fills columns.
const TURNED_NAMES: [(&str, &str); 3] = [("row", "col"), ("rows", "columns"), ("r", "c")];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Pseudocode,
    Python,
    JavaScript,
    Java,
    Cpp,
}

impl Language {
    pub const ALL: [Language; 5] = {
        use Language::*;
        [Pseudocode, Python, JavaScript, Java, Cpp]
    };

    /// Its value in the `code` setting.
    pub fn name(self) -> &'static str {
        ["pseudocode", "python", "javascript", "java", "cpp"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["Pseudocode", "Python", "JavaScript", "Java", "C++"][self as usize]
    }

    /// The languages that an algorithm is listed in.
    pub fn of(about: &About) -> Vec<Language> {
        about.listings.iter().map(|&(language, _)| language).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Listing {
    pub language: Language,
    /// What its first line is numbered. Pseudocode counts as the board does, and programs from 0.
    pub base: usize,
    source: &'static str,
    size: Size,
    axis: Axis,
}

impl Listing {
    /// The run's listing in that language, or else its pseudocode.
    pub fn new(run: &Run, language: Language, labels: Labels) -> Listing {
        let listings = run.about().listings;
        let found = listings.iter().find(|listing| listing.0 == language).or(listings.first());
        let (language, source) = found.copied().unwrap_or((Language::Pseudocode, ""));
        let base = usize::from(language == Language::Pseudocode && labels != Labels::Zero);
        Listing { language, base, source, size: run.size(), axis: run.axis() }
    }

    /// The labels that a board beside this listing must have, so that both count alike.
    pub fn labels(self, chosen: Labels) -> Labels {
        if chosen == Labels::One && self.base == 0 { Labels::Zero } else { chosen }
    }

    /// Each line, with its tag.
    pub fn lines(self) -> Vec<(&'static str, String)> {
        let n = self.size.get();
        let numbers = [("{n}", n), ("{first}", self.base), ("{last}", n - 1 + self.base)];
        let line = |line: &'static str| {
            let (tag, code) = line.split_once('|').unwrap_or_default();
            let mut code = code.get(1..).unwrap_or("").to_owned();
            for (name, number) in numbers {
                code = code.replace(name, &number.to_string());
            }
            (tag.trim(), if self.axis == Axis::Rows { code } else { swapped(&code, &TURNED_NAMES) })
        };
        self.source.lines().map(line).collect()
    }

    pub fn has(self, tag: &str) -> bool {
        self.source.lines().any(|line| line.split([' ', '|']).next() == Some(tag))
    }

    /// The program, ready to run.
    pub fn text(self) -> String {
        self.lines().into_iter().map(|(_, line)| line + "\n").collect()
    }
}
