//! The quarter join: counting solutions without ever building one.
//!
//! 1. Queens on different colours share no diagonal. So choose the rows and the columns that the
//!    white queens use; black has the rest, and the two colours are now separate puzzles. The total
//!    is the sum, over every choice, of white's ways times black's ways.
//! 2. Each colour is two [quarters](quarter): its squares on even rows, and those on odd rows. They
//!    share no row or column, and each holds only about N/4 queens, so its placements can be listed.
//! 3. A colour's ways are the pairs of placements, one from each quarter, with no diagonal in
//!    common. Give each placement on the odd rows a bit, and each square on the even rows the bits
//!    that it does not attack. A placement's [partners] are then the AND of its squares' bits, and
//!    SIMD finds and counts 128 at a time.
//! 4. Placements are grouped by the columns they use, so one pass fills a [table] of a colour's ways
//!    for every choice of columns. Multiplying white's table by black's finishes one choice of rows.
//! 5. The board's symmetries leave about an eighth of the choices to count, with [weights].
//!
//! A job is one choice of white's odd rows, which fixes the bits of step 3. A slice of it is one
//! choice of white's even rows.
//!
//! The split by colour follows Sergey Chere's ColorSplit, and the matching by transposed bits
//! follows Evgeny Kluev's quadrant join.

mod colour;
mod jobs;
mod partners;
mod quarter;
mod table;
mod vector;
mod weights;

pub use jobs::jobs;

use colour::{Colour, quarters};
use quarter::{EVEN, Lines, ODD};
use vector::{LANES, Vector};
use weights::Weights;

pub struct QuarterJoin {
    weights: Weights,
    white: Colour,
    black: Colour,
    /// The sets of even lines and of odd lines that white may use, at the present job's size.
    sets: [Vec<Lines>; 2],
    odd_rows: Lines,
    /// The weight of each set of even columns that this job wants: 1 or 2.
    even_weights: Vec<u8>,
    /// For each of those two values, the weight together with each set of odd columns.
    column_weights: [Vec<Vector>; 2],
    /// The next of the even sets to take as white's even rows.
    next: usize,
    found: u64,
}

impl QuarterJoin {
    /// `board` has each row's allowed columns. It is `symmetric` if that is all of them.
    pub fn new(board: &[u64], symmetric: bool) -> QuarterJoin {
        QuarterJoin {
            weights: Weights::new(board.len(), symmetric),
            white: Colour::new(quarters(board, EVEN)),
            black: Colour::new(quarters(board, ODD)),
            sets: Default::default(),
            odd_rows: 0,
            even_weights: Vec::new(),
            column_weights: Default::default(),
            next: 0,
            found: 0,
        }
    }

    pub fn start(&mut self, odd_rows: Lines) {
        let weights = self.weights;
        if self.sets[ODD].is_empty() || odd_rows.count_ones() != self.odd_rows.count_ones() {
            self.sets = weights.sets(odd_rows.count_ones());
            let others = |parity| weights.others_of_each(parity, &self.sets[parity]);
            self.white.set_columns(self.sets[EVEN].clone(), self.sets[ODD].clone());
            self.black.set_columns(others(ODD), others(EVEN));
        }
        let wanted = |parity: usize| -> Vec<u8> {
            let all = self.sets[parity].iter().map(|&set| weights.columns(parity, set, odd_rows));
            all.take_while(|&weight| weight > 0).collect()
        };
        let (even, odd) = (wanted(EVEN), wanted(ODD));
        self.white.set_odd_rows(odd_rows, even.len(), odd.len());
        self.black.set_odd_rows(weights.others(ODD, odd_rows), odd.len(), even.len());
        self.column_weights = [1, 2].map(|even| {
            let both = |at| odd.get(at).map_or(0, |&odd| weights.both_columns(even, odd));
            let vector = |first| Vector::from_bytes(std::array::from_fn(|lane| both(first + lane)));
            (0..odd.len()).step_by(LANES).map(vector).collect()
        });
        (self.odd_rows, self.even_weights, self.next, self.found) = (odd_rows, even, 0, 0);
    }

    /// Counts one choice of rows, and gives the job's share of the total after the last.
    pub fn advance(&mut self) -> Option<u64> {
        let QuarterJoin { weights, white, black, odd_rows, next, .. } = self;
        let rows = self.sets[EVEN].get(*next).copied();
        let weight = rows.map_or(0, |rows| weights.even_rows(rows, *odd_rows));
        let Some(rows) =
            rows.filter(|_| weight > 0 && white.has_partners() && black.has_partners())
        else {
            return Some(self.found * u64::from(weights.odd_rows(*odd_rows)));
        };
        // Both are asked, so that both lists keep in step with `next`.
        if white.list(*next, rows) & black.list(*next, weights.others(EVEN, rows)) {
            white.fill_table(*next);
            black.fill_table(*next);
            let row = |&even: &u8| self.column_weights[usize::from(even) - 1].as_slice();
            let column_weights: Vec<_> = self.even_weights.iter().map(row).collect();
            let ways = white.table.multiply(&black.table, &column_weights);
            self.found += u64::from(weight) * u64::from(ways);
        }
        *next += 1;
        None
    }
}
