//! Web Workers.
