//! The hot loops: joining a colour's two quarters into a table, and multiplying two tables.
//!
//! Loops here use `while` and bare indexes, because a build for size may leave iterators as calls.

use super::partners::Partners;
use super::quarter::{Placement, Placements, SIDE};
use super::vector::{LANES, Strip, Tile, Vector, transpose};
use crate::board::bits;

/// Enough tiles along a table's side for every set of columns of one size: 252 at N=20.
const TILES: usize = 16;
const BLANK: Tile = [Vector::ZERO; LANES];

/// For each pair of rows, and each byte of a [`Placement`], the partners that both queens spare.
/// Any byte is a valid index, so looking one up checks no bounds.
type Pairs = [[Strip; 256]; SIDE / 2];

/// For sixteen groups, how many partners their placements have in each byte of a strip.
type Counts = [Tile; 4];

/// How many ways one colour, on fixed rows, can use each pair of column sets.
///
/// A count is one byte. An overflow could only lower a total, and marking a board only lowers its
/// counts, so the exact totals of the empty boards show that a byte is enough up to N=20.
pub struct Table {
    /// Listed group `a` with sliced group `b` is lane `a % 16` of `tiles[a / 16][b / 16][b % 16]`.
    tiles: Box<[[Tile; TILES]; TILES]>,
    pairs: Box<Pairs>,
    /// How many groups of the listed quarter, and of the sliced one, are wanted.
    pub groups: (usize, usize),
}

/// An array too large for the stack.
fn boxed<T: Clone, const N: usize>(item: T) -> Box<[T; N]> {
    vec![item; N].try_into().unwrap_or_else(|_| unreachable!())
}

impl Table {
    pub fn new() -> Table {
        Table { tiles: boxed([BLANK; TILES]), pairs: boxed([Strip::ZERO; 256]), groups: (0, 0) }
    }

    /// Counts the listed placements, `width` columns wide, with the partners that they spare.
    pub fn fill(&mut self, listed: &Placements, width: usize, partners: &[Partners]) {
        let count = match listed.rows.count_ones() {
            ..=4 => count_partners::<2>,
            5 if width > 8 => count_partners::<3>,
            _ => count_partners::<CROWDED>,
        };
        let rows = &mut self.tiles[..self.groups.0.div_ceil(LANES)];
        for row in rows.iter_mut() {
            row[..self.groups.1.div_ceil(LANES)].fill(BLANK);
        }
        let mut counts = [BLANK; 4];
        for partners in partners {
            fill_pairs(&mut self.pairs, listed, width, partners);
            for (index, row) in rows.iter_mut().enumerate() {
                count(listed, index * LANES, self.groups.0, &self.pairs, &mut counts);
                add_by_group(&mut counts, &partners.groups, row);
            }
        }
    }

    /// The sum of `self[a][b] * other[b][a] * weights[a][b]`. It leaves `self` scrambled.
    pub fn multiply(&mut self, other: &Table, weights: &[&[Vector]]) -> u32 {
        let mut sum = Vector::ZERO;
        for (a, weights) in weights.chunks(LANES).enumerate() {
            for b in 0..self.groups.1.div_ceil(LANES) {
                let (ours, theirs) = (&mut self.tiles[a][b], &other.tiles[b][a]);
                transpose(ours);
                let mut lane = 0;
                while lane < weights.len() && lane < LANES {
                    sum = sum.add_products(ours[lane], theirs[lane], weights[lane][b]);
                    lane += 1;
                }
            }
        }
        sum.sum_of_products()
    }
}

fn fill_pairs(pairs: &mut Pairs, listed: &Placements, width: usize, partners: &Partners) {
    let mut rows = bits(listed.rows);
    // A queen that is not there has column 0 and spares everyone.
    let mut next_row = || match rows.next() {
        Some(row) => &partners.safe[row][..width],
        None => std::slice::from_ref(&partners.all),
    };
    for pair in pairs {
        let (upper, lower) = (next_row(), next_row());
        for (first, safe) in upper.iter().enumerate() {
            let mut second = 0;
            while second < lower.len() {
                pair[(first * SIDE + second) % 256] = safe.and(&lower[second]);
                second += 1;
            }
        }
    }
}

/// With so many queens, few placements have any partner, and looking is cheaper than counting.
const CROWDED: usize = SIDE / 2;

/// Counts for sixteen groups from `first`, but none from `end`, with up to `PAIRS` pairs of queens.
///
/// Most of the time goes here. It returns often because a browser swaps in optimised code only
/// between calls.
#[inline(never)]
fn count_partners<const PAIRS: usize>(
    listed: &Placements,
    first: usize,
    end: usize,
    pairs: &Pairs,
    counts: &mut Counts,
) {
    let mut lane = 0;
    while lane < LANES {
        let mut group: &[Placement] =
            if first + lane < end { listed.group(first + lane) } else { &[] };
        let mut count = Strip::ZERO;
        while let [placement, rest @ ..] = group {
            group = rest;
            let mut partners = spared(pairs, placement, 0).and(spared(pairs, placement, 1));
            if PAIRS > 2 {
                partners = partners.and(spared(pairs, placement, 2));
            }
            if PAIRS == CROWDED {
                if !partners.any() {
                    continue;
                }
                partners =
                    partners.and(spared(pairs, placement, 3)).and(spared(pairs, placement, 4));
            }
            count = count.add(&partners.count_ones());
        }
        [counts[0][lane], counts[1][lane], counts[2][lane], counts[3][lane]] = count.0;
        lane += 1;
    }
}

#[inline(always)]
fn spared<'a>(pairs: &'a Pairs, placement: &Placement, pair: usize) -> &'a Strip {
    &pairs[pair][placement.pairs[pair] as usize]
}

/// Adds each byte's counts to its group's. Once transposed, one addition serves sixteen counts.
#[inline(never)]
fn add_by_group(counts: &mut Counts, groups: &[u8; Strip::BYTES], row: &mut [Tile; TILES]) {
    counts.iter_mut().for_each(transpose);
    let (counts, row) = (counts.as_flattened(), row.as_flattened_mut());
    let mut byte = 0;
    while byte < Strip::BYTES {
        let sum = &mut row[groups[byte] as usize];
        *sum = sum.add(counts[byte]);
        byte += 1;
    }
}
