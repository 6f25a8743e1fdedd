//! A quarter's placements turned on their side: a bit for each, and a bitset for each square.

use super::quarter::{Placements, Quarter, SIDE};
use super::vector::Strip;
use crate::board::{Square, bits};
use crate::count::LARGEST;

/// Up to 512 placements of one quarter, as the other quarter of their colour sees them.
pub struct Partners {
    /// The bits that stand for a placement. Each group is padded to whole bytes.
    pub all: Strip,
    /// For each square of the other quarter, the placements that a queen there does not attack.
    pub safe: [[Strip; SIDE]; SIDE],
    /// The group that each byte belongs to.
    pub groups: [u8; Strip::BYTES],
}

impl Partners {
    /// The first `groups` groups of `placements`, which lie in `own`, as seen from `other`.
    pub fn list(
        placements: &Placements,
        groups: usize,
        own: &Quarter,
        other: &Quarter,
    ) -> Vec<Self> {
        let mut list = Vec::new();
        let mut draft = Draft::EMPTY;
        for group in 0..groups {
            for eight in placements.group(group).chunks(8) {
                let byte = draft.bytes;
                draft.groups[byte] = group as u8;
                draft.all[byte] = u8::MAX >> (8 - eight.len());
                for (queen, row) in bits(placements.rows).enumerate() {
                    for (bit, placement) in eight.iter().enumerate() {
                        let (falling, rising) =
                            own.diagonals(Square::new(row, placement.column(queen)));
                        draft.on_diagonal[falling][byte] |= 1 << bit;
                        draft.on_diagonal[rising][byte] |= 1 << bit;
                    }
                }
                draft.bytes += 1;
                if draft.bytes == Strip::BYTES {
                    list.push(draft.finish(other));
                    draft = Draft::EMPTY;
                }
            }
        }
        if draft.bytes > 0 {
            list.push(draft.finish(other));
        }
        list
    }
}

/// [`Partners`] being filled, a byte at a time.
struct Draft {
    bytes: usize,
    all: [u8; Strip::BYTES],
    groups: [u8; Strip::BYTES],
    /// For each diagonal, the placements that have a queen on it.
    on_diagonal: [[u8; Strip::BYTES]; 4 * LARGEST],
}

impl Draft {
    const EMPTY: Draft = Draft {
        bytes: 0,
        all: [0; Strip::BYTES],
        groups: [0; Strip::BYTES],
        on_diagonal: [[0; Strip::BYTES]; 4 * LARGEST],
    };

    fn finish(&self, other: &Quarter) -> Partners {
        let all = Strip::from_bytes(&self.all);
        let on = |diagonal: usize| Strip::from_bytes(&self.on_diagonal[diagonal]);
        let mut safe = [[Strip::ZERO; SIDE]; SIDE];
        for (row, safe) in safe.iter_mut().enumerate() {
            for col in bits(other.allowed[row]) {
                let (falling, rising) = other.diagonals(Square::new(row, col));
                safe[col] = all.without(&on(falling)).without(&on(rising));
            }
        }
        Partners { all, safe, groups: self.groups }
    }
}
