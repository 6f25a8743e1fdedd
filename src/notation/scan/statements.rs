//! What a text says about its boards: their size, a key to their symbols, how pairs are ordered.

use super::row::Cell;
use super::token::{Kind, Token, Word};
use crate::notation::symbols::Meaning;

#[derive(Default)]
pub struct Statements {
    /// From `n = 8` or `size: 8`.
    pub size: Option<usize>,
    /// From "8 queens" or "8x8", which may be about something else.
    pub mentioned: Option<i32>,
    /// From `* = blocked`.
    pub key: Vec<(char, Meaning)>,
    /// It is written as facts or for a constraint solver, where counting from 1 is the custom.
    pub customarily_from_one: bool,
    /// From a heading such as `col,row`.
    pub column_first: Option<bool>,
    /// The squares that follow are blocked.
    pub blocking: bool,
    /// From `queens: none` or `blocks = []`: a board is meant even if no square is named.
    pub names_squares: bool,
}

impl Statements {
    pub fn note(&mut self, tokens: &[Token]) {
        let kind = |at: usize| tokens.get(at).map(|token| token.kind);
        let mut first_axis = None;
        for (at, token) in tokens.iter().enumerate() {
            let before = |back: usize| kind(at.wrapping_sub(back));
            let tied = kind(at + 1) == Some(Kind::Colon);
            match (token.kind, kind(at + 1 + usize::from(tied))) {
                (Kind::Mark('N') | Kind::Word(Word::Size, _), Some(Kind::Number(n @ 0..)))
                    if tied || at <= 1 =>
                {
                    self.size = Some(n as usize);
                }
                // "letting n be 8"
                (Kind::Number(n @ 0..), _)
                    if matches!(before(3), Some(Kind::Word(Word::Letting, _)))
                        && before(2) == Some(Kind::Mark('N')) =>
                {
                    self.size = Some(n as usize);
                }
                (Kind::Dimensions(n), _) => self.mentioned = Some(n),
                (Kind::Number(n), Some(Kind::Word(Word::Role(Meaning::Queen), _))) if !tied => {
                    self.mentioned.get_or_insert(n);
                }
                (Kind::Word(Word::Role(meaning), _), next) => match (before(2), before(1)) {
                    (Some(Kind::Mark(mark)), Some(Kind::Colon)) => {
                        self.add_to_key(Cell::Mark(mark), meaning)
                    }
                    (Some(Kind::Number(k @ ..=1)), Some(Kind::Colon))
                        if !matches!(before(3), Some(Kind::Word(..)))
                            && !matches!(next, Some(Kind::Spot(..))) =>
                    {
                        self.add_to_key(Cell::Number(k), meaning);
                    }
                    _ => {
                        self.blocking = meaning == Meaning::Blocked
                            || self.blocking
                                && at > 0
                                && matches!(before(1), Some(Kind::Word(Word::Other, _)));
                        self.names_squares |= tied && matches!(next, None | Some(Kind::Number(-1)));
                        self.customarily_from_one |= !tied && matches!(next, Some(Kind::Spot(..)));
                    }
                },
                (Kind::Word(Word::Letting, _), _) => self.customarily_from_one = true,
                (Kind::Word(axis @ (Word::Row | Word::Column), _), next) => {
                    let numbered = matches!(next, Some(Kind::Number(_)));
                    self.customarily_from_one |= numbered && !tied;
                    if !numbered && *first_axis.get_or_insert(axis) != axis {
                        self.column_first = Some(axis == Word::Row);
                    }
                }
                _ => {}
            }
        }
    }

    fn add_to_key(&mut self, cell: Cell, meaning: Meaning) {
        // A key repeated under every board must not grow with the text.
        if self.key.len() < 8 && !self.key.contains(&(cell.symbol(), meaning)) {
            self.key.push((cell.symbol(), meaning));
        }
    }
}
