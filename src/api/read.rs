//! `NQueens.read` and `NQueens.check`.
