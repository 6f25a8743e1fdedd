//! A rough guess at the size of a search, for sharing out work and warning of long counts.

/// Fitted to published counts: two queens on a board `w` wide share a diagonal about this many
/// times in `w`.
const DIAGONAL_CLASHES: f32 = 1.5;

/// About how many ways there are to fill the first row, the first two, and so on, given each row's
/// allowed columns.
pub fn placements_by_depth(rows: &[u64]) -> impl Iterator<Item = f32> {
    // A row with one choice holds a given queen, whose attacks the other rows already leave out.
    let open = rows.iter().filter(|row| row.count_ones() > 1).fold(0, |open, row| open | row);
    let width = open.count_ones().max(2) as f32;
    let (mut ways, mut columns_left, mut off_diagonals) = (1.0, width, 1.0);
    rows.iter().map(move |row| {
        ways *= row.count_ones() as f32;
        if row.count_ones() > 1 {
            ways *= columns_left.max(0.5) / width * off_diagonals;
            columns_left -= 1.0;
            off_diagonals *= 1.0 - DIAGONAL_CLASHES / width;
        }
        ways
    })
}
