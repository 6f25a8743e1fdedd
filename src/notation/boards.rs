//! Many boards of one size, stored end to end.

use crate::board::{Position, Size, Square};

/// The boards of a text, in its order, each with the line it starts on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Boards {
    size: Size,
    squares: Vec<Square>,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    line: u32,
    start: u32,
    queens: u16,
    blocked: u16,
}

impl Boards {
    pub(super) fn new(size: Size) -> Boards {
        Boards { size, squares: Vec::new(), entries: Vec::new() }
    }

    pub(super) fn push(&mut self, line: u32, position: &Position) {
        let (queens, blocked) = (position.queens.len() as u16, position.blocked.len() as u16);
        self.entries.push(Entry { line, start: self.squares.len() as u32, queens, blocked });
        self.squares.extend_from_slice(&position.queens);
        self.squares.extend_from_slice(&position.blocked);
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Counted from 1.
    pub fn line(&self, index: usize) -> u32 {
        self.entries[index].line
    }

    /// In reading order.
    pub fn queens(&self, index: usize) -> &[Square] {
        let entry = self.entries[index];
        &self.squares[entry.start as usize..][..entry.queens.into()]
    }

    /// In reading order.
    pub fn blocked(&self, index: usize) -> &[Square] {
        let entry = self.entries[index];
        &self.squares[entry.start as usize + usize::from(entry.queens)..][..entry.blocked.into()]
    }

    pub fn position(&self, index: usize) -> Position {
        Position::new(self.size, self.queens(index), self.blocked(index))
    }
}
