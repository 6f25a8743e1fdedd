//! The video-player controls that every mode with a timeline shares.

mod bar;
mod timeline;
mod wiring;

pub use bar::Bar;
pub use wiring::Transport;
