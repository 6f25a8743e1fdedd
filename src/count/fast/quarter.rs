//! A quarter of the board, and the ways to place queens in it.
//!
//! The squares with one parity of row and one of column form a board of half the size, with the
//! same rule of attack. Rows and columns here are that small board's.

use crate::board::{Square, bits};
use crate::count::LARGEST;

/// The most rows or columns in a quarter.
pub const SIDE: usize = LARGEST.div_ceil(2);

/// A set of a quarter's rows, or of its columns.
pub type Lines = u64;

pub const EVEN: usize = 0;
pub const ODD: usize = 1;

/// One queen on each of some rows.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    /// Each queen's column, from the top, two to a byte as `first * SIDE + second`.
    pub pairs: [u8; SIDE / 2],
}

/// What each queen's column is multiplied by in its byte of a [`Placement`].
const DIGIT: [u8; 2] = [SIDE as u8, 1];

pub struct Quarter {
    row_parity: usize,
    col_parity: usize,
    /// For each row, the columns where a queen may stand.
    pub allowed: [Lines; SIDE],
    pub width: usize,
}

/// Every way to put one queen on each of some rows, grouped by the set of columns used.
pub struct Placements {
    pub rows: Lines,
    all: Vec<Placement>,
    /// Where each group starts in `all`, and where the last one ends.
    bounds: Vec<usize>,
}

impl Quarter {
    pub fn new(board: &[u64], row_parity: usize, col_parity: usize) -> Quarter {
        let mut allowed = [0; SIDE];
        for (row, &columns) in board.iter().enumerate().filter(|(row, _)| row % 2 == row_parity) {
            for col in bits(columns).filter(|col| col % 2 == col_parity) {
                allowed[row / 2] |= 1 << (col / 2);
            }
        }
        Quarter { row_parity, col_parity, allowed, width: (board.len() + 1 - col_parity) / 2 }
    }

    /// The numbers of a square's falling and rising diagonals on the whole board, below
    /// `4 * LARGEST` and never equal.
    #[inline(always)]
    pub fn diagonals(&self, square: Square) -> (usize, usize) {
        let (row, col) = (2 * square.row() + self.row_parity, 2 * square.col() + self.col_parity);
        (3 * LARGEST + row - col, row + col)
    }

    /// The placements on `rows`, in one group for each of `column_sets`, which must list every set
    /// of that many columns.
    pub fn placements(&self, rows: Lines, column_sets: &[Lines]) -> Placements {
        let found = self.search(rows);
        // A counting sort: `next` holds each set's size, and then its next free place.
        let mut next = [0; 1 << SIDE];
        for partial in &found {
            next[usize::from(partial.columns)] += 1;
        }
        let mut bounds = vec![0; column_sets.len() + 1];
        for (group, &set) in column_sets.iter().enumerate() {
            bounds[group + 1] = bounds[group] + next[set as usize];
            next[set as usize] = bounds[group];
        }
        let mut all = vec![Placement::default(); found.len()];
        for partial in &found {
            let place = &mut next[usize::from(partial.columns)];
            let [pairs @ .., _, _, _] = partial.pairs.to_le_bytes();
            all[*place] = Placement { pairs };
            *place += 1;
        }
        Placements { rows, all, bounds }
    }

    /// Extends every partial placement by a row at a time.
    fn search(&self, rows: Lines) -> Vec<Partial> {
        let mut partials = vec![Partial::default()];
        for (queen, row) in bits(rows).enumerate() {
            let digit = u64::from(DIGIT[queen % 2]) << (8 * (queen / 2));
            let mut longer = Vec::with_capacity(partials.len() * self.width);
            for above in &partials {
                let diagonals = above.falling >> (SIDE - row) | above.rising >> row;
                let mut free = self.allowed[row] as u32 & !(u32::from(above.columns) | diagonals);
                while free != 0 {
                    let col = free.trailing_zeros();
                    free &= free - 1;
                    longer.push(Partial {
                        pairs: above.pairs + u64::from(col) * digit,
                        falling: above.falling | 1 << col << (SIDE - row),
                        rising: above.rising | 1 << col << row,
                        columns: above.columns | 1 << col,
                    });
                }
            }
            partials = longer;
        }
        partials
    }
}

/// Queens on the first few rows, and the lines that they take.
#[derive(Default)]
struct Partial {
    pairs: u64,
    falling: u32,
    rising: u32,
    columns: u16,
}

impl Placements {
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    #[inline(always)]
    pub fn group(&self, index: usize) -> &[Placement] {
        &self.all[self.bounds[index]..self.bounds[index + 1]]
    }
}

impl Placement {
    /// The column of the `queen`th queen from the top.
    #[inline(always)]
    pub fn column(&self, queen: usize) -> usize {
        let pair = usize::from(self.pairs[queen / 2]);
        if queen.is_multiple_of(2) { pair / SIDE } else { pair % SIDE }
    }
}
