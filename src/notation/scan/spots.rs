//! Squares named one by one, and where one board of them ends and the next begins.

use super::phrase::Phrase;
use super::token::{Kind, Token, Word, count};
use crate::notation::draft::{Axes, Spot, fills_a_board, span};

/// The squares in a phrase.
#[derive(Default)]
pub struct Found {
    pub spots: Vec<Spot>,
    /// Little marks them as squares: they may be a time, a range or a name.
    pub loose: bool,
    /// The phrase speaks of a square, even if only to say that it is empty.
    pub relevant: bool,
}

/// `(0, 1)`, `b4`, `row 1, column 2`, `q[1] = 2`, `x_1_2 = 1`, in that order of trust.
pub fn find(phrase: &Phrase) -> Found {
    let tokens = &phrase.tokens[..];
    let kind = |at: usize| tokens.get(at).map(|token| token.kind);
    // The number after a name, with or without a sign between.
    let value = |at: usize| {
        let at = at + 1 + usize::from(kind(at + 1) == Some(Kind::Colon));
        if kind(at) == Some(Kind::Mark('0')) {
            Some(0)
        } else {
            tokens.get(at).and_then(Token::number)
        }
    };
    let assigned = |at: usize| value(at).filter(|_| kind(at + 1) == Some(Kind::Colon));
    let mut found = [(); 3].map(|()| Found::default());
    let [direct, named, indexed] = &mut found;
    let (mut row, mut col) = (None, None);
    let mut plain = false;

    for (at, token) in tokens.iter().enumerate() {
        let spot = |row, col, axes| Spot { row, col, axes, line: token.line };
        match (token.kind, assigned(at)) {
            (Kind::Spot(index, _, Axes::Chess) | Kind::Number(index), Some(value)) => {
                let of_column = at > 0 && tokens[at - 1].word() == Some(Word::Column);
                indexed.spots.push(if of_column {
                    spot(value, index, Axes::Named)
                } else {
                    spot(index, value, Axes::Unnamed)
                });
            }
            (Kind::Spot(row, col, axes), _) => {
                direct.relevant = true;
                plain |= token.apart;
                if value(at) != Some(0) {
                    direct.spots.push(spot(row, col, axes));
                }
            }
            (Kind::Word(Word::Row, _), _) => row = value(at),
            (Kind::Word(Word::Column, _), _) => col = value(at),
            _ => {}
        }
        if let (Some(down), Some(across)) = (row, col) {
            named.spots.push(spot(down, across, Axes::Named));
            (row, col) = (None, None);
        }
    }

    let strangers = count(tokens, |token| {
        matches!(token.word(), Some(Word::Other | Word::Measure | Word::Size))
    });
    let on_topic = count(tokens, |token| matches!(token.word(), Some(Word::Role(_)))) > 0;
    let chess = direct.spots.iter().all(|spot| spot.axes == Axes::Chess);
    // In `Q1 at (0, 1)`, what looks like a chess square is a name.
    direct.spots.retain(|spot| chess || spot.axes != Axes::Chess);
    direct.loose = !plain
        && !phrase.bracketed
        && (!chess || strangers > 0 && !on_topic && direct.spots.len() < 2);
    indexed.loose = !phrase.bracketed || strangers > 0 || indexed.spots.len() < 2;

    let numbers: Vec<&Token> =
        tokens.iter().filter(|token| token.number().is_some()).take(4).collect();
    let worded =
        count(tokens, |token| matches!(token.kind, Kind::Word(..) | Kind::Mark('A'..='Z'))) > 0;
    let mut only = |first: &Token, second: &Token, wanted: bool| {
        let spot = first.number().zip(second.number()).filter(|_| wanted);
        let spots = spot.map(|(row, col)| Spot { row, col, axes: Axes::Unnamed, line: first.line });
        *indexed = Found { spots: spots.into_iter().collect(), loose: true, relevant: true };
    };
    match numbers[..] {
        _ if !phrase.alone || !worded => {}
        [first, second, flag] if (second.glued || second.apart) && flag.number() <= Some(1) => {
            only(first, second, flag.number() == Some(1));
        }
        [first, second] if on_topic || first.glued || first.apart => only(first, second, true),
        _ => {}
    }
    if !phrase.alone && !phrase.bracketed {
        *indexed = Found::default();
    }
    let best = found.into_iter().find(|found| found.relevant || !found.spots.is_empty());
    best.unwrap_or_default()
}

/// Whether squares are really the names of a table's columns: `q1, q2, q3`.
pub fn are_names(spots: &[Spot]) -> bool {
    let counting = |pair: &[Spot]| {
        pair[1].axes == Axes::Chess && pair[0].col == pair[1].col && pair[0].row + 1 == pair[1].row
    };
    spots.len() > 2 && spots[0].row <= 1 && spots.windows(2).all(counting)
}

/// Whether `next`, on a new line, starts another board: the last is full, and is begun again.
pub fn starts_again(board: &[Spot], next: Spot, after_gap: bool) -> bool {
    fills_a_board(board)
        && next.row.max(next.col) <= span(board).1
        && (after_gap || next.row == board[0].row || next.col == board[0].col)
}
