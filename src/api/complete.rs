//! `NQueens.complete`.
