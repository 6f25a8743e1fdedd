//! Where the viewer is: the one model behind the tabs, the address, the history and a reload.
//!
//! A [`Journey`] holds a place for each mode visited and the current problem. An [`AddressKeeper`]
//! writes it into the browser's history, from which [`Journey::resume`] takes it up again.

mod address;
mod door;
mod journey;
mod record;

pub use address::{AddressKeeper, History};
pub use door::Door;
pub use journey::Journey;
