//! What surrounds the modes: the settings, the clock, the keys, the address and the header.

mod header;
mod host;
mod input;
mod model;
mod mounted;
mod page;
mod preferences;
mod root;
mod runner;
mod tree;

pub use host::Bridge;
pub use mounted::Mounted;
