//! Sorts each phrase into rows, squares, a FEN, or words that only separate boards.

use super::model::Model;
use super::phrase::{Phrase, Piece};
use super::row::{Cell, Row};
use super::spots::{self, Found};
use super::token::{Kind, Token};
use super::{Statements, fen, runs};
use crate::notation::draft::{Axes, Draft, Place, Spot};
use crate::notation::text::Text;

pub enum Item {
    Row(Row),
    Draft(Draft),
    Queens {
        place: Place,
        found: Found,
        after_gap: bool,
    },
    Blocked(Place, Found),
    /// The end of a line that named several queens.
    LineOfSquares,
    /// A title, or whatever else ends a board.
    Break,
}

/// What has been seen on the current line.
#[derive(Default)]
struct Line {
    label: u32,
    any: bool,
    worded: bool,
    /// It holds part of a board.
    used: bool,
    rows: bool,
    queens: usize,
    ends_in_comma: bool,
    /// It says that the squares after it are blocked.
    blocking: bool,
}

#[derive(Default)]
pub struct Sorter {
    pub statements: Statements,
    line: Line,
    after_gap: bool,
    /// Whether the last line with anything on it named squares.
    after_squares: bool,
    model: Model,
}

impl Sorter {
    pub fn sort(&mut self, piece: Piece, text: Text, items: &mut Vec<Item>) {
        match piece {
            Piece::Phrase(phrase) => self.phrase(&phrase, text, items),
            Piece::GroupEnd => {
                (self.after_gap, self.line.any) = (true, true);
                if self.after_squares {
                    items.push(Item::Break);
                }
            }
            Piece::LineEnd => self.end_line(items),
            Piece::End => items.extend(self.model.finish().map(Item::Row)),
        }
    }

    fn end_line(&mut self, items: &mut Vec<Item>) {
        let line = std::mem::take(&mut self.line);
        self.after_gap |= !line.any;
        if line.queens > 1 && !line.ends_in_comma {
            items.push(Item::LineOfSquares);
        } else if line.any && !line.used && (line.worded || self.after_squares) {
            items.extend(self.model.finish().map(Item::Row));
            items.push(Item::Break);
            self.statements.blocking &= line.blocking || !line.worded;
        }
    }

    fn phrase(&mut self, phrase: &Phrase, text: Text, items: &mut Vec<Item>) {
        let tokens = &phrase.tokens[..];
        let (was_blocking, earlier_label) = (self.statements.blocking, self.line.label);
        self.statements.note(tokens);
        let hash =
            |token: &Token| if let Kind::Word(_, hash) = token.kind { Some(hash) } else { None };
        if !self.line.worded
            && let Some(hash) = tokens.iter().find_map(hash)
        {
            self.line.worded = true;
            self.line.label = if self.line.used { 0 } else { hash };
        }
        self.line.any = true;
        self.line.blocking |= self.statements.blocking && !was_blocking;
        self.line.ends_in_comma =
            tokens.last().is_some_and(|last| last.kind == Kind::Delimiter(','));
        let place = Place { line: tokens[0].line, label: self.line.label };

        let before = items.len();
        let is_fen = |&(at, token): &(usize, &Token)| {
            token.kind == Kind::Fen || at == 0 && is_lone_rank(tokens)
        };
        for (_, token) in tokens.iter().enumerate().filter(is_fen) {
            items.push(Item::Draft(fen::draft(
                &token.chunk(text),
                Place { line: token.line, ..place },
            )));
        }
        if items.len() == before
            && let Some(cause) = runs::spoilt_list(phrase, text)
        {
            items.push(Item::Draft(Draft::fault(Place { label: earlier_label, ..place }, cause)));
        }
        if items.len() > before {
            return self.line.used = true;
        }

        let like =
            Row { place, bracketed: phrase.bracketed, worded: self.line.worded, ..Row::default() };
        let rows = runs::rows(phrase, text, &like);
        let mut found = Found::default();
        if rows.is_empty() {
            found = spots::find(phrase);
            found.loose |= spots::are_names(&found.spots) && self.statements.size.is_none();
        }
        for row in rows {
            if self.model.absorb(&row) {
                self.line.used = true;
                continue;
            }
            items.extend(self.model.finish().map(Item::Row));
            if let Some(spot) = self.pair(&row) {
                found.spots.push(spot);
                found.relevant = true;
            } else if !(self.after_squares && row.is_filler() || self.model.absorb(&row)) {
                (self.line.used, self.line.rows, self.after_squares) = (true, true, false);
                self.statements.blocking = false;
                items
                    .push(Item::Row(Row { after_gap: std::mem::take(&mut self.after_gap), ..row }));
            }
        }
        // After a row, "(0, 1)" is only a remark on it.
        if found.relevant && !self.line.rows {
            self.squares(place, found, phrase.bracketed, items);
        }
    }

    /// A row of two numbers is a square. So are the last two of three, under a `row, column` heading.
    fn pair(&self, row: &Row) -> Option<Spot> {
        let order = self.statements.column_first;
        let (first, second) = match row.cells[..] {
            [Cell::Number(first), Cell::Number(second)] => (first, second),
            [_, Cell::Number(first), Cell::Number(second)] if order.is_some() => (first, second),
            _ => return None,
        };
        let (down, across) = if order == Some(true) { (second, first) } else { (first, second) };
        let axes = if order.is_some() { Axes::Named } else { Axes::Unnamed };
        Some(Spot { row: down, col: across, axes, line: row.place.line })
    }

    fn squares(&mut self, place: Place, found: Found, bracketed: bool, items: &mut Vec<Item>) {
        (self.line.used, self.after_squares) = (true, true);
        if self.statements.blocking && !found.loose {
            return items.push(Item::Blocked(place, found));
        }
        self.line.queens += found.spots.len();
        items.push(Item::Queens { place, found, after_gap: std::mem::take(&mut self.after_gap) });
        if bracketed {
            items.push(Item::Break);
        }
    }
}

/// The FEN of a 1 × 1 board has no slash, and shows only by what follows it: `Q w - - 0 1`.
fn is_lone_rank(tokens: &[Token]) -> bool {
    matches!(tokens, [_, side, dash, _, count, _] if side.kind == Kind::Mark('W') && dash.kind == Kind::Mark('-') && count.number().is_some())
}
