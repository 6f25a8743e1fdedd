//! Pictures of boards and trees, as data. The screen and the exports draw the same ones.

mod drawing;
mod scene;
mod search_scene;
pub mod tree;

pub use drawing::{CELL, Drawing, Layer, Paint, QUEEN_PATH, Text};
pub use scene::{Queen, Role, Scene};
