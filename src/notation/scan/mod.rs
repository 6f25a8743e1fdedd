//! Cuts a text into drafts, a little at a time: characters to tokens, tokens to phrases, phrases to
//! rows and squares, and those to boards. No stage looks more than one board ahead.

mod block;
mod chunk;
mod fen;
mod grid;
mod grid_cut;
mod lexer;
mod model;
mod phrase;
mod pieces;
mod row;
mod runs;
mod spots;
mod statements;
mod token;

use super::Choices;
use super::draft::{Body, Draft, Notation, Place};
use super::text::Text;
use block::Block;
use lexer::Lexer;
use phrase::{Phrases, Piece};
use pieces::{Item, Sorter};
use spots::Found;
pub use statements::Statements;
use token::Token;

/// No board has more squares.
const MOST_SPOTS: usize = 4096;

#[derive(Default)]
pub struct Scanner {
    lexer: Lexer,
    tokens: Vec<Token>,
    phrases: Phrases,
    /// Waiting their turn, the next one last.
    pieces: Vec<Piece>,
    items: Vec<Item>,
    sorter: Sorter,
    block: Block,
    /// The newest draft, held back because more squares may belong to it.
    held: Option<Draft>,
    /// Whether more queens may.
    open: bool,
    wrapped: bool,
    ended: bool,
    /// Whether a line end was taken for the end of a board of squares.
    pub cut_at_line_end: bool,
    /// Roughly the characters and cells looked at so far.
    pub work: usize,
}

impl Scanner {
    pub fn new(choices: &Choices) -> Scanner {
        let mut scanner = Scanner { wrapped: choices.wrapped == Some(true), ..Scanner::default() };
        scanner.block.no_matrices = choices.no_matrices;
        scanner
    }

    pub fn bytes_read(&self) -> usize {
        self.lexer.at
    }

    pub fn statements(&self) -> &Statements {
        &self.sorter.statements
    }

    /// A size that the text may have meant to give.
    pub fn mentioned_size(&self) -> Option<i32> {
        self.statements().mentioned.or(self.block.lone_number)
    }

    pub fn saw_matrix(&self) -> bool {
        self.block.saw_matrix
    }

    pub fn is_done(&self) -> bool {
        self.ended
            && self.pieces.is_empty()
            && self.items.is_empty()
            && self.block.is_empty()
            && self.held.is_none()
    }

    /// Does one small piece of work, at the latest stage that has any.
    pub fn advance(&mut self, text: Text) -> Option<Draft> {
        self.work += 1;
        let drained = self.ended && self.pieces.is_empty() && self.items.is_empty();
        let interrupted =
            drained || self.items.last().is_some_and(|item| !matches!(item, Item::Row(_)));
        if self.block.is_full() || interrupted && !self.block.is_empty() {
            let draft = self.block.cut(&mut self.work)?;
            return self.hold(draft);
        }
        match self.items.pop() {
            Some(Item::Row(row)) => {
                self.open = false;
                self.block.push(row);
            }
            Some(Item::Draft(draft)) => return self.hold(draft),
            Some(Item::Queens { place, found, after_gap }) => {
                return self.add_queens(place, found, after_gap);
            }
            Some(Item::Blocked(place, found)) => return self.add_blocked(place, found),
            Some(Item::LineOfSquares) if self.wrapped => {}
            Some(Item::LineOfSquares) => self.cut_at_line_end |= std::mem::take(&mut self.open),
            Some(Item::Break) => self.open = false,
            None if drained => return self.held.take(),
            None => match self.pieces.pop() {
                Some(piece) => {
                    self.work += 8;
                    self.sorter.sort(piece, text, &mut self.items);
                    self.items.reverse();
                }
                None => self.read(text),
            },
        }
        None
    }

    /// Reads on, to the end of a phrase or for a few dozen tokens.
    fn read(&mut self, text: Text) {
        let start = self.lexer.at;
        while self.pieces.is_empty() && self.lexer.at - start < 256 {
            self.ended = !self.lexer.advance(text, &mut self.tokens);
            for token in self.tokens.drain(..) {
                self.phrases.push(token, &mut self.pieces);
            }
            if self.ended {
                self.phrases.end_line(&mut self.pieces);
                self.pieces.push(Piece::End);
            }
        }
        self.work += self.lexer.at - start;
        self.pieces.reverse();
    }

    fn hold(&mut self, draft: Draft) -> Option<Draft> {
        self.open = false;
        self.held.replace(Draft { stated: self.statements().size, ..draft })
    }

    fn add_queens(&mut self, place: Place, found: Found, after_gap: bool) -> Option<Draft> {
        let first = *found.spots.first()?;
        let notation = Notation::of(first);
        if let Some(held) = &mut self.held
            && let Body::Spots(spots) = &mut held.body
            && spots.len() <= MOST_SPOTS
        {
            let goes_on = spots.last().is_none_or(|last| {
                let alike = held.notation == notation
                    && (held.place.label == place.label
                        || place.label == 0 && !found.loose && !held.loose);
                self.open
                    && (last.line == first.line
                        || alike && !spots::starts_again(spots, first, after_gap))
            });
            if goes_on && (!spots.is_empty() || !found.loose) {
                if spots.is_empty() {
                    (held.notation, held.place.label) = (notation, place.label);
                }
                spots.extend(found.spots);
                self.open = true;
                return None;
            }
        }
        let draft =
            Draft { loose: found.loose, ..Draft::new(place, notation, Body::Spots(found.spots)) };
        let finished = self.hold(draft);
        self.open = true;
        finished
    }

    /// Blocked squares belong to the board before them, if there is one.
    fn add_blocked(&mut self, place: Place, found: Found) -> Option<Draft> {
        let notation = Notation::of(*found.spots.first()?);
        let fresh =
            self.held.as_ref().is_none_or(|held| held.loose || held.blocked.len() > MOST_SPOTS);
        let finished =
            fresh.then(|| self.hold(Draft::new(place, notation, Body::Spots(Vec::new()))));
        self.held.as_mut()?.blocked.extend(found.spots);
        finished.flatten()
    }
}
