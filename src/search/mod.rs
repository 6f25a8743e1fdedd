//! Searches that can be watched one step at a time.
