//! The video-player controls that `watch` and `compare` share.

mod bar;
mod deck;
mod timeline;

pub use bar::Bar;
pub use deck::Deck;
