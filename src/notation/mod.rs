//! Text to positions, and back.
