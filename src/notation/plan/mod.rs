//! The plan: how to read a text, decided from its survey, and the other ways it could be read.

mod counting;
mod description;
mod offers;
mod reconsider;
mod size;

pub use reconsider::reconsider;

use super::candidate::{Confidence, Whereabouts};
use super::reading::{Alternative, Choices};
use super::scan::Scanner;
use super::survey::Survey;
use super::symbols::Meaning;
use counting::Counting;
use description::Wording;
use size::Sizing;

pub struct ReadingPlan {
    /// The side of every board. It may be out of range, which the first board then reports.
    pub side: usize,
    /// The surest kind of candidate in the text, and the first one of the right size.
    pub top: Confidence,
    pub model: Whereabouts,
    /// The size comes from outside the boards, so a list that shows a smaller one is partial.
    pub imposed: bool,
    /// The first number in lists, and in pairs.
    pub lists_from: i32,
    pub pairs_from: i32,
    pub transposed: bool,
    pub meanings: Vec<(char, Meaning)>,
    pub alternatives: Vec<Alternative>,
    pub wording: Wording,
}

impl ReadingPlan {
    pub fn new(survey: &Survey, scanner: &Scanner, choices: &Choices) -> ReadingPlan {
        let said = scanner.statements();
        let sizing = Sizing::of(survey, scanner, choices);
        let counting = Counting::of(survey, said, &sizing, choices);
        let meanings = survey.census.meanings(&[&said.key[..], &choices.symbols].concat());
        ReadingPlan {
            side: sizing.side,
            top: survey.top,
            model: survey.commonest().1,
            imposed: sizing.is_imposed(),
            lists_from: counting.lists_from,
            pairs_from: counting.pairs_from,
            transposed: choices.transposed,
            alternatives: offers::all(survey, scanner, choices, &sizing, &counting, &meanings),
            wording: Wording::new(survey, choices, sizing, counting, meanings.clone()),
            meanings,
        }
    }

    pub fn meaning(&self, symbol: char) -> Option<Meaning> {
        self.meanings.iter().find(|entry| entry.0 == symbol).map(|entry| entry.1)
    }
}
