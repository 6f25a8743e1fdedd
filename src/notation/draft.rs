//! A draft: something shaped like a board, before its numbers and symbols have a meaning.

use crate::board::Size;

/// Smaller boards are seldom meant, and stray numbers often look like them.
pub const SMALLEST_LIKELY: usize = 4;

/// In a list, a row with no queen.
pub const HOLE: i32 = -1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    List,
    Digits,
    Grid,
    Fen,
    Pairs,
    Squares,
}

impl Notation {
    pub fn of(spot: Spot) -> Notation {
        if spot.axes == Axes::Chess { Notation::Squares } else { Notation::Pairs }
    }
}

/// Where something stands in the text.
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub line: u32,
    /// A hash of the line's first word, or 0. A program prints all its boards under the same one.
    pub label: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axes {
    /// Two bare numbers, which may be either way round.
    Unnamed,
    /// The text says which is the row.
    Named,
    /// A rank and a file, both from 1.
    Chess,
}

/// One square, as it was written.
#[derive(Clone, Copy)]
pub struct Spot {
    pub row: i32,
    pub col: i32,
    pub axes: Axes,
    pub line: u32,
}

pub enum Body {
    /// `bare` lists have no brackets, so their first number may only count them.
    List {
        columns: Vec<i32>,
        bare: bool,
    },
    /// Symbols in reading order, and the line of each row.
    Grid {
        side: usize,
        symbols: Vec<char>,
        lines: Vec<u32>,
    },
    Spots(Vec<Spot>),
    /// It looks like a board but is not one, for this reason.
    Fault(String),
}

/// How surely a draft is a board. Only the surest kind in a text sets the size.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// Most likely part of a sentence.
    #[default]
    Noise,
    Tiny,
    SomeSpots,
    Digits,
    FullSpots,
    Sized,
}

impl Rank {
    pub fn is_of_spots(self) -> bool {
        matches!(self, Rank::SomeSpots | Rank::FullSpots)
    }
}

pub struct Draft {
    pub place: Place,
    pub notation: Notation,
    pub body: Body,
    pub blocked: Vec<Spot>,
    /// Found among words, with little to mark it as a board.
    pub loose: bool,
    /// The last `n = 8` before it.
    pub stated: Option<usize>,
}

impl Draft {
    pub fn new(place: Place, notation: Notation, body: Body) -> Draft {
        Draft { place, notation, body, blocked: Vec::new(), loose: false, stated: None }
    }

    pub fn fault(place: Place, cause: String) -> Draft {
        Draft::new(place, Notation::List, Body::Fault(cause))
    }

    /// The size that the draft shows by itself: squares show one only when they fill a board.
    pub fn side(&self) -> Option<usize> {
        match &self.body {
            Body::List { columns, .. } => Some(columns.len()),
            Body::Grid { side, .. } => Some(*side),
            Body::Spots(spots) => fills_a_board(spots).then_some(spots.len()),
            Body::Fault(_) => None,
        }
    }

    /// Whether it makes a board of its own size.
    pub fn is_sound(&self) -> bool {
        match &self.body {
            Body::List { columns, .. } => {
                let open = HOLE..=columns.len() as i32;
                columns.len() <= Size::MAX && columns.iter().all(|column| open.contains(column))
            }
            Body::Grid { side, .. } => *side <= Size::MAX,
            Body::Spots(_) => true,
            Body::Fault(_) => false,
        }
    }

    /// Roughly the work it takes to make a board of it.
    pub fn weight(&self) -> usize {
        if let Body::Grid { symbols, .. } = &self.body { 16 + symbols.len() } else { 16 }
    }

    pub fn rank(&self) -> Rank {
        let side = self.side();
        let small = side.is_some_and(|side| side < SMALLEST_LIKELY) && side != self.stated;
        match &self.body {
            Body::Spots(_) if side.is_some() => Rank::FullSpots,
            Body::Spots(spots) if self.loose && spots.len() < SMALLEST_LIKELY => Rank::Noise,
            Body::Spots(_) => Rank::SomeSpots,
            Body::Fault(_) if self.notation == Notation::Pairs => Rank::SomeSpots,
            _ if self.loose && (side.is_none() || side != self.stated) => Rank::Noise,
            _ if small => Rank::Tiny,
            _ if self.notation == Notation::Digits => Rank::Digits,
            _ => Rank::Sized,
        }
    }
}

/// The least and the greatest number in some squares.
pub fn span(spots: &[Spot]) -> (i32, i32) {
    spots.iter().fold((i32::MAX, 0), |(least, most), spot| {
        (least.min(spot.row).min(spot.col), most.max(spot.row).max(spot.col))
    })
}

/// Whether there are as many squares as the board they reach across has rows.
pub fn fills_a_board(spots: &[Spot]) -> bool {
    if !(SMALLEST_LIKELY..=Size::MAX).contains(&spots.len()) {
        return false;
    }
    let (least, most) = span(spots);
    (0..=1).contains(&least) && (most - least) as usize == spots.len() - 1
}
