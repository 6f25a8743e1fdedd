//! The second pass: each draft becomes a board, an error, or a line noted as left out.

use super::draft::{Axes, Body, Draft, HOLE, Notation, Rank, Spot};
use super::plan::Plan;
use super::symbols::{self, Meaning};
use super::{Boards, ReadError, Reading};
use crate::board::{Position, Size, Square};
use crate::words::{counted, listed};

const NO_BOARD: &str = "no board was found. Try a list such as [1, 3, 0, 2], a grid with rows such as \
                        “. Q . .”, or chess squares such as b4 d5";

pub struct Builder {
    plan: Plan,
    boards: Option<Boards>,
    notations: Vec<Notation>,
    /// The notations that the newest board has been given in, one bit each.
    given_in: u8,
    left_out: Lines,
    echoes: Lines,
    doubled: Lines,
}

/// Some lines, of which a note names the first few.
#[derive(Default)]
struct Lines {
    first: Vec<String>,
    last: u32,
    count: usize,
}

impl Lines {
    fn add(&mut self, line: u32) {
        if std::mem::replace(&mut self.last, line) != line {
            self.count += 1;
            if self.count <= 3 {
                self.first.push(line.to_string());
            }
        }
    }

    fn note(&self, what: &str) -> Option<String> {
        let mut lines = self.first.clone();
        if self.count > lines.len() {
            lines.push(counted((self.count - lines.len()) as u64, "other"));
        }
        let plural = if self.count > 1 { "s" } else { "" };
        (self.count > 0).then(|| format!("{what}: line{plural} {}.", listed(&lines, "and")))
    }
}

type Refusal = (u32, String);

impl Builder {
    pub fn new(plan: Plan) -> Builder {
        let (left_out, echoes, doubled) = Default::default();
        Builder {
            plan,
            boards: None,
            notations: Vec::new(),
            given_in: 0,
            left_out,
            echoes,
            doubled,
        }
    }

    pub fn add(&mut self, draft: &Draft) -> Result<(), ReadError> {
        let (plan, rank, line) = (&self.plan, draft.rank(), draft.place.line);
        let of_squares = matches!(draft.body, Body::Spots(_));
        let like_the_rest = draft.place.label == plan.model.label;
        let right_size = draft.side() == Some(plan.side);
        let meant = match rank {
            Rank::Noise => false,
            _ if of_squares && plan.top == Rank::FullSpots => !draft.loose || like_the_rest,
            // A footer may hold a list or a long number too.
            _ if !draft.is_sound() && plan.top > Rank::Noise && !like_the_rest => {
                draft.place.label == 0 && rank == Rank::Sized
            }
            Rank::Digits if !draft.is_sound() && plan.top > Rank::Noise => {
                right_size || draft.side().is_some_and(|side| side.abs_diff(plan.side) == 1)
            }
            _ if rank >= plan.top => true,
            Rank::Tiny => like_the_rest && draft.side() > Some(2),
            Rank::FullSpots => !draft.loose,
            _ => right_size && (like_the_rest || draft.place.label == 0),
        };
        if !meant {
            let numbers_in_prose = rank == Rank::Noise
                && (of_squares || draft.side() < Some(4) && draft.side().is_some());
            let a_count = rank == Rank::Digits && !right_size && draft.place.label != 0;
            if !numbers_in_prose && !a_count {
                self.left_out.add(line);
            }
            return Ok(());
        }

        let position =
            self.position(draft).map_err(|(line, cause)| self.error(Some(line), cause))?;
        if matches!(&draft.body, Body::Spots(spots) if spots.len() > position.queens.len()) {
            self.doubled.add(line);
        }
        if !self.notations.contains(&draft.notation) {
            self.notations.push(draft.notation);
        }
        // Many programs print each board twice, as a list and as a picture.
        let boards = self.boards.get_or_insert_with(|| Boards::new(position.size));
        let bit = 1 << draft.notation as u8;
        if self.given_in & bit == 0
            && !boards.is_empty()
            && boards.position(boards.len() - 1) == position
        {
            self.given_in |= bit;
            self.echoes.add(line);
        } else {
            self.given_in = bit;
            boards.push(line, &position);
        }
        Ok(())
    }

    /// `empty` says that the text set a problem, though it named no square.
    pub fn finish(&mut self, empty: bool) -> Result<Reading, ReadError> {
        let left_out = self.left_out.note("Left out, as unlike the other boards");
        let boards = match (self.boards.take(), Size::new(self.plan.side)) {
            (Some(boards), _) => boards,
            (None, Ok(size)) if empty => {
                let mut boards = Boards::new(size);
                boards.push(1, &Position::new(size, &[], &[]));
                boards
            }
            _ => return Err(self.error(None, NO_BOARD.to_owned())),
        };
        let describe = |&notation: &Notation| self.plan.describe(notation, boards.len() > 1);
        let how = self.notations.iter().map(describe).reduce(|text, next| text + "; and " + &next);
        let notes = [
            left_out,
            self.echoes.note("Counted once, as the same board again in another notation"),
            self.doubled.note("Counted once, as a square named twice"),
        ];
        Ok(Reading {
            how: how.unwrap_or_else(|| format!("an empty board of {0} × {0}", boards.size())),
            boards,
            notes: notes.into_iter().flatten().collect(),
            alternatives: std::mem::take(&mut self.plan.alternatives),
        })
    }

    fn error(&self, line: Option<u32>, cause: String) -> ReadError {
        let mut error = ReadError::new(line, cause);
        error.alternatives = self.plan.alternatives.clone();
        error
    }

    fn position(&self, draft: &Draft) -> Result<Position, Refusal> {
        let (plan, line) = (&self.plan, draft.place.line);
        if let Body::Fault(cause) = &draft.body {
            return Err((line, cause.clone()));
        }
        let side = match (&draft.body, draft.side()) {
            (Body::Spots(_), shown) if !plan.imposed => shown.unwrap_or(plan.side),
            (Body::Spots(_), _) => draft.stated.unwrap_or(plan.side),
            (_, Some(shown)) if !plan.imposed || shown > plan.side => shown,
            _ => plan.side,
        };
        let size = Size::new(side).map_err(|_| {
            (line, format!("the board is {side} × {side}, but sizes run from 1 to 64"))
        })?;
        if side != plan.side && plan.top > Rank::Noise {
            let (usual, other) = (plan.side, plan.model.line);
            let cause = format!(
                "the board is {side} × {side}, but the one on line {other} is {usual} × {usual}. Check one size at a time"
            );
            return Err((line, cause));
        }

        let squares = |spots: &[Spot]| {
            spots.iter().map(|&spot| self.square(spot, size)).collect::<Result<Vec<_>, _>>()
        };
        let (mut queens, mut blocked) = (Vec::with_capacity(side), squares(&draft.blocked)?);
        match &draft.body {
            Body::List { columns, .. } => {
                let first = plan.lists_from;
                for (row, &number) in
                    columns.iter().enumerate().filter(|&(_, &k)| k != HOLE && k != first - 1)
                {
                    let col = index(number, first, size).ok_or_else(|| {
                        let name = if number.abs() == i32::MAX {
                            "a huge number".to_owned()
                        } else {
                            number.to_string()
                        };
                        (line, off_board(&name, size, (plan.top > Rank::Noise).then_some(first)))
                    })?;
                    queens.push(if plan.transposed {
                        Square::new(col, row)
                    } else {
                        Square::new(row, col)
                    });
                }
            }
            Body::Grid { symbols, .. } => {
                for (square, &symbol) in size.squares().zip(symbols) {
                    let meaning = match (draft.notation, symbol) {
                        (Notation::Fen, 'Q') => Some(Meaning::Queen),
                        (Notation::Fen, '*') => Some(Meaning::Blocked),
                        (Notation::Fen, _) => Some(Meaning::Empty),
                        _ => plan.meaning(symbol),
                    };
                    match meaning {
                        Some(Meaning::Queen) => queens.push(square),
                        Some(Meaning::Blocked) => blocked.push(square),
                        Some(Meaning::Empty) => {}
                        None => {
                            let (name, row) = (symbols::name(symbol), square.row() + 1);
                            return Err((
                                line,
                                format!(
                                    "a grid starts whose row {row} has {name}, which is not a usual symbol"
                                ),
                            ));
                        }
                    }
                }
            }
            Body::Spots(spots) => queens = squares(spots)?,
            Body::Fault(_) => {}
        }
        Ok(Position::new(size, &queens, &blocked))
    }

    fn square(&self, spot: Spot, size: Size) -> Result<Square, Refusal> {
        let first = if spot.axes == Axes::Chess { 1 } else { self.plan.pairs_from };
        match (index(spot.row, first, size).zip(index(spot.col, first, size)), spot.axes) {
            (Some((rank, file)), Axes::Chess) => Ok(Square::new(size.get() - 1 - rank, file)),
            (Some((col, row)), Axes::Unnamed) if self.plan.transposed => Ok(Square::new(row, col)),
            (Some((row, col)), _) => Ok(Square::new(row, col)),
            (None, Axes::Chess) => {
                let name = format!("{}{}", Square::file_name(spot.col as usize - 1), spot.row);
                Err((spot.line, off_board(&name, size, None)))
            }
            (None, _) => Err((
                spot.line,
                off_board(&format!("({}, {})", spot.row, spot.col), size, Some(first)),
            )),
        }
    }
}

fn index(number: i32, first: i32, size: Size) -> Option<usize> {
    usize::try_from(number.checked_sub(first)?).ok().filter(|&index| index < size.get())
}

fn off_board(name: &str, size: Size, first: Option<i32>) -> String {
    let text = format!("{name} is off the {size} × {size} board");
    match first {
        Some(first) => {
            format!("{text}, where numbers run from {first} to {}", size.get() as i32 - 1 + first)
        }
        None => text,
    }
}
