//! The squares of one colour: two quarters, and the table that joins them.

use super::partners::Partners;
use super::quarter::{EVEN, Lines, ODD, Placements, Quarter};
use super::table::Table;

pub struct Colour {
    /// The quarter on even rows, whose placements are gone through one by one.
    listed: Quarter,
    /// The quarter on odd rows, whose placements are bits.
    sliced: Quarter,
    /// The column sets of each quarter, in the table's order.
    listed_sets: Vec<Lines>,
    sliced_sets: Vec<Lines>,
    /// The listed placements on each set of even rows met so far. Jobs with as many queens share
    /// them, and dropping them between sizes keeps memory to a few tens of megabytes.
    lists: Vec<Placements>,
    partners: Vec<Partners>,
    pub table: Table,
}

/// The listed and the sliced quarter of the colour whose even rows meet columns of this parity.
pub fn quarters(board: &[u64], parity: usize) -> (Quarter, Quarter) {
    (Quarter::new(board, EVEN, parity), Quarter::new(board, ODD, 1 - parity))
}

impl Colour {
    pub fn new((listed, sliced): (Quarter, Quarter)) -> Colour {
        Colour {
            listed,
            sliced,
            listed_sets: Vec::new(),
            sliced_sets: Vec::new(),
            lists: Vec::new(),
            partners: Vec::new(),
            table: Table::new(),
        }
    }

    /// Moves on to a different number of queens.
    pub fn set_columns(&mut self, listed_sets: Vec<Lines>, sliced_sets: Vec<Lines>) {
        (self.listed_sets, self.sliced_sets) = (listed_sets, sliced_sets);
        self.lists.clear();
    }

    /// Moves on to a job, which wants only so many of each quarter's column sets.
    pub fn set_odd_rows(&mut self, rows: Lines, listed_groups: usize, sliced_groups: usize) {
        let placements = self.sliced.placements(rows, &self.sliced_sets);
        self.partners = Partners::list(&placements, sliced_groups, &self.sliced, &self.listed);
        self.table.groups = (listed_groups, sliced_groups);
    }

    pub fn has_partners(&self) -> bool {
        !self.partners.is_empty()
    }

    /// Whether queens fit on the `index`th set of even rows. Ask in order, from 0.
    pub fn list(&mut self, index: usize, rows: Lines) -> bool {
        if index == self.lists.len() {
            self.lists.push(self.listed.placements(rows, &self.listed_sets));
        }
        !self.lists[index].is_empty()
    }

    /// Fills the table for a set of even rows that has been listed.
    pub fn fill_table(&mut self, index: usize) {
        self.table.fill(&self.lists[index], self.listed.width, &self.partners);
    }
}
