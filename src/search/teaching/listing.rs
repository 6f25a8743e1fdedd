//! The programs shown beside a search.
//!
//! A listing's file has two columns, split by `|`: the tag that a [`Moment`](crate::search::Moment)
//! lights the line by, and the line itself. `{n}` stands for the size of the board.

use crate::board::Size;
use crate::search::Algo;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Pseudocode,
    Python,
    JavaScript,
}

impl Language {
    pub fn name(self) -> &'static str {
        match self {
            Language::Pseudocode => "Pseudocode",
            Language::Python => "Python",
            Language::JavaScript => "JavaScript",
        }
    }

    /// The languages that an algorithm is listed in.
    pub fn of(algo: Algo) -> Vec<Language> {
        algo.about().listings.iter().map(|&(language, _)| language).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Listing {
    pub language: Language,
    source: &'static str,
    size: Size,
}

impl Listing {
    /// The listing in that language, or else the pseudocode.
    pub fn new(algo: Algo, language: Language, size: Size) -> Listing {
        let listings = algo.about().listings;
        let &(language, source) = listings.iter().find(|l| l.0 == language).unwrap_or(&listings[0]);
        Listing { language, source, size }
    }

    /// Each line, with its tag.
    pub fn lines(self) -> Vec<(&'static str, String)> {
        let line = |line: &'static str| {
            let (tag, code) = line.split_once('|').unwrap_or_default();
            (tag.trim(), code.get(1..).unwrap_or("").replace("{n}", &self.size.to_string()))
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
