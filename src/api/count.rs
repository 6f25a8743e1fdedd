//! `NQueens.count`.
