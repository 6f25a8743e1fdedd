//! Text to positions and back.
//!
//! [`Reader`] goes through a text twice. Each time `scan` cuts it into candidates: things shaped like a
//! board, whose numbers and symbols have no meaning yet. The first pass is a `survey`, which ends
//! in a `plan`: the size, where counting starts, what each symbol means. The second follows the
//! plan, to `resolve` each candidate and `build` the reading.

mod boards;
mod build;
mod candidate;
mod plan;
mod reader;
mod reading;
mod resolve;
mod scan;
mod survey;
mod symbols;
mod text;
mod write;

pub use boards::Boards;
pub use reader::{MAX_BYTES, Reader, read, refuse_if_too_long};
pub use reading::{Alternative, Choices, ReadError, Reading};
pub use text::opening;
pub use write::Format;
